"""Opening any file that is not a save. Its format is found from its content."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TypeVar

from rules.text.phrase import BadInput, say
from saves.encounters import encounter
from saves.encounters.encounter import Draft
from saves.errors import blamed_on
from saves.text import ENCOUNTER_LIMITS, Limits, check_length, decode, read_within

if TYPE_CHECKING:
    from saves.importers.contents import Item

T = TypeVar("T")

_JSON = r'\s*(\{\s*["}]|\[\s*[{\[\]])'
_NOT_PLAIN = rb"PK\x03\x04|SQLite format 3|%PDF-|\xd0\xcf\x11\xe0|\x89PNG|\xff\xd8\xff|\x1f\x8b|7z\xbc|Rar!|\{\\rtf"


def read_file(path: Path, encoding: str | None = None) -> list[Draft]:
    with blamed_on(path), path.open("rb") as file:
        return read_opened(file, encoding, path.stem)


def read_opened(file: BinaryIO, encoding: str | None = None, name: str = "") -> list[Draft]:
    return _drafts(_items_in(read_within(file, ENCOUNTER_LIMITS.size), encoding, ENCOUNTER_LIMITS), name)


def read_any(text: str) -> list[Draft]:
    """The encounters in a paste. There is at least one."""
    return _drafts(_items_of_text(text, ENCOUNTER_LIMITS), "")


def read_items(path: Path, limits: Limits, encoding: str | None = None) -> "list[Item]":
    """All that a file holds, with its entries still to be read by `contents.settle`. There is at least one."""
    with blamed_on(path), path.open("rb") as file:
        items = _items_in(read_within(file, limits.size), encoding, limits)
        if len(items) > limits.entries:
            raise BadInput("too-many-entries", limit=limits.entries)
        return items


def _drafts(items: "list[Item]", name: str) -> list[Draft]:
    if len(items) == 1 and isinstance(items[0], Draft):
        return [items[0]]
    from saves.importers.contents import as_drafts

    return _not_empty(as_drafts(items, name))


def _not_empty(found: list[T]) -> list[T]:
    if not found:
        raise BadInput("unknown-format")
    return found


def _items_in(data: bytes, encoding: str | None, limits: Limits) -> "list[Item]":
    if re.match(_NOT_PLAIN, data) or (encoding is None and data.startswith(b"<?xml")):
        from saves.importers import contents, formats

        with contents.foreign_shapes():
            items = formats.read_bytes(data, limits)
        if items is not None:
            return _not_empty(items)
    text, guess = decode(data, encoding)
    if guess is None:
        return _items_of_text(text, limits)
    remark = say("encoding-guessed", encoding=guess)
    try:
        return [remark, *_items_of_text(text, limits)]
    except BadInput as error:
        raise BadInput("spaced", error, parts=[error.phrase, remark]) from None


def _items_of_text(text: str, limits: Limits) -> "list[Item]":
    check_length(len(text), limits.size)
    if not text.strip():
        raise BadInput("empty-file")
    is_json = bool(re.match(_JSON, text))
    if not is_json and "```" not in text and "statblock:" not in text and encounter.looks_like_encounter(text):
        return [encounter.parse(text)]
    from saves.importers import contents, formats

    with contents.foreign_shapes():
        return _not_empty(formats.read_text(text, limits, is_json=is_json))
