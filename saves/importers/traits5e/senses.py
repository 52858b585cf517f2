"""The Senses line of a stat block."""

import re

from rules.core.readers import Record

_SENSES = {
    "darkvision": r"dark ?vision|т[её]мное зрение",
    "blindsight": r"blind ?sight|слепое зрение",
    "truesight": r"true ?sight|истинное зрение",
}


def read_senses(text: str) -> Record:
    senses = [sense for sense, words in _SENSES.items() if re.search(words, text, re.I)]
    return {"traits": senses} if senses else {}
