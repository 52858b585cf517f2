"""One attack, spell or trait on the form. What the GM does not type in it stays as it was."""

from typing import Any

import attrs

from app.screens.form import texts
from app.screens.form.game import Game
from rules.core import readers
from rules.core.fight import Creature
from rules.core.frozen import evolve
from rules.core.readers import Record
from rules.text.phrase import BadInput, Phrase
from rules.views.form import Field

# What a printed text decides, so that nothing is left of an earlier wording.
_FROM_THE_TEXT = ("hit", "miss", "only", "modifiers", "instead", "text", "do", "does", "triggers", "grants", "matters")


class Row:
    def __init__(self, game: Game, key: str, original: Any = None) -> None:
        self.game, self.key, self.original = game, key, original
        self.typed: dict[str, str] = {}
        self.problems: dict[str, Phrase] = {}
        self.is_open = False
        self.item = original  # what it comes to
        self.others: Record = {}  # the creature's keys that its printed text gives besides
        self._base = self._played = original  # before what is typed, and that with what the game fills in

    @property
    def is_blank(self) -> bool:
        return self.original is None and not self.typed

    @property
    def old_name(self) -> str:
        return getattr(self.original, "name", self.original) or ""

    def field(self, part: str) -> Field:
        return self.game.row_field(self.key, part)

    def _old(self, part: str) -> Any:
        return self.old_name if part == "name" else getattr(self._played, part, None)

    def untouched_text(self, part: str) -> str:
        value = getattr(self.original, part, "") if part == "printed" else self._old(part)
        is_unset = part != "name" and not value and value == getattr(self.game.blank_row(self.key), part)
        return texts.shown(self.field(part), None if is_unset else value, self.game.words)

    def text(self, part: str) -> str:
        return self.typed[part] if part in self.typed else self.untouched_text(part)

    def read(self, creature: Creature, attacks: list[str]) -> None:
        """Work out `item`. A part that cannot be read is left out of it, and has its problem."""
        self.problems, self.others = {}, {}
        self.item = self._base = self.original
        if self.typed:
            try:
                self._read(creature, attacks)
            except BadInput as error:
                self.problems["name"] = texts.cause(error.phrase)
        self._played = self._base and self.game.layout.as_played(creature, self.key, self._base)

    def _read(self, creature: Creature, attacks: list[str]) -> None:
        name = self._meant("name") if "name" in self.typed else self.old_name
        if self.key == "traits":
            self.item = self.game.read_row(self.key, name) if name else None
            return
        self._base = self._named(readers.name(name))
        if "printed" in self.typed:
            try:
                self._base = self._as_printed(creature, attacks)
            except BadInput as error:
                self.problems["printed"] = texts.cause(error.phrase)
        self.item = self._base
        for part in self.typed:
            if part not in ("name", "printed") and self.item is not None:
                try:
                    self.item = evolve(self.item, **self._changes(part))
                except BadInput as error:
                    self.problems[part] = texts.cause(error.phrase)
        self.item = self.game.layout.follow_up(self._base, self.item)

    def _meant(self, part: str) -> Any:
        return texts.meant(self.field(part), self.typed[part], self._old(part), self.game.words)

    def _by_name(self, name: str) -> Any:
        return self.game.read_row(self.key, {"name": name, **self.game.known(self.key).get(name, {})}, filled=True)

    def _named(self, name: str) -> Any:
        """A row that was only a name becomes another known thing. Any other keeps all that it has."""
        if self.original is None:
            return self._by_name(name)
        if name in self.game.known(self.key) and self.original == self._by_name(self.old_name):
            return self._by_name(name)
        return evolve(self.original, name=name)

    def _as_printed(self, creature: Creature, attacks: list[str]) -> Any:
        from saves.importers.one_feature import read_feature

        text, blank = readers.prose(self.typed["printed"]), self.game.blank_row(self.key)
        if not text.strip():
            return evolve(self._base, printed="")
        own, others = read_feature(self.key, self._base.name, text, creature.name, attacks)
        self.others = readers.read_all(self.game.system.fields.expand(others, self.game.library), self.game.readers)
        if own is None:
            return None
        read = self.game.read_row(self.key, {"name": self._base.name} | own)
        if self.original is None and self.key != "attacks":  # its name may be that of a built-in spell by chance
            return evolve(read, ability=False) if "level" in self.typed else read
        stated = [part for part in attrs.fields_dict(type(blank)) if part in own or part in _FROM_THE_TEXT]
        if getattr(self._base, "level", None) is not None:  # a spell stays a spell
            stated = [part for part in stated if part != "ability"]
        return evolve(self._base, **{part: getattr(read, part) for part in stated})

    def _changes(self, part: str) -> Record:
        """A reader may note more than the key itself, as when a part of a built-in spell is turned off."""
        name = self.item.name
        if not self.typed[part].strip():
            return {part: getattr(self.game.blank_row(self.key), part)}
        bare = self.game.read_row(self.key, {"name": name})
        read = self.game.read_row(self.key, {"name": name, part: self._meant(part)})
        noted = {
            other: (*getattr(self.item, other), *value)
            for other, value in attrs.asdict(read, recurse=False).items()
            if type(value) is tuple and value != getattr(bare, other)
        }
        return noted | {part: getattr(read, part)}
