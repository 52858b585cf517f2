"""The real Textual app."""

from random import Random

import pytest
from textual import events

from app.input.controller import KeyController
from app.terminal import fight_terminal
from tests.playing import Screen, example
from tests.random_play import check_invariants, fight_text
from tests.screen.test_random_keys import KEYS, PASTES, SIZES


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
