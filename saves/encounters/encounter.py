"""Encounter files: from their keys to a fight."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from rules.commands import roster
from rules.core import readers
from rules.core.fight import FOES, MOST_CREATURES, PARTY, Fight
from rules.core.library import Library
from rules.core.names import Namer
from rules.core.questions import DiceSettings
from rules.core.readers import Record
from rules.core.table import Table
from rules.registry import DEFAULT_SYSTEM, SYSTEMS, family, load_system
from rules.text.matching import fold, known_word
from rules.text.phrase import BadInput, Fact, Phrase, say
from rules.text.vocabulary import VOCABULARY
from rules.views.system import System
from saves.encounters import yaml_text
from saves.encounters.heroes import hero_entry
from saves.encounters.party_record import Heroes, PartyRecord, has_record, new_record, party_folder, stored_record
from saves.errors import FileError, blamed_on, some_of
from saves.files import file_stem
from saves.journal import size
from saves.journal.journal import Journal
from saves.text import read_text

VERSION = 1
PLACES = "places"
KEYS = ("name", "system", PARTY, PLACES, FOES, "version")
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
    if title and not named:
        keys = {"name": title.pop(0)} | keys
    return Draft(keys, [say("title-unused", lines=some_of(title))] if title else [])


def system_of(keys: Record) -> System:
    stated = {word: value for key, value in keys.items() if (word := known_word(key, ["system"], VOCABULARY))}
    spellings = {"5e": "dnd5e|dnd|d&d|d&d5e|5", "pathfinder": "pf|pf1|pf1e|pathfinder1e", "gurps": "гурпс"}
    return load_system(
        readers.read_all(stated, {"system": readers.one_of(SYSTEMS, spellings)}).get("system", DEFAULT_SYSTEM)
    )


def party_files(name: str, *folders: Path) -> list[Path]:
    """Every file that `party: NAME` may mean, the likeliest first."""
    name = name.strip()
    if not 0 < len(name.encode(errors="replace")) < 250:
        return []
    spellings = [name, f"{name}.yaml", f"{name}.yml"]
    places = [folder / spelling for folder in folders for spelling in spellings]
    if re.search(r"[^\W_]", name):
        places.append(party_folder() / f"{file_stem(name)}.yaml")  # as a party is kept
    return list({os.path.realpath(path): path for path in places if os.path.isfile(path)}.values())


def _party_like(name: str, folder: Path) -> str | None:
    """The party file that a name is probably a slip for."""
    from rapidfuzz.distance.OSA import distance

    most = 2 if len(name) > 8 else 1 if len(name) > 3 else 0
    for place in (folder, party_folder()):
        for path in sorted(place.glob("*.*")):
            is_party = path.suffix.lower() in (".yaml", ".yml", ".csv", ".tsv", ".json", ".por")
            if is_party and distance(fold(name), fold(path.stem), score_cutoff=most) <= most:
                return path.stem if path.suffix in (".yaml", ".yml") else path.name
    return None


def _party_file(value: Any, folder: Path, remarks: list[Phrase]) -> Path | None:
    """`party: FILE` is beside the encounter or among the GM's own parties."""
    if not isinstance(value, str):
        return None
    found = party_files(value, folder, party_folder())
    if not found and re.search(r"(?i)\.(ya?ml|[ct]sv|json|xml|txt|md|por|gcs|html?|xlsx?|pdf|db)$", value.strip()):
        raise BadInput("no-party-file", value, name=value)
    if not found and len(readers.items(value)) == 1:
        if near := _party_like(value, folder):
            raise BadInput("party-slip", value, name=value, near=near)
        remarks.append(say("party-is-a-hero", name=value))
    if len(found) > 1:
        remarks.append(say("party-shadowed", path=str(found[0]), other=[str(path) for path in found[1:]]))
    return found[0] if found else None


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


def _check_size(recruits: Sequence[roster.Recruit]) -> None:
    total = 0
    for recruit in recruits:
        total += recruit.number * size.size_of(recruit.model)
        size.check_size(total, next((key for key in recruit.entry if key in ("count", "name")), None))


def _imported_party(table: Table, path: Path) -> list[Record]:
    """The heroes of another tool's file. A table names no game unless it has a column for that."""
    imported = None if path.suffix.lower() in (".yaml", ".yml") else table.library.imported(str(path))
    if imported is None:
        return []
    system, entries, remarks = imported
    if family(system) != family(table.system.id) and path.suffix.lower() not in (".csv", ".tsv"):
        raise BadInput("party-other-game", theirs=say(f"system-{system}"), ours=say(f"system-{table.system.id}"))
    for remark in remarks:
        table.log_secret("just", what=remark)
    return entries


