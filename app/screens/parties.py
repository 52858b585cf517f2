"""The open fight and the party that it counts for."""

from pathlib import Path

from app.input.controller import KeyController
from rules.commands.verbs import Command, Verb
from rules.core.fight import Id
from rules.core.table import Table
from rules.text.phrase import say
from saves.encounters.export import NamedParty
from saves.encounters.party import Party, party_of
from saves.encounters.party_record import party_folder
from saves.library import library_writer


def save_of(controller: KeyController) -> Path:
    assert controller.live.file is not None
    return controller.live.file.path


def own(controller: KeyController) -> Party | None:
    return party_of(controller.live.journal, controller.library)


def keep(controller: KeyController, name: str) -> Party:
    party, written = library_writer.keep_party(name, controller.live.journal, save_of(controller), controller.library)
    controller.tell(say("party-kept", name=party.name), written)
    return party


def own_or_new(controller: KeyController) -> Party:
    return own(controller) or keep(controller, library_writer.unused_party_name(controller.fight))


def named(controller: KeyController, party: Party) -> NamedParty:
    """As an encounter file names it."""
    is_the_gms = party.path.parent.resolve() == party_folder().resolve()
    name = party.name if is_the_gms else str(party.path.resolve())
    tags = party.members_in(controller.fight, controller.live.journal.identity)
    return NamedParty(name, {tag: controller.fight[tag].name for tag in tags})


def bring_in(controller: KeyController, party: Party, *, all_of_it: bool = True) -> None:
    """Nobody comes twice: whoever is there already is brought up to date, if the fight has not started."""

    def rule(table: Table, _: Id | None) -> None:
        party.bring_in(table, controller.live.journal.identity, save_of(controller), all_of_it=all_of_it)

    controller.play(Command(Verb("add", rule, acts=False), controller.actor, {}))
    controller.tell(*party.problems)


def follow(controller: KeyController) -> None:
    """A fight that is taken up again gets its party as it now stands, unless it has started."""
    party = own(controller)
    if party is None:
        return
    journal = controller.live.journal
    if party.outdated_in(journal.fight, journal.identity):
        bring_in(controller, party, all_of_it=False)
        controller.tell(say("party-followed", name=party.name))
    elif party.has_moved_on_from(journal.identity) and not journal.fight.started:
        party.enter(journal, save_of(controller))
    elif party.has_moved_on_from(journal.identity) and not journal.fight.ended:
        controller.tell(say("party-moved-on", name=party.name))
