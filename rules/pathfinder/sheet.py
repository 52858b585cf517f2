"""A Pathfinder creature's sheet and the Pathfinder board."""

import re
from typing import ClassVar

from attrs import Factory

from rules.core import fight, table
from rules.core.dice import NO_DAMAGE, Damage, Dice
from rules.core.editors import board_editor, sheet_editor, turn_editor
from rules.core.effect import Clause, Quantity, Step
from rules.core.fight import Id
from rules.core.frozen import frozen
from rules.core.squares import Square
from rules.core.values import Area, Range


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
class Special:
    """A monster's rule in a stat block's own words: `pounce`, `rend (2 claws, 1d6+7)`."""

    name: str
    detail: str = ""

    @classmethod
    def parse(cls, text: str) -> "Special":
        name, _, detail = text.partition("(")
        return cls(name.strip().lower(), detail.strip().removesuffix(")"))

    def __str__(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name


@frozen
class Regeneration:
    hp: int
    unless: tuple[str, ...] = ()


@frozen
class Channel:
    energy: str = "positive"
    dice: Dice | None = None  # None: by its level, as is a DC that is not given
    dc: int | None = None
    uses: int = 0  # a day; 0 if they are not counted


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
    light: bool = False
    reload: str = ""  # `move`, `full-round` or `none`; otherwise its name decides
    plus: tuple[Special, ...] = ()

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
    do: tuple[Step, ...] = ()
    only: tuple[Clause, ...] = ()
    targets: int = 0  # at most; 0 for any number
    within: int = 0  # with nobody named, it takes those within so many feet of its caster
    affects: str = ""  # `foes` or `allies`, where it takes only those
    caster_level: int = 0  # where it is not its caster's own
    at_will: bool = False
    ignores_sr: bool = False
    recharge: Dice | None = None  # the rounds until it can be used again
    again: str = ""  # the action for which it is aimed anew while it lasts
    without: tuple[str, ...] = ()  # the keys of the built-in spell that the file has turned off

    def __hash__(self) -> int:
        return hash(self.name)


@frozen
class Casting:
    """A spell as it was aimed."""

    spell: str
    level: int = 0
    targets: tuple[Id, ...] = ()
    at: Square | None = None


@frozen
class Patch:
    """Where a spell was aimed, and where its lasting area lies."""

    spell: str
    at: Square
    area: Area | None = None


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
    grappled: bool = False  # it has taken or kept its hold
    hits: tuple[tuple[Id, str], ...] = ()  # whom it has hit, and with what
    aimed: Patch | None = None  # where its latest spell was aimed


@frozen
class Sheet:
    PASSING: ClassVar = frozenset(
        {"at", "trail", "turn", "opportunities", "delaying", "readied", "usual", "last_nonlethal", "used", "slots_used"}
    )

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
    level: int = 0
    character_class: str = ""
    scores: dict[str, int] = Factory(dict)  # those that have changed since its numbers were stated
    ability_damage: dict[str, int] = Factory(dict)
    nonlethal: int = 0
    armor_bonus: int = 0
    deflection_bonus: int = 0
    sneak_attack: Quantity | None = None
    routines: tuple[tuple[Attack, ...], ...] = ()
    cmb_for: dict[str, int] = Factory(dict)
    cmd_for: dict[str, int] = Factory(dict)
    alignment: str = ""
    subtype: str = ""
    sr: int = 0
    vulnerable: tuple[str, ...] = ()
    regeneration: Regeneration | None = None
    fast_healing: int = 0
    special: tuple[Special, ...] = ()
    caster_level: int = 0
    spellcasting: str = ""
    concentration: int | None = None
    channel: Channel | None = None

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
    unloaded: tuple[str, ...] = ()
    usual: tuple[str, ...] = ()  # the options of its latest attack that the screen offers again
    holding: Id = ""  # whom it controls in a grapple
    last_nonlethal: int = 0  # of its last damage
    casting: Casting | None = None  # a spell of 1 round that is under way
    patches: tuple[Patch, ...] = ()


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
