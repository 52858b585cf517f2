"""Saving throws, skill checks and concentration."""

from rules.core.fight import Id
from rules.core.moment import Moment, Saved
from rules.core.odds import percent
from rules.core.rolls import mod, mods
from rules.core.values import Save, Share
from rules.d20 import d20
from rules.effects import plain, triggers
from rules.pathfinder import book, numbers, scores, specials
from rules.pathfinder.sheet import Creature, Fight, Table
from rules.pathfinder.vocabulary import CONDITIONS, HELPLESS
from rules.text.phrase import Phrase, Term, say


def is_immune(fight: Fight, who: Id, name: str) -> bool:
    return book.is_immune(fight[who], name) or plain.is_immune(fight, fight[who], name)


def test_against(fight: Fight, who: Id, against: Save) -> d20.Test:
    by = against.by if against.by in fight.creatures else ""
    test = numbers.save_test(fight, fight[who], against.ability, against.against, by)
    resistance = specials.channel_resistance(fight[who]) if against.name == "channel" else 0
    return test._replace(mods=(*test.mods, *mods(("channel resistance", resistance))))


def roll_save(table: Table, who: Id, against: Save) -> Saved:
    """None is rolled against conditions alone that it is immune to."""
    threats = [name for name in against.against if name]
    if threats and all(name in CONDITIONS and is_immune(table.fight, who, name) for name in threats):
        table.log("is-immune", who=table[who], name=Term(threats[0]))
        return Saved(True)
    test, dc = test_against(table.fight, who, against), against.dc
    outcome = d20.roll_d20(table, test._replace(label=say("with-dc", what=test.label, dc=dc)), "save")
    success = d20.hits(outcome.natural, outcome.total, dc) if outcome.verdict is None else outcome.verdict
    d20.tell_save(table, test, outcome, dc, success)
    triggers.fire(table, "saves", Moment(who, ability=against.ability))
    return Saved(success, outcome.total)


def save(table: Table, who: Id, against: Save) -> bool:
    return roll_save(table, who, against).success


def save_odds(fight: Fight, who: Id, against: Save) -> Phrase:
    test = test_against(fight, who, against)
    chance = percent(d20.chance_to_hit(test, against.dc)) if test.known else None
    return say("odds-save", who=fight[who], chance=chance)


def evasion(creature: Creature, against: Save) -> str | None:
    """The feat that serves against this save. The helpless have none."""
    feats = (feat for feat in ("improved evasion", "evasion") if feat in creature.traits)
    return next(feats, None) if against.ability == "ref" and not creature.has(*HELPLESS) else None


def evaded_share(fight: Fight, who: Id, against: Save, success: bool) -> Share | None:
    feat = evasion(fight[who], against)
    if feat and success:
        return "none"
    return "half" if feat == "improved evasion" else None


def odds_of(test: d20.Test, dc: int) -> Phrase:
    chance = percent(d20.chance(test, lambda face, total: total >= dc)) if test.known else None
    return say("odds-check", what=test.label, dc=dc, chance=chance)


def check(table: Table, test: d20.Test, dc: int) -> int:
    """By how much it beats the DC; below 0 it has failed. A natural 20 or 1 means nothing here."""
    outcome = d20.roll_d20(table, test._replace(label=say("with-dc", what=test.label, dc=dc)), "save")
    d20.tell_save(table, test, outcome, dc, outcome.reaches(dc))
    if outcome.verdict is not None:
        return 0 if outcome.verdict else -1
    return outcome.total - dc


def skill_check(table: Table, test: d20.Test, dc: int) -> int:
    margin = check(table, test, dc)
    triggers.fire(table, "checks", Moment(test.who))
    return margin


def passes(table: Table, test: d20.Test, dc: int) -> bool:
    """A check on the way to something else. A preview gives its odds, and goes on as if it were made."""
    if table.purpose != "play":
        table.forecast.append(odds_of(test, dc))
        return True
    return check(table, test, dc) >= 0


def concentration_test(creature: Creature, *, hurt: bool) -> d20.Test:
    sheet, ability = creature.sheet, creature.sheet.spellcasting
    if sheet.concentration is None:
        own = mods(("caster level", numbers.caster_level(creature)), (ability, numbers.casting_modifier(creature)))
    else:
        own = [mod("concentration", sheet.concentration), *(scores.changes(creature, ability) if ability else ())]
    feat = mods(("combat casting", 4 if "combat casting" in creature.traits and not hurt else 0))
    known = sheet.concentration is not None or bool(sheet.caster_level or sheet.level)
    return d20.Test(creature.id, say("just", what=Term("concentration")), mods=(*own, *feat), known=known)
