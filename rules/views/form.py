"""How a game describes its creature form. A key that it does not describe is still on the form, by its type."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from rules.core.fight import FOES, PARTY, SIZES, Creature
from rules.core.library import Library
from rules.core.readers import Record
from rules.core.tempers import Temper


class Kind(Enum):
    NUMBER = auto()
    BONUS = auto()  # a number with its sign, or several: `+11/+6`
    TEXT = auto()  # its choices are words that may be in it, as `fire` is in `2d6 fire`
    CHOICE = auto()
    WORDS = auto()
    PAIRS = auto()  # words, each with a number
    FLAG = auto()
    PROSE = auto()
    PARTS = auto()  # a small field for each of its parts
    ROWS = auto()  # its parts are the columns
    KEPT = auto()  # shown in words; it can be taken away, and not typed
    SHOWN = auto()


class Field(NamedTuple):
    kind: Kind
    choices: Sequence[str] = ()
    parts: Sequence[str] = ()
    wide: bool = False  # it takes a whole line
    unless: str = ""  # the key that is played in its place, and so hides it


NUMBER, BONUS, TEXT, FLAG = Field(Kind.NUMBER), Field(Kind.BONUS), Field(Kind.TEXT), Field(Kind.FLAG)
PROSE, KEPT = Field(Kind.PROSE), Field(Kind.KEPT)


def choice(*words: str) -> Field:
    return Field(Kind.CHOICE, words)


def several(*words: str) -> Field:
    return Field(Kind.WORDS, words, wide=True)


def pairs(*words: str) -> Field:
    return Field(Kind.PAIRS, words, wide=True)


def text_with(*words: str, wide: bool = False) -> Field:
    return Field(Kind.TEXT, words, wide=wide)


def parts(*names: str) -> Field:
    return Field(Kind.PARTS, parts=names)


def rows(*columns: str) -> Field:
    return Field(Kind.ROWS, parts=("name", *columns))


SLOTS = parts(*map(str, range(1, 10)))
COMMON_FIELDS = {
    "name": TEXT,
    "side": choice(PARTY, FOES),
    "size": choice(*SIZES),
    "tactics": choice(*map(str, Temper)),
    "initiative_bonus": BONUS,
    "traits": rows(),
    "zone": choice(),
    "engaged": several(),
    "from": Field(Kind.SHOWN),
    **dict.fromkeys(("notes", "text"), PROSE),
    **dict.fromkeys(("cr", "count", "at"), NUMBER),
}


class FormLayout(NamedTuple):
    sections: Mapping[str, Sequence[str]]  # keys, under the message `form-NAME`. All other keys are folded away
    fields: Mapping[str, Field]  # by `KEY`, and for a part or a key of a row by `KEY.PART`
    # The names that the rows of a key complete, each with the keys that it brings.
    known: Callable[[str, Library], Mapping[str, Record]]
    # A row as it is played, where the game fills in what the row leaves out.
    as_played: Callable[[Creature, str, Any], Any] = lambda creature, key, item: item
    # A row in which something was typed, made to agree with that. It is given the row before and after.
    follow_up: Callable[[Any, Any], Any] = lambda before, after: after
