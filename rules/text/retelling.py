"""Two facts of the log as one sentence. Saves keep them apart, so they are joined only when shown."""

from rules.text.phrase import Phrase

_OPENINGS = ("attacks", "attacks-called")
_RESULTS = ("hit", "miss", "critical-hit")


def joined(first: Phrase, second: Phrase) -> Phrase | None:
    """An attack and its roll, as "Aldric hits Ghoul: 19 against AC 12". None for any other pair."""
    if first.id not in _OPENINGS or second.id != "attack-roll" or second.args["result"]["say"] not in _RESULTS:
        return None
    return Phrase(f"{first.id}/rolled", first.args | second.args)
