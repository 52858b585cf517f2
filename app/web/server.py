"""The page's server. It answers only under the secret, takes no input, and sends each viewer whole states."""

import asyncio
import errno
import hmac
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic

from aiohttp import web

from app.audience import Timer
from app.web.snapshot import Json
from app.web.stage import Stage
from rules.text.phrase import BadInput
from saves.errors import os_problem
from saves.journal.follower import file_stamp
from saves.page_access import Access, access_path, stored_access

MOST_VIEWERS = 100
_MOST_OTHER_CONNECTIONS = 200
_POLL_SECONDS = 0.1
_HEARTBEAT_SECONDS = 2  # page.js takes three missed ones for a lost connection
_PATIENCE_SECONDS = 10  # with a viewer who reads nothing, or a connection that asks for nothing

_STATIC = Path(__file__).with_name("static")
_FILES = {
    "": ("index.html", "text/html"),
    "page.css": ("page.css", "text/css"),
    "page.js": ("page.js", "text/javascript"),
    "board.js": ("board.js", "text/javascript"),
    "elements.js": ("elements.js", "text/javascript"),
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class PageServer:
    def __init__(self, stage: Stage, access: Access) -> None:
        self.stage, self.access = stage, access
        self.viewers: set[asyncio.BaseTransport] = set()
        self._access_seen = file_stamp(access_path())
        self._shown: tuple[Json, Timer | None] = stage.state(), stage.timer
        self._news = asyncio.Event()
        self._first_seen: dict[asyncio.BaseTransport, float] = {}

    async def listen(self) -> None:
        """With port 0, `access` then has the one that was taken."""
        quiet = logging.Logger("page", logging.CRITICAL + 1)  # a malformed request is no news for the GM
        self._server = web.Server(self._answer, access_log=None, logger=quiet)
        runner = web.ServerRunner(self._server)
        await runner.setup()
        try:
            await web.TCPSite(runner, "0.0.0.0" if self.access.lan else "127.0.0.1", self.access.port).start()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise BadInput("port-in-use", port=str(self.access.port)) from None
            raise BadInput("port-refused", port=str(self.access.port), problem=os_problem(error)) from None
        self.access = self.access._replace(port=runner.addresses[0][1])

    async def follow(self, look_around: Callable[[], bool]) -> None:
        """It never returns. `look_around` is called each time, and says whether it has changed the stage."""
        while True:
            has_changed = look_around()
            if self.stage.refresh() or has_changed:
                self._publish()
            self._take_a_renewed_secret()
            self._drop_idle_connections()
            await asyncio.sleep(_POLL_SECONDS)

    def _publish(self) -> None:
        """What the players may not know changes nothing here, so not even the time of it is told."""
        shown = self.stage.state(), self.stage.timer
        if shown != self._shown:
            self._shown = shown
            self._news.set()
            self._news = asyncio.Event()

    def _take_a_renewed_secret(self) -> None:
        if (stamp := file_stamp(access_path())) == self._access_seen:
            return
        self._access_seen, stored = stamp, stored_access()
        if stored and stored.secret != self.access.secret:
            self.access = self.access._replace(secret=stored.secret)
            for viewer in list(self.viewers):
                viewer.close()

    def _drop_idle_connections(self) -> None:
        now = monotonic()
        others = [handler.transport for handler in self._server.connections if handler.transport not in self.viewers]
        self._first_seen = {other: self._first_seen.get(other, now) for other in others if other}
        newest_first = sorted(self._first_seen, key=self._first_seen.__getitem__, reverse=True)
        for place, other in enumerate(newest_first):
            if place >= _MOST_OTHER_CONNECTIONS or now - self._first_seen[other] > _PATIENCE_SECONDS:
                other.close()

    def _state(self) -> str:
        state, timer = self._shown
        counted = {"seconds": timer.seconds, "left": round(timer.left, 1)} if timer else None
        return json.dumps(state | {"timer": counted}, ensure_ascii=False)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        secret, slash, name = request.raw_path.partition("?")[0].removeprefix("/").partition("/")
        if not hmac.compare_digest(secret.encode(errors="replace"), self.access.secret.encode()):
            return web.Response(status=404)
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, headers={"Allow": "GET, HEAD"})
        if not slash:
            return web.Response(status=307, headers={"Location": f"/{secret}/"})
        if name == "state":
            return web.Response(text=self._state(), content_type="application/json", headers=_HEADERS)
        if name == "events" and request.method == "GET":
            return await self._stream(request)
        if name in _FILES:
            file, kind = _FILES[name]
            return web.Response(text=(_STATIC / file).read_text(encoding="utf-8"), content_type=kind, headers=_HEADERS)
        return web.Response(status=404)

    async def _stream(self, request: web.BaseRequest) -> web.StreamResponse:
        """A viewer who reads slowly misses states in between, and so costs no memory."""
        viewer = request.transport
        if viewer is None or len(self.viewers) >= MOST_VIEWERS:
            return web.Response(status=503)
        response = web.StreamResponse(headers={**_HEADERS, "Content-Type": "text/event-stream; charset=utf-8"})
        self.viewers.add(viewer)
        try:
            with suppress(OSError):  # which a timeout is, too
                await response.prepare(request)
                sent = None
                while not viewer.is_closing():
                    news = self._news
                    event = "event: alive\ndata:" if sent is self._shown else f"data: {self._state()}"
                    sent = self._shown
                    await asyncio.wait_for(response.write(f"{event}\n\n".encode()), _PATIENCE_SECONDS)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(news.wait(), _HEARTBEAT_SECONDS)
        finally:
            self.viewers.discard(viewer)
            viewer.abort()
        return response
