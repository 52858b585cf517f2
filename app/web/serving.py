"""`fracas serve`."""

import asyncio
import sys
from argparse import Namespace
from contextlib import suppress

from app.language import words_for
from app.output import emit, report
from app.web.addresses import addresses, qr_lines
from app.web.server import PageServer
from app.web.stage import Stage
from rules.text.phrase import BadInput, say
from saves.errors import FileError
from saves.journal import recent
from saves.page_access import load_access, new_secret, store_access
from saves.settings import Settings


class _NextFights:
    """When the GM goes from the fight that is shown to another, the page goes too."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._last_opened = stage, recent.last_opened()

    def look(self) -> bool:
        left, self._last_opened = self._last_opened, recent.last_opened()
        if self._last_opened in (None, left) or left != self._stage.path:
            return False
        assert self._last_opened is not None
        with suppress(FileError):  # the stage says so, and tries again
            self._stage.show(self._last_opened, at_once=False)
        return True


async def _serve(server: PageServer, language: str) -> None:
    await server.listen()
    first, *others = addresses(server.access)
    emit(first)
    if server.access.lan and sys.stdout.isatty():
        emit("\n".join(qr_lines(first)))
    about = say("page-also-at", addresses=others) if others else say("page-only-here")
    report(words_for(language), [say("page-no-network") if server.access.lan and not others else about])
    await server.follow(_NextFights(server.stage).look)


def serve(options: Namespace, language: str, settings: Settings) -> int:
    stage = Stage(language, settings)
    stage.show(options.file, at_once=True)
    access = load_access()
    if options.renew:
        access = store_access(access._replace(secret=new_secret()))
    access = access._replace(lan=options.lan, port=access.port if options.port is None else options.port)
    try:
        asyncio.run(_serve(PageServer(stage, access), language))
    except BadInput as error:
        report(words_for(language), [error.phrase, say("page-try-a-port")])
    return 1
