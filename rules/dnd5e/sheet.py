"""A 5e creature's sheet and the 5e board."""

import re
from typing import ClassVar

from attrs import Factory, frozen

from rules.core import fight, table
from rules.core.dice import NO_DAMAGE, Damage, Dice
from rules.core.editors import board_editor, sheet_editor, turn_editor
from rules.core.fight import Id
from rules.core.values import Area, Range
from rules.zones.board import Placed, Zoned


@frozen
class WeaponRange:
    """In feet."""

    normal: int
    long: int | None = None

    @classmethod
    def parse(cls, text: str) -> "WeaponRange":
        return cls(*map(int, text.split("/")))

    def __str__(self) -> str:
        return str(self.normal) if self.long is None else f"{self.normal}/{self.long}"


@frozen
class Speed:
    MAY_BE_EMPTY: ClassVar = True

    text: str = ""  # as it was written: `30 ft., fly 60 ft.`
    feet: int = 0  # its fastest way of moving

    @classmethod
    def parse(cls, text: str) -> "Speed":
        return cls(text, max(map(int, re.findall("[0-9]{1,4}", text)), default=0))

    def __str__(self) -> str:
        return self.text


@frozen
class Attack:
    name: str
    bonus: int | None = None
    damage: Damage = NO_DAMAGE
    base: Damage = NO_DAMAGE  # an SRD weapon's own dice, to which the wielder's modifier is added
    versatile: Damage = NO_DAMAGE  # stands in for the first part of the damage, in two hands
    range: WeaponRange | None = None
    thrown: bool = False
    reach: bool = False
    two_handed: bool = False
    finesse: bool = False
    light: bool = False
    natural: bool = False
    spell: bool = False
    magic: int = 0
    proficient: bool = True
    text: str = ""

    @property
    def melee(self) -> bool:
        return not self.range or self.thrown


@frozen
class Spell:
    """A spell, or an ability that is used like one, such as a breath weapon."""

    name: str
    level: int | None = None
    time: str = "action"
    range: Range | None = None  # None if there is no limit to check
    area: Area | None = None
    attack: str = ""
    save: str = ""
    dc: int | None = None
    half: bool = False
    damage: Damage = NO_DAMAGE
    heal: Damage = NO_DAMAGE
    temp: Damage = NO_DAMAGE
    modifier: bool = False  # the caster's modifier is added to the damage or healing
    higher: dict[str, Damage] = Factory(dict)  # the dice from each slot level up; a cantrip's, from each caster level
    darts: int = 0
    condition: str = ""
    effects: dict[str, Dice] = Factory(dict)  # what the condition adds to attack, saves, ac or damage
    rounds: int = 0
    repeat_save: bool = False
    concentration: bool = False
    recharge: int = 0
    uses: int = 0
    ability: bool = False  # not a spell, so Magic Resistance does not help
    text: str = ""


@frozen
class Legendary:
    name: str
    cost: int = 1
    does: str = ""  # the attack or ability that it makes
    text: str = ""


@frozen
class Regeneration:
    hp: int
    unless: tuple[str, ...] = ()
    at_zero: bool = True


@frozen
class Turn:
    """What holds only until the creature's turn ends."""

    attacks: tuple[str, ...] = ()  # those made with the Attack action so far
    attacks_left: int = 0
    disengaged: bool = False
    dashed_free: bool = False
    stood: bool = False
    interceptors: tuple[Id, ...] = ()
    flanking: Id = ""


@frozen
class BeforeDamage:
    """What taking back a creature's last damage has to restore."""

    failures: int = 0
    concentration: str = ""
    hurt_by: tuple[str, ...] = ()
    engaged: tuple[Id, ...] = ()


@frozen
class Sheet(Placed):
    character_class: str = ""
    level: int = 0
    proficiency: int | None = None
    abilities: dict[str, int] = Factory(dict)
    saves: dict[str, int] = Factory(dict)
    skills: dict[str, int] = Factory(dict)
    speed: Speed = Speed()
    resist: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    attacks: tuple[Attack, ...] = ()
    attacks_per_action: int | None = None
    multiattack: tuple[str, ...] = ()
    spellcasting: str = ""
    spell_attack: int | None = None
    spell_dc: int | None = None
    slots: dict[str, int] = Factory(dict)
    slots_used: dict[str, int] = Factory(dict)
    spells: tuple[Spell, ...] = ()
    legendary: int = 0
    legendary_actions: tuple[Legendary, ...] = ()
    legendary_resistance: int = 0
    regeneration: Regeneration | None = None
    lair: bool = False
    inspiration: bool = False
    text: str = ""  # the rest of a stat block
    turn: Turn = Turn()
    used: dict[str, int] = Factory(dict)  # times that each limited ability was used
    legendary_used: int = 0
    successes: int = 0
    failures: int = 0
    hurt_by: tuple[str, ...] = ()  # the types of damage taken since its turn began
    before_damage: BeforeDamage | None = None
    concentration: str = ""
    flank: Id = ""
    closed: tuple[Id, ...] = ()
    openings: tuple[Id, ...] = ()  # the foes who may still exploit its casting
    distracted_by: tuple[Id, ...] = ()  # those who Help against it
    readied: str = ""
    lost: tuple[str, ...] = ()  # the weapons that it was disarmed of
    carried: tuple[str, ...] = ()  # weapons picked up by a player who keeps her own sheet


@frozen
class Loose:
    place: str
    attack: Attack
    owner: Id = ""
    disarmer: Id = ""

    @property
    def name(self) -> str:
        return self.attack.name


@frozen
class Options:
    fumbles: bool = False
    crit_doubles_modifier: bool = False
    srd_unconscious: bool = False
    firing_into_melee: bool = True


@frozen
class Board(Zoned):
    objects: tuple[Loose, ...] = ()
    options: Options = Options()


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Board]
Table = table.Table[Sheet, Board]

edit_sheet = sheet_editor(Sheet)
edit_turn = turn_editor(Turn)
edit_board = board_editor(Board)
