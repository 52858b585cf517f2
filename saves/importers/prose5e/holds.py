"""Grapples, with what they allow and forbid the one who holds."""

from saves.importers.prose5e.beings import Tests
from saves.importers.prose5e.draft import HOLDS, Draft, Edit, Lasting, require
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases("limbs", "from (both | all [<number>]) [[of] <my>] <label>")


@GRAMMAR.edit(
    "outcome",
    "[be] [<adverb>] grappled [<cause>] [escape] dc {dc:number}",
    "be stuck to <self> <label> and grappled escape dc {dc:number}",
    "have the grappled condition escape dc {dc:number} from {each:number} of {limbs:number} <label>",
    "have the grappled condition escape dc {dc:number} [from one of {limbs:number} <label> | {all_limbs:limbs}]",
)
def _is_grappled(draft: Draft, dc: int, limbs: int = 0, each: int = 1, *, all_limbs: bool = False) -> None:
    require(draft.subject == "target" and not draft.holder)
    if draft.is_attack and draft.is_adrift and draft.said.startswith("If the target is") and "also" not in draft.said:
        draft.go_to(draft.here)
    lasting = draft.give("grappled", escape=dc)
    if limbs or all_limbs:
        _limit(lasting, limbs // max(each, 1) or 1)


@GRAMMAR.edit("outcome", "(be grappled | have the grappled condition) escape dc {dc:number} with disadvantage")
def _is_held_fast(draft: Draft, dc: int) -> None:
    _is_grappled(draft, dc)
    _holds_fast(draft)


@GRAMMAR.edit("outcome", "be grappled if {tests:facts} escape dc {dc:number}")
def _is_grappled_if(draft: Draft, tests: Tests, dc: int) -> None:
    _is_grappled(draft, dc)
    draft.open[-1].step["when"] = list(tests)


@GRAMMAR.edit("outcome", "be grappled and {name:standard} escape dc {dc:number}")
def _is_grappled_and(draft: Draft, name: str, dc: int) -> None:
    _is_grappled(draft, dc)
    draft.give(name)


@GRAMMAR.value("limit_of_holds", "{most:number} <one>", "one or {most:number} <one>")
def _at_most(most: int) -> int:
    return most


def _limit(lasting: Lasting, most: int) -> None:
    lasting.step["when"] = [*lasting.step.get("when", ()), f"not self holding-at-least {most}"]


@GRAMMAR.edit(
    "statement",
    "<me> have {most:number} <label> each [of which] can (grapple | hold) [only] (one | a single) <one> [at a time]",
    "<me> [have <number> <label> and] can [only] (grapple | have | hold) [only | up to | no more than] "
    "{most:limit_of_holds} [(grappled | impaled) [<this_way> | by this action]] [at (a | one) time | at once] "
    "[with <my> <label>]",
    "<me> can (only grapple | <own_name> only) {most:number} <one> at a time",
    "<self> have {most:number} <own_name>",
    "<me> can only have {most:number} <one> grappled (at (a | one) time | at once)",
    "each of <my> {most:number} <label> can grapple [only] one <one>",
    "<me> have {most:number} <label> and can grapple one <one> with each",
    "<me> have {most:number} <label> each of which can grapple one <one> and can't attack <someone_else> while "
    "doing so",
    "only {most:number} <one> can be grappled [by <me>] at (a | one) time",
    "[up to] {most:number} <one> can be grappled at a time",
)
def _has_limbs(draft: Draft, most: int) -> None:
    """With several limbs, it must keep to those whom it holds only once all are full."""
    _limit(draft.find("grappled"), most)
    for modifier in draft.keys.get("modifiers", ()):
        if modifier["when"] == ["self holding-at-least 1", "not held"]:
            modifier["when"] = [f"self holding-at-least {most}", "not held"]


@GRAMMAR.edit(
    "statement",
    "[if {tests:facts}] <self> can give it the grappled condition escape dc {dc:number} instead of dealing damage",
)
def _grapples_instead(draft: Draft, dc: int, tests: Tests | None = None) -> None:
    require(draft.is_attack and not draft.steps)
    draft.keys["harmless"] = tests or []
    draft.subject = "target"
    _is_grappled(draft, dc)


@GRAMMAR.edit(
    "statement",
    "instead of dealing [{kind}] damage <self> {deeds:predicate+} [and {clauses:clause+}]",
    "[if {tests:facts}] <self> can choose to deal no damage and {deeds:predicate+}",
)
def _forgoes_its_damage(
    draft: Draft, deeds: list[Edit], clauses: list[Edit] | None = None, tests: Tests | None = None, kind: str = ""
) -> None:
    own = (draft.keys.get("damage") or "").split(" plus ")
    require(draft.is_attack and not draft.steps and all(part.endswith(kind) for part in own))
    draft.keys["harmless"], draft.subject = tests or [], "self"
    for edit in (*deeds, *(clauses or ())):
        edit(draft)
    require(draft.steps)


@GRAMMAR.edit("outcome", "[can [also]] grapple <them> escape dc {dc:number}")
def _grapples(draft: Draft, dc: int) -> None:
    """Where it costs nothing, it is taken to do so."""
    require(draft.subject == "self")
    draft.subject = "target"
    _is_grappled(draft, dc)


@GRAMMAR.edit("subject", "a {size} or smaller <one> grappled <this_way>")
def _one_small_enough(draft: Draft, size: str) -> None:
    draft.subject, draft.holder = "target", draft.find("grappled")
    draft.go_to(draft.holder.among)
    draft.here.append({"when": [f"size-at-most {size}"], "do": []})
    draft.here = draft.here[-1]["do"]


def hold(draft: Draft) -> Lasting:
    held = [lasting for lasting in draft.lastings if lasting.step["apply"] in HOLDS]
    require(held and draft.subject == "self")
    return held[-1]


def _modify_attack(draft: Draft, gives: str, when: Tests) -> None:
    require(draft.is_attack)
    draft.keys.setdefault("modifiers", []).append({"to": "attack", "gives": gives, "when": when})


GRAMMAR.phrases("this_attack", "[its | her | this | that | the | a] (<own_name> [attack] | attack | action)")
GRAMMAR.phrases("someone_else", "(another | a different | other | any other) <one> | anyone else | another")


@GRAMMAR.edit(
    "outcome",
    "can't (<own_name> | bite | constrict | grapple | smother | grab | grasp) <someone_else>",
    "can't make <own_name> attack against <someone_else>",
    "can't use (its | her) <own_name> (on | against) <someone_else>",
    "can (use | make) <this_attack> only (on | against) <them>",
    "can't (use | make | attack with) <this_attack> (on | against) <someone_else>",
    "can't attack <someone_else> with [its | her | this | the] (<own_name> [attack] | attack)",
    "can't use (its | her) <own_name> to attack <someone_else>",
    "can (<own_name> | make this attack) only [against] <them>",
)
def _keeps_to_it(draft: Draft) -> None:
    _forbid(draft, ["self holding-at-least 1", "not held"])


def _forbid(draft: Draft, when: Tests) -> None:
    hold(draft)
    if draft.is_attack:
        _modify_attack(draft, "none", when)
    else:
        draft.keys["only"] = [*draft.keys.get("only", ()), "not self holding-at-least 1"]


@GRAMMAR.edit(
    "outcome",
    "can't (use | make) [its | her] {first:attack} [attack] or [use] [its | her] {second:feature} [attack] (on "
    "| against) "
    "<someone_else>",
    "can't {first:attack} or use [its | her] {second:feature} (on | against) <someone_else>",
)
def _keeps_both_to_it(draft: Draft, first: str, second: str) -> None:
    hold(draft)
    require({first, second} <= set(draft.context.attacks))
    when = [f"with {first}|{second}", "self holding-at-least 1", "not held"]
    draft.effects.append(
        {"name": draft.context.feature, "modifiers": [{"to": "attack", "gives": "none", "when": when}]}
    )


@GRAMMAR.edit("outcome", "can only attack <them>")
@GRAMMAR.edit("outcome", "can't attack <someone_else> | can attack (only | no other creature except) the target")
def _attacks_no_other(draft: Draft) -> None:
    hold(draft)
    modifier = {"to": "attack", "gives": "none", "when": ["self holding-at-least 1", "not held"]}
    draft.effects.append({"name": draft.context.feature, "modifiers": [modifier]})


@GRAMMAR.edit(
    "outcome", "can attack (only | no other creature except) the target but have advantage on its attack roll"
)
def _attacks_no_other_well(draft: Draft) -> None:
    _attacks_no_other(draft)
    _has_the_better_with_all(draft)


@GRAMMAR.edit("outcome", "can't (make | use) <this_attack> | can't take this action")
def _is_occupied(draft: Draft) -> None:
    require(draft.holder)
    _forbid(draft, ["self holding-at-least 1"])


@GRAMMAR.edit("outcome", "can't attack <someone_else> with (that | the same) <label>")
@GRAMMAR.edit("outcome", "can't use ([the] same | that) <label> (on | against | to attack) <someone_else>")
def _uses_another_limb(draft: Draft) -> None:
    require(
        draft.subject == "self" and any(lasting.step["apply"] in (*HOLDS, "restrained") for lasting in draft.lastings)
    )


@GRAMMAR.edit("outcome", "[can] automatically hit [<them>] with <this_attack>")
def _hits_it(draft: Draft) -> None:
    hold(draft)
    _modify_attack(draft, "hit", ["held"])


@GRAMMAR.edit("predicate", "have advantage on (the attack roll | attack roll to do so | its attack roll)")
@GRAMMAR.edit("predicate", "have advantage on <own_name> attack [roll] against (<them> | the <one> it be grappling)")
def _has_the_better(draft: Draft) -> None:
    hold(draft)
    _modify_attack(draft, "advantage", ["held"])


@GRAMMAR.edit("outcome", "have advantage on attack [roll] against <them>")
def _has_the_better_with_all(draft: Draft) -> None:
    require(draft.subject == "self")
    (draft.holder or hold(draft)).add("modifiers", [{"to": "attacked", "gives": "advantage", "when": ["source"]}])


@GRAMMAR.edit("predicate", "make {name:attack} attack with advantage against <them>")
def _has_the_better_with(draft: Draft, name: str) -> None:
    hold(draft).add("modifiers", [{"to": "attacked", "gives": "advantage", "when": ["source", f"with {name}"]}])


@GRAMMAR.edit("predicate", "can't be targeted by <self> {name:attack}")
def _is_out_of_its_way(draft: Draft, name: str) -> None:
    require(draft.holder and draft.holder.step["apply"] == "grappled")
    modifier = {"to": "attack", "gives": "none", "when": [f"with {name}", "held"]}
    draft.effects.append({"name": draft.context.feature, "modifiers": [modifier]})


@GRAMMAR.edit("clause", "(the | this | that) <own_name> can't be used to attack <someone_else>")
@GRAMMAR.edit("clause", "(this | that) <own_name> can only attack <them>")
@GRAMMAR.edit(
    "statement",
    "while using a <own_name> to grapple <self> can't use that <own_name> to attack [<someone_else>]",
    "while a <own_name> grapple a <one> (the | that) <own_name> can attack only that <one>",
    "while grappling a <one> a <own_name> can't attack <someone_else>",
    "a <own_name> that be used to grapple a creature can be used only to attack that creature",
)
def _has_one_limb_less(draft: Draft) -> None:
    """As with "the same claw": which limb strikes is not kept."""
    draft.find("grappled")


@GRAMMAR.edit(
    "statement",
    "<me> can grapple one large creature or up to {most:number} medium or smaller creature [at (a | one) time] "
    "[with <own_name>]",
    "<me> can grapple up to {most:number} medium or smaller creature or one large creature [at (a | one) time]",
)
def _has_room_by_size(draft: Draft, most: int) -> None:
    lasting = draft.find("grappled")
    lasting.step["when"] = [*lasting.step.get("when", ()), f"room-among {most}"]


@GRAMMAR.edit(
    "statement",
    "[{tests:being} have disadvantage on] [ability] check made to escape (the | this) grapple [have disadvantage]",
    "<them> have disadvantage on [ability | str] check [made] to escape (the | this) grapple",
)
def _holds_fast(draft: Draft, tests: Tests | None = None) -> None:
    when = ["against grappled", *(f"self {test}" for test in tests or ())]
    require(not any(test.startswith("not ") for test in tests or ()))
    draft.find("grappled").add("modifiers", [{"to": "check", "gives": "disadvantage", "when": when}])


@GRAMMAR.edit(
    "clause",
    "<self> <word> (the target | it) [<prose>] grappling (the target | it) [if {tests:facts}] escape dc {dc:number}",
)
def _seizes(draft: Draft, dc: int, tests: Tests | None = None) -> None:
    draft.subject = "target"
    _is_grappled(draft, dc)
    if tests:
        draft.open[-1].step["when"] = list(tests)


@GRAMMAR.edit(
    "clause",
    "<self> halve the damage it take [round down] and the target take the same amount of damage",
    "<self> take only half [of] (any | the) damage dealt to it [rounded down] and the (target | <one> grappled "
    "by it) take the "
    "other half",
)
def _shares_its_wounds(draft: Draft) -> None:
    draft.subject = "self"
    hold(draft)
    trigger = {"on": "would-take", "when": ["self holding-at-least 1"], "do": [{"soften": "share-held"}]}
    draft.effects.append({"name": draft.context.feature, "triggers": [trigger]})
