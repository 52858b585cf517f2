"""Arguments that name places, and the commands with which the GM shapes the board."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.commands import verbs
from rules.commands.verbs import Arg, Choice, Context, Verb
from rules.core import readers
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.table import Table
from rules.text.matching import fold
from rules.text.phrase import BadInput, say
from rules.zones import links
from rules.zones.board import (
    COVERS,
    MARKS,
    MOST_ZONES,
    Feature,
    Spot,
    Zone,
    edit_board,
    find_zone,
    with_known_zones,
    zone_readers,
    zone_word,
)


def _zones(context: Context) -> list[Choice]:
    return [Choice(zone.name, say("just", what=zone.name)) for zone in context.fight.board.zones]


def _other_zones(context: Context) -> list[Choice]:
    return [zone for zone in _zones(context) if zone.value != context.me.sheet.zone]


def zone_arg(*, anywhere: bool = False, **more: Any) -> Arg:
    def read(word: str, context: Context) -> str:
        return find_zone(context.fight.board.zones, verbs.whole_word(word))

    return Arg("zone", "choice", read, _zones if anywhere else _other_zones, **more)


def spot_arg(*, zones: bool = False, **more: Any) -> Arg:
    """A foe or a feature to go to, and with `zones` a zone as well."""

    def read(word: str, context: Context) -> Spot:
        return links.find_spot(context.fight, verbs.whole_word(word), context.me.sheet.zone, zones=zones)

    def choices(context: Context) -> Iterator[Choice]:
        me, here = context.me, links.zone_named(context.fight, context.me.sheet.zone)
        far = [zone._replace(value=Spot("zone", zone.value, zone.value)) for zone in _other_zones(context) if zones]
        near = {creature.id for creature in context.fight.people if creature.sheet.zone == me.sheet.zone} - set(
            me.sheet.engaged
        )
        foes = sorted(verbs.foes(context), key=lambda choice: choice.tag not in near)
        things = [Spot("feature", feature.name, here.name) for feature in here.features] if here else []
        yield from far
        yield from (foe._replace(value=Spot("creature", foe.tag)) for foe in foes)
        yield from (Choice(spot, say("just", what=spot.name)) for spot in things)

    return Arg("target", "creature", read, choices, **more)


def _store(table: Table, zone: Zone) -> None:
    zones = {fold(zone.name): zone for zone in table.fight.board.zones} | {fold(zone.name): zone}
    if len(zones) > MOST_ZONES:
        raise BadInput("too-many-zones", limit=MOST_ZONES)
    edit_board(table, zones=tuple(zones.values()))


def shape_zone(table: Table, _: Id | None, name: str, fields: readers.Record | None = None) -> None:
    """Add a zone, or change the one of that name."""
    zones = table.fight.board.zones
    zone = next((zone for zone in zones if fold(zone.name) == fold(name)), Zone(name))
    changes = readers.read_all(fields or {}, zone_readers(table.system.vocabulary))
    _store(table, with_known_zones(evolve(zone, **changes), zones))
    table.log("zone-shaped", zone=zone_word(zone.name))


def add_feature(table: Table, _: Id | None, zone: str, name: str, cover: str = "") -> None:
    old = next(place for place in table.fight.board.zones if place.name == zone)
    name = next((feature.name for feature in old.features if fold(feature.name) == fold(name)), name)
    _store(
        table,
        evolve(old, features=(*(feature for feature in old.features if feature.name != name), Feature(name, cover))),
    )
    table.log("feature-added", name=name, zone=zone_word(zone))


def put(table: Table, _: Id | None, who: Sequence[Id], zone: str) -> None:
    for creature_id in who:
        links.place(table, creature_id, zone)
        table.log("is-placed", who=table[creature_id], place=zone_word(zone))


def join(table: Table, _: Id | None, who: Id, target: Spot) -> None:
    links.link(table, who, target)
    table.log("is-linked", who=table[who], target=links.shown(table.fight, target))


def part(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    for creature_id in who:
        links.unlink(table, creature_id)
        table.log("is-unlinked", who=table[creature_id])


_NAME = verbs.word("name", readers.name)
_COVER = verbs.one_of("cover", COVERS, optional=True, asked=verbs.always)
ZONE_VERBS = (
    Verb("zone", shape_zone, (_NAME,), acts=False, fields=lambda _: (*MARKS, "very_far")),
    Verb("feature", add_feature, (zone_arg(anywhere=True), _NAME, _COVER), acts=False),
    Verb("place", put, (verbs.creatures(), zone_arg(anywhere=True)), key="P", acts=False),
    Verb("link", join, (verbs.creature("who"), spot_arg()), acts=False),
    Verb("unlink", part, (verbs.creatures(),), acts=False),
)
