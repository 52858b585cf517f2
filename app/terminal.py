"""The GM's Textual app. It takes the keys strictly in order, and keeps its screens in line with the controller."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual import events
from textual.message import Message

from app.input import keys
from app.input.actions import bound_keys
from app.input.controller import KeyController
from app.input.home import Home
from app.input.typeahead import TypeAhead
from app.screens.fight import FightScreen
from app.screens.opening import open_path
from app.screens.page_mode import PageMode, View
from app.screens.start import show_start
from app.screens.too_small import SMALLEST, TooSmall
from app.shell import Shell
from app.wiring import WIRING
from rules.text.phrase import Phrase
from saves.errors import FileError
from saves.settings import Settings
from widgets.pane import LinePane

_CATCH_UP_SECONDS = 3
_PAINTED_SECONDS = 0.02  # after which a key's frame has gone to the terminal
_BREATH_SECONDS = 0.001  # in which the thread that reads the keys can hand one over
_PAGE_KEYS = {"pageup": -1, "pagedown": 1}
_QUIET_TURNS = 8  # of the event loop with no message waiting, after which a page has done all that a key asked
_MOST_TURNS = 2000


class Terminal(Shell):
    class News(Message):
        """From another thread: there is something new to show."""

    def __init__(self, controller: KeyController, *, forecasts: bool = True, works_ahead: bool = True) -> None:
        super().__init__(controller.settings)
        self.controller = controller
        self.inbox: asyncio.Queue[Message | None] = asyncio.Queue()  # None asks only for a fresh drawing
        self._is_taking = True
        self._pushed: list[object] = []  # what each screen above the first stands for
        self._forecasts, self._works_ahead = forecasts, works_ahead
        controller.changed = self.changed
        controller.odds.on_news = controller.players_page.on_news = lambda: self.post_message(self.News())

    def get_default_screen(self) -> FightScreen:
        return FightScreen(self.controller)

    def on_mount(self) -> None:
        self.set_interval(_CATCH_UP_SECONDS, self._catch_up)
        self.run_worker(self._take_input())

    def on_ready(self) -> None:
        self.controller.suggests, self.controller.odds.unasked = True, self._forecasts
        try:
            self.controller.players_page.resume()
        except FileError as error:
            self.controller.tell(error.phrase)
        self.changed()

    def on_unmount(self) -> None:
        self.controller.odds.close()
        self.controller.players_page.close()

    def on_terminal_news(self) -> None:
        self.changed()

    def _catch_up(self) -> None:
        if self.controller.catch_up():
            self.changed()

    @property
    def is_busy(self) -> bool:
        return not self.controller.finished and (self._is_taking or not self.inbox.empty())

    def changed(self) -> None:
        if self.inbox.empty():
            self.inbox.put_nowait(None)

    async def on_event(self, event: events.Event) -> None:
        """Keys wait their turn here, before any binding or focus could send them elsewhere."""
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.inbox.put_nowait(event)
            return
        await super().on_event(event)
        if isinstance(event, events.Resize):
            self.changed()

    def on_line_pane_pressed(self, message: LinePane.Pressed) -> None:
        self.inbox.put_nowait(message)

    def on_line_pane_failed(self, message: LinePane.Failed) -> None:
        if not self.controller.recovered:
            self.controller.recover(message.error)
            self.changed()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would end the app. A bug in a page closes only the page."""
        if any(isinstance(mode, PageMode) and mode is not self.controller.modes[0] for mode in self._pushed):
            self.controller.recover(error)
            self.changed()
        else:
            super()._handle_exception(error)

    async def _take_input(self) -> None:
        """A burst of keys is painted once, after its last."""
        await self._match_screens()
        while not self.controller.finished:
            self._is_taking = False
            ahead = asyncio.create_task(self._work_ahead())
            try:
                message = await self.inbox.get()
            finally:
                ahead.cancel()
            self._is_taking = True
            if isinstance(self.controller.mode, PageMode):
                await self._answer_in_one_frame(message)
            else:
                await self._answer(message)
        self.exit()

    async def _answer(self, message: Message | None) -> None:
        if message is not None:
            await self._take(message)
        await self._match_screens()
        if self.inbox.empty():
            self._show()

    async def _answer_in_one_frame(self, message: Message | None) -> None:
        """A page's field would be painted first, and its list would then have to wait for the next frame."""
        with self.batch_update():
            await self._answer(message)
            await self.settled()
        self.screen.check_idle()

    async def _work_ahead(self) -> None:
        """While no key is waiting. A bug here is told if a key really leads to it."""
        await asyncio.sleep(_PAINTED_SECONDS)
        with suppress(Exception):
            if self._works_ahead and self.controller.suggests and isinstance(self.screen, FightScreen):
                for _ in self.screen.work_ahead():
                    await asyncio.sleep(_BREATH_SECONDS)

    def _show(self) -> None:
        self.dress(self.controller.settings)
        self.controller.players_page.follow(self.controller.session, self.controller.language)
        if isinstance(self.screen, View):
            try:
                self.screen.show()
            except Exception as error:
                self._handle_exception(error)

    @property
    def _is_large_enough(self) -> bool:
        return self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]

    async def _take(self, message: Message) -> None:
        controller, key = self.controller, _key_of(message)
        if key == "ctrl+c":
            controller.feed(key)
        elif not self._is_large_enough:  # nothing that is played could be seen
            if key and keys.by_position(key) == bound_keys(controller).get("quit"):
                controller.feed("ctrl+c")
        elif isinstance(controller.mode, PageMode):
            await self._hand_to_page(message, key)
        elif isinstance(message, events.Paste):
            controller.paste(message.text)
        elif key in _PAGE_KEYS and isinstance(controller.mode, Home) and isinstance(self.screen, FightScreen):
            self.screen.turn_page(_PAGE_KEYS[key])
        elif key:
            controller.feed(key, message.time)

    async def _hand_to_page(self, message: Message, key: str | None) -> None:
        if key and not self.controller.admits(key, message.time):
            return
        if key in keys.NAMED or isinstance(message, LinePane.Pressed):  # a key may have several spellings
            message = events.Key("space", key) if key == " " else events.Key(key or "", None)
        assert isinstance(message, events.Event)
        self.controller.clear_notices()
        await super().on_event(message)
        await self.settled()

    async def settled(self) -> None:
        """Textual's widgets answer a key by passing messages. The next key must not overtake them."""
        quiet = 0
        for _ in range(_MOST_TURNS):
            await asyncio.sleep(0)
            nodes = (self, *self.screen.walk_children(with_self=True))
            quiet = 0 if any(node.message_queue_size for node in nodes) else quiet + 1
            if quiet == _QUIET_TURNS:
                return

    def _wanted_screens(self) -> dict[object, Callable[[], View]]:
        """A question that a page has led to is asked over the fight, and the page is kept beneath it."""
        wanted: dict[object, Callable[[], View]] = {}
        is_over_a_page = False
        for mode in self.controller.modes:
            if isinstance(mode, PageMode):
                wanted[mode] = mode.make_screen
            elif is_over_a_page:
                wanted[FightScreen, len(wanted)] = partial(FightScreen, self.controller)
            is_over_a_page = isinstance(mode, PageMode)
        if not self._is_large_enough:
            wanted[TooSmall] = partial(TooSmall, self.controller)
        return wanted

    async def _match_screens(self) -> None:
        while list(wanted := self._wanted_screens()) != self._pushed:
            with self.batch_update():
                if self._pushed != list(wanted)[: len(self._pushed)]:
                    self._pushed.pop()
                    await self.pop_screen()
                else:
                    await self._push(*list(wanted.items())[len(self._pushed)])
                self._show()
                await self.settled()
            self.screen.refresh(layout=True)

    async def _push(self, standing_for: object, make_screen: Callable[[], View]) -> None:
        try:
            screen = make_screen()
        except Exception as error:
            if len(self.controller.modes) == 1:
                raise
            self.controller.recover(error)
            return
        self._pushed.append(standing_for)
        await self.push_screen(screen)


def _key_of(message: Message) -> str | None:
    if isinstance(message, events.Key):
        return keys.normal(message.key, message.character)
    return message.key if isinstance(message, LinePane.Pressed) else None


def run_fight(
    file: Path | None, seed: int | None, language: str, settings: Settings, troubles: Sequence[Phrase]
) -> int:
    typeahead = TypeAhead(clock=lambda: Message().time)  # the clock that stamps the keys, which differs by platform
    controller = KeyController(WIRING, settings, language, seed, typeahead)
    show_start(controller)
    if file is not None:
        open_path(controller, file)
    controller.tell(*troubles)

    try:
        return Terminal(controller).take_the_terminal(language, controller.catch_up)
    finally:
        if controller.session:
            controller.session.close()
            for notice in controller.session.take_notices():
                print(controller.words(notice), file=sys.stderr)
        if controller.finished and controller.session and controller.session.file and not controller.session.problem:
            print(controller.words("saved-in", path=str(controller.session.file.path)))
