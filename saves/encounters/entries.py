"""A creature as the keys of an encounter file."""

from typing import Any

from attrs import evolve

from rules.commands import roster
from rules.commands.fields import ATTRIBUTES, common_fields
from rules.core import conditions
from rules.core.fight import PARTY, Condition, Creature, Fight
from rules.core.library import Library
from rules.core.readers import Record
from rules.core.table import Table
from rules.registry import load_system
from rules.views.system import System
from saves.journal.patches import plain


def write_creature(system: System, library: Library, creature: Creature, side: str) -> Record:
    """The keys in which a creature differs from what its name, or its bestiary entry, would give."""
    creature = conditions.without(system.fields.unchanged(creature), _is_of_this_fight)
    table: Table = Table(Fight(system.id, system.fields.board_type()), system, library)
    origin = {"from": creature.entry} if creature.entry and library.find(system.id, "creature", creature.entry) else {}
    entry: Record = {"name": creature.name, **origin}
    base = evolve(roster.read_entry(table, {"name": "-", **origin}, PARTY).model, side=side)
    for key in common_fields(system):
        if (value := getattr(creature, key)) != getattr(base, key) and key not in ("hp", "max_hp", "conditions"):
            entry[key] = _absent(key) if value is None else plain(value)
    if (creature.hp, creature.max_hp) != (base.hp, base.max_hp) or (side != PARTY and not origin):
        entry |= _hit_points(creature)
    if creature.conditions != base.conditions:
        entry["conditions"] = _conditions(creature)
    for key in system.fields.sheet:
        value = getattr(creature.sheet, ATTRIBUTES.get(key, key))
        if value != getattr(base.sheet, ATTRIBUTES.get(key, key)):
            entry[key] = _absent(key) if value is None else _sheet_field(system, library, key, creature)
    if origin and "" in entry.values():  # an empty value cannot take away what the bestiary gives
        return write_creature(system, library, evolve(creature, entry=""), side)
    if roster.split_count(creature.name)[1] is not None:
        entry["count"] = 1
    return entry


def field_values(fight: Fight, library: Library, creature: Creature) -> Record:
    """Every field that can be set, as a file would give it."""
    system = load_system(fight.system)
    values = {key: plain(getattr(creature, key)) for key in ("name", *common_fields(system))}
    values["conditions"] = _conditions(creature)
    values |= {key: _sheet_field(system, library, key, creature) for key in system.fields.sheet}
    return values | system.fields.write_place(fight, creature)


def _absent(key: str) -> str:
    return "" if key == "hit_dice" else "unknown"


def _hit_points(creature: Creature) -> Record:
    if creature.hp is None:
        return {"hp": "unknown"} if creature.max_hp is None else {"hp": "unknown", "max_hp": creature.max_hp}
    if creature.max_hp is None or creature.max_hp < 0 or creature.hp == creature.max_hp > 0:
        return {"hp": creature.hp}
    return {"hp": f"{creature.hp}/{creature.max_hp}"}


def _is_of_this_fight(condition: Condition) -> bool:
    """A file has no place for another form, a lasting area, or a mark that ties one creature to another."""
    return bool(condition.form or condition.ground or (condition.quiet and condition.source))


def _conditions(creature: Creature) -> list[Any]:
    """By name alone, where that says it all."""
    written = [
        plain(evolve(condition, ends=None, by="", source="", origin=None, tethered=False))
        for condition in creature.conditions
        if not _is_of_this_fight(condition)
    ]
    return [condition if len(condition) > 1 else condition["name"] for condition in written]


def _sheet_field(system: System, library: Library, key: str, creature: Creature) -> Any:
    value = getattr(creature.sheet, ATTRIBUTES.get(key, key))
    return [_shortened(system, library, key, item) for item in value] if isinstance(value, tuple) else plain(value)


def _shortened(system: System, library: Library, key: str, item: Any) -> Any:
    """An attack or a spell by its name alone, where that reads back the same."""
    if not hasattr(item, "name") or key not in ("attacks", "spells"):
        return plain(item)
    by_name = system.fields.sheet[key](system.fields.expand({key: [item.name]}, library)[key])
    return item.name if by_name == (item,) else plain(item)
