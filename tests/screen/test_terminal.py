"""The app as a whole: Textual's own pilot, the mouse, and terminals that are too small."""

import errno
import os

import pytest

from app.terminal import Terminal
from tests.playing import Screen, controller_for, example


async def test_keys_clicks_and_a_resize_through_textuals_own_pilot():
    controller = controller_for(example("ford"))
    app = Terminal(controller, forecasts=False)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("space", "d", "d", "1", "2", "ctrl+j", "left_shift")
        await pilot.resize_terminal(120, 40)
        await pilot.click("InitiativePane", offset=(8, 2))
        await pilot.pause()
        assert controller.selected == "d" and controller.fight["d"].hp == 3
        await pilot.press("q")
    assert controller.finished


@pytest.mark.parametrize("size", [(59, 24), (80, 15)])
def test_below_the_smallest_size_no_key_click_or_paste_is_played(size):
    screen = Screen(example("ford")).press(" dd1").resize(*size)
    assert "needs a terminal" in screen.paste("3").press("<item:1>2<enter> ").text
    assert "Orc takes 10" in screen.resize(60, 16).press("0<enter>").log


@pytest.mark.parametrize("key", ["q", "й", "<ctrl+c>"])
def test_below_the_smallest_size_quitting_works_even_from_a_prompt(key):
    assert Screen(example("ford")).press(":").resize(40, 10).press(key).controller.finished


def test_below_the_smallest_size_quitting_still_warns_of_a_fight_that_is_not_saved(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen = Screen(example("ford"))
    monkeypatch.setattr(os, "fsync", refuse)
    screen.press(" ").resize(59, 10).press("q")
    assert screen.controller.words("quit-unsaved") in " ".join(screen.text.split())
    assert not screen.controller.finished
    assert screen.press("q").controller.finished


def test_a_bug_in_one_drawing_is_told_and_play_goes_on(monkeypatch):
    screen = Screen(example("ford")).press(" ")
    monkeypatch.setattr("widgets.log.log", lambda *_: 1 / 0)
    for key in ("d", "d", "5", "enter"):
        screen.feed(key)
    assert "a bug in fracas" in screen.prompt and "10/15" in screen.pane("InitiativePane")
    screen.feed("u")
    assert screen["Orc"]["hp"] == 15


@pytest.mark.parametrize("keys", ["?", "O", "b", "Ea", "N", "S", "<ctrl+o>", "<ctrl+s>", "F", "<enter>new<enter>"])
def test_a_page_outlives_a_terminal_of_any_size(keys):
    screen = Screen(example("ford")).press(keys)
    before = screen.text
    for size in [(1, 1), (4, 3), (8, 30), (80, 24)]:
        screen.resize(*size)
    assert not screen.controller.recovered and screen.text.splitlines()[1] == before.splitlines()[1]
