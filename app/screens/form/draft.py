"""All that has been typed into the form, and the command that it comes to. Only what was changed is sent."""

from collections.abc import Iterator
from typing import Any

import attrs

from app.screens.form import texts
from app.screens.form.game import Game
from app.screens.form.rows import Row
from rules.commands import engine
from rules.commands.editing import CREATE, EDIT, Changes, value_of
from rules.commands.fields import settable
from rules.commands.verbs import Command
from rules.core import readers
from rules.core.fight import MOST_CREATURES, Creature, Fight
from rules.core.frozen import evolve
from rules.core.readers import Record
from rules.text.phrase import BadInput, Phrase, Refusal, say
from rules.views.form import Field, Kind, several
from saves.journal.patches import plain

_NAMING_ATTACKS = ("multiattack", "held", "carries", "does")


class Draft:
    def __init__(self, game: Game, fight: Fight, creature: Creature) -> None:
        """A creature with no id is a new one."""
        self.game, self.fight, self.creature = game, fight, creature
        self.is_new = not creature.id
        self.keys = ["name", "count" if self.is_new else "from", *settable(game.system)]
        self.typed: dict[str, str] = {}
        self.problems: dict[str, Phrase] = {}
        self.rows = {
            key: [Row(game, key, item) for item in value_of(creature, key)]
            for key in self.keys
            if game.field(key).kind is Kind.ROWS
        }
        self._place = {} if self.is_new else game.system.fields.write_place(fight, creature)
        self._outcome: tuple[Command, Creature] | None = None
        self._last_sound = creature
        self.version = 0  # it goes up with each change
        for rows in self.rows.values():
            for row in rows:
                row.read(creature, [])
        self.changed()

    # Its fields

    def field(self, path: str) -> Field:
        field = self.game.field(path) if path != "conditions" else self._conditions()
        return field._replace(choices=[*field.choices, *self.names_for(path)])

    def _conditions(self) -> Field:
        """Those of a creature in the fight have sources and ends, which `condition` and `remove` look after."""
        return several(*self.game.system.conditions) if self.is_new else Field(Kind.SHOWN, wide=True)

    def names_for(self, path: str) -> list[str]:
        if path in _NAMING_ATTACKS:
            return [row.item.name for row in self.rows["attacks"] if row.item]
        if path == "zone" and path in self.keys:
            return [zone.name for zone in self.fight.board.zones]
        if path == "engaged":
            return [other.name for other in self.fight.people if other.id != self.creature.id]
        return []

    def _old(self, path: str) -> Any:
        key, _, part = path.partition(".")
        if key in ("at", "engaged"):
            return self._place.get(key)
        value = value_of(self.creature, "entry" if key == "from" else key)
        if part:
            return value.get(part) if isinstance(value, dict) else getattr(value, part, part == "at_zero" or None)
        return None if not value and value == self.game.default(key) else value

    def untouched_text(self, path: str) -> str:
        return texts.shown(self.field(path), self._old(path), self.game.words)

    def text(self, path: str) -> str:
        return self.typed[path] if path in self.typed else self.untouched_text(path)

    # Changing it

    def type(self, owner: "Draft | Row", path: str, text: str) -> None:
        if text == owner.untouched_text(path):
            owner.typed.pop(path, None)
        else:
            owner.typed[path] = text
        if isinstance(owner, Row):
            owner.read(evolve(self._last_sound, name=self.text("name")), self.names_for("does"))
        self.changed()

    def remove(self, row: Row) -> None:
        self.rows[row.key].remove(row)
        self.changed()

    def move(self, row: Row, step: int) -> None:
        rows = self.rows[row.key]
        here = rows.index(row)
        if 0 <= here + step < len(rows) - 1 and not row.is_blank:
            rows.insert(here + step, rows.pop(here))
            self.changed()

    def changed(self) -> None:
        """Each list ends with a blank row, in which the next is typed."""
        self._outcome = None
        self.version += 1
        for key, rows in self.rows.items():
            while len(rows) > 1 and rows[-1].is_blank and rows[-2].is_blank:
                rows.pop()
            if not rows or not rows[-1].is_blank:
                rows.append(Row(self.game, key))

    @property
    def is_touched(self) -> bool:
        has_problems = any(row.problems for row in self.every_row())
        return bool(self.typed or has_problems or self._lists())

    def every_row(self) -> Iterator[Row]:
        return (row for rows in self.rows.values() for row in rows)

    # What it comes to

    def _lists(self) -> Record:
        """The keys that the rows change."""
        values: Record = {key: tuple(row.item for row in rows if row.item) for key, rows in self.rows.items()}
        for row in self.every_row():
            for key, value in row.others.items():
                values[key] = _merged(values.get(key, value_of(self.creature, key)), value)
        return {key: value for key, value in values.items() if value != value_of(self.creature, key)}

    def _meant(self, path: str) -> Any:
        return texts.meant(self.field(path), self.typed[path], self._old(path), self.game.words)

    def _whole(self, key: str) -> Any:
        """A key of several parts, with those that were typed."""
        old = value_of(self.creature, key)
        written = dict(plain(old) if attrs.has(type(old)) or old else {})
        for path in self.typed:
            if path.startswith(f"{key}."):
                written[path.partition(".")[2]] = self._meant(path)
        written = {part: value for part, value in written.items() if value not in ("", [])}
        is_gone = "hp" in self.field(key).parts and self._old(f"{key}.hp") and "hp" not in written
        return "" if is_gone or not written else written

    def _read(self, path: str, changes: Changes) -> None:
        key, _, part = path.partition(".")
        written = self._whole(key) if part else self._meant(path)
        is_empty = not (written.strip() if isinstance(written, str) else written)
        if is_empty and self.is_new and not self._old(key):
            return
        try:
            if key in self.game.readers:
                self.game.readers[key](written)
        except BadInput:
            if not is_empty:
                raise
            changes.values[key] = self.game.default(key)
        else:
            changes.fields[key] = written

    def _changes(self) -> tuple[Changes, int]:
        renamed = {
            row.old_name: row.item.name
            for row in (*self.rows["attacks"], *self.rows["spells"])
            if row.original and row.item and row.item.name != row.old_name
        }
        changes, count = Changes(self.creature.name or "?", {}, self._lists(), renamed), 1
        for path in dict.fromkeys(("name", *self.typed)):
            try:
                if path == "name":
                    changes = changes._replace(name=readers.name(self.text(path)))
                elif path == "count":
                    count = readers.within(1, MOST_CREATURES)(self.typed[path].strip() or 1)
                else:
                    self._read(path, changes)
            except BadInput as error:
                self.problems[self._blamed(path, error.phrase)] = texts.cause(error.phrase)
        return changes, count

    def _blamed(self, path: str, problem: Phrase) -> str:
        key, _, part = path.partition(".")
        return f"{key}.{problem.args['field']}" if part and problem.id == "in-field" else path

    def _told(self, changes: Changes) -> list[Phrase]:
        told = []
        for key in dict.fromkeys((*changes.fields, *changes.values)):
            label, text = say(f"field-{key}"), self.typed.get(key, "").strip()
            is_short = text and self.field(key).kind in (Kind.NUMBER, Kind.BONUS, Kind.CHOICE, Kind.TEXT)
            told.append(say("spaced", parts=[label, text]) if is_short else label)
        return told

    def outcome(self) -> tuple[Command, Creature]:
        """The command, and the creature as it would then be. Keys that have `problems` are left out."""
        if self._outcome is None:
            self.problems = {}
            self._outcome = self._try(*self._changes())
        return self._outcome

    def _try(self, changes: Changes, count: int) -> tuple[Command, Creature]:
        if self.is_new:
            command = Command(CREATE, None, {"blank": self.creature, "changes": changes, "count": count})
        else:
            command = Command(EDIT, None, {"who": self.creature.id, "changes": changes, "told": self._told(changes)})
        played = engine.play(self.fight, self.game.system, self.game.library, command, seed=0)
        if isinstance(played, Refusal):
            key = played.reason.args.get("field")
            self.problems[key if key in changes.fields else "name"] = texts.cause(played.reason)
            if key in changes.fields:
                del changes.fields[key]
                return self._try(changes, count)
        elif isinstance(played, engine.Action):
            newcomers = (who for who in played.fight.creatures if who not in self.fight.creatures)
            self._last_sound = played.fight[self.creature.id or next(newcomers)]
        return command, self._last_sound


def _merged(old: Any, new: Any) -> Any:
    """Of a list, only what it has nothing of that name for is added."""
    if type(new) is not tuple:
        return new
    names = [getattr(item, "name", item) for item in old]
    return (*old, *(item for item in new if getattr(item, "name", item) not in names))
