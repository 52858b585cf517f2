"""Adding books to the library, listing them and removing them."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rules.text.matching import clean, fold, pick_name
from rules.text.phrase import Phrase, say
from saves.errors import FileError, blamed_on
from saves.library.bestiary import Bestiary, store_path
from saves.library.book_reading import BookReader, Progress, Skips
from saves.library.book_store import Book, Entry, Store

_LONGEST_NAME = 40
_SMALL_BOOK = 20  # entries
ADDED, REPLACED, UNCHANGED = "added", "replaced", "unchanged"


class Added(NamedTuple):
    outcome: str
    book: Book
    entries: Sequence[Entry]
    skipped: Sequence[Skips]
    remarks: Sequence[Phrase]
    dropped: Sequence[str] = ()  # the entries that only the replaced book had
    hidden: Sequence[Entry] = ()  # those whose bare name means something else


class Failed(NamedTuple):
    problem: Phrase
    skipped: Sequence[Skips] = ()


@contextmanager
def _store_if_any() -> Iterator[Store | None]:
    if store_path().exists():
        with closing(Store(store_path())) as store:
            yield store
    else:
        yield None


def books() -> list[Book]:
    with _store_if_any() as store:
        return store.books() if store else []


def contents(book: Book) -> list[Entry]:
    with _store_if_any() as store:
        return store.contents(book.name) if store else []


def book_named(name: str) -> Book:
    """By its name or the beginning of that, or by the file that it came from."""
    shelved = books()
    named = [book for book in shelved if fold(book.name) == fold(name)]
    from_there = [book for book in shelved if book.path == _recorded(Path(name)) or Path(book.path).name == name]
    if named or len(from_there) == 1:
        return (named or from_there)[0]
    with blamed_on(store_path()):
        return pick_name(name, ((book.name, book) for book in shelved), "no-such-book")


def remove(book: Book) -> Phrase:
    with closing(Store(store_path())) as store, store.changing():
        store.remove(book.name)
    return say("book-removed", name=book.name, path=book.path)


def add(
    paths: Sequence[Path], progress: Progress, *, name: str = "", encoding: str | None = None
) -> list[Added | Failed]:
    """All are read before any is stored, so stopping at any moment leaves the library as it was."""
    books()  # a store that cannot be used is refused before the slow work
    readers: list[BookReader | Failed] = []
    with closing(Bestiary()) as library:
        for done, path in enumerate(paths):
            reader = BookReader(path, library, encoding)
            try:
                reader.read(lambda share: progress((done + share) / len(paths)))  # noqa: B023 (it is called at once)
            except FileError as error:
                readers.append(Failed(error.phrase))
            else:
                nothing = FileError(path, say("book-empty")).phrase
                readers.append(reader if reader.entries else Failed(nothing, reader.skipped))
    if all(isinstance(reader, Failed) for reader in readers):
        return [reader for reader in readers if isinstance(reader, Failed)]
    with closing(Store(store_path(), create=True)) as store, store.changing():
        return [reader if isinstance(reader, Failed) else _shelve(store, reader, name) for reader in readers]


def _hidden(store: Store, reader: BookReader, book: Book) -> list[Entry]:
    def is_hidden(key: tuple[str, str, str]) -> bool:
        found = store.find(*key)
        return key in reader.taken or found is None or found[1] != book.name

    return [entry for key, entry in reader.entries.items() if is_hidden(key)]


def _recorded(path: Path) -> str:
    return clean(str(path.resolve()))


def _title(text: str) -> str:
    """It stands in brackets after a creature's name, in commands too."""
    plain = "".join(" " if sign in '()"=,:' else sign for sign in clean(text))
    return " ".join(plain.split())[:_LONGEST_NAME].strip() or "book"


def _name_of(path: Path) -> str:
    """Open5e and PSRD have files or folders of the same names for every book."""
    path = path.resolve()
    by_folder = dict.fromkeys(("Monster.json", "creature"), path.parent.name)
    by_folder |= dict.fromkeys(("Spell.json", "spell"), f"{path.parent.name}-spells")
    return by_folder.get(path.name, path.name if path.is_dir() else path.stem)


def _is_a_new_edition(old: Book, old_names: set[str], new: Book, new_names: set[str]) -> bool:
    """A download may take the name, or even the place, of quite another book."""
    if old.path == new.path and len(old_names) < _SMALL_BOOK:
        return True
    return 2 * len(old_names & new_names) >= min(len(old_names), len(new_names))


def _place_for(store: Store, new: Book, names: set[str]) -> str:
    """The name of the book that it replaces, or else a free one."""
    shelved = store.books()
    rivals = [old for old in shelved if old.path == new.path] + [
        old for old in shelved if fold(old.name) == fold(new.name)
    ]
    for old in rivals:
        if _is_a_new_edition(old, {entry.name for entry in store.contents(old.name)}, new, names):
            return old.name
    taken = {fold(old.name) for old in shelved}
    numbered = (new.name if number == 1 else f"{new.name}-{number}" for number in count(1))
    return next(name for name in numbered if fold(name) not in taken)


def _shelve(store: Store, reader: BookReader, name: str) -> Added:
    entries = list(reader.entries.values())
    digest = hashlib.sha256(json.dumps([entry[:3] for entry in entries]).encode()).hexdigest()
    book = Book(_title(name or _name_of(reader.path)), _recorded(reader.path), digest)
    names = {entry.name for entry in entries}
    same = next((old for old in store.books() if old.digest == digest), None)
    if same:
        return Added(UNCHANGED, same, entries, reader.skipped, reader.remarks)
    if not name:
        book = book._replace(name=_place_for(store, book, names))
    before = store.contents(book.name)
    store.put(book, entries)
    stored = next(old for old in store.books() if old.name == book.name)
    dropped = [entry.name for entry in before if entry.name not in names]
    outcome, hidden = REPLACED if before else ADDED, _hidden(store, reader, book)
    return Added(outcome, stored, entries, reader.skipped, reader.remarks, dropped, hidden)
