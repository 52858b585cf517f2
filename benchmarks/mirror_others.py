"""Mirror matches in Pathfinder and GURPS: one line-up on both sides, the tactics against "attack the nearest foe".

    python -m benchmarks.mirror_others [LINE_UPS]

The tactics take each seat in turn. A draw is half a win. The plain side closes, uses the first weapon that will do,
makes full attacks, takes its attacks of opportunity and its best defences, gets up, and casts nothing. The exit
status is 1 if a game is won less than 60% of the time, or if a command is refused.
"""

import sys
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean, stdev
from time import process_time
from typing import NamedTuple

from benchmarks import line_ups
from rules.core import turns
from rules.core.fight import Fight, Id
from rules.core.table import Table
from rules.gurps import numbers as gurps_numbers
from rules.pathfinder import aiming
from rules.pathfinder.tactics import fighting, posts
from rules.pathfinder.tactics.outlook import Outlook
from rules.registry import load_system
from rules.tactics import playing
from rules.tactics.model import Move, Plan
from rules.zones.board import Spot
from saves.encounters import encounter
from saves.library.bestiary import Bestiary
from saves.opening import read_any

TARGET = 0.6
SEATS = ("red", "blue")
_MATCHES = 4  # with each line-up
_MOST_ROUNDS = {"gurps": 300, "pathfinder": 50, "pathfinder-beginner": 50}


def _nearest_on_the_grid(table: Table, who: Id) -> Iterator[Move]:
    """In the order in which they are tried. One that the rules refuse is passed over."""
    look, me = Outlook(table, who), table[who]
    yield Move("stand")
    for foe in look.foes[:1]:
        arms = fighting.usable(me)
        for arm in arms:
            if arm.name in me.sheet.unloaded:
                yield Move("reload", {"item": arm.name})
            if not any(aiming.check_strike(table.fight, aiming.Strike(who, foe.id, arm))):
                yield Move("full", {"target": foe.id})
                yield Move("attack", {"target": foe.id, "weapon": arm.name})
                return
        for post in posts.to_reach(look, foe, arms[0])[:1] if arms else ():
            yield from post.moves
        yield from posts.advance(look, hurries=True)


def _nearest_in_zones(table: Table, who: Id) -> Iterator[Move]:
    me = table[who]
    if me.sheet.posture != "standing":
        yield Move("posture", {"posture": "kneeling" if me.sheet.posture == "lying" else "standing"})
    if not gurps_numbers.in_hand(me):
        yield from (Move("ready", {"item": name}) for name in me.sheet.lost)
    foe = table.rules.by_nearness(table.fight, who)[0]
    if not any(arm.range for arm in gurps_numbers.in_hand(me)):
        yield Move("engage", {"target": Spot("creature", foe.id)})
    yield Move("attack", {"target": foe.id})
    yield Move("rush", {"target": foe.id})
    yield Move("move", {"zone": foe.sheet.zone or foe.sheet.origin})


def _nearest(table: Table, who: Id) -> list[Plan]:
    moves = _nearest_in_zones if table.fight.system == "gurps" else _nearest_on_the_grid
    return [Plan(1, (move,)) for move in moves(table, who)] if table[who].left else []


class Result(NamedTuple):
    winner: str | None
    rounds: int
    refused: list[str]  # of the tactics' own commands


def build(text: str) -> Fight:
    return encounter.build(read_any(text)[0], Path("mirror.yaml"), Bestiary())[0]


def play_out(fight: Fight, seed: int, plain_side: str = "") -> Result:
    system = load_system(fight.system)
    table, refused = Table(fight, system, Bestiary(), seed=seed), []
    plain = system.tactics._replace(plans=_nearest)
    playing.decide_for_everybody(table)
    if not fight.started:
        turns.start(table, None)
    while not table.fight.over and table.fight.round <= _MOST_ROUNDS[fight.system]:
        if table[table.fight.turn].side == plain_side:
            playing.play_whole_turn(table, plain)
        else:
            refused += [refusal.rule for refusal in playing.play_whole_turn(table).refusals]
        table.facts.clear()
    standing = {creature.side for creature in table.fight.people if creature.standing}
    return Result(standing.pop() if len(standing) == 1 else None, table.fight.round, refused)


def measure(system: str, count: int) -> tuple[list[float], int]:
    """The share of matches won with each line-up, and the commands refused in all."""
    random, shares, refused = Random(13), [], 0
    for number in range(count):
        names = line_ups.draw(system, random)
        fight = build(line_ups.encounter_text(system, dict.fromkeys(SEATS, names), random))
        plain_sides = [SEATS[match % 2] for match in range(_MATCHES)]
        results = [play_out(fight, number * _MATCHES + match, side) for match, side in enumerate(plain_sides)]
        winners = zip((result.winner for result in results), plain_sides, strict=True)
        shares.append(mean(0.5 if winner is None else winner != side for winner, side in winners))
        refused += sum(len(result.refused) for result in results)
    return shares, refused


def main() -> int:
    count, failed = int(sys.argv[1]) if sys.argv[1:] else 100, False
    print("| Game | Matches | Won | 95% margin over line-ups | Refused | CPU ms a match |\n|---|--:|--:|--:|--:|--:|")
    for system in ("pathfinder", "gurps"):
        began = process_time()
        shares, refused = measure(system, count)
        won, margin, matches = mean(shares), 1.96 * stdev(shares) / sqrt(count), count * _MATCHES
        spent = 1000 * (process_time() - began) / matches
        print(f"| {system} | {matches} | {won:.1%} | ±{margin:.1%} | {refused} | {spent:.0f} |", flush=True)
        failed |= won < TARGET or refused > 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
