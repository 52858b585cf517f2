"""The attack action, the full attack, the charge and total defence."""

from typing import Any

from rules.core import conditions
from rules.core.fight import Condition, Id
from rules.core.rolls import mods
from rules.core.squares import Square
from rules.pathfinder import economy, geometry, movement, numbers, opportunity, spaces, strikes, threats
from rules.pathfinder.numbers import CALLED, UNARMED
from rules.pathfinder.paths import Path
from rules.pathfinder.sheet import Attack, Fight, Table
from rules.pathfinder.strikes import Strike
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import Term, say


def _weapon(table: Table, who: Id, target: Id, name: str | None) -> Attack:
    """With none named, the first in hand that reaches."""
    me = table[who]
    ready = numbers.at_hand(me)
    if name is None:
        reaching = [arm for arm in ready if not any(strikes.check_strike(table.fight, Strike(who, target, arm)))]
        return next(iter(reaching or ready), UNARMED)
    weapon = next((arm for arm in (*me.sheet.attacks, UNARMED) if arm.name == name), None)
    if weapon is not UNARMED and weapon not in ready:
        table.refuse("not-held", who=me, weapon=Term(name))
    return weapon or UNARMED


def _strike(table: Table, strike: Strike, *, first: bool = True) -> bool:
    """A ranged attack provokes. Say whether the attacker was able to make it."""
    if first and strikes.is_ranged(table.fight, strike) and opportunity.provoke(table, strike.attacker) is None:
        return False
    strikes.resolve(table, strike)
    return True


def attack(table: Table, who: Id, target: Id, weapon: str | None = None, **more: Any) -> None:
    strike = Strike(who, target, _weapon(table, who, target, weapon), **more)
    table.require(strikes.check_strike(table.fight, strike))
    economy.spend(table, who, Spend.STANDARD)
    if not weapon and strike.weapon is not CALLED:
        table.forewarn("just", what=Term(strike.weapon.name))
    _strike(table, strike)


def routine(fight: Fight, who: Id, weapon: Attack, *, named: bool) -> list[tuple[Attack, int]]:
    """Each attack of a full attack: the stated routine, all natural attacks, or the weapon's row of bonuses."""
    sheet, ready = fight[who].sheet, numbers.at_hand(fight[who])
    stated = [arm for name in sheet.multiattack for arm in ready if arm.name.lower() == name.lower()]
    arms = [weapon]
    if not named and weapon in stated:
        arms = stated
    elif not named and weapon.melee and weapon is not UNARMED:
        arms = [arm for arm in ready if arm is weapon or (arm.natural and arm.melee)]
    return [(arm, nth) for arm in arms for _ in range(arm.count) for nth in range(len(arm.bonus) or 1)]


def full(table: Table, who: Id, target: Id, weapon: str | None = None, then: Id | None = None, **more: Any) -> None:
    first = Strike(who, target, _weapon(table, who, target, weapon), **more)
    table.require(strikes.check_strike(table.fight, first))
    economy.spend(table, who, Spend.FULL_ROUND)
    planned = routine(table.fight, who, first.weapon, named=bool(weapon))
    if first.weapon is CALLED:
        planned *= min(12, max(1, table.number("attacks", who, say("ask-attacks", who=table[who]), "2") or 1))
    table.forewarn("n-attacks", n=len(planned))
    was_standing = table[target].standing
    for number, (arm, nth) in enumerate(planned):
        if table[target].gone or (was_standing and not table[target].standing):
            following = _next_target(table, first._replace(weapon=arm), then)
            if following is None:
                return
            target, then, was_standing = following, None, table[following].standing
        strike = first._replace(target=target, weapon=arm, nth=nth)
        if number and any(strikes.check_strike(table.fight, strike)) and not table.overrule:
            table.log("attack-unused", weapon=Term(arm.name), target=table[target])
        elif not _strike(table, strike, first=not number):
            return


def _next_target(table: Table, strike: Strike, named: Id | None) -> Id | None:
    if named:
        return None if table[named].gone else named
    foes = [foe.id for foe in table.fight.foes_of(strike.attacker) if foe.standing]
    near = [foe for foe in foes if not any(strikes.check_strike(table.fight, strike._replace(target=foe)))]
    return table.pick_creature("then", strike.attacker, say("ask-then", who=table[strike.attacker]), near)


def charge_path(fight: Fight, who: Id, target: Id, weapon: Attack) -> Path | None:
    """To the nearest square from which it can attack; of several, the one nearest the line between their centres."""
    me = fight[who]
    mine, theirs = spaces.space(fight, me), spaces.space(fight, fight[target])
    span = threats.longest_reach(me) // 5
    steps = range(-span - mine.width + 1, theirs.width + span)
    around = [(theirs.at[0] + x, theirs.at[1] + y) for y in steps for x in steps]
    ends = [at for at in around if threats.reaches(me, weapon, mine._replace(at=at), theirs)]
    aim = [2 * (theirs.at[axis] - mine.at[axis]) + theirs.width - mine.width for axis in (0, 1)]

    def off_line(at: Square) -> int:
        return abs((at[0] - mine.at[0]) * aim[1] - (at[1] - mine.at[1]) * aim[0])

    least = min((geometry.open_feet(mine.at, at) for at in ends), default=0)
    nearest = sorted((at for at in ends if geometry.open_feet(mine.at, at) == least), key=off_line)
    seeing = [at for at in nearest if geometry.has_line(fight.board.rows, mine._replace(at=at), theirs)]
    return next(filter(None, (movement.clear_line(fight, who, at) for at in seeing)), None)


def charge(table: Table, who: Id, target: Id, weapon: str | None = None, **more: Any) -> None:
    fight, me, path = table.fight, table[who], None
    arm = _weapon(table, who, target, weapon) if weapon else strikes.melee_weapon(me)
    cost = Spend.STANDARD if economy.has_one_action(fight, me) else Spend.FULL_ROUND
    most = movement.speed(fight, me) * (1 if cost == Spend.STANDARD else 2)
    table.require(movement.check_can_hurry(fight, me))
    table.require(economy.check_cost(fight, me, cost))
    if table[target].gone:
        table.refuse("not-a-foe/gone", target=table[target])
    if fight.board.rows:
        path = charge_path(fight, who, target, arm)
        if path is None:
            table.refuse("no-charge/line", target=table[target])
            path = movement.as_ruled(me, spaces.space(fight, table[target]).at)
        elif not 10 <= path.feet <= most:
            table.refuse("no-charge", feet=path.feet, most=most)
    economy.spend(table, who, cost)
    conditions.mark_until(table, who, Status.CHARGING, conditions.until(fight, "start", who))
    if movement.walk(table, who, path, "charges"):
        strikes.resolve(table, Strike(who, target, arm, edges=mods(("charge", 2)), **more))


def defend(table: Table, who: Id) -> None:
    economy.spend(table, who, Spend.STANDARD)
    conditions.give(table, who, Condition(Status.DEFENDING, conditions.until(table.fight, "start", who)))
