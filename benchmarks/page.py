"""The players' page, served by the installed app to 30 viewers on loopback, one of whom never reads."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path
from statistics import quantiles

from benchmarks import fights
from benchmarks.screen import BARE, FRACAS, KEYS, NO_QUESTIONS, PLAY, launch, paint_ms, settle
from saves.page_access import load_access, store_access
from saves.settings import store_settings
from tests.web.serving import Viewer, is_listening, until

_VIEWERS = 30


def _read(viewer: Viewer, arrivals: list[float]) -> None:
    while viewer.next_state():
        arrivals.append(time.perf_counter())


def measure(folder: Path) -> Iterator[tuple[str, float, float | None]]:
    store_settings(NO_QUESTIONS)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    access = store_access(load_access()._replace(port=port, on_at=time.time()))
    app, bare = launch((FRACAS, fights.save(folder / "page.fracas", fights.zones(12))))[0], launch(BARE)[0]
    with ExitStack() as stack:
        stack.callback(store_access, access._replace(on_at=0))
        stack.callback(app.kill)
        stack.callback(bare.kill)
        until(lambda: is_listening(port))
        viewers = [Viewer(f"http://127.0.0.1:{port}/{access.secret}/") for _ in range(_VIEWERS)]
        stack.enter_context(closing(viewers[0]))
        arrivals: list[list[float]] = [[] for _ in viewers[1:]]
        for viewer, times in zip(viewers[1:], arrivals, strict=True):
            threading.Thread(target=_read, args=(viewer, times), daemon=True).start()
        settle(app, 1)
        settle(bare, 0.5)
        keys = [(key, paint_ms(app, key), paint_ms(bare, "x")) for key in islice(cycle(PLAY), KEYS)]
        ours = quantiles([taken for key, taken, _ in keys if key != "\x1b"], n=20)[-1]
        yield "Key to paint, p95, with 30 viewers (ms)", ours, quantiles([taken for *_, taken in keys], n=20)[-1] + 16
        app.send("\x1b")  # the keys may have ended inside a prompt
        delays = []
        for step in range(20):
            settle(app, 0.3 + step / 200)  # at any phase of the server's polling
            began = time.perf_counter()
            app.send("U" if step % 2 else "u")
            until(lambda since=began: all(times[-1] > since for times in arrivals))
            delays.append((max(times[-1] for times in arrivals) - began) * 1000)
        yield "From a key to the last of those viewers, slowest of 20 (ms)", max(delays), 500
