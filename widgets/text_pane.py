"""A pane of plain paragraphs."""

from collections.abc import Sequence
from typing import NamedTuple

from widgets.pane import LinePane
from widgets.spans import Pane, scrolled_to, wrap


class Paragraphs(NamedTuple):
    title: str
    texts: Sequence[str]


class TextPane(LinePane[Paragraphs]):
    def draw(self, view: Paragraphs, width: int, height: int) -> Pane:
        lines = [line for text in view.texts for line in wrap(text, width, hang=1)]
        pane = scrolled_to(view.title, lines, self.scrolled, height)
        return pane._replace(footer=f"{pane.footer} PgDn") if pane.below else pane
