"""The real process, ended without warning."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from saves.journal import reading
from tests.playing import ROOT, Game

FIGHT = "party: [{name: Ann, hp: 999999, initiative: 2}]\nfoes: [{name: Imp, hp: 999999, initiative: 1}]"
FRACAS = (
    sys.executable,
    "-c",
    f"import sys; sys.path.insert(0, {str(ROOT)!r}); from app.cli import main; sys.exit(main())",
)
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")


def new_save():
    path, game = Path("crash.fracas"), Game(FIGHT, "start")
    path.unlink(missing_ok=True)
    game.session.save_as(path)
    game.session.close()
    return path


def lost(path):
    history, _, damaged_line, _ = reading.look(path)
    assert damaged_line is None
    return 999999 - history.fight["b"].hp


def test_every_acknowledged_action_survives_a_kill(scale):
    random = Random(7)
    for kill in range(scale(12, 1000)):
        path = new_save() if kill % 20 == 0 else Path("crash.fracas")
        before = lost(path)
        with subprocess.Popen(
            [*FRACAS, "run", path, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as process:
            process.stdin.write(b"damage Imp 1\n" * 2000)
            process.stdin.flush()
            replies = [process.stdout.readline() for _ in range(random.choice([0, 1, 1, 5, 20]))]
            time.sleep(random.random() * (0.01 if replies else 0.3))
            process.kill()
            replies += [line for line in process.stdout if line.endswith(b"\n")]
        assert all(json.loads(reply)["ok"] for reply in replies)
        assert lost(path) - before in (len(replies), len(replies) + 1)


@posix_only
@pytest.mark.parametrize("ending", ["kill", "hang_up"])
def test_what_the_screen_showed_survives_a_kill_or_a_closed_terminal(ending):
    from tests.pty_app import PtyApp

    path = new_save()
    for hp in (999987, 999975):
        app = PtyApp(*FRACAS, path)
        app.wait_for("Ann's turn")
        app.send("db12\r")
        app.wait_for(f"→ {hp}")
        getattr(app, ending)()
    assert lost(path) == 24


@posix_only
def test_escape_and_a_quick_enter_never_confirm_and_odd_bytes_do_no_harm():
    from tests.pty_app import PtyApp

    app = PtyApp(*FRACAS, path := new_save())
    try:
        app.wait_for("Ann's turn")
        app.send(b"db50\x1b\x1b\r\x1b\x1b[1099::115;5u\x1b" + "ви7\r".encode())
        app.wait_for("→ 999992")
        app.send(b"\xe2\xff")
        app.wait_for("does nothing")
    finally:
        app.kill()
    assert lost(path) == 7


@posix_only
def test_a_save_that_is_deleted_under_the_screen_is_there_after_quitting():
    from tests.pty_app import PtyApp

    app = PtyApp(*FRACAS, path := new_save())
    try:
        app.wait_for("Ann's turn")
        app.send("db12\r")
        app.wait_for("→ 999987")
        path.unlink()
        app.send("q")
        app.wait_for("The fight is saved in")
    finally:
        app.kill()
    assert lost(path) == 12
