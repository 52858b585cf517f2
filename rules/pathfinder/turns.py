"""Who gets a turn, and what happens as a round or a turn begins."""

from rules.core import conditions
from rules.core.fight import Id
from rules.effects import triggers
from rules.pathfinder import casting, economy, hit_points, holds, timing, unplayed
from rules.pathfinder.sheet import Creature, Fight, Table, edit_turn
from rules.pathfinder.vocabulary import Spend, Status


def begin_round(table: Table) -> None:
    if table.fight.round == 1:
        conditions.end_everywhere(table, lambda condition: condition.name == Status.SURPRISED)


def takes_turns(fight: Fight, creature: Creature) -> bool:
    is_skipped = creature.has(Status.DYING) and not creature.in_party and not hit_points.heals_by_itself(creature)
    return not creature.gone and not is_skipped


def sits_out(fight: Fight, creature: Creature) -> bool:
    return fight.round == 0 and creature.has(Status.SURPRISED)


def begin_turn(table: Table, who: Id) -> None:
    timing.come_up(table, who)
    hit_points.heal_as_turn_begins(table, who)
    if hit_points.is_ferocious(table[who]):
        hit_points.lose_a_point(table, who, "bleeds")
    triggers.turn_begins(table, who)
    if economy.has_one_action(table.fight, table[who]):
        table.forfeit(who, Spend.STANDARD if table[who].has(Status.NAUSEATED) else Spend.MOVE)
    if table[who].has(Status.DYING):
        hit_points.roll_to_stabilise(table, who)
    casting.finish(table, who)
    unplayed.remind(table, who)


def end_turn(table: Table, who: Id) -> None:
    holds.end_unkept_hold(table, who)
    triggers.turn_ends(table, who)
    edit_turn(table, who, hits=())


def end_interruption(table: Table, who: Id) -> None:
    table.forfeit(who, Spend.STANDARD)
