"""Firing an event: the triggers that listen for it, in a fixed order and to a limited depth."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.core.effect import DeflectStep, Effect, Step, Trigger
from rules.core.fight import Condition, Creature, Id, Origin
from rules.core.frozen import evolve
from rules.core.moment import Active, Cause, Moment, Response, at_rest
from rules.core.names import find_creature
from rules.core.table import Table
from rules.effects import steps
from rules.effects.clauses import holds
from rules.effects.modifiers import Index, Listener, anywhere, carried, effects_on, index_of, lies_on
from rules.text.matching import fold, same_russian
from rules.text.phrase import Term, say

DEEPEST = 8
_AT_THE_OTHER = ("hitting", "hit", "struck", "sees-cast")
_FOR_THE_FALLEN = ("struck", "death", "ends", "expires", "source-death", "source-down")
_AFTER_ITS_END = ("expires", "ends")
_UNANSWERED = Response()  # only a listener writes to a response


class Offer(NamedTuple):
    """What the question "use this?" is about."""

    active: Active
    trigger: Trigger
    moment: Moment


def _listening(event: str, actives: Iterable[Active]) -> list[Listener]:
    return Index(actives).by_event.get(event, [])


def listeners(table: Table, event: str, who: Id) -> list[Listener]:
    book, fight = table.system.effects.book, table.fight
    indexed = index_of(book, fight, who).by_event.get(event)
    return [listener for listener in indexed if lies_on(book, fight, listener.active, who)] if indexed else []


def fire(table: Table, event: str, moment: Moment) -> Response:
    return answer(table, listeners(table, event, moment.me), moment)


def fire_ending(table: Table, who: Id, ended: Condition) -> None:
    """A condition's own triggers, once it is gone."""
    alone = evolve(table[who], conditions=(ended,))
    actives = [active for active in carried(table.system.effects.book, alone) if active.condition]
    if ended.ground:
        actives.append(Active(ended.name, ended.effect or Effect(), who, who, ended))
    has_run_out = ended.ends is not None and table.expiring
    for event in ("expires", "ends") if has_run_out else ("ends",):
        answer(table, _listening(event, actives), Moment(who))


def fire_from(table: Table, event: str, source: Id) -> None:
    """An event of one creature, for all that it has put on others."""
    book = table.system.effects.book
    if event not in anywhere(table.fight, book).events:
        return
    # Most creatures have put nothing on anybody, and a large fight should not be searched for it.
    marks = (condition for creature in table.fight.creatures.values() for condition in creature.conditions)
    if not any(aura.reach for aura in table[source].effects) and all(
        source != (mark.source or mark.by) for mark in marks
    ):
        return
    for creature in table.fight.people:
        if creature.id in table.fight.creatures and (creature.conditions or event.startswith("source-turn")):
            mine = [
                active
                for active in effects_on(table.fight, book, creature.id)
                if active.source == source and (active.condition or active.effect.reach)
            ]
            answer(table, _listening(event, mine), Moment(creature.id, source))


def turn_begins(table: Table, who: Id) -> None:
    if counted := [creature for creature in table.fight.creatures.values() if creature.turn_counts]:
        table.put(*(evolve(creature, turn_counts={}) for creature in counted))
    fire(table, "turn-start", at_rest(who))
    fire_from(table, "source-turn-start", who)


def turn_ends(table: Table, who: Id) -> None:
    fire(table, "turn-end", at_rest(who))
    fire_from(table, "source-turn-end", who)
    if "any-turn-end" not in anywhere(table.fight, table.system.effects.book).events:
        return
    for creature in table.fight.people:
        if creature.effects or creature.conditions:
            fire(table, "any-turn-end", Moment(creature.id, who))


def answer(table: Table, found: Sequence[Listener], moment: Moment) -> Response:
    """Play listeners that were found earlier, so that what has been applied since does not answer its own cause."""
    response = Response() if found else _UNANSWERED
    for listener in found:
        if table.looping or moment.me not in table.fight.creatures:
            break
        if listener.trigger is None:
            text = listener.active.effect.text
            table.log_secret("left-to-the-gm", who=table[moment.me], name=Term(listener.active.name), text=text)
        elif is_ready(table, listener, moment) and _is_taken(table, listener.active, listener.trigger, moment):
            _play(table, listener, listener.trigger, moment, response)
    if not table.depth:
        table.looping = False
    return response


def _count_key(active: Active) -> str:
    """An aura or an area counts apart for each source."""
    return active.name if active.condition is None and not active.effect.reach else f"{active.name}/{active.source}"


def _payer(active: Active, moment: Moment) -> Id:
    """An aura is its source's to use."""
    return active.holder if active.effect.reach else moment.me


def _still_there(table: Table, active: Active) -> bool:
    if active.holder not in table.fight.creatures:
        return False
    mark = active.condition
    return mark is None or any(
        (kept.name, kept.source) == (mark.name, mark.source) for kept in table[active.holder].conditions
    )


