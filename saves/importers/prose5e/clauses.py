"""How a sentence is put together: frames such as "If ..." and "While ...", then subjects, each with its predicates."""

import re
from collections.abc import Iterator
from functools import partial

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests, negated
from saves.importers.prose5e.conditions import has_conditions
from saves.importers.prose5e.deeds import if_it_hits
from saves.importers.prose5e.draft import Draft, Edit, begin_save, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.harms import take_damage
from saves.importers.prose5e.openings import aim

_IS_ROLLED = r"\bDC\b|\bsav|regardless|either way|\bwhether\b|at the (?:start|end) of each"

GRAMMAR.phrases("adverb", "also | then | psionically | magically | instantly | immediately | permanently")
GRAMMAR.phrases("link", "in addition | additionally | also | then | moreover | furthermore")


@GRAMMAR.value(
    "colour",
    "(as | due to | from) [<their>] {words:prose} [<them> [<prose>]]",
    "as (it | <their>) [<label>] (begin | start) to turn (to | into) {words:prose}",
    "as <them> {words:prose} [<them> [<prose>]]",
)
def _colour(words: str) -> str | None:
    """Why it happens, in words that state no rule."""
    return (
        None
        if words.startswith(("long ", "though ", "per ", "well ")) or re.search(r" and(?: it\b|$)", words)
        else words
    )


@GRAMMAR.edit(
    "sentence",
    "[<link>] {edits:clause+}",
)
def _in_turn(draft: Draft, edits: list[Edit]) -> None:
    for edit in edits:
        edit(draft)


@GRAMMAR.edit("clause", "[but] [{frames:frame+}] {subject} <verb_follows> {predicates:predicate+}")
def _clause(draft: Draft, subject: Edit, predicates: list[Edit], frames: list[Edit] | None = None) -> None:
    _in_turn(draft, [*(frames or ()), subject, *predicates])


@GRAMMAR.edit("sentence", "{frames:frame+} {clauses:clause+}")
def _framed(draft: Draft, frames: list[Edit], clauses: list[Edit]) -> None:
    _in_turn(draft, [*frames, *clauses])


@GRAMMAR.edit("sentence", "[<link>] {subject} <verb_follows> {predicates:predicate+} {during}")
def _all_of_it_while(draft: Draft, subject: Edit, predicates: list[Edit], during: str) -> None:
    require(draft.is_adrift and during)
    _while(draft, during)
    _in_turn(draft, [subject, *predicates])


@GRAMMAR.edit("sentence", "{frames:frame+} {damage} [[and] {clauses:clause+} | and {clauses:predicate+}]")
def _bare_damage(draft: Draft, frames: list[Edit], damage: str, clauses: list[Edit] | None = None) -> None:
    """As in "Failure: 7 Fire damage"."""
    _in_turn(draft, frames)
    take_damage(draft, damage)
    _in_turn(draft, clauses or [])


@GRAMMAR.edit("sentence", "{opening} (which | who | forcing (it | each | <them>) to) {clauses:predicate+}")
@GRAMMAR.edit("sentence", "{opening} and {clauses:clause+}")
def _opened(draft: Draft, opening: Edit, clauses: list[Edit]) -> None:
    opening(draft)
    draft.subject = "target"
    _in_turn(draft, clauses)


# Subjects


@GRAMMAR.edit("subject", "it | its")
def _it(draft: Draft) -> None:
    """Whoever was last spoken of."""
    del draft


@GRAMMAR.edit(
    "subject",
    "(the | that | this) [affected | targeted] <one> | a affected <one> | (a | the | any) <one> hit [by (this "
    "| the) [<label>]]",
)
def _the_target(draft: Draft) -> None:
    """After "must succeed or ...", an ability has no more to say of one who saved."""
    draft.subject = "target"
    goes_on = draft.failed_in == draft.sentence - 1 and draft.here is draft.base and not draft.holder
    if goes_on and draft.is_adrift and draft.save and not draft.is_attack and not re.search(_IS_ROLLED, draft.said):
        draft.go_to(draft.save["fail"])


