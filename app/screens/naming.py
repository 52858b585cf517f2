"""Naming the fight and its zones, and keeping it as a prepared fight."""

import os
from collections.abc import Iterable, Mapping
from functools import partial

from attrs import evolve
from textual.widget import Widget

from app.input import actions
from app.input.controller import KeyController
from app.screens import parties
from app.screens.fields_dialog import FieldsDialog
from app.screens.page import open_page
from app.screens.text_dialog import ask_text
from app.screens.text_field import TextField
from rules.commands.verbs import Command, Verb
from rules.core import readers
from rules.core.fight import Id
from rules.core.table import Table
from rules.text.phrase import BadInput, say
from rules.zones.board import Zoned
from rules.zones.commands import shape_zone
from rules.zones.renaming import rename_zones
from saves.encounters.heroes import heroes_in
from saves.journal import recent
from saves.library import library_writer


def _give_names(table: Table, actor: Id | None, name: str, zones: Mapping[str, str], new_zones: list[str]) -> None:
    if name != table.fight.name:
        table.set_fight(evolve(table.fight, name=name))
        table.log("fight-named", name=name)
    if zones:
        rename_zones(table, zones)
    for zone in new_zones:
        shape_zone(table, actor, zone)


def _name(controller: KeyController, name: str, zones: Mapping[str, str], new_zones: list[str]) -> None:
    if name == controller.fight.name and not zones and not new_zones:
        return
    args = {"name": name, "zones": zones, "new_zones": new_zones}
    controller.play(Command(Verb("name", _give_names, acts=False), controller.actor, args))
    recent.remember(parties.save_of(controller), controller.fight.name)


class Names(FieldsDialog):
    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller, controller.words("pane-names"))
        board = controller.fight.board
        self.has_zones = isinstance(board, Zoned)
        self.of_the_fight = TextField(placeholder=controller.fight.name)
        zones = board.zones if self.has_zones else ()
        self.of_zones = {zone.name: TextField(placeholder=controller.words.term(zone.name)) for zone in zones}
        self.new_zones = TextField(placeholder=controller.words("new-zones-example"))

    def rows(self) -> Iterable[Widget]:
        yield self.row(self.words("name-of-fight"), self.of_the_fight)
        for number, field in enumerate(self.of_zones.values(), 1):
            yield self.row(self.words("name-of-zone", n=number), field)
        if self.has_zones:
            yield self.row(self.words("new-zones"), self.new_zones)

    def confirm(self) -> None:
        """An empty field leaves the name as it is."""
        typed = self.of_the_fight.value.strip()
        zones = {old: readers.name(field.value) for old, field in self.of_zones.items() if field.value.strip()}
        new_zones = [readers.name(name) for name in self.new_zones.value.split(",") if name.strip()]
        _name(self.controller, readers.name(typed) if typed else self.controller.fight.name, zones, new_zones)
        if not self.controller.alarmed:
            self.controller.pop()


def ask_names(controller: KeyController) -> None:
    open_page(controller, partial(Names, controller))


def keep_as_prepared(controller: KeyController) -> None:
    if controller.fight.started:
        raise BadInput("prepare-before-start")
    words = controller.words
    usual = controller.fight.name or words("new-fight-name")
    ask_text(controller, words("ask-fight-name"), usual, partial(_prepare, controller), words("prepare-remark"))


def _prepare(controller: KeyController, name: str) -> None:
    _name(controller, readers.name(name), {}, [])
    fight, save = controller.fight, parties.save_of(controller)
    party = parties.own_or_new(controller) if heroes_in(fight) else None
    named = parties.named(controller, party) if party else None
    path, notices = library_writer.keep_prepared(fight, named, recent.source_of(save), controller.library)
    source = os.path.realpath(path)
    recent.remember(save, fight.name, source, names_a_party=party is not None, mark=recent.PREPARED)
    if party:
        party.note_source(controller.live.journal.identity, source)
    controller.tell(say("prepared-as", name=fight.name), *notices)
    del controller.modes[1:]
    actions.start(controller, "home")
