"""The inside of one zone's box: panels of columns side by side, the crowd under them, and areas shaded round."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from widgets.board.crowd import Bunch, crowd
from widgets.spans import Line, Span, fit, width_of

_PANEL_GAP = 2
SHADE_CELLS = 2  # at each side of an area
_LONGEST_UNBROKEN = 24


class Section(NamedTuple):
    heading: Line  # empty unless it is a lasting area
    blocks: list[list[Line]]  # each stays in one panel
    bunches: list[Bunch]


def centred(line: Line, used: int, width: int) -> Line:
    if used > width:
        return fit(line, width)
    margin = (width - used) // 2
    return [Span(" " * margin), *line, Span(" " * (width - used - margin))]


class Interior:
    """A zone's contents at one density, which can be measured before they are given a width."""

    def __init__(self, sections: Sequence[Section], panel: int, *, airy: bool, is_cut: bool = False) -> None:
        self.sections, self.panel, self.airy, self.is_cut = sections, panel, airy, is_cut
        headings = [section.heading for section in sections if section.heading]
        bunches = [part for section in sections for part in section.bunches]
        self.edges = 2 * SHADE_CELLS if headings else 0
        self.rows = sum(
            len(_without_last_blank([line for block in section.blocks for line in block])) for section in sections
        )
        self.fixed_rows = len(headings)
        if airy:  # a blank line round each part, and an area is closed below
            self.fixed_rows += len(headings) + sum(map(_parts, sections)) + 1
        self.cells = sum(part.width + part.gap for part in bunches) - (bunches[0].gap if bunches else 0)
        unbroken = [min(part.width, _LONGEST_UNBROKEN) + self.edges for part in bunches]
        # A lone label can be cut, as its tag comes first. The name of a kind cannot, as a tag follows it.
        unbroken += [part.widths[0] + self.edges for part in bunches if len(part.pieces) > 1]
        self.least = max([panel + self.edges, *unbroken, *(width_of(heading) + 6 for heading in headings)])

    def _most_panels(self, width: int) -> int:
        return max(1, (width - self.edges + _PANEL_GAP) // (self.panel + _PANEL_GAP))

    def fewest_lines(self, width: int) -> int:
        """It may turn out to need more."""
        return self.fixed_rows + ceil(self.rows / self._most_panels(width)) + ceil(self.cells / (width + 2))

    def width_for(self, height: int, most: int) -> int:
        """About the least width in which it takes `height` lines."""
        for panels in range(1, self._most_panels(most) + 1 if self.rows else 2):
            left = height - self.fixed_rows - ceil(self.rows / panels)
            if left >= (1 if self.cells else 0):
                wide = panels * (self.panel + _PANEL_GAP) - _PANEL_GAP
                return min(most, max(self.least, max(wide, ceil(self.cells / max(1, left))) + self.edges))
        return most

    def lines(self, width: int, height: int) -> list[Line]:
        """Lines of exactly that width, in as few panels as bring them within `height`."""
        lines: list[Line] = []
        left = max(1, height - self.fixed_rows - ceil(self.cells / max(1, width)))
        most = self._most_panels(width) if self.rows else 1
        for panels in range(min(most, max(1, ceil(self.rows / left))), most + 1):
            lines = [line for section in self.sections for line in self._section(section, width, panels)]
            if self.airy:
                lines.append([Span(" " * width)])
            if len(lines) <= height:
                break
        return lines

    def _section(self, section: Section, width: int, panels: int) -> list[Line]:
        inner = max(1, width - 2 * SHADE_CELLS) if section.heading else width
        rows = self._panels(section.blocks, panels)
        crowded = self._crowd(section.bunches, inner, max((used for _, used in rows), default=self.panel))
        gap = [[Span(" " * width)]] if self.airy else []
        if not section.heading:
            parts = ([centred(line, used, width) for line, used in part] for part in (rows, crowded) if part)
            return [line for part in parts for line in (*gap, *part)]
        rows += crowded
        inner = min(inner, max([self.least - self.edges, *(used for _, used in rows)]))
        outer = inner + 2 * SHADE_CELLS
        shaded = [
            fit([Span("░░ ", "area"), *section.heading, Span(" ")], outer, "░", "area"),
            *([Span("░ ", "area"), *centred(line, used, inner), Span(" ░", "area")] for line, used in rows),
            *([[Span("░" * outer, "area")]] if self.airy and rows else []),
        ]
        return [*gap, *(centred(line, outer, width) for line in shaded)]

    def _crowd(self, bunches: Sequence[Bunch], most: int, columns: int) -> list[tuple[Line, int]]:
        """It keeps to the width of the columns above it, and off the sides of the box, unless that takes a line."""
        if not bunches:
            return []
        needed = sum(part.width + part.gap for part in bunches) - bunches[0].gap
        if needed + 2 <= most:
            is_one_side = not columns and bunches[0].right == bunches[-1].right
            return crowd(bunches, needed if is_one_side else max(needed, columns - 2) if columns else most - 2)
        tight = crowd(bunches, most)
        loose = crowd(bunches, most - 2) if most - 2 >= max(max(part.widths) for part in bunches) else tight
        return loose if len(loose) == len(tight) else tight

    def _panels(self, blocks: Sequence[list[Line]], count: int) -> list[tuple[Line, int]]:
        share = ceil(sum(map(len, blocks)) / count)
        panels: list[list[Line]] = []
        for block in blocks:
            if not panels or (len(panels[-1]) + len(block) // 2 >= share and len(panels) < count):
                panels.append([])
            panels[-1] += block
        used = len(panels) * (self.panel + _PANEL_GAP) - _PANEL_GAP
        rows = [
            [span for line in side_by_side for span in (Span(" " * _PANEL_GAP), *(line or [Span(" " * self.panel)]))]
            for side_by_side in zip_longest(*map(_without_last_blank, panels))
        ]
        return [(row[1:], used) for row in rows]


def _without_last_blank(panel: list[Line]) -> list[Line]:
    return panel[:-1] if panel and not panel[-1] else panel


def _parts(section: Section) -> int:
    return 1 if section.heading else bool(section.blocks) + bool(section.bunches)
