"""Spells that stop, end or put off other magic."""

from collections.abc import Callable, Sequence

from rules.core import conditions
from rules.core.effect import ApplyStep, Effect, SpecialStep, Trigger
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.d20 import d20
from rules.dnd5e import numbers, slots
from rules.dnd5e.sheet import Table, edit_sheet
from rules.dnd5e.specials.tallies import own_condition, rewrite_conditions, rolled_total
from rules.dnd5e.vocabulary import Status
from rules.text.phrase import Term, say

_CALMED = "calmed/"


_DELAYED_FROM = 11


def _overcomes(table: Table, cause: Cause, level: int) -> bool:
    """A spell no higher than the slot yields at once; a higher one, to a check against 10 plus its level."""
    if level <= cause.origin.slot:
        return True
    caster = table[cause.source]
    test = numbers.skill_test(table.fight, caster, caster.sheet.spellcasting or "int")
    outcome = d20.roll_d20(table, test._replace(label=say("with-dc", what=test.label, dc=10 + level)), "save")
    d20.tell_save(table, test, outcome, 10 + level, outcome.reaches(10 + level))
    return outcome.reaches(10 + level)


def counterspell(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Cast by hand, it has no spell before it to stop."""
    if cause.active is not None and cause.active.spell is not None:
        cause.response.foiled |= _overcomes(table, cause, cause.moment.level or 0)


def dispel(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Each spell on the target ends. One that is then on nobody needs no more concentration.

    With an `amount`, those of that level or lower end, and there is no check for the others.
    """
    for target in targets:
        spells = [condition for condition in table[target].conditions if condition.origin and condition.origin.spell]
        castings = {(mark.source, mark.origin.feature): mark.origin.slot for mark in spells if mark.origin}
        if not castings:
            table.log("nothing-to-dispel", who=table[target])
        for (caster, name), slot in castings.items():
            ends = slot <= step.amount[0].dice.flat if step.amount else _overcomes(table, cause, slot)
            if ends:
                ending = [
                    mark for mark in spells if mark.origin and (mark.source, mark.origin.feature) == (caster, name)
                ]
                conditions.end(table, target, ending.__contains__)
                _let_go(table, caster, name)


def _let_go(table: Table, caster: Id, spell: str) -> None:
    holds_any = any(mark.by == caster for creature in table.fight.people for mark in creature.conditions)
    if caster in table.fight.creatures and table[caster].sheet.concentration == spell and not holds_any:
        conditions.end_named(table, caster, Status.CONCENTRATING)


def delay(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """A spell that waits gives back its slot, which the next turn spends whether it is completed or wasted."""
    me, name, slot = table[cause.moment.me], cause.moment.name, cause.moment.level or 0
    waiting = [mark for mark in me.conditions if mark.name == "delayed" and mark.kind == name]
    if waiting:
        table.put(conditions.without(me, waiting.__contains__))
        return
    own = next((spell for spell in me.sheet.spells if spell.name == name), None)
    time = own.time if own else (table.library.find("5e", "spell", name) or {}).get("time")
    if time != "action" or (face := rolled_total(table, cause, me.id, "d20")) < _DELAYED_FROM:
        return
    cause.response.foiled = True
    table.log("spell-delayed", face=face, name=Term(name), who=me)
    if own and own.uses:
        edit_sheet(table, me.id, used=me.sheet.used | {own.supply or name: slots.times_used(me, own) - 1})
    elif used := me.sheet.slots_used.get(str(slot)):
        edit_sheet(table, me.id, slots_used=me.sheet.slots_used | {str(slot): used - 1})
    wasted = Effect(triggers=(Trigger(("expires",), (SpecialStep(special="waste"),)),))
    ends = conditions.until(table.fight, "end", me.id)
    conditions.give(table, me.id, Condition("delayed", ends, level=slot + 1, effect=wasted, kind=name, quiet=True))


def waste(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    waiting = own_condition(cause)
    for spell in table[cause.moment.me].sheet.spells:
        if waiting and spell.name == waiting.kind:
            slots.use_supply(table, cause.moment.me, spell, waiting.level - 1)


def suppress(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Charm and fear are set aside under another name, where their time still runs and their effect does not."""
    feelings = (Status.CHARMED, Status.FRIGHTENED)

    def set_aside(condition: Condition) -> Condition:
        if condition.name not in feelings and condition.part_of not in feelings:
            return condition
        kept = ApplyStep(apply=condition.name, effect=condition.effect)
        whole = _CALMED + condition.part_of if condition.part_of in feelings else condition.part_of
        dormant = Effect(triggers=(Trigger((), (kept,)),))
        return evolve(condition, name=_CALMED + condition.name, part_of=whole, effect=dormant, quiet=True)

    for target in targets:
        rewrite_conditions(table, target, set_aside)


def resume(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    def taken_up(condition: Condition) -> Condition:
        kept = condition.effect.triggers[0].do[0] if condition.name.startswith(_CALMED) and condition.effect else None
        if not isinstance(kept, ApplyStep):
            return condition
        whole = condition.part_of.removeprefix(_CALMED)
        return evolve(condition, name=kept.apply, part_of=whole, effect=kept.effect, quiet=False)

    for target in targets:
        rewrite_conditions(table, target, taken_up)
        table.rules.settle(table, target)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "counterspell": counterspell,
    "dispel": dispel,
    "delay": delay,
    "waste": waste,
    "suppress": suppress,
    "resume": resume,
}
