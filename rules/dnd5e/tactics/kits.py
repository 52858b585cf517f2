"""What follows from a creature's stat block and its conditions, whatever else is going on.

Creatures that are alike share one `Profile`, so what was worked out for one ogre serves every ogre in every fight.
"""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

import attrs

from rules.core import fight as core
from rules.core.effect import Clause
from rules.core.frozen import evolve
from rules.core.memo import per_creature
from rules.core.tempers import Temper, temper_of
from rules.dnd5e import multiattack, numbers, spells
from rules.dnd5e.book import BOOK, can_act, incapacitated_by
from rules.dnd5e.editions import rules_for
from rules.dnd5e.sheet import Attack, Board, Creature, Fight, Sheet, Spell
from rules.dnd5e.tactics.outcome import USUAL_CHANCE, mean
from rules.dnd5e.tactics.ratings import standing_order
from rules.dnd5e.tactics.studies import Study, study_of
from rules.dnd5e.tactics.volatility import bears_on_rolls, is_volatile, shifts_rolls
from rules.dnd5e.vocabulary import Status
from rules.effects.modifiers import carried

_MOST_REMEMBERED = 2000
# What a hero who keeps her own sheet is taken to deal in a round.
_UNKNOWN_THREAT, _THREAT_BY_LEVEL = 5.0, 2.0

_SHEET_FIELDS = attrgetter(*(field.name for field in attrs.fields(Sheet) if field.name not in Sheet.PASSING))
_OWN_FIELDS = attrgetter("ac", "max_hp", "size", "type", "cr", "traits", "effects", "tactics", "side", "summoner")
_MARK_FIELDS = attrgetter("name", "kind", "source", "by", "level", "attack", "saves", "ac", "damage", "origin")


class Kit:
    """A stat block, as tactics read it."""

    def __init__(self, creature: Creature, values: tuple[object, ...]) -> None:
        sheet = creature.sheet
        self.values = values  # kept alive, as the kit is found by their identities
        self.temper = temper_of(creature, sheet.abilities.get("int"))
        self.is_sharp = self.temper in (Temper.CUNNING, Temper.CAUTIOUS)
        self.weapons = [weapon for weapon in sheet.attacks if _has_numbers(weapon)]
        if not self.weapons and (sheet.lost or (sheet.spells and sheet.abilities and not creature.scenery)):
            self.weapons = [numbers.UNARMED]
        self.limited = [weapon for weapon in self.weapons if weapon.uses or weapon.recharge]
        self.has_fussy_weapons = bool(self.limited) or any(weapon.only for weapon in self.weapons)
        self.weapons_are_volatile = is_volatile(tuple(self.weapons))
        self.has_range = any(weapon.range for weapon in self.weapons)
        self.has_reach = any(weapon.reach for weapon in sheet.attacks)
        self.has_light_pair = sum(weapon.light and weapon.melee for weapon in self.weapons) > 1
        self.nicks = (
            self.has_light_pair
            and rules_for(creature).has_masteries
            and any(weapon.mastery == "nick" for weapon in self.weapons)
        )
        self.attacks = numbers.attacks_per_action(creature) or 1
        self.routines = [[self._filling(creature, place) for place in routine] for routine in sheet.routines]
        self.studies = {spell.name: study_of(creature, spell) for spell in sheet.spells}
        self.has_close_powers = any(study.at_foes and study.needs_link for study in self.studies.values())
        deeds = [Spell(name=each.name, time="legendary", ability=True, do=each.do) for each in sheet.legendary_actions]
        self.deeds = {deed.name: (deed, study_of(creature, deed)) for deed in deeds if deed.do}
        melee = self._weapon_threat(creature, [weapon for weapon in self.weapons if weapon.melee])
        ranged = self._weapon_threat(creature, [weapon for weapon in self.weapons if not weapon.melee])
        from_afar = max((study.threat for study in self.studies.values() if study.is_steady_fire), default=0)
        bursts = max((study.threat for study in self.studies.values()), default=0)
        steady = max(melee, ranged, from_afar)
        self.melee_threat = melee or _UNKNOWN_THREAT * (not sheet.attacks and not sheet.spells)
        self.threat = max(steady, (steady + bursts) / 2) or _UNKNOWN_THREAT + _THREAT_BY_LEVEL * sheet.level
        leads_with_a_bow = bool(self.weapons) and not self.weapons[0].melee
        self.keeps_away = max(ranged, from_afar) > melee or (leads_with_a_bow and ranged == melee)

    def _filling(self, creature: Creature, place: tuple[str, ...]) -> list[Attack]:
        with_only_it = evolve(creature, sheet=evolve(creature.sheet, routines=((place,),)))
        return [weapon for weapon in self.weapons if multiattack.is_part(with_only_it, weapon.name)]

    def _weapon_threat(self, creature: Creature, weapons: list[Attack]) -> float:
        blows = {
            weapon.name: sum(mean(part.dice) for part in numbers.weapon_damage(creature, weapon)) for weapon in weapons
        }
        runs = [max(blows.values(), default=0) * (1 if self.routines else self.attacks)]
        for routine in self.routines:
            runs.append(sum(max((blows.get(weapon.name, 0) for weapon in place), default=0) for place in routine))
        return max(runs) * USUAL_CHANCE


