"""A lowered maximum or score, and hit points that follow from the damage dealt."""

import re

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases("dealt", "taken | dealt | [that] <them> (take | took) | <me> (deal | dealt)")


@GRAMMAR.value(
    "share",
    "[[a | the] (amount | number)] equal to [{halved:a_half}] [the] [amount of] [total | {kind}] damage "
    "[<dealt>] [(from "
    "| by) (this | the) attack]",
    "[[a | the] (amount | number)] equal to [{halved:a_half}] [the] {kind} <dealt>",
)
def _share(kind: str = "", *, halved: bool = False) -> str:
    return f"{'half ' if halved else ''}dealt {kind}".strip()


GRAMMAR.phrases("a_half", "half [of]")
GRAMMAR.table(
    "share",
    {
        "(equal to that | equal to the same | the same | that | a equal) amount | equally": "that",
        "equal to half that amount": "half dealt",
    },
)


def _add_share(draft: Draft, step: Record) -> None:
    """A share of the damage is rightly nothing where none was dealt, so it may stand after the save."""
    if draft.is_adrift:
        draft.go_to(draft.here)
    draft.add(step)


@GRAMMAR.edit(
    "outcome",
    "(have its hp maximum | hp maximum be [also]) reduced by ({share} | {amount}) [until <them> <a_rest>]",
    "(reduce | reducing) its hp maximum by ({share} | {amount})",
    "hp maximum decrease by ({share} | {amount})",
)
def _is_drained(draft: Draft, share: str = "", amount: str = "") -> None:
    require(draft.subject == "target")
    draft.keys["drained"] = "dealt" if share == "that" else share
    if share:
        _add_share(draft, {"drain": draft.keys["drained"]})
        draft.drained_in = draft.here
    else:
        draft.add({"drain": amount})


@GRAMMAR.edit(
    "outcome",
    "(have its {ability} [score] | {ability} [score] be) reduced by {amount} [until <them> <a_rest>]",
    "{ability} score decrease by {amount}",
    "(take | suffer) {amount} {ability} damage",
    "(be drained of | lose) {amount} [point of] {ability}",
)
def _is_weakened(draft: Draft, ability: str, amount: str) -> None:
    require(draft.subject == "target")
    draft.keys |= {"drained": "", "score": ability}
    draft.add({"drain": amount, "score": ability})


@GRAMMAR.edit(
    "statement",
    "<them> die if this [effect | attack] reduce (its <ability> [score] | that score) to 0",
    "<them> die if its <ability> [score] (be reduced to | drop to | reach) 0",
)
def _dies_of_weakness(draft: Draft) -> None:
    require("score" in draft.keys)


@GRAMMAR.edit(
    "statement",
    "[otherwise] (this | the) [hp [maximum]] reduction [to <their> hp maximum] last until <event/>",
    "(this | the) [hp [maximum]] reduction last until the (<ailment> | poisoned condition) be <cured>",
    "[otherwise] (this | the) [hp [maximum]] reduction [to <their> hp maximum] last until <them> <a_rest> <anything>",
    "<them> die if (this | the) [<word>] reduce (its | <their>) hp maximum to 0",
    "<them> die if its (hp maximum | maximum hp) be reduced to 0 [by this effect]",
    "if <their> hp maximum be reduced to 0 by this effect <them> die",
    "if (this | the) [<word>] reduce <their> hp maximum to 0 <them> die [and its body turn to dust]",
    "if <their> hp maximum (drop | be reduced) to 0 [as a result of this disease | by this effect] <them> die",
)
def _as_the_rules_have_it(draft: Draft) -> None:
    require("drained" in draft.keys or draft.lastings)


GRAMMAR.table("gain", {"regain | heal | recover": "heal", "gain": "temp"})


@GRAMMAR.edit(
    "outcome",
    "{gain} ({amount} | [a number of]) {hit_points} [for <duration>] [{share}] [by <prose>]",
)
def _recovers(draft: Draft, gain: str, hit_points: str, amount: str = "", share: str = "") -> None:
    require(gain == hit_points and bool(amount) != bool(share))
    if share == "that":
        if draft.is_adrift and draft.drained_in is not None:  # there is no such amount where nothing was drained
            draft.go_to(draft.drained_in)
        share = draft.keys.get("drained", "dealt" if draft.is_attack and not draft.steps else "")
        require(share)
    if share == "half dealt" and draft.keys.get("drained", "").startswith("dealt "):
        share = f"half {draft.keys['drained']}"
    require(share != "half dealt" or draft.keys.get("drained", "dealt") == "dealt")
    if share:
        _add_share(draft, {gain: share})
    else:
        if draft.is_adrift and draft.subject == "self" and re.match(r"The [\w -]+ then ", draft.said):
            draft.go_to(draft.steps)
        draft.add({gain: amount})


@GRAMMAR.edit("outcome", "{gain} (the same | this | that | a equal) (number | amount) of {hit_points}")
def _recovers_as_much(draft: Draft, gain: str, hit_points: str) -> None:
    require(draft.subject == "self")
    if "drained" not in draft.keys and draft.save and "damage" in draft.save and draft.here is draft.save["fail"]:
        _recovers(draft, gain, hit_points, share="dealt")
    else:
        _recovers(draft, gain, hit_points, share="that")


@GRAMMAR.edit("outcome", "{gain} half as many {hit_points}")
def _recovers_half_as_much(draft: Draft, gain: str, hit_points: str) -> None:
    require(draft.subject == "self" and draft.has_acted)
    _recovers(draft, gain, hit_points, share="half dealt")


GRAMMAR.table("hit_points", {"hp": "heal", "(temporary | temp) hp": "temp"})
