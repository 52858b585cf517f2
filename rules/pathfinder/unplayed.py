"""What a creature has that fracas leaves to the GM."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.pathfinder import numbers, specials, spells
from rules.pathfinder.book import COVERED_BY
from rules.pathfinder.sheet import Creature, Special, Table
from rules.pathfinder.vocabulary import CONDITIONS, DAMAGE_KINDS, TRAITS, WARDS
from rules.text.phrase import Term


def _standing_rules(creature: Creature) -> list[Special]:
    """Its traits and its specials. Those that ride on an attack are told as it hits."""
    sheet = creature.sheet
    riding = {rider.name for attack in sheet.attacks for rider in attack.plus}
    traits = [Special(trait) for trait in creature.traits if trait not in TRAITS]
    return traits + [rule for rule in sheet.special if not _is_played(rule) and rule.name not in riding]


def _is_played(rule: Special) -> bool:
    """A rider does nothing unless an attack names it."""
    return specials.is_played(rule) and rule.name not in ("trip", "poison", "paralysis")


def _unknown_kinds(creature: Creature) -> Iterator[str]:
    sheet = creature.sheet
    damages = [*(attack.damage for attack in sheet.attacks), *(spell.damage for spell in sheet.spells)]
    dealt = [part.kind for damage in damages for part in damage]
    stoppers = sheet.regeneration.unless if sheet.regeneration else ()
    yield from (
        kind for kind in (*dealt, *sheet.resist, *sheet.vulnerable, *stoppers) if kind and kind not in DAMAGE_KINDS
    )
    yield from (ward for ward in sheet.immune if ward not in (*DAMAGE_KINDS, *CONDITIONS, *WARDS, *COVERED_BY))


def _riders(creature: Creature) -> Iterator[str]:
    for attack in creature.sheet.attacks:
        for rider in attack.plus:
            if rider.name not in specials.RIDERS or not specials.is_played(specials.described(creature, rider)):
                yield rider.name


def unknown_words(creature: Creature) -> list[str]:
    rules = (rule.name for rule in _standing_rules(creature))
    return list(dict.fromkeys([*rules, *_riders(creature), *_unknown_kinds(creature)]))


def unplayed(creature: Creature) -> list[str]:
    attacks = [attack.name for attack in creature.sheet.attacks if attack.text]
    cast = [spell.name for spell in spells.listed(creature) if spells.is_left_to_the_gm(creature, spell)]
    return list(dict.fromkeys([*unknown_words(creature), *attacks, *cast]))


def remind(table: Table, who: Id) -> None:
    me = table[who]
    if numbers.can_act(me):
        for rule in _standing_rules(me):
            table.log_secret("left-to-the-gm", who=me, name=Term(rule.name), text=rule.detail)
