"""A fight is found again, and watched on, wherever its file goes."""

import io
import json
import sys
from pathlib import Path

import pytest

from app.cli import main
from saves.journal import reading
from saves.journal.recent import recent_fights
from tests.playing import Screen, example, watching

FORD = example("ford")


def save_as(screen):
    assert "mine.fracas" in told(screen.press("<ctrl+s>mine<enter>"))
    return screen


def forced_move(screen):
    with screen.session.file.path.open("ab") as file:
        file.write(b"from another program\n")
    assert screen.controller.catch_up() and "-2.fracas" in told(screen)
    return screen


def recovery(screen):
    screen.press("dd1<enter>").session.close()
    path = screen.session.file.path
    path.write_bytes(path.read_bytes()[:-9] + b"?\n")
    screen = Screen(FORD).press("<enter>")
    assert "-recovered.fracas" in told(screen)
    return screen


def told(screen):
    return " ".join(map(screen.controller.words, screen.controller.notices))


MOVES = [[save_as], [forced_move], [recovery], [forced_move, save_as], [save_as, recovery]]
RESUMES = {
    "encounter": lambda: Screen(FORD).press("<enter>"),
    "start screen": lambda: Screen().press("r"),
    "recent files": lambda: Screen().press("o<enter>"),
}


@pytest.mark.parametrize("resume", RESUMES)
@pytest.mark.parametrize("moves", MOVES, ids=lambda moves: "+".join(move.__name__ for move in moves))
def test_resume_and_a_running_view_follow_the_fight(moves, resume):
    screen = Screen(FORD).press(" ")
    first = screen.session.file.path
    seen = watching(first)
    for move in moves:
        screen = move(screen)
    assert "bloodied" not in seen()
    screen.press("dd9<enter>").session.close()
    assert "bloodied" in seen()
    assert "bloodied" in watching(first)()
    assert [fight.save for fight in recent_fights()] == [str(screen.session.file.path)]
    assert RESUMES[resume]()["Orc"]["hp"] == 6


def test_an_older_copy_offers_the_later_play_and_may_be_gone_back_to():
    screen = Screen(FORD).press(" <ctrl+s>early<enter><ctrl+s>late<enter>dd9<enter>")
    screen.session.close()
    later = Screen().press("oearly<enter>")
    assert "older copy" in later.text and later.press("1")["Orc"]["hp"] == 6
    later.session.close()
    Screen().press("oearly<enter>2dd1<enter>").session.close()
    assert [Path(fight.save).name for fight in recent_fights()] == ["early.fracas", "late.fracas"]
    assert Screen().press("r")["Orc"]["hp"] == 14


def test_a_new_fight_under_an_old_name_is_not_taken_for_the_one_that_moved():
    screen = Screen(FORD).press(" ")
    first = screen.session.file.path
    save_as(screen).press("dd9<enter>").session.close()
    first.unlink()
    assert Screen(FORD).press("2").session.file.path == first
    assert "bloodied" not in watching(first)()


def test_a_move_that_cannot_be_noted_is_told(home):
    screen = Screen(FORD).press(" ")
    (home / "moves.json").mkdir()
    assert "cannot follow" in told(save_as(screen))


def test_run_reports_a_forced_move_and_an_older_copy(monkeypatch, capsys):
    def commands():
        yield "start"
        Path("f.fracas").write_bytes(Path("f.fracas").read_bytes().replace(b"Bridge", b"Bridga", 1))
        yield "damage Orc 9"

    Path("ford.yaml").write_text(FORD, encoding="utf-8")
    monkeypatch.setattr(sys, "stdin", commands())
    assert main(["run", "ford.yaml", "--save", "f.fracas", "--json"]) == 0
    out, err = capsys.readouterr()
    assert "f-2.fracas" in err and "f-2.fracas" in json.loads(out.splitlines()[1])["notices"][0]
    monkeypatch.setattr(sys, "stdin", io.StringIO("damage Orc 1"))
    assert main(["run", "f.fracas", "--save", "f.fracas"]) == 0
    assert "6 → 5" in capsys.readouterr().out
    assert main(["run", "f-2.fracas", "--save", "g.fracas"]) == main(["log", "f-2.fracas"]) == 0
    assert "f-2.fracas is an older copy" in capsys.readouterr().err


def test_a_running_view_reads_only_what_is_new():
    screen = Screen(FORD).press(" ")
    path = screen.session.file.path
    seen = watching(path)
    screen.press("dd9<enter>uU").session.close()
    path.write_bytes(path.read_bytes().replace(b"Bridge", b"Bridga", 1))
    with pytest.raises(Exception, match="save-unreadable"):
        reading.look(path)
    assert "bloodied" in seen() and "damaged" not in seen()
