"""Actions that the grammar of sentences cannot read, each known by its whole text."""

import re

from rules.core.readers import Record
from saves.importers.traits5e.feature import Feature
from saves.importers.traits5e.reading import read_feature

_SHELVES = ("actions", "holds", "forms", "riders", "revised_actions")
# What the grammar may have made of the sentences that it did read.
_HALF_READ = ("range", "area", "within", "affects", "targets", "only", "rounds", "concentration", "darts", "do")


def built_in_action(name: str, usage: str, text: str, who: str) -> Record | None:
    """Keys that replace those of an action, an attack or a legendary action; None takes a key away."""
    hit = re.split(r"\bHit: ", text, maxsplit=1)[-1]
    given = read_feature(_SHELVES, Feature(name, usage, hit, who, "action"))
    if given is None or len(given) > 1:
        return None
    keys = given[0] if given else {"ability": {}}
    played = {"text": "", "printed": text}
    if hit != text:
        return played | keys["rider"] if "rider" in keys else None
    return dict.fromkeys(_HALF_READ) | played | keys["ability"] if "ability" in keys else None
