"""Finding a file's format from its content."""

import re
from collections.abc import Iterator
from typing import Any

from rules.text.phrase import BadInput
from saves.encounters import encounter
from saves.encounters.encounter import Draft
from saves.importers import api5e, foundry, gcs, improved_initiative, obsidian, open5e, table, text5e, text_pathfinder
from saves.importers.found import Found, draft

_JSON_FORMATS = (gcs, foundry, api5e, open5e)
_MANY_LINES = 20_000


def _creatures(data: Any) -> Iterator[Found]:
    """Lists and wrappers, such as a page of an API's results, are looked into."""
    reader = next(
        (candidate for candidate in _JSON_FORMATS if isinstance(data, dict) and candidate.recognises(data)), None
    )
    if reader:
        yield reader.read(data)
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _creatures(item)


def _as_drafts(creatures: list[Found]) -> list[Draft]:
    return [draft(creatures)] if creatures else []


def read_json(data: Any) -> list[Draft]:
    if isinstance(data, dict) and encounter.has_sides(data):
        return [Draft(data)]
    return _as_drafts(list(_creatures(data))) or improved_initiative.read(data)


def read_text(text: str) -> list[Draft]:
    if re.match(r"\s*(<\?xml[^>]*>\s*)?(<!--.{0,2000}?-->\s*)?<character\b", text, re.DOTALL):
        raise BadInput("old-gcs")
    if drafts := obsidian.read(text):
        return drafts
    unfenced = re.sub(r"(?m)^```\w*$", "", text)
    if encounter.looks_like_encounter(unfenced):
        return [encounter.parse(unfenced)]
    reader_of = [text_pathfinder, text5e]
    # A table is the last guess, except in a very long text, which it can refuse without reading.
    reader_of.insert(0 if text.count("\n") > _MANY_LINES else len(reader_of), table)
    return _as_drafts(next(filter(None, (reader.read(text) for reader in reader_of)), []))
