"""Multiattack: what one action may hold."""

import re
from collections.abc import Callable
from itertools import combinations, product

from rules.core.readers import Record
from saves.importers.prose5e.draft import require
from saves.importers.prose5e.grammar import GRAMMAR, Context, Meanings, NotUnderstoodError, Sentence
from saves.importers.prose5e.outcomes import read_feature
from saves.importers.prose5e.plans import ANY, MOST, Place, Routines, so_many
from saves.importers.prose5e.sentences import in_english, split

_COUNTS = {"two": 2, "twice": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_COUNTS |= {"две": 2, "два": 2, "дважды": 2, "три": 3, "четыре": 4, "пять": 5}


class _Multiattack:
    def __init__(self, attacks: list[Record]) -> None:
        self.attacks = attacks
        self.routines: Routines = []
        self.opening: Routines = [[]]  # what "It then makes ..." follows
        self.keys: Record = {}

    def names(self, place: Place) -> Place:
        """The attacks for which `melee` and `ranged` stand."""
        found = [name for name in place if name not in ANY]
        for attack in self.attacks:
            is_melee = "range" not in attack or attack.get("thrown")
            if ("melee" in place and is_melee) or ("ranged" in place and "range" in attack):
                found.append(attack["name"])
        return list(dict.fromkeys(found))


@GRAMMAR.edit("multiattack", "[or | alternatively] [(in | while in) <form>] {first:acts} [or {others:acts/}]")
def _may_do(turn: _Multiattack, first: Routines, others: list[Routines] | None = None) -> None:
    routines = [routine for listed in (first, *(others or ())) for routine in listed]
    attacks = {attack["name"] for attack in turn.attacks} | set(ANY)
    if not turn.routines and len(routines) == 1 and len(routines[0]) == 1 and not attacks & set(routines[0][0]):
        turn.opening = routines
    else:
        turn.routines += [[*before, *after] for before, after in product(turn.opening, routines)]


@GRAMMAR.edit("multiattack", "{routines:plans}")
def _may_do_in_short(turn: _Multiattack, routines: Routines) -> None:
    """As in "Two claws and a bite"."""
    _may_do(turn, routines)


@GRAMMAR.edit(
    "multiattack",
    "in <form> <me> make <lot_of_another_form> [or <lot_of_another_form>]",
    "in hybrid form it can attack like a <word> or (a <word> | {routines:act} | make <lot_of_another_form>)",
)
def _in_another_form(turn: _Multiattack, routines: Routines | None = None) -> None:
    turn.routines += routines or []


@GRAMMAR.edit(
    "multiattack",
    "[<me> | if it have a <attack> drawn it] (then | can then | can also | also) {routines:act}",
    "<me> then {routines:acts}",
)
def _then(turn: _Multiattack, routines: Routines) -> None:
    turn.routines = [[*before, *after] for before, after in product(turn.routines or turn.opening, routines)]


@GRAMMAR.edit("multiattack", "if <me> be grappling a creature <me> can also {routines:act}")
def _then_on_the_held(turn: _Multiattack, routines: Routines) -> None:
    """What it then uses can take only one whom it holds, as its own text says."""
    _then(turn, routines)


@GRAMMAR.edit("multiattack", "<me> make {dice:amount} {name:attack} attack")
def _rolls(turn: _Multiattack, dice: str, name: str) -> None:
    require("d" in dice and not turn.routines)
    turn.routines, turn.keys = [[[name]]], {"rolled_attacks": dice}


@GRAMMAR.scanner
def _heads(sentence: Sentence, at: int) -> Meanings:
    return {at + 1: sentence.context.heads} if sentence.word(at) == "head" and sentence.context.heads else {}


@GRAMMAR.edit("multiattack", "<me> make as many {place} attack as it have {heads}")
def _with_each_head(turn: _Multiattack, place: Place, heads: int) -> None:
    turn.routines = [so_many(heads, place)]


@GRAMMAR.edit(
    "multiattack",
    "{routines:acts} [but] only one of which can be ({name:means} | (a | with its) <word>)",
)
def _one_at_most(turn: _Multiattack, routines: Routines, name: str = "") -> None:
    """The attack that it limits may belong to another of its forms."""
    require(len(routines) == 1)
    first, *rest = routines[0]
    others = [[other for other in turn.names(place) if other != name] for place in rest]
    turn.routines += [[*before, first, *filter(None, others)] for before in turn.opening]


@GRAMMAR.edit("multiattack", "<me> make {count} {place:sort} attack each [one] with a different weapon")
def _all_different(turn: _Multiattack, count: int, place: Place) -> None:
    names = turn.names(place)
    require(count <= len(names) <= 6)
    turn.routines += [[[name] for name in chosen] for chosen in combinations(names, count)]


@GRAMMAR.value(
    "replaced",
    "(one | a) [other] [of (those | these | the | its | her)] [{place:sort} | {place}] attack",
    "(one of (those | these | them) | one | a attack)",
    "(its | her | the | one) {place}",
    "{count:both} [of its] {place} attack",
    "[its | her] {count} [{place:sort} | {place}] attack",
)
def _replaced(place: Place | None = None, count: int = 1) -> tuple[int, Place]:
    return count, place or ANY


@GRAMMAR.value("replaced", "(any | each | either) [of (those | these | its)] [{place:sort} | {place}] attack")
def _all_replaced(place: Place | None = None) -> tuple[int, Place]:
    return 0, place or ANY


GRAMMAR.phrases("in_its_form", "provided it be in the appropriate form")  # each attack names its own forms
GRAMMAR.phrases("when_able", "(when | if) [its] <feature> be available | while flying")


@GRAMMAR.edit(
    "multiattack",
    "[<when_able>] [<me>] can replace {replaced} with [[a | one] use of | one] {place} [<if_able> | <in_its_form>]",
    "[<when_able>] <me> can (use | make | substitute) [one] {place} (in place of | instead of | for) "
    "{replaced} [<if_able>]",
    "{replaced} can be replaced (with | by) [(a | one) use of] {place}",
)
def _replaces(turn: _Multiattack, replaced: tuple[int, Place], place: Place) -> None:
    count, kinds = replaced
    names, routines = set(turn.names(kinds)), []
    if kinds == ANY:
        names |= {"spell"}
    for routine in turn.routines:
        fitting = [index for index, held in enumerate(routine) if names & set(turn.names(held))]
        if count > 1 and len(fitting) >= count:
            routines += [routine, [*(held for at, held in enumerate(routine) if at not in fitting[:count]), place]]
            continue
        unlike = {tuple(routine[index]): [index] for index in fitting}.values()
        for chosen in unlike if count == 1 and fitting else [[] if count else fitting]:
            routines.append([[*held, *place] if at in chosen else held for at, held in enumerate(routine)])
    require(routines != turn.routines)
    turn.routines = routines


@GRAMMAR.edit("multiattack", "{routines:acts} one of which can be replaced (with | by) {place} [<if_able>]")
def _replaces_one(turn: _Multiattack, routines: Routines, place: Place) -> None:
    _may_do(turn, routines)
    _replaces(turn, (1, ANY), place)


@GRAMMAR.edit("multiattack", "{routines:acts} each of which it can replace with (one | a) use of {place}")
def _replaces_any(turn: _Multiattack, routines: Routines, place: Place) -> None:
    _may_do(turn, routines)
    _replaces(turn, (0, ANY), place)


@GRAMMAR.edit("multiattack", "if that attack hit <me> can make one {name:attack} attack against the same target")
def _follows_a_hit(turn: _Multiattack, name: str) -> None:
    require(len(turn.routines) == 1 and len(turn.routines[0]) == 1)
    free = {"modifiers": [{"to": "attack", "gives": "free", "when": [f"with {name}", "already-attacked"]}]}
    step = {"apply": "follow-up", "to": "self", "until": "this-turn-end", "quiet": True, "effect": free}
    when = [f"with {'|'.join(turn.routines[0][0])}", "self own-turn"]
    turn.keys["effects"] = [{"name": "Multiattack", "triggers": [{"on": "hit", "when": when, "do": [step]}]}]


@GRAMMAR.edit(
    "multiattack",
    "<me> make {count} {name:attack} attack or it make {more:count} <attack> attack "
    "if it used {boost:feature} this turn",
)
def _more_after(turn: _Multiattack, count: int, name: str, more: int, boost: str) -> None:
    """The ability leaves a condition of its own name for the turn."""
    require(more == count + 1)
    turn.routines.append(so_many(count, [name]))
    free = {"modifiers": [{"to": "attack", "gives": "free", "when": [f"with {name}"]}]}
    step = {"apply": "follow-up", "until": "this-turn-end", "quiet": True, "effect": free}
    when = [f"with {name}", f"self has {boost.lower()}"]
    trigger = {"on": "attacks", "when": when, "once": True, "do": [step]}
    turn.keys["effects"] = [{"name": "Multiattack", "triggers": [trigger]}]


@GRAMMAR.edit("multiattack", "<me> can't make both attack against the same target")
def _spreads(turn: _Multiattack) -> None:
    modifier = {"to": "attack", "gives": "none", "when": ["self own-turn", "already-attacked"]}
    turn.keys["effects"] = [{"name": "Multiattack", "modifiers": [modifier]}]


@GRAMMAR.value(
    "both_hit",
    "if (both | two [of (its | the | these)]) [{names:attack/}] attack hit [one | the same | a single | a] {being}",
    "if <me> hit (one | the same | a single | a) {being} with (both | two) [of its] [{names:attack/}] attack",
)
def _both_hit(being: list[str], names: Place | None = None) -> tuple[Place, list[str]]:
    return names or [], being


def _follow_up(sentences: list[str], context: Context, turn: _Multiattack) -> Record | None:
    """ "If both attacks hit one creature, ..." and all that comes after it."""
    condition, _, rest = sentences[0].partition(", ")
    found = next(Sentence(condition, context).readings("both_hit"), None)
    if found is None:
        return None
    named, being = found
    made = {name for routine in turn.routines for place in routine for name in place} - set(context.abilities)
    is_in_doubt = "both" in condition and len(made) != 1 and any(len(routine) > 2 for routine in turn.routines)
    if not named and is_in_doubt:
        return None
    read = read_feature([rest, *sentences[1:]], context)
    if read.unread or not read.steps or read.effects or any(read.keys.values()):
        return None
    names = "|".join(named or turn.names(sorted(made)))
    when = [f"with {names}", f"hit-twice-with {names}", *being]
    return {"name": context.feature, "triggers": [{"on": "hit", "when": when, "once": True, "do": read.steps}]}


def _understands(sentence: str, context: Context, turn: _Multiattack) -> bool:
    edit: Callable[[_Multiattack], None]
    for edit in Sentence(sentence, context).readings("multiattack"):
        before = list(turn.routines)
        try:
            edit(turn)
            require(len(turn.routines) <= MOST and all(len(routine) <= MOST for routine in turn.routines))
        except NotUnderstoodError:
            turn.routines = before
        else:
            return True
    return False


def _bare_count(sentences: list[str]) -> Record:
    """So that the GM may still make as many attacks as an unread Multiattack begins by saying."""
    about_attacks = next((sentence for sentence in sentences if re.search("attack|атак", sentence, re.I)), "")
    words = re.findall(r"\w+", about_attacks.lower())
    count = next((_COUNTS[word] for word in words if word in _COUNTS), 0)
    return {"attacks_per_action": count} if count else {}


def read_multiattack(text: str, context: Context, attacks: list[Record]) -> Record:
    """Keys of the creature's entry."""
    turn, sentences = _Multiattack(attacks), split(text)
    english = [in_english(sentence, context.who, context.names) for sentence in sentences[:MOST]]
    read = 0
    while read < len(english) and _understands(english[read], context, turn):
        read += 1
    effects = turn.keys.pop("effects", [])
    routines = [routine for routine in turn.routines if all(routine)]
    if routines and read < len(english) and (effect := _follow_up(english[read:], context, turn)):
        effects.append(effect)
        read = len(english)
    keys = turn.keys
    if routines:
        written = [
            [list(dict.fromkeys(place)) if len(set(place)) > 1 else place[0] for place in one] for one in routines
        ]
        keys["routines"] = [routine for at, routine in enumerate(written) if routine not in written[:at]]
    else:
        keys, read = _bare_count(sentences), 0
    if read < len(sentences):
        effects.append({"name": context.feature, "text": " ".join(sentences[read:]), "printed": text})
    return keys | ({"effects": effects} if effects else {})
