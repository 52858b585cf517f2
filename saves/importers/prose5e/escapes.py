"""The action that frees a creature, wakes it or puts out its flames."""

from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.durations import end
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases(
    "helper",
    "someone [else] | (it | the [<state>] (target | creature)) [or (another | a) creature [<beside>]]",
    "(a | another | any) (creature | target) [<beside>] [including (<them> | itself)] [<beside>]",
    "<them> or a (adjacent ally | creature adjacent to it)",
)
GRAMMAR.phrases("beside", "within (5 feet | reach) [of (<them> | <self>)] | adjacent to <them>")
GRAMMAR.phrases("by_check", "[doing so] (with | by (succeeding on | succeed on | make)) | and (succeed on | make)")
GRAMMAR.phrases(
    "undo",
    "(wake | awaken | rouse) <them> [up] | end the (effect | ongoing damage) | soothe the <label> | (shake | "
    "slap | shake or slap) <them> [awake | out of <label> | out of its <word>]",
    "(extinguish | douse | put out) (this | the) [<word>] (fire | flame | blaze) [on a <one>]",
    "(remove | wipe) the <label> from itself or another [creature] | break away the <label>",
    "(scrape | wipe | wash | clean | brush) (away | off) the <label> | stop the blaze",
    "(remove | pull out | break) the <label> and free <them> | free <them> by (breaking | removing) the <label>",
    "(douse | extinguish | smother | put out) (the (fire | flame) [on <them>] | it | itself)",
    "(douse | extinguish | smother | put out) (the | this) (fire | flame) [on itself or (a "
    "| another) creature [<beside>]]",
    "(wipe | clear | clean) its eye | pull a creature out of (it | <self>)",
    "(clean | clear | brush | wash | rub | shake) (off | away) the <label> | (soothe | extinguish) the <label>",
    "try to (detach | remove) (the <label> | <self>) [from (itself | <them>)]",
    "(stanch | staunch | close | bind | stop) the (wound | bleeding)",
    "(free | release) (<them> | itself | itself or another [creature] [<beside>]) [from the <label>] | break "
    "free | escape [from] [the <label>]",
    "break the <label> and free <them> | (remove | detach | break | pull out | pull off | scrape off | "
    "wipe off | wipe away | wash off) (the "
    "<label> | <self>) [from (<them> | the wound)]",
    "(scrape | wipe | brush | wash | pull | pry) (the <label> | <self>) (off | out | away) [[of] <them>]",
)
GRAMMAR.phrases(
    "freeing",
    "(escaping | bursting | breaking | freeing | ending | removing | shattering | tearing | pulling) [<prose> "
    "| <them> | itself [or (a | another) creature [<beside> | within its reach]] | the effect [on itself]] "
    "[and freeing <them>] on a success",
)


def _tells_of_a_hold(sentence: str) -> bool:
    return "restrained" in sentence or "detach" in sentence


@GRAMMAR.edit(
    "statement",
    "(<helper> | <them>) can <its_action> to <undo> [<by_check> {check}] [ending the (effect | ongoing damage)]",
    "<them> (restrained | trapped) <this_way> can <its_action> to make {check} <freeing>",
    "<them> can escape by (take | using) (a | its) action to make {check}",
    "[to escape] (<helper> | <them>) must <its_action> to make {check} [to <undo>]",
    "(<helper> | <them>) can <its_action> to make {check} to <undo>",
    "<them> can make {check} <freeing>",
    "(<helper> | <them>) can <its_action> to make {check} <freeing>",
    "as a action (<helper> | <them>) can make {check} <freeing>",
    "(<helper> | <them>) can <undo> as a action",
    "as a action (<helper> | <them>) can <undo> [<by_check> {check}]",
    "(<helper> | <them>) can <its_action> to make {check} ending the ongoing damage on a success",
    "(<helper> | <them>) can end (the | this) (effect | ongoing damage) [early] by <its_action> to <undo>",
    "(<helper> | <them>) can <undo> by (take | using) (a | its) action",
    "(<helper> | <them>) can <undo> by (make | succeeding on) {check} as a action",
    "(<helper> | <them>) can <undo> by (take | using) (a | its) action (to make | and succeeding on) {check}",
)
def _is_freed(draft: Draft, check: str = "action") -> None:
    held = [lasting for lasting in draft.lastings if lasting.step["apply"] in ("restrained", "attached")]
    lasting = held[0] if len(held) == 1 and _tells_of_a_hold(draft.said) else draft.find()
    if lasting.step["apply"] == "grappled":  # as anyone may try with any grapple
        require(check in (f"str {lasting.step['escape']}", f"grapple {lasting.step['escape']}"))
        return
    require(lasting.step["apply"] != "swallowed")
    end(draft, lasting, {"escape": check})


GRAMMAR.phrases(
    "whom_it_frees",
    "itself | <them> | itself or (a | another) creature [<beside> | within its reach] [that be restrained by "
    "the <label>]",
)
GRAMMAR.phrases(
    "gets_free",
    "[can] free <whom_it_frees> [from the <label>] | be (freed [from the <label>] | no-longer <state>) | break free",
    "(escape | relocate) [[and enter | to] (a | the nearest) [unoccupied] space [of its choice] [within 5 feet "
    "of <self>]] "
    "[and be no-longer <state>]",
)


@GRAMMAR.edit(
    "statement",
    "(<helper> | <them>) can make {check} as a action (freeing <whom_it_frees> [from the <label>] on a success "
    "| <freeing>)",
    "as a action (<helper> | <them>) can make {check} freeing <whom_it_frees> [from the <label>] on a success",
    "(<helper> | <them>) can <its_action> to make {check} freeing <whom_it_frees> [from the <label>] on a success",
    "(<helper> | <them>) can <its_action> to make {check} to free <whom_it_frees> [in a <label>] [<freeing>]",
    "(<helper> | <them>) can <its_action> to make {check} and if successful <them> <gets_free>",
    "(<helper> | <them>) can <undo> <by_check> {check} as a action",
    "(<helper> | <them>) can <undo> as a action <by_check> {check}",
)
def _is_freed_by_a_check(draft: Draft, check: str) -> None:
    _is_freed(draft, check)


@GRAMMAR.edit(
    "statement",
    "[<during>] (<helper> | <them>) can <its_action> to make {check}",
    "[<during>] as a action (<helper> | <them>) can make {check}",
    "<them> can try to escape by (take | using) (a | its) action to make {check}",
)
def _tries_a_check(draft: Draft, check: str) -> None:
    """The next sentence must say that it frees."""
    _is_freed(draft, check)
    held = next(lasting for lasting in reversed(draft.lastings) if "escape" in lasting.step)
    held.awaited["freedom"] = draft.sentence


@GRAMMAR.edit("statement", "on a (success | successful check) (<them> | the affected <one>) <gets_free>")
def _gets_free(draft: Draft) -> None:
    tried_in = [lasting.awaited.pop("freedom", None) for lasting in draft.lastings]
    require(draft.sentence - 1 in (*tried_in, draft.repeated_in))
