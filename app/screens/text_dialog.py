"""Asking for one line of text, over the page that wants it."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.widget import Widget
from textual.widgets import Static

from app.input.controller import KeyController
from app.screens.page import Hints, Keys, Page, literal, open_page
from app.screens.text_field import TextField


class TextDialog(Page):
    DEFAULT_CLASSES = "dialog"

    def __init__(
        self,
        controller: KeyController,
        question: str,
        usual: str,
        accept: Callable[[str], object],
        remark: str,
        text: str,
    ) -> None:
        super().__init__(controller)
        self.question, self.usual, self.accept, self.remark = question, usual, accept, remark
        self.field = TextField(text, placeholder=usual)

    def body(self) -> Iterable[Widget]:
        remarks = [Static(literal(self.remark), classes="remark")] if self.remark else []
        box = Widget(self.field, *remarks, classes="box")
        box.border_title = literal(self.question)
        return [box]

    def keys(self) -> Keys:
        return {**super().keys(), "enter": self._confirm}

    def hints(self) -> Hints:
        return [("enter", "hint-confirm"), ("ctrl+u", "hint-clear"), ("escape", "hint-back")]

    def _confirm(self) -> None:
        mode = self.controller.mode
        self.accept(self.field.value.strip() or self.usual)
        if mode in self.controller.modes and not self.controller.alarmed:
            self.controller.modes.remove(mode)


def ask_text(
    controller: KeyController,
    question: str,
    usual: str,
    accept: Callable[[str], object],
    remark: str = "",
    text: str = "",
) -> None:
    """An empty answer is the `usual` one. If `accept` raises, the line stays to be corrected."""
    open_page(controller, partial(TextDialog, controller, question, usual, accept, remark, text))
