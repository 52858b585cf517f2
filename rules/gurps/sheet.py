"""A GURPS creature's sheet, the scene and the board."""

from typing import ClassVar

from attrs import Factory

from rules.core import fight, table
from rules.core.editors import board_editor, sheet_editor, turn_editor
from rules.core.fight import Id
from rules.core.frozen import frozen
from rules.gurps.amounts import Energy, Healing
from rules.gurps.harm import NO_HARM, Harm
from rules.gurps.locations import TORSO
from rules.zones.board import Placed, Zoned

SHIELD = "Shield"


@frozen
class Attack:
    name: str
    skill: int | None = None
    damage: Harm = NO_HARM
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
    """A key that is None is as the built-in spell of that name has it, if there is one."""

    name: str
    skill: int | None = None
    fp: int | None = None
    spell_class: str | None = None
    cost: Energy | None = None
    time: int | None = None
    resist: str | None = None
    damage: Harm | None = None
    heal: Healing | None = None
    condition: str | None = None
    seconds: int | None = None
    acc: int | None = None
    range: int | None = None
    text: str = ""


@frozen
class Casting:
    """A spell as it is being cast, with the turns spent on it so far."""

    spell: Spell
    energy: int = 0
    radius: int = 1
    targets: tuple[Id, ...] = ()
    zone: str = ""
    turns: int = 0

    @property
    def total(self) -> int:
        return self.energy * self.radius if self.spell.spell_class == "area" else self.energy


@frozen
class Missile:
    spell: Spell
    energy: int
    round: int  # in which it was cast


@frozen
class Usual:
    """The options of its last attack, with which the screen opens the next."""

    location: str = TORSO
    deceptive: int = 0
    rapid: bool = False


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
    retreated_from: Id = ""
    cast: bool = False


@frozen
class BeforeDamage:
    """What taking back a creature's last damage has to restore."""

    posture: str = "standing"
    engaged: tuple[Id, ...] = ()
    thrown: bool = False  # the blow knocked it back or down
    missile: Missile | None = None


@frozen
class Sheet(Placed):
    """A number that is None has its default."""

    PASSING: ClassVar = Placed.PASSING.union(
        {"turn", "maneuver", "injury", "fresh_injury", "before_damage", "aim", "feint", "evaluate", "usual", "recovery"}
    )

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
    magery: int = 1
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
    # What Combat Reflexes adds to a defence that is not stated. It is set as the creature is read, so a fight that
    # was saved without it keeps its numbers.
    reflexes: int = 0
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
    evaluate: tuple[Id, int] | None = None  # whom, and for how many turns
    lost: tuple[str, ...] = ()
    usual: Usual = Usual()
    casting: Casting | None = None
    missile: Missile | None = None
    tries: dict[str, int] = Factory(dict)  # at healing, by patient and spell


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
class Hazard:
    zone: str
    harm: Harm
    until: int | None = None  # the round at whose start it goes out


@frozen
class Board(Zoned):
    objects: tuple[Loose, ...] = ()
    scene: Situation = Situation()
    march: tuple[Id, ...] = ()
    hazards: tuple[Hazard, ...] = ()


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Board]
Table = table.Table[Sheet, Board]

edit_sheet = sheet_editor(Sheet)
edit_turn = turn_editor(Turn)
edit_board = board_editor(Board)
