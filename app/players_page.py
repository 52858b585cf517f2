"""The players' page as the app holds it: a process of its own, which is told which fight is open."""

import json
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from app.children import spawn
from app.session import Session
from app.web.orders import Order, Report
from rules.text.phrase import Phrase, say
from saves.page_access import Access, load_access, store_access, stored_access


class PlayersPage:
    def __init__(self) -> None:
        self.on_news: Callable[[], object] = lambda: None  # called on another thread
        self.access: Access | None = None  # while it is on
        self.report = Report()
        self.failure: Phrase | None = None
        self._worker: subprocess.Popen[bytes] | None = None
        self._sent: Order | None = None
        self._asked_for: Session | None = None

    def resume(self) -> None:
        if (access := stored_access()) and access.is_still_on:
            self.turn_on(access)

    def ask_for(self, session: Session | None) -> None:
        """The GM wants this fight shown, even if it has not started."""
        self._asked_for = session
        if self.access is None:
            self.turn_on(load_access()._replace(lan=False))
        elif self.failure:
            self.turn_on(self.access)

    def turn_on(self, access: Access) -> None:
        self.close()
        self.access = store_access(access._replace(on_at=time.time()))
        self._worker = spawn("app.web.worker", niceness=2)
        threading.Thread(target=self._listen, args=[self._worker], name="players' page", daemon=True).start()

    def turn_off(self) -> None:
        self.close()
        if self.access:
            store_access(self.access._replace(on_at=0, lan=False))
        self.access = None

    def close(self) -> None:
        worker, self._worker = self._worker, None
        self.report, self.failure, self._sent = Report(), None, None
        if worker:
            worker.kill()
            worker.wait()

    def follow(self, session: Session | None, language: str) -> None:
        if self._worker is None or self._worker.stdin is None:
            return
        order = Order(language=language)
        if session and session.file:
            order = Order(str(session.file.path), session is self._asked_for, language, session.problem is not None)
        if order != self._sent:
            self._sent = order
            with suppress(OSError, ValueError):  # it has ended, which its listener tells
                self._worker.stdin.write(json.dumps(order).encode() + b"\n")
                self._worker.stdin.flush()

    def _listen(self, worker: subprocess.Popen[bytes]) -> None:
        assert worker.stdout
        with suppress(OSError), worker:
            for line in worker.stdout:
                if worker is self._worker:
                    self.report = Report(*json.loads(line))
                    self.on_news()
        if worker is self._worker:
            problem = self.report.problem
            self.failure = say("just", what=problem) if problem else say("page-stopped", status=worker.returncode)
            self.on_news()
