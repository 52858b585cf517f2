"""Where fights went: a note, in the user's folder, of each file that play left for another."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from saves.files import home, write_whole
from saves.journal.reading import identity_at

_MOST_MOVES = 500


class Move(NamedTuple):
    identity: str
    old: str
    new: str


def moves_path() -> Path:
    return home() / "moves.json"


def known_moves() -> list[Move]:
    """Oldest first."""
    with suppress(OSError, ValueError, TypeError):
        return [Move(*map(str, entry)) for entry in json.loads(moves_path().read_bytes())]
    return []


def _store(moves: list[Move]) -> None:
    write_whole(moves_path(), json.dumps(moves[-_MOST_MOVES:]).encode())


def note_move(identity: str, old: Path, new: Path) -> None:
    """Whatever led to the old file leads to the new one. It raises OSError."""
    moves = known_moves()
    others = [move for move in moves if move.identity != identity or move.old not in (str(old), str(new))]
    redirected = [
        move._replace(new=str(new)) if (move.identity, move.new) == (identity, str(old)) else move for move in others
    ]
    _store([*redirected, Move(identity, str(old), str(new))])


def note_return(identity: str, path: Path) -> None:
    """Play goes on in a file that it had left, which so stands on its own again."""
    moves = known_moves()
    others = [move for move in moves if (move.identity, move.old) != (identity, str(path))]
    if others != moves:
        with suppress(OSError):
            _store(others)


def went_on_in(path: Path, identity: str | None = None, moves: list[Move] | None = None) -> Path | None:
    """The file that holds the later play of the fight that is, or was, at `path`."""
    old = os.path.realpath(path)
    for move in reversed(known_moves() if moves is None else moves):
        if move.old != old:
            continue
        wanted = identity or identity_at(path) or move.identity
        if wanted == move.identity and identity_at(Path(move.new)) in (wanted, None) and os.path.exists(move.new):
            return Path(move.new)
    return None
