"""Damage reduction, resistance, and being disabled, dying, stable or dead."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from rules.core import conditions, health
from rules.core.dice import Dice, Part, dice_by_kind
from rules.core.fight import Condition, Id, LastDamage
from rules.core.frozen import evolve
from rules.core.odds import MOST_STEPS, TooManyOutcomes, spread
from rules.core.rolls import mods
from rules.core.values import Amounts
from rules.d20 import d20
from rules.effects import plain
from rules.pathfinder import bonuses, book, scores, specials
from rules.pathfinder.book import hit_dice, is_immune, is_unliving
from rules.pathfinder.sheet import Creature, Fight, Table, edit_sheet
from rules.pathfinder.vocabulary import NONLETHAL, PHYSICAL, Status
from rules.text.phrase import Phrase, Term, say

_WORN_OUT = "worn out"  # the kind of a condition that comes and goes with nonlethal or ability damage
_CONSTITUTION = "changed constitution"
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
    """Only the best counts. That which a spell gives is beaten by adamantine."""
    own, given = creature.sheet.dr, 0 if "adamantine" in words else bonuses.highest(creature, "dr")
    if "spell" in words:
        return 0
    return given if own is None or any(way <= words for way in own.beaten_by) else max(given, own.amount)


class _Ward(NamedTuple):
    """What a creature has against one type of damage."""

    vulnerable: bool
    immune: bool
    resist: int


def _wards(creature: Creature, kinds: Iterable[str], tags: Sequence[str]) -> tuple[_Ward, ...]:
    is_numb = NONLETHAL in tags and is_immune(creature, NONLETHAL)
    return tuple(
        _Ward(
            vulnerable=kind in creature.sheet.vulnerable,
            immune=is_numb or is_immune(creature, kind),
            resist=max(creature.sheet.resist.get(kind, 0), bonuses.highest(creature, "resist", kind)),
        )
        for kind in kinds
    )


def _soak(kinds: Mapping[str, int], wards: Sequence[_Ward], reduction: int) -> tuple[dict[str, int], list[Phrase]]:
    left, reasons = {}, []
    for (kind, rolled), ward in zip(kinds.items(), wards, strict=True):
        amount = rolled * 3 // 2 if ward.vulnerable else rolled
        if amount != rolled:
            reasons.append(say("soaked", why=[Term("vulnerable")], kind=Term(kind), before=rolled, after=amount))
        why, stopped = ("immune", amount) if ward.immune else ("resist", ward.resist)
        if not ward.immune and (not kind or kind in PHYSICAL) and reduction > stopped:
            why, stopped, reduction = "DR", reduction, max(0, reduction - amount)
        left[kind] = max(0, amount - stopped)
        if stopped:
            reasons.append(say("soaked", why=[Term(why)], kind=Term(kind), before=amount, after=left[kind]))
    return left, reasons


def soak(creature: Creature, amounts: Amounts, tags: Sequence[str]) -> tuple[dict[str, int], list[Phrase]]:
    """What gets through, of each type. Damage of no type counts as a weapon's."""
    kinds = health.by_kind(amounts)
    return _soak(kinds, _wards(creature, kinds, tags), _reduction(creature, {*kinds, *tags}))


class Harm(NamedTuple):
    lethal: int
    nonlethal: int
    reasons: list[Phrase]


def harm(fight: Fight, creature: Creature, amounts: Amounts, tags: Sequence[str]) -> Harm:
    """Nonlethal damage that passes the maximum is lethal, except for one who regenerates."""
    amounts, defences = plain.defended(fight, creature, amounts, tags, vulnerable=Fraction(3, 2))
    left, reasons = soak(creature, amounts, tags)
    total = sum(left.values())
    nonlethal = total if NONLETHAL in tags else left.get(NONLETHAL, 0)
    if creature.max_hp is not None and not creature.sheet.regeneration:
        nonlethal = min(nonlethal, max(0, creature.max_hp - creature.sheet.nonlethal))
    apart = [say("nonlethal-apart", n=nonlethal)] if nonlethal else []
    return Harm(total - nonlethal, nonlethal, defences + reasons + apart)


def soak_with_effects(
    fight: Fight, creature: Creature, amounts: Amounts, tags: Sequence[str]
) -> tuple[int, list[Phrase]]:
    lethal, _, reasons = harm(fight, creature, amounts, tags)
    return lethal, reasons


def mean_taken(creature: Creature, parts: Sequence[Part], tags: Sequence[str], *, halved: bool = False) -> Fraction:
    """`halved` is by a saving throw."""
    kinds = dice_by_kind(parts)
    wards, reduction = _wards(creature, kinds, tags), _reduction(creature, {*kinds, *tags})
    return _mean_taken(tuple(kinds.items()), wards, reduction, halved)


