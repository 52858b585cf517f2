"""Following a fight that another fracas plays, wherever its file goes."""

import os
from pathlib import Path

from rules.text.phrase import Phrase
from saves.errors import FileError, blamed_on
from saves.journal import reading
from saves.journal.lines import count_whole
from saves.journal.moves import moves_path, went_on_in


def file_stamp(path: Path) -> tuple[int, ...]:
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


class Follower:
    def __init__(self, path: Path) -> None:
        self._moves_seen = file_stamp(moves_path())
        self.path = went_on_in(path) or path
        self._seen = file_stamp(self.path)
        self._identities: set[str] = set()  # more than one if the file was replaced with another fight's
        self._read_whole()

    def _read_whole(self) -> None:
        found = reading.look(self.path)
        self.journal = found.journal
        self._identities.add(self.journal.identity)
        self.trouble: Phrase | None = found.notices[0] if found.damaged_line else None
        self._size = sum(map(len, self.journal.lines)) + len(self.journal.lines)

    def _read_new(self) -> bool:
        """Take in the lines that were appended, and say whether that is all that happened to the file."""
        last = self.journal.lines[-1]
        with blamed_on(self.path), self.path.open("rb") as file:
            file.seek(self._size - len(last) - 1)
            known, *lines = file.read().split(b"\n")
        del lines[-1:]  # it is empty, or still being written
        if known != last or count_whole(lines, last) < len(lines):
            return False
        self.journal.extend(lines)
        self._size += sum(map(len, lines)) + len(lines)
        self.trouble = None
        return True

    def refresh(self) -> bool:
        """Whether anything may have changed."""
        if (moves := file_stamp(moves_path())) != self._moves_seen:
            self._moves_seen = moves
            later = (went_on_in(self.path, identity) for identity in self._identities)
            self.path = next(filter(None, later), self.path)
        if (stamp := file_stamp(self.path)) == self._seen:
            return False
        self._seen = stamp
        try:
            if not self._read_new():
                self._read_whole()
        except FileError as error:
            self.trouble = error.phrase
        return True
