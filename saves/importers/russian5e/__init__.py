"""The sentences of a Russian 5e stat block, in the English formula that the readers of stat blocks know."""

import re
from collections.abc import Sequence

from saves.importers.russian5e.grammar import Parser
from saves.importers.russian5e.recognisers import recognisers
from saves.importers.russian5e.words import split

MOST_WORDS = 120


def english(sentence: str, who: str, names: Sequence[str] = ()) -> str | None:
    """The whole sentence, or None. `who` is the creature's name, and `names` are the headings in its block."""
    words = split(sentence)
    if not 0 < len(words) <= MOST_WORDS:
        return None
    found = Parser(words, recognisers(who, names)).whole("sentence")
    if found is None:
        return None
    found = re.sub(r" (?=[,:;)])|(?<=\() ", "", " ".join(found.split()))
    return f"{found[:1].upper()}{found[1:]}" + ("" if found.endswith(":") else ".")
