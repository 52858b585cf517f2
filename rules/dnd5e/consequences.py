"""What follows when a creature gains or loses a condition, or leaves the fight."""

from attrs import evolve

from rules.core import conditions
from rules.core.fight import Condition, Id
from rules.dnd5e import numbers, saving_throws, turns
from rules.dnd5e.sheet import Table, edit_sheet
from rules.dnd5e.vocabulary import Status
from rules.text.phrase import Term
from rules.zones import links


def admit(table: Table, who: Id, condition: Condition) -> Condition | None:
    me = table[who]
    if condition.name in me.sheet.immune and not table.overrule:
        table.log("is-immune", who=me, name=Term(condition.name))
        return None
    if condition.by and not table[condition.by].has(Status.CONCENTRATING):
        conditions.mark(table, condition.by, Status.CONCENTRATING)
    if condition.name == Status.STABLE:
        conditions.unmark(table, who, Status.DYING)
        edit_sheet(table, who, successes=0, failures=0)
    if condition.name == Status.EXHAUSTION:
        return evolve(condition, level=numbers.exhaustion(me) + 1)
    return condition


def condition_ended(table: Table, who: Id, condition: Condition) -> None:
    if condition.name == Status.CONCENTRATING:
        saving_throws.lose_spell(table, who)


def settle(table: Table, who: Id) -> None:
    me = table[who]
    if numbers.exhaustion(me) >= 6 and not me.has(Status.DEAD):
        conditions.mark(table, who, Status.DEAD)
    if me.has(Status.UNCONSCIOUS) and not me.has(Status.PRONE) and Status.PRONE not in me.sheet.immune:
        conditions.mark(table, who, Status.PRONE)
    if table[who].gone:
        links.unlink(table, who)
    if table[who].gone or me.has(*numbers.INCAPACITATING):
        conditions.end_named(table, who, Status.CONCENTRATING)
    sheet = table[who].sheet
    closed = tuple(foe for foe in sheet.closed if foe in sheet.engaged)
    flank = sheet.flank if sheet.flank in sheet.engaged else ""
    if (closed, flank) != (sheet.closed, sheet.flank):
        edit_sheet(table, who, closed=closed, flank=flank)
    for creature in (who, *sheet.engaged):
        _end_lost_grapples(table, creature)


def _end_lost_grapples(table: Table, who: Id) -> None:
    """A grapple lasts only while the link does and the grappler can act."""
    holders = {"", *(holder.id for holder in numbers.live_links(table.fight, who))}
    conditions.end(table, who, lambda condition: condition.name == Status.GRAPPLED and condition.source not in holders)


def forget(table: Table, who: Id) -> None:
    links.unlink(table, who)
    turns.stop_helping(table, who)
    for other in table.fight.creatures.values():
        if who in (other.sheet.flank, *other.sheet.openings):
            edit_sheet(table, other.id, flank="", openings=tuple(foe for foe in other.sheet.openings if foe != who))
    conditions.end_everywhere(table, lambda condition: condition.source == who)
