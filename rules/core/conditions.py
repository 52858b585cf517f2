"""Conditions, and the places in the order at which they end."""

from collections.abc import Callable

from attrs import evolve

from rules.core.fight import BuiltIn, Condition, Expiry, Fight, Id
from rules.core.table import Table
from rules.text.phrase import Term


def after_rounds(fight: Fight, rounds: int) -> Expiry:
    """Just before this place in the order, that many rounds later."""
    if fight.turn is None or fight.round is None:
        return Expiry((fight.round or 0) + rounds, counted=True)
    return Expiry(fight.round + rounds, fight.turn, counted=True)


def until(fight: Fight, edge: str, anchor: Id) -> Expiry:
    """The start or the end of the anchor's next turn. A turn that is under way is not the next."""
    now = fight.round or 0
    return Expiry(now + (fight[anchor].acted >= now), anchor, edge)


def mark(table: Table, creature: Id, *names: BuiltIn) -> None:
    """Give lasting conditions that the calling rule tells of itself."""
    kept = tuple(one for one in table[creature].conditions if one.name not in names)
    table.put(evolve(table[creature], conditions=kept + tuple(map(Condition, names))))


def mark_until(table: Table, creature: Id, name: BuiltIn, ends: Expiry | None, source: Id = "") -> None:
    table.put(evolve(table[creature], conditions=(*table[creature].conditions, Condition(name, ends, source=source))))


def unmark(table: Table, creature: Id, *names: BuiltIn) -> None:
    if table[creature].has(*names):
        table.put(
            evolve(
                table[creature], conditions=tuple(one for one in table[creature].conditions if one.name not in names)
            )
        )


def give(table: Table, creature: Id, condition: Condition) -> None:
    """Give a condition with all its effects. It replaces one of the same name from the same source."""
    admitted = table.rules.admit(table, creature, condition)
    if admitted is None:
        return
    same = (admitted.name, admitted.by, admitted.source)
    kept = tuple(one for one in table[creature].conditions if (one.name, one.by, one.source) != same)
    table.put(evolve(table[creature], conditions=(*kept, admitted)))
    table.log("condition-begins", who=table[creature], name=Term(admitted.name))
    table.rules.settle(table, creature)


def end(table: Table, creature: Id, ends: Callable[[Condition], bool]) -> None:
    ending = [one for one in table[creature].conditions if ends(one)]
    if not ending:
        return
    table.put(evolve(table[creature], conditions=tuple(one for one in table[creature].conditions if one not in ending)))
    for condition in ending:
        table.log("condition-ends", who=table[creature], name=Term(condition.name))
        table.rules.condition_ended(table, creature, condition)
    table.rules.settle(table, creature)


def end_named(table: Table, creature: Id, *names: BuiltIn) -> None:
    end(table, creature, lambda condition: condition.name in names)


def end_this(table: Table, creature: Id, ending: Condition) -> None:
    end(table, creature, lambda condition: condition == ending)


def end_everywhere(table: Table, ends: Callable[[Condition], bool]) -> None:
    for creature in [one.id for one in table.fight.creatures.values() if any(map(ends, one.conditions))]:
        end(table, creature, ends)


def expire(table: Table, anchor: Id, edge: str) -> None:
    """End all that is due at this place in the order."""
    now = table.fight.round or 0

    def is_due(condition: Condition) -> bool:
        ends = condition.ends
        return ends is not None and ends.anchor == anchor and ends.round <= now and (not anchor or ends.edge == edge)

    end_everywhere(table, is_due)


def leave_place(table: Table, anchor: Id, *, for_good: bool) -> None:
    """Keep durations at a place in the order that its creature is about to leave, by tying them to the next."""
    order = table.fight.order
    heir = next(iter(order[order.index(anchor) + 1 :]), "")

    def moved(condition: Condition) -> Condition:
        ends = condition.ends
        if ends is None or ends.anchor != anchor or not (for_good or ends.counted):
            return condition
        return evolve(condition, ends=Expiry(ends.round, heir, counted=True))

    for creature in list(table.fight.creatures.values()):
        if creature.conditions and (changed := tuple(map(moved, creature.conditions))) != creature.conditions:
            table.put(evolve(table[creature.id], conditions=changed))


def roll_ending_saves(table: Table, creature: Id) -> None:
    for condition in table[creature].conditions:
        if condition.save is None or condition not in table[creature].conditions or table[creature].gone:
            continue
        if table.rules.save(table, creature, evolve(condition.save, magical=bool(condition.by))):
            end_this(table, creature, condition)
