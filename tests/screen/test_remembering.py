"""What the screen remembers, or works out ahead, must never show."""

import shutil
from itertools import islice
from random import Random

import pyte
import pytest

from app.input import actions
from app.screens.fight import FightScreen
from benchmarks import fights
from tests.playing import Screen, keys_of
from tests.random_play import FIGHTS, fight_text
from widgets import order_rows
from widgets.pane import LinePane

PHRASES = [
    *[" ", "u", "<enter>", "<escape>"] * 6,
    *["<tab>", "U", "<down>", "<up>", "db7", "dd40<enter>", "hb3", "hd99<enter>"] * 2,
    *["a", "a+", "a2", "dbb", "dc<backspace>", "1", "2", "c", "e", "m", "G", "H", "L", "ф", "oc", "-", "<pageup>"],
    *[":condition b,e prone<enter>", ":set c ac=11<enter>", ":set a name=Zed<enter>", ":remove e<enter>"],
]
TEXTS = {name: fight_text(name) for name in FIGHTS} | {"effects": fights.zones(12)}


class Glass:
    """A terminal that is sent only what Textual repaints."""

    def __init__(self, app, size):
        self.screen = pyte.Screen(*size)
        self.stream, self.console = pyte.Stream(self.screen), app.console
        app._display = self.display
        app.screen.refresh()

    def display(self, _, update):
        if update is not None:
            self.stream.feed("\x1b[H" + update.render_segments(self.console).replace("\n", "\r\n"))


def opened(name, size):
    screen = Screen(TEXTS[name], size=size)
    screen.session.run("start")
    for line in fights.TWENTY_EFFECTS if name == "effects" else ():
        screen.session.run(line)
    return screen


def random_keys(screen, random, phrases):
    """A page that they chance to open is left at once."""
    for phrase in random.choices(PHRASES, k=phrases):
        for key in keys_of(phrase):
            yield key if isinstance(screen.terminal.app.screen, FightScreen) else "escape"


def work_ahead(screen, steps=None):
    if isinstance(fight_screen := screen.terminal.app.screen, FightScreen):
        screen.terminal.call(lambda: list(islice(fight_screen.work_ahead(), steps)))


def painted(screen):
    strips = screen.terminal.strips
    return [strip.text for strip in strips], [list(strip.simplify().discard_meta()) for strip in strips]


def forget_everything(monkeypatch):
    show = LinePane.show

    def show_afresh(pane, view):
        show(pane, view)
        pane._strips.clear()
        if not pane.HOLDS_HEIGHT:  # the others start from their last drawing
            pane._redraw()

    monkeypatch.setattr(LinePane, "show", show_afresh)
    monkeypatch.setattr("rules.core.memo.MOST_RECENT", 0)
    monkeypatch.setattr("saves.journal.journal._KEPT_ACTIONS", 0)
    monkeypatch.setattr("rules.dnd5e.menu._described_spells", lambda _: {})
    for name in ("_single", "_group"):
        monkeypatch.setattr(order_rows, name, getattr(order_rows, name).__wrapped__)


@pytest.mark.parametrize("name", TEXTS)
def test_the_screen_is_the_one_that_is_drawn_with_nothing_remembered(name, scale, home, monkeypatch):
    random = Random(name)
    size = random.choice([(120, 40), (120, 40), (80, 24)])
    screen, keys, seen = opened(name, size), [], []
    glass = screen.terminal.call(lambda: Glass(screen.terminal.app, size))
    for key in random_keys(screen, random, scale(40, 1000)):
        work_ahead(screen, steps=random.choice([None, None, None, 0, 1, 3]))
        screen.feed(key)
        keys.append(key)
        seen.append(painted(screen))
        assert glass.screen.display == screen.terminal.lines
    screen.terminal.close()
    screen.session.close()
    shutil.rmtree(home)

    forget_everything(monkeypatch)
    screen = opened(name, size)
    for count, (key, (lines, styled)) in enumerate(zip(keys, seen, strict=True), 1):
        screen.feed(key)
        fresh_lines, fresh_styled = painted(screen)
        assert lines == fresh_lines, keys[:count][-12:]
        assert styled == fresh_styled, keys[:count][-12:]


@pytest.mark.parametrize(("typed", "last"), [("", " "), ("de7", "<enter>"), (" ", "u")])
def test_a_key_that_was_foreseen_asks_the_rules_for_no_menu(typed, last, monkeypatch):
    screen = opened("effects", (120, 40)).press("<escape>").press(typed)
    work_ahead(screen)
    before = screen.session.fight
    monkeypatch.setattr(actions, "own_actions", lambda *_: pytest.fail("the menu was made again"))
    monkeypatch.setattr(actions, "obstacle", lambda *_: pytest.fail("the menu was checked again"))
    screen.press(last)
    assert screen.session.fight != before
