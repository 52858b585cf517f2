"""Monsters of the 5e API (5e-bits), in its present and its older shape. The SRD data has this shape too."""

from typing import Any

from rules.core.readers import Record
from saves.importers.checked5e import checked_entry
from saves.importers.fields import Taken
from saves.importers.found import Found
from saves.importers.monster5e import Feature, Monster

_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
# Addresses, and figures that follow from those that are read.
_BOOKKEEPING = {"index", "url", "image", "updated_at", "_id", "forms", "hit_dice", "xp", "proficiency_bonus"}


def recognises(data: Record) -> bool:
    return "hit_points" in data and "proficiencies" in data


def _features(entries: Any) -> list[Feature]:
    found = []
    for record in entries or ():
        usage = record.get("usage") or {}
        limit = f"Recharge {usage['min_value']}" if "min_value" in usage else f"{usage.get('times', 1)}/Day"
        found.append((f"{record['name']} ({limit})" if usage else record["name"], record.get("desc", "")))
    return found


def _names(entries: Any) -> str:
    return "; ".join(record["name"] if isinstance(record, dict) else str(record) for record in entries or ())


def _spellcasting(traits: Any) -> Record:
    """The lists of spells, which are more exact here than in the text."""
    stated: Record = {}
    for casting in (trait["spellcasting"] for trait in traits or () if "spells" in trait.get("spellcasting", {})):
        keys = {"level": "level", "spell_dc": "dc", "spell_attack": "modifier", "slots": "slots"}
        stated |= {ours: casting[theirs] for ours, theirs in keys.items() if theirs in casting}
        stated["spellcasting"] = casting["ability"]["name"].lower()
        for spell in casting["spells"]:
            uses = spell.get("usage", {}).get("times")
            stated.setdefault("spells", []).append({"name": spell["name"], **({"uses": uses} if uses else {})})
    return stated


def _armor(ac: Any) -> str:
    worn = ac[0] if isinstance(ac, list) and ac else {}
    if worn.get("type") == "natural":
        return "natural armor"
    return worn.get("desc") or _names(worn.get("armor")).replace(";", ",")


def read(data: Record) -> Found:
    data = Taken(data)
    ac = data.get("armor_class")
    trained = [
        (skill.get("proficiency", skill)["name"].partition(": "), skill["value"]) for skill in data["proficiencies"]
    ]
    monster = Monster(
        name=data["name"],
        kind=f"{data.get('size', '')} {data.get('type', '')}",
        ac=ac[0]["value"] if isinstance(ac, list) and ac else ac,
        subtype=data.get("subtype") or "",
        armor=_armor(ac),
        hp=data["hit_points"],
        hit_dice=data.get("hit_points_roll") or "",
        speed=", ".join(f"{how} {feet}" for how, feet in data.get("speed", {}).items() if feet is not True),
        scores=[data.get(score) for score in _SCORES],
        saves={name: value for (kind, _, name), value in trained if kind == "Saving Throw"},
        skills={name: value for (kind, _, name), value in trained if kind == "Skill"},
        resist=_names(data.get("damage_resistances")),
        immune=_names([*data.get("damage_immunities", ()), *data.get("condition_immunities", ())]),
        vulnerable=_names(data.get("damage_vulnerabilities")),
        senses=", ".join(f"{sense.replace('_', ' ')} {value}" for sense, value in data.get("senses", {}).items()),
        cr=data.get("challenge_rating"),
        traits=_features(data.get("special_abilities")),
        actions=_features(data.get("actions")),
        reactions=_features(data.get("reactions")),
        legendary=_features(data.get("legendary_actions")),
    )
    aside = data.lines("alignment", "languages", "desc")
    monster.other += data.left(_BOOKKEEPING)
    found = checked_entry(monster, aside=aside)
    entry, casting = found.entry, _spellcasting(data.get("special_abilities"))
    if casting:
        entry |= casting | {"spells": [*(spell for spell in entry["spells"] if "ability" in spell), *casting["spells"]]}
    return found