def _has_numbers(weapon: Attack) -> bool:
    return bool(weapon.base) or (weapon.bonus is not None and bool(weapon.damage or weapon.hit))


class Profile:
    """A stat block under its present conditions."""

    def __init__(self, creature: Creature, kit: Kit) -> None:
        alone: Fight = core.Fight("", Board(), creatures={creature.id: creature})
        actives = list(carried(BOOK, creature))
        self.kit = kit
        self.marks = creature.conditions  # kept alive, as the profile is found by their effects' identities
        self.sources = frozenset(who for mark in creature.conditions for who in (mark.source, mark.by) if who)
        self.is_present = not creature.gone and not creature.scenery
        self.stands = creature.standing
        self.is_live = not incapacitated_by(creature)
        self.can_act = can_act(creature)
        self.is_fallen = creature.has(Status.DYING, Status.STABLE)
        self.concentrates = creature.has(Status.CONCENTRATING)
        self.fears = frozenset(mark.source for mark in creature.conditions if mark.name == Status.FRIGHTENED)
        self.adds_to_hits = any("hitting" in each.on for active in actives for each in active.effect.triggers)
        self.is_volatile = any(is_volatile(clauses) for clauses in _roll_tests(creature))
        spread = [active.effect for active in actives if active.effect.reach]
        spread += [mark.effect for mark in self.marks if mark.ground and mark.effect]
        self.sways_others = any(map(bears_on_rolls, spread))
        self.has_areas = any(mark.ground for mark in self.marks)
        self.order = next(filter(None, (standing_order(mark.effect) for mark in self.marks if mark.effect)), None)
        self.powers: list[tuple[spells.Power, Study]] = []
        for power in spells.powers(alone, creature.id):
            study = study_of(creature, power.spell) if power.granted_by else kit.studies[power.spell.name]
            if study.at_foes or study.at_friends:
                self.powers.append((power, study))
        self.powers.sort(key=lambda pair: -pair[1].threat)  # so that the weaker need seldom be weighed
        legendary = {deed.does for deed in creature.sheet.legendary_actions}
        self.actions = [pair for pair in self.powers if pair[0].spell.time == "action"]
        self.bonuses = [pair for pair in self.powers if pair[0].spell.time == "bonus"]
        self.free = [pair for pair in self.powers if pair[0].spell.time == "free" and pair[1].name not in legendary]


def _roll_tests(creature: Creature) -> Iterator[Any]:
    """Whatever it carries that may change a roll or its damage."""
    for active in carried(BOOK, creature):
        tests: list[tuple[Clause, ...]] = [change.when for change in active.effect.modifiers if shifts_rolls(change)]
        yield from tests
        yield from (trigger for trigger in active.effect.triggers if "hitting" in trigger.on)


_kits: dict[tuple[object, ...], Kit] = {}
_profiles: dict[tuple[object, ...], Profile] = {}


def _kit_of(creature: Creature) -> Kit:
    values = (*_SHEET_FIELDS(creature.sheet), *_OWN_FIELDS(creature), creature.scenery, creature.entry or creature.name)
    key = tuple([value if isinstance(value, str) else id(value) if value else value is None for value in values])
    kit = _kits.get(key)
    if kit is None:
        if len(_kits) > _MOST_REMEMBERED:
            _kits.clear()
        kit = _kits[key] = Kit(creature, values)
    return kit


@per_creature
def profile_of(creature: Creature) -> Profile:
    kit = _kit_of(creature)
    marks = [(_MARK_FIELDS(mark), id(mark.effect), mark.ground is None) for mark in creature.conditions]
    key = (kit, *marks)
    profile = _profiles.get(key)
    if profile is None:
        if len(_profiles) > _MOST_REMEMBERED:
            _profiles.clear()
        profile = _profiles[key] = Profile(creature, kit)
    return profile
