"""A GURPS creature's sheet, the scene and the board."""

from attrs import Factory, frozen

from rules.core import fight, table
from rules.core.dice import NO_DAMAGE, Damage
from rules.core.editors import board_editor, sheet_editor, turn_editor
from rules.core.fight import Id
from rules.zones.board import Placed, Zoned

SHIELD = "Shield"


@frozen
class Attack:
    name: str
    skill: int | None = None
    damage: Damage = NO_DAMAGE
    parry: int | None = None
    acc: int = 0
    range: int = 0  # yards
    thrown: bool = False
    two_handed: bool = False
    natural: bool = False
    text: str = ""

    @property
    def melee(self) -> bool:
        return not self.range or self.thrown


@frozen
class Spell:
    name: str
    skill: int | None = None
    fp: int = 0
    text: str = ""


@frozen
class Upkeep:
    """A spell that is kept up, and what it costs."""

    name: str
    fp: int = 1
    minutes: int = 1


@frozen
class Turn:
    """What lasts from the start of one of its turns to the start of the next."""

    stepped: bool = False
    defending: str = ""
    parries: int = 0
    blocks: int = 0
    retreated: bool = False


@frozen
class BeforeDamage:
    """What taking back a creature's last damage has to restore."""

    posture: str = "standing"
    engaged: tuple[Id, ...] = ()


@frozen
class Sheet(Placed):
    """A number that is None has its default."""

    st: int | None = None
    dx: int | None = None
    iq: int | None = None
    ht: int | None = None
    per: int | None = None
    will: int | None = None
    hearing: int | None = None
    vision: int | None = None
    fp: int | None = None
    max_fp: int | None = None
    speed: float | None = None
    move: int | None = None
    dodge: int | None = None
    block: int | None = None
    dr: int = 0
    skills: dict[str, int] = Factory(dict)
    attacks: tuple[Attack, ...] = ()
    spells: tuple[Spell, ...] = ()
    maintains: tuple[Upkeep, ...] = ()
    carries: tuple[str, ...] = ()
    doing: str = "marching"
    posture: str = "standing"
    held: tuple[str, ...] = ()
    text: str = ""

    bare: bool = False  # it is only a name, so its numbers are asked for
    maneuver: str = "do nothing"
    turn: Turn = Turn()
    minutes: dict[str, int] = Factory(dict)  # spent so far on waiting, resting and each spell
    injury: int = 0  # since its last turn, for shock
    fresh_injury: int = 0  # taken during its own turn, and felt on the next
    recovery: int = 0  # the turns that it has been surprised
    knocked: bool = False  # stunned by a wound
    death_checks: int = 0
    before_damage: BeforeDamage | None = None
    aim: tuple[Id, int] | None = None  # at whom, and for how many turns
    feint: tuple[Id, int] | None = None  # against whom, and by what margin
    lost: tuple[str, ...] = ()


@frozen
class Loose:
    place: str
    name: str
    attack: Attack | None = None
    owner: Id = ""


@frozen
class Situation:
    """The GM's answers about the scene."""

    distance: int | None = None
    light: int = 0
    footing: str = "good"
    ground: str = "barrier"
    sneaking: tuple[str, ...] = ()
    undetectable: tuple[str, ...] = ()
    edge: int = -2


@frozen
class Board(Zoned):
    objects: tuple[Loose, ...] = ()
    scene: Situation = Situation()
    march: tuple[Id, ...] = ()


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Board]
Table = table.Table[Sheet, Board]

edit_sheet = sheet_editor(Sheet)
edit_turn = turn_editor(Turn)
edit_board = board_editor(Board)
