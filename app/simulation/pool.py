"""Playing many fights on every core."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.connection import wait as wait_for

from app.simulation.memory import collect_garbage_seldom
from rules.core.fight import Fight
from rules.registry import load_system
from rules.simulation.playing import Simulation, play_into
from rules.simulation.tally import Tally
from saves.library.bestiary import Bestiary

_BATCH_SECONDS = 0.15
_simulation: Simulation  # in a worker, what it plays


def _begin_worker(fight: Fight, seed: int, lifeline: Connection) -> None:
    global _simulation
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    _simulation = Simulation(fight, load_system(fight.system), Bestiary(), seed)
    collect_garbage_seldom()


def _end_with(lifeline: Connection) -> None:
    """Its other end closes when the parent has had enough, or dies."""
    wait_for([lifeline])
    os._exit(0)


def _play_batch(numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        play_into(tally, _simulation, number)
    return tally


def simulate(simulation: Simulation, fights: int, jobs: int, progress: Callable[[int], None]) -> Tally:
    """The tally is the same whatever `jobs` is. This process plays alone until that has proved slow."""
    tally, began = Tally(), time.monotonic()
    while tally.tried < fights:
        seconds = time.monotonic() - began
        if jobs > 1 and seconds > _BATCH_SECONDS and fights > 3 * tally.tried:
            batch = max(1, int(tally.tried * _BATCH_SECONDS / seconds))
            return _share_out(simulation, range(tally.tried, fights), batch, jobs, tally, progress)
        play_into(tally, simulation, tally.tried)
        progress(tally.tried)
    return tally


def _share_out(
    simulation: Simulation, numbers: range, batch: int, jobs: int, tally: Tally, progress: Callable[[int], None]
) -> Tally:
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _begin_worker, (simulation.fight, simulation.seed, lifeline))
    batches = (numbers[start : start + batch] for start in range(0, len(numbers), batch))
    try:
        # The workers begin here, and inherit this. So Ctrl+C stops the parent alone, which then ends them.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        running = {pool.submit(_play_batch, part) for part in islice(batches, 2 * jobs)}
        signal.signal(signal.SIGINT, usual)
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(_play_batch, part) for part in islice(batches, len(done))}
            tally = sum((future.result() for future in done), tally)
            progress(tally.tried)
    finally:
        held_end.close()
        pool.shutdown()
    return tally
