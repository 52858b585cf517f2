"""Who stands where: occupied squares, putting creatures on the map, and moving them off where they cannot stay."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from rules.core import readers
from rules.core.fight import PARTY, Id
from rules.core.frozen import evolve
from rules.core.memo import per_creature, per_fight
from rules.core.squares import Square, parse_square, square_name
from rules.pathfinder.geometry import Rows, Space, has_line, is_solid, open_feet, sign
from rules.pathfinder.sheet import Creature, Fight, Table, edit_sheet
from rules.pathfinder.vocabulary import HELPLESS, Status
from rules.text.phrase import BadInput, Refusal, refusal

_WIDTHS = {"large": 2, "huge": 3, "gargantuan": 4, "colossal": 6}


@per_creature
def is_flying(creature: Creature) -> bool:
    return creature.has(Status.FLYING) or "flying" in creature.traits


def body(fight: Fight, creature: Creature) -> Creature:
    """A rider shares its mount's squares and moves as it does."""
    return fight[creature.sheet.mount] if creature.sheet.mount else creature


def space(fight: Fight, creature: Creature, at: Square | None = None) -> Space:
    sheet = creature.sheet
    return _space(at or sheet.at or (0, 0), (fight[sheet.mount] if sheet.mount else creature).size)


@lru_cache(maxsize=8192)
def _space(at: Square, size: str) -> Space:
    return Space(at, _WIDTHS.get(size, 1))


def riders(fight: Fight, mount: Id) -> list[Id]:
    return [creature.id for creature in fight.creatures.values() if creature.sheet.mount == mount]


@per_creature
def takes_room(creature: Creature) -> bool:
    return not creature.gone and not creature.has(*HELPLESS) and not creature.sheet.mount


@per_fight
def occupants(fight: Fight) -> dict[Square, list[Id]]:
    """Those who are in the way on each square. The helpless and the dead are in nobody's."""
    found: dict[Square, list[Id]] = {}
    for creature in fight.creatures.values():
        if creature.sheet.at and takes_room(creature):
            for square in space(fight, creature).squares:
                found.setdefault(square, []).append(creature.id)
    return found


def in_the_way(fight: Fight, creature: Creature, at: Square) -> Id | None:
    taken, own = occupants(fight), body(fight, creature).id
    for square in space(fight, creature, at).squares:
        for occupant in taken.get(square, ()):
            if occupant != own:
                return occupant
    return None


def _fits(fight: Fight, creature: Creature, at: Square) -> bool:
    return _has_floor(fight.board.rows, space(fight, creature, at), is_flying(body(fight, creature)))


@lru_cache(maxsize=8192)
def _has_floor(rows: Rows, there: Space, flies: bool) -> bool:
    barred = "#+" if flies else "#+O"
    return all(sign(rows, square) not in barred for square in there.squares)


def is_free(fight: Fight, creature: Creature, at: Square) -> bool:
    return _fits(fight, creature, at) and in_the_way(fight, creature, at) is None


def check_room(fight: Fight, creature: Creature, at: Square) -> Iterator[Refusal]:
    if other := in_the_way(fight, creature, at):
        yield refusal("occupied", square=square_name(at), other=fight[other])


def on_map(fight: Fight, square: Square) -> Square:
    rows = fight.board.rows
    if not rows:
        raise BadInput("no-map")
    if square[1] >= len(rows) or square[0] >= len(rows[0]):
        raise BadInput("off-map", square=square_name(square), last=square_name((len(rows[0]) - 1, len(rows) - 1)))
    return square


def put(table: Table, who: Id, at: Square, trail: Sequence[Square] = ()) -> None:
    mount = body(table.fight, table[who]).id
    for mover in (mount, *riders(table.fight, mount)):
        edit_sheet(table, mover, at=at, trail=tuple(trail[-12:]))


