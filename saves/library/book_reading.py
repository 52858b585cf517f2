"""Reading a file or a folder as a book. Each entry is tried as a fight would take it, and a bad one is skipped."""

import os
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from rules.commands import roster
from rules.commands.fields import creature_keys, with_fields
from rules.core import readers
from rules.core.fight import FOES, PARTY, Creature, Fight
from rules.core.library import Library
from rules.core.readers import Record
from rules.core.table import Table
from rules.registry import family, load_system
from rules.text.matching import clean, fold, known_word
from rules.text.phrase import BadInput, Phrase, say
from rules.text.vocabulary import VOCABULARY
from saves.encounters import encounter
from saves.encounters.encounter import Draft
from saves.errors import FileError, blamed_on
from saves.importers.contents import Item, Skipped, foreign_shapes, settle
from saves.importers.found import CREATURE, SPELL, Found, finished
from saves.journal import size
from saves.library.bestiary import Bestiary
from saves.library.book_store import Entry
from saves.library.srd_likeness import as_the_srd_plays_it
from saves.opening import read_items
from saves.text import Limits

LIMITS = Limits(size=100_000_000, entries=20_000)  # the entries are those of a book, and the most files in a folder
_OF_ONE_FIGHT = ("count", "side", "initiative", "hidden", "group", "temp_hp", "nonlethal", "max_hp")

Progress = Callable[[float], None]  # it is told the share that is done


def files_in(path: Path) -> list[Path]:
    """A file itself, or all that are under a folder and not hidden."""
    with blamed_on(path):
        if not path.is_dir():
            return [path]
        files: list[Path] = []
        for folder, folders, names in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            visible = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            files += filter(Path.is_file, visible)
            if len(files) > LIMITS.entries:
                raise BadInput("library-too-many-files", limit=LIMITS.entries)
        return files


def _written_in(draft: Draft) -> Iterator[Item]:
    """The creatures of an encounter. A file of the GM's own may list `creatures` and `spells` too."""
    system = encounter.system_of(draft.keys)
    yield from draft.remarks
    for key, values in draft.keys.items():
        if word := known_word(key, (PARTY, FOES, "creatures", "spells"), VOCABULARY):
            yield from (_as_found(system.id, value, word) for value in readers.items(values))


def _as_found(system: str, value: Any, listed_under: str = "") -> Found:
    entry = value if isinstance(value, dict) else {"name": value}
    return Found(system, entry, shelf=SPELL if listed_under == "spells" else CREATURE)


class Skips(NamedTuple):
    """Entries of a file that were skipped for one reason, or with no names the file itself."""

    file: Path
    problem: Phrase
    line: int | None
    names: list[str]

    @property
    def phrase(self) -> Phrase:
        named = say("skipped-entry", name=say("book-names", names=self.names), problem=self.problem)
        return FileError(self.file, named if self.names else self.problem, self.line).phrase


