"""The built-in spells, as numbers, and what a spell costs and how long it takes."""

from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

from attrs import asdict

from rules.core.frozen import evolve
from rules.gurps.amounts import Energy, Healing
from rules.gurps.harm import NO_HARM, Harm
from rules.gurps.sheet import Creature, Spell
from rules.gurps.vocabulary import VOCABULARY
from rules.text.matching import known_word


class Special(NamedTuple):
    """What only a built-in spell does."""

    boost: str = ""  # what it raises by 1 for each 2 energy: `dr`, `st`, `speed` or `defences`
    weapon_damage: int = 0
    hazard: Harm = NO_HARM
    lends_energy: bool = False
    slow: bool = False  # it takes a second for each point of energy
    reminder: str = ""  # the message that tells the GM what is left to do


def _missile(damage: str, acc: int, yards: int) -> Spell:
    return Spell("", spell_class="missile", damage=Harm.parse(damage), acc=acc, range=yards)


def _costing(cost: str, **keys: Any) -> Spell:
    return Spell("", cost=Energy.parse(cost), **keys)


_BUILT_IN = {
    "Fireball": _missile("1d burn", acc=1, yards=50),
    "Lightning": _missile("1d-1 burn", acc=3, yards=100),
    "Ice Dagger": _missile("1d-1 imp", acc=3, yards=60),
    "Stone Missile": _missile("1d+1 cr", acc=2, yards=80),
    "Minor Healing": _costing("1-3", heal=Healing.parse("1")),
    "Major Healing": _costing("1-4", heal=Healing.parse("2")),
    "Great Healing": _costing("20", heal=Healing.parse("all"), time=60),
    "Lend Energy": _costing("1-99"),
    "Stun": _costing("2", resist="ht", condition="stunned"),
    "Daze": _costing("3", resist="ht", condition="dazed", time=2, seconds=60),
    "Sleep": _costing("4", resist="ht", condition="asleep", time=3),
    "Mass Daze": _costing("2", resist="ht", condition="dazed", spell_class="area", seconds=60),
    "Mass Sleep": _costing("3", resist="ht", condition="asleep", spell_class="area"),
    "Armor": _costing("2-20", condition="armor", seconds=60),
    "Shield": _costing("2-20", condition="shield", seconds=60),
    "Might": _costing("2-20", condition="might", seconds=60),
    "Haste": _costing("2-20", condition="haste", seconds=60, time=2),
    "Flaming Weapon": _costing("4", condition="flaming weapon", seconds=60, time=2),
    "Light": _costing("1", condition="light", seconds=60),
    "Create Fire": _costing("2", spell_class="area", seconds=60),
}
_SPECIAL = {
    "Lend Energy": Special(lends_energy=True),
    "Mass Daze": Special(slow=True),
    "Mass Sleep": Special(slow=True),
    "Armor": Special(boost="dr"),
    "Shield": Special(boost="defences"),
    "Might": Special(boost="st", reminder="might-reminder"),
    "Haste": Special(boost="speed"),
    "Flaming Weapon": Special(weapon_damage=2),
    "Light": Special(reminder="light-reminder"),
    "Create Fire": Special(hazard=Harm.parse("1d-1 burn")),
}


@lru_cache(maxsize=1024)
def built_in_name(name: str) -> str:
    """The English name of the built-in spell that this one names in either language, or else nothing."""
    return known_word(name, _BUILT_IN, VOCABULARY) or ""


def special(spell: Spell) -> Special:
    return _SPECIAL.get(built_in_name(spell.name), Special())


@lru_cache(maxsize=1024)
def whole(spell: Spell) -> Spell:
    """A file's own keys, over the built-in spell of that name."""
    built_in = _BUILT_IN.get(built_in_name(spell.name))
    stated = {key: value for key, value in asdict(spell, recurse=False).items() if value is not None}
    return evolve(built_in, **stated) if built_in else spell


def known_to(creature: Creature, name: str) -> Spell:
    return whole(next((spell for spell in creature.sheet.spells if spell.name == name), Spell(name)))


def is_played(spell: Spell) -> bool:
    extra = special(spell)
    return bool(spell.damage or spell.heal or spell.condition or extra.hazard or extra.lends_energy)


def energies(caster: Creature, spell: Spell) -> range:
    """The energy that one casting may take."""
    if spell.cost is None:
        return range(1, max(1, caster.sheet.magery) + 1) if spell.spell_class == "missile" else range(1)
    step = 2 if special(spell).boost and spell.cost.varies else 1
    return range(spell.cost.least, spell.cost.most + 1, step)


def points(spell: Spell, energy: int) -> int:
    """How many times its damage or healing counts."""
    varies = spell.cost.varies if spell.cost else spell.spell_class == "missile"
    return energy if varies else 1


def discount(spell: Spell) -> int:
    return 0 if special(spell).lends_energy else max(0, ((spell.skill or 0) - 10) // 5)


def price(spell: Spell, energy: int) -> int:
    """The FP that so much energy comes to. A stated `fp` is final."""
    return max(0, energy - discount(spell)) if spell.fp is None else spell.fp


def turns_to_cast(spell: Spell, energy: int) -> int:
    time = spell.time or (max(1, energy) if special(spell).slow else 1)
    return ceil(time / 2) if (spell.skill or 0) >= 20 else time
