"""The odds of the whole fight, in a strip above the prompt."""

from collections.abc import Sequence
from typing import NamedTuple

from widgets.pane import LinePane
from widgets.spans import Line, Pane, Span, flow, scrolled_to, wrap


class Odds(NamedTuple):
    headline: str
    histogram: tuple[str, str, str] | None = None  # the fewest rounds, a bar for each length, and the most rounds
    margin: str = ""
    caveats: Sequence[str] = ()
    risks: Sequence[str] = ()


class ForecastPane(LinePane[Odds]):
    HOLDS_HEIGHT = True

    def subject(self, view: Odds) -> object:
        return view.caveats

    def draw(self, view: Odds, width: int, height: int) -> Pane:
        groups: list[Line] = wrap(view.headline, width, "strong")
        if view.histogram:
            fewest, bars, most = view.histogram
            groups.append([Span(f"{fewest} ", "dim"), Span(bars, "key"), Span(f" {most}", "dim")])
        groups += [[Span(view.margin, "dim")]] if view.margin else []
        groups += [line for caveat in view.caveats for line in wrap(caveat, width, "warn")]
        groups += [[Span(risk)] for risk in view.risks]
        pane = scrolled_to("", flow(groups, width), self.scrolled, height)
        if pane.below:
            return pane._replace(lines=[*pane.lines[:-1], [*pane.lines[-1], Span(f" ▼{pane.below}", "dim")]])
        return pane
