"""What the panes show, where the stylesheet puts them, and the mouse."""

import ast
import unicodedata

import pytest
from textual.theme import BUILTIN_THEMES

from saves.settings import settings_path
from tests.playing import ROOT, Screen, example
from widgets.ascii import TO_ASCII

NAMES = ["Ann", "Bo", "Cy", "Di", "Ogre", "Orc", "Wolf", "Imp", "Bandit", "Skeleton", "Zombie"]
TWELVE = (
    f"party: [{', '.join(f'{{name: {name}, ac: 15, hp: 30, initiative: 5}}' for name in NAMES[:4])}]\n"
    f"foes: [{{name: Ghoul, initiative: 20}}, {', '.join(f'{{name: {name}, initiative: 9}}' for name in NAMES[4:])}]"
)
HORDE = "party: [{name: Ann, hp: 9, initiative: 30}]\nfoes: [{name: Goblin, count: 4, initiative: 9}, {name: Ogre, initiative: 1}]"
CROWD = "party: [{name: Ann, initiative: 99}]\nfoes:\n" + "".join(
    f"  - {{name: Foe{chr(97 + n // 26)}{chr(97 + n % 26)}, hp: 5, initiative: {60 - n}}}\n" for n in range(60)
)


def with_settings(text):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text(text, encoding="utf-8")


def test_at_80x24_twelve_creatures_their_conditions_and_the_actors_riders_are_in_view():
    screen = Screen(TWELVE).press(" ").command("condition Ann,Orc,Wolf prone")
    order = screen.pane("InitiativePane")
    assert [name for name in ("Ghoul", *NAMES) if name not in order] == [] and order.count("prone") == 3
    assert "2d4+2" in screen.pane("ActionMenu") and "Con 10 or paralyzed" in screen.pane("ActionMenu")


def test_a_group_shares_a_row_and_the_dead_fold_into_one_line():
    screen = (
        Screen(HORDE, size=(120, 40))
        .press(" ")
        .command("damage Goblin1 9", "damage Goblin2 4", "condition Goblin3 prone", "flee Ogre")
    )
    order = " ".join(screen.pane("InitiativePane").replace("◆", "").split())
    assert "Goblin ×3 AC15 ▷c 3 d 7 e 7 d prone † 1 dead · 1 fled" in order and "Ogre" not in order


def test_a_dead_creature_gets_its_row_back_while_it_is_picked():
    screen = Screen(HORDE).press(" ").command("damage Ogre 99")
    assert "Ogre" not in screen.pane("InitiativePane")
    assert "Ogre" in screen.press("<up>").pane("InitiativePane")


def test_the_stat_block_has_its_own_pane_when_wide_and_takes_the_menus_place_when_narrow():
    screen = Screen(example("ford")).press(" ")
    assert "darkvision" not in screen.text
    assert "darkvision" in screen.click("Orc").text and "Longsword" not in screen.text
    assert "darkvision" in screen.resize(120, 40).pane("StatPane") and "Longsword" in screen.pane("ActionMenu")


def test_the_wheel_scrolls_the_pane_under_the_pointer_and_no_other():
    screen = Screen(CROWD).press(" ").command(*(f"note line {n}" for n in range(30)))
    order, log = screen.pane("InitiativePane"), screen.pane("LogPane")
    screen.wheel("Foeab", 8)
    assert "Ann" not in screen.pane("InitiativePane") and screen.pane("LogPane") == log
    screen.wheel("Initiative", -30).wheel("line 29", -4)
    assert screen.pane("InitiativePane") == order and "line 29" not in screen.pane("LogPane")
    assert "line 29" in screen.press("<pagedown>" * 4).pane("LogPane")


def test_the_order_follows_the_turn_and_shows_who_is_next():
    screen = Screen(CROWD).press(" ").burst(" " * 40)
    assert "▶21" in screen.pane("InitiativePane") and "▷20" in screen.pane("InitiativePane")


def test_a_whole_attack_and_the_next_turn_by_clicks():
    screen = Screen(HORDE).command("set Ann ac=1").press("  ")
    screen.click("Shortbow +4").click("a Ann")
    assert "Goblin 1 attacks Ann with Shortbow" in screen.log
    assert screen.click("Space next").state["turn"] == "Goblin 2"


def test_the_log_has_a_rule_between_rounds_and_dims_the_dice():
    screen = Screen(HORDE, size=(120, 40)).press(" ").command("damage Ogre 2d6")
    assert "Round 1 ────" in screen.pane("LogPane")
    dimmed = "".join(part.text for strip in screen.terminal.strips for part in strip if part.style and part.style.dim)
    assert "2d6" in dimmed and "Ogre takes" not in dimmed


@pytest.mark.parametrize("name", ["ford", "dragon", "ambush", "camp"])
def test_the_ascii_setting_leaves_no_other_sign(name):
    with_settings("signs: ascii")
    screen = Screen(example(name), size=(120, 40)).command("start")
    assert screen.press("<escape>a").text.isascii()


def test_every_sign_that_the_screen_may_draw_has_an_ascii_twin():
    texts = [path.read_text(encoding="utf-8") for path in (ROOT / "app" / "locales").rglob("*.po")]
    for path in (path for room in ("app", "widgets") for path in (ROOT / room).rglob("*.py")):
        constants = (
            node.value
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            if isinstance(node, ast.Constant)
        )
        texts += [text for text in constants if isinstance(text, str) and not text.startswith("[^ -~")]
    signs = {sign for text in texts for sign in text if not sign.isascii() and unicodedata.category(sign)[0] in "PS"}
    assert sorted(sign for sign in signs if ord(sign) not in TO_ASCII) == []


@pytest.mark.parametrize("theme", ["terminal", "dark", "light", "no-such-theme", *BUILTIN_THEMES])
def test_every_theme_draws_the_fight(theme):
    with_settings(f"theme: {theme}")
    screen = Screen(HORDE)
    assert screen.terminal.app.theme == ("terminal" if theme == "no-such-theme" else theme) and "Ogre" in screen.text


def test_no_color_is_honoured(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    styles = [part.style for strip in Screen(HORDE).press(" ").terminal.strips for part in strip if part.style]
    assert any(style.reverse for style in styles)
    assert [style for style in styles if style.color and not style.color.is_default] == []


def test_a_stat_block_does_not_tell_of_a_traits_own_bookkeeping():
    block = Screen("party: [{name: Ann, class: barbarian, level: 3}]", size=(120, 40)).pane("StatPane")
    assert "Rage" in block and "stoked" not in block


def test_the_log_says_when_an_engage_takes_the_bonus_action():
    screen = Screen(HORDE).press(" ").command("link Ann Ogre", "engage Goblin1 using=bonus intercept=no")
    assert "Ann uses the bonus action" in screen.log
