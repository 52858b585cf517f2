"""Lasting areas: what lies on the ground or hangs in the air, how long, and what it does to those in it."""

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests
from saves.importers.prose5e.draft import Draft, Edit, Ground, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.openings import aim

GRAMMAR.phrases("the_ground", "(the | that | this | its | <self>) [affected] (<region> | <label>) [area]")
GRAMMAR.phrases("first_time", "for the first time (on | in | during) (a | its | each) turn")
GRAMMAR.table(
    "ground",
    {
        "[icy | slick | slippery] difficult terrain": {"to": "terrain", "gives": "difficult"},
        "heavily obscured [by <label>]": {"to": "seen", "gives": "obscured"},
    },
)
GRAMMAR.table(
    "presence",
    {
        "(enter | move into) (<the_ground> | it)": "enter",
        "(enter | move into) (<the_ground> | it) <first_time>": "first-enter",
        "enter": "enter",
        "start its turn (there | (in | within | inside) (<the_ground> | it))": "turn-start",
        "end its turn (there | (in | within | inside) (<the_ground> | it))": "turn-end",
    },
)
# An area takes the place of an earlier one of its name.
GRAMMAR.phrases("or_laid_anew", "or until <me> use (this [bonus] action | <own_name>) again")
# The GM brings the weather, and can always end an area.
GRAMMAR.phrases(
    "weather",
    "[a] (wind | current | breeze) [of moderate or greater speed] [at least <number> mile per hour]",
    "[a] (strong | significant | moderate) (wind | current | breeze) [at least <number> mile per hour]",
)
GRAMMAR.table(
    "event",
    {"<weather> (disperse | dissipate) (it | <the_ground>) | [it be] (dispersed | dissipated) by <weather>": {}},
)


def _ground(draft: Draft) -> Ground:
    require(not draft.is_attack and not draft.holder and draft.keys.keys() & {"area", "radius", "within"})
    draft.ground = draft.ground or Ground(draft.sentence)
    return draft.ground


def lasts(draft: Draft, span: Record) -> None:
    """Its own turns are the area's, as it is kept on the creature that made it."""
    ground = _ground(draft)
    span = dict(span)
    if span.pop("concentration", False):
        draft.keys["concentration"] = True
    require(span and span.keys() <= {"lasts", "until"} and ground.span in ({}, span))
    require(span.get("until", "source").startswith("source"))
    ground.span = span


@GRAMMAR.value(
    "ground_fact", "[(its | the) area] be [lightly obscured and] {ground} [{span}] [then <prose>]", "{ground}"
)
def _is_so(ground: Record, span: Record | None = None) -> Record:
    return {"modifier": ground} | ({"span": span} if span else {})


@GRAMMAR.value(
    "ground_fact",
    "(be | fill | cover | appear in the shape of) {keys:area} [centered on (<me> | <that_point>)] [{span}]",
)
def _has_a_shape(keys: Record, span: Record | None = None) -> Record:
    return {"aim": keys} | ({"span": span} if span else {})


@GRAMMAR.value("ground_fact", "move with <me> {span}")
def _follows_for(span: Record) -> Record:
    return {"follows": True, "span": span}


@GRAMMAR.value(
    "ground_fact",
    "[it] (last | remain | linger | persist) [on the ground | in the air | in place] {span} [<or_laid_anew>]",
)
def _stays(span: Record) -> Record:
    return {"span": span}


GRAMMAR.table(
    "ground_fact",
    {
        "(spread | extend) around corner": {},
        "((its | the) area be lightly obscured | lightly obscure the area)": {},
        "heavily obscure the area": {"modifier": {"to": "seen", "gives": "obscured"}},
        "(its | the) area be (filled with | in) magical darkness | (its | the) area be magical darkness": {
            "modifier": {"to": "seen", "gives": "dark"}
        },
        "(its | the) area be difficult terrain": {"modifier": {"to": "terrain", "gives": "difficult"}},
        "(its | the) area be heavily obscured": {"modifier": {"to": "seen", "gives": "obscured"}},
        "move with <self> [remaining centered on <me>] [for the duration]": {"follows": True},
    },
)


@GRAMMAR.edit(
    "statement",
    "[<link>] (<the_ground> | it) [then] {facts:ground_fact+} [although <weather> can disperse <the_ground>]",
)
def _describes_it(draft: Draft, facts: list[Record]) -> None:
    require(any(facts))
    for fact in facts:
        if "aim" in fact:
            aim(draft, fact["aim"])
    if all(fact.keys() <= {"aim"} for fact in facts):
        return
    ground = _ground(draft)
    for fact in facts:
        if "modifier" in fact:
            ground.modifiers.append(fact["modifier"])
        if "span" in fact:
            lasts(draft, fact["span"])
        ground.follows |= "follows" in fact


@GRAMMAR.edit(
    "statement",
    "<the_ground> (disappear | end | dissipate | fade) after {duration} [[or] when <self> die] "
    "[[or] when <self> use (this [bonus] action again | a bonus action to end it)]",
)
def _fades(draft: Draft, duration: str) -> None:
    require(draft.ground)
    lasts(draft, {"lasts": duration})


@GRAMMAR.edit("statement", "<weather> (disperse | dissipate) (it | <the_ground>) [after <number> round]")
def _blows_away(draft: Draft) -> None:
    require(draft.ground)


@GRAMMAR.edit("statement", "{opening} {span}")
@GRAMMAR.edit("statement", "{opening} that (last | remain | linger) {span}")
def _is_laid_for(draft: Draft, opening: Edit, span: Record) -> None:
    opening(draft)
    lasts(draft, span)


@GRAMMAR.edit(
    "subject",
    "(a | any | each) {tests:being} [{more:qualities} and] that {events:presence/}",
    "(when | whenever | if) a {tests:being} [{more:qualities}] {events:presence/} (it | that creature | the creature)",
)
def _whoever_is_there(draft: Draft, tests: Tests, events: list[str], more: Tests | None = None) -> None:
    ground = _ground(draft)
    steps: list[Record] = []
    for event in events:
        trigger = {"on": event.removeprefix("first-"), "once": event == "first-enter"}
        ground.triggers.append(trigger | {"when": [*tests, *(more or ())], "do": steps})
    draft.subject, draft.save, draft.branch = "target", None, None
    draft.go_to(steps)
    draft.close_earlier()


@GRAMMAR.edit("statement", "the area be (bathed | shrouded) in darkness like the darkness spell {span}")
def _is_dark(draft: Draft, span: Record) -> None:
    _describes_it(draft, [{"modifier": {"to": "seen", "gives": "dark"}, "span": span}])


@GRAMMAR.edit(
    "sentence",
    "(each | any | a) creature in <the_ground> [when (it | <the_ground>) appear] (and | or) [each creature] that "
    "{events:presence/} "
    "{outcomes:predicate+}",
)
def _those_there_now_and_later(draft: Draft, events: list[str], outcomes: list[Edit]) -> None:
    """The same steps are played as it is laid, and then by the area."""
    require(not draft.steps)
    ground = _ground(draft)
    for event in events:
        ground.triggers.append({"on": event.removeprefix("first-"), "once": event == "first-enter", "do": draft.steps})
    draft.subject, draft.keys["several"] = "target", True
    for outcome in outcomes:
        outcome(draft)
