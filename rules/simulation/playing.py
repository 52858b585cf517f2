"""One fight, from where it stands to its end."""

import traceback
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from rules.core import turns
from rules.core.fight import Creature, Fight, Id, Status
from rules.core.library import Library
from rules.core.table import Table
from rules.simulation.stalemate import Stalemate
from rules.simulation.tally import Failure, Outcome, Tally
from rules.tactics import playing
from rules.views.system import System

_MOST_SECONDS = 300  # of the game's time: 50 rounds of six seconds, or 300 of one
_MOST_ROUNDS_DYING = 50
_DYING = "dying"


class Abandoned(Exception):
    """Nobody wants the result any more."""


class Simulation(NamedTuple):
    """A fight that `lineup.prepare` has made ready."""

    fight: Fight
    system: System
    library: Library
    seed: int
    is_wanted: Callable[[], bool] = lambda: True  # asked before each turn, as a great battle takes minutes


def most_rounds(system: System) -> int:
    return _MOST_SECONDS // system.round_seconds


def is_down(creature: Creature) -> bool:
    """Dead, or knocked out by its wounds. One whom a spell has put to sleep is not."""
    for condition in creature.conditions:
        if condition.name in (Status.DEAD, _DYING):
            return True
        if condition.name == Status.UNCONSCIOUS and not (condition.origin or condition.source or condition.ends):
            return True
    return False


def play_into(tally: Tally, simulation: Simulation, number: int) -> None:
    try:
        tally.count(play_fight(simulation, number))
    except Abandoned:
        raise
    except Exception as error:  # it is counted apart, and reported
        tally.count_failure(Failure(number, f"{type(error).__name__}: {error}", traceback.format_exc()))


def play_fight(simulation: Simulation, number: int) -> Outcome:
    """Its dice follow from the seed and its number alone, whichever process plays it."""
    before, dice = simulation.fight, Random(f"{simulation.seed}/{number}")
    table = Table(before, simulation.system, simulation.library, seed=dice)
    table.may_be_amended = False
    playing.decide_for_everybody(table)
    down = {creature.id for creature in before.people if is_down(creature)}
    rounds = 0 if before.over else _play_rounds(table, simulation, dice, down)
    sides = _sides_left(table)
    winner = next(iter(sides)) if len(sides) == 1 else None

    people = [creature for creature in table.fight.people if creature.id in before.creatures]
    heroes = {creature.id for creature in people if creature.in_party and not creature.summoner}
    dead = {creature.id for creature in people if creature.has(Status.DEAD)}
    if table.fight.over and not any(table[hero].standing for hero in heroes):
        dead |= _left_to_die(table, heroes)
    # Those who were dead already would make every fight a deadly one.
    at_risk = {hero for hero in heroes if not before[hero].gone}
    return Outcome(
        winner=winner,
        rounds=rounds,
        down=frozenset(down),
        dead=frozenset(dead),
        dealt={creature.id: creature.dealt - before[creature.id].dealt for creature in people},
        hero_down=not at_risk.isdisjoint(down),
        hero_dead=not at_risk.isdisjoint(dead),
    )


def _sides_left(table: Table) -> set[str]:
    """Where hit points stop at 0, one who lingers there awake is beaten, as a vampire is once it has turned to mist."""
    lowest = 0 if table.rules.lowest_hp(-1) == 0 else None
    return {creature.side for creature in table.fight.people if creature.standing and creature.hp != lowest}


def _play_rounds(table: Table, simulation: Simulation, dice: Random, down: set[Id]) -> int:
    """Say how many there were, with the one that is under way. A stalemate would have lasted for them all."""
    if not table.fight.started:
        turns.start(table, None)
    first, limit = table.fight.round or 1, most_rounds(simulation.system)
    stalemate = Stalemate(simulation.system, dice)
    if table.fight.interrupter:
        playing.play_turn(table, table.fight.interrupter)
        turns.end_interruption(table)
    now = table.fight.round or 0
    while True:
        for creature in table.fight.creatures.values():
            if creature.conditions and creature.id not in down and is_down(creature):
                down.add(creature.id)
        if table.fight.over:
            return max(1, now - first + 1)
        if (table.fight.round or 0) > now:
            now = table.fight.round or 0
            if len(_sides_left(table)) < 2:
                return max(1, now - first)
            if now - first >= limit or stalemate.is_reached(table.fight):
                return limit
        if not simulation.is_wanted():
            raise Abandoned
        playing.play_whole_turn(table)
        table.facts.clear()
        table.forecast.clear()


def _left_to_die(table: Table, heroes: set[Id]) -> set[Id]:
    """Nobody tends the dying of a beaten party, and nobody finishes them off. One who wakes tends the rest."""
    last = (table.fight.round or 0) + _MOST_ROUNDS_DYING
    while table.fight.started and not table.fight.ended and (table.fight.round or 0) < last:
        fallen = table.fight.each(heroes)
        names = {condition.name for hero in fallen if not hero.gone for condition in hero.conditions}
        if _DYING not in names or any(hero.standing for hero in fallen):
            break
        turns.next_turn(table, None)
    return {hero for hero in heroes if table[hero].has(Status.DEAD)}
