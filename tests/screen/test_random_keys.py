from random import Random

import pytest
from rich.cells import cell_len

from tests.playing import Screen
from tests.random_play import FIGHTS, check_invariants, fight_text

KEYS = [
    *"abcdefgabcdefgaaemcxzwtrlsvdhuUAEibo+!?:.,-*=ynpkjPTDCMWLOF0123456789112233фисвЖ界",
    *[" ", "enter", "enter", "escape"] * 9,
    *["up", "down", "left", "right", "tab", "backspace", "pageup", "pagedown", "home", "delete", "ctrl+u", "ctrl+s"],
    *["item:0", "item:3", "item:40", "creature:b", "creature:y", "square:C3", "wheel-up"],
]
PASTES = ["attack d", "[b]x[/]\x1b[31m", "name,hp\nRat,3\n", "\0\n\n", "{", "x" * 3000]
SIZES = [(80, 24), (80, 24), (120, 40), (60, 16), (110, 17), (200, 60), (20, 5), (1, 1)]


@pytest.mark.parametrize("name", FIGHTS)
def test_random_keys_resizes_and_pastes_break_nothing(name, scale):
    for seed in range(scale(600, 20_000) // 300):
        random, screen = Random(seed), Screen(fight_text(name), seed=seed)
        screen.press("2" if len(screen.controller.modes) > 1 else "")  # not to resume the fight of the last seed
        for _ in range(300):
            screen.now += random.choice([1, 1, 1, 0.001])
            if (chance := random.random()) < 0.02:
                screen.size = random.choice(SIZES)
            elif chance < 0.03:
                screen.controller.paste(random.choice(PASTES))
            else:
                screen.controller.feed(random.choice(KEYS))
            lines = screen.lines
            assert not [notice for notice in screen.controller.notices if notice.id == "bug"], f"seed {seed}"
            assert [cell_len(line) for line in lines] == [screen.size[0]] * screen.size[1]
            assert "\x1b" not in "".join(lines)
            check_invariants(screen.session.fight)
        screen.session.close()
