"""The steps that a spell's short keys, such as `damage`, `save` and `condition`, stand for."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core.dice import NO_DAMAGE, Damage, Dice, Part
from rules.core.effect import (
    ApplyStep,
    AttackStep,
    DamageStep,
    Effect,
    HealStep,
    Modifier,
    Quantity,
    SaveStep,
    Step,
    TempStep,
)


def condition_steps(name: str, bonuses: Mapping[str, Dice], *, repeat_save: bool, until: str = "") -> tuple[Step, ...]:
    if not name:
        return ()
    modifiers = tuple(
        Modifier("save" if stat == "saves" else stat, add=Damage([Part(dice)])) for stat, dice in bonuses.items()
    )
    effect = Effect(modifiers=modifiers) if modifiers else None
    return (ApplyStep(apply=name, until=until, repeat=("turn-end",) if repeat_save else (), effect=effect),)


class ShortSpell(NamedTuple):
    attack: str
    save: str
    half: bool
    damage: Damage
    heal: Damage
    temp: Damage
    given: tuple[Step, ...]  # what a save wards off, besides the damage
    afterwards: tuple[Step, ...] = ()
    modifier: bool = False  # the caster's is added to the dice

    def steps(self) -> tuple[Step, ...]:
        """After a hit, a save wards off only the condition."""
        damage = NO_DAMAGE if self.attack else self.damage
        modifier = self.modifier and not self.attack
        steps = self.given
        if self.save and (steps or damage or not self.afterwards):
            steps = (SaveStep(save=(self.save,), damage=damage, half=self.half, modifier=modifier, fail=steps),)
        elif damage:
            steps = (DamageStep(damage=damage, modifier=modifier), *steps)
        if self.heal and not self.damage:
            steps = (HealStep(heal=Quantity(self.heal[0].dice), modifier=modifier), *steps)
        if self.temp and not self.damage:
            steps = (TempStep(temp=Quantity(self.temp[0].dice), modifier=modifier), *steps)
        steps += self.afterwards
        if self.attack:
            return (AttackStep(attack=self.attack, damage=self.damage, modifier=self.modifier, hit=steps),)
        return steps
