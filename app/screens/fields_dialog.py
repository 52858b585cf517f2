"""A few labelled text fields, over the page that wants them."""

from collections.abc import Iterable

from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from app.input.controller import KeyController
from app.screens.page import Hints, Keys, Page, literal
from app.screens.text_field import TextField


class FieldsDialog(Page):
    """Enter goes to the next field, and from the last one confirms them all."""

    DEFAULT_CLASSES = "dialog"

    def __init__(self, controller: KeyController, question: str) -> None:
        super().__init__(controller)
        self.question = question
        self.fields: list[TextField] = []

    def rows(self) -> Iterable[Widget]:
        raise NotImplementedError

    def confirm(self) -> None:
        raise NotImplementedError

    def row(self, label: str, field: TextField) -> Widget:
        self.fields.append(field)
        return Widget(Static(literal(label), classes="label"), field, classes="row")

    def body(self) -> Iterable[Widget]:
        box = VerticalScroll(*self.rows(), classes="box", can_focus=False)
        box.border_title = literal(self.question)
        return [box]

    @property
    def _is_at_the_end(self) -> bool:
        return not self.fields or self.focused is self.fields[-1]

    def keys(self) -> Keys:
        return {
            **super().keys(),
            "enter": self.confirm if self._is_at_the_end else self.focus_next,
            "ctrl+s": self.confirm,
            "down": self.focus_next,
            "up": self.focus_previous,
        }

    def hints(self) -> Hints:
        if self._is_at_the_end:
            return super().hints()
        return [("enter", "hint-next"), ("ctrl+s", "hint-confirm"), ("escape", "hint-back")]

    def on_descendant_focus(self) -> None:
        self.controller.changed()
