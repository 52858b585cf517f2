"""The keys of a spell that the d20 games share."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from rules.core import readers
from rules.core.dice import NO_DAMAGE, Damage, Dice, Part
from rules.core.fight import Condition
from rules.core.values import Area, Range
from rules.text.matching import Vocabulary, known_word
from rules.text.phrase import BadInput

SHAPES = ("line", "cone", "cube", "square", "sphere", "circle", "cylinder", "burst")


def spell_readers(kinds: Sequence[str], conditions: Sequence[str], words: Vocabulary) -> dict[str, readers.Reader[Any]]:
    def area(value: Any) -> Area:
        size, written = re.search("[0-9]{1,6}", readers.text(value)), re.findall(r"[^\W\d]+", readers.text(value))
        shape = next(filter(None, (known_word(word, SHAPES, words) for word in written)), None)
        if not size or not shape:
            raise BadInput("bad-area", value, shapes=SHAPES)
        return Area(shape, int(size[0]))

    def spell_range(value: Any) -> Range:
        word = known_word(readers.text(value), ("touch", "self"), words)
        return Range.parse(word) if word else Range("feet", readers.natural(value))

    def amount(value: Any) -> Damage:
        dice = readers.dice(value)
        return NO_DAMAGE if dice is None else Damage([Part(dice)])

    return {
        "name": readers.name,
        "level": readers.maybe(readers.within(0, 9)),
        "range": spell_range,
        "area": area,
        "attack": readers.one_of(("melee", "ranged"), words),
        "dc": readers.maybe(readers.whole),
        "damage": readers.damage(kinds, words),
        "heal": amount,
        "temp": amount,
        "condition": readers.word_of(conditions, words),
        "effects": readers.table_of(readers.one_of(("attack", "saves", "ac", "damage"), words), readers.dice),
        "darts": readers.within(0, 20),
        "rounds": readers.natural,
        "uses": readers.natural,
        **readers.flags("half", "repeat_save", "ability"),
        "text": readers.prose,
    }


SLOTS = readers.table_of(lambda key: str(readers.within(1, 9)(key)), readers.within(0, 99))


def with_effects(condition: Condition, effects: Mapping[str, Dice]) -> Condition:
    """The condition with what a spell's `effects` key adds to its bearer's rolls."""
    return evolve(
        condition,
        attack=effects.get("attack"),
        saves=effects.get("saves"),
        ac=effects.get("ac"),
        damage=effects.get("damage"),
    )