@GRAMMAR.edit(
    "subject",
    "(the | a | each | any) {name:state} [and <standard>] <one>",
    "(a | each | any) <one> {name:state} <this_way>",
)
def _the_afflicted(draft: Draft, name: str) -> None:
    draft.subject = "target"
    if name == "surprised" and draft.is_attack and not draft.save:
        draft.go_to(draft.steps)
        _if(draft, ["has surprised"])
        return
    if not draft.steps and f"has-mine {name}" in draft.keys.get("only", ()):
        return
    if draft.here is draft.base and not draft.in_trigger:
        draft.holder = draft.find(name)
    else:
        draft.find(name)


@GRAMMAR.edit("subject", "a {size} or smaller target", "a target that be {size} or smaller")
def _a_small_enough_target(draft: Draft, size: str) -> None:
    require(draft.is_attack and not draft.steps)
    _if(draft, [f"size-at-most {size}"])


@GRAMMAR.edit("subject", "<self>")
def _the_creature_itself(draft: Draft) -> None:
    draft.subject = "self"


@GRAMMAR.edit("subject", "{targets}")
def _those(draft: Draft, targets: Record) -> None:
    draft.subject = "target"
    if draft.save or draft.is_attack:
        require(not targets.get("only") and targets.keys() <= {"only", "targets"} and targets.get("targets", 1) == 1)
    else:
        aim(draft, targets)


# Frames


@GRAMMAR.edit("frame", "on a [successful] hit")
def _on_a_hit(draft: Draft) -> None:
    if draft.is_attack:
        draft.subject = "target"
        draft.go_to(draft.steps)
    else:
        if_it_hits(draft)


@GRAMMAR.edit("frame", "if {tests:facts}")
def _if(draft: Draft, tests: Tests) -> None:
    draft.subject = "self" if tests and all("self " in test for test in tests) else "target"
    if draft.is_adrift and draft.is_attack and tests and (tests == ["critical"] or not draft.save):
        draft.go_to(draft.steps)
    if _is_of_its_own_making(draft, tests):
        require(draft.is_attack and draft.here is draft.steps)
        draft.only_if(tests)
        draft.steps.insert(0, draft.steps.pop())
    else:
        draft.only_if(tests)
    if tests and draft.branch is draft.steps:
        draft.branch = None


def _is_of_its_own_making(draft: Draft, tests: Tests) -> bool:
    """ "If the target is already prone" must be judged before this very blow has knocked it down."""
    names = {name for test in tests if test.startswith("has") for name in test.partition(" ")[2].split("|")}
    return bool(re.search(r"\balready\b|\bwas\b", draft.said)) and not names.isdisjoint(_given_by(draft.steps))


@GRAMMAR.edit("frame", "unless {tests:facts}")
def _if_not(draft: Draft, tests: Tests) -> None:
    require(len(tests) == 1)
    _if(draft, [negated(tests[0])])


@GRAMMAR.edit("frame", "instead")
def _in_place_of_its_attack(draft: Draft) -> None:
    require(draft.lastings and draft.lastings[-1].is_called("attached") and not draft.holder)
    draft.holder, draft.subject = draft.lastings[-1], "target"


@GRAMMAR.edit("frame", "on a critical hit | when <self> score a critical hit")
def _on_a_critical_hit(draft: Draft) -> None:
    require(draft.is_attack)
    draft.go_to(draft.steps)
    _if(draft, ["critical"])
    draft.branch = None


@GRAMMAR.edit("frame", "{name:during}")
def _while(draft: Draft, name: str) -> None:
    draft.holder = draft.find(name)
    if draft.is_adrift and draft.holder.among is draft.bad_failure:
        draft.here = draft.base = draft.holder.among
    draft.subject = "self" if draft.holder.step.get("to") else "target"


@GRAMMAR.edit("frame", "(on | during) (each of its turn | its turn)")
def _on_its_turns(draft: Draft) -> None:
    """It goes on with what a lasting condition does."""
    if not draft.holder and draft.span is None:
        draft.holder = draft.find()
    draft.subject = "target"


@GRAMMAR.edit("frame", "when (the | this) {name:ailment} end", "when <them> {name:waking}")
def _when_it_ends(draft: Draft, name: str) -> None:
    require(not draft.holder)
    steps: list[Record] = []
    draft.find(name).add("triggers", [{"on": "ends", "do": steps}])
    draft.subject, draft.branch = "target", None
    draft.go_to(steps)
    draft.conditional.append(steps)


GRAMMAR.table("waking", {"wake [up] | awaken": "unconscious"})


