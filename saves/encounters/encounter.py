"""Encounter files: from their keys to a fight, and from a fight back to a tidy file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from rules.commands import roster
from rules.commands.fields import ATTRIBUTES, common_fields
from rules.core import readers
from rules.core.fight import FOES, MOST_CREATURES, PARTY, Creature, Fight, Status
from rules.core.library import Library
from rules.core.names import split_number
from rules.core.questions import DiceSettings
from rules.core.readers import Record
from rules.core.table import Table
from rules.registry import DEFAULT_SYSTEM, SYSTEMS, load_system
from rules.text.matching import fold, known_word
from rules.text.phrase import BadInput, Fact, Phrase, say
from rules.text.vocabulary import VOCABULARY
from rules.views.system import System
from saves.encounters import yaml_text
from saves.errors import blamed_on
from saves.files import home, read_text
from saves.journal.patches import plain

VERSION = 1
KEYS = ("name", "system", PARTY, FOES, "version")
_TOP_KEY = re.compile(r"""(?m)^["']?([^\W\d][\w ]{0,20})["']? *:(?=\s|$)""")


class Draft(NamedTuple):
    """An encounter's keys, and what its reader has to report."""

    keys: Record
    remarks: Sequence[Phrase] = ()


def _top_keys(text: str, words: Sequence[str]) -> Iterator[re.Match[str]]:
    return (key for key in _TOP_KEY.finditer(text) if known_word(key[1], words, VOCABULARY))


def looks_like_encounter(text: str) -> bool:
    flow = re.match(r"""\s*\{[^\n]*\b(party|foes)\b""", text, re.IGNORECASE)
    return bool(flow) or any(_top_keys(text, (PARTY, FOES, "system", "zones", "map", "scene")))


def has_sides(keys: Record) -> bool:
    return any(known_word(key, (PARTY, FOES), VOCABULARY) for key in keys)


def parse(text: str) -> Draft:
    """Lines above the first key are a title, which names the fight unless a key does."""
    first = next(_top_keys(text, (*KEYS, "zones", "options", "map", "scene")), None)
    above = text[: first.start()] if first else ""
    title = [line.strip() for line in above.splitlines() if line.strip() and not line.startswith(("#", "---", "%"))]
    if any(re.fullmatch(r"[\w-]+:.*", line) and (line.endswith(":") or line.islower()) for line in title):
        above, title = "", []  # an unknown key, which is an error and no title
    documents = yaml_text.load_documents(text[len(above) :], above.count("\n") + 1)
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise BadInput("not-an-encounter" if len(documents) < 2 else "several-documents")
    keys = documents[0]
    named = any(known_word(key, ["name"], VOCABULARY) for key in keys)
    return Draft({"name": title[0][: readers.LONGEST_NAME]} | keys if title and not named else keys)


def system_of(keys: Record) -> System:
    stated = {word: value for key, value in keys.items() if (word := known_word(key, ["system"], VOCABULARY))}
    spellings = {"5e": "dnd5e|dnd|d&d|d&d5e|5", "pathfinder": "pf|pf1|pf1e|pathfinder1e", "gurps": "гурпс"}
    return load_system(
        readers.read_all(stated, {"system": readers.one_of(SYSTEMS, spellings)}).get("system", DEFAULT_SYSTEM)
    )


def party_folder() -> Path:
    return home() / "parties"


def _party_file(value: Any, folder: Path) -> Path | None:
    """`party: FILE` is beside the encounter or among the GM's own parties."""
    if not isinstance(value, str) or not value.strip():
        return None
    places = [
        base / f"{value.strip()}{ending}" for base in (folder, party_folder()) for ending in ("", ".yaml", ".yml")
    ]
    found = next((path for path in places if len(value) < 250 and path.is_file()), None)
    if found is None and value.lower().endswith((".yaml", ".yml", ".csv")):
        raise BadInput("no-party-file", value, name=value)
    return found


def creatures_in(path: Path) -> tuple[System, list[Any]]:
    """The entries of a party or a library file: an encounter, a list of creatures, or one creature."""
    with blamed_on(path):
        text = read_text(path)
        found = [parse(text).keys] if looks_like_encounter(text) else yaml_text.load_documents(text)
        if len(found) != 1 or not isinstance(found[0], dict):
            return load_system(DEFAULT_SYSTEM), [entry for document in found for entry in readers.items(document)]
        keys = found[0]
        sides = [value for key, value in keys.items() if known_word(key, (PARTY, FOES, "creatures"), VOCABULARY)]
        alone = {key: value for key, value in keys.items() if not known_word(key, ["system"], VOCABULARY)}
        return system_of(keys), [entry for side in sides for entry in readers.items(side)] if sides else [alone]


def _recruits(table: Table, entries: list[Any], side: str, room: int) -> list[roster.Recruit]:
    recruits = []
    for entry in entries:
        recruits.append(roster.read_entry(table, entry, side))
        room -= recruits[-1].number
        if room < 0:
            raise BadInput("too-many-creatures", limit=MOST_CREATURES)
    return recruits


def read_party(table: Table, path: Path) -> list[roster.Recruit]:
    entries = creatures_in(path)[1]
    with blamed_on(path, table.system.id):
        return _recruits(table, entries, PARTY, MOST_CREATURES)


def build(
    draft: Draft, file: Path, library: Library, dice_settings: DiceSettings | None = None, seed: int = 0
) -> tuple[Fight, list[Fact]]:
    with blamed_on(file):
        system = system_of(draft.keys)
    with blamed_on(file, system.id):
        keys = readers.keyed(draft.keys, (*KEYS, *system.fields.board), system.vocabulary)
        values = readers.read_all(keys, {"name": readers.text, "version": readers.natural})
        if values.get("version", VERSION) > VERSION:
            raise BadInput("save-too-new", version=values["version"], known=VERSION)
        party_file = _party_file(keys.get(PARTY), file.parent)
        sides = {side: readers.items(keys.get(side, [])) for side in (PARTY, FOES)}
        if sum(map(len, sides.values())) > MOST_CREATURES:
            raise BadInput("too-many-creatures", limit=MOST_CREATURES)
        fight: Fight = Fight(system.id, system.fields.read_board(keys), values.get("name", ""))
        table = Table(fight, system, library, dice_settings=dice_settings, seed=seed)
        recruits = (
            read_party(table, party_file) if party_file else _recruits(table, sides[PARTY], PARTY, MOST_CREATURES)
        )
        recruits += _recruits(table, sides[FOES], FOES, MOST_CREATURES - sum(one.number for one in recruits))
        roster.enlist(table, recruits)
    return table.fight, [Fact(say("just", what=remark), secret=True) for remark in draft.remarks] + table.facts


def _shortened(system: System, library: Library, key: str, item: Any) -> Any:
    """An attack or a spell by its name alone, where that reads back the same."""
    if not hasattr(item, "name"):
        return plain(item)
    by_name = system.fields.sheet[key](system.fields.expand({key: [item.name]}, library)[key])
    return item.name if by_name == (item,) else plain(item)


def write_creature(system: System, library: Library, creature: Creature, side: str) -> Record:
    """The keys in which a creature differs from what its name, or its bestiary entry, would give."""
    table: Table = Table(Fight(system.id, system.fields.board_type()), system, library)
    entry: Record = {"name": creature.name}
    if creature.entry and library.find(system.id, "creature", creature.entry):
        entry["from"] = creature.entry
    base = roster.read_entry(table, {"name": "-", **{k: v for k, v in entry.items() if k == "from"}}, PARTY).model
    base = evolve(base, side=side)
    for key in common_fields(system):
        if (value := getattr(creature, key)) != getattr(base, key) and key not in ("hp", "max_hp", "conditions"):
            entry[key] = "unknown" if value is None else plain(value)
    if (creature.hp, creature.max_hp) != (base.hp, base.max_hp) or (side != PARTY and "from" not in entry):
        whole = creature.hp == creature.max_hp or creature.max_hp is None
        entry["hp"] = "unknown" if creature.hp is None else creature.hp if whole else f"{creature.hp}/{creature.max_hp}"
    if lasting := _lasting(creature):
        entry["conditions"] = lasting
    for key in system.fields.sheet:
        value = getattr(creature.sheet, ATTRIBUTES.get(key, key))
        if value != getattr(base.sheet, ATTRIBUTES.get(key, key)):
            entry[key] = "unknown" if value is None else _written(system, library, key, creature)
    if split_number(creature.name)[1] is None and roster.split_count(creature.name)[1] is not None:
        entry["count"] = 1
    return entry


def field_values(fight: Fight, library: Library, creature: Creature) -> Record:
    """Every field that can be set, as a file would give it."""
    system = load_system(fight.system)
    values = {key: plain(getattr(creature, key)) for key in ("name", *common_fields(system))}
    values["conditions"] = _lasting(creature)
    values |= {key: _written(system, library, key, creature) for key in system.fields.sheet}
    return values | system.fields.write_place(fight, creature)


def _lasting(creature: Creature) -> list[Any]:
    """Its conditions as a file gives them: by name alone, where that says it all."""
    lasting = [plain(evolve(one, ends=None, by="", source="")) for one in creature.conditions]
    return [one if len(one) > 1 else one["name"] for one in lasting]


def _written(system: System, library: Library, key: str, creature: Creature) -> Any:
    value = getattr(creature.sheet, ATTRIBUTES.get(key, key))
    return [_shortened(system, library, key, item) for item in value] if isinstance(value, tuple) else plain(value)


def _condensed(entries: list[Record]) -> list[Any]:
    """Goblin 1 to Goblin 4, if they are alike, become `count: 4`."""
    result: list[Record] = []
    for entry in entries:
        kind, number = split_number(entry["name"])
        last = result[-1] if result else {}
        alike = {**last, "name": "", "count": 0} == {**entry, "name": "", "count": 0}
        if (
            number
            and alike
            and number == last.get("count", 1) + 1
            and last["name"] in (f"{kind} 1", *[kind] * ("count" in last))
        ):
            result[-1] = {**last, "name": kind, "count": number}
        else:
            result.append(entry)
    return result


def _brief(entry: Record, side: str) -> Any:
    if side == FOES and "hp" not in entry and fold(entry["name"]) == fold(entry.get("from", "")):
        entry = {key: value for key, value in entry.items() if key != "from"}
    return entry["name"] if len(entry) == 1 else entry


def write(fight: Fight, library: Library) -> str:
    """An encounter file that opens to this fight. Party members who came later stay in their place among the foes."""
    system = load_system(fight.system)
    people = fight.people
    leading = next((index for index, one in enumerate(people) if one.side != PARTY), len(people))
    document: Record = {"name": fight.name, "system": fight.system, **system.fields.write_board(fight)}
    for side, members in ((PARTY, people[:leading]), (FOES, people[leading:])):
        placed = [write_creature(system, library, one, side) | system.fields.write_place(fight, one) for one in members]
        entries = [{key: value for key, value in entry.items() if value is not None} for entry in placed]
        document[side] = [_brief(entry, side) for entry in _condensed(entries)]
    return yaml_text.dump({key: value for key, value in document.items() if value})


def write_party(fight: Fight, library: Library, rest: str = "") -> str:
    """The party as it goes on to its next fight: with its wounds, spent slots and lasting conditions."""
    system, members = load_system(fight.system), []
    passing = ("prone", "surprised", "fled", "surrendered", "flat-footed", "concentrating", "grappled", "stunned")
    for one in fight.people:
        if one.side == PARTY:
            lasting = tuple(c for c in one.conditions if not (c.ends or c.by or c.save or c.name in passing))
            member = evolve(one, conditions=lasting, initiative=None, hidden=False)
            member = system.fields.rested(member, rest) if rest and not one.has(Status.DEAD) else member
            entry = write_creature(system, library, member, PARTY) | dict.fromkeys(system.fields.left_behind)
            members.append(_brief({key: value for key, value in entry.items() if value is not None}, PARTY))
    return yaml_text.dump({"system": fight.system, PARTY: members})
