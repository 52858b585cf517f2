"""What follows when a creature gains or loses a condition, or leaves the fight."""

from collections.abc import Sequence

from rules.core import conditions
from rules.core.effect import Escape
from rules.core.fight import Condition, Id, Origin
from rules.core.frozen import evolve
from rules.dnd5e import forms, hit_points, numbers, saving_throws, standard, turns
from rules.dnd5e.book import immune_by, incapacitated_by, live_links
from rules.dnd5e.editions import rules_for
from rules.dnd5e.sheet import Creature, Fight, Table, Turn, edit_sheet
from rules.dnd5e.vocabulary import Status
from rules.effects import grounds, triggers
from rules.effects.clauses import HOLDS
from rules.effects.harming import DRAINED
from rules.text.phrase import Term
from rules.zones import links


def is_immune(fight: Fight, who: Id, name: str) -> bool:
    return immune_by(fight, who, [name])


def _is_warded(fight: Fight, who: Id, condition: Condition) -> bool:
    origin = condition.origin or Origin("")
    flags = {"spell": origin.spell, "magic": origin.spell or origin.magical}
    names = [name for name in (condition.name, condition.kind) if name]
    return immune_by(
        fight, who, names, condition.source, [tag for tag, holds in flags.items() if holds], origin.feature
    )


def admit(table: Table, who: Id, condition: Condition) -> Condition | None:
    me = table[who]
    if not condition.quiet and not table.overrule and _is_warded(table.fight, who, condition):
        table.log("is-immune", who=me, name=Term(condition.name))
        return None
    if condition.name == Status.SURPRISED and table.fight.started and not rules_for(me).surprise_costs_a_turn:
        table.log_secret("surprise-is-past", who=me)
        return None
    if condition.name == Status.BURNING and condition.effect is None and rules_for(me).has_burning:
        condition = evolve(condition, effect=standard.flames(), escape=condition.escape or Escape("action"))
    if condition.by and not table[condition.by].has(Status.CONCENTRATING):
        conditions.mark(table, condition.by, Status.CONCENTRATING)
    if condition.name == Status.STABLE:
        conditions.unmark(table, who, Status.DYING)
        edit_sheet(table, who, successes=0, failures=0)
    if condition.form:
        conditions.end(table, who, lambda earlier: earlier.form is not None)
        forms.take(table, who, condition.form)
        table.log("takes-form", who=me, form=Term(forms.look_up(table, condition.form.name).entry))
    if condition.name == Status.EXHAUSTION:
        return _more_exhausted(me, condition)
    if condition.name in HOLDS and condition.source:
        links.restore(table, who, [condition.source])
    return condition


def _more_exhausted(creature: Creature, condition: Condition) -> Condition:
    """Its levels add up whatever they come from, and the fourth may halve the maximum."""
    earlier = creature.condition(Status.EXHAUSTION) or Condition(Status.EXHAUSTION, level=0)
    level, lost = earlier.level + 1, earlier.max_hp
    if level >= 4 and not lost and creature.max_hp and rules_for(creature).exhaustion_halves_hp:
        lost = creature.max_hp // 2 - creature.max_hp
    return evolve(condition, level=level, max_hp=lost, by=earlier.by, source=earlier.source)


def condition_ended(table: Table, who: Id, condition: Condition) -> None:
    if condition.name == Status.CONCENTRATING:
        saving_throws.lose_spell(table, who)
    if condition.form:
        table.put(forms.own_form(table[who]))
    if condition.name == DRAINED:
        table.put(undrained(table[who]))
    triggers.fire_ending(table, who, condition)
    if condition.by and condition.origin and not table.overrule:
        saving_throws.let_go_if_spent(table, condition.by, condition.origin.feature)


def undrained(creature: Creature) -> Creature:
    return hit_points.with_drained(creature, {})


def settle(table: Table, who: Id) -> None:
    me = table[who]
    if numbers.exhaustion(me) >= 6 and not me.has(Status.DEAD):
        conditions.mark(table, who, Status.DEAD)
    if me.has(Status.UNCONSCIOUS) and not me.has(Status.PRONE) and Status.PRONE not in me.sheet.immune:
        conditions.mark(table, who, Status.PRONE)
    if table[who].gone or incapacitated_by(me):
        conditions.end_named(table, who, Status.CONCENTRATING)
        triggers.fire_from(table, "source-down", who)
    if table[who].gone:
        triggers.fire_from(table, "source-death", who)
        links.unlink(table, who)
    sheet = table[who].sheet
    closed = tuple(foe for foe in sheet.closed if foe in sheet.engaged)
    flank = sheet.flank if sheet.flank in sheet.engaged else ""
    if (closed, flank) != (sheet.closed, sheet.flank):
        edit_sheet(table, who, closed=closed, flank=flank)
    for creature in (who, *sheet.engaged):
        _end_lost_grapples(table, creature)


def _end_lost_grapples(table: Table, who: Id) -> None:
    """A grapple lasts only while the link does and the grappler can act."""
    if not any(map(_is_tethered, table[who].conditions)):
        return
    holders = {"", *(holder.id for holder in live_links(table.fight, who))}
    conditions.end(table, who, lambda condition: _is_tethered(condition) and condition.source not in holders)


def _is_tethered(condition: Condition) -> bool:
    return condition.tethered or (
        condition.name == Status.GRAPPLED and not (condition.origin and condition.origin.spell)
    )


def welcome_back(table: Table, summons: Sequence[Id]) -> None:
    """They link again with those who are still Near. What else they had going with others is lost."""
    engaged = {who: table[who].sheet.engaged for who in summons}
    for who in summons:
        edit_sheet(table, who, engaged=(), closed=(), flank="", openings=(), distracted_by=(), turn=Turn())
    for who in summons:
        links.restore(table, who, engaged[who])


def forget(table: Table, who: Id) -> None:
    links.unlink(table, who)
    turns.stop_helping(table, who)
    grounds.forget(table, who)
    for other in table.fight.creatures.values():
        if who in (other.sheet.flank, *other.sheet.openings):
            edit_sheet(table, other.id, flank="", openings=tuple(foe for foe in other.sheet.openings if foe != who))
    conditions.end_everywhere(table, lambda condition: condition.source == who)
