"""`fracas library`: what is added is found, and nothing else changes."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest

from app.cli import main
from saves.library import book_reading, book_store, books
from saves.library.bestiary import Bestiary, store_path
from saves.text import Limits
from tests.playing import ROOT, Game

MARSH = """
foes:
  - {name: Mud Imp, ac: 12, hp: 9, type: fiend, cr: 1/2, traits: [stinks]}
  - {name: "Toad, Horned", hp: 20/30, initiative: 7, side: toads}
  - {name: Goblin, hp: 99}
  - {name: Болотная ведьма, hp: 52}
  - {name: Old Imp, from: Mud Imp, ac: 10}
spells:
  - {name: Mud Bolt, level: 1, save: dex, dc: 12, damage: 2d6 acid}
"""


@pytest.fixture
def library(tmp_path, capsys):
    def library(*arguments, status=0, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        assert main(["library", *arguments]) == status
        return "".join(capsys.readouterr())

    return library


def only(name, system="5e"):
    (creature,) = Game(f'system: {system}\nfoes: ["{name}"]').state["creatures"].values()
    return creature


def many(names):
    return "foes:\n" + "".join(f"  - {{name: {name}, hp: 1}}\n" for name in names)


def test_it_says_what_it_read_and_what_is_unplayed(library):
    said = library("add", "marsh.yaml", marsh=MARSH)
    assert "Added marsh: D&D 5e · 5 creatures · 1 spell." in said
    assert "in 2 of 5 creatures: stinks ×2" in said
    assert "marsh: D&D 5e · 5 creatures · 1 spell" in library("list")
    assert "Mud Imp · CR 1/2 · Left to the GM: stinks" in library("list", "mar")


@pytest.mark.parametrize(
    ("name", "hp"),
    [("mud imps", 9), ("Horned Toad", 30), ("toad, horned", 30), ("болотной ведьмы", 52), ("Old Imp", 9)],
)
def test_a_creature_is_found_unhurt_and_on_no_side(library, name, hp):
    library("add", "marsh.yaml", marsh=MARSH)
    found = only(name)
    assert (found["hp"], found["max_hp"], found["side"], found["initiative"]) == (hp, hp, "foes", None)


def test_a_russian_name_finds_an_english_book_of_another_game(library):
    library("add", "wild.yaml", wild="system: pathfinder\nfoes: [{name: Wolf, hp: 13}]")
    assert (only("волки", "pathfinder")["hp"], only("Wolf", "pathfinder-beginner")["hp"]) == (13, 13)
    assert (only("Wolf")["hp"], only("Wolf", "gurps")["hp"]) == (11, None)


def test_its_source_is_told_and_its_spell_is_cast(library):
    library("add", "marsh.yaml", marsh=MARSH)
    game = Game("party: [{name: Ann, hp: 20, initiative: 20}]", "start")
    assert "Mud Imp is from the book marsh." in game.do("add Mud Imp initiative=1")
    game.do('cast "Mud Bolt" Mud 2d6=5 d20=t3')
    assert game["Mud Imp"]["hp"] == 4


def test_own_creatures_come_first_then_the_srd_then_books_in_their_order(library, home):
    assert 'write "Goblin (marsh)"' in library("add", "marsh.yaml", marsh=MARSH)
    assert "Mud Imp" in library("add", "fen.yaml", fen="foes: [{name: Mud Imp, hp: 2}]").partition("already")[2]
    names = ("Goblin", "Goblin (marsh)", "goblins (Marsh)", "Mud Imp", "Mud Imp (fen)")
    assert [only(name)["hp"] for name in names] == [7, 99, 99, 9, 2]
    (home / "creatures").mkdir()
    (home / "creatures" / "mine.yaml").write_text("- {name: Mud Imp, hp: 1}\n- {name: Big Toad, from: Horned Toad}")
    assert [only(name)["hp"] for name in ("Mud Imp", "Mud Imp (marsh)", "Big Toad")] == [1, 9, 30]


def test_a_hidden_creature_is_exported_so_that_it_is_found_again(library, tmp_path, capsys):
    library("add", "marsh.yaml", marsh=MARSH, fight="foes: [Goblin (marsh)]")
    assert main(["import", "fight.yaml"]) == 0
    assert Game(capsys.readouterr().out)["Goblin"]["hp"] == 99


def test_adding_a_book_twice_changes_nothing(library):
    library("add", "marsh.yaml", marsh=MARSH)
    before = store_path().read_bytes()
    assert library("add", "marsh.yaml", "copy.yaml", copy=MARSH).count("Already in the library as marsh") == 2
    assert store_path().read_bytes() == before


def test_a_changed_book_replaces_its_old_self_and_keeps_its_place(library):
    library("add", "marsh.yaml", "fen.yaml", marsh=MARSH, fen="foes: [{name: Mud Imp, hp: 2}]")
    said = library("add", "marsh.yaml", marsh="foes: [{name: Mud Imp, hp: 10}]")
    assert "Replaced marsh" in said and "Old Imp" in said
    assert (only("Mud Imp")["hp"], only("Horned Toad")["hp"]) == (10, None)


def test_quite_another_book_in_the_same_file_replaces_nothing(library):
    library("add", "zoo.yaml", zoo=many(f"Ape{n}" for n in range(30)))
    assert "Added zoo-2" in library("add", "zoo.yaml", zoo=many(f"Eel{n}" for n in range(30)))
    assert "Replaced zoo-2" in library("add", "zoo.yaml", zoo=many(f"Eel{n}" for n in range(31)))
    assert (only("Ape3")["hp"], only("Eel30")["hp"]) == (1, 1)


@pytest.mark.parametrize("name", ["marsh", "MAR", "marsh.yaml"])
def test_a_book_is_removed(library, name):
    library("add", "marsh.yaml", marsh=MARSH)
    assert "Did you mean marsh?" in library("remove", "mrash", status=1)
    assert "Removed marsh" in library("remove", name)
    assert only("Mud Imp")["hp"] is None
    assert "no books" in library()


def test_a_folder_is_one_book_and_no_bad_part_loses_it(library, tmp_path):
    (tmp_path / "zoo" / "deep").mkdir(parents=True)
    (tmp_path / "zoo" / "a.yaml").write_text("foes:\n- {name: Ape2, hp: 3}\n- {name: Eel, hp: many}\n- Orc\n")
    (tmp_path / "zoo" / "deep" / "b.yaml").write_text("- {name: Ape2, hp: 4}\n- {name: Ape2, hp: 3}\n")
    (tmp_path / "zoo" / "map.txt").write_text("a map")
    said = library("add", "zoo", "lost.yaml", status=1)
    assert "Added zoo: D&D 5e · 2 creatures" in said and "Skipped 3" in said
    assert all(part in said for part in ("a.yaml, line 3: Eel", "Orc: It has no hit", "map.txt", "lost.yaml: There is"))
    assert (only("Ape2")["hp"], only("Ape2 (2)")["hp"]) == (3, 4)


def test_a_book_may_be_larger_than_an_encounter_and_has_limits_of_its_own(library, tmp_path, monkeypatch):
    (tmp_path / "big.json").write_text(json.dumps({"foes": [{"name": "Ape2", "hp": 3}]}) + " " * 6_000_000)
    assert "Added big" in library("add", "big.json")
    monkeypatch.setattr(book_reading, "LIMITS", Limits(size=1_000_000, entries=3))
    assert "1 MB" in library("add", "big.json", status=1)
    assert "limit of 3 entries" in library("add", "zoo.yaml", zoo=many("ABCD"), status=1)


def test_ctrl_c_leaves_the_library_as_it_was(library, tmp_path):
    library("add", "marsh.yaml", marsh=MARSH)
    before = store_path().read_bytes()

    def interrupt(share):
        if share > 0.6:
            raise KeyboardInterrupt

    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text(many([name * 3, name * 4]))
    with pytest.raises(KeyboardInterrupt):
        books.add([tmp_path / "a.yaml", tmp_path / "b.yaml"], interrupt)
    assert store_path().read_bytes() == before


KILLED_WHILE_WRITING = """
import os, signal
from app.cli import main
from saves.library.book_store import Store
put = Store.put
def put_and_die(store, *arguments):
    store._db.execute("PRAGMA cache_size = 1")  # so that the file itself has been written to
    put(store, *arguments)
    os.kill(os.getpid(), signal.SIGKILL)
