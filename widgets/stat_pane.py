"""The pane that holds a stat block."""

from widgets.text_pane import Paragraphs, TextPane


class StatPane(TextPane):
    def subject(self, view: Paragraphs) -> object:
        return view.title
