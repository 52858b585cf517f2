"""Saving throws and concentration."""

from fractions import Fraction

from rules.core import conditions
from rules.core.fight import Id
from rules.core.odds import percent
from rules.core.values import Save
from rules.d20 import d20
from rules.dnd5e.numbers import save_test
from rules.dnd5e.sheet import Creature, Fight, Table, edit_sheet
from rules.dnd5e.vocabulary import Status
from rules.text.phrase import Phrase, Term, say


def _fails_outright(creature: Creature, ability: str) -> str | None:
    helpless = (
        (Status.PARALYZED, Status.PETRIFIED, Status.STUNNED, Status.UNCONSCIOUS) if ability in ("str", "dex") else ()
    )
    return next((name for name in helpless if creature.has(name)), None)


def save(table: Table, who: Id, against: Save) -> bool:
    creature, ability, dc = table[who], against.ability, against.dc
    test = save_test(table.fight, creature, ability, magical=against.magical)
    if reason := _fails_outright(creature, ability):
        table.log("fails-outright", who=creature, what=test.label, condition=Term(reason))
        success = False
    else:
        outcome = d20.roll_d20(table, test._replace(label=say("with-dc", what=test.label, dc=dc)), "save")
        success = outcome.reaches(dc)
        d20.tell_save(table, test, outcome, dc, success)
    left = creature.sheet.legendary_resistance
    if not success and left and table.confirm("resist", who, say("ask-resist", who=creature, n=left)):
        edit_sheet(table, who, legendary_resistance=left - 1)
        table.log("resists", who=creature)
        return True
    return success


def save_chance(fight: Fight, who: Id, against: Save) -> Fraction | None:
    test = save_test(fight, fight[who], against.ability, magical=against.magical)
    if _fails_outright(fight[who], against.ability):
        return Fraction(0)
    return d20.chance(test, lambda _, total: total >= against.dc) if test.known else None


def save_odds(fight: Fight, who: Id, against: Save) -> Phrase:
    chance = save_chance(fight, who, against)
    return say("odds-save", who=fight[who], chance=None if chance is None else percent(chance))


def concentrate(table: Table, who: Id, spell: str) -> None:
    conditions.end_named(table, who, Status.CONCENTRATING)
    conditions.mark(table, who, Status.CONCENTRATING)
    edit_sheet(table, who, concentration=spell)


def lose_spell(table: Table, who: Id) -> None:
    """The conditions that a spell gave end with the concentration that held it."""
    edit_sheet(table, who, concentration="")
    conditions.end_everywhere(table, lambda condition: condition.by == who)


def test_concentration(table: Table, who: Id, damage: int) -> None:
    if table[who].has(Status.CONCENTRATING):
        table.log("concentration-tested", who=table[who])
        if not save(table, who, Save("con", max(10, damage // 2))):
            conditions.end_named(table, who, Status.CONCENTRATING)
