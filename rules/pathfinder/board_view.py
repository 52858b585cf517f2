"""The map of a Pathfinder fight, as the board shows it."""

from collections.abc import Mapping
from heapq import nsmallest

from rules.core.fight import Id
from rules.core.memo import per_fight
from rules.core.squares import Square, square_name
from rules.effects import grounds
from rules.pathfinder import areas, geometry, movement, paths, spaces, spells, threats
from rules.pathfinder.geometry import Space
from rules.pathfinder.paths import Path
from rules.pathfinder.sheet import Creature, Fight
from rules.pathfinder.vocabulary import Status
from rules.text.phrase import Term, say
from rules.views.board import (
    MOST_THREATENERS,
    Aim,
    BoardView,
    GridView,
    Mark,
    Part,
    Piece,
    Token,
    ZonesView,
    ZoneView,
    is_on_the_board,
    parts_in,
    token,
)

_MOST_SHADED = 150  # feet; shading further than a pane can show would only be felt
_SAFE_SQUARES = {"move": 0, "withdraw": 1, "step": 2, "run": 0, "charge": 0}  # that a path leaves without provoking
# The conditions that say where a creature is, or that it cannot go anywhere.
_SHOWN = frozenset(
    (
        *(Status.PRONE, Status.FLYING, Status.GRAPPLED, Status.PINNED, Status.ENTANGLED),
        *(Status.INVISIBLE, Status.PARALYZED, Status.STUNNED, Status.ASLEEP),
    )
)


def loose_things(fight: Fight) -> dict[str, list[str]]:
    things: dict[str, list[str]] = {}
    for loose in fight.board.objects:
        things.setdefault(square_name(loose.at) if loose.at else "floor", []).append(loose.name)
    return things


@per_fight
def _shading(fight: Fight, who: Id, verb: str) -> dict[Square, Mark]:
    """Where the creature can get to in one move, and in two."""
    me = fight[who]
    one_move, two_moves = (5, 5) if verb == "step" or me.has(Status.PRONE) else movement.ranges(fight, me)
    start = movement.standing_still(me)
    costs = paths.within(
        movement.ground(fight, who),
        start.squares[0],
        start.odd_diagonal and two_moves > 5,
        min(two_moves, _MOST_SHADED),
    )
    return {
        at: "near" if feet <= one_move else "far" for at, feet in costs.items() if not spaces.in_the_way(fight, me, at)
    }


def _path(fight: Fight, who: Id, aim: Aim) -> Path | None:
    """To where the forecast leaves the mover. A move that would be refused has none."""
    after = aim.forecast.fight
    goal = after[who].sheet.at if after else None
    if goal is None or goal == fight[who].sheet.at:
        return None
    if aim.verb in ("run", "charge"):
        return movement.clear_line(fight, who, goal)
    limit = 2 * movement.speed(fight, fight[who])
    return movement.route(fight, who, aim.given.get("squares") or [goal], limit, _SAFE_SQUARES[aim.verb])


