"""Engaging, intercepting, Dashing and getting away."""

from collections.abc import Iterator

from rules.core import conditions
from rules.core.fight import Id
from rules.core.moment import Moment
from rules.core.table import check_left
from rules.dnd5e import distance, economy
from rules.dnd5e.book import bearing_on, can_act, given, live_links
from rules.dnd5e.numbers import can_react
from rules.dnd5e.sheet import Creature, Fight, Table, edit_sheet, edit_turn
from rules.dnd5e.strikes import opportunity_attack
from rules.dnd5e.vocabulary import Spend, Status
from rules.effects import grounds, triggers
from rules.effects.modifiers import giving
from rules.text.phrase import Phrase, Refusal, Term, refusal, say
from rules.zones import links
from rules.zones.board import Spot


def _held_by(fight: Fight, creature: Creature) -> str | None:
    held = given(fight, creature.id, "speed", "none")
    return held[0] if held and not given(fight, creature.id, "speed", "free") else None


def check_can_move(fight: Fight, creature: Creature) -> Iterator[Refusal]:
    if held := _held_by(fight, creature):
        yield refusal("cannot-move", who=creature, condition=Term(held))


def _bar_to_reacting(fight: Fight, creature: Creature) -> Phrase | None:
    if not can_act(creature):
        return say("bar-cannot-act", who=creature)
    return None if can_react(fight, creature) else say("no-reaction", who=creature)


def provoke(table: Table, mover: Id) -> bool:
    """Offer each linked foe an opportunity attack, and say whether the mover is still able to leave."""
    fight, me = table.fight, table[mover]

    def barred(who: Id) -> Phrase | None:
        if me.sheet.turn.disengaged:
            return say("bar-disengaged", who=me)
        if elusive := given(fight, mover, "provoking", "none", who):
            return say("bar-elusive", who=me, name=Term(elusive[0]))
        if who not in me.sheet.engaged or fight[who].side == me.side:
            return say("bar-not-linked", who=fight[who], mover=me)
        if numbed := given(fight, who, "reaction", "no-opportunity"):
            return say("bar-no-opportunity", who=fight[who], name=Term(numbed[0]))
        if who in me.sheet.turn.interceptors and can_act(fight[who]):  # although its reaction is spent
            return None
        return _bar_to_reacting(fight, fight[who])

    was_able = can_act(me)
    for who in table.reactors("opportunity", say("ask-opportunity", who=me), me.sheet.engaged, barred, many=True):
        if can_act(table[mover]) or not was_able:
            table.forfeit(who, Spend.REACTION)
            opportunity_attack(table, who, mover)
    return not table[mover].gone and (can_act(table[mover]) or not was_able)


def _interceptor(table: Table, mover: Id, target: Spot, left_behind: tuple[Id, ...], *, dashing: bool) -> Id | None:
    fight, me = table.fight, table[mover]

    def barred(who: Id) -> Phrase | None:
        if dashing or me.sheet.turn.disengaged:
            return say("bar-dash") if dashing else say("bar-disengaged", who=me)
        if reason := links.bar_to_intercepting(fight, who, mover, target):
            return reason
        # Ruling: those it has just left cannot intercept this move.
        if live_links(fight, who) or who in left_behind:
            return say("bar-engaged", who=fight[who])
        if held := _held_by(fight, fight[who]):
            return say("cannot-move", who=fight[who], condition=Term(held))
        return _bar_to_reacting(fight, fight[who])

    nearby = [
        creature.id for creature in fight.people if creature.sheet.zone == me.sheet.zone and creature.side != me.side
    ]
    return next(iter(table.reactors("intercept", say("ask-intercept", who=me), nearby, barred, many=False)), None)


