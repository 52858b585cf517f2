"""A creature's whole stat block, on a page of its own."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from app.input.compose import ask_who
from app.input.controller import KeyController
from app.screens.page import Hints, Keys, Page, open_page
from rules.core.fight import Creature, Fight, Id
from rules.text.wording import Words
from rules.views.stat_block import stat_block
from rules.views.system import System
from widgets.article import Article, ArticlePane
from widgets.spans import Line
from widgets.stat_block import stat_block_lines


def block_lines(system: System, creature: Creature, words: Words, fight: Fight | None, width: int) -> list[Line]:
    return stat_block_lines(stat_block(system, creature, fight), words, width, full=True)


class Inspection(Page):
    def __init__(self, controller: KeyController, who: Id) -> None:
        super().__init__(controller)
        self.who, self.block = who, ArticlePane()

    def body(self) -> Iterable[Widget]:
        return [self.block]

    def draw(self) -> None:
        system, fight = self.controller.system, self.controller.fight
        creature = fight[self.who]
        self.block.show(Article(creature.name, partial(block_lines, system, creature, self.words, fight)))

    def keys(self) -> Keys:
        return {
            **dict.fromkeys(("escape", "enter"), self.controller.pop),
            "up": partial(self.block.scroll_lines, -1),
            "down": partial(self.block.scroll_lines, 1),
            "pageup": partial(self.block.scroll_pages, -1),
            "pagedown": partial(self.block.scroll_pages, 1),
            "left": partial(self._step, -1),
            "right": partial(self._step, 1),
        }

    def hints(self) -> Hints:
        return [("↑↓", "hint-scroll"), ("←→", "hint-other-creature"), ("escape", "hint-back")]

    def _step(self, step: int) -> None:
        order = self.controller.fight.order
        self.who = order[(order.index(self.who) + step) % len(order)]


def inspect(controller: KeyController) -> None:
    ask_who(controller, "inspect", lambda who: open_page(controller, partial(Inspection, controller, who)))
