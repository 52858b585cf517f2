"""Dropping to 0, dying, death saves and healing."""

from collections.abc import Sequence

from rules.core import conditions, health
from rules.core.effect import FateStep
from rules.core.fight import Condition, Id, LastDamage
from rules.core.frozen import evolve
from rules.core.moment import Moment
from rules.core.rolls import condition_mods
from rules.d20 import d20
from rules.dnd5e import defences, forms, inspiration, saving_throws
from rules.dnd5e.book import BOOK, bearing_on, given, is_hero
from rules.dnd5e.editions import edition_of
from rules.dnd5e.numbers import affected
from rules.dnd5e.sheet import BeforeDamage, Creature, Fight, Table, edit_sheet
from rules.dnd5e.vocabulary import DAMAGE_KINDS, Status
from rules.effects import triggers
from rules.effects.clauses import is_held_by
from rules.effects.modifiers import carried, giving
from rules.text.phrase import say
from rules.zones import links

_AT_ZERO = (FateStep(fate="down"), FateStep(fate="linger"))


def die(table: Table, who: Id) -> None:
    """What bursts at its death reaches those who were linked to it, so the links end last."""
    if table[who].has(Status.DEAD):
        return
    conditions.end(table, who, lambda condition: condition.form is not None)
    last_acts = triggers.listeners(table, "death", who)
    conditions.unmark(table, who, Status.DYING, Status.STABLE, Status.UNCONSCIOUS, Status.PRONE)
    conditions.mark(table, who, Status.DEAD)
    table.log("dies", who=table[who])
    triggers.answer(table, last_acts, Moment(who))
    table.rules.settle(table, who)


def drop(table: Table, who: Id, left_over: int = 0, moment: Moment | None = None) -> None:
    """With no `moment`, the GM has stated the hit points, and nothing is rolled to keep it up."""
    creature = table[who]
    found = triggers.listeners(table, "zero", who)
    if moment is None:
        found = [
            listener for listener in found if listener.trigger and any(step in _AT_ZERO for step in listener.trigger.do)
        ]
    fate = triggers.answer(table, found, moment or Moment(who)).fate
    if table[who].hp and not creature.hp:  # a trigger has healed it before it fell
        return
    makes_saves = is_hero(creature) or given(table.fight, who, "death-save", "allowed")
    if fate == "survive":
        table.put(evolve(table[who], hp=1))
        table.log("survives", who=creature)
    elif fate == "linger":
        table.log("lingers", who=creature)
    elif fate == "down":
        conditions.mark(table, who, Status.UNCONSCIOUS)
        table.log("falls", who=creature)
    elif makes_saves and (not left_over or left_over < (creature.max_hp or 0)) and not table[who].has(Status.DEAD):
        conditions.mark(table, who, Status.UNCONSCIOUS, Status.DYING)
        edit_sheet(table, who, successes=0, failures=0)
        table.log("falls-dying", who=creature)
    else:
        die(table, who)
    table.rules.settle(table, who)


def wounded(table: Table, before: Creature, damage: LastDamage) -> None:
    who, moment = before.id, defences.moment_of(before.id, damage, damage.taken)
    felt = tuple(kind for kind in moment.kinds if not defences.exposure(table.fight, before, kind, damage.tags).immune)
    if felt != moment.kinds:
        moment = moment._replace(kinds=felt)
    if strange := [kind for kind in felt if kind and kind not in DAMAGE_KINDS]:
        table.log_secret("unknown-damage", kinds=strange)
    # A type is kept twice at most, which is enough to tell what came after a turn began.
    if fresh := [kind for kind in dict.fromkeys(felt) if before.sheet.hurt_by.count(kind) < 2]:
        edit_sheet(table, who, hurt_by=(*before.sheet.hurt_by, *fresh))
    if damage.by and is_held_by(table[damage.by], before):  # enough of it makes a swallower retch
        key, counts = f"from/{damage.by}", table[who].turn_counts
        table.put(evolve(table[who], turn_counts=counts | {key: counts.get(key, 0) + damage.taken}))
    afterwards, through = triggers.listeners(table, "damaged", who), max(0, damage.taken - before.temp_hp)
    if before.hp and table[who].hp == 0:
        _reach_zero(table, who, through - before.hp, moment)
    elif before.hp == 0 and through and before.has(Status.DYING, Status.STABLE):
        conditions.unmark(table, who, Status.STABLE)
        conditions.mark(table, who, Status.DYING)
        failures = 2 if "critical" in damage.tags else 1
        _count(table, who, failures=3 if through >= (before.max_hp or through + 1) else failures)
    saving_throws.test_concentration(table, who, damage.taken)
    triggers.answer(table, afterwards, moment)
    if damage.by and (found := triggers.listeners(table, "deals", damage.by)):
        triggers.answer(table, found, moment._replace(me=damage.by, other=who))
    if before.hp and table[who].hp == 0 and damage.by:
        triggers.fire(table, "kill", moment._replace(me=damage.by, other=who))


def _reach_zero(table: Table, who: Id, left_over: int, moment: Moment) -> None:
    """Another form ends first, and its own takes what is left over."""
    if any(condition.form and not condition.form.keeps_hp for condition in table[who].conditions):
        conditions.end(table, who, lambda condition: condition.form is not None)
        me = table[who]
        if me.hp is None or not left_over:
            return
        table.put(evolve(me, hp=max(0, me.hp - left_over)))
        change = health.private(me, say("hp-change", before=me.hp, after=table[who].hp))
        table.log("carries-over", who=me, n=left_over, change=change)
        if left_over < me.hp:
            return
        left_over -= me.hp
    drop(table, who, left_over, moment)


