"""The form of a 5e creature."""

from collections.abc import Mapping
from typing import Any

from rules.core.dice import Damage, Dice, Part
from rules.core.frozen import evolve
from rules.core.library import Library
from rules.core.readers import Record
from rules.d20.spell_fields import SHAPES
from rules.dnd5e.armoury import MASTERIES
from rules.dnd5e.editions import BY_YEAR
from rules.dnd5e.sheet import Attack
from rules.dnd5e.vocabulary import ABILITIES, CLASSES, CONDITIONS, DAMAGE_KINDS, SKILLS
from rules.effects.kinds import TYPES
from rules.views.form import (
    BONUS,
    FLAG,
    KEPT,
    PROSE,
    SLOTS,
    FormLayout,
    choice,
    pairs,
    parts,
    rows,
    several,
    text_with,
)

_SHELVES = {"attacks": "weapon", "spells": "spell"}
_NONMAGICAL = [f"nonmagical {kind}" for kind in ("bludgeoning", "piercing", "slashing")]
_ARMOUR = (
    *("natural armor", "leather armor", "studded leather armor", "studded leather", "hide armor", "chain shirt"),
    *("scale mail", "breastplate", "chain mail", "splint armor", "splint", "plate armor"),
    *("plate", "armor scraps", "barding scraps", "patchwork armor"),
)
_DAMAGE = text_with(*DAMAGE_KINDS, "plus")
_SHORT_WAY = {
    "attack": choice("melee", "ranged"),
    "save": choice(*ABILITIES),
    "damage": _DAMAGE,
    "condition": choice(*CONDITIONS),
    "effects": pairs("attack", "saves", "ac", "damage"),
    "heal": text_with(),
    "temp": text_with(),
    **dict.fromkeys(("half", "modifier", "repeat_save"), FLAG),
}
_SPELL = {
    **{key: field._replace(unless="do") for key, field in _SHORT_WAY.items()},
    "time": choice("action", "bonus", "reaction", "free"),
    "range": text_with("touch", "self"),
    "area": text_with(*SHAPES),
    "affects": choice("foes", "allies"),
    "supply": choice(),
}


def _known(key: str, library: Library) -> Mapping[str, Record]:
    return {name: {} for name in library.names("5e", _SHELVES[key])} if key in _SHELVES else {}


def _follow_up(before: Any, after: Any) -> Any:
    """`1d8+3` typed for a Longsword is slashing, and is `1d10+3` in two hands."""
    if not (isinstance(after, Attack) and after.base and after.damage and after.damage != before.damage):
        return after
    first, *rest = after.damage
    kind = first.kind or after.base[0].kind
    if after.versatile and after.versatile == before.versatile:
        in_two_hands = Dice(after.versatile[0].dice.dice, first.dice.flat)
        after = evolve(after, versatile=Damage([Part(in_two_hands, kind)]))
    return evolve(after, damage=Damage([Part(first.dice, kind), *rest]))


LAYOUT = FormLayout(
    sections={
        "basics": ("name", "side", "class", "level", "hp", "max_hp", "ac", "initiative_bonus", "abilities", "saves"),
        "attacks": ("attacks", "multiattack", "routines"),
        "spells": ("spells", "spell_dc", "spell_attack", "slots"),
        "traits": ("traits",),
        "effects": ("effects",),
        "details": ("speed", "size", "type", "cr", "resist", "immune", "vulnerable", "skills", "notes"),
    },
    fields={
        "class": choice(*CLASSES),
        "type": choice(*TYPES),
        "subtype": choice("elf", "dwarf", "gnome", "goblinoid", "demon", "devil"),
        "armor": text_with(*_ARMOUR, "shield", wide=True),
        "speed": text_with("ft.", "walk", "fly", "swim", "climb", "burrow", "hover", wide=True),
        "spellcasting": choice(*ABILITIES),
        "skills": pairs(*SKILLS),
        "multiattack": several()._replace(unless="routines"),
        "routines": KEPT,
        "regeneration": parts("hp", "unless", "at_zero"),
        "regeneration.unless": several(*DAMAGE_KINDS),
        **dict.fromkeys(("abilities", "saves"), parts(*ABILITIES)),
        **dict.fromkeys((*(f"saves.{name}" for name in ABILITIES), "spell_attack", "proficiency"), BONUS),
        **dict.fromkeys(("slots", "slots_used"), SLOTS),
        **dict.fromkeys(("resist", "vulnerable"), several(*DAMAGE_KINDS, *_NONMAGICAL)),
        "immune": several(*DAMAGE_KINDS, *CONDITIONS, *_NONMAGICAL),
        "attacks": rows("bonus", "damage"),
        "attacks.bonus": BONUS,
        "attacks.mastery": choice(*MASTERIES),
        "edition": choice(*map(str, BY_YEAR)),
        "attacks.material": several("silver", "adamantine"),
        **dict.fromkeys(("attacks.damage", "attacks.base", "attacks.versatile"), _DAMAGE),
        **dict.fromkeys(("spells", "lair_actions", "effects"), rows()),
        **{f"{key}.{name}": field for key in ("spells", "lair_actions") for name, field in _SPELL.items()},
        "effects.affects": choice("foes", "allies", "all"),
        "effects.bond": KEPT,
        "effects.matters": KEPT,
        "legendary_actions": rows("cost", "does"),
        "legendary_actions.does": choice(),
        **{f"{key}.printed": PROSE for key in ("attacks", "spells", "lair_actions", "effects", "legendary_actions")},
    },
    known=_known,
    follow_up=_follow_up,
)
