"""The pane that holds a stat block."""

from collections.abc import Callable
from typing import NamedTuple

from rules.text.wording import Words
from rules.views.block import StatBlock
from widgets.pane import LinePane
from widgets.spans import Pane, cell_len, scrolled_to
from widgets.stat_block import stat_block_lines

_FRAME = 4  # the cells of the top edge that a title cannot have
_LEAST_FOR_FULL = 50  # cells


class ShownBlock(NamedTuple):
    name: str
    block: Callable[[], StatBlock] | None  # worked out only if the pane is drawn
    words: Words


class StatPane(LinePane[ShownBlock]):
    def subject(self, view: ShownBlock) -> object:
        return view.name

    def draw(self, view: ShownBlock, width: int, height: int) -> Pane:
        """The heading joins the name in the frame, if both fit there. The printed texts are added if all fit."""
        if view.block is None:
            return Pane("", [])
        block = view.block()
        title = view.words("dotted", parts=[block.name, block.heading])
        fits = cell_len(title) <= width - _FRAME
        lines = stat_block_lines(block, view.words, width, heading=not fits)
        if width >= _LEAST_FOR_FULL and len(lines) < height:
            full = stat_block_lines(block, view.words, width, full=True, heading=not fits)
            lines = full if len(full) <= height else lines
        pane = scrolled_to(title if fits else block.name, lines, self.scrolled, height)
        return pane._replace(footer=f"{pane.footer} PgDn") if pane.below else pane
