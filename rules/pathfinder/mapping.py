"""The GM's commands that shape the map and put creatures on it."""

import re
from collections.abc import Sequence

from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.squares import Square, square_name
from rules.pathfinder import spaces
from rules.pathfinder.fields import LONGEST_SIDE
from rules.pathfinder.geometry import is_solid
from rules.pathfinder.sheet import Table, edit_board
from rules.pathfinder.vocabulary import TERRAIN
from rules.text.phrase import BadInput, Term


def read_size(text: str) -> tuple[int, int]:
    """`20x15`, `20` for a square, or `none`."""
    if text.lower() in ("none", "no", "нет"):
        return 0, 0
    size = re.fullmatch(r"([1-9][0-9]{0,8})(?: ?[x×хч* ] ?([1-9][0-9]{0,8}))?", text.lower())
    if not size:
        raise BadInput("bad-map-size", text=text[:20])
    width, height = int(size[1]), int(size[2] or size[1])
    if max(width, height) > LONGEST_SIDE:
        raise BadInput("map-too-big", limit=LONGEST_SIDE)
    return width, height


def resize(table: Table, _: Id | None, size: tuple[int, int]) -> None:
    """What was painted stays. Those who are left off the new map line up at its edges."""
    (width, height), old = size, table.fight.board.rows
    rows = tuple((old[y] if y < len(old) else "").ljust(width, ".")[:width] for y in range(height))
    objects = [
        loose if loose.at and not is_solid(rows, loose.at) else evolve(loose, at=None)
        for loose in table.fight.board.objects
    ]
    edit_board(table, rows=rows, objects=tuple(objects))
    fight = table.fight
    lost = [
        creature
        for creature in fight.people
        if not creature.sheet.at or any(is_solid(rows, at) for at in spaces.space(fight, creature).squares)
    ]
    table.put(*(evolve(creature, sheet=evolve(creature.sheet, at=None, trail=())) for creature in lost))
    spaces.arrange(table, {creature.id: {} for creature in lost})
    table.log("map-sized" if rows else "map-removed", width=width, height=height)


def set_signs(table: Table, squares: Sequence[Square], sign: str) -> None:
    fight, painted = table.fight, set(squares)
    bodies = [creature for creature in fight.people if creature.sheet.at and sign in "#+"]
    buried = [creature for creature in bodies if not painted.isdisjoint(spaces.space(fight, creature).squares)]
    for creature in buried:
        if not creature.gone:
            table.refuse("occupied", square=square_name(spaces.space(fight, creature).at), other=creature)
    rows = list(fight.board.rows)
    for x, y in squares:
        rows[y] = rows[y][:x] + sign + rows[y][x + 1 :]
    edit_board(table, rows=tuple(rows))
    for creature in buried:
        spaces.displace(table, creature.id)


def paint(table: Table, _: Id | None, terrain: str, squares: Sequence[Square]) -> None:
    set_signs(table, squares, TERRAIN[terrain])
    shown = squares if len(squares) < 4 else (squares[0], squares[-1])
    table.log_secret(
        "painted", terrain=Term(terrain), squares=[square_name(square) for square in shown], n=len(squares)
    )


def place(table: Table, _: Id | None, who: Id, square: Square) -> None:
    spaces.arrange(table, {who: {"at": square_name(square)}})
    table.log("is-placed", who=table[who], place=square_name(square))
    table.rules.settle(table, who)
