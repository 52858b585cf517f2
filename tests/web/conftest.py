from pathlib import Path

import pytest

from tests.playing import Game
from tests.web.serving import Server


@pytest.fixture
def serve():
    servers = []

    def serve(path, *options):
        servers.append(Server(path, *options))
        return servers[-1]

    yield serve
    for server in servers:
        server.stop()


@pytest.fixture
def saved():
    games = []

    def saved(text, *commands, seed=1):
        games.append(Game(text, *commands, seed=seed))
        games[-1].session.save_as(Path(f"fight-{len(games)}.fracas"))
        games[-1].path = games[-1].session.file.path
        return games[-1]

    yield saved
    for game in games:
        game.session.close()
