"""How a creature fights when it plays itself."""

from enum import StrEnum

from rules.core.fight import Creature


class Temper(StrEnum):
    MINDLESS = "mindless"  # goes for the nearest foe, whatever the cost
    BEAST = "beast"  # goes for the weak, and shies from blows
    CUNNING = "cunning"  # does what hurts the other side most
    CAUTIOUS = "cautious"  # as cunning, but sets more store by its own skin


_MINDLESS_UP_TO = 1
_BEAST_UP_TO = 5


def temper_of(creature: Creature, intelligence: int | None) -> Temper:
    """Its `tactics` key, or else what its Intelligence suggests, on a scale where a person has 10."""
    if creature.tactics:
        return Temper(creature.tactics)
    if intelligence is None or intelligence > _BEAST_UP_TO:
        return Temper.CUNNING
    return Temper.BEAST if intelligence > _MINDLESS_UP_TO else Temper.MINDLESS
