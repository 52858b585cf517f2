"""Spells that come from a book in the GM's library. A built-in spell of the same name wins."""

from typing import Any

from rules.core import readers
from rules.core.library import Library
from rules.core.readers import Record
from rules.pathfinder import numbers, spells
from rules.pathfinder.notation import SPELL_KEYS
from rules.pathfinder.sheet import Creature, Spell
from rules.pathfinder.vocabulary import VOCABULARY

_OWN_EFFECT = {"damage", "heal", "temp", "condition", "do", "ability", "text"}

read_spell = readers.record(spells.as_listed, SPELL_KEYS, VOCABULARY)


def _at_level(entry: Record, level: int) -> Record:
    keys = dict(entry)
    growth = keys.pop("by_level", {})
    if "range" in growth:
        feet = {"close": 25 + 5 * (level // 2), "medium": 100 + 10 * level, "long": 400 + 40 * level}
        keys["range"] = feet[growth["range"]]
    if "rounds" in growth:
        keys["rounds"] = growth["rounds"] * level
    if dice := growth.get("damage"):
        number = max(1, min(dice["most"], level // dice["levels"]))
        keys["damage"] = f"{number}d{dice['sides']} {dice['kind']}".strip()
    return keys


def _in_a_book(library: Library, name: str, caster_level: int) -> Record:
    entry = None if spells.built_in_name(name) else library.find("pathfinder", "spell", name)
    return _at_level(entry, max(1, caster_level)) if entry else {}


def expand(entry: Record, library: Library) -> Record:
    """Each listed spell with its book's keys under its own. One that states its own effect takes nothing."""
    if "spells" not in entry:
        return entry
    levels = readers.read_all(entry, dict.fromkeys(("caster_level", "level"), readers.within(0, 99)))

    def filled(value: Any) -> Any:
        own = readers.keyed(value if isinstance(value, dict) else {"name": value}, SPELL_KEYS, VOCABULARY)
        if "name" not in own or _OWN_EFFECT & own.keys():
            return value
        stated = readers.read_all(own, {key: SPELL_KEYS[key] for key in ("name", "caster_level")})
        level = stated.get("caster_level") or levels.get("caster_level") or levels.get("level", 1)
        book = _in_a_book(library, stated["name"], level)
        return book | own if book else value

    return entry | readers.read_all(entry, {"spells": readers.list_of(filled)})


def find(creature: Creature, library: Library, name: str) -> Spell:
    """Its own, or a built-in one, or a book's."""
    is_listed = any(spell.name == name for spell in spells.listed(creature))
    book = {} if is_listed else _in_a_book(library, name, numbers.caster_level(creature))
    return read_spell(book | {"name": name}) if book else spells.find(creature, name)
