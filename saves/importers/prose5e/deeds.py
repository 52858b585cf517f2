"""What the creature does itself: it moves, teleports, vanishes, attacks, or uses another of its features."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.openings import aim


def _does(draft: Draft, step: Record) -> None:
    """Its own deed stands outside the saves of others."""
    require(draft.subject == "self" and not draft.holder and not draft.in_trigger)
    require(draft.here is draft.base or (draft.is_attack and draft.here is draft.steps))
    draft.steps.append(step)


GRAMMAR.phrases("gear", "along with (any equipment | anything) <me> be wearing or carrying")
GRAMMAR.phrases("free_space", "to a [unoccupied] (space | spot) [<in_sight>]")
GRAMMAR.phrases(
    "its_speed",
    "(up to [half] | half) <my> [flying | fly | swimming | swim | walking | burrowing] speed [<or_swims> | or "
    "[<me>] [<goes>] <a_speed> | or (burrow | fly | swim) speed]",
)
GRAMMAR.phrases("a_speed", "[up to] [half [of]] <my> [<word>] speed")
GRAMMAR.phrases("or_swims", "or [half its] (swimming | swim) speed if [it be] in [the] water")
GRAMMAR.phrases("goes", "move | fly | swim | burrow | climb | charge | run | dash | leap | jump")
GRAMMAR.phrases("unprovoking", "without provoking [a] opportunity attack")


@GRAMMAR.value(
    "movement",
    "teleport [itself] [<gear>] up to {feet:number} feet [<free_space>] [<gear>]",
    "(disappear and reappear | vanish and reappear) in a unoccupied space "
    "[<in_sight>] within {feet:number} feet [of <me>]",
    "teleport [itself] [<gear>] <free_space> within {feet:number} feet [of <me>] [<in_sight>]",
)
def _teleport(feet: int) -> Record:
    return {"move": "teleport", "feet": feet, "to": "self"}


GRAMMAR.table(
    "movement",
    {
        "<goes> (<its_speed> | [up to] <number> feet) [in a straight line] <unprovoking>": {
            "move": "away",
            "to": "self",
        },
        "<goes> (<its_speed> | up to <number> feet) [in a straight line | [straight] toward a (enemy "
        "| hostile creature) (<in_sight> | it can sense)] | jump up to <number> feet by spending <number> feet of "
        "movement": {
            "move": "approach",
            "to": "self",
        },
    },
)


@GRAMMAR.edit("predicate", "{step:movement}")
def _moves(draft: Draft, step: Record) -> None:
    _does(draft, dict(step))


@GRAMMAR.edit("statement", "this (movement | move) doesn't provoke opportunity attack")
def _moves_safely(draft: Draft) -> None:
    require(len(draft.steps) == 1 and draft.steps[0].get("move") == "approach")
    draft.steps[0]["move"] = "away"


@GRAMMAR.edit("predicate", "can [then] [<adverb>] {step:movement} [<colour>]")
def _may_move(draft: Draft, step: Record) -> None:
    if (draft.steps or draft.is_attack) and step["move"] != "approach":
        step = {"choose": [{"name": "Stay"}, {"name": "Move", "do": [dict(step)]}], "to": "self"}
    _does(draft, dict(step))


@GRAMMAR.value(
    "deed",
    "make (one | a) [melee | ranged | separate] {name:attack} [attack]",
    "make (one | a) [melee | ranged] attack with [its | her | a] {name:attack}",
    "attack [once] with [its | her] {name:attack}",
)
@GRAMMAR.value("other_deed", "[one | a] {name:attack} attack")
def _an_attack(name: str) -> Record:
    return {"attack": name}


@GRAMMAR.value("other_deed", "[its | her] {name:feature}")
@GRAMMAR.value("deed", "use [its | her] {name:feature} [action | ability | attack] [<if_able>]")
def _a_feature(name: str) -> Record:
    return {"use": name}


GRAMMAR.table("deed", {"cast a cantrip": {"use": "cantrip"}})
GRAMMAR.table("deed", {"cast (one | a) (at will spell | spell it can cast at will)": {"use": "spell"}})
GRAMMAR.table(
    "deed",
    {
        "(cast a spell [from its list of prepared spell] [using a spell slot as normal] | use spellcasting)": {
            "use": "spell"
        }
    },
)


@GRAMMAR.value("deed", "use spellcasting to cast {name:known_spell} [<version>] [{own:on_itself}]")
def _a_spell(name: str, *, own: bool = False) -> Record:
    return {"use": name, "to": "self"} if own else {"use": name}


GRAMMAR.phrases("on_itself", "on itself")
GRAMMAR.table("deed", {"use spellcasting to cast <spell_name> [<version>]": {"use": "spell"}})


@GRAMMAR.edit("predicate", "make a wis perception check")
def _looks_about(draft: Draft) -> None:
    _does(draft, {"roll": f"d20{draft.context.perception:+}", "to": "self"})


@GRAMMAR.value("other_deed", "[<me>] {deed}")
def _or_else(deed: Record) -> Record:
    return deed


def _up_to_its_target(movement: Record) -> Record:
    """A move that comes before an attack brings it to its target."""
    return {"special": "close-in"} | ({} if movement["move"] == "approach" else {"do": [movement]})


@GRAMMAR.edit("predicate", "[can] {first:deed} [or {others:other_deed/}]")
def _acts(draft: Draft, first: Record, others: list[Record] | None = None) -> None:
    deeds = [first, *(others or ())]
    steps = [{"attack": deed["use"]} if deed.get("use") in draft.context.attacks else dict(deed) for deed in deeds]
    options = [{"name": next(iter(step.values())), "do": [step]} for step in steps]
    require(not draft.is_attack and not draft.save)
    if len(draft.steps) == 1 and "move" in draft.steps[0] and all("attack" in step for step in steps):
        draft.steps[0] = _up_to_its_target(draft.steps[0])
    _does(draft, {"choose": options} if len(steps) > 1 else steps[0])


@GRAMMAR.edit(
    "predicate",
    "can make (one | a [second] | another) {name:attack} attack [against <them>] {cost:as_a_bonus}",
    "can {cost:as_a_bonus} make (one | a [second]) {name:attack} attack [against <them>]",
    "can make one {name:attack} attack against <them>",
)
def _follows_up(draft: Draft, name: str, cost: str = "free") -> None:
    require(draft.is_attack and draft.subject == "self" and not draft.holder)
    grant = {"to": "attack", "gives": cost, "when": [f"with {name}"]}
    draft.add({"apply": "follow-up", "quiet": True, "until": "this-turn-end", "effect": {"modifiers": [grant]}})


GRAMMAR.table("as_a_bonus", {"as a bonus action | use (a | its) bonus action to": "bonus"})


@GRAMMAR.edit("predicate", "use [its] {name:feature} on <them>")
def _uses_on_it(draft: Draft, name: str) -> None:
    require(draft.subject == "self" and draft.steps and name in draft.context.abilities)
    draft.subject = "target"
    draft.add({"use": name})


@GRAMMAR.edit("predicate", "[can] {deed} against (it | target | (the | that) <one>)")
def _attacks_it(draft: Draft, deed: Record) -> None:
    require("attack" in deed and not draft.steps and not draft.is_attack)
    _does(draft, dict(deed))


@GRAMMAR.edit("predicate", "{deed} against {targets}")
def _attacks_one(draft: Draft, deed: Record, targets: Record) -> None:
    require("attack" in deed and not draft.steps)
    aim(draft, targets)
    _does(draft, deed | {"hit": []})


@GRAMMAR.edit("subject", "(each | a | any) <one> [that be] hit [(by | with) this attack]")
@GRAMMAR.edit("frame", "if (the | this | that) attack hit")
def if_it_hits(draft: Draft) -> None:
    require(draft.steps and "attack" in draft.steps[-1])
    draft.subject, draft.branch = "target", draft.steps[-1].setdefault("hit", [])
    draft.go_to(draft.steps[-1]["hit"])


@GRAMMAR.edit("outcome", "take the <attack> damage | take damage as normal")
def _takes_the_blow(draft: Draft) -> None:
    require(draft.steps and draft.here is draft.steps[-1].get("hit"))


@GRAMMAR.edit("statement", "before or after teleporting <self> can {deed}")
def _teleports_and_attacks(draft: Draft, deed: Record) -> None:
    require(len(draft.steps) == 1 and "attack" in deed)
    teleport = draft.steps.pop()
    options = [{"name": "Teleport", "do": [teleport]}, {"name": deed["attack"], "do": [dict(deed), teleport]}]
    draft.steps.append({"choose": options})


@GRAMMAR.edit("statement", "<self> pull {targets} up to {feet:number} feet straight toward <me>")
def _reels(draft: Draft, targets: Record, feet: int) -> None:
    if targets.get("targets") == 1:
        aim(draft, targets)
        draft.steps.append({"move": "pull", "feet": feet})
        return
    require(targets == {"only": ["has-mine grappled"]})
    draft.steps.append({"move": "pull", "feet": feet, "to": "held"})


@GRAMMAR.edit("predicate", "take the dash and disengage action")
def _hurries(draft: Draft) -> None:
    mark = {"apply": draft.context.feature.lower(), "until": "this-turn-end"}
    for step in ({"move": "away"}, {"move": "approach"}, mark):
        _does(draft, step | {"to": "self"})


@GRAMMAR.edit(
    "statement",
    "if <self> have at least one creature {states:known_state/} it use {name:feature} and regain {amount} hp",
)
def _feeds(draft: Draft, states: list[str], name: str, amount: str) -> None:
    require(not draft.steps and not draft.is_attack)
    aim(draft, {"targets": 1, "only": [f"has-mine {'|'.join(states)}"]})
    draft.steps += [{"use": name}, {"heal": amount, "to": "self"}]


@GRAMMAR.edit(
    "statement",
    "<self> {step:movement} and each creature within {feet:number} feet of the space it left take {damage}",
)
def _leaves_with_a_blast(draft: Draft, step: Record, feet: int, damage: str) -> None:
    require(not draft.steps and not draft.is_attack)
    aim(draft, {"within": feet})
    draft.steps += [{"damage": damage}, dict(step)]


@GRAMMAR.edit("statement", "(<self> then | then <self>) {step:movement}")
def _moves_afterwards(draft: Draft, step: Record) -> None:
    require(draft.save and not draft.is_attack)
    draft.steps.append(dict(step))


@GRAMMAR.edit("predicate", "can't (take this action | use this action) again until the start of its next turn")
def _once_a_round(draft: Draft) -> None:
    require(draft.subject == "self")
    draft.keys["once"] = True


# Invisibility

GRAMMAR.table(
    "giveaway", {"attack | make a attack [roll]": "attacks", "cast a spell": "casts", "use [its] <label>": "casts"}
)
GRAMMAR.phrases("concentration_ends", "[or] until <my> concentration (end | be broken)")


@GRAMMAR.edit(
    "statement",
    "<self> [and its light] [magically] (turn | be) invisible until <me> {events:giveaway/} "
    "[{held:concentration_ends} [up to {duration}] as if concentrating on a spell]",
)
def _vanishes(draft: Draft, events: list[str], duration: str = "always", *, held: bool = False) -> None:
    draft.subject = "self"
    lasting = draft.give("invisible")
    lasting.end({"ends_on": events} | ({} if duration == "always" else {"lasts": duration}))
    if held:
        draft.keys["concentration"] = True


@GRAMMAR.edit("statement", "as a bonus action ({rest:sentence} | {rest:opening})")
def _as_a_bonus_action(draft: Draft, rest: Edit) -> None:
    require(draft.sentence == 0 and not draft.is_attack)
    draft.keys["time"] = "bonus"
    rest(draft)
