"""The state of a fight, as frozen values.

Field names and defaults are the save format: a save leaves out what has its default, so neither may change without
a migration. A collection's default is always empty, which the journal's patches rely on.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from attrs import Factory

from rules.core.dice import Dice
from rules.core.effect import Effect, Escape
from rules.core.frozen import Remembering, frozen
from rules.core.memo import per_line_up
from rules.core.values import Save
from rules.text.phrase import Phrase

if TYPE_CHECKING:
    import typing_extensions

    S = typing_extensions.TypeVar("S", default=Any)
    B = typing_extensions.TypeVar("B", default=Any)
else:
    S, B = TypeVar("S"), TypeVar("B")

# A creature's id is its tag, which is never reused within a fight.
Id = str

PARTY, FOES = "party", "foes"
SIZES = ("fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal")
MOST_CREATURES = 2000


class BuiltIn(StrEnum):
    """A condition that a rule names. Each game lists its own in a subclass, so that mypy catches a slip."""


class Cost(StrEnum):
    """Something that a turn may spend. Each game lists its own in a subclass."""


class Status(BuiltIn):
    DEAD = "dead"
    FLED = "fled"
    SURRENDERED = "surrendered"
    SURPRISED = "surprised"
    UNCONSCIOUS = "unconscious"


GONE = (Status.DEAD, Status.FLED, Status.SURRENDERED)
_DOWN = frozenset({*GONE, Status.UNCONSCIOUS})


@frozen
class Expiry:
    """The start or the end of `anchor`'s turn in `round`. With no anchor, the end of that round."""

    round: int
    anchor: Id = ""
    edge: str = "start"
    # A count of rounds belongs to a place in the order, and stays there if the anchor is moved.
    counted: bool = False


@frozen
class Origin:
    """The spell or the feature that a condition came from."""

    feature: str
    dc: int = 0
    level: int = 0  # the spell's own
    slot: int = 0
    spell: bool = False
    magical: bool = False


@frozen
class Ground:
    """Where a lasting area lies, and whom it holds."""

    zone: str
    inside: tuple[Id, ...] = ()
    follows: bool = False  # it moves with its caster
    spares: bool = False  # it leaves its caster's side alone


@frozen
class Form:
    name: str  # of a bestiary entry
    keeps_hp: bool = False
    keeps_mind: bool = False


@frozen
class Condition:
    name: str
    ends: Expiry | None = None
    save: Save | None = None  # rolled as the bearer's turn ends
    by: Id = ""  # the caster whose concentration holds it
    source: Id = ""  # the grappler, the charmer
    level: int = 1
    attack: Dice | None = None
    saves: Dice | None = None
    ac: Dice | None = None
    damage: Dice | None = None
    effect: Effect | None = None  # besides the standard one of its name
    origin: Origin | None = None
    part_of: str = ""  # the condition, from the same source, with which it ends
    escape: Escape | None = None
    tethered: bool = False  # it ends as a grapple does
    quiet: bool = False  # it is not listed
    kind: str = ""
    max_hp: int = 0
    form: Form | None = None
    ground: Ground | None = None


@frozen
class Hit:
    """The attack that damage came from, and what its riders added."""

    round: int
    turn: Id
    margin: int | None  # by which it beat the AC; None if no AC could have turned it
    amounts: tuple[tuple[int, str], ...] = ()
    conditions: tuple[Condition, ...] = ()
    replaced: tuple[Condition, ...] = ()  # those that they took the place of


@frozen
class Departed(Generic[S]):
    """A summoned creature as it was when it left."""

    creature: "Creature[S]"
    heir: Id = ""  # who came after it in the order


@frozen
class LastDamage:
    """The last damage that a creature took, with all that `retarget` needs to move it."""

    amounts: tuple[tuple[int, str], ...]
    taken: int = 0
    hp: int = 0
    temp_hp: int = 0
    by: Id = ""
    tags: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()
    ended: tuple[tuple[Id, Condition], ...] = ()
    hit: Hit | None = None
    begun: tuple[tuple[Id, Condition], ...] = ()  # on others, such as the lethargy after a lost Haste
    spread: tuple[tuple[Id, int], ...] = ()  # others whom its triggers hurt, and all that each had then suffered
    departed: tuple[Departed, ...] = ()  # summons whose bond it broke


