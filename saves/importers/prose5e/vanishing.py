"""A creature that is sent out of the world for a time."""

from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR


@GRAMMAR.edit("outcome", "be transported to a harmless demiplane")
def _is_banished(draft: Draft) -> None:
    require(draft.subject == "target")
    draft.give("banished")


@GRAMMAR.edit("predicate", "at which point it (reappear | re appear) in a unoccupied space [<anything>]")
def _comes_back(draft: Draft) -> None:
    require(draft.find("banished").has_end)
