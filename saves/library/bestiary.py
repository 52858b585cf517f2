"""The library that the rules look things up in: the GM's own creatures first, then the SRD, then the books.

Books come last, in the order in which they were added, so that adding one never changes what a name already means.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rules.commands.fields import creature_keys, with_fields
from rules.core import readers
from rules.core.fight import Creature
from rules.core.library import Library
from rules.core.readers import Record
from rules.registry import family, load_system
from rules.text.matching import fold, is_russian, known_word, same_russian
from rules.text.phrase import BadInput, Phrase, say
from rules.text.vocabulary import VOCABULARY
from saves import opening
from saves.encounters.encounter import creatures_in
from saves.errors import FileError, blamed_on
from saves.files import home
from saves.library import russian, srd_editions

if TYPE_CHECKING:
    from saves.library.book_store import Listed, Store

T = TypeVar("T")

_WITH_BOOK = r"(.+?) ?\(([^()]+)\)"
_PLURALS = (
    *(("ves", "f"), ("ies", "y"), ("es", ""), ("s", ""), ("men", "man"), ("i", "us"), ("ae", "a"), ("ice", "ouse")),
)


def creature_folder() -> Path:
    return home() / "creatures"


def store_path() -> Path:
    return home() / "library.db"


def with_book(name: str, book: str) -> str:
    """The name that means this book's entry, whatever else there is of that name."""
    return f"{name} ({book})"


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))


def singulars(name: str) -> Iterator[str]:
    """`wolves`, and `Swarms of Rats`, whose first word has the plural."""
    yield name
    head, of, tail = name.lower().partition(" of ")
    yield from (head.removesuffix(plural) + ending + of + tail for plural, ending in _PLURALS if head.endswith(plural))


def _spellings(store: "Store", game: str, shelf: str, name: str) -> Iterator[str]:
    """What a book may call the entry that is meant, the likeliest first."""
    yield from singulars(name) if shelf == "creature" else [name]
    if is_russian(name):
        alike = store.names_beginning(game, shelf, fold(name)[:1])
        yield from (known for known in alike if same_russian(known, name))
        yield from russian.english(name)


class OwnEntry(NamedTuple):
    name: str
    keys: Record
    file: Path
    line: int | None


def _own_entry(value: Any, file: Path) -> OwnEntry:
    written = value.items() if isinstance(value, dict) else [("name", value)]
    keys = {known_word(key, ("name", "from", "count"), VOCABULARY) or key: item for key, item in written}
    first = next(iter(value), None) if isinstance(value, dict) else value
    if keys.get("name", "") == "":
        raise BadInput("needs-name", keys.get("name", first))
    line = getattr(first, "line", None)
    return OwnEntry(readers.read_at(readers.located("name", line), keys["name"], readers.name), keys, file, line)


