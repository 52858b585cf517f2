"""A creature that is pushed, pulled or teleported."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases(
    "away",
    "[straight | directly] (away | back | backward) [from (<me> | the <word> | that point)] [in a straight line]",
    "in a (random direction | direction of <my> (choice | choosing))",
)
GRAMMAR.phrases("closer", "[straight | directly | in a straight line] (toward | closer to | to) <me>")
GRAMMAR.phrases(
    "up_close",
    "to within 5 feet of <self> | adjacent to <self> | into <self> space",
    "(to | into) (a | the nearest) [unoccupied] space (within 5 feet of | adjacent to) <self>",
)
GRAMMAR.phrases("shoved", "[be] [<adverb>] (pushed | knocked | shoved | blown)")
GRAMMAR.phrases("hurled", "[be] [<adverb>] (thrown | flung | hurled | launched | tossed)")


@GRAMMAR.edit(
    "outcome",
    "<shoved> [back | away | horizontally] [up to | only] {feet:number} feet [horizontally] [<away> | from <self>]",
    "<shoved> {feet:number} feet back",
    "<shoved> [directly] away from <me> [up to] {feet:number} feet",
    "<hurled> [back] [up] [to] {feet:number} feet [<away>] [in a random direction]",
)
def _is_pushed(draft: Draft, feet: int) -> None:
    require(draft.subject == "target")
    draft.add({"move": "push", "feet": feet})


@GRAMMAR.edit("outcome", "[be] [<adverb>] (pulled | dragged | moved | drawn) [up to] {feet:number} feet <closer>")
@GRAMMAR.edit("outcome", "[be] [<adverb>] (pulled | dragged) <up_close>")
def _is_pulled(draft: Draft, feet: int = 10) -> None:
    require(draft.subject == "target")
    draft.add({"move": "pull", "feet": feet})


@GRAMMAR.edit(
    "outcome",
    "be (pushed | shoved) out of <self> (space | path) [(into | to) (a | the nearest) unoccupied space "
    "[of <their> choice] [within 5 feet of <me>]]",
    "be pushed to the nearest [unoccupied] space (out of <self> path | outside the <region>)",
)
def _is_pushed_aside(draft: Draft) -> None:
    _is_pushed(draft, 5)


@GRAMMAR.edit("outcome", "be teleported [up to {feet:number} feet] <free_space> [within {feet:number} feet of <me>]")
def _is_teleported(draft: Draft, feet: int = 0) -> None:
    require(feet and draft.subject == "target")
    draft.add({"move": "teleport", "feet": feet})


# What the creature does to its target. Each means the ways in which it may do so.


@GRAMMAR.value("handling", "(push | shove | throw | fling) <them> [up to] {feet:number} feet [<away>]")
def _pushing(feet: int) -> list[Record]:
    return [{"move": "push", "feet": feet}]


@GRAMMAR.value("handling", "(pull | drag | move) <them> [up to] {feet:number} feet <closer>", "pull <them> <up_close>")
def _pulling(feet: int = 10) -> list[Record]:
    return [{"move": "pull", "feet": feet}]


@GRAMMAR.value(
    "handling",
    "move <them> [up to] {feet:number} feet (in any direction [including upward] | [straight] toward or away "
    "from <me>)",
)
def _moving(feet: int) -> list[Record]:
    return [*_pushing(feet), *_pulling(feet)]


@GRAMMAR.value("handling", "teleport <them> up to {feet:number} feet [<free_space>]")
def _teleporting(feet: int) -> list[Record]:
    return [{"move": "teleport", "feet": feet}]


GRAMMAR.table("handling", {"knock (<them> prone | prone <them>)": [{"apply": "prone"}]})


def _named(step: Record) -> Record:
    return {"name": next(iter(step.values())).capitalize(), "do": [dict(step)]}


@GRAMMAR.edit("outcome", "{ways:handling}")
def _handles(draft: Draft, ways: list[Record], *, may_not: bool = False) -> None:
    require(draft.subject == "self" or (draft.is_attack and not draft.steps))
    draft.subject = "target"
    options = [*map(_named, ways), *([{"name": "Leave"}] if may_not else [])]
    draft.add({"choose": options} if len(options) > 1 else ways[0])


@GRAMMAR.edit("outcome", "can [also] [choose to] {ways:handling}")
def _may_handle(draft: Draft, ways: list[Record]) -> None:
    _handles(draft, ways, may_not="harmless" not in draft.keys)


@GRAMMAR.edit(
    "outcome",
    "be (pulled or pushed | pushed or pulled) [up to] {feet:number} feet (toward or away from | away from or "
    "toward) <self> <my> choice",
)
def _is_moved_either_way(draft: Draft, feet: int) -> None:
    require(draft.subject == "target")
    draft.add({"choose": list(map(_named, _moving(feet)))})


@GRAMMAR.edit("statement", "<self> can choose (to not | not to) push <them>")
def _need_not_push(draft: Draft) -> None:
    steps = draft.save["fail"] if draft.save else draft.steps
    require(len(steps) == 1 and steps[0].get("move") == "push")
    steps[0] = {"choose": [{"name": "Push", "do": [steps[0]]}, {"name": "Leave"}]}
