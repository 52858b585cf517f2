"""What a game tells the simulator about a creature whose numbers are not all known."""

from collections.abc import Callable
from typing import NamedTuple

from rules.core.fight import Creature, Id
from rules.core.table import Table
from rules.text.phrase import Phrase, say


class Readiness(NamedTuple):
    """With nothing in it, the creature is played as it is written."""

    stand_in: Phrase | None = None  # what it is played as
    needs: Phrase | None = None  # without which no fight can be played
    doubt: Phrase | None = None  # why the odds may be wrong
    unplayed: tuple[str, ...] = ()  # its attacks and spells that have no numbers


# Puts a stand-in on the table in a creature's place, if it needs one and one can be built.
MakeReady = Callable[[Table, Id], Readiness]


def unarmed_foe(creature: Creature) -> Phrase | None:
    """A bestiary's entry is whole, even if it is a frog's."""
    return None if creature.entry else say("doubt-no-attacks")
