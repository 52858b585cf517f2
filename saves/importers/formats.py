"""Finding a file's format from its content.

A format is a module with `recognises` and `read`, listed in the function for its kind of file, so that a file loads
only the readers that it may need. `read` gives items (see `contents.py`).
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from rules.core.readers import Record
from saves.encounters import encounter
from saves.encounters.encounter import Draft
from saves.importers import unread
from saves.importers.contents import Item, Pending
from saves.importers.fields import at
from saves.importers.found import Found
from saves.importers.source import Archive, children, load_json, load_xml
from saves.text import Limits

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Given = TypeVar("Given", contravariant=True)

_MANY_LINES = 20_000
_ROOT_TAG = re.compile(r"\s*(?:<\?[^>]*>\s*|<!--.{0,5000}?-->\s*|<!DOCTYPE[^>]*>\s*){0,20}<([\w:]+)[\s>/]", re.DOTALL)
_HTML_TAG = re.compile(
    r"html|head|body|meta|link|style|script|main|header|nav|article|section|aside|figure|div|span|p|h[1-6]|hr|br|table"
    r"|blockquote|center|font|pre|ul|ol|dl|img|a|b|i|em|strong",
    re.IGNORECASE,
)


class Format(Protocol[Given]):
    def recognises(self, given: Given, /) -> bool: ...

    def read(self, given: Given, /) -> Found | Iterable[Item]: ...


def _document_formats() -> Sequence[Format[Any]]:
    """JSON that is read as a whole, because its entries refer to one another."""
    from saves.importers import fivetools

    return (fivetools,)


def _record_formats() -> Sequence[Format[Record]]:
    """One JSON object, wherever it stands in the file."""
    from saves.importers import api5e, dndbeyond, foundry, gcs, open5e, open5e_spells, pathfinder_foundry, psrd

    return (gcs, psrd, pathfinder_foundry, foundry, dndbeyond, api5e, open5e_spells, open5e)


def _xml_formats() -> "Sequence[Format[Element]]":
    from saves.importers import combat_manager, fight_club, hero_lab

    return (combat_manager, hero_lab, fight_club)


def _archive_formats() -> Sequence[Format[Archive]]:
    from saves.importers import hero_lab

    return (hero_lab,)


def _binary_formats() -> Sequence[Format[bytes]]:
    from saves.importers import psrd_sqlite

    return (psrd_sqlite,)


def _read_by(formats: Sequence[Format[Given]], given: Given) -> list[Item]:
    reader = next((candidate for candidate in formats if candidate.recognises(given)), None)
    found = reader.read(given) if reader else []
    return [found] if isinstance(found, Found) else list(found)


def _records(data: Any, formats: Sequence[Format[Record]]) -> Iterator[Item]:
    """Lists and wrappers, such as a page of an API's results, are looked into."""
    reader = next((known for known in formats if isinstance(data, dict) and known.recognises(data)), None)
    if reader:
        yield Pending(str(data.get("name") or at(data, "fields.name") or "?"), partial(reader.read, data))
        return
    for item in children(data):
        if isinstance(item, dict | list):
            yield from _records(item, formats)


def _read_json(data: Any) -> list[Item]:
    from saves.importers import improved_initiative

    if isinstance(data, dict) and encounter.has_sides(data):
        return [Draft(data)]
    return (
        _read_by(_document_formats(), data)
        or list(_records(data, _record_formats()))
        or improved_initiative.read(data)
        or unread.refuse_json(data)
    )


def _read_xml(written: bytes | str, limits: Limits) -> list[Item]:
    root = load_xml(written, limits.size)
    return _read_by(_xml_formats(), root) or unread.refuse_xml(root)


def _is_xml(text: str) -> bool:
    root = _ROOT_TAG.match(text)
    return not _HTML_TAG.fullmatch(root[1]) if root else bool(re.match(r"\s*<(\?xml|!DOCTYPE (?!(?i:html)))", text))


def read_bytes(data: bytes, limits: Limits) -> list[Item] | None:
    """A file that is not text, or XML that says what its encoding is. None for any other."""
    if data.startswith(b"PK\x03\x04"):
        archive = Archive(data, limits.size)
        return _read_by(_archive_formats(), archive) or unread.refuse_archive(archive)
    if data.startswith(b"<?xml"):
        return _read_xml(data, limits) if _is_xml(data[:20_000].decode("latin-1")) else None
    return _read_by(_binary_formats(), data) or unread.refuse_bytes(data)


def read_text(text: str, limits: Limits, *, is_json: bool) -> list[Item]:
    if is_json:
        return _read_json(load_json(text))
    if _is_xml(text):
        return _read_xml(text, limits)
    from saves.importers import notebook, obsidian, table, text5e, text_pathfinder

    if items := obsidian.read(text):
        return items
    text = re.sub(r"(?m)^```[\w-]*$", "", text)
    front = re.match(r"\s*---\n.{0,20000}?\n---(?=\n\s*\S)", text, re.DOTALL)
    if front and not encounter.looks_like_encounter(text[front.end() :]):
        text = "\n" * front[0].count("\n") + text[front.end() :]  # a note's properties say nothing of its creatures
    if encounter.looks_like_encounter(text):
        return [encounter.parse(text)]
    readers: list[Callable[[str], Iterable[Item]]] = [text_pathfinder.read, text5e.read]
    # A table is the last guess, except in a very long text, which it can refuse without reading.
    readers.insert(0 if text.count("\n") > _MANY_LINES else len(readers), partial(table.read, most=limits.entries))
    readers.append(notebook.read)
    return next(filter(None, (list(read(text)) for read in readers)), [])
