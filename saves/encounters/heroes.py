"""What a hero takes from one fight to the next."""

import json

from attrs import evolve

from rules.core import conditions
from rules.core.fight import PARTY, Condition, Creature, Fight
from rules.core.library import Library
from rules.core.readers import Record
from rules.views.system import System
from saves.encounters.entries import write_creature

# The conditions that end with the fight.
_PASSING = ("prone", "surprised", "fled", "surrendered", "flat-footed", "concentrating", "grappled", "stunned")


def heroes_in(fight: Fight) -> list[Creature]:
    return [hero for hero in fight.people if hero.in_party and not hero.summoner]


def xp_share(fight: Fight) -> int:
    """What each of the party has earned so far, for the foes who were beaten in any way."""
    earned = sum(foe.xp or 0 for foe in fight.people if not foe.in_party and not foe.standing)
    return earned // max(1, len(heroes_in(fight)))


def after_the_fight(system: System, hero: Creature) -> Creature:
    def passes(condition: Condition) -> bool:
        return bool(condition.ends or condition.by or condition.save or condition.escape) or condition.name in _PASSING

    wholes = {condition.name for condition in hero.conditions if passes(condition)}
    member = conditions.without(
        system.fields.unchanged(hero), lambda condition: passes(condition) or condition.part_of in wholes
    )
    return evolve(member, initiative=None, hidden=False)


def hero_entry(system: System, library: Library, hero: Creature) -> Record:
    """As plain JSON data, so that it equals itself once it has been stored."""
    entry: Record = json.loads(json.dumps(write_creature(system, library, hero, PARTY)))
    return entry


def carried(system: System, library: Library, hero: Creature) -> Record:
    """A hero's entry without what belongs to this fight alone."""
    entry = hero_entry(system, library, after_the_fight(system, hero))
    return {key: value for key, value in entry.items() if key not in system.fields.left_behind}


def difference(before: Record, after: Record) -> Record:
    """The keys that have changed. One that is gone has None."""
    return {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}
