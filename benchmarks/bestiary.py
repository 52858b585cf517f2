"""Typing in the bestiary's search, with 10,000 creatures of the GM's own, in a real pseudo-terminal."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from benchmarks import fights
from benchmarks.screen import FRACAS, launch, paint_ms, settle
from saves.library import srd

_FILES, _IN_A_FILE = 5, 2000
_SEARCHES = ("4 goblins", "undead", "cr 2", "gobiln", "elder wolf", "zzzqq", "гоблинов", "нежить")
_CLEAR = "\x15"


def _fill(home: Path) -> None:
    names, manners = srd.names("creature"), ("Dire", "Elder", "Ashen", "Ледяной")
    (home / "creatures").mkdir(parents=True)
    for book in range(_FILES):
        entries = (
            f'- {{name: "{manners[n % 4]} {names[n % len(names)]} of {book}x{n}", hp: 9, cr: {n % 20}, type: fey}}\n'
            for n in range(_IN_A_FILE)
        )
        (home / "creatures" / f"book-{book}.yaml").write_text("".join(entries), encoding="utf-8")


def typing_times(home: Path) -> list[float]:
    save = fights.save(home / "bestiary.fracas", fights.zones(12))
    with patch.dict(os.environ, FRACAS_HOME=str(home)):
        app, _ = launch((FRACAS, save))
    try:
        settle(app, 0.5)
        app.send("b")
        app.wait_for("Aboleth")
        settle(app, 0.5)
        return [paint_ms(app, key) for search in _SEARCHES * 2 for key in search + _CLEAR]
    finally:
        app.kill()


def measure(folder: Path) -> Iterator[tuple[str, float, float | None]]:
    _fill(folder / "library")
    times = typing_times(folder / "library")
    yield "Key to paint in the bestiary's search, 10,000 creatures, median (ms)", median(times), None
    yield "Key to paint in the bestiary's search, 10,000 creatures, p95 (ms)", quantiles(times, n=20)[-1], 50
