"""Conditions, and the places in the order at which they end."""

from collections.abc import Callable

from rules.core.fight import BuiltIn, Condition, Creature, Expiry, Fight, Id, Origin
from rules.core.frozen import evolve
from rules.core.memo import per_line_up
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
    kept = tuple(condition for condition in table[creature].conditions if condition.name not in names)
    table.put(evolve(table[creature], conditions=kept + tuple(map(Condition, names))))


def mark_until(table: Table, creature: Id, name: BuiltIn, ends: Expiry | None, source: Id = "") -> None:
    table.put(evolve(table[creature], conditions=(*table[creature].conditions, Condition(name, ends, source=source))))


def unmark(table: Table, creature: Id, *names: BuiltIn) -> None:
    if table[creature].has(*names):
        table.put(
            evolve(
                table[creature],
                conditions=tuple(condition for condition in table[creature].conditions if condition.name not in names),
            )
        )


def _with_maximum(creature: Creature, change: int) -> Creature:
    if not change or creature.max_hp is None:
        return creature
    most = max(0, creature.max_hp + change)
    return evolve(creature, max_hp=most, hp=None if creature.hp is None else min(creature.hp, most))


def bearing(creature: Creature, condition: Condition) -> Creature:
    """The creature with this condition, and the maximum that it gives. Nothing else follows."""
    return _with_maximum(evolve(creature, conditions=(*creature.conditions, condition)), condition.max_hp)


def without(creature: Creature, ends: Callable[[Condition], object]) -> Creature:
    """The creature without these conditions, and with its maximum back. Nothing else follows."""
    ending = [condition for condition in creature.conditions if ends(condition)]
    if not ending:
        return creature
    kept = tuple(condition for condition in creature.conditions if condition not in ending)
    return _with_maximum(evolve(creature, conditions=kept), -sum(condition.max_hp for condition in ending))


def _tell(table: Table, message: str, creature: Creature, condition: Condition) -> None:
    """One is `frightened`, but under `Mage Armor`."""
    feature = condition.origin.feature if condition.origin else ""
    if feature.lower() == condition.name and condition.name not in table.system.conditions:
        table.log(f"{message}/named", who=creature, name=Term(feature))
    else:
        table.log(message, who=creature, name=Term(condition.name))


def give(table: Table, creature: Id, condition: Condition) -> bool:
    """Give a condition with all its effects, and say whether it took. It replaces one like it from the same source."""
    admitted = table.rules.admit(table, creature, condition)
    if admitted is None:
        return False
    before, same = table[creature], (admitted.name, admitted.by, admitted.source, admitted.part_of)
    replaced = [old for old in before.conditions if (old.name, old.by, old.source, old.part_of) == same]
    change = admitted.max_hp - sum(old.max_hp for old in replaced)
    kept = tuple(old for old in before.conditions if old not in replaced)
    after = _with_maximum(evolve(before, conditions=(*kept, admitted)), change)
    if change > 0 and after.hp is not None:
        after = evolve(after, hp=after.hp + change)
    table.put(after)
    if not admitted.quiet:
        _tell(table, "condition-begins", after, admitted)
    if after.max_hp != before.max_hp:
        log = table.log if after.in_party else table.log_secret
        log("maximum-changes", who=after, before=before.max_hp, after=after.max_hp)
        table.rules.hp_set(table, creature)
    table.rules.settle(table, creature)
    return True


def end(table: Table, creature: Id, ends: Callable[[Condition], bool]) -> None:
    """What came as a part of a condition ends with it."""
    present = table[creature].conditions
    ending = [condition for condition in present if ends(condition)]
    if not ending:
        return
    wholes = {(condition.name, condition.source) for condition in ending}
    ending += [part for part in present if (part.part_of, part.source) in wholes and part not in ending]
    table.put(without(table[creature], ending.__contains__))
    for condition in ending:
        if condition.ground:
            table.log("area-ends", name=Term(condition.origin.feature if condition.origin else condition.name))
        elif not condition.quiet:
            _tell(table, "condition-ends", table[creature], condition)
        table.rules.condition_ended(table, creature, condition)
    table.rules.settle(table, creature)


def end_named(table: Table, creature: Id, *names: BuiltIn) -> None:
    if table[creature].has(*names):
        end(table, creature, lambda condition: condition.name in names)


def end_this(table: Table, creature: Id, ending: Condition) -> None:
    end(table, creature, lambda condition: condition == ending)


def end_everywhere(table: Table, ends: Callable[[Condition], bool]) -> None:
    for creature in [creature.id for creature in table.fight.creatures.values() if any(map(ends, creature.conditions))]:
        if creature in table.fight.creatures:
            end(table, creature, ends)


@per_line_up
def _first_due(fight: Fight) -> dict[Id, int]:
    """For each place in the order, the first round in which something ends there."""
    first: dict[Id, int] = {}
    for creature in fight.creatures.values():
        for condition in creature.conditions:
            if ends := condition.ends:
                first[ends.anchor] = min(ends.round, first.get(ends.anchor, ends.round))
    return first


def expire(table: Table, anchor: Id, edge: str) -> None:
    """End all that is due at this place in the order."""
    now, first = table.fight.round or 0, _first_due(table.fight).get(anchor)
    if first is None or first > now:
        return

    def is_due(condition: Condition) -> bool:
        ends = condition.ends
        return ends is not None and ends.anchor == anchor and ends.round <= now and (not anchor or ends.edge == edge)

    table.expiring = True
    end_everywhere(table, is_due)
    table.expiring = False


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
        origin = condition.origin or Origin("")
        parts = (part.name for part in table[creature].conditions if part.part_of == condition.name)
        save = evolve(
            condition.save,
            magical=bool(condition.by) or origin.magical or origin.spell,
            against=(condition.name, condition.kind, *parts),
            tags=frozenset(["spell"] if origin.spell else []),
            by=condition.source,
        )
        if table.rules.save(table, creature, save):
            end_this(table, creature, condition)
