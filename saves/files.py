"""Where fracas keeps things, and writing whole files safely."""

import os
import re
from contextlib import suppress
from pathlib import Path

from rules.text.phrase import say
from saves.errors import FileError, blamed_on

_RESERVED = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])", re.IGNORECASE)


def home() -> Path:
    if chosen := os.environ.get("FRACAS_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("fracas", appauthor=False)


def file_stem(name: str) -> str:
    """A user's text as a file name that is harmless on every platform."""
    stem = re.sub(r"[\W_]+", "-", name).strip("-")[:50] or "fight"
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.exists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def write_whole(path: Path, data: bytes) -> None:
    """The file appears by rename, so it is never seen half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Windows cannot open a folder, and makes the rename durable without this
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_new(path: Path, text: str) -> None:
    with blamed_on(path):
        if os.path.exists(path):
            raise FileError(path, say("already-exists"))
        write_whole(path, text.encode())


def back_up(path: Path) -> Path:
    """Copy a file to a `.bak` beside it. An earlier one is never overwritten."""
    backup = unused_path(path.parent, path.name, ".bak")
    write_whole(backup, path.read_bytes())
    return backup
