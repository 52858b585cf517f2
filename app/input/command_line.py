"""The `:` line, with completion and history."""

import re
from contextlib import suppress

from app.input.base import Mode, clicked
from app.input.controller import KeyController
from app.input.foresight import forecast, said
from app.input.scene import Field, Scene
from rules.commands import parser
from rules.commands.verbs import Verb
from rules.text.matching import fold
from rules.text.phrase import BadInput, Refusal
from widgets.listing import Item, Listing

_HEAD = re.compile(r'\s*!?\s*(?:(?:"[^"]*"|[^:="]+):\s+)?')


class CommandLine(Mode):
    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        self.field = Field()
        self.recalled = len(controller.history)
        self.cycle: tuple[str, list[str], int] | None = None  # Tab after Tab goes through the completions

    def press(self, key: str) -> None:
        controller, cycle, self.cycle = self.controller, self.cycle, None
        if key == "escape" or (key in ("enter", "backspace") and not self.field.text):
            controller.pop()
        elif key == "enter":
            self._play(self.field.text.strip())
        elif key in ("up", "down"):
            self.recalled = max(0, min(len(controller.history), self.recalled + (1 if key == "down" else -1)))
            self.field = Field([*controller.history, ""][self.recalled])
        elif key == "tab" or key.startswith("item:"):
            before, found, last = cycle or (*self._completions(), -1)
            if found:
                index = (last + 1) % len(found) if key == "tab" else clicked(key, len(found)) or 0
                word = found[index]
                self.field = Field(before + (word if word.endswith("=") else f"{word} "))
                self.cycle = (before, found, index) if len(found) > 1 else None
        else:
            self.field.edit(key)

    def _play(self, line: str) -> None:
        controller = self.controller
        if line not in controller.history[-1:]:
            controller.history.append(line)
        command = controller.live.parse(line, controller.actor)
        if not isinstance(command, Refusal):
            controller.play(command)
            return
        controller.pop()  # Up brings the line back; left open, it would swallow the next keys
        controller.refuse(command)

    def _verb(self) -> Verb | None:
        head = _HEAD.match(self.field.text)
        word, space, _ = self.field.text[head.end() if head else 0 :].partition(" ")
        return self.controller.live.find_verb(word) if space else None

    def _completions(self) -> tuple[str, list[str]]:
        """The line before its last word, and what that word may become."""
        controller, verb, text = self.controller, self._verb(), self.field.text
        before = re.sub(r"[^\s,=:!]*$", "", text)
        if verb is None:
            words = list(controller.system.verbs)
            words += [
                controller.words(f"verb-{name}").partition(":")[0].lower().replace(" ", "-")
                for name in words
                if controller.language != "en"
            ]
        else:
            words = [creature.name for creature in controller.fight.people if verb.name != "add"]
            words += controller.library.names(controller.system.id, "creature") if verb.name == "add" else []
            for arg in verb.args:
                with suppress(LookupError, BadInput):  # its choices depend on an argument that is not read yet
                    words += (
                        [controller.words(choice.label) for choice in arg.choices(controller.context())]
                        if arg.choices
                        else []
                    )
            words += [option.spelling for option in verb.options]
            words += [f"{name}=" for name in (verb.fields(controller.system) if verb.fields else ())]
        typed = fold(text[len(before) :])
        return before, [
            f'"{word}"' if re.search("[,:]", word) else word
            for word in dict.fromkeys(words)
            if fold(word).startswith(typed)
        ]

    def scene(self) -> Scene:
        controller, verb = self.controller, self._verb()
        found, cursor = (self.cycle[1], self.cycle[2]) if self.cycle else (self._completions()[1], None)
        notes = [parser.usage(verb)] if verb else []
        command = controller.live.parse(self.field.text, controller.actor) if verb else None
        if command and not isinstance(command, Refusal) and command.verb.acts:
            seen = forecast(command.verb, controller.context(dict(command.args))._replace(actor=command.actor))
            notes = said(seen._replace(refusal=None) if command.overrule else seen, controller.words) or notes
        menu = Listing(controller.words("pane-completions"), [Item("", word) for word in found], cursor)
        hints = [("enter", "hint-confirm"), ("tab", "hint-complete"), ("↑↓", "hint-history"), ("escape", "hint-back")]
        return Scene(prompt=":", field=self.field, notes=notes, hints=hints, menu=menu)
