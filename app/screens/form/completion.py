"""What a few letters in a field may stand for."""

import re
from typing import NamedTuple

from app.screens.form.texts import separator_in
from rules.text.matching import fold
from rules.text.wording import Words
from rules.views.form import Field, Kind

_MOST = 200


class Completion(NamedTuple):
    label: str
    text: str  # of the whole field, once it is taken
    is_typed: bool = False  # it only keeps what is there


def _last_word(field: Field, text: str) -> str | None:
    if field.kind is Kind.CHOICE:
        return text.lstrip()
    if field.kind in (Kind.WORDS, Kind.PAIRS):
        return text.rpartition(separator_in(text))[2].lstrip() or None
    found = re.search(r"(?:^|(?<=[ /]))[^\W\d]+$", text[-80:]) if field.kind is Kind.TEXT else None
    return found[0] if found else None


def _begins(name: str, typed: str) -> bool:
    """`cu li` begins Cure Light Wounds."""
    starts, words = typed.split(), name.split()
    by_words = len(starts) <= len(words) and all(map(str.startswith, map(fold, words), map(fold, starts)))
    return by_words or fold(name).startswith(fold(typed))


def completions(field: Field, text: str, words: Words) -> list[Completion]:
    """The first is what Enter takes: a word that begins so, in either language, or else the text as it is."""
    typed = _last_word(field, text)
    if typed is None:
        return []
    head = text[: len(text) - len(typed)]
    tail = {Kind.WORDS: f"{separator_in(text)} ", Kind.PAIRS: " "}.get(field.kind, "")
    names = {words.term(word): word for word in field.choices}
    begun = [label for label, word in names.items() if typed and (_begins(label, typed) or _begins(word, typed))]
    begun.sort(key=lambda label: not label.lower().startswith(typed.lower()))  # `fireb` is Fireball before Fire Bolt
    whole = [label for label in begun if typed.lower() in (label.lower(), names[label].lower())]
    holding = [label for label in names if label not in begun and fold(typed) in fold(label)]
    first = [Completion(label, head + label + tail) for label in dict.fromkeys((*whole, *begun))]
    rest = [Completion(label, head + label + tail) for label in holding]
    if not rest and [one.label for one in first] in ([], [typed]):
        return []
    as_typed = [] if whole else [Completion(typed, text, is_typed=True)]
    return [*first[:_MOST], *as_typed, *rest[:_MOST]]
