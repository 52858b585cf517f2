"""A table of creatures: CSV or TSV as a spreadsheet saves it, cells pasted from one, or a Markdown table."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, takewhile

from rules.commands.fields import common_fields, creature_keys
from rules.core import readers
from rules.core.fight import FOES, PARTY
from rules.core.readers import Record, located
from rules.dnd5e.vocabulary import ABILITIES
from rules.text.matching import fold, known_word
from rules.text.numbers import plain_numbers
from rules.text.phrase import BadInput, Phrase, say
from rules.views.system import System
from saves.encounters.encounter import system_of
from saves.errors import some_of
from saves.importers.found import Found, plain_text

_USUAL_NAMES = {
    "name": "creature|monster|character|character name|combatant|npc|существо|монстр|персонаж",
    "ac": "armor class|armour class|armor|броня",
    "hp": "hit points|current hp|hp current|current hit points|current health|health|здоровье|хп|текущие хиты",
    "max_hp": "max hit points|maximum hp|hp max|max health|maximum health|maximum hit points|hit point maximum"
    "|максимум хитов|макс хиты|макс хп",
    "temp_hp": "temporary hp|temp hit points|temporary hit points|temp health|thp",
    "initiative": "init|иниц",
    "initiative_bonus": "init bonus|init mod|init modifier|initiative mod|initiative modifier|бонус инициативы",
    "count": "qty|quantity|number|кол-во",
    "side": "team|faction|команда",
    "cr": "challenge|challenge rating",
    "notes": "note|comment|comments|примечания|заметка",
    "attack": "weapon|attack name|оружие",
    "bonus": "attack bonus|to hit|бонус атаки",
}
_SIDES = {
    PARTY: "pc|pcs|player|players|player character|player characters|hero|heroes|ally|allies|allied|friend"
    "|friends|friendly|игрок|игроки|герой|герои|союзник|союзники|партия",
    FOES: "foe|enemy|enemies|hostile|monster|monsters|npc|npcs|монстр|монстры|противник|противники",
}
_ATTACK = ("attack", "bonus", "damage", "skill")
_SUM_ROWS = ("total", "totals", "sum", "grandtotal", "итого", "всего", "сумма")
_MOST_LINES_ABOVE = 50

Columns = list[tuple[str, str | None]]  # each title, and the key that it means
Rows = Iterator[tuple[int, list[str]]]


def _rows(text: str, delimiter: str) -> Rows:
    lines = text.splitlines(keepends=True)
    if delimiter == "|":
        lines = [plain_text(line).strip().strip("|") if re.search(r"[^\s|:-]", line) else "" for line in lines]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise BadInput("bad-table", located("", reader.line_num), problem=str(error)) from None


def _column(title: str, system: System) -> str | None:
    keys, bare = [*creature_keys(system), "system", *ABILITIES, *_ATTACK], re.sub(r"[:.*]", "", title[:60])
    for words in (re.sub("[()]", "", bare), re.sub(r"\(.*\)", "", bare)):  # `HP (max)`, and `Speed (feet)`
        if key := known_word(words, keys, _USUAL_NAMES) or known_word(words, keys, system.vocabulary):
            return key
    return None


def _header(text: str) -> tuple[str, int] | None:
    """The delimiter and the line under which most columns are known. One of them must be the name."""
    head, system = "\n".join(text.split("\n", _MOST_LINES_ABOVE * 2)[: _MOST_LINES_ABOVE * 2])[:100_000], system_of({})
    found = []
    for delimiter in ("\t", ";", ",", "|"):
        for line, cells in islice(_rows(head, delimiter), _MOST_LINES_ABOVE):
            keys = {_column(cell, system) for cell in cells[:60] if cell} - {None}
            if "name" in keys:
                found.append((len(keys), -line, delimiter))
    return (max(found)[2], -max(found)[1]) if found else None


def _attack(cells: Record, system: System, unused: list[str]) -> Record:
    attack = {"name" if key == "attack" else key: cells.pop(key) for key in _ATTACK if key in cells}
    try:
        system.fields.sheet["attacks"]([{"name": "Attack"} | attack])
    except BadInput:
        unused.append(", ".join(attack.values()))
        return {}
    return {"attacks": [{"name": "Attack"} | attack]} if attack else {}


def _creature(system: System, columns: Columns, line: int, row: list[str]) -> Found:
    cells: Record = {}
    unused: list[str] = []
    remarks: list[Phrase] = []
    for (title, key), cell in zip([*columns, *[("", None)] * len(row)], row, strict=False):
        if cell and key:
            cells[located(key, line)] = located(cell, line)
        elif cell:
            unused.append(f"{title}: {cell}".removeprefix(": "))
    if "name" not in cells:
        raise BadInput("needs-name", located("", line))
    cells.pop("system", None)
    if "cr" in cells:
        cells["cr"] = readers.rating(cells["cr"])
    cells |= (
        {
            "side": known_word(cells["side"], _SIDES, _SIDES)
            or known_word(cells["side"], _SIDES, system.vocabulary)
            or cells["side"]
        }
        if "side" in cells
        else {}
    )
    reader_of = {**common_fields(system), **system.fields.sheet, **dict.fromkeys(ABILITIES, readers.within(0, 99))}
    for key in [key for key in cells if key in reader_of]:
        try:
            reader_of[key](cells[key])
        except BadInput:
            unused.append(f"{key}: {cells.pop(key)}")
            remarks.append(say("could-not-read", who=cells["name"], what=key))
            cells |= {"hp": "unknown"} if key == "hp" else {}
    scores = {key: cells.pop(key) for key in ABILITIES if key in cells and "abilities" in system.fields.sheet}
    entry = _attack(cells, system, unused) | ({"abilities": scores} if scores else {})
    return Found(system.id, cells | entry, unused, remarks)


def _with_modifiers(columns: Columns, rows: list[list[str]]) -> Columns:
    """An initiative column in which every number has a sign holds modifiers, not rolls."""
    keys = [key for _, key in columns]
    if "initiative" not in keys or "initiative_bonus" in keys:
        return columns
    place = keys.index("initiative")
    cells = {plain_numbers(cell) for row in rows for cell in row[place : place + 1] if not readers.is_unknown(cell)} - {
        "0"
    }
    if cells and all(cell.startswith(("+", "-")) for cell in cells):
        return [(title, "initiative_bonus" if key == "initiative" else key) for title, key in columns]
    return columns


def read(text: str, most: int) -> list[Found]:
    header = _header(text)
    if header is None:
        return []
    (line, titles), *rows = islice((row for row in _rows(text, header[0]) if row[0] >= header[1]), most + 2)
    if len(rows) > most:
        raise BadInput("too-many-creatures", limit=most)
    stated = [
        row[index]
        for _, row in rows
        for index, title in enumerate(titles[: len(row)])
        if fold(title) in ("system", "система")
    ]
    systems = {system_of({"system": located(name, rows[0][0])}) for name in set(stated) - {"", *titles}}
    if len(systems) > 1:
        raise BadInput("mixed-systems")
    system = systems.pop() if systems else system_of({})
    columns = [(title, _column(title, system) if index < 200 else None) for index, title in enumerate(titles)]
    columns = _with_modifiers(columns, [row for _, row in rows if row != titles])
    seen: dict[str, str] = {}
    for title, key in columns:
        if key in seen:
            raise BadInput("repeated-column", located("", line), first=seen[key], second=title, key=key)
        seen |= {key: title} if key else {}
    found = [_creature(system, columns, number, row) for number, row in rows if row != titles]
    if len(found) > 1 and fold(name := found[-1].entry["name"]).rstrip(":") in _SUM_ROWS:
        found[-2:] = [found[-2]._replace(remarks=[*found[-2].remarks, say("sum-row", name=name)])]
    _title, *above = [cells for _, cells in takewhile(lambda row: row[0] < line, _rows(text, header[0]))] or [[]]
    if found and above:
        left_out = say("not-imported", what=some_of([" ".join(filter(None, cells)) for cells in above]))
        found[0] = found[0]._replace(remarks=[left_out, *found[0].remarks])
    return found
