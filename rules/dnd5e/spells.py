"""Which spells and abilities a creature has, and the steps that each comes to."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.dice import Dice
from rules.core.effect import (
    AttackStep,
    DamageStep,
    FateStep,
    SaveStep,
    Step,
    every_step,
)
from rules.core.fight import Id
from rules.core.library import Library
from rules.core.moment import Active
from rules.d20.spell_steps import ShortSpell, condition_steps
from rules.dnd5e.book import BOOK
from rules.dnd5e.fields import read_spell
from rules.dnd5e.sheet import Creature, Fight, Spell, as_spell
from rules.dnd5e.vocabulary import Status
from rules.effects.modifiers import effects_on


class Power(NamedTuple):
    """A spell or an ability, and the effect that grants it, if one does."""

    spell: Spell
    granted_by: Active | None = None


def granted(fight: Fight, who: Id) -> Iterator[Power]:
    for active in effects_on(fight, BOOK, who):
        yield from (Power(as_spell(ability), active) for ability in active.effect.grants)


def powers(fight: Fight, who: Id) -> list[Power]:
    """A spell that lasts and can be used again stands in for a new casting of it."""
    found = {power.spell.name: power for power in granted(fight, who)}
    return [*found.values(), *(Power(spell) for spell in fight[who].sheet.spells if spell.name not in found)]


def listed_spell(fight: Fight, creature: Creature, library: Library, name: str) -> Spell | None:
    """The creature's own, or else the SRD's."""
    own = next((spell for spell in creature.sheet.spells if spell.name == name), None)
    entry = None if own else library.find(fight.system, "spell", name)
    return read_spell(entry) if entry else own


def find(fight: Fight, who: Id, library: Library, name: str, *, anew: bool = False) -> Power | None:
    again = None if anew else next((power for power in granted(fight, who) if power.spell.name == name), None)
    spell = None if again else listed_spell(fight, fight[who], library, name)
    return Power(spell) if spell else again


def cantrip_tier(creature: Creature) -> int:
    return 1 + sum(creature.sheet.level >= level for level in (5, 11, 17))


def dart_count(creature: Creature, spell: Spell, level: int) -> int:
    if spell.level == 0:
        return spell.darts * cantrip_tier(creature)
    return spell.darts + level - (spell.level or level) if spell.darts else 0


def most_targets(creature: Creature, spell: Spell, level: int) -> int | None:
    if spell.darts:
        return dart_count(creature, spell, level)
    if spell.targets:
        return spell.targets + spell.more_targets * max(0, level - (spell.level or level))
    return (
        1 if any(isinstance(step, AttackStep) for step in steps_of(creature, spell, level)) and not spell.area else None
    )


def is_hostile(creature: Creature, spell: Spell) -> bool:
    harmful = (AttackStep, SaveStep, DamageStep)
    return any(isinstance(step, harmful) and step.to is None for step in every_step(steps_of(creature, spell, 0)))


def steps_of(creature: Creature, spell: Spell, level: int) -> tuple[Step, ...]:
    """Its own, or those that the short way of writing it stands for."""
    if spell.do:
        return spell.do
    reached = [int(step) for step in spell.higher if int(step) <= (creature.sheet.level if spell.level == 0 else level)]
    higher = spell.higher[str(max(reached))] if reached else None
    given = _given(spell)
    return ShortSpell(
        attack=spell.attack,
        save=spell.save if given or not spell.attack else "",
        half=spell.half,
        damage=spell.damage and (higher or spell.damage),
        heal=spell.heal and (higher or spell.heal),
        temp=spell.temp if spell.heal or not spell.temp else higher or spell.temp,
        given=given,
        modifier=spell.modifier,
    ).steps()


def _given(spell: Spell) -> tuple[Step, ...]:
    if spell.condition == Status.STABLE:
        return (FateStep(fate="stable"),)
    if spell.condition == Status.SHIELDED:
        return condition_steps(spell.condition, {"ac": Dice(flat=5)}, repeat_save=spell.repeat_save, until="turn-start")
    return condition_steps(spell.condition, spell.effects, repeat_save=spell.repeat_save)


def dice_times(creature: Creature, spell: Spell) -> int:
    """A cantrip's dice grow with its caster, unless its darts do or it lists them itself."""
    return cantrip_tier(creature) if spell.level == 0 and not spell.darts and not spell.higher else 1
