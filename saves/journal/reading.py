"""Reading a save of any version, as far as it is whole. Nothing here writes."""

import codecs
import json
import os
import zlib
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from rules.core.readers import located
from rules.text.phrase import BadInput, Phrase, say
from saves.errors import blamed_on
from saves.journal.journal import Journal
from saves.journal.lines import SUFFIX, VERSION, begins_a_save, count_whole, follows


class Reading(NamedTuple):
    journal: Journal
    torn: bool  # the last line was cut short, and is left out
    damaged_line: int | None  # this line and all after it are left out
    version: int

    @property
    def notices(self) -> list[Phrase]:
        if self.damaged_line:
            return [say("save-partly-read", line=self.damaged_line)]
        return [say("save-torn")] if self.torn else []


def _header(line: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        record = json.loads(line)
        if isinstance(record, dict) and isinstance(record.get("fracas"), int):
            return record
    return {}


def _identity(header: dict[str, Any], path: Path) -> str:
    """A version 1 fight has none written, and is known by where it is found."""
    return str(header.get("fight") or f"{zlib.crc32(os.fsencode(os.path.realpath(path))):08x}")


def read(data: bytes, path: Path) -> Reading:
    *lines, tail = data.removeprefix(codecs.BOM_UTF8).split(b"\n")
    lines = [line.removesuffix(b"\r") for line in lines]
    header = _header(lines[0] if lines else tail)
    version = header.get("fracas", VERSION)
    if version > VERSION:
        raise BadInput("save-too-new", version=version, known=VERSION)
    if not lines or not follows(lines[0], None):
        raise BadInput("save-unreadable", located("", 1))
    for last in (tail, tail[:-1]):
        if follows(last, None if version == 1 else lines[-1]):  # only its line end is lost
            lines, tail = [*lines, last], b""
            break
    while lines and not lines[-1].strip():
        lines.pop()
    spare_headers = 1 if lines[1:2] == lines[:1] else 0  # it costs no play, where refusing would cost all of it
    del lines[:spare_headers]
    try:
        if version == 1:
            from saves.journal.migrations import from_version_1

            whole = from_version_1(lines, _identity(header, path))
        else:
            whole = lines[: count_whole(lines)]
        if len(whole) < 2:
            raise BadInput("save-unreadable", located("", 2))
        journal = Journal.replay(whole)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise BadInput("save-unreadable") from None
    damaged_line = spare_headers + len(whole) + 1 if len(whole) < len(lines) else None
    return Reading(journal, bool(tail), damaged_line, version)


def look(path: Path) -> Reading:
    """Read a save without taking it."""
    with blamed_on(path):
        return read(path.read_bytes(), path)


def is_save(path: Path) -> bool:
    with blamed_on(path):
        if not path.is_file():
            return False
        with path.open("rb") as file:
            head = file.read(64)
    return begins_a_save(head) or path.suffix == SUFFIX


def identity_at(path: Path) -> str | None:
    """Which fight a file holds, if its header can be read."""
    with suppress(OSError), path.open("rb") as file:
        if header := _header(file.readline(200)):
            return _identity(header, path)
    return None


def was_played(path: Path) -> bool:
    """Whether anything follows the header and the starting fight. It builds no fight, so it is quick."""
    with suppress(OSError), path.open("rb") as file:
        return len(list(islice(file, 3))) == 3
    return False
