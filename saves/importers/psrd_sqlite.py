"""A whole book of PSRD, in SQLite. Its rows are put back into the records of PSRD's JSON."""

from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from rules.core.readers import Record
from rules.text.phrase import BadInput
from saves.encounters.yaml_text import MOST_LEVELS
from saves.importers import psrd
from saves.importers.contents import Item

if TYPE_CHECKING:
    from sqlite3 import Connection

MOST_ROWS = 200_000  # in one table
_MOST_GROWTH = 2  # of a table's text over the file's size; a column's default is stored once and read in every row
_BOOKKEEPING = ("section_id", "lft", "rgt", "parent_id", "create_index")


def recognises(data: bytes) -> bool:
    return data.startswith(b"SQLite format 3\0")


def read(data: bytes) -> list[Item]:
    import sqlite3

    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(data[:18] + b"\1\1" + data[20:])  # a file in write-ahead mode cannot be read in memory
            sections = _sections(database, len(data))
    except sqlite3.Error as error:
        raise BadInput("bad-database", problem=str(error)[:80]) from None
    return [entry for root in sections for entry in psrd.entries(root)]


def _rows(database: "Connection", table: str, size: int) -> Iterator[Record]:
    """Only what is stored: a view, a virtual table or a computed column could run for ever."""
    is_plain = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ? AND rootpage > 0"
    if not database.execute(is_plain, (table,)).fetchone():
        return
    columns = [column[1] for column in database.execute(f"PRAGMA table_info({table})") if column[1].isidentifier()]
    room = _MOST_GROWTH * size
    for number, row in enumerate(database.execute(f"SELECT [{'], ['.join(columns)}] FROM {table}")):
        room -= sum(len(value) for value in row if isinstance(value, str | bytes))
        if number == MOST_ROWS or room < 0:
            raise BadInput("database-too-big", limit=MOST_ROWS)
        yield {column: value for column, value in zip(columns, row, strict=True) if value not in (None, "")}


def _sections(database: "Connection", size: int) -> list[Record]:
    """Those at the top, with the rest inside them."""
    rows = sorted(_rows(database, "sections", size), key=lambda row: row.get("lft", 0))
    if not rows or "section_id" not in rows[0]:
        raise BadInput("other-database")
    by_id = {row["section_id"]: {key: row[key] for key in row if key not in _BOOKKEEPING} for row in rows}
    for table in ("creature_details", "affliction_details", "spell_details"):
        for row in _rows(database, table, size):
            by_id.get(row["section_id"], {}).update({key: row[key] for key in row if not key.endswith("_id")})

    def gather(table: str, key: str) -> Iterator[tuple[list[object], Record]]:
        return ((by_id.get(row["section_id"], {}).setdefault(key, []), row) for row in _rows(database, table, size))

    for kinds, row in gather("ability_types", "ability_types"):
        kinds.append(row.get("ability_type"))
    for lists, row in gather("creature_spells", "spells"):
        lists.append({row.get("name", "spells"): row.get("body")})
    for effects, row in gather("spell_effects", "effects"):
        effects.append({"name": row.get("name"), "text": row.get("description")})

    roots: list[Record] = []
    depths: dict[object, int] = {}
    for row in rows:  # a parent comes before its children
        number, parent = row["section_id"], row.get("parent_id")
        if number in depths:
            raise BadInput("other-database")
        siblings = by_id[parent].setdefault("sections", []) if parent in depths else roots
        siblings.append(by_id[number])
        depths[number] = depths.get(parent, 0) + 1
        if depths[number] > MOST_LEVELS:
            raise BadInput("too-deep", limit=MOST_LEVELS)
    return roots
