"""The save that is made again, to end a condition or to worsen it."""

import re

from rules.core.readers import Record
from saves.importers.prose5e.draft import HOLDS, Draft, Edit, Lasting, require
from saves.importers.prose5e.durations import end
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases(
    "ending_it",
    "ending (the | this) [<state>] (effect | condition | <ailment>) [on itself | on it | for itself] [early] "
    "<on_success>",
    "(regaining consciousness | waking [up] | awakening) <on_success>",
    "ending (both | the | these) (effect | condition) [on itself] <on_success>",
    "ending both the <standard> and <standard> condition [on itself] <on_success>",
    "to end the (effect | condition) [early] [on itself]",
    "ending (it | the ongoing [<kind>] damage) <on_success> | a success end (it | the effect)",
    "(ending | and end) (the | this) (effect | condition | stun | <ailment>) [on itself] [early] <on_success>",
)
GRAMMAR.phrases("on_success", "(on | with) a (success | successful (save | one)) | if it succeed")
GRAMMAR.phrases("repeats", "[can | must | then] [also] (repeat | reattempt | retry) <the_save>")
GRAMMAR.phrases("harms", "harm | damage | do anything harmful to | deal [any] damage to")


def _saved_against(draft: Draft) -> tuple[Lasting, Record]:
    saved = [lasting for lasting in draft.lastings if lasting.save]
    is_plain = len(saved) == 1 and not draft.holder and not draft.has_loose_end
    lasting = saved[0] if is_plain else draft.find()
    require(lasting.save and lasting.step["apply"] not in HOLDS[:2])
    save = lasting.save or {}
    return lasting, {"save": save["save"], "dc": save["dc"]}


@GRAMMAR.value("ticks", "{first:tick} [(and | or) {second:tick}]")
def _ticks(first: str, second: str = "") -> list[str]:
    return [first, second] if second else [first]


GRAMMAR.table("ticks", {"on each of its turn": ["turn-end"]})
GRAMMAR.table("ticks", {"if <them> suffer any harm or [if it] receive a suicidal command": ["damaged"]})
GRAMMAR.phrases("its_side", "<self> or [(one | any) of] (<my> | the) (ally | companion)")
GRAMMAR.phrases(
    "harmed_by_its_side",
    "(each time | whenever | when | if) <its_side> <harms> <them>",
    "(each time | whenever | when | if) <them> take damage from <its_side>",
    "if <them> suffer any harm from <its_side> or [if it] receive a suicidal command",
)


@GRAMMAR.edit("predicate", "<repeats> <harmed_by_its_side> [<ending_it>]")
@GRAMMAR.edit("statement", "<harmed_by_its_side> <them> <repeats> [<ending_it>]")
def _repeats_if_betrayed(draft: Draft) -> None:
    """Harm from its own friends gives it no save."""
    if draft.open and not draft.holder:
        draft.last_for({})
    lasting, save = _saved_against(draft)
    lasting.add("triggers", [{"on": "damaged", "when": ["foe"], "do": [save | {"success": [{"remove": "this"}]}]}])
    end(draft, lasting, {})
    draft.second_save = {}


GRAMMAR.phrases("or_much_later", "as well as <daily> it spend at least <number> mile away from <self>")


@GRAMMAR.edit(
    "predicate",
    "<repeats> {ticks} [<or_much_later>] [<ending_it>]",
    "can make (a new | another) save {ticks} <ending_it>",
)
@GRAMMAR.edit("statement", "{ticks} <them> <repeats> [<ending_it>]")
def _repeats(draft: Draft, ticks: list[str]) -> None:
    if draft.open and not draft.holder:
        draft.last_for({})
    both = draft.alternatives() if draft.bad_failure is not None and len(draft.lastings) == 2 else []
    for lasting in both if len(both) == 2 else [_saved_against(draft)[0]]:
        named = re.search(r"ending the (\w+) condition", draft.said)
        require(not named or named[1] not in lasting.step.get("along", ()))
        end(draft, lasting, {"repeat": ticks})
    draft.second_save, draft.repeated_in = {}, draft.sentence


