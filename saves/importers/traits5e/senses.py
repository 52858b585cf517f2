"""The Senses line of a stat block."""

import re

from rules.core.readers import Record


def read_senses(text: str) -> Record:
    sees_in_the_dark = re.search(r"darkvision|blindsight|truesight|(т[её]мное|слепое) зрение", text, re.I)
    return {"traits": ["darkvision"]} if sees_in_the_dark else {}
