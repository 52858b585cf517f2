"""The simulator's speed on one core, and how soon the first forecast comes.

    python -m benchmarks.simulation [--beside COMMAND ...]

COMMAND is another simulator, which is timed in the same way, in turn with ours. It is given a number of fights as
its last argument, and must play so many of its own four level 5 heroes against six ogres.
"""

import argparse
import compileall
import os
import resource
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from app.simulation.forecaster import Forecaster
from saves import opening
from saves.encounters import encounter
from saves.library.bestiary import Bestiary

OGRES = """party:
  - {name: Fighter, class: fighter, level: 5}
  - {name: Cleric, class: cleric, level: 5}
  - {name: Rogue, class: rogue, level: 5}
  - {name: Wizard, class: wizard, level: 5}
foes: [6 ogres]
"""
_FEW, _MANY = 10, 410
_RUNS = 5


def _cpu_seconds(command: Sequence[str], fights: int) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([*command, str(fights)], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _fights_a_second(command: Sequence[str]) -> float:
    """A short run is taken from a long one, which leaves start-up out."""
    few = _cpu_seconds(command, _FEW)
    return (_MANY - _FEW) / (_cpu_seconds(command, _MANY) - few)


def _first_forecast(path: Path) -> tuple[float, float]:
    """The seconds from `start`, with no worker running yet, to the first odds; and those that `start` itself took."""
    fight = encounter.build(opening.read_file(path)[0], path, Bestiary())[0]
    news = threading.Event()
    forecaster = Forecaster(news.set)
    began = time.perf_counter()
    forecaster.start(fight)
    started = time.perf_counter()
    news.wait()
    seconds = time.perf_counter() - began
    assert forecaster.poll()[0].tally.fights, forecaster.poll()
    forecaster.close()
    return seconds, started - began


def measure(folder: Path, beside: Sequence[str] = ()) -> Iterator[tuple[str, float, float | None]]:
    path = folder / "ogres.yaml"
    path.write_text(OGRES)
    ours = [sys.executable, "-m", "app", "simulate", str(path), "--json", "--seed", "1", "--jobs", "1", "--fights"]
    speeds = [[_fights_a_second(command) for command in (ours, beside) if command] for _ in range(_RUNS)]
    yield (
        "Four level 5 stand-ins against six ogres, on one core (fights a second)",
        median(run[0] for run in speeds),
        None,
    )
    if beside:
        yield "The other simulator, in the same run (fights a second)", median(run[1] for run in speeds), None
        yield "Our time for a fight, against the other's (times)", median(run[1] / run[0] for run in speeds), 1
    waits, calls = zip(*(_first_forecast(path) for _ in range(_RUNS)), strict=True)
    yield "The first forecast, with no worker running yet (ms)", 1000 * median(waits), 1000
    yield "Asking for a forecast, on the screen's thread (ms)", 1000 * median(calls), 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--beside", nargs=argparse.REMAINDER, default=(), metavar="COMMAND")
    beside = parser.parse_args().beside
    for room in ("app", "rules", "saves"):  # as an installation does, or each process would time Python's compiler
        compileall.compile_dir(Path(__file__).parent.parent / room, quiet=1)
    with TemporaryDirectory() as folder:
        os.environ.update(FRACAS_HOME=folder)
        for name, figure, most in measure(Path(folder), beside):
            print(f"| {name} | {figure:.2f} | {most or ''} |", flush=True)


if __name__ == "__main__":
    main()
