"""Actors and spells of Foundry VTT's dnd5e system, from its version 1 to its version 5."""

from rules.core.readers import Record
from saves.importers.foundry.actor import system
from saves.importers.foundry.creature import read as read


def recognises(data: Record) -> bool:
    own = system(data)
    is_spell = data.get("type") == "spell" and {"level", "school", "description"} <= own.keys() and "actions" not in own
    is_other_game = "saves" in own or "savingThrows" in (own.get("attributes") or ())
    return "name" in data and not is_other_game and (is_spell or {"abilities", "attributes"} <= own.keys())