@GRAMMAR.edit(
    "predicate", "<repeats> {ticks} with disadvantage if <self> be (within | in) [its] line of sight <ending_it>"
)
def _repeats_in_sight(draft: Draft, ticks: list[str]) -> None:
    lasting, save = _saved_against(draft)
    again = save | {"against": lasting.step["apply"], "disadvantage": ["sees"], "success": [{"remove": "this"}]}
    lasting.add("triggers", [{"on": ticks, "do": [again]}])
    end(draft, lasting, {})


@GRAMMAR.edit("statement", "{ticks} <them> <repeats> take {damage} on a (failure | failed save) (or | and) <ending_it>")
@GRAMMAR.edit("predicate", "<repeats> {ticks} <ending_it> (or | and | but) take {damage} on a (failure | failed save)")
@GRAMMAR.edit("predicate", "<repeats> {ticks} take {damage} on a (failure | failed save) (or | and) <ending_it>")
def _repeats_or_suffers(draft: Draft, ticks: list[str], damage: str) -> None:
    lasting, save = _saved_against(draft)
    lasting.add("triggers", [{"on": ticks, "do": [save | {"damage": damage, "success": [{"remove": "this"}]}]}])
    end(draft, lasting, {})


@GRAMMAR.edit("statement", "<on_failure> <them> take {damage}")
def _suffers_again(draft: Draft, damage: str) -> None:
    """Of the save that the sentence before has it repeat."""
    require(draft.second_save == {} and draft.repeated_in == draft.sentence - 1)
    lasting, _ = _saved_against(draft)
    require("repeat" in lasting.step)
    _repeats_or_suffers(draft, lasting.step.pop("repeat"), damage)


@GRAMMAR.edit(
    "predicate",
    "<repeats> at the end of its next turn [if it be still <state>] [<ending_it>]",
    "<repeats> at the end of its next turn be {worse:standard} on a failure or <ending_it>",
    "<repeats> at the end of its next turn <ending_it> (and | or) be {worse:standard} on a failure",
    "(at which point | when) it [must] repeat the save",
)
@GRAMMAR.edit(
    "statement",
    "[if still <state>] at the end of its next turn <them> <repeats>",
    "if still <state> <them> <repeats> at the end of its next turn",
)
def _saves_once_more(draft: Draft, worse: str = "") -> None:
    """The first condition ends either way, and a second failure gives a worse one."""
    if draft.open and not draft.holder:
        draft.last_for({})
    lasting, save = _saved_against(draft)
    end(draft, lasting, {"until": "turn-end"})
    lasting.is_first_stage = True
    draft.second_save = save | {"fail": []}
    lasting.add("triggers", [{"on": "expires", "do": [draft.second_save]}])
    if worse:
        draft.go_to(draft.second_save["fail"])
        draft.holder = None
        draft.give(worse)


@GRAMMAR.edit(
    "statement",
    "(on a success | on a successful save | if <their> save be successful) the (effect "
    "| condition | <ailment>) end [on <them> | for <them>]",
    "on a (success | successful save) <them> be no-longer <state>",
)
def _success_ends_it(draft: Draft) -> None:
    require(draft.second_save is not None)


@GRAMMAR.edit("statement", "after {duration} (it | the target) (succeed automatically | automatically succeed)")
def _succeeds_at_last(draft: Draft, duration: str) -> None:
    end(draft, draft.find(), {"lasts": duration})


@GRAMMAR.edit(
    "predicate",
    "can (make | attempt) {save} {ticks} <ending_it>",
    "<must_save> {save} {ticks} to end the (effect | condition) [on itself]",
    "can end the effect on itself {ticks} with {save}",
)
def _saves_again(draft: Draft, save: Record, ticks: list[str]) -> None:
    lasting = draft.find()
    lasting.add("triggers", [{"on": ticks, "do": [save | {"success": [{"remove": "this"}]}]}])
    end(draft, lasting, {})


