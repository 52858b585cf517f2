"""Webs, vines and tentacles that can be attacked."""

from rules.core.readers import Record
from rules.dnd5e.vocabulary import DAMAGE_KINDS
from saves.importers.prose5e.draft import HOLDS, Draft, Lasting, require
from saves.importers.prose5e.durations import end
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.table(
    "warding",
    {"vulnerability | vulnerable": "vulnerable", "immunity | immune": "immune", "resistance | resistant": "resist"},
)
GRAMMAR.phrases(
    "bond_name",
    "(the | a | each | this | these | <self>) <label> [(holding | grappling | restraining) (a | each) <one>]",
)


@GRAMMAR.value("bond_stat", "[a] ac [of] {ac:number}", "hp {hp:number}", "{hp:number} hp")
def _figure(**figure: int) -> Record:
    return figure


@GRAMMAR.value("bond_stat", "[it] [be | have] {warding} to {kinds:kind+} [damage]")
def _warding(warding: str, kinds: list[str]) -> Record:
    return {warding: kinds}


@GRAMMAR.value("bond_stats", "{stats:bond_stat+}")
def _all_told(stats: list[Record]) -> Record | None:
    bond = {key: value for stat in stats for key, value in stat.items()}
    return bond if len(bond) == len(stats) and bond.get("ac") and bond.get("hp") else None


@GRAMMAR.value("event", "<bond_name> be destroyed {bond:bond_stats}")
def _until_destroyed(bond: Record) -> Record:
    return {"bond": bond}


def _held_by_it(draft: Draft) -> Lasting:
    held = [lasting for lasting in draft.lastings if lasting.step["apply"] in ("restrained", *HOLDS)]
    require(len(held) == 1)
    return held[0]


GRAMMAR.phrases(
    "lets_it_go",
    "(freeing | releasing | to free) (<them> | [the | a] <state> <one>) | ending the (effect | grapple | condition)",
)


@GRAMMAR.edit(
    "statement",
    "[alternatively] <bond_name> can [also] be (attacked | attack | damaged) and destroyed {bond:bond_stats} "
    "[<lets_it_go>]",
    "<bond_name> can [also] be attacked {bond:bond_stats}",
    "<bond_name> can be damaged freeing a creature it have grappled when destroyed {bond:bond_stats}",
    "(the | this) (effect | condition) [also] end if <bond_name> be destroyed {bond:bond_stats}",
)
def _can_be_attacked(draft: Draft, bond: Record) -> None:
    end(draft, _held_by_it(draft), {"bond": bond})


@GRAMMAR.edit("statement", "(the | this) (effect | condition) [also] end if <bond_name> be destroyed")
def _ends_with_it(draft: Draft) -> None:
    _held_by_it(draft).awaited["bond"] = draft.sentence


@GRAMMAR.edit("statement", "<bond_name> (have | be a object with) {bond:bond_stats}")
def _has_figures(draft: Draft, bond: Record) -> None:
    """Where nothing has said that it can be destroyed, it is what restrains, and no limb that would grow back."""
    held = _held_by_it(draft)
    require(held.awaited.pop("bond", None) is not None or held.step["apply"] == "restrained")
    _can_be_attacked(draft, bond)


@GRAMMAR.edit(
    "statement",
    "[alternatively] dealing {hp:number} {kind} damage to <bond_name> ac {ac:number} [also] free <them> "
    "[without harming it] [ending the effect] [and destroying <bond_name>]",
)
def _can_be_cut(draft: Draft, hp: int, kind: str, ac: int) -> None:
    require(hp)
    _can_be_attacked(draft, {"ac": ac, "hp": hp, "immune": [other for other in DAMAGE_KINDS if other != kind]})


@GRAMMAR.edit(
    "statement",
    "(damaging | destroying) <bond_name> deal no damage to <self> [and a destroyed <label> regrow at the start of "
    "<self> next turn | which can extrude a replacement <label> on its next turn]",
)
def _is_not_its_body(draft: Draft) -> None:
    require("bond" in _held_by_it(draft).step)
