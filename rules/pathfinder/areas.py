"""Bursts, cones and lines on the grid, and the lasting areas that spells leave there."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from rules.core.effect import AreaStep, MoveStep
from rules.core.fight import Id
from rules.core.memo import per_fight
from rules.core.moment import Cause
from rules.core.squares import Square
from rules.core.values import Area
from rules.effects import grounds
from rules.pathfinder import geometry, spaces
from rules.pathfinder.geometry import Rows, Space
from rules.pathfinder.sheet import Fight, Patch, Spell, Table, edit_sheet

_FROM_THE_CASTER = ("cone", "line")
_SQUARES = ("square", "cube")


def starts_at_caster(area: Area | None) -> bool:
    return area is not None and area.shape in _FROM_THE_CASTER


def is_square(area: Area) -> bool:
    return area.shape in _SQUARES


def teleports(spell: Spell) -> bool:
    return any(isinstance(step, MoveStep) for step in spell.do)


def needs_a_square(spell: Spell) -> bool:
    return spell.area is not None or teleports(spell)


def _is_along(shape: str, start: Square, aim: Square, square: Square) -> bool:
    """A line that only touches a square's corner does not cross it."""
    ahead, there = (aim[0] - start[0], aim[1] - start[1]), (square[0] - start[0], square[1] - start[1])
    along, aside = ahead[0] * there[0] + ahead[1] * there[1], abs(ahead[0] * there[1] - ahead[1] * there[0])
    return aside < along if shape == "cone" else along > 0 and 2 * aside < abs(ahead[0]) + abs(ahead[1])


def _lies_in(rows: Rows, area: Area, at: Square, square: Square) -> bool:
    """A square area has `at` for its top left."""
    if is_square(area):
        is_inside = all(0 <= square[axis] - at[axis] < max(1, area.feet // 5) for axis in (0, 1))
    else:
        is_inside = geometry.open_feet(at, square) <= area.feet
    return is_inside and geometry.has_line(rows, Space(at), Space(square))


def takes(fight: Fight, caster: Id, area: Area, at: Square, square: Square) -> bool:
    return _takes(fight.board.rows, area, spaces.space(fight, fight[caster]), at, square)


def _takes(rows: Rows, area: Area, mine: Space, at: Square, square: Square) -> bool:
    """A cone or a line starts from the caster's square that is nearest its aim."""
    if not starts_at_caster(area):
        return _lies_in(rows, area, at, square)
    start = mine.nearest(at)
    if square in mine.squares or not _is_along(area.shape, start, at, square):
        return False
    if area.shape == "line" and any(geometry.is_solid(rows, on) for on in geometry.straight_line(start, square)):
        return False
    return _lies_in(rows, area, start, square)


def taker(rows: Rows, area: Area, mine: Space, at: Square) -> Callable[[Space], bool]:
    """Whether the area, aimed there by a caster in that space, takes any square of another space."""
    (x, y), span = mine.nearest(at) if starts_at_caster(area) else at, area.feet // 5

    def takes_space(there: Space) -> bool:
        (left, top), width = there
        is_near = left - span <= x < left + width + span and top - span <= y < top + width + span
        return is_near and any(_takes(rows, area, mine, at, square) for square in there.squares)

    return takes_space


def _around(rows: Rows, centre: Square, feet: int) -> Iterator[Square]:
    span = feet // 5
    for y in range(max(0, centre[1] - span), min(len(rows), centre[1] + span + 1)):
        yield from ((x, y) for x in range(max(0, centre[0] - span), min(len(rows[0]), centre[0] + span + 1)))


@lru_cache(maxsize=64)
def _lying_at(rows: Rows, area: Area, at: Square, most_feet: int) -> list[Square]:
    return [square for square in _around(rows, at, min(area.feet, most_feet)) if _lies_in(rows, area, at, square)]


def squares(fight: Fight, caster: Id, area: Area, at: Square, most_feet: int) -> list[Square]:
    if not starts_at_caster(area):
        return _lying_at(fight.board.rows, area, at, most_feet)
    near = _around(fight.board.rows, spaces.space(fight, fight[caster]).nearest(at), min(area.feet, most_feet))
    return [square for square in near if takes(fight, caster, area, at, square)]


def caught(fight: Fight, caster: Id, area: Area, at: Square) -> list[Id]:
    """In file order."""
    is_taken = taker(fight.board.rows, area, spaces.space(fight, fight[caster]), at)
    return [creature.id for creature in fight.people if not creature.gone and is_taken(spaces.space(fight, creature))]


def lay(table: Table, cause: Cause, step: AreaStep, targets: Sequence[Id]) -> None:
    """With no square named, it holds those who were named, wherever they go."""
    me = table[cause.moment.me]
    aimed = me.sheet.turn.aimed
    patches = [patch for patch in me.sheet.patches if patch.spell != cause.origin.feature]
    edit_sheet(table, me.id, patches=tuple([*patches, aimed] if aimed and aimed.area else patches))
    grounds.lay(table, cause, step, targets)


def _placed(fight: Fight) -> Iterator[tuple[grounds.Lasting, Patch]]:
    if fight.board.rows and any(creature.sheet.patches for creature in fight.creatures.values()):
        for lasting in grounds.lasting_areas(fight):
            yield from ((lasting, patch) for patch in lasting.holder.sheet.patches if patch.spell == lasting.name)


def _squares_of(fight: Fight, lasting: grounds.Lasting, patch: Patch) -> list[Square]:
    return squares(fight, lasting.holder.id, patch.area, patch.at, patch.area.feet) if patch.area else []


@per_fight
def covered(fight: Fight) -> list[Square]:
    return [square for lasting, patch in _placed(fight) for square in _squares_of(fight, lasting, patch)]


@per_fight
def rows_underfoot(fight: Fight) -> Rows:
    """The map, with the difficult ground that spells have made."""
    hard = {
        square
        for lasting, patch in _placed(fight)
        if lasting.area.effect and ("terrain", "difficult") in lasting.area.effect.always_gives
        for square in _squares_of(fight, lasting, patch)
    }
    if not hard:
        return fight.board.rows
    return tuple(
        "".join("~" if sign == "." and (x, y) in hard else sign for x, sign in enumerate(row))
        for y, row in enumerate(fight.board.rows)
    )


def fit(table: Table, who: Id) -> None:
    """A creature enters or leaves a lasting area where its move ends."""
    for lasting, patch in list(_placed(table.fight)):
        fight, me = table.fight, table[who]
        is_inside = patch.area and any(
            takes(fight, lasting.holder.id, patch.area, patch.at, square) for square in spaces.space(fight, me).squares
        )
        if is_inside and not me.gone:
            grounds.enter(table, who, lasting)
        else:
            grounds.leave(table, who, lasting)