class Bestiary(Library):
    def __init__(self) -> None:
        self.problems: list[Phrase] = []  # what of the GM's own files cannot be read, or is not used
        self._told: list[Phrase] = []
        self._store: Store | None = None
        self._from_books: dict[tuple[str, str, str], Record | None] = {}
        self._listings: dict[tuple[str, str], list[Listed]] = {}

    @cached_property
    def _own(self) -> dict[tuple[str, str], OwnEntry]:
        """Of two entries with one name, the later stands."""
        entries: dict[tuple[str, str], OwnEntry] = {}
        for game, entry in (found for path in yaml_files(creature_folder()) for found in self._entries_in(path)):
            if hidden := entries.get((game, fold(entry.name))):
                other = say("at-line", file=str(entry.file), line=entry.line)
                problem = say("library-shadowed", name=hidden.name, other=other)
                self.problems.append(FileError(hidden.file, problem, hidden.line).phrase)
            entries[game, fold(entry.name)] = entry
        return entries

    def _entries_in(self, path: Path) -> Iterator[tuple[str, OwnEntry]]:
        try:
            system, values = creatures_in(path)
        except FileError as error:
            self.problems.append(error.phrase)
            return
        for value in values:
            try:
                yield family(system.id), _own_entry(value, path)
            except BadInput as error:
                self.problems.append(FileError(path, error.phrase, error.line).phrase)

    def take_problems(self) -> list[Phrase]:
        """Those that the GM has not been told of."""
        new = [problem for problem in self.problems if problem not in self._told]
        self._told += new
        return new

    def refresh(self) -> None:
        self.problems.clear()
        self.__dict__.pop("_own", None)
        self._from_books.clear()
        self._listings.clear()
        self.close()

    def close(self) -> None:
        if self._store:
            self._store.close()
            self._store = None

    def _ask_the_books(self, question: "Callable[[Store], T]") -> T | None:
        """A store that cannot be read is reported, and the fight goes on without it."""
        try:
            if self._store is None and store_path().exists():
                from saves.library.book_store import Store

                self._store = Store(store_path())
            return question(self._store) if self._store else None
        except FileError as error:
            if error.phrase not in self.problems:
                self.problems.append(error.phrase)
            return None

    def own(self, system: str, name: str) -> OwnEntry | None:
        return self._own.get((family(system), fold(name)))

    def _own_of(self, system: str) -> list[OwnEntry]:
        return [entry for (game, _), entry in self._own.items() if game == family(system)]

    def find(self, system: str, shelf: str, name: str) -> Record | None:
        """A book's creature also has the keys `book` and `entry`: its source, and the name that finds it again."""
        if (system, shelf, name) in self._from_books:
            return self._from_books[system, shelf, name]
        found = self._before_the_books(system, shelf, name)
        if found is None and shelf != "weapon":
            found = self._from_books[system, shelf, name] = self._from_a_book(system, shelf, name)
        return found

    def comes_before_the_books(self, system: str, shelf: str, name: str) -> bool:
        try:
            return self._before_the_books(system, shelf, name) is not None
        except BadInput:  # a faulty entry of the GM's own has the name
            return True

    def _leads_to(self, book: str, system: str, name: str) -> bool:
        """Whether a creature's bare name finds that book's."""
        first = self._in_books(system, "creature", name)
        return first is not None and first[1] == book and not self.comes_before_the_books(system, "creature", name)

    def _from_a_book(self, system: str, shelf: str, name: str) -> Record | None:
        found = self._in_books(system, shelf, name)
        named = re.fullmatch(_WITH_BOOK, name) if found is None else None
        if named:
            found = self._in_books(system, shelf, named[1], fold(named[2]))
        if found is None:
            return None
        keys, book = found
        if shelf == "spell":
            shown = with_book(keys["name"], book)
            text = {key: with_book(keys[key], book) for key in ("text", "printed") if keys.get(key)}
            return keys | text | {"name": shown if named else keys["name"]}
        is_its_own = fold(name) == fold(keys["name"]) or self._leads_to(book, system, keys["name"])
        return keys | {"book": book, "entry": keys["name"] if is_its_own else with_book(keys["name"], book)}

    def _in_books(self, system: str, shelf: str, name: str, book: str = "") -> tuple[Record, str] | None:
        def search(store: "Store") -> tuple[Record, str] | None:
            forms = _spellings(store, family(system), shelf, name)
            return next(filter(None, (store.find(family(system), shelf, fold(form), book) for form in forms)), None)

        return self._ask_the_books(search)

    def in_books(self, system: str, shelf: str) -> "list[Listed]":
        key = (family(system), shelf)
        if key not in self._listings:
            self._listings[key] = self._ask_the_books(lambda store: store.listing(*key)) or []
        return self._listings[key]

    def _before_the_books(self, system: str, shelf: str, name: str) -> Record | None:
        for form in singulars(name) if shelf == "creature" else [name]:
            own = self.own(system, form) if shelf == "creature" else None
            found = self._resolved(system, own) if own else srd_editions.find(system, shelf, form)
            if found is not None:
                return found
        if not is_russian(name):
            return None
        mine = [entry for entry in self._own_of(system) if same_russian(entry.name, name)]
        if mine and shelf == "creature":
            return self._resolved(system, mine[0])
        bare, bracket, year = name.partition("(")
        meant = [*russian.english(name), *(f"{english} {bracket}{year}" for english in russian.english(bare) if year)]
        return next(filter(None, (srd_editions.find(system, shelf, english) for english in meant)), None)

    def _base(self, system: str, name: str) -> Record | None:
        """What a home-made entry may stand on."""
        found = srd_editions.find(system, "creature", name) or self._from_a_book(system, "creature", name)
        return found and {key: value for key, value in found.items() if key not in ("book", "entry")}

    def _resolved(self, system: str, own: OwnEntry) -> Record:
        """A home-made entry under its keys' English spellings, checked so that an error names its own file."""
        game = load_system(system)
        try:
            with blamed_on(own.file):
                entry: Any = {key: value for key, value in own.keys.items() if key != "count"}
                entry = readers.keyed(entry, creature_keys(game), game.vocabulary)
                base = self._base(system, readers.name(entry["from"])) if "from" in entry else {}
                if base is None:
                    raise BadInput("not-in-bestiary", entry["from"], word=entry["from"])
                merged = base | {
                    key: value for key, value in entry.items() if key not in ("from", *game.fields.placing)
                }
                with_fields(game, Creature("", "", game.fields.sheet_type()), game.fields.expand(merged, self))
        except FileError as error:
            raise BadInput("just", what=error.phrase) from None
        return merged

    def names(self, system: str, shelf: str) -> Iterable[str]:
        names = {fold(name): name for name in self.names_before_the_books(system, shelf)}
        for entry in self.in_books(system, shelf):
            names.setdefault(fold(entry.name), entry.name)
        return list(names.values())

    def names_before_the_books(self, system: str, shelf: str, *, others: bool = False) -> list[str]:
        """With `others`, those of the game's other edition too."""
        own = [entry.name for entry in self._own_of(system)] if shelf == "creature" else []
        return list(dict.fromkeys([*own, *srd_editions.names(system, shelf, others=others)]))

    def summary(self, system: str, name: str) -> tuple[str, str]:
        """A creature's type and challenge rating, without reading all of it."""
        own = self.own(system, name)
        if own is None:
            return srd_editions.summary(system, name)
        return str(own.keys.get("type", "")), str(own.keys.get("cr", ""))

    def slip(self, system: str, name: str) -> str | None:
        from rapidfuzz.distance.OSA import distance

        entries = [self.russian(entry) if is_russian(name) else entry for entry in self.names(system, "creature")]
        forms = [fold(form) for form in singulars(name) if len(form) > 2 and not re.search(r" \S$", form)]
        if filed := [entry for entry in entries if ", " in entry and fold(entry.rpartition(", ")[2]) in forms]:
            return filed[0] if len(filed) == 1 else None  # `Balor`, for `Demon, Balor`
        near = [
            (apart, entry)
            for entry in entries
            for form in forms
            if form[0] == fold(entry)[0]
            and (apart := distance(form, fold(entry), score_cutoff=2)) <= (2 if len(form) > 8 else 1)
        ]
        return min(near)[1] if near else None

    def imported(self, file: str) -> tuple[str, list[Record], list[Phrase]] | None:
        return opening.read_creatures(file)

    def russian(self, name: str) -> str:
        return russian.russian(name)
