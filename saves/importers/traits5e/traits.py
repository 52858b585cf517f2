"""One trait or reaction, as the keys that it adds to a creature's entry."""

import re

from rules.core.readers import Record
from rules.dnd5e.vocabulary import TRAITS, VOCABULARY
from rules.text.matching import known_word
from saves.importers.actions5e import damage_kind
from saves.importers.found import first_number

_PLAIN = {"cunning action": ["bonus dash", "bonus disengage"], "nimble escape": ["bonus disengage"]}


def read_trait(name: str, usage: str, text: str, who: str) -> Record:
    """Lists are to be appended to those of the entry. Lore adds nothing."""
    if trait := known_word(name, TRAITS, VOCABULARY):
        return {"traits": _PLAIN.get(trait, [trait])}
    if re.match(r"legendary resistance|легендарное сопротивление", name, re.I):
        return {"legendary_resistance": first_number(usage) or 3}
    if re.match(r"regeneration|регенерация", name, re.I) and (hp := first_number(text)):
        stops = re.search(r"(?:takes|получ\w+) ([^.,]*)", text)
        unless = list(filter(None, map(damage_kind, stops[1].split()))) if stops else []
        return {"regeneration": {"hp": hp, "unless": unless, "at_zero": bool(re.search("dies only|умирает", text))}}
    return {"effects": [{"name": name, "text": text}]}
