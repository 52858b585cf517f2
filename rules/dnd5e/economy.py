"""Paying with the action or the bonus action, where effects give another or take one away."""

from rules.core.fight import Id
from rules.core.moment import Moment
from rules.core.table import check_left
from rules.dnd5e.book import given, has_modifiers
from rules.dnd5e.sheet import Table, edit_turn
from rules.dnd5e.vocabulary import Spend
from rules.effects import triggers
from rules.text.phrase import Term


def may_hurry(table: Table, who: Id) -> bool:
    """Whether it still has an extra action for one attack, a Dash or Disengaging."""
    return not table[who].sheet.turn.hurried and bool(given(table.fight, who, "action", "extra"))


def may_surge(table: Table, who: Id) -> bool:
    return any(triggers.is_ready(table, found, Moment(who)) for found in triggers.listeners(table, "lacks-action", who))


def has_action(table: Table, who: Id) -> bool:
    return Spend.ACTION in table[who].left or may_hurry(table, who) or may_surge(table, who)


def _check_limits(table: Table, who: Id, cost: Spend) -> None:
    fight, me = table.fight, table[who]
    if cost == Spend.ACTION and (lost := given(fight, who, "action", "lost")):
        table.refuse("cannot-act", who=me, condition=Term(lost[0]))
    if cost == Spend.BONUS and (lost := given(fight, who, "action", "no-bonus")):
        table.refuse("no-bonus/effect", who=me, name=Term(lost[0]))
    if cost == Spend.ACTION and Spend.MOVE not in me.left and (lost := given(fight, who, "action", "or-move")):
        table.refuse("no-action/moved", who=me, name=Term(lost[0]))


def check(table: Table, who: Id, cost: Spend, *, quick: bool = False) -> None:
    """Refuse now what `pay` could not pay, as a rule checks before it changes anything."""
    if has_modifiers(table.fight, who, "action"):
        _check_limits(table, who, cost)
    if cost in table[who].left:
        return
    if not (cost == Spend.ACTION and ((quick and may_hurry(table, who)) or may_surge(table, who))):
        table.require(check_left(table[who], cost))


def pay(table: Table, who: Id, cost: Spend, *, quick: bool = False) -> bool:
    """`quick` allows the extra action of Haste. Say whether that is what paid."""
    check(table, who, cost, quick=quick)
    if cost == Spend.ACTION and cost not in table[who].left:
        if quick and may_hurry(table, who):
            edit_turn(table, who, hurried=True)
            return True
        if table.purpose != "play" or triggers.fire(table, "lacks-action", Moment(who)).taken:
            return False
    table.spend(who, cost)
    if not has_modifiers(table.fight, who, "action"):
        return False
    if cost in (Spend.ACTION, Spend.BONUS) and given(table.fight, who, "action", "either"):
        table.forfeit(who, Spend.ACTION, Spend.BONUS)
    if cost == Spend.ACTION and given(table.fight, who, "action", "or-move"):
        table.forfeit(who, Spend.MOVE)
    return False
