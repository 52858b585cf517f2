"""Driving fracas as its users do: commands in and facts out, or keys in and a screen out."""

import re
from pathlib import Path
from time import monotonic, sleep

from textual import events
from textual.keys import _character_to_key

from app import players
from app.input.controller import KeyController
from app.input.typeahead import TypeAhead
from app.language import words_for
from app.players import Watcher
from app.screens import opening
from app.screens.start import EXAMPLES, show_start
from app.session import Done, Session
from app.terminal import Terminal
from app.wiring import WIRING
from rules.commands import engine
from rules.views.state import state
from saves.encounters import encounter
from saves.files import home
from saves.journal.journal import Journal
from saves.library.bestiary import Bestiary
from saves.opening import read_any
from saves.settings import load_settings
from tests.headless import Headless
from widgets.pane import LinePane
from widgets.spans import cell_len

ROOT = Path(__file__).parent.parent


def example(name, language="en"):
    return (EXAMPLES / f"{name}.{language}.yaml").read_text(encoding="utf-8")


class Stateful:
    @property
    def state(self):
        return state(self.session.fight, self.session.system)

    def __getitem__(self, name):
        return self.state["creatures"][name]


class Game(Stateful):
    def __init__(self, text, *commands, seed=1):
        library = Bestiary()
        fight, facts = encounter.build(read_any(text)[0], Path("test.yaml"), library)
        self.session = Session(Journal.begin(fight, facts), library, seed=seed)
        self.words = words_for("en", self.session.system)
        self.do(*commands)

    def do(self, *lines):
        """Play lines that must be allowed, and give their log."""
        log = []
        for line in lines:
            outcome = self.session.run(line)
            assert isinstance(outcome, Done), f"{line}: {self.words(outcome.reason)}"
            log += [self.words(fact.phrase) for fact in outcome.facts]
        return "\n".join(log)

    def refusal(self, line):
        return self.refusal_and_reason(line)[0]

    def refusal_and_reason(self, line):
        before = self.session.fight
        outcome = self.session.run(line)
        assert not isinstance(outcome, Done), f"{line} was allowed"
        assert self.session.fight is before
        return outcome.rule, self.words(outcome.reason)

    def preview(self, line):
        """What the prompt says of a command before it is chosen."""
        session = self.session
        forecast = engine.foresee(session.fight, session.system, session.library, session.parse(line), "preview")
        return "\n".join(map(self.words, forecast.notes))

    def players_see(self):
        return players.as_text(self.session.journal, self.words, load_settings().disclosure)


def keys_of(text):
    """`dc12<enter>` as single keys."""
    return [key[1:-1] if len(key) > 1 else key for key in re.findall(r"<[a-z+:0-9A-Z-]+>|.", text)]


def controller_for(text=None, language="en", seed=1, clock=monotonic):
    controller = KeyController(WIRING, load_settings(), language, seed, TypeAhead(clock))
    show_start(controller)
    if text is not None:
        Path("fight.yaml").write_text(text, encoding="utf-8")
        opening.open_path(controller, Path("fight.yaml"))
    return controller


def key_event(key):
    """As a terminal reports it. `creature:c` is a click on that creature."""
    if len(key) > 1 and ":" in key:
        return LinePane.Pressed(key)
    return events.Key(_character_to_key(key), key) if len(key) == 1 else events.Key(key, None)


class Screen(Stateful):
    """The real app, on a clock of the test's own."""

    def __init__(self, text=None, language="en", size=(80, 24), seed=1, forecasts=False):
        self.now, self.pressed = 0.0, 0
        self.controller = controller_for(text, language, seed, lambda: self.now)
        self.terminal = Headless(Terminal(self.controller, forecasts=forecasts, works_ahead=False), size)

    @property
    def session(self):
        return self.controller.session

    def _stamped(self, key, pause):
        self.now += pause
        self.pressed += 1
        event = key_event(key)
        event.time = self.now
        return event

    def feed(self, key, pause=1.0):
        self.terminal.post(self._stamped(key, pause))

    def _check_no_bug(self):
        assert not self.controller.recovered, (home() / "bugs.log").read_text(encoding="utf-8")
        return self

    def press(self, text, pause=1.0):
        """Keys from a GM who reads the screen after each."""
        for key in keys_of(text):
            self.feed(key, pause)
            self._check_no_bug()
        return self

    def burst(self, text):
        """Keys that arrive all at once."""
        self.now += 1
        self.terminal.post(*(self._stamped(key, 0.001) for key in keys_of(text)))
        return self._check_no_bug()

    def paste(self, text):
        self.terminal.post(events.Paste(text))
        return self._check_no_bug()

    def command(self, *lines):
        for line in lines:
            self.burst(f":{line}<enter>")
        return self

    def wait_for(self, text, seconds=120):
        """For what another process works out."""
        deadline = monotonic() + seconds
        while text not in " ".join(self.text.split()):
            assert monotonic() < deadline, self.text
            sleep(0.05)
        return self

    def resize(self, width, height):
        self.terminal.resize(width, height)
        return self

    def place_of(self, text):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        return cell_len(line[: line.index(text)]), y

    def click(self, text):
        self.now += 1
        self.terminal.click(*self.place_of(text))
        return self._check_no_bug()

    def wheel(self, text, turns):
        """Turn the wheel with the pointer over this text. Positive is down."""
        self.terminal.wheel(*self.place_of(text), turns)
        return self._check_no_bug()

    @property
    def lines(self):
        self.terminal.call(self.controller.changed)
        return self.terminal.lines

    @property
    def text(self):
        return "\n".join(self.lines)

    def pane(self, selector):
        """What is inside one pane, found as the stylesheet would find it."""
        lines, area = self.terminal.strips, self.terminal.app.screen.query_one(selector).content_region
        return "\n".join(line.crop(area.x, area.right).text.rstrip() for line in lines[area.y : area.bottom])

    @property
    def prompt(self):
        """All below the panes, as one line."""
        self.terminal.call(self.controller.changed)
        return " ".join(self.pane("PromptBar").split())

    @property
    def log(self):
        return "\n".join(
            self.controller.words(fact.phrase) for fact in reversed(list(self.session.journal.latest_facts()))
        )


def watching(path, size=(80, 24)):
    """The players' live view, as a function that gives what it shows now."""
    terminal = Headless(Watcher(path, "en", load_settings()), size)

    def seen(keys=""):
        terminal.post(*map(key_event, keys))
        terminal.call(terminal.app.players_screen.follow)
        return terminal.text

    return seen
