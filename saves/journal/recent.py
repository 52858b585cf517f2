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

MOST_RECENT = 100
ENDED, PREPARED = "ended", "prepared"


class Recent(NamedTuple):
    save: str
    name: str
    source: str  # the file that the fight was begun from
    names_a_party: bool = False  # that file does
    mark: str = ""  # ENDED, or PREPARED for a line-up that was kept as an encounter
    marked_size: int = 0

    @property
    def state(self) -> str:
        """A mark holds until more is played, an undo included. So no save is read to make the list."""
        with suppress(OSError):
            if self.mark and os.path.getsize(self.save) == self.marked_size:
                return self.mark
        return ""


def fights_folder() -> Path:
    return home() / "fights"


def _listed() -> list[Recent]:
    with suppress(OSError, ValueError, TypeError, KeyError):
        entries = json.loads((home() / "recent.json").read_bytes())
        return [Recent(str(save), str(name), str(source), *more) for save, name, source, *more in entries]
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


def last_opened() -> Path | None:
    return next((Path(fight.save) for fight in _listed()), None)


def source_of(save: Path) -> str:
    return next((fight.source for fight in _listed() if fight.save == str(save)), "")


def remember(
    save: Path,
    name: str,
    source: str = "",
    *,
    in_place_of: Path | None = None,
    names_a_party: bool = False,
    mark: str = "",
) -> None:
    """Put a fight first. It keeps what was known of it, or of the file that it has left."""
    paths = {str(save), str(in_place_of or save)}
    known = next((fight for fight in _listed() if fight.save in paths), Recent("", "", ""))
    entry = known._replace(save=str(save), name=name)
    if source:
        entry = entry._replace(source=source, names_a_party=names_a_party)
    with suppress(OSError):
        if mark:
            entry = entry._replace(mark=mark, marked_size=save.stat().st_size)
        entries = [entry, *(fight for fight in recent_fights() if fight.save not in paths)]
        if entries != _listed():  # resuming the last fight need not wait for the disk
            write_whole(home() / "recent.json", json.dumps(entries).encode())
