"""What stays on a creature for a time: conditions, curses, diseases and burning."""

from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.harms import falls_prone

GRAMMAR.phrases(
    "cause", "(by | with | in | into | of) (<self> | it | [a | the | its | <self>] <label> [of <label>] [<springing>])"
)
GRAMMAR.phrases("springing", "(springing | sprouting | rising | growing) [forth] from (<self> | the) <label>")


@GRAMMAR.edit(
    "outcome",
    "[be | fall | turn | be (knocked | rendered | struck)] [<adverb>] {names:condition+} [<cause>]",
    "[also] have the {names:condition+} condition [instead of the <condition> condition]",
)
def has_conditions(draft: Draft, names: list[str]) -> None:
    for name in names:
        if name == "prone" and not draft.holder:
            falls_prone(draft)
        else:
            draft.give(name)


@GRAMMAR.edit("outcome", "be [<adverb>] slowed")
def _is_slowed(draft: Draft) -> None:
    """It is whatever the feature goes on to say, and not the spell's condition of that name."""
    require(draft.subject == "target" and not draft.holder)
    draft.give("", kind="slowed").needs_meaning = True


@GRAMMAR.edit("outcome", "be [<adverb>] {name:coined} [<cause>]", "(be | go) {name:epithet}", vague=True)
def _is_in_a_new_state(draft: Draft, name: str) -> None:
    require(draft.subject == "target" and not draft.holder)
    draft.give(name).needs_meaning = True


@GRAMMAR.edit("outcome", "(take | suffer) ({amount} ongoing | ongoing {amount}) {kind} damage")
def _has_ongoing_damage(draft: Draft, amount: str, kind: str) -> None:
    """Level Up deals it at the end of each turn, unless it says when."""
    if draft.in_trigger:
        draft.add({"damage": f"{amount} {kind}"})
        return
    lasting = draft.give("burning" if kind == "fire" else "")
    lasting.add("triggers", [{"on": "turn-end", "do": [{"damage": f"{amount} {kind}"}]}])


@GRAMMAR.edit("outcome", "<unable> (speak or breathe | breathe or speak)")
def _chokes(draft: Draft) -> None:
    draft.give("suffocating").add("modifiers", [{"to": "spells", "gives": "none", "when": ["verbal"]}])


@GRAMMAR.edit("outcome", "can't breathe | (begin | start) (suffocating | to suffocate)")
def _suffocates(draft: Draft) -> None:
    draft.give("suffocating")


@GRAMMAR.edit("outcome", "begin to turn to stone | even (after regaining | if it regain) hp")
def _says_no_more(draft: Draft) -> None:
    require(draft.subject == "target")


@GRAMMAR.edit("outcome", "[be] [<adverb>] cursed [with [the] {name:label} [<see_elsewhere>]]")
def _is_cursed(draft: Draft, name: str = "cursed") -> None:
    draft.give(name.removesuffix(" curse"), kind="curse")


GRAMMAR.phrases(
    "see_elsewhere", "see [the] [<prose>] (trait | sidebar | below | above) | see <trait> | see the <attack> attack"
)


@GRAMMAR.edit(
    "outcome",
    "be diseased | (contract | be infected with) a disease",
    "(contract | be infected with) [the] {name:label} [disease] [<see_elsewhere>]",
    "(contract | be infected with) a disease (called | known as) [the] {name:label}",
    "be afflicted with [the] {name:label} disease [<see_elsewhere>]",
)
def _is_diseased(draft: Draft, name: str = "diseased") -> None:
    require("described" not in name)
    draft.give(name.removesuffix(" disease") or "diseased", kind="disease")


@GRAMMAR.edit(
    "outcome",
    "be (ignited | on fire) | ignite | burst into flame | catch [on] fire | be set (on fire | ablaze | alight)",
)
def _ignites(draft: Draft) -> None:
    require(draft.subject == "target")
    draft.give("burning").needs_meaning = True


@GRAMMAR.edit("outcome", "start burning")
def _starts_burning(draft: Draft) -> None:
    """The hazard of the 2024 rules."""
    burns = [{"on": "turn-start", "do": [{"damage": "1d4 fire"}]}]
    draft.add({"apply": "burning", "escape": "action", "effect": {"triggers": burns}})


@GRAMMAR.edit("outcome", "receive a infernal wound [if it doesn't have one]")
def _is_wounded(draft: Draft) -> None:
    draft.give("wounded").needs_meaning = True


@GRAMMAR.edit(
    "statement",
    "each time <self> hit the wounded target with this attack the damage dealt by the wound increase by {amount}",
)
def _wound_deepens(draft: Draft, amount: str) -> None:
    lasting = draft.find("wounded")
    ticks = [step for trigger in lasting.step.get("effect", {}).get("triggers", ()) for step in trigger["do"]]
    require(len(ticks) == 1 and ticks[0].get("damage") == amount and lasting.save)
    ticks[0]["stacking"] = lasting.step["stacks"] = True
    # A wounded target has no save against the deepening.
    (lasting.save or {})["when"] = ["not has-mine wounded"]
    draft.save_among.insert(0, {"when": ["has-mine wounded"], "do": [lasting.step]})


@GRAMMAR.edit(
    "outcome",
    "be (subjected | subject | exposed) to <my> {trait} [trait]",
    "(succumb to | suffer the effect of | be (affected | infected | infested) (by | with)) [<my> | the | a] {trait} "
    "[trait] [<see_elsewhere>]",
    "(succumb to | be (infected | infested) with) [<my> | the | a] <label> see [the] {trait} [trait]",
)
def _comes_under_a_trait(draft: Draft, trait: tuple[str, str]) -> None:
    """The trait is played, or else listed as unplayed, by itself. Its text is shown as it takes hold."""
    name, text = trait
    require(draft.subject == "target" and not draft.holder and not draft.conditional)
    draft.add({"remind": f"{name}. {text}"})
    draft.left[draft.sentence] = f"… {name}."
