"""What the form knows of a game: the kind, the label and the reader of each key."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

import attrs

from rules.commands.editing import value_of
from rules.commands.fields import common_fields
from rules.core.fight import Creature
from rules.core.library import Library
from rules.core.readers import Reader, Record
from rules.registry import SYSTEMS
from rules.text.wording import Words
from rules.views.form import COMMON_FIELDS, FLAG, KEPT, NUMBER, PROSE, TEXT, Field, FormLayout, choice
from rules.views.system import System

_NO_NAME = "?"


def _by_type(annotation: object) -> Field:
    if annotation is bool:
        return FLAG
    if annotation in (int, int | None, float | None):
        return NUMBER
    return KEPT if getattr(annotation, "__origin__", None) in (tuple, dict) else TEXT


class Game:
    def __init__(self, system: System, library: Library, words: Words) -> None:
        self.system, self.library, self.words = system, library, words
        self.layout: FormLayout = import_module(f"rules.{SYSTEMS[system.id]}.form_layout").LAYOUT
        self.blank: Creature = Creature("", "", system.fields.sheet_type(), left=system.allowance)
        self.readers: Mapping[str, Reader[Any]] = common_fields(system) | dict(system.fields.sheet)
        self._known: dict[str, Mapping[str, Record]] = {"traits": {name: {} for name in system.traits}}

    def known(self, key: str) -> Mapping[str, Record]:
        if key not in self._known:
            self._known[key] = self.layout.known(key, self.library)
        return self._known[key]

    def field(self, path: str) -> Field:
        """Of a creature's key, or with a dot of one of its parts."""
        if described := self.layout.fields.get(path) or COMMON_FIELDS.get(path):
            return described
        key, _, part = path.partition(".")
        if part:
            return FLAG if part == "at_zero" else NUMBER
        owner = self.blank if hasattr(self.blank, key) else self.blank.sheet
        return _by_type(attrs.fields_dict(type(owner))[key].type)

    def row_field(self, key: str, part: str) -> Field:
        if part == "name":
            return choice(*self.known(key))
        if part == "text":
            return PROSE
        described = self.layout.fields.get(f"{key}.{part}")
        return described or _by_type(attrs.fields_dict(type(self.blank_row(key)))[part].type)

    def default(self, key: str) -> Any:
        return value_of(self.blank, key)

    def read_row(self, key: str, written: Any, *, filled: bool = False) -> Any:
        """With `filled`, a name that the game knows brings the rest."""
        entry = {key: [written]}
        return self.readers[key]((self.system.fields.expand(entry, self.library) if filled else entry)[key])[0]

    def blank_row(self, key: str) -> Any:
        return self.read_row(key, _NO_NAME if key == "traits" else {"name": _NO_NAME})

    def row_keys(self, key: str) -> Sequence[str]:
        """The printed text comes first, since the others can be read from it."""
        names = [] if key == "traits" else list(attrs.fields_dict(type(self.blank_row(key))))
        return sorted(names, key=lambda name: name != "printed")

    def label(self, key: str, part: str = "", *, prefix: str = "field-") -> str:
        """A key of a row that has no message of its own is worded as that of a spell or of an attack is."""
        paths = [f"{owner}.{part}" for owner in (key, "spells", "attacks")] if part else [key]
        message = next((prefix + path for path in paths if prefix + path in self.words.catalogue), None)
        return self.words(message) if message else ""

    def help(self, key: str, part: str = "") -> str:
        return self.label(key, part, prefix="field-help-")
