"""A 5e creature as a GM jots it down: `Marsh Lurker`, `AC 14, HP 45`, `Bite +5, 2d6+3`, on one line or several."""

import re
from functools import partial

from rules.core.readers import Record
from rules.text.matching import fold
from saves.importers import srd_shelves
from saves.importers.actions5e import DICE, damage_kind
from saves.importers.checked5e import checked_entry
from saves.importers.contents import Item, Pending, outside_blocks
from saves.importers.found import Found, first_number, text_lines
from saves.importers.monster5e import Monster

_VALUES = {
    "ac": r"(?:AC|КД|КЗ)\b[ :=]*(\d{1,2}\b(?: ?\([^()]{1,40}\))?)",
    "hp": rf"(?:HP|ХП|ПЗ|хиты)\b[ :=]*(\d+(?:[, ]\d{{3}}\b)*(?: ?/ ?\d+)?(?: ?\({DICE}\))?)",
    "initiative": r"(?:init|initiative|иниц|инициатива)\b[ :.=]*([+-] ?\d{1,2})",
    "speed": r"(?:speed|скорость)\b[ :=]*(\d{1,3}(?: ?(?:ft\.?|feet|фт\.?|футов))?)",
    "cr": r"(?:CR|ПО)\b[ :=]*(\d{1,2}(?:/\d|[.,]\d{1,3})?|[½¼⅛])",
}
_ATTACK = re.compile(
    rf"(?P<name>[^\W\d][^\W\d]*(?:[ '’-][^\W\d]+){{0,3}})[:.]? (?P<bonus>[+-] ?\d{{1,2}})(?: to hit| к попаданию)?"
    rf"[ ,;/(]+(?P<dice>{DICE})\b(?: (?P<kind>[^\W\d]+)(?: damage| урона?)?)?\)?",
    re.IGNORECASE,
)
_LONGEST_LINE = 300


def _figures(found: re.Match[str]) -> Record:
    name, kind = found["name"], damage_kind(found["kind"] or "")
    attack: Record = {"name": name[0].upper() + name[1:], "bonus": first_number(found["bonus"])}
    attack["damage"] = f"{found['dice'].replace(' ', '')} {kind}".strip()
    weapon = srd_shelves.records("weapon").get(fold(name), {})
    if weapon.get("weapon_range") == "Ranged":
        attack["range"] = f"{weapon['range']['normal']}/{weapon['range']['long']}"
    return attack


def jotted_attack(line: str) -> Record | None:
    """A line that is nothing but an attack."""
    found = _ATTACK.fullmatch(line.rstrip(".")) if len(line) < _LONGEST_LINE else None
    return _figures(found) if found and (not found["kind"] or damage_kind(found["kind"])) else None


def _value(key: str, line: str) -> re.Match[str] | None:
    return re.search(rf"\b{_VALUES[key]}", line, re.IGNORECASE) if len(line) < _LONGEST_LINE else None


def _creature(name: str, lines: list[str]) -> Found:
    monster, attacks = Monster(name), []
    for line in lines:
        rest = line
        for key in _VALUES:
            if not getattr(monster, key) and (found := _value(key, rest)):
                setattr(monster, key, found[1])
                rest = f"{rest[: found.start()]};{rest[found.end() :]}"
        for found in _ATTACK.finditer(rest[:_LONGEST_LINE]):
            attacks.append(_figures(found))
            rest = rest.replace(found[0], "" if damage_kind(found["kind"] or "") else found["kind"] or "")
        if re.search(r"\w", rest):
            monster.other.append(line)
    if wounded := re.fullmatch(r"(\d+) ?/ ?(\d+)(.*)", monster.hp):
        monster.hp, monster.stated = wounded[2] + wounded[3], {"hp": f"{wounded[1]}/{wounded[2]}"}
    found_creature = checked_entry(monster, attacks)
    return found_creature._replace(remarks=[])  # nobody jots down ability scores, so their lack is no news


def read(text: str) -> list[Item]:
    lines = [line.text for line in text_lines(text)]
    heads: list[tuple[int, int, str]] = []  # the line of the name, the line of the numbers, and the name
    for index, line in enumerate(lines):
        if (ac := _value("ac", line)) and (hp := _value("hp", line)):
            first = min(found.start() for key in _VALUES if (found := _value(key, line)))
            name = line[:first].strip(" :,;(-")
            has_line_above = index > (heads[-1][1] + 1 if heads else 0)
            if abs(ac.start() - hp.start()) > 60 or len(name.split()) > 5 or not (name or has_line_above):
                continue
            heads.append((index, index, name) if name else (index - 1, index, lines[index - 1].rstrip(":")))
            lines[index] = line[first:]
    ends = [*(head[0] for head in heads[1:]), len(lines)]
    creatures: list[Item] = [
        Pending(name, partial(_creature, name, lines[start:end]))
        for (_, start, name), end in zip(heads, ends, strict=False)
    ]
    return creatures + outside_blocks(lines[: heads[0][0]]) if heads else []
