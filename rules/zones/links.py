"""Links and places. Only these functions change them, so links stay mutual and in one zone, overruled or not."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rules.core import readers
from rules.core.fight import Creature, Fight, Id
from rules.core.frozen import evolve
from rules.core.names import tags
from rules.core.table import Table
from rules.text.matching import fold, pick_name
from rules.text.phrase import BadInput, Phrase, Refusal, refusal, say
from rules.zones.board import Spot, Zone, edit_place, find_zone, zone_word


def zone_named(fight: Fight, name: str | None) -> Zone | None:
    zones: tuple[Zone, ...] = fight.board.zones
    for zone in zones:
        if zone.name == name:
            return zone
    return None


def zone_of(fight: Fight, spot: Spot) -> str | None:
    zone: str | None = fight[spot.name].sheet.zone if spot.kind == "creature" else spot.zone
    return zone


def is_near(fight: Fight, who: Id, spot: Spot) -> bool:
    here = fight[who].sheet.zone
    return here is not None and here == zone_of(fight, spot)


def is_linked(fight: Fight, who: Id, spot: Spot) -> bool:
    sheet = fight[who].sheet
    return is_near(fight, who, spot) and spot.name in (sheet.engaged if spot.kind == "creature" else sheet.features)


def shown(fight: Fight, spot: Spot) -> object:
    return fight[spot.name] if spot.kind == "creature" else spot.name


def find_spot(fight: Fight, word: str, here: str | None, *, zones: bool = False) -> Spot:
    """A creature, a feature (the one in this zone first) or, where they are allowed, a zone."""
    ordered = sorted(fight.board.zones, key=lambda zone: zone.name != here)
    spots = [(creature.name, Spot("creature", creature.id)) for creature in fight.people]
    spots += [(feature.name, Spot("feature", feature.name, zone.name)) for zone in ordered for feature in zone.features]
    spots += [(zone.name, Spot("zone", zone.name, zone.name)) for zone in ordered if zones]
    by_tag = {spelling: Spot("creature", tag) for spelling, tag in tags(fight).items() if not fight[tag].scenery}
    return pick_name(word, spots, "no-such-target", by_tag)


def check_engage(fight: Fight, mover: Id, spot: Spot) -> Iterator[Refusal]:
    who, target = fight[mover], shown(fight, spot)
    if spot.kind == "creature" and (fight[spot.name].side == who.side or fight[spot.name].gone):
        yield refusal("not-a-foe", who=who, target=target)
    if not is_near(fight, mover, spot):
        yield refusal(
            "not-near",
            who=who,
            target=target,
            zone=zone_word(zone) if (zone := zone_of(fight, spot)) else say("on-the-way"),
        )
    elif is_linked(fight, mover, spot):
        yield refusal("already-engaged", who=who, target=target)


def check_linked(fight: Fight, who: Id, target: Id) -> Iterator[Refusal]:
    if target not in fight[who].sheet.engaged:
        yield refusal("not-engaged", who=fight[who], target=fight[target])


def restore(table: Table, who: Id, others: Iterable[Id]) -> None:
    """Link again with those who are still here."""
    for other in others:
        if other in table.fight.creatures and is_near(table.fight, who, Spot("creature", other)):
            link(table, who, Spot("creature", other))


def link(table: Table, mover: Id, spot: Spot) -> None:
    """Link with a creature or a feature, going to its zone if need be."""
    if spot.kind == "creature" and (spot.name == mover or table[spot.name].gone or table[mover].gone):
        return
    zone = zone_of(table.fight, spot)
    if zone is None:  # nobody is linked on the way, so a ruling brings both to the target's goal
        zone = table[spot.name].sheet.heading
        place(table, spot.name, zone)
    place(table, mover, zone)
    if is_linked(table.fight, mover, spot):
        return
    if spot.kind == "feature":
        edit_place(table, mover, features=(*table[mover].sheet.features, spot.name))
        return
    edit_place(table, mover, engaged=(*table[mover].sheet.engaged, spot.name))
    edit_place(table, spot.name, engaged=(*table[spot.name].sheet.engaged, mover))


def unlink(table: Table, who: Id, *, features: bool = True) -> None:
    """End all of a creature's links."""
    sheet = table[who].sheet
    if sheet.engaged or (features and sheet.features):
        edit_place(table, who, engaged=(), features=() if features else sheet.features)
    for other in sheet.engaged:
        edit_place(
            table, other, engaged=tuple(creature_id for creature_id in table[other].sheet.engaged if creature_id != who)
        )
    for creature_id in (who, *sheet.engaged) if sheet.engaged else ():
        table.rules.settle(table, creature_id)


