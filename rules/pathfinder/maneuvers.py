"""Disarming, tripping and grappling: d20 + CMB against CMD."""

from typing import Any

from rules.core import conditions
from rules.core.fight import Condition, Id
from rules.core.odds import percent
from rules.core.rolls import apply_mods, mod, mods
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.pathfinder import economy, gear, numbers, opportunity, spaces, strikes, threats
from rules.pathfinder.sheet import Attack, Creature, Table
from rules.pathfinder.strikes import Strike
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import Term, say

_BACKFIRES = -10


def _margin(table: Table, strike: Strike) -> int:
    """By how much the roll beats the CMD. Equal succeeds, and so does a natural 20; a natural 1 fails."""
    me, foe = table[strike.attacker], table[strike.target]
    bonus, base = numbers.cmb(me), numbers.cmd(foe)
    own = [] if bonus is None else [mod("cmb", bonus)]
    test = Test(
        me.id, say("a-maneuver"), mods=(*own, *strikes.situation_mods(table.fight, strike)), known=bonus is not None
    )
    steps = numbers.defence_mods(foe, me, ranged=False)
    if base is not None and test.known:
        table.foresee(lambda: [say("odds-win", chance=percent(d20.chance_to_hit(test, base, steps)))])
    outcome = d20.roll_d20(table, test, "attack")
    change, shown = apply_mods(table, steps)
    cmd = None if base is None else base + change
    success = d20.judge_hit(table, outcome, foe, cmd)
    d20.tell_attack(table, outcome, foe, cmd, shown, "success" if success else "failure", base, "against-cmd")
    margin = 0 if cmd is None else outcome.total - cmd
    return max(0, margin) if success else min(-1, margin)


def _attempt(table: Table, who: Id, target: Id, kind: str, **more: Any) -> int | None:
    """It provokes the target, and the damage taken is a penalty on the roll. None if the actor is stopped."""
    fight, me = table.fight, table[who]
    armed = (
        kind != "grapple"
        and fight.board.rows
        and threats.threatening_weapon(fight, me, spaces.space(fight, table[target]))
    )
    strike = Strike(who, target, Attack(kind, reach=bool(armed and armed.reach)), **more)
    table.require(strikes.check_strike(fight, strike))
    economy.spend(table, who, Spend.STANDARD)
    table.log(f"tries-{kind}", who=me, target=table[target])
    taken = opportunity.provoke(table, who, [] if f"improved {kind}" in me.traits else [target])
    return None if taken is None else _margin(table, strike._replace(edges=mods(("damage taken", -taken))))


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
    margin = _attempt(table, who, target, "trip", **more)
    if margin is not None and (margin >= 0 or margin <= _BACKFIRES):
        conditions.give(table, target if margin >= 0 else who, Condition(Status.PRONE))


def grapple(table: Table, who: Id, target: Id, **more: Any) -> None:
    margin = _attempt(table, who, target, "grapple", **more)
    if margin is not None and margin >= 0 and who != target:
        conditions.mark_until(table, who, Status.GRAPPLED, None, source=target)
        conditions.give(table, target, Condition(Status.GRAPPLED, source=who))
        table.rules.settle(table, who)


def _partner(table: Table, who: Id) -> Id | None:
    hold = table[who].condition(Status.GRAPPLED)
    if hold is None:
        table.refuse("not-grappled", who=table[who])
    return hold.source if hold else None


def escape(table: Table, who: Id, **more: Any) -> None:
    """A grapple that the GM set by hand has no grappler on record, so the GM rules on it with `clear`."""
    partner = _partner(table, who)
    economy.spend(table, who, Spend.STANDARD)
    table.log("tries-escape", who=table[who])
    if partner and _margin(table, Strike(who, partner, Attack("escape"), **more)) >= 0:
        conditions.end_named(table, who, Status.GRAPPLED, Status.PINNED)


def release(table: Table, who: Id) -> None:
    _partner(table, who)
    economy.spend(table, who, Spend.FREE)
    conditions.end_named(table, who, Status.GRAPPLED)


def end_lost_grapples(table: Table, who: Id) -> None:
    """A grapple lasts while both are in it, within reach, and neither is helpless."""

    def is_lost(bearer: Id, hold: Condition) -> bool:
        if hold.name != Status.GRAPPLED or not hold.source:
            return False
        fight, both = table.fight, table.fight.each((bearer, hold.source))
        mutual = any(
            condition.name == Status.GRAPPLED and condition.source == bearer for condition in both[1].conditions
        )
        near = any(
            threats.reaches(creature, Attack(""), *(spaces.space(fight, each) for each in both)) for creature in both
        )
        return not mutual or not near or any(creature.gone or creature.has(*numbers.HELPLESS) for creature in both)

    conditions.end(table, who, lambda hold: is_lost(who, hold))


def tell_if_stunned(table: Table, who: Id) -> None:
    if things := numbers.held(table[who]):
        table.log_secret("stun-drops", who=table[who], things=[Term(thing) for thing in things])
