"""The steps that give and end conditions."""

from collections.abc import Sequence

from rules.core import conditions
from rules.core.effect import ApplyStep, Duration, Effect, RemoveStep, SaveStep, SpareStep, Trigger
from rules.core.fight import Condition, Expiry, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.rolls import throw
from rules.core.table import Table
from rules.core.values import Save
from rules.effects.modifiers import is_inside
from rules.effects.steps import spared_name
from rules.text.phrase import Term, say

_THIS = RemoveStep(remove=("this",))
_OUTLASTS_ITS_SPELL = "prone"


def _expiry(table: Table, cause: Cause, target: Id, lasts: Duration | None, until: str) -> Expiry | None:
    fight = table.fight
    if until == "this-turn-end":
        return Expiry(fight.round or 0, fight.turn or "", "end")
    if until:
        anchor = cause.source if until.startswith("source") and cause.source in fight.creatures else target
        return conditions.until(fight, until.rpartition("-")[2], anchor)
    if lasts is None:
        return cause.ends
    if not lasts.unit:
        return None
    return conditions.after_rounds(fight, lasts.rounds(throw(table, lasts.count).total, table.system.round_seconds))


def lasting(
    table: Table, cause: Cause, name: str, target: Id, lasts: Duration | None = None, until: str = ""
) -> Condition:
    """A condition that comes from this cause, and lasts as long as it does unless told otherwise."""
    permanent = (lasts is not None and not lasts.unit) or (name == _OUTLASTS_ITS_SPELL and not lasts and not until)
    if permanent and name == _OUTLASTS_ITS_SPELL:
        return Condition(name)
    origin = evolve(cause.origin, dc=cause.save.dc) if cause.save and not cause.origin.dc else cause.origin
    return Condition(
        name,
        ends=None if permanent else _expiry(table, cause, target, lasts, until),
        by="" if permanent else cause.by,
        source=cause.source if cause.source in table.fight.creatures else "",
        origin=origin,
    )


def _with_endings(step: ApplyStep, save: Save | None) -> Effect | None:
    """`ends_on` and `repeat` are short for triggers. A save as the turn ends is the condition's own."""
    endings = [Trigger(step.ends_on, (_THIS,))] if step.ends_on else []
    if save and (events := tuple(event for event in step.repeat if event != "turn-end")):
        endings.append(Trigger(events, (SaveStep(save=(save.ability,), dc=save.dc, success=(_THIS,)),)))
    if not endings:
        return step.effect
    effect = step.effect or Effect()
    return evolve(effect, triggers=(*effect.triggers, *endings))


def apply(table: Table, cause: Cause, step: ApplyStep, targets: Sequence[Id]) -> None:
    for target in targets:
        if table[target].gone or (step.tethered and table[cause.source].gone):
            continue
        base, save = lasting(table, cause, step.apply, target, step.lasts, step.until), cause.save
        if base.by and not table.rules.concentrates(table[base.by]):
            continue
        earlier = [old for old in table[target].conditions if (old.name, old.source) == (base.name, base.source)]
        if step.toggles and earlier:
            conditions.end_this(table, target, earlier[0])
            continue
        condition = evolve(
            base,
            save=Save(save.ability, save.dc) if save and "turn-end" in step.repeat else None,
            level=earlier[0].level + 1 if step.stacks and earlier else 1,
            effect=_with_endings(step, save),
            escape=step.escape,
            tethered=step.tethered,
            quiet=step.quiet,
            kind=step.kind,
            max_hp=step.max_hp + step.more_max_hp * max(0, cause.origin.slot - cause.origin.level),
        )
        if conditions.give(table, target, condition):
            cause.took_hold = True
            _give_along(table, target, condition, step.along)


def _give_along(table: Table, who: Id, main: Condition, names: Sequence[str]) -> None:
    for name in names:
        if name == _OUTLASTS_ITS_SPELL:
            conditions.give(table, who, Condition(name))
        elif any(kept.name == main.name for kept in table[who].conditions):
            conditions.give(table, who, Condition(name, source=main.source, origin=main.origin, part_of=main.name))


def _is_named(condition: Condition, step: RemoveStep, cause: Cause) -> bool:
    if step.mine and cause.source not in (condition.source, condition.by):
        return False
    return condition.name in step.remove or condition.kind in step.remove


def remove(table: Table, cause: Cause, step: RemoveStep, targets: Sequence[Id]) -> None:
    if "this" in step.remove and cause.active and (this := cause.active.condition):
        same = this.name, this.source
        conditions.end(table, cause.active.holder, lambda condition: (condition.name, condition.source) == same)
    if "spell" in step.remove:
        end_casting(table, cause.source, cause.origin.feature)
    book = table.system.effects.book
    for target in targets:
        for holder in table.fight.people:  # a lasting area ends when it is removed from anyone inside
            areas = [area for area in holder.conditions if is_inside(book, holder, area, table[target])]
            conditions.end(table, holder.id, [area for area in areas if _is_named(area, step, cause)].__contains__)
        named = [condition for condition in table[target].conditions if _is_named(condition, step, cause)]
        if step.one and named:
            _lessen(table, target, _pick(table, cause, target, named))
        else:
            conditions.end(table, target, named.__contains__)


def _pick(table: Table, cause: Cause, target: Id, among: Sequence[Condition]) -> Condition:
    names = list(dict.fromkeys(condition.name for condition in among))
    prompt = say("ask-choice", who=table[target], name=Term(cause.origin.feature))
    name = table.choose("choice", cause.source, prompt, names, names[0], ask=len(names) > 1)
    return next(condition for condition in among if condition.name == name)


def _lessen(table: Table, who: Id, condition: Condition) -> None:
    conditions.end_this(table, who, condition)
    for _ in range(condition.level - 1):
        conditions.give(table, who, Condition(condition.name))


def end_casting(table: Table, caster: Id, spell: str) -> None:
    """End all that one caster's spell has left, and the concentration on it."""

    def is_its(condition: Condition) -> bool:
        return condition.source == caster and bool(condition.origin and condition.origin.feature == spell)

    was_held = any(mark.by and is_its(mark) for creature in table.fight.people for mark in creature.conditions)
    conditions.end_everywhere(table, is_its)
    if was_held:
        conditions.end(table, caster, lambda condition: condition.name == "concentrating")


def spare(table: Table, cause: Cause, step: SpareStep, targets: Sequence[Id]) -> None:
    for target in targets:
        if cause.source in table.fight.creatures and not table[target].gone:
            ends = _expiry(table, cause, target, step.spare, "")
            mark = Condition(spared_name(cause.origin.feature), ends, source=cause.source, quiet=True)
            conditions.give(table, target, mark)
