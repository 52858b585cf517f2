"""The fight as scripts see it."""

from rules.core.fight import Creature, Fight
from rules.core.readers import Record
from rules.views.system import System


def state(fight: Fight, system: System) -> Record:
    creatures = {
        creature.name: _common(creature)
        | {"unplayed": system.views.unplayed(creature)}
        | system.views.creature_state(fight, creature)
        for creature in fight.creatures.values()
    }
    return {
        "system": fight.system,
        "name": fight.name,
        "round": fight.round,
        "turn": fight[fight.turn].name if fight.turn else None,
        "order": [creature.name for creature in fight.each(fight.order)],
        "over": fight.over,
        **system.views.fight_state(fight),
        "creatures": creatures,
    }


def plain_number(number: float | None) -> float | None:
    return int(number) if number is not None and number == int(number) else number


def _common(creature: Creature) -> Record:
    return {
        "tag": creature.id,
        "side": creature.side,
        "hp": creature.hp,
        "max_hp": creature.max_hp,
        "temp_hp": creature.temp_hp,
        "damage_taken": creature.damage_taken,
        "ac": creature.ac,
        "initiative": plain_number(creature.initiative),
        "conditions": creature.condition_names,
        "hidden": creature.hidden,
        "notes": creature.notes,
        "left": list(map(str, creature.left)),
    }
