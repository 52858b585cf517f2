"""The pane that holds the board's picture."""

from typing import NamedTuple

from rules.core.fight import Id
from rules.core.squares import Square
from rules.views.board import BoardView, GridView
from widgets.board import board
from widgets.pane import LinePane
from widgets.pane_context import PaneContext
from widgets.spans import Pane, Span, more, scrolled_to, window


class ShownBoard(NamedTuple):
    view: BoardView
    context: PaneContext
    focus: Id | None = None
    cursor: Square | None = None


class BoardPane(LinePane[ShownBoard]):
    def subject(self, view: ShownBoard) -> object:
        return view.focus, view.cursor

    def show(self, view: ShownBoard) -> None:
        self.set_class(isinstance(view.view, GridView), "-map")
        super().show(view)

    def draw(self, view: ShownBoard, width: int, height: int) -> Pane:
        if isinstance(view.view, GridView):
            return self._map(view, view.view, width, height)
        lines = board(view.view, view.context, view.focus, None, width, height).lines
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
