"""A creature that attaches itself to its victim."""

from saves.importers.prose5e.draft import HOLDS, Draft, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.holds import hold


@GRAMMAR.edit("outcome", "(attach [itself] to | latch onto) <them> [head | face | back]")
def _attaches(draft: Draft) -> None:
    require(not draft.holder and not any(lasting.is_called("attached") for lasting in draft.lastings))
    draft.subject = "target"
    draft.give("attached", tethered=True)
    draft.subject = "self"


@GRAMMAR.edit(
    "statement",
    "it do so after (it (drain | consume) | draining) {amount:number} hp [worth] of <word> from the target or "
    "the target die",
)
def _drinks_its_fill(draft: Draft, amount: int) -> None:
    triggers = draft.find("attached").step.get("effect", {}).get("triggers", ())
    require(len(triggers) == 1 and "damage" in triggers[0]["do"][0])
    triggers[0]["do"] = [{"special": "gorge", "amount": amount, "do": triggers[0]["do"]}]


@GRAMMAR.edit("statement", "it do so (after | when) the target (be reduced to 0 hp | drop to 0 hp)")
def _drinks_it_dry(draft: Draft) -> None:
    draft.find("attached").end({"ends_on": ["zero"]})


@GRAMMAR.edit("clause", "<me> attach (to | by engulfing) the target (head | face)")
def _covers_its_head(draft: Draft) -> None:
    draft.find("attached")
    draft.subject = "target"


@GRAMMAR.edit("outcome", "speed [also] be 0 it can't benefit from any bonus to its speed and it move with the target")
def _rides(draft: Draft) -> None:
    hold(draft)
    modifier = {"to": "speed", "gives": "none", "when": ["self holding-at-least 1"]}
    draft.effects.append({"name": draft.context.feature, "modifiers": [modifier]})


@GRAMMAR.edit("predicate", "(doesn't | can't) (attack | make [weapon] attack) [{during}]")
def _does_not_attack(draft: Draft, during: str = "") -> None:
    held = hold(draft)
    require(draft.holder or during == held.step["apply"])
    modifier = {"to": "attack", "gives": "none", "when": ["self holding-at-least 1"]}
    draft.effects.append({"name": draft.context.feature, "modifiers": [modifier]})


@GRAMMAR.edit(
    "statement",
    "[on its turn] <self> can detach itself [from the target] by (spending | using) 5 feet of [its] movement",
    "the attached <self> move with <them> whenever <them> move requiring none of <self> movement",
    "(it | <self>) can detach [itself] by (spending | using) 5 feet of [its] movement [on its turn]",
    "<self> can detach itself [from the target] as a bonus action",
    "if <self> move the <state> <one> move with it",
    "when <self> move the <state> <one> move with it [costing it no extra movement]",
    "(if | when) <self> move (<them> | any engulfed creature | (a | any) [<size> or smaller] <one> it be "
    "grappling) move with it",
)
def _as_any_hold(draft: Draft) -> None:
    require(any(lasting.step["apply"] in HOLDS for lasting in draft.lastings))
