"""The phrases that no list can hold: numbers, dice, and the names of a creature and of what it does."""

import re
from collections.abc import Sequence
from functools import partial

from saves.importers.russian5e.grammar import Readings, Recogniser
from saves.importers.russian5e.words import same_word, split


def _shaped(shape: str, words: tuple[str, ...], start: int) -> Readings:
    return {start + 1: words[start]} if re.fullmatch(shape, words[start]) else {}


def _creature(who: str, words: tuple[str, ...], start: int) -> Readings:
    """Any run of the words of its name: an adult red dragon is `дракон`."""
    found, own = {}, split(who)
    for end in range(start, len(words)):
        if len(words[end]) < 3 or not any(same_word(words[end], word) for word in own):
            break
        found[end + 1] = f"the {who.lower()}"
    return found


def _heading(names: Sequence[str], words: tuple[str, ...], start: int) -> Readings:
    found = {}
    for name in names:
        own = split(name)
        written = words[start : start + len(own)]
        if own and len(own) == len(written) and all(map(same_word, own, written)):
            found[start + len(own)] = name
    return found


def recognisers(who: str, names: Sequence[str]) -> dict[str, Recogniser]:
    return {
        "n": partial(_shaped, "[0-9]+"),
        "signed": partial(_shaped, "[+-][0-9]+"),
        "dice": partial(_shaped, "[0-9]*d[0-9].*"),
        "self": partial(_creature, who.partition("(")[0].strip()),
        "name": partial(_heading, names),
    }
