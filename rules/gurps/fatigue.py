"""Spending and recovering FP, and being tired."""

from rules.core import conditions
from rules.core.fight import PARTY, Condition, Id
from rules.gurps import numbers
from rules.gurps.sheet import Table, edit_sheet
from rules.gurps.vocabulary import Status
from rules.text.phrase import Term


def fit_tired(table: Table, who: Id) -> None:
    if not numbers.is_tired(table[who]):
        conditions.end_named(table, who, Status.TIRED)
    elif not table[who].has(Status.TIRED):
        conditions.give(table, who, Condition(Status.TIRED))


def tire(table: Table, who: Id, points: int, cause: Term) -> None:
    """Spend FP, or with a negative number recover them."""
    me = numbers.learn(table, who, "fp")
    before = numbers.level(me, "fp")
    most = max(before, numbers.level(me, "max_fp"))
    after = min(most, before - points)
    if after != before:
        edit_sheet(table, who, fp=after, max_fp=most)
        log = table.log if me.side == PARTY else table.log_secret
        log("fp-change", who=me, cause=cause, before=before, after=after)
        fit_tired(table, who)
