"""What the character sheets of every tool share: classes, spell slots, and features that the player keeps track of."""

from collections.abc import Iterable, Mapping

from rules.core.fight import PARTY
from rules.core.readers import Record
from rules.dnd5e import classes
from rules.dnd5e.vocabulary import TRAITS

# The caster levels at which each slot of a spell level is gained.
_SLOTS_GAINED = ((1, 1, 2, 3), (3, 3, 4), (5, 5, 6), (7, 8, 9), (9, 10, 18), (11, 19), (13, 20), (15,), (17,))
_GROW_WITH_LEVEL = ("rage", "sneak attack", "wild shape", "action surge")


def spell_slots(caster_level: int) -> dict[str, int]:
    counts = [sum(caster_level >= level for level in gained) for gained in _SLOTS_GAINED]
    return {str(level): count for level, count in enumerate(counts, 1) if count}


def pact_slots(warlock_level: int) -> dict[str, int]:
    count = sum(warlock_level >= level for level in (1, 2, 11, 17))
    return {str(min(5, (warlock_level + 1) // 2)): count} if count else {}


def added(first: Mapping[str, int], second: Mapping[str, int]) -> dict[str, int]:
    totals = {level: first.get(level, 0) + second.get(level, 0) for level in sorted({*first, *second})}
    return {level: count for level, count in totals.items() if count}


def class_keys(levels: Mapping[str, int], features: Iterable[str]) -> tuple[Record, list[str]]:
    """A hero's side, class, level and traits, and a line that names the features which are not played.

    With several classes the hero's level is not that of any, so a feature that grows with it is left to the player.
    """
    levels = {name.lower(): level for name, level in levels.items()}
    is_single = len(levels) == 1
    named = list(dict.fromkeys(features))
    played = {name.lower() for name in named if name.lower() in TRAITS}
    if not is_single:
        played -= set(_GROW_WITH_LEVEL)
    keys = {
        "side": PARTY,
        "class": next(iter(levels)) if is_single else " / ".join(f"{name} {level}" for name, level in levels.items()),
        "level": sum(levels.values()) or None,
        "traits": sorted(name for name in played if not (is_single and classes.is_feature(name))),
    }
    if not is_single and levels.get("fighter", 0) >= 11:
        keys["attacks_per_action"] = 3
    left = [name for name in named if name.lower() not in played]
    return keys, [f"Features: {', '.join(left)}"] if left else []


def with_keys(entry: Record, keys: Record) -> None:
    """Add a hero's keys to those that were read as any creature's are."""
    entry |= keys | {"traits": list(dict.fromkeys([*entry["traits"], *keys["traits"]]))}