@GRAMMAR.edit("frame", "{span}")
def _for_a_time(draft: Draft, span: Record) -> None:
    burning = [lasting for lasting in draft.lastings if lasting.step["apply"] == "burning" and not lasting.has_end]
    if burning:
        draft.holder = burning[-1]
        draft.holder.end(span)
    else:
        draft.span = span


@GRAMMAR.edit("frame", "[instead] {tick}")
def _each_turn(draft: Draft, tick: str) -> None:
    if not draft.holder and draft.span is None:
        draft.holder = draft.find()
    draft.subject = "target"
    draft.begin_trigger({"on": tick})


@GRAMMAR.edit("subject", "(a | any | each) <one> that {edge:verb_of_edge} its turn {name:state} [by <me>]")
def _one_who_has_its_turn_so(draft: Draft, edge: str, name: str) -> None:
    require(draft.here is draft.base and not draft.in_trigger)
    _while(draft, name)
    _each_turn(draft, f"turn-{edge}")


# Predicates


GRAMMAR.phrases(
    "beset",
    "be (wracked | racked | overcome | overwhelmed | filled | covered | coated | splattered | drenched "
    "| assaulted | struck) (with | by | in) <label>",
)


@GRAMMAR.edit(
    "predicate",
    "<beset> and {edit:plain_predicate}",
    "[but] <adverb> {edit:predicate}",
    "but {edit:predicate}",
    "{edit:plain_predicate}",
)
def _as_it_is(draft: Draft, edit: Edit) -> None:
    edit(draft)


def _is_held_already(draft: Draft) -> bool:
    is_given = any(lasting.is_called("grappled") for lasting in draft.lastings)
    return "has-mine grappled" in draft.keys.get("only", ()) and not is_given


def _ends_with_the_grapple(draft: Draft) -> None:
    require(draft.open)
    freed = {"on": "any-turn-end", "when": ["not self has-mine grappled"], "do": [{"remove": "this"}]}
    draft.open[-1].add("triggers", [freed])
    draft.last_for({"tethered": True})


@GRAMMAR.edit("plain_predicate", "{outcome} {during} or {span}")
def _while_or_until(draft: Draft, outcome: Edit, during: str, span: Record) -> None:
    holder = draft.find(during)
    outcome(draft)
    require(len(draft.open) == 1 and not span.keys() & {"lasts", "until"})
    draft.follow(holder, draft.open[0])
    draft.last_for(span)


@GRAMMAR.edit("predicate", "have the {first:standard} or {second:standard} condition <self> choice [{span}]")
def _one_condition_or_the_other(draft: Draft, first: str, second: str, span: Record | None = None) -> None:
    _one_or_the_other(draft, partial(has_conditions, names=[first]), partial(has_conditions, names=[second]), span)


@GRAMMAR.edit("predicate", "[either] {first:outcome} or {second:outcome} <self> choice [{span}]")
@GRAMMAR.edit("predicate", "[either] {first:outcome} or {second:outcome} {span} <self> choice")
def _one_or_the_other(draft: Draft, first: Edit, second: Edit, span: Record | None = None) -> None:
    require(draft.subject == "target" and not draft.open)
    here, options = draft.here, draft.add({"choose": []})["choose"]
    for outcome in (first, second):
        steps: list[Record] = []
        draft.go_to(steps)
        outcome(draft)
        if draft.open:
            draft.last_for(span or {})
        require(len(steps) == 1)
        name = steps[0].get("apply") or steps[0].get("move", "")
        require(name)
        options.append({"name": name.capitalize(), "do": steps})
    require(options[0]["name"] != options[1]["name"])
    draft.here = here


