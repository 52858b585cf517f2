"""What stays on a creature for a time: conditions, curses, burning, and modifiers of its rolls."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.harms import falls_prone

GRAMMAR.phrases("cause", "(by | with | in | of) (<self> | it | [a | the | its] <label>)")


@GRAMMAR.edit(
    "outcome",
    "[be | fall | turn | be (knocked | rendered | struck)] [<adverb>] {names:condition+} [<cause>]",
    "[also] have the {names:condition+} condition [instead of the <condition> condition]",
)
def _has_conditions(draft: Draft, names: list[str]) -> None:
    for name in names:
        if name == "prone" and not draft.holder:
            falls_prone(draft)
        else:
            draft.give(name)


@GRAMMAR.edit("outcome", "can't breathe | (begin | start) (suffocating | to suffocate)")
def _suffocates(draft: Draft) -> None:
    draft.give("suffocating")


@GRAMMAR.edit("outcome", "begin to turn to stone | even after regaining hp")
def _says_no_more(draft: Draft) -> None:
    require(draft.subject == "target")


@GRAMMAR.edit("outcome", "[be] [<adverb>] cursed [with {name:label}]")
def _is_cursed(draft: Draft, name: str = "cursed") -> None:
    draft.give(name, kind="curse")


GRAMMAR.phrases("see_elsewhere", "see [the] [<label>] (trait | sidebar | below | above)")


@GRAMMAR.edit(
    "outcome",
    "be diseased | (contract | be infected with) a disease",
    "(contract | be infected with) [the] {name:label} [disease] [<see_elsewhere>]",
)
def _is_diseased(draft: Draft, name: str = "diseased") -> None:
    draft.give(name.removesuffix(" disease") or "diseased", kind="disease")


@GRAMMAR.edit("outcome", "ignite | catch [on] fire | be set (on fire | ablaze | alight) | (start | begin) burning")
def _ignites(draft: Draft) -> None:
    require(draft.subject == "target")
    draft.give("burning")


@GRAMMAR.edit("outcome", "receive a infernal wound [if it doesn't have one]")
def _is_wounded(draft: Draft) -> None:
    draft.give("wounded")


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


@GRAMMAR.edit("outcome", "lose {amount} hp {tick} due to a infernal wound")
def _bleeds(draft: Draft, amount: str, tick: str) -> None:
    draft.give("wounded").add("triggers", [{"on": tick, "do": [{"damage": amount}]}])


# Modifiers

GRAMMAR.table(
    "roll",
    {
        "[weapon] attack [roll]": "attack",
        "save": "save",
        "[ability] check": "check",
        "d 20 test": "test",
        "damage roll": "damage",
        "ac": "ac",
    },
)


@GRAMMAR.value(
    "rolls",
    "[on | to] [all | any | its] [{abilities:ability+} [based]] {roll}",
    "[on | to] [all] {roll} (that use | using) {abilities:ability+}",
)
def _rolls(roll: str, abilities: list[str] | None = None) -> list[Record] | None:
    modifiers: list[Record] = []
    for stat in ("attack", "check", "save") if roll == "test" else (roll,):
        if not abilities:
            modifiers.append({"to": stat})
        elif stat in ("check", "save"):
            modifiers.append({"to": stat, "when": [f"ability {'|'.join(abilities)}"]})
        elif abilities == ["str"] and stat == "attack":
            modifiers.append({"to": stat, "when": ["strength-based"]})
        else:
            return None
    return modifiers


GRAMMAR.table("rolls", {"[on] [con] save [made] to maintain concentration": [{"to": "save", "when": ["concentration"]}]})
GRAMMAR.table("rolls", {"[on] melee [weapon] attack [roll]": [{"to": "attack", "when": ["melee"]}]})
GRAMMAR.table("edge_of", {"advantage": "advantage", "disadvantage": "disadvantage"})


def _each(rolls: list[list[Record]], **keys: object) -> list[Record] | None:
    """In "Strength checks and saves" it is not plain whether the ability limits both."""
    if "when" in rolls[0][0] and any("when" not in listed[0] for listed in rolls[1:]):
        is_ability = rolls[0][0]["when"][0].startswith(("ability", "strength"))
        if is_ability and not (len(rolls) == 2 and rolls[0][0]["to"] == "save"):
            return None
    return [modifier | keys for listed in rolls for modifier in listed]


@GRAMMAR.value("modifier", "(have | suffer | gain) {gives:edge_of} {rolls+}", "make {rolls+} with {gives:edge_of}")
def _advantage(gives: str, rolls: list[list[Record]]) -> list[Record] | None:
    is_rolled = all(listed[0]["to"] not in ("ac", "damage") for listed in rolls)
    return _each(rolls, gives=gives) if is_rolled else None


@GRAMMAR.value("modifier", "(have | take | gain | suffer) a {add:signed} (bonus | penalty) {rolls+}")
def _bonus(add: int, rolls: list[list[Record]]) -> list[Record] | None:
    return _each(rolls, add=add)


@GRAMMAR.value("modifier", "subtract {amount} from {rolls+}")
def _subtracts(amount: str, rolls: list[list[Record]]) -> list[Record] | None:
    return _each(rolls, add=f"-{amount}")


@GRAMMAR.value(
    "modifier",
    "roll {amount} whenever it make a ability check or attack roll and subtract the number rolled from the d 20 test",
)
def _is_baned(amount: str) -> list[Record]:
    return [{"to": stat, "add": f"-{amount}"} for stat in ("attack", "check")]


GRAMMAR.table("defence", {"be vulnerable | (have | gain) vulnerability": "vulnerable"})
GRAMMAR.table("defence", {"be resistant | (have | gain) resistance": "resist"})


@GRAMMAR.value("modifier", "{gives:defence} to {kinds:kind+} damage")
def _defence(gives: str, kinds: list[str]) -> list[Record]:
    return [{"to": "taken", "gives": gives, "when": [f"damage {'|'.join(kinds)}"]}]


GRAMMAR.phrases("speed", "[walking | movement] speed")
GRAMMAR.phrases("unable", "can't | be unable to")
GRAMMAR.table(
    "modifier",
    {
        "<unable> (take | use) [a | any] reaction": [{"to": "reaction", "gives": "none"}],
        "<unable> regain [any] hp": [{"to": "healing", "gives": "none"}],
        "<unable> cast spell": [{"to": "spells", "gives": "none"}],
        "<unable> make more than one [melee or ranged] attack (on | during) its turn": [{"to": "attacks", "set": 1}],
        "can (take | use) [only] [either] a action or a bonus action [on (its | each) turn] [but] not both": [
            {"to": "action", "gives": "either"}
        ],
        "(<speed> be [also] | have its <speed>) (halved | reduced by (half | <number> feet))": [
            {"to": "speed", "gives": "disadvantage"}
        ],
        "<speed> decrease by <number> feet": [{"to": "speed", "gives": "disadvantage"}],
        "(<speed> be [reduced to] | <speed> drop to | have its <speed> reduced to) 0 [feet] | <unable> move": [
            {"to": "speed", "gives": "none"}
        ],
    },
)


@GRAMMAR.edit("outcome", "{modifiers:modifier}")
def _is_modified(draft: Draft, modifiers: list[Record]) -> None:
    draft.give_effect("modifiers", modifiers)


@GRAMMAR.edit("outcome", "have {gives:edge_of} on (the | its) next attack roll [it make] [before {ending:event}]")
def _next_attack(draft: Draft, gives: str, ending: Record | None = None) -> None:
    draft.give_effect("modifiers", [{"to": "attack", "gives": gives}])
    draft.open[-1].end({"ends_on": ["attacks"]})
    if ending is not None:
        draft.open.pop().end(ending)


@GRAMMAR.edit("clause", "attack [roll] against <them> have {gives:edge_of} [{span}]")
def _is_exposed(draft: Draft, gives: str, span: Record | None = None) -> None:
    draft.give_effect("modifiers", [{"to": "attacked", "gives": gives}])
    if span is not None:
        draft.last_for(span)


@GRAMMAR.edit(
    "predicate",
    "regard <self> as a trusted friend to be heeded and protected",
)
def _is_friendly(draft: Draft) -> None:
    draft.find("charmed").add("triggers", [{"on": "turn-start", "do": [{"order": "friendly"}]}])


@GRAMMAR.edit(
    "predicate",
    "obey <self> [verbal | spoken] [or telepathic | telepathic] command | be under <self> control",
)
def _obeys(draft: Draft) -> None:
    draft.find("charmed").add("triggers", [{"on": "turn-start", "do": [{"order": "obey"}]}])
