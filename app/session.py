"""A fight tied to its journal and its file. The screen and `fracas run` both play through this."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from app.language import find_verb
from rules.commands import engine, parser
from rules.commands.engine import Pending
from rules.commands.verbs import Command, Context, Verb
from rules.core.fight import Fight, Id
from rules.core.questions import DiceSettings
from rules.core.table import Refused
from rules.registry import SYSTEMS, load_system
from rules.text.matching import unknown
from rules.text.phrase import BadInput, Fact, Phrase, Refusal, refusal, say
from saves.errors import FileError
from saves.journal import save_file
from saves.journal.journal import Journal
from saves.journal.save_file import SaveFile
from saves.library.bestiary import Bestiary


class Done(NamedTuple):
    facts: Sequence[Fact]


def bug(error: Exception) -> Refusal:
    from app.bugs import logged

    return Refusal("input", logged("bug", error))


class Session:
    def __init__(
        self, journal: Journal, library: Bestiary, file: SaveFile | None = None, seed: int | None = None
    ) -> None:
        self.journal = journal
        self.system = journal.system
        self.library = library
        self.file = file
        self.dice_settings = DiceSettings()
        self.notices: list[Phrase] = []  # what the GM has yet to be told about the save
        self._random = Random(seed)
        self._next_seed = self._random.getrandbits(64)

    @property
    def fight(self) -> Fight:
        return self.journal.fight

    @property
    def problem(self) -> Phrase | None:
        """Why the fight is not safe on disk."""
        return self.file.problem if self.file else None

    def take_notices(self) -> list[Phrase]:
        self._collect_notices()
        notices, self.notices = self.notices, []
        return notices + self.library.take_problems()

    def _collect_notices(self) -> None:
        if self.file:
            self.notices += self.file.notices
            self.file.notices.clear()

    def new_seed(self) -> int:
        seed, self._next_seed = self._next_seed, self._random.getrandbits(64)
        return seed

    def fight_after(self, command: Command) -> Fight | None:
        """As it would stand if this were played next, unless it is refused or asks something. Nothing changes."""
        outcome = engine.play(self.fight, self.system, self.library, command, self._next_seed, self.dice_settings, ())
        return outcome.fight if isinstance(outcome, engine.Action) else None

    def find_verb(self, word: str) -> Verb | None:
        return find_verb(self.system, word)

    def parse(self, line: str, actor: Id | None = None) -> Command | Refusal:
        try:
            return parser.parse(line, Context(self.fight, self.system, self.library, actor, {}), self.find_verb)
        except parser.UnknownVerb as error:
            if owners := [say(f"system-{name}") for name in SYSTEMS if find_verb(load_system(name), error.word)]:
                return Refusal("input", say("other-system", word=error.word, systems=owners))
            return Refusal("input", unknown("no-such-command", error.word, self.system.verbs).phrase)
        except BadInput as error:
            return Refusal("input", error.phrase)
        except Refused as refused:
            return refused.refusal
        except Exception as error:  # a bug in one command must not end the fight
            return bug(error)

    def play(self, command: Command, seed: int, replies: Sequence[str] | None = None) -> Done | Pending | Refusal:
        """Play a command. Once it is done it is on disk, unless `problem` says otherwise."""
        try:
            outcome = self._play(command, seed, replies)
        except BadInput as error:  # more than a save may hold
            return Refusal("input", error.phrase)
        except Exception as error:  # the fight is frozen values, so a rule that failed has changed nothing
            return bug(error)
        if isinstance(outcome, Done):
            self.flush()
        return outcome

    def _play(self, command: Command, seed: int, replies: Sequence[str] | None) -> Done | Pending | Refusal:
        name, journal = command.verb.name, self.journal
        outcome = engine.play(self.fight, self.system, self.library, command, seed, self.dice_settings, replies)
        if not isinstance(outcome, engine.Action):
            return outcome
        if name in ("undo", "redo"):
            if not (journal.done if name == "undo" else journal.undone):
                return refusal(f"nothing-to-{name}")
            facts = journal.undo() if name == "undo" else journal.redo()
            return Done([Fact(say(f"{name}ne", what=facts[0].phrase if facts else ""))])
        if name == "show":
            return Done([])
        journal.record(outcome.fight, outcome.facts)
        return Done(outcome.facts)

    def run(self, line: str) -> Done | Refusal:
        """Play a line with nobody to ask."""
        command = self.parse(line)
        outcome = command if isinstance(command, Refusal) else self.play(command, self.new_seed())
        assert not isinstance(outcome, Pending)
        return outcome

    def flush(self) -> None:
        if self.file:
            self.file.write(self.journal)
            self._collect_notices()

    def catch_up(self) -> bool:
        """See that the whole fight is on disk, and say whether there is anything new to show."""
        was_behind = self.problem is not None
        self.flush()
        return was_behind or self.problem is not None or bool(self.notices)

    def save_as(self, path: Path, came_from: Path | None = None) -> None:
        """Play on in a new file. If it cannot be written, the old one stays in use."""
        file = save_file.create(path, self.journal)
        if file.problem:
            file.release()
            raise FileError(path, file.problem)
        if self.file:
            came_from = self.file.path
            self._collect_notices()
            self.file.release()
        self.file = file
        if came_from:
            file.came_from(came_from, self.journal)

    def close(self) -> None:
        if self.file:
            self.file.close(self.journal)
