"""The GURPS keys of an encounter file."""

import re
from typing import Any

from attrs import asdict

from rules.core import readers
from rules.core.fight import FOES, PARTY
from rules.gurps.sheet import Attack, Board, Fight, Situation, Spell, Upkeep
from rules.gurps.vocabulary import ACTIVITIES, ATTRIBUTES, DAMAGE_KINDS, POSTURES, SKILLS, VOCABULARY
from rules.zones.board import Zone, read_zones, write_zone

ONE_ZONE, TWO_ZONES = (Zone("Here"),), (Zone("Party"), Zone("Foes"))
_NATURAL = re.compile(
    r"\b(bite|claw|fang|talon|punch|kick|fist|horn|tail|slam|укус|ког[от]|клык|кулак|пинок|рог|хвост)", re.I
)
_level = readers.maybe(readers.within(-99, 999))
_names = readers.list_of(readers.name)


def _attack(name: str, **fields: Any) -> Attack:
    fields.setdefault("natural", bool(_NATURAL.search(name)))
    return Attack(name, **fields)


def _sides(value: Any) -> tuple[str, ...]:
    named = readers.list_of(readers.one_of((PARTY, FOES, "both", "none"), VOCABULARY))(value)
    return tuple(side for side in (PARTY, FOES) if side in named or "both" in named)


_ATTACK: dict[str, readers.Reader[Any]] = {
    "name": readers.name,
    "skill": _level,
    "damage": readers.damage(DAMAGE_KINDS, VOCABULARY),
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
    "skills": readers.table_of(readers.word_of(SKILLS, VOCABULARY), readers.whole),
    "attacks": readers.list_of(readers.record(_attack, _ATTACK, VOCABULARY)),
    "spells": readers.list_of(readers.record(Spell, _SPELL, VOCABULARY)),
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


def read_board(entry: readers.Record) -> Board:
    reader_of: dict[str, readers.Reader[Any]] = {
        "zones": lambda value: read_zones(value, VOCABULARY),
        "scene": lambda value: readers.record(Situation, SCENE_FIELDS, VOCABULARY)(value or {}),
    }
    values = readers.read_all(entry, reader_of)
    scene = values.get("scene", Situation())
    return Board(zones=values.get("zones") or usual_zones(scene), scene=scene)


def write_board(fight: Fight) -> readers.Record:
    board, usual = fight.board, asdict(Situation())
    stated = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in asdict(board.scene).items()
        if value != usual[key]
    }
    zones = [] if board.zones == usual_zones(board.scene) else [write_zone(zone) for zone in board.zones]
    return {"scene": stated, "zones": zones}
