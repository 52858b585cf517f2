"""What follows when a creature gains or loses a condition, or leaves the fight."""

from rules.core import conditions
from rules.core.fight import Condition, Id
from rules.effects import plain
from rules.pathfinder import maneuvers, movement, spaces
from rules.pathfinder.sheet import Table, edit_sheet
from rules.pathfinder.vocabulary import Status
from rules.text.phrase import Term


def admit(table: Table, who: Id, condition: Condition) -> Condition | None:
    me = table[who]
    immune = condition.name in me.sheet.immune or (
        condition.name == Status.FLAT_FOOTED and "uncanny dodge" in me.traits
    )
    if (immune or plain.is_immune(table.fight, me, condition.name)) and not table.overrule:
        table.log("is-immune", who=me, name=Term(condition.name))
        return None
    if condition.name == Status.STABLE:
        conditions.unmark(table, who, Status.DYING)
    if condition.name == Status.STUNNED:
        maneuvers.tell_if_stunned(table, who)
    return condition


def condition_ended(table: Table, who: Id, condition: Condition) -> None:
    if condition.name == Status.GRAPPLED and condition.source in table.fight.creatures:
        maneuvers.end_lost_grapples(table, condition.source)


def settle(table: Table, who: Id) -> None:
    if table[who].sheet.mount and table[who].gone:
        movement.unseat(table, who)
    if not spaces.takes_room(table[who]):
        for rider in spaces.riders(table.fight, who):
            movement.unseat(table, rider)
    spaces.make_room(table, who)
    maneuvers.end_lost_grapples(table, who)


def forget(table: Table, who: Id) -> None:
    for rider in spaces.riders(table.fight, who):
        edit_sheet(table, rider, mount="")
    conditions.end_everywhere(table, lambda condition: condition.source == who)
