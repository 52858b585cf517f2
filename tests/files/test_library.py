"""Nothing in the GM's library is overwritten, lost or hidden without a word."""

import io
import sys

import pytest

from app.cli import main
from tests.playing import Game, Screen, example

TWO_IMPS = "foes: [{name: Mud Imp, hp: 5, count: 3}, {name: Mud Imp, hp: 8}]"
KEEP_THE_ORC = "EdGrask<ctrl+l>"


@pytest.fixture
def write(home):
    def write(name, text):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, encoding="utf-8")
        return home / name

    return write


def told(screen):
    return " ".join(map(screen.controller.words, screen.controller.notices))


def pasted_and_kept(text):
    screen = Screen()
    screen.paste(text)
    return told(screen.press("k"))


def hit_points(*names):
    return [Game(f"foes: [{name}]")[name]["hp"] for name in names]


def test_two_pasted_creatures_of_one_name_are_both_kept_beside_the_gms_own(write):
    own, backup = (
        write("creatures/Mud-Imp-5e.yaml", "name: Mud Imp\nhp: 1\n"),
        write("creatures/Mud-Imp-5e.yaml.bak", "old"),
    )
    said = pasted_and_kept(TWO_IMPS)
    assert "Mud Imp (2)" in said and "Mud Imp (3)" in said
    assert hit_points("Mud Imp", "Mud Imp (2)", "Mud Imp (3)") == [1, 5, 8]
    assert (own.read_text(), backup.read_text()) == ("name: Mud Imp\nhp: 1\n", "old")


def test_keeping_the_same_creatures_again_adds_nothing(home):
    pasted_and_kept(TWO_IMPS)
    assert pasted_and_kept(TWO_IMPS).count("already") == 2
    assert len(list((home / "creatures").iterdir())) == 2


@pytest.mark.parametrize("file", ["zoo.yaml", "Grask-5e.yaml"])
def test_a_creature_that_a_hand_written_file_has_is_kept_under_another_name(file, write):
    own = write(f"creatures/{file}", text := "- {name: Grask, hp: 1}\n- {name: Snag, hp: 2}\n")
    said = told(Screen(example("ford")).press(KEEP_THE_ORC))
    assert "Grask (2)" in said and file in said
    assert hit_points("Grask", "Grask (2)", "Snag") == [1, 15, 2] and own.read_text() == text


def test_the_form_updates_a_kept_creature_and_every_earlier_file_stays(home):
    screen = Screen(example("ford")).press(KEEP_THE_ORC)
    for hp in (20, 30):
        screen.press(f"<escape>:set Grask hp={hp}/{hp}<enter>Ed<ctrl+l>")
        assert ".bak" in told(screen)
    assert hit_points("Grask") == [30] and len(list((home / "creatures").glob("*.bak"))) == 2


def test_keeping_a_creature_under_an_srd_name_says_so():
    assert "not the SRD's" in pasted_and_kept("foes: [{name: Orc, hp: 99}]")


@pytest.mark.parametrize("file", ["friday.yaml", "friday.yml", "Friday night.yaml"])
def test_a_party_replaces_the_file_that_its_name_means_and_no_backup(file, write, home):
    name = file.partition(".")[0]
    write(f"parties/{file}", "party: [Ann]  # mine")
    write(f"parties/{file}.bak", "older")
    assert f"{file}-2.bak" in told(Screen(example("ford")).press(f" F1{name}<enter>"))
    assert "Aldric" in Game(f"party: {name}").state["creatures"]
    assert {path.read_text() for path in (home / "parties").glob("*.bak")} == {"party: [Ann]  # mine", "older"}


def test_a_party_is_found_under_the_name_that_it_was_given():
    Screen(example("ford")).press(" F1The Bold Ones<enter>")
    assert "Aldric" in Game("party: The Bold Ones").state["creatures"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('- {name: Snag, hp: 2}\n- {name: "", hp: 3}', "needs a name"),
        ("- {name: Snag, hp: 2}\n- name:\n  from: orc", "needs a name"),
        ('- {name: Snag, hp: 2}\n- {name: " "}', "A name has"),
        ("- {name: Snag, hp: 2}\n- {name: [a, b]}", "name"),
        ("- {name: Snag, hp: 2}\n- {hp: 3}", "needs a name"),
        ("- {name: Snag, hp: 2}\n- {name: Imp, hp: 1}\n- {name: imp, hp: 3}", "not used"),
    ],
)
def test_an_entry_that_cannot_be_used_is_named_by_file_and_line(text, wanted, write, monkeypatch, capsys):
    write("creatures/zoo.yaml", text)
    monkeypatch.setattr(sys, "stdin", io.StringIO("add Snag\nadd Stranger"))
    assert main(["run", str(write("fight.yaml", "party: [Ann]"))]) == 0
    out, err = capsys.readouterr()
    assert err.count("zoo.yaml, line 2") == 1 and wanted in err
    assert "Snag" in out and "Stranger" in out and "bug" not in out


def test_a_party_file_that_hides_another_is_named(write, capsys):
    write("parties/friday.yaml", "party: [Ann]")
    write("friday.yaml", "party: [Bo]")
    assert main(["check", str(write("fight.yaml", "party: friday"))]) == 0
    assert "parties" in capsys.readouterr().err
