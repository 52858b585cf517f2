"""The SRD's spells as encounter entries, with the data's errors and gaps put right."""

import re

from rules.core.readers import Record
from saves.importers.actions5e import read_area

# Their dice are not dealt to a target as they are cast, so only their text is shown.
_TEXT_ONLY = {
    *("Aid", "Branding Smite", "Control Water", "Delayed Blast Fireball", "Dimension Door", "Divine Favor", "Dream"),
    *("Faithful Hound", "Fire Shield", "Flame Blade", "Guardian of Faith", "Mass Heal", "Phantasmal Killer"),
    *("Prismatic Spray", "Sleep", "Heat Metal", "Feeblemind"),
}
# All that they do in a fight is automated, so their text would only crowd the log.
_WHOLE = {
    *("Acid Splash", "Burning Hands", "Circle of Death", "Cone of Cold", "Cure Wounds", "Eldritch Blast", "Fire Bolt"),
    *("Fireball", "Flame Strike", "Healing Word", "Hellish Rebuke", "Hold Monster", "Hold Person", "Inflict Wounds"),
    *("Lightning Bolt", "Magic Missile", "Mass Cure Wounds", "Mass Healing Word", "Poison Spray", "Sacred Flame"),
    *("Scorching Ray", "Shield", "Shatter", "Bless", "Bane", "Shield of Faith", "False Life", "Spare the Dying"),
}
_CONDITIONS = {
    "paralyzed": ("Hold Person", "Hold Monster"),
    "restrained": ("Web", "Entangle", "Black Tentacles", "Flesh to Stone"),
    "charmed": ("Charm Person", "Animal Friendship", "Dominate Beast", "Dominate Monster", "Dominate Person"),
    "frightened": ("Fear", "Phantasmal Killer", "Weird"),
    "incapacitated": ("Hideous Laughter", "Hypnotic Pattern", "Banishment"),
    "invisible": ("Invisibility", "Greater Invisibility"),
    "blinded": ("Blindness/Deafness", "Sunburst"),
    "prone": ("Grease", "Sleet Storm"),
    "slowed": ("Slow",),
    "hasted": ("Haste",),
    "blessed": ("Bless",),
    "baned": ("Bane",),
    "protected": ("Shield of Faith",),
    "shielded": ("Shield",),
    "stable": ("Spare the Dying",),
}
_CHANGES: dict[str, Record] = {
    "Bane": {"effects": {"attack": "-1d4", "saves": "-1d4"}},
    "Bless": {"effects": {"attack": "1d4", "saves": "1d4"}},
    "Haste": {"effects": {"ac": "2"}},
    "Slow": {"effects": {"ac": "-2"}},
    "Shield of Faith": {"effects": {"ac": "2"}},
    "Grease": {"rounds": 0},
    "Sleet Storm": {"rounds": 0, "save": "dex"},
    "Sunburst": {"rounds": 10, "repeat_save": True},
    "Magic Missile": {"darts": 3, "higher": {}},
    "Scorching Ray": {"darts": 3, "attack": "ranged"},
    "Eldritch Blast": {"darts": 1, "higher": {}},
    "Call Lightning": {"save": "dex", "half": True, "area": "sphere 5"},
    "Flaming Sphere": {"save": "dex", "half": True},
    "Web": {"save": "dex"},
    "Zone of Truth": {"save": "cha"},
    "Spirit Guardians": {"area": "sphere 15", "save": "wis", "half": True, "damage": "3d8 radiant"}
    | {"higher": {str(level): f"{level}d8 radiant" for level in range(4, 10)}},
    "Disintegrate": {"area": "", "higher": {str(level): f"{3 * level - 8}d6+40 force" for level in (7, 8, 9)}},
    "Freezing Sphere": {"higher": {str(level): f"{level + 4}d6 cold" for level in (7, 8, 9)}},
    "Wall of Fire": {"area": "line 60", "higher": {str(level): f"{level + 1}d8 fire" for level in range(5, 10)}},
    "Flame Strike": {"area": "cylinder 10"},
    "Fire Shield": {"area": ""},
    "Fire Storm": {"area": "cube 100"},
    "Produce Flame": {"range": "30"},
    "Vampiric Touch": {"range": "touch"},
    "Hypnotic Pattern": {"area": "cube 30"},
}
_SECOND_KIND = {"Flame Strike": "radiant", "Ice Storm": "cold", "Meteor Swarm": "bludgeoning"}
_ROUNDS = {"round": 1, "minute": 10, "hour": 600}


def _dice(data: Record) -> Record:
    damage, healing = data.get("damage", {}), data.get("heal_at_slot_level")
    table = healing or damage.get("damage_at_slot_level") or damage.get("damage_at_character_level")
    if not table or data["name"] in _TEXT_ONLY:
        return {}
    kind, second = damage.get("damage_type", {}).get("index", ""), _SECOND_KIND.get(data["name"])
    amounts = {level: dice.replace(" + MOD", "") for level, dice in table.items()}
    if second:
        amounts = {level: f"{dice.replace(' + ', f' {kind} plus ')} {second}" for level, dice in amounts.items()}
    else:
        amounts = {level: f"{dice} {kind}".strip() for level, dice in amounts.items()}
    first, *_ = amounts.values()
    effect = "temp" if data["name"] == "False Life" else "heal" if healing else "damage"
    higher = {level: dice for level, dice in amounts.items() if dice != first}
    return {effect: first, "higher": higher, "modifier": any("MOD" in dice for dice in table.values())}


def read_spell(data: Record) -> Record:
    name, text = data["name"], " ".join(data["desc"])
    feet = re.match(r"([0-9]+) (feet|mile)", data["range"])
    entry: Record = {
        "name": name,
        "level": data["level"],
        "time": {"1 bonus action": "bonus", "1 reaction": "reaction"}.get(data["casting_time"], "action"),
        "range": str(int(feet[1]) * (1 if feet[2] == "feet" else 5280)) if feet else "",
        "concentration": data["concentration"],
        "text": "" if name in _WHOLE else text,
        **_dice(data),
    }
    if data["range"] in ("Touch", "Self"):
        entry["range"] = data["range"].lower()
    if area := data.get("area_of_effect"):
        # The data gives some cylinders by their height, where the rule wants the radius.
        radius = read_area(text) if area["type"] == "cylinder" else None
        entry["area"] = f"{area['type']} {radius.split()[1] if radius else area['size']}"
    condition = next((one for one, spells in _CONDITIONS.items() if name in spells), "")
    if name not in _TEXT_ONLY or condition:
        entry["attack"] = data.get("attack_type", "") if "damage" in entry else ""
        if dc := data.get("dc"):
            entry |= {"save": dc["dc_type"]["index"], "half": dc["dc_success"] == "half"}
    if condition:
        lasts = re.search(r"([0-9]+) (round|minute|hour)", data["duration"])
        repeats = re.search(
            r"end of each of its turns[^.]*(another|make a)|saving throw at the end of (each|its)", text
        )
        entry |= {"condition": condition, "repeat_save": bool(repeats)}
        entry["rounds"] = int(lasts[1]) * _ROUNDS[lasts[2]] if lasts else 0
    entry |= _CHANGES.get(name, {})
    return {key: value for key, value in entry.items() if value or key == "level"}