def read_party_file(table: Table, path: Path) -> dict[str, roster.Recruit]:
    """A party as its file gives it, by each hero's name."""
    with blamed_on(path, table.system.id):
        entries = _imported_party(table, path) or creatures_in(path)[1]
        recruits = _recruits(table, entries, PARTY, MOST_CREATURES)
        _check_size(recruits)
    kinds: Counter[str] = Counter()
    for recruit in recruits:
        kinds[fold(recruit.model.name)] += recruit.number
    namer, heroes = Namer(table.fight), {}
    for recruit in recruits:
        for _ in range(recruit.number):
            several = kinds[fold(recruit.model.name)] > 1
            name = namer.name(recruit.model.name, several=several, reuse="count" in recruit.entry)
            heroes[name] = recruit._replace(model=evolve(recruit.model, name=name), number=1)
    return heroes


def entries_of(table: Table, filed: Mapping[str, roster.Recruit]) -> Heroes:
    system = load_system(table.system.id)
    return {name: hero_entry(system, table.library, hero.model) for name, hero in filed.items()}


def party_record(
    table: Table, path: Path, filed: Mapping[str, roster.Recruit], in_play: Journal | None = None
) -> tuple[PartyRecord, list[Phrase]]:
    """A party's record, brought up to date, and what the GM must be told of it."""
    entries = entries_of(table, filed)
    try:
        record = stored_record(path) or new_record(path, table.system.id, entries)
    except FileError as error:
        return new_record(path, table.system.id, entries), [error.phrase]
    return record, record.catch_up(entries, table.library, in_play)


def as_they_stand(table: Table, filed: Mapping[str, roster.Recruit], standing: Heroes) -> dict[str, roster.Recruit]:
    """Each keeps the place that the party's file gives her."""
    heroes = {}
    for name, entry in standing.items():
        written = filed[name].entry if name in filed else {}
        place = {key: value for key, value in written.items() if key in table.system.fields.placing}
        heroes[name] = roster.read_entry(table, entry | place | {"count": 1}, PARTY)
    return heroes


def _party_as_it_stands(table: Table, path: Path, remarks: list[Phrase]) -> list[roster.Recruit]:
    filed = read_party_file(table, path)
    if not has_record(path):
        return list(filed.values())
    record, problems = party_record(table, path, filed)
    remarks += problems
    with blamed_on(path, table.system.id):
        return list(as_they_stand(table, filed, record.standing()).values())


def _placed(system: System, heroes: list[roster.Recruit], places: Any, remarks: list[Phrase]) -> list[roster.Recruit]:
    """`places` says where the heroes of a named party begin. One of them may have left it since."""
    if not places:
        return heroes
    read = readers.table_of(readers.name, lambda value: readers.keyed(value, system.fields.placing, system.vocabulary))
    stated = readers.read_all({PLACES: places}, {PLACES: read})[PLACES]
    known = {fold(hero.model.name) for hero in heroes}
    if strangers := [name for name in stated if fold(name) not in known]:
        remarks.append(say("places-unused", who=some_of(strangers)))
    by_name = {fold(name): place for name, place in stated.items()}
    return [hero._replace(entry=hero.entry | by_name.get(fold(hero.model.name), {})) for hero in heroes]


def party_named_in(draft: Draft, file: Path) -> Path | None:
    """The file of the party that an encounter names."""
    named = next((value for key, value in draft.keys.items() if known_word(key, [PARTY], VOCABULARY)), None)
    with blamed_on(file):
        return _party_file(named, file.parent, [])


def build(
    draft: Draft, file: Path, library: Library, dice_settings: DiceSettings | None = None, seed: int = 0
) -> tuple[Fight, list[Fact]]:
    remarks = list(draft.remarks)
    with blamed_on(file):
        system = system_of(draft.keys)
    with blamed_on(file, system.id):
        keys = readers.keyed(draft.keys, (*KEYS, *system.fields.board), system.vocabulary)
        values = readers.read_all(keys, {"name": readers.text, "version": readers.natural})
        if values.get("version", VERSION) > VERSION:
            raise BadInput("save-too-new", version=values["version"], known=VERSION)
        party_file = _party_file(keys.get(PARTY), file.parent, remarks)
        sides = {side: readers.items(keys.get(side, [])) for side in (PARTY, FOES)}
        if sum(map(len, sides.values())) > MOST_CREATURES:
            raise BadInput("too-many-creatures", limit=MOST_CREATURES)
        fight: Fight = Fight(system.id, system.fields.read_board(keys), values.get("name", ""))
        table = Table(fight, system, library, dice_settings=dice_settings, seed=seed)
        if party_file:
            recruits = _party_as_it_stands(table, party_file, remarks)
        else:
            recruits = _recruits(table, sides[PARTY], PARTY, MOST_CREATURES)
        recruits = _placed(system, recruits, keys.get(PLACES, ""), remarks)
        recruits += _recruits(table, sides[FOES], FOES, MOST_CREATURES - sum(hero.number for hero in recruits))
        _check_size(recruits)
        roster.enlist(table, recruits)
    return table.fight, [Fact(say("just", what=remark), secret=True) for remark in remarks] + table.facts


def remarks_among(facts: Sequence[Fact]) -> list[Phrase]:
    """What `build` had to report about the file, apart from what it logged of the fight."""
    return [fact.phrase for fact in facts if fact.phrase.id in ("just", "unknown-words", "from-book")]