def part(table: Table, who: Id, other: Id) -> None:
    """End one link."""
    for first, second in ((who, other), (other, who)):
        edit_place(table, first, engaged=tuple(linked for linked in table[first].sheet.engaged if linked != second))
    for creature in (who, other):
        table.rules.settle(table, creature)


def place(table: Table, who: Id, zone: str) -> None:
    if table[who].sheet.zone != zone:
        unlink(table, who)
        edit_place(table, who, zone=zone, origin="", heading=None, to_go=0)


def head_for(table: Table, who: Id, goal: str, distance: Callable[[str, str], int], covered: int) -> None:
    """Cover some of the way to a zone. One who is on the way may go on, turn back, or turn to a third zone."""
    sheet = table[who].sheet
    if sheet.zone is not None:
        origin, left = sheet.zone, distance(sheet.zone, goal)
    elif goal == sheet.heading:
        origin, left = sheet.origin, sheet.to_go
    elif goal == sheet.origin:
        origin, left = sheet.heading, distance(sheet.origin, sheet.heading) - sheet.to_go
    else:
        origin = min(sheet.origin, sheet.heading, key=lambda end: distance(end, goal))
        left = distance(origin, goal)
    if left <= covered:
        place(table, who, goal)
    else:
        unlink(table, who)
        edit_place(table, who, zone=None, origin=origin, heading=goal, to_go=left - covered)


def bar_to_intercepting(fight: Fight, who: Id, mover: Id, spot: Spot) -> Phrase | None:
    """Why a creature is not placed to step in. The system adds its own reasons."""
    guard = fight[who]
    if spot.kind == "creature" and spot.name == who:
        return say("bar-is-target", who=guard)
    allied = guard.side == fight[spot.name].side if spot.kind == "creature" else True
    if guard.side == fight[mover].side or not allied or guard.scenery:
        return say("bar-wrong-side", who=guard)
    if guard.sheet.zone is None or guard.sheet.zone != zone_of(fight, spot):
        return say("bar-not-near", who=guard)
    return None


def arrange(table: Table, entries: Mapping[Id, readers.Record], home: Callable[[Creature], str], *, new: bool) -> None:
    """Read `zone` and `engaged`. A newcomer with no zone of its own goes where its links are, or else home."""
    zones = table.fight.board.zones
    stated = {
        who: readers.read_all(entry, {"zone": lambda value: find_zone(zones, value)}).get("zone")
        for who, entry in entries.items()
    }
    if new:
        placed = [(table[who], zone or home(table[who])) for who, zone in stated.items()]
        table.put(*(evolve(arrival, sheet=evolve(arrival.sheet, zone=zone)) for arrival, zone in placed))
    for who, zone in stated.items():
        if zone:
            place(table, who, zone)
        if not new and "engaged" in entries[who]:
            unlink(table, who)
    by_name = {fold(creature.name): Spot("creature", creature.id) for creature in table.fight.people}
    for who, entry in entries.items():

        def read(value: Any, who: Id = who) -> None:
            for word in readers.items(value):
                name = readers.located(readers.name(word), getattr(word, "line", None))
                spot = by_name.get(fold(name)) or find_spot(table.fight, name, table[who].sheet.zone)
                _link_as_stated(table, who, spot, fixed=bool(stated[who]) or not new, word=word)

        readers.read_all(entry, {"engaged": read})


def _link_as_stated(table: Table, who: Id, spot: Spot, *, fixed: bool, word: Any) -> None:
    if not is_near(table.fight, who, spot) and (fixed or table[who].sheet.engaged):
        raise BadInput("link-across-zones", word, who=table[who], target=shown(table.fight, spot))
    link(table, who, spot)


def link_names(fight: Fight, creature: Creature) -> list[str]:
    return [fight[creature_id].name for creature_id in creature.sheet.engaged] + list(creature.sheet.features)


def write_place(fight: Fight, creature: Creature, home: str) -> readers.Record:
    zone, links = creature.sheet.zone or creature.sheet.heading, link_names(fight, creature)
    return ({"zone": zone} if zone != home else {}) | ({"engaged": links} if links else {})


def by_nearness(fight: Fight, who: Id) -> list[Creature]:
    me = fight[who]

    def rank(other: Creature) -> tuple[bool, ...]:
        linked, near = other.id in me.sheet.engaged, other.sheet.zone == me.sheet.zone
        return other.id == who, other.side == me.side, not other.standing, not linked, not near

    return sorted((creature for creature in fight.people if not creature.gone), key=rank)
