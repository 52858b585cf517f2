"""A library of 10,000 creatures in ten books: starting, looking up a name, and typing in the search."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from benchmarks import fights
from benchmarks.bestiary import typing_times
from benchmarks.screen import FRACAS, STARTS, launch
from saves.library import books, srd
from saves.library.bestiary import Bestiary

_BOOKS, _IN_A_BOOK = 10, 1000
_MANNERS = ("Dire", "Elder", "Ashen", "Ледяной")
# In a fresh process, so that nothing is remembered: from a name to a creature that is ready for a fight.
_LOOK_UP = """
import json, sys, time
from rules.commands.roster import read_entry
from rules.core.fight import Fight
from rules.core.table import Table
from rules.registry import load_system
from saves.library.bestiary import Bestiary
system = load_system("5e")
table, times = Table(Fight("5e", system.fields.board_type()), system, Bestiary()), []
for name in sys.argv[1:]:
    began = time.process_time()
    assert read_entry(table, name, "foes").model.entry
    times.append((time.process_time() - began) * 1000)
print(json.dumps(times))
"""


def _name(originals: Sequence[str], book: int, n: int) -> str:
    return f"{_MANNERS[n % len(_MANNERS)]} {originals[n % len(originals)]} of {book}x{n}"


def _write_books(folder: Path, originals: Sequence[str]) -> list[Path]:
    """Each creature is a whole one of the SRD's, under another name."""
    library = Bestiary()
    entries = [library.find("5e", "creature", name) or {} for name in originals]
    paths = [folder / f"book-{book}.json" for book in range(_BOOKS)]
    for book, path in enumerate(paths):
        foes = [entries[n % len(entries)] | {"name": _name(originals, book, n)} for n in range(_IN_A_BOOK)]
        path.write_text(json.dumps({"foes": foes}), encoding="utf-8")
    return paths


def _look_ups(names: Sequence[str]) -> list[float]:
    done = subprocess.run([sys.executable, "-c", _LOOK_UP, *names], capture_output=True, check=True)
    times: list[float] = json.loads(done.stdout)
    return times


def _start(home: Path, file: Path) -> float:
    with patch.dict(os.environ, FRACAS_HOME=str(home)):
        app, took = launch((FRACAS, file))
    app.kill()
    return took


def measure(folder: Path) -> Iterator[tuple[str, float, float | None]]:
    originals = srd.names("creature")
    paths, began = _write_books(folder, originals), time.process_time()
    books.add(paths, lambda share: None)
    assert sum(book.creatures for book in books.books()) == _BOOKS * _IN_A_BOOK
    yield "Adding 10,000 creatures, CPU (s)", time.process_time() - began, None

    starts: dict[Path, list[float]] = {folder / "empty": [], folder: []}
    for run in range(STARTS):
        file = folder / f"12-{run}.yaml"  # a file that was opened before would ask whether to resume
        file.write_text(fights.zones(12))
        for home, times in starts.items():
            times.append(_start(home, file))
    without, with_books = (median(times) for times in starts.values())
    yield "Start to a painted encounter file, no books (ms)", without, None
    yield "Start to a painted encounter file, 10,000 creatures in books (ms)", with_books, 1.05 * without

    copies = [_name(originals, n % _BOOKS, n) for n in range(len(originals))]
    runs = [(_look_ups(originals), _look_ups(copies)) for _ in range(5)]
    first, later = ([median(pick(run[side]) for run in runs) for side in (0, 1)] for pick in (lambda t: t[0], median))
    yield "The first look-up by name, SRD (ms)", first[0], None
    yield "The first look-up by name, 10,000 creatures (ms)", first[1], 1.5 * first[0]
    yield "A later look-up by name, SRD (µs)", later[0] * 1000, None
    yield "A later look-up by name, 10,000 creatures (µs)", later[1] * 1000, 1500 * later[0]

    times = typing_times(folder)
    yield "Key to paint in the search, 10,000 creatures in books, median (ms)", median(times), None
    yield "Key to paint in the search, 10,000 creatures in books, p95 (ms)", quantiles(times, n=20)[-1], 50
