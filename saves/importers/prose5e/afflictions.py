"""The course of a curse or a disease over hours and days, which the GM is shown as it is caught."""

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests
from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence

_IN_A_FIGHT = ("round", "turn", "action", "reaction", "attack", "minute", "immediately", "speed", "ac")


@GRAMMAR.scanner
def _out_of_a_fight(sentence: Sentence, at: int) -> Meanings:
    """The rest of the sentence, if it has no word of a fight's own time."""
    return {} if set(sentence.words[at:]) & set(_IN_A_FIGHT) else {len(sentence.words): True}


GRAMMAR.phrases(
    "much_later",
    "<long_after> | <a_day_ends> | [once] every <amount> (hour | day)",
    "if [(<them> | the <ailment> | it) (isn't | be not)] [not] <cured> (within | after | in) <amount> (hour | day)",
    "(whenever | when | each time | after) <them> <a_rest>",
)


@GRAMMAR.edit(
    "statement",
    "<much_later> <out_of_a_fight>",
    "<them> that succeed on (two | three | <number>) [consecutive] save (recover | be cured) <out_of_a_fight>",
    "if a successful save reduce <their> level of exhaustion below 1 <out_of_a_fight>",
    "the exhaustion last until <them> <a_rest> after the disease be cured",
)
def _runs_its_course(draft: Draft) -> None:
    caught = [lasting for lasting in draft.lastings if lasting.is_called("curse") or lasting.is_called("disease")]
    require(len(caught) == 1)
    draft.remind_of_later(caught[0])
    draft.is_afterwards = True


@GRAMMAR.edit(
    "statement",
    "[a | casting] <remedy> [[cast] on <them>] (end | remove | cure | lift) (the | this) (<ailment> "
    "| reduction) [early | on it]",
    "(the | this) (<ailment> | reduction | affliction) last until [it be] <cured> by [any] magic that cure disease",
    "regaining hp doesn't end the <ailment> [or <ailment>]",
)
def _is_cured_as_usual(draft: Draft) -> None:
    require(draft.lastings or "drained" in draft.keys)


@GRAMMAR.edit("statement", "if a {tests:being} be {name:standard} for more than {duration} it {outcome}")
def _comes_in_time(draft: Draft, tests: Tests, name: str, duration: str, outcome: Edit) -> None:
    """A mark that ends with the condition keeps the time."""
    held = draft.find(name)
    steps: list[Record] = []
    mark = f"{name} by {draft.context.feature.lower()}"
    runs_out = {"on": "expires", "when": [f"has {name}", *tests], "do": steps}
    clock = {"apply": mark, "quiet": True, "lasts": duration, "effect": {"triggers": [runs_out]}}
    held.among.append(clock | {"when": [f"not has {mark}"]})
    held.add("triggers", [{"on": "ends", "do": [{"remove": mark}]}])
    draft.subject = "target"
    draft.go_to(steps)
    outcome(draft)


@GRAMMAR.edit("statement", "subsequent failure <out_of_a_fight>")
def _worsens_by_the_day(draft: Draft) -> None:
    """Only where no save is made again within the fight."""
    require(len(draft.lastings) == 1 and draft.second_save is None)
    draft.remind_of_later(draft.lastings[0])


@GRAMMAR.edit(
    "statement",
    "if the cursed target drop to 0 hp it instead be a <word> under the gm control and have {hp:number} hp",
)
def _succumbs(draft: Draft, hp: int) -> None:
    """A lycanthrope's victim leaves the fight, and one of its kind stands there instead."""
    require(f"becomes a {draft.context.who} " in draft.said)
    draft.find("curse").add("triggers", [{"on": "zero", "do": [{"special": "succumb", "amount": hp}]}])
