"""Starting the fight, passing the turn, and ending the fight."""

from collections.abc import Iterator

from rules.core import conditions, order
from rules.core.fight import Cost, Fight, Id
from rules.core.frozen import evolve
from rules.core.ruleset import AnyRuleset
from rules.core.table import Refused, Table
from rules.text.phrase import Refusal, Term, refusal, say


def check_turn(fight: Fight, actor: Id) -> Iterator[Refusal]:
    if not fight.started:
        yield refusal("not-started")
    elif fight.ended:
        yield refusal("fight-ended")
    elif actor not in (fight.turn, fight.interrupter):
        yield refusal("not-your-turn", who=fight[actor], current=fight[fight.turn] if fight.turn else say("nobody"))


def check_able(fight: Fight, system: AnyRuleset, actor: Id) -> Iterator[Refusal]:
    if reason := system.helplessness(fight[actor]):
        yield refusal("cannot-act", who=fight[actor], condition=Term(reason))


def _anybody_left(table: Table) -> bool:
    for creature in table.fight.creatures.values():
        if not creature.scenery and table.rules.takes_turns(table.fight, creature):
            return True
    return False


def _require_anybody(table: Table) -> None:
    if not _anybody_left(table):  # not even a ruling can give a turn to nobody
        raise Refused(refusal("nobody-left"))


def start(table: Table, _: Id | None) -> None:
    if table.fight.started:
        table.refuse("already-started")
        return
    _require_anybody(table)
    order.give_initiative(table, list(table.fight.creatures))
    order.sort_order(table)
    first_round = table.rules.open_fight(table)
    table.set_fight(evolve(table.fight, round=first_round, pins=(), ended=False))
    _begin_round(table)
    advance(table)


def next_turn(table: Table, _: Id | None) -> None:
    if not table.fight.started:
        table.refuse("not-started")
        start(table, None)
        return
    if table.fight.ended:
        table.refuse("fight-ended")
        table.set_fight(evolve(table.fight, ended=False))
    _require_anybody(table)
    end_interruption(table)
    current = table.fight.turn
    if current is not None:
        conditions.roll_ending_saves(table, current)
        table.rules.end_turn(table, current)
        conditions.expire(table, current, "end")
    advance(table)


def advance(table: Table) -> None:
    """Give the turn to the first in the order who has not had one this round."""
    table.set_fight(evolve(table.fight, turn=None))
    while _anybody_left(table):
        now, everyone = table.fight.round or 0, table.fight.creatures
        for who in table.fight.order:
            if everyone[who].acted < now and _take_place(table, who):
                return
        conditions.expire(table, "", "end")
        table.set_fight(evolve(table.fight, round=now + 1))
        _begin_round(table)


def _begin_round(table: Table) -> None:
    table.log("round-begins" if table.fight.round else "surprise-round-begins", round=table.fight.round)
    table.rules.begin_round(table)


def _take_place(table: Table, who: Id) -> bool:
    """Reach a creature's place in the order, and say whether it has a turn there."""
    if table.rules.resume_turn(table, who):
        return True
    conditions.expire(table, who, "start")
    table.put(evolve(table[who], acted=table.fight.round or 0))
    if table.rules.takes_turns(table.fight, table[who]) and not table.rules.sits_out(table.fight, table[who]):
        begin_turn(table, who)
        if not table[who].gone:
            return True
        table.set_fight(evolve(table.fight, turn=None))
    conditions.expire(table, who, "end")
    return False


def begin_turn(table: Table, who: Id) -> None:
    table.set_fight(evolve(table.fight, turn=who))
    if table[who].left != table.system.allowance:
        table.put(evolve(table[who], left=table.system.allowance))
    table.log("turn-begins", who=table[who])
    if table[who].notes:
        table.log_secret("notes", who=table[who], text=table[who].notes)
    table.rules.begin_turn(table, who)


def interrupt(table: Table, who: Id, *allowance: Cost) -> None:
    """Let a creature act once in the middle of another's turn."""
    end_interruption(table)
    table.set_fight(evolve(table.fight, interrupter=who))
    table.put(
        evolve(
            table[who], left=tuple(cost for cost in table.system.allowance if cost in (*table[who].left, *allowance))
        )
    )
    table.log("triggers", who=table[who])


def end_interruption(table: Table) -> None:
    who = table.fight.interrupter
    if who is not None:
        table.set_fight(evolve(table.fight, interrupter=None))
        table.rules.end_interruption(table, who)


def end(table: Table, _: Id | None) -> None:
    if table.fight.ended:
        table.refuse("fight-ended")
    table.set_fight(evolve(table.fight, ended=True))
    table.log("fight-ends")
