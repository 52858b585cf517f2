"""One attack: the roll with all that bears on it, its odds, its confirmation and its damage."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core import health
from rules.core.dice import Dice, Part, parse_dice
from rules.core.fight import Id
from rules.core.odds import expect, percent, spread, tenths
from rules.core.rolls import Mod, added, apply_mods, called_damage, gm_mods, mod, mods, roll_damage, throw
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.pathfinder import geometry, hit_points, numbers, threats
from rules.pathfinder.numbers import CALLED, UNARMED
from rules.pathfinder.sheet import Attack, Creature, Fight, Table
from rules.pathfinder.spaces import space
from rules.pathfinder.vocabulary import Status
from rules.text.phrase import Phrase, Refusal, Term, refusal, say


class Strike(NamedTuple):
    """The last four are the GM's additions to a command."""

    attacker: Id
    target: Id
    weapon: Attack
    nth: int = 0  # its place in a full attack
    edges: Sequence[Mod] = ()
    tags: Sequence[str] = ()
    mod: Dice | None = None
    extra: Sequence[Part] = ()
    flanking: bool = False
    cover: bool = False


def _feet(fight: Fight, strike: Strike) -> int:
    return geometry.feet_between(space(fight, fight[strike.attacker]), space(fight, fight[strike.target]))


def is_ranged(fight: Fight, strike: Strike) -> bool:
    """A thrown weapon is thrown at a target out of reach, and a player's own weapon is taken to be shot at one."""
    me, weapon = fight[strike.attacker], strike.weapon
    if not fight.board.rows or not weapon.melee or not (weapon.thrown or weapon is CALLED):
        return not weapon.melee
    return not threats.reaches(me, weapon, space(fight, me), space(fight, fight[strike.target]))


def check_strike(fight: Fight, strike: Strike) -> Iterator[Refusal]:
    me, foe, weapon = fight[strike.attacker], fight[strike.target], strike.weapon
    if foe.gone:
        yield refusal("not-a-foe/gone", target=foe)
    if not fight.board.rows:
        return
    feet, mine, theirs = _feet(fight, strike), space(fight, me), space(fight, foe)
    most = (weapon.range or 10) * (5 if weapon.thrown else 10)
    if not is_ranged(fight, strike) and not threats.reaches(me, weapon, mine, theirs):
        yield refusal("out-of-reach", weapon=Term(weapon.name), target=foe, feet=feet)
    elif weapon is not CALLED and is_ranged(fight, strike) and feet > most:
        yield refusal("out-of-range", what=Term(weapon.name), target=foe, feet=feet, most=most)
    elif not geometry.has_line(fight.board.rows, mine, theirs):
        yield refusal("total-cover", target=foe)


def situation_mods(fight: Fight, strike: Strike) -> list[Mod]:
    me, foe, ranged = fight[strike.attacker], fight[strike.target], is_ranged(fight, strike)
    found = [*numbers.attack_mods(me, ranged=ranged), *strike.edges, *gm_mods(strike.mod)]
    if not ranged:
        flanking = strike.flanking or threats.is_flanking(fight, me, foe)
        return found + mods(("flanking", 2 if flanking else 0))
    increments = (_feet(fight, strike) - 1) // strike.weapon.range if fight.board.rows and strike.weapon.range else 0
    crowded = "precise shot" not in me.traits and threats.is_in_melee_with_ally(fight, me, foe)
    return found + mods(("range increments", -2 * max(0, increments)), ("shooting into melee", -4 if crowded else 0))


def attack_test(fight: Fight, strike: Strike) -> Test:
    me, weapon = fight[strike.attacker], strike.weapon
    own = [mod(weapon.name, bonus) for bonus in weapon.bonus[strike.nth : strike.nth + 1]]
    if weapon is UNARMED or "spell" in strike.tags:
        ability = "dex" if is_ranged(fight, strike) else "str"
        known = me.sheet.abilities or me.sheet.bab
        own = [mod("bab", me.sheet.bab), mod(ability, numbers.modifier(me, ability))] if known else []
    return Test(me.id, say("an-attack"), mods=(*own, *situation_mods(fight, strike)), known=bool(own))


def _armour(fight: Fight, strike: Strike) -> tuple[int | None, list[Mod]]:
    me, foe = fight[strike.attacker], fight[strike.target]
    covered = strike.cover or (bool(fight.board.rows) and threats.has_cover(fight, me, foe))
    found = numbers.defence_mods(foe, me, ranged=is_ranged(fight, strike)) + mods(("cover", 4 if covered else 0))
    return numbers.touch_ac(foe) if strike.weapon.touch else numbers.normal_ac(foe), found


def _is_blind_shot(fight: Fight, strike: Strike) -> bool:
    return fight[strike.attacker].has(Status.BLINDED) or fight[strike.target].has(Status.INVISIBLE)


