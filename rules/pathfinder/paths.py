"""Finding the way across the map. A search looks only as far as it must, whatever the size of the map."""

from collections.abc import Callable, Iterable, Sequence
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
def _terrain(rows: Rows, at: Square, width: int, easy: str) -> _Footing:
    signs = {sign(rows, square) for square in Space(at, width).squares}.difference(easy)
    solid = "#" in signs or "+" in signs
    return _Footing(
        solid=solid,
        closed=solid or "O" in signs,
        doorway="/" in signs,
        difficult="~" in signs,
        slow=bool(signs & {"w", "^"}),
    )


@lru_cache(maxsize=8192)
def _steps(rows: Rows, width: int, easy: str, start: Square, odd_diagonal: bool) -> dict[Square, tuple[int, bool]]:
    """The steps that the terrain allows: the feet that each costs, and the diagonal count after it."""

    def footing(x: int, y: int) -> _Footing:
        return _terrain(rows, (x, y), width, easy)

    found = {}
    for dx, dy in _STEPS:
        x, y = start[0] + dx, start[1] + dy
        there, diagonal = footing(x, y), bool(dx and dy)
        if there.closed:
            continue
        if diagonal and (
            there.doorway or footing(*start).doorway or footing(start[0], y).solid or footing(x, start[1]).solid
        ):
            continue
        if there.difficult and not there.slow:
            found[x, y] = 15 if diagonal else 10, odd_diagonal
        else:
            found[x, y] = (10 if diagonal and odd_diagonal else 5) * (4 if there.slow else 1), odd_diagonal != diagonal
    return found


class Ground:
    """The map as one creature meets it. `threats` gives, as bits, the foes provoked by leaving a square."""

    def __init__(
        self,
        rows: Rows,
        width: int = 1,
        foes: Iterable[Square] = (),
        easy: str = "",
        threats: Callable[[Square], int] = lambda _: 0,
    ) -> None:
        self.rows, self.width, self.easy, self.threats = rows, width, easy, threats
        # Where its top left cannot be, as it would then be on a foe.
        self._taken = {(x - left, y - up) for x, y in foes for left in range(width) for up in range(width)}

    def footing(self, at: Square) -> _Footing:
        terrain = _terrain(self.rows, at, self.width, self.easy)
        return terrain._replace(closed=True) if at in self._taken else terrain

    def step(self, start: Square, end: Square, odd_diagonal: bool) -> tuple[int, bool] | None:
        """The feet that one step costs and the diagonal count after it, or None if it cannot be taken."""
        return None if end in self._taken else _steps(self.rows, self.width, self.easy, start, odd_diagonal).get(end)

    def steps(self, start: Square, odd_diagonal: bool) -> list[tuple[Square, int, bool]]:
        allowed = _steps(self.rows, self.width, self.easy, start, odd_diagonal)
        return [(end, feet, odd) for end, (feet, odd) in allowed.items() if end not in self._taken]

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
    behind, here = so_far.squares[:-1], so_far.squares[-1]
    queue = [(0, 0, 0, next(order), behind, here, so_far.feet, so_far.odd_diagonal, provoked)]
    settled: dict[tuple[Square, bool], tuple[int, list[int]]] = {}
    while queue:
        _, _, _, _, behind, here, feet, is_odd, provoked = heappop(queue)
        squares = (*behind, here)
        if here == goal:
            return Path(squares, feet, is_odd)
        best, seen = settled.setdefault((here, is_odd), (feet, []))
        if seen and (feet > best or len(seen) == _MOST_TRADE_OFFS or any(old & provoked == old for old in seen)):
            continue
        seen.append(provoked)
        provoked |= ground.threats(here) if len(squares) > safe_squares else 0
        if provoked & shunned:
            continue
        foes = provoked.bit_count()
        for end, cost, odd in ground.steps(here, is_odd):
            spent, to_go = feet + cost, open_feet(end, goal, odd)
            if spent + to_go <= limit and ((end, odd) not in settled or settled[end, odd][0] >= spent):
                heappush(queue, (spent + to_go, foes, to_go, next(order), squares, end, spent, odd, provoked))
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
