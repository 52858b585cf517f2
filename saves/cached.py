"""Keeping the result of slow work on the program's own files, as Python keeps compiled code."""

import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from saves.files import write_whole

_Json = TypeVar("_Json")


def stamp_of(sources: Iterable[str | Path]) -> list[int]:
    """The newest change, and the size of them all."""
    facts = [os.stat(path) for path in sources]
    return [max(file.st_mtime_ns for file in facts), sum(file.st_size for file in facts)]


def cached(path: Path, stamp: list[int], make: Callable[[], _Json]) -> _Json:
    """What `make` gave when its sources had this stamp. Where nothing can be written, it is made each time."""
    with suppress(OSError, ValueError):
        kept_stamp, kept = json.loads(path.read_bytes())
        if kept_stamp == stamp:
            return cast(_Json, kept)
    made = make()
    with suppress(OSError):
        write_whole(path, json.dumps([stamp, made]).encode())
    return made
