"""The pane that holds a stat block."""

from collections.abc import Callable
from typing import NamedTuple

from rules.core.memo import recent
from rules.text.wording import Words
from rules.views.block import StatBlock
from widgets.pane import LinePane
from widgets.spans import Line, Pane, cell_len, scrolled_to
from widgets.stat_block import stat_block_lines

_FRAME = 4  # the cells of the top edge that a title cannot have
_LEAST_FOR_FULL = 50  # cells


class ShownBlock(NamedTuple):
    name: str
    block: Callable[[], StatBlock] | None  # worked out only if the pane is drawn
    words: Words


class StatPane(LinePane[ShownBlock]):
    def __init__(self) -> None:
        super().__init__()
        self._drawn = recent(_drawn)

    def subject(self, view: ShownBlock) -> object:
        return view.name

    def draw(self, view: ShownBlock, width: int, height: int) -> Pane:
        if view.block is None:
            return Pane("", [])
        title, lines = self._drawn(view.block(), view.words, width, height)
        pane = scrolled_to(title, lines, self.scrolled, height)
        return pane._replace(footer=f"{pane.footer} PgDn") if pane.below else pane


def _drawn(block: StatBlock, words: Words, width: int, height: int) -> tuple[str, list[Line]]:
    """The heading joins the name in the frame, if both fit there. The printed texts are added if all fit."""
    title = words("dotted", parts=[block.name, block.heading])
    fits = cell_len(title) <= width - _FRAME
    lines = stat_block_lines(block, words, width, heading=not fits)
    if width >= _LEAST_FOR_FULL and len(lines) < height:
        full = stat_block_lines(block, words, width, full=True, heading=not fits)
        lines = full if len(full) <= height else lines
    return title if fits else block.name, lines
