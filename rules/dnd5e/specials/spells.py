"""Spells that fit no other step."""

from collections.abc import Callable, Sequence

from rules.core import conditions
from rules.core.effect import SpecialStep
from rules.core.fight import Id
from rules.core.moment import Cause
from rules.core.rolls import roll_damage
from rules.d20 import d20
from rules.dnd5e import duplicates, numbers
from rules.dnd5e.sheet import Table
from rules.dnd5e.vocabulary import Status
from rules.effects import steps
from rules.text.phrase import Term, say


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
    """Each spell on the target ends. One that is then on nobody needs no more concentration."""
    for target in targets:
        spells = [condition for condition in table[target].conditions if condition.origin and condition.origin.spell]
        castings = {(mark.source, mark.origin.feature): mark.origin.slot for mark in spells if mark.origin}
        if not castings:
            table.log("nothing-to-dispel", who=table[target])
        for (caster, name), slot in castings.items():
            if _overcomes(table, cause, slot):
                ending = [
                    mark for mark in spells if mark.origin and (mark.source, mark.origin.feature) == (caster, name)
                ]
                conditions.end(table, target, ending.__contains__)
                _let_go(table, caster, name)


def _let_go(table: Table, caster: Id, spell: str) -> None:
    holds_any = any(mark.by == caster for creature in table.fight.people for mark in creature.conditions)
    if caster in table.fight.creatures and table[caster].sheet.concentration == spell and not holds_any:
        conditions.end_named(table, caster, Status.CONCENTRATING)


def pool(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The dice are so many hit points of creatures, spent on the weakest first. The unconscious are passed over."""
    awake = [creature for creature in table.fight.each(targets) if creature.standing]
    if not awake:
        return
    left = sum(
        amount
        for amount, _ in roll_damage(table, cause.source, steps.scaled(table, cause, step, step.amount), message="pool")
    )
    for creature in sorted(awake, key=lambda creature: creature.hp or 0):
        hp = creature.hp
        if hp is None:
            hp = table.number("hp", creature.id, say("ask-hit-points", who=creature))
        if hp is None or hp > left:
            table.log("is-unaffected", who=creature, name=Term(cause.origin.feature))
        else:
            left -= hp
            steps.play(table, cause, step.do, [creature.id])


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "counterspell": counterspell,
    "dispel": dispel,
    "pool": pool,
    "duplicates": duplicates.make,
}
