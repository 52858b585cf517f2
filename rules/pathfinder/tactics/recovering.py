"""Plans that make a creature fit to fight: standing, getting free, keeping a hold, and getting a weapon in hand."""

from collections.abc import Iterator
from contextlib import suppress

from rules.core.table import Refused
from rules.pathfinder import aiming, gear, geometry, holds, maneuvers, numbers, spaces, specials, weapons
from rules.pathfinder.aiming import Strike
from rules.pathfinder.geometry import Space
from rules.pathfinder.sheet import Attack
from rules.pathfinder.tactics import fighting, posts, stakes
from rules.pathfinder.tactics.outlook import Outlook, plan
from rules.pathfinder.vocabulary import Spend, Status
from rules.tactics.model import Move, Plan

_FIRST_OF_ALL = 10_000.0
_FOR_A_DROPPED_WEAPON = 0.8


def _stand(look: Outlook) -> Iterator[Plan]:
    """It fights from the ground only where the blows that standing draws might well finish it."""
    me = look.me
    if me.has(Status.PRONE) and look.can_spend(Spend.MOVE) and not me.has(Status.PINNED):
        is_deadly = look.risk(look.provoked_at(look.space.at)) > look.hp(me)
        yield Plan(0.002 if is_deadly else _FIRST_OF_ALL, (Move("stand"),))


def escape_chance(look: Outlook) -> float:
    fight, me = look.fight, look.me
    if snare := next((mark for mark in me.conditions if mark.escape), None):
        check = snare.escape.check if snare.escape else ""
        test = maneuvers.escape_test(fight, me, check)
        return 1 if check == "action" else stakes.chance_to_pass(test, maneuvers.escape_dc(snare))
    holder = next((foe for foe in fight.people if foe.sheet.holding == me.id), None)
    if holder is None or not holds.are_grappling(me, holder.id):
        return 0
    _, cmd, steps = holds.maneuver_roll(
        fight, Strike(me.id, holder.id, Attack("escape"), tags=maneuvers.IN_THE_GRAPPLE)
    )
    return stakes.chance_to_reach(maneuvers.escape_test(fight, me, "grapple"), cmd, steps)


def _escape(look: Outlook) -> Iterator[Plan]:
    me = look.me
    if me.conditions and look.can_spend(Spend.STANDARD) and (chance := escape_chance(look)):
        holders = [foe for foe in look.foes if foe.sheet.holding == me.id and specials.find(foe, "constrict")]
        relief = look.worth_of_rounds(me, 2 * max(0.2, stakes.hindered(me))) + sum(map(look.danger, holders))
        yield from plan(chance * relief, look.exposure(look.space.at), Move("escape"))


def _keep_hold(look: Outlook) -> Iterator[Plan]:
    me, foe = look.me, look.fight.creatures.get(look.me.sheet.holding)
    if foe is None or foe.side == me.side or not look.can_spend(Spend.STANDARD):
        return
    weapon = specials.grabbing_attack(me) or aiming.melee_weapon(me)
    dealt = stakes.damage_taken(foe, weapon.damage, weapons.counts_as(weapon)) if weapon.damage else 0
    gain = look.worth_of_damage(foe, dealt) + fighting.squeezing(look, foe)
    gain += look.worth_of_rounds(foe, stakes.hindrance(Status.GRAPPLED))
    gain *= fighting.maneuver_chance(look.fight, maneuvers.maintaining(me.id, foe.id)) * look.share(foe)
    move = Move("grapple", {"target": foe.id, "damage": bool(weapon.damage)}, targets=(foe.id,))
    yield from plan(gain, look.exposure(look.space.at), move)


def _reload(look: Outlook) -> Iterator[Plan]:
    """Never within a foe's reach, though it may step out of that first."""
    me = look.me
    for arm in (arm for arm in numbers.at_hand(me) if arm.name in me.sheet.unloaded and not arm.natural):
        cost = weapons.reload_cost(arm) or Spend.MOVE
        safe = [post for post in posts.out_of_reach(look) if not post.takes_move and not look.provoked_at(post.at)]
        if safe and look.can_spend(cost):
            worth = stakes.rough_damage(arm) * (0.6 if cost == Spend.MOVE else 0.3)
            yield Plan(worth, (*safe[0].moves, Move("reload", {"item": arm.name})))


def _best_melee(look: Outlook) -> float:
    return max((stakes.rough_damage(arm) for arm in fighting.usable(look.me) if arm.melee), default=0)


def _pick_up(look: Outlook) -> Iterator[Plan]:
    """Its own weapon, if it has none nearly as good."""
    fight, me = look.fight, look.me
    for loose in fight.board.objects if me.sheet.lost and look.can_spend(Spend.MOVE) else ():
        arm, at = loose.attack, loose.at
        if loose.owner != me.id or arm is None or any(gear.check_hands(me, 2 if arm.two_handed else 1)):
            continue
        gained = stakes.rough_damage(arm) - _best_melee(look)
        if gained < 2 or (not arm.melee and look.threats_at(look.space.at)):
            continue
        take = Move("take", {"object": loose.name})
        if not look.has_map or at is None or geometry.feet_between(look.space, Space(at)) <= 5:
            yield from plan(2 * gained, look.risk(look.provoked_at(look.space.at)), take)
            continue
        can_go = look.can_walk and look.has_both_actions and spaces.is_free(fight, me, at)
        if can_go and (post := posts.walk_to(look, at, look.speed)):
            yield from plan(gained, post.cost + look.risk(look.provoked_at(at)), *post.moves, take)


def _draw(look: Outlook) -> Iterator[Plan]:
    """It drops what it holds only for a melee weapon, and only when it has a foe upon it or nothing else to do."""
    me, ready = look.me, numbers.at_hand(look.me)
    is_pressed = bool(look.threats_at(look.space.at))
    for arm in me.sheet.attacks if look.can_spend(Spend.MOVE) else ():
        if arm in ready or not arm.damage:
            continue
        if arm.melee and not arm.range and stakes.rough_damage(arm) <= _best_melee(look) + 1:
            continue
        if arm.range and (is_pressed or any(other.range for other in ready)):
            continue
        table, moves = look.scratch(), []
        with suppress(Refused):
            for held in (other for other in ready if not other.melee and is_pressed and look.can_spend(Spend.FREE)):
                if any(gear.check_hands(table[me.id], 2 if arm.two_handed else 1)):
                    gear.drop(table, me.id, held.name)
                    moves.append(Move("drop", {"item": held.name}))
            gear.draw(table, me.id, arm.name)
            moves.append(Move("draw", {"item": arm.name}))
            share = _FOR_A_DROPPED_WEAPON if len(moves) > 1 else 0.95
            best = max(fighting.plans(Outlook(table, me.id)), key=lambda found: found.worth, default=None)
            if best:
                yield Plan(share * best.worth, (*moves, *best.moves))
            elif fighting.usable(me) == [numbers.UNARMED]:
                yield Plan(0.003, tuple(moves))


def plans(look: Outlook) -> Iterator[Plan]:
    yield from _escape(look)
    if not look.me.has(Status.PINNED):
        for way in (_stand, _keep_hold, _reload, _pick_up, _draw):
            yield from way(look)
