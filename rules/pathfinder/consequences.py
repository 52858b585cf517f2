"""What follows when a creature gains or loses a condition, or leaves the fight."""

from rules.core import conditions
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Moment
from rules.effects import grounds, triggers
from rules.pathfinder import areas, casting, hit_points, holds, maneuvers, movement, numbers, saving_throws, spaces
from rules.pathfinder.sheet import Creature, Table, edit_sheet
from rules.pathfinder.vocabulary import Status
from rules.text.phrase import Term


def admit(table: Table, who: Id, condition: Condition) -> Condition | None:
    me = table[who]
    is_alert = condition.name == Status.FLAT_FOOTED and "uncanny dodge" in me.traits
    if (is_alert or saving_throws.is_immune(table.fight, who, condition.name)) and not table.overrule:
        table.log("is-immune", who=me, name=Term(condition.name))
        return None
    if condition.name == Status.STABLE:
        conditions.unmark(table, who, Status.DYING)
    if condition.name == Status.STUNNED:
        maneuvers.tell_if_stunned(table, who)
    return condition


def condition_ended(table: Table, who: Id, condition: Condition) -> None:
    if condition.name == Status.GRAPPLED and condition.source in table.fight.creatures:
        holds.end_lost_grapples(table, condition.source)
    if condition.name == Status.UNCONSCIOUS and condition.origin:
        hit_points.hp_set(table, who)
    triggers.fire_ending(table, who, condition)


def after_damage(table: Table, before: Creature) -> None:
    """Nonlethal damage is counted, and any damage wakes a sleeper and troubles a caster."""
    who, damage = before.id, table[before.id].last_damage
    if damage is None or before.has(Status.DEAD):
        return
    nonlethal = hit_points.harm(table.fight, before, damage.amounts, damage.tags).nonlethal
    edit_sheet(table, who, last_nonlethal=nonlethal)
    if nonlethal:
        hit_points.set_nonlethal(table, who, before.sheet.nonlethal + nonlethal)
        hit_points.hp_set(table, who)
    elif not damage.taken and table[who].has(Status.NOT_REGENERATING):
        hit_points.hp_set(table, who)
    if amount := damage.taken + nonlethal:
        conditions.end_named(table, who, Status.ASLEEP)
        casting.keep_casting(table, who, amount)
        kinds = tuple(kind for _, kind in damage.amounts)
        triggers.fire(table, "damaged", Moment(who, damage.by, kinds=kinds, amount=amount))


def settle(table: Table, who: Id) -> None:
    if table[who].sheet.mount and table[who].gone:
        movement.unseat(table, who)
    if not spaces.takes_room(table[who]):
        for rider in spaces.riders(table.fight, who):
            movement.unseat(table, rider)
    spaces.make_room(table, who)
    holds.end_lost_grapples(table, who)
    hit_points.fit_constitution(table, who)
    if not numbers.can_act(table[who]):
        casting.lose(table, who)
    areas.fit(table, who)


def forget(table: Table, who: Id) -> None:
    """A poison or a spell outlasts the one whom it came from."""
    for rider in spaces.riders(table.fight, who):
        edit_sheet(table, rider, mount="")
    grounds.forget(table, who)
    conditions.end_everywhere(table, lambda condition: condition.source == who and not condition.origin)
    for bearer in table.fight.people:
        if any(condition.source == who for condition in bearer.conditions):
            kept = (evolve(mark, source="") if mark.source == who else mark for mark in bearer.conditions)
            table.put(evolve(bearer, conditions=tuple(kept)))