def _draw_along(table: Table, mover: Id) -> None:
    """Going to a feature provokes nothing: each linked foe follows, unless it cannot move or chooses to stay."""
    fight, me = table.fight, table[mover]
    able = [foe.id for foe in fight.each(me.sheet.engaged) if can_act(foe) and not _held_by(fight, foe)]

    def barred(who: Id) -> Phrase | None:
        return None if who in me.sheet.engaged else say("bar-not-linked", who=fight[who], mover=me)

    staying = table.reactors("stay", say("ask-stay", who=me), able, barred, many=True)
    edit_sheet(table, mover, features=())
    for foe in me.sheet.engaged:
        if foe in able and foe not in staying:
            table.log("follows", who=fight[foe], mover=me)
        else:
            table.log("stays-behind", who=fight[foe], mover=me)
            links.part(table, mover, foe)


def _go_to(table: Table, mover: Id, target: Spot, *, keep_links: bool = False, dashing: bool = False) -> None:
    """Opportunity attacks come first, then the interception."""
    left_behind = table[mover].sheet.engaged
    table.log("dashes-to" if dashing else "engages", who=table[mover], target=links.shown(table.fight, target))
    if target.kind == "feature" and not (keep_links or dashing):
        _draw_along(table, mover)
    elif not keep_links:
        if not provoke(table, mover):
            return
        links.unlink(table, mover)
    guard = _interceptor(table, mover, target, left_behind, dashing=dashing)
    if guard is not None:
        table.forfeit(guard, Spend.REACTION)
        edit_sheet(table, guard, features=())
        edit_turn(table, mover, interceptors=(*table[mover].sheet.turn.interceptors, guard))
        table.log("intercepts", who=table[guard], mover=table[mover])
    reached = target if guard is None else Spot("creature", guard)
    links.link(table, mover, reached)
    if reached.kind == "creature":
        edit_turn(table, mover, approached=(*table[mover].sheet.turn.approached, reached.name))
        grounds.go_to(table, mover, reached.name)
        triggers.fire(table, "engages", Moment(mover, reached.name))
    elif dashing:
        grounds.go_to(table, mover, None)
    triggers.fire(table, "moves", Moment(mover))


def _leave(table: Table, mover: Id, zone: str | None) -> None:
    """Get clear of everything, and with a `zone` go one Dash's way toward it."""
    links.unlink(table, mover)
    triggers.fire(table, "moves", Moment(mover))
    grounds.go_to(table, mover, None)
    if zone and not table[mover].gone:
        _move_toward(table, mover, zone)


def _check_dares(fight: Fight, mover: Creature, target: Spot) -> Iterator[Refusal]:
    fears = (condition.source for condition in mover.conditions if condition.name == Status.FRIGHTENED)
    if target.kind == "creature" and target.name in fears:
        yield refusal("cannot-move/frightened", who=mover, target=fight[target.name])


def engage(table: Table, mover: Id, target: Spot, using: str = "move") -> None:
    """Spend the move to link with a Near foe or feature. The bonus action adds a link and keeps the others."""
    me = table[mover]
    table.require(check_can_move(table.fight, me))
    table.require(links.check_engage(table.fight, mover, target))
    if using == "bonus" and not live_links(table.fight, mover):
        table.refuse("not-engaged/bonus", who=me)
    table.require(_check_dares(table.fight, me, target))
    economy.pay(table, mover, Spend(using))
    if using == "bonus":
        table.log("engages-further", who=me)
    _go_to(table, mover, target, keep_links=using == "bonus")


def hindrances(fight: Fight, creature: Creature) -> list[str]:
    """What gives it movement disadvantage."""
    zone = links.zone_named(fight, creature.sheet.zone)
    speed, terrain = (bearing_on(fight, stat, Moment(creature.id)) for stat in ("speed", "terrain"))
    slowing = giving(speed, "disadvantage")
    if giving(speed, "free"):
        slowing = [name for name in slowing if name in (Status.PRONE, Status.EXHAUSTION)]
    if not giving(terrain, "free") and not giving(speed, "free"):
        slowing += giving(terrain, "difficult")
        if zone is not None and zone.difficult:
            slowing.insert(0, "difficult")
    return [*slowing, "just stood up"] if creature.sheet.turn.stood else slowing


