"""Building a fight with no file: a game, then a party, then the bestiary."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from app.input.controller import KeyController
from app.screens import opening
from app.screens.base import Chooser, Entry
from app.screens.bestiary import BestiaryPage
from rules.commands import roster
from rules.commands.verbs import Command, Verb
from rules.core.fight import FOES, PARTY, Id
from rules.core.table import Table
from rules.registry import SYSTEMS, family, load_system
from rules.text.phrase import BadInput
from saves.encounters import encounter
from saves.errors import FileError
from saves.library.bestiary import yaml_files


def new_fight(controller: KeyController) -> Chooser:
    return Chooser(
        controller,
        "ask-system",
        [Entry(controller.words(f"system-{name}"), partial(_begin, controller, name)) for name in SYSTEMS],
    )


def _begin(controller: KeyController, system: str) -> None:
    keys = {
        "name": controller.words("fight-of", date=date.today().isoformat()),
        "system": system,
        **load_system(system).fields.blank,
    }
    opening.begin(controller, encounter.Draft(keys), Path("fight"))
    parties = _parties(controller)
    controller.push(BestiaryPage(controller, FOES if parties else PARTY, stays=True))
    if parties:
        controller.push(
            Chooser(
                controller,
                "ask-party",
                [*parties, Entry(controller.words("no-party"), partial(_type_a_party, controller))],
            )
        )


def _type_a_party(controller: KeyController) -> None:
    controller.modes[1:] = [BestiaryPage(controller, PARTY, stays=True)]


def _parties(controller: KeyController) -> Sequence[Entry]:
    """The GM's parties for this game. One that cannot be read is listed with the reason."""
    entries = []
    for path in yaml_files(encounter.party_folder()):
        try:
            system, members = encounter.creatures_in(path)
        except FileError as error:
            entries.append(Entry(path.stem, partial(controller.complain, error.phrase), controller.words("unreadable")))
            continue
        if family(system.id) == family(controller.system.id):
            names = [str(member.get("name", "") if isinstance(member, dict) else member) for member in members]
            entries.append(Entry(path.stem, partial(_enlist, controller, path), ", ".join(filter(None, names))))
    return entries


def _enlist(controller: KeyController, path: Path) -> None:
    recruits = encounter.read_party(Table(controller.fight, controller.system, controller.library), path)

    def rule(table: Table, _: Id | None) -> None:
        roster.join(table, recruits)

    controller.play(Command(Verb("add", rule, acts=False), controller.actor, {}))


def add_party(controller: KeyController) -> Chooser:
    if not (parties := _parties(controller)):
        raise BadInput("no-parties", folder=str(encounter.party_folder()))
    return Chooser(controller, "ask-party", parties)
