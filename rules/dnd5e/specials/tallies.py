"""What a spell rolls, counts and keeps in its own condition."""

from collections.abc import Callable

from rules.core.dice import parse_dice
from rules.core.effect import SpecialStep
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.rolls import roll
from rules.dnd5e.sheet import Table
from rules.effects import steps
from rules.text.phrase import Term, say


def stated_number(table: Table, cause: Cause, step: SpecialStep) -> int:
    """The step's `amount`, where that has no dice."""
    return sum(part.dice.flat for part in steps.scaled(table, cause, step, step.amount))


def rolled_total(table: Table, cause: Cause, who: Id, dice: str) -> int:
    return roll(table, who, parse_dice(dice), say("just", what=Term(cause.origin.feature)), foreseen=False).total


def own_condition(cause: Cause) -> Condition | None:
    """The condition or the lasting area whose trigger this is."""
    return cause.active.condition if cause.active else None


def rewrite_conditions(table: Table, who: Id, change: Callable[[Condition], Condition]) -> None:
    """Change conditions where they are, so that none begins or ends."""
    table.put(evolve(table[who], conditions=tuple(map(change, table[who].conditions))))


def count_up(table: Table, cause: Cause, amount: int) -> None:
    """A spell keeps its count in the level of what it has left on its caster."""

    def counted(condition: Condition) -> Condition:
        is_its_own = condition.source == cause.source and condition.origin == cause.origin
        return evolve(condition, level=condition.level + amount) if is_its_own else condition

    rewrite_conditions(table, cause.source, counted)
