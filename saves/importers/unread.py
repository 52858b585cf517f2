"""Formats that are recognised and not read. Each is refused by name, with what to do instead."""

from typing import TYPE_CHECKING, Any

from rules.text.phrase import BadInput
from saves.importers.contents import Item
from saves.importers.fields import at
from saves.importers.source import Archive, children

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_BY_FIRST_BYTES = {
    b"\xd0\xcf\x11\xe0": ("unread-office", "Word, Excel 97-2003"),
    b"{\\rtf": ("unread-office", "RTF"),
    b"\x89PNG": ("unread-picture", "PNG"),
    b"\xff\xd8\xff": ("unread-picture", "JPEG"),
    b"\x1f\x8b": ("unread-archive", "gzip"),
    b"7z\xbc": ("unread-archive", "7-Zip"),
    b"Rar!": ("unread-archive", "RAR"),
    b"SQLite format 3": ("unread-tool", "SQLite"),
}
_BY_MEMBER = {
    "word/document.xml": ("unread-office", "Word"),
    "xl/workbook.xml": ("unread-office", "Excel"),
    "content.xml": ("unread-office", "OpenDocument"),
    "db.xml": ("unread-tool", "Fantasy Grounds"),
    "definition.xml": ("unread-tool", "Fantasy Grounds"),
    "compendium.xml": ("unread-tool", "Encounter+"),
}


def _refuse_record(data: dict[str, Any]) -> None:
    own = data.get("system") or data.get("data")
    game = at(data, "_stats.systemId") or at(data, "flags.exportSource.system")
    if (
        game == "pf2e"
        or at(own, "saves.fortitude")
        or at(data, "build.ancestry")
        or ({"abilityMods", "defenses"} <= data.keys())
    ):
        raise BadInput("unread-pathfinder-2")
    if game and game not in ("dnd5e", "pf1"):
        raise BadInput("unread-game", game=f"Foundry VTT, {str(game)[:30]}")
    if isinstance(data.get("attribs"), list) or ("schema_version" in data and "character" in data):
        raise BadInput("unread-tool", format="Roll20")
    if data.get("jsonType") == "character":
        raise BadInput("unread-tool", format="Long Story Short")
    if {"strPoints", "hitDice"} <= data.keys():
        raise BadInput("unread-tool", format="Tetra-cube")
    if at(data, "stats.abilityScores") and "flavor" in data:
        raise BadInput("unread-tool", format="CritterDB")
    if data.get("model") in ("api_v2.creature", "api_v2.creatureaction", "api_v2.creaturetrait"):
        raise BadInput("unread-open5e-tables")


def refuse_json(data: Any) -> list[Item]:
    records = [data, *list(children(data))[:20]]
    for record in (*records, *(inner for outer in records[1:] for inner in list(children(outer))[:3])):
        if isinstance(record, dict):
            _refuse_record(record)
    return []


def refuse_xml(root: "Element") -> list[Item]:
    if root.tag == "root" and (
        "release" in root.attrib or root.find("npc") is not None or root.find("character") is not None
    ):
        raise BadInput("unread-tool", format="Fantasy Grounds")
    if root.tag in ("pc", "campaign") or (root.tag == "data" and root.find("campaign") is not None):
        raise BadInput("unread-tool", format="Fight Club 5e, Game Master 5e: character, campaign")
    if root.tag == "character" and root.find("build") is not None:
        raise BadInput("unread-tool", format="Aurora Builder")
    if root.tag == "character":
        raise BadInput("old-gcs")
    return []


def refuse_archive(archive: Archive) -> list[Item]:
    known = (refusal for member, refusal in _BY_MEMBER.items() if member in archive.names)
    message, name = next(known, ("unread-archive", "zip"))
    raise BadInput(message, format=name)


def refuse_bytes(data: bytes) -> list[Item] | None:
    if data.startswith(b"%PDF-"):
        is_beyond = b"dndbeyond" in data.lower() or (b"CharacterName" in data and b"CLASS  LEVEL" in data)
        raise BadInput("unread-beyond-pdf" if is_beyond else "unread-pdf")
    for first, (message, name) in _BY_FIRST_BYTES.items():
        if data.startswith(first):
            raise BadInput(message, format=name)
    return None
