"""Textual's one-line input, holding nothing that could drive a terminal."""

from textual import events
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input

from rules.commands.parser import LONGEST_LINE
from rules.text.matching import clean


class TextField(Input):
    virtual_size = Reactive(Size(), layout=False)  # or each letter would lay out the whole screen

    def __init__(self, text: str = "", *, placeholder: str = "", passes_files: bool = False) -> None:
        """With `passes_files`, a paste of several lines goes to the page."""
        super().__init__(clean(text), placeholder=clean(placeholder), max_length=LONGEST_LINE, select_on_focus=False)
        self.cursor_blink = False
        self.passes_files = passes_files

    def fill(self, text: str) -> None:
        self.value = clean(text)
        self.cursor_position = len(self.value)

    def _on_paste(self, event: events.Paste) -> None:
        """Textual's own would drop all lines but the first, and keep control characters."""
        event.prevent_default()
        text = event.text.strip()
        if not (self.passes_files and len(text.splitlines()) > 1):
            event.stop()
            self.replace(clean(text)[: LONGEST_LINE - len(self.value)], *self.selection)
