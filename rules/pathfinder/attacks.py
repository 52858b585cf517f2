"""The attack action, the full attack, the charge and total defence."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.core import conditions
from rules.core.fight import Condition, Id
from rules.core.rolls import Mod, mods
from rules.core.squares import Square
from rules.core.values import Save
from rules.pathfinder import (
    aiming,
    book,
    economy,
    geometry,
    hit_points,
    movement,
    numbers,
    opportunity,
    riders,
    saving_throws,
    spaces,
    specials,
    strikes,
    threats,
)
from rules.pathfinder.aiming import Strike
from rules.pathfinder.numbers import CALLED, UNARMED
from rules.pathfinder.paths import Path
from rules.pathfinder.sheet import Attack, Creature, Fight, Table, edit_sheet
from rules.pathfinder.vocabulary import HELPLESS, NONLETHAL, Spend, Status
from rules.text.phrase import BadInput, Term, say

FEATS = {"power": Status.POWER_ATTACK, "deadly": Status.DEADLY_AIM}
CHARGE = tuple(mods(("charge", 2)))
_STANCES = FEATS | {"defensively": Status.DEFENSIVE}


class Swing(NamedTuple):
    """One attack of a full attack."""

    weapon: Attack
    nth: int = 0
    edges: Sequence[Mod] = ()
    tags: Sequence[str] = ()


def default_weapon(fight: Fight, who: Id, target: Id) -> Attack:
    """The first in hand that reaches."""
    ready = numbers.at_hand(fight[who])
    reaching = (arm for arm in ready if not any(aiming.check_strike(fight, Strike(who, target, arm))))
    return next(reaching, ready[0] if ready else UNARMED)


def _weapon(table: Table, who: Id, target: Id, name: str | None) -> Attack:
    if name is None:
        return default_weapon(table.fight, who, target)
    me, ready = table[who], numbers.at_hand(table[who])
    weapon = next((arm for arm in (*me.sheet.attacks, UNARMED) if arm.name == name), None)
    if weapon is not UNARMED and weapon not in ready:
        table.refuse("not-held", who=me, weapon=Term(name))
    return weapon or UNARMED


def _aim(table: Table, who: Id, target: Id, weapon: Attack, options: dict[str, Any]) -> tuple[Strike, list[str]]:
    """The strike that a command's options make, and the stances among them."""
    stances = [word for word in _STANCES if options.pop(word, False)]
    for feat in (FEATS[word] for word in stances if word in FEATS):
        if feat not in table[who].traits:
            table.refuse("no-feat", who=table[who], feat=Term(feat))
    if not options.pop(NONLETHAL, False):
        return Strike(who, target, weapon, **options), stances
    is_made_for_it = weapon is UNARMED or any(part.kind == NONLETHAL for part in weapon.damage)
    edges = mods((NONLETHAL, 0 if is_made_for_it else -4))
    return Strike(who, target, weapon, edges=edges, tags=(NONLETHAL,), **options), stances


def _take_stances(table: Table, who: Id, stances: Sequence[str]) -> None:
    """They last until its next turn, and the feats among them are offered again."""
    edit_sheet(table, who, usual=tuple(word for word in stances if word in FEATS))
    for name in (_STANCES[word] for word in stances):
        if not table[who].has(name):
            conditions.mark_until(table, who, name, conditions.until(table.fight, "start", who))


def _strike(table: Table, strike: Strike) -> bool:
    """A ranged attack provokes. Say whether the attacker was able to make it."""
    if aiming.is_ranged(table.fight, strike) and opportunity.provoke(table, strike.attacker) is None:
        return False
    strikes.resolve(table, strike)
    return True


def attack(table: Table, who: Id, target: Id, weapon: str | None = None, **options: Any) -> None:
    strike, stances = _aim(table, who, target, _weapon(table, who, target, weapon), options)
    table.require(aiming.check_strike(table.fight, strike))
    economy.spend(table, who, Spend.STANDARD)
    _take_stances(table, who, stances)
    if not weapon and strike.weapon is not CALLED:
        table.forewarn("just", what=Term(strike.weapon.name))
    _strike(table, strike)


def _swings(weapons: Sequence[Attack]) -> list[Swing]:
    return [Swing(arm, nth) for arm in weapons for _ in range(arm.count) for nth in range(len(arm.bonus) or 1)]


