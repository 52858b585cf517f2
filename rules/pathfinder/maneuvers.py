"""Combat maneuvers, which are d20 + CMB against CMD, and feinting and aiding another."""

from typing import Any

from rules.core import conditions
from rules.core.fight import SIZES, Condition, Id
from rules.core.odds import percent
from rules.core.rolls import added, gm_mods, mods
from rules.core.squares import square_name
from rules.d20 import d20
from rules.pathfinder import (
    aiming,
    book,
    economy,
    gear,
    holds,
    movement,
    numbers,
    opportunity,
    saving_throws,
    scores,
    spaces,
    specials,
    strikes,
    threats,
)
from rules.pathfinder.aiming import Strike
from rules.pathfinder.sheet import Attack, Creature, Fight, Table
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import BadInput, Term, say

_BACKFIRES = -10
_AIDING_AC = 10
IN_THE_GRAPPLE = ("in-the-grapple",)


def _attempt(table: Table, who: Id, target: Id, kind: str, **more: Any) -> int | None:
    """It provokes the target, and the damage taken is a penalty on the roll. None if the actor is stopped."""
    fight, me = table.fight, table[who]
    armed = (
        kind in ("disarm", "trip")
        and fight.board.rows
        and threats.threatening_weapon(fight, me, spaces.space(fight, table[target]))
    )
    strike = Strike(who, target, Attack(kind, reach=bool(armed and armed.reach)), **more)
    table.require(aiming.check_strike(fight, strike))
    economy.spend(table, who, Spend.STANDARD)
    table.log(f"tries-{kind}", who=me, target=table[target])
    is_safe = numbers.improved(me, kind) or (kind == "grapple" and specials.grabbing_attack(me))
    taken = opportunity.provoke(table, who, [] if is_safe else [target])
    return None if taken is None else holds.margin(table, strike._replace(edges=mods(("damage taken", -taken))))


def _in_hand(creature: Creature) -> list[str]:
    if numbers.keeps_own_sheet(creature):
        return [*numbers.held(creature), "Weapon"]
    return list(
        dict.fromkeys(
            [*numbers.held(creature), *(attack.name for attack in numbers.at_hand(creature) if not attack.natural)]
        )
    )


def disarm(table: Table, who: Id, target: Id, weapon: str | None = None, **more: Any) -> None:
    prize = next((thing for thing in _in_hand(table[target]) if weapon in (None, thing)), None)
    if prize is None:
        table.refuse("nothing-to-disarm", target=table[target])
    margin = _attempt(table, who, target, "disarm", **more)
    if margin is not None and margin >= 0:
        gear.let_fall(table, target, prize or weapon or "Weapon")
    elif margin is not None and margin <= _BACKFIRES and (own := _in_hand(table[who])):
        gear.let_fall(table, who, own[0])


def trip(table: Table, who: Id, target: Id, **more: Any) -> None:
    if book.is_immune(table[target], "trip"):
        table.refuse("wrong-kind/trip", target=table[target])
    margin = _attempt(table, who, target, "trip", **more)
    if margin is not None and (margin >= 0 or margin <= _BACKFIRES):
        conditions.give(table, target if margin >= 0 else who, Condition(Status.PRONE))


def grapple(table: Table, who: Id, target: Id, pin: bool = False, damage: bool = False, **more: Any) -> None:
    me = table[who]
    if pin and damage:
        raise BadInput("pin-or-damage")
    if (pin or damage) and me.sheet.holding != target:
        table.refuse("not-grappled/holder", who=me, target=table[target])
    if me.sheet.holding == target:
        is_won = _maintain(table, who, target, **more)
    else:
        tags = IN_THE_GRAPPLE if holds.are_grappling(me, target) else ()
        margin = _attempt(table, who, target, "grapple", tags=tags, **more)
        is_won = margin is not None and margin >= 0 and who != target
    if not is_won:
        return
    holds.take_hold(table, who, target)
    if pin:
        conditions.give(table, target, Condition(Status.PINNED, source=who, part_of=Status.GRAPPLED))
    if damage:
        strike = Strike(who, target, specials.grabbing_attack(me) or aiming.melee_weapon(me))
        table.log("effect-acts", who=me, name=Term(strike.weapon.name))
        strikes.deal_damage(table, strikes.Blow(strike, 1))
    holds.constrict(table, who, target)


