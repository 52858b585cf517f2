"""An argument that is one of a list."""

import re

from app.input.base import clicked, matching, moved
from app.input.moves import digit_moves
from app.input.scene import Scene
from app.input.steps.aim import aim_at
from app.input.steps.owner import StepOwner
from app.input.steps.text import CONFIRM, Step
from rules.commands.verbs import Arg, Choice, Context
from rules.text.phrase import say
from widgets.listing import Item, Listing


class ChoiceStep(Step):
    """A digit picks, and letters filter. What matches nothing is read as it was typed."""

    def __init__(self, owner: StepOwner, arg: Arg, choices: list[Choice], context: Context) -> None:
        super().__init__(owner, arg, choices, context)
        in_menu = {
            move.given[arg.name]: digit
            for digit, move in digit_moves(self.controller.system, context).items()
            if move.verb == owner.verb.name and arg.name in move.given
        }
        self.digits = in_menu or dict(zip((choice.value for choice in choices), "123456789", strict=False))
        if in_menu:
            choices.sort(key=lambda choice: in_menu.get(choice.value, "a").replace("0", ":"))
        self.cursor: int | None = 0 if len(choices) < 10 and not arg.optional else None

    def _typed(self) -> tuple[str, str]:
        """The filter, and any options after it."""
        options = re.search(r"\s[\w-]+=", self.field.text)
        at = options.start() if options else len(self.field.text)
        return self.field.text[:at].strip(), self.field.text[at:].strip()

    def _shown(self) -> list[Choice]:
        return matching(
            self._typed()[0], self.choices, lambda choice: (self.controller.words(choice.label), str(choice.value))
        )

    def _take(self, choice: Choice) -> None:
        turns_off = choice.detail == say("turns-off") and not self._typed()[1]
        self.owner.give(
            choice.value,
            self.controller.words(choice.label),
            self._typed()[1],
            self.controller.system.verbs["clear"] if turns_off else None,
        )

    def press(self, key: str) -> None:
        shown, (text, tail) = self._shown(), self._typed()
        by_digit = next(
            (choice for choice in shown if self.digits.get(choice.value) == key and not self.field.text), None
        )
        if (cursor := moved(self.cursor, key, len(shown))) is not None:
            self.cursor = cursor
        elif by_digit or (index := clicked(key, len(shown))) is not None:
            self._take(by_digit or shown[index or 0])
        elif key != "enter":
            if (key != " " or self.field.text) and self.field.edit(key):
                self.cursor = 0 if self._typed()[0] else None
        elif shown and (text or self.cursor is not None):
            self._take(shown[min(self.cursor or 0, len(shown) - 1)])
        elif text:
            self.owner.give(self.arg.read(text, self.owner.context()), text, tail)
        elif self.arg.optional:
            self.owner.skip()

    def scene(self) -> Scene:
        shown, words = self._shown(), self.controller.words

        def item(index: int) -> Item:
            choice = shown[index]
            digit = "" if self.field.text else self.digits.get(choice.value, "")
            return Item(digit, words(choice.label), words(choice.detail) if choice.detail else "")

        cursor = None if self.cursor is None or not shown else min(self.cursor, len(shown) - 1)
        seen = None if cursor is None else self.foreseen(shown[cursor].value)
        notes = self.said(seen) if seen and not (seen.refusal and seen.refusal.rule == "input") else []
        example = f"example-{self.owner.verb.name}"
        menu = Listing(
            words(f"arg-{self.arg.name}").capitalize(), [Item("", "")] * len(shown), cursor=cursor, complete=item
        )
        menu = menu._replace(if_empty=words("none-matches-as-typed"))
        if not notes and example in words.catalogue:
            notes = [words(example)]
        aim = None if cursor is None else aim_at(self, shown[cursor].value)
        skips = self.arg.optional and cursor is None and not self.field.text
        hints = [("enter", "hint-skip") if skips else CONFIRM]
        return Scene(field=self.field, notes=notes, hints=hints, menu=menu if self.choices else None, aim=aim)
