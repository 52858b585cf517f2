"""A Russian sentence as a row of words, and whether two words are forms of one."""

import re
from functools import lru_cache

from rules.text.matching import plain_minus

_WORD = re.compile(
    r"(?P<dice>[0-9]{0,3}[dкд][0-9]{1,3}(?: ?[+-] ?[0-9]{1,3}(?![0-9dкд]))?)"
    r"|(?P<ordinal>[0-9]{1,4})-(?:й|я|го|ого|ый|ий|ой|м|х|ти|и)\b"
    r"|(?<![\w)])[+-][0-9]+|[0-9]+|[^\W\d_]+|[^\s.*_«»\"“”„-]"
)
_ENDING = re.compile(r"[ья]?(?:[ая]ми|[ое]го|[ое]му|[иы]ми|[ое][йвмею]|[иы][йехм]|[ая][хмя]|[ую]ю|[аеиоуыьюяй])")
_ABBREVIATIONS = {"пз": "хитов", "оз": "хитов", "кб": "кд", "кз": "кд", "кс": "сл", "dc": "сл"}


def _with_commas(sentence: str) -> list[str]:
    words = []
    for found in _WORD.finditer(plain_minus(sentence).lower().replace("ё", "е")):
        if found["dice"]:
            words.append(re.sub(r" ?([+-]) ?", r" \1 ", re.sub("[кд]", "d", found["dice"])))
        else:
            words.append(found["ordinal"] or _ABBREVIATIONS.get(found[0], found[0]))
    return words


def split(sentence: str) -> tuple[str, ...]:
    """Small letters, with no commas, dashes or quotes: translators agree on none of them. Dice are one word."""
    return tuple(word for word in _with_commas(sentence) if word != ",")


def commas(sentence: str) -> frozenset[int]:
    """The positions, in `split`, of the words that follow a comma."""
    places = [place for place, word in enumerate(_with_commas(sentence)) if word == ","]
    return frozenset(place - earlier for earlier, place in enumerate(places))


@lru_cache(maxsize=4096)
def _stems(word: str) -> frozenset[str]:
    """What may be left of a word without its ending, and without the vowel that `коготь` loses in `когтями`."""
    cuts = [cut for cut in range(max(2, len(word) - 4), len(word)) if _ENDING.fullmatch(word, cut)]
    stems = {word, *(word[:cut] for cut in cuts)}
    fleeting = [found for stem in stems if (found := re.fullmatch(r"(.+)[ое]([^аеиоуыэюя])", stem))]
    return frozenset(stems | {found[1] + sign + found[2] for found in fleeting for sign in ("", "ь")})


def same_word(first: str, second: str) -> bool:
    return not _stems(first).isdisjoint(_stems(second))
