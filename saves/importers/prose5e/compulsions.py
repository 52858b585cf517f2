"""What a creature is made to do, and the song or the gaze that must be kept up to hold it."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases("each_turn", "(on | during) (its turn | each of its turn) | each (turn | round)")
GRAMMAR.phrases("directly", "by the (most direct | shortest [and most direct]) (route | path) [possible]")
GRAMMAR.phrases(
    "up_to_it",
    "trying to get within 5 feet of <me> | (stopping | ending its turn) when it (be | come) [within] 5 feet "
    "(away | of <me>)",
)
GRAMMAR.phrases("attacks_the", "must ([move to and] attack | (use | spend) its action [<each_turn>] to <strike>) the")
GRAMMAR.phrases("strike", "attack | make (a | one) [melee] [weapon] attack against")
GRAMMAR.phrases("friend_or_foe", "[be] (unable to | can't) (distinguish | tell) friend from foe and")
GRAMMAR.table(
    "order",
    {
        "[<friend_or_foe>] <attacks_the> (nearest | closest) creature [it can see] [<each_turn>]": "attack-nearest",
        "[<friend_or_foe>] <attacks_the> (nearest | closest) creature [it can see] other than <self> "
        "[<each_turn>]": "attack-another",
        "<attacks_the> (nearest | closest) (ally | friendly creature) [<each_turn>]": "attack-ally",
        "must (attack | (use | spend) its action [<each_turn>] to <strike>) a (random | randomly determined) creature "
        "[within [its] (reach | range)] [<each_turn>]": "attack-random",
        "[must] move [<each_turn> | up to its speed] toward <self> ([<each_turn>] <directly> [<each_turn>] "
        "| <each_turn>) [<up_to_it>]": "approach",
        "must (use | spend) its movement [<each_turn>] to move (toward | closer to) <self> [<directly>] [<up_to_it>] "
        "| must move [up to its speed] toward <self> [at the start of its turn] [<up_to_it>] | can only move "
        "toward <self> "
        "| must (take | use) the dash action and move toward <self> <directly> [<each_turn>] [<up_to_it>]": "approach",
        "[must] move in a random direction [when it move] | (when | if) it move it move in a "
        "random direction": "wander",
        "must (take | use) the dash action [<each_turn>] and move away from <me> by the safest [available] "
        "route [<each_turn> | at the start of each of its turn] [unless there be nowhere [for it] to move [in "
        "which case it "
        "needn't take the dash action]]": "flee",
        "[must] use all [of] its movement [<each_turn>] to move in a random direction": "wander",
        "try to get as close to <self> as possible [using its action to dash until it be within 5 feet of "
        "<self>]": "approach",
        "must (use | spend) its action [<each_turn>] to <strike> a creature of <self> choice": "attack-chosen",
        "must (use | spend) its (turn | movement) [<each_turn>] (to move | moving | trying to move) (away "
        "| as far away | as far) from <me> [as (it can | possible)]": "flee",
        "must (flee | move away) from <self> [by the safest [available] route] [<each_turn>]": "flee",
        "can't (tell a lie | lie | speak a deliberate lie)": "truthful",
    },
)


def _each_turn(order: str) -> list[Record]:
    return [{"on": "turn-start", "do": [{"order": order}]}]


@GRAMMAR.edit("outcome", "{order}")
def _is_ordered(draft: Draft, order: str) -> None:
    require(draft.subject == "target")
    if draft.in_trigger:
        draft.add({"order": order})
    else:
        draft.give_effect("triggers", _each_turn(order))
    draft.keys["ordered"] = order


@GRAMMAR.edit("statement", "when (it move (a | the) {name:state} <one> | (a | the) {name:state} <one> move it) {order}")
def _is_ordered_while(draft: Draft, name: str, order: str) -> None:
    draft.holder, draft.subject = draft.find(name), "target"
    _is_ordered(draft, order)


@GRAMMAR.edit(
    "statement",
    "if no [other] creature be (near | close) enough to [move to and] attack <them> (stalk | wander | move) [off] in a "
    "random direction [seeking a target for its <word>]",
)
def _or_wanders(draft: Draft) -> None:
    require(draft.keys.get("ordered", "").startswith("attack"))
    draft.find().add("triggers", _each_turn("wander-if-alone"))


@GRAMMAR.edit("outcome", "be turned")
def _is_turned(draft: Draft) -> None:
    """As a cleric turns the undead."""
    require(draft.subject == "target" and not draft.holder)
    lasting = draft.give("turned", ends_on=["damaged"])
    lasting.add("triggers", _each_turn("flee"))
    lasting.add("modifiers", [{"to": "reaction", "gives": "none"}, {"to": "attack", "gives": "none"}])


@GRAMMAR.edit(
    "outcome",
    "drop (whatever | what | anything | everything | any (weapon | item)) it be [currently] holding",
    "drop (its weapon | (a | one) (weapon | item) it be (holding | wielding)) [in a space within <number> feet "
    "of <them>]",
)
def _lets_go(draft: Draft) -> None:
    require(draft.subject == "target")
    draft.add({"order": "drop"})


GRAMMAR.table(
    "at_once",
    {
        "move [up to [half] its speed | as far as its speed allow] away from <self> [by the safest [available] "
        "route]": "flee",
        "<strike> the (nearest | closest) creature": "attack-nearest",
        "<strike> a (random | randomly determined) creature [within [its] (reach | range)]": "attack-random",
        "<strike> (a | one | another) <one> (of <self> choice | [that] <self> choose) [that <self> can "
        "see]": "attack-chosen",
        "move [up to [half] its speed] toward <self> [<directly>]": "approach",
        "<strike> (the (nearest | closest) ally | its (nearest | closest) ally)": "attack-ally",
    },
)


@GRAMMAR.edit(
    "outcome",
    "drop (one | a) (item | object | weapon) it be (holding | carrying | wielding) (of <self> choice)",
    "drop (the | one) (weapon | object | item | weapon or shield) | be disarmed",
)
def _is_disarmed(draft: Draft) -> None:
    require(draft.subject == "target")
    draft.add({"order": "drop-one"})


@GRAMMAR.edit(
    "outcome", "[can] force <them> to drop (one | a) (weapon | item) [it be <word>] [or drop one item it be carrying]"
)
def _disarms(draft: Draft) -> None:
    require(draft.subject == "self")
    draft.subject = "target"
    _is_disarmed(draft)


@GRAMMAR.edit("outcome", "[must] [immediately] use its reaction [if available] to {order:at_once}")
def _reacts_unwillingly(draft: Draft, order: str) -> None:
    require(draft.subject == "target")
    draft.add({"special": "compel", "do": [{"order": order}]})


@GRAMMAR.edit(
    "predicate",
    "(regard | regarding) <me> as a trusted (friend | ally) [to be heeded and protected]",
    "treat <self> as a ally",
)
def _is_friendly(draft: Draft) -> None:
    draft.find("charmed").add("triggers", _each_turn("friendly"))


@GRAMMAR.edit(
    "predicate",
    "[must] (obey | follow) <self> [verbal | spoken] [(or | and) telepathic | telepathic] command "
    "[to the best of its ability]",
    "[must] (obey | follow) the [verbal | spoken | telepathic] command of <self> [to the best of its ability]",
    "[act as a ally to <self> and] be under <my> control [while within <number> feet of <me>]",
)
def _obeys(draft: Draft) -> None:
    draft.find("charmed").add("triggers", _each_turn("obey"))


# Keeping it up


@GRAMMAR.value("event", "the {name:label} end")
def _until_it_stops(name: str) -> Record | None:
    is_a_rule = name in ("effect", "condition", "curse", "disease", "poison", "charm", "fear", "paralysis")
    return None if is_a_rule or " " in name else {"sustained": name}


@GRAMMAR.edit(
    "statement",
    "<self> must (take | use) a bonus action on (its | her | each of its) subsequent turn to (continue | maintain) "
    "[the] <word>",
)
def _keeps_it_up(draft: Draft) -> None:
    held = [lasting for lasting in draft.lastings if "sustained" in lasting.step]
    require(len(held) == 1)
    name = held[0].step.pop("sustained")
    mark = f"keeping up the {name}"
    kept_up = {"apply": mark, "until": "turn-start"}
    stops = {"on": "source-turn-end", "when": [f"not source has {mark}"], "do": [{"remove": "this"}]}
    held[0].add("triggers", [stops])
    held[0].end({"ends_on": ["source-down", "source-death"]})
    go_on = {"name": f"Continue {draft.context.feature}"[:100], "time": "bonus", "range": "self", "do": [kept_up]}
    lapses = {"on": "turn-end", "when": [f"not has {mark}"], "do": [{"remove": "this"}]}
    effect = {"triggers": [lapses], "grants": [go_on]}
    draft.steps += [kept_up | {"to": "self"}, {"apply": name, "to": "self", "quiet": True, "effect": effect}]
    draft.keys["sustained"] = name


@GRAMMAR.edit(
    "statement",
    "<me> can stop [the] <word> at any time [and the <word> end if <self> be incapacitated]",
    "the <word> end if <self> be incapacitated [or die]",
)
def _may_stop(draft: Draft) -> None:
    require("sustained" in draft.keys)
