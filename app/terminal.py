"""The Textual app. It hands every key to the controller, in order, and paints the controller's state."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Protocol

from textual import events
from textual.app import App, ComposeResult
from textual.message import Message

from app.input import keys
from app.input.actions import bound_keys
from app.input.controller import KeyController
from app.language import words_for
from app.layout import SMALLEST, frame
from app.screens.opening import open_path
from app.screens.start import show_start
from app.wiring import WIRING
from rules.text.phrase import Phrase
from saves.settings import Settings
from widgets.canvas import Canvas
from widgets.spans import Line


class Machine(Protocol):
    settings: Settings
    finished: bool

    def feed(self, key: str, arrived: float | None = None) -> None: ...

    def paste(self, text: str) -> None: ...


class Terminal(App[None]):
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden hidden; }"

    def __init__(
        self,
        machine: Machine,
        draw: Callable[[int, int], list[Line]],
        tick: Callable[[], bool],
        seconds: float,
        smallest: tuple[int, int] = (0, 0),
        quit_key: Callable[[], str | None] = lambda: None,
    ) -> None:
        """`tick` is called every so many `seconds`, and says whether anything changed.

        Below the `smallest` size nothing that is played could be seen, so only Ctrl+C and the `quit_key` work.
        """
        super().__init__(ansi_color=True)
        self.machine, self.draw, self.tick, self.seconds = machine, draw, tick, seconds
        self.smallest, self.quit_key = smallest, quit_key
        self.canvas = Canvas()
        self._due = False
        self._disable_tooltips = self._disable_notifications = True  # their widgets would only slow the start

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.set_interval(self.seconds, self._on_tick)
        self._paint()
        self.call_after_refresh(_start_collecting)

    def _on_tick(self) -> None:
        if self.tick():
            self._paint()

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken before any binding or focus could send them elsewhere."""
        if isinstance(event, events.Key):
            if (key := keys.normal(event.key, event.character)) and not self.machine.finished:
                waited = Message().time - event.time  # Textual's clock differs by platform
                self._feed(key, monotonic() - waited)
        elif isinstance(event, events.Paste):
            if self._is_large_enough:
                self.machine.paste(event.text)
        else:
            await super().on_event(event)
            if not isinstance(event, events.Resize):
                return
        self._changed()

    def on_canvas_pressed(self, message: Canvas.Pressed) -> None:
        self._feed(message.key)
        self._changed()

    @property
    def _is_large_enough(self) -> bool:
        return self.size.width >= self.smallest[0] and self.size.height >= self.smallest[1]

    def _feed(self, key: str, arrived: float | None = None) -> None:
        if self._is_large_enough:
            self.machine.feed(key, arrived)
        elif keys.by_position(key) in ("ctrl+c", self.quit_key()):
            self.machine.feed("ctrl+c")  # which quits from any mode

    def _changed(self) -> None:
        """A burst of keys is painted once, after its last."""
        if self.machine.finished:
            self.exit()
        elif not self._due:
            self._due = self.call_later(self._paint)

    def _paint(self) -> None:
        self._due = False
        self.canvas.show(self.draw(*self.size), self.machine.settings.get("theme"))


def _start_collecting() -> None:
    """What start-up made is never examined again, which keeps a collection too short to feel."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def fight_terminal(controller: KeyController) -> Terminal:
    return Terminal(
        controller,
        partial(frame, controller),
        controller.catch_up,
        seconds=3,
        smallest=SMALLEST,
        quit_key=lambda: bound_keys(controller).get("quit"),
    )


def _run(app: Terminal, language: str, last: Callable[[], object]) -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(words_for(language)("needs-terminal"), file=sys.stderr)
        return 2

    def hang_up(*_: object) -> None:
        last()
        os._exit(1)  # there is no terminal left to put back

    if sys.platform != "win32":
        from app.input.driver import PosixDriver

        signal.signal(signal.SIGHUP, hang_up)
        signal.signal(signal.SIGTERM, lambda *_: asyncio.get_running_loop().call_soon_threadsafe(app.exit))
        app.driver_class = PosixDriver
    app.run()
    last()
    return app.return_code or 0


def run_fight(
    file: Path | None, seed: int | None, language: str, settings: Settings, troubles: Sequence[Phrase]
) -> int:
    controller = KeyController(WIRING, settings, language, seed)
    show_start(controller)
    if file is not None:
        open_path(controller, file)
    controller.tell(*troubles)

    try:
        return _run(fight_terminal(controller), language, controller.catch_up)
    finally:
        if controller.session:
            controller.session.close()
            for notice in controller.session.take_notices():
                print(controller.words(notice), file=sys.stderr)
        if controller.finished and controller.session and controller.session.file and not controller.session.problem:
            print(controller.words("saved-in", path=str(controller.session.file.path)))


def run_view(file: Path, language: str, settings: Settings) -> int:
    from app.players import Watcher

    watcher = Watcher(file, language, settings)
    return _run(Terminal(watcher, watcher.frame, watcher.refresh, seconds=0.25), language, lambda: None)
