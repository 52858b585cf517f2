"""What the stand-ins of both d20 games share: who gets one, of which class, and how hurt it is."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from rules.core.fight import Creature
from rules.core.frozen import evolve
from rules.simulation.stand_ins import Readiness, unarmed_foe
from rules.text.matching import known_word
from rules.text.phrase import Phrase, Term, say
from rules.text.vocabulary import vocabulary

HIGHEST_LEVEL = 20
_PLAINEST_CLASS = "fighter"
_CLASS_NAMES = vocabulary("""
barbarian = варвар|варварша; bard = бард|бардесса; cleric = жрец|жрица|клирик|священник; druid = друид|друидка|друидесса
fighter = воин|воительница|боец; monk = монах|монахиня; paladin = паладин; ranger = следопыт|рейнджер
rogue = плут|плутовка|вор|воровка|разбойник|разбойница; sorcerer = чародей|чародейка; warlock = колдун|колдунья
wizard = волшебник|волшебница|маг
""")


class Role(NamedTuple):
    """The class and the level that a stand-in is built from. A level of 0 is not known."""

    character_class: str
    level: int
    guessed: bool

    @property
    def label(self) -> Phrase:
        message = "stand-in-guessed" if self.guessed else "stand-in-as"
        return say(message, role=Term(self.character_class), level=self.level)


def role_of(creature: Creature, typical_spells: Mapping[str, Collection[str]]) -> Role:
    """`Fighter 2 / Wizard 3` is a wizard of level 5. With no class that is known, its spells suggest one."""
    sheet = creature.sheet
    written = re.findall(r"([^\W\d]+)(?:[ :]*([0-9]{1,2}))?", sheet.character_class)
    level = min(HIGHEST_LEVEL, sheet.level or sum(int(levels or 0) for _, levels in written))
    named = [
        (name, int(levels or 0)) for word, levels in written if (name := known_word(word, typical_spells, _CLASS_NAMES))
    ]
    if named:
        return Role(max(named, key=lambda pair: pair[1])[0], level, guessed=False)
    shared = {name: sum(spell.name in usual for spell in sheet.spells) for name, usual in typical_spells.items()}
    likeliest = max(shared, key=shared.__getitem__)
    return Role(likeliest if shared[likeliest] else _PLAINEST_CLASS, level, guessed=True)


def lacks_slots(creature: Creature, role: Role, usual: Mapping[str, int]) -> bool:
    """Without them a caster has no spells, or else no end of them. `usual` are those of its class."""
    casts_freely = any(not spell.ability and not spell.uses for spell in creature.sheet.spells)
    return not creature.sheet.slots and (bool(usual) or (casts_freely and not role.level))


def is_whole(creature: Creature, role: Role, *, can_fight: bool, has_gaps: bool) -> bool:
    """Whether a stand-in has nothing to add. A monster's level is no class level, so it gets none by that alone."""
    if role.guessed and not creature.in_party:
        return True
    return creature.hp is not None and creature.ac is not None and can_fight and not has_gaps


def as_written(creature: Creature, *, can_fight: bool, has_gaps: bool, unplayed: tuple[str, ...]) -> Readiness:
    """How a creature stands that gets no stand-in."""
    missing = [key for key, value in (("hp", creature.hp), ("ac", creature.ac)) if value is None]
    is_hero = creature.in_party and not creature.entry
    if is_hero and (missing or not can_fight):
        return Readiness(needs=say("need-level" if creature.sheet.character_class else "need-class-and-level"))
    if missing:
        keys = missing if can_fight else [*missing, "attacks"]
        return Readiness(needs=say("need-numbers", keys=[say(f"need-{key}") for key in keys]))
    if not can_fight:
        return Readiness(doubt=unarmed_foe(creature), unplayed=unplayed)
    return Readiness(doubt=say("doubt-no-level") if is_hero and has_gaps else None, unplayed=unplayed)


def with_hit_points(creature: Creature, most: int) -> Creature:
    """Its own stand. Otherwise the damage that it has taken counts, but cannot fell one who is still up."""
    if creature.hp is not None:
        return creature
    most = creature.max_hp or max(1, most + sum(condition.max_hp for condition in creature.conditions))
    is_down = any(condition.name in ("dying", "stable") for condition in creature.conditions)
    return evolve(creature, hp=0 if is_down else max(1, most - creature.damage_taken), max_hp=most)


def hit_points(die: int, level: int, constitution: int) -> int:
    """The whole die at the first level, and its average, rounded up, at each other."""
    return die + (level - 1) * (die // 2 + 1) + level * constitution


def modifier(score: int) -> int:
    return (score - 10) // 2
