"""The steps that save, hurt and heal."""

from collections.abc import Sequence

from rules.core import conditions, health
from rules.core.dice import Part
from rules.core.effect import (
    ApplyStep,
    DamageStep,
    DrainStep,
    HealStep,
    Quantity,
    SaveStep,
    Scaled,
    Step,
    TempStep,
    every_step,
)
from rules.core.fight import Condition, Id, Status
from rules.core.frozen import evolve
from rules.core.moment import Cause, Moment
from rules.core.odds import spread
from rules.core.rolls import called_damage, roll_damage
from rules.core.table import Table
from rules.core.values import Amounts, Save
from rules.effects import steps
from rules.effects.clauses import holds
from rules.effects.modifiers import giving, modifiers
from rules.text.phrase import Term

DRAINED = "drained"
_NEEDS_THE_TOTAL = ("failed-by", "total-at-most")


def _roller(table: Table, cause: Cause) -> Id | None:
    return cause.source if cause.source in table.fight.creatures else None


def _living(table: Table, targets: Sequence[Id]) -> list[Id]:
    return [target for target in targets if not table[target].has(Status.DEAD)]


def _rolled_once(table: Table, cause: Cause, step: Scaled, dice: Sequence[Part]) -> Amounts:
    """All targets of one step take the same roll."""
    if step not in cause.rolled:
        parts = steps.scaled(table, cause, step, dice)
        kind = parts[0].kind if parts else ""
        roller = _roller(table, cause)
        called = called_damage(table, roller, needed=cause.asks_damage) if roller and cause.rolls_first else None
        if called is None:
            more = [Part(part.dice, part.kind or kind) for part in cause.called.extra if cause.rolls_first]
            if roller and cause.rolls_first:
                changes = modifiers(table.system.effects.book, table.fight, "other-damage", Moment(roller))
                more += [Part(part.dice, part.kind or kind) for applied in changes for part in applied.parts]
            called = roll_damage(table, roller, parts + more)
        cause.rolled[step] = [(amount, own or kind) for amount, own in called]
    return cause.rolled[step]


def deal(table: Table, cause: Cause, target: Id, amounts: Amounts, tags: Sequence[str]) -> None:
    """Deal damage, and keep what it came to for the steps that follow."""
    before = table[target]
    by_kind = {
        kind: table.rules.soak(table.fight, before, [(amount, kind)], tags)[0]
        for kind, amount in health.by_kind(amounts).items()
    }
    taken = health.hurt(table, target, amounts, by=_roller(table, cause), tags=tags)
    cause.dealt.pop(target, None)
    cause.dealt[target] = by_kind | {"": taken}
    cause.dropped.discard(target)
    if before.hp and table[target].hp == 0:
        cause.dropped.add(target)


def damage(table: Table, cause: Cause, step: DamageStep, targets: Sequence[Id]) -> None:
    for target in _living(table, targets):
        if step.most:
            parts = steps.scaled(table, cause, step, step.damage)
            amounts: Amounts = [(max(spread(part.dice)), part.kind) for part in parts]
        else:
            amounts = _rolled_once(table, cause, step, step.damage * (cause.moment.stacks if step.stacking else 1))
        deal(table, cause, target, amounts, cause.damage_tags)


def _setter_of_dc(table: Table, cause: Cause) -> Id:
    """A save that a creature's own trait makes it roll against another's spell has that caster's DC."""
    moment = cause.moment
    is_a_trait = cause.active is not None and not (cause.active.condition or cause.active.spell)
    if is_a_trait and "spell" in moment.tags and moment.other:
        return moment.other
    return _roller(table, cause) or moment.me


def dc_of(table: Table, cause: Cause, stated: int | None) -> int:
    """The step's own, or the one that the effect was made with, or its source's for spells."""
    if stated is not None:
        return stated
    if not cause.origin.dc:
        dc = cause.save.dc if cause.save else table.system.effects.spell_dc(table, _setter_of_dc(table, cause))
        cause.origin = evolve(cause.origin, dc=dc)
    return cause.origin.dc