def stated_routines(creature: Creature) -> list[list[Attack]]:
    """A place in one that has only a name is the attack of that name. One that it has lost is left out."""
    ready = {arm.name.lower(): arm for arm in numbers.at_hand(creature)}
    return [
        [arm if arm.bonus or arm.damage else ready[arm.name.lower()] for arm in arms if arm.name.lower() in ready]
        for arms in creature.sheet.routines
    ]


def usual_routine(creature: Creature, weapon: Attack) -> list[Attack]:
    """The first longest of its routines, the one that it states, or the weapon with all its natural attacks."""
    ready = numbers.at_hand(creature)
    choices = stated_routines(creature)
    if any(weapon.name == arm.name for arms in choices for arm in arms):
        return max(choices, key=lambda arms: len(_swings(arms)))
    stated = [arm for name in creature.sheet.multiattack for arm in ready if arm.name.lower() == name.lower()]
    if weapon in stated:
        return stated
    if weapon.melee and weapon is not UNARMED:
        return [arm for arm in ready if arm is weapon or (arm.natural and arm.melee)]
    return [weapon]


def _numbered_routine(table: Table, who: Id, weapon: Attack, number: int) -> list[Attack]:
    me = table[who]
    choices = stated_routines(me) or [usual_routine(me, weapon)]
    if number > len(choices):
        raise BadInput("no-such-routine", who=me, n=len(choices))
    if not choices[number - 1]:
        table.refuse("not-held", who=me, weapon=Term(me.sheet.routines[number - 1][0].name))
    return choices[number - 1] or list(me.sheet.routines[number - 1])


def with_off_hand(creature: Creature, swings: list[Swing], offhand: Attack) -> list[Swing]:
    main, off = (-4, -4) if "two-weapon fighting" in creature.traits else (-6, -10)
    ease = 2 if offhand.light or offhand is UNARMED else 0
    first = [swing._replace(edges=mods(("two-weapon fighting", main + ease))) for swing in swings]
    return [*first, Swing(offhand, edges=mods(("offhand", off + ease)), tags=("offhand",))]


def full_swings(creature: Creature, weapons: Sequence[Attack]) -> list[Swing]:
    """Haste adds one."""
    swings = _swings(weapons)
    return swings[:1] + swings if creature.has(Status.HASTED) else swings


def full(
    table: Table,
    who: Id,
    target: Id,
    weapon: str | None = None,
    then: Id | None = None,
    offhand: str | None = None,
    routine: int | None = None,
    **options: Any,
) -> None:
    me, main = table[who], _weapon(table, who, target, weapon)
    if routine and (weapon or offhand):
        raise BadInput("routine-or-weapon")
    if routine:
        arms = _numbered_routine(table, who, main, routine)
    else:
        arms = [main] if weapon or offhand else usual_routine(me, main)
    leading = main if main in arms else arms[0]
    first, stances = _aim(table, who, target, leading, options)
    table.require(aiming.check_strike(table.fight, first))
    second = _weapon(table, who, target, offhand) if offhand else None
    if second and (main.two_handed or second.two_handed):
        table.refuse("hands-full", who=me, held=[Term(main.name), Term(second.name)])
    economy.spend(table, who, Spend.FULL_ROUND)
    _take_stances(table, who, stances)
    if main is CALLED:  # the player's own count already holds any haste
        swings = _swings(arms) * min(12, max(1, table.number("attacks", who, say("ask-attacks", who=me), "2") or 1))
    else:
        swings = full_swings(me, arms)
    _swing_all(table, first, with_off_hand(me, swings, second) if second else swings, then)


def _swing_all(table: Table, first: Strike, swings: Sequence[Swing], then: Id | None) -> None:
    table.forewarn("n-attacks", n=len(swings))
    target = first.target
    was_standing = table[target].standing
    for swing in swings:
        if table[target].gone or (was_standing and not table[target].standing):
            following = _next_target(table, first._replace(weapon=swing.weapon), then)
            if following is None:
                return
            target, then, was_standing = following, None, table[following].standing
        strike = first._replace(
            target=target,
            weapon=swing.weapon,
            nth=swing.nth,
            edges=(*first.edges, *swing.edges),
            tags=(*first.tags, *swing.tags),
        )
        hindrance = None if table.overrule else next(aiming.check_strike(table.fight, strike), None)
        if hindrance and hindrance.rule in ("not-loaded", "in-grapple"):
            table.log("attack-not-made", reason=hindrance.reason)
        elif hindrance:
            table.log("attack-unused", weapon=Term(swing.weapon.name), target=table[target])
        elif not _strike(table, strike):
            return


