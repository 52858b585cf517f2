"""The scene and the zones of a GURPS fight, as the board shows them."""

from collections.abc import Collection, Iterator

from attrs import evolve

from rules.core.fight import Id
from rules.gurps import places, scene
from rules.gurps.sheet import Board, Creature, Fight
from rules.gurps.vocabulary import Status
from rules.text.phrase import Phrase, Term, say
from rules.views.board import Aim, Distance, Part, Token, ZonesView, token
from rules.views.hooks import without_their_things
from rules.zones.view import Area, ZoneGame, zone_views

_SHOWN = frozenset((Status.GRAPPLED, Status.STUNNED, Status.PARALYZED, Status.ASLEEP, "invisible"))


def _token(fight: Fight, creature: Creature, part: Part) -> Token:
    """Before the fight, what a creature is doing says more than its posture."""
    sheet, plain = creature.sheet, token(creature, _SHOWN, part)
    if not fight.started and sheet.doing != "marching":
        bearing = sheet.doing
    elif sheet.posture != "standing" and creature.standing:
        bearing = sheet.posture
    else:
        return plain
    return plain._replace(states=[say("just", what=Term(bearing)), *plain.states])


def _distance(fight: Fight, one: str, other: str) -> Distance | None:
    yards = fight.board.scene.distance
    return None if yards is None else Distance(say("board-yards", n=yards), yards)


def _to_go(fight: Fight, yards: int) -> Phrase | None:
    """Where the distance is not told, what is left of it would give it away."""
    return None if fight.board.scene.distance is None else say("yards-left", n=yards)


def _hazards(fight: Fight) -> dict[str | None, list[Area]]:
    """A hazard fills its zone."""
    found: dict[str | None, list[Area]] = {}
    for hazard in fight.board.hazards:
        found.setdefault(hazard.zone, []).append(Area(say("hazard-here", harm=hazard.harm.shown), fight.creatures))
    return found


_GAME = ZoneGame(token=_token, distance=_distance, to_go=_to_go, areas=_hazards)


def _scene(fight: Fight) -> Iterator[Phrase]:
    stated = fight.board.scene
    if stated.light:
        yield say("signed", name=Term("light"), n=stated.light)
    if stated.distance is not None:
        if len(fight.board.zones) == 1:  # there is no road to show it
            yield say("board-yards", n=stated.distance)
        penalties = scene.penalties(fight)
        yield from (say(f"board-{name}-penalty", n=penalty) for name, penalty in penalties.items() if penalty)
    if stated.footing == "bad":
        yield say("board-bad-footing")
    if not fight.started and len(order := places.marching_order(fight)) > 1:
        yield say("board-march", who=order)


def board_view(fight: Fight, actor: Id | None, aim: Aim | None) -> ZonesView:
    return ZonesView(say("pane-zones"), zone_views(fight, _GAME, actor, aim), list(_scene(fight)))


def public_board(board: Board, hidden: Collection[Id]) -> Board:
    """How far away the foes are is the GM's to tell."""
    return evolve(without_their_things(board, hidden), scene=evolve(board.scene, distance=None))
