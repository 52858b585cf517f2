"""What a run of sentences does to its target, as steps."""

import re
from typing import NamedTuple

from rules.core.readers import Record


class Reading(NamedTuple):
    steps: list[Record]
    unread: list[str]  # whole sentences, as they were given


def read_steps(sentences: list[str], who: str) -> Reading:
    """`who` is the name of the creature whose feature this is. The steps are aimed at "the target" or "the creature"."""
    save = r"(?:the target|the creature|it) must succeed on a DC ([0-9]+) (\w{3})\w+ saving throw or be knocked prone\."
    if len(sentences) == 1 and (found := re.fullmatch(save, sentences[0], re.I)):
        return Reading([{"save": found[2].lower(), "dc": int(found[1]), "fail": [{"apply": "prone"}]}], [])
    return Reading([], sentences)
