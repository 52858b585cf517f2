"""Spells that come upon creatures, or drive them off."""

from collections.abc import Callable, Sequence

from rules.core.effect import SpecialStep
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.moment import Cause, Moment
from rules.dnd5e import movement, numbers
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Table
from rules.dnd5e.specials.tallies import stated_number
from rules.dnd5e.vocabulary import Spend, Status
from rules.effects import grounds, steps, triggers
from rules.zones import links


def sweep(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """A lasting area appears on the targets, or moves onto them. That is its one time in this turn for each."""
    key = f"{cause.origin.feature.lower()}/{cause.source}"  # under which the area's own triggers count
    fresh = [target for target in table.fight.each(targets) if key not in target.turn_counts and not target.gone]
    if fresh:
        table.put(*(evolve(target, turn_counts=target.turn_counts | {key: 1}) for target in fresh))
        steps.play(table, cause, step.do, [target.id for target in fresh])


def blast(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The first step is for the target, and the rest for all who were within `amount` feet of it, the caster too."""
    feet = stated_number(table, cause, step)
    for target in targets:
        beside = steps.around(BOOK, table.fight, target, feet, "others")
        steps.play(table, cause, step.do[:1], [target])
        steps.play(table, cause, step.do[1:], [target, *beside])


def if_unheld(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Plays `do` only while this casting has nobody restrained."""
    marks = (mark for creature in table.fight.people if not creature.gone for mark in creature.conditions)
    if all((mark.name, mark.source, mark.origin) != (Status.RESTRAINED, cause.source, cause.origin) for mark in marks):
        steps.play(table, cause, step.do, targets)


def bolt(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """One who has its reaction spends it to run from the caster, which provokes."""
    for target in table.fight.each(targets):
        if not numbers.can_react(table.fight, target) or any(movement.check_can_move(table.fight, target)):
            continue
        table.forfeit(target.id, Spend.REACTION)
        table.log("bolts", who=target, source=table[cause.source])
        if movement.provoke(table, target.id):
            links.unlink(table, target.id)
            triggers.fire(table, "moves", Moment(target.id))
            grounds.go_to(table, target.id, None)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "sweep": sweep,
    "blast": blast,
    "if-unheld": if_unheld,
    "bolt": bolt,
}
