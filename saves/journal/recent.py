"""The list of recent fights. It is only a convenience: the saves in the fights folder are found without it."""

import json
import os
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from saves.files import home, write_whole
from saves.journal.lines import SUFFIX
from saves.journal.moves import known_moves, went_on_in

MOST_RECENT = 30


class Recent(NamedTuple):
    save: str
    name: str
    source: str  # the file that the fight was begun from


def fights_folder() -> Path:
    return home() / "fights"


def _listed() -> list[Recent]:
    with suppress(OSError, ValueError, TypeError):
        return [Recent(*map(str, entry)) for entry in json.loads((home() / "recent.json").read_bytes())]
    return []


def recent_fights() -> list[Recent]:
    """Newest first. A file that play has left for another is not among them."""
    fights = _listed()
    with suppress(OSError):
        known = {fight.save for fight in fights}
        others = sorted(fights_folder().glob(f"*{SUFFIX}"), key=os.path.getmtime, reverse=True)
        fights += [Recent(str(path), path.stem, "") for path in others if os.path.realpath(path) not in known]
    moves = known_moves()
    current = (
        fight for fight in fights if os.path.exists(fight.save) and not went_on_in(Path(fight.save), None, moves)
    )
    return list(islice(current, MOST_RECENT))


def remember(save: Path, name: str, source: str = "", *, in_place_of: Path | None = None) -> None:
    """Put a fight first. One that has moved keeps the source of the file that it left."""
    paths = {str(save), str(in_place_of or save)}
    source = source or next((fight.source for fight in _listed() if fight.save in paths and fight.source), "")
    entries = [Recent(str(save), name, source), *(fight for fight in recent_fights() if fight.save not in paths)]
    with suppress(OSError):
        write_whole(home() / "recent.json", json.dumps(entries).encode())