@GRAMMAR.edit(
    "predicate",
    "<must_save> {save} at the end of its next turn [take {damage} and] be {worse:standard} on a failure or "
    "<ending_it>",
)
def _saves_anew(draft: Draft, save: Record, worse: str, damage: str = "") -> None:
    _saves_once_more(draft, worse)
    (draft.second_save or {}).update(save | {"damage": damage} if damage else save)


GRAMMAR.table(
    "chance",
    {
        "if <them> end its turn (in a location where it doesn't have line of sight to <self> | where it can't see "
        "<self> | out of <self> line of sight)": {"on": "turn-end", "when": ["not source seen"]},
        "(if | when | whenever | each time) <self> <harms> <them>": {"on": "damaged", "when": ["source"]},
    },
)


@GRAMMAR.value("chance", "if <them> end its turn more than {feet:number} feet [away] from <self>")
def _when_far_off(feet: int) -> Record:
    return {"on": "turn-end", "when": [f"not source within {feet}"]}


@GRAMMAR.value("chance", "(if | when | whenever | each time) <them> take {kind} damage")
def _when_hurt_by(kind: str) -> Record:
    return {"on": "damaged", "when": [f"damage {kind}"]}


@GRAMMAR.edit("predicate", "<repeats> {chance} [<ending_it>]")
@GRAMMAR.edit("statement", "{chance} <them> <repeats> [<ending_it>]")
def _repeats_by_chance(draft: Draft, chance: Record) -> None:
    if draft.open and not draft.holder:
        draft.last_for({})
    lasting, save = _saved_against(draft)
    lasting.add("triggers", [chance | {"do": [save | {"success": [{"remove": "this"}]}]}])
    end(draft, lasting, {})
    draft.second_save = {}


@GRAMMAR.edit("predicate", "can <its_action> to repeat <the_save> <ending_it>")
@GRAMMAR.edit("statement", "as a action <them> can repeat <the_save> <ending_it>")
def _repeats_as_an_action(draft: Draft) -> None:
    lasting, save = _saved_against(draft)
    again = save | {"to": "self", "success": [{"remove": "this"}]}
    lasting.add("grants", [{"name": "Repeat the Save", "range": "self", "do": [again]}])
    end(draft, lasting, {})


@GRAMMAR.edit("statement", "{tick} <them> take {damage} and [then] <repeats> <ending_it>")
def _suffers_and_repeats(draft: Draft, tick: str, damage: str) -> None:
    lasting, save = _saved_against(draft)
    lasting.add("triggers", [{"on": tick, "do": [{"damage": damage}, save | {"success": [{"remove": "this"}]}]}])
    end(draft, lasting, {})


@GRAMMAR.edit("statement", "at the start of <self> next turn [if [it be] still <state>] <them> <repeats>")
def _saves_once_more_on_its_turn(draft: Draft) -> None:
    _saves_once_more(draft)
    draft.lastings[-1].step["until"] = "source-turn-start"


@GRAMMAR.edit("statement", "the effect end if the second save be successful otherwise <them> {outcome:predicate}")
def _or_else_worsens(draft: Draft, outcome: Edit) -> None:
    require(draft.second_save)
    draft.subject = "target"
    draft.go_to((draft.second_save or {})["fail"])
    outcome(draft)


@GRAMMAR.edit(
    "statement",
    "(these | the) [later] save (have | be made with) disadvantage if <self> be (within | in) line of sight [of "
    "<them>]",
)
def _is_harder_in_sight(draft: Draft) -> None:
    lasting, _ = _saved_against(draft)
    require("repeat" in lasting.step)
    _repeats_in_sight(draft, lasting.step.pop("repeat"))


@GRAMMAR.edit("statement", "<them> take {damage} on a (failure | failed save) and the effect end <on_success>")
def _suffers_or_ends_it(draft: Draft, damage: str) -> None:
    _suffers_again(draft, damage)


@GRAMMAR.edit(
    "predicate", "<repeats> {ticks} <ending_it> (or | and | but) take the damage again on a (failure | failed save)"
)
def _repeats_or_suffers_again(draft: Draft, ticks: list[str]) -> None:
    damage = (_saved_against(draft)[0].save or {}).get("damage", "")
    require(damage)
    _repeats_or_suffers(draft, ticks, damage)
