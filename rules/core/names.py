"""Finding creatures by what the GM typed, and numbering several of a kind."""

import re
from functools import lru_cache

from rules.core.fight import FOES, PARTY, Fight, Id, Status
from rules.text.matching import fold, known_word, pick_name
from rules.text.phrase import BadInput
from rules.text.vocabulary import VOCABULARY

# The keys of the Russian layout, and the letters on the same keys of the US one.
RUSSIAN_KEYS, LATIN_KEYS = "фисвуапршолдьтщзйкыегмцчняю", "abcdefghijklmnopqrstuvwxyz."
_AS_RUSSIAN = str.maketrans(LATIN_KEYS, RUSSIAN_KEYS)


def russian_tag(tag: Id) -> str:
    return tag.translate(_AS_RUSSIAN)


def tags(fight: Fight) -> dict[str, Id]:
    return {spelling: tag for tag in fight.creatures for spelling in (tag, russian_tag(tag))}


def find_creature(fight: Fight, word: str) -> Id:
    return pick_name(
        word, ((creature.name, creature.id) for creature in fight.creatures.values()), "no-such-creature", tags(fight)
    )


def find_creatures(fight: Fight, words: list[str]) -> list[Id]:
    """Each word is a creature or a whole side. A side leaves out those who have left the fight."""
    names = {fold(creature.name) for creature in fight.creatures.values()}
    sides = dict.fromkeys([PARTY, FOES, *(creature.side for creature in fight.people)])
    found: list[Id] = []
    for word in words:
        side = None if fold(word) in names else known_word(word, sides, VOCABULARY)
        if side is None:
            found.append(find_creature(fight, word))
            continue
        members = [
            creature.id
            for creature in fight.people
            if creature.side == side and not creature.has(Status.FLED, Status.SURRENDERED)
        ]
        if not members:
            raise BadInput("empty-side", side=word)
        found += [creature for creature in members if not fight[creature].gone] or members
    return found


@lru_cache(maxsize=4096)
def split_number(name: str) -> tuple[str, int | None]:
    numbered = re.fullmatch(r"(.*\S) ([0-9]{1,6})", name)
    return (numbered[1], int(numbered[2])) if numbered else (name, None)


class Namer:
    """Gives names that are new to a fight. Nobody is renumbered, and no number is given twice."""

    def __init__(self, fight: Fight) -> None:
        self.numbers = dict(fight.numbers)
        self.in_use = {fold(creature.name) for creature in fight.creatures.values()}

    def name(self, wanted: str, *, several: bool = False, reuse: bool = False) -> str:
        """`reuse` allows a bare name that was once given, if nobody has it now."""
        kind, number = split_number(wanted)
        if several and number is not None:
            kind, number = wanted, None
        highest = self.numbers.get(fold(kind), 0)
        name = wanted
        if several or fold(wanted) in self.in_use or (number is None and highest and not reuse):
            number = highest + 1
            while fold(name := f"{kind} {number}") in self.in_use:
                number += 1
        self.numbers[fold(kind)] = max(highest, number or 1)
        self.in_use.add(fold(name))
        return name
