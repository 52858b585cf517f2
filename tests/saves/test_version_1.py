"""Saves of the first release. Those in `recorded` are random fights that it played, beside what it made of them."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from app.session import Done, Session
from rules.views.state import state
from saves.journal import reading, save_file
from saves.library.bestiary import Bestiary
from tests.playing import ROOT

RECORDED = sorted((Path(__file__).parent / "recorded").glob("*.json.gz"))
PATH = Path("old.fracas")
FACTS = ("hp", "max_hp", "temp_hp", "damage_taken", "conditions", "engaged", "posture", "death_saves")


def opened():
    journal, file = save_file.reopen(PATH)
    return Session(journal, Bestiary(), file, seed=1)


def summary(session):
    whole = json.loads(json.dumps(state(session.fight, session.system)))
    creatures = {name: [creature.get(key) for key in FACTS] for name, creature in whole["creatures"].items()}
    return [whole["round"], whole["turn"], whole["order"], creatures]


def play(session, line):
    assert isinstance(session.run(line), Done), line


@pytest.fixture(params=RECORDED, ids=lambda path: path.name.partition(".")[0])
def recorded(request):
    recorded = json.loads(gzip.decompress(request.param.read_bytes()))
    PATH.write_bytes(recorded["save"].encode())
    return recorded


def test_it_opens_whole_undoes_to_its_start_and_redoes(recorded):
    session = opened()
    assert session.take_notices() == [] and summary(session) == recorded["end"]
    for expected in recorded["undo"]:
        play(session, "undo")
        assert summary(session) == expected
    assert session.run("undo").rule == "nothing-to-undo"
    session.close()
    session = opened()
    for _ in recorded["undo"]:
        play(session, "redo")
    assert summary(session) == recorded["end"]


def test_retarget_gives_back_what_it_did_in_that_release(recorded):
    session = opened()
    assert recorded["retarget"]
    for line, (victim, expected) in recorded["retarget"].items():
        play(session, line)
        assert summary(session)[3][victim] == expected
        play(session, "undo")


def test_the_file_is_untouched_until_it_is_played_on_and_is_then_kept(recorded):
    old = PATH.read_bytes()
    opened().close()
    assert PATH.read_bytes() == old
    session = opened()
    play(session, "note on we go")
    assert [notice.id for notice in session.take_notices()] == ["save-migrated"]
    session.close()
    found = reading.look(PATH)
    assert (found.version, found.journal.fight) == (2, session.fight)
    assert Path("old.fracas.bak").read_bytes() == old


def test_a_doubled_line_is_damage_unless_it_changes_nothing(recorded):
    lines = PATH.read_bytes().splitlines(keepends=True)
    for at in range(1, len(lines), 3):
        found = reading.read(b"".join(lines[: at + 1] + lines[at:]), PATH)
        if not any(b'"%s":[]' % kind in lines[at][:30] for kind in (b"do", b"undo", b"redo")):
            assert found.damaged_line == at + 2


def test_a_lost_line_shows_when_a_later_one_needs_it():
    shutil.copy(ROOT / "tests" / "frozen" / "1" / "5e.fracas", PATH)
    *lines, wound, undo = PATH.read_bytes().splitlines(keepends=True)
    PATH.write_bytes(b"".join([*lines, undo]))
    session = opened()
    assert [notice.id for notice in session.take_notices()] == ["save-damaged"]
    assert session.file.path.name == "old-recovered.fracas" and session.fight["b"].hp == 27
    assert reading.read(b"".join([*lines, wound, undo]), PATH).damaged_line is None
