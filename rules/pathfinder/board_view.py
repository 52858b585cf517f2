"""The map of a Pathfinder fight, as the board shows it."""

from rules.core.fight import Id
from rules.core.memo import per_fight
from rules.core.squares import Square, square_name
from rules.pathfinder import areas, movement, paths, spaces, spells, threats
from rules.pathfinder.sheet import Fight
from rules.pathfinder.vocabulary import Status
from rules.text.phrase import say, terms
from rules.views.board import Aim, BoardView, GridView, Piece, ZonesView, ZoneView, token

_MOST_SHADED = 150  # feet; shading further than a pane can show would only be felt


def loose_things(fight: Fight) -> dict[str, list[str]]:
    things: dict[str, list[str]] = {}
    for loose in fight.board.objects:
        things.setdefault(square_name(loose.at) if loose.at else "floor", []).append(loose.name)
    return things


@per_fight
def _shading(fight: Fight, who: Id, verb: str) -> dict[Square, str]:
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


def _marks(fight: Fight, who: Id, aim: Aim) -> dict[Square, str]:
    if aim.verb == "cast":
        area = spells.find(fight[who], aim.given["spell"]).area
        return dict.fromkeys(areas.squares(fight, who, area, aim.square, _MOST_SHADED // 2) if area else (), "near")
    if aim.verb == "run":
        line = movement.clear_line(fight, who, aim.square)
        return dict.fromkeys(line.squares if line else (), "path")
    if aim.verb not in ("move", "withdraw", "step"):
        return {}
    shading = _shading(fight, who, aim.verb)
    path = (
        movement.route(fight, who, [aim.square], movement.ranges(fight, fight[who])[1], aim.verb == "withdraw")
        if aim.square in shading
        else None
    )
    return shading | dict.fromkeys(path.squares if path else (), "path")


@per_fight
def _pieces(fight: Fight) -> list[Piece]:
    """The fallen first, so that those who stand over them are drawn on top."""
    shown = [
        creature for creature in fight.people if creature.sheet.at and not creature.has(Status.FLED, Status.SURRENDERED)
    ]
    shown.sort(key=lambda creature: (creature.standing, bool(creature.sheet.mount)))
    return [
        Piece(
            token(creature),
            spaces.space(fight, creature).at,
            1 if creature.sheet.mount else spaces.space(fight, creature).width,
        )
        for creature in shown
    ]


def board_view(fight: Fight, actor: Id | None, aim: Aim | None) -> BoardView:
    if not fight.board.rows:
        floor = [say("on-the-floor", things=terms(names)) for names in loose_things(fight).values()]
        mat = ZoneView(say("own-mat"), [token(creature) for creature in fight.people if not creature.gone], lines=floor)
        return ZonesView(say("pane-map"), [mat])
    marks = dict.fromkeys(areas.covered(fight), "far")
    marks |= {loose.at: "object" for loose in fight.board.objects if loose.at}
    marks |= _marks(fight, actor, aim) if actor and aim else {}
    focus = aim.square if aim else fight[actor].sheet.at if actor else None
    focus = focus or next((piece.at for piece in _pieces(fight)), (0, 0))
    return GridView(
        say("pane-map"),
        rows=fight.board.rows,
        pieces=_pieces(fight),
        threats=threats.threats(fight),
        marks=marks,
        focus=focus,
    )
