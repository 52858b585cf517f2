"""Rough figures for what creatures and conditions are worth, where no roll is at hand to give exact ones."""

from collections.abc import Sequence
from functools import lru_cache

from rules.core.dice import Dice, Part
from rules.core.memo import per_creature
from rules.core.odds import TooManyOutcomes, average
from rules.core.rolls import Mod, added
from rules.core.tempers import Temper, temper_of
from rules.d20.d20 import Test
from rules.pathfinder import aiming, book, hit_points, numbers, specials
from rules.pathfinder.sheet import Attack, Creature
from rules.pathfinder.vocabulary import Status

ROUNDS_AHEAD = 3  # how long a fight is taken to go on
USUAL_HP = 25  # guesses for a hero who keeps her own sheet
USUAL_AC = 16
_USUAL_CHANCE = 0.6

# The share of its turns that a condition takes from a creature. The helpless are also easy to kill.
_HINDRANCES: dict[str, float] = {
    Status.PARALYZED: 1.4,
    Status.UNCONSCIOUS: 1.4,
    Status.ASLEEP: 1.2,
    Status.STUNNED: 1.1,
    Status.DAZED: 1.0,
    Status.COWERING: 1.0,
    Status.PANICKED: 1.0,
    Status.PINNED: 1.0,
    Status.NAUSEATED: 0.9,
    Status.FRIGHTENED: 0.8,
    Status.BLINDED: 0.6,
    Status.PRONE: 0.5,
    Status.STAGGERED: 0.35,
    Status.SLOWED: 0.35,
    Status.GRAPPLED: 0.3,
    Status.EXHAUSTED: 0.3,
    Status.ENTANGLED: 0.25,
    Status.SICKENED: 0.2,
    Status.SHAKEN: 0.15,
    Status.FATIGUED: 0.1,
    Status.DAZZLED: 0.05,
    Status.HASTED: -0.4,
    Status.INVISIBLE: -0.1,
}


@per_creature
def temper(creature: Creature) -> Temper:
    """A stat block gives the mindless no Intelligence at all."""
    abilities = creature.sheet.abilities
    is_blank = creature.type and abilities and book.is_immune(creature, "mind-affecting")
    return temper_of(creature, abilities.get("int", 0 if is_blank else None))


@lru_cache(maxsize=1024)
def mean(dice: Dice) -> float:
    return average(dice.plus(dice)) / 2


def rough_damage(attack: Attack) -> float:
    """Of one hit."""
    return max(1, sum(mean(part.dice) for part in attack.damage))


@per_creature
def melee_danger(creature: Creature) -> float:
    return _weapons_danger([arm for arm in creature.sheet.attacks if arm.melee])


def _weapons_danger(arms: Sequence[Attack]) -> float:
    rounds = [(arm.natural, rough_damage(arm) * arm.count * (1 + len(arm.bonus[1:]) / 2)) for arm in arms]
    wielded = max((dealt for natural, dealt in rounds if not natural), default=0)
    return _USUAL_CHANCE * max(wielded, sum(dealt for natural, dealt in rounds if natural))


@per_creature
def danger_from_afar(creature: Creature) -> float:
    casts = creature.sheet.spells or specials.channel(creature)
    shots = _weapons_danger([arm for arm in creature.sheet.attacks if not arm.melee])
    return max(shots, 1 + numbers.caster_level(creature) if casts else 0)


@per_creature
def danger(creature: Creature) -> float:
    """About what it deals in a round."""
    spells = 2 + 2 * numbers.caster_level(creature) if creature.sheet.spells else 0
    return max(melee_danger(creature), danger_from_afar(creature), spells) or (creature.max_hp or USUAL_HP) / 5


def hindrance(name: str) -> float:
    return _HINDRANCES.get(name, 0)


@per_creature
def hindered(creature: Creature) -> float:
    """The share of its turns that it has lost already."""
    return min(1, max((hindrance(condition.name) for condition in creature.conditions), default=0))


def damage_taken(creature: Creature, parts: Sequence[Part], tags: Sequence[str], *, halved: bool = False) -> float:
    return _damage_taken(creature, tuple(parts), tuple(tags), halved) if parts else 0


@per_creature
def _damage_taken(creature: Creature, parts: tuple[Part, ...], tags: tuple[str, ...], halved: bool) -> float:
    try:
        return float(hit_points.mean_taken(creature, parts, tags, halved=halved))
    except TooManyOutcomes:
        rolled = [(average(part.dice) // (2 if halved else 1), part.kind) for part in parts]
        return sum(hit_points.soak(creature, rolled, tags)[0].values())


def chance_to_reach(test: Test, number: int | None, steps: Sequence[Mod] = ()) -> float:
    """Of an attack, a maneuver or a save, which a natural 20 and a natural 1 decide."""
    if number is None or not test.known:
        return 0.5
    return float(aiming.d20_chances(added(test.mods), added(steps).plus(number))[0])


def chance_to_pass(test: Test, dc: int) -> float:
    """Of a check, in which they mean nothing."""
    return min(1, max(0, (21 + mean(added(test.mods)) - dc) / 20)) if test.known else 0.5
