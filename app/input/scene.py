"""What a mode adds to the screen."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rules.commands.ledger import Place
from rules.commands.parser import LONGEST_LINE
from rules.core.fight import Id
from rules.text.matching import clean
from rules.text.phrase import Fact, Phrase
from rules.views.board import Aim
from widgets.listing import Listing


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
        word_start = self.text[: self.at].rstrip().rfind(" ") + 1
        word_end = len(self.text) - len(self.text[self.at :].lstrip().partition(" ")[2])
        places = {
            "left": self.at - 1,
            "ctrl+left": word_start,
            "home": 0,
            "ctrl+a": 0,
            "right": self.at + 1,
            "ctrl+right": word_end,
            "end": len(self.text),
            "ctrl+e": len(self.text),
        }
        cuts = {
            "backspace": (max(0, self.at - 1), self.at),
            "ctrl+w": (word_start, self.at),
            "ctrl+u": (0, self.at),
            "delete": (self.at, self.at + 1),
            "ctrl+k": (self.at, len(self.text)),
        }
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


class Scene(NamedTuple):
    prompt: str = ""
    field: Field | None = None
    notes: Sequence[str] = ()
    hints: Sequence[tuple[str, str]] = ()  # a key, and the id of the message that says what it does
    toggles: Sequence[tuple[str, Phrase]] = ()  # the keys of a command's options, which have a line of their own
    menu: Listing | None = None
    focus: Id | None = None
    picked: Collection[Id] = ()
    aim: Aim | None = None
    log_line: Place | None = None  # the one that is picked
    facts: Sequence[Fact] = ()  # told by a rule that has not finished
