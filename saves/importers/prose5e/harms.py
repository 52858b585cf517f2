"""What happens to a creature at once: damage, a fall, exhaustion, a cure and death."""

from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.kinds import each_way, is_undecided


def _is_harm(draft: Draft) -> None:
    require(draft.subject == "target")


@GRAMMAR.edit("outcome", "(take | suffer) {damage}")
def _takes(draft: Draft, damage: str) -> None:
    """After "If the attack hits", it may be the attack's own damage told again."""
    require(not draft.steps or draft.here is not draft.steps[-1].get("hit"))
    if draft.subject == "target" and draft.keys.get("damage") and not draft.save and _is_of_the_hit(draft):
        deals_extra(draft, damage)
    else:
        take_damage(draft, damage)


def _is_of_the_hit(draft: Draft) -> bool:
    """Whether only tests stand between an attack's hit and what is being read: no save, and no later moment."""
    under_tests = [step["do"] for step in draft.steps if step.keys() == {"when", "do"}]
    is_there = any(steps is draft.here for steps in (draft.steps, *under_tests))
    return draft.is_attack and is_there and not (draft.in_trigger or draft.holder)


@GRAMMAR.edit("outcome", "(take | suffer) ([a] (extra | additional) | another) {damage}")
def _takes_extra(draft: Draft, damage: str) -> None:
    """Dice that come with no save are the hit's own, which a critical hit doubles."""
    _is_harm(draft)
    is_of_a_blow = draft.is_attack or any(step.get("hit") is draft.here for step in draft.steps)
    if is_of_a_blow and not (draft.save or draft.in_trigger or draft.holder):
        deals_extra(draft, damage)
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
    deals_extra(draft, f"{amount} {named_kind or kind}".strip())


@GRAMMAR.edit("clause", "(the | this) attack (deal | do) a (extra | additional) {damage}")
def deals_extra(draft: Draft, damage: str) -> None:
    draft.subject = "target"
    if draft.is_adrift and draft.is_attack:
        draft.go_to(draft.here)
    if is_undecided(damage):
        here, options = draft.here, draft.add({"choose": []})["choose"]
        for name, way in each_way(damage).items():
            options.append({"name": name, "do": []})
            draft.go_to(options[-1]["do"])
            deals_extra(draft, way)
        draft.here = here
        return
    own = (draft.keys.get("damage") or "").split()
    if " " not in damage and len(own) == 2:  # it is of the attack's own type
        damage = f"{damage} {own[1]}"
    draft.add({"damage": damage})
    is_on_a_critical = any(step.get("when") == ["critical"] and step.get("do") is draft.here for step in draft.steps)
    is_doubled = (not draft.save or _is_of_the_hit(draft)) and not is_on_a_critical
    for part in damage.split(" plus ") if is_doubled else ():
        amount, _, kind = part.partition(" ")
        if "d" in amount:
            dice = amount.partition("+")[0].partition("-")[0]
            draft.add({"damage": f"{dice} {kind}".strip(), "when": ["critical"]})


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
        "die [(leaving [only | behind] | and (turn | crumble) to) <prose>] | be [instantly | automatically] "
        "(killed | slain "
        "| destroyed | disintegrated) | (crumble | turn | disintegrate) (to | into) (dust | ash)": "die",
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


GRAMMAR.phrases(
    "that_damage", "(this | the) (<kind> damage | damage | attack | poison | effect | ability | action | <own_name>)"
)


@GRAMMAR.edit(
    "frame",
    "if <that_damage> reduce (<them> | a {tests:being}) to 0 hp",
    "if <them> be reduced to 0 hp by <that_damage>",
)
@GRAMMAR.edit("subject", "(a | any) {tests:being} [that be] (reduced | dropped) to 0 hp by (<that_damage> | <self>)")
def _if_dropped(draft: Draft, tests: list[str] | None = None) -> None:
    draft.subject, draft.branch = "target", None
    draft.go_to(draft.save_among)
    draft.only_if(["dropped", *(tests or ())])


@GRAMMAR.edit("outcome", "(lose | end) [its] concentration [on (the | a | its | any) spell [or other effect]]")
@GRAMMAR.edit("outcome", "[<their>] concentration (be broken | end) | have its concentration broken")
def _loses_concentration(draft: Draft) -> None:
    _is_harm(draft)
    draft.add({"remove": "concentrating"})


@GRAMMAR.edit("outcome", "revert to its (true | original | normal) form")
def _reverts(draft: Draft) -> None:
    _is_harm(draft)
    draft.add({"special": "revert"})


@GRAMMAR.edit("clause", "it (be (unconscious and stable | stable but unconscious) | fall unconscious and be stable)")
def _is_knocked_out(draft: Draft) -> None:
    _meets(draft, "stable")


@GRAMMAR.edit("clause", "<self> (kill | slay) <them> [(by | and) <prose>]")
def _kills(draft: Draft) -> None:
    draft.subject = "target"
    _meets(draft, "die")


GRAMMAR.phrases("wears_away", "(be [partly] (dissolved | corroded) and | corrode)")


@GRAMMAR.edit(
    "clause",
    "[the] [nonmagical] [{metal:of_metal}] armor [worn by the target] [<wears_away>] take a permanent [and "
    "cumulative] -1 penalty "
    "to (the ac it offer | its ac protection per hit)",
)
def _corrodes_armor(draft: Draft, *, metal: bool = False) -> None:
    draft.subject = "target"
    if draft.here is draft.base:
        draft.only_if([f"asked the target wears nonmagical {'metal ' if metal else ''}armor"])
    lower = [{"to": "ac", "add": -1}, {"to": "ac", "least": 10}]
    draft.add({"apply": "in corroded armor", "stacks": True, "effect": {"modifiers": lower}})
    draft.keys["corrodes"] = True


GRAMMAR.phrases("of_metal", "metal")


@GRAMMAR.edit(
    "statement",
    "armor reduced to a ac of 10 be destroyed",
    "the armor be destroyed if the penalty reduce its ac to 10",
    "if the penalty reduce the armor ac [protection] to 10 the armor be destroyed",
)
def _wears_through(draft: Draft) -> None:
    require("corrodes" in draft.keys)


@GRAMMAR.edit("clause", "<self> take {damage}")
def _hurts_itself(draft: Draft, damage: str) -> None:
    require(not draft.holder and not draft.in_trigger and draft.here is draft.base)
    draft.steps.append({"damage": damage, "to": "self"})
