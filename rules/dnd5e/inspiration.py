"""Spending Inspiration on a d20."""

from rules.d20 import d20
from rules.d20.d20 import Outcome, Test
from rules.dnd5e.editions import edition_of
from rules.dnd5e.sheet import Table, edit_sheet
from rules.text.phrase import say


def second_try(table: Table, test: Test, outcome: Outcome, kind: d20.Kind, *, failed: bool) -> Outcome:
    """The screen offers it only for a roll that may have failed."""
    me, any_die = table[test.who], edition_of(table.fight).inspiration_rerolls_any_die
    if not (me.sheet.inspiration and (any_die or kind == "attack")):
        return outcome
    is_verdict = outcome.verdict is not None
    prompt = say("ask-inspiration/failed" if is_verdict else "ask-inspiration", who=me, total=outcome.total)
    if not ((failed or table.decider.was_stated("inspiration")) and table.confirm("inspiration", me.id, prompt)):
        return outcome
    edit_sheet(table, me.id, inspiration=False)
    table.log("inspired/failed" if is_verdict else "inspired", who=me, total=outcome.total)
    return d20.reroll_one(table, test, outcome, kind) if any_die else d20.roll_d20(table, test, kind)
