"""What a turn may spend: free, swift, move, standard and full-round actions."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.pathfinder.editions import edition_of
from rules.pathfinder.sheet import Creature, Fight, Table, edit_turn
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import Refusal, Term, refusal


def has_one_action(fight: Fight, creature: Creature) -> bool:
    """One move or one standard action, and no more."""
    return fight.round == 0 or creature.has(Status.DISABLED, Status.STAGGERED, Status.NAUSEATED, Status.SLOWED)


def _costs(fight: Fight, creature: Creature, kind: Spend) -> tuple[Spend, ...]:
    if kind in (Spend.FREE, Spend.SWIFT) and edition_of(fight).counts_free_actions:
        return (Spend.FREE,)
    if kind == Spend.FREE:
        return ()
    if kind == Spend.MOVE and Spend.MOVE not in creature.left and Spend.STANDARD in creature.left:
        return (Spend.STANDARD,)
    return (Spend.STANDARD, Spend.MOVE) if kind == Spend.FULL_ROUND else (kind,)


def check_cost(fight: Fight, creature: Creature, kind: Spend) -> Iterator[Refusal]:
    missing = [cost for cost in _costs(fight, creature, kind) if cost not in creature.left]
    if kind == Spend.FULL_ROUND and (missing or has_one_action(fight, creature)):
        yield refusal("no-full-round", who=creature)
    elif missing:
        yield refusal(f"no-{missing[0]}", who=creature)
    if kind == Spend.STANDARD and creature.has(Status.NAUSEATED):
        yield refusal("cannot-act", who=creature, condition=Term(Status.NAUSEATED))


def spend(table: Table, who: Id, kind: Spend) -> None:
    me = table[who]
    table.require(check_cost(table.fight, me, kind))
    weighty = kind not in (Spend.FREE, Spend.SWIFT)
    everything = weighty and has_one_action(table.fight, me)
    table.forfeit(who, *((Spend.STANDARD, Spend.MOVE) if everything else _costs(table.fight, me, kind)))
    if weighty:
        edit_turn(table, who, acted=True, strained=kind != Spend.MOVE and me.has(Status.DISABLED))
