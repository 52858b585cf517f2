"""The form of a Pathfinder creature."""

from collections.abc import Mapping
from string import capwords
from typing import Any

from rules.core.frozen import evolve
from rules.core.library import Library
from rules.core.readers import Record
from rules.d20.spell_fields import SHAPES
from rules.pathfinder import spell_list, spells
from rules.pathfinder.notation import ONE_ROUND
from rules.pathfinder.sheet import Creature
from rules.pathfinder.vocabulary import ABILITIES, CONDITIONS, DAMAGE_KINDS, ENERGIES, MANEUVERS, SAVES, SKILLS, WARDS
from rules.views.form import BONUS, KEPT, NUMBER, SLOTS, FormLayout, choice, pairs, parts, rows, several, text_with

_CLASSES = (
    *("barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer", "wizard"),
)
_ACTIONS = ("standard", "move", "swift", "free", "full-round")
_RIDERS = ("grab", "trip", "poison", "paralysis")
_DAMAGE = text_with(*DAMAGE_KINDS, "plus")
# What a weapon's name settles. Its bonus and its damage depend on who wields it.
_WEAPONS: dict[str, Record] = {
    "Longsword": {"crit": "19-20"},
    "Longbow": {"crit": "x3", "range": 100, "two_handed": True},
    "Longspear": {"crit": "x3", "reach": True, "two_handed": True},
    "Shortsword": {"crit": "19-20", "light": True},
    "Shortbow": {"crit": "x3", "range": 60, "two_handed": True},
    "Greatsword": {"crit": "19-20", "two_handed": True},
    "Greataxe": {"crit": "x3", "two_handed": True},
    "Dagger": {"crit": "19-20", "range": 10, "thrown": True, "light": True},
    "Light crossbow": {"crit": "19-20", "range": 80, "two_handed": True},
    "Heavy crossbow": {"crit": "19-20", "range": 120, "two_handed": True},
    "Handaxe": {"crit": "x3", "light": True},
    "Spear": {"crit": "x3", "range": 20, "thrown": True, "two_handed": True},
    "Javelin": {"range": 30, "thrown": True},
    "Club": {"range": 10, "thrown": True},
    "Sling": {"range": 50},
    "Quarterstaff": {"two_handed": True},
    "Glaive": {"crit": "x3", "reach": True, "two_handed": True},
    "Halberd": {"crit": "x3", "two_handed": True},
    **{name: {"crit": "18-20"} for name in ("Rapier", "Scimitar")},
    **{name: {"crit": "x3"} for name in ("Battleaxe", "Warhammer")},
    **{name: {} for name in ("Mace", "Morningstar", "Flail", "Bite", "Claw", "Slam", "Gore", "Sting")},
}


def _known(key: str, _: Library) -> Mapping[str, Record]:
    if key == "spells":
        return {capwords(name).replace(" Of ", " of "): {} for name in sorted(spell_list.at_level(1))}
    return _WEAPONS if key == "attacks" else {}


def _as_played(creature: Creature, key: str, item: Any) -> Any:
    if key != "spells":
        return item
    return spells.find(evolve(creature, sheet=evolve(creature.sheet, spells=(item,))), item.name)


LAYOUT = FormLayout(
    sections={
        "basics": ("name", "side", "class", "level", "hp", "max_hp", "ac", "initiative_bonus", "saves", "abilities"),
        "attacks": ("attacks", "routines"),
        "spells": ("spells", "spell_dc", "spellcasting", "slots"),
        "traits": ("traits", "special"),
        "details": (
            *("touch_ac", "flat_footed_ac", "bab", "speed", "cmb", "cmd", "size", "type", "cr", "dr"),
            *("resist", "immune", "skills", "notes"),
        ),
    },
    fields={
        "class": choice(*_CLASSES),
        "type": choice("humanoid", "animal", "undead", "construct"),
        "race": choice("dwarf"),
        "armor": choice("none", "light", "medium", "heavy"),
        "spellcasting": choice(*ABILITIES),
        "saves": parts(*SAVES),
        **dict.fromkeys((*(f"saves.{name}" for name in SAVES), "bab", "cmb", "concentration"), BONUS),
        **dict.fromkeys(("abilities", "scores", "ability_damage"), parts(*ABILITIES)),
        **dict.fromkeys(("slots", "slots_used"), SLOTS),
        **dict.fromkeys(("cmb_for", "cmd_for"), pairs(*MANEUVERS)),
        **dict.fromkeys(("multiattack", "held", "items", "pack"), several()),
        "skills": pairs(*SKILLS),
        "dr": text_with(*DAMAGE_KINDS, "magic"),
        "resist": pairs(*ENERGIES),
        "immune": several(*DAMAGE_KINDS, *CONDITIONS, *WARDS),
        "vulnerable": several(*DAMAGE_KINDS),
        "special": text_with("pounce", "rend", "constrict", "breath weapon", "channel resistance", wide=True),
        "routines": KEPT,
        "regeneration": parts("hp", "unless"),
        "regeneration.unless": several(*DAMAGE_KINDS),
        "channel": parts("energy", "dice", "dc", "uses"),
        "channel.energy": choice("positive", "negative"),
        "attacks": rows("bonus", "damage", "crit"),
        "attacks.bonus": BONUS,
        "attacks.damage": _DAMAGE,
        "attacks.crit": NUMBER,
        "attacks.reload": choice("move", "full-round", "none"),
        "attacks.plus": text_with(*_RIDERS, wide=True),
        "attacks.material": several("silver", "cold iron", "adamantine", "magic", "good", "evil"),
        "spells": rows(),
        "spells.time": choice(*_ACTIONS, ONE_ROUND),
        "spells.again": choice(*_ACTIONS),
        "spells.range": text_with("touch", "self"),
        "spells.area": text_with(*SHAPES),
        "spells.attack": choice("melee", "ranged"),
        "spells.save": choice(*SAVES),
        "spells.damage": _DAMAGE,
        "spells.condition": choice(*CONDITIONS),
        "spells.effects": pairs("attack", "saves", "ac", "damage"),
        "spells.affects": choice("foes", "allies"),
    },
    known=_known,
    as_played=_as_played,
)
