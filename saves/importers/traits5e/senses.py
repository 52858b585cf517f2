"""The Senses line of a stat block."""

import re

from rules.core.readers import Record

_SENSES = {
    "darkvision": r"dark ?vision|т[её]мное зрение",
    "blindsight": r"blind ?sight|слепое зрение",
    "truesight": r"true ?sight|истинное зрение",
}
_DEVILS_SIGHT = re.compile(r" \(unimpeded by magical darkness\)", re.I)


def read_senses(text: str) -> Record:
    senses = [sense for sense, words in _SENSES.items() if re.search(words, text, re.I)]
    keys: Record = {"traits": senses} if senses else {}
    if piercing := _DEVILS_SIGHT.search(text):
        sight = {"to": "sight", "gives": "devils-sight"}
        keys["effects"] = [{"name": "Devil's Sight", "modifiers": [sight], "printed": f"Darkvision{piercing[0]}."}]
    return keys


def plain_senses(text: str) -> str:
    """The line as the 2014 layout has it."""
    return _DEVILS_SIGHT.sub("", text).replace(";", ",")
