from random import Random

import pytest
from rich.cells import cell_len

from app.input.controller import KeyController
from tests.playing import Screen
from tests.random_play import FIGHTS, check_invariants, fight_text

KEYS = [
    *"abcdefgabcdefgaaemcxzwtrlsvdhuUAEibo+!?:.,-*=ynpkjPTDCMWLOF0123456789112233фисвЖ界",
    *[" ", "enter", "enter", "escape"] * 9,
    *["up", "down", "left", "right", "tab", "backspace", "pageup", "pagedown", "home", "delete", "ctrl+u", "ctrl+s"],
    *["item:0", "item:3", "item:40", "creature:b", "creature:y", "square:C3"],
]
PASTES = ["attack d", "[b]x[/]\x1b[31m", "name,hp\nRat,3\n", "\0\n\n", "{", "x" * 3000]
SIZES = [(80, 24), (80, 24), (120, 40), (60, 16), (110, 17), (200, 60), (20, 5), (1, 1)]


@pytest.mark.parametrize("name", FIGHTS)
def test_random_keys_clicks_resizes_and_pastes_break_nothing(name, scale, home, monkeypatch):
    monkeypatch.setattr(KeyController, "quit", lambda _: None)  # sooner or later the keys find it in the menu
    for seed in range(scale(300, 3000) // 300):
        random, screen = Random(seed), Screen(fight_text(name), seed=seed)
        screen.press("2" if len(screen.controller.modes) > 1 else "")  # not to resume the fight of the last seed
        for _ in range(300):
            width, height = screen.terminal.app.size
            if (chance := random.random()) < 0.02:
                screen.resize(*random.choice(SIZES))
            elif chance < 0.03:
                screen.paste(random.choice(PASTES))
            elif chance < 0.06:
                screen.terminal.click(random.randrange(width), random.randrange(height))
            elif chance < 0.09:
                screen.terminal.wheel(random.randrange(width), random.randrange(height), random.choice([-2, 3]))
            else:
                screen.feed(random.choice(KEYS), pause=random.choice([1, 1, 1, 0.001]))
            lines, (width, height) = screen.lines, screen.terminal.app.size
            assert not screen.controller.recovered, (home / "bugs.log").read_text(encoding="utf-8")
            assert [cell_len(line) for line in lines] == [width] * height
            assert "\x1b" not in "".join(lines)
            check_invariants(screen.session.fight)
        screen.terminal.close()
        screen.session.close()
