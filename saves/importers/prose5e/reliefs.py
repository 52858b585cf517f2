"""A save that is told of after its harm: "... is blinded. A successful DC 13 Constitution save negates this"."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, Edit, begin_save, require
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.phrases("wards_off", "negate | prevent")
GRAMMAR.table("warded", {"(this | the) effect": "all", "[<them> from] be knocked prone": "prone"})
GRAMMAR.table("warded", {"[<them> from] be (pushed | flung | thrown)": "push"})


@GRAMMAR.value("warded", "the {name:ailment}", "[<them> from] be {name:standard}")
def _that_condition(name: str) -> str | None:
    return name or None


@GRAMMAR.value("halving", "halve the [{kind}] damage", "reduce [the] [{kind}] damage (by | to) half")
def _halving(kind: str = "all") -> str:
    return kind


@GRAMMAR.edit(
    "statement",
    "[{before:sentence}] {save} ({halving} [and <wards_off> {warded}] | <wards_off> {warded} [and {halving}])",
)
def _saves_against_it(
    draft: Draft, save: Record, before: Edit | None = None, halving: str = "", warded: str = ""
) -> None:
    if before:
        before(draft)
    require(not draft.save and not draft.ground and draft.subject == "target")
    spared = [step for step in draft.steps if _is_warded_off(step, warded)]
    require(bool(spared) == bool(warded) and not any("to" in step or "when" in step for step in spared))
    save = save | ({"damage": _halved_damage(draft, halving), "half": True} if halving else {})
    draft.steps[:] = [step for step in draft.steps if not any(step is one for one in spared)]
    draft.go_to(draft.steps)
    step = begin_save(draft, save)
    step["fail"] += spared
    for lasting in draft.lastings:
        if any(lasting.step is one for one in spared):
            lasting.among, lasting.save = step["fail"], step


def _is_warded_off(step: Record, warded: str) -> bool:
    return warded == "all" or (warded in (step.get("apply"), step.get("move")) and "along" not in step)


def _halved_damage(draft: Draft, kind: str) -> str:
    """It is taken out of what was read: the one step of damage, or the last part of an attack's own."""
    harms = [step for step in draft.steps if step.keys() == {"damage"}]
    if len(harms) == 1 and (kind == "all" or all(part.endswith(kind) for part in harms[0]["damage"].split(" plus "))):
        require(kind != "all" or not draft.keys.get("damage"))
        draft.steps.remove(harms[0])
        return str(harms[0]["damage"])
    own, _, last = (draft.keys.get("damage") or "").rpartition(" plus ")
    require(not harms and own and last.endswith(kind) and kind not in own and "instead" not in draft.keys)
    draft.keys["damage"] = own
    return last
