"""The screen's one state machine. Every key comes here, and all that is painted is a drawing of this state."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from app.fight_odds import FightOdds
from app.input import keys
from app.input.scene import Scene
from app.input.typeahead import TypeAhead
from app.language import locale_language, words_for
from app.players_page import PlayersPage
from app.session import Session, bug
from rules.commands.engine import Pending, foresee
from rules.commands.verbs import Command, Context
from rules.core.fight import Fight, Id
from rules.registry import load_system
from rules.text.matching import is_russian
from rules.text.phrase import BadInput, Phrase, Refusal, say
from rules.text.wording import Words
from rules.views.system import System
from saves.errors import FileError
from saves.library.bestiary import Bestiary
from saves.settings import Settings, store_settings


class Attempt(NamedTuple):
    """A command on its way, with the dice and the answers that it has had."""

    command: Command
    seed: int
    replies: tuple[str, ...] = ()


class OpenMode(Protocol):
    """A state of the screen, as the controller sees it. The last one opened takes the keys."""

    stays: bool  # it remains open after a command that it played

    @property
    def has_unsaved_work(self) -> bool: ...

    def press(self, key: str) -> None: ...

    def take_digit(self, digit: str) -> None:
        """A total was begun before this mode opened."""

    def paste(self, text: str) -> None: ...

    def scene(self) -> Scene: ...

    def answered(self, *, asks_more: bool) -> None:
        """The rules have taken what this mode sent them: they finished, refused, or ask something more."""

    def played(self, command: Command) -> None:
        """A command has changed the fight, and this mode is left on top."""

    def likely_command(self) -> Command | None:
        """The one that the next key will most likely play, if there is such a one."""


class ScreenAction(NamedTuple):
    """Something to do that is no command of the game. The message `do-NAME` is its label and help."""

    usual_key: str
    start: Callable[["KeyController"], None]


class Wiring(NamedTuple):
    """What the controller opens but cannot import, as it is built on the controller."""

    screen_actions: Mapping[str, ScreenAction]
    verb_screens: Mapping[str, Callable[["KeyController"], None]]  # commands asked for whole, not by argument
    question_mode: Callable[["KeyController", Attempt, Pending], OpenMode]
    show_pasted_file: Callable[["KeyController", str], None]


class KeyController:
    def __init__(
        self,
        wiring: Wiring,
        settings: Settings,
        language: str,
        seed: int | None = None,
        typeahead: TypeAhead | None = None,
    ) -> None:
        self.wiring = wiring
        self.settings = settings
        self.language = language
        self.seed = seed
        self.typeahead = typeahead or TypeAhead()
        self.session: Session | None = None
        self.modes: list[OpenMode] = []
        self.notices: list[Phrase] = []  # shown until the next key
        self.alarmed = False  # whether they tell of something that went wrong
        self.left_to_the_gm: list[Phrase] = []  # shown whole until the next key, as the log may be too small
        self.refused: tuple[Attempt | None, Refusal] | None = None
        self.selected: Id | None = None
        self.stand_in: Id | None = None  # acts out of turn, by the GM's ruling
        self.history: list[str] = []
        self.suggests = False  # until the first paint, which loading the tactics would delay
        self.odds = FightOdds()
        self.players_page = PlayersPage()
        self.recovered = False  # from a bug, since the last key
        self.changed: Callable[[], None] = lambda: None  # has the screen drawn afresh
        self.cyrillic = False
        self.closing = False
        self.finished = False
        self.foreign: System | None = None  # whose words a file's error is in

    @cached_property
    def library(self) -> Bestiary:
        return Bestiary()

    @property
    def live(self) -> Session:
        assert self.session is not None
        return self.session

    @property
    def fight(self) -> Fight:
        return self.live.fight

    @property
    def system(self) -> System:
        return self.live.system

    @property
    def words(self) -> Words:
        return words_for(self.language, self.session.system if self.session else None)

    @property
    def mode(self) -> OpenMode:
        return self.modes[-1]

    @property
    def actor(self) -> Id | None:
        return self.stand_in or self.fight.interrupter or self.fight.turn

    def context(self, given: dict[str, object] | None = None) -> Context:
        return Context(self.fight, self.system, self.library, self.actor, given or {})

    def likely_context(self) -> Context | None:
        """As it will be if the likely command is played next."""
        command = self.mode.likely_command()
        fight = self.live.fight_after(command) if command else None
        return Context(fight, self.system, self.library, fight.interrupter or fight.turn, {}) if fight else None

    def key_label(self, key: str) -> str:
        return self.words("key-space") if key == " " else keys.label(key, self.cyrillic)

    # Input

    def feed(self, key: str, arrived: float | None = None) -> None:
        if key == "ctrl+c":
            self.quit()
        elif self.admits(key, self.typeahead.clock() if arrived is None else arrived):
            self.guarded(lambda: self.mode.press(key))

    def admits(self, key: str, arrived: float) -> bool:
        if not self.typeahead.admits(key, arrived):
            return False
        if len(key) == 1 and key.isalpha():
            self.cyrillic = is_russian(key)
        return True

    def paste(self, text: str) -> None:
        self.guarded(lambda: self.mode.paste(text))

    def clear_notices(self) -> None:
        self.notices, self.left_to_the_gm = [], []
        self.alarmed, self.recovered, self.foreign = False, False, None

    def guarded(self, act: Callable[[], object]) -> None:
        """Do what the GM has asked for. Whatever goes wrong becomes a notice."""
        was_closing = self.closing
        self.clear_notices()
        try:
            act()
        except (BadInput, FileError) as error:
            self.complain(error.phrase)
            if isinstance(error, FileError) and error.system:
                self.foreign = load_system(error.system)
        except Exception as error:
            self.recover(error)
        if was_closing:
            self.closing = False
        self._tell_of_the_save()
        self.changed()

    def _tell_of_the_save(self) -> None:
        if self.session:
            self.tell(*self.session.take_notices())

    def recover(self, error: Exception) -> None:
        """A bug in one key, or in one drawing, costs only what was being typed."""
        del self.modes[1:]
        self.recovered = True
        self.complain(bug(error).reason)

    def tell(self, *notices: Phrase) -> None:
        self.notices += notices

    def complain(self, notice: Phrase) -> None:
        self.notices, self.alarmed = [notice], True
        self.typeahead.stop()

    def reject(self, key: str) -> None:
        """A key that means nothing here shows that the GM expected something else."""
        if len(key) == 1:
            self.complain(say("key-unused", key=say("key-space") if key == " " else key))

    # Modes

    def push(self, mode: OpenMode) -> None:
        self.modes.append(mode)

    def pop(self) -> None:
        if len(self.modes) > 1:
            self.modes.pop()

    def unwind(self) -> None:
        while len(self.modes) > 1 and not self.mode.stays:
            self.modes.pop()

    def catch_up(self) -> bool:
        changed = self.session is not None and self.session.catch_up()
        self._tell_of_the_save()
        return changed

    def quit(self) -> None:
        self.catch_up()
        warning = say("quit-form")
        if any(mode.has_unsaved_work for mode in self.modes) and warning not in self.notices and not self.closing:
            self.complain(warning)
        elif self.session and self.session.problem and not self.closing:
            self.closing = True
            self.complain(say("quit-unsaved"))
        else:
            self.finished = True

    def change_settings(self, settings: Settings) -> None:
        """They hold for this sitting even if they cannot be stored."""
        if (language := settings.get("language")) != self.settings.get("language"):
            self.language = locale_language() if language == "auto" else language
        self.settings = settings
        if self.session:
            self.session.dice_settings = settings.dice_settings
        store_settings(settings)

    # Playing

    def play(self, command: Command) -> None:
        if self.stand_in and command.actor == self.stand_in:
            command = command._replace(out_of_turn=True)
        self.attempt(Attempt(command, self.live.new_seed()))

    def attempt(self, attempt: Attempt, *, forwards: bool = True) -> None:
        outcome = self.live.play(*attempt)
        if isinstance(outcome, Refusal) and outcome.rule == "input":  # what was typed stays, to be corrected
            self.complain(outcome.reason)
            return
        self.mode.answered(asks_more=isinstance(outcome, Pending))
        self.refused = None
        if isinstance(outcome, Pending):
            self.push(self.wiring.question_mode(self, attempt, outcome))
            if forwards and not outcome.question.foreseen:
                self.typeahead.stop()
            return
        self.unwind()
        if isinstance(outcome, Refusal):
            self.refuse(outcome, attempt if self._yields_to_a_ruling(attempt.command, outcome) else None)
            return
        self._done(attempt, [fact.phrase for fact in outcome.facts])

    def _yields_to_a_ruling(self, command: Command, refusal: Refusal) -> bool:
        if command.overrule:
            return False
        seen = foresee(self.fight, self.system, self.library, command._replace(overrule=True), "check")
        return seen.refusal is None or seen.refusal.rule != refusal.rule

    def refuse(self, refusal: Refusal, attempt: Attempt | None = None) -> None:
        self.complain(refusal.reason)
        self.refused = attempt, refusal

    def _done(self, attempt: Attempt, told: Sequence[Phrase]) -> None:
        name = attempt.command.verb.name
        self.stand_in = self.selected = None
        if name in ("undo", "redo"):
            self.tell(*told)
        self.left_to_the_gm += [phrase for phrase in told if phrase.id == "left-to-the-gm"]
        self.mode.played(attempt.command)
