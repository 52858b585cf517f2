"""Playing one attack out: the roll, the defence, criticals and fumbles, and the damage."""

from typing import NamedTuple

from rules.core import health
from rules.core.dice import Dice
from rules.core.rolls import called_damage, roll_damage
from rules.gurps import checks, damage, defences, falling, hands, missiles, numbers, strikes
from rules.gurps.forecast import forecast
from rules.gurps.harm import Harm
from rules.gurps.locations import TORSO, check_location
from rules.gurps.numbers import CALLED
from rules.gurps.sheet import Table, edit_sheet
from rules.gurps.strikes import Strike
from rules.text.phrase import Term, say

_CRITICALS = {"normal": 1, "double": 2, "triple": 3, "max": 1}


class Hit(NamedTuple):
    location: str
    critical: bool


def _fumble(table: Table, strike: Strike) -> None:
    """The table is in the GM's book, so the GM says what came of it."""
    me, weapon = table[strike.attacker], strike.weapon
    result = table.choose("fumble", None, say("ask-fumble", who=me), ("none", "drop", "fall"), "none")
    if result == "fall":
        falling.fall(table, me.id)
    elif result == "drop" and weapon is CALLED:
        hands.let_fall(table, me.id, ["Weapon"])
    elif result == "drop" and weapon.name in me.sheet.held:
        hands.let_fall(table, me.id, [weapon.name])
    elif result == "drop":
        table.log_secret("nothing-to-drop", who=me, weapon=Term(weapon.name))


def _roll_to_land(table: Table, strike: Strike) -> Hit | None:
    attack = checks.make(table, strikes.attack_check(table.fight, strike))
    if attack.critical:
        table.log("critical-no-defence")
        return Hit(strike.location, critical=True)
    strays = strikes.strays_to_torso(strike, attack.total, attack.level)
    if strays:
        table.log("strays-to-torso")
    elif not attack.success:
        if attack.critical_failure:
            _fumble(table, strike)
        return None
    defence = defences.defend(table, strike)
    if defence is None or not defence.success:
        return Hit(TORSO if strays else strike.location, critical=False)
    if defence.critical and not strikes.is_ranged(table.fight, strike):
        _fumble(table, strike)
    return None


def lands(table: Table, strike: Strike) -> Hit | None:
    """Roll the attack, and then the defence."""
    if strike.weapon.skill is None:
        numbers.learn(table, strike.attacker, "weapon")
    hit = _roll_to_land(table, strike)
    if (table[strike.attacker].sheet.feint or ("",))[0] == strike.target:
        edit_sheet(table, strike.attacker, feint=None)
    return hit


def _highest(dice: Dice) -> int:
    added = (die.sign * (abs(die.keep) or die.number) * (die.sides if die.sign > 0 else 1) for die in dice.dice)
    return dice.flat + sum(added)


def roll_hit_damage(table: Table, strike: Strike, hit: Hit, harm: Harm) -> list[tuple[int, str]]:
    """The damage before DR. Damage that the player calls has its multiplier in it already."""
    who, result = strike.attacker, "normal"
    if hit.critical and (harm or not strike.weapon.text):
        result = table.choose("critical", None, say("ask-critical", who=table[who]), tuple(_CRITICALS), "normal")
    amounts = called_damage(table, who, needed=not harm and not strike.weapon.text)
    if amounts is None and result == "max":
        highest = [(_highest(part.dice), part.kind) for part in harm.parts]
        table.log("critical-max", dice=[str(part.dice) for part in harm.parts], n=sum(n for n, _ in highest))
        amounts = damage.multiplied(table, highest, harm.times)
    elif amounts is None:
        amounts = damage.multiplied(table, roll_damage(table, who, harm.parts), harm.times)
    amounts, times = damage.totals(amounts, harm.kind), _CRITICALS[result]
    if times > 1 and amounts:
        whole = sum(amount for amount, _ in amounts)
        table.log("critical-multiplied", before=whole, times=times, after=whole * times)
    return [(amount * times, kind) for amount, kind in amounts]


def resolve(table: Table, strike: Strike) -> None:
    table.foresee(lambda: forecast(table.fight, strike))
    me, weapon = table[strike.attacker], strike.weapon
    table.log(
        "attacks-called" if weapon is CALLED else "attacks",
        who=me,
        target=table[strike.target],
        weapon=Term(weapon.name),
    )
    missile = missiles.let_fly(table, me.id, weapon)
    hit = lands(table, strike)
    if hit is None:
        return
    if weapon.damage and (bonuses := strikes.damage_mods(table.fight, strike)):
        table.log(
            "damage-includes", what=[say("labelled", label=more.label, what=str(more.amount)) for more in bonuses]
        )
    if amounts := roll_hit_damage(table, strike, hit, strikes.damage_of(table.fight, strike)):
        table.require(check_location(hit.location, amounts[0][1]))
        blow = strike.blow._replace(location=hit.location)
        health.hurt(table, strike.target, amounts, by=me.id, tags=blow.tags)
        falling.knock_back(table, strike.target, amounts, blow)
    if missile:
        missiles.strike_home(table, me.id, missile, strike.target)
    if weapon.text:
        table.log_secret("rules-text", name=Term(weapon.name), text=weapon.text)
