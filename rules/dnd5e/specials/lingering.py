"""Spells that keep a count, or go on from turn to turn in a way of their own."""

from collections.abc import Callable, Sequence

from rules.core import conditions
from rules.core.dice import Damage
from rules.core.effect import SaveStep, SpecialStep
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.rolls import roll_damage
from rules.dnd5e import contests, distance, numbers
from rules.dnd5e.book import unseen_because
from rules.dnd5e.sheet import Table
from rules.dnd5e.specials.tallies import count_up, own_condition, rolled_total, stated_number
from rules.effects import applying, grounds, harming, steps
from rules.text.phrase import Term, say

_STEP_FEET = 5


def three_of_a_kind(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """One more Constitution save. Three successes end the condition; three failures play `do`, and are the last."""
    who, course = cause.moment.me, own_condition(cause)
    if course is None:
        return
    marks = [mark.kind for mark in table[who].conditions if (mark.part_of, mark.source) == (course.name, course.source)]
    if marks.count("failed") >= 3:
        return
    save = harming.save_for(table, cause, SaveStep(save=("con",)), who, harming.dc_of(table, cause, None))
    marks.append("made" if table.rules.save(table, who, save) else "failed")
    mark = Condition("counted", source=course.source, part_of=course.name, quiet=True, kind=marks[-1])
    table.put(conditions.bearing(table[who], mark))
    successes, failures = marks.count("made"), marks.count("failed")
    table.log("save-count", who=table[who], name=Term(cause.origin.feature), successes=successes, failures=failures)
    if successes == 3:
        conditions.end_this(table, who, course)
    elif failures == 3:
        steps.play(table, cause, step.do, [who])


def if_out_of_sight(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Zones do not say what blocks the view, so the GM is asked once the bearer is no longer Near the source."""
    me, source = table[cause.moment.me], table[cause.source]
    is_far = distance.dashes(table.fight, me.id, source.id) > 0
    prompt = say("ask-out-of-sight", who=me, source=source)
    if unseen_because(table.fight, me.id, source.id) or (is_far and table.confirm("unseen", None, prompt)):
        steps.play(table, cause, step.do, [me.id])


def will_contest(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The casting ability against Strength."""
    caster = table[cause.source]
    for target in table.fight.each(targets):
        mine = numbers.skill_test(table.fight, caster, caster.sheet.spellcasting or "int")
        if contests.contest(table, mine, numbers.skill_test(table.fight, target, "str")):
            steps.play(table, cause, step.do, [target.id])


def count(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    count_up(table, cause, 1)


def detonate(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """An area that has ended bursts on those who were in it, with one more die for each `count`."""
    area = own_condition(cause)
    if area is None or area.ground is None:
        return
    zone, present = area.ground.zone, (creature for creature in table.fight.people if not creature.gone)
    inside = [creature.id for creature in present if creature.id in area.ground.inside and creature.sheet.zone == zone]
    levels = cause.origin.slot - cause.origin.level + area.level - 1
    dice = Damage(steps.sized(step, step.amount, 1, levels, 0))
    cause.rolls_first = True
    steps.play(table, cause, [SaveStep(save=("dex",), damage=dice, half=True)], inside)


def spend(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The spell ends when it has dealt `amount` in all."""
    area, dealt = own_condition(cause), sum(damage.get("", 0) for damage in cause.dealt.values())
    count_up(table, cause, dealt)
    if area and area.level - 1 + dealt >= stated_number(table, cause, step):
        applying.end_casting(table, cause.source, cause.origin.feature)


def per_step(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Damage for every 5 feet. Zones have no feet, so the GM is asked."""
    for target in targets:
        prompt = say("ask-feet", who=table[target], name=Term(cause.origin.feature))
        feet = table.number("feet", target, prompt, str(_STEP_FEET))
        if times := min(100, 1 if feet is None else max(0, feet) // _STEP_FEET):
            amounts = roll_damage(table, cause.source, steps.sized(step, step.amount, times, 0, 0))
            harming.deal(table, cause, target, amounts, cause.damage_tags)


def break_out(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The targets are no longer in this spell's area."""
    for lasting in list(grounds.lasting_areas(table.fight)):
        if (lasting.holder.id, lasting.name) == (cause.source, cause.origin.feature):
            for target in targets:
                grounds.leave(table, target, lasting)


def drift(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    table.log_secret("area-drifts", name=Term(cause.origin.feature), who=table[cause.source])


def one_of(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    prompt = say("ask-choice", who=table[cause.source], name=Term(cause.origin.feature))
    names = {table[target].name: target for target in targets}
    if names:
        name = table.choose("choice", cause.source, prompt, list(names), next(iter(names)), ask=len(names) > 1)
        steps.play(table, cause, step.do, [names[name]])


def with_caster(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    steps.play(table, cause, step.do, list(dict.fromkeys([*targets, cause.source])))


def stop_time(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """At the casting it rolls the turns. As each turn ends it gives the next, until none is left."""
    me, stopped = table[cause.source], own_condition(cause)
    if stopped is None:
        turns = rolled_total(table, cause, me.id, str(step.amount))
        count_up(table, cause, turns)
        table.log("turns-left", name=Term(cause.origin.feature), who=me, n=turns)
    elif stopped.level > 1:
        table.put(evolve(me, acted=me.acted - 1))
        count_up(table, cause, -1)
        table.log("turns-left", name=Term(cause.origin.feature), who=me, n=stopped.level - 1)
    else:
        conditions.end_this(table, me.id, stopped)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "three-of-a-kind": three_of_a_kind,
    "if-out-of-sight": if_out_of_sight,
    "will-contest": will_contest,
    "count": count,
    "detonate": detonate,
    "spend": spend,
    "per-step": per_step,
    "break-out": break_out,
    "drift": drift,
    "one-of": one_of,
    "with-caster": with_caster,
    "stop-time": stop_time,
}