def maintaining(who: Id, target: Id, **more: Any) -> Strike:
    return Strike(who, target, Attack("grapple"), edges=mods(("maintaining", 5)), tags=IN_THE_GRAPPLE, **more)


def _maintain(table: Table, who: Id, target: Id, **more: Any) -> bool:
    economy.spend(table, who, Spend.STANDARD)
    table.log("tries-to-maintain", who=table[who], target=table[target])
    is_kept = holds.margin(table, maintaining(who, target, **more)) >= 0
    if not is_kept:
        holds.let_go(table, who)
    return is_kept


def _partner(table: Table, who: Id) -> Id | None:
    """Its holder before one whom it holds."""
    me = table[who]
    if not me.has(Status.GRAPPLED):
        table.refuse("not-grappled", who=me)
    partners = [mark.source for mark in me.conditions if mark.name == Status.GRAPPLED and not mark.origin]
    return min(partners, key=lambda partner: partner == me.sheet.holding, default=None)


def escape_test(fight: Fight, me: Creature, check: str) -> d20.Test:
    """The better of Escape Artist and the check that the hold names."""
    own = numbers.skill_test(fight, me, check) if check != "grapple" else None
    if own is None:
        bonus = numbers.cmb_for(me, "escape")
        own = d20.Test(me.id, say("a-maneuver"), mods=(*bonus, *scores.changes(me, "str")), known=bool(bonus))
    skill = numbers.skill_test(fight, me, "escape artist")
    return skill if "escape artist" in me.sheet.skills and added(skill.mods).flat > added(own.mods).flat else own


def escape_dc(snare: Condition) -> int:
    return (snare.escape.dc if snare.escape else 0) or (snare.origin.dc if snare.origin else 0) or 10


def escape(table: Table, who: Id, **more: Any) -> None:
    """A grapple that the GM set by hand has no grappler on record, so the GM rules on it with `clear`."""
    fight, me = table.fight, table[who]
    snare = next((mark for mark in me.conditions if mark.escape), None)
    partner = None if snare else _partner(table, who)
    economy.spend(table, who, Spend.STANDARD)
    table.log("tries-escape", who=me)
    test = escape_test(fight, me, snare.escape.check if snare and snare.escape else "grapple")
    test = test._replace(mods=(*test.mods, *gm_mods(more.get("mod"))))
    if snare and snare.escape:
        dc = escape_dc(snare)
        table.foresee(lambda: [saving_throws.odds_of(test, dc)])
        if snare.escape.check == "action" or saving_throws.skill_check(table, test, dc) >= 0:
            conditions.end_this(table, who, snare)
    elif partner and _breaks_free(table, Strike(who, partner, Attack("escape"), tags=IN_THE_GRAPPLE, **more), test):
        conditions.end(table, who, lambda mark: mark.name == Status.PINNED and mark.source in ("", partner))
        conditions.end(table, who, aiming.marks(table[who], Status.GRAPPLED, partner).__contains__)


def _breaks_free(table: Table, strike: Strike, test: d20.Test) -> bool:
    if test.label == say("a-maneuver"):
        return holds.margin(table, strike) >= 0
    holder = table[strike.target]
    base, steps = numbers.cmd_for(holder, "escape")
    steps += aiming.defence_mods(table.fight, strike._replace(tags=("maneuver",)))
    return holds.against_cmd(table, test, holder, base, steps) >= 0


def release(table: Table, who: Id) -> None:
    _partner(table, who)
    economy.spend(table, who, Spend.FREE)
    conditions.end_named(table, who, Status.GRAPPLED)