def _marks(fight: Fight, who: Id, aim: Aim) -> dict[Square, Mark]:
    if aim.verb == "cast" and aim.square:
        area = spells.find(fight[who], aim.given["spell"]).area
        under = areas.squares(fight, who, area, aim.square, _MOST_SHADED // 2) if area else []
        return dict.fromkeys(under, "template")
    if aim.verb not in _SAFE_SQUARES:
        return {}
    marks = {} if aim.verb in ("run", "charge") else dict(_shading(fight, who, aim.verb))
    if path := _path(fight, who, aim):
        marks |= dict.fromkeys(path.squares, "path")
        marks |= dict.fromkeys(
            movement.provoking_squares(fight, who, path, _SAFE_SQUARES[aim.verb]).values(), "provokes"
        )
    return marks


@per_fight
def _threatened_by(fight: Fight, who: Id) -> list[Square]:
    """Of the squares that can be seen, with nobody on them."""
    me, rows, taken = fight[who], fight.board.rows, spaces.occupants(fight)
    (left, top), width = spaces.space(fight, me)
    span = threats.longest_reach(me) // 5
    around = Space((left - span, top - span), width + 2 * span).squares
    return [
        square
        for square in around
        if square not in taken and not geometry.is_solid(rows, square)
        if threats.threatening_weapon(fight, me, Space(square))
    ]


@per_fight
def _nearest(fight: Fight, who: Id | None) -> list[Creature]:
    """Of those who can threaten anything."""
    here = (fight[who].sheet.at if who else None) or (0, 0)
    standing = [creature for creature in fight.creatures.values() if creature.sheet.at and creature.standing]
    return nsmallest(MOST_THREATENERS, standing, key=lambda other: geometry.open_feet(here, other.sheet.at or here))


@per_fight
def _threatened(fight: Fight, who: Id) -> set[Square]:
    foes = [other for other in _nearest(fight, who) if other.side != fight[who].side]
    return {square for foe in foes for square in _threatened_by(fight, foe.id)}


def _piece(fight: Fight, creature: Creature) -> Piece:
    """A rider sits on the last of its mount's squares, so that both can be seen."""
    space, shown = spaces.space(fight, creature), token(creature, _SHOWN, "")
    if creature.sheet.mount:
        return Piece(shown, space.squares[-1], 1)
    return Piece(shown, space.at, 1 if shown.dead else space.width)


@per_fight
def _pieces(fight: Fight) -> list[Piece]:
    """The fallen first, so that those who stand over them are drawn on top."""
    shown = [creature for creature in fight.people if creature.sheet.at and is_on_the_board(creature)]
    shown.sort(key=lambda creature: (not creature.gone, creature.standing, bool(creature.sheet.mount)))
    return [_piece(fight, creature) for creature in shown]


def _own_mat(fight: Fight, parts: Mapping[Id, Part]) -> ZonesView:
    """With no map, all that is known of places is who holds whom, and who is in which lasting area."""
    lasting = list(grounds.lasting_areas(fight))

    def placed(creature: Creature) -> Token:
        inside = tuple(place for place, area in enumerate(lasting) if creature.id in area.ground.inside)
        return token(creature, _SHOWN, parts.get(creature.id, ""))._replace(areas=inside)

    people = list(filter(is_on_the_board, fight.people))
    mat = ZoneView(
        say("own-mat"),
        tokens=list(map(placed, people)),
        links=[
            (creature.id, creature.sheet.holding) for creature in people if creature.sheet.holding in fight.creatures
        ],
        lines=[say("just", what=Term(loose.name)) for loose in fight.board.objects],
        areas=[say("just", what=Term(area.name)) for area in lasting],
    )
    return ZonesView(say("pane-map"), [mat])


def board_view(fight: Fight, actor: Id | None, aim: Aim | None) -> BoardView:
    parts = parts_in(aim)
    if not fight.board.rows:
        return _own_mat(fight, parts)
    pieces = [
        piece._replace(token=piece.token._replace(part=parts[piece.token.id])) if piece.token.id in parts else piece
        for piece in _pieces(fight)
    ]
    focus = (aim.square if aim else None) or (fight[actor].sheet.at if actor else None)
    covered = set(areas.covered(fight))
    return GridView(
        say("pane-map"),
        rows=fight.board.rows,
        pieces=pieces,
        threats=[(near.id, foe) for near in _nearest(fight, actor) for foe in threats.threatened(fight, near.id)],
        marks=_marks(fight, actor, aim) if actor and aim else {},
        focus=focus or next((piece.at for piece in pieces), (0, 0)),
        threatened=_threatened(fight, actor) if actor else (),
        covered=covered,
        areas=[say("just", what=Term(area.name)) for area in grounds.lasting_areas(fight)] if covered else [],
        things=[(loose.at, say("just", what=Term(loose.name))) for loose in fight.board.objects if loose.at],
    )
