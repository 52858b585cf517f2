"""Keeping a journal on disk: one writer, every line synced, and no failure that stops the game."""

import os
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from rules.text.phrase import Phrase, say
from saves.errors import FileError, blamed_on, os_problem
from saves.files import back_up, unused_path, write_whole
from saves.journal import moves, reading, recent
from saves.journal.journal import Journal
from saves.journal.lines import SUFFIX, VERSION, joined


def _lock_for(path: Path) -> FileLock:
    return FileLock(path.with_name(f".{path.name}.lock"), blocking=False, thread_local=False)


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


class SaveFile:
    def __init__(self, path: Path) -> None:
        """Become the one writer. Where no lock can be made, nothing can be written either, and `problem` says so."""
        self.path = Path(os.path.realpath(path))
        self.problem: Phrase | None = None  # why the file is behind the fight
        self.notices: list[Phrase] = []  # what has happened to the file, for the GM
        self._lock = _lock_for(self.path)
        self._lines = self._size = 0  # how much of the journal is on disk
        self._stamp: tuple[int, ...] | None = None  # of the file as it was left; None after a failure
        self._outdated: bytes | None = None  # the file as it was opened, if nothing can be appended to that
        self._version = VERSION
        self._left: Path | None = None  # the file that play came from, until the move is noted
        self._played = False
        self._closed = False
        try:
            self._lock.acquire()
        except Timeout:
            raise FileError(self.path, say("save-in-use")) from None
        except OSError as error:
            self.problem = os_problem(error)

    def load(self) -> reading.Reading:
        self._stamp = _stamp(self.path.stat())
        data = self.path.read_bytes()
        found = reading.read(data, self.path)
        self._lines, self._size, self._version = len(found.journal.lines), len(data), found.version
        if data != joined(found.journal.lines):  # an older version, a torn line, or line ends that were changed
            self._outdated = data
        return found

    def came_from(self, old: Path, journal: Journal) -> None:
        """Have Resume and any running view follow the fight here, once it is on disk."""
        self._left = Path(os.path.realpath(old))
        if not self.problem:
            self._note_move(journal)

    def release(self) -> None:
        self._closed = True
        self._unlock()

    def close(self, journal: Journal) -> None:
        """Leave the whole fight on disk. The file is read back, as a change need not show in its size or its time."""
        if not self._closed:
            self._stamp = None
            self.write(journal)
        self.release()

    def write(self, journal: Journal) -> None:
        """Put on disk all that is not there. On a failure, `problem` says why, and the next call tries again."""
        is_new_play = 0 < self._lines < len(journal.lines)
        if self._closed and not is_new_play:
            return
        try:
            self._write(journal.lines)
        except OSError as error:
            self.problem = say("save-in-use") if isinstance(error, Timeout) else os_problem(error)
            self._stamp = None
            return
        self.problem = None
        self._note_move(journal)
        if is_new_play and not self._played:
            self._played = True
            moves.note_return(journal.identity, self.path)

    def _write(self, lines: list[bytes]) -> None:
        if not self._lock.is_locked or not os.path.exists(self._lock.lock_file):  # its folder may have gone
            self._unlock()
            self._lock.acquire()
        if self._outdated is None and self._is_untouched():
            if len(lines) > self._lines:
                self._write_at(self._size, joined(lines[self._lines :]))
        elif len(lines) > self._lines or not self._is_untouched():
            self._restore(lines)
        self._lines = len(lines)

    def _is_untouched(self) -> bool:
        try:
            return _stamp(self.path.stat()) == self._stamp
        except FileNotFoundError:
            return False

    def _restore(self, lines: list[bytes]) -> None:
        """The file may not be as it was left. What another program put there is kept, unless this fight holds it."""
        data = joined(lines)
        try:
            found = self.path.read_bytes()
        except FileNotFoundError:
            self._replace(data)
            if self._lines and not self._left:
                self.notices.append(say("save-rewritten", path=str(self.path)))
            return
        if found == self._outdated:
            if len(lines) > self._lines:
                self._bring_up_to_date(data)
            else:
                self._stamp = _stamp(self.path.stat())
        elif found == data and not self.problem:
            self._stamp, self._size, self._outdated = _stamp(self.path.stat()), len(data), None
        elif data.startswith(found):
            kept, was_cut = min(len(found), self._size), len(found) < self._size
            self._write_at(kept, data[kept:])
            if was_cut:
                self.notices.append(say("save-rewritten", path=str(self.path)))
        else:
            self._step_aside()
            self._replace(data)

    def _bring_up_to_date(self, data: bytes) -> None:
        backup = back_up(self.path) if self._version < VERSION else None
        self._replace(data)
        if backup:
            self.notices.append(say("save-migrated", version=VERSION, backup=backup.name))

    def _step_aside(self) -> None:
        changed, path = self.path, unused_path(self.path.parent, self.path.stem, self.path.suffix)
        lock = _lock_for(path)
        lock.acquire()
        self._unlock()
        self.path, self._lock, self._left = path, lock, self._left or changed
        self.notices.append(say("save-moved", file=changed.name, path=str(path)))

    def _write_at(self, offset: int, data: bytes) -> None:
        with self.path.open("r+b") as file:
            file.seek(offset)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        self._written(offset + len(data))

    def _replace(self, data: bytes) -> None:
        write_whole(self.path, data)
        self._written(len(data))

    def _written(self, size: int) -> None:
        # A file's own clock is coarse. With a finer time on it, even a write that comes at once changes the stamp.
        with suppress(OSError):
            os.utime(self.path, ns=(time.time_ns(),) * 2)
        status = self.path.stat()
        self._stamp = _stamp(status) if status.st_size == size else None
        self._size, self._outdated, self._version = size, None, VERSION

    def _note_move(self, journal: Journal) -> None:
        left, self._left = self._left, None
        if left is None or left == self.path:
            return
        recent.remember(self.path, journal.fight.name or self.path.stem, in_place_of=left)
        try:
            moves.note_move(journal.identity, left, self.path)
        except OSError as error:
            self.notices.append(say("move-not-noted", path=str(self.path), problem=os_problem(error)))

    def _unlock(self) -> None:
        with suppress(OSError):
            self._lock.release(force=True)


def create(path: Path, journal: Journal) -> SaveFile:
    """A new save never overwrites an old one."""
    if os.path.exists(path):
        raise FileError(path, say("already-exists"))
    file = SaveFile(path)
    file.write(journal)
    return file


def reopen(path: Path) -> tuple[Journal, SaveFile]:
    """Take a save to play on. A damaged one is left alone, and play goes on in a copy that was or is now made."""
    later = moves.went_on_in(path)
    file = SaveFile(path)
    try:
        with blamed_on(path):
            found = file.load()
    except FileError:
        file.release()
        if later is None:
            raise
        return _reopen_later(path, later)
    if found.damaged_line is None:
        file.notices += found.notices
        if later:
            file.notices.append(say("save-went-on", file=path.name, path=str(later)))
        return found.journal, file
    file.release()
    if later:
        return _reopen_later(path, later)
    copy = create(unused_path(path.parent, f"{path.stem}-recovered", SUFFIX), found.journal)
    copy.notices.append(say("save-damaged", file=path.name, line=found.damaged_line, copy=copy.path.name))
    copy.came_from(path, found.journal)
    return found.journal, copy


def _reopen_later(path: Path, later: Path) -> tuple[Journal, SaveFile]:
    journal, file = reopen(later)
    file.notices.insert(0, say("save-followed", file=path.name, path=str(later)))
    return journal, file
