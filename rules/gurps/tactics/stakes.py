"""What a wound is worth: the injury, and the chance that it stuns or cripples."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from rules.core.memo import per_creature
from rules.core.odds import TooManyOutcomes, average
from rules.gurps import checks, forecast, numbers, wounding
from rules.gurps.harm import Harm
from rules.gurps.locations import LOCATIONS
from rules.gurps.sheet import Creature
from rules.gurps.vocabulary import Status
from rules.gurps.wounding import Blow
from rules.tactics.sizing_up import seen_hp

Worths = tuple[tuple[str, float], ...]  # of a hit at each of some locations

_KNOCKED_DOWN = 0.5  # stunned, lying and disarmed
_KNOCKED_OUT = 0.5  # more, where the roll fails by 5
_LAMED = 0.3
_LEFT_TO_THE_GM = 0.1  # a hit whose effect is only text

CONDITIONS: dict[str, float] = {
    Status.PARALYZED: 0.9,
    Status.UNCONSCIOUS: 1.0,
    Status.ASLEEP: 0.8,
    Status.DAZED: 0.6,
    Status.STUNNED: 0.3,
    Status.GRAPPLED: 0.1,
}


@lru_cache(maxsize=256)
def chance_at(level: int) -> float:
    return float(checks.chance_at(level))


def whole_hp(creature: Creature) -> int:
    return max(1, creature.max_hp or numbers.level(creature, "st"))


def staying_power(creature: Creature) -> float:
    """The injury that it will take to put it down, as far as can be seen. It fights on for a while below 0."""
    whole = whole_hp(creature)
    return seen_hp(creature, whole) + whole / 2


class _Body(NamedTuple):
    """All of a creature that decides what a wound at one location is worth."""

    armour: int
    traits: tuple[str, ...]
    crippling: int | None
    shocking: float  # the least injury that gives shock
    whole: int
    ht: int
    is_stunned: bool
    is_lame: bool


def wound_worth(foe: Creature, harm: Harm, location: str) -> float:
    """Of one hit that lands there."""
    return wound_worths(foe, harm, (location,))[0][1]


def wound_worths(foe: Creature, harm: Harm, locations: tuple[str, ...]) -> Worths:
    return _wound_worths(foe, harm, locations, staying_power(foe))


@per_creature
def _wound_worths(foe: Creature, harm: Harm, locations: tuple[str, ...], power: float) -> Worths:
    if not harm:
        return tuple((place, _LEFT_TO_THE_GM) for place in locations)
    return tuple((place, _wound_worth(_body(foe, place, harm.divisor), harm, place, power)) for place in locations)


@per_creature
def _body(foe: Creature, location: str, divisor: float) -> _Body:
    return _Body(
        armour=wounding.armour(foe, Blow(location, divisor, "attack")),
        traits=foe.traits,
        crippling=wounding.crippling_injury(foe, location),
        shocking=inf if "high pain threshold" in foe.traits else numbers.injury_per_shock(foe),
        whole=whole_hp(foe),
        ht=numbers.level(foe, "ht") + (3 if "high pain threshold" in foe.traits else 0),
        is_stunned=foe.has(Status.STUNNED),
        is_lame=is_lame(foe),
    )


@lru_cache(maxsize=16_384)
def _wound_worth(body: _Body, harm: Harm, location: str, power: float) -> float:
    place = LOCATIONS[location]
    try:
        injuries = forecast.injuries_through(harm, location, body.armour, body.traits, body.crippling)
    except TooManyOutcomes:
        injuries = {sum(average(part.dice) for part in harm.parts): 1}
    lames = place.cripples in (Status.CRIPPLED_LEG, Status.CRIPPLED_FOOT) and not body.is_lame

    def knockdown(level: int) -> float:
        down = 0 if body.is_stunned else _KNOCKED_DOWN * (1 - chance_at(level))
        return down + _KNOCKED_OUT * (1 - chance_at(level + 4))

    def worth(injury: int) -> float:
        cripples = body.crippling is not None and injury >= body.crippling
        more = _LAMED if cripples and lames else 0.0
        if cripples or 2 * injury > body.whole:
            more += knockdown(body.ht + place.knockdown)
        elif place.knockdown and injury >= body.shocking:
            more += knockdown(body.ht)
        share = min(1, injury / power)
        return share + (1 - share) * min(1, more)

    return sum(ways * worth(injury) for injury, ways in injuries.items()) / sum(injuries.values())


def is_lame(creature: Creature) -> bool:
    return creature.has(Status.CRIPPLED_LEG, Status.CRIPPLED_FOOT)
