"""The odds of an attack, against the target's best defence."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from rules.core.dice import dice_by_kind
from rules.core.odds import Spread, combine, expect, percent, spread, tenths
from rules.gurps import checks, defences, numbers, strikes, wounding
from rules.gurps.harm import Harm, at_least
from rules.gurps.locations import LOCATIONS, TORSO
from rules.gurps.sheet import Creature, Fight
from rules.gurps.strikes import Strike
from rules.gurps.wounding import Blow
from rules.text.phrase import Phrase, say


@lru_cache(maxsize=4096)
def chances_at(level: int, defence: int | None, near_torso: bool) -> tuple[Fraction, Fraction]:
    """That an attack lands where it was aimed, and that it lands on the torso instead."""
    undefended = Fraction(1) if defence is None else 1 - checks.chance_at(defence)
    critical = checks.chance_at(level, checks.is_critical)
    strayed = checks.chance_at(level, strikes.misses_by_one) if near_torso else 0
    return critical + (checks.chance_at(level) - critical) * undefended, strayed * undefended


def _chances(fight: Fight, strike: Strike) -> tuple[Fraction, Fraction]:
    check, options = strikes.attack_check(fight, strike), defences.available(fight, strike)
    near_torso, best = LOCATIONS[strike.location].near_torso, options.get(defences.best(options))

    def chance(place: int) -> Fraction:
        def against(level: int) -> Fraction:
            if best is None:
                return chances_at(level, None, near_torso)[place]
            return expect(checks.levels(best), lambda defence: chances_at(level, defence, near_torso)[place])

        return expect(checks.levels(check), against)

    return chance(0), chance(1)


def landing_chance(fight: Fight, strike: Strike) -> Fraction:
    return sum(_chances(fight, strike), Fraction(0))


def _injuries(foe: Creature, harm: Harm, blow: Blow) -> Spread:
    """Each injury that a hit may cause, and the number of ways to roll it."""
    most = wounding.crippling_injury(foe, blow.location)
    return injuries_through(harm, blow.location, wounding.armour(foe, blow), foe.traits, most)


@lru_cache(maxsize=4096)
def injuries_through(harm: Harm, location: str, armour: int, traits: tuple[str, ...], most: int | None) -> Spread:
    whole: Spread = {0: 1}
    for kind, dice in dice_by_kind(harm.parts).items():
        is_first, own = kind == harm.kind, Counter[int]()
        place = wounding.multiplied_at(location, kind, is_first=is_first)
        for rolled, ways in spread(dice).items():
            amount = at_least(rolled * (harm.times if is_first else 1), kind)
            own[wounding.injury_from(max(0, amount - armour), kind, place, traits)] += ways
        whole = combine(whole, own)
    capped = Counter[int]()
    for injury, ways in whole.items():
        capped[injury if most is None else min(injury, most)] += ways
    return capped


def _mean_injury(fight: Fight, strike: Strike) -> Fraction:
    return expect(_injuries(fight[strike.target], strikes.damage_of(fight, strike), strike.blow))


def forecast(fight: Fight, strike: Strike) -> Iterator[Phrase]:
    me, foe, check = fight[strike.attacker], fight[strike.target], strikes.attack_check(fight, strike)
    if strike.weapon.skill is not None or numbers.is_known(me, "weapon"):
        yield say("odds-level", level=checks.flat_level(check))
        if numbers.is_known(foe, "dodge"):
            aimed, strayed = _chances(fight, strike)
            yield say("odds-hit", chance=percent(aimed + strayed))
            if strike.weapon.damage:
                mean = aimed * _mean_injury(fight, strike)
                if strayed:
                    mean += strayed * _mean_injury(fight, strike._replace(location=TORSO))
                yield say("odds-damage", mean=tenths(mean))
    yield from (
        say("signed", name=modifier.label, n=modifier.amount.flat) for modifier in check.mods if modifier.amount.flat
    )
