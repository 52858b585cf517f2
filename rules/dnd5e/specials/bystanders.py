"""Steps for those about the target, and for one who is made to spend its reaction."""

from collections.abc import Callable, Sequence

from rules.core.effect import SpecialStep
from rules.core.fight import Id
from rules.core.moment import Cause
from rules.dnd5e import numbers
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Table
from rules.dnd5e.specials.tallies import stated_number
from rules.dnd5e.vocabulary import Spend
from rules.effects import steps


def _beside(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> list[Id]:
    """The user is not caught by its own blow."""
    feet = stated_number(table, cause, step)
    near = (who for target in targets for who in steps.around(BOOK, table.fight, target, feet, "others"))
    return [who for who in dict.fromkeys(near) if who != cause.moment.me and who not in targets]


def splash(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    if others := _beside(table, cause, step, targets):
        steps.play(table, cause, step.do, others)


def burst(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    steps.play(table, cause, step.do, [*targets, *_beside(table, cause, step, targets)])


def compel(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    for target in table.fight.each(targets):
        if numbers.can_react(table.fight, target):
            table.forfeit(target.id, Spend.REACTION)
            table.log("is-compelled", who=target)
            steps.play(table, cause, step.do, [target.id])


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "splash": splash,
    "burst": burst,
    "compel": compel,
}
