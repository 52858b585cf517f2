"""The real Textual app."""

import errno
import os
from random import Random

import pytest
from textual import events

from app.input.controller import KeyController
from app.terminal import fight_terminal
from tests.playing import Screen, example
from tests.random_play import check_invariants, fight_text
from tests.screen.test_random_keys import KEYS, PASTES, SIZES
from widgets.canvas import Canvas


def painted(app):
    return "\n".join(app.canvas.render_line(y).text for y in range(app.size.height))


async def test_keys_reach_the_fight_and_the_result_is_painted():
    screen = Screen(example("ford"))
    app = fight_terminal(screen.controller)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("space", "d", "d", "1", "2", "ctrl+j", "left_shift")
        assert "Orc takes 12" in painted(app) and "3/15" in painted(app)
        await pilot.press("q")
    assert screen.controller.finished


async def test_a_resize_and_a_click():
    screen = Screen(example("ford"))
    app = fight_terminal(screen.controller)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.resize_terminal(120, 40)
        await pilot.click(offset=(8, 3))
        await pilot.pause()
        assert "Greataxe: +5 1d12+3" in painted(app)


@pytest.mark.parametrize("size", [(59, 24), (80, 15)])
async def test_below_the_smallest_size_no_key_click_or_paste_is_played(size):
    screen = Screen(example("ford")).press(" dd1")
    app, before = fight_terminal(screen.controller), screen.text
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.resize_terminal(*size)
        app.post_message(events.Paste("3"))
        app.post_message(Canvas.Pressed("escape"))  # a click on a hint, on its way as the terminal shrank
        await pilot.press("2", "enter", "space")
        assert "needs a terminal" in painted(app) and screen.text == before
        await pilot.resize_terminal(60, 16)
        await pilot.press("0", "enter")
        assert "Orc takes 10" in screen.log


@pytest.mark.parametrize("key", ["q", "й", "ctrl+c"])
async def test_below_the_smallest_size_quitting_works_even_from_a_prompt(key):
    screen = Screen(example("ford")).press(":")
    async with fight_terminal(screen.controller).run_test(size=(40, 10)) as pilot:
        await pilot.press(key)
    assert screen.controller.finished


async def test_below_the_smallest_size_quitting_still_warns_of_a_fight_that_is_not_saved(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen = Screen(example("ford"))
    monkeypatch.setattr(os, "fsync", refuse)
    app = fight_terminal(screen.press(" ").controller)
    async with app.run_test(size=(59, 10)) as pilot:
        await pilot.press("q")
        assert screen.controller.words("quit-unsaved") in " ".join(painted(app).split())
        assert not screen.controller.finished
        await pilot.press("q")
    assert screen.controller.finished


@pytest.mark.parametrize("name", ["5e", "pathfinder", "gurps"])
async def test_random_keys_resizes_and_pastes_on_the_real_screen(name, scale, monkeypatch):
    monkeypatch.setattr(KeyController, "quit", lambda _: None)  # sooner or later the keys find it in the menu
    random, screen = Random(11), Screen(fight_text(name))
    screen.controller.typeahead.stop = lambda: None  # these keys come faster than any GM's, and all should be played
    app = fight_terminal(screen.controller)
    async with app.run_test(size=(80, 24)) as pilot:
        for _ in range(scale(100, 7000) // 5):
            if random.random() < 0.1:
                await pilot.resize_terminal(*random.choice(SIZES))
            if random.random() < 0.05:
                app.post_message(events.Paste(random.choice(PASTES)))
            for key in random.choices(KEYS, k=5):
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            await pilot.pause(0)
            assert "bug" not in [notice.id for notice in screen.controller.notices]
            check_invariants(screen.session.fight)
        await pilot.pause()
        assert app.is_running and len(app.canvas.lines) == app.size.height
