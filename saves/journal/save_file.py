"""Keeping a journal on disk: one writer, every line synced, and no failure that stops the game."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from filelock import FileLock, Timeout

from rules.text.phrase import Phrase, say
from saves.errors import FileError, blamed_on, os_problem
from saves.files import unused_path, write_whole
from saves.journal import journal
from saves.journal.journal import Journal


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.problem: Phrase | None = None  # why the file is behind the fight
        self._lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), blocking=False, thread_local=False)
        self._lines = 0
        self._size = 0
        self._identity: tuple[int, int] | None = None
        self._clean = True  # no write has failed since the file was last known to be whole

    def claim(self) -> None:
        """Become the one writer. Where no lock can be made, nothing can be written either, and `write` says so."""
        try:
            self._lock.acquire()
        except Timeout:
            raise FileError(self.path, say("save-in-use")) from None
        except OSError as error:
            self.problem = os_problem(error)

    def close(self) -> None:
        with suppress(OSError):
            self._lock.release(force=True)

    def found(self, lines: int, size: int) -> None:
        status = self.path.stat()
        self._lines, self._size, self._identity = lines, size, (status.st_dev, status.st_ino)
        self._clean = status.st_size == size

    def write(self, lines: Sequence[bytes]) -> None:
        """Put on disk all that is not there yet. On a failure, `problem` says why, and the next call tries again."""
        try:
            self._write(lines)
            self.problem = None
        except Timeout:
            self.problem = say("save-in-use")
        except OSError as error:
            self.problem, self._clean = os_problem(error), False

    def _write(self, lines: Sequence[bytes]) -> None:
        if not self._lock.is_locked:
            self._lock.acquire()
            if self.path.exists() and not (self._is_ours() and self.path.stat().st_size == self._size):
                self._identity = None  # somebody else wrote while it could not be locked
                self._step_aside()
        if not self._is_ours():
            self._rewrite(lines)
            return
        data = b"".join(line + b"\n" for line in lines[self._lines :])
        with self.path.open("r+b") as file:
            if not self._clean:
                file.truncate(self._size)
            file.seek(self._size)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        self._lines, self._size, self._clean = len(lines), self._size + len(data), True

    def _is_ours(self) -> bool:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return False
        sized = status.st_size == self._size or (status.st_size > self._size and not self._clean)
        return sized and (status.st_dev, status.st_ino) == self._identity

    def _step_aside(self) -> None:
        self.close()
        self.path = unused_path(self.path.parent, self.path.stem, self.path.suffix)
        self._lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), blocking=False, thread_local=False)
        self._lock.acquire()

    def _rewrite(self, lines: Sequence[bytes]) -> None:
        """The file is new, deleted or replaced. What another program put there is kept, unless this fight holds it."""
        data = b"".join(line + b"\n" for line in lines)
        if self.path.exists() and not data.startswith(self.path.read_bytes()):
            self._step_aside()
        elif not os.path.exists(self._lock.lock_file):  # the whole folder went
            self.close()
            self._lock.acquire()
        write_whole(self.path, data)
        self.found(len(lines), len(data))


def create(path: Path, lines: Sequence[bytes]) -> SaveFile:
    """A new save never overwrites an old one."""
    if os.path.exists(path):
        raise FileError(path, say("already-exists"))
    file = SaveFile(path)
    file.claim()
    file.write(lines)
    return file


def is_save(path: Path) -> bool:
    with blamed_on(path):
        if not path.is_file():
            return False
        with path.open("rb") as file:
            head = file.read(64)
    return journal.begins_a_save(head) or path.suffix == journal.SUFFIX


def was_played(path: Path) -> bool:
    """Whether anything follows the header and the starting fight. It builds no fight, so it is quick."""
    with suppress(OSError), path.open("rb") as file:
        return len(list(islice(file, 3))) == 3
    return False


def look(path: Path) -> journal.Reading:
    """Read a save without taking it."""
    with blamed_on(path):
        return journal.read(path.read_bytes())


def reopen(path: Path) -> tuple[Journal, SaveFile, list[Phrase]]:
    file = SaveFile(path)
    file.claim()
    try:
        with blamed_on(path):
            data = path.read_bytes()
            history, torn, damaged_line = journal.read(data)
            size = sum(map(len, history.lines)) + len(history.lines)
            if damaged_line is None and data[size - 1 : size] == b"\n" and b"\r" not in data:
                file.found(len(history.lines), size)
            elif damaged_line is None:  # its line ends were changed, so there is nothing to append to
                with suppress(OSError):
                    write_whole(file.path, b"".join(line + b"\n" for line in history.lines))
                    file.found(len(history.lines), size)
    except FileError:
        file.close()
        raise
    if damaged_line is None:
        return history, file, [say("save-torn")] * torn
    file.close()
    copy = create(unused_path(path.parent, f"{path.stem}-recovered", journal.SUFFIX), history.lines)
    return history, copy, [say("save-damaged", file=path.name, line=damaged_line, copy=copy.path.name)]
