"""Who gets a turn, and what happens as a round or a turn begins."""

from rules.core import conditions
from rules.core.fight import Id
from rules.effects import triggers
from rules.pathfinder import economy, hit_points, timing
from rules.pathfinder.sheet import Creature, Fight, Table
from rules.pathfinder.vocabulary import Spend, Status


def begin_round(table: Table) -> None:
    if table.fight.round == 1:
        conditions.end_everywhere(table, lambda condition: condition.name == Status.SURPRISED)


def takes_turns(fight: Fight, creature: Creature) -> bool:
    return not creature.gone and (creature.in_party or not creature.has(Status.DYING))


def sits_out(fight: Fight, creature: Creature) -> bool:
    return fight.round == 0 and creature.has(Status.SURPRISED)


def begin_turn(table: Table, who: Id) -> None:
    timing.come_up(table, who)
    triggers.turn_begins(table, who)
    if economy.has_one_action(table.fight, table[who]):
        table.forfeit(who, Spend.STANDARD if table[who].has(Status.NAUSEATED) else Spend.MOVE)
    if table[who].has(Status.DYING):
        hit_points.roll_to_stabilise(table, who)


def end_interruption(table: Table, who: Id) -> None:
    table.forfeit(who, Spend.STANDARD)
