"""Who saves with advantage or disadvantage, fails or succeeds unasked, or is immune now or afterwards."""

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests, negated
from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.saving import current_save


@GRAMMAR.edit(
    "statement",
    "({targets} | {targets:plain_targets}) (have advantage on <the_save> | make <the_save> with advantage)",
    "<them> have advantage on <the_save> if {tests:facts}",
    "if {tests:facts} <them> (have advantage on <the_save> | make <the_save> with advantage)",
)
def _with_advantage(draft: Draft, targets: Record | None = None, tests: Tests | None = None) -> None:
    _with_disadvantage(draft, targets, tests, "advantage")


@GRAMMAR.edit(
    "statement",
    "({targets} | {targets:plain_targets}) (have disadvantage on <the_save> | make <the_save> with disadvantage)",
    "<them> have disadvantage on <the_save> if {tests:facts}",
    "if {tests:facts} (<them> | [each] creature in the <region>) (have disadvantage on <the_save> | make "
    "<the_save> with disadvantage)",
)
def _with_disadvantage(
    draft: Draft, targets: Record | None = None, tests: Tests | None = None, edge: str = "disadvantage"
) -> None:
    save = current_save(draft)
    require((targets or {}).keys() <= {"only", "targets", "there"} and edge not in save)
    save[edge] = tests or (targets or {}).get("only")
    require(save[edge] and draft.second_save is None)
    if targets:
        draft.singled_out = draft.sentence, save[edge]


@GRAMMAR.edit(
    "statement",
    "({targets} | {targets:plain_targets}) (automatically fail <the_save> | fail <the_save> automatically)",
    "<them> (automatically fail <the_save> | fail <the_save> automatically) if {tests:facts}",
)
def _always_fails(draft: Draft, targets: Record | None = None, tests: Tests | None = None) -> None:
    _with_disadvantage(draft, targets, tests, "fails")


@GRAMMAR.edit("statement", "{heading:plain_heading} {tests:being} automatically fail <the_save>")
def _heading_and_who_fails(draft: Draft, heading: Edit, tests: Tests) -> None:
    heading(draft)
    _always_fails(draft, tests=tests)


@GRAMMAR.edit("statement", "{heading:plain_heading} {tests:being} succeed automatically")
def _heading_and_who_saves(draft: Draft, heading: Edit, tests: Tests) -> None:
    """They are passed over, which a later "Success" would make wrong."""
    heading(draft)
    _always_saves(draft, tests=tests)
    draft.keys["some_always_save"] = True


@GRAMMAR.edit(
    "statement",
    "({targets} | {targets:plain_targets}) (be immune to | be unaffected by | isn't affected by) <this_feature>",
    "({targets} | {targets:plain_targets}) (be unaffected | isn't affected)",
    "<this_feature> (have no effect on | doesn't affect) ({targets} | {targets:plain_targets})",
)
def _passes_over(draft: Draft, targets: Record) -> None:
    require(targets.keys() <= {"only", "targets"} and len(targets["only"]) == 1)
    save = current_save(draft)
    save["when"] = [*save.get("when", ()), negated(targets["only"][0])]


@GRAMMAR.edit(
    "statement",
    "({targets} | {targets:plain_targets}) (automatically succeed on <the_save> | succeed on <the_save> automatically)",
    "<them> automatically succeed on <the_save> if {tests:facts}",
)
def _always_saves(draft: Draft, targets: Record | None = None, tests: Tests | None = None) -> None:
    """Only where a success brings nothing, so that it is as if they were passed over."""
    require(not current_save(draft).get("half") and not current_save(draft)["success"] and draft.second_save is None)
    _passes_over(draft, targets or {"only": tests})


@GRAMMAR.edit("statement", "<them> be immune to <this_feature> if {tests:facts}")
def _is_passed_over(draft: Draft, tests: Tests) -> None:
    _passes_over(draft, {"only": tests})


@GRAMMAR.value("plain_targets", "{tests:being}")
def _any_such(tests: Tests) -> Record:
    return {"only": tests}


GRAMMAR.phrases(
    "this_feature",
    "(<self> | this | the | that | its) [particular] [<self>] (<own_name> | <label> | effect | attack | "
    "action) [ability]",
    "it | <own_name> | this (disease | curse | poison) | the <own_name> of <self>",
)


GRAMMAR.table(
    "warded_from",
    {
        "<this_feature>": "its own",
        "(any | all) [<self> | <label>] <own_name> | the <word> of all <prose> | the <own_name> of [all] "
        "<prose> [but not <prose>]": "anyone's",
    },
)


def _sparing(draft: Draft, duration: str, whose: str) -> Record:
    """`spare` wards off only this creature, so one who is safe from all its kind bears a mark that each looks for."""
    if whose == "its own":
        return {"spare": duration}
    mark, save = f"immune to {draft.context.feature.lower()}", current_save(draft)
    require(draft.context.feature and "|" not in mark)
    save["when"] = list(dict.fromkeys([*save.get("when", ()), f"not has {mark}"]))
    return {"apply": mark, "quiet": True, "lasts": duration}


@GRAMMAR.edit(
    "predicate",
    "be [then] immune to {whose:warded_from} for [the next] {duration}",
    "can't be (affected by (<this_feature> | the same <self> (<own_name> | <label>)) | <state> <this_way> [by "
    "<self>]) [again] for [the next] {duration}",
)
def _is_immune(draft: Draft, duration: str, whose: str = "its own") -> None:
    require(draft.save and draft.subject == "target")
    draft.add(_sparing(draft, duration, whose))


@GRAMMAR.edit(
    "statement",
    "(<if_saved> | if <them> succeed on any of these save) or [if | once] the (effect | condition) (end [(for "
    "| on) it] "
    "| on it end) <them> be immune to "
    "{whose:warded_from} "
    "for [the next] {duration}",
    "<them> be immune to <this_feature> for [the next] {duration} after succeeding on the save or after the <word> end",
)
def _is_immune_either_way(draft: Draft, duration: str, whose: str = "its own") -> None:
    current_save(draft)["success"].append(_sparing(draft, duration, whose))
    for lasting in draft.alternatives():
        lasting.add("triggers", [{"on": "ends", "do": [_sparing(draft, duration, whose)]}])


@GRAMMAR.edit("statement", "<this_feature> (only affect | affect only) ({targets} | {targets:plain_targets})")
def _takes_only(draft: Draft, targets: Record) -> None:
    require(targets.keys() <= {"only", "targets"} and targets["only"])
    save = current_save(draft)
    save["when"] = [*save.get("when", ()), *targets["only"]]


@GRAMMAR.edit(
    "statement",
    "(once | after) <them> have (passed or failed | made) <the_save> it be immune to {whose:warded_from} for "
    "[the next] "
    "{duration}",
)
def _is_immune_once_it_has_saved(draft: Draft, duration: str, whose: str) -> None:
    for branch in ("fail", "success"):
        current_save(draft)[branch].append(_sparing(draft, duration, whose))


@GRAMMAR.edit(
    "predicate",
    "be permanently immune to {whose:warded_from}",
    "can't be affected by the same <self> (<own_name> | <label>) again",
)
def _is_immune_for_good(draft: Draft, whose: str = "its own") -> None:
    _is_immune(draft, "always", whose)
