"""Both SRDs as one set of shelves.

A fight of the 2024 rules finds SRD 5.2's entry, or else 5.1's. A bare name in plain 5e means 5.1's alone. In either,
`Ogre (2014)` and `Ogre (2024)` say which is meant.
"""

import re
from typing import Protocol

from rules.core.readers import Record
from saves.library import srd, srd52

_WITH_A_YEAR = re.compile(r"(.+?) ?\((2014|2024)\)")


class Srd(Protocol):
    SYSTEM: str
    YEAR: int
    TITLE: str

    def names(self, shelf: str) -> list[str]: ...
    def has(self, shelf: str, name: str) -> bool: ...
    def find(self, shelf: str, name: str) -> Record | None: ...
    def summary(self, name: str) -> tuple[str, str]: ...


_BOTH: tuple[Srd, ...] = (srd, srd52)
_SEARCHED: dict[str, tuple[Srd, ...]] = {srd.SYSTEM: (srd,), srd52.SYSTEM: (srd52, srd)}


def _located(system: str, shelf: str, name: str) -> tuple[Srd | None, str]:
    """The SRD that has the entry, and its name there."""
    books = _SEARCHED.get(system, ())
    if books and (dated := _WITH_A_YEAR.fullmatch(name.strip())):
        books, name = tuple(book for book in _BOTH if int(dated[2]) == book.YEAR), dated[1]
    return next((book for book in books if book.has(shelf, name)), None), name


def find(system: str, shelf: str, name: str) -> Record | None:
    """A creature of the other edition is marked so, as its spells and weapons are to be that edition's too."""
    book, bare = _located(system, shelf, name)
    entry = book.find(shelf, bare) if book else None
    if book and entry and shelf == "creature" and system != book.SYSTEM:
        return entry | {"edition": book.YEAR}
    return entry


def find_own(system: str, shelf: str, name: str) -> Record | None:
    return _SEARCHED[system][0].find(shelf, name) if system in _SEARCHED else None


def names(system: str, shelf: str, *, others: bool = True) -> list[str]:
    """Its own edition's, then the other's, each with its year where the bare name would not find it."""
    if system not in _SEARCHED:
        return []
    own = _SEARCHED[system][0]
    listed = own.names(shelf)
    for book in _BOTH if others else ():
        if book is not own:
            listed += [
                name if _located(system, shelf, name)[0] is book else f"{name} ({book.YEAR})"
                for name in book.names(shelf)
            ]
    return listed


def summary(system: str, name: str) -> tuple[str, str]:
    book, bare = _located(system, "creature", name)
    return book.summary(bare) if book else ("", "")


def source_of(system: str, shelf: str, name: str) -> str:
    book, _ = _located(system, shelf, name)
    return book.TITLE if book else ""
