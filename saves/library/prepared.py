"""The fights that the GM has ready: the files in `encounters/`, and those opened from elsewhere that name a party."""

import os
from pathlib import Path
from typing import NamedTuple

from rules.text.matching import clean, known_word
from rules.text.phrase import Phrase
from rules.text.vocabulary import VOCABULARY
from saves.encounters import encounter
from saves.errors import FileError, blamed_on
from saves.files import home
from saves.journal.recent import ENDED, Recent
from saves.library.bestiary import yaml_files
from saves.text import read_text


class Prepared(NamedTuple):
    path: Path
    name: str
    party: Path | None = None
    played: bool = False
    problem: Phrase | None = None  # why it cannot be read


def encounter_folder() -> Path:
    return home() / "encounters"


def _read(path: Path, *, played: bool) -> Prepared:
    try:
        with blamed_on(path):
            draft = encounter.parse(read_text(path))
        party = encounter.party_named_in(draft, path)
    except FileError as error:
        return Prepared(path, clean(path.stem), problem=error.phrase)
    name = next((value for key, value in draft.keys.items() if known_word(key, ["name"], VOCABULARY)), "")
    return Prepared(path, clean(str(name or path.stem)), party and party.resolve(), played)


def prepared_fights(recent: list[Recent]) -> list[Prepared]:
    """By name, with those that have been played to their end last."""
    played = {fight.source for fight in recent if fight.state == ENDED}
    own = [Path(os.path.realpath(path)) for path in yaml_files(encounter_folder())]
    others = {Path(fight.source) for fight in recent if fight.names_a_party and os.path.isfile(fight.source)}
    fights = [_read(path, played=str(path) in played) for path in {*own, *others}]
    return sorted(fights, key=lambda fight: (fight.played, fight.name.casefold(), fight.path))
