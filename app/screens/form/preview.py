"""The stat block of the creature as the form would make it."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from app.input.controller import KeyController
from app.screens.page import Hints, Keys, Page
from widgets.article import Article, ArticlePane
from widgets.spans import Pane


class PreviewPane(ArticlePane):
    def draw(self, view: Article, width: int, height: int) -> Pane:
        """The page keys move through the form, so the rest is on another key."""
        pane = super().draw(view, width, height)
        return pane._replace(footer=pane.footer.replace("PgDn", "^P"))


class Preview(Page):
    """On a page of its own, for a narrow terminal or a long block."""

    def __init__(self, controller: KeyController, article: Article) -> None:
        super().__init__(controller)
        self.article, self.block = article, ArticlePane(id="about")

    def body(self) -> Iterable[Widget]:
        return [self.block]

    def draw(self) -> None:
        self.block.show(self.article)

    def keys(self) -> Keys:
        return {
            **dict.fromkeys(("escape", "enter", "ctrl+p"), self.controller.pop),
            **{key: partial(self.block.scroll_lines, step) for key, step in (("up", -1), ("down", 1))},
            **{key: partial(self.block.scroll_pages, step) for key, step in (("pageup", -1), ("pagedown", 1))},
        }

    def hints(self) -> Hints:
        return [("↑↓", "hint-scroll"), ("escape", "hint-back")]
