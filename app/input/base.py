"""The base of every mode, and the parts that several modes share."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from app.input.controller import KeyController
from app.input.keys import by_position
from app.input.scene import Field, Scene
from rules.commands.verbs import Command
from rules.core.fight import Id
from rules.text.matching import fold

__all__ = ["Field", "Mode", "Scene", "TagReader", "TextPrompt", "clicked", "closeness", "matching", "moved"]

T = TypeVar("T")
_STEPS = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}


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


class Mode:
    stays = False

    def __init__(self, controller: KeyController) -> None:
        self.controller = controller

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def press(self, key: str) -> None:
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def take_digit(self, digit: str) -> None:
        self.controller.typeahead.hold_total(digit)

    def paste(self, text: str) -> None:
        """A paste is never played as keys."""
        field = self.scene().field
        if field is not None:
            field.insert(text.strip())

    def answered(self, *, asks_more: bool) -> None:
        return

    def played(self, command: Command) -> None:
        return

    def likely_command(self) -> Command | None:
        return None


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
        if fold(name) == wanted:
            return 0
        if name.casefold().startswith(typed):
            return 1
        return 2 if any(fold(part).startswith(wanted) for part in (name, *name.split())) else 3

    return min((rank(name) for name in names if wanted in fold(name)), default=None)


def matching(text: str, things: Iterable[T], names: Callable[[T], Iterable[str]]) -> list[T]:
    """The things that a filter leaves, the closest first."""
    if not text.strip():
        return list(things)
    ranked = [(rank, thing) for thing in things if (rank := closeness(text, *names(thing))) is not None]
    return [thing for _, thing in sorted(ranked, key=lambda pair: pair[0])]


class TextPrompt(Mode):
    """Asks for one line. If `accept` raises, the line stays to be corrected."""

    def __init__(self, controller: KeyController, prompt: str, text: str, accept: Callable[[str], None]) -> None:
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
