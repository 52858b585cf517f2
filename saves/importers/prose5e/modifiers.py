"""Changes to a creature's rolls, defences, speed and actions."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.table(
    "roll",
    {
        "[weapon] attack [roll]": "attack",
        "save": "save",
        "[ability | skill] check": "check",
        "death save": "death-save",
        "d 20 test": "test",
        "damage roll": "damage",
        "ac": "ac",
    },
)


@GRAMMAR.value(
    "rolls",
    "[on | to] [all | any | its | a] [{abilities:ability+} [based]] {roll}",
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


GRAMMAR.table(
    "rolls", {"[on] [con] save [made] to maintain concentration": [{"to": "save", "when": ["concentration"]}]}
)
GRAMMAR.table(
    "rolls",
    {
        "[on] [all] attack [roll] against <self>": [{"to": "attack", "when": ["source"]}],
        "[on] [all] attack [roll] against [any | all] <one> (other than | that isn't) <self>": [
            {"to": "attack", "when": ["not source"]}
        ],
        "[on] ranged attack [roll]": [{"to": "attack", "when": ["ranged"]}],
    },
)
GRAMMAR.table("rolls", {"[on] [all] melee [weapon] attack [roll]": [{"to": "attack", "when": ["melee"]}]})


@GRAMMAR.value(
    "rolls",
    "[on] [all] {rolls:roll+} (that use | using | based on | that rely on) {abilities:ability+}",
)
def _rolls_that_use(rolls: list[str], abilities: list[str]) -> list[Record] | None:
    each = [_rolls(roll, abilities) for roll in rolls]
    return [modifier for modifiers in each for modifier in modifiers or ()] if all(each) else None


@GRAMMAR.value("rolls", "[on] [all] {abilities:ability+} [based] [ability | skill] check and save")
def _checks_and_saves(abilities: list[str]) -> list[Record] | None:
    return _rolls_that_use(["check", "save"], abilities)


GRAMMAR.table("edge_of", {"advantage": "advantage", "disadvantage": "disadvantage"})


def _each(rolls: list[list[Record]], **keys: object) -> list[Record] | None:
    """In "Wisdom saves and ability checks" it is not plain whether the ability limits both."""
    limited = [listed[0].get("when", [""])[0].startswith(("ability", "strength")) for listed in rolls]
    if limited != sorted(limited):
        return None
    return [modifier | keys for listed in rolls for modifier in listed]


@GRAMMAR.value(
    "modifier", "(have | suffer | gain | take) {gives:edge_of} {rolls+}", "make {rolls+} with {gives:edge_of}"
)
def _advantage(gives: str, rolls: list[list[Record]]) -> list[Record] | None:
    is_rolled = all(listed[0]["to"] not in ("ac", "damage") for listed in rolls)
    return _each(rolls, gives=gives) if is_rolled else None


@GRAMMAR.value("modifier", "have {gives:edge_of} {first:rolls} and [on] all {roll}")
def _advantage_and_all(gives: str, first: list[Record], roll: str) -> list[Record] | None:
    modifiers, others = _advantage(gives, [first]), _advantage(gives, [_rolls(roll) or []])
    return [*modifiers, *others] if modifiers and others else None


@GRAMMAR.value("modifier", "(have | take | gain | suffer) a {add:signed} (bonus | penalty) {rolls+}")
def _bonus(add: int, rolls: list[list[Record]]) -> list[Record] | None:
    return _each(rolls, add=add)


@GRAMMAR.value("modifier", "ac (increase | be increased) by {add:number}")
def _higher_ac(add: int) -> list[Record]:
    return [{"to": "ac", "add": add}]


@GRAMMAR.value(
    "modifier", "ac (decrease | be reduced) by {add:number}", "(have its ac reduced | reduce its ac) by {add:number}"
)
def _lower_ac(add: int) -> list[Record]:
    return _higher_ac(-add)


@GRAMMAR.value("modifier", "can use its {name:attack} [attack] as a bonus action")
def _quickened(name: str) -> list[Record]:
    return [{"to": "attack", "gives": "bonus", "when": [f"with {name}"]}]


@GRAMMAR.value(
    "modifier",
    "subtract {amount} from {rolls+}",
    "must roll {amount} and subtract the number rolled from ({rolls+} | {rolls/}) [it make]",
    "when (it | <them>) make {rolls/} it must roll {amount} and (reduce the total by the number rolled | subtract the "
    "number rolled from the (total | roll))",
)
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


GRAMMAR.table(
    "economy",
    {
        "[a | any] bonus action": {"to": "action", "gives": "no-bonus"},
        "[a | any] reaction": {"to": "reaction", "gives": "none"},
        "[a | any] action": {"to": "action", "gives": "lost"},
    },
)


@GRAMMAR.value(
    "modifier",
    "<unable> (take | use) {barred:economy/}",
    "<unable> (take | use) {barred:economy+}",
    "lose the ability to (take | use) {barred:economy/}",
)
def _cannot_take(barred: list[Record]) -> list[Record]:
    return barred


@GRAMMAR.value("rolls", "[on] [all] [{abilities:ability+}] save (against | made to resist) {tests:saved_against}")
def _saves_against(tests: list[str], abilities: list[str] | None = None) -> list[Record]:
    return [{"to": "save", "when": [*([f"ability {'|'.join(abilities)}"] if abilities else []), *tests]}]


@GRAMMAR.value("saved_against", "<self> {name:feature}")
def _against_its(name: str) -> list[str]:
    return [f"with {name}"]


@GRAMMAR.value(
    "saved_against",
    "be [knocked] {names:standard/}",
    "the {names:standard/} condition",
    "the {names:standard+} condition",
)
def _against_being(names: list[str]) -> list[str]:
    return [f"against {'|'.join(names)}"]


GRAMMAR.table("saved_against", {"spell cast by <self>": ["spell", "source"], "spell": ["spell"]})
GRAMMAR.table("saved_against", {"spell and [other] magical effect | magic": ["magical"]})
GRAMMAR.table("saved_against", {"poison": ["against poison|poisoned"], "disease": ["against disease"]})
GRAMMAR.phrases("speed", "[walking | movement] speed | movement")
GRAMMAR.phrases("unable", "can't | [be] unable to")
GRAMMAR.table(
    "modifier",
    {
        "can [either] (move or (take | use) (a | one) action | (take | use) (a | one) action or move) "
        "[on (its | each) turn] [but] not both": [{"to": "action", "gives": "or-move"}],
        "(<speed> be | have its <speed>) doubled | <speed> (increase | be increased) by <number> feet": [
            {"to": "speed", "gives": "advantage"}
        ],
        "shed (dim | bright) light in a <number> feet radius": [{"to": "seen", "gives": "lit"}],
        "(can't | gain no) benefit from be invisible": [{"to": "seen", "gives": "always"}],
        "<unable> regain [any] hp": [{"to": "healing", "gives": "none"}],
        "<unable> (speak [or cast spell with [a] verbal component] | cast spell with [a] verbal component)": [
            {"to": "spells", "gives": "none", "when": ["verbal"]}
        ],
        "<unable> regain hp except by magical means": [{"to": "healing", "gives": "none", "when": ["not magical"]}],
        "(be vulnerable | (have | gain) vulnerability) to all damage": [{"to": "taken", "gives": "vulnerable"}],
        "<unable> make opportunity attack against <self>": [
            {"to": "attack", "gives": "none", "when": ["opportunity", "source"]}
        ],
        "[its | <their>] [melee] weapon attack that (use | rely on) str deal half damage": [
            {"to": "damage", "gives": "half", "when": ["strength-based"]}
        ],
        "be silenced": [{"to": "spells", "gives": "none", "when": ["verbal"]}],
        "<unable> teleport": [{"to": "teleport", "gives": "none"}],
        "<unable> cast spell": [{"to": "spells", "gives": "none"}],
        "<unable> make more than one [melee or ranged] attack (on | during) its turn": [{"to": "attacks", "set": 1}],
        "can [only] (take | use) [only] [either] a action or a bonus action [on (its | each) turn] [but] not both": [
            {"to": "action", "gives": "either"}
        ],
        "([its] <speed> be [also] | have its <speed>) (halved | reduced to half | reduced by (half | <number> "
        "[feet]))": [{"to": "speed", "gives": "disadvantage"}],
        "deal [only] half damage with [melee] weapon attack that use str": [
            {"to": "damage", "gives": "half", "when": ["strength-based"]}
        ],
        "<unable> make opportunity attack": [{"to": "attack", "gives": "none", "when": ["opportunity"]}],
        "have a speed of 0 [feet]": [{"to": "speed", "gives": "none"}],
        "<speed> decrease by <number> feet": [{"to": "speed", "gives": "disadvantage"}],
        "(<speed> be [reduced to] | reducing its <speed> to | <speed> drop to | have its <speed> reduced to) 0 "
        "[feet] | <unable> move": [{"to": "speed", "gives": "none"}],
    },
)


@GRAMMAR.edit("outcome", "{modifiers:modifier}")
def _is_modified(draft: Draft, modifiers: list[Record]) -> None:
    draft.give_effect("modifiers", modifiers)


@GRAMMAR.edit(
    "predicate", "have disadvantage on the next attack roll [ability] check or save it make before {ending:event}"
)
def _next_roll(draft: Draft, ending: Record) -> None:
    draft.give_effect("modifiers", [{"to": stat, "gives": "disadvantage"} for stat in ("attack", "check", "save")])
    draft.open.pop().end(ending | {"ends_on": ["attacks", "checks", "saves"]})


@GRAMMAR.edit(
    "outcome", "have {gives:edge_of} on (the | its) (next | first) attack [roll] [it make] [before {ending:deadline}]"
)
def _next_attack(draft: Draft, gives: str, ending: Record | None = None) -> None:
    draft.give_effect("modifiers", [{"to": "attack", "gives": gives}])
    draft.open[-1].end({"ends_on": ["attacks"]})
    if ending is not None:
        draft.open.pop().end(ending)


@GRAMMAR.edit("outcome", "have disadvantage on (the | its) next save [it make] [before {ending:event}]")
def _next_save(draft: Draft, ending: Record | None = None) -> None:
    draft.give_effect("modifiers", [{"to": "save", "gives": "disadvantage"}])
    draft.open[-1].end({"ends_on": ["saves"]})
    if ending is not None:
        draft.open.pop().end(ending)


@GRAMMAR.edit(
    "clause",
    "[all] [{name:attack}] attack [roll] [made] against {whom:them_in_state} (have | be made with) {gives:edge_of} "
    "[{span}]",
)
def _is_exposed(draft: Draft, gives: str, span: Record | None = None, name: str = "", whom: str = "") -> None:
    if whom and not draft.holder and span is None and draft.here is draft.base:
        draft.holder = draft.find(whom)
    draft.subject = "target" if whom or name else draft.subject
    when = {"when": ["source", f"with {name}"]} if name else {}
    draft.give_effect("modifiers", [{"to": "attacked", "gives": gives, **when}])
    if span is not None:
        draft.last_for(span)


@GRAMMAR.value("them_in_state", "(the | a) {name:state} <one>", "<them>")
def _them_in_state(name: str = "") -> str:
    return name


@GRAMMAR.edit("clause", "the next attack [roll] [made] against <them> [before {ending:event}] have {gives:edge_of}")
def _is_exposed_once(draft: Draft, gives: str, ending: Record | None = None) -> None:
    _is_exposed(draft, gives, (ending or {}) | {"ends_on": ["attacked"]})


@GRAMMAR.value("deadline", "{ending:event}")
def _by_then(ending: Record) -> Record:
    return ending


GRAMMAR.table("deadline", {"<self> next turn": {"until": "source-turn-start"}})


@GRAMMAR.edit(
    "outcome",
    "<unable> (concentrate | maintain concentration) [on (a | any) spell [or (any other | other) effect [that "
    "require concentration]]]",
)
def _cannot_concentrate(draft: Draft) -> None:
    lapses = {"on": ["casts", "any-turn-end"], "do": [{"remove": "concentrating"}]}
    among = draft.holder.among if draft.holder else draft.here
    draft.give_effect("triggers", [lapses])
    among.append({"remove": "concentrating"})


@GRAMMAR.edit(
    "outcome",
    "take a (extra | additional) {damage} (when | whenever | each time) [it be] hit by <self> {name:attack} [attack]",
    "take a (extra | additional) {damage} (when | whenever | each time) <self> hit it [with a attack]",
)
def _is_marked(draft: Draft, damage: str, name: str = "") -> None:
    when = ["source", f"with {name}"] if name else ["source"]
    draft.give_effect("triggers", [{"on": "struck", "when": when, "do": [{"damage": damage, "to": "self"}]}])


@GRAMMAR.edit("outcome", "<unable> (attack | make attack)")
def _cannot_attack(draft: Draft) -> None:
    require(draft.subject == "target")
    _is_modified(draft, [{"to": "attack", "gives": "none"}])


@GRAMMAR.edit("clause", "<self> have advantage on attack roll against (a | the) {name:state} <one>")
@GRAMMAR.edit(
    "clause", "<self> have advantage on attack roll against a <one> {name:state} (<this_way> | by <this_feature>)"
)
def _preys_on_it(draft: Draft, name: str) -> None:
    draft.find(name).add("modifiers", [{"to": "attacked", "gives": "advantage", "when": ["source"]}])