@GRAMMAR.edit(
    "plain_predicate", "{outcome} [{tick}] [{span} | {during}] [{colour}]", "{outcome} {colour} ({span} | {during})"
)
def _outcome(
    draft: Draft, outcome: Edit, tick: str = "", span: Record | None = None, during: str | None = None, colour: str = ""
) -> None:
    burning = [lasting for lasting in draft.lastings if lasting.is_called("burning") and not lasting.has_meaning]
    if tick and span is not None and len(burning) == 1 and burning[0] not in draft.open:
        draft.holder = burning[0]
        draft.holder.end(span)
        span = None
    if during == "grappled" and _is_held_already(draft) and not tick:
        outcome(draft)
        _ends_with_the_grapple(draft)
        return
    if during is not None and not draft.holder and draft.is_adrift:
        draft.holder = draft.find(during)
    if tick and span is None and during is None and draft.is_adrift and not draft.holder and draft.span is None:
        draft.holder = draft.find()
    holder = draft.find(during) if during == "" and not draft.open else None
    if tick:
        here, is_adrift = draft.here, draft.is_adrift
        draft.begin_trigger({"on": tick})
        if "wound" in colour and not draft.holder:
            draft.open[-1].step["apply"] = "wounded"
        outcome(draft)
        draft.here, draft.is_adrift, draft.in_trigger = here, is_adrift, False
    else:
        outcome(draft)
    if span is not None:
        draft.last_for(span)
    elif during is not None:
        draft.tie(holder or draft.find(during))


@GRAMMAR.edit("predicate", "{edit:plain_predicate} (if | provided [that]) {tests:facts}")
def _provided(draft: Draft, edit: Edit, tests: Tests) -> None:
    here = draft.here
    draft.only_if(tests)
    edit(draft)
    draft.here = here


@GRAMMAR.edit("predicate", "{edit:plain_predicate} unless {tests:facts}")
def _unless(draft: Draft, edit: Edit, tests: Tests) -> None:
    require(len(tests) == 1)
    _provided(draft, edit, [negated(tests[0])])


@GRAMMAR.edit("predicate", "{outcome} at {edge} of {whose} next turn [unless {ending:event}] [<colour>]")
def _later(draft: Draft, outcome: Edit, edge: str, whose: str, ending: Record | None = None) -> None:
    require(not draft.holder and not whose)
    here = draft.here
    draft.begin_trigger({"on": f"turn-{edge}"})
    lasting = draft.open.pop()
    lasting.end(ending or {})
    outcome(draft)
    draft.add({"remove": "this"})
    draft.here, draft.in_trigger = here, False


@GRAMMAR.edit("frame", "otherwise")
@GRAMMAR.edit("subject", "it otherwise")
def _otherwise(draft: Draft) -> None:
    """Only after a test of hit points, which what came between cannot have undone."""
    before = draft.here[-1] if draft.here else {}
    require(before.keys() == {"when", "do"} and [test.split()[0] for test in before["when"]] == ["hp-at-most"])
    require(not any(step.keys() & {"heal", "do", "save"} for step in before["do"]))
    draft.subject = "target"
    draft.go_to(draft.here)
    draft.only_if([negated(before["when"][0])])


@GRAMMAR.edit("sentence", "[<link>] {targets} must also (succeed on | make) {save} or {outcomes:predicate+}")
def _save_again(draft: Draft, targets: Record, save: Record, outcomes: list[Edit]) -> None:
    """A second save for those in the area, however their first one went."""
    require(draft.save and draft.save_among is draft.steps and not draft.is_attack)
    require(targets.get("there") and targets.keys() <= {"there", "only", "targets"})
    draft.subject = "target"
    draft.go_to(draft.steps)
    draft.only_if(targets["only"])
    draft.go_to(begin_save(draft, save)["fail"])
    _in_turn(draft, outcomes)


@GRAMMAR.edit("sentence", "if {tests:facts} it must also (succeed on | make) {save} or {outcomes:predicate+}")
def _some_save_again(draft: Draft, tests: Tests, save: Record, outcomes: list[Edit]) -> None:
    _save_again(draft, {"there": True, "only": tests}, save, outcomes)


def _given_by(steps: list[Record]) -> Iterator[str]:
    for step in steps:
        yield from (step.get("apply", ""), *step.get("along", ()))
        yield from _given_by([*step.get("do", ()), *step.get("fail", ())])


@GRAMMAR.edit("sentence", "{opening} [and] deal {damage} [to (each | every | all) creature in (the | that) <region>]")
def _opens_with_damage(draft: Draft, opening: Edit, damage: str) -> None:
    opening(draft)
    require(draft.is_aimed)
    draft.subject = "target"
    take_damage(draft, damage)


@GRAMMAR.edit("frame", "against [a] {tests:being}")
def _against_some(draft: Draft, tests: Tests) -> None:
    require(draft.is_attack and tests)
    _if(draft, tests)
