"""The sentences of a Russian 5e stat block, in the English formula that the readers of stat blocks know."""

import re
from collections.abc import Sequence

from saves.importers.russian5e.grammar import Parser
from saves.importers.russian5e.recognisers import recognisers
from saves.importers.russian5e.spell_lists import part_lists
from saves.importers.russian5e.words import commas, split

MOST_WORDS = 90
MOST_CHARACTERS = 3000


def english(sentence: str, who: str, names: Sequence[str] = ()) -> str | None:
    """The whole sentence, or None. `who` is the creature's name, and `names` are the headings in its block.

    Given `names`, an attack or an ability is called what its heading calls it. Otherwise it keeps its case ending.
    """
    if len(sentence) > MOST_CHARACTERS:
        return None
    sentence, lists = part_lists(sentence)
    sentence = re.sub(r"\[[A-Za-z'/ -]{1,40}]", "", sentence).rstrip(": \n")  # a term's English, in brackets
    words = split(sentence)
    if not words or len(words) > MOST_WORDS:
        return lists if lists and not words else None
    found = Parser(words, recognisers(who, names, commas(sentence))).whole("sentence")
    if found is None:
        return None
    return f"{_tidy(found)}: {lists}" if lists else _tidy(found).removesuffix(".") + "."


def _tidy(text: str) -> str:
    """Put right what the joining of phrases leaves: spaces, articles, ordinals and capitals."""
    text = re.sub(r" (?=[,:;)])|(?<=\() ", "", " ".join(text.split()))
    text = re.sub(r",+", ",", text).rstrip(",").replace("this the ", "this ").replace("successful a ", "successful ")
    text = re.sub(r"\ba (?=[aeioAEIO]|un|8|1[18]\b|1[18]th)", "an ", text)
    text = re.sub(r"\b([123])th(?=[- ])", lambda found: found[1] + ("st", "nd", "rd")[int(found[1]) - 1], text)
    text = re.sub(r"\b1 hit points", "1 hit point", text)
    return re.sub(r"(?:^|^(?:Hit|[\w ]*(?:Failure|Success|More)): )[a-z]", _capital, text)


def _capital(found: re.Match[str]) -> str:
    return found[0][:-1] + found[0][-1].upper()
