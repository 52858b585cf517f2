"""The library that the rules look things up in: the GM's own creatures first, then the SRD."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from rules.commands.fields import creature_keys, with_fields
from rules.core import readers
from rules.core.fight import Creature
from rules.core.library import Library
from rules.core.readers import Record
from rules.registry import family, load_system
from rules.text.matching import fold, is_russian, known_word, same_russian
from rules.text.phrase import BadInput, Phrase
from rules.text.vocabulary import VOCABULARY
from saves.encounters.encounter import creatures_in
from saves.errors import FileError, blamed_on
from saves.files import home
from saves.library import russian, srd

_PLURALS = (
    *(("ves", "f"), ("ies", "y"), ("es", ""), ("s", ""), ("men", "man"), ("i", "us"), ("ae", "a"), ("ice", "ouse")),
)


def creature_folder() -> Path:
    return home() / "creatures"


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))


def _singulars(name: str) -> Iterator[str]:
    """`wolves`, and `Swarms of Rats`, whose first word has the plural."""
    yield name
    head, of, tail = name.lower().partition(" of ")
    yield from (head.removesuffix(plural) + one + of + tail for plural, one in _PLURALS if head.endswith(plural))


class Bestiary(Library):
    def __init__(self) -> None:
        self.problems: list[Phrase] = []  # the GM's own files that could not be read

    @cached_property
    def _own(self) -> dict[tuple[str, str], Record]:
        entries = {}
        for path in yaml_files(creature_folder()):
            try:
                system, found = creatures_in(path)
            except FileError as error:
                self.problems.append(error.phrase)
                continue
            for value in found:
                keys = value.items() if isinstance(value, dict) else [("name", value)]
                entry = {known_word(key, ("name", "from", "count"), VOCABULARY) or key: item for key, item in keys}
                if isinstance(entry.get("name"), str):
                    entries[family(system.id), fold(entry["name"])] = entry | {"file": path}
        return entries

    def refresh(self) -> None:
        self.problems.clear()
        self.__dict__.pop("_own", None)

    def find(self, system: str, shelf: str, name: str) -> Record | None:
        for form in _singulars(name) if shelf == "creature" else [name]:
            own = self._own.get((family(system), fold(form))) if shelf == "creature" else None
            found = self._resolved(system, own) if own else self._srd(system, shelf, form)
            if found is not None:
                return found
        if not is_russian(name):
            return None
        mine = [
            one for (game, _), one in self._own.items() if game == family(system) and same_russian(one["name"], name)
        ]
        if mine and shelf == "creature":
            return self._resolved(system, mine[0])
        return next(filter(None, (self._srd(system, shelf, english) for english in russian.english(name))), None)

    def _srd(self, system: str, shelf: str, name: str) -> Record | None:
        return srd.find(shelf, name) if system == srd.SYSTEM else None

    def _resolved(self, system: str, own: Record) -> Record:
        """A home-made entry under its keys' English spellings, checked so that an error names its own file."""
        game = load_system(system)
        try:
            with blamed_on(own["file"]):
                entry: Any = {key: value for key, value in own.items() if key not in ("file", "count")}
                entry = readers.keyed(entry, creature_keys(game), game.vocabulary)
                base = self._srd(system, "creature", readers.name(entry["from"])) if "from" in entry else {}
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
        own = [one["name"] for (game, _), one in self._own.items() if game == family(system) and shelf == "creature"]
        return list(dict.fromkeys([*own, *(srd.names(shelf) if system == srd.SYSTEM else ())]))

    def is_own(self, system: str, name: str) -> bool:
        return (family(system), fold(name)) in self._own

    def summary(self, system: str, name: str) -> tuple[str, str]:
        """A creature's type and challenge rating, without reading all of it."""
        own = self._own.get((family(system), fold(name)))
        return (str(own.get("type", "")), str(own.get("cr", ""))) if own else srd.summary(name)

    def slip(self, system: str, name: str) -> str | None:
        from rapidfuzz.distance.OSA import distance

        entries = [self.russian(one) if is_russian(name) else one for one in self.names(system, "creature")]
        forms = [fold(form) for form in _singulars(name) if len(form) > 2 and not re.search(r" \S$", form)]
        near = [
            (apart, entry)
            for entry in entries
            for form in forms
            if form[0] == fold(entry)[0]
            and (apart := distance(form, fold(entry), score_cutoff=2)) <= 1 + (len(form) > 8)
        ]
        return min(near)[1] if near else None

    def russian(self, name: str) -> str:
        return russian.russian(name)
