"""Covering all the sentences of a feature with formulas."""

import re
from collections.abc import Sequence

from rules.core.readers import Record
from saves.importers.traits5e.catalogue import Formula, Match, formulas
from saves.importers.traits5e.feature import Feature
from saves.importers.traits5e.templates import fill, pairs_in
from saves.importers.traits5e.wording import as_prose, is_russian, sentences_of

_MOST_SENTENCES = 30


def read_feature(shelves: tuple[str, ...], feature: Feature) -> list[Record] | None:
    """What each formula gives, or None unless all is understood: a later sentence may limit an earlier one."""
    sentences = sentences_of(feature.text, feature.who, (feature.name, *feature.names))
    if sentences and feature.is_once_a_turn and " deals an extra " in sentences[0]:
        sentences[0] = f"once per turn, {sentences[0].removeprefix('Once per turn, ')}"
    if not sentences or len(sentences) > _MOST_SENTENCES:
        return None
    known = {
        "name": feature.name,
        "text": feature.text,
        "who": re.split(r",| \(", feature.who)[0],
        **limits_of(feature),
    }
    given = []
    for formula in formulas(shelves, sentences):
        while sentences and (found := _covered(formula, sentences, feature)):
            given.append(fill(formula.gives, known | found.values))
            sentences = found.left
        if not sentences:
            break
    return None if _without_lore(sentences) else [keys for keys in given if keys]


def limits_of(feature: Feature) -> Record:
    limits: Record = {"cost": feature.time} if feature.time in ("reaction", "bonus") else {}
    if uses := re.search(r"([0-9]{1,2}) ?(?:/ ?|в )(?:day|день)|rest|отдых", feature.usage, re.I):
        limits["uses"] = int(uses[1] or 1)
    return limits


def _covered(formula: Formula, sentences: list[str], feature: Feature) -> Match | None:
    found = formula.match(sentences) if formula.suits(feature.who, feature.time) else None
    if found is None:
        return None
    attacks = [value for slot, value in found.values.items() if slot.startswith("attack")]
    if not all(_is_among(attack, feature.names) for attack in attacks):
        return None
    return _with_body(formula, found, feature.who) if formula.body else found


def _is_among(attack: str, names: Sequence[str]) -> bool:
    """A trait that hangs on an attack which the creature lacks would never act, and nobody would be told."""
    if not names:
        return not is_russian(attack)  # its ending is not that of the heading
    return any(name.lower().removesuffix("s") == word.removesuffix("s") for name in names for word in attack.split("|"))


def _without_lore(sentences: list[str]) -> list[str]:
    for formula in formulas(("lore",), sentences) if sentences else ():
        while found := formula.match(sentences):
            sentences = found.left
        if not sentences:
            break
    return sentences


def _with_body(formula: Formula, found: Match, who: str) -> Match | None:
    from saves.importers.prose5e.outcomes import read_steps

    opening = fill(formula.body, found.values)
    body = [opening, *_without_lore(found.left)] if opening else _without_lore(found.left)
    if not body:
        return Match(found.values, [])
    reading = read_steps([as_prose(sentence, who) for sentence in body], who)
    if reading.unread or not reading.steps or ("reach" in formula.gives["effect"] and _speak_of_self(reading.steps)):
        return None
    return Match(found.values | {"steps": reading.steps}, [])


def _speak_of_self(steps: list[Record]) -> bool:
    """The grammar's `self` is the monster, but in an aura it would be the victim."""
    return any(key in ("to", "when") and re.search(r"\bself\b", str(value)) for key, value in pairs_in(steps))
