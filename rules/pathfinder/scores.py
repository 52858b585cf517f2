"""Ability scores as they stand. A sheet's numbers were stated for its `abilities`, and follow any change."""

from collections.abc import Sequence

from rules.core.memo import per_creature
from rules.core.rolls import Mod, added, mods
from rules.pathfinder import bonuses
from rules.pathfinder.sheet import Creature
from rules.pathfinder.vocabulary import Status


def score(creature: Creature, ability: str) -> int:
    """Without damage, and without what conditions do to it."""
    return creature.sheet.scores.get(ability, creature.sheet.abilities.get(ability, 10))


def stated_modifier(creature: Creature, ability: str) -> int:
    return (creature.sheet.abilities.get(ability, 10) - 10) // 2


def _penalties(creature: Creature, ability: str) -> list[tuple[str, int]]:
    """Exhaustion takes the place of fatigue, and a pin that of the grapple."""
    found: list[tuple[str, int]] = []
    if ability in ("str", "dex") and creature.has(Status.EXHAUSTED, Status.FATIGUED):
        found.append((Status.EXHAUSTED, -6) if creature.has(Status.EXHAUSTED) else (Status.FATIGUED, -2))
    if ability == "dex" and creature.has(Status.ENTANGLED):
        found.append((Status.ENTANGLED, -4))
    if ability == "dex" and creature.has(Status.GRAPPLED) and not creature.has(Status.PINNED):
        found.append((Status.GRAPPLED, -4))
    return found


@per_creature
def changes(creature: Creature, ability: str) -> Sequence[Mod]:
    """What is added to all that the score serves: 1 for each full 2 points of a bonus, a penalty or damage."""
    sheet = creature.sheet
    if not (creature.conditions or sheet.scores or sheet.ability_damage):
        return []
    given = [
        Mod(label, amount._replace(dice=(), flat=int(amount.flat / 2)))
        for label, amount in bonuses.counted(bonuses.carried_to(creature, ability))
        if abs(amount.flat) > 1
    ]
    return given + mods(
        ("changed score", (score(creature, ability) - 10) // 2 - stated_modifier(creature, ability)),
        ("ability damage", -(sheet.ability_damage.get(ability, 0) // 2)),
        *((name, points // 2) for name, points in _penalties(creature, ability)),
    )


def modifier(creature: Creature, ability: str) -> int:
    return stated_modifier(creature, ability) + added(changes(creature, ability)).flat


def is_spent(creature: Creature, ability: str) -> bool:
    """Whether its damage has reached the score."""
    return creature.sheet.ability_damage.get(ability, 0) >= max(1, score(creature, ability))
