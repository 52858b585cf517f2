"""Resisting a condition, and what follows when a creature gains or loses one, or leaves the fight."""

from rules.core import conditions
from rules.core.fight import Condition, Id
from rules.core.odds import percent
from rules.core.rolls import condition_mods, mods
from rules.core.values import Save
from rules.effects import plain
from rules.gurps import casting, checks, falling, missiles, numbers, wrestling
from rules.gurps.sheet import Creature, Fight, Table, edit_board, edit_sheet
from rules.gurps.vocabulary import Status
from rules.text.phrase import Phrase, Term, say
from rules.zones import links


def _resistance(creature: Creature, against: Save) -> checks.Check:
    """A save such as `ht:-2` is a roll against that attribute, with that modifier."""
    return checks.against(creature, against.ability, mods(("GM", against.dc)) + condition_mods(creature, "saves"))


def save(table: Table, who: Id, against: Save) -> bool:
    return checks.make(table, _resistance(numbers.learn(table, who, against.ability), against)).success


def save_odds(fight: Fight, who: Id, against: Save) -> Phrase:
    chance = percent(checks.chance(_resistance(fight[who], against)))
    return say("odds-save", who=fight[who], chance=chance if numbers.is_known(fight[who], against.ability) else None)


def admit(table: Table, who: Id, condition: Condition) -> Condition | None:
    if plain.is_immune(table.fight, table[who], condition.name) and not table.overrule:
        table.log("is-immune", who=table[who], name=Term(condition.name))
        return None
    return condition


def condition_ended(table: Table, who: Id, condition: Condition) -> None:
    if condition.name == Status.STUNNED:
        conditions.unmark(table, who, Status.SURPRISED)
        edit_sheet(table, who, knocked=False, recovery=0)
    if condition.name == Status.SURPRISED:
        if not table[who].sheet.knocked:
            conditions.unmark(table, who, Status.STUNNED)
        edit_sheet(table, who, recovery=0)


def settle(table: Table, who: Id) -> None:
    if table[who].has(Status.SURPRISED) and not table[who].has(Status.STUNNED):
        conditions.mark(table, who, Status.STUNNED)
    if table[who].has(Status.ASLEEP):
        falling.fall(table, who)
    if table[who].has(Status.ASLEEP) or not table[who].standing:
        missiles.lose(table, who)
    if table[who].has(Status.ASLEEP, Status.DAZED):  # injury may end these before its turn comes
        casting.break_off(table, who)
    wrestling.end_loose_holds(table, who)
    if table[who].gone:
        links.unlink(table, who)


def flees(table: Table, who: Id) -> None:
    fight = table.fight
    yards = min((numbers.yards_between(fight, fight[who], foe) for foe in fight.foes_of(who)), default=0)
    table.log_secret("head-start", who=fight[who], n=yards, move=numbers.current(fight[who], "move"))


def forget(table: Table, who: Id) -> None:
    links.unlink(table, who)
    casting.lose_target(table, who)
    edit_board(table, march=tuple(marcher for marcher in table.fight.board.march if marcher != who))
