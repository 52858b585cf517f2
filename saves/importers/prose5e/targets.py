"""Whom a feature takes: "each creature in the cone", "up to three creatures that it can see within 30 feet"."""

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence


@GRAMMAR.scanner
def _that_follows(sentence: Sentence, at: int) -> Meanings:
    """It takes no word."""
    return {at: True} if sentence.word(at) in ("that", "who") else {}


GRAMMAR.table(
    "limit",
    {
        "<in_sight>": {"only": ["seen"]},
        "[that] <me> can (sense | see or sense) | (and | or) [each | a | one] object [<loose> | not be worn or "
        "carried]": {},
        "[and] on the same plane [of existence]": {"only": ["not has ethereal"]},
        "of <my> (choice | choosing) | [that] <me> choose | hostile to <me>": {"affects": "foes"},
        "in <my> line of sight": {"only": ["seen"]},
        "while it be underwater": {"only": ["self in water|running_water"]},
        "[that be] aware of <me> | (other than | except) (<self> | itself)": {},
        "[and] [that be] able to hear <sensed> | can hear <sensed>": {"only": ["can-hear"]},
        "can see <sensed> | [and] able to see <sensed>": {"only": ["sees"]},
        "[that be] [standing | caught] (in | within | inside) (that | the | this | <self>) [<own_name> "
        "| <region>] <region> [of effect] [when (it | the <region>) appear]": {"there": True},
        "in (its path | the path of (the | this | that) (<region> | jet))": {"there": True},
        "[that be] in <my> space | [that be] (within | in) [<my>] reach | adjacent to <me>": {"feet": 5},
        "(originating | extending) from <me> | next to <me> | [centered] (on | around) <me> | including one "
        "behind barrier and "
        "around corner": {},
    },
)
GRAMMAR.phrases(
    "region",
    "area | line | cone | cube | cloud | sphere | radius | cylinder | blast | affected area | mist | fog | gas "
    "| flame | fire | breath | smoke | spray | square | burst | column | wave | circle | path | zone | storm "
    "| explosion",
)


@GRAMMAR.value(
    "limit", "[and] [that be] within {feet:number} feet [of <me>]", "up to {feet:number} feet away [from <me>]"
)
def _within(feet: int) -> Record:
    return {"feet": feet}


@GRAMMAR.value(
    "limit",
    "[that be] within [the] {feet:number} feet of ((that | the | this) (point [of impact] | spot | flash | impact "
    "| location) | where (it | the <label>) (land | landed | strike | struck))",
)
def _about_the_point(feet: int) -> Record:
    return {"radius": feet, "needs_point": True}


@GRAMMAR.value("limit", "[that be] within {feet:number} feet of the <label>")
def _about_what_is_there(feet: int) -> Record:
    """What the sentence before put at a point: "the rift"."""
    return _about_the_point(feet)


@GRAMMAR.value("limit", "(in | within) {area} (centered on | on | around) <that_point>")
def _centred_there(area: Record) -> Record:
    return area | {"needs_point": True}


@GRAMMAR.value("limit", "within {feet:number} feet of {point}")
def _about_a_point(feet: int, point: Record) -> Record:
    return {"radius": feet} | point


@GRAMMAR.value("limit", "(in | within) {area} [(centered on | originating from) {point}]")
def _in_area(area: Record, point: Record | None = None) -> Record:
    return area | (point or {})


@GRAMMAR.value("limit", "{tests:qualities}", "and <that_follows> {tests:qualities}")
def _limited_to(tests: Tests) -> Record:
    return {"only": tests}


GRAMMAR.table("how_many", {"[a] single | a | another": 1, "each | every | all | any | one or more | any number of": 0})
GRAMMAR.table("whom", {"enemy | foe | hostile creature": {"affects": "foes"}})
GRAMMAR.table("whom", {"ally | (friendly | allied) creature": {"affects": "allies"}})
GRAMMAR.value("whom", "{tests:being}")(_limited_to)


@GRAMMAR.value("how_many", "[up to] {count:number}", "one (or | to) {count:number}")
def _up_to(count: int) -> int:
    return count


@GRAMMAR.value("counted", "{count:how_many} {whom} [{limits:limit+}]")
@GRAMMAR.value("targets", "{count:how_many} {whom} [{limits:limit+}]", "({whom} | those) {limits:limit+}")
def _targets(whom: Record | None = None, count: int = 0, limits: list[Record] | None = None) -> Record | None:
    """`feet` is a range for so many creatures, and a reach for "each"."""
    aim: Record = {"targets": count} if count else {}
    for limit in (whom or {}, *(limits or ())):
        if any(key != "only" and aim.get(key, value) != value for key, value in limit.items()):
            return None
        aim |= limit | {"only": [*aim.get("only", ()), *limit.get("only", ())]}
    if "feet" in aim:
        aim["range" if count else "within"] = aim.pop("feet")
    return aim
