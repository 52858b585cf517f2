"""What a trait makes true of its creature all the time, or while a test holds, as modifiers."""

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests
from saves.importers.prose5e.grammar import GRAMMAR, Context, Sentence
from saves.importers.prose5e.kinds import is_undecided

Modifiers = list[Record]


def read_standing(sentence: str, context: Context) -> Record | None:
    """An effect without its name, or None if the sentence is of another kind."""
    return next(Sentence(sentence, context).readings("standing"), None)


def _under(tests: Tests, modifiers: Modifiers) -> Modifiers:
    return [modifier | {"when": [*modifier.get("when", ()), *tests]} if tests else modifier for modifier in modifiers]


@GRAMMAR.value("so_long", "(while | if | when | as long as) {tests:own_facts}", "while {tests:own_plight}")
def _while(tests: Tests) -> Tests | None:
    is_of_a_blow = {"advantage", "critical", "charged", "seen"} & set(tests)
    return None if is_of_a_blow else tests


GRAMMAR.table("own_plight", {"bloodied": ["self bloodied"], "in sunlight": ["self in sunlight"]})
GRAMMAR.table("own_plight", {"underwater | in water": ["self in water|running_water"]})
GRAMMAR.table("so_long", {"(in | during) the first round of [a | each] combat": ["first-round"]})


@GRAMMAR.value("standing", "[<link>] [{before:so_long}] {said:standing_clause+} [{after:so_long}]")
def _its_own(said: list[Modifiers], before: Tests | None = None, after: Tests | None = None) -> Record | None:
    """After several clauses it is not plain which of them a test limits."""
    if after and len(said) > 1:
        return None
    modifiers = _under([*(before or ()), *(after or ())], [each for listed in said for each in listed])
    if any(modifier["to"] == "ac" and "when" not in modifier for modifier in modifiers):
        return None  # its printed AC may hold that already
    return {"modifiers": modifiers}


@GRAMMAR.value("standing", "{targets} {said:boon+}")
def _an_aura(targets: Record, said: list[Modifiers]) -> Record | None:
    if "within" not in targets or targets.keys() - {"within", "affects", "only"} or targets["only"]:
        return None
    modifiers = [each for listed in said for each in listed]
    if any("self " in test or test == "source" for modifier in modifiers for test in modifier.get("when", ())):
        return None
    if targets.get("affects") == "allies":  # which would take in its bearer
        modifiers = _under(["not source myself"], modifiers)
    return {"reach": targets["within"], "modifiers": modifiers} | {
        key: targets[key] for key in targets.keys() & {"affects"}
    }


@GRAMMAR.value("standing_clause", "<me> {said:boon+}")
def _all_of_them(said: list[Modifiers]) -> Modifiers:
    return [each for listed in said for each in listed]


@GRAMMAR.value("standing_clause", "[all] attack [roll] [made] against <me> (have | be made with) {gives:edge_of}")
def _is_hard_to_hit(gives: str) -> Modifiers:
    return [{"to": "attacked", "gives": gives}]


@GRAMMAR.value("standing_clause", "<my> [{tests:sort_of_attack}] attack deal a (extra | additional) {damage}")
def _strikes_harder(damage: str, tests: Tests | None = None) -> Modifiers | None:
    return None if is_undecided(damage) else _under(tests or [], [{"to": "damage", "add": damage}])


GRAMMAR.table("sort_of_attack", {"melee": ["melee"], "weapon": ["weapon"], "melee weapon": ["melee", "weapon"]})
GRAMMAR.table("standing_clause", {"<my> [weapon] attack be magical": [{"to": "attack", "gives": "magic"}]})
# Noticing things is no part of a fight.
GRAMMAR.table(
    "standing_clause",
    {
        "<my> perception be <number> (when | while) perceiving by <sense/>": [],
        "magic can't put <me> to sleep": [{"to": "condition", "gives": "immune", "when": ["against sleep"]}],
    },
)
GRAMMAR.phrases("sense", "sight | smell | hearing")


@GRAMMAR.value("boon", "{modifiers:modifier}")
def _as_for_a_time(modifiers: Modifiers) -> Modifiers | None:
    """ "Against it" has no one to mean here."""
    return None if any("source" in test for modifier in modifiers for test in modifier.get("when", ())) else modifiers


@GRAMMAR.value("boon", "have {gives:edge_of} on [{sort:sort_of_attack}] attack [roll] against {tests:prey}")
def _preys(gives: str, tests: Tests, sort: Tests | None = None) -> Modifiers:
    return [{"to": "attack", "gives": gives, "when": [*(sort or ()), *tests]}]


@GRAMMAR.value("prey", "[a | any] {being} [{more:qualities}]")
def _prey(being: Tests, more: Tests | None = None) -> Tests | None:
    return [*being, *(more or ())] or None


GRAMMAR.table(
    "quality",
    {
        "be below half [of] its hp [maximum]": ["below-half"],
        "(hasn't | have not) (taken a turn | acted) [in the combat] yet": ["not acted"],
        "have (one | at least one) of <my> ally within 5 feet [of it]": ["ally-on-target"],
    },
)
GRAMMAR.table("boon", {"doesn't provoke opportunity attack": [{"to": "provoking", "gives": "none"}]})
GRAMMAR.table(
    "boon",
    {
        "have advantage on ([ability] check and save | save and [ability] check) [made] to escape a grapple": [
            {"to": stat, "gives": "advantage", "when": ["against grappled"]} for stat in ("check", "save")
        ]
    },
)

# Defences. To be resistant to a condition, as Black Flag has it, is to save against it with advantage.
_AGAINST_A_CONDITION = {"resist": ("save", "advantage"), "vulnerable": ("save", "disadvantage")}


@GRAMMAR.value("bane", "{kinds:kind+} damage [{plain:nonmagical}]")
def _kinds_of_damage(kinds: list[str], *, plain: bool = False) -> Tests:
    return [f"damage {'|'.join(kinds)}", *(["not magical", "by-attack"] if plain else [])]


@GRAMMAR.value("bane", "the {names:any_condition+} condition")
def _conditions(names: list[str]) -> Tests:
    return [f"against {'|'.join(names)}"]


GRAMMAR.phrases("nonmagical", "from nonmagical attack")
GRAMMAR.table("bane", {"exhaustion": ["against exhaustion"]})
GRAMMAR.table("any_condition", {"grappled": "grappled"})


@GRAMMAR.value("any_condition", "{name:standard}")
def _standard(name: str) -> str:
    return name


@GRAMMAR.value("to_a_bane", "[to] {tests:bane}")
def _to(tests: Tests) -> Tests:
    return tests


@GRAMMAR.value("boon", "(be | have) {warding} to {banes:to_a_bane+}")
def _is_warded(warding: str, banes: list[Tests]) -> Modifiers:
    stat, gives = _AGAINST_A_CONDITION.get(warding, ("condition", "immune"))
    return [
        {"to": "taken", "gives": warding, "when": bane}
        if bane[0].startswith("damage")
        else {"to": stat, "gives": gives, "when": bane}
        for bane in banes
    ]
