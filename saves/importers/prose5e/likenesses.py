"""Outcomes that a stat block gives by naming a spell: "confused, as the spell"."""

from copy import deepcopy

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR

_IDLE = {"apply": "idle", "until": "this-turn-end"}
_NO_ACTION = {"to": "action", "gives": "lost"}
_BY_THE_DIE: list[Record] = [
    {"when": ["rolled 1-1"], "do": [{"order": "wander"}, _IDLE | {"effect": {"modifiers": [_NO_ACTION]}}]},
    {"when": ["rolled 2-6"], **_IDLE, "effect": {"modifiers": [_NO_ACTION, {"to": "speed", "gives": "none"}]}},
    {"when": ["rolled 7-8"], "order": "attack-random"},
]

GRAMMAR.phrases(
    "under",
    "(be (affected [as if] by | under the effect of | subjected to) | (suffer | experience) the effect of) [a | the]",
    "(act | behave) as (if | though) (affected by | under the effect of) [a | the]",
    "<prose> (as per | as if by | like) (a | the)",
)
GRAMMAR.phrases("as_the_spell", "as [per | if by | with] the [<word>] spell")


@GRAMMAR.edit(
    "outcome",
    "<under> confusion [spell | <as_the_spell>] [without make a save]",
    "be confused <as_the_spell>",
    "[must] roll a d 10 at the start of each of its turn to determine its behavior for that turn",
)
def _is_confused(draft: Draft) -> None:
    require(draft.subject == "target" and ("d10" not in draft.said or "confusion" in draft.context.printed))
    lasting = draft.give("confused")
    lasting.add("modifiers", [{"to": "reaction", "gives": "none"}])
    lasting.add("triggers", [{"on": "turn-start", "do": [{"roll": "d10", "do": deepcopy(_BY_THE_DIE)}]}])


@GRAMMAR.edit("statement", "this [effect] work like the confusion spell")
def _is_like_confusion(draft: Draft) -> None:
    draft.find("confused")


@GRAMMAR.edit("outcome", "<under> slow [spell | <as_the_spell>]", "be slowed <as_the_spell>")
def _is_slowed(draft: Draft) -> None:
    require(draft.subject == "target")
    lasting = draft.give("slowed")
    lasting.add("modifiers", [{"to": "ac", "add": -2}, {"to": "save", "add": -2, "when": ["ability dex"]}])
    lasting.add("modifiers", [{"to": "reaction", "gives": "none"}, {"to": "action", "gives": "either"}])
    lasting.add("modifiers", [{"to": "attacks", "set": 1}])
    lasting.add("triggers", [{"on": "casting", "do": [{"special": "delay"}]}])


@GRAMMAR.edit(
    "outcome",
    "<under> faerie fire [spell]",
    "be outlined [in <prose>] (as if by | like | as per) (a | the) faerie fire [spell]",
)
def _is_outlined(draft: Draft) -> None:
    require(draft.subject == "target")
    seen: list[Record] = [{"to": "attacked", "gives": "advantage", "when": ["sees"]}, {"to": "seen", "gives": "always"}]
    draft.give("outlined").add("modifiers", seen)


GRAMMAR.phrases("ordinal", "st | nd | rd | th")


@GRAMMAR.edit(
    "clause",
    "(any | every | each | all) spell of {level:number} <ordinal> level or lower on <them> end [as if it had "
    "been the target "
    "of a dispel magic spell]",
)
def _loses_its_spells(draft: Draft, level: int) -> None:
    draft.subject = "target"
    draft.add({"special": "dispel", "amount": level})