def cause_of(listener: Listener, moment: Moment) -> Cause:
    active, condition = listener.active, listener.active.condition
    origin = condition.origin if condition and condition.origin else Origin(active.name)
    cause = Cause(active.source, origin, active.judging(moment), active)
    if condition and listener.event not in _AFTER_ITS_END:
        cause.by, cause.ends = condition.by, condition.ends if origin.spell else None
    return cause


def first_targets(listener: Listener, moment: Moment) -> list[Id]:
    return [moment.other if listener.event in _AT_THE_OTHER and moment.other else moment.me]


def is_ready(table: Table, listener: Listener, moment: Moment) -> bool:
    """Whether a trigger holds, can be paid for, and could change anything."""
    event, active, trigger = listener
    me, effects, key = table[moment.me], table.system.effects, _count_key(active)
    if trigger is None or (me.gone and event not in _FOR_THE_FALLEN):
        return False
    if event not in _AFTER_ITS_END and not _still_there(table, active):
        return False
    payer = table[_payer(active, moment)]
    if (trigger.once and key in me.turn_counts) or (trigger.uses and payer.counts.get(key, 0) >= trigger.uses):
        return False
    if not holds(effects.book, table.fight, trigger.when, active.judging(moment)):
        return False
    cause, target = cause_of(listener, moment), first_targets(listener, moment)[0]
    useful = [step for step in trigger.do if _could_matter(table, cause, step, target)]
    if trigger.do and not useful:
        return False
    return effects.can_pay(table.fight, payer.id, active, trigger)


def _could_matter(table: Table, cause: Cause, step: Step, target: Id) -> bool:
    if isinstance(step, DeflectStep) and not 0 <= cause.moment.margin < step.deflect:
        return False
    aimed = [target] if step.to is None else steps.whom(table.system.effects.book, table.fight, cause, step.to)
    return any(steps.may_apply(table, cause, step, who) for who in aimed)


def is_an_offer(listener: Listener) -> bool:
    return listener.trigger is not None and is_offered(listener.active, listener.trigger)


def is_offered(active: Active, trigger: Trigger) -> bool:
    return bool(trigger.cost or trigger.asks or active.spell)


def _is_taken(table: Table, active: Active, trigger: Trigger, moment: Moment) -> bool:
    if not is_offered(active, trigger):
        return True
    me, own_name = table[_payer(active, moment)], active.name.lower()
    if table.decider.was_stated("use") and table.decider.take_if("use", lambda word: _names(table, word, me, active)):
        return True
    # `shield=yes` answers for Shield.
    question = own_name if own_name in table.system.questions and table.decider.was_stated(own_name) else "offer"
    why = say("offer-at", who=table[moment.other], what=Term(moment.name)) if moment.name and moment.other else ""
    if moment.total:
        why = say("offer-hit", total=moment.total)
    elif moment.amount:
        why = say("offer-damage", n=moment.amount)
    prompt = say("ask-use", who=me, name=Term(active.name), why=why)
    return table.offer(question, me.id, prompt, about=Offer(active, trigger, moment))


def _names(table: Table, word: str, me: Creature, active: Active) -> bool:
    """`use=NAME` or `use=WHO:NAME`."""
    who, _, name = word.rpartition(":")
    russian = table.library.russian(active.name)
    is_it = any(fold(form).startswith(fold(name)) for form in (active.name, russian)) or same_russian(name, russian)
    return bool(name) and is_it and (not who or find_creature(table.fight, who) == me.id)


def _play(table: Table, listener: Listener, trigger: Trigger, moment: Moment, response: Response) -> None:
    active, me = listener.active, table[moment.me]
    if table.depth >= DEEPEST:
        table.looping = True
        table.log_secret("triggers-loop", who=me, name=Term(active.name))
        return
    key, payer = _count_key(active), _payer(active, moment)
    response.taken |= is_offered(active, trigger)
    if trigger.once:
        table.put(evolve(table[me.id], turn_counts=table[me.id].turn_counts | {key: 1}))
    if trigger.uses:
        table.put(evolve(table[payer], counts=table[payer].counts | {key: table[payer].counts.get(key, 0) + 1}))
    cause = cause_of(listener, moment)
    cause.response, told = response, len(table.facts)
    table.system.effects.pay(table, payer, cause, trigger)
    table.depth += 1
    try:
        steps.play(table, cause, trigger.do, first_targets(listener, moment))
        if active.spell:
            at_another = active.spell.range is not None and active.spell.range.kind != "self" and moment.other
            steps.play(table, cause, active.spell.do, [moment.other if at_another else me.id])
    finally:
        table.depth -= 1
    if not active.spell and (is_offered(active, trigger) or _needs_a_heading(table, told)):
        holder = table.fight.creatures.get(active.holder, me)
        table.log_at(told, "effect-acts", who=holder, name=Term(_title(active)))


def _title(active: Active) -> str:
    """What a spell has left goes by the spell's name."""
    origin = active.condition.origin if active.condition else None
    return origin.feature if origin and origin.feature else active.name


def _needs_a_heading(table: Table, told: int) -> bool:
    """A condition that merely ends says its own name."""
    return any(not fact.phrase.id.startswith("condition-ends") for fact in table.facts[told:])