def save_for(table: Table, cause: Cause, step: SaveStep, target: Id, dc: int) -> Save:
    book, moment = table.system.effects.book, steps.aimed_at(cause, target)
    outcomes = list(every_step(step.fail))
    given = [later for later in outcomes if isinstance(later, ApplyStep)]
    against = [name for later in given for name in (later.apply, later.kind, *later.along) if name]
    against += [part.kind for later in (step, *outcomes) for part in getattr(later, "damage", ())]
    if cause.active and cause.active.condition:
        against.append(cause.active.name)
    edges = {"advantage": step.advantage, "disadvantage": step.disadvantage, "fails": step.fails}
    tags = {word for word, clauses in edges.items() if clauses and holds(book, table.fight, clauses, moment)}
    flags = {
        "spell": cause.origin.spell,
        "check": step.as_check,
        "no-cover": step.ignores_cover,
        "needs-total": any(clause.test in _NEEDS_THE_TOTAL for later in outcomes for clause in later.when),
    }
    return Save(
        step.save[0],
        dc + (cause.moment.amount if step.plus_damage else 0),
        magical=cause.origin.magical or cause.origin.spell,
        other_abilities=step.save[1:],
        against=(*step.against, *against),
        tags=frozenset(tags | {flag for flag, is_so in flags.items() if is_so}),
        name=cause.origin.feature,
        by=cause.source if cause.source != target else "",
    )


def _is_harmless(table: Table, cause: Cause, step: Step, target: Id) -> bool:
    if step.to or any(clause.test in _NEEDS_THE_TOTAL for clause in step.when):
        return isinstance(step, ApplyStep) and not step.to and table.rules.is_immune(table.fight, target, step.apply)
    if isinstance(step, ApplyStep) and table.rules.is_immune(table.fight, target, step.apply):
        return True
    if isinstance(step, DamageStep) and _takes_none(table, cause, step.damage, target):
        return True
    return not steps.may_apply(table, cause, step, target) and not any(c.test == "dropped" for c in step.when)


def _takes_none(table: Table, cause: Cause, dice: Sequence[Part], target: Id) -> bool:
    if giving(modifiers(table.system.effects.book, table.fight, "taken", _of_kinds(target, dice)), "healing"):
        return False
    amounts = [(1000, part.kind) for part in dice]
    return not table.rules.soak(table.fight, table[target], amounts, cause.damage_tags)[0]


def _of_kinds(who: Id, dice: Sequence[Part]) -> Moment:
    return Moment(who, kinds=tuple(part.kind for part in dice))


def _changes_nothing(table: Table, cause: Cause, step: SaveStep, target: Id) -> bool:
    if cause.asks_damage or not (step.damage or step.fail) or not _takes_none(table, cause, step.damage, target):
        return False
    if any(not hasattr(later, "spare") for later in step.success):
        return False
    outcomes = [later for later in step.fail if not (step.damage and any(c.test == "dropped" for c in later.when))]
    return all(_is_harmless(table, cause, later, target) for later in outcomes)


