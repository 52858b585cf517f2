"""What the interpreter of effects needs to know of Pathfinder: kinds of creature, distances and standard conditions."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from rules.core.dice import parse_damage
from rules.core.effect import Clause, Effect, Modifier
from rules.core.fight import Id
from rules.core.memo import per_creature
from rules.core.moment import EffectBook, Judge
from rules.effects import clauses
from rules.effects.kinds import TYPES
from rules.pathfinder import geometry, spaces
from rules.pathfinder.sheet import Creature, Fight
from rules.pathfinder.vocabulary import NONLETHAL, Status
from rules.text.matching import known_word

_TYPES = TYPES | {"construct": "конструкция|конструкт", "vermin": "паразит"}
_FEAR = frozenset(("fear", Status.SHAKEN, Status.FRIGHTENED, Status.PANICKED, Status.COWERING))
_OF_THE_MIND = _FEAR | {"mind-affecting", "confused"}
_OF_THE_LIVING = _OF_THE_MIND | {
    *(Status.PARALYZED, Status.POISONED, Status.ASLEEP, Status.STUNNED, Status.FATIGUED, Status.EXHAUSTED),
    *(NONLETHAL, "ability damage"),
}
_OF_ORGANS = frozenset((Status.PARALYZED, Status.POISONED, Status.ASLEEP, Status.STUNNED))
_OF_WEAK_SPOTS = frozenset(("critical hits", "precision damage"))
_IMMUNITIES: dict[str, frozenset[str]] = {
    "undead": _OF_THE_LIVING,
    "construct": _OF_THE_LIVING,
    "plant": _OF_THE_MIND | _OF_ORGANS,
    "ooze": _OF_THE_MIND | _OF_ORGANS | _OF_WEAK_SPOTS,
    "elemental": _OF_ORGANS | _OF_WEAK_SPOTS,
    "vermin": _OF_THE_MIND,
}
# The words of a stat block's immunities, and what each wards off.
COVERED_BY: dict[str, Collection[str]] = {
    "fear": _FEAR,
    "mind-affecting": _OF_THE_MIND,
    "paralysis": [Status.PARALYZED],
    "poison": [Status.POISONED],
    "sleep": [Status.ASLEEP],
    "magic sleep": [Status.ASLEEP],
    "stun": [Status.STUNNED],
    "stunning": [Status.STUNNED],
    "fatigue": [Status.FATIGUED],
    "exhaustion": [Status.EXHAUSTED],
    "blindness": [Status.BLINDED],
    "nausea": [Status.NAUSEATED],
    "daze": [Status.DAZED],
    "nonlethal damage": [NONLETHAL],
    "sneak attacks": ["precision damage"],
    **{f"{kind} traits": warded for kind, warded in _IMMUNITIES.items()},
}
_REFLEX = (Clause("ability", ("ref",)),)


def _pace(attack: str, defence: str) -> Effect:
    add = parse_damage(defence)
    return Effect(
        modifiers=(
            Modifier("attack", add=parse_damage(attack)),
            Modifier("ac", add=add),
            Modifier("save", add=add, when=_REFLEX),
        )
    )


_STANDARD: dict[str, Effect] = {
    Status.HASTED: _pace("1", "1 dodge"),
    Status.SLOWED: _pace("-1", "-1"),
    Status.DEFENDING: Effect(modifiers=(Modifier("ac", add=parse_damage("4 dodge")),)),
    Status.DEFENSIVE: Effect(modifiers=(Modifier("ac", add=parse_damage("2 dodge")),)),
}


@lru_cache(maxsize=256)
def _words(described: str) -> tuple[str, ...]:
    """A monstrous humanoid is no humanoid."""
    words = re.findall(r"[\w-]+", described.lower().replace("monstrous humanoid", "monstrous"))
    return tuple(known_word(word, _TYPES, _TYPES) or word for word in words)


def kinds(creature: Creature) -> tuple[str, ...]:
    """The words of its type and its subtypes, in English."""
    return _words(f"{creature.type} {creature.sheet.subtype}")


def is_unliving(creature: Creature) -> bool:
    return bool({"undead", "construct"} & set(kinds(creature)))


@per_creature
def is_immune(creature: Creature, name: str) -> bool:
    """To a type of damage, a condition or a ward, by its list or by its type."""
    listed = creature.sheet.immune
    if name in listed or any(name in COVERED_BY.get(ward, ()) for ward in listed):
        return True
    return bool(creature.type) and any(name in _IMMUNITIES.get(kind, ()) for kind in kinds(creature))


def hit_dice(creature: Creature) -> int:
    rolled = sum(die.number for die in creature.hit_dice.dice) if creature.hit_dice else 0
    return rolled or creature.sheet.level or 1


def _is_of_kind(creature: Creature, words: Sequence[str]) -> bool:
    """Ruling: a creature whose alignment is not given counts as evil."""
    alignment = creature.sheet.alignment.lower()
    is_evil = not alignment or alignment.endswith(("e", "evil")) or "зл" in alignment
    return ("evil" in words and is_evil) or bool(set(words) & set(kinds(creature)))


def feet_between(fight: Fight, who: Id, other: Id) -> int:
    """With no map, everyone is near."""
    if not fight.board.rows:
        return 0
    return geometry.feet_between(spaces.space(fight, fight[who]), spaces.space(fight, fight[other]))


TESTS: dict[str, Judge] = clauses.COMMON_TESTS | {
    "is": clauses.about(_is_of_kind),
    "immune": clauses.about(lambda subject, names: any(is_immune(subject, name) for name in names)),
    "hd-at-most": clauses.about(lambda subject, words: hit_dice(subject) <= int(words[0])),
}
BOOK = EffectBook(
    standard=_STANDARD.get,
    tests=TESTS,
    within=lambda fight, who, other, feet: feet_between(fight, who, other) <= feet,
)