@lru_cache(maxsize=4096)
def _mean_taken(kinds: tuple[tuple[str, Dice], ...], wards: Sequence[_Ward], reduction: int, halved: bool) -> Fraction:
    spreads = [spread(dice) for _, dice in kinds]
    if prod(map(len, spreads)) * 50 > MOST_STEPS:
        raise TooManyOutcomes
    total = 0
    for rolled in product(*(outcomes.items() for outcomes in spreads)):
        amounts = [(amount, kind) for (amount, _), (kind, _) in zip(rolled, kinds, strict=True)]
        dealt = health.by_kind(health.halved(amounts) if halved else at_least_one(amounts))
        left, _ = _soak({kind: dealt.get(kind, 0) for kind, _ in kinds}, wards, reduction)
        total += sum(left.values()) * prod(ways for _, ways in rolled)
    return Fraction(total, prod(sum(outcomes.values()) for outcomes in spreads))


def is_regenerating(creature: Creature) -> bool:
    return creature.sheet.regeneration is not None and not creature.has(Status.NOT_REGENERATING)


def is_ferocious(creature: Creature) -> bool:
    """Whether it fights on below 0."""
    return (creature.hp or 0) < 0 and specials.has(creature, "ferocity")


def _states(creature: Creature, *, stable: bool) -> tuple[Status, ...]:
    hp = creature.hp
    if scores.is_spent(creature, "con"):
        return (Status.DEAD,)
    if hp is None or hp > 0:
        return ()
    if is_unliving(creature) or (hp <= -scores.score(creature, "con") and not is_regenerating(creature)):
        return (Status.DEAD,)
    if hp == 0:
        return (Status.DISABLED,)
    return () if is_ferocious(creature) else (Status.UNCONSCIOUS, Status.STABLE if stable else Status.DYING)


def fit_conditions(table: Table, who: Id, *, stable: bool = False) -> None:
    """Make the conditions say what the hit points do. Sleep that the GM or a spell gave outlasts a wound."""
    me = table[who]
    wanted = _states(me, stable=stable)
    present = {mark.name for mark in me.conditions if mark.name in _STATES and mark.kind != _WORN_OUT}
    if set(wanted) != present and (wanted or (me.hp is not None and present - {Status.UNCONSCIOUS})):
        conditions.unmark(table, who, *_STATES)
        conditions.mark(table, who, *wanted)
        if wanted or not _weakness(table[who]):
            table.log(_STATE_MESSAGES[wanted[-1]] if wanted else "wakes", who=me)
        table.rules.settle(table, who)
    _fit_weakness(table, who)


def _weakness(creature: Creature) -> Status | None:
    hp, nonlethal = creature.hp, creature.sheet.nonlethal
    if creature.has(Status.DEAD, Status.DYING):
        return None
    if any(scores.is_spent(creature, ability) for ability in creature.sheet.ability_damage):
        return Status.UNCONSCIOUS
    if nonlethal and hp is not None and nonlethal >= hp:
        return Status.STAGGERED if nonlethal == hp else Status.UNCONSCIOUS
    return Status.STAGGERED if is_ferocious(creature) else None


def _fit_weakness(table: Table, who: Id) -> None:
    wanted = _weakness(table[who])
    conditions.end(table, who, lambda mark: mark.kind == _WORN_OUT and mark.name != wanted)
    if wanted and not table[who].has(wanted):
        table.put(conditions.bearing(table[who], Condition(wanted, kind=_WORN_OUT)))
        table.log("condition-begins", who=table[who], name=Term(wanted))
        table.rules.settle(table, who)


def fit_constitution(table: Table, who: Id) -> None:
    """Each step of its modifier is a hit point for each Hit Die. A quiet condition keeps what has been counted."""
    me = table[who]
    if me.hp is None or me.max_hp is None or not (me.conditions or me.sheet.scores or me.sheet.ability_damage):
        return
    counted = sum(mark.max_hp for mark in me.conditions if mark.name == _CONSTITUTION)
    wanted = (scores.modifier(me, "con") - scores.stated_modifier(me, "con")) * hit_dice(me)
    wanted = max(wanted, min(0, counted - me.max_hp + 1))
    if change := wanted - counted:
        kept = tuple(mark for mark in me.conditions if mark.name != _CONSTITUTION)
        marks = (Condition(_CONSTITUTION, quiet=True, max_hp=wanted),) if wanted else ()
        table.put(evolve(me, hp=me.hp + change, max_hp=me.max_hp + change, conditions=kept + marks))
        shown = health.private(me, say("hp-change", before=me.hp, after=me.hp + change))
        table.log("constitution-changes", who=me, n=change, change=shown)
        if not me.has(Status.DEAD):
            hp_set(table, who)


