"""The `<slots>` of a pattern: what each matches, and the value that it gives. A value of None fails the match."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from rules.dnd5e.vocabulary import CONDITIONS, DAMAGE_KINDS

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: count for count, word in enumerate(_COUNTS, 1)} | {"twenty": 20, "twenty-four": 24}
_DICE = r"[1-9][0-9]? ?d[1-9][0-9]?(?: ?[+-] ?[0-9]{1,3})?"
_AMOUNT = rf"(?:[0-9]{{1,3}} ?\({_DICE}\)|{_DICE}|[0-9]{{1,3}})"
_PART = rf"{_AMOUNT}(?: [a-z]+)? damage"
_WORDS = r"[^.:;]{1,200}?"
_TYPE = "(?:beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|plant|undead)"
_MARK = "(?:sunlight|running water)"
_IT = "(?:@|it|her|him|itself)"
_FEET = "[1-9][0-9]{0,2}"
_AROUND = rf"in @'?s space|within {_FEET} feet(?: of {_IT})?|in a {_FEET}-foot emanation(?: originating from {_IT})?"
_LIST_BREAK = r",? as well as |,? (?:and|or) |, "

_STATES = {
    "in sunlight": "self in sunlight",
    "in direct sunlight": "self in sunlight",
    "in bright light": "self in bright",
    "in darkness": "self in dark",
    "underwater": "self in water",
    "in water": "self in water",
    "bloodied": "self bloodied",
}
_ROLLS = {
    "attack rolls": ["attack"],
    "ability checks": ["check"],
    "saving throws": ["save"],
    "initiative rolls": ["initiative"],
    "d20 tests": ["attack", "check", "save"],
    "d20 test": ["attack", "check", "save"],
    "wisdom (perception) checks that rely on sight": [],  # fracas rolls none
}
_PERILS = {
    "poison": "against poison|poisoned",
    "disease": "against disease",
    "diseases": "against disease",
    "illusions": "against illusion",
    "fear": "against frightened",
    "spells": "spell",
    "magic": "magical",
    "magical effects": "magical",
    "other magical effects": "magical",
    "turn undead": "against turned",
    "turns undead": "against turned",
}


class Slot(NamedTuple):
    pattern: str
    read: Callable[[str], Any]


def _number(text: str) -> int | None:
    return int(text) if text.isdigit() else _NUMBERS.get(text)


def _amount(text: str) -> str:
    dice = re.search(_DICE, text)
    return dice[0].replace(" ", "") if dice else text.split()[0]


def _damage(text: str) -> str | None:
    parts = []
    for part in text.split(" plus "):
        kind = part.split()[-2]
        if kind.isalpha() and kind not in DAMAGE_KINDS:
            return None
        parts.append(f"{_amount(part)} {kind}" if kind.isalpha() else _amount(part))
    return " plus ".join(parts)


def _kinds(text: str) -> str | None:
    kinds = [kind.removesuffix(" damage") for kind in re.split(_LIST_BREAK, text)]
    return "|".join(kinds) if set(kinds) <= set(DAMAGE_KINDS) else None


def _abilities(text: str) -> str | None:
    names = re.split(_LIST_BREAK, text)
    known = all(re.fullmatch(SLOTS["ability"].pattern, name) for name in names)
    return "|".join(name[:3] for name in names) if known else None


def _rolls(text: str) -> list[str] | None:
    names = [name.removeprefix("on ").removeprefix("all ") for name in re.split(_LIST_BREAK, text)]
    return [stat for name in names for stat in _ROLLS[name]] if set(names) <= _ROLLS.keys() else None


def _perils(text: str) -> list[str] | None:
    """What a save may be against, each as a test."""
    filler = r"^(?:against |to resist |to avoid |being |becoming |knocked |the |(?:any )?effects? that )+| conditions?$"
    names = [re.sub(filler, "", name) for name in re.split(_LIST_BREAK, text.replace("avoid or end", "avoid"))]
    if not all(name in CONDITIONS or name in _PERILS for name in names):
        return None
    conditions = "|".join(name for name in names if name in CONDITIONS)
    tests = [_PERILS[name] for name in names if name in _PERILS]
    return list(dict.fromkeys([*tests, f"against {conditions}"] if conditions else tests))


SLOTS = {
    **dict.fromkeys(("n", "dc", "feet"), Slot(r"[0-9]{1,4}|[a-z]{3,6}(?:-four)?", _number)),
    "dice": Slot(_AMOUNT, _amount),
    "damage": Slot(rf"{_PART}(?: plus {_PART})?", _damage),
    "kinds": Slot(_WORDS, _kinds),
    "ability": Slot("strength|dexterity|constitution|intelligence|wisdom|charisma", lambda text: text[:3]),
    "abilities": Slot(_WORDS, _abilities),
    "size": Slot("tiny|small|medium|large|huge|gargantuan", str),
    "time": Slot(r"[0-9d]{1,5} (?:round|minute|hour|day)s?", str),
    "attack": Slot(
        r"(?!melee|ranged|weapon|spell)[a-zа-яё-]+(?: [a-zа-яё-]+){0,2}?", lambda text: text.replace(" or ", "|")
    ),
    "turn": Slot("start|end", lambda text: f"turn-{text}"),
    "around": Slot(_AROUND, lambda text: int(re.sub("[^0-9]", "", text) or 5)),
    "helpless": Slot("is incapacitated|has the incapacitated condition", lambda _: "can-act"),
    "edge": Slot("advantage|disadvantage", str),
    "beast": Slot("bear|boar|rat|tiger|wolf", str),
    "marks": Slot(rf"{_MARK}(?: or {_MARK})?", lambda text: text.replace(" or ", "|").replace(" ", "_")),
    "die": Slot("1?d[468]", str),
    "types": Slot(rf"{_TYPE}(?: (?:or|and) {_TYPE})?", lambda text: re.sub(" (?:or|and) ", "|", text)),
    "word": Slot("[a-z]{1,20}", str),
    "state": Slot(_WORDS, _STATES.get),
    "rolls": Slot(_WORDS, _rolls),
    "perils": Slot(_WORDS, _perils),
    "rest": Slot(".+?", str),
}
