"""The odds of an attack, against the target's best defence."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from rules.core.dice import dice_by_kind
from rules.core.odds import expect, percent, spread, tenths
from rules.gurps import checks, defences, numbers, strikes, wounding
from rules.gurps.harm import at_least
from rules.gurps.locations import TORSO
from rules.gurps.sheet import Fight
from rules.gurps.strikes import Strike
from rules.text.phrase import Phrase, say


def _chances(fight: Fight, strike: Strike) -> tuple[Fraction, Fraction]:
    """That it lands where it was aimed, and that it lands on the torso instead."""
    check, options = strikes.attack_check(fight, strike), defences.available(fight, strike)
    undefended = 1 - checks.chance(options[defences.best(options)]) if options else Fraction(1)
    critical = checks.chance(check, checks.is_critical)
    strayed = checks.chance(check, partial(strikes.strays_to_torso, strike))
    return critical + (checks.chance(check) - critical) * undefended, strayed * undefended


def landing_chance(fight: Fight, strike: Strike) -> Fraction:
    return sum(_chances(fight, strike), Fraction(0))


def _mean_injury(fight: Fight, strike: Strike) -> Fraction:
    harm = strikes.damage_of(fight, strike)

    def injury(kind: str, rolled: int) -> int:
        amount = at_least(rolled * (harm.times if kind == harm.kind else 1), kind)
        return wounding.soak(fight[strike.target], [(0, harm.kind), (amount, kind)], strike.blow)[0]

    means = (expect(spread(dice), partial(injury, kind)) for kind, dice in dice_by_kind(harm.parts).items())
    return sum(means, Fraction(0))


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
