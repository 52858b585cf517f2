"""Writing the GM's own files: parties, home-made creatures, and whatever must not replace another file."""

import os
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from rules.core.fight import FOES, PARTY, Creature, Fight
from rules.core.names import split_number
from rules.text.phrase import BadInput, say
from rules.views.system import System
from saves.encounters import encounter, yaml_text
from saves.errors import FileError, blamed_on
from saves.files import file_stem, write_whole
from saves.library import srd
from saves.library.bestiary import Bestiary, creature_folder, yaml_files


def write_new(path: Path, text: str) -> None:
    with blamed_on(path):
        if os.path.exists(path):
            raise FileError(path, say("already-exists"))
        write_whole(path, text.encode())


def _replace(path: Path, text: str) -> Path:
    """The file that was there is kept beside it as `.bak`."""
    with blamed_on(path):
        if path.exists():
            write_whole(path.with_name(f"{path.name}.bak"), path.read_bytes())
        write_whole(path, text.encode())
    return path


def party_name(fight: Fight) -> str:
    """The saved party that has just these heroes, or else a new name."""
    names = [one.name for one in fight.people if one.side == PARTY]
    if not names:
        raise BadInput("empty-side", side=PARTY)
    for path in yaml_files(encounter.party_folder()):
        with suppress(FileError):
            if {
                str(one.get("name") if isinstance(one, dict) else one) for one in encounter.creatures_in(path)[1]
            } == set(names):
                return path.stem
    return file_stem(" ".join(names[:4]))


def keep_party(name: str, fight: Fight, library: Bestiary, rest: str = "") -> Path:
    return _replace(encounter.party_folder() / f"{file_stem(name)}.yaml", encounter.write_party(fight, library, rest))


def keep_creature(system: System, library: Bestiary, creature: Creature) -> Path:
    """It is kept fresh: unhurt, unnumbered, and standing on no other home-made entry."""
    based = system.id == srd.SYSTEM and not library.is_own(system.id, creature.entry)
    name = split_number(creature.name)[0]
    fresh = evolve(
        creature,
        name=name,
        hp=creature.max_hp,
        side=FOES,
        conditions=(),
        initiative=None,
        hidden=False,
        group="",
        temp_hp=0,
        entry=creature.entry * based,
    )
    entry = encounter.write_creature(system, library, fresh, FOES)
    path = creature_folder() / f"{file_stem(f'{name} {system.id}')}.yaml"
    _replace(path, yaml_text.dump({"system": system.id, "creatures": [entry]}))
    library.refresh()
    return path
