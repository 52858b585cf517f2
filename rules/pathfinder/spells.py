"""What a creature's spells are: its own keys over those of the built-in spell, and the steps that they come to."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from attrs import fields

from rules.core import readers
from rules.core.dice import NO_DAMAGE
from rules.core.effect import (
    ApplyStep,
    AreaStep,
    Clause,
    SaveStep,
    Step,
    every_step,
)
from rules.core.frozen import evolve
from rules.core.memo import per_creature
from rules.d20.spell_steps import ShortSpell, condition_steps
from rules.effects.describing import describe_effect, describe_steps
from rules.pathfinder import numbers, specials, spell_list
from rules.pathfinder.notation import SPELL_KEYS
from rules.pathfinder.sheet import Creature, Spell
from rules.pathfinder.vocabulary import VOCABULARY
from rules.text.matching import known_word
from rules.text.phrase import Phrase, Term, say

_BLANK = Spell("")
_DOES = ("damage", "heal", "temp", "condition")


@lru_cache(maxsize=1024)
def built_in_name(name: str) -> str | None:
    return known_word(name.replace("’", "'"), spell_list.at_level(1), VOCABULARY)


@lru_cache(maxsize=512)
def _built_in(name: str, caster_level: int) -> Spell:
    return Spell(name, **readers.read_all(spell_list.at_level(caster_level)[name], SPELL_KEYS))


def as_listed(name: str, **keys: Any) -> Spell:
    """A key that a file gives its usual value, such as `half: false`, still wins over the built-in spell's."""
    turned_off = [key for key, value in keys.items() if value == getattr(_BLANK, key)] if built_in_name(name) else []
    spell = Spell(name, **keys)
    return evolve(spell, without=tuple(dict.fromkeys((*spell.without, *turned_off))))


def caster_level(creature: Creature, spell: Spell) -> int:
    return spell.caster_level or numbers.caster_level(creature)


def _whole(creature: Creature, own: Spell) -> Spell:
    return _at_level(own, caster_level(creature, own))


@lru_cache(maxsize=1024)
def _at_level(own: Spell, level: int) -> Spell:
    """One that says what it does takes none of the built-in steps."""
    name = built_in_name(own.name)
    if name is None:
        return own
    base = _built_in(name, level)
    stated = {
        field.name: getattr(own, field.name)
        for field in fields(Spell)
        if field.name in own.without or getattr(own, field.name) != getattr(_BLANK, field.name)
    }
    if own.do:
        base = evolve(base, damage=NO_DAMAGE, condition="", save="", attack="")
    elif stated.keys() & set(_DOES):
        base = evolve(base, do=())
    return evolve(evolve(base, text=""), **stated)


def left_out(spell: Spell) -> Phrase | None:
    """The part of a built-in spell that is the GM's to play."""
    name = built_in_name(spell.name)
    message = spell_list.at_level(1)[name].get("text") if name and not spell.text else None
    return say(message) if message else None


def listed(creature: Creature) -> list[Spell]:
    return [*creature.sheet.spells, *filter(None, map(specials.breath, creature.sheet.special))]


@per_creature
def known(creature: Creature) -> Sequence[Spell]:
    return [_whole(creature, spell) for spell in listed(creature)]


def find(creature: Creature, name: str) -> Spell:
    return next((spell for spell in known(creature) if spell.name == name), None) or _whole(creature, Spell(name))


def is_left_to_the_gm(creature: Creature, own: Spell) -> bool:
    return bool(own.text or left_out(own)) or not (built_in_name(own.name) or steps_of(own))


@lru_cache(maxsize=1024)
def steps_of(spell: Spell) -> tuple[Step, ...]:
    return ShortSpell(
        attack=spell.attack,
        save=spell.save,
        half=spell.half,
        damage=spell.damage,
        heal=spell.heal,
        temp=spell.temp,
        given=condition_steps(spell.condition, spell.effects, repeat_save=spell.repeat_save),
        afterwards=spell.do,
    ).steps()


def calls_for_a_save(spell: Spell) -> bool:
    return any(isinstance(step, SaveStep) and step.dc is None for step in every_step(steps_of(spell)))


def dc_of(creature: Creature, spell: Spell) -> int | None:
    worked_out = 10 + (spell.level or 0) + numbers.casting_modifier(creature) if creature.sheet.spellcasting else None
    return spell.dc or creature.sheet.spell_dc or worked_out


def describe(creature: Creature, spell: Spell) -> Phrase:
    left = say("uses-left", n=max(0, spell.uses - creature.sheet.used.get(spell.name, 0))) if spell.uses else ""
    darts = f"{spell.darts}×" if spell.darts > 1 else ""
    area = say("valued", name=Term(spell.area.shape), n=spell.area.feet) if spell.area else ""
    dc = dc_of(creature, spell)
    does = [_describe(step, dc) for step in steps_of(spell) if _is_usual(step, spell)]
    return say("spaced", parts=[left, area, darts, say("does-list", parts=does)])


def _is_usual(step: Step, spell: Spell) -> bool:
    """What it does to the undead is left out, and so is a lasting area that only repeats the spell."""
    if isinstance(step, AreaStep):
        return len(spell.do) == 1
    return Clause("is", ("undead",)) not in step.when


def _describe(step: Step, dc: int | None) -> Phrase:
    if isinstance(step, ApplyStep) and step.effect and step.effect.modifiers:
        return describe_effect(step.effect, dc)
    return describe_steps([step], dc)


def takes_slot(creature: Creature, spell: Spell) -> bool:
    return bool(spell.level and creature.sheet.slots and not (spell.uses or spell.at_will))