def change_ability_damage(table: Table, who: Id, ability: str, amount: int) -> None:
    """An amount below 0 heals."""
    me = table[who]
    if amount > 0 and is_immune(me, "ability damage") and not table.overrule:
        table.log("is-unaffected", who=me, name=Term("ability damage"))
        return
    total = max(0, me.sheet.ability_damage.get(ability, 0) + amount)
    damage = {name: points for name, points in (me.sheet.ability_damage | {ability: total}).items() if points}
    edit_sheet(table, who, ability_damage=damage)
    table.log(
        "ability-damaged" if amount > 0 else "ability-healed", who=me, score=Term(ability), n=abs(amount), total=total
    )
    fit_constitution(table, who)
    if not me.has(Status.DEAD):
        hp_set(table, who)


def set_nonlethal(table: Table, who: Id, total: int) -> None:
    me = table[who]
    if total != me.sheet.nonlethal:
        edit_sheet(table, who, nonlethal=total)
        log = table.log if me.in_party else table.log_secret
        log("nonlethal-is", who=me, before=me.sheet.nonlethal, after=total)


def before_damage(table: Table, who: Id, damage: LastDamage) -> Amounts:
    """The blow that stops regeneration may also kill."""
    me = table[who]
    kinds = {*(kind for amount, kind in damage.amounts if amount and not is_immune(me, kind)), *damage.tags}
    if me.sheet.regeneration and kinds & set(me.sheet.regeneration.unless) and not me.has(Status.DEAD):
        conditions.give(table, who, Condition(Status.NOT_REGENERATING, conditions.until(table.fight, "end", who)))
    return damage.amounts


def wounded(table: Table, before: Creature, _: LastDamage) -> None:
    if table[before.id].hp != before.hp:
        fit_conditions(table, before.id)


def bar_to_healing(fight: Fight, who: Id, tags: Sequence[str]) -> str | None:
    """A construct is mended by no spell of healing."""
    return "construct" if "spell" in tags and "construct" in book.kinds(fight[who]) else None


def healed(table: Table, before: Creature, _: Sequence[str]) -> None:
    fit_conditions(table, before.id, stable=True)
    table.rules.settle(table, before.id)


def heal(table: Table, who: Id, amount: int, tags: Sequence[str] = ()) -> None:
    """Healing takes off as much nonlethal damage."""
    health.heal(table, who, amount, tags=tags)
    if table[who].sheet.nonlethal and not bar_to_healing(table.fight, who, tags):
        set_nonlethal(table, who, max(0, table[who].sheet.nonlethal - amount))
        hp_set(table, who)


def hp_set(table: Table, who: Id) -> None:
    fit_conditions(table, who, stable=table[who].has(Status.STABLE))


def take_back(table: Table, who: Id, _: LastDamage) -> None:
    sheet = table[who].sheet
    set_nonlethal(table, who, max(0, sheet.nonlethal - sheet.last_nonlethal))
    edit_sheet(table, who, last_nonlethal=0)
    hp_set(table, who)


def die(table: Table, who: Id) -> None:
    me = table[who]
    if me.hp is not None:
        table.put(evolve(me, hp=min(me.hp, -scores.score(me, "con"))))
    conditions.unmark(table, who, *_STATES)
    conditions.mark(table, who, Status.DEAD)
    table.log("dies", who=me)
    table.rules.settle(table, who)


def heals_by_itself(creature: Creature) -> bool:
    return bool(creature.sheet.regeneration or creature.sheet.fast_healing)


def heal_as_turn_begins(table: Table, who: Id) -> None:
    me = table[who]
    rates = {"fast healing": me.sheet.fast_healing}
    if me.sheet.regeneration and is_regenerating(me):
        rates["regeneration"] = me.sheet.regeneration.hp
    elif me.sheet.regeneration:
        table.log("condition-begins", who=me, name=Term(Status.NOT_REGENERATING))
    for name, rate in rates.items():
        now = table[who]
        if rate and (now.sheet.nonlethal or (now.damage_taken if now.hp is None else now.hp != now.max_hp)):
            table.log("effect-acts", who=me, name=Term(name))
            heal(table, who, rate)


def lose_a_point(table: Table, who: Id, why: str) -> None:
    me = table[who]
    if me.hp is not None:
        table.put(evolve(table[who], hp=me.hp - 1, damage_taken=me.damage_taken + 1))
        table.log(why, who=me, change=health.private(me, say("hp-change", before=me.hp, after=me.hp - 1)))
        fit_conditions(table, who)


def roll_to_stabilise(table: Table, who: Id) -> None:
    me = table[who]
    bonus = mods(("con", scores.modifier(me, "con")), ("hp", me.hp or 0))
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
