"""Saving throws: who makes one, and what follows a failure or a success."""

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests, negated
from saves.importers.prose5e.draft import Draft, Edit, begin_save, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.openings import aim

GRAMMAR.phrases(
    "must_save",
    "must [also | then | each | immediately] (succeed [on | at] | make [on]) | [each] make | succeed on | must attempt",
)
GRAMMAR.phrases("on_failure", "on a (failure | failed (save | one)) | of a failure | if it fail [the save]")


@GRAMMAR.value(
    "half",
    "[only | one] half (as much | the | that | of the | of that | this) [{kind}] damage | half as damage much "
    "| [only] half [as much "
    "| damage]",
)
def _half(kind: str = "all") -> str:
    return kind


def _halve(save: Record, kind: str) -> None:
    """A save halves all of its damage, so "half the poison damage" is right only where there is no other."""
    require("damage" in save and (kind == "all" or all(part.endswith(kind) for part in save["damage"].split(" plus "))))
    save["half"] = True


def current_save(draft: Draft) -> Record:
    require(draft.save)
    return draft.save or {}


@GRAMMAR.edit("predicate", "<must_save> {save} [{tick}] or [else] ({outcome:predicate} | {outcome:clause})")
def _saves_or(draft: Draft, save: Record, outcome: Edit, tick: str = "") -> None:
    if tick:
        draft.begin_trigger({"on": tick})
    draft.go_to(begin_save(draft, save)["fail"])
    draft.failed_in = None if tick else draft.sentence
    outcome(draft)


@GRAMMAR.edit("predicate", "<must_save> {save} (with | and it have) {edge:edge_of} if {tests:facts}")
def _saves_with_an_edge(draft: Draft, save: Record, edge: str, tests: Tests) -> None:
    require(tests)
    _saves(draft, save | {edge: tests})


@GRAMMAR.edit(
    "predicate", "<must_save> {save} {tests:being} automatically succeed or ({outcome:predicate} | {outcome:clause})"
)
def _some_save_or(draft: Draft, save: Record, tests: Tests, outcome: Edit) -> None:
    require(len(tests) == 1)
    _saves_or(draft, save | {"when": [negated(tests[0])]}, outcome)


@GRAMMAR.edit("predicate", "<must_save> {save} to avoid {outcome:plain_predicate}")
def _saves_to_avoid(draft: Draft, save: Record, outcome: Edit) -> None:
    """What is said next is no part of it."""
    _saves_or(draft, save, outcome)
    draft.go_to(draft.save_among)


@GRAMMAR.edit("predicate", "<must_save> {check} or {outcome:predicate}")
def _checks_or(draft: Draft, check: str, outcome: Edit) -> None:
    _saves_or(draft, _as_a_save(check), outcome)


@GRAMMAR.edit("predicate", "<must_save> {check}")
def _checks(draft: Draft, check: str) -> None:
    _saves(draft, _as_a_save(check))


def _as_a_save(check: str) -> Record:
    ability, dc = check.split()
    require(ability != "grapple")
    return {"save": ability, "dc": int(dc), "as_check": True}


@GRAMMAR.edit(
    "predicate", "{outcome:plain_predicate} unless <them> (make | succeed on) {save}", "{outcome} if <them> fail {save}"
)
def _unless_it_makes(draft: Draft, outcome: Edit, save: Record) -> None:
    require(not draft.open and not draft.has_acted)
    subject, draft.subject = draft.subject, "target"
    draft.go_to(begin_save(draft, save)["fail"])
    draft.subject = subject
    outcome(draft)


@GRAMMAR.edit("frame", "unless <them> (make | succeed on) {save}")
def _unless_it_succeeds(draft: Draft, save: Record) -> None:
    draft.subject = "target"
    draft.go_to(begin_save(draft, save)["fail"])


@GRAMMAR.edit("forced_save", "<me> [can] force (that | the) <one> to make {save}")
@GRAMMAR.edit("sentence", "<self> force {targets} to make {save} [{but:being_but}]")
def _forces_a_save(draft: Draft, save: Record, targets: Record | None = None, but: Tests | None = None) -> None:
    require(not draft.is_attack)
    draft.subject = "target"
    aim(draft, targets or {"targets": 1})
    aim(draft, {"only": but or []})
    _saves(draft, save)


@GRAMMAR.edit("predicate", "<must_save> {save} [<colour>]")
def _saves(draft: Draft, save: Record) -> None:
    begin_save(draft, save)
    draft.is_adrift = True


