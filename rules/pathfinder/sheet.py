"""A Pathfinder creature's sheet and the Pathfinder board."""

import re

from attrs import Factory, frozen

from rules.core import fight, table
from rules.core.dice import NO_DAMAGE, Damage, Dice
from rules.core.editors import board_editor, sheet_editor, turn_editor
from rules.core.fight import Id
from rules.core.squares import Square
from rules.core.values import Area, Range

BEGINNER_BOX = "pathfinder-beginner"


@frozen
class Critical:
    threat: int = 20  # the lowest face that threatens
    multiplier: int = 2

    @classmethod
    def parse(cls, text: str) -> "Critical":
        faces, _, multiplier = text.partition("/x")
        return cls(int(faces.partition("-")[0]), int(multiplier))

    def __str__(self) -> str:
        faces = "20" if self.threat == 20 else f"{self.threat}-20"
        return f"{faces}/x{self.multiplier}"


@frozen
class Reduction:
    """Damage reduction: `5/silver`, `10/magic and good`, `5/piercing or slashing`, `2/-`."""

    amount: int
    bypass: str
    # Damage that is all of the things in any one of these gets past it.
    beaten_by: tuple[frozenset[str], ...]

    @classmethod
    def parse(cls, text: str) -> "Reduction":
        amount, _, bypass = text.partition("/")
        ways = tuple(frozenset(re.split(" and | и ", way)) for way in re.split(" or | или ", bypass))
        return cls(int(amount), bypass, ways)

    def __str__(self) -> str:
        return f"{self.amount}/{self.bypass}"


@frozen
class Attack:
    name: str
    bonus: tuple[int, ...] = ()  # one for each attack of a full attack; none if it is not known
    damage: Damage = NO_DAMAGE
    crit: Critical = Critical()
    range: int = 0  # one increment, in feet
    count: int = 1  # two claws
    thrown: bool = False
    reach: bool = False
    two_handed: bool = False
    touch: bool = False
    natural: bool = False
    material: tuple[str, ...] = ()  # what it counts as against damage reduction
    text: str = ""

    @property
    def melee(self) -> bool:
        return not self.range or self.thrown


@frozen
class Spell:
    name: str
    level: int | None = None
    time: str = "standard"
    range: Range | None = None  # None if there is no limit to check
    area: Area | None = None
    attack: str = ""  # a melee or a ranged touch attack
    save: str = ""
    dc: int | None = None
    half: bool = False
    damage: Damage = NO_DAMAGE
    heal: Damage = NO_DAMAGE
    temp: Damage = NO_DAMAGE
    darts: int = 0
    condition: str = ""
    effects: dict[str, Dice] = Factory(dict)
    rounds: int = 0
    repeat_save: bool = False
    uses: int = 0
    ability: bool = False  # not a spell, so it provokes nothing
    text: str = ""


@frozen
class Turn:
    """What holds only for the creature's latest turn."""

    moved: int = 0
    odd_diagonal: bool = False  # the next diagonal costs 10 feet
    stepped: bool = False
    provoked: tuple[Id, ...] = ()
    acted: bool = False
    strained: bool = False  # it took a standard action while disabled, and has yet to pay for it
    paused: bool = False  # another stepped in after its turn had begun


@frozen
class Sheet:
    abilities: dict[str, int] = Factory(dict)
    touch_ac: int | None = None
    flat_footed_ac: int | None = None
    bab: int = 0
    cmb: int | None = None
    cmd: int | None = None
    race: str = ""
    armor: str = ""
    shield: int = 0
    reach: int = 5
    speed: int | None = None
    swim: int = 0
    climb: int = 0
    saves: dict[str, int] = Factory(dict)
    skills: dict[str, int] = Factory(dict)
    dr: Reduction | None = None
    resist: dict[str, int] = Factory(dict)
    immune: tuple[str, ...] = ()
    attacks: tuple[Attack, ...] = ()
    multiattack: tuple[str, ...] = ()
    held: tuple[str, ...] | None = None  # None: its first weapon, and for a foe all of them
    items: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    spells: tuple[Spell, ...] = ()
    spell_dc: int | None = None
    slots: dict[str, int] = Factory(dict)
    slots_used: dict[str, int] = Factory(dict)
    text: str = ""

    at: Square | None = None
    trail: tuple[Square, ...] = ()  # the path that brought it here
    mount: Id = ""
    turn: Turn = Turn()
    shield_off: bool = False
    opportunities: int = 0  # made since its turn began
    tie_rolls: tuple[int, ...] = ()
    delaying: bool = False
    readied: str = ""
    used: dict[str, int] = Factory(dict)
    lost: tuple[str, ...] = ()  # the weapons that it no longer has


@frozen
class Loose:
    name: str
    at: Square | None = None
    attack: Attack | None = None
    shield: int = 0
    owner: Id = ""


@frozen
class Board:
    rows: tuple[str, ...] = ()  # none if the table keeps its own mat
    objects: tuple[Loose, ...] = ()
    surprise_round: bool = False


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Board]
Table = table.Table[Sheet, Board]

edit_sheet = sheet_editor(Sheet)
edit_turn = turn_editor(Turn)
edit_board = board_editor(Board)
