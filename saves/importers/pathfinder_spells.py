"""A Pathfinder stat block's lists of spells and spell-like abilities."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.core.readers import LONGEST_NAME, Record
from rules.pathfinder import specials
from rules.pathfinder.sheet import Special
from rules.pathfinder.spells import built_in_name

_ROW = re.compile(
    r"(?:^| )(?:([0-9])(?:st|nd|rd|th)?|([0-9]{1,2})/(?:day|week|month|year)|at[- ]will|constant)"
    r"(?: \((?:([0-9]{1,2})(?:/day)?|[^()]*)\))? ?-+ ?(?=[^\W\d])",
    re.IGNORECASE,
)
_AFTER_THE_LIST = re.compile(r" (?:D [Dd]omain|Domains?|Opposition|Prohibited|Bloodline|Mystery|Patron)\b.*")
_CASTS_BY = {"int": "wizard|witch|magus|alchemist|er spells prepared", "wis": "cleric|druid|ranger|inquisitor|adept"}


class Listed(NamedTuple):
    row: str  # such as `3 (5/day)` or `at will`
    name: str
    copies: int
    dc: int | None


def as_printed(spells: Iterable[Listed]) -> str:
    """Another tool's list of spells in the words of a stat block."""
    rows: dict[str, list[str]] = {}
    for row, name, copies, dc in spells:
        spoken = " ".join(reversed(re.sub(r" \(.*", "", name).split(", "))).lower()
        details = ", ".join(filter(None, [str(copies) if copies > 1 else "", f"DC {dc}" if dc else ""]))
        rows.setdefault(row, []).append(f"{spoken} ({details})" if details else spoken)
    return "; ".join(f"{row}-{', '.join(rows[row])}" for row in sorted(rows, reverse=True))


def _number(pattern: str, text: str) -> int | None:
    found = re.search(pattern, text, re.IGNORECASE)
    return int(found[1]) if found else None


def _spells_in(row: re.Match[str], text: str, label: str) -> Iterator[Record]:
    for item in specials.split(text):
        spell = Special.parse(re.sub(r"(?<=[a-z])[DB*]\b| D\b(?!C)", "", item))
        if not spell.name or len(spell.name) > LONGEST_NAME:
            continue
        keys: Record = {"name": built_in_name(spell.name) or spell.name.capitalize()}
        if row[1]:
            keys["level"] = int(row[1])
        if dc := _number(r"\bDC ([0-9]{1,2})", spell.detail):
            keys["dc"] = dc
        if row[2]:
            keys["uses"] = int(row[2])
        elif not row[1]:
            keys["at_will"] = True
        elif "prepared" in label and row[1] != "0":
            keys["uses"] = _number(r"^([0-9]{1,2})(?:$|[,;])", spell.detail) or 1
        yield keys


def read(fields: dict[str, str]) -> Record:
    """The last list, which is its class's own if it has one, gives its caster level."""
    entry: Record = {}
    spells: dict[str, Record] = {}
    slots = {}
    for label, written in fields.items():
        if not re.search("spells (known|prepared)|spell-like", label):
            continue
        text = _AFTER_THE_LIST.sub("", written)
        level, rows = _number(r"\bCL ([0-9]{1,2})", text), list(_ROW.finditer(text))
        entry = {"caster_level": level, "concentration": _number("concentration ([+-][0-9]{1,2})", text)}
        by_class = (ability for ability, classes in _CASTS_BY.items() if re.search(classes, label))
        entry["spellcasting"] = max(by_class, default="cha")
        for row, following in zip(rows, [*rows[1:], None], strict=False):
            if row[1] and row[1] != "0" and row[3] and "known" in label:
                slots[row[1]] = int(row[3])
            for spell in _spells_in(row, text[row.end() : following.start() if following else None], label):
                earlier = spells.get(spell["name"])
                if earlier is None:
                    spells[spell["name"]] = spell | {"caster_level": level or 0}
                elif "uses" in spell and "uses" in earlier:
                    earlier["uses"] += spell["uses"]
    return entry | {"spells": [_without_the_usual(spell, entry) for spell in spells.values()], "slots": slots}


def _without_the_usual(spell: Record, entry: Record) -> Record:
    is_usual = spell["caster_level"] == (entry["caster_level"] or 0)
    return {key: value for key, value in spell.items() if key != "caster_level" or not is_usual}
