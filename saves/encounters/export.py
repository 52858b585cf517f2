"""A fight or its party as a tidy encounter file. Each is read back before it is given out, so it is sure to open."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from rules.core import conditions
from rules.core.fight import FOES, PARTY, SIZES, Condition, Creature, Fight, Status
from rules.core.library import Library
from rules.core.names import split_number
from rules.core.readers import Record
from rules.registry import load_system
from rules.text.matching import fold
from rules.text.phrase import BadInput, Phrase, Term, say
from rules.views.system import System
from saves.encounters import encounter, yaml_text
from saves.encounters.entries import write_creature
from saves.errors import FileError, blamed_on
from saves.text import check_length, tidy

# The conditions that end with the fight.
_PASSING = ("prone", "surprised", "fled", "surrendered", "flat-footed", "concentrating", "grappled", "stunned")
_BAD_SQUARES = ("in-a-wall", "square-shared")


class Export(NamedTuple):
    text: str
    remarks: Sequence[Phrase]  # what a file could not hold as it is


def export_fight(fight: Fight, library: Library) -> Export:
    """Party members who came later stay in their place among the foes.

    Play can leave a creature where a file may not put one: on another's square, or too large for the map. Whatever
    the reader refuses for that reason gives way, with a remark.
    """
    system, people = load_system(fight.system), fight.people
    leading = next((index for index, creature in enumerate(people) if not creature.in_party), len(people))
    entries = {
        creature.name: write_creature(system, library, creature, PARTY if index < leading else FOES)
        | system.fields.write_place(fight, creature)
        for index, creature in enumerate(people)
    }
    board = system.fields.write_board(fight)
    remarks: dict[tuple[str, str], Phrase] = {}
    while True:
        document = {"name": fight.name, "system": fight.system, **board, **_sides(list(entries.values()), leading)}
        text = yaml_text.dump_file({key: value for key, value in document.items() if value})
        problem = _why_unreadable(text, library)
        if problem is None:
            return Export(text, list(remarks.values()))
        reason, name = _cause(problem)
        if reason in _BAD_SQUARES and entries.get(name, {}).get("at"):
            remarks[name, "at"] = say("export-unplaced", who=name, square=entries[name].pop("at"))
        elif reason == "no-room" and board != system.fields.blank:
            creature = next(creature for creature in people if creature.name == name)
            if remark := _shrink(creature, entries[name]):
                remarks[name, "size"] = remark
            else:
                return _without_a_map(system, fight, library)
        else:
            raise BadInput("export-unreadable", problem=problem)


def export_party(fight: Fight, library: Library, rest: str = "") -> str:
    """The party as it goes on to its next fight: with its wounds, spent slots and lasting conditions."""
    system = load_system(fight.system)
    entries = [
        write_creature(system, library, _after_the_fight(system, hero, rest), PARTY)
        | dict.fromkeys(system.fields.left_behind)
        for hero in fight.people
        if hero.in_party and not hero.summoner
    ]
    members = _sides(entries, len(entries), condense=False)[PARTY]
    trial = yaml_text.dump_file({"system": fight.system, **system.fields.blank, PARTY: members})
    if problem := _why_unreadable(trial, library):
        raise BadInput("export-unreadable", problem=problem)
    return yaml_text.dump_file({"system": fight.system, PARTY: members})


def _after_the_fight(system: System, hero: Creature, rest: str) -> Creature:
    def passes(condition: Condition) -> bool:
        return bool(condition.ends or condition.by or condition.save or condition.escape) or condition.name in _PASSING

    wholes = {condition.name for condition in hero.conditions if passes(condition)}
    member = conditions.without(
        system.fields.unchanged(hero), lambda condition: passes(condition) or condition.part_of in wholes
    )
    member = evolve(member, initiative=None, hidden=False)
    return system.fields.rested(member, rest) if rest and not hero.has(Status.DEAD) else member


def _why_unreadable(text: str, library: Library) -> Phrase | None:
    try:
        with blamed_on(""):
            check_length(len(text.encode()))
            encounter.build(encounter.parse(tidy(text)), Path(), library)
    except FileError as error:
        return error.problem
    return None


def _cause(problem: Phrase) -> tuple[str, str]:
    """The innermost message of an error, and the creature that it is about."""
    message, args = problem.id, problem.args
    while message == "in-field":
        message, args = args["problem"]["say"], args["problem"]["with"]
    return message, args["who"]["name"] if isinstance(args.get("who"), dict) else ""


def _shrink(creature: Creature, entry: Record) -> Phrase | None:
    rank = SIZES.index(entry.get("size", creature.size))
    if rank <= SIZES.index("medium"):
        return None
    entry["size"] = SIZES[rank - 1]
    return say("export-shrunk", who=creature, size=Term(creature.size), smaller=Term(entry["size"]))


def _without_a_map(system: System, fight: Fight, library: Library) -> Export:
    unplaced = {
        tag: evolve(creature, sheet=evolve(creature.sheet, at=None)) for tag, creature in fight.creatures.items()
    }
    board = system.fields.read_board(dict(system.fields.blank))
    return Export(export_fight(evolve(fight, board=board, creatures=unplaced), library).text, [say("export-unmapped")])


def _sides(entries: Sequence[Record], leading: int, *, condense: bool = True) -> dict[str, list[Any]]:
    """Goblin 1 to Goblin 4, if they are alike, become `count: 4`, provided that reading numbers them so again."""
    names = {fold(entry["name"]) for entry in entries}
    kinds: set[str] = set()
    sides: dict[str, list[Record]] = {PARTY: [], FOES: []}
    run: Record | None = None  # the last entry written, if it began a kind with its number 1
    for index, full in enumerate(entries):
        entry = {key: value for key, value in full.items() if value is not None}
        members, (kind, number) = sides[PARTY if index < leading else FOES], split_number(entry["name"])
        if run and members and _continues(run, members[-1].get("count", 1), entry):
            members[-1] = run | {"name": kind, "count": number}
            continue
        if number is None and fold(kind) in kinds:
            entry["count"] = 1  # or it would be taken for the next of its kind
        begins = condense and entry["name"] == f"{kind} 1" and fold(kind) not in kinds and fold(kind) not in names
        run = entry if begins else None
        kinds.add(fold(kind))
        members.append(entry)
    return {side: [_brief(entry, side) for entry in members] for side, members in sides.items()}


def _continues(first: Record, count: int, entry: Record) -> bool:
    return entry == first | {"name": f"{split_number(first['name'])[0]} {count + 1}"}


def _brief(entry: Record, side: str) -> Any:
    is_looked_up = side == FOES and entry.get("side") != PARTY and "hp" not in entry
    if is_looked_up and entry["name"] == entry.get("from"):
        entry = {key: value for key, value in entry.items() if key != "from"}
    return entry["name"] if len(entry) == 1 else entry
