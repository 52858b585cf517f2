"""What the players may see just now: of the fight that is followed, under the GM's present choices."""

from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from app.language import words_for
from rules.text.phrase import Phrase
from rules.text.wording import Words
from rules.views.public import PublicView, public_view
from saves.errors import FileError
from saves.journal.follower import Follower, file_stamp
from saves.settings import Settings, load_settings, settings_path

_LOG_LINES = 60


class Timer(NamedTuple):
    seconds: int
    began: float  # by `monotonic`

    @property
    def left(self) -> float:
        return self.seconds - (monotonic() - self.began)


class Audience:
    def __init__(self, path: Path, language: str, settings: Settings) -> None:
        self.follower, self.language, self.settings = Follower(path), language, settings
        self._settings_seen = file_stamp(settings_path())
        self._turn: tuple[object, ...] = ()
        self._turn_began = monotonic()
        self.look()

    @property
    def words(self) -> Words:
        return words_for(self.language, self.follower.journal.system)

    @property
    def trouble(self) -> Phrase | None:
        return self.follower.trouble

    @property
    def timer(self) -> Timer | None:
        """It goes by the turn that the players see, so that a hidden creature's turn does not restart it."""
        seconds = self.settings.turn_seconds
        is_running = self.view.turn is not None and not self.follower.journal.fight.ended
        return Timer(seconds, self._turn_began) if seconds and is_running else None

    def look(self) -> None:
        journal = self.follower.journal
        self.view: PublicView = public_view(
            journal.fight,
            journal.system,
            journal.latest_actions(),
            self.words.is_detail,
            self.settings.disclosure,
            _LOG_LINES,
        )
        acting = next((row.name for row in self.view.rows if row.id == self.view.turn), "")
        if (turn := (journal.fight.round, acting, self.settings.turn_seconds)) != self._turn:
            self._turn, self._turn_began = turn, monotonic()

    def refresh(self) -> bool:
        """Whether anything may have changed."""
        changed = self.follower.refresh()
        if (stamp := file_stamp(settings_path())) != self._settings_seen:
            self._settings_seen, changed = stamp, True
            with suppress(FileError):  # the GM's own app tells of that, and the last choices hold
                self.settings = load_settings()
        if changed:
            self.look()
        return changed
