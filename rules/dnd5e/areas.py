"""Areas as a number of targets, and the dilemma of allies in the way."""

from collections.abc import Iterator, Sequence
from math import ceil

from rules.core.fight import Id
from rules.core.values import TOUCH
from rules.dnd5e import distance
from rules.dnd5e.book import incapacitated_by, live_links
from rules.dnd5e.sheet import Fight, Spell
from rules.text.phrase import Phrase, Refusal, Term, refusal, say
from rules.zones.board import zone_word

_FEET_PER_TARGET = {"line": 30, "cone": 10}


def capacity(spell: Spell, level: int = 0) -> int:
    area, more = spell.area, spell.more_targets * max(0, level - (spell.level or level))
    return max(1, ceil(area.feet / _FEET_PER_TARGET.get(area.shape, 5))) + more if area else 1


def spell_reach(spell: Spell) -> int | None:
    """In Dashes. An area that starts at the caster has its own length as its range."""
    if spell.within and not (spell.range and spell.range.feet):
        return distance.reach_of(spell.within)
    if spell.range and spell.range.kind == "feet":
        return distance.reach_of(spell.range.feet)
    if spell.area and spell.range != TOUCH:
        return distance.reach_of(spell.area.feet)
    return 0 if spell.range == TOUCH else None


def allies_on(fight: Fight, caster: Id, foe: Id) -> list[Id]:
    side = fight[caster].side
    if fight[foe].side == side or incapacitated_by(fight[foe]):
        return []
    return [enemy.id for enemy in live_links(fight, foe) if enemy.side == side and enemy.id != caster]


def weight(fight: Fight, caster: Id, targets: Sequence[Id]) -> int:
    """A foe linked to the caster's allies counts as 2; if they are all targets too, it counts as 1 and they as 0."""
    tangles = {creature_id: allies_on(fight, caster, creature_id) for creature_id in targets}
    caught = {foe for foe, allies in tangles.items() if allies and set(allies) <= set(targets)}
    free = {ally for creature in caught for ally in tangles[creature]}
    return sum(
        0 if creature_id in free else 2 if tangles[creature_id] and creature_id not in caught else 1
        for creature_id in targets
    )


def check_area(fight: Fight, caster: Id, spell: Spell, targets: Sequence[Id], level: int) -> Iterator[Refusal]:
    if len({(creature.sheet.zone, creature.sheet.heading) for creature in fight.each(targets)}) > 1:
        yield refusal("one-zone", spell=Term(spell.name))
    if spell.area and (count := weight(fight, caster, targets)) > capacity(spell, level):
        yield refusal("too-many-targets", spell=Term(spell.name), n=capacity(spell, level), count=count)


def dilemma(fight: Fight, caster: Id, spell: Spell) -> Iterator[Phrase]:
    """For each zone in range: the most foes that the area takes alone, and the most with the allies linked to them."""
    reach, room = spell_reach(spell) or 0, capacity(spell)
    for zone in fight.board.zones:
        foes = [foe.id for foe in fight.foes_of(caster) if foe.sheet.zone == zone.name]
        if not foes or distance.dashes(fight, caster, foes[0]) > reach:
            continue
        foes.sort(key=lambda foe: len(allies_on(fight, caster, foe)))
        alone = [foe for count, foe in enumerate(foes[:room], 1) if weight(fight, caster, foes[:count]) <= room]
        allies = list(dict.fromkeys(ally for foe in foes[:room] for ally in allies_on(fight, caster, foe)))
        yield say("area-alone", zone=zone_word(zone.name), who=fight.each(alone) or say("nobody"))
        if len(foes[:room]) > len(alone):
            yield say("area-with-allies", who=fight.each(foes[:room]), allies=fight.each(allies))
