"""Damage whose type is chosen, or is set by one of the creature's traits. The GM is asked which it is."""

import re

from rules.core.readers import Record
from rules.dnd5e.vocabulary import DAMAGE_KINDS
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence
from saves.importers.prose5e.terms import trait_at

Steps = list[Record]
_NO_WHOLE_LIST = r"(?i)for example|such as|e\.g\.|can['’]?t|except|other than"
_EITHER = "/"  # between the types, until the feature has been read
_BRANCHES = ("do", "hit", "fail", "success")

GRAMMAR.phrases("as_it_chooses", "[of] <my> (choice | choosing) | (chosen | selected) by <me> | [that] <me> choose")
GRAMMAR.phrases(
    "as_its_trait_says",
    "[as] (determined | defined | noted | chosen | described | given | specified) (by | in | for | with) [<my> | the]",
    "(based on | depending on | from | of) [<my> | the]",
)


@GRAMMAR.value("kind_of_damage", "{name:kind} [damage]")
def _kind_of_damage(name: str) -> str:
    return name


@GRAMMAR.value("kinds", "{kinds:kind_of_damage/} or {last:kind_of_damage}")
def _listed(kinds: list[str], last: str) -> list[str]:
    return [*kinds, last]


@GRAMMAR.scanner
def _kinds_of_a_trait(sentence: Sentence, at: int) -> Meanings:
    """Those that the trait names. If they may be only examples or exceptions, any other too."""
    found = {}
    for end, (_, text) in trait_at(sentence, at).items():
        named = [word for word in dict.fromkeys(re.findall(r"[a-z]+", text.lower())) if word in DAMAGE_KINDS]
        is_the_whole_list = named and not re.search(_NO_WHOLE_LIST, text)
        found[end] = named if is_the_whole_list else list(dict.fromkeys([*named, *DAMAGE_KINDS]))
    return found


@GRAMMAR.value(
    "damage_part",
    "{amount} {kinds} (<as_it_chooses> | <as_its_trait_says> <kinds_of_a_trait> [trait])",
    "{amount} [damage] of (a | one | the) [damage] type (<as_it_chooses> | <as_its_trait_says> <prose>) [from "
    "the following list] {kinds}",
    "{amount} [damage] of (a | one | the) [damage] type <as_its_trait_says> {kinds:kinds_of_a_trait} [trait]",
    "{amount} damage of <my> {kinds:kinds_of_a_trait} [damage] type",
)
def _one_of_them(amount: str, kinds: list[str]) -> str:
    return f"{amount} {_EITHER.join(kinds)}"


def is_undecided(damage: str | None) -> bool:
    return _EITHER in (damage or "")


def each_way(damage: str) -> dict[str, str]:
    """The damage with each of the types that it may have, by that type's name."""
    kinds = next((word for word in damage.split() if is_undecided(word)), "")
    return {kind.title(): damage.replace(kinds, kind) for kind in kinds.split(_EITHER)} if kinds else {}


def decided(steps: Steps) -> Steps:
    """Each step whose damage has no type yet becomes a choice among its copies."""
    return [_decided(step) for step in steps]


def _decided(step: Record) -> Record:
    step = step | {key: decided(step[key]) for key in _BRANCHES if key in step}
    effect = step.get("effect") or step.get("area") or {}
    for holder in (*effect.get("triggers", ()), *step.get("choose", ())):
        if "do" in holder:
            holder["do"] = decided(holder["do"])
    ways = each_way(step.get("damage", ""))
    if not ways:
        return step
    return {"choose": [{"name": name, "do": [_decided(step | {"damage": way})]} for name, way in ways.items()]}
