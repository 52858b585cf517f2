"""A real Textual app with no terminal, driven from ordinary code. The screenshots of the manual use it too."""

import asyncio
import sys
from contextlib import ExitStack

from textual import events
from textual.geometry import Size

RUNNING = ExitStack()  # closed after each test


class Headless:
    def __init__(self, app, size):
        self.app, self._size = app, size
        app._capture_stdout, app._capture_stderr = sys.stdout, sys.stderr  # what a test prints is not the app's
        self._loop = asyncio.new_event_loop()
        self._jobs = asyncio.Queue()
        self._serving = self._loop.create_task(self._serve())
        RUNNING.callback(self.close)
        self.do(self._settle)

    async def _serve(self):
        async with self.app.run_test(size=self._size) as self.pilot:
            while job := await self._jobs.get():
                act, done = job
                try:
                    done.set_result(await act())
                except Exception as error:
                    done.set_exception(error)

    def do(self, act):
        """Await `act()` inside the app."""
        done = self._loop.create_future()
        self._jobs.put_nowait((act, done))
        self._loop.run_until_complete(asyncio.wait([done, self._serving], return_when=asyncio.FIRST_COMPLETED))
        return done.result() if done.done() else self._serving.result()

    def close(self):
        if not self._loop.is_closed():
            self._jobs.put_nowait(None)
            try:
                self._loop.run_until_complete(self._serving)
            finally:
                self._loop.close()

    async def _quiet(self):
        for _ in range(2000):
            await asyncio.sleep(0)
            if not self.app.is_running or not self.app.screen_stack:
                return
            nodes = (self.app, *self.app.screen.walk_children(with_self=True))
            if getattr(self.app, "is_busy", False) or any(node.message_queue_size for node in nodes):
                self._quiet_turns = 0
                await asyncio.sleep(0)
            self._quiet_turns += 1
            if self._quiet_turns > 4:
                return
        raise AssertionError("the app never came to rest")

    async def _settle(self):
        """Frames are painted at once, so that nothing depends on the clock."""
        for _ in range(3):
            self._quiet_turns = 0
            await self._quiet()
            if not self.app.screen_stack:
                return
            screen = self.app.screen
            if not screen._update_timer._active.is_set():  # no frame is due
                return
            screen._on_timer_update()

    def post(self, *messages):
        async def post():
            for message in messages:
                self.app.post_message(message)
            await self._settle()

        self.do(post)

    def call(self, function):
        async def call():
            result = function()
            await self._settle()
            return result

        return self.do(call)

    def resize(self, width, height):
        size = Size(width, height)
        self.app._driver._size = size
        self.post(events.Resize(size, size))
        self.call(self.app._check_resize)

    def mouse(self, kind, x, y):
        self.post(kind(None, x, y, 0, 0, 1, False, False, False, x, y))

    def click(self, x, y):
        self.mouse(events.MouseDown, x, y)
        self.mouse(events.MouseUp, x, y)

    def wheel(self, x, y, turns):
        for _ in range(abs(turns)):
            self.mouse(events.MouseScrollDown if turns > 0 else events.MouseScrollUp, x, y)

    @property
    def strips(self):
        async def read():
            await self._settle()
            return self.app.screen._compositor.render_strips()

        return self.do(read)

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)
