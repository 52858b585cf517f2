"""The zones of a 5e fight, as the board shows them."""

from rules.core.fight import Id
from rules.dnd5e import distance
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Fight
from rules.dnd5e.vocabulary import Status
from rules.effects import grounds
from rules.effects.modifiers import zone_of_area
from rules.text.phrase import Term, say
from rules.views.board import Aim, Distance, ZonesView, token
from rules.zones.view import Area, ZoneGame, zone_views

# The conditions that say where a creature is, or that it cannot go anywhere.
_SHOWN = frozenset(
    (
        *(Status.PRONE, Status.GRAPPLED, Status.RESTRAINED, Status.INVISIBLE),
        *(Status.PARALYZED, Status.PETRIFIED, Status.STUNNED, "flying"),
    )
)


def _distance(fight: Fight, one: str, other: str) -> Distance:
    dashes = distance.between(fight, one, other)
    return Distance(distance.distance_word(dashes), dashes)


def _areas(fight: Fight) -> dict[str | None, list[Area]]:
    found: dict[str | None, list[Area]] = {}
    for lasting in grounds.lasting_areas(fight):
        inside = {creature.id for creature in grounds.those_inside(BOOK, fight, lasting)}
        zone = zone_of_area(BOOK, lasting.holder, lasting.area)
        found.setdefault(zone, []).append(Area(say("just", what=Term(lasting.name)), inside))
    return found


_GAME = ZoneGame(
    token=lambda fight, creature, part: token(creature, _SHOWN, part),
    distance=_distance,
    to_go=lambda fight, dashes: say("board-dashes-left", n=dashes),
    areas=_areas,
)


def board_view(fight: Fight, actor: Id | None, aim: Aim | None) -> ZonesView:
    return ZonesView(say("pane-zones"), zone_views(fight, _GAME, actor, aim))