@frozen
class Creature(Remembering, Generic[S]):
    PASSING: ClassVar = frozenset(
        {"hp", "temp_hp", "damage_taken", "last_damage", "dealt", "suffered"}
        | {"initiative", "left", "acted", "counts", "turn_counts"}
    )

    id: Id
    name: str
    sheet: S
    side: str = FOES
    hp: int | None = None
    max_hp: int | None = None
    temp_hp: int = 0
    damage_taken: int = 0
    ac: int | None = None
    initiative: float | None = None
    initiative_bonus: int | None = None
    conditions: tuple[Condition, ...] = ()
    hidden: bool = False
    size: str = "medium"
    notes: str = ""
    traits: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    group: str = ""
    alias: str = ""  # what the players know it as
    tactics: str = ""  # its temper; with none, its Intelligence decides
    type: str = ""
    cr: str = ""
    xp: int | None = None
    hit_dice: Dice | None = None
    entry: str = ""  # the bestiary entry that it came from
    left: tuple[str, ...] = ()
    acted: int = -1  # the last round in which its place in the order came up
    pinned: bool = False  # put in its place by hand, so its initiative says nothing about its neighbours
    scenery: bool = False  # a row in the order that is nobody, such as a lair
    last_damage: LastDamage | None = None
    dealt: int = 0
    suffered: int = 0
    summoner: Id = ""
    counts: dict[str, int] = Factory(dict)  # what its effects have used up today, by name
    turn_counts: dict[str, int] = Factory(dict)  # and in this turn, whoever's it is

    def has(self, *names: BuiltIn) -> bool:
        for condition in self.conditions:
            if condition.name in names:
                return True
        return False

    def condition(self, name: BuiltIn) -> Condition | None:
        for condition in self.conditions:
            if condition.name == name:
                return condition
        return None

    @property
    def condition_names(self) -> list[str]:
        return list(dict.fromkeys(str(condition.name) for condition in self.conditions if not condition.quiet))

    @property
    def in_party(self) -> bool:
        return self.side == PARTY

    @property
    def gone(self) -> bool:
        for condition in self.conditions:
            if condition.name in GONE:
                return True
        return False

    @property
    def standing(self) -> bool:
        for condition in self.conditions:
            if condition.name in _DOWN:
                return False
        return not self.scenery

    @property
    def label(self) -> Phrase:
        return Phrase("just", {"what": self})

    def mention(self) -> dict[str, Any]:
        return {"creature": self.id, "name": self.name} | ({"hidden": True} if self.hidden else {})


@frozen
class Fight(Remembering, Generic[S, B]):
    PASSING: ClassVar = frozenset({"order", "round", "turn", "interrupter", "ended", "pins"})

    system: str
    board: B
    name: str = ""
    creatures: dict[Id, Creature[S]] = Factory(dict)  # in file order
    order: tuple[Id, ...] = ()
    round: int | None = None
    turn: Id | None = None
    interrupter: Id | None = None  # may act once, in the middle of this turn
    ended: bool = False
    pins: tuple[tuple[Id, str, Id], ...] = ()  # orders given by hand before the start
    tags_used: int = 0
    numbers: dict[str, int] = Factory(dict)  # the highest number given to each kind of name
    removed: dict[Id, str] = Factory(dict)  # those who have left, by the names that the players knew
    unseen: tuple[Id, ...] = ()  # those of them who left while hidden

    def __getitem__(self, creature: Id) -> Creature[S]:
        return self.creatures[creature]

    def each(self, ids: Iterable[Id]) -> list[Creature[S]]:
        return [self.creatures[who] for who in ids]

    @property
    def started(self) -> bool:
        return self.round is not None

    @property
    def people(self) -> list[Creature[S]]:
        return [creature for creature in self.creatures.values() if not creature.scenery]

    @property
    def over(self) -> bool:
        return self.ended or _sides_standing(self) <= 1

    def has_line_up_of(self, other: "Fight[S, B]") -> bool:
        """True only if the two differ in nothing but passing fields, their creatures' included."""
        return self.memo is other.memo

    def foes_of(self, creature: Id) -> list[Creature[S]]:
        side = self[creature].side
        return [other for other in self.people if other.side != side and not other.gone]


@per_line_up
def _sides_standing(fight: Fight) -> int:
    return len({creature.side for creature in fight.creatures.values() if creature.standing})


def tag_for(index: int) -> Id:
    """a to z, then .aa to .zz, then ..aaa and on, so that no tag begins another."""
    width = 1
    while index >= 26**width:
        index -= 26**width
        width += 1
    return "." * (width - 1) + "".join(chr(ord("a") + index // 26**place % 26) for place in reversed(range(width)))


def file_order(tag: Id) -> tuple[int, str]:
    return len(tag), tag
