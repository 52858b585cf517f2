"""The board pane, of whichever kind the game has."""

from rules.core.fight import Id
from rules.core.squares import Square
from rules.views.board import BoardView, GridView
from widgets.grid import grid, grid_height
from widgets.pane_context import PaneContext
from widgets.spans import Pane, more, window
from widgets.zones import zone_lines


def board(
    view: BoardView, context: PaneContext, focus: Id | None, cursor: Square | None, width: int, height: int
) -> Pane:
    """It takes as many of `height` lines as it needs."""
    if isinstance(view, GridView):
        return grid(view, context, cursor, width, min(height, grid_height(view)))
    lines = zone_lines(view, context, width)
    at = next((y for y, line in enumerate(lines) if any(span.click == f"creature:{focus}" for span in line)), 0)
    shown = window(len(lines), at, height)
    return Pane(context.words(view.title), lines[shown.start : shown.stop], more(shown.start, len(lines) - shown.stop))