@GRAMMAR.edit(
    "predicate",
    "<must_save> {save} {outcomes:predicate+} <on_failure> [(or | and) [take] {halved:half} [and (not "
    "| isn't) [be] <denied>] <on_success>]",
)
def _saves_taking(draft: Draft, save: Record, outcomes: list[Edit], halved: str = "") -> None:
    step = begin_save(draft, save)
    draft.go_to(step["fail"])
    for outcome in outcomes:
        outcome(draft)
    if halved:
        _halve(step, halved)
        draft.go_to(draft.save_among)
        draft.is_adrift = True


@GRAMMAR.edit("predicate", "{outcomes:plain_predicate+} <on_failure>")
def _suffers_on_a_failure(draft: Draft, outcomes: list[Edit]) -> None:
    """What the sentence goes on to say is of the failure too."""
    require(draft.is_adrift and draft.second_save is None and not draft.holder and not current_save(draft)["fail"])
    require("damage" not in current_save(draft))
    _on_failure(draft)
    for outcome in outcomes:
        outcome(draft)


@GRAMMAR.edit("predicate", "take {damage} or {half} <on_success>")
def _takes_it_or_half(draft: Draft, damage: str, half: str) -> None:
    require(draft.here is current_save(draft)["fail"])
    _takes_either_way(draft, damage, half)


@GRAMMAR.edit("predicate", "take {damage} <on_failure> (or | and) [take] {half} <on_success>")
def _takes_either_way(draft: Draft, damage: str, half: str) -> None:
    save = current_save(draft)
    require("damage" not in save and draft.second_save is None and draft.subject == "target")
    save["damage"] = damage
    _halve(save, half)


@GRAMMAR.edit("predicate", "<must_save> {save} or take {damage} or {half} <on_success>")
@GRAMMAR.edit("predicate", "take {damage} or {half} (with | on | if it make | if it succeed on) {save}")
def _takes_or_half(draft: Draft, damage: str, half: str, save: Record) -> None:
    _halve(begin_save(draft, save | {"damage": damage}), half)
    draft.is_adrift = True


@GRAMMAR.edit("sentence", "{subject} <verb_follows> {outcomes:predicate+} {save} {relief}")
def _unless_it_saves(draft: Draft, subject: Edit, outcomes: list[Edit], save: Record, relief: str) -> None:
    """ "... takes 2d6 fire damage and is blinded; a successful save halves the damage and negates the blindness"."""
    subject(draft)
    _saves_taking(draft, save, outcomes, "all")
    require(bool(current_save(draft)["fail"]) == (relief == "and the rest"))


@GRAMMAR.edit(
    "sentence",
    "{subject} <verb_follows> {outcomes:predicate+} or [it] take half [the] damage and isn't <denied> with {save}",
)
def _unless_it_saves_last(draft: Draft, subject: Edit, outcomes: list[Edit], save: Record) -> None:
    """With more than one thing besides the damage, it is not plain that a success spares it all of them."""
    _unless_it_saves(draft, subject, outcomes, save, "and the rest")
    failure = current_save(draft)["fail"]
    require(len(failure) == 1 and "along" not in failure[0])


GRAMMAR.phrases("halves", "(halve the damage | reduce [the] damage (by | to) half | halve it)")
GRAMMAR.table("relief", {"<halves>": "damage", "<halves> <and_the_rest>": "and the rest"})


@GRAMMAR.edit("plain_heading", "{ability} save dc {dc:number} {targets}")
@GRAMMAR.edit("statement", "{ability} save dc {dc:number} [{targets}] [{room}]")
def _heading(draft: Draft, ability: str, dc: int, targets: Record | None = None, room: int = 0) -> None:
    """The 2024 layout."""
    draft.subject = "target"
    if targets is not None:
        aim(draft, targets)
    if room:
        draft.keys["room"] = room
    begin_save(draft, {"save": ability, "dc": dc})


@GRAMMAR.value("room", "<me> can have (only | up to) {most:number} creature swallowed at a time")
def _room(most: int) -> int:
    return most


@GRAMMAR.edit("statement", "{ability} save dc {dc:number} each creature in {area} at its destination space")
def _heading_where_it_lands(draft: Draft, ability: str, dc: int, area: Record) -> None:
    """The GM names those who are there."""
    require(len(draft.steps) == 1 and draft.steps[0].get("move") == "teleport" and "within" in area)
    draft.keys |= {"range": draft.steps[0]["feet"], "area": f"sphere {area['within']}"}
    _heading(draft, ability, dc)


@GRAMMAR.edit("statement", "if <self> see its reflection in the cone <self> must make this save")
def _may_catch_itself(draft: Draft) -> None:
    """The GM names it among its own targets."""
    require(draft.save and "area" in draft.keys)


