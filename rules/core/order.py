"""The order of turns: sorting it, finding a newcomer's place, and changing it by hand."""

from collections.abc import Callable, Sequence

from rules.core import conditions
from rules.core.fight import Creature, Fight, Id, file_order
from rules.core.frozen import evolve
from rules.core.ruleset import AnyRuleset
from rules.core.table import Table


def sort_key(fight: Fight, system: AnyRuleset) -> Callable[[Creature], tuple[object, ...]]:
    """Higher initiative first, then the system's own tie-breaks, then file order. A group ties as its first member."""
    leaders = {creature.group: creature for creature in reversed(fight.creatures.values()) if creature.group}

    def key(creature: Creature) -> tuple[object, ...]:
        leader = leaders.get(creature.group, creature)
        ties = tuple(-value for value in system.rules.tie_break(leader))
        unrolled = creature.initiative is None
        return unrolled, -(creature.initiative or 0), ties, file_order(leader.id), file_order(creature.id)

    return key


def _moved(order: Sequence[Id], who: Id, side: str, other: Id) -> tuple[Id, ...]:
    rest = [creature_id for creature_id in order if creature_id != who]
    rest.insert(rest.index(other) + (side == "after"), who)
    return tuple(rest)


def sort_order(table: Table) -> None:
    """Sort everyone. This is done only until the start; what the GM has ordered by hand is kept."""
    fight = table.fight
    order = tuple(creature.id for creature in sorted(fight.creatures.values(), key=sort_key(fight, table.system)))
    for who, side, other in fight.pins:
        if who in order and other in order:
            order = _moved(order, who, side, other)
    table.set_fight(evolve(table.fight, order=order))


def take_places(table: Table, movers: Sequence[Id]) -> None:
    """Put creatures where their initiative says, and move nobody else."""
    if not table.fight.started:
        sort_order(table)
        return
    for who in movers:
        if who in table.fight.order:
            conditions.leave_place(table, who, for_good=False)
    fight, key = table.fight, sort_key(table.fight, table.system)
    keys = {creature.id: key(creature) for creature in fight.creatures.values()}
    order = [creature_id for creature_id in fight.order if creature_id not in set(movers)]
    for who in movers:
        later = (index for index, other in enumerate(order) if not fight[other].pinned and keys[other] > keys[who])
        order.insert(next(later, len(order)), who)
    table.set_fight(evolve(table.fight, order=tuple(order)))


def reorder(table: Table, who: Id, side: str, other: Id) -> None:
    if table.fight.started:
        conditions.leave_place(table, who, for_good=False)
    else:
        table.set_fight(evolve(table.fight, pins=(*table.fight.pins, (who, side, other))))
    table.set_fight(evolve(table.fight, order=_moved(table.fight.order, who, side, other)))
    table.put(evolve(table[who], pinned=True))


def give_initiative(table: Table, creatures: Sequence[Id]) -> None:
    """Roll for those who have none, in file order. A group rolls once."""
    known = [
        creature
        for creature in reversed(table.fight.creatures.values())
        if creature.group and creature.initiative is not None
    ]
    shared = {member.group: member.initiative for member in known}
    for creature in table.fight.each(creatures):
        if creature.initiative is None:
            value = shared[creature.group] if creature.group in shared else table.rules.initiative(table, creature.id)
            table.put(evolve(table[creature.id], initiative=value))
            if creature.group:
                shared[creature.group] = value
    table.rules.settle_ties(table, creatures)
