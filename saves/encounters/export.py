"""A fight or its party as a tidy encounter file. Each is read back before it is given out, so it is sure to open."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from rules.core.fight import FOES, PARTY, SIZES, Creature, Fight, Id
from rules.core.library import Library
from rules.core.names import split_number
from rules.core.readers import Record
from rules.registry import load_system
from rules.text.matching import fold
from rules.text.phrase import BadInput, Phrase, Term, say
from rules.views.system import System
from saves.encounters import encounter, yaml_text
from saves.encounters.entries import write_creature
from saves.encounters.heroes import carried, heroes_in, xp_share
from saves.errors import FileError, blamed_on
from saves.text import check_length, tidy

_BAD_SQUARES = ("in-a-wall", "square-shared")


class Export(NamedTuple):
    text: str
    remarks: Sequence[Phrase]  # what a file could not hold as it is


class NamedParty(NamedTuple):
    name: str  # as `party:` gives it
    members: Mapping[Id, str]  # the heroes of the fight who belong to it


def export_fight(fight: Fight, library: Library, party: NamedParty | None = None) -> Export:
    """Party members who came later stay in their place among the foes. Of a `party`, only the places are written.

    Play can leave a creature where a file may not put one: on another's square, or too large for the map. Whatever
    the reader refuses for that reason gives way, with a remark.
    """
    system, members = load_system(fight.system), party.members if party else {}
    people = [creature for creature in fight.people if creature.id not in members]
    first_foe = next((index for index, creature in enumerate(people) if not creature.in_party), len(people))
    leading = 0 if party else first_foe
    places = {name: system.fields.write_place(fight, fight[tag]) for tag, name in members.items()}
    entries = {
        creature.name: write_creature(system, library, creature, PARTY if index < leading else FOES)
        | system.fields.write_place(fight, creature)
        for index, creature in enumerate(people)
    }
    board = system.fields.write_board(fight)
    remarks: dict[tuple[str, str], Phrase] = {}
    while True:
        document = {"name": fight.name, "system": fight.system, **board, **_sides(list(entries.values()), leading)}
        if party:
            stated = {name: _stated(place) for name, place in places.items() if _stated(place)}
            document |= {PARTY: party.name, encounter.PLACES: stated}
        text = yaml_text.dump_file({key: value for key, value in document.items() if value})
        problem = _why_unreadable(text, library)
        if problem is None:
            return Export(text, list(remarks.values()))
        reason, name = _cause(problem)
        if reason in _BAD_SQUARES and (placed := (places | entries).get(name, {})).get("at"):
            remarks[name, "at"] = say("export-unplaced", who=name, square=placed.pop("at"))
        elif reason == "no-room" and board != system.fields.blank:
            creature = next((creature for creature in people if creature.name == name), None)
            if creature and (remark := _shrink(creature, entries[name])):
                remarks[name, "size"] = remark
            else:
                return _without_a_map(system, fight, library, party)
        else:
            raise BadInput("export-unreadable", problem=problem)


def export_party(fight: Fight, library: Library) -> str:
    """The party as it goes on to its next fight: with its wounds, spent slots, lasting conditions and XP."""
    system, earned = load_system(fight.system), xp_share(fight)
    heroes = [evolve(hero, xp=(hero.xp or 0) + earned) if earned else hero for hero in heroes_in(fight)]
    return party_text(system, [carried(system, library, hero) for hero in heroes], library)


def party_text(system: System, entries: Sequence[Record], library: Library) -> str:
    members = _sides(entries, len(entries), condense=False)[PARTY]
    trial = yaml_text.dump_file({"system": system.id, **system.fields.blank, PARTY: members})
    if problem := _why_unreadable(trial, library):
        raise BadInput("export-unreadable", problem=problem)
    return yaml_text.dump_file({"system": system.id, PARTY: members})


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


def _without_a_map(system: System, fight: Fight, library: Library, party: NamedParty | None) -> Export:
    unplaced = {
        tag: evolve(creature, sheet=evolve(creature.sheet, at=None)) for tag, creature in fight.creatures.items()
    }
    board = system.fields.read_board(dict(system.fields.blank))
    return Export(
        export_fight(evolve(fight, board=board, creatures=unplaced), library, party).text, [say("export-unmapped")]
    )


def _sides(entries: Sequence[Record], leading: int, *, condense: bool = True) -> dict[str, list[Any]]:
    """Goblin 1 to Goblin 4, if they are alike, become `count: 4`, provided that reading numbers them so again."""
    names = {fold(entry["name"]) for entry in entries}
    kinds: set[str] = set()
    sides: dict[str, list[Record]] = {PARTY: [], FOES: []}
    run: Record | None = None  # the last entry written, if it began a kind with its number 1
    for index, full in enumerate(entries):
        entry = _stated(full)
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


def _stated(entry: Record) -> Record:
    return {key: value for key, value in entry.items() if value is not None}


def _continues(first: Record, count: int, entry: Record) -> bool:
    return entry == first | {"name": f"{split_number(first['name'])[0]} {count + 1}"}


def _brief(entry: Record, side: str) -> Any:
    is_looked_up = side == FOES and entry.get("side") != PARTY and "hp" not in entry
    if is_looked_up and entry["name"] == entry.get("from"):
        entry = {key: value for key, value in entry.items() if key != "from"}
    return entry["name"] if len(entry) == 1 else entry
