"""Saving throws and concentration."""

from fractions import Fraction

from rules.core import conditions
from rules.core.fight import Condition, Expiry, Id
from rules.core.moment import Moment, Saved
from rules.core.odds import percent
from rules.core.rolls import condition_mods, mods
from rules.core.values import Save, Share
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.dnd5e import inspiration, numbers
from rules.dnd5e.book import bearing_on, has_modifiers
from rules.dnd5e.editions import edition_of
from rules.dnd5e.sheet import Creature, Fight, Table, edit_sheet
from rules.dnd5e.vocabulary import Status
from rules.effects import triggers
from rules.effects.modifiers import Applied, giving
from rules.text.phrase import Phrase, Term, say


def _bonus(creature: Creature, ability: str) -> int:
    return creature.sheet.saves.get(ability, numbers.modifier(creature, ability))


def _best_ability(creature: Creature, save: Save) -> str:
    if not save.other_abilities:
        return save.ability
    return max((save.ability, *save.other_abilities), key=lambda ability: _bonus(creature, ability))


def _moment(fight: Fight, who: Id, save: Save) -> Moment:
    ability = _best_ability(fight[who], save)
    tags = save.tags | {"magic"} if save.magical else save.tags
    other = save.by if save.by in fight.creatures else ""
    return Moment(who, other, tags, save.name, ability=ability, against=save.against, kinds=save.against)


def _bearing(fight: Fight, who: Id, save: Save) -> list[Applied]:
    stat = "check" if "check" in save.tags else "save"
    return bearing_on(fight, stat, _moment(fight, who, save)) if has_modifiers(fight, who, stat) else []


def save_test(fight: Fight, who: Id, save: Save) -> Test:
    creature, ability = fight[who], _best_ability(fight[who], save)
    if "check" in save.tags:
        test = numbers.skill_test(fight, creature, ability, other=save.by, against=save.against)
    else:
        bonus = mods((ability, _bonus(creature, ability))) + condition_mods(creature, "saves")
        if ability == "dex" and "no-cover" not in save.tags:
            bonus += numbers.cover_mods(fight, creature)
        known = bool(creature.sheet.abilities) or ability in creature.sheet.saves
        test = Test(who, say("a-save", ability=Term(ability)), tuple(bonus), known)
        test = numbers.affected(test, fight, _bearing(fight, who, save))
    if save.tags.isdisjoint(("advantage", "disadvantage")):
        return test
    return test._replace(
        advantage=(*test.advantage, *numbers.because_if("advantage" in save.tags, save.name)),
        disadvantage=(*test.disadvantage, *numbers.because_if("disadvantage" in save.tags, save.name)),
    )


def roll_save(table: Table, who: Id, save: Save) -> Saved:
    """Where how badly it failed matters, the player is asked for the total and not for yes or no."""
    is_check, moment = "check" in save.tags, _moment(table.fight, who, save)
    triggers.fire(table, "checking" if is_check else "saving", moment)
    afterwards = triggers.listeners(table, "checks" if is_check else "saves", who)
    creature, test = table[who], save_test(table.fight, who, save)
    if reasons := giving(_bearing(table.fight, who, save), "fail"):
        table.log("fails-outright", who=creature, what=test.label, condition=Term(reasons[0]))
        saved = Saved(success=False)
    elif reasons := giving(_bearing(table.fight, who, save), "succeed"):
        table.log("succeeds-outright", who=creature, what=test.label, name=Term(reasons[0]))
        saved = Saved(success=True, total=save.dc)
    elif "fails" in save.tags:
        table.log("cannot-save", who=creature, what=test.label)
        saved = Saved(success=False)
    else:
        label = say("with-dc", what=test.label, dc=save.dc)
        reason = Status.CONCENTRATING if "concentration" in save.tags else save.name
        asked = test._replace(label=say("because-of", what=label, name=Term(reason)) if reason else label)
        kind: d20.Kind = "check" if "needs-total" in save.tags else "save"
        outcome = d20.roll_d20(table, asked, kind)
        if creature.sheet.inspiration:
            outcome = inspiration.second_try(table, asked, outcome, kind, failed=not outcome.reaches(save.dc))
        saved = Saved(outcome.reaches(save.dc), outcome.total)
        d20.tell_save(table, test, outcome, save.dc, saved.success)
    triggers.answer(table, afterwards, moment)
    left = creature.sheet.legendary_resistance
    if (
        not (saved.success or is_check)
        and left
        and table.confirm("resist", who, say("ask-resist", who=creature, n=left), about=save)
    ):
        edit_sheet(table, who, legendary_resistance=left - 1)
        table.log("resists", who=creature)
        return Saved(success=True, total=save.dc)
    return saved


def save(table: Table, who: Id, against: Save) -> bool:
    return roll_save(table, who, against).success


def evades(fight: Fight, who: Id, against: Save) -> bool:
    return bool(giving(_bearing(fight, who, against), "evasion"))


def evaded_share(fight: Fight, who: Id, against: Save, success: bool) -> Share | None:
    if not evades(fight, who, against):
        return None
    return "none" if success else "half"


def save_chance(fight: Fight, who: Id, against: Save) -> Fraction | None:
    if "fails" in against.tags or giving(_bearing(fight, who, against), "fail"):
        return Fraction(0)
    if giving(_bearing(fight, who, against), "succeed"):
        return Fraction(1)
    test = save_test(fight, who, against)
    return d20.chance(test, lambda _, total: total >= against.dc) if test.known else None


def save_odds(fight: Fight, who: Id, against: Save) -> Phrase:
    chance = save_chance(fight, who, against)
    return say("odds-save", who=fight[who], chance=None if chance is None else percent(chance))


def spell_dc(table: Table, who: Id) -> int:
    """A DC that is not on the caster's sheet is asked for once, and kept."""
    me = table[who]
    known = numbers.spell_dc(me)
    if known is not None and not table.decider.unused().get("dc"):
        return known
    stated = table.number("dc", who, say("ask-dc", who=me))
    if stated is None:
        usual = 8 + numbers.proficiency(me)
        table.log("dc-assumed", who=me, dc=usual)
        return usual
    if known is None:
        edit_sheet(table, who, spell_dc=stated)
    return stated


def concentrate(table: Table, who: Id, spell: str, ends: Expiry | None) -> None:
    conditions.end_named(table, who, Status.CONCENTRATING)
    table.put(conditions.bearing(table[who], Condition(Status.CONCENTRATING, ends)))
    edit_sheet(table, who, concentration=spell)


def lose_spell(table: Table, who: Id) -> None:
    """The conditions that a spell gave end with the concentration that held it."""
    edit_sheet(table, who, concentration="")
    conditions.end_everywhere(table, lambda condition: condition.by == who)


def let_go_if_spent(table: Table, who: Id, spell: str) -> None:
    """There is nothing to concentrate on once the last thing that a spell held has ended."""
    marks = (mark for creature in table.fight.creatures.values() for mark in creature.conditions)
    if (
        who in table.fight.creatures
        and table[who].sheet.concentration == spell
        and all(mark.by != who for mark in marks)
    ):
        conditions.end_named(table, who, Status.CONCENTRATING)


def test_concentration(table: Table, who: Id, damage: int) -> None:
    if table[who].has(Status.CONCENTRATING):
        table.log("concentration-tested", who=table[who])
        dc = max(10, min(damage // 2, edition_of(table.fight).hardest_concentration or damage))
        if not save(table, who, Save("con", dc, tags=frozenset(["concentration"]))):
            conditions.end_named(table, who, Status.CONCENTRATING)
