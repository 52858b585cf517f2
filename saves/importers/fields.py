"""Looking into another tool's records, and knowing what of them was never looked at."""

from collections.abc import Collection
from typing import Any

from rules.core.readers import Record
from saves.importers.found import plain_text

ABILITY_NAMES = {
    "str": "Strength", "dex": "Dexterity", "con": "Constitution", "int": "Intelligence", "wis": "Wisdom",
    "cha": "Charisma",
}  # fmt: skip
SIZE_LETTERS = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}


def at(data: Any, path: str) -> Any:
    """The value at a dotted path, or None."""
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def flat(value: Any) -> str:
    """Any value as one line of text."""
    if isinstance(value, dict):
        return ", ".join(f"{key} {text}" for key, item in value.items() if (text := flat(item)))
    if isinstance(value, list):
        return ", ".join(filter(None, map(flat, value)))
    return "" if value is None or value is False else " ".join(plain_text(str(value)).split())


class Taken(dict[str, Any]):
    """A record that remembers which of its keys were read."""

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._read: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        self._read.add(key)
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        self._read.add(key)
        return super().get(key, default)

    def lines(self, *keys: str) -> list[str]:
        """Those of these keys that hold something, as `key: value`."""
        return [f"{key}: {text}" for key in keys if (text := flat(self.get(key)))]

    def left(self, bookkeeping: Collection[str] = ()) -> list[str]:
        """A line for each key that was not read. `bookkeeping` names those that say nothing of the entry itself."""
        return self.lines(*(key for key in self if key not in self._read and key not in bookkeeping))
