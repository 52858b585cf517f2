"""Playing many fights on every core."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from functools import cache, partial
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.connection import wait as wait_for

from app.simulation.memory import collect_garbage_seldom
from rules.registry import load_system
from rules.simulation.playing import Simulation, play_into
from rules.simulation.tally import Tally
from saves.library.bestiary import Bestiary

_BATCH_SECONDS = 0.15


def _begin_worker(lifeline: Connection) -> None:
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    collect_garbage_seldom()


def _end_with(lifeline: Connection) -> None:
    """Its other end closes when the parent has had enough, or dies."""
    wait_for([lifeline])
    os._exit(0)


@cache
def _unpacked(pickled_fight: bytes, seed: int) -> Simulation:
    """All of a worker's batches share one fight, and so all that the rules remember of it."""
    fight = pickle.loads(pickled_fight)
    return Simulation(fight, load_system(fight.system), Bestiary(), seed)


def _play_batch(pickled_fight: bytes, seed: int, numbers: range) -> Tally:
    tally, simulation = Tally(), _unpacked(pickled_fight, seed)
    for number in numbers:
        play_into(tally, simulation, number)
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
    play = partial(_play_batch, pickle.dumps(simulation.fight), simulation.seed)
    batches = (numbers[start : start + batch] for start in range(0, len(numbers), batch))
    with lifeline, held_end, ProcessPoolExecutor(jobs, context, _begin_worker, (lifeline,)) as pool:
        try:
            # The workers begin here, and inherit this. So Ctrl+C stops the parent alone, which then ends them.
            usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
            running = {pool.submit(play, part) for part in islice(batches, 2 * jobs)}
            signal.signal(signal.SIGINT, usual)
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                running |= {pool.submit(play, part) for part in islice(batches, len(done))}
                tally = sum((future.result() for future in done), tally)
                progress(tally.tried)
        except KeyboardInterrupt:
            held_end.close()
            raise
    return tally
