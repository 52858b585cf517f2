"""Zones and their features, as an encounter file gives them, and a creature's place among them."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from attrs import Factory

from rules.core import readers
from rules.core.editors import board_editor, sheet_editor
from rules.core.fight import Id
from rules.core.frozen import evolve, frozen
from rules.text.matching import Vocabulary, fold, pick_name
from rules.text.phrase import BadInput, Term

MOST_ZONES = 200
UNNAMED = "Here"  # the one zone of a fight that names none
MARKS = ("difficult", "dark", "sunlight", "bright", "water", "running_water")
COVERS = ("half", "three-quarters", "total")


@frozen
class Feature:
    name: str
    cover: str = ""


@frozen
class Zone:
    name: str
    features: tuple[Feature, ...] = ()
    difficult: bool = False
    dark: bool = False
    sunlight: bool = False
    bright: bool = False
    water: bool = False
    running_water: bool = False
    very_far: dict[str, int] = Factory(dict)  # by zone; the empty name stands for every other zone


@frozen
class Placed:
    """The part of a sheet that says where a creature is. On the way between zones, `zone` is None."""

    PASSING: ClassVar = frozenset({"zone", "origin", "heading", "to_go", "engaged", "features"})

    zone: str | None = None
    origin: str = ""
    heading: str | None = None
    to_go: int = 0
    engaged: tuple[Id, ...] = ()
    features: tuple[str, ...] = ()


@frozen
class Zoned:
    """The part of a board that holds its zones."""

    zones: tuple[Zone, ...] = ()


edit_place = sheet_editor(Placed)
edit_board = board_editor(Zoned)


class Spot(NamedTuple):
    """What a creature can go to: a `creature` by its id, or a `feature` or a `zone` by its name."""

    kind: Literal["creature", "feature", "zone"]
    name: str
    zone: str = ""


def find_zone(zones: tuple[Zone, ...], word: Any) -> str:
    name = readers.located(readers.name(word), getattr(word, "line", None))
    return pick_name(name, ((zone.name, zone.name) for zone in zones), "no-such-zone")


def _very_far(value: Any) -> dict[str, int]:
    if isinstance(value, dict):
        return {key: readers.within(0, 99)(item) for key, item in value.items()}
    return {"": readers.within(0, 99)(value) if readers.scalar(value)[:1].isdigit() else int(readers.yes_no(value))}


def zone_readers(vocabulary: Vocabulary) -> dict[str, readers.Reader[Any]]:
    feature = readers.record(Feature, {"name": readers.name, "cover": readers.one_of(COVERS, vocabulary)}, vocabulary)
    flags = readers.flags(*MARKS)
    return {"name": readers.name, "features": readers.list_of(feature), **flags, "very_far": _very_far}


def read_zones(value: Any, vocabulary: Vocabulary) -> tuple[Zone, ...]:
    entries = readers.items(value)
    if len(entries) > MOST_ZONES:
        raise BadInput("too-many-zones", limit=MOST_ZONES)
    zones: dict[str, Zone] = {}
    read: Callable[[Any], Zone] = readers.record(Zone, zone_readers(vocabulary), vocabulary)
    for entry in entries:
        zone = read(entry)
        if fold(zone.name) in zones:
            raise BadInput("repeated-zone", next(iter(entry)) if isinstance(entry, dict) else entry, name=zone.name)
        zones[fold(zone.name)] = zone
    return tuple(with_known_zones(zone, tuple(zones.values())) for zone in zones.values())


def with_known_zones(zone: Zone, zones: tuple[Zone, ...]) -> Zone:
    return evolve(zone, very_far={name and find_zone(zones, name): n for name, n in zone.very_far.items()})


def write_zone(zone: Zone) -> object:
    features = [
        {"name": feature.name, "cover": feature.cover} if feature.cover else feature.name for feature in zone.features
    ]
    entry: Mapping[str, object] = {
        "features": features,
        **{mark: getattr(zone, mark) for mark in MARKS},
        "very_far": zone.very_far.get("", zone.very_far),
    }
    details = {key: value for key, value in entry.items() if value}
    return {"name": zone.name, **details} if details else zone.name


def zone_word(name: str) -> str | Term:
    """A name that the GM gave is never translated. Those that a game gives to its own zones are."""
    return Term(name) if name in (UNNAMED, "Party", "Foes") else name