@GRAMMAR.edit("predicate", "be (subjected to | targeted once by) the following effect | must make the following save")
def _leads_on(draft: Draft) -> None:
    draft.branch = draft.here


GRAMMAR.phrases("fails", "(fail | failed) [<the_save> | the check]")
GRAMMAR.phrases(
    "succeeds",
    "succeed [on <the_save>] | save | make (<the_save> | a successful save) | successfully save [against "
    "<this_feature>] | save successfully",
)
GRAMMAR.phrases("saver", "(a | any | each) <one> (that | who) | (<one> | those | anyone) (that | who)")
GRAMMAR.phrases("if_failed", "<on_failure> | if <them> <fails> | if (the | <their>) save fail | [first] failure")
GRAMMAR.phrases(
    "if_saved",
    "<on_success> | (if | when) <them> <succeeds> | (if | once) (the | <their>) save (be successful | succeed) "
    "| success",
)


@GRAMMAR.edit("frame", "<if_failed> | second failure")
@GRAMMAR.edit("subject", "<saver> <fails>")
def _on_failure(draft: Draft) -> None:
    require(draft.second_save != {})
    draft.subject = "target"
    draft.branch = (draft.second_save or current_save(draft))["fail"]
    draft.go_to(draft.branch)
    sentence, tests = draft.singled_out
    if sentence == draft.sentence - 1 and draft.said.startswith("If it fails"):
        draft.only_if(tests)
        draft.branch = None


@GRAMMAR.edit("subject", "otherwise <saver> <fails>")
def _on_a_plain_failure(draft: Draft) -> None:
    worse = [step for step in current_save(draft)["fail"] if step.get("do") is draft.bad_failure]
    _on_failure(draft)
    draft.only_if([negated(step["when"][0]) for step in worse if "do" in step])


@GRAMMAR.edit("subject", "[a | any | each] {tests:being} [{more:bond}] (that | who) <fails>")
def _some_who_fail(draft: Draft, tests: Tests, more: Tests | None = None) -> None:
    _on_failure(draft)
    draft.only_if([*tests, *(more or ())])


@GRAMMAR.edit("frame", "if (the | that) <one> fail {save}")
@GRAMMAR.edit("subject", "{targets} (that | who) fail {save}")
def _on_failing(draft: Draft, save: Record, targets: Record | None = None) -> None:
    """The save is told of only by its failure."""
    require(not draft.steps and not (targets and draft.is_attack))
    draft.subject = "target"
    if targets:
        aim(draft, targets)
    draft.go_to(begin_save(draft, save)["fail"])


@GRAMMAR.edit("frame", "<if_saved>")
@GRAMMAR.edit("subject", "[while] <saver> <succeeds> | while one that <succeeds> | those succeeding on <the_save>")
def _on_success(draft: Draft) -> None:
    require("some_always_save" not in draft.keys)
    draft.subject, draft.branch = "target", None
    draft.go_to(current_save(draft)["success"])


@GRAMMAR.edit("frame", "[on a] (failure or success | success or failure) | in either case | either way")
@GRAMMAR.edit("frame", "(regardless of | whatever) the (result | outcome) | whether <them> succeed or fail")
def _either_way(draft: Draft) -> None:
    require(draft.save)
    draft.branch = draft.save_among
    draft.go_to(draft.save_among)


@GRAMMAR.edit("frame", "<if_failed> by {margin:number} or more")
@GRAMMAR.edit("subject", "<saver> <fails> by {margin:number} or more")
def _on_bad_failure(draft: Draft, margin: int) -> None:
    _on_failure_with(draft, f"failed-by {margin}")


@GRAMMAR.edit("frame", "if (the | <their>) save result be {total:number} or lower")
def _on_low_total(draft: Draft, total: int) -> None:
    _on_failure_with(draft, f"total-at-most {total}")


def _on_failure_with(draft: Draft, test: str) -> None:
    draft.subject, draft.branch = "target", None
    draft.go_to(current_save(draft)["fail"])
    draft.only_if([test])
    draft.bad_failure = draft.here


@GRAMMAR.edit("predicate", "[be] instead {outcome:plain_predicate}", "{outcome:plain_predicate} instead")
def _instead(draft: Draft, outcome: Edit) -> None:
    """A bad failure gives this in place of the conditions of a plain one."""
    failure = current_save(draft)["fail"]
    require(failure and failure[-1].get("do") is draft.here and "damage" not in current_save(draft))
    require(all("apply" in step for step in failure[:-1]))
    for step in failure[:-1]:
        step["when"] = [negated(failure[-1]["when"][0])]
    outcome(draft)


