"""One attack as it is declared, and the roll that it comes to."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.dice import Damage, Dice, Part
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.rolls import Mod, added, condition_mods, gm_mods, mod, mods
from rules.gurps import numbers
from rules.gurps.checks import Check
from rules.gurps.harm import Harm
from rules.gurps.locations import LOCATIONS, TORSO
from rules.gurps.numbers import CALLED
from rules.gurps.sheet import Attack, Creature, Fight
from rules.gurps.vocabulary import MASTERIES, Status
from rules.gurps.wounding import Blow
from rules.text.phrase import Term

_POSTURE_TO_HIT = {"kneeling": -2, "sitting": -2, "lying": -4}


class Strike(NamedTuple):
    attacker: Id
    target: Id
    weapon: Attack
    style: str = ""  # an all-out option, `rush` or `disarm`
    mod: Dice | None = None
    extra: Sequence[Part] = ()
    location: str = TORSO
    deceptive: int = 0
    rapid: bool = False

    @property
    def blow(self) -> Blow:
        return Blow(self.location, self.weapon.damage.divisor, "attack")


def is_ranged(fight: Fight, strike: Strike) -> bool:
    weapon, linked = strike.weapon, strike.target in fight[strike.attacker].sheet.engaged
    return not weapon.melee or (not linked and (weapon.thrown or weapon is CALLED))


def evaluate_mods(creature: Creature, target: Id) -> list[Mod]:
    studied, turns = creature.sheet.evaluate or ("", 0)
    return mods(("evaluate", min(3, turns) if studied == target else 0))


def rapid_penalty(creature: Creature) -> int:
    return -3 if any(trait in creature.traits for trait in MASTERIES) else -6


def _melee_mods(me: Creature, strike: Strike) -> list[Mod]:
    return evaluate_mods(me, strike.target) + mods(
        (me.sheet.posture, _POSTURE_TO_HIT.get(me.sheet.posture, 0)),
        ("deceptive", -2 * strike.deceptive),
        ("rapid", rapid_penalty(me) if strike.rapid else 0),
    )


def attack_check(fight: Fight, strike: Strike) -> Check:
    me, foe, ranged = fight[strike.attacker], fight[strike.target], is_ranged(fight, strike)
    styles = {"determined": 1 if ranged else 4, "rush": -2 if ranged else -4, "disarm": -6}
    found = mods(
        ("move and attack" if strike.style == "rush" else strike.style, styles.get(strike.style, 0)),
        (strike.location, LOCATIONS[strike.location].to_hit),
    )
    if ranged:
        aimed, turns = me.sheet.aim or ("", 0)
        aim = strike.weapon.acc + min(2, turns - 1) if aimed == foe.id and strike.style != "rush" else 0
        found += mods(("distance", numbers.range_penalty(numbers.yards_between(fight, me, foe))), ("aim", aim))
    else:
        found += _melee_mods(me, strike)
    found += mods(
        ("light", numbers.light_penalty(fight, me)),
        ("footing", -2 if numbers.has_bad_footing(fight, me) else 0),
        (Status.GRAPPLED, -4 if me.has(Status.GRAPPLED) else 0),
    )
    found += numbers.shock_mods(fight, me) + condition_mods(me, "attack") + gm_mods(strike.mod)
    cap = 9 if strike.style == "rush" and not ranged else None
    return Check(me.id, Term(strike.weapon.name), base=numbers.weapon_skill(me, strike.weapon), mods=found, most=cap)


def misses_by_one(total: int, level: int) -> bool:
    """17 and 18 miss altogether."""
    return total == level + 1 and 4 < total < 17


def strays_to_torso(strike: Strike, total: int, level: int) -> bool:
    """A miss by 1 at the head, the neck or the vitals."""
    return LOCATIONS[strike.location].near_torso and misses_by_one(total, level)


def damage_mods(fight: Fight, strike: Strike) -> list[Mod]:
    """What a spell adds is on a weapon: it does nothing for a bite or a missile spell."""
    weapon = strike.weapon
    dice = sum(die.number for part in weapon.damage.parts[:1] for die in part.dice.dice)
    return mods(("strong", max(2, dice) if strike.style == "strong" else 0)) + [
        mod(condition.name, condition.damage)
        for condition in fight[strike.attacker].conditions
        if condition.damage and not (weapon.natural and condition.kind == "weapon")
    ]


def damage_of(fight: Fight, strike: Strike) -> Harm:
    harm = strike.weapon.damage
    if not harm:
        return harm
    return _increased(harm, added(damage_mods(fight, strike)), tuple(strike.extra))


@lru_cache(maxsize=1024)
def _increased(harm: Harm, bonus: Dice, extra: tuple[Part, ...]) -> Harm:
    first = Part(harm.parts[0].dice.plus(bonus), harm.kind)
    others = (Part(part.dice, part.kind or harm.kind) for part in (*harm.parts[1:], *extra))
    return evolve(harm, parts=Damage([first, *others]))
