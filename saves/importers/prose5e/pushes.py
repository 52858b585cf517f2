"""A creature that is pushed, pulled or teleported."""

from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases(
    "away",
    "[straight | directly] (away | back | backward) [from (<me> | the <word>)] [in a straight line] | in a "
    "random direction",
)


@GRAMMAR.edit(
    "outcome",
    "[be] (pushed | knocked | shoved) [back | away] [up to | only] {feet:number} feet [<away> | from <self>]",
    "[be] (pushed | knocked | shoved) {feet:number} feet back",
    "[be] (pushed | knocked | shoved) [directly] away from <me> [up to] {feet:number} feet",
    "[be] (thrown | flung | hurled) [back] [up] [to] {feet:number} feet <away> [in a random direction]",
)
def _is_pushed(draft: Draft, feet: int) -> None:
    require(draft.subject == "target")
    draft.add({"move": "push", "feet": feet})


@GRAMMAR.edit(
    "outcome",
    "[be] [<adverb>] (pulled | dragged) [up to] {feet:number} feet [straight | directly | in a straight line] (toward "
    "| closer to) <me>",
)
def _is_pulled(draft: Draft, feet: int) -> None:
    require(draft.subject == "target")
    draft.add({"move": "pull", "feet": feet})


@GRAMMAR.edit("clause", "<self> pull <them> [up to] {feet:number} feet [straight] (toward | closer to) <me>")
def _pulls(draft: Draft, feet: int) -> None:
    draft.subject = "target"
    _is_pulled(draft, feet)


@GRAMMAR.edit("clause", "<self> push <them> [up to] {feet:number} feet [<away>]")
def _pushes(draft: Draft, feet: int) -> None:
    draft.subject = "target"
    _is_pushed(draft, feet)


@GRAMMAR.edit("clause", "<self> can push <them> [up to] {feet:number} feet [<away>]")
def _may_push(draft: Draft, feet: int) -> None:
    draft.subject = "target"
    draft.add({"choose": [{"name": "Push", "do": [{"move": "push", "feet": feet}]}, {"name": "Leave"}]})


@GRAMMAR.edit(
    "outcome",
    "be (pushed | shoved) out of <self> space [(into | to) (a | the nearest) unoccupied space [of <their> choice] "
    "[within 5 feet of <me>]]",
)
def _is_pushed_aside(draft: Draft) -> None:
    _is_pushed(draft, 5)


@GRAMMAR.edit("outcome", "be (pulled | dragged) (to within 5 feet of <self> | adjacent to <self> | into <self> space)")
def _is_pulled_close(draft: Draft) -> None:
    _is_pulled(draft, 10)


@GRAMMAR.edit("outcome", "be teleported [up to {feet:number} feet] <free_space> [within {feet:number} feet of <me>]")
def _is_teleported(draft: Draft, feet: int = 0) -> None:
    require(feet and draft.subject == "target")
    draft.add({"move": "teleport", "feet": feet})


@GRAMMAR.edit("clause", "<self> move <them> up to {feet:number} feet in any direction [including upward]")
def _moves_it(draft: Draft, feet: int) -> None:
    draft.subject = "target"
    ways = [{"name": way.capitalize(), "do": [{"move": way, "feet": feet}]} for way in ("push", "pull")]
    draft.add({"choose": ways})


@GRAMMAR.edit("clause", "<self> move <them> up to {feet:number} feet straight toward <me>")
def _draws_it_in(draft: Draft, feet: int) -> None:
    _pulls(draft, feet)


@GRAMMAR.edit("statement", "<self> can choose (to not | not to) push <them>")
def _need_not_push(draft: Draft) -> None:
    steps = draft.save["fail"] if draft.save else draft.steps
    require(len(steps) == 1 and steps[0].get("move") == "push")
    steps[0] = {"choose": [{"name": "Push", "do": [steps[0]]}, {"name": "Leave"}]}
