"""Spaces, distances and lines on a grid of 5-foot squares."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from rules.core.squares import Square

Rows = tuple[str, ...]
_CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))
_FINE = 100  # points are in hundredths of a square


class Space(NamedTuple):
    """The squares that a creature fills: its top left one, and how many it is across."""

    at: Square
    width: int = 1

    @property
    def squares(self) -> list[Square]:
        if self.width == 1:
            return [self.at]
        return [(self.at[0] + x, self.at[1] + y) for y in range(self.width) for x in range(self.width)]

    def nearest(self, square: Square) -> Square:
        if self.width == 1:
            return self.at
        (x, y), last = self.at, self.width - 1
        return min(max(square[0], x), x + last), min(max(square[1], y), y + last)


def sign(rows: Rows, square: Square) -> str:
    """Beyond the edge of the map all is wall."""
    x, y = square
    return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "#"


def is_solid(rows: Rows, square: Square) -> bool:
    x, y = square
    return not (0 <= y < len(rows) and 0 <= x < len(rows[y])) or rows[y][x] in "#+"


def open_feet(first: Square, second: Square, odd_diagonal: bool = False) -> int:
    """Diagonals count 5, 10, 5, 10."""
    short, long = abs(first[0] - second[0]), abs(first[1] - second[1])
    if short > long:
        short, long = long, short
    diagonals = short + 1 if odd_diagonal else short
    return 5 * (long + diagonals // 2)


def closest(first: Space, second: Space) -> tuple[Square, Square]:
    mine = first.nearest(second.at)
    return mine, second.nearest(mine)


def _apart(first: Space, second: Space) -> Square:
    """The columns and the rows between their closest squares."""
    ((x, y), width), ((other_x, other_y), other_width) = first, second
    across = other_x - x - width + 1 if other_x > x else x - other_x - other_width + 1
    down = other_y - y - width + 1 if other_y > y else y - other_y - other_width + 1
    return across if across > 0 else 0, down if down > 0 else 0


@lru_cache(maxsize=16_384)
def feet_between(first: Space, second: Space) -> int:
    return open_feet((0, 0), _apart(first, second))


@lru_cache(maxsize=16_384)
def within_reach(first: Space, second: Space, reach: int) -> bool:
    """Reach of 10 feet covers the second diagonal."""
    apart = _apart(first, second)
    return open_feet((0, 0), apart) <= reach or (reach == 10 and max(apart) <= 2)


def straight_line(start: Square, end: Square) -> list[Square]:
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)

    def along(axis: int, step: int) -> int:
        return start[axis] + (2 * (end[axis] - start[axis]) * step + steps) // (2 * steps)

    return list(dict.fromkeys((along(0, step), along(1, step)) for step in range(steps + 1)))


def _direction(change: int) -> int:
    return max(-1, min(1, change))


def _crossed(start: Square, end: Square) -> Iterator[tuple[Square, Square]]:
    """The squares that a line goes through. Along a seam or through a corner it gives the two on its sides."""
    (x0, y0), dx, dy = start, end[0] - start[0], end[1] - start[1]
    step_x, step_y = _direction(dx), _direction(dy)
    x, y = (x0 - 1 if dx < 0 else x0) // _FINE, (y0 - 1 if dy < 0 else y0) // _FINE
    seam_x, seam_y = not dx and not x0 % _FINE, not dy and not y0 % _FINE
    while dx or dy:
        yield (x, y), (x - 1 if seam_x else x, y - 1 if seam_y else y)
        edge_x, edge_y = x + 1 if dx > 0 else x, y + 1 if dy > 0 else y
        to_x, to_y = abs(edge_x * _FINE - x0), abs(edge_y * _FINE - y0)
        cross_x, cross_y = to_x < abs(dx), to_y < abs(dy)
        if cross_x and cross_y:
            cross_x, cross_y = to_x * abs(dy) <= to_y * abs(dx), to_y * abs(dx) <= to_x * abs(dy)
        if cross_x and cross_y:
            yield (x + step_x, y), (x, y + step_y)
        if not cross_x and not cross_y:
            return
        if cross_x:
            x += step_x
        if cross_y:
            y += step_y


def _is_clear(start: Square, end: Square, blocks: Callable[[Square], bool]) -> bool:
    for one, other in _crossed(start, end):
        if blocks(one) and blocks(other):
            return False
    return True


def _corners(square: Square, inset: int = 0) -> list[Square]:
    span = _FINE - 2 * inset
    return [(square[0] * _FINE + inset + x * span, square[1] * _FINE + inset + y * span) for x, y in _CORNERS]


def _is_all_open(rows: Rows, first: Square, second: Square) -> bool:
    """Whether the rectangle with these corners has no wall in it."""
    (left, right), (top, bottom) = sorted((first[0], second[0])), sorted((first[1], second[1]))
    if left < 0 or top < 0 or bottom >= len(rows) or right >= len(rows[0]):
        return False
    signs = "".join([row[left : right + 1] for row in rows[top : bottom + 1]])
    return "#" not in signs and "+" not in signs


@lru_cache(maxsize=32_768)
def has_line(rows: Rows, first: Space, second: Space) -> bool:
    """Whether any line at all joins two spaces without meeting a wall."""
    if _is_all_open(rows, *closest(first, second)):
        return True
    pairs = (closest(first, second), *product(first.squares, second.squares))
    return any(_joins(rows, mine, theirs) for mine, theirs in pairs)


@lru_cache(maxsize=32_768)
def _joins(rows: Rows, mine: Square, theirs: Square) -> bool:
    blocks = partial(is_solid, rows)
    return any(_is_clear(start, end, blocks) for start, end in product(_corners(mine, 1), _corners(theirs, 1)))


def has_cover(rows: Rows, first: Space, second: Space, crowd: Iterable[Square], *, melee: bool) -> bool:
    """A shooter picks its best corner. Against an adjacent foe in melee, every line must be clear.

    Walls block a line, and so do the squares of the `crowd`.
    """
    mine, theirs = closest(first, second)
    (left, right), (top, bottom) = sorted((mine[0], theirs[0])), sorted((mine[1], theirs[1]))
    dx, dy = theirs[0] - mine[0], theirs[1] - mine[1]
    near_the_line = [
        (x, y)
        for x, y in crowd
        if left - 1 <= x <= right + 1 and top - 1 <= y <= bottom + 1
        if abs((x - mine[0]) * dy - (y - mine[1]) * dx) <= abs(dx) + abs(dy)
    ]
    return _has_cover(rows, mine, theirs, frozenset(near_the_line), melee)


@lru_cache(maxsize=16_384)
def _has_cover(rows: Rows, mine: Square, theirs: Square, crowd: frozenset[Square], melee: bool) -> bool:
    def blocks(square: Square) -> bool:
        return square in crowd or is_solid(rows, square)

    clear = (all(_is_clear(start, end, blocks) for end in _corners(theirs)) for start in _corners(mine))
    if melee:
        return mine[0] != theirs[0] and mine[1] != theirs[1] and not all(clear)
    return not any(clear)


@lru_cache(maxsize=8192)
def are_opposite(first: Space, second: Space, target: Space) -> bool:
    """Whether a line between two centres crosses opposite sides or corners of the target's space."""

    def crosses(start: Square, end: Square, axis: int) -> bool:
        a, b = (
            [2 * point[index] + 1 for index in (axis, 1 - axis)]
            for point in sorted((start, end), key=lambda p: p[axis])
        )
        near, side, size = 2 * target.at[axis], 2 * target.at[1 - axis], 2 * target.width
        run = b[0] - a[0]
        heights = [a[1] * run + (b[1] - a[1]) * (edge - a[0]) for edge in (near, near + size)]
        return a[0] < near and b[0] > near + size and all(side * run <= y <= (side + size) * run for y in heights)

    return any(crosses(start, end, axis) for start, end in product(first.squares, second.squares) for axis in (0, 1))
