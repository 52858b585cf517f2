"""Playing a creature's turn through the real rules."""

from typing import NamedTuple

from rules.commands import roster
from rules.core import turns
from rules.core.fight import Id
from rules.core.table import Refused, Table
from rules.effects import grounds
from rules.tactics.deciding import TacticsDecider
from rules.tactics.games import game_of
from rules.tactics.model import Move, Plan, Tactics
from rules.text.phrase import Refusal

_MOST_MOVES = 40  # in one turn, so that no fault in a game's tactics can hang a fight


class Played(NamedTuple):
    moves: list[Move]
    refusals: list[Refusal]  # each is a fault in the tactics. It was taken back, and another plan was tried


def decide_for_everybody(table: Table) -> None:
    """From now on, tactics answer every creature's questions at this table."""
    table.decider = TacticsDecider(table, game_of(table).tactics)


def best_plan(table: Table, who: Id, tactics: Tactics, barred: list[Move]) -> Plan | None:
    best = None
    for plan in tactics.plans(table, who):
        if (best is None or plan.worth > best.worth) and plan.moves and plan.moves[0] not in barred:
            best = plan
    return best


def can_go_on(table: Table, who: Id) -> bool:
    creature = table.fight.creatures.get(who)
    return creature is not None and not table.system.helplessness(creature)


def play_turn(table: Table, who: Id, tactics: Tactics | None = None) -> Played:
    """Play the rest of a creature's turn. The turn is not passed."""
    tactics = tactics or game_of(table).tactics
    played = Played([], [])
    barred: list[Move] = []
    ahead: tuple[Move, ...] = ()
    planned_in = table.fight
    for _ in range(_MOST_MOVES):
        if not can_go_on(table, who):
            break
        if not (ahead and tactics.still_holds(table, who, ahead[0], planned_in)):
            planned_in, plan = table.fight, best_plan(table, who, tactics, barred)
            if plan is None:
                break
            ahead = plan.moves
        move, ahead, before = ahead[0], ahead[1:], table.fight
        if refusal := _attempt(table, who, move):
            played.refusals.append(refusal)
        else:
            played.moves.append(move)
        if table.fight is before:
            barred.append(move)
            ahead = ()
        elif who == before.interrupter and who in table.fight.creatures and table[who].left != before[who].left:
            turns.end_interruption(table)
            break
    return played


def play_between_turns(table: Table) -> Played:
    """What others do as this turn ends."""
    move = game_of(table).tactics.between_turns(table)
    if move is None:
        return Played([], [])
    refusal = _attempt(table, table.fight.turn, move)
    return Played([], [refusal]) if refusal else Played([move], [])


def play_whole_turn(table: Table, tactics: Tactics | None = None) -> Played:
    """Play the current turn and what follows it, and pass the turn unless the fight is over."""
    who = table.fight.turn
    played = Played([], []) if who is None else play_turn(table, who, tactics)
    if table.fight.over:
        return played
    after = play_between_turns(table)
    if not table.fight.over:
        table.actor = None
        turns.next_turn(table, None)
    return Played(played.moves + after.moves, played.refusals + after.refusals)


def _attempt(table: Table, who: Id | None, move: Move) -> Refusal | None:
    before, told, decider = table.fight, len(table.facts), table.decider
    table.actor = who
    if isinstance(decider, TacticsDecider):
        decider.move = move
    try:
        game_of(table).verbs[move.verb].rule(table, who, **move.args)
    except Refused as refused:
        if refused.refusal.rule == "unused-answer":  # the GM's slip, and none of the tactics'
            raise
        table.fight = before
        del table.facts[told:]
        return refused.refusal
    finally:
        if isinstance(decider, TacticsDecider):
            decider.move = None
    roster.send_summons_back(table)
    grounds.forget_strays(table)
    return None
