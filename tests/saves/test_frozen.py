"""Files that a release wrote keep opening. The samples, and the states beside them, are never edited."""

import json
import shutil
from pathlib import Path

import pytest

from app.cli import main
from app.language import words_for
from rules.core.questions import DiceSettings
from rules.registry import SYSTEMS
from saves.journal import reading
from saves.settings import load_settings
from tests.playing import ROOT, Screen

FROZEN = ROOT / "tests" / "frozen" / "1"


@pytest.fixture(autouse=True)
def release_home(home):
    shutil.copytree(FROZEN, home)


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


@pytest.mark.parametrize("name", [*(f"{system}.fracas" for system in SYSTEMS), "encounter.yaml"])
def test_it_opens_whole(name, home, capsys):
    assert main(["check", "--json", str(home / name)]) == 0
    out, err = capsys.readouterr()
    assert err == ""
    assert_holds(json.loads(out), json.loads((home / Path(name).with_suffix(".json")).read_text(encoding="utf-8")))


@pytest.mark.parametrize("system", SYSTEMS)
def test_its_log_is_worded_and_its_history_is_undone_and_redone(system, home):
    journal = reading.look(home / f"{system}.fracas").journal
    catalogue, last = words_for("ru", journal.system).catalogue, journal.fight
    assert [fact.phrase.id for fact in journal.latest_facts() if fact.phrase.id not in catalogue] == []
    screen = Screen().press(f"ohome/{system}.fracas<enter>")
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
