"""Multiattack: what one action may hold."""

import re
from collections.abc import Callable
from itertools import combinations, product

from rules.core.readers import Record
from saves.importers.prose5e.draft import require
from saves.importers.prose5e.grammar import GRAMMAR, Context, Meanings, NotUnderstoodError, Sentence
from saves.importers.prose5e.outcomes import read_feature
from saves.importers.prose5e.sentences import in_english, split

Place = list[str]  # what may fill it
Routine = list[Place]
Routines = list[Routine]
_ANY = ["melee", "ranged"]
_MOST = 20  # places in a routine, and routines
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
        found = [name for name in place if name not in _ANY]
        for attack in self.attacks:
            is_melee = "range" not in attack or attack.get("thrown")
            if ("melee" in place and is_melee) or ("ranged" in place and "range" in attack):
                found.append(attack["name"])
        return list(dict.fromkeys(found))


# What fills a place

GRAMMAR.table("count", {"a": 1, "both": 2, "any two": 2})
GRAMMAR.table("both", {"both": 2})
GRAMMAR.table("how_often", {"once": 1, "twice": 2})
GRAMMAR.table("sort", {"melee [weapon]": ["melee"], "ranged [weapon]": ["ranged"], "melee or ranged | weapon": _ANY})
GRAMMAR.phrases("form", "[its] (<word> | <word> or <word>) form")


@GRAMMAR.value("count", "{count:number}")
@GRAMMAR.value("how_often", "{count:number} time")
def _count(count: int) -> int | None:
    return count if 0 < count <= _MOST else None


@GRAMMAR.value("means", "[a | b] spellcasting to cast {name:known_spell} [<version>]")
@GRAMMAR.value("means", "[with] [its | her | the | a] {name:feature} [attack | action | ability]")
def _means(name: str) -> str:
    return name


GRAMMAR.table("means", {"[a | b] spellcasting [to cast <spell_name> [<version>]]": "spell"})


@GRAMMAR.value("means", "b {name:feature}")
def _second_choice(name: str) -> str:
    return name


@GRAMMAR.value("place", "{names:means}", "[either] {others:means/} or {names:means}")
def _place(names: str, others: list[str] | None = None) -> Place:
    return [*(others or ()), names]


# So many attacks


@GRAMMAR.value(
    "lot",
    "{count} [other | melee | ranged] {place} attack",
    "{count} [other] [<sort>] attack (with | using) {place} [in any combination]",
    "{count} [other] [<sort>] attack in any combination of {place}",
    "{count} [other] [<sort>] attack using (any combination of {names:means+} | {names:means+} in any combination)",
    "{count} [other] [<sort>] attack using {names:means+} or (both | a combination of them)",
    "{count} [other] [<sort>] attack each of which can be {place}",
    "{count} [other] [{place:sort}] attack",
    "{count} {names:feature/}",
)
@GRAMMAR.value("share", "{count} [attack] (with | to | using) {place} [<form>]", "{count} {place} [attack]")
def _lot(count: int, place: Place | None = None, names: Place | None = None) -> Routine:
    return [list(place or names or _ANY) for _ in range(count)]


@GRAMMAR.value("share", "{count} with its {first:feature} and {more:count} with its {second:feature} <form>")
def _of_this_form(count: int, first: str, more: int, second: str) -> Routine:
    return [*_lot(count, [first]), *_lot(more, [second])]


@GRAMMAR.value("share", "{count} with its <word> <form>", "{count} with its <word> and <count> with its <word> <form>")
@GRAMMAR.value("lot_of_another_form", "{count} <word> attack")
def _of_another_form(count: int) -> Routine:
    return [[] for _ in range(count)]


@GRAMMAR.value("more_with", "{count} with {place}")
def _more_with(count: int, place: Place) -> Routine:
    return _lot(count, place)


@GRAMMAR.value("plan", "{count} attack with {place} and {more:more_with}")
def _with_each(count: int, place: Place, more: Routine) -> list[Routine]:
    return [_lot(count, place), more]


@GRAMMAR.value("plan", "{last:lot}", "{lots:lot+} and {last:lot}")
def _plan(last: Routine, lots: list[Routine] | None = None) -> list[Routine] | None:
    """In "two attacks: one bite and one claw", the first number is the sum of the others."""
    first, *rest = _together(last, lots)
    is_sum = len(rest) > 1 and set(first[0]) <= set(_ANY) and len(_flat(rest)) == len(first)
    return None if is_sum else [first, *rest]


@GRAMMAR.value("shares", "{last:share}", "{lots:share+} [and] {last:share}")
def _together(last: Routine, lots: list[Routine] | None = None) -> list[Routine]:
    return [*(lots or ()), last]


def _flat(lots: list[Routine]) -> Routine:
    return [place for lot in lots for place in lot]


