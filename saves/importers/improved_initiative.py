"""Improved Initiative: a stat block, a saved encounter, or a backup in which each value is itself JSON text."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rules.core.fight import PARTY
from rules.core.readers import Record
from rules.text.phrase import say
from saves.errors import some_of
from saves.importers.checked5e import checked_entry
from saves.importers.contents import Item, each
from saves.importers.fields import Taken
from saves.importers.found import Found, compact, draft, first_number, plain_text
from saves.importers.monster5e import Feature, Monster

_BOOKKEEPING = {
    "Id", "Version", "Path", "Source", "ImageURL", "LastUpdateMs", "Name", "MaxHP", "InterfaceVersion", "Color",
    "PersistentCharacterId", "RevealedAC", "RoundCounter", "ElapsedSeconds", "InitiativeGroup", "InitiativeSpecialRoll",
}  # fmt: skip


def _features(entries: Any) -> list[Feature]:
    return [
        (
            f"{entry['Name']} ({entry['Usage']})" if entry.get("Usage") else entry["Name"],
            plain_text(entry.get("Content") or ""),
        )
        for entry in entries or ()
    ]


def _creature(holder: Record) -> Found:
    """A combatant or a player character holds a stat block, and says how it now stands."""
    holder = Taken(holder)
    block = Taken(holder["StatBlock"]) if "StatBlock" in holder else holder
    label = first_number(holder.get("IndexLabel"))
    numbered = f"{block.get('Name') or '?'} {label}" if label else block.get("Name")
    scores = [block.get("Abilities", {}).get(name) for name in ("Str", "Dex", "Con", "Int", "Wis", "Cha")]
    dexterity, most = first_number(scores[1]), first_number(block["HP"].get("Value"))
    monster = Monster(
        name=holder.get("Alias") or numbered or "?",
        kind=block.get("Type") or "",
        ac=block.get("AC", {}).get("Value"),
        hp=most,
        hit_dice=block["HP"].get("Notes") or "",
        speed=", ".join(block.get("Speed") or ()),
        initiative=((10 if dexterity is None else dexterity) - 10) // 2
        + (first_number(block.get("InitiativeModifier")) or 0),
        scores=scores,
        saves={save["Name"]: save["Modifier"] for save in block.get("Saves") or ()},
        skills={skill["Name"]: skill["Modifier"] for skill in block.get("Skills") or ()},
        resist=", ".join(block.get("DamageResistances") or ()),
        immune="; ".join(", ".join(block.get(key) or ()) for key in ("DamageImmunities", "ConditionImmunities")),
        vulnerable=", ".join(block.get("DamageVulnerabilities") or ()),
        senses=", ".join(block.get("Senses") or ()),
        cr="" if block.get("Player") == "player" else block.get("Challenge"),
        traits=_features(block.get("Traits")),
        actions=_features(block.get("Actions")),
        bonus_actions=_features(block.get("BonusActions")),
        reactions=_features(block.get("Reactions")),
        legendary=_features(block.get("LegendaryActions")),
        other=[
            str(block.get("Description") or "").strip(),
            *(". ".join(feature) for feature in _features(block.get("MythicActions"))),
        ],
    )
    monster.other += [str(tag.get("Text", "") if isinstance(tag, dict) else tag) for tag in holder.get("Tags") or ()]
    left = first_number(holder.get("CurrentHP"))
    monster.stated = compact(
        {
            "side": PARTY if block.get("Player") == "player" else "",
            "hp": f"{left}/{most}" if left is not None and most and left < most else None,
            "temp_hp": holder.get("TemporaryHP") or None,
            "initiative": holder.get("Initiative") or None,
            "notes": holder.get("CurrentNotes") or holder.get("Notes"),
            "hidden": holder.get("Hidden") or None,
        }
    )
    aside = block.lines("Languages")
    monster.other += block.left(_BOOKKEEPING) + holder.left(_BOOKKEEPING)
    return checked_entry(monster, aside=aside)._replace(source=str(block.get("Source") or ""))


def _records(data: Any, depth: int = 0) -> Iterator[Record]:
    if isinstance(data, str) and data.startswith("{"):
        with suppress(ValueError, RecursionError):
            data = json.loads(data)
    if isinstance(data, dict) and ("Combatants" in data or isinstance(data.get("StatBlock", data).get("HP"), dict)):
        yield data
    elif isinstance(data, dict | list) and depth < 3:
        for item in data.values() if isinstance(data, dict) else data:
            yield from _records(item, depth + 1)


def _encounter(record: Record) -> list[Item]:
    combatants = record["Combatants"]
    names = Counter(combatant.get("StatBlock", combatant).get("Name") for combatant in combatants)
    shown = [  # the tracker numbers everybody, and shows the number only where several share a name
        combatant if names[combatant.get("StatBlock", combatant).get("Name")] > 1 else combatant | {"IndexLabel": None}
        for combatant in combatants
    ]
    return [draft([_creature(combatant) for combatant in shown], record.get("Name") or "")]


def read(data: Any) -> list[Item]:
    """The stat blocks are one encounter, and each saved encounter is another."""
    records = list(_records(data))
    blocks = [record for record in records if "Combatants" not in record]
    saved = [record for record in records if record.get("Combatants")]
    items = each(blocks, _creature, lambda block: block.get("Name")) + each(
        saved, _encounter, lambda fight: fight.get("Name")
    )
    spells = [key for key in data if isinstance(key, str) and "Spells." in key] if isinstance(data, dict) else []
    return [*items, say("not-imported", what=some_of(spells))] if items and spells else items
