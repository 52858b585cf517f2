"""The forecast behind the screen. Its public calls only hand over a value: threads and other processes do the rest.

The workers are plain child processes, and not a pool of `multiprocessing`, whose resource tracker needs the real
standard error that Textual has replaced, and writes to the terminal when the app is killed.
"""

import os
import pickle
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple

from app.children import spawn
from app.simulation import wording
from app.simulation.messages import Batch, Order, Subject
from rules.simulation.lineup import Lineup
from rules.simulation.tally import Tally
from rules.text.phrase import Phrase, say

FIGHTS = 1000
_MOST_WORKERS = 4
_NICENESS = 10
_SETTLING_SECONDS = 0.03  # in which the key that changed the line-up is painted, and those typed ahead are played


class Forecast(NamedTuple):
    """What is known so far of one fight. Each new batch makes a new value, so `is` tells whether to draw again."""

    wanted: int
    tally: Tally
    lineup: Lineup | None = None  # None until the first news of it
    problem: Phrase | None = None

    @property
    def obstacles(self) -> list[Phrase]:
        """Why there are no odds, or will be no better ones."""
        failures = None if self.tally.fights else wording.failures(self.tally)
        return list(filter(None, (self.problem, failures, *(self.lineup.needs if self.lineup else ()))))

    @property
    def done(self) -> bool:
        return bool(self.problem or (self.lineup and self.lineup.needs)) or self.tally.tried >= self.wanted

    @property
    def headline(self) -> Phrase:
        """One line in any state: the odds, the first thing that is needed, or that it is being worked out."""
        if obstacles := self.obstacles:
            return obstacles[0]
        if self.lineup and self.tally.fights:
            return wording.headline(self.lineup, self.tally)
        return say("forecast-working")


class Forecaster:
    def __init__(self, on_news: Callable[[], object] = lambda: None, workers: int | None = None) -> None:
        """`on_news` is called on another thread whenever a forecast has changed. One core is left for the screen."""
        self._on_news = on_news
        self._most_workers = workers or max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._lock = threading.Lock()
        self._serial = 0
        self._subjects: Sequence[Subject] = ()
        self._forecasts: tuple[Forecast, ...] = ()
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        self._workers: list[subprocess.Popen[bytes]] = []
        threading.Thread(target=self._dispatch, name="forecaster", daemon=True).start()

    def start(self, *subjects: Subject, fights: int = FIGHTS) -> None:
        """Forecast these in place of the last. With the very same objects, what is under way goes on."""
        with self._lock:
            same = list(map(id, subjects)) == list(map(id, self._subjects))
            if same and all(old.wanted == fights and not old.problem for old in self._forecasts):
                return
            self._serial += 1
            self._subjects = subjects
            self._forecasts = (Forecast(fights, Tally()),) * len(subjects) if subjects else ()
            self._orders.put(Order(self._serial, subjects, range(fights)))

    def is_on(self, subject: Subject) -> bool:
        """Even if it has failed."""
        return any(subject is old for old in self._subjects)

    def stop(self) -> None:
        """The workers stay, idle, so that the next forecast comes sooner."""
        self.start()

    def poll(self) -> tuple[Forecast, ...]:
        """One for each subject of the last `start`, in their order."""
        return self._forecasts

    def close(self) -> None:
        """End the workers, without waiting. They also end by themselves with this process, however it ends."""
        self.stop()
        self._orders.put(None)

    def _dispatch(self) -> None:
        while order := self._orders.get():
            if order.subjects and self._workers:  # a new worker takes longer than that to begin
                time.sleep(_SETTLING_SECONDS)
            if order.serial == self._serial:
                try:
                    self._send(order)
                except Exception as error:  # no forecast is worth a traceback over the fight
                    self._give_up(order.serial, f"{type(error).__name__}: {error}")
        for worker in self._workers:
            worker.kill()  # its listener reaps it

    def _send(self, order: Order) -> None:
        self._workers = [worker for worker in self._workers if worker.poll() is None]
        while order.subjects and len(self._workers) < self._most_workers:
            self._workers.append(self._spawn())
        for index, worker in enumerate(self._workers):
            assert worker.stdin
            worker.stdin.write(pickle.dumps(order._replace(numbers=order.numbers[index :: len(self._workers)])))
            worker.stdin.flush()

    def _spawn(self) -> subprocess.Popen[bytes]:
        worker = spawn("app.simulation", _NICENESS)
        threading.Thread(target=self._listen, args=[worker], name="forecast worker", daemon=True).start()
        return worker

    def _listen(self, worker: subprocess.Popen[bytes]) -> None:
        assert worker.stdout
        with suppress(Exception), worker:  # however its output ends, that is told below
            while True:
                self._take(pickle.load(worker.stdout))
        self._give_up(self._serial, f"exit status {worker.returncode}")

    def _take(self, batch: Batch) -> None:
        with self._lock:
            if batch.serial != self._serial:
                return
            forecasts = list(self._forecasts)
            old = forecasts[batch.place]
            forecasts[batch.place] = Forecast(
                old.wanted, old.tally + batch.tally, batch.lineup, old.problem or batch.problem
            )
            self._forecasts = tuple(forecasts)
        self._on_news()

    def _give_up(self, serial: int, error: str) -> None:
        with self._lock:
            if serial != self._serial or all(forecast.done for forecast in self._forecasts):
                return
            problem = say("forecast-broke", error=error[:200])
            self._forecasts = tuple(old if old.done else old._replace(problem=problem) for old in self._forecasts)
        self._on_news()
