"""Editing any field of a creature. Each change is one command, so it is logged and can be undone."""

from collections.abc import Sequence
from functools import partial

from app.input.base import Field, TextPrompt
from app.input.compose import ask_who
from app.input.controller import KeyController
from app.screens.base import Entry, ListPage
from rules.commands.fields import settable
from rules.commands.verbs import Command
from rules.core import readers
from rules.core.fight import Id
from saves.encounters import yaml_text
from saves.encounters.entries import field_values
from saves.library import library_writer


def edit(controller: KeyController) -> None:
    ask_who(controller, "edit", lambda who: controller.push(Form(controller, who)))


class Form(ListPage):
    prompt = "ask-field"
    hints = (("↑↓", "hint-choose"), ("enter", "hint-edit"), ("escape", "hint-done"))

    def __init__(self, controller: KeyController, who: Id) -> None:
        super().__init__(controller)
        self.who = who

    def heading(self) -> str:
        return self.controller.fight[self.who].name

    def entries(self) -> Sequence[Entry]:
        controller = self.controller
        values = field_values(controller.fight, controller.library, controller.fight[self.who])
        texts = {key: yaml_text.inline(values.get(key)) for key in ("name", *settable(controller.system))}
        entries = [
            Entry(controller.words.term(key), partial(self._ask, key, text), text and controller.words.term(text))
            for key, text in texts.items()
        ]
        return [*entries, Entry(controller.words("keep-creature"), self._keep)]

    def _ask(self, key: str, text: str) -> None:
        self.controller.push(
            TextPrompt(self.controller, f"{self.controller.words.term(key)}:", text, partial(self._set, key, text))
        )

    def _set(self, key: str, old: str, text: str) -> None:
        controller, verbs = self.controller, self.controller.system.verbs
        if text == old:
            return
        if key == "name":
            controller.play(Command(verbs["rename"], controller.actor, {"who": self.who, "name": readers.name(text)}))
        else:
            value = yaml_text.from_inline(text)
            controller.play(Command(verbs["set"], controller.actor, {"who": [self.who], "fields": {key: value}}))

    def _keep(self) -> None:
        controller = self.controller
        controller.tell(
            *library_writer.keep_creatures(
                controller.system, controller.library, [controller.fight[self.who]], update=True
            )
        )

    def played(self, command: Command) -> None:
        if self.field.text:
            self.field, self.cursor = Field(), 0
