"""What kind of creature one is, by words of either language."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.core.fight import Creature
from rules.text.matching import is_russian, known_word
from rules.text.vocabulary import vocabulary

TYPES = vocabulary("""
aberration = аберрация; beast = зверь|звери|зверей|животное; celestial = небожитель; construct = конструкт
dragon = дракон; elemental = элементаль; fey = фея; fiend = исчадие|изверг; giant = великан; humanoid = гуманоид
monstrosity = монстр|чудовище; ooze = слизь; plant = растение; undead = нежить|нежити
""")
_KINDS = TYPES | vocabulary("""
elf = эльф|эльфийка; dwarf = дварф; gnome = гном; human = человек; orc = орк; goblinoid = гоблиноид; demon = демон
devil = дьявол; shapechanger = перевёртыш; swarm = рой
""")


@lru_cache(maxsize=1024)
def _in_english(text: str) -> str:
    words = re.findall(r"[\w'-]+", text.lower())
    english = [(known_word(word, _KINDS, _KINDS) or word) if is_russian(word) else word for word in words]
    return f" {' '.join(english)} "


def is_of_kind(creature: Creature, kinds: Sequence[str], subtype: str = "") -> bool:
    """`swarm of tiny beasts` is a beast. A name counts too, but a Giant Rat whose type is known is no giant."""
    typed = _in_english(f"{creature.type or 'humanoid'} {subtype}")
    named = _in_english(creature.entry or creature.name)
    for kind in kinds:
        described = typed if creature.type and kind in TYPES else typed + named
        word = _in_english(kind).strip()
        if f" {word} " in described or f" {word}s " in described:
            return True
    return False
