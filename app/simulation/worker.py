"""A process that plays fights for the forecaster. It ends with its standard input, so it cannot outlive the app."""

import gc
import os
import pickle
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from app.simulation.memory import collect_garbage_seldom
from app.simulation.messages import Batch, Order, Subject
from rules.core.fight import Fight
from rules.registry import load_stand_ins, load_system
from rules.simulation.lineup import prepare
from rules.simulation.playing import Abandoned, Simulation, play_into
from rules.simulation.tally import Tally
from rules.text.phrase import say
from saves.errors import FileError
from saves.library.bestiary import Bestiary

_SEED = 0  # so one line-up always ends at one forecast
_BATCH_SECONDS = 0.2


def _open(path: Path, library: Bestiary) -> Fight:
    from saves import opening
    from saves.encounters import encounter
    from saves.journal import reading

    if reading.is_save(path):
        return reading.look(path).journal.fight
    return encounter.build(opening.read_file(path)[0], path, library)[0]


def _batches(order: Order, place: int, subject: Subject, is_wanted: Callable[[], bool]) -> Iterator[Batch]:
    library = Bestiary()
    try:
        fight = _open(subject, library) if isinstance(subject, Path) else subject
        system = load_system(fight.system)
        fight, lineup = prepare(fight, system, library, load_stand_ins(fight.system))
    except FileError as error:
        yield Batch(order.serial, place, None, Tally(), error.phrase)
        return
    except Exception as error:  # a bug with one subject must not stop the others
        yield Batch(order.serial, place, None, Tally(), say("forecast-broke", error=f"{type(error).__name__}: {error}"))
        return
    if not gc.isenabled():  # the game's rules have now been imported
        collect_garbage_seldom()
    if lineup.needs:
        yield Batch(order.serial, place, lineup, Tally())
        return
    simulation = Simulation(fight, system, library, _SEED, is_wanted)
    tally, due = Tally(), time.monotonic() + _BATCH_SECONDS / 2
    for number in order.numbers:
        play_into(tally, simulation, number)
        if time.monotonic() >= due or number == order.numbers[-1]:
            yield Batch(order.serial, place, lineup, tally)
            tally, due = Tally(), time.monotonic() + _BATCH_SECONDS


def _carry_out(order: Order, is_wanted: Callable[[], bool]) -> None:
    """The subjects take turns, so that each has a rough forecast before any has a sharp one."""
    waiting = deque(_batches(order, place, subject, is_wanted) for place, subject in enumerate(order.subjects))
    while waiting and is_wanted():
        batches = waiting.popleft()
        if batch := next(batches, None):
            pickle.dump(batch, sys.stdout.buffer)
            sys.stdout.buffer.flush()
            waiting.append(batches)


def _listen(orders: SimpleQueue[Order]) -> None:
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    orders: SimpleQueue[Order] = SimpleQueue()
    threading.Thread(target=_listen, args=[orders], daemon=True).start()
    while True:
        with suppress(Abandoned):
            _carry_out(orders.get(), orders.empty)