def bullrush(table: Table, who: Id, target: Id, **more: Any) -> None:
    me, foe = table[who], table[target]
    if SIZES.index(foe.size) - SIZES.index(me.size) > 1:
        table.refuse("too-large", who=me, target=foe)
    margin = _attempt(table, who, target, "bullrush", **more)
    if margin is None or margin < 0:
        return
    squares = 1 + margin // 5
    if not table.fight.board.rows:
        table.log("is-pushed", who=foe, feet=5 * squares, square="")
        return
    path = movement.pushed_along(table.fight, who, target, squares)
    table.log("is-pushed", who=foe, feet=5 * (len(path) - 1), square=square_name(path[-1]))
    spaces.put(table, target, path[-1], path)
    table.rules.settle(table, target)


def _feint_dc(fight: Fight, foe: Creature) -> int:
    by_training = added(numbers.skill_test(fight, foe, "sense motive").mods).flat
    by_instinct = foe.sheet.bab + scores.modifier(foe, "wis")
    return 10 + (max(by_training, by_instinct) if "sense motive" in foe.sheet.skills else by_instinct)


def feint(table: Table, who: Id, target: Id, **more: Any) -> None:
    """It is harder against what is no humanoid, and hardest against an animal's mind."""
    fight, me, foe = table.fight, table[who], table[target]
    if foe.gone:
        table.refuse("not-a-foe/gone", target=foe)
    if foe.type and foe.sheet.abilities and "int" not in foe.sheet.abilities and book.is_immune(foe, "mind-affecting"):
        table.refuse("wrong-kind/feint", target=foe)
    economy.spend(table, who, Spend.MOVE if "improved feint" in me.traits else Spend.STANDARD)
    table.log("tries-feint", who=me, target=foe)
    penalty = mods(("not a humanoid", -4 if foe.type and "humanoid" not in book.kinds(foe) else 0))
    if scores.score(foe, "int") <= 2:
        penalty = mods(("animal mind", -8))
    test, dc = numbers.skill_test(fight, me, "bluff"), _feint_dc(fight, foe)
    test = test._replace(mods=(*test.mods, *penalty, *gm_mods(more.get("mod"))))
    table.foresee(lambda: [saving_throws.odds_of(test, dc)])
    if saving_throws.skill_check(table, test, dc) >= 0:
        conditions.give(table, target, Condition(Status.FEINTED, conditions.until(fight, "end", who), source=who))


def aid(table: Table, who: Id, ally: Id, target: Id, ac: bool = False, **more: Any) -> None:
    """Several may aid one ally, and their bonuses add up."""
    fight, me = table.fight, table[who]
    if ally in (who, target):
        raise BadInput("same-creature", who=table[ally])
    reaching = fight.board.rows and threats.threatening_weapon(fight, me, spaces.space(fight, table[target]))
    strike = Strike(who, target, reaching or aiming.melee_weapon(me), **more)
    table.require(aiming.check_strike(fight, strike))
    economy.spend(table, who, Spend.STANDARD)
    table.log("tries-aid", who=me, ally=table[ally], target=table[target])
    test = aiming.attack_test(fight, strike)
    if test.known:
        table.foresee(lambda: [say("odds-hit", chance=percent(d20.chance_to_hit(test, _AIDING_AC)))])
    outcome = d20.roll_d20(table, test, "attack")
    success = d20.hits(outcome.natural, outcome.total, _AIDING_AC)
    d20.tell_save(table, test, outcome, _AIDING_AC, success)
    if success:
        name = Status.GUARDED if ac else Status.AIDED
        conditions.mark_until(table, ally, name, conditions.until(fight, "start", who), source=target)
        table.log("condition-begins", who=table[ally], name=Term(name))


def tell_if_stunned(table: Table, who: Id) -> None:
    if things := numbers.held(table[who]):
        table.log_secret("stun-drops", who=table[who], things=[Term(thing) for thing in things])
