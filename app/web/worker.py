"""The process that serves the page for the app, so that no request can delay a key. It ends when its input does."""

import asyncio
import json
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

from app.language import words_for
from app.web.orders import Order, Report
from app.web.server import PageServer
from app.web.stage import Stage
from rules.text.phrase import BadInput
from saves.errors import FileError
from saves.page_access import load_access
from saves.settings import Settings, load_settings


class _Worker:
    def __init__(self) -> None:
        self.wanted = Order(*json.loads(sys.stdin.readline()))
        self.obeyed, self.reported = Order(), Report()
        try:
            settings = load_settings()
        except FileError:
            settings = Settings({}, {})
        self.server = PageServer(Stage(self.wanted.language, settings), load_access())

    def take_orders(self) -> None:
        for line in sys.stdin:
            self.wanted = Order(*json.loads(line))
        os._exit(0)

    def report(self, report: Report) -> None:
        if report != self.reported:
            self.reported = report
            print(json.dumps(report), flush=True)

    def obey(self) -> bool:
        self.report(Report(self.server.access.port, len(self.server.viewers)))
        order, before, stage = self.wanted, self.obeyed, self.server.stage
        self.obeyed, stage.language, stage.is_behind = order, order.language, order.is_behind
        if order.save and (order.save, order.at_once) != (before.save, before.at_once):
            with suppress(FileError):  # the stage says so, and tries again
                stage.show(Path(order.save), at_once=order.at_once)
        return order != before

    async def serve(self) -> None:
        threading.Thread(target=self.take_orders, daemon=True).start()
        try:
            await self.server.listen()
        except BadInput as error:
            self.report(Report(problem=words_for(self.wanted.language)(error.phrase)))
            os._exit(1)  # a thread is still reading
        await self.server.follow(self.obey)


if __name__ == "__main__":
    asyncio.run(_Worker().serve())
