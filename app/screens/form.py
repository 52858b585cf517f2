"""Editing any field of a creature. Each change is one command, so it is logged and can be undone."""

from collections.abc import Sequence
from functools import partial

from textual.widget import Widget

from app.input.base import matching
from app.input.compose import ask_who
from app.input.controller import KeyController
from app.screens.list_page import Entry, ListPage
from app.screens.page import open_page
from app.screens.text_dialog import ask_text
from app.screens.text_field import TextField
from rules.commands.fields import settable
from rules.commands.verbs import Command
from rules.core import readers
from rules.core.fight import Id
from saves.encounters import yaml_text
from saves.encounters.entries import field_values
from saves.library import library_writer


def edit(controller: KeyController) -> None:
    ask_who(controller, "edit", lambda who: open_page(controller, partial(Form, controller, who)))


class Form(ListPage):
    field: TextField

    def __init__(self, controller: KeyController, who: Id) -> None:
        super().__init__(controller, field=TextField(placeholder=controller.words("ask-field")))
        self.who = who

    def title_of_list(self) -> str:
        return self.controller.fight[self.who].name

    def entries(self, typed: str) -> Sequence[Entry]:
        controller = self.controller
        values = field_values(controller.fight, controller.library, controller.fight[self.who])
        texts = {key: yaml_text.inline(values.get(key)) for key in ("name", *settable(controller.system))}
        entries = [
            Entry(controller.words.term(key), partial(self._ask, key, text), text and controller.words.term(text))
            for key, text in texts.items()
        ]
        entries.append(Entry(controller.words("keep-creature"), self._keep))
        return matching(typed, entries, lambda entry: (entry.label, entry.detail))

    def beside(self) -> Sequence[Widget]:
        return ()

    def _ask(self, key: str, text: str) -> None:
        ask_text(self.controller, self.words.term(key), "", partial(self._set, key, text), text=text)

    def _set(self, key: str, old: str, text: str) -> None:
        controller, verbs = self.controller, self.controller.system.verbs
        if text == old:
            return
        if key == "name":
            controller.play(Command(verbs["rename"], controller.actor, {"who": self.who, "name": readers.name(text)}))
        else:
            value = yaml_text.from_inline(text)
            controller.play(Command(verbs["set"], controller.actor, {"who": [self.who], "fields": {key: value}}))
        self.field.fill("")

    def _keep(self) -> None:
        controller = self.controller
        controller.tell(
            *library_writer.keep_creatures(
                controller.system, controller.library, [controller.fight[self.who]], update=True
            )
        )
