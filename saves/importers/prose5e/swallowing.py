"""A creature that is swallowed or engulfed, and how it gets out again."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.openings import aim


@GRAMMAR.edit("statement", "<self> engulf {targets}")
def _engulfs(draft: Draft, targets: Record) -> None:
    require(not draft.steps and not draft.is_attack and targets.get("targets") == 1)
    require("has-mine grappled" in targets["only"])
    aim(draft, targets)
    draft.keys.setdefault("range", "touch")
    draft.give("engulfed", tethered=True).needs_meaning = True


@GRAMMAR.edit("outcome", "be [also] swallowed [whole] [by <me>]")
def _is_swallowed(draft: Draft) -> None:
    require(draft.subject == "target")
    draft.add({"remove": "grappled", "mine": True})
    draft.give("swallowed")


@GRAMMAR.edit("clause", "<self> swallow <them> [which be no-longer grappled]")
def _swallows(draft: Draft) -> None:
    draft.subject = "target"
    _is_swallowed(draft)


@GRAMMAR.edit("clause", "the (grapple | grappled condition) end")
@GRAMMAR.edit(
    "outcome",
    "have total cover (against | from) attack [and [other] effect] [from | originating [from]] outside [of] (<me> "
    "| the <label>)",
    "[be] no-longer grappled",
)
def _as_swallowed(draft: Draft) -> None:
    draft.find("swallowed")


@GRAMMAR.edit(
    "statement",
    "if <self> die [a | any | the] swallowed <one> (be no-longer restrained [by <me>] | no-longer have the restrained "
    "condition) and can escape [from] [the corpse] [by] (using | spending) <number> feet of movement exiting prone",
)
def _escapes_the_corpse(draft: Draft) -> None:
    draft.find("swallowed")


@GRAMMAR.edit(
    "statement",
    "<me> can ([only] have [only | up to | no more than] {most:number} [<size> or smaller] <one> "
    "(swallowed | engulfed) | "
    "[only] swallow [only | up to] {most:number} <one>) at (a | one) time",
)
def _has_room_for(draft: Draft, most: int) -> None:
    inside = [lasting for lasting in draft.lastings if lasting.step["apply"] in ("swallowed", "engulfed")]
    require(inside)
    draft.keys["room"] = most


@GRAMMAR.edit(
    "statement",
    "if <me> take {amount:number} (damage or more | or more damage) (on | in | during) a single turn from "
    "(a creature inside it | (the | a) swallowed <one>) <me> must succeed on {save} [at the end of that turn] "
    "or "
    "regurgitate (all swallowed creature | the [swallowed] creature) [each of] which fall [prone] [in a space] "
    "within "
    "<number> feet of <me> [(and have | with) the prone condition]",
)
def _regurgitates(draft: Draft, amount: int, save: Record) -> None:
    draft.find("swallowed")
    require(save["save"] == "con")
    step = {"special": "regurgitate", "amount": amount, "dc": save["dc"]}
    draft.effects.append({"name": draft.context.feature, "triggers": [{"on": "any-turn-end", "do": [step]}]})
