"""What a state of the screen is, and the parts that several states share."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from app.input.keys import by_position
from rules.commands.parser import LONGEST_LINE
from rules.commands.verbs import Command
from rules.core.fight import Id
from rules.text.matching import clean, fold
from rules.text.phrase import Fact
from rules.views.shapes import Aim
from widgets.listing import Listing
from widgets.spans import Line

if TYPE_CHECKING:
    from app.input.controller import KeyController

T = TypeVar("T")
_STEPS = {"up": -1, "down": 1, "wheel-up": -1, "wheel-down": 1, "pageup": -8, "pagedown": 8}


class Field:
    """One line of text being typed."""

    def __init__(self, text: str = "") -> None:
        self.text, self.at = text, len(text)

    def insert(self, text: str) -> None:
        text = clean(text)[: LONGEST_LINE - len(self.text)]
        self.text = self.text[: self.at] + text + self.text[self.at :]
        self.at += len(text)

    def edit(self, key: str) -> bool:
        """Take the key if it is one that edits."""
        places = {"left": self.at - 1, "right": self.at + 1, "home": 0, "end": len(self.text)}
        cuts = {"backspace": (max(0, self.at - 1), self.at), "delete": (self.at, self.at + 1), "ctrl+u": (0, self.at)}
        if len(key) == 1:
            self.insert(key)
        elif key in places:
            self.at = max(0, min(len(self.text), places[key]))
        elif key in cuts:
            self.at, end = cuts[key]
            self.text = self.text[: self.at] + self.text[end:]
        else:
            return False
        return True


class TagReader:
    """Reads a tag key by key. A longer tag begins with dots, which say how many letters follow."""

    def __init__(self) -> None:
        self.typed = ""

    def read(self, key: str) -> Id | None:
        """The tag, "" while it is not yet whole, or None if the key is no part of one."""
        if key.startswith("creature:"):
            return key.partition(":")[2]
        letter = by_position(key)
        typed, self.typed = self.typed + letter, ""
        if len(letter) != 1 or not (letter == "." or "a" <= letter <= "z"):
            return None
        if len(typed) > 2 * typed.count("."):
            return typed
        self.typed = typed[:8]
        return ""


class Scene(NamedTuple):
    """What a state adds to the screen."""

    prompt: str = ""
    field: Field | None = None
    notes: Sequence[str] = ()
    hints: Sequence[tuple[str, str]] = ()  # a key, and the id of the message that says what it does
    menu: Listing | None = None
    focus: Id | None = None
    picked: Collection[Id] = ()
    aim: Aim | None = None
    facts: Sequence[Fact] = ()  # told by a rule that has not finished
    page: Callable[[int, int], list[Line]] | None = None  # drawn in place of the fight


class Mode:
    stays = False  # it remains open after a command that it played

    def __init__(self, controller: "KeyController") -> None:
        self.controller = controller

    def press(self, key: str) -> None:
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """A paste is never played as keys."""
        field = self.scene().field
        if field is not None:
            field.insert(text.strip())

    def played(self, command: Command) -> None:
        return


def moved(cursor: int | None, key: str, count: int) -> int | None:
    """Where an arrow takes the cursor of a list, or None if the key is no arrow. It wraps only by single steps."""
    if key not in _STEPS or not count:
        return None
    step = _STEPS[key]
    if cursor is None:
        return 0 if step > 0 else count - 1
    return (cursor + step) % count if key in ("up", "down") else max(0, min(count - 1, cursor + step))


def clicked(key: str, count: int) -> int | None:
    kind, _, index = key.partition(":")
    return int(index) if kind == "item" and int(index) < count else None


def closeness(text: str, *names: str) -> int | None:
    """0 for a whole name, 1 for its beginning, 2 for a word's beginning, 3 for any part, and None for no match."""
    wanted, typed = fold(text), text.strip().casefold()

    def rank(name: str) -> int:
        begins = fold(name).startswith(wanted) or any(fold(word).startswith(wanted) for word in name.split())
        return [fold(name) == wanted, name.casefold().startswith(typed), begins, True].index(True)

    return min((rank(name) for name in names if wanted in fold(name)), default=None)


def matching(text: str, things: Iterable[T], names: Callable[[T], Iterable[str]]) -> list[T]:
    """The things that a filter leaves, the closest first."""
    if not text.strip():
        return list(things)
    ranked = [(rank, thing) for thing in things if (rank := closeness(text, *names(thing))) is not None]
    return [thing for _, thing in sorted(ranked, key=lambda pair: pair[0])]


class TextPrompt(Mode):
    """Asks for one line. If `accept` raises, the line stays to be corrected."""

    def __init__(self, controller: "KeyController", prompt: str, text: str, accept: Callable[[str], None]) -> None:
        super().__init__(controller)
        self.prompt, self.field, self.accept = prompt, Field(text), accept
        self.behind = controller.mode

    def press(self, key: str) -> None:
        if key == "enter":
            self.accept(self.field.text.strip())
            if self.controller.mode is self and not self.controller.alarmed:
                self.controller.pop()
        elif key == "escape":
            self.controller.pop()
        else:
            self.field.edit(key)

    def scene(self) -> Scene:
        hints = [("enter", "hint-confirm"), ("ctrl+u", "hint-clear"), ("escape", "hint-back")]
        return self.behind.scene()._replace(prompt=self.prompt, field=self.field, notes=(), hints=hints)
