"""The installed app in a real pseudo-terminal, taking turns with a bare Textual app. It reads /proc, so needs Linux."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from benchmarks import fights
from saves.settings import Settings, store_settings
from tests.pty_app import PtyApp

FRACAS = str(Path(sys.executable).with_name("fracas"))
BARE = (sys.executable, str(Path(__file__).with_name("bare.py")))
STARTS, KEYS = 15, 240
_QUIET = 0.06  # seconds without output after which a paint is taken to be whole
PLAY = [" ", "d", "e", "3", "\r", "a", "\x1b[B", "\x1b", " ", "u", "h", "a", "2", "\r"]
NO_QUESTIONS = Settings({"dice": "none", "reactions": "none"}, {})  # one would swallow the keys that follow it
CURSOR = ["\x1b[C"] * 5 + ["\x1b[B"] * 5 + ["\x1b[D"] * 5 + ["\x1b[A"] * 5


def launch(command: Sequence[str | Path]) -> tuple[PtyApp, float]:
    """The app, and the milliseconds from spawning it to its first text."""
    app, output = PtyApp(*command, size=(120, 40)), b""
    while (b"ready" if command == BARE else b"Initiative") not in output:
        chunk = app.read(60)
        assert chunk, "it never painted"
        output += chunk
    return app, (time.perf_counter() - app.began) * 1000


def settle(app: PtyApp, quiet: float) -> float | None:
    """When the last output came."""
    last = None
    while app.read(quiet):
        last = time.perf_counter()
    return last


def paint_ms(app: PtyApp, key: str) -> float:
    began = time.perf_counter()
    app.send(key)
    assert app.read(5), f"{key!r} painted nothing"
    first = time.perf_counter()
    return ((settle(app, _QUIET) or first) - began) * 1000


def memory_mb(app: PtyApp) -> float:
    return int(Path(f"/proc/{app.pid}/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024


def idle_percent(app: PtyApp, seconds: float = 10) -> float:
    def used() -> float:
        return sum(map(int, Path(f"/proc/{app.pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds * 100


def measure(folder: Path) -> Iterator[tuple[str, float, float | None]]:
    """Each measure's name, its figure, and the most that it should be."""
    store_settings(NO_QUESTIONS)
    commands: dict[str, Sequence[str | Path]] = {
        "bare": BARE,
        "12": (FRACAS, fights.save(folder / "12.fracas", fights.zones(12))),
        "200": (FRACAS, fights.save(folder / "200.fracas", fights.zones(200))),
        "effects": (FRACAS, fights.save(folder / "effects.fracas", fights.zones(12), first=fights.TWENTY_EFFECTS)),
        "long": (FRACAS, fights.save(folder / "long.fracas", fights.zones(12), 10_000)),
        "map": (FRACAS, fights.save(folder / "map.fracas", fights.grid(60, 40))),
        "file": (FRACAS, folder / "12.yaml"),
    }
    (folder / "12.yaml").write_text(fights.zones(12))
    starts: dict[str, list[float]] = {name: [] for name in ("bare", "12", "long", "file")}
    for name in list(starts) * (STARTS + 1):
        app, took = launch(commands[name])
        app.kill()
        starts[name].append(took)
    start = {name: median(times[1:]) for name, times in starts.items()}
    yield "Start, bare app (ms)", start["bare"], None
    yield "Start to a painted save (ms)", start["12"], 1.5 * start["bare"]
    yield "Start to a painted encounter file with SRD monsters (ms)", start["file"], 1.5 * start["bare"]
    yield "Reopening 10,000 actions (ms)", start["long"], 2 * start["12"]

    apps = {name: launch(command)[0] for name, command in commands.items() if name != "file"}
    try:
        for app in apps.values():
            settle(app, 0.5)
        paint_ms(apps["map"], "m")
        times: dict[str, list[float]] = {name: [] for name in apps}
        escapes: list[float] = []
        for play, arrow in islice(zip(cycle(PLAY), cycle(CURSOR), strict=False), KEYS):
            for name, app in apps.items():
                key = {"bare": "x", "map": arrow}.get(name, play)
                (escapes if key == "\x1b" else times[name]).append(paint_ms(app, key))
        p95 = {name: quantiles(taken, n=20)[-1] for name, taken in times.items()}
        yield "Key to paint, p95, bare app (ms)", p95["bare"], None
        yield "Key to paint, p95, 12 creatures (ms)", p95["12"], p95["bare"] + 16
        yield "Key to paint, p95, 12 creatures with 20 effects in force (ms)", p95["effects"], p95["bare"] + 16
        yield "Key to paint, p95, 200 creatures (ms)", p95["200"], 2 * p95["12"]
        yield "Key to paint, p95, after 10,000 actions (ms)", p95["long"], 2 * p95["12"]
        yield "A lone Esc, median (ms)", median(escapes), p95["bare"] + 16 + 30
        yield "Map cursor, p95, 60 by 60 with 40 creatures (ms)", p95["map"], p95["bare"] + 30
        yield "Memory, bare app (MB)", memory_mb(apps["bare"]), None
        yield "Memory after 10,000 actions (MB)", memory_mb(apps["long"]), 2 * memory_mb(apps["bare"])
        yield "CPU while idle (%)", idle_percent(apps["12"]), 1
    finally:
        for app in apps.values():
            app.kill()
