"""Where each zone's box goes, and what is in it. The boxes wind like a path, rightward and then back, so that each is
beside the next of the list.

The densities are tried from the roomiest, and the first that fits gives the boxes their places. Then each box draws
its contents as roomily as its own size allows.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from widgets.board.contents import Contents, Density
from widgets.board.labels import Labels
from widgets.board.roads import Crossing, Road, descent
from widgets.spans import Line, cell_len

NARROWEST = 10
_LONGEST_TITLE = (28, 28, 20, 10, 6)  # by density; a box is not widened for more
_CELLS_PER_TAG = 2
_LINES_WHEN_SCROLLED = 2  # in a box, if the width allows
_LEAST_LINES = 3  # of a box
_MOST_WIDENED_FOR = 12  # tokens, for whose names a box is given spare width first


class Box(NamedTuple):
    place: int  # in the list of zones
    width: int


Row = list[Box]


class Plan(NamedTuple):
    rows: list[Row]
    heights: list[int]  # of the inside of each row
    insides: dict[int, list[Line]]  # by zone
    crossings: Sequence[Crossing]  # by the zone that each leads on from
    descents: list[list[Line]]  # under each row; none where there is no room, and the box's edge names the road


def turning(rows: Sequence[Row], index: int, width: int) -> int:
    """The column of the road down from a row. It meets both boxes, and keeps to their right, clear of the title."""
    narrower = min(rows[index][-1].width, rows[index + 1][0].width)
    return (narrower if index % 2 else width) - 1 - narrower // 4


class Kept(NamedTuple):
    """What the last drawing leaves to the next, so that nothing moves without need."""

    rows: Sequence[Row] = ()
    lines: int = 0  # the boxes are heightened to fill so many
    is_firm: bool = False  # the boxes keep their places even if that leaves room only for tags


def plan(
    contents: Sequence[Contents], roads: Sequence[Road], labels: Labels, width: int, height: int, kept: Kept
) -> Plan:
    """If nothing fits, it is the densest, and longer than `height`."""
    # Wires keep a line free for the link that a preview adds, so that the boxes stay where they are.
    may_grow = any(zone.has_the_actor and not zone.zone.forming for zone in contents)
    may_grow = may_grow and not kept.is_firm
    for usual, densities, rows in _attempts(contents, kept):
        room = height - 1 if may_grow and min(densities) < Density.STARS else height
        if sum(map(_least_cells, contents, densities)) > width * room:
            continue
        if found := _Planner(contents, roads, labels, usual, densities, width, room).fitted(rows):
            free_lines = 0 if usual is Density.AIRY else height - room
            return _heightened(found, min(height, max(kept.lines, _lines_of(found) + free_lines)))
    return _Planner(contents, roads, labels, usual, densities, width, height).whole()


def _attempts(contents: Sequence[Contents], kept: Kept) -> Iterator[tuple[Density, list[Density], Sequence[Row]]]:
    """Densities, each with the rows to keep to, if any. Boxes move only to save names from becoming tags."""
    ladder = list(_ladder(contents))
    has_rows = sum(map(len, kept.rows)) == len(contents)
    with_names = [step for step in ladder if step[0] < Density.STARS]
    for steps in [ladder] if kept.is_firm else [with_names, ladder[len(with_names) :]]:
        if has_rows:
            yield from ((usual, densities, _rows_to_keep(kept, usual)) for usual, densities in steps)
        yield from ((usual, densities, ()) for usual, densities in steps)


def _rows_to_keep(kept: Kept, usual: Density) -> Sequence[Row]:
    """Among tags the boxes give up their widths, as one of them may then have room for names."""
    if kept.is_firm or usual < Density.STARS:
        return kept.rows
    return [[box._replace(width=0) for box in row] for row in kept.rows]


def _heightened(found: Plan, lines: int) -> Plan:
    """The lowest rows take the spare lines."""
    heights = list(found.heights)
    for _ in range(lines - _lines_of(found)):
        heights[heights.index(min(heights))] += 1
    return found._replace(heights=heights)


def _least_cells(zone: Contents, density: Density) -> int:
    """Of its box."""
    width, lines = zone.extent(density)
    return max(max(NARROWEST, width + 2) * (lines + 2), len(zone.tokens) * _CELLS_PER_TAG)


def _ladder(contents: Sequence[Contents]) -> Iterator[tuple[Density, list[Density]]]:
    """The density of most zones, and that of each. The zone of the melee that matters keeps its wires the longest."""
    busiest = max(contents, key=lambda zone: (zone.has_the_actor and bool(zone.zone.links), len(zone.zone.links)))
    for density in Density:
        if density is Density.STARS and busiest.melees and len(contents) > 1:
            yield Density.TAGS, [Density.KINDS if zone is busiest else Density.TAGS for zone in contents]
        yield density, [density] * len(contents)


class _Planner:
    def __init__(
        self,
        contents: Sequence[Contents],
        roads: Sequence[Road],
        labels: Labels,
        usual: Density,
        densities: Sequence[Density],
        width: int,
        height: int,
    ) -> None:
        self.contents, self.roads, self.labels, self.width, self.height = contents, roads, labels, width, height
        self.usual, self.densities = usual, densities
        self.interiors = [zone.at(density) for zone, density in zip(contents, densities, strict=True)]
        self.crossings = [Crossing(road, labels, usual, width) for road in roads]

    def fitted(self, kept: Sequence[Row]) -> Plan | None:
        if self.usual is Density.AIRY and any(interior.is_cut for interior in self.interiors):
            return None
        for rows in self._as_before(kept) if kept else self._arrangements():
            spare = self.height - sum(map(self._fewest_lines, rows))
            if spare < 0:
                continue
            found = self._filled(rows, spare)
            spare = self.height - _lines_of(found)
            if spare >= 0:
                return self._with_descents(self._loosened(found, spare))
        return None

    def whole(self) -> Plan:
        return self._filled([self._stretched(row, for_names=False) for row in self._rows(_LINES_WHEN_SCROLLED)], 0)

    def _arrangements(self) -> Iterator[list[Row]]:
        """From tall boxes in few rows to low ones in many."""
        tried: list[list[Row]] = []
        for count in range(1, min(len(self.contents), self.height // _LEAST_LINES) + 1):
            rows = self._rows(self.height // count - 2)
            if rows not in tried and len(rows) * _LEAST_LINES <= self.height:
                tried.append(rows)
                yield [self._stretched(row, for_names=True) for row in rows]

    def _as_before(self, kept: Sequence[Row]) -> Iterator[list[Row]]:
        """The same boxes if they still hold their contents, or else the same rows of them."""
        if all(self._spare(row) == 0 and all(self._narrowest(place) <= width for place, width in row) for row in kept):
            yield list(kept)
        for lines in (self.height // len(kept) - 2, self.height - 2):
            rows = [[Box(box.place, self._wanted(box.place, lines)) for box in row] for row in kept]
            if all(self._spare(row) >= 0 for row in rows):
                yield [self._stretched(row, for_names=True) for row in rows]
                return

    def _spare(self, row: Row) -> int:
        return self.width - sum(box.width for box in row) - sum(self.crossings[box.place].width for box in row[:-1])

    def _narrowest(self, place: int) -> int:
        title = min(cell_len(self.contents[place].title), _LONGEST_TITLE[self.densities[place]]) + 4
        return min(self.width, max(NARROWEST, title, self.interiors[place].least + 2))

    def _wanted(self, place: int, lines: int) -> int:
        return max(self._narrowest(place), self.interiors[place].width_for(lines, self.width - 2) + 2)

    def _rows(self, lines: int) -> list[Row]:
        """Boxes wide enough to hold their contents in so many lines."""
        rows: list[Row] = []
        used = 0
        for place in range(len(self.interiors)):
            wanted = self._wanted(place, lines)
            if rows and used + self.crossings[place - 1].width + wanted <= self.width:
                rows[-1].append(Box(place, wanted))
                used += self.crossings[place - 1].width + wanted
            else:
                rows.append([Box(place, wanted)])
                used = wanted
        return rows

    def _lacking(self, box: Box, spare: int) -> int:
        """The cells that it lacks for a line to each creature, or 0 if that is out of the question."""
        zone = self.contents[box.place]
        if self.densities[box.place] <= Density.LINES or len(zone.tokens) > _MOST_WIDENED_FOR:
            return 0
        if zone.extent(Density.LINES)[0] + 2 > box.width + spare:
            return 0
        return zone.at(Density.LINES).least + 2 - box.width

    def _stretched(self, row: Row, *, for_names: bool) -> Row:
        """To fill the width. `for_names`, what is spare goes first to the boxes that it gives room for them."""
        widths = [box.width for box in row]
        spare = self._spare(row)
        for index, box in enumerate(row):
            if for_names and len(row) > 1 and 0 < (cells := self._lacking(box, spare)) <= spare:
                widths[index] += cells
                spare -= cells
        each, odd = divmod(spare, len(row))
        return [Box(box.place, widths[index] + each + (index < odd)) for index, box in enumerate(row)]

    def _needs_descent(self, row: Row) -> bool:
        last = row[-1].place
        return last < len(self.roads) and (self.usual is Density.AIRY or bool(self.roads[last].travellers))

    def _fewest_inside(self, row: Row) -> int:
        return max(1, *(self.interiors[place].fewest_lines(width - 2) for place, width in row))

    def _fewest_lines(self, row: Row) -> int:
        return self._fewest_inside(row) + (3 if self._needs_descent(row) else 2)

    def _height(self, row: Row, insides: dict[int, list[Line]]) -> int:
        crossed = (self.crossings[box.place].height for box in row[:-1])
        return max(1, *(len(insides[box.place]) for box in row), *crossed)

    def _descent(self, rows: Sequence[Row], index: int) -> list[Line]:
        road = self.roads[rows[index][-1].place]
        return descent(road, self.labels, turning(rows, index, self.width), self.width, self.usual)

    def _filled(self, rows: list[Row], spare: int) -> Plan:
        insides: dict[int, list[Line]] = {}
        for row in rows:
            lines = self._fewest_inside(row) + spare // len(rows)
            insides |= {place: self.interiors[place].lines(width - 2, lines) for place, width in row}
        descents = [self._descent(rows, index) if self._needs_descent(row) else [] for index, row in enumerate(rows)]
        return Plan(rows, [self._height(row, insides) for row in rows], insides, self.crossings, descents)

    def _loosened(self, found: Plan, spare: int) -> Plan:
        insides, heights = dict(found.insides), []
        for row, height in zip(found.rows, found.heights, strict=True):
            for box in row:
                insides[box.place] = self._roomier(box, height + spare) or insides[box.place]
            heights.append(self._height(row, insides))
            spare -= heights[-1] - height
        return found._replace(insides=insides, heights=heights)

    def _roomier(self, box: Box, lines: int) -> list[Line] | None:
        zone, width = self.contents[box.place], box.width - 2
        for density in map(Density, range(Density.LINES, self.densities[box.place])):
            if zone.extent(density)[0] <= width and _least_cells(zone, density) <= box.width * (lines + 2):
                interior = zone.at(density)
                could_fit = interior.least <= width and interior.fewest_lines(width) <= lines
                if could_fit and len(inside := interior.lines(width, lines)) <= lines:
                    return inside
        return None

    def _with_descents(self, found: Plan) -> Plan:
        """Every road down has a line of its own, if there is room for all."""
        if _lines_of(found) + sum(not lines for lines in found.descents[:-1]) > self.height:
            return found
        descents = [lines or self._descent(found.rows, index) for index, lines in enumerate(found.descents[:-1])]
        return found._replace(descents=[*descents, []])


def _lines_of(found: Plan) -> int:
    return sum(found.heights) + 2 * len(found.rows) + sum(map(len, found.descents))
