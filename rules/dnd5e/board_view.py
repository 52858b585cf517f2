"""The zones of a 5e fight, as the board shows them."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.dnd5e import distance
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Fight
from rules.effects import grounds
from rules.effects.modifiers import zone_of_area
from rules.text.phrase import Phrase, Term, say
from rules.views.board import Aim, ZonesView
from rules.zones import view
from rules.zones.board import Zone


def board_view(fight: Fight, actor: Id | None, _: Aim | None) -> ZonesView:
    here = fight[actor].sheet.zone if actor else None

    def away(zone: Zone) -> list[Phrase]:
        count = distance.between(fight, here, zone.name) if here else 0
        return [distance.distance_word(count)] if count else []

    def lying(zone: Zone) -> Iterator[Phrase]:
        for lasting in grounds.lasting_areas(fight):
            if zone_of_area(BOOK, lasting.holder, lasting.area) == zone.name:
                inside = grounds.those_inside(BOOK, fight, lasting)
                yield say("area-holds", name=Term(lasting.name), who=inside or say("nobody"))

    return ZonesView(say("pane-zones"), view.zone_views(fight, away, lying))