def _alternatives(plans: list[list[Routine]], total: int = 0) -> Routines | None:
    """In "one bite and one claw or one tail", "or" joins only the last two, as the numbers show."""
    choices = [plans[0]]
    for plan in plans[1:]:
        before = choices[-1]
        is_short = len(_flat(before)) < total or len(_flat(plan)) < (total or len(_flat(before)))
        if is_short and len(plan[0]) == len(before[-1]):
            either = [[*place, *other] for place, other in zip(before[-1], plan[0], strict=True)]
            choices[-1] = [*before[:-1], either, *plan[1:]]
        else:
            choices.append(plan)
    routines = [_flat(lots) for lots in choices]
    return routines if not total or len(routines[0]) == total else None


@GRAMMAR.value("plans", "{total:count} [<sort>] attack [either] {plans:shares/}")
def _broken_down(total: int, plans: list[list[Routine]]) -> Routines | None:
    return _alternatives(plans, total)


@GRAMMAR.value("plans", "{count} [<sort>] attack (either with | with either) {place}")
def _all_with_one(count: int, place: Place) -> Routines:
    return [_lot(count, [name]) for name in place]


@GRAMMAR.value("plans", "{last:plan}", "{plans:plan/} or {last:plan}")
def _plans(last: list[Routine], plans: list[list[Routine]] | None = None) -> Routines | None:
    return _alternatives([*(plans or ()), last])


@GRAMMAR.value(
    "act",
    "make either {first:plans} or {second:plans}",
    "[can] [also] make [either] {first:plans} [each turn]",
    "make {first:plans} or {second:plans}",
)
def _makes(first: Routines, second: Routines | None = None) -> Routines:
    return [*first, *(second or ())]


@GRAMMAR.value("blows", "[{count:how_often}] with {place}", "with {place} {count:how_often}", "{count:how_often}")
def _blows(count: int = 1, place: Place | None = None) -> Routine:
    return _lot(count, place)


@GRAMMAR.value("act", "[can] attack {lots:blows+}")
def _attacks(lots: list[Routine]) -> Routines:
    return [_flat(lots)]


@GRAMMAR.value("blow_by_verb", "{name:attack} {count:how_often}")
def _blow_by_verb(name: str, count: int) -> Routine:
    """As in "bites once and claws twice"."""
    return _lot(count, [name])


@GRAMMAR.value("act", "{lots:blow_by_verb+}")
def _attacks_by_verb(lots: list[Routine]) -> Routines:
    return [_flat(lots)]


@GRAMMAR.value("act", "[can] attack with {names:means+}")
def _attacks_with_each(names: Place) -> Routines | None:
    """With "claws", nothing says how many."""
    return None if any(name.endswith("s") for name in names) else [[[name] for name in names]]


@GRAMMAR.value("act", "[<if_able>] [can] [also] use {place} [{count:how_often}] [<if_able>]")
def _uses(place: Place, count: int = 1) -> Routines:
    return [_lot(count, place)]


GRAMMAR.table("act", {"[can] cast (one | a) (spell | cantrip)": [[["spell"]]]})


@GRAMMAR.value("next_act", "[then] [<me>] [then] {routines:act}")
def _next_act(routines: Routines) -> Routines:
    return routines


@GRAMMAR.value("acts", "{acts:next_act+}")
def _acts(acts: list[Routines]) -> Routines | None:
    routines: Routines = [[]]
    for act in acts:
        routines = [[*before, *after] for before, after in product(routines, act)]
        if len(routines) > _MOST:
            return None
    return routines


# Sentences


@GRAMMAR.edit("multiattack", "[or | alternatively] [(in | while in) <form>] {first:acts} [or {others:acts/}]")
def _may_do(turn: _Multiattack, first: Routines, others: list[Routines] | None = None) -> None:
    routines = [routine for listed in (first, *(others or ())) for routine in listed]
    attacks = {attack["name"] for attack in turn.attacks} | set(_ANY)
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
    turn.routines = [_lot(heads, place)]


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
    return count, place or _ANY


@GRAMMAR.value("replaced", "(any | each | either) [of (those | these | its)] [{place:sort} | {place}] attack")
def _all_replaced(place: Place | None = None) -> tuple[int, Place]:
    return 0, place or _ANY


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
    if kinds == _ANY:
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
    _replaces(turn, (1, _ANY), place)


@GRAMMAR.edit("multiattack", "{routines:acts} each of which it can replace with (one | a) use of {place}")
def _replaces_any(turn: _Multiattack, routines: Routines, place: Place) -> None:
    _may_do(turn, routines)
    _replaces(turn, (0, _ANY), place)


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
    turn.routines.append(_lot(count, [name]))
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
            require(len(turn.routines) <= _MOST and all(len(routine) <= _MOST for routine in turn.routines))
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
    english = [in_english(sentence, context.who, context.names) for sentence in sentences[:_MOST]]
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
