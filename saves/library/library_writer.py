"""Keeping parties and home-made creatures. Each function gives what the GM must be told."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from attrs import evolve

from rules.core import readers
from rules.core.fight import FOES, PARTY, Creature, Fight
from rules.core.names import split_number
from rules.core.readers import Record
from rules.text.matching import fold
from rules.text.phrase import BadInput, Phrase, say
from rules.views.system import System
from saves.encounters import encounter, yaml_text
from saves.encounters.entries import write_creature
from saves.encounters.export import NamedParty, export_fight, export_party, party_text
from saves.encounters.heroes import heroes_in
from saves.encounters.party import Party, party_of
from saves.encounters.party_record import forget_record, party_folder
from saves.errors import blamed_on, some_of
from saves.files import back_up, file_stem, unused_path, write_new, write_whole
from saves.journal.journal import Journal
from saves.library import srd
from saves.library.bestiary import Bestiary, OwnEntry, creature_folder
from saves.library.prepared import encounter_folder, prepared_fights


def _replace(path: Path, text: str) -> Phrase:
    with blamed_on(path):
        backup = back_up(path) if path.exists() and path.read_bytes() != text.encode() else None
        write_whole(path, text.encode())
    return say("written-over", path=str(path), backup=backup.name) if backup else say("written", path=str(path))


def unused_party_name(fight: Fight) -> str:
    names = [hero.name for hero in heroes_in(fight)]
    if not names:
        raise BadInput("empty-side", side=PARTY)
    return unused_path(party_folder(), file_stem(" ".join(names[:4])), ".yaml").stem


def keep_party(name: str, journal: Journal, save: Path, library: Bestiary) -> tuple[Party, Phrase]:
    """Write the heroes of a fight as a party, for which that fight counts from then on.

    It goes to the file that `party: NAME` reads, so that it hides none and none hides it. If that is the fight's own
    party, the members who are not in the fight stay in it.
    """
    known = (path for path in encounter.party_files(name, party_folder()) if path.parent == party_folder())
    path, own = next(known, party_folder() / f"{file_stem(name)}.yaml"), party_of(journal, library)
    if own and own.path.resolve() == path.resolve():
        return own, write_party(own)
    notice = _replace(path, export_party(journal.fight, library))
    forget_record(path)
    party = Party(path, library, journal, journal.system)
    party.enter(journal, save)
    return party, notice


def write_party(party: Party) -> Phrase:
    """Make a party's file say how it now stands. Its fights go on counting, and can still be undone."""
    party.refresh()
    notice = _replace(party.path, party_text(party.system, list(party.record.standing().values()), party.library))
    party.take_as_written()
    return notice


def keep_prepared(fight: Fight, party: NamedParty | None, source: str, library: Bestiary) -> tuple[Path, list[Phrase]]:
    """It replaces the prepared fight that it was begun from, if that has its name still, and no other."""
    exported, stem = export_fight(fight, library, party), file_stem(fight.name)
    if party and fold(stem) == fold(party.name):  # or `party:` would find the encounter itself
        stem += "-fight"
    same = (known.path for known in prepared_fights([]) if str(known.path) == source and known.name == fight.name)
    path = next(same, None) or unused_path(encounter_folder(), stem, ".yaml")
    return path, [_replace(path, exported.text), *exported.remarks]


def put_away(path: Path) -> Phrase:
    """Take a file off the lists. It stays beside them as a `.bak`."""
    with blamed_on(path):
        backup = back_up(path)
        path.unlink()
    return say("put-away", path=str(backup))


def _fresh_entry(system: System, library: Bestiary, creature: Creature) -> Record:
    """Unhurt, unnumbered, and standing on no other home-made entry."""
    is_from_srd = system.id == srd.SYSTEM and not library.own(system.id, creature.entry)
    fresh = evolve(
        creature,
        name=split_number(creature.name)[0],
        hp=creature.max_hp,
        side=FOES,
        conditions=(),
        initiative=None,
        hidden=False,
        group="",
        temp_hp=0,
        entry=creature.entry if is_from_srd else "",
    )
    return write_creature(system, library, fresh, FOES)


def _file_text(system: System, entry: Record) -> str:
    return yaml_text.dump_file({"system": system.id, "creatures": [entry]})


def _names(name: str) -> Iterator[str]:
    """A plain number would not do: `Imp 2` is looked up as an Imp."""
    yield name
    for suffix in (f" ({number})" for number in count(2)):
        yield name[: readers.LONGEST_NAME - len(suffix)] + suffix


def _is_alone_in_its_file(system: System, own: OwnEntry) -> bool:
    """Whether it is in a file such as keeping it would make."""
    stem = file_stem(f"{own.name} {system.id}")
    return own.file.stem.startswith(stem) and len(encounter.creatures_in(own.file)[1]) == 1


def keep_creatures(
    system: System, library: Bestiary, creatures: Sequence[Creature], *, update: bool = False
) -> list[Phrase]:
    """A creature whose name is taken gets another. With `update`, it replaces one that was kept in the same way."""
    library.refresh()
    entries = {repr(entry): entry for entry in (_fresh_entry(system, library, creature) for creature in creatures)}
    notices: list[Phrase] = []
    written: dict[str, Path] = {}
    try:
        for entry in entries.values():
            notices += _keep(system, library, entry, written, update=update)
    finally:
        library.refresh()
    return [*notices, say("written", path=some_of([str(path) for path in written.values()]))] if written else notices


def _keep(system: System, library: Bestiary, entry: Record, written: dict[str, Path], *, update: bool) -> list[Phrase]:
    """`written` has the new files so far, by the folded name of their creature."""
    wanted = entry["name"]
    rival = library.own(system.id, wanted)
    taken_by = rival.file if rival else written.get(fold(wanted))
    for name in _names(wanted):
        text, own = _file_text(system, entry | {"name": name}), library.own(system.id, name)
        if own and own.keys == yaml_text.load_documents(text)[0]["creatures"][0]:
            return [say("kept-already", name=name, path=str(own.file))]
        if own and update and name == wanted and _is_alone_in_its_file(system, own):
            return [_replace(own.file, text)]
        if own is None and fold(name) not in written:
            break
    path = unused_path(creature_folder(), file_stem(f"{name} {system.id}"), ".yaml")
    write_new(path, text)
    written[fold(name)] = path
    if taken_by:
        return [say("kept-under", name=wanted, kept=name, path=taken_by.name)]
    return [say("kept-before-srd", name=name)] if system.id == srd.SYSTEM and srd.find("creature", name) else []
