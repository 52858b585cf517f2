"""The SRD's class features that touch turns, movement and defence, as effects."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache

from rules.core.effect import Effect
from rules.core.frozen import evolve
from rules.core.readers import Record
from rules.dnd5e import standard
from rules.dnd5e.editions import FIRST, REVISED, Edition, rules_for
from rules.dnd5e.notation import PLAIN_NOTATION
from rules.dnd5e.sheet import Creature
from rules.dnd5e.standard import gives

WILD_SHAPE = "wild shape"
MARTIAL_ARTS = "martial arts"
STUDIED_ATTACKS = "studied attacks"
STOKED = "stoked"  # the mark of one who has done enough in this turn to keep a rage going
BONUS_AND_SLOT = "bonus slot"  # the cost of a feature that is a bonus-action spell
_SMITE = "divine smite"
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
_GAINED_IN = {
    FIRST: _GAINED,
    REVISED: _GAINED
    | {
        "fighter": _GAINED["fighter"] | {STUDIED_ATTACKS: 13},
        "monk": _GAINED["monk"] | {MARTIAL_ARTS: 1, "patient defense": 2, "step of the wind": 2},
        "ranger": _GAINED["ranger"] | {"roving": 6},
    },
}

_PERSISTENT_RAGE = 15
_STOKED = [{"apply": STOKED, "quiet": True, "to": "self"}]
_LAPSES = {"on": "turn-end", "do": [{"remove": "rage", "when": ["has rage", "not has stoked"]}, {"remove": STOKED}]}
_RAGE_LAPSES = [
    {"on": "attacks", "when": "foe", "do": _STOKED},
    {"on": "damaged", "do": _STOKED},
    {"on": "checks", "when": "self own-turn", "do": _STOKED},  # a grapple or a shove is an attack too
    _LAPSES,
]


def features_of(creature: Creature) -> list[str]:
    """A paladin who lists the spell Divine Smite is offered that, and not the feature as well."""
    sheet = creature.sheet
    gained = _GAINED_IN[rules_for(creature)].get(sheet.character_class, {})
    names = [name for name, level in gained.items() if max(1, sheet.level) >= level]
    if _SMITE in names and any(spell.triggers and spell.name.lower() == _SMITE for spell in sheet.spells):
        names.remove(_SMITE)
    return names


def is_feature(name: str) -> bool:
    return any(name in gained for classes in _GAINED_IN.values() for gained in classes.values())


def _raging(level: int, *attacks: str) -> list[Record]:
    return [
        gives("taken", "resist", "damage bludgeoning|piercing|slashing"),
        {"to": "damage", "add": 2 + bisect_right((9, 16), level), "when": [*attacks, "weapon", "strength-based"]},
        *(gives(roll, "advantage", "ability str") for roll in ("save", "check")),
        gives("spells", "none"),
    ]


def _rage_ends(*when: str) -> list[Record]:
    return [{"on": "source-down", "when": list(when), "do": [{"remove": "this"}]}]


def _rage(level: int) -> Record:
    raging, ends = _raging(level, "melee"), _rage_ends("self has unconscious")
    steps = [
        {"remove": "concentrating"},
        {"apply": "rage", "lasts": "1 minute", "effect": {"modifiers": raging, "triggers": ends}},
    ]
    uses = 0 if level >= 20 else 2 + bisect_right((3, 6, 12, 17), level)
    grants = [{"name": "Rage", "time": "bonus", "range": "self", "uses": uses, "do": steps}]
    return {"grants": grants, "triggers": _RAGE_LAPSES if level < _PERSISTENT_RAGE else []}


def _revised_rage(level: int) -> Record:
    """Damage does not keep it going, but a bonus action does."""
    persists = level >= _PERSISTENT_RAGE
    raging = {
        "modifiers": _raging(level),
        "triggers": _rage_ends("self has unconscious") if persists else _rage_ends(),
        "grants": [] if persists else [{"name": "Extend Rage", "time": "bonus", "range": "self", "do": _STOKED}],
    }
    steps = [{"remove": "concentrating"}, {"apply": "rage", "lasts": "10 minutes", "effect": raging}, *_STOKED]
    uses = 2 + bisect_right((3, 6, 12, 17), level)
    return {
        "grants": [{"name": "Rage", "time": "bonus", "range": "self", "uses": uses, "do": steps}],
        "triggers": [] if persists else [{"on": "attacks", "when": ["foe", "self own-turn"], "do": _STOKED}, _LAPSES],
    }


_BARRED_SPEEDS = {FIRST: {"fly": 8, "swim": 4}, REVISED: {"fly": 8}}  # and the levels that allow them


def wild_shape_limits(druid: Creature) -> tuple[str, list[str]]:
    """The highest challenge of a druid's beast, and the speeds that it may not have."""
    level = druid.sheet.level
    barred = [way for way, allowed in _BARRED_SPEEDS[rules_for(druid)].items() if level < allowed]
    return ("1/4", "1/2", "1")[bisect_right((4, 8), level)], barred


