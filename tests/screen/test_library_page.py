"""Books on screen."""

from threading import Event

import pytest

from saves.library import book_reading, books
from tests.playing import Screen, example

MARSH = """
foes:
  - {name: Mud Imp, hp: 9, type: fiend, cr: 1/2}
  - {name: Goblin, hp: 99}
  - {name: Аист-упырь, hp: 5, type: нежить}
  - {name: "Toad, Horned", hp: 20}
  - {name: Eel, hp: many}
"""


@pytest.fixture
def marsh(tmp_path):
    (tmp_path / "marsh.yaml").write_text(MARSH, encoding="utf-8")
    return tmp_path / "marsh.yaml"


def test_a_book_is_added_and_removed_from_the_start_screen(marsh):
    screen = Screen(size=(120, 40)).press("Bamarsh<enter>").wait_for("Added marsh")
    assert "Skipped 1" in screen.pane("#about") and "Mud Imp" in screen.pane("#about")
    assert "Removed marsh" in screen.press("<delete>2").text
    assert books.books() == []


def test_a_file_that_is_no_book_is_refused():
    Screen().press("Balost.db<enter>").wait_for("There is no such file")
    assert books.books() == []


def test_keys_are_taken_while_a_book_is_read_and_escape_stops_it(marsh, monkeypatch):
    go_on, files_in = Event(), book_reading.files_in
    monkeypatch.setattr(book_reading, "files_in", lambda path: go_on.wait(60) and files_in(path))
    screen = Screen().press("Bamarsh<enter>")
    assert "Reading marsh.yaml" in screen.text
    screen.press("<escape>")
    go_on.set()
    screen.wait_for("Stopped")
    assert books.books() == []


def test_the_search_finds_a_book_that_was_just_added_and_tells_its_goblin_from_the_srds(marsh):
    screen = Screen(example("ford"), size=(120, 40)).press("b<ctrl+l>amarsh<enter>").wait_for("Added marsh")
    assert "Source: marsh" in screen.press("<escape>").burst("mud imps").pane("#about")
    assert screen.press("<ctrl+u>").burst("horned toads").pane("Rows").startswith("Toad, Horned")
    rows = screen.press("<ctrl+u>").burst("goblin").pane("Rows").splitlines()
    assert "marsh" not in rows[0] and "marsh" in rows[1]
    screen.press("<down><enter>")
    assert 99 in [creature["hp"] for creature in screen.state["creatures"].values()]


@pytest.mark.parametrize("typed", ["нежить", "undead"])
def test_a_type_lists_a_books_creatures_in_either_language(marsh, typed):
    books.add([marsh], lambda share: None)
    assert Screen(example("ford", "ru"), "ru").burst(f"b{typed}").pane("Rows").startswith("Аист-упырь")
