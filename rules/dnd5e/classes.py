"""The SRD's class features that touch turns, movement and defence, as effects."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache

from rules.core.effect import Effect
from rules.core.readers import Record
from rules.dnd5e import standard
from rules.dnd5e.notation import PLAIN_NOTATION
from rules.dnd5e.standard import gives

WILD_SHAPE = "wild shape"
_ROUNDS_IN_AN_HOUR = 600
# The level at which each class gains each feature.
_GAINED = {
    "barbarian": {"rage": 1, "extra attack": 5, "fast movement": 5},
    "druid": {"wild shape": 2},
    "fighter": {"action surge": 2, "extra attack": 5},
    "monk": {"unarmored movement": 2, "extra attack": 5, "evasion": 7},
    "paladin": {"divine smite": 2, "extra attack": 5},
    "ranger": {"extra attack": 5},
    "rogue": {"sneak attack": 1, "cunning action": 2, "uncanny dodge": 5, "evasion": 7},
}

_PERSISTENT_RAGE = 15
_STOKED = [{"apply": "stoked", "quiet": True, "to": "self"}]
_RAGE_LAPSES = [
    {"on": "attacks", "when": "foe", "do": _STOKED},
    {"on": "damaged", "do": _STOKED},
    {"on": "checks", "when": "self own-turn", "do": _STOKED},  # a grapple or a shove is an attack too
    {"on": "turn-end", "do": [{"remove": "rage", "when": ["has rage", "not has stoked"]}, {"remove": "stoked"}]},
]


def features(character_class: str, level: int) -> list[str]:
    return [name for name, gained in _GAINED.get(character_class, {}).items() if max(1, level) >= gained]


def is_feature(name: str) -> bool:
    return any(name in gained for gained in _GAINED.values())


def _rage(level: int) -> Record:
    bonus = 2 + bisect_right((9, 16), level)
    raging = [
        gives("taken", "resist", "damage bludgeoning|piercing|slashing"),
        {"to": "damage", "add": bonus, "when": ["melee", "weapon", "strength-based"]},
        *(gives(roll, "advantage", "ability str") for roll in ("save", "check")),
        gives("spells", "none"),
    ]
    ends: list[Record] = [{"on": "source-down", "when": "self has unconscious", "do": [{"remove": "this"}]}]
    steps = [
        {"remove": "concentrating"},
        {"apply": "rage", "lasts": "1 minute", "effect": {"modifiers": raging, "triggers": ends}},
    ]
    uses = 0 if level >= 20 else 2 + bisect_right((3, 6, 12, 17), level)
    grants = [{"name": "Rage", "time": "bonus", "range": "self", "uses": uses, "do": steps}]
    return {"grants": grants, "triggers": _RAGE_LAPSES if level < _PERSISTENT_RAGE else []}


def wild_shape_limits(level: int) -> tuple[str, tuple[str, ...]]:
    """The highest challenge of a druid's beast, and the speeds that it may not have."""
    if level >= 8:
        return "1", ()
    return ("1/2", ("fly",)) if level >= 4 else ("1/4", ("fly", "swim"))


def _wild_shape(level: int) -> Record:
    shift = {"transform": "any", "only": "beast", "keeps_mind": True}
    uses = 0 if level >= 20 else 2
    rounds = _ROUNDS_IN_AN_HOUR * max(1, level // 2)
    return {"grants": [{"name": "Wild Shape", "range": "self", "uses": uses, "rounds": rounds, "do": [shift]}]}


@cache
def in_wild_shape(level: int) -> Effect:
    """A druid goes back as a bonus action, and casts no spells as a beast before the eighteenth level."""
    back = {"name": "Change Shape", "time": "bonus", "range": "self", "do": [{"remove": WILD_SHAPE}]}
    mute = [gives("spells", "none")] if level < 18 else []
    return PLAIN_NOTATION.effect({"name": "Wild Shape", "modifiers": mute, "grants": [back]})


def _sneak_attack(level: int, *, asks: bool = True) -> Record:
    extra = {"extra": f"{(max(1, level) + 1) // 2}d6"}
    return {
        "triggers": [{"on": "hitting", "when": ["finesse", "sneak-attack"], "asks": asks, "once": True, "do": [extra]}]
    }


def _divine_smite(_: int) -> Record:
    steps = [
        {"extra": "2d8 radiant", "more": "1d8", "when": "not slot-at-least 5"},
        {"extra": "5d8 radiant", "when": "slot-at-least 5"},
        {"extra": "1d8 radiant", "when": "is undead|fiend"},
    ]
    return {"triggers": [{"on": "hitting", "when": ["melee", "weapon"], "cost": "slot", "do": steps}]}


def _uncanny_dodge(_: int) -> Record:
    dodge = {"on": "would-take", "when": ["by-attack", "seen"], "cost": "reaction", "do": [{"soften": "half"}]}
    return {"triggers": [dodge]}


def _action_surge(level: int) -> Record:
    return {"triggers": [{"on": "lacks-action", "asks": True, "once": True, "uses": 2 if level >= 17 else 1, "do": []}]}


_BY_LEVEL: dict[str, Callable[[int], Record]] = {
    "rage": _rage,
    "wild shape": _wild_shape,
    "sneak attack": _sneak_attack,
    "divine smite": _divine_smite,
    "uncanny dodge": _uncanny_dodge,
    "action surge": _action_surge,
    "extra attack": lambda level: {},  # the Attack action counts it
}


@cache
def effect_of(name: str, level: int, *, is_hero: bool) -> Effect | None:
    """Of a trait or a class feature, for a creature of that level. A monster's free advantage is not offered."""
    if name == "sneak attack" and not is_hero:
        return PLAIN_NOTATION.effect({"name": name.title(), **_sneak_attack(level, asks=False)})
    if name in _BY_LEVEL:
        return PLAIN_NOTATION.effect({"name": name.title(), **_BY_LEVEL[name](level)})
    return standard.of_trait(name)
