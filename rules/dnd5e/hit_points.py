"""Resistances, dropping to 0, death saves, healing and regeneration."""

from collections.abc import Sequence

from rules.core import conditions, health
from rules.core.fight import PARTY, Id, LastDamage
from rules.core.rolls import condition_mods
from rules.core.values import Amounts
from rules.d20 import d20
from rules.dnd5e import saving_throws
from rules.dnd5e.numbers import because, exhaustion
from rules.dnd5e.sheet import BeforeDamage, Creature, Table, edit_sheet
from rules.dnd5e.vocabulary import Status
from rules.text.phrase import Phrase, Term, say
from rules.zones import links


def _listed(kinds: Sequence[str], kind: str, tags: Sequence[str]) -> bool:
    """`nonmagical slashing` yields to a magic weapon and to spells."""
    mundane = "magic" not in tags and f"nonmagical {kind}" in kinds
    return kind in kinds or mundane or "all" in kinds or ("spell" in tags and "spells" in kinds)


def exposure(creature: Creature, kind: str, tags: Sequence[str]) -> tuple[int, bool]:
    """How many times the creature takes damage of this type (0, 1 or 2), and whether it is halved first."""
    sheet, stone = creature.sheet, creature.has(Status.PETRIFIED)
    if _listed(sheet.immune, kind, tags) or (stone and kind == "poison"):
        return 0, False
    return 1 + _listed(sheet.vulnerable, kind, tags), stone or _listed(sheet.resist, kind, tags)


def soak(creature: Creature, amounts: Amounts, tags: Sequence[str]) -> tuple[int, list[Phrase]]:
    """Immunity, then resistance, then vulnerability, for each type apart."""
    total, reasons = 0, []
    for kind, amount in health.by_kind(amounts).items():
        times, halves = exposure(creature, kind, tags)
        taken = amount // (1 + halves) * times
        total += taken
        defences = {"immune": times == 0, "resist": halves, "vulnerable": times == 2}
        if why := [defence for defence, holds in defences.items() if holds]:
            reasons.append(say("soaked", why=because(*why), kind=Term(kind), before=amount, after=taken))
    return total, reasons


def _die(table: Table, who: Id) -> None:
    conditions.unmark(table, who, Status.DYING, Status.STABLE, Status.UNCONSCIOUS, Status.PRONE)
    conditions.mark(table, who, Status.DEAD)
    table.log("dies", who=table[who])
    table.rules.settle(table, who)


def _drop(table: Table, who: Id, left_over: int) -> None:
    creature = table[who]
    regeneration = creature.sheet.regeneration
    makes_saves = creature.side == PARTY or "death saves" in creature.traits
    if regeneration and regeneration.at_zero and not makes_saves:
        conditions.mark(table, who, Status.UNCONSCIOUS)
        table.log("falls", who=creature)
    elif makes_saves and (not left_over or left_over < (creature.max_hp or 0)):
        conditions.mark(table, who, Status.UNCONSCIOUS, Status.DYING)
        edit_sheet(table, who, successes=0, failures=0)
        table.log("falls-dying", who=creature)
    else:
        _die(table, who)
    table.rules.settle(table, who)


def wounded(table: Table, before: Creature, damage: LastDamage) -> None:
    who, taken, amounts, tags = before.id, damage.taken, damage.amounts, damage.tags
    if before.sheet.regeneration:
        kinds = [kind for kind, amount in health.by_kind(amounts).items() if amount and exposure(before, kind, tags)[0]]
        edit_sheet(table, who, hurt_by=tuple(dict.fromkeys([*before.sheet.hurt_by, *kinds])))
    through = max(0, taken - before.temp_hp)
    if before.hp and table[who].hp == 0:
        _drop(table, who, through - before.hp)
    elif before.hp == 0 and through and before.has(Status.DYING, Status.STABLE):
        conditions.unmark(table, who, Status.STABLE)
        conditions.mark(table, who, Status.DYING)
        _count(table, who, failures=3 if through >= (before.max_hp or through + 1) else 1 + ("critical" in tags))
    saving_throws.test_concentration(table, who, taken)


