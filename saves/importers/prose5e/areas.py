"""Areas and points: "a 30-foot cone", "a point that it can see within 60 feet"."""

from rules.core.readers import Record
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.table("shape", {"cone": "cone", "cube": "cube", "square": "square", "line": "line"})
GRAMMAR.table("streak", {"bolt | jet | stream | beam": "line"})
GRAMMAR.phrases("width", "[and | that be | which be] <number> feet wide | by <number> feet")
GRAMMAR.phrases("height", "[and | that be] <number> feet (tall | high)")
GRAMMAR.phrases("round", "sphere | cylinder | cloud | burst | circle | column | pillar | area | blast")


@GRAMMAR.value(
    "area",
    "[a | the] {size:number} feet [long] [<width>] {shape} [<width>] [of <label> <width>]",
    "a {shape} [of <label>] [that be] [up to] {size:number} feet long [<width>]",
    "a <number> feet wide [and] {size:number} feet long {shape}",
    "a {shape} [of <label>] [that be] <number> feet wide and [up to] {size:number} feet long",
    "a {size:number} feet long [and] <number> feet wide [<word>] {shape:streak}",
    "a <number> feet wide [and] {size:number} feet long {shape:streak}",
    "a {shape:streak} [of <label>] [that be] <number> feet wide and {size:number} feet long",
    "a {shape:streak} [of <label>] [that be] {size:number} feet long and <number> feet wide",
    "a {shape:streak} [of <label>] [that be] {size:number} feet long [and | by] <number> feet wide",
    "a <number> feet wide {shape} [of <label>] that be {size:number} feet long",
    "a {size:number} by <number> feet {shape} [area]",
)
def _directed(size: int, shape: str) -> Record:
    return {"area": f"{shape} {size}"}


@GRAMMAR.value(
    "area",
    "a [<height>] {size:number} feet (radius [<height>] [<round>] | sphere) [<height>]",
)
def _round(size: int) -> Record:
    """About the creature itself, unless a point is named."""
    return {"radius": size}


@GRAMMAR.value(
    "area",
    "a {size:number} feet radius [<height>] (sphere | cylinder) within {feet:number} feet [of <me>]",
    "a cylinder that be <number> feet (tall | high) with a {size:number} feet radius",
)
def _round_somewhere(size: int, feet: int = 0) -> Record:
    return {"radius": size, "range": feet, "point": True} if feet else {"radius": size, "needs_point": True}


@GRAMMAR.value("area", "a {across:number} feet diameter <round>")
def _round_across(across: int) -> Record:
    return {"radius": across // 2}


@GRAMMAR.value("area", "a {size:number} feet emanation [originating from <me>]")
def _emanation(size: int) -> Record:
    return {"within": size}


GRAMMAR.phrases("in_sight", "[that] <me> can see")
GRAMMAR.phrases("spot", "(a | one) (point | spot | location | space) [on the ground] [of <my> choice] [<in_sight>]")
GRAMMAR.phrases("that_point", "(that | the | this) [chosen] (point [of impact] | spot | location)")


@GRAMMAR.value(
    "point",
    "<spot> within {feet:number} feet [of <me>] [<in_sight>]",
    "<spot> up to {feet:number} feet (away [from <me>] | from <me>) [<in_sight>]",
)
def _point(feet: int) -> Record:
    return {"range": feet, "point": True}
