"""What a board shows, as plain data in no game's terms and no language's words.

Whatever is said of one creature is on its token, so that the players' view has only tokens and pairs to letter afresh.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rules.commands.engine import Forecast
from rules.core.fight import Creature, Id, Status
from rules.core.memo import per_creature
from rules.core.squares import Square
from rules.text.phrase import Phrase, Term, say

Pair = tuple[str, str]
# A creature's part in the command that is being chosen. A token that `arrives` stands where its creature would be.
Part = Literal["", "strikes", "intercepts", "caught", "leaves", "arrives"]
# Within one move, within two, on the path, where the path provokes, and under a spell.
Mark = Literal["near", "far", "path", "provokes", "template"]

_REACTIONS: dict[str, Part] = {"opportunity": "strikes", "intercept": "intercepts"}


class Way(NamedTuple):
    """Of one who is on the way to the zone that lists it."""

    origin: int  # the place, in the list of zones, of the one that it left
    left: Phrase | None = None


class Token(NamedTuple):
    """A creature or a feature on a board. A feature's id is not a tag."""

    id: str
    label: Phrase
    side: str = ""
    down: bool = False
    dead: bool = False
    states: Sequence[Phrase] = ()
    areas: tuple[int, ...] = ()  # the places, in its zone's list, of those that hold it
    way: Way | None = None
    part: Part = ""

    @property
    def is_feature(self) -> bool:
        return self.id.startswith("#")


class Distance(NamedTuple):
    words: Phrase
    number: int  # for where there is no room for words


class ZoneView(NamedTuple):
    title: Phrase
    tokens: Sequence[Token] = ()
    links: Sequence[Pair] = ()
    lines: Sequence[Phrase] = ()  # what lies on the floor
    areas: Sequence[Phrase] = ()
    onward: Distance | None = None  # to the next zone of the list
    away: Distance | None = None  # from the acting creature's zone, where that is further than the roads suggest
    forming: Sequence[Pair] = ()
    breaking: Sequence[Pair] = ()  # these are among `links`
    aimed: bool = False


class ZonesView(NamedTuple):
    title: Phrase
    zones: Sequence[ZoneView]
    lines: Sequence[Phrase] = ()


MOST_THREATENERS = 64  # the creatures nearest the one that acts, whose threats a map shows


class Piece(NamedTuple):
    token: Token
    at: Square
    width: int


class GridView(NamedTuple):
    title: Phrase
    rows: Sequence[str]
    pieces: Sequence[Piece]  # a later one is drawn over an earlier
    threats: Sequence[tuple[Id, Id]]  # who threatens whom
    marks: Mapping[Square, Mark]
    focus: Square
    threatened: Collection[Square] = ()  # by the foes of the acting creature
    covered: Collection[Square] = ()  # by lasting areas
    areas: Sequence[Phrase] = ()
    things: Sequence[tuple[Square, Phrase]] = ()

    @property
    def has_untold_threats(self) -> bool:
        return sum(not piece.token.down for piece in self.pieces) > MOST_THREATENERS


BoardView = ZonesView | GridView


class Aim(NamedTuple):
    """The command that the GM is choosing, and what the rules foresee of it."""

    verb: str
    given: Mapping[str, Any]  # the arguments so far, with the creature, zone or squares under the cursor
    forecast: Forecast
    square: Square | None = None  # the cursor, if it is on a map


@per_creature
def token(creature: Creature, shown: frozenset[str], part: Part) -> Token:
    """Of its conditions, the board has room only for those that are to be `shown`, until it is down."""
    states = [name for name in creature.condition_names if name in shown] if creature.standing else []
    if creature.hidden:
        states.append("hidden")
    return Token(
        creature.id,
        say("just", what=creature.mention()),
        creature.side,
        down=not creature.standing,
        dead=creature.has(Status.DEAD),
        states=[say("just", what=Term(name)) for name in states],
        part=part,
    )


def is_on_the_board(creature: Creature) -> bool:
    return not creature.gone or creature.has(Status.DEAD)


def parts_in(aim: Aim | None) -> dict[Id, Part]:
    """Whom the command would catch, and who could answer it."""
    if aim is None or aim.forecast.refusal:
        return {}
    caught = list(aim.given.get("targets") or ())
    for note in aim.forecast.notes:
        if note.id == "catches":
            named = note.args["who"]
            caught = [mention["creature"] for mention in named] if isinstance(named, list) else []
    parts: dict[Id, Part] = dict.fromkeys(caught, "caught")
    for question, part in _REACTIONS.items():
        parts |= dict.fromkeys(aim.forecast.may_react.get(question, ()), part)
    return parts
