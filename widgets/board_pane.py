"""The pane that holds the board's picture."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.fight import Id
from rules.core.memo import recent
from rules.core.squares import Square
from rules.views.board import BoardView, GridView, ZonesView
from widgets.board import board
from widgets.board.labels import Labels
from widgets.board.plan import Kept, Row
from widgets.board.zones import zones
from widgets.pane import LinePane
from widgets.pane_context import PaneContext
from widgets.spans import Line, Pane, Span, more, scrolled_to, window


class ShownBoard(NamedTuple):
    view: BoardView
    context: PaneContext
    focus: Id | None = None
    cursor: Square | None = None
    is_preview: bool = False


class BoardPane(LinePane[ShownBoard]):
    HOLDS_HEIGHT = True

    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[Row] = ()
        self._rows_room = (0, 0)
        self._zones = recent(_zones)

    def subject(self, view: ShownBoard) -> object:
        return view.focus, view.cursor

    def show(self, view: ShownBoard) -> None:
        self.set_class(isinstance(view.view, GridView), "-map")
        super().show(view)

    def rehearse(self, view: ShownBoard) -> None:
        """The boxes keep to the places that they have on the screen."""
        rows = self._rows
        try:
            super().rehearse(view)
        finally:
            self._rows = rows

    def draw(self, view: ShownBoard, width: int, height: int) -> Pane:
        """A preview keeps to the lines that the board already has."""
        lines_allowed = min(height, self.held_height) if view.is_preview and self.held_height else height
        if isinstance(view.view, GridView):
            pane = self._map(view, view.view, width, height)
            return pane._replace(lines=pane.lines[:lines_allowed])
        if self._rows_room != (width, height):
            self._rows, self._rows_room = (), (width, height)
        kept = Kept(self._rows, lines=max(self.least_height, self.held_height), is_firm=view.is_preview)
        height = lines_allowed
        lines, rows = self._zones(view.focus, view.context, width, height, kept, view.view)
        if not view.is_preview:
            self._rows = rows
        if len(lines) <= height:
            return Pane("", lines)
        click = f"creature:{view.focus}"
        at = next((y for y, line in enumerate(lines) if any(span.click == click for span in line)), 0)
        pane = scrolled_to("", lines, window(len(lines), at, height - 1).start + self.scrolled, height - 1)
        last = [Span(f"{more(pane.above, pane.below)} ".rjust(width), "dim")]  # zones have no frame to say it in
        return pane._replace(lines=[*pane.lines, last], footer="")

    def _map(self, view: ShownBoard, grid: GridView, width: int, height: int) -> Pane:
        x, y = grid.focus[0], grid.focus[1] + self.scrolled
        pane = board(grid._replace(focus=(x, y)), view.context, view.focus, view.cursor, width, height)
        return pane._replace(above=max(0, y), below=max(0, len(grid.rows) - 1 - y))


def _zones(
    focus: Id | None, context: PaneContext, width: int, height: int, kept: Kept, view: ZonesView
) -> tuple[list[Line], list[Row]]:
    """The view comes last, as it is the slowest to compare."""
    return zones(view, Labels(context, focus), width, height, kept)