def _count(table: Table, who: Id, successes: int = 0, failures: int = 0) -> None:
    sheet = table[who].sheet
    successes, failures = sheet.successes + successes, min(3, sheet.failures + failures)
    edit_sheet(table, who, successes=successes, failures=failures)
    table.log("death-count", who=table[who], successes=successes, failures=failures)
    if failures >= 3:
        die(table, who)
    elif successes >= 3:
        stabilise(table, who)


def stabilise(table: Table, who: Id) -> None:
    conditions.unmark(table, who, Status.DYING)
    conditions.mark(table, who, Status.STABLE)
    edit_sheet(table, who, successes=0, failures=0)
    table.log("is-stable", who=table[who])


def death_save(table: Table, who: Id) -> None:
    creature = table[who]
    found = [applied for stat in ("save", "death-save") for applied in bearing_on(table.fight, stat, Moment(who))]
    test = affected(d20.Test(who, say("a-death-save"), tuple(condition_mods(creature, "saves"))), table.fight, found)
    outcome = d20.roll_d20(table, test, "save")
    outcome = inspiration.second_try(table, test, outcome, "save", failed=not outcome.reaches(10))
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
    if table[who].has(Status.DEAD) and edition_of(table.fight).revival_eases_exhaustion:
        _ease_exhaustion(table, who)
    conditions.unmark(table, who, Status.DEAD, Status.DYING, Status.STABLE)
    table.put(conditions.without(table[who], lambda condition: condition == Condition(Status.UNCONSCIOUS)))
    edit_sheet(table, who, successes=0, failures=0)


def _ease_exhaustion(table: Table, who: Id) -> None:
    if tired := table[who].condition(Status.EXHAUSTION):
        conditions.unmark(table, who, Status.EXHAUSTION)
        if tired.level > 1:
            table.put(conditions.bearing(table[who], evolve(tired, level=tired.level - 1, max_hp=0)))


def hp_set(table: Table, who: Id) -> None:
    creature = table[who]
    if creature.max_hp == 0:
        die(table, who)
    elif creature.hp == 0 and not creature.has(Status.DEAD, Status.DYING, Status.STABLE):
        conditions.end(table, who, lambda condition: bool(condition.form and not condition.form.keeps_hp))
        if table[who].hp == 0:
            drop(table, who)
    elif creature.hp and (creature.has(Status.DEAD, Status.DYING, Status.STABLE) or _is_down(creature)):
        revive(table, who)


def _is_down(creature: Creature) -> bool:
    """One that lies at 0 with no death saves, as a troll does, and not one that is asleep."""
    fallen = creature.condition(Status.UNCONSCIOUS)
    stays_alive = any("zero" in trigger.on for active in carried(BOOK, creature) for trigger in active.effect.triggers)
    return fallen == Condition(Status.UNCONSCIOUS) and stays_alive


def bar_to_healing(fight: Fight, who: Id, tags: Sequence[str]) -> str | None:
    found = bearing_on(fight, "healing", Moment(who, tags=frozenset(tags)))
    return next(iter(giving(found, "no-temp" if "temporary" in tags else "none")), None)


def healed(table: Table, before: Creature, tags: Sequence[str]) -> None:
    if before.hp == 0 or before.has(Status.DEAD):
        revive(table, before.id)
    triggers.fire(table, "healed", Moment(before.id, tags=frozenset(tags)))


def remember(table: Table, before: Creature) -> None:
    if not table.may_be_amended:
        return
    sheet = before.sheet
    form_hp = (before.hp or 0, sheet.true_form.hp or 0) if sheet.true_form else None
    kept = BeforeDamage(
        failures=sheet.failures,
        concentration=sheet.concentration,
        hurt_by=sheet.hurt_by,
        engaged=sheet.engaged,
        form_hp=form_hp,
        drained=sheet.drained,
        hp=before.hp,
    )
    edit_sheet(table, before.id, before_damage=kept)


def with_drained(creature: Creature, drained: dict[str, int]) -> Creature:
    """The creature with just so much drained from its ability scores."""
    sheet = creature.sheet
    if drained == sheet.drained:
        return creature
    scores = {
        name: score + sheet.drained.get(name, 0) - drained.get(name, 0) for name, score in sheet.abilities.items()
    }
    return evolve(creature, sheet=evolve(sheet, abilities=scores, drained=drained))


def take_back(table: Table, who: Id, damage: LastDamage) -> None:
    before = table[who].sheet.before_damage or BeforeDamage()
    failures = before.failures if table[who].has(Status.DYING) else 0
    edit_sheet(table, who, failures=failures, hurt_by=before.hurt_by, before_damage=None)
    if any(bearer == who and condition.name == Status.CONCENTRATING for bearer, condition in damage.ended):
        edit_sheet(table, who, concentration=before.concentration)
    if Status.DEAD in damage.gained or damage.hit:
        links.restore(table, who, before.engaged)
    if damage.hit:
        table.put(with_drained(table[who], before.drained))
    form = next((condition.form for condition in table[who].conditions if condition.form), None)
    if form is None and table[who].sheet.true_form:  # the hit's rider gave it that form
        table.put(evolve(forms.own_form(table[who]), hp=before.hp))
    elif form and before.form_hp and table[who].sheet.true_form is None:
        table.put(evolve(table[who], hp=before.form_hp[1]))
        forms.take(table, who, form)
        table.put(evolve(table[who], hp=before.form_hp[0]))