def _wild_shape(level: int) -> Record:
    shift = {"transform": "any", "only": "beast", "keeps_mind": True}
    uses = 0 if level >= 20 else 2
    rounds = _ROUNDS_IN_AN_HOUR * max(1, level // 2)
    return {"grants": [{"name": "Wild Shape", "range": "self", "uses": uses, "rounds": rounds, "do": [shift]}]}


def _revised_wild_shape(level: int) -> Record:
    """The druid keeps her own hit points, and loses the form if she cannot act."""
    slips = {"on": "source-down", "do": [{"remove": [WILD_SHAPE, "this"]}]}
    gains = [{"temp": max(1, level)}, {"apply": "shape-shifted", "quiet": True, "effect": {"triggers": [slips]}}]
    steps = [
        {"transform": "any", "only": "beast", "keeps_mind": True, "keeps_hp": True},
        {"when": f"has {WILD_SHAPE}", "do": gains},
    ]
    shift = {"time": "bonus", "uses": 2 + bisect_right((6, 17), level), "do": steps}
    return {"grants": [_wild_shape(level)["grants"][0] | shift]}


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


def _revised_smite(_: int) -> Record:
    """It is a spell, which the paladin casts once a day with no slot."""
    steps = [{"extra": "2d8 radiant", "more": "1d8"}, {"extra": "1d8 radiant", "when": "is undead|fiend"}]
    spent = {"apply": "free smite spent", "quiet": True, "to": "self"}
    when = ["melee", "weapon"]
    return {
        "triggers": [
            {"on": "hitting", "when": [*when, "self has free smite spent"], "cost": "slot", "do": steps},
            {"on": "hitting", "when": when, "cost": "bonus", "uses": 1, "do": [*steps, spent]},
        ]
    }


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
    MARTIAL_ARTS: lambda level: {},  # a grapple and a shove read it
    STUDIED_ATTACKS: lambda level: {},  # a miss reads it
}
_BY_LEVEL_IN = {
    FIRST: _BY_LEVEL,
    REVISED: _BY_LEVEL
    | {
        "rage": _revised_rage,
        WILD_SHAPE: _revised_wild_shape,
        _SMITE: _revised_smite,
        "evasion": lambda level: {"modifiers": [gives("save", "evasion", "ability dex", "self can-act")]},
    },
}


def _as_a_bonus_spell(effect: Effect) -> Effect:
    """The notation has one cost for a trigger."""
    paid = (evolve(each, cost=BONUS_AND_SLOT) if each.cost == "slot" else each for each in effect.triggers)
    return evolve(effect, triggers=tuple(paid))


@cache
def effect_of(name: str, level: int, edition: Edition, *, is_hero: bool) -> Effect | None:
    """Of a trait or a class feature, for a creature of that level. A monster's free advantage is not offered."""
    if name == "sneak attack" and not is_hero:
        return PLAIN_NOTATION.effect({"name": name.title(), **_sneak_attack(level, asks=False)})
    build = _BY_LEVEL_IN[edition].get(name)
    if build is None:
        return standard.of_trait(name)
    effect = PLAIN_NOTATION.effect({"name": name.title(), **build(level)})
    return _as_a_bonus_spell(effect) if build is _revised_smite else effect
