"""Two facts of the log as one sentence. Saves keep them apart, so they are joined only when shown."""

from rules.text.phrase import Phrase

_OPENINGS = ("attacks", "attacks-called")
_RESULTS = ("hit", "miss", "critical-hit")


def joined(first: Phrase, second: Phrase) -> Phrase | None:
    """An attack and its roll, as "Aldric hits Ghoul: 19 against AC 12", or a save that keeps concentration.

    None for any other pair.
    """
    if first.id in _OPENINGS and second.id == "attack-roll" and second.args["result"]["say"] in _RESULTS:
        return Phrase(f"{first.id}/rolled", first.args | second.args)
    if (first.id, second.id) == ("concentration-tested", "save-roll") and first.args["who"] == second.args["who"]:
        return Phrase("concentration-tested/rolled", second.args)
    return None
