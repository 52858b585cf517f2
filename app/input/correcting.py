"""Picking a line of the log, to change it, move it to another creature or take it back."""

from collections.abc import Callable, Iterator
from itertools import islice

from app.input.base import Mode
from app.input.compose import ask_who
from app.input.controller import KeyController
from app.input.keys import by_position, is_digit
from app.input.scene import Field, Scene
from rules.commands import corrections, ledger
from rules.commands.corrections import KINDS, Picked
from rules.commands.ledger import Place
from rules.commands.verbs import Command, Verb
from rules.core import readers
from rules.text.phrase import BadInput
from rules.views.log import LogLine, log_lines
from saves.journal.journal import Journal

_STEPS = {"up": 1, "down": -1, "pageup": 8, "pagedown": -8}


def _correctable(journal: Journal) -> Iterator[LogLine]:
    return (line for line in log_lines(journal.latest_actions(), len(journal.done)) if line.place)


def _picked(journal: Journal, line: LogLine) -> Picked:
    assert line.place is not None
    picked = Picked(line.place, line.phrase)
    if picked.kind in ("damage", "healing"):
        return picked._replace(account=ledger.account(picked.who, journal.latest_actions(), len(journal.done)))
    then = journal.fight_before(line.place[0]).creatures.get(picked.who)
    return picked._replace(had=then.conditions if then else ())


class Correcting(Mode):
    """The lines are read from the journal only as far back as the cursor goes."""

    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        self._earlier = _correctable(controller.live.journal)
        self.lines = list(islice(self._earlier, 1))
        self.cursor = 0
        self.field = Field()
        if not self.lines:
            raise BadInput("no-line-to-correct")

    @property
    def line(self) -> LogLine:
        return self.lines[self.cursor]

    def _go_to(self, cursor: int) -> None:
        self.lines += islice(self._earlier, max(0, cursor + 1 - len(self.lines)))
        self.cursor, self.field = max(0, min(cursor, len(self.lines) - 1)), Field()

    def _go_to_place(self, place: Place) -> None:
        self._go_to(0)
        while (self.line.place or place) > place:
            before = self.cursor
            self._go_to(before + 1)
            if self.cursor == before:
                return

    def press(self, key: str) -> None:
        letter = by_position(key)
        if key in _STEPS:
            self._go_to(self.cursor + _STEPS[key])
        elif key.startswith("line:"):
            _, action, index = key.split(":")
            self._go_to_place((int(action), int(index)))
        elif key == "escape" or (key == "enter" and not self.field.text):
            self.controller.pop()
        elif key == "enter":
            self._play(corrections.change, amount=readers.natural(self.field.text))
        elif is_digit(key) or key == "backspace":
            self.field.edit(key)
        elif letter == "h":
            self._play(corrections.change, amount="half")
        elif letter in ("x", "delete"):
            self._play(corrections.take_back)
        elif letter == "m":
            ask_who(self.controller, "move-line", lambda who: self._play(corrections.move, who=who))
        else:
            self.controller.reject(key)

    def _play(self, rule: Callable[..., None], **args: object) -> None:
        line = _picked(self.controller.live.journal, self.line)
        self.controller.play(Command(Verb("correct", rule, acts=False), self.controller.actor, {"line": line, **args}))

    def scene(self) -> Scene:
        words, kind = self.controller.words, KINDS[self.line.phrase.id]
        hints = [("↑↓", "hint-choose"), ("x", "hint-take-back"), ("m", "hint-move-line")]
        if kind in ("damage", "healing"):
            hints.append(("h", "hint-halve"))
        who = self.line.phrase.args["who"]["creature"]
        return Scene(
            prompt=words(f"ask-correct-{kind}", line=words(self.line.phrase).strip()),
            field=None if kind == "ending" else self.field,
            hints=[*hints, ("escape", "hint-back")],
            focus=who if who in self.controller.fight.creatures else None,
            log_line=self.line.place,
        )
