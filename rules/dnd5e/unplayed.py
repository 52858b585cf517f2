"""What a creature has that fracas leaves to the GM."""

from collections.abc import Iterator

from rules.core.dice import Damage
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Creature, Legendary
from rules.dnd5e.vocabulary import CONDITIONS, DAMAGE_KINDS

_ALSO_WARDED = ("all", "spells", "disease", "sleep", "curse")


def is_left_to_the_gm(deed: Legendary) -> bool:
    """A file that gives no `printed` keeps the whole wording in `text`, played or not."""
    return bool(deed.text) and bool(deed.printed or not deed.does)


def unknown_kinds(*damages: Damage) -> list[str]:
    return [part.kind for damage in damages for part in damage if part.kind and part.kind not in DAMAGE_KINDS]


def unknown_words(creature: Creature) -> list[str]:
    """Its traits, types of damage and defences that fracas does not know."""
    sheet = creature.sheet
    words = [effect.name for effect in BOOK.innate(creature) if effect.text]
    words += unknown_kinds(*(attack.damage for attack in sheet.attacks), *(spell.damage for spell in sheet.spells))
    for defence in (*sheet.resist, *sheet.immune, *sheet.vulnerable):
        kind = defence.removeprefix("nonmagical ").partition(" unless ")[0]
        if kind not in (*DAMAGE_KINDS, *CONDITIONS, *_ALSO_WARDED):
            words.append(defence)
    return list(dict.fromkeys(words))


def _features(creature: Creature) -> Iterator[str]:
    sheet = creature.sheet
    for effect in creature.effects:
        if effect.text or any(ability.text for ability in effect.grants):
            yield effect.name
    yield from (attack.name for attack in sheet.attacks if attack.text)
    yield from (spell.name for spell in (*sheet.spells, *sheet.lair_actions) if spell.text and not spell.outside_fights)
    yield from (deed.name for deed in sheet.legendary_actions if is_left_to_the_gm(deed))


def unplayed(creature: Creature) -> list[str]:
    return list(dict.fromkeys([*_features(creature), *unknown_words(creature)]))
