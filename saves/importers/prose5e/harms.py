"""What happens to a creature at once: damage, pushes, drains, healing and death."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.grammar import GRAMMAR


def _is_harm(draft: Draft) -> None:
    require(draft.subject == "target")


@GRAMMAR.edit("outcome", "(take | suffer) {damage}")
def _takes(draft: Draft, damage: str) -> None:
    """After "If the attack hits", it may be the attack's own damage told again."""
    require(not draft.steps or draft.here is not draft.steps[-1].get("hit"))
    take_damage(draft, damage)


@GRAMMAR.edit("outcome", "(take | suffer) (a (extra | additional) | another) {damage}")
def _takes_extra(draft: Draft, damage: str) -> None:
    """A charge's dice are the hit's own, which a critical hit doubles."""
    _is_harm(draft)
    is_a_charge = any("charged" in step.get("when", ()) and step.get("do") is draft.here for step in draft.steps)
    if is_a_charge and draft.is_attack:
        _deals_extra(draft, damage)
    else:
        take_damage(draft, damage)


@GRAMMAR.edit("outcome", "lose {damage:amount} hp")
def take_damage(draft: Draft, damage: str) -> None:
    _is_harm(draft)
    save = draft.save
    if save and draft.here is save["fail"] and "damage" not in save and not draft.is_adrift:
        save["damage"], draft.has_acted = damage, True
    else:
        draft.add({"damage": damage})


@GRAMMAR.edit("clause", "<me> deal a (extra | additional) {damage}")
def _strikes_harder(draft: Draft, damage: str) -> None:
    """Only under an "if", and before anything is done to the target, which "it" might then be."""
    require(draft.is_attack and not draft.save and not draft.lastings and draft.here is not draft.steps)
    own, _, kind = (draft.keys.get("damage") or "").partition(" ")
    require(own and " plus " not in damage and (" " in damage or " " not in kind))
    amount, _, named_kind = damage.partition(" ")
    _deals_extra(draft, f"{amount} {named_kind or kind}".strip())


@GRAMMAR.edit("clause", "(the | this) attack (deal | do) a (extra | additional) {damage}")
def _deals_extra(draft: Draft, damage: str) -> None:
    draft.subject = "target"
    if draft.is_adrift and draft.is_attack:
        draft.go_to(draft.here)
    draft.add({"damage": damage})
    for part in damage.split(" plus ") if draft.is_attack and not draft.save else ():
        amount, _, kind = part.partition(" ")
        if "d" in amount:
            dice = amount.partition("+")[0].partition("-")[0]
            draft.add({"damage": f"{dice} {kind}".strip(), "when": ["critical"]})


GRAMMAR.phrases(
    "away",
    "[straight | directly] (away | back | backward) [from (<me> | the <word>)] [in a straight line] | in a "
    "random direction",
)


@GRAMMAR.edit(
    "outcome",
    "[be] (pushed | knocked | shoved) [back | away] [up to | only] {feet:number} feet [<away> | from <self>]",
    "[be] (pushed | knocked | shoved) {feet:number} feet back",
    "[be] (pushed | knocked | shoved) [directly] away from <me> [up to] {feet:number} feet",
    "[be] (thrown | flung | hurled) [back] [up] [to] {feet:number} feet <away> [in a random direction]",
)
def _is_pushed(draft: Draft, feet: int) -> None:
    _is_harm(draft)
    draft.add({"move": "push", "feet": feet})


@GRAMMAR.edit(
    "outcome",
    "[be] [<adverb>] (pulled | dragged) [up to] {feet:number} feet [straight | directly | in a straight line] (toward "
    "| closer to) <me>",
)
def _is_pulled(draft: Draft, feet: int) -> None:
    _is_harm(draft)
    draft.add({"move": "pull", "feet": feet})


@GRAMMAR.edit("clause", "<self> pull <them> [up to] {feet:number} feet [straight] (toward | closer to) <me>")
def _pulls(draft: Draft, feet: int) -> None:
    draft.subject = "target"
    _is_pulled(draft, feet)


@GRAMMAR.edit("clause", "<self> push <them> [up to] {feet:number} feet [<away>]")
def _pushes(draft: Draft, feet: int) -> None:
    draft.subject = "target"
    _is_pushed(draft, feet)


