"""What a turn may spend: free, swift, move, standard and full-round actions."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.pathfinder.sheet import BEGINNER_BOX, Creature, Fight, Table, edit_turn
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import Refusal, Term, refusal


def has_one_action(fight: Fight, creature: Creature) -> bool:
    """One move or one standard action, and no more."""
    return fight.round == 0 or creature.has(Status.DISABLED, Status.STAGGERED, Status.NAUSEATED)


def _costs(fight: Fight, creature: Creature, kind: str) -> tuple[Spend, ...]:
    if kind in ("free", "swift") and fight.system == BEGINNER_BOX:
        return (Spend.FREE,)
    if kind == "free":
        return ()
    if kind == "move" and Spend.MOVE not in creature.left and Spend.STANDARD in creature.left:
        return (Spend.STANDARD,)
    return (Spend.STANDARD, Spend.MOVE) if kind == "full-round" else (Spend(kind),)


def check_cost(fight: Fight, creature: Creature, kind: str) -> Iterator[Refusal]:
    missing = [cost for cost in _costs(fight, creature, kind) if cost not in creature.left]
    if kind == "full-round" and (missing or has_one_action(fight, creature)):
        yield refusal("no-full-round", who=creature)
    elif missing:
        yield refusal(f"no-{missing[0]}", who=creature)
    if kind == "standard" and creature.has(Status.NAUSEATED):
        yield refusal("cannot-act", who=creature, condition=Term("nauseated"))


def spend(table: Table, who: Id, kind: str) -> None:
    me = table[who]
    table.require(check_cost(table.fight, me, kind))
    weighty = kind not in ("free", "swift")
    everything = weighty and has_one_action(table.fight, me)
    table.forfeit(who, *((Spend.STANDARD, Spend.MOVE) if everything else _costs(table.fight, me, kind)))
    if weighty:
        edit_turn(table, who, acted=True, strained=kind != "move" and me.has(Status.DISABLED))
