"""A value as the text of a field in the GM's language, and that text as a file would give it."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rules.core import effect
from rules.effects.describing import describe_clause, describe_effect, describe_modifier, describe_steps
from rules.text.matching import clean, fold, plain_minus
from rules.text.phrase import BadInput, Phrase, say, terms
from rules.text.wording import Words
from rules.views.form import Field, Kind

YES, NO = "yes", "no"
_PAIR = re.compile(r"(.*?[^\W\d])[ :=]*([+-]?[0-9][0-9dкд+-]*)")


def _swapped(text: str, swaps: Mapping[str, str]) -> str:
    """Whole words only, and the longest first."""
    swaps = {word.lower(): other for word, other in swaps.items() if word != other}
    if not swaps:
        return text
    pattern = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    return re.sub(rf"(?i)(?<![^\W\d])(?:{pattern})(?![^\W\d])", lambda word: swaps.get(word[0].lower(), word[0]), text)


def _listed(items: Iterable[str]) -> str:
    """Semicolons part the items where one of them has a comma."""
    items = list(items)
    return "; ".join(items) + ";" * (len(items) == 1) if any("," in item for item in items) else ", ".join(items)


def separator_in(text: str) -> str:
    return ";" if ";" in text else ","


def in_words(value: Any, words: Words) -> str:
    """What cannot be typed: steps, clauses, triggers and routines."""
    if isinstance(value, dict):
        return ", ".join(f"{words.term(key)}: {in_words(item, words)}" for key, item in value.items())
    if isinstance(value, effect.Step):
        return words(describe_steps([value]))
    if isinstance(value, effect.Clause):
        return words(describe_clause(value))
    if isinstance(value, effect.Modifier):
        return words(describe_modifier(value))
    if isinstance(value, effect.Trigger):
        return words(describe_effect(effect.Effect(triggers=(value,))))
    if isinstance(value, effect.Bond):
        return words("form-bond", ac=value.ac, hp=value.hp)
    if hasattr(value, "name"):
        return words.term(value.name)
    if hasattr(value, "when"):
        return words("form-if", what=in_words(value.damage, words), when=in_words(value.when, words))
    if type(value) is tuple:
        return _nested(value, words)
    return " ".join(map(words.term, str(value).split(" ")) if type(value) is not str else [words.term(value)])


def _nested(items: tuple[Any, ...], words: Words) -> str:
    """The routines of a creature hold places, and a place holds what may fill it."""
    depth, inner = 0, items
    while inner and type(inner[0]) is tuple:
        depth, inner = depth + 1, inner[0]
    if depth == 1 and inner and isinstance(inner[0], str):
        return ", ".join(" / ".join(map(words.term, place)) for place in items)
    return ("; " if depth else ", ").join(filter(None, (in_words(item, words) for item in items)))


def shown(field: Field, value: Any, words: Words) -> str:
    if field.kind is Kind.FLAG:
        return YES if value else NO
    if value is None or value in ("", (), {}):
        return ""
    if field.kind is Kind.PROSE:
        return "\n".join(map(clean, value.splitlines()))
    return clean(_one_line(field, value, words))


def _one_line(field: Field, value: Any, words: Words) -> str:
    items = value if type(value) in (tuple, list) else (value,)
    match field.kind:
        case Kind.BONUS:
            return "/".join(f"{number:+}" for number in items)
        case Kind.CHOICE | Kind.WORDS:
            return words.term(str(value)) if field.kind is Kind.CHOICE else _listed(map(words.term, value))
        case Kind.PAIRS:
            return _listed(f"{words.term(word)} {number}" for word, number in value.items())
        case Kind.KEPT | Kind.SHOWN:
            return in_words(value, words) or "…"
    return _swapped(", ".join(map(str, items)), {word: words.term(word) for word in field.choices})


def meant(field: Field, text: str, old: Any, words: Words) -> Any:
    """`old` is the value that was shown, whose words may be none of the field's choices."""
    if field.kind is Kind.TEXT:
        return _swapped(text, {words.term(word): word for word in field.choices})
    if field.kind not in (Kind.CHOICE, Kind.WORDS, Kind.PAIRS):
        return text
    own = [str(old)] if isinstance(old, str | int) else list(old or ())
    meanings = {fold(words.term(word)): word for word in (*field.choices, *own) if word}

    def word_for(typed: str) -> str:
        return meanings.get(fold(typed), typed)

    if field.kind is Kind.CHOICE:
        return word_for(text.strip())
    items = [item.strip() for item in text.split(separator_in(text)) if item.strip()]
    if field.kind is Kind.WORDS:
        return list(map(word_for, items))
    return {word_for(word): number for word, number in map(_pair, items)}


def _pair(item: str) -> tuple[str, str]:
    pair = _PAIR.fullmatch(plain_minus(item)[:200])
    if not pair:
        raise BadInput("form-wants-pair", word=item[:40])
    return pair[1], pair[2]


def cause(phrase: Phrase) -> Phrase:
    """An error without the keys that it names first, as it stands beside its field."""
    while phrase.id == "in-field":
        phrase = Phrase(phrase.args["problem"]["say"], phrase.args["problem"]["with"])
    if phrase.id == "wants-one-of":
        return say("wants-one-of", value=phrase.args["value"], choices=terms(phrase.args["choices"]))
    return phrase