@GRAMMAR.edit("clause", "<self> can push <them> [up to] {feet:number} feet [<away>]")
def _may_push(draft: Draft, feet: int) -> None:
    draft.subject = "target"
    draft.add({"choose": [{"name": "Push", "do": [{"move": "push", "feet": feet}]}, {"name": "Leave"}]})


@GRAMMAR.edit("outcome", "[be [also]] knocked prone | (fall | be | land) prone | have the prone condition")
def falls_prone(draft: Draft) -> None:
    _is_harm(draft)
    draft.add({"apply": "prone"})


@GRAMMAR.edit("outcome", "(gain | suffer | take) (one | 1 | a) level of exhaustion | gain 1 exhaustion level")
def _is_exhausted(draft: Draft) -> None:
    _is_harm(draft)
    draft.add({"apply": "exhaustion", "stacks": True, "lasts": "always"})


@GRAMMAR.edit("outcome", "(gain | suffer | take) {levels:number} level of exhaustion")
def _is_more_exhausted(draft: Draft, levels: int) -> None:
    require(1 <= levels <= 6)
    for _ in range(levels):
        _is_exhausted(draft)


GRAMMAR.table(
    "fate",
    {
        "die [(leaving [only | behind] | and (turn | crumble) to) <prose>] | be [instantly] (killed | slain "
        "| destroyed)": "die",
        "(drop | be reduced) to 0 hp": "drop",
        "be [made] stable": "stable",
    },
)


@GRAMMAR.edit("outcome", "{fate}")
def _meets(draft: Draft, fate: str) -> None:
    _is_harm(draft)
    draft.add({"fate": fate})


@GRAMMAR.edit("statement", "<them> {fate} if [it be] reduced to 0 hp by <that_damage>")
def _meets_if_dropped(draft: Draft, fate: str) -> None:
    _if_dropped(draft)
    _meets(draft, fate)


@GRAMMAR.edit("predicate", "must succeed on a str contest against <self> or {outcome:predicate}")
def _contests(draft: Draft, outcome: Edit) -> None:
    draft.go_to(draft.add({"special": "contest", "do": []})["do"])
    outcome(draft)


# Amounts that follow from the damage

GRAMMAR.phrases("dealt", "taken | dealt | [that] <them> (take | took) | <me> (deal | dealt)")


@GRAMMAR.value(
    "share",
    "[[a] (amount | number)] equal to [{halved:a_half}] the [amount of] [total | {kind}] damage [<dealt>] [(from "
    "| by) (this | the) attack]",
)
def _share(kind: str = "", *, halved: bool = False) -> str:
    return f"{'half ' if halved else ''}dealt {kind}".strip()


GRAMMAR.phrases("a_half", "half [of]")
GRAMMAR.table(
    "share",
    {
        "(equal to that | equal to the same | the same | that | a equal) amount": "that",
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
    "hp maximum decrease by ({share} | {amount})",
)
def _is_drained(draft: Draft, share: str = "", amount: str = "") -> None:
    _is_harm(draft)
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
)
def _is_weakened(draft: Draft, ability: str, amount: str) -> None:
    _is_harm(draft)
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
    "[otherwise] (this | the) [hp [maximum]] reduction [to <their> hp maximum] last until <them> <a_rest> <anything>",
    "<them> die if (this | the) [<word>] reduce (its | <their>) hp maximum to 0",
    "<them> die if its (hp maximum | maximum hp) be reduced to 0 [by this effect]",
    "if <their> hp maximum be reduced to 0 by this effect <them> die",
    "if (this | the) [<word>] reduce <their> hp maximum to 0 <them> die [and its body turn to dust]",
    "if <their> hp maximum (drop | be reduced) to 0 [as a result of this disease | by this effect] <them> die",
)
def _as_the_rules_have_it(draft: Draft) -> None:
    require("drained" in draft.keys or draft.lastings)


GRAMMAR.table("gain", {"regain": "heal", "gain": "temp"})


@GRAMMAR.edit(
    "outcome",
    "{gain} ({amount} | [a number of]) {hit_points} [{share}]",
)
def _recovers(draft: Draft, gain: str, hit_points: str, amount: str = "", share: str = "") -> None:
    require(gain == hit_points and bool(amount) != bool(share))
    if share == "that":
        if draft.is_adrift and draft.drained_in is not None:  # there is no such amount where nothing was drained
            draft.go_to(draft.drained_in)
        share = draft.keys.get("drained", "dealt" if draft.is_attack and not draft.steps else "")
        require(share)
    require(share != "half dealt" or draft.keys.get("drained", "dealt") == "dealt")
    if share:
        _add_share(draft, {gain: share})
    else:
        draft.add({gain: amount})