class BookReader:
    def __init__(self, path: Path, library: Bestiary, encoding: str | None = None) -> None:
        self.path, self.library, self.encoding = path, library, encoding
        self.entries: dict[tuple[str, str, str], Entry] = {}
        self.taken: set[tuple[str, str, str]] = set()  # the names that the GM's own entries or the SRD have
        self.skipped: list[Skips] = []
        self.remarks: list[Phrase] = []
        self._copies: dict[tuple[str, str, str], Iterator[int]] = {}

    def read(self, progress: Progress) -> None:
        """A file that is given alone and cannot be read is an error. In a folder it is skipped."""
        files = files_in(self.path)
        for done, file in enumerate(files):
            progress(done / len(files))
            try:
                items = self._items_in(file)
            except FileError as error:
                if file == self.path:
                    raise
                self.skipped.append(Skips(file, error.problem, error.phrase.args["line"], []))
                continue
            for taken, item in enumerate(items, 1):
                self._take(item, file)
                progress((done + taken / len(items)) / len(files))
                if len(self.entries) > LIMITS.entries:
                    raise FileError(self.path, say("too-many-entries", limit=LIMITS.entries))

    def _items_in(self, file: Path) -> list[Item]:
        try:
            items = read_items(file, LIMITS, self.encoding)
        except FileError as error:
            if error.problem.id != "unknown-format" or file.suffix.lower() not in (".yaml", ".yml"):
                raise
            system, values = encounter.creatures_in(file)
            return [_as_found(system.id, value) for value in values]
        with blamed_on(file):
            return [part for item in items for part in (_written_in(item) if isinstance(item, Draft) else [item])]

    def _take(self, item: Item, file: Path) -> None:
        for part in settle(item):
            if isinstance(part, Draft):
                for inner in _written_in(part):
                    self._take(inner, file)
            elif isinstance(part, Found):
                self._take_found(part, file)
            elif isinstance(part, Skipped):
                self._skip(part, file)
            else:
                self.remarks.append(part)

    def _skip(self, entry: Skipped, file: Path) -> None:
        if not self.skipped or self.skipped[-1][:3] != (file, entry.problem, entry.line):
            self.skipped.append(Skips(file, entry.problem, entry.line, []))
        self.skipped[-1].names.append(entry.name)

    def _take_found(self, found: Found, file: Path) -> None:
        if found.entry.get("name", "") in (None, "?"):
            found = found._replace(entry=found.entry | {"name": clean(file.stem)})
        try:
            with foreign_shapes():
                keys, remarks = finished(found) if found.shelf == CREATURE else (found.entry, list(found.remarks))
                entry = self._creature(found.system, keys) if found.shelf == CREATURE else _spell(found.system, keys)
        except BadInput as error:
            name = found.entry.get("name") or next(iter(found.entry.values()), "?")
            self._skip(Skipped(str(name)[:80], error.phrase, error.line or getattr(name, "line", None)), file)
            return
        self.remarks += remarks
        self._keep(entry)

    def _creature(self, system_id: str, written: Record) -> Entry:
        """As it would come to any fight: unhurt, on no side and in no place, and standing on no other entry."""
        system = load_system(system_id)
        keys = readers.keyed(written, creature_keys(system), system.vocabulary)
        if "name" not in keys or not keys.keys() & {"hp", "max_hp", "from"}:
            raise BadInput("library-no-numbers")
        if "from" in keys:
            keys = self._base(system_id, readers.name(keys["from"]), keys) | keys
        table: Table = Table(Fight(system.id, system.fields.board_type()), system, self.library)
        own = {key: value for key, value in keys.items() if key not in ("from", "book", "entry")}
        model = roster.read_entry(table, {"count": 1} | own, FOES).model
        size.check_size(size.size_of(model), None)
        keys = {key: value for key, value in own.items() if key not in (*_OF_ONE_FIGHT, *system.fields.placing)}
        keys |= {"name": model.name, "hp": "unknown" if model.hp is None else model.max_hp or model.hp}
        keys |= {key: getattr(model, key) for key in ("type", "cr") if key in keys}
        return Entry(family(system.id), CREATURE, keys, system.views.unplayed(model))

    def _base(self, system: str, name: str, changes: Record) -> Record:
        earlier = self.entries.get((family(system), CREATURE, fold(name)))
        base = earlier.keys if earlier else self.library.find(system, CREATURE, name)
        if base is None:
            raise BadInput("not-in-bestiary", changes["from"], word=name)
        return {key: value for key, value in base.items() if key != "hp" or "max_hp" not in changes}

    def _keep(self, entry: Entry) -> None:
        """An exact double is dropped. Another entry of the same name gets a number."""
        key = (entry.game, entry.shelf, fold(entry.name))
        if self.library.comes_before_the_books(entry.game, entry.shelf, entry.name):
            self.taken.add(key)
        if self.entries.setdefault(key, entry) == entry:
            return
        for number in self._copies.setdefault(key, count(2)):
            name = f"{entry.name[: readers.LONGEST_NAME - 10]} ({number})"
            if (entry.game, entry.shelf, fold(name)) not in self.entries:
                self.entries[entry.game, entry.shelf, fold(name)] = entry._replace(keys=entry.keys | {"name": name})
                self.remarks.append(say("library-numbered", name=entry.name, kept=name))
                return


class _OneSpell(Library):
    def __init__(self, keys: Record) -> None:
        self.keys = keys

    def find(self, system: str, shelf: str, name: str) -> Record:
        return self.keys


def _spell(system_id: str, written: Record) -> Entry:
    system = load_system(system_id)
    if system.id == "gurps":
        raise BadInput("library-no-spells")
    keys = {known_word(key, ["name"], VOCABULARY) or key: value for key, value in written.items()}
    if "name" not in keys:
        raise BadInput("needs-name")
    keys["name"] = readers.name(keys["name"])
    if family(system.id) == "5e":
        keys = as_the_srd_plays_it(keys)
    listed = system.fields.expand({"spells": [keys["name"]]}, _OneSpell(keys))
    caster = with_fields(system, Creature("", "", system.fields.sheet_type()), listed)
    return Entry(family(system.id), SPELL, keys, system.views.unplayed(caster))
