"""What a creature has that fracas does not play."""

from rules.core.fight import Id
from rules.gurps import spellbook
from rules.gurps.harm import NO_HARM, unknown_kinds
from rules.gurps.sheet import Creature, Table
from rules.gurps.vocabulary import TRAITS


def _unknown_traits(creature: Creature) -> list[str]:
    return [trait for trait in creature.traits if trait not in TRAITS]


def unknown_words(creature: Creature) -> list[str]:
    sheet = creature.sheet
    harms = [*(attack.damage for attack in sheet.attacks), *(spell.damage or NO_HARM for spell in sheet.spells)]
    return list(dict.fromkeys([*_unknown_traits(creature), *(kind for harm in harms for kind in unknown_kinds(harm))]))


def features(creature: Creature) -> list[str]:
    """Those that are wholly or partly the GM's to play. A `text` always is."""
    attacks = [attack.name for attack in creature.sheet.attacks if attack.text or unknown_kinds(attack.damage)]
    spells = [
        spell.name
        for spell in map(spellbook.whole, creature.sheet.spells)
        if spell.text or not spellbook.is_played(spell) or unknown_kinds(spell.damage or NO_HARM)
    ]
    return list(dict.fromkeys([*_unknown_traits(creature), *attacks, *spells]))


def remind(table: Table, who: Id) -> None:
    """Nothing says when an unknown trait matters, so it is named as the creature's first turn begins."""
    if table.fight.round == 1 and (traits := _unknown_traits(table[who])):
        table.log_secret("traits-left", who=table[who], traits=traits)
