"""Files that a release wrote keep opening. The samples, and the states beside them, are never edited."""

import json
import shutil
from pathlib import Path

import pytest

from app.cli import main
from app.language import words_for
from rules.core.questions import DiceSettings
from saves.journal import reading
from saves.settings import load_settings
from tests.playing import ROOT, Game, Screen

FROZEN = ROOT / "tests" / "frozen"
RELEASED = ("5e", "pathfinder", "pathfinder-beginner", "gurps")
SAVES = [f"{folder}{system}.fracas" for folder in ("", "2/") for system in RELEASED]
SAVES += ["2/5e-2024.fracas", "2/5e-questions.fracas"]


@pytest.fixture(autouse=True)
def release_home(home):
    shutil.copytree(FROZEN / "1", home)
    shutil.copytree(FROZEN / "2", home / "2")


def assert_holds(state, promised):
    """Later releases may add fields, and may not change or drop one."""
    if isinstance(promised, dict):
        for key, value in promised.items():
            assert_holds(state[key], value)
    elif isinstance(promised, list):
        for item, value in zip(state, promised, strict=True):
            assert_holds(item, value)
    else:
        assert state == promised


@pytest.mark.parametrize("name", [*SAVES, "encounter.yaml"])
def test_it_opens_whole(name, home, capsys):
    assert main(["check", "--json", str(home / name)]) == 0
    out, err = capsys.readouterr()
    assert err == ""
    assert_holds(json.loads(out), json.loads((home / Path(name).with_suffix(".json")).read_text(encoding="utf-8")))


@pytest.mark.parametrize("name", SAVES)
def test_its_log_is_worded_and_its_history_is_undone_and_redone(name, home):
    journal = reading.look(home / name).journal
    catalogue, last = words_for("ru", journal.system).catalogue, journal.fight
    assert [fact.phrase.id for fact in journal.latest_facts() if fact.phrase.id not in catalogue] == []
    screen = Screen().press(f"ohome/{name}<enter>")
    steps = len(journal.done)
    assert screen.press("u" * steps).state["round"] is None
    assert screen.press("U" * steps).session.fight == last
    assert screen.press("U").session.fight != last


def test_the_settings():
    settings = load_settings()
    assert (settings.dice_settings, settings.get("theme"), settings.keys) == (
        DiceSettings("all", "face", "foes", "average", "average"),
        "light",
        {"damage": "k"},
    )


def test_the_settings_of_the_second_release(home):
    shutil.copy(FROZEN / "2" / "settings.yaml", home)
    settings = load_settings()
    assert [settings.get(name) for name in ("theme", "signs", "edition")] == ["nord", "ascii", "2024"]
    assert (settings.disclosure.foes, settings.turn_seconds, settings.keys) == ("taken", 60, {"correct": "k"})


def test_a_party_stands_as_its_record_says(home):
    shutil.copytree(FROZEN / "2" / "parties", home / "parties", dirs_exist_ok=True)
    game = Game("party: saturday")
    assert (game["Ann"]["hp"], game["Bo"]["slots"]) == (18, {"1": 3})