Store.put = put_and_die
main(["library", "add", "marsh.yaml"])
"""


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_being_killed_while_writing_leaves_the_library_as_it_was(library, tmp_path):
    library("add", "marsh.yaml", marsh=MARSH)
    before = store_path().read_bytes()
    (tmp_path / "marsh.yaml").write_text(many(f"Ape{n}, notes: {'x' * 2000}" for n in range(100)))
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING], env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert killed.returncode == -signal.SIGKILL and store_path().read_bytes() != before
    assert (only("Mud Imp")["hp"], store_path().read_bytes()) == (9, before)


def test_a_full_disk_leaves_the_library_as_it_was(library, monkeypatch):
    library("add", "marsh.yaml", marsh=MARSH)
    before, connect = store_path().read_bytes(), sqlite3.connect

    def with_no_room(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 1")
        return database

    monkeypatch.setattr(sqlite3, "connect", with_no_room)
    said = library("add", "marsh.yaml", marsh=many(f"Ape{n}" for n in range(300)), status=1)
    assert "disk is full" in said and store_path().read_bytes() == before


@pytest.mark.parametrize(("version", "problem"), [(None, "damaged"), (book_store.VERSION + 1, "update fracas")])
def test_a_store_that_cannot_be_used_is_named_and_left_alone(library, version, problem):
    library("add", "marsh.yaml", marsh=MARSH)
    whole = store_path().read_bytes()
    store_path().write_bytes(spoilt := whole[:60] + version.to_bytes(4) + whole[64:] if version else b"junk" * 999)
    assert problem in library("add", "marsh.yaml", status=1)
    bestiary = Bestiary()
    assert (bestiary.find("5e", "creature", "Mud Imp"), len(bestiary.take_problems())) == (None, 1)
    assert (only("Goblin")["hp"], store_path().read_bytes()) == (7, spoilt)


def test_a_library_of_format_1_keeps_opening(library, home):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "frozen" / "library-1.db", store_path())
    assert [only(name)["hp"] for name in ("Mud Imps", "Horned Toad", "Goblin (marsh)", "болотные ведьмы")] == [
        9,
        30,
        99,
        52,
    ]
    assert only("Fen Hound", "pathfinder")["attacks"][0]["damage"] == "1d8+3"
    assert only("Bog Brute", "gurps")["hp"] == 14
    game = Game(
        "system: pathfinder\nparty: [{name: Ann, level: 4, initiative: 20}]\nfoes: [Fen Hound]\nmap: none", "start"
    )
    game.do("set Ann spell_dc=14", 'cast "Mud Burst" Fen 4d6=10 d20=t3')
    assert game["Fen Hound"]["hp"] == 20
