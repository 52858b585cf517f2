"""An SRD's entries, kept on disk: reading six monsters' sentences takes a tenth of a second at every start."""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

from rules.core.readers import Record
from rules.text.matching import fold
from saves.cached import cached, stamp_of

_ROOT = Path(__file__).parent.parent.parent
_READERS = ("rules", "saves")
# No entry is read by anything in these.
_PASSED_OVER = ("__pycache__", "pathfinder", "gurps", "tactics", "simulation", "russian5e")
_CACHE = Path(__file__).with_name("__pycache__")


def _files_under(folder: str) -> Iterator[str]:
    for entry in os.scandir(folder):
        if not entry.is_dir():
            yield entry.path
        elif entry.name not in _PASSED_OVER:
            yield from _files_under(entry.path)


@cache
def _stamp(package: str) -> list[int]:
    """Of the data, and of all that reads it."""
    data = find_spec(package)
    readers = [path for room in _READERS for path in _files_under(f"{_ROOT}/{room}")]
    return stamp_of([*readers, *([data.origin] if data and data.origin else [])])


class KeptShelves:
    """`records` gives what the package has on a shelf, by folded name, and `read` makes an entry of one."""

    def __init__(
        self, package: str, records: Callable[[str], dict[str, Record]], read: Callable[[str, str], Record]
    ) -> None:
        self._package, self._records, self._read = package, records, read
        self.names = cache(self._names)
        self._entry = cache(self._kept_entry)

    def _names(self, shelf: str) -> dict[str, str]:
        """Each entry's name, under every folded name that finds it."""
        return cached(
            _CACHE / f"{self._package}-{shelf}.json",
            _stamp(self._package),
            lambda: {key: record["name"] for key, record in self._records(shelf).items()},
        )

    def _kept_entry(self, shelf: str, key: str) -> Record:
        file = _CACHE / f"{self._package}-{shelf}-{list(self.names(shelf)).index(key)}.json"
        return cached(file, _stamp(self._package), partial(self._read, shelf, key))

    def find(self, shelf: str, name: str) -> Record | None:
        return self._entry(shelf, fold(name)) if fold(name) in self.names(shelf) else None
