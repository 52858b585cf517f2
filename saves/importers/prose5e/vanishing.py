"""A creature that is sent out of the world for a time."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.durations import end
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases(
    "elsewhere",
    "a [<label>] (demiplane | pocket dimension | extradimensional <word>) | the <label> plane | the plane of <label>",
)
GRAMMAR.phrases(
    "where_it_was",
    "(in | to) (the space it (left | previously occupied) | its previously occupied space | the same (space "
    "| location)) "
    "[or [in] (the nearest unoccupied space | a unoccupied space nearest to that space) [if (that space | it) "
    "be occupied]]",
    "in a unoccupied space [of <my> choice] [within <number> feet of <me>]",
)
GRAMMAR.phrases("returns", "(reappear | re appear | return) <where_it_was>")


@GRAMMAR.edit(
    "outcome",
    "be [<adverb>] (transported | teleported | banished | sent | shunted | translocated) (to | into) <elsewhere>",
    "(disappear | vanish) | be [<adverb>] (banished | shunted outside of time)",
)
def _is_banished(draft: Draft) -> None:
    require(draft.subject == "target" and not draft.holder)
    draft.give("banished")


@GRAMMAR.edit("predicate", "(at which point | whereupon) <them> <returns>")
@GRAMMAR.edit("statement", "when the effect end <them> <returns>")
def _comes_back(draft: Draft) -> None:
    require(draft.find("banished").has_end)


@GRAMMAR.edit("statement", "at {ending:event} <them> <returns> [and {outcomes:predicate+}]")
def _comes_back_then(draft: Draft, ending: Record, outcomes: list[Edit] | None = None) -> None:
    away = draft.find("banished")
    require(ending.keys() == {"until"})
    end(draft, away, ending)
    if outcomes:
        steps: list[Record] = []
        away.add("triggers", [{"on": "ends", "do": steps}])
        draft.subject = "target"
        draft.go_to(steps)
        for outcome in outcomes:
            outcome(draft)
