"""Driving fracas as its users do: commands in and facts out, or keys in and a screen out."""

import re
from pathlib import Path

from app import players
from app.input.controller import KeyController
from app.input.typeahead import TypeAhead
from app.language import words_for
from app.layout import frame
from app.screens import opening
from app.screens.start import EXAMPLES, show_start
from app.session import Done, Session
from app.wiring import WIRING
from rules.commands import engine
from rules.views.state import state
from saves.encounters import encounter
from saves.journal.journal import Journal
from saves.library.bestiary import Bestiary
from saves.opening import read_any
from saves.settings import load_settings
from widgets.spans import plain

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
        return players.as_text(self.session.journal, self.words)


def keys_of(text):
    """`dc12<enter>` as single keys."""
    return [key[1:-1] if len(key) > 1 else key for key in re.findall(r"<[a-z+:0-9A-Z-]+>|.", text)]


class Screen(Stateful):
    def __init__(self, text=None, language="en", size=(80, 24), seed=1):
        self.now, self.size, self.pressed = 0.0, size, 0
        self.controller = KeyController(WIRING, load_settings(), language, seed, TypeAhead(lambda: self.now))
        show_start(self.controller)
        if text is not None:
            Path("fight.yaml").write_text(text, encoding="utf-8")
            opening.open_path(self.controller, Path("fight.yaml"))

    @property
    def session(self):
        return self.controller.session

    def press(self, text, pause=1.0):
        """Keys from a GM who reads the screen after each."""
        for key in keys_of(text):
            self.now += pause
            self.pressed += 1
            self.controller.feed(key)
            assert "a bug in fracas" not in self.text, self.text
        return self

    def burst(self, text):
        self.now += 1
        return self.press(text, pause=0.001)

    def command(self, *lines):
        for line in lines:
            self.press(f":{line}<enter>")
        return self

    @property
    def lines(self):
        return [plain(line) for line in frame(self.controller, *self.size)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prompt(self):
        """All below the panes, as one line."""
        return " ".join(self.text.rpartition("┘")[2].split())

    @property
    def log(self):
        return "\n".join(
            self.controller.words(fact.phrase) for fact in reversed(list(self.session.journal.latest_facts()))
        )
