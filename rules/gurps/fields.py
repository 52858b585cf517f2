"""The GURPS keys of an encounter file."""

import re
from typing import Any

from attrs import asdict

from rules.core import readers
from rules.core.fight import FOES, PARTY
from rules.gurps.amounts import Energy, Healing
from rules.gurps.harm import read_harm
from rules.gurps.hazards import read_hazard
from rules.gurps.sheet import Attack, Board, Fight, Hazard, Situation, Spell, Upkeep
from rules.gurps.vocabulary import ACTIVITIES, ATTRIBUTES, CONDITIONS, POSTURES, SKILLS, SPELL_CLASSES, VOCABULARY
from rules.zones.board import Zone, read_zones, write_zone, zone_readers

ONE_ZONE, TWO_ZONES = (Zone("Here"),), (Zone("Party"), Zone("Foes"))
_NATURAL = re.compile(
    r"\b(bite|claw|fang|talon|punch|kick|fist|horn|tail|slam|укус|ког[от]|клык|кулак|пинок|рог|хвост)", re.I
)
_level = readers.maybe(readers.within(-99, 999))
_names = readers.list_of(readers.name)


def _attack(name: str, **fields: Any) -> Attack:
    fields.setdefault("natural", bool(_NATURAL.search(name)))
    return Attack(name, **fields)


def _spell(name: str, **fields: Any) -> Spell:
    """`class` cannot name a field, so fracas writes it as `spell_class`. Both are read."""
    if "class" in fields:
        fields["spell_class"] = fields.pop("class")
    return Spell(name, **fields)


def _sides(value: Any) -> tuple[str, ...]:
    named = readers.list_of(readers.one_of((PARTY, FOES, "both", "none"), VOCABULARY))(value)
    return tuple(side for side in (PARTY, FOES) if side in named or "both" in named)


_ATTACK: dict[str, readers.Reader[Any]] = {
    "name": readers.name,
    "skill": _level,
    "damage": read_harm,
    "parry": _level,
    "acc": readers.within(0, 99),
    "range": lambda value: readers.natural(readers.text(value).rpartition("/")[2]),
    **readers.flags("thrown", "two_handed", "natural"),
    "text": readers.prose,
}
_SPELL: dict[str, readers.Reader[Any]] = {
    "name": readers.name,
    "skill": _level,
    "fp": readers.natural,
    **dict.fromkeys(("class", "spell_class"), readers.one_of(SPELL_CLASSES, VOCABULARY)),
    "cost": lambda value: Energy.parse(readers.text(value)),
    "time": readers.within(1, 100_000),
    "resist": readers.one_of(("ht", "will"), VOCABULARY),
    "damage": lambda value: read_harm(value) or None,
    "heal": lambda value: Healing.parse(readers.text(value)),
    "condition": readers.word_of(CONDITIONS, VOCABULARY),
    "seconds": readers.within(0, 1_000_000),
    "acc": _ATTACK["acc"],
    "range": _ATTACK["range"],
    "text": readers.prose,
}
_UPKEEP: dict[str, readers.Reader[Any]] = {
    "name": readers.name,
    "fp": readers.natural,
    "minutes": readers.within(1, 100_000),
}
SHEET_FIELDS: dict[str, readers.Reader[Any]] = {
    **dict.fromkeys((*ATTRIBUTES, "per", "will", "hearing", "vision", "move", "dodge", "block"), _level),
    **dict.fromkeys(("fp", "max_fp"), readers.maybe(readers.whole)),
    "speed": readers.maybe(readers.decimal),
    "dr": readers.natural,
    "magery": readers.within(0, 99),
    "skills": readers.table_of(readers.word_of(SKILLS, VOCABULARY), readers.whole),
    "attacks": readers.list_of(readers.record(_attack, _ATTACK, VOCABULARY)),
    "spells": readers.list_of(readers.record(_spell, _SPELL, VOCABULARY)),
    "maintains": readers.list_of(readers.record(Upkeep, _UPKEEP, VOCABULARY)),
    "carries": _names,
    "doing": readers.one_of(ACTIVITIES, VOCABULARY),
    "posture": readers.one_of(POSTURES, VOCABULARY),
    "held": _names,
    "text": readers.prose,
}
SCENE_CHOICES = {
    "footing": ("good", "bad"),
    "ground": ("barrier", "open"),
    **dict.fromkeys(("sneaking", "undetectable"), ("none", PARTY, FOES, "both")),
}
SCENE_FIELDS: dict[str, readers.Reader[Any]] = {
    "distance": readers.maybe(readers.natural),
    "light": lambda value: -abs(readers.within(-10, 10)(value)),
    **{field: readers.one_of(SCENE_CHOICES[field], VOCABULARY) for field in ("footing", "ground")},
    "sneaking": _sides,
    "undetectable": _sides,
    "edge": readers.within(-20, 20),
}


def usual_zones(scene: Situation) -> tuple[Zone, ...]:
    return ONE_ZONE if scene.distance is None else TWO_ZONES


def _read_ground(value: Any) -> tuple[tuple[Zone, ...], tuple[Hazard, ...]]:
    """A zone has the keys of every game's zones, and `hazard`."""
    keys = [*zone_readers(VOCABULARY), "hazard"]
    shapes, harms = [], []
    for item in readers.items(value):
        entry = readers.keyed(item, keys, VOCABULARY) if isinstance(item, dict) else {"name": item}
        harms.append(readers.read_all(entry, {"hazard": read_hazard}).get("hazard"))
        entry.pop("hazard", None)
        shapes.append(entry if isinstance(item, dict) else item)
    zones = read_zones(shapes, VOCABULARY)
    return zones, tuple(Hazard(zone.name, harm) for zone, harm in zip(zones, harms, strict=True) if harm)


def _write_zone(board: Board, zone: Zone) -> object:
    """A hazard that a spell made is of this fight alone."""
    written = write_zone(zone)
    lasting = [hazard.harm for hazard in board.hazards if hazard.zone == zone.name and hazard.until is None]
    if not lasting:
        return written
    return (written if isinstance(written, dict) else {"name": written}) | {"hazard": " plus ".join(map(str, lasting))}


def read_board(entry: readers.Record) -> Board:
    reader_of: dict[str, readers.Reader[Any]] = {
        "zones": _read_ground,
        "scene": lambda value: readers.record(Situation, SCENE_FIELDS, VOCABULARY)(value or {}),
    }
    values = readers.read_all(entry, reader_of)
    scene = values.get("scene", Situation())
    zones, hazards = values.get("zones", ((), ()))
    return Board(zones=zones or usual_zones(scene), scene=scene, hazards=hazards)


def write_board(fight: Fight) -> readers.Record:
    board, usual = fight.board, asdict(Situation())
    stated = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in asdict(board.scene).items()
        if value != usual[key]
    }
    zones = [_write_zone(board, zone) for zone in board.zones]
    return {"scene": stated, "zones": [] if zones == [zone.name for zone in usual_zones(board.scene)] else zones}
