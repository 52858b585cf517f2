"""The books that the GM has added, in one SQLite file. Every change is one transaction, so it is whole or absent."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from rules.core.readers import Record
from rules.text.matching import fold
from rules.text.phrase import say
from saves.errors import FileError, blamed_on

VERSION = 1
_SCHEMA = (
    "CREATE TABLE books (id INTEGER PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE, path TEXT NOT NULL,"
    " digest TEXT NOT NULL)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, book INTEGER NOT NULL, game TEXT NOT NULL, shelf TEXT NOT NULL,"
    " name TEXT NOT NULL, key TEXT NOT NULL, alias TEXT NOT NULL, type TEXT NOT NULL, cr TEXT NOT NULL,"
    " unplayed TEXT NOT NULL, keys TEXT NOT NULL)",
    "CREATE INDEX by_key ON entries (key)",
    "CREATE INDEX by_alias ON entries (alias)",
    "CREATE INDEX by_book ON entries (book, game, shelf, name, type, cr)",
    f"PRAGMA user_version = {VERSION}",
)
_ENTRIES = "FROM entries JOIN books ON books.id = book"


class Entry(NamedTuple):
    game: str
    shelf: str
    keys: Record  # as in an encounter file
    unplayed: Sequence[str] = ()

    @property
    def name(self) -> str:
        return str(self.keys["name"])


class Listed(NamedTuple):
    """What the search shows of an entry."""

    name: str
    type: str
    cr: str
    book: str


class Book(NamedTuple):
    name: str
    path: str
    digest: str
    games: Sequence[str] = ()
    creatures: int = 0
    spells: int = 0


def spoken_order(name: str) -> str:
    """A book files the dire wolf as `Wolf, Dire`. Nobody says the family in `Dragon, Chromatic, Red, Adult`."""
    parts = name.split(", ")
    if len(parts) == 4:
        del parts[1]
    return " ".join(reversed(parts))


class Store:
    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        with blamed_on(path), self._errors():
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        if (version := self._version()) > VERSION:
            self.close()
            raise FileError(path, say("save-too-new", version=version, known=VERSION))
        self._is_blank = version == 0

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise FileError(self.path, say("library-unavailable", problem=str(error))) from None
        except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
            raise FileError(self.path, say("library-damaged", problem=str(error))) from None

    def _version(self) -> int:
        with self._errors():
            return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._errors():
            return [] if self._is_blank else self._db.execute(query, values).fetchall()

    # Reading. Where books share a name, the one that was added first comes first.

    def find(self, game: str, shelf: str, key: str, book: str = "") -> tuple[Record, str] | None:
        """The keys of the entry with this folded name, and its book's name."""
        rows = self._rows(
            f"SELECT keys, books.name {_ENTRIES} WHERE (entries.key = ?1 OR alias = ?1) AND +game = ?2 AND shelf = ?3"
            " AND ?4 IN ('', books.key) ORDER BY +book, entries.key != ?1, +entries.id LIMIT 1",
            *(key, game, shelf, book),
        )
        with self._errors():
            return (json.loads(rows[0][0]), rows[0][1]) if rows else None

    def names_beginning(self, game: str, shelf: str, start: str) -> list[str]:
        query = "SELECT name FROM entries WHERE key BETWEEN ? AND ? AND game = ? AND shelf = ? ORDER BY book, id"
        return [name for (name,) in self._rows(query, start, start + "\U0010ffff", game, shelf)]

    def listing(self, game: str, shelf: str) -> list[Listed]:
        query = f"SELECT entries.name, type, cr, books.name {_ENTRIES} WHERE game = ? AND shelf = ? ORDER BY book"
        return [Listed(*row) for row in self._rows(query, game, shelf)]

    def books(self) -> list[Book]:
        rows = self._rows(
            "SELECT books.name, path, digest, group_concat(DISTINCT game), sum(shelf = 'creature'),"
            f" sum(shelf = 'spell') {_ENTRIES} GROUP BY book ORDER BY book"
        )
        return [Book(name, path, digest, games.split(","), *counts) for name, path, digest, games, *counts in rows]

    def contents(self, book: str) -> list[Entry]:
        """With no keys but the name and the rating."""
        query = f"SELECT game, shelf, entries.name, cr, unplayed {_ENTRIES} WHERE books.key = ? ORDER BY entries.id"
        with self._errors():
            return [
                Entry(game, shelf, {"name": name, "cr": cr}, json.loads(unplayed))
                for game, shelf, name, cr, unplayed in self._rows(query, fold(book))
            ]

    # Writing

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._errors():
            self._db.execute("PRAGMA auto_vacuum = FULL" if self._is_blank else "")
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:  # commits, or rolls back
                if self._version() == 0:
                    for statement in _SCHEMA:
                        self._db.execute(statement)
                self._is_blank = False
                yield

    def put(self, book: Book, entries: Sequence[Entry]) -> None:
        """A book that replaces another of its name keeps that one's place in the order."""
        self._db.execute(
            "INSERT INTO books (name, key, path, digest) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT (key) DO UPDATE SET name = ?1, path = ?3, digest = ?4",
            (book.name, fold(book.name), book.path, book.digest),
        )
        number = self._rows("SELECT id FROM books WHERE key = ?", fold(book.name))[0][0]
        self._db.execute("DELETE FROM entries WHERE book = ?", (number,))
        self._db.executemany(
            "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((number, *_columns(entry)) for entry in entries),
        )

    def remove(self, book: str) -> None:
        self._db.execute("DELETE FROM entries WHERE book IN (SELECT id FROM books WHERE key = ?)", (fold(book),))
        self._db.execute("DELETE FROM books WHERE key = ?", (fold(book),))


def _columns(entry: Entry) -> tuple[str, ...]:
    return (
        *(entry.game, entry.shelf, entry.name, fold(entry.name), fold(spoken_order(entry.name))),
        *(str(entry.keys.get("type", "")), str(entry.keys.get("cr", ""))),
        *(json.dumps(entry.unplayed), json.dumps(entry.keys)),
    )
