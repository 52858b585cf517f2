"""A creature that is swallowed or engulfed, and how it gets out again."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, Lasting, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.openings import aim


def _aim_at_one_it_holds(draft: Draft, targets: Record) -> None:
    require(not draft.steps and not draft.is_attack and targets.get("targets") == 1)
    require("has-mine grappled" in targets["only"])
    aim(draft, targets)


@GRAMMAR.edit("statement", "<self> (engulf | envelop | absorb) {targets}", "<self> draw {targets} into its body")
def _engulfs(draft: Draft, targets: Record) -> None:
    _aim_at_one_it_holds(draft, targets)
    draft.keys.setdefault("range", "touch")
    draft.give("engulfed", tethered=True).needs_meaning = True


@GRAMMAR.edit(
    "outcome",
    "be [also] (engulfed | enveloped | absorbed | imprisoned) [(by | in | inside | within) (<self> | [<my>] <label>)]",
)
def _is_engulfed(draft: Draft) -> None:
    require(draft.subject == "target" and not draft.holder)
    draft.give("engulfed", tethered=True).needs_meaning = True


def _inside(draft: Draft) -> Lasting:
    inside = [lasting for lasting in draft.lastings if lasting.step["apply"] in ("swallowed", "engulfed")]
    require(inside)
    return inside[-1]


@GRAMMAR.edit("outcome", "be [also] swallowed [whole] [by <me>]")
def _is_swallowed(draft: Draft) -> None:
    require(draft.subject == "target")
    draft.add({"remove": "grappled", "mine": True})
    draft.give("swallowed")


@GRAMMAR.edit("statement", "<self> swallow {targets}")
def _swallows_one_it_holds(draft: Draft, targets: Record) -> None:
    _aim_at_one_it_holds(draft, targets)
    _is_swallowed(draft)


@GRAMMAR.edit("clause", "<self> swallow <them> [whole] [which be no-longer grappled]")
def _swallows(draft: Draft) -> None:
    draft.subject = "target"
    _is_swallowed(draft)


@GRAMMAR.edit("clause", "the (grapple | grappled condition) end")
@GRAMMAR.edit("outcome", "[be] no-longer grappled")
def _is_let_go(draft: Draft) -> None:
    """Swallowing has done so already."""
    if not any(lasting.step["apply"] == "swallowed" for lasting in draft.lastings):
        require(not any(lasting.is_called("grappled") for lasting in draft.lastings))
        among = _inside(draft).among if draft.holder else draft.here
        require(draft.holder or not draft.is_adrift)
        among.append({"remove": "grappled", "mine": True})


@GRAMMAR.edit(
    "outcome",
    "have total cover (against | from) attack [and [other] effect] [from | originating [from]] outside [of] (<me> "
    "| the <label>)",
)
def _is_out_of_reach(draft: Draft) -> None:
    inside = _inside(draft)
    if inside.step["apply"] == "engulfed":
        inside.add(
            "modifiers", [{"to": stat, "gives": "none", "when": ["not source"]} for stat in ("attacked", "attack")]
        )


@GRAMMAR.edit(
    "statement",
    "if <self> die [a | any | the | all] (<state> <one> | <one> inside [of] it) (be no-longer restrained [by <me>] "
    "| no-longer have the restrained condition) and can escape [from] [the [<word>] (corpse | <label>) | it] [by] "
    "(using | spending) <number> feet of [its] movement exiting prone",
    "if <self> die it [likewise] regurgitate (a | the | any | all) swallowed <one>",
)
def _escapes_the_corpse(draft: Draft) -> None:
    inside = _inside(draft)
    if inside.step["apply"] == "engulfed":
        inside.add("triggers", [{"on": "ends", "when": ["source dead"], "do": [{"apply": "prone"}]}])


@GRAMMAR.edit(
    "statement",
    "<me> can ([only] have [only | up to | no more than] {most:number} [<size> or smaller] <one> "
    "(swallowed | engulfed | enveloped | absorbed) | "
    "[only] (swallow | engulf | hold) [only | up to] {most:number} [<state>] <one>) (at (a | one) time | at once)",
    "<self> (gullet | stomach) can hold [up to] {most:number} <one> at a time",
)
def _has_room_for(draft: Draft, most: int) -> None:
    inside = _inside(draft)
    draft.keys["room"] = most
    if draft.is_attack:
        saved = [inside.save] if inside.save and inside.save["fail"] is inside.among else []
        for step in saved or inside.among[: inside.among.index(inside.step) + 1][-2:]:
            if step is inside.step or "save" in step or "remove" in step:
                step["when"] = [*step.get("when", ()), f"not self swallowed-at-least {most}"]


@GRAMMAR.edit(
    "statement",
    "if <me> take {amount:number} (damage or more | or more damage) (on | in | during) a single turn from "
    "(a creature inside [of] it | (the | a) <state> <one>) <me> must succeed on {save} [at the end of that turn] "
    "or (regurgitate | expel | release | disgorge) (all <state> creature | the [<state>] <one>) [each of] which fall "
    "[prone] [in a [unoccupied] space] within "
    "<number> feet of <me> [(and have | with) the prone condition]",
)
def _regurgitates(draft: Draft, amount: int, save: Record) -> None:
    _inside(draft)
    require(save["save"] == "con")
    step = {"special": "regurgitate", "amount": amount, "dc": save["dc"]}
    draft.effects.append({"name": draft.context.feature, "triggers": [{"on": "any-turn-end", "do": [step]}]})
