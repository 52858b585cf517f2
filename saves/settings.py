"""The GM's settings file, and the list of recent files."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from rules.core import readers
from rules.core.questions import DiceSettings
from rules.text.phrase import BadInput
from saves.encounters import yaml_text
from saves.errors import FileError, blamed_on
from saves.files import home, read_text, unused_path, write_whole

VERSION = 1
MOST_RECENT = 30
CHOICES = {
    "language": ("auto", "en", "ru"),
    "dice": ("party", "all", "none"),
    "entry": ("total", "face"),
    "reactions": ("all", "party", "foes", "none"),
    "hit_points": ("average", "rolled"),
    "damage": ("rolled", "average"),
    "theme": ("terminal", "dark", "light"),
}


class Settings(NamedTuple):
    chosen: dict[str, str]
    keys: dict[str, str]  # by the name of a command or of a screen action

    def get(self, name: str) -> str:
        return self.chosen.get(name, CHOICES[name][0])

    @property
    def dice_settings(self) -> DiceSettings:
        return DiceSettings(*map(self.get, DiceSettings._fields))


def settings_path() -> Path:
    return home() / "settings.yaml"


def _key(value: Any) -> str:
    key = readers.text(value)
    if len(key) != 1 or key.isdigit():
        raise BadInput("bad-key", value, key=key)
    return key


def load_settings() -> Settings:
    path = settings_path()
    if not os.path.exists(path):
        return Settings({}, {})
    reader_of: dict[str, readers.Reader[Any]] = {name: readers.one_of(values, {}) for name, values in CHOICES.items()}
    reader_of |= {"version": readers.natural, "keys": readers.table_of(readers.text, _key)}
    with blamed_on(path):
        documents = yaml_text.load_documents(read_text(path))
        values = readers.read_all(readers.keyed(documents[0] if documents else {}, reader_of, {}), reader_of)
    values.pop("version", None)
    keys = values.pop("keys", {})
    return Settings(values, keys)


def store_settings(settings: Settings) -> None:
    """A file that could not be read is kept beside the new one."""
    path = settings_path()
    document = {"version": VERSION, **{name: settings.get(name) for name in CHOICES}, "keys": settings.keys}
    with blamed_on(path):
        try:
            load_settings()
        except FileError:
            os.replace(path, unused_path(path.parent, "settings-unreadable", ".yaml"))
        write_whole(path, yaml_text.dump(document).encode())


class Recent(NamedTuple):
    save: str
    name: str
    source: str  # the file that the fight was begun from


def recent_fights() -> list[Recent]:
    """Newest first. The list is only a convenience: the saves in the fights folder are found without it."""
    listed: list[Recent] = []
    with suppress(OSError, ValueError, TypeError):
        listed = [Recent(*map(str, entry)) for entry in json.loads((home() / "recent.json").read_bytes())]
    with suppress(OSError):
        known = {one.save for one in listed}
        others = sorted(fights_folder().glob("*.fracas"), key=os.path.getmtime, reverse=True)
        listed += [Recent(str(path), path.stem, "") for path in others if os.path.realpath(path) not in known]
    return [one for one in listed if os.path.exists(one.save)][:MOST_RECENT]


def remember(save: Path, name: str, source: str = "") -> None:
    others = recent_fights()
    source = source or next((one.source for one in others if one.save == str(save)), "")
    entries = [Recent(str(save), name, source), *(one for one in others if one.save != str(save))]
    with suppress(OSError):
        write_whole(home() / "recent.json", json.dumps(entries).encode())


def fights_folder() -> Path:
    return home() / "fights"
