"""A 5e creature's sheet and the 5e board."""

import re
from typing import ClassVar

from attrs import Factory, fields

from rules.core import fight, table
from rules.core.dice import NO_DAMAGE, Damage, Dice
from rules.core.editors import board_editor, sheet_editor, turn_editor
from rules.core.effect import Ability, Clause, Effect, Modifier, Step, Trigger
from rules.core.fight import Id
from rules.core.frozen import frozen
from rules.zones.board import Placed, Zoned

# For each place in a Multiattack, what may fill it.
Routine = tuple[tuple[str, ...], ...]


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
class OtherDamage:
    """What an attack deals in place of its own damage: when its tests hold, or with a name, when that is chosen."""

    damage: Damage
    when: tuple[Clause, ...] = ()
    name: str = ""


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
    heavy: bool = False
    mastery: str = ""  # the property that its wielder may use
    natural: bool = False
    spell: bool = False
    magic: int = 0
    proficient: bool = True
    material: tuple[str, ...] = ()
    crit: int = 20  # the lowest face that is a critical hit
    crit_dice: int = 2  # how many times a critical hit rolls the dice
    recharge: int = 0
    uses: int = 0
    only: tuple[Clause, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    instead: tuple[OtherDamage, ...] = ()
    hit: tuple[Step, ...] = ()
    miss: tuple[Step, ...] = ()
    text: str = ""  # what is left to the GM
    printed: str = ""

    def __hash__(self) -> int:
        """By name, which is quick and nearly always enough."""
        return hash(self.name)

    @property
    def melee(self) -> bool:
        return not self.range or self.thrown


@frozen(kw_only=True)
class Spell(Ability):
    """A spell, or an ability that is used like one, such as a breath weapon."""

    level: int | None = None
    cast_at: int = 0  # the level at which a monster casts it with no slot, where that is above its own
    ability: bool = False  # not a spell, so it cannot be countered
    magical: bool = False  # an ability that Magic Resistance helps against all the same
    dc: int | None = None
    darts: int = 0
    longer: dict[str, int] = Factory(dict)  # its rounds, from each slot level up
    concentration_below: int = 0  # from this slot level up, it needs none
    silent: bool = False
    called: bool = False  # its player calls its damage
    outside_fights: bool = False  # its text is shown, but is no part of a fight
    triggers: tuple[Trigger, ...] = ()  # at which it is offered as a reaction

    # The short way to write a plain spell, in place of `do`
    attack: str = ""
    save: str = ""
    half: bool = False
    damage: Damage = NO_DAMAGE
    heal: Damage = NO_DAMAGE
    temp: Damage = NO_DAMAGE
    modifier: bool = False  # the caster's modifier is added to the damage or healing
    higher: dict[str, Damage] = Factory(dict)  # the dice from each slot level up; a cantrip's, from each caster level
    condition: str = ""
    effects: dict[str, Dice] = Factory(dict)  # what the condition adds to attack, saves, ac or damage
    repeat_save: bool = False


def as_spell(granted: Ability) -> Spell:
    """What an effect lets its bearer do is no spell of its own."""
    return Spell(ability=True, **{field.name: getattr(granted, field.name) for field in fields(Ability)})


@frozen
class Legendary:
    name: str
    cost: int = 1
    does: str = ""  # the attack or ability that it makes
    do: tuple[Step, ...] = ()  # or else its own steps
    once: bool = False  # between two of its turns
    text: str = ""  # what is left to the GM, unless `does` plays it
    printed: str = ""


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
    approached: tuple[Id, ...] = ()  # those to whom it has Engaged or Dashed
    targets: tuple[Id, ...] = ()  # of its attacks
    hits: tuple[Id, ...] = ()
    hits_with: tuple[tuple[Id, str], ...] = ()  # whom, and the attack's name
    repeats: int = 0  # what its rolled number of attacks came to
    hurried: bool = False  # it has taken the extra action of Haste or the like
    cast_with_bonus: bool = False
    cast_above_cantrip: bool = False
    cast_with_action: bool = False
    struck_with_light: bool = False  # it has made the extra attack of a Light weapon


@frozen
class BeforeDamage:
    """What taking back a creature's last damage has to restore."""

    failures: int = 0
    concentration: str = ""
    hurt_by: tuple[str, ...] = ()
    engaged: tuple[Id, ...] = ()
    form_hp: tuple[int, int] | None = None  # in another form: what that had left, and what its own had
    drained: dict[str, int] = Factory(dict)
    hp: int | None = None


@frozen
class TrueForm:
    """A creature's own numbers, while it has another's."""

    sheet: "Sheet"
    shares_hp: bool = False  # the other form has no hit points of its own
    hp: int | None = None
    max_hp: int | None = None  # without what its conditions add
    ac: int | None = None
    size: str = "medium"
    type: str = ""
    traits: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()


@frozen
class Sheet(Placed):
    PASSING: ClassVar = Placed.PASSING.union(
        {"turn", "used", "slots_used", "legendary_used", "legendary_taken", "legendary_resistance", "inspiration"},
        {"successes", "failures", "hurt_by", "before_damage", "concentration"},
        {"flank", "closed", "openings", "distracted_by", "readied"},
    )

    edition: int = 0  # the year of the book that it comes from, if that is stated
    plays_by: int = 2014  # the year of its fight's rules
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
    routines: tuple[Routine, ...] = ()
    rolled_attacks: Dice | None = None
    spellcasting: str = ""
    spell_attack: int | None = None
    spell_dc: int | None = None
    slots: dict[str, int] = Factory(dict)
    slots_used: dict[str, int] = Factory(dict)
    spells: tuple[Spell, ...] = ()
    unarmed_dc: int | None = None  # as its player has called it
    legendary: int = 0
    legendary_actions: tuple[Legendary, ...] = ()
    legendary_resistance: int = 0
    regeneration: Regeneration | None = None
    lair: bool = False
    lair_actions: tuple[Spell, ...] = ()
    subtype: str = ""  # such as elf or demon
    armor: str = ""
    inspiration: bool = False
    text: str = ""  # the rest of a stat block
    turn: Turn = Turn()
    used: dict[str, int] = Factory(dict)  # times that each limited ability was used
    legendary_used: int = 0
    legendary_taken: tuple[str, ...] = ()  # those that may be taken only once
    successes: int = 0
    failures: int = 0
    hurt_by: tuple[str, ...] = ()  # the types of damage taken since its turn began
    true_form: TrueForm | None = None
    drained: dict[str, int] = Factory(dict)  # from its ability scores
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
    reroll_initiative: bool = False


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
