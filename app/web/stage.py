"""Which fight the page shows, and what it says while it cannot show the present state."""

import os
from pathlib import Path

from app.audience import Audience, Timer
from app.language import words_for
from app.web.snapshot import Json, snapshot, waiting
from rules.text.phrase import Phrase, say
from saves.errors import FileError
from saves.settings import Settings


class Stage:
    def __init__(self, language: str, settings: Settings) -> None:
        self.language, self.settings = language, settings
        self.is_behind = False  # the GM's app cannot write its save
        self.audience: Audience | None = None
        self._path: Path | None = None
        self._waits_for_start = False

    @property
    def path(self) -> Path | None:
        return Path(os.path.realpath(self.audience.follower.path)) if self.audience else self._path

    def show(self, path: Path, *, at_once: bool) -> None:
        """Unless `at_once`, a fight is shown only from its start: the GM may be looking at one that is to come."""
        self._path, self._waits_for_start = path, not at_once
        self.settings = self.audience.settings if self.audience else self.settings
        self.audience = None
        self.audience = Audience(path, self.language, self.settings)

    def refresh(self) -> bool:
        """Whether anything may have changed. A save that could not be read is tried again."""
        if self.audience:
            return self.audience.refresh()
        if self._path:
            try:
                self.show(self._path, at_once=not self._waits_for_start)
            except FileError:
                return False
        return self.audience is not None

    def _shown(self) -> Audience | None:
        if self.audience and self._waits_for_start and not self.audience.follower.journal.fight.started:
            return None
        return self.audience

    def _notice(self) -> Phrase | None:
        """It names no file, as a path may hold a secret."""
        is_unreadable = self.audience.trouble is not None if self.audience else self._path is not None
        if self.is_behind or is_unreadable:
            return say("page-behind")
        return None if self._shown() else say("page-waiting")

    def state(self) -> Json:
        audience = self._shown()
        if audience is None:
            return waiting(self.language, words_for(self.language), self._notice())
        audience.language = self.language
        return snapshot(audience.view, self.language, audience.words, self._notice())

    @property
    def timer(self) -> Timer | None:
        audience = self._shown()
        return audience.timer if audience else None
