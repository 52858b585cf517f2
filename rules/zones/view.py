"""The zone board as a view. What a command would change is the difference between the fight and its forecast."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rules.core.fight import Creature, Fight, Id
from rules.text.phrase import Phrase, Term, say, terms
from rules.views.board import Aim, Distance, Pair, Part, Token, Way, ZoneView, is_on_the_board, parts_in
from rules.zones.board import MARKS, Feature, Spot, Zone, zone_word


class Area(NamedTuple):
    name: Phrase
    inside: Collection[Id]


class ZoneGame(NamedTuple):
    """What a game says of its own zones."""

    token: Callable[[Fight, Creature, Part], Token]
    distance: Callable[[Fight, str, str], Distance | None]
    to_go: Callable[[Fight, int], Phrase | None]
    areas: Callable[[Fight], Mapping[str | None, Sequence[Area]]]  # by zone


def objects_by_zone(fight: Fight) -> dict[str, list[str]]:
    things: dict[str, list[str]] = {zone.name: [] for zone in fight.board.zones}
    for loose in fight.board.objects:
        things.setdefault(loose.place, []).append(loose.name)
    return things


def _by_zone(creatures: Iterable[Creature]) -> dict[str, list[Creature]]:
    """One who is on the way is listed with its goal."""
    found: dict[str, list[Creature]] = {}
    for creature in creatures:
        found.setdefault(creature.sheet.zone or creature.sheet.heading, []).append(creature)
    return found


def _links(creatures: Iterable[Creature]) -> Iterator[Pair]:
    for creature in creatures:
        yield from ((creature.id, other) for other in creature.sheet.engaged if creature.id < other)
        yield from ((creature.id, f"#{name}") for name in creature.sheet.features)


def _place(creature: Creature) -> tuple[str | None, str | None, int]:
    return creature.sheet.zone, creature.sheet.heading, creature.sheet.to_go


def _feature(feature: Feature) -> Token:
    cover = [say("board-cover", cover=Term(feature.cover))] if feature.cover else []
    return Token(f"#{feature.name}", say("just", what=feature.name), states=cover)


def _title(zone: Zone) -> Phrase:
    marks = terms(name.replace("_", " ") for name in MARKS if getattr(zone, name))
    return say("dotted", parts=[zone_word(zone.name), *marks])


def _zone_aimed_at(aim: Aim | None) -> str | None:
    if aim is None or aim.forecast.refusal:
        return None
    target = aim.given.get("target")
    return target.name if isinstance(target, Spot) and target.kind == "zone" else aim.given.get("zone")


def zone_views(fight: Fight, game: ZoneGame, actor: Id | None, aim: Aim | None) -> list[ZoneView]:
    zones: Sequence[Zone] = fight.board.zones
    places = {zone.name: place for place, zone in enumerate(zones)}
    people = list(filter(is_on_the_board, fight.people))
    after = (aim.forecast.fight if aim else None) or fight
    foreseen = [after.creatures.get(creature.id, creature) for creature in people]
    movers = [new for old, new in zip(people, foreseen, strict=True) if new is not old and _place(new) != _place(old)]
    parts: dict[Id, Part] = parts_in(aim) | {mover.id: "leaves" for mover in movers}
    present, later, arriving = _by_zone(people), _by_zone(foreseen), _by_zone(movers)
    areas, things = game.areas(fight), objects_by_zone(fight)
    here = fight[actor].sheet.zone if actor else None

    onward = [*(game.distance(fight, one.name, other.name) for one, other in pairwise(zones)), None]
    usual = min((distance.number for distance in onward if distance), default=0)

    def placed(creature: Creature, part: Part) -> Token:
        sheet, plain = creature.sheet, game.token(fight, creature, part)
        if sheet.zone is None:
            return plain._replace(way=Way(places.get(sheet.origin, 0), game.to_go(fight, sheet.to_go)))
        holding = tuple(place for place, area in enumerate(areas.get(sheet.zone, ())) if creature.id in area.inside)
        return plain._replace(areas=holding) if holding else plain

    def view(place: int, zone: Zone) -> ZoneView:
        creatures = present.get(zone.name, [])
        links = dict.fromkeys(_links(creatures))
        links_later = links if after is fight else dict.fromkeys(_links(later.get(zone.name, ())))
        away = game.distance(fight, here, zone.name) if here in places and abs(places[here] - place) > 1 else None
        return ZoneView(
            _title(zone),
            tokens=[
                *(placed(creature, parts.get(creature.id, "")) for creature in creatures),
                *(placed(creature, "arrives") for creature in arriving.get(zone.name, ())),
                *map(_feature, zone.features),
            ],
            links=list(links),
            lines=[say("just", what=Term(name)) for name in things[zone.name]],
            areas=[area.name for area in areas.get(zone.name, ())],
            onward=onward[place],
            away=away if away and away.number > usual else None,
            forming=[pair for pair in links_later if pair not in links],
            breaking=[pair for pair in links if pair not in links_later],
            aimed=zone.name == _zone_aimed_at(aim),
        )

    return [view(place, zone) for place, zone in enumerate(zones)]
