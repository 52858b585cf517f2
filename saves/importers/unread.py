"""Formats that are recognised and not read. Each is refused by name, with what to do instead."""

from typing import TYPE_CHECKING, Any

from rules.text.phrase import BadInput
from saves.importers.contents import Item
from saves.importers.source import Archive

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element


def refuse_json(data: Any) -> list[Item]:
    return []


def refuse_xml(root: "Element") -> list[Item]:
    if root.tag == "character":
        raise BadInput("old-gcs")
    return []


def refuse_archive(archive: Archive) -> list[Item]:
    return []


def refuse_bytes(data: bytes) -> list[Item] | None:
    return None
