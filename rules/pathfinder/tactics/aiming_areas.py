"""Where to put a burst, a cone or a line, so that it takes foes and spares friends."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from rules.core.fight import Id
from rules.core.squares import Square
from rules.core.values import Area
from rules.pathfinder import areas, casting, geometry, spaces
from rules.pathfinder.sheet import Casting, Creature, Fight, Spell
from rules.pathfinder.tactics.outlook import Outlook, can_place

_MOST_AIMED_AT = 5  # creatures


class Placing(NamedTuple):
    gain: float
    at: Square
    taken: tuple[Id, ...]  # those on whom it does good


def _aims(area: Area, marks: list[Square]) -> Iterator[Square]:
    """At each mark, then between each two, and then with a mark at the area's very edge."""
    yield from marks
    yield from (((one[0] + other[0]) // 2, (one[1] + other[1]) // 2) for one, other in combinations(marks, 2))
    straight = max(1, area.feet // 5)
    slanting = (2 * straight + 1) // 3
    if areas.starts_at_caster(area):
        straight = slanting = 2
    elif areas.is_square(area):
        straight = slanting = straight - 1
    for x, y in marks:
        yield from ((x + dx * straight, y + dy * straight) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
        yield from ((x + dx * slanting, y + dy * slanting) for dx in (-1, 1) for dy in (-1, 1))


def best_placing(
    look: Outlook, fight: Fight, spell: Spell, area: Area, gain_on: Callable[[Creature], float]
) -> Placing | None:
    """`fight` has the caster where it will be. The search stops at a placing that could not be bettered."""
    me, rows = fight[look.who], fight.board.rows
    mine = spaces.space(fight, me)
    span = area.feet if areas.starts_at_caster(area) else None
    wanted = [
        other
        for other in (*look.foes[:_MOST_AIMED_AT], *look.friends[:_MOST_AIMED_AT])
        if span is None or geometry.feet_between(mine, spaces.space(fight, other)) <= span
        if gain_on(other) > 0
    ][:_MOST_AIMED_AT]
    marks = [spaces.space(fight, other).nearest(mine.at) for other in wanted]
    if not marks:
        return None
    present = [(other, spaces.space(fight, other)) for other in fight.people if not other.gone]
    near = [
        (other, space)
        for other, space in present
        if can_place(fight, me, other)
        if any(geometry.open_feet(mark, space.at) <= 2 * area.feet + 30 for mark in marks)
    ]
    most, best = sum(max(0, gain_on(other)) for other, _ in near[: 4 * _MOST_AIMED_AT]), None
    for at in dict.fromkeys(_aims(area, marks)):
        if geometry.is_solid(rows, at) or (span and at in mine.squares):
            continue
        takes = areas.taker(rows, area, mine, at)
        caught = [other for other, space in near if takes(space)]
        gain = sum(map(gain_on, caught))
        if gain > (best.gain if best else 0) and not any(
            casting.check_reach(fight, me, spell, Casting(spell.name, at=at))
        ):
            best = Placing(gain, at, tuple(other.id for other in caught if gain_on(other) > 0))
            if gain >= most and len(near) <= 4 * _MOST_AIMED_AT:
                break
    return best
