"""The board pane, of whichever kind the game has."""

from rules.core.fight import Id
from rules.core.squares import Square
from rules.views.board import BoardView, GridView
from widgets.board.grid import grid
from widgets.board.labels import Labels
from widgets.board.plan import Kept
from widgets.board.zones import zones
from widgets.pane_context import PaneContext
from widgets.spans import Pane


def board(
    view: BoardView, context: PaneContext, focus: Id | None, cursor: Square | None, width: int, height: int
) -> Pane:
    """The roomiest drawing that fits in `height` lines. Zones that fit in none are drawn whole, to be scrolled.

    Zones have boxes of their own, so their pane has no title and wants no frame.
    """
    labels = Labels(context, focus)
    if isinstance(view, GridView):
        return grid(view, labels, cursor, width, height)
    return Pane("", zones(view, labels, width, height, Kept())[0])
