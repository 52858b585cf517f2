"""The top line: the fight's name, its clock, and whether it is safe on disk."""

from typing import NamedTuple

from widgets.pane import LinePane
from widgets.spans import Pane, Span, fit, width_of


class Title(NamedTuple):
    name: str = ""
    clock: str = ""
    notes: tuple[str, ...] = ()
    alarm: str = ""


class TitleBar(LinePane[Title]):
    def draw(self, view: Title, width: int, height: int) -> Pane:
        right = [Span(f"  {view.clock} ", "title"), *(Span(f"  {note} ", "dim") for note in view.notes)]
        if view.alarm:
            right += [Span(" "), Span(f" {view.alarm} ", "alarm")]
        left = [Span(" fracas  ", "key"), Span(view.name, "title")]
        return Pane("", [[*fit(left, width - width_of(right)), *right]])
