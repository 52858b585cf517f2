"""A pane of lines that are drawn to its width, and scrolled."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from widgets.pane import LinePane
from widgets.spans import Line, Pane, scrolled_to, wrap


class Article(NamedTuple):
    title: str
    lines: Callable[[int], Sequence[Line]]  # given the width


def paragraphs(texts: Iterable[str], width: int, style: str = "") -> list[Line]:
    return [line for text in texts for line in wrap(text, width, style)]


class ArticlePane(LinePane[Article]):
    def subject(self, view: Article) -> object:
        return view.title

    def draw(self, view: Article, width: int, height: int) -> Pane:
        pane = scrolled_to(view.title, view.lines(width), self.scrolled, height)
        return pane._replace(footer=f"{pane.footer} PgDn") if pane.below else pane
