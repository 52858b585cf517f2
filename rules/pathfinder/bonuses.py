"""Bonuses and their types: which of them add up, and of which only the best counts."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.core.dice import Dice
from rules.core.memo import per_creature
from rules.core.moment import Moment
from rules.core.odds import average
from rules.core.rolls import Mod, mod
from rules.effects.modifiers import carried, modifiers
from rules.pathfinder.book import BOOK
from rules.pathfinder.sheet import Creature, Fight
from rules.pathfinder.vocabulary import BONUS_TYPES

_ADDING_UP = ("dodge", "circumstance", "untyped")
# The stats that a condition has a field for.
_FIELDS = {"attack": "attack", "save": "saves", "ac": "ac", "damage": "damage"}


class Bonus(NamedTuple):
    name: str
    amount: Dice
    type: str = ""


def to(fight: Fight, stat: str, moment: Moment) -> list[Bonus]:
    """In the notation, the word after a modifier's number is its type: `add: 2 morale`."""
    found = list(_in_fields(fight[moment.me], stat))
    for applied in modifiers(BOOK, fight, stat, moment):
        found += [Bonus(applied.active.name, part.dice, part.kind) for part in applied.parts]
    return found


@per_creature
def _in_fields(creature: Creature, stat: str) -> list[Bonus]:
    own = ((mark, getattr(mark, _FIELDS[stat])) for mark in creature.conditions if stat in _FIELDS)
    return [Bonus(mark.name, amount, mark.kind) for mark, amount in own if amount]


@per_creature
def carried_to(creature: Creature, stat: str) -> list[Bonus]:
    """Those that its conditions give whatever the moment. One spell counts once, whoever has cast it."""
    found = (
        Bonus(active.name, part.dice, part.kind)
        for active in carried(BOOK, creature)
        for modifier in active.effect.modifiers
        if modifier.to == stat
        for part in modifier.add
    )
    return list(dict.fromkeys(found)) if creature.conditions else []


@per_creature
def highest(creature: Creature, stat: str, kind: str = "") -> int:
    return max((bonus.amount.flat for bonus in carried_to(creature, stat) if bonus.type == kind), default=0)


def counted(found: Iterable[Bonus], stated: Mapping[str, int] | None = None) -> list[Mod]:
    """Of one type, the best bonus and the worst penalty. A bonus counts only beyond the `stated` one of its type."""
    kept: list[Mod] = []
    best: dict[tuple[str, bool], Bonus] = {}
    for bonus in found:
        key = bonus.type, average(bonus.amount) > 0
        if bonus.type in _ADDING_UP or bonus.type not in BONUS_TYPES:
            kept.append(mod(bonus.name, bonus.amount))
        elif key not in best or abs(average(bonus.amount)) > abs(average(best[key].amount)):
            best[key] = bonus
    for (kind, is_bonus), bonus in best.items():
        already = (stated or {}).get(kind, 0) if is_bonus else 0
        if abs(average(bonus.amount)) > already:
            kept.append(mod(bonus.name, bonus.amount.plus(-already)))
    return kept
