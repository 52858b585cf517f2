"""Finding the way across the map. A search looks only as far as it must, whatever the size of the map."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from rules.core.squares import Square
from rules.pathfinder.geometry import Rows, Space, open_feet, sign

_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_MOST_TRADE_OFFS = 8  # equally cheap ways to one square that provoke different foes


class Path(NamedTuple):
    squares: tuple[Square, ...]  # the first is where it starts
    feet: int = 0
    odd_diagonal: bool = False


class _Footing(NamedTuple):
    solid: bool
    closed: bool
    doorway: bool
    difficult: bool
    slow: bool


@lru_cache(maxsize=8192)
def _terrain(rows: Rows, space: Space, easy: str) -> _Footing:
    signs = {sign(rows, square) for square in space.squares}.difference(easy)
    solid = "#" in signs or "+" in signs
    return _Footing(
        solid=solid,
        closed=solid or "O" in signs,
        doorway="/" in signs,
        difficult="~" in signs,
        slow=bool(signs & {"w", "^"}),
    )


class Ground:
    """The map as one creature meets it. `threats` gives, as bits, the foes provoked by leaving a square."""

    def __init__(
        self,
        rows: Rows,
        width: int = 1,
        foes: Container[Square] = (),
        easy: str = "",
        threats: Callable[[Square], int] = lambda _: 0,
    ) -> None:
        self.rows, self.width, self.foes, self.easy, self.threats = rows, width, foes, easy, threats
        self._footings: dict[Square, _Footing] = {}

    def footing(self, at: Square) -> _Footing:
        if (known := self._footings.get(at)) is None:
            known = _terrain(self.rows, Space(at, self.width), self.easy)
            if any(square in self.foes for square in Space(at, self.width).squares):
                known = known._replace(closed=True)
            self._footings[at] = known
        return known

    def step(self, start: Square, end: Square, odd_diagonal: bool) -> tuple[int, bool] | None:
        """The feet that one step costs and the diagonal count after it, or None if it cannot be taken."""
        there = self.footing(end)
        if there.closed:
            return None
        diagonal = start[0] != end[0] and start[1] != end[1]
        if diagonal and (
            there.doorway
            or self.footing(start).doorway
            or self.footing((start[0], end[1])).solid
            or self.footing((end[0], start[1])).solid
        ):
            return None
        if there.difficult and not there.slow:
            return 15 if diagonal else 10, odd_diagonal
        return (10 if diagonal and odd_diagonal else 5) * (4 if there.slow else 1), odd_diagonal != diagonal

    def steps(self, start: Square, odd_diagonal: bool) -> Iterator[tuple[Square, int, bool]]:
        for x, y in _STEPS:
            end = start[0] + x, start[1] + y
            if step := self.step(start, end, odd_diagonal):
                yield end, *step

    def walk(self, squares: Sequence[Square], odd_diagonal: bool) -> Path | None:
        feet = 0
        for start, end in pairwise(squares):
            if (step := self.step(start, end, odd_diagonal)) is None:
                return None
            feet, odd_diagonal = feet + step[0], step[1]
        return Path(tuple(squares), feet, odd_diagonal)


def cheapest(
    ground: Ground, so_far: Path, goal: Square, limit: float, safe_squares: int = 0, shunned: int = 0
) -> Path | None:
    """Go on to `goal` by the cheapest path, and of those by the one that provokes fewest foes.

    It provokes none of the `shunned`, who are bits as `threats` gives them.
    """
    provoked = 0
    for square in so_far.squares[safe_squares:-1]:
        provoked |= ground.threats(square)
    order = count()
    queue = [(0, 0, 0, next(order), so_far, provoked)]
    settled: dict[tuple[Square, bool], tuple[int, list[int]]] = {}
    while queue:
        *_, path, provoked = heappop(queue)
        here = path.squares[-1]
        if here == goal:
            return path
        best, seen = settled.setdefault((here, path.odd_diagonal), (path.feet, []))
        if path.feet > best or len(seen) == _MOST_TRADE_OFFS or any(earlier & provoked == earlier for earlier in seen):
            continue
        seen.append(provoked)
        provoked |= ground.threats(here) if len(path.squares) > safe_squares else 0
        if provoked & shunned:
            continue
        for end, cost, odd in ground.steps(here, path.odd_diagonal):
            feet, to_go = path.feet + cost, open_feet(end, goal, odd)
            if feet + to_go <= limit and settled.get((end, odd), (feet,))[0] >= feet:
                onward = Path((*path.squares, end), feet, odd)
                heappush(queue, (feet + to_go, provoked.bit_count(), to_go, next(order), onward, provoked))
    return None


def within(ground: Ground, start: Square, odd_diagonal: bool, limit: int) -> dict[Square, int]:
    """The cost of each square that can be reached."""
    queue, seen = [(0, start, odd_diagonal)], set()
    costs: dict[Square, int] = {}
    while queue:
        feet, here, odd = heappop(queue)
        if (here, odd) not in seen:
            seen.add((here, odd))
            costs.setdefault(here, feet)
            for end, cost, after in ground.steps(here, odd):
                if feet + cost <= limit and (end, after) not in seen:
                    heappush(queue, (feet + cost, end, after))
    return costs


def connected(ground: Ground, start: Square, goal: Square) -> bool:
    """Search from both ends, so that a sealed room at either is soon found out."""
    if ground.footing(goal).closed:
        return False
    fronts, seen = ([(0, start)], [(0, goal)]), ({start}, {goal})
    while all(fronts):
        for side, aim in enumerate((goal, start)):
            here = heappop(fronts[side])[1]
            if here in seen[1 - side]:
                return True
            for end, _, _ in ground.steps(here, False):
                if end not in seen[side]:
                    seen[side].add(end)
                    heappush(fronts[side], (open_feet(end, aim), end))
    return False
