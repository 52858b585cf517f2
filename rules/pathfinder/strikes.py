"""Making one attack: its roll, its confirmation, its damage and what rides on it."""

from typing import NamedTuple

from rules.core import conditions, health
from rules.core.dice import Dice, Die, Part, parse_dice
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.rolls import apply_mods, called_damage, roll_damage, throw
from rules.d20 import d20
from rules.pathfinder import aiming, hit_points, holds, riders, weapons
from rules.pathfinder.aiming import Strike
from rules.pathfinder.numbers import CALLED
from rules.pathfinder.sheet import Table, edit_sheet
from rules.text.phrase import Term, say

_GRAZES_AN_IMAGE = 5  # a miss by this much or less


class Blow(NamedTuple):
    """An attack that has been rolled."""

    strike: Strike
    times: int  # that its damage is rolled: 0 for a miss
    sneak_attack: Dice | None = None


def _destroy_image(table: Table, who: Id, images: Condition) -> None:
    table.log("image-destroyed", n=images.level - 1)
    if images.level == 1:
        conditions.end_this(table, who, images)
    else:
        table.put(
            conditions.bearing(conditions.without(table[who], images.__eq__), evolve(images, level=images.level - 1))
        )


def _finds_its_target(table: Table, strike: Strike) -> bool:
    if chance := aiming.miss_chance(table.fight, strike):
        face = throw(table, parse_dice("d100")).total
        table.log("concealment-rolled", chance=chance, face=face, result=say("hit" if face > chance else "miss"))
        if face <= chance:
            return False
    if images := aiming.images(table.fight, strike):
        face = throw(table, Dice((Die(1, images.level + 1),))).total
        table.log("image-rolled", sides=images.level + 1, face=face)
        if face > 1:
            _destroy_image(table, strike.target, images)
            return False
    return True


def _roll_to_hit(table: Table, strike: Strike) -> int:
    fight, foe = table.fight, table[strike.target]
    test, (base, modifiers) = aiming.attack_test(fight, strike), aiming.armour(fight, strike)
    outcome = d20.roll_d20(table, test, "attack")
    bonus, steps = apply_mods(table, modifiers)
    ac = None if base is None else base + bonus
    hit, multiplier = d20.judge_hit(table, outcome, foe, ac), aiming.multiplier(fight, strike)
    threat = hit and multiplier > 1 and (outcome.threat or (outcome.natural or 0) >= strike.weapon.crit.threat)
    d20.tell_attack(table, outcome, foe, ac, steps, "threat" if threat else "hit" if hit else "miss", base)
    images = aiming.images(fight, strike)
    if not hit and images and ac is not None and ac - outcome.total <= _GRAZES_AN_IMAGE:
        _destroy_image(table, foe.id, images)
    if not hit or not _finds_its_target(table, strike):
        return 0
    if not threat:
        return 1
    outcome = d20.roll_d20(table, test._replace(label=say("a-confirmation")), "attack")
    confirmed = d20.judge_hit(table, outcome, foe, ac)
    d20.tell_attack(table, outcome, foe, ac, [], "critical-hit" if confirmed else "not-confirmed")
    return multiplier if confirmed else 1


def shoot(table: Table, strike: Strike) -> None:
    if weapons.reload_cost(strike.weapon):
        edit_sheet(table, strike.attacker, unloaded=(*table[strike.attacker].sheet.unloaded, strike.weapon.name))


def roll(table: Table, strike: Strike) -> Blow:
    table.foresee(lambda: aiming.forecast(table.fight, strike))
    me, foe, weapon = table[strike.attacker], table[strike.target], strike.weapon
    table.log("attacks-called" if weapon is CALLED else "attacks", who=me, target=foe, weapon=Term(weapon.name))
    sneak_attack = aiming.sneak_attack(table.fight, strike)
    times = _roll_to_hit(table, strike)
    shoot(table, strike)
    if "conjured" not in strike.tags:
        holds.use_up_edges(table, strike)
    return Blow(strike, times, sneak_attack)


def deal_damage(table: Table, blow: Blow) -> int:
    """Give the damage that got through, nonlethal too."""
    strike, weapon, who = blow.strike, blow.strike.weapon, blow.strike.attacker
    is_harmless = bool(weapon.text or weapon.plus or "spell" in strike.tags)
    amounts = called_damage(table, who, needed=not (weapon.damage or is_harmless))
    if amounts is None:
        if weapon.damage and (found := aiming.damage_mods(table.fight, strike)):
            table.log(
                "damage-includes", what=[say("spaced", parts=[label, _signed(amount)]) for label, amount in found]
            )
        amounts = roll_damage(table, who, aiming.damage(table.fight, strike, blow.times), [blow.times])
    else:
        amounts += roll_damage(table, who, strike.extra)
    if not amounts:
        return 0
    if blow.sneak_attack:
        table.log("effect-acts", who=table[who], name=Term("sneak attack"))
        amounts += roll_damage(table, who, [Part(blow.sneak_attack, amounts[0][1])])
    tags = aiming.damage_tags(table.fight, strike)
    taken = health.hurt(table, strike.target, hit_points.at_least_one(amounts), by=who, tags=tags)
    return taken + table[strike.target].sheet.last_nonlethal


def _signed(amount: Dice) -> str:
    return str(amount) if str(amount).startswith("-") else f"+{amount}"


def land(table: Table, blow: Blow) -> int:
    taken, weapon = deal_damage(table, blow), blow.strike.weapon
    if weapon.text:
        table.log_secret("rules-text", name=Term(weapon.name), text=weapon.text)
    riders.follow_hit(table, blow.strike)
    return taken


def resolve(table: Table, strike: Strike) -> int | None:
    """Make the attack. Give the damage that got through, or None for a miss."""
    blow = roll(table, strike)
    return land(table, blow) if blow.times else None
