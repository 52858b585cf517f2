"""What befalls those about the target, and those in the way of a charge or of one who is thrown."""

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests
from saves.importers.prose5e.draft import Draft, Edit, begin_save, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.openings import MANY, aim

_FEET_TO_A_DIE = 10
GRAMMAR.phrases("all_of", "each | every | all | any")


@GRAMMAR.edit(
    "subject",
    "[<all_of>] {tests:being} [other than the target] within {feet:number} feet of the target "
    "[{itself:the_target_too}]",
    "{itself:the_target_and} <all_of> {tests:being} within {feet:number} feet of (it | the target)",
)
def _those_beside(draft: Draft, tests: Tests, feet: int, *, itself: bool = False) -> None:
    require((draft.is_attack or draft.keys.get("targets") == 1) and not draft.holder and not draft.in_trigger)
    require(feet and (draft.here is draft.base or not draft.is_adrift))
    if draft.is_adrift:
        require(draft.is_attack)
        draft.go_to(draft.steps)
    draft.subject, draft.save, draft.branch = "target", None, None
    draft.go_to(draft.add({"special": "burst" if itself else "splash", "amount": feet, "do": []})["do"])
    draft.only_if(tests)
    draft.close_earlier()


@GRAMMAR.edit("subject", "{targets}")
def _those_about_it(draft: Draft, targets: Record) -> None:
    """After a hit."""
    require(draft.is_attack and "within" in targets and targets.keys() <= {"within", "only", "affects"})
    require(not draft.holder and not draft.in_trigger and draft.here is draft.steps and not draft.save)
    draft.subject, draft.branch = "target", None
    draft.go_to(draft.steps)
    whom = f"{targets.get('affects', '')} within {targets['within']}".strip()
    draft.go_to(draft.add({"to": whom, "do": []})["do"])
    draft.only_if(targets["only"])
    draft.close_earlier()


GRAMMAR.phrases("the_target_too", "including the target")
GRAMMAR.phrases("the_target_and", "the target and")


# Running through them

GRAMMAR.phrases("this_move", "[during | as part of | while making] this (move | movement) | while doing so")


@GRAMMAR.value(
    "passage",
    "can (move | pass) through the space of [any | a] {tests:being} [{more:bond}]",
    "can enter [a] {tests:being} space",
)
def _passage(tests: Tests, more: Tests | None = None) -> Tests:
    return [*tests, *(more or ())]


@GRAMMAR.edit("predicate", "{tests:passage}")
@GRAMMAR.edit("statement", "<this_move> <me> {tests:passage}")
def _passes_through(draft: Draft, tests: Tests) -> None:
    require(draft.steps and "move" in draft.steps[-1] and not draft.is_aimed)
    aim(draft, {"only": tests})


@GRAMMAR.edit(
    "subject",
    "(the first time | when | whenever | each time) <me> (enter | move through) (a | another) creature space "
    "[for the first time] [<this_move>] (that | the) <one>",
    "each creature within <number> feet of where <me> land",
    "each of these creature | each creature within 5 feet of <me> as it move",
    "(each | a) creature (in (<my> | the) path | whose space <me> (enter | move through) [for the first time] "
    "[<this_move>])",
)
def _those_in_its_way(draft: Draft) -> None:
    """The GM names them."""
    require(draft.steps and "move" in draft.steps[-1] and not draft.is_aimed and not draft.is_attack)
    draft.subject = "target"
    draft.keys["targets"] = MANY


# Being thrown


@GRAMMAR.value("one_held", "one [{size} or smaller] (object held or creature | creature) grappled by <me>")
def _one_held(size: str = "") -> Record:
    return {"targets": 1, "only": ["has-mine grappled", *([f"size-at-most {size}"] if size else [])]}


def _thrown(steps: list[Record]) -> tuple[list[Record], Record]:
    pushes = [step for step in steps if step.get("move") == "push"]
    require(len(pushes) == 1)
    return steps, pushes[0]


@GRAMMAR.edit(
    "statement", "{targets:one_held} be (thrown | flung | hurled) up to {feet:number} feet <away> and {fall:outcome}"
)
def _flings(draft: Draft, targets: Record, feet: int, fall: Edit) -> None:
    require(not draft.steps and not draft.is_attack and "has-mine grappled" in targets["only"])
    aim(draft, targets)
    draft.add({"remove": "grappled", "mine": True})
    draft.add({"move": "push", "feet": feet})
    fall(draft)


GRAMMAR.phrases("the_thrown", "<them> | (a | the) (thrown | flung | pushed) <one>")
GRAMMAR.phrases(
    "by_the_way", "for every 10 feet it (was | be) (thrown | flung | pushed) | for every 10 feet it traveled"
)


@GRAMMAR.edit(
    "statement",
    "if <the_thrown> (strike | hit | impact) (a solid surface | a [solid] object [such as a wall or floor]) "
    "<them> take "
    "[a extra] {amount} {kind} damage [{each:by_the_way}]",
)
def _strikes_a_wall(draft: Draft, amount: str, kind: str, *, each: bool = False) -> None:
    """The GM is asked what lies in its way, and how far off."""
    steps, push = _thrown(draft.save["fail"] if draft.save else draft.steps)
    count, die, sides = amount.partition("d")
    require(not each or (sides.isdecimal() and push["feet"] <= 100))
    options = [{"name": "A wall", "do": [{"damage": f"{amount} {kind}"}]}]
    if each:
        options = [
            {"name": f"{tens * _FEET_TO_A_DIE}", "do": [{"damage": f"{int(count) * tens}{die}{sides} {kind}"}]}
            for tens in range(push["feet"] // _FEET_TO_A_DIE, 0, -1)
        ]
        options = [{"name": "A wall", "do": [{"choose": options}]}]
    steps.append({"choose": [{"name": "Open ground"}, *options]})
    draft.keys["impact"] = "" if each else f"{amount} {kind}"


@GRAMMAR.edit(
    "statement",
    "if <the_thrown> be (thrown | flung) at another creature that creature must succeed on {save} or take the same "
    "damage and be knocked prone",
)
def _strikes_another(draft: Draft, save: Record) -> None:
    """That creature is a second target, which it does not hold."""
    require(draft.keys.get("impact") and not draft.save and draft.keys.get("targets") == 1)
    thrown = {"when": draft.keys.pop("only"), "do": list(draft.steps)}
    draft.steps.clear()
    draft.subject = "target"
    draft.go_to(draft.steps)
    struck = begin_save(draft, save | {"when": ["not has-mine grappled"], "damage": draft.keys["impact"]})
    struck["fail"].append({"apply": "prone"})
    draft.steps.append(thrown)
    draft.keys["targets"] = 2
