"""The phrases that count a Multiattack's attacks: "one bite and two claws, or two spits"."""

from itertools import product

from saves.importers.prose5e.grammar import GRAMMAR

Place = list[str]  # what may fill it
Routine = list[Place]
Routines = list[Routine]
ANY = ["melee", "ranged"]
MOST = 20  # places in a routine, and routines

# What fills a place

GRAMMAR.table("count", {"a": 1, "both": 2, "any two": 2})
GRAMMAR.table("both", {"both": 2})
GRAMMAR.table("how_often", {"once": 1, "twice": 2})
GRAMMAR.table("sort", {"melee [weapon]": ["melee"], "ranged [weapon]": ["ranged"], "melee or ranged | weapon": ANY})
GRAMMAR.phrases("form", "[its] (<word> | <word> or <word>) form")


@GRAMMAR.value("count", "{count:number}")
@GRAMMAR.value("how_often", "{count:number} time")
def _count(count: int) -> int | None:
    return count if 0 < count <= MOST else None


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
@GRAMMAR.value("more_with", "{count} with {place}")
def so_many(count: int, place: Place | None = None, names: Place | None = None) -> Routine:
    return [list(place or names or ANY) for _ in range(count)]


@GRAMMAR.value("share", "{count} with its {first:feature} and {more:count} with its {second:feature} <form>")
def _of_this_form(count: int, first: str, more: int, second: str) -> Routine:
    return [*so_many(count, [first]), *so_many(more, [second])]


@GRAMMAR.value("share", "{count} with its <word> <form>", "{count} with its <word> and <count> with its <word> <form>")
@GRAMMAR.value("lot_of_another_form", "{count} <word> attack")
def _of_another_form(count: int) -> Routine:
    return [[] for _ in range(count)]


@GRAMMAR.value("plan", "{count} attack with {place} and {more:more_with}")
def _with_each(count: int, place: Place, more: Routine) -> list[Routine]:
    return [so_many(count, place), more]


@GRAMMAR.value("plan", "{last:lot}", "{lots:lot+} and {last:lot}")
def _plan(last: Routine, lots: list[Routine] | None = None) -> list[Routine] | None:
    """In "two attacks: one bite and one claw", the first number is the sum of the others."""
    first, *rest = _together(last, lots)
    is_sum = len(rest) > 1 and set(first[0]) <= set(ANY) and len(_flat(rest)) == len(first)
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
    return [so_many(count, [name]) for name in place]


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
    return so_many(count, place)


@GRAMMAR.value("act", "[can] attack {lots:blows+}")
def _attacks(lots: list[Routine]) -> Routines:
    return [_flat(lots)]


@GRAMMAR.value("blow_by_verb", "{name:attack} {count:how_often}")
def _blow_by_verb(name: str, count: int) -> Routine:
    """As in "bites once and claws twice"."""
    return so_many(count, [name])


@GRAMMAR.value("act", "{lots:blow_by_verb+}")
def _attacks_by_verb(lots: list[Routine]) -> Routines:
    return [_flat(lots)]


@GRAMMAR.value("act", "[can] attack with {names:means+}")
def _attacks_with_each(names: Place) -> Routines | None:
    """With "claws", nothing says how many."""
    return None if any(name.endswith("s") for name in names) else [[[name] for name in names]]


@GRAMMAR.value("act", "[<if_able>] [can] [also] use {place} [{count:how_often}] [<if_able>]")
def _uses(place: Place, count: int = 1) -> Routines:
    return [so_many(count, place)]


GRAMMAR.table("act", {"[can] cast (one | a) (spell | cantrip)": [[["spell"]]]})


@GRAMMAR.value("next_act", "[then] [<me>] [then] {routines:act}")
def _next_act(routines: Routines) -> Routines:
    return routines


@GRAMMAR.value("acts", "{acts:next_act+}")
def _acts(acts: list[Routines]) -> Routines | None:
    routines: Routines = [[]]
    for act in acts:
        routines = [[*before, *after] for before, after in product(routines, act)]
        if len(routines) > MOST:
            return None
    return routines
