"""What a spell or an ability is for, read once from its steps and never from its name."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core import effect
from rules.core.effect import Step
from rules.core.values import SELF
from rules.dnd5e import areas, multiattack, numbers, spells, standard
from rules.dnd5e.sheet import Attack, Creature, Spell
from rules.dnd5e.tactics import ratings
from rules.dnd5e.tactics.outcome import USUAL_CHANCE, mean
from rules.dnd5e.tactics.volatility import is_volatile

_LINKED_FEET = 10
_USUAL_THREAT = 10
_USUAL_CATCH = 2  # creatures in an area
FATAL = ("die", "drop", "leave")


class Study(NamedTuple):
    name: str
    at_foes: bool
    at_friends: bool
    only_mends: bool  # it is of no use to one who is unhurt
    on_itself: bool  # nobody is named
    needs_link: bool
    scales: bool  # a higher slot makes it stronger
    pooled: bool  # its dice are so many hit points of creatures
    is_volatile: bool
    in_multiattack: bool
    threat: float  # the damage that one use deals to nobody in particular
    for_this_turn: bool  # what it gives its user is gone by the next
    blast: tuple[float, float] | None  # if it only deals damage: at most so much to one creature, and more for a level
    is_steady_fire: bool  # it hurts from afar, turn after turn


def _aimed_steps(steps: tuple[Step, ...]) -> Iterator[Step]:
    """All that may befall its target, now or while an effect lies on it."""
    for step in steps:
        if step.to is None:
            yield step
            yield from _aimed_steps(tuple(step.branches))
            lasting = step.area if isinstance(step, effect.AreaStep) else getattr(step, "effect", None)
            for trigger in lasting.triggers if lasting else ():
                if {"turn-start", "turn-end"} & set(trigger.on):
                    yield from _aimed_steps(trigger.do)


def _leaning(creature: Creature, step: Step) -> float:
    """Above 0 for what harms, and below 0 for what helps."""
    if isinstance(step, effect.ApplyStep):
        rating = ratings.rate(ratings.effects_of(step, creature), creature, _USUAL_THREAT)
        gains = step.max_hp > 0 or (step.effect is not None and bool(step.effect.grants))
        return rating.hinders + rating.exposes or -gains
    if isinstance(step, effect.FateStep):
        return 1 if step.fate in FATAL else -(step.fate == "stable")
    if isinstance(step, effect.SpecialStep):
        return -(step.special in ("duplicates", "animate-few", "insect", "dragon"))
    if isinstance(step, effect.SummonStep):
        return -(step.summon != ("any",))
    if isinstance(step, effect.RemoveStep):
        return -any(
            ratings.rate([standard.of_condition(name)], creature, _USUAL_THREAT).hinders > 0 for name in step.remove
        )
    if isinstance(step, effect.HealStep | effect.TempStep):
        return -1
    return bool(getattr(step, "damage", None)) or isinstance(step, effect.AttackStep | effect.UseStep)


def _marks_its_quarry(steps: tuple[Step, ...]) -> bool:
    """Whether its user gains something against those on whom it has put a mark."""
    every = effect.every_step(steps)
    lasting = [step.effect for step in every if isinstance(step, effect.ApplyStep) and step.to and step.effect]
    return any(test.test == "has-mine" for own in lasting for trigger in own.triggers for test in trigger.when)


def _threat(creature: Creature, spell: Spell, aimed: list[Step]) -> float:
    dice = max((sum(mean(part.dice) for part in getattr(step, "damage", ())) for step in aimed), default=0)
    caught = min(_USUAL_CATCH, areas.capacity(spell)) if spell.area else 1
    times = spells.dart_count(creature, spell, spell.level or 0) or spells.dice_times(creature, spell)
    return dice * caught * times * USUAL_CHANCE


def _blast(creature: Creature, spell: Spell, steps: tuple[Step, ...], aimed: list[Step]) -> tuple[float, float] | None:
    is_plain = not (spell.higher or spell.concentration) and all(step.to is None for step in steps)
    if not is_plain or not all(getattr(step, "damage", None) or isinstance(step, effect.MoveStep) for step in aimed):
        return None
    scaled = [step for step in aimed if isinstance(step, effect.Scaled)]
    dice = sum(mean(part.dice) for step in scaled for part in getattr(step, "damage", ()))
    bonus = sum(numbers.casting_modifier(creature) for step in scaled if step.modifier)
    more = sum(mean(part.dice) for step in scaled for part in step.more)
    return dice * spells.dice_times(creature, spell) + bonus, more


def _is_never_chosen(spell: Spell) -> bool:
    """Its dice are not known, or it is no part of a fight, or it takes the willing along with its user."""
    applied = [(step.apply, step.to is None) for step in spell.do if isinstance(step, effect.ApplyStep)]
    takes_along = any(
        (name, False) in applied for name, is_aimed in applied if is_aimed and standard.of_condition(name)
    )
    return spell.called or spell.outside_fights or takes_along


def study_of(creature: Creature, spell: Spell) -> Study:
    steps = () if _is_never_chosen(spell) else spells.steps_of(creature, spell, spell.level or 0)
    aimed, is_hostile = list(_aimed_steps(steps)), spells.is_hostile(creature, spell)
    leanings = [_leaning(creature, step) for step in aimed]
    own = [step for step in steps if step.to and step.to.kind == "self"]
    is_for_others = bool(spell.area or spell.within or spell.targets or spell.darts or is_hostile)
    on_itself = not is_for_others and (spell.range == SELF or (spell.ability and spell.range is None) or not aimed)
    at_foes = not on_itself and (any(leaning > 0 for leaning in leanings) or _marks_its_quarry(steps))
    helping = [step for step, leaning in zip(aimed, leanings, strict=True) if leaning < 0]
    helping += [step for step in own if on_itself and _leaning(creature, step) < 0]
    feet = (spell.range.feet if spell.range else 0) or spell.within
    is_melee = any(isinstance(step, effect.AttackStep) and step.attack != "ranged" for step in aimed)
    needs_link = not spell.area and feet <= _LINKED_FEET and (is_melee or (feet > 0 and spell.ability))
    threat = _threat(creature, spell, aimed) if at_foes else 0
    is_plentiful = not (spell.uses or spell.recharge) and spell.time == "action"
    return Study(
        name=spell.name,
        at_foes=at_foes,
        at_friends=bool(helping) and not is_hostile and not at_foes,
        only_mends=all(isinstance(step, effect.HealStep | effect.FateStep | effect.RemoveStep) for step in helping),
        on_itself=on_itself,
        needs_link=needs_link,
        scales=bool(spell.level)
        and bool(spell.higher or spell.darts or spell.more_targets or any(getattr(step, "more", 0) for step in aimed)),
        pooled=any(getattr(step, "special", "") == "pool" for step in aimed),
        is_volatile=is_volatile(spell) or any(map(_may_change, _used_by(creature, aimed))),
        in_multiattack=multiattack.is_part(creature, spell.name),
        threat=threat,
        for_this_turn=on_itself and all(getattr(step, "until", "") == "this-turn-end" for step in helping),
        blast=_blast(creature, spell, steps, aimed) if at_foes else None,
        is_steady_fire=is_plentiful and feet > _LINKED_FEET * 3,
    )


def _used_by(creature: Creature, aimed: list[Step]) -> list[Attack | Spell]:
    """Those of its own attacks and abilities that these steps make."""
    named = {str(getattr(step, "attack", "") or getattr(step, "use", "")).lower() for step in aimed}
    known: list[Attack | Spell] = [*creature.sheet.attacks, *creature.sheet.spells]
    return [each for each in known if each.name.lower() in named]


def _may_change(used: Attack | Spell) -> bool:
    return bool(used.uses or used.recharge) or is_volatile(used)