def save(table: Table, cause: Cause, step: SaveStep, targets: Sequence[Id]) -> None:
    """A spell's damage is rolled, then everyone saves, then each takes what follows. A needless save is not asked."""
    savers = []
    is_own_condition = cause.active is not None and cause.active.holder != cause.source
    for target in _living(table, targets):
        is_spared = not is_own_condition and steps.is_spared(table[target], cause)
        if not is_spared and not _changes_nothing(table, cause, step, target):
            savers.append(target)
        elif cause.active is None:  # an aura would say so on every turn
            table.log("is-unaffected", who=table[target], name=Term(cause.origin.feature))
    if not savers:
        return
    known = step.dc if step.dc is not None else cause.origin.dc
    table.foresee(
        lambda: [
            table.rules.save_odds(table.fight, saver, save_for(table, cause, step, saver, known))
            for saver in savers
            if known
        ]
    )
    for clauses in (step.fails, step.advantage, step.disadvantage):
        steps.ask(table, cause, clauses, savers)
    dc, harms = dc_of(table, cause, step.dc), bool(step.damage) or cause.asks_damage
    if harms and cause.rolls_first:
        _rolled_once(table, cause, step, step.damage)
    saves = {saver: save_for(table, cause, step, saver, dc) for saver in savers}
    results = {saver: table.system.effects.roll_save(table, saver, saves[saver]) for saver in savers}
    moment, times = cause.moment, cause.dice_times
    if not cause.rolls_first:  # a rider's dice are not those of the critical hit that it rides on
        cause.dice_times = 1
    for saver, (success, total) in results.items():
        cause.save, cause.moment = saves[saver], moment._replace(total=total, margin=saves[saver].dc - total)
        cause.dropped.discard(saver)
        share = health.share_after_save(table, saver, saves[saver], success=success, half=step.half)
        if harms and share != "none" and (amounts := _rolled_once(table, cause, step, step.damage)):
            deal(table, cause, saver, health.halved(amounts) if share == "half" else amounts, cause.damage_tags)
        elif harms:
            cause.dealt[saver] = {}
        steps.play(table, cause, step.success if success else step.fail, [saver])
    cause.moment, cause.dice_times = moment, times


def _amount(table: Table, cause: Cause, step: Scaled, quantity: Quantity, target: Id) -> int:
    if quantity.dice is not None:
        if step not in cause.rolled:
            times, cause.dice_times = cause.dice_times, 1
            parts = steps.scaled(table, cause, step, [Part(quantity.dice)])
            cause.dice_times, roller = times, _roller(table, cause)
            called = called_damage(table, roller, needed=False) if roller and cause.rolls_first else None
            message = "drain" if isinstance(step, DrainStep) else "healing"
            most = isinstance(step, HealStep) and _heals(table, target, "most")
            if most:
                return max(spread(parts[0].dice))
            cause.rolled[step] = called or roll_damage(table, roller, parts, message=message)
        return sum(amount for amount, _ in cause.rolled[step])
    if quantity.share == "all":
        creature = table[target]
        return creature.damage_taken if creature.hp is None else (creature.max_hp or 0) - creature.hp
    dealt = cause.dealt.get(target, next(reversed(cause.dealt.values()), None))
    amount = cause.moment.amount if dealt is None else dealt.get(quantity.kind, 0)
    return amount // 2 if quantity.share == "half dealt" else amount


def _heals(table: Table, who: Id, word: str) -> list[str]:
    return giving(modifiers(table.system.effects.book, table.fight, "healing", Moment(who)), word)


def heal(table: Table, cause: Cause, step: HealStep, targets: Sequence[Id]) -> None:
    """A spell that is cast on the dead is refused; a trigger passes over them."""
    for target in targets if cause.rolls_first and step.to is None else _living(table, targets):
        if amount := _amount(table, cause, step, step.heal, target):
            health.heal(table, target, amount, tags=cause.damage_tags)


def temp(table: Table, cause: Cause, step: TempStep, targets: Sequence[Id]) -> None:
    for target in _living(table, targets):
        health.grant_temp(table, target, _amount(table, cause, step, step.temp, target))


def drain(table: Table, cause: Cause, step: DrainStep, targets: Sequence[Id]) -> None:
    """The maximum is lowered by a condition, so that it comes back when that is removed."""
    for target in _living(table, targets):
        if amount := _amount(table, cause, step, step.drain, target):
            lower_maximum(table, target, amount)


def amount_of(table: Table, cause: Cause, step: DrainStep, target: Id) -> int:
    return _amount(table, cause, step, step.drain, target)


def lower_maximum(table: Table, who: Id, amount: int) -> None:
    so_far = sum(condition.max_hp for condition in table[who].conditions if condition.name == DRAINED)
    lost = min(amount, table[who].max_hp or amount)
    conditions.give(table, who, Condition(DRAINED, max_hp=so_far - lost))
