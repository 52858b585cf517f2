import json
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli import main
from app.simulation import pool
from rules.simulation import playing
from saves.journal import save_file
from tests.playing import Game

FIGHT = """name: "[b]Road"
party: [{name: Ann, class: fighter, level: 3}, {name: Bob, ac: 12, hp: 9, attacks: [{name: Net, bonus: 2, damage: 1, text: It tangles.}]}]
foes: [2 orcs]
"""


@pytest.fixture(autouse=True)
def road(monkeypatch):
    Path("road.yaml").write_text(FIGHT, encoding="utf-8")
    monkeypatch.setattr("app.simulation.command.collect_garbage_seldom", lambda: None)


def simulate(capsys, *arguments, status=0):
    assert main(["simulate", "--fights", "30", "--jobs", "1", *arguments]) == status
    return capsys.readouterr()


def test_the_json_object(capsys):
    result = json.loads(simulate(capsys, "road.yaml", "--json").out)
    assert list(result) == ["fights", "wins", "draws", "rounds", "creatures", "unplayed"]
    assert result["fights"] == 30 and result["unplayed"] == ["Bob: Net"]
    assert result["wins"]["party"] + result["wins"]["foes"] + result["draws"] == pytest.approx(1, abs=0.001)
    assert list(result["creatures"]["Orc 1"]) == ["down", "dead", "dealt", "stand_in"]
    assert [creature["stand_in"] for creature in result["creatures"].values()] == [True, False, False, False]


def test_a_seed_gives_one_object_whatever_the_jobs(capsys, monkeypatch):
    monkeypatch.setattr(pool, "_BATCH_SECONDS", 0)  # so that the workers play, however quick this machine is
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    alone, shared, other = (
        simulate(capsys, "road.yaml", "--json", "--seed", seed, "--jobs", jobs).out for seed, jobs in ("11", "12", "21")
    )
    assert alone == shared != other


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("en", ["[b]Road: party wins", "stand-in: fighter 3", "Bob: Net", "30 fights, with --seed 4", "█"]),
        ("ru", ["победа отряда", "типовой герой: воин 3", "30 боёв"]),
    ],
)
def test_the_report(capsys, language, wanted):
    out, err = simulate(capsys, "road.yaml", "--seed", "4", "--lang", language)
    assert [text for text in wanted if text not in out] == [] and err == ""
    assert max(map(len, out.splitlines())) <= 80


def test_it_says_what_it_needs(capsys):
    Path("bare.yaml").write_text("party: [Tam]\nfoes: [Orc]")
    out, err = simulate(capsys, "bare.yaml", "--json", status=1)
    assert out == "" and "bare.yaml" in err and "Tam: give a class and a level" in err


def test_a_save_that_is_open_is_read_and_left_as_it_is(capsys):
    game = Game(FIGHT, "start", "damage foes 99")
    file = save_file.create(Path("open.fracas"), game.session.journal)
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    assert json.loads(simulate(capsys, "open.fracas", "--json").out)["wins"] == {"party": 1, "foes": 0}
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == before
    file.release()


def test_a_bug_in_one_fight_is_reported_and_left_out_of_the_odds(capsys, monkeypatch, home):
    play_fight = playing.play_fight
    monkeypatch.setattr(
        playing, "play_fight", lambda simulation, n: play_fight(simulation, n) if n % 10 else {}["gone"]
    )
    out, err = simulate(capsys, "road.yaml", "--json", status=1)
    assert (json.loads(out)["fights"], json.loads(out)["failed"]) == (27, 3)
    assert "3 of 30 fights" in err and "KeyError: 'gone'" in err and "Traceback" not in err
    assert "KeyError" in (home / "bugs.log").read_text()


@pytest.mark.parametrize("option", [("--fights", "0"), ("--fights", "many"), ("--jobs", "-1"), ("--fights", "9" * 9)])
def test_a_count_that_will_not_do_is_wrong_usage(capsys, option):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "road.yaml", *option])
    assert option[1] in capsys.readouterr().err


def test_it_never_imports_textual():
    program = "import sys; from app.cli import main; main(sys.argv[1:]); sys.exit('textual' in sys.modules)"
    ended = subprocess.run(
        [sys.executable, "-c", program, "simulate", "road.yaml", "--fights", "2"], capture_output=True
    )
    assert (ended.returncode, ended.stderr) == (0, b"") and b"party wins" in ended.stdout
