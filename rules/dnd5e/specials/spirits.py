"""The creatures of SRD 5.2 whose numbers come from the spell that summons them, and from its caster."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.commands import roster
from rules.core import order
from rules.core.effect import SpecialStep
from rules.core.fight import Id
from rules.core.moment import Cause
from rules.core.readers import Record
from rules.core.rolls import added
from rules.dnd5e import numbers
from rules.dnd5e.sheet import Table
from rules.dnd5e.vocabulary import ABILITIES
from rules.effects import applying, harming
from rules.text.phrase import Term, say


class Summoning(NamedTuple):
    slot: int
    bonus: int  # the caster's spell attack
    dc: int
    modifier: int


class Object(NamedTuple):
    counts_as: int
    hp: int
    dice: int
    sides: int
    adds_modifier: bool


OBJECTS = {
    "medium": Object(1, hp=10, dice=1, sides=4, adds_modifier=False),
    "large": Object(2, hp=20, dice=2, sides=6, adds_modifier=True),
    "huge": Object(3, hp=40, dice=2, sides=12, adds_modifier=True),
}
INSECTS = ("Spider", "Centipede", "Wasp")
STEEDS = {"celestial": "radiant", "fey": "psychic", "fiend": "necrotic"}


def _scores(*scores: int) -> Record:
    return dict(zip(ABILITIES, scores, strict=True))


def _natural(name: str, by: Summoning, damage: str) -> Record:
    return {"name": name, "bonus": by.bonus, "damage": damage, "natural": True}


def animated_object(by: Summoning, size: str) -> Record:
    thing = OBJECTS[size]
    flat = 3 + by.modifier if thing.adds_modifier else 3
    return {
        "name": "Animated Object",
        "count": max(1, by.modifier // thing.counts_as),
        "type": "construct",
        "size": size,
        "ac": 15,
        "hp": thing.hp,
        "speed": 30,
        "abilities": _scores(16, 10, 10, 3, 3, 1),
        "immune": ["poison", "psychic", "charmed", "exhaustion", "frightened", "paralyzed", "poisoned"],
        "traits": ["blindsight"],
        "attacks": [_natural("Slam", by, f"{thing.dice + max(0, by.slot - 5)}d{thing.sides}{flat:+} force")],
    }


def giant_insect(by: Summoning, form: str) -> Record:
    jab = _natural("Poison Jab", by, f"1d6+{3 + by.slot} piercing plus 1d4 poison") | {"reach": True}
    stuck = {
        "apply": "rooted",
        "until": "source-turn-start",
        "effect": {"modifiers": [{"to": "speed", "gives": "none"}]},
    }
    web = _natural("Web Bolt", by, f"1d10+{3 + by.slot} bludgeoning") | {"range": 60, "hit": [stuck]}
    sick = {"save": "con", "dc": by.dc, "fail": [{"apply": "poisoned", "until": "source-turn-start"}]}
    spew = {"name": "Venomous Spew", "ability": True, "time": "bonus", "range": 10, "targets": 1, "do": [sick]}
    return {
        "name": "Giant Insect",
        "type": "beast",
        "size": "large",
        "ac": 11 + by.slot,
        "hp": 30 + 10 * (by.slot - 4),
        "speed": "40 ft., climb 40 ft., fly 40 ft." if form == "Wasp" else "40 ft., climb 40 ft.",
        "abilities": _scores(17, 13, 15, 4, 14, 3),
        "traits": ["darkvision"],
        "attacks_per_action": max(1, by.slot // 2),
        "attacks": [jab, web] if form == "Spider" else [jab],
        "spells": [spew] if form == "Centipede" else [],
    }


def draconic_spirit(by: Summoning, breath: str) -> Record:
    burn = {"save": "dex", "dc": by.dc, "damage": breath, "half": True}
    return {
        "name": "Draconic Spirit",
        "type": "dragon",
        "size": "large",
        "ac": 14 + by.slot,
        "hp": 50 + 10 * (by.slot - 5),
        "speed": "30 ft., fly 60 ft., swim 30 ft.",
        "abilities": _scores(19, 14, 17, 10, 14, 14),
        "resist": ["acid", "cold", "fire", "lightning", "poison"],
        "immune": ["charmed", "frightened", "poisoned"],
        "traits": ["blindsight", "darkvision"],
        "attacks": [_natural("Rend", by, f"1d6+{4 + by.slot} piercing") | {"reach": True}],
        "spells": [{"name": "Breath Weapon", "ability": True, "range": "self", "area": "cone 30", "do": [burn]}],
        "routines": [["Rend"] * (by.slot // 2) + ["Breath Weapon"]],
    }


def otherworldly_steed(by: Summoning, kind: str) -> Record:
    glare = {"save": "wis", "dc": by.dc, "fail": [{"apply": "frightened", "until": "source-turn-end"}]}
    gifts: dict[str, Record] = {
        "celestial": {"name": "Healing Touch", "range": "touch", "targets": 1, "do": [{"heal": f"2d8+{by.slot}"}]},
        "fey": {"name": "Fey Step", "range": "self", "do": [{"move": "teleport", "feet": 60}]},
        "fiend": {"name": "Fell Glare", "range": 60, "targets": 1, "only": "seen", "do": [glare]},
    }
    return {
        "name": "Otherworldly Steed",
        "type": kind,
        "size": "large",
        "ac": 10 + by.slot,
        "hp": 5 + 10 * by.slot,
        "speed": "60 ft., fly 60 ft." if by.slot >= 4 else "60 ft.",
        "abilities": _scores(18, 12, 14, 6, 12, 8),
        "attacks": [_natural("Otherworldly Slam", by, f"1d8+{by.slot} {STEEDS[kind]}")],
        "spells": [gifts[kind] | {"ability": True, "time": "bonus", "uses": 1}],
    }


def _summon(table: Table, cause: Cause, build: Callable[[Summoning, str], Record], options: Sequence[str]) -> None:
    """What comes has its caster's initiative, and acts straight after."""
    caster = table[cause.source]
    prompt = say("ask-choice", who=caster, name=Term(cause.origin.feature))
    chosen = table.choose("choice", caster.id, prompt, options, options[0]) if len(options) > 1 else options[0]
    dc, attack = harming.dc_of(table, cause, None), numbers.spell_attack_mods(caster)
    by = Summoning(cause.origin.slot, added(attack).flat if attack else dc - 8, dc, numbers.casting_modifier(caster))
    entry = build(by, chosen) | ({} if caster.initiative is None else {"initiative": caster.initiative})
    cause.took_hold, present = True, set(table.fight.creatures)
    bond = applying.lasting(table, cause, roster.SUMMONED, caster.id)
    roster.summon(table, roster.read_entry(table, entry, caster.side), bond)
    for who in reversed([who for who in table.fight.creatures if who not in present]):
        order.reorder(table, who, "after", caster.id)


def animate_few(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    _summon(table, cause, animated_object, list(OBJECTS))


def insect(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    _summon(table, cause, giant_insect, INSECTS)


def dragon(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """`amount` is its breath."""
    _summon(table, cause, draconic_spirit, [" plus ".join(f"{part.dice} {part.kind}" for part in step.amount)])


def steed(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """A new steed takes the place of the old."""
    applying.end_casting(table, cause.source, cause.origin.feature)
    _summon(table, cause, otherworldly_steed, list(STEEDS))


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "animate-few": animate_few,
    "insect": insect,
    "dragon": dragon,
    "steed": steed,
}