@GRAMMAR.edit("outcome", "{gain} (the same | this | that | a equal) (number | amount) of {hit_points}")
def _recovers_as_much(draft: Draft, gain: str, hit_points: str) -> None:
    require(draft.subject == "self")
    _recovers(draft, gain, hit_points, share="that")


GRAMMAR.table("hit_points", {"hp": "heal", "temporary hp": "temp"})
GRAMMAR.table(
    "curable",
    {"curse": "curse", "disease": "disease", "poison": "poisoned", "blindness": "blinded", "deafness": "deafened"},
)


@GRAMMAR.edit("outcome", "be freed from any {names:curable/}", "be freed from all {names:curable+} [afflicting it]")
def _is_cured(draft: Draft, names: list[str]) -> None:
    draft.add({"remove": names})


@GRAMMAR.edit("clause", "the touch remove all disease and neutralize all poison afflicting the target")
def _is_cleansed(draft: Draft) -> None:
    _is_cured(draft, ["disease", "poisoned"])


GRAMMAR.phrases("that_damage", "(this | the) (<kind> damage | damage | attack | poison | effect | <own_name>)")


@GRAMMAR.edit("frame", "if <that_damage> reduce <them> to 0 hp", "if <them> be reduced to 0 hp by <that_damage>")
@GRAMMAR.edit("subject", "a <one> (reduced | dropped) to 0 hp by (<that_damage> | <self>)")
def _if_dropped(draft: Draft) -> None:
    draft.subject, draft.branch = "target", None
    draft.go_to(draft.save_among)
    draft.only_if(["dropped"])


@GRAMMAR.edit(
    "outcome",
    "be (pushed | shoved) out of <self> space [(into | to) (a | the nearest) unoccupied space [of <their> choice] "
    "[within 5 feet of <me>]]",
)
def _is_pushed_aside(draft: Draft) -> None:
    _is_pushed(draft, 5)


@GRAMMAR.edit("outcome", "be (pulled | dragged) (to within 5 feet of <self> | adjacent to <self> | into <self> space)")
def _is_pulled_close(draft: Draft) -> None:
    _is_pulled(draft, 10)


@GRAMMAR.edit("outcome", "be teleported [up to {feet:number} feet] <free_space> [within {feet:number} feet of <me>]")
def _is_teleported(draft: Draft, feet: int = 0) -> None:
    require(feet and draft.subject == "target")
    draft.add({"move": "teleport", "feet": feet})


@GRAMMAR.edit("clause", "<self> move <them> up to {feet:number} feet in any direction [including upward]")
def _moves_it(draft: Draft, feet: int) -> None:
    draft.subject = "target"
    ways = [{"name": way.capitalize(), "do": [{"move": way, "feet": feet}]} for way in ("push", "pull")]
    draft.add({"choose": ways})


@GRAMMAR.edit("clause", "<self> move <them> up to {feet:number} feet straight toward <me>")
def _draws_it_in(draft: Draft, feet: int) -> None:
    _pulls(draft, feet)


@GRAMMAR.edit("statement", "<self> can choose (to not | not to) push <them>")
def _need_not_push(draft: Draft) -> None:
    steps = draft.save["fail"] if draft.save else draft.steps
    require(len(steps) == 1 and steps[0].get("move") == "push")
    steps[0] = {"choose": [{"name": "Push", "do": [steps[0]]}, {"name": "Leave"}]}


@GRAMMAR.edit("outcome", "lose [its] concentration [on (the | a | its) spell]")
def _loses_concentration(draft: Draft) -> None:
    _is_harm(draft)
    draft.add({"remove": "concentrating"})


@GRAMMAR.edit("outcome", "revert to its (true | original | normal) form")
def _reverts(draft: Draft) -> None:
    _is_harm(draft)
    draft.add({"special": "revert"})


@GRAMMAR.edit("clause", "it be (unconscious and stable | stable but unconscious)")
def _is_knocked_out(draft: Draft) -> None:
    _meets(draft, "stable")
