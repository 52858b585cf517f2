"""The GM's settings file."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rules.core import readers
from rules.core.questions import DiceSettings
from rules.text.phrase import BadInput
from rules.views.disclosure import Disclosure
from saves.encounters import yaml_text
from saves.errors import FileError, blamed_on
from saves.files import home, unused_path, write_whole
from saves.text import OWN_ENCODING, read_text

VERSION = 1
AUTO = "auto"  # the language of the locale
CHOICES = {
    "dice": ("party", "all", "none"),
    "entry": ("total", "face"),
    "reactions": ("all", "party", "foes", "none"),
    "hit_points": ("average", "rolled"),
    "damage": ("rolled", "average"),
    "edition": ("2014", "2024"),  # of 5e, in a new fight
    "theme": ("terminal", "dark", "light"),  # or the name of any of Textual's
    "signs": ("unicode", "ascii"),
    "party_hp": ("numbers", "taken", "words", "nothing"),
    "foes_hp": ("words", "taken", "numbers", "nothing"),
    "others_hp": ("words", "taken", "numbers", "nothing"),
    "timer": ("off", "30", "60", "90", "120"),
}


class Settings(NamedTuple):
    chosen: dict[str, str]
    keys: dict[str, str]  # by the name of a command or of a screen action
    encoding: str | None = None  # of the files that are opened; it comes from the command line, and is not stored

    def get(self, name: str) -> str:
        return self.chosen.get(name, AUTO if name == "language" else CHOICES[name][0])

    def with_value(self, name: str, value: str) -> "Settings":
        return self._replace(chosen=self.chosen | {name: value})

    def with_next(self, name: str, values: Sequence[str]) -> "Settings":
        """That setting has the value which follows its own among these."""
        chosen = self.get(name)
        return self.with_value(name, values[(values.index(chosen) + 1) % len(values) if chosen in values else 0])

    @property
    def dice_settings(self) -> DiceSettings:
        return DiceSettings(*map(self.get, DiceSettings._fields))

    @property
    def disclosure(self) -> Disclosure:
        return Disclosure(party=self.get("party_hp"), foes=self.get("foes_hp"), others=self.get("others_hp"))

    @property
    def turn_seconds(self) -> int | None:
        return None if self.get("timer") == "off" else int(self.get("timer"))


def settings_path() -> Path:
    return home() / "settings.yaml"


def _key(value: Any) -> str:
    key = readers.text(value)
    if len(key) != 1 or key.isdigit():
        raise BadInput("bad-key", value, key=key)
    return key


def load_settings() -> Settings:
    """Any language and theme is read: which ones there are is for the message files and Textual to say."""
    path = settings_path()
    if not os.path.exists(path):
        return Settings({}, {})
    reader_of: dict[str, readers.Reader[Any]] = {name: readers.one_of(values, {}) for name, values in CHOICES.items()}
    reader_of["language"] = reader_of["theme"] = lambda value: readers.name(value).lower()
    reader_of |= {"version": readers.natural, "keys": readers.table_of(readers.text, _key)}
    with blamed_on(path):
        documents = yaml_text.load_documents(read_text(path, OWN_ENCODING))
        values = readers.read_all(readers.keyed(documents[0] if documents else {}, reader_of, {}), reader_of)
    values.pop("version", None)
    keys = values.pop("keys", {})
    return Settings(values, keys)


def store_settings(settings: Settings) -> None:
    """A file that could not be read is kept beside the new one."""
    path = settings_path()
    document = {
        "version": VERSION,
        **{name: settings.get(name) for name in ("language", *CHOICES)},
        "keys": settings.keys,
    }
    with blamed_on(path):
        try:
            load_settings()
        except FileError:
            os.replace(path, unused_path(path.parent, "settings-unreadable", ".yaml"))
        write_whole(path, yaml_text.dump(document).encode())