@GRAMMAR.edit("predicate", "take {half} [only | with no (additional | other) effect]")
@GRAMMAR.edit("clause", "half damage [only]")
def _takes_half(draft: Draft, half: str = "all") -> None:
    save = current_save(draft)
    require(draft.here is save["success"])
    _halve(save, half)
    draft.has_acted = True


@GRAMMAR.edit("predicate", "take half the {first:kind} and {second:kind} damage")
def _takes_half_of_both(draft: Draft, first: str, second: str) -> None:
    require({part.split()[-1] for part in current_save(draft).get("damage", "?").split(" plus ")} == {first, second})
    _takes_half(draft)


@GRAMMAR.edit(
    "predicate",
    "be neither <word> nor [knocked] <word> | (isn't | doesn't [be]) <denied> | avoid (be | the) (<standard> "
    "| <ailment>) | doesn't (take | suffer "
    "| gain) (any | the | a) (additional | other | extra | further) effect | doesn't suffer [a "
    "| any] [level of] exhaustion | (suffer | take) no (other | additional | further) effect | can still breathe",
    "doesn't (have | suffer) disadvantage <rolls+> | doesn't take [the | any] (extra | additional "
    "| ongoing) [<kind>] damage",
    "[its] (speed | hp maximum | <ability> [score]) isn't (reduced | halved)",
    "doesn't take [the | any] (extra | additional) <kind> damage from <label>",
    "be (unaffected | unharmed) | (take | suffer) no (damage | effect) | avoid the <label>",
    "(spell | magical effect) on it doesn't end",
)
def _is_spared(draft: Draft) -> None:
    require(draft.here is current_save(draft)["success"])


@GRAMMAR.edit("statement", "this (spell | effect | attack) ignore cover")
def _ignores_cover(draft: Draft) -> None:
    require(not draft.is_attack)
    current_save(draft)["ignores_cover"] = True


@GRAMMAR.edit("statement", "a successful save (<halves> [{rest:and_the_rest}] | {rest:negates} and <halves>)")
def _halves_it(draft: Draft, *, rest: bool = False) -> None:
    save = current_save(draft)
    require("damage" in save and draft.second_save is None and rest == bool(save["fail"]))
    save["half"] = True


GRAMMAR.phrases("negates", "(negate | prevent) [the] <word> [condition]")
GRAMMAR.phrases("negates", "prevent [<them> from] be (pushed | flung) (and | or) knocked prone")
GRAMMAR.phrases("negates", "negate the <ability> (loss | damage)")
GRAMMAR.phrases("and_the_rest", "and <negates>")


@GRAMMAR.edit("subject", "(a | any) {tests:being} ((that | who) take [<kind>] damage from | hit by) this [attack]")
def _some_who_are_hit(draft: Draft, tests: Tests) -> None:
    require(draft.is_attack and not draft.save)
    draft.subject, draft.branch = "target", None
    draft.go_to(draft.steps)
    draft.only_if(tests)


@GRAMMAR.edit("frame", "if [a | the] {tests:being} [{more:bond}] <fails>")
def _if_some_fail(draft: Draft, tests: Tests, more: Tests | None = None) -> None:
    _some_who_fail(draft, tests, more)
    draft.branch = None


@GRAMMAR.edit("predicate", "{outcome} dc {dc:number} {ability} [save] (negate | not) [<word> [maximum]]")
def _unless_it_saves_in_short(draft: Draft, outcome: Edit, dc: int, ability: str) -> None:
    """As in "is knocked prone (DC 13 Str negates)", where nothing else has been said that the save might negate."""
    require(not draft.open and not draft.has_acted)
    _saves_or(draft, {"save": ability, "dc": dc}, outcome)


@GRAMMAR.edit("subject", "(each | a | any) <one> that take (any of this | this | the) damage")
def _those_who_were_hurt(draft: Draft) -> None:
    """One who is immune to it is spared."""
    kind = draft.steps[-1].get("damage", "").partition(" ")[2] if draft.steps else ""
    require(kind and " " not in kind and not draft.save and not draft.is_attack)
    draft.subject = "target"
    draft.go_to(draft.steps)
    draft.only_if([f"not immune {kind}"])


@GRAMMAR.edit(
    "sentence",
    "((this | the) [<label>] (attack | <own_name>) | it) deal {damage} [to each creature in the <region>] or {half} "
    "(with | on) {save}",
)
def _deals_or_half(draft: Draft, damage: str, half: str, save: Record) -> None:
    require(not draft.is_attack and draft.is_aimed)
    draft.subject = "target"
    _takes_or_half(draft, damage, half, save)