def _next_target(table: Table, strike: Strike, named: Id | None) -> Id | None:
    if named:
        return None if table[named].gone else named
    foes = [foe.id for foe in table.fight.foes_of(strike.attacker) if foe.standing]
    near = [foe for foe in foes if not any(aiming.check_strike(table.fight, strike._replace(target=foe)))]
    return table.pick_creature("then", strike.attacker, say("ask-then", who=table[strike.attacker]), near)


def charge_path(fight: Fight, who: Id, target: Id, weapon: Attack) -> Path | None:
    """To the nearest square from which it can attack; of several, the one nearest the line between their centres."""
    me = fight[who]
    mine, theirs = spaces.space(fight, me), spaces.space(fight, fight[target])
    ends = threats.striking_squares(fight, me, weapon, theirs)
    aim = [2 * (theirs.at[axis] - mine.at[axis]) + theirs.width - mine.width for axis in (0, 1)]

    def off_line(at: Square) -> int:
        return abs((at[0] - mine.at[0]) * aim[1] - (at[1] - mine.at[1]) * aim[0])

    least = min((geometry.open_feet(mine.at, at) for at in ends), default=0)
    nearest = sorted((at for at in ends if geometry.open_feet(mine.at, at) == least), key=off_line)
    seeing = [at for at in nearest if geometry.has_line(fight.board.rows, mine._replace(at=at), theirs)]
    return next(filter(None, (movement.clear_line(fight, who, at) for at in seeing)), None)


def charge_terms(fight: Fight, creature: Creature) -> tuple[Spend, int]:
    """What a charge costs, and the most feet that it covers."""
    feet = movement.speed(fight, creature)
    return (Spend.STANDARD, feet) if economy.has_one_action(fight, creature) else (Spend.FULL_ROUND, 2 * feet)


def charge(table: Table, who: Id, target: Id, weapon: str | None = None, **options: Any) -> None:
    fight, me, path = table.fight, table[who], None
    arm = _weapon(table, who, target, weapon) if weapon else aiming.melee_weapon(me)
    strike, stances = _aim(table, who, target, arm, options)
    cost, most = charge_terms(fight, me)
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
    _take_stances(table, who, stances)
    if not movement.walk(table, who, path, "charges"):
        return
    strike = strike._replace(edges=(*strike.edges, *CHARGE))
    if specials.has(me, "pounce") and arm is not CALLED:
        table.log("effect-acts", who=me, name=Term("pounce"))
        _swing_all(table, strike, full_swings(me, [arm] if weapon else usual_routine(me, arm)), None)
    else:
        strikes.resolve(table, strike)


def coup(table: Table, who: Id, target: Id, weapon: str | None = None, **options: Any) -> None:
    """A critical hit with no roll, and then a Fortitude save or death. A bow must be right beside its target."""
    foe, arm = table[target], _weapon(table, who, target, weapon)
    strike, stances = _aim(table, who, target, arm, options)
    if not foe.has(*HELPLESS):
        table.refuse("not-helpless", target=foe)
    table.require(aiming.check_strike(table.fight, strike))
    if aiming.is_ranged(table.fight, strike) and (feet := book.feet_between(table.fight, who, target)) > 5:
        table.refuse("out-of-reach", weapon=Term(arm.name), target=foe, feet=feet)
    economy.spend(table, who, Spend.FULL_ROUND)
    _take_stances(table, who, stances)
    table.log("gives-coup", who=table[who], target=foe, weapon=Term(arm.name))
    if opportunity.provoke(table, who) is None:
        return
    times = aiming.multiplier(table.fight, strike)
    strikes.shoot(table, strike)
    dealt = strikes.deal_damage(table, strikes.Blow(strike, times, aiming.sneak_attack(table.fight, strike)))
    foe = table[target]
    can_die = times > 1 and not book.is_unliving(foe) and not hit_points.is_regenerating(foe)
    if dealt and can_die and not foe.gone and not saving_throws.save(table, target, Save("fort", 10 + dealt)):
        hit_points.die(table, target)
    riders.follow_hit(table, strike)


def defend(table: Table, who: Id) -> None:
    economy.spend(table, who, Spend.STANDARD)
    conditions.give(table, who, Condition(Status.DEFENDING, conditions.until(table.fight, "start", who)))
