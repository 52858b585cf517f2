"""Building a fight with no file: a game, then a party, then the bestiary."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from app.input.controller import KeyController
from app.screens import opening, parties
from app.screens.bestiary import open_bestiary
from app.screens.line_up import briefly
from app.screens.list_page import Entry, choose_from
from rules.core.fight import FOES, PARTY
from rules.registry import family, load_system, on_offer
from rules.text.phrase import BadInput
from saves.encounters import encounter
from saves.encounters.heroes import heroes_in
from saves.encounters.party import Party, system_of_party
from saves.encounters.party_record import party_folder
from saves.errors import FileError
from saves.library.bestiary import yaml_files


def new_fight(controller: KeyController) -> None:
    offered = on_offer(controller.settings.get("edition"))
    games = [Entry(controller.words(f"system-{name}"), partial(_begin, controller, name)) for name in offered]
    choose_from(controller, "ask-system", games)


def _begin(controller: KeyController, system: str) -> None:
    name = controller.words("fight-of", date=date.today().isoformat())
    draft = encounter.Draft({"name": name, "system": system, **load_system(system).fields.blank})
    opening.begin(controller, draft, Path("fight"))
    saved = _saved_parties(controller)
    _open_bestiary(controller, FOES if saved else PARTY)
    if saved:
        choose_from(controller, "ask-party", [*saved, Entry(controller.words("no-party"), partial(_type, controller))])


def _open_bestiary(controller: KeyController, side: str) -> None:
    open_bestiary(controller, side, stays=True, on_leaving=partial(_make_a_party, controller))


def _type(controller: KeyController) -> None:
    del controller.modes[1:]
    _open_bestiary(controller, PARTY)


def _make_a_party(controller: KeyController) -> None:
    """Heroes who were typed in become a party at once, so that there is no step to forget."""
    if heroes_in(controller.fight):
        parties.own_or_new(controller)


def _saved_parties(controller: KeyController) -> Sequence[Entry]:
    """The GM's parties for this game. One that cannot be read is listed with the reason."""
    entries = []
    for path in yaml_files(party_folder()):
        try:
            if family(system_of_party(path).id) != family(controller.system.id):
                continue
            party = Party(path, controller.library, controller.live.journal, controller.system)
            entries.append(
                Entry(party.name, partial(parties.bring_in, controller, party), briefly(party.heroes().values()))
            )
        except FileError as error:
            entries.append(Entry(path.stem, partial(controller.complain, error.phrase), controller.words("unreadable")))
    return entries


def add_party(controller: KeyController) -> None:
    if not (saved := _saved_parties(controller)):
        raise BadInput("no-parties", folder=str(party_folder()))
    choose_from(controller, "ask-party", saved)
