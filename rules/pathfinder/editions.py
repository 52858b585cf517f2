"""Where the Beginner Box differs from the full game, as a value that the rules read."""

from attrs import Factory, frozen

from rules.pathfinder.sheet import Fight
from rules.text.matching import Vocabulary


@frozen(eq=False, repr=False)
class Edition:
    id: str
    has_opportunities: bool = True
    has_flat_footed_start: bool = True
    has_delay_and_ready: bool = True
    bonus_breaks_ties: bool = True  # of initiative
    counts_free_actions: bool = False  # a turn has one, which also pays for a swift action
    words: Vocabulary = Factory(dict)  # where its translation differs


CORE = Edition("pathfinder")
BEGINNER_BOX = Edition(
    "pathfinder-beginner",
    has_opportunities=False,
    has_flat_footed_start=False,
    has_delay_and_ready=False,
    bonus_breaks_ties=False,
    counts_free_actions=True,
    words={"free": "быстрое|свободное"},
)
EDITIONS = (CORE, BEGINNER_BOX)
_BY_ID = {edition.id: edition for edition in EDITIONS}


def edition_of(fight: Fight) -> Edition:
    return _BY_ID[fight.system]
