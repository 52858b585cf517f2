"""What a board shows, as plain data in no game's terms and no language's words."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.core.fight import Creature, Id
from rules.core.squares import Square
from rules.text.phrase import Phrase


class Token(NamedTuple):
    """A creature or a feature on a board. A feature's id is not a tag."""

    id: str
    label: Phrase
    side: str = ""
    down: bool = False


def token(creature: Creature) -> Token:
    return Token(creature.id, creature.label, creature.side, not creature.standing)


class ZoneView(NamedTuple):
    title: Phrase
    tokens: Sequence[Token] = ()
    links: Sequence[tuple[str, str]] = ()
    lines: Sequence[Phrase] = ()


class ZonesView(NamedTuple):
    title: Phrase
    zones: Sequence[ZoneView]
    lines: Sequence[Phrase] = ()


class Piece(NamedTuple):
    token: Token
    at: Square
    width: int


class GridView(NamedTuple):
    title: Phrase
    rows: Sequence[str]
    pieces: Sequence[Piece]
    threats: Sequence[tuple[Id, Id]]  # who threatens whom
    marks: Mapping[Square, str]  # `near`, `far`, `path` or `object`
    focus: Square


BoardView = ZonesView | GridView


class Aim(NamedTuple):
    """The square that the GM is pointing at, and for what."""

    verb: str
    square: Square
    given: Mapping[str, Any]
