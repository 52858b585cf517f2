"""The JSON of 5etools: a bestiary, a list of spells, a homebrew file with both, or one entry alone."""

from functools import partial
from typing import Any

from rules.core.readers import Record
from rules.text.phrase import say
from saves.errors import some_of
from saves.importers.contents import Item, each
from saves.importers.fivetools import copies, entries
from saves.importers.found import SPELL

_OF_THE_FILE = ("monster", "spell", "legendaryGroup", "_meta", "$schema")


def _shelf(record: Any) -> str | None:
    if not isinstance(record, dict) or not {"name", "source"} <= record.keys():
        return None
    if {"level", "school", "entries"} <= record.keys():
        return "spell"
    return "monster" if "_copy" in record or ("str" in record and isinstance(record.get("hp"), dict)) else None


def _as_a_book(data: Any) -> Record:
    if isinstance(data, dict) and not _shelf(data):
        return data
    records = data if isinstance(data, list) else [data]
    return {shelf: [record for record in records if _shelf(record) == shelf] for shelf in ("monster", "spell")}


def recognises(data: Any) -> bool:
    book = _as_a_book(data)
    return any(isinstance(book.get(shelf), list) and any(map(_shelf, book[shelf])) for shelf in ("monster", "spell"))


def _name(record: Any) -> Any:
    return record.get("name") if isinstance(record, dict) else None


def read(data: Any) -> list[Item]:
    book = _as_a_book(data)
    monsters, lairs = (
        {copies.key_of(record): record for record in book.get(key, ()) if isinstance(record, dict)}
        for key in ("monster", "legendaryGroup")
    )
    is_2024 = (book.get("_meta") or {}).get("edition") == "one"
    items = each(book.get("monster", ()), partial(entries.monster, book=monsters, lairs=lairs, is_2024=is_2024), _name)
    items += each(book.get("spell", ()), entries.spell, _name, SPELL)
    others = [key for key in book if key not in _OF_THE_FILE and book[key]]
    return [*items, say("not-imported", what=some_of(others))] if others else items
