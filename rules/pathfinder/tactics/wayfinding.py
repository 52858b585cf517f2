"""The long way to a foe, round walls and through doors.

A set of squares is a whole number with a bit for each, so that one step of a flood over the largest map is a few
shifts. A search square by square would take half a second there.
"""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache

from rules.core.squares import Square
from rules.pathfinder.geometry import Rows, open_feet
from rules.pathfinder.paths import Ground

_LOOKED_AHEAD = 64  # straight steps of the way that are kept


@lru_cache(maxsize=16)
def _standing_room(rows: Rows, barred: str, width: int) -> int:
    """Where the top left of a space so wide can be. Each row is followed by a bit that is never set."""
    stride = len(rows[0]) + 1
    signs = "#".join(rows)
    floor = int(signs.translate({ord(sign): "0" if sign in barred else "1" for sign in set(signs)})[::-1], 2)
    room = floor
    for y in range(width):
        for x in range(width):
            room &= floor >> (y * stride + x)
    return room


def way_to(land: Ground, start: Square, goals: Iterable[Square], *, opens_doors: bool) -> list[Square]:
    """The first stretch of the shortest way to any of the goals, from `start` on. Creatures are not in the way."""
    barred = "#" + ("" if opens_doors else "+") + ("" if "O" in land.easy else "O")
    room, stride = _standing_room(land.rows, barred, land.width), len(land.rows[0]) + 1
    goals = list(goals)

    def bit(square: Square) -> int:
        return 1 << (square[1] * stride + square[0]) if min(square) >= 0 else 0

    front = sum(map(bit, set(goals)))
    unseen, mine = (room | bit(start)) & ~front, bit(start)
    fronts: deque[int] = deque(maxlen=_LOOKED_AHEAD)
    while front and not front & mine:
        fronts.append(front)
        front = (front << 1 | front >> 1 | front << stride | front >> stride) & unseen
        unseen ^= front
    if not front or not fronts:
        return []
    aim = min(goals, key=lambda goal: open_feet(start, goal))
    way = [start]
    for front in reversed(fronts):
        x, y = way[-1]
        nearer = [at for at in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if front & bit(at)]
        way.append(min(nearer, key=lambda at: (at[0] - aim[0]) ** 2 + (at[1] - aim[1]) ** 2))
    return _with_diagonals(land, way)


def _with_diagonals(land: Ground, way: list[Square]) -> list[Square]:
    """Cut each corner that the rules let a mover cut."""
    cut = way[:1]
    for square, following in zip(way[1:], [*way[2:], None], strict=True):
        is_corner = following and open_feet(cut[-1], following) == 5 and land.step(cut[-1], following, False)
        if not is_corner:
            cut.append(square)
    return cut