def _nearest_free(fight: Fight, creature: Creature, at: Square) -> Square | None:
    """Squares behind a wall come last."""
    rows, behind = fight.board.rows, None
    for radius in range(1, max(len(rows), len(rows[0]))):
        steps = range(-radius, radius + 1)
        ring = [(at[0] + x, at[1] + y) for y in steps for x in (steps if abs(y) == radius else (-radius, radius))]
        for square in sorted(ring, key=lambda place: abs(place[0] - at[0]) + abs(place[1] - at[1])):
            if is_free(fight, creature, square):
                if is_solid(rows, at) or has_line(rows, Space(at), Space(square)):
                    return square
                behind = behind or square
        if behind and radius > 6:
            break
    return behind


def displace(table: Table, who: Id) -> None:
    """Go to the nearer of the last legal square of the path and a free square beside. On a tie, go back."""
    fight, me = table.fight, table[who]
    at = me.sheet.at
    if at is None or is_free(fight, me, at):
        return
    back = next((square for square in reversed(me.sheet.trail) if is_free(fight, me, square)), None)
    places = [square for square in (back, _nearest_free(fight, me, at)) if square]
    if places:
        square = min(places, key=lambda place: open_feet(at, place))
        put(table, who, square)
        table.log("is-displaced", who=me, square=square_name(square))


def make_room(table: Table, who: Id) -> None:
    """One who is no longer helpless takes its square back from those who stand on it."""
    me = table[who]
    if me.sheet.at and takes_room(me):
        for other in dict.fromkeys(
            occupant for at in space(table.fight, me).squares for occupant in occupants(table.fight)[at]
        ):
            if other != who:
                displace(table, other)


def _stated_square(fight: Fight, creature: Creature, value: Any, taken: Mapping[Square, Id]) -> Square:
    at = on_map(fight, parse_square(readers.text(value)))
    squares = space(fight, creature, at).squares
    if wall := next((square for square in squares if is_solid(fight.board.rows, square)), None):
        raise BadInput("in-a-wall", who=creature, square=square_name(wall))
    shared = next((square for square in squares if square in taken), None)
    if shared and takes_room(creature):
        raise BadInput("square-shared", who=creature, other=fight[taken[shared]], square=square_name(shared))
    return at


def arrange(table: Table, entries: Mapping[Id, readers.Record]) -> None:
    """Read `at`. Those with no square line up, the party on the left edge and its foes on the right."""
    fight, rows = table.fight, table.fight.board.rows
    if not rows:
        return
    moving = {who for who, entry in entries.items() if "at" in entry or fight[who].sheet.at is None}
    taken = {
        square: occupant for square, those in occupants(fight).items() for occupant in those if occupant not in moving
    }
    across = range(len(rows[0]))
    queues = {
        party: ((x, y) for x in (across if party else reversed(across)) for y in range(len(rows)))
        for party in (True, False)
    }
    placed = []
    for who in sorted(
        (entrant for entrant in entries if entrant in moving), key=lambda entrant: "at" not in entries[entrant]
    ):
        me = evolve(fight[who], sheet=evolve(fight[who].sheet, mount=""))
        at = readers.read_all(entries[who], {"at": partial(_stated_square, fight, me, taken=taken)}).get("at")
        while at is None:
            square = next(queues[me.side == PARTY], None)
            if square is None:
                raise BadInput("no-room", who=me)
            if _fits(fight, me, square) and taken.keys().isdisjoint(space(fight, me, square).squares):
                at = square
        taken |= dict.fromkeys(space(fight, me, at).squares, who) if takes_room(me) else {}
        placed.append(evolve(me, sheet=evolve(me.sheet, at=at, trail=())))
    table.put(*placed)
    for rider in [creature for creature in table.fight.creatures.values() if creature.sheet.mount in moving]:
        edit_sheet(table, rider.id, at=table[rider.sheet.mount].sheet.at)
    for who in entries:
        if who not in moving and "size" in entries[who]:
            displace(table, who)
