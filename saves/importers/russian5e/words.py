"""A Russian sentence as a row of words, and whether two words are forms of one."""

import re
from functools import lru_cache

from rules.text.matching import plain_minus

_WORD = re.compile(
    r"(?P<dice>[0-9]{0,3}[dкд][0-9]{1,3}(?: ?[+-] ?[0-9]{1,3}(?![0-9dкд]))?)"
    r"|(?P<ordinal>[0-9]{1,4})-(?:й|я|го|ого|ый|ий|ой|м|х|ти|и)\b"
    r"|(?<![\w)])[+-][0-9]+|[0-9]+|[^\W\d_]+|[^\s,.*_«»\"“”„—–-]"
)
_ENDING = re.compile(r"(?:[ая]ми|[оеы]го|[ое]му|[иы]ми|[ое][йвм]|[иы][йехм]|[ая][хмя]|[ую]ю|[ое][ею]|[аеиоуыьюяй])$")


def split(sentence: str) -> tuple[str, ...]:
    """Small letters, with no commas, dashes or quotes: translators agree on none of them. Dice are one word."""
    words = []
    for found in _WORD.finditer(plain_minus(sentence).lower().replace("ё", "е")):
        if found["dice"]:
            words.append(re.sub(r" ?([+-]) ?", r" \1 ", re.sub("[кд]", "d", found["dice"])))
        else:
            words.append(found["ordinal"] or found[0])
    return tuple(words)


@lru_cache(maxsize=4096)
def stems(word: str) -> frozenset[str]:
    """What may be left of a word without its ending, and without the vowel that `коготь` loses in `когтями`."""
    bare = _ENDING.sub("", word).rstrip("ьи") if len(word) > 2 else word
    found = {word, bare, re.sub(r"[ое]([^аеиоуыэюя])$", r"\1", bare), re.sub(r"е([^аеиоуыэюя])$", r"ь\1", bare)}
    return frozenset(stem for stem in found if len(stem) > 1)


def same_word(first: str, second: str) -> bool:
    return not stems(first).isdisjoint(stems(second))
