"""Damage reduction, resistance, and being disabled, dying, stable or dead."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import prod

from attrs import evolve

from rules.core import conditions, health
from rules.core.dice import Part, dice_by_kind
from rules.core.fight import Id, LastDamage
from rules.core.odds import MOST_STEPS, TooManyOutcomes, percent, spread
from rules.core.rolls import mods
from rules.core.values import Amounts, Save
from rules.d20 import d20
from rules.effects import plain
from rules.pathfinder import numbers
from rules.pathfinder.sheet import Creature, Fight, Table
from rules.pathfinder.vocabulary import PHYSICAL, Status
from rules.text.phrase import Phrase, Term, say

_STATES = (Status.DISABLED, Status.UNCONSCIOUS, Status.DYING, Status.STABLE, Status.DEAD)
_STATE_MESSAGES = {
    Status.DEAD: "dies",
    Status.DYING: "falls-dying",
    Status.STABLE: "is-stable",
    Status.DISABLED: "is-disabled",
}


def at_least_one(amounts: Amounts) -> list[tuple[int, str]]:
    """A hit deals at least 1 point before any reduction."""
    harmless = not any(health.by_kind(amounts).values())
    return [(1, amounts[0][1])] if harmless else list(amounts)


def _reduction(creature: Creature, words: set[str]) -> int:
    reduction = creature.sheet.dr
    if reduction is None or "spell" in words or any(way <= words for way in reduction.beaten_by):
        return 0
    return reduction.amount


def soak_with_effects(
    fight: Fight, creature: Creature, amounts: Amounts, tags: Sequence[str]
) -> tuple[int, list[Phrase]]:
    amounts, defences = plain.defended(fight, creature, amounts, tags, vulnerable=Fraction(3, 2))
    taken, reasons = soak(creature, amounts, tags)
    return taken, defences + reasons


def soak(creature: Creature, amounts: Amounts, tags: Sequence[str]) -> tuple[int, list[Phrase]]:
    """Damage of no type counts as a weapon's."""
    kinds = health.by_kind(amounts)
    total, reasons, reduction = 0, [], _reduction(creature, {*kinds, *tags})
    for kind, amount in kinds.items():
        why, stopped = "resist", creature.sheet.resist.get(kind, 0)
        if kind in creature.sheet.immune:
            why, stopped = "immune", amount
        elif not kind or kind in PHYSICAL:
            why, stopped, reduction = "DR", reduction, max(0, reduction - amount)
        total += max(0, amount - stopped)
        if stopped:
            reasons.append(
                say("soaked", why=[Term(why)], kind=Term(kind), before=amount, after=max(0, amount - stopped))
            )
    return total, reasons


def mean_taken(creature: Creature, parts: Sequence[Part], tags: Sequence[str]) -> Fraction:
    kinds = dice_by_kind(parts)
    spreads = [spread(dice) for dice in kinds.values()]
    if prod(map(len, spreads)) * 50 > MOST_STEPS:
        raise TooManyOutcomes
    total = 0
    for rolled in product(*(outcomes.items() for outcomes in spreads)):
        amounts = [(amount, kind) for (amount, _), kind in zip(rolled, kinds, strict=True)]
        total += soak(creature, at_least_one(amounts), tags)[0] * prod(ways for _, ways in rolled)
    return Fraction(total, prod(sum(outcomes.values()) for outcomes in spreads))


def fit_conditions(table: Table, who: Id, *, stable: bool = False) -> None:
    """Make the conditions say what the hit points do."""
    me = table[who]
    if me.hp is None or (me.hp > 0 and not me.has(Status.DISABLED, Status.DYING, Status.STABLE, Status.DEAD)):
        return
    wanted: tuple[Status, ...] = (Status.UNCONSCIOUS, Status.STABLE if stable else Status.DYING)
    if me.hp >= 0:
        wanted = (Status.DISABLED,) if me.hp == 0 else ()
    elif me.hp <= -me.sheet.abilities.get("con", 10):
        wanted = (Status.DEAD,)
    if set(wanted) != {name for name in _STATES if me.has(name)}:
        conditions.unmark(table, who, *_STATES)
        conditions.mark(table, who, *wanted)
        table.log(_STATE_MESSAGES[wanted[-1]] if wanted else "wakes", who=me)
        table.rules.settle(table, who)


def wounded(table: Table, before: Creature, _: LastDamage) -> None:
    if table[before.id].hp != before.hp:
        fit_conditions(table, before.id)


def healed(table: Table, before: Creature, _: Sequence[str]) -> None:
    fit_conditions(table, before.id, stable=True)
    table.rules.settle(table, before.id)


def hp_set(table: Table, who: Id) -> None:
    fit_conditions(table, who, stable=table[who].has(Status.STABLE))


def lose_a_point(table: Table, who: Id, why: str) -> None:
    me = table[who]
    if me.hp is not None:
        table.put(evolve(table[who], hp=me.hp - 1, damage_taken=me.damage_taken + 1))
        table.log(why, who=me, change=health.private(me, say("hp-change", before=me.hp, after=me.hp - 1)))
        fit_conditions(table, who)


def roll_to_stabilise(table: Table, who: Id) -> None:
    me = table[who]
    bonus = mods(("con", numbers.modifier(me, "con")), ("hp", me.hp or 0))
    test = d20.Test(who, say("a-stabilising-check"), tuple(bonus))
    outcome = d20.roll_d20(table, test, "save")
    success = outcome.natural == 20 or outcome.reaches(10)
    d20.tell_save(table, test, outcome, 10, success)
    if success:
        conditions.unmark(table, who, Status.DYING)
        conditions.mark(table, who, Status.STABLE)
        table.log("is-stable", who=me)
    else:
        lose_a_point(table, who, "bleeds")


def save(table: Table, who: Id, against: Save) -> bool:
    test, dc = numbers.save_test(table[who], against.ability), against.dc
    outcome = d20.roll_d20(table, test._replace(label=say("with-dc", what=test.label, dc=dc)), "save")
    success = d20.hits(outcome.natural, outcome.total, dc) if outcome.verdict is None else outcome.verdict
    d20.tell_save(table, test, outcome, dc, success)
    return success


def save_odds(fight: Fight, who: Id, against: Save) -> Phrase:
    test, dc = numbers.save_test(fight[who], against.ability), against.dc
    return say("odds-save", who=fight[who], chance=percent(d20.chance_to_hit(test, dc)) if test.known else None)