def _damage(fight: Fight, strike: Strike, times: int) -> list[Part]:
    """A critical hit repeats the weapon's own dice and its modifiers, but not the dice after `plus`."""
    parts, me = strike.weapon.damage, fight[strike.attacker]
    if not parts:
        return []
    own = parts[0].dice.plus(added(numbers.damage_mods(me) if "spell" not in strike.tags else ()))
    own = own.plus(numbers.modifier(me, "str") if strike.weapon is UNARMED else 0)
    rest = [Part(part.dice, part.kind or parts[0].kind) for part in (*parts[1:], *strike.extra)]
    return [Part(Dice(own.dice, own.flat * times), parts[0].kind), *rest]


def _tags(strike: Strike) -> list[str]:
    tags = [*strike.tags, *strike.weapon.material]
    return [*tags, "silver"] if "silver" in strike.weapon.name.lower() else tags


def _mean_damage(fight: Fight, strike: Strike, times: int) -> Fraction:
    first, *rest = _damage(fight, strike, times)
    parts = [Part(Dice(first.dice.dice * times, first.dice.flat), first.kind), *rest]
    return hit_points.mean_taken(fight[strike.target], parts, _tags(strike))


def strike_odds(fight: Fight, strike: Strike) -> tuple[Fraction, Fraction | None] | None:
    """The chance to hit, and the mean damage of the attack. None where a number is not known."""
    test, (base, steps), weapon = attack_test(fight, strike), _armour(fight, strike), strike.weapon
    if base is None or not test.known:
        return None
    seen = Fraction(1, 2) if _is_blind_shot(fight, strike) else Fraction(1)
    armour = spread(added(steps).plus(base))

    def hitting(ac: int, lowest: int = 1) -> Fraction:
        return d20.chance(test, lambda face, total: face >= lowest and d20.hits(face, total, ac))

    hit = expect(armour, hitting) * seen
    critical = expect(armour, lambda ac: hitting(ac, weapon.crit.threat) * hitting(ac)) * seen
    if not weapon.damage:
        return hit, None
    return hit, (hit - critical) * _mean_damage(fight, strike, 1) + critical * _mean_damage(
        fight, strike, weapon.crit.multiplier
    )


def forecast(fight: Fight, strike: Strike) -> Iterator[Phrase]:
    if odds := strike_odds(fight, strike):
        yield say("odds-hit", chance=percent(odds[0]))
        if odds[1] is not None:
            yield say("odds-damage", mean=tenths(odds[1]))
    yield from (
        say("signed", name=modifier.label, n=modifier.amount.flat)
        for modifier in situation_mods(fight, strike)
        if modifier.amount.flat
    )
    yield from (
        say("ac-step", name=modifier.label, n=modifier.amount.flat)
        for modifier in _armour(fight, strike)[1]
        if modifier.amount.flat
    )


def _roll_to_hit(table: Table, strike: Strike) -> int:
    """How many times the damage is rolled: 0 for a miss."""
    foe, test, (base, modifiers) = table[strike.target], attack_test(table.fight, strike), _armour(table.fight, strike)
    outcome = d20.roll_d20(table, test, "attack")
    bonus, steps = apply_mods(table, modifiers)
    ac = None if base is None else base + bonus
    hit = d20.judge_hit(table, outcome, foe, ac)
    threat = hit and (outcome.threat or (outcome.natural or 0) >= strike.weapon.crit.threat)
    d20.tell_attack(table, outcome, foe, ac, steps, "threat" if threat else "hit" if hit else "miss", base)
    if hit and _is_blind_shot(table.fight, strike):
        face = throw(table, parse_dice("d100")).total
        table.log("miss-chance", face=face, result=say("hit" if face > 50 else "miss"))
        if face <= 50:
            return 0
    if not threat:
        return 1 if hit else 0
    outcome = d20.roll_d20(table, test._replace(label=say("a-confirmation")), "attack")
    confirmed = d20.judge_hit(table, outcome, foe, ac)
    d20.tell_attack(table, outcome, foe, ac, [], "critical-hit" if confirmed else "not-confirmed")
    return strike.weapon.crit.multiplier if confirmed else 1


def resolve(table: Table, strike: Strike) -> int | None:
    """Make the attack. Give the damage that got through, or None for a miss."""
    table.foresee(lambda: forecast(table.fight, strike))
    me, foe, weapon = table[strike.attacker], table[strike.target], strike.weapon
    table.log("attacks-called" if weapon is CALLED else "attacks", who=me, target=foe, weapon=Term(weapon.name))
    times = _roll_to_hit(table, strike)
    if not times:
        return None
    amounts = called_damage(table, me.id, needed=not (weapon.damage or weapon.text or "spell" in strike.tags))
    if amounts is None:
        amounts = roll_damage(table, me.id, _damage(table.fight, strike, times), [times])
    else:
        amounts += roll_damage(table, me.id, strike.extra)
    taken = health.hurt(table, foe.id, hit_points.at_least_one(amounts), by=me.id, tags=_tags(strike)) if amounts else 0
    if weapon.text:
        table.log_secret("rules-text", name=Term(weapon.name), text=weapon.text)
    return taken


def melee_weapon(creature: Creature) -> Attack:
    return next((attack for attack in numbers.at_hand(creature) if attack.melee), UNARMED)