def dash_costs(fight: Fight, creature: Creature) -> list[str]:
    """The ways to pay for a Dash, cheapest first. Movement advantage and disadvantage cancel."""
    quick, slow = bool(given(fight, creature.id, "speed", "advantage")), bool(hindrances(fight, creature))
    nimble = bool(given(fight, creature.id, "dash", "bonus"))
    if slow and not quick:
        return ["action"] if nimble else []
    has_advantage = quick and not slow
    if has_advantage and nimble and not creature.sheet.turn.dashed_free:
        return ["free", "bonus", "action"]
    return ["bonus", "action"] if has_advantage or nimble else ["action"]


def _cheapest(creature: Creature, costs: list[str]) -> str:
    return next((cost for cost in costs if cost == "free" or cost in creature.left), "action")


def _move_toward(table: Table, mover: Id, zone: str) -> None:
    links.head_for(table, mover, zone, lambda one, other: distance.between(table.fight, one, other), 1)
    sheet = table[mover].sheet
    table.log("arrives" if sheet.zone else "is-on-the-way", who=table[mover], zone=zone, n=sheet.to_go)


def dash(table: Table, mover: Id, target: Spot | None = None, using: str | None = None) -> None:
    """One Dash toward a zone, or to a Near foe or feature with no interception, or just away."""
    me, costs = table[mover], dash_costs(table.fight, table[mover])
    table.require(check_can_move(table.fight, me))
    cost = using or _cheapest(me, costs)
    if cost not in costs:
        slow = [Term(reason) for reason in hindrances(table.fight, me)]
        table.refuse("cannot-dash" if slow else "cannot-dash/bonus", who=me, reasons=slow)
    if target and target.kind != "zone":
        table.require(links.check_engage(table.fight, mover, target))
        table.require(_check_dares(table.fight, me, target))
    if cost == "free":
        edit_turn(table, mover, dashed_free=True)
    else:
        economy.pay(table, mover, Spend(cost), quick=True)
    table.forewarn("costs", what=Term(cost))
    if target and target.kind != "zone":
        _go_to(table, mover, target, dashing=True)
        return
    table.log("dashes", who=me, cost=Term(cost))
    if provoke(table, mover):
        _interceptor(table, mover, Spot("creature", mover), (), dashing=True)
        _leave(table, mover, target.name if target else None)


def travel(table: Table, mover: Id, zone: str) -> None:
    """One Dash's way whatever the disadvantage, for the whole turn."""
    table.require(check_can_move(table.fight, table[mover]))
    table.require(check_left(table[mover], Spend.MOVE))
    economy.pay(table, mover, Spend.ACTION)
    table.forfeit(mover, Spend.MOVE, Spend.BONUS)
    table.log("travels", who=table[mover])
    if provoke(table, mover):
        _leave(table, mover, zone)


def disengage(table: Table, mover: Id, using: str | None = None) -> None:
    me = table[mover]
    nimble = bool(given(table.fight, mover, "disengage", "bonus"))
    table.require(check_can_move(table.fight, me))
    if using == "bonus" and not nimble:
        table.refuse("no-bonus/disengage", who=me)
    cost = using or _cheapest(me, ["bonus", "action"] if nimble else ["action"])
    economy.pay(table, mover, Spend(cost), quick=True)
    edit_turn(table, mover, disengaged=True)
    table.log("disengages", who=me, cost=Term(cost))
    links.unlink(table, mover, features=False)


def stand(table: Table, who: Id) -> None:
    """Ruling: it costs nothing, but gives movement disadvantage for the rest of the turn."""
    if not table[who].has(Status.PRONE):
        table.refuse("not-prone", who=table[who])
    table.require(check_can_move(table.fight, table[who]))
    conditions.unmark(table, who, Status.PRONE)
    edit_turn(table, who, stood=True)
    table.log("stands", who=table[who])


def use(table: Table, who: Id, feature: Spot) -> None:
    target = links.shown(table.fight, feature)
    if feature.kind != "feature" or not links.is_linked(table.fight, who, feature):
        table.refuse("not-engaged", who=table[who], target=target)
    table.log("uses", who=table[who], what=target)