def _count(table: Table, who: Id, successes: int = 0, failures: int = 0) -> None:
    sheet = table[who].sheet
    successes, failures = sheet.successes + successes, min(3, sheet.failures + failures)
    edit_sheet(table, who, successes=successes, failures=failures)
    table.log("death-count", who=table[who], successes=successes, failures=failures)
    if failures >= 3:
        _die(table, who)
    elif successes >= 3:
        stabilise(table, who)


def stabilise(table: Table, who: Id) -> None:
    conditions.unmark(table, who, Status.DYING)
    conditions.mark(table, who, Status.STABLE)
    edit_sheet(table, who, successes=0, failures=0)
    table.log("is-stable", who=table[who])


def death_save(table: Table, who: Id) -> None:
    creature = table[who]
    tired = tuple(because("exhaustion")) if exhaustion(creature) >= 3 else ()
    test = d20.Test(who, say("a-death-save"), tuple(condition_mods(creature, "saves")), disadvantage=tired)
    outcome = d20.roll_d20(table, test, "save")
    natural = outcome.total if outcome.natural is None and not test.mods else outcome.natural
    success = natural != 1 and outcome.reaches(10)
    d20.tell_save(table, test, outcome, 10, success)
    if natural == 20:
        health.heal(table, who, 1)
    else:
        _count(table, who, successes=success, failures=0 if success else 1 + (natural == 1))


def revive(table: Table, who: Id) -> None:
    """Whoever had dropped and has hit points again wakes, still prone, with a clear count."""
    if table[who].has(Status.DEAD, Status.DYING, Status.STABLE, Status.UNCONSCIOUS):
        table.log("wakes", who=table[who])
    conditions.unmark(table, who, Status.DEAD, Status.DYING, Status.STABLE, Status.UNCONSCIOUS)
    edit_sheet(table, who, successes=0, failures=0)


def hp_set(table: Table, who: Id) -> None:
    creature = table[who]
    if creature.max_hp == 0 and not creature.has(Status.DEAD):
        _die(table, who)
    elif creature.hp == 0 and not creature.has(Status.DEAD, Status.DYING, Status.STABLE):
        _drop(table, who, 0)
    elif creature.hp and (creature.has(Status.DEAD, Status.DYING, Status.STABLE) or creature.sheet.regeneration):
        revive(table, who)


def regenerate(table: Table, who: Id) -> None:
    creature = table[who]
    regeneration = creature.sheet.regeneration
    if regeneration is None or (creature.hp == 0 and not regeneration.at_zero):
        return
    edit_sheet(table, who, hurt_by=())
    if stopped := [Term(kind) for kind in regeneration.unless if kind in creature.sheet.hurt_by]:
        table.log("no-regeneration", who=creature, kinds=stopped)
        if creature.hp == 0 and not creature.has(Status.DYING, Status.STABLE):
            _die(table, who)
    elif creature.hp != creature.max_hp or (creature.hp is None and creature.damage_taken):
        table.log("regenerates", who=creature)
        health.heal(table, who, regeneration.hp)


def healed(table: Table, before: Creature) -> None:
    if before.hp == 0 or before.has(Status.DEAD):
        revive(table, before.id)


def remember(table: Table, before: Creature) -> None:
    sheet = before.sheet
    kept = BeforeDamage(sheet.failures, sheet.concentration, sheet.hurt_by, sheet.engaged)
    edit_sheet(table, before.id, before_damage=kept)


def take_back(table: Table, who: Id, damage: LastDamage) -> None:
    before = table[who].sheet.before_damage or BeforeDamage()
    failures = before.failures if table[who].has(Status.DYING) else 0
    edit_sheet(table, who, failures=failures, hurt_by=before.hurt_by, before_damage=None)
    if any(bearer == who and condition.name == Status.CONCENTRATING for bearer, condition in damage.ended):
        edit_sheet(table, who, concentration=before.concentration)
    if Status.DEAD in damage.gained:
        links.restore(table, who, before.engaged)
