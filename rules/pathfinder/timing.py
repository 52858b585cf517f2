"""When each creature acts: ambushes, initiative and its ties, delaying and readying."""

from collections.abc import Sequence

from rules.core import conditions, order, turns
from rules.core.dice import parse_dice
from rules.core.fight import Condition, Id, file_order
from rules.core.frozen import evolve
from rules.core.rolls import mods, roll
from rules.d20 import d20
from rules.pathfinder import economy, numbers, scores
from rules.pathfinder.editions import Edition, edition_of
from rules.pathfinder.sheet import Creature, Table, Turn, edit_board, edit_sheet, edit_turn
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import say


def ambush(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    """A foe who does not reach the lowest Stealth total is surprised."""
    if table.fight.started:
        table.refuse("already-started")
    lurkers = table.fight.each(sorted(who, key=file_order))
    sides = {lurker.side for lurker in lurkers}
    table.in_secret = True
    lowest = min(d20.roll_check(table, numbers.skill_test(table.fight, lurker, "stealth")) for lurker in lurkers)
    table.log("lowest-stealth", total=lowest)
    for foe in [creature for creature in table.fight.people if creature.side not in sides and not creature.gone]:
        if d20.roll_check(table, numbers.skill_test(table.fight, foe, "perception")) < lowest:
            conditions.give(table, foe.id, Condition(Status.SURPRISED))
        else:
            conditions.unmark(table, foe.id, Status.SURPRISED)
            table.log("notices", who=foe)


def initiative(table: Table, who: Id) -> int:
    me = table[who]
    known = me.initiative_bonus is not None or bool(me.sheet.abilities)
    bonus = mods(("initiative", numbers.initiative_bonus(me)), (Status.DEAFENED, -4 if me.has(Status.DEAFENED) else 0))
    bonus += scores.changes(me, "dex")
    return d20.roll_initiative(table, d20.Test(who, say("an-initiative"), mods=tuple(bonus), known=known))


def _ahead_of_rolls(edition: Edition, creature: Creature) -> tuple[int, ...]:
    return (numbers.initiative_bonus(creature),) if edition.bonus_breaks_ties else ()


def tie_break(edition: Edition, creature: Creature) -> tuple[int, ...]:
    return *_ahead_of_rolls(edition, creature), *creature.sheet.tie_rolls


def settle_ties(table: Table, newcomers: Sequence[Id]) -> None:
    """Those who are still tied each roll a d20, in file order, again if need be. A group rolls as its first member."""
    leaders = {
        creature.group or creature.id + "\0": creature.id
        for creature in reversed(table.fight.people)
        if not creature.gone
    }
    tied, fresh, depth = sorted(leaders.values(), key=file_order), set(newcomers), 0
    while True:
        heaps: dict[tuple[object, ...], list[Id]] = {}
        for creature in table.fight.each(tied):
            key = (
                creature.initiative,
                *_ahead_of_rolls(edition_of(table.fight), creature),
                *creature.sheet.tie_rolls[:depth],
            )
            heaps.setdefault(key, []).append(creature.id)
        tied = sorted(
            (who for heap in heaps.values() if len(heap) > 1 and fresh & set(heap) for who in heap), key=file_order
        )
        if not tied:
            return
        depth += 1
        for creature in table.fight.each(tied):
            if len(creature.sheet.tie_rolls) < depth:
                face = roll(
                    table, creature.id, parse_dice("d20"), say("a-tie-break", who=creature), foreseen=False
                ).total
                edit_sheet(table, creature.id, tie_rolls=(*creature.sheet.tie_rolls, face))
                table.log("tie-rolled", who=creature, face=face)


def is_caught_flat_footed(table: Table, creature: Creature) -> bool:
    is_spared = "uncanny dodge" in creature.traits or creature.gone
    return edition_of(table.fight).has_flat_footed_start and not is_spared


def open_fight(table: Table) -> int:
    """There is a surprise round if some are surprised and some are not."""
    people = [creature for creature in table.fight.people if creature.standing]
    for creature in table.fight.people:
        if is_caught_flat_footed(table, creature):
            conditions.mark(table, creature.id, Status.FLAT_FOOTED)
    surprise = len({creature.has(Status.SURPRISED) for creature in people}) == 2
    edit_board(table, surprise_round=surprise)
    return 0 if surprise else 1


def come_up(table: Table, who: Id) -> None:
    """What a creature's place in the order renews, whether or not it has a whole turn there."""
    edit_sheet(table, who, turn=Turn(), opportunities=0, delaying=False, readied="")
    if table.fight.round:
        kept = tuple(
            condition for condition in table[who].conditions if condition.name != Status.FLAT_FOOTED or condition.ends
        )
        table.put(evolve(table[who], conditions=kept))


def _check_in_game(table: Table, what: str) -> None:
    if not edition_of(table.fight).has_delay_and_ready:
        table.refuse("not-in-this-game", verb=what)


def delay(table: Table, who: Id) -> None:
    _check_in_game(table, "delay")
    if table[who].sheet.turn.acted or who != table.fight.turn:
        table.refuse("already-acted", who=table[who])
    edit_sheet(table, who, delaying=True)
    table.log("delays", who=table[who])
    if who == table.fight.turn:
        turns.end_interruption(table)
        turns.advance(table)


def act(table: Table, _: Id | None, who: Id) -> None:
    """Step in before the current creature, and keep that place."""
    fight, current = table.fight, table.fight.turn
    if not table[who].sheet.delaying or current in (None, who):
        table.refuse("not-delaying", who=table[who])
    if current is None or current == who:
        return
    table.require(turns.check_able(fight, table.system, who))
    if table[current].sheet.turn.acted:
        table.refuse("already-acted/current", who=table[current])
    turns.end_interruption(table)
    now = fight.round or 0
    edit_turn(table, current, paused=True)
    table.put(evolve(table[current], acted=now - 1))
    order.reorder(table, who, "before", current)
    table.log("steps-in", who=table[who], other=table[current])
    if table[who].acted < now:
        conditions.expire(table, who, "start")
        table.put(evolve(table[who], acted=now))
        turns.begin_turn(table, who)
    else:  # it goes on with what is left of this round's turn, even when overruled
        edit_sheet(table, who, delaying=False)
        table.set_fight(evolve(table.fight, turn=who))


def resume_turn(table: Table, who: Id) -> bool:
    if not table[who].sheet.turn.paused:
        return False
    edit_turn(table, who, paused=False)
    if table[who].gone:
        return False
    table.put(evolve(table[who], acted=table.fight.round or 0))
    table.set_fight(evolve(table.fight, turn=who))
    table.log("turn-resumes", who=table[who])
    return True


def ready(table: Table, who: Id, text: str) -> None:
    _check_in_game(table, "ready")
    economy.spend(table, who, Spend.STANDARD)
    edit_sheet(table, who, readied=text)
    table.log_secret("readies", who=table[who], text=text)


def trigger(table: Table, _: Id | None, who: Id) -> None:
    """One standard action in the middle of another's turn, just before whom it acts from then on."""
    current = table.fight.turn
    if not table[who].sheet.readied or current in (None, who):
        table.refuse("not-readied", who=table[who])
    if current is None or current == who:
        return
    table.require(turns.check_able(table.fight, table.system, who))
    order.reorder(table, who, "before", current)
    if table[who].acted < (table.fight.round or 0):
        conditions.expire(table, who, "start")
        come_up(table, who)
    table.put(evolve(table[who], acted=table.fight.round or 0, left=()))
    edit_sheet(table, who, readied="")
    turns.interrupt(table, who, Spend.STANDARD)
