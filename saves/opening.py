"""Opening any file that is not a save. Its format is found from its content."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TypeVar

from rules.core.readers import Record
from rules.text.phrase import BadInput, Phrase, say
from saves.encounters import encounter
from saves.encounters.encounter import Draft
from saves.errors import FileError, blamed_on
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


def read_creatures(file: str) -> tuple[str, list[Record], list[Phrase]] | None:
    """The game and the creatures of a party that another tool keeps, and the remarks on them.

    A creature has a side only if the file gives it one. It is None for a file of fracas's own, or a list of names.
    """
    from saves.importers import contents, found

    path = Path(file)
    try:
        items = contents.named_after(read_items(path, ENCOUNTER_LIMITS), path.stem)
    except FileError as error:
        if error.problem.id in ("unknown-format", "empty-file"):
            return None
        raise
    if any(isinstance(item, Draft) for item in items):
        return None
    if skipped := next((item for item in items if isinstance(item, contents.Skipped)), None):
        raise FileError(path, say("skipped-entry", name=skipped.name, problem=skipped.problem), skipped.line)
    creatures = [item for item in items if isinstance(item, found.Found) and item.shelf == found.CREATURE]
    finished = [found.finished(creature) for creature in creatures]
    remarks = [*(item for item in items if isinstance(item, Phrase)), *(said for _, own in finished for said in own)]
    return (creatures[0].system, [entry for entry, _ in finished], remarks) if creatures else None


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
    may_be_a_note = "```" in text or "statblock:" in text or "\n---" in text
    if not is_json and not may_be_a_note and encounter.looks_like_encounter(text):
        return [encounter.parse(text)]
    from saves.importers import contents, formats

    with contents.foreign_shapes():
        return _not_empty(formats.read_text(text, limits, is_json=is_json))
