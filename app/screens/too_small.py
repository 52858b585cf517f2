"""What is shown in a terminal too small to play in."""

from textual.app import ComposeResult

from app.screens.page_mode import View
from widgets.text_pane import Paragraphs, TextPane

SMALLEST = (60, 16)


class TooSmall(View):
    def compose(self) -> ComposeResult:
        yield TextPane()

    def show(self) -> None:
        """Quitting works at any size, and so must its warning."""
        words = self.controller.words
        text = (
            words("quit-unsaved")
            if self.controller.closing
            else words("too-small", width=SMALLEST[0], height=SMALLEST[1])
        )
        self.query_one(TextPane).show(Paragraphs("", [text]))
