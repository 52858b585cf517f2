"""A user's text: cleaning it, and matching it loosely against names and the game's words."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from rules.text.phrase import BadInput

T = TypeVar("T")

# An English word of the game, and its Russian forms joined by `|`. The first form is the one shown.
Vocabulary = Mapping[str, str]

# These are seldom needed, and so are compiled only then.
_SPACES = r"[\t\n\r\u00a0\u2000-\u200a\u2028\u2029\u202f]"
_CONTROLS = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
_ENDINGS = r"(?:[аяыиуюеоьй]|[оеё][вйм]|[ыи][йехм]|[ая][ямх]|[ое]е|ого|его|[ая]ми|н?н[аоы]?[йяе]?|ие)"

_MINUS = str.maketrans("−–—‐‑‒", "------")
_UNCOUNTED = re.compile(r"[\s_,\-]+")


def clean(text: str) -> str:
    """One line of text that cannot drive a terminal."""
    return text if text.isprintable() else re.sub(_CONTROLS, "\ufffd", re.sub(_SPACES, " ", text))


def plain_minus(text: str) -> str:
    return text.translate(_MINUS)


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """The form in which names are compared: no letter case, spaces or joining marks."""
    folded = text.casefold().replace("ё", "е").replace("’", "'")
    return _UNCOUNTED.sub("", folded) or folded


def is_russian(text: str) -> bool:
    return re.search("[а-яёА-ЯЁ]", text) is not None


@lru_cache(maxsize=8192)
def _stems(word: str) -> frozenset[str]:
    stems = {word} | {word[:-n] for n in range(1, 5) if len(word) - n >= 3 and re.fullmatch(_ENDINGS, word[-n:])}
    fleeting = re.fullmatch(r"(.+)[ео]([^аеиоуыэюя])", word)  # орёл, орла; лев, льва
    if fleeting:
        stems |= {fleeting[1] + fleeting[2], fleeting[1] + "ь" + fleeting[2]}
    return frozenset(stems)


def same_russian(one: str, other: str) -> bool:
    """Whether two Russian names differ only in their words' endings."""
    first, second = (re.findall(r"\w+", text.casefold().replace("ё", "е")) for text in (one, other))
    return len(first) == len(second) and all(_stems(a) & _stems(b) for a, b in zip(first, second, strict=True))


def known_word(word: str, words: Iterable[str], vocabulary: Vocabulary, *, beginning: bool = False) -> str | None:
    """The English word that `word` means. With `beginning`, the only one that starts so will do."""
    forms = [
        (meant, form) for meant in words for form in (meant, *vocabulary.get(meant.lower(), "").split("|")) if form
    ]
    folded = fold(word)
    found = [meant for meant, form in forms if fold(form) == folded]
    found.sort(key=lambda meant: meant != word.lower())  # `pi` before `pi-`
    if not found and is_russian(word):
        found = [meant for meant, form in forms if same_russian(form, word)]
    if not found and beginning and folded:
        starts = {meant for meant, form in forms if fold(form).startswith(folded)}
        found = list(starts) if len(starts) == 1 else []
    return found[0] if found else None


def nearest(word: str, words: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The likeliest meaning of a slip, if any is at least `cutoff` alike."""
    from rapidfuzz import fuzz, process

    by_fold = {fold(known): known for known in words}
    close = process.extractOne(fold(word[:80]), list(by_fold), scorer=fuzz.ratio, score_cutoff=100 * cutoff)
    return by_fold[close[0]] if close else None


def pick_name(word: str, named: Iterable[tuple[str, T]], missing: str, tags: Mapping[str, T] | None = None) -> T:
    """A whole name beats a tag, and a tag beats the only name that starts so."""
    entries, folded = list(named), fold(word)
    whole = [value for name, value in entries if fold(name) == folded]
    if whole:
        return whole[0]
    if tags and word.lower() in tags:
        return tags[word.lower()]
    starts = {name: value for name, value in reversed(entries) if folded and fold(name).startswith(folded)}
    if len(starts) == 1:
        return next(iter(starts.values()))
    if starts:
        raise BadInput("ambiguous", word, word=word, names=list(starts)[::-1][:8])
    raise unknown(missing, word, (name for name, _ in entries))


def unknown(message: str, word: str, words: Iterable[str], cutoff: float = 0.6) -> BadInput:
    """An error about a word that is none of `words`, with the nearest of them."""
    error = BadInput(message, word, word=word[:80])
    close = nearest(word, words, cutoff)
    return BadInput("did-you-mean", word, problem=error.phrase, word=close) if close else error
