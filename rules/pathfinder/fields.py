"""The Pathfinder keys of an encounter file."""

import re
from collections.abc import Mapping
from typing import Any

from rules.core import conditions, readers
from rules.core.effect import Quantity
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.ruleset import Fields
from rules.core.squares import square_name
from rules.d20.spell_fields import SLOTS
from rules.pathfinder import book_spells, hit_points, spaces, specials, timing, unplayed
from rules.pathfinder.book import COVERED_BY
from rules.pathfinder.notation import NOTATION
from rules.pathfinder.sheet import (
    Attack,
    Board,
    Channel,
    Creature,
    Critical,
    Fight,
    Reduction,
    Regeneration,
    Sheet,
    Special,
    Table,
)
from rules.pathfinder.vocabulary import (
    ABILITIES,
    CONDITIONS,
    DAMAGE_KINDS,
    MANEUVERS,
    SAVES,
    SKILLS,
    TERRAIN,
    VOCABULARY,
    WARDS,
    Status,
)
from rules.text.matching import plain_minus
from rules.text.phrase import BadInput

LONGEST_SIDE = 200
_LONGEST_ROW = 12
OPEN_MAP = ("." * 12,) * 12
_LOOKALIKES = str.maketrans("oОоW", "OOOw")
_NATURAL = re.compile(
    r"\b(bite|claw|slam|gore|tail|wing|talon|hoo[fv]|sting|tentacle|pincer|swarm|touch|unarmed"
    r"|укус|ког[от]|хвост|крыл|копыт|жало|щупальц|клешн|бодан)",
    re.IGNORECASE,
)


def _bonuses(value: Any) -> tuple[int, ...]:
    if readers.is_unknown(value):
        return ()
    row = value if isinstance(value, list) else readers.text(value).split("/")
    if len(row) > _LONGEST_ROW:
        raise BadInput("row-too-long", value, limit=_LONGEST_ROW)
    return tuple(map(readers.whole, row))


def _specials(value: Any) -> tuple[Special, ...]:
    """A list is joined first, as YAML parts it at the commas inside brackets too."""
    written = ", ".join(map(readers.text, value)) if isinstance(value, list | tuple) else readers.text(value)
    return () if readers.is_unknown(written) else tuple(map(specials.read, specials.split(written)))


def _riders(value: Any) -> tuple[Special, ...]:
    """`grab and poison` is two."""
    whole = _specials(value)
    return tuple(
        specials.read(name) for rider in whole for name in ([str(rider)] if rider.detail else rider.name.split(" and "))
    )


def _regeneration(value: Any) -> Regeneration | None:
    """`{hp: 5, unless: [acid, fire]}`, or a block's `5 (acid or fire)`."""
    if isinstance(value, dict):
        entry = readers.keyed(value, ("hp", "unless"), VOCABULARY)
        if "hp" not in entry:
            raise BadInput("needs-key", next(iter(entry), None), key="hp")
        return Regeneration(**readers.read_all(entry, {"hp": readers.natural, "unless": readers.list_of(_kind)}))
    if readers.is_unknown(value):
        return None
    stoppers = re.sub(r" (?:weapons|spells|effects|damage)\b", "", Special.parse(readers.text(value)).detail)
    named = (word.strip() for word in re.split(r",|\b(?:or|and|или)\b", stoppers))
    return Regeneration(readers.natural(value), tuple(dict.fromkeys(_kind(word) for word in named if word)))


def _routine(value: Any) -> tuple[Attack, ...]:
    if attacks := _attacks(value):
        return attacks
    raise BadInput("needs-value", value, name="routines")


def _added_dice(value: Any) -> Quantity | None:
    return None if readers.is_unknown(value) else Quantity(readers.dice(value))


def _crit(value: Any) -> Critical:
    """`19-20/x2`, or either half of it."""
    text = plain_minus(readers.text(value)).lower().replace(" ", "")
    found = re.fullmatch(r"(?:([2-9]|1[0-9])-20|20)?/?(?:[x×х*]([2-9]))?", text)
    if not found:
        raise BadInput("bad-crit", value, value=text[:20])
    return Critical(int(found[1] or 20), int(found[2] or 2))


def _reduction(value: Any) -> Reduction | None:
    amount, _, bypass = plain_minus(readers.text(value)).lower().partition("/")
    return None if readers.is_unknown(value) else Reduction.parse(f"{readers.natural(amount)}/{bypass.strip() or '-'}")


def _attack(name: str, **fields: Any) -> Attack:
    """`2 claws` is two attacks, and a bite or a claw is natural without being told."""
    counted = re.fullmatch(r"([2-9]) (.+)", name)
    if counted and "count" not in fields:
        name, fields["count"] = counted[2], int(counted[1])
    fields.setdefault("natural", bool(_NATURAL.search(name)))
    return Attack(name, **fields)


_kind = readers.word_of(DAMAGE_KINDS, VOCABULARY)
_names = readers.list_of(readers.name)
_save = readers.one_of(SAVES, VOCABULARY)
_ATTACK: dict[str, readers.Reader[Any]] = {
    "name": readers.name,
    "bonus": _bonuses,
    "damage": readers.damage(DAMAGE_KINDS, VOCABULARY),
    "crit": _crit,
    "range": readers.natural,
    "count": readers.within(1, 20),
    **readers.flags("thrown", "reach", "two_handed", "touch", "natural", "light"),
    "reload": readers.one_of(("move", "full-round", "none"), VOCABULARY),
    "plus": _riders,
    "material": readers.list_of(readers.word_of((*DAMAGE_KINDS, "magic"), VOCABULARY)),
    "text": readers.prose,
}
_attacks = readers.list_of(readers.record(_attack, _ATTACK, VOCABULARY))
_ability = readers.one_of(ABILITIES, VOCABULARY)
_CHANNEL: dict[str, readers.Reader[Any]] = {
    "energy": readers.one_of(("positive", "negative"), VOCABULARY),
    "dice": readers.dice,
    "dc": readers.maybe(readers.whole),
    "uses": readers.natural,
}
SHEET_FIELDS: dict[str, readers.Reader[Any]] = {
    **dict.fromkeys(("abilities", "scores", "ability_damage"), readers.table_of(_ability, readers.within(0, 99))),
    **dict.fromkeys(("level", "caster_level", "armor_bonus", "deflection_bonus", "sr"), readers.within(0, 99)),
    **dict.fromkeys(("nonlethal", "fast_healing"), readers.natural),
    **dict.fromkeys(("cmb_for", "cmd_for"), readers.table_of(readers.one_of(MANEUVERS, VOCABULARY), readers.whole)),
    **dict.fromkeys(("alignment", "subtype"), readers.text),
    "class": readers.name,
    "sneak_attack": _added_dice,
    "routines": readers.list_of(_routine),
    "vulnerable": readers.list_of(_kind),
    "regeneration": _regeneration,
    "special": _specials,
    "spellcasting": _ability,
    "concentration": readers.maybe(readers.whole),
    "channel": readers.maybe(readers.record(Channel, _CHANNEL, VOCABULARY)),
    **dict.fromkeys(("touch_ac", "flat_footed_ac", "cmb", "cmd", "spell_dc"), readers.maybe(readers.whole)),
    "bab": readers.whole,
    "race": readers.word_of(("dwarf",), VOCABULARY),
    "armor": readers.one_of(("none", "light", "medium", "heavy"), VOCABULARY),
    "shield": readers.within(0, 99),
    "reach": readers.within(0, 100),
    "speed": readers.maybe(readers.within(0, 1000)),
    "swim": readers.natural,
    "climb": readers.natural,
    "saves": readers.table_of(_save, readers.whole),
    "skills": readers.table_of(readers.word_of(SKILLS, VOCABULARY), readers.whole),
    "dr": _reduction,
    "resist": readers.table_of(_kind, readers.natural),
    "immune": readers.list_of(readers.word_of((*DAMAGE_KINDS, *CONDITIONS, *WARDS, *COVERED_BY), VOCABULARY)),
    "attacks": _attacks,
    **dict.fromkeys(("multiattack", "held", "items", "pack"), _names),
    "spells": readers.list_of(book_spells.read_spell),
    "slots": SLOTS,
    "slots_used": SLOTS,
    "text": readers.prose,
}


def _read_map(value: Any) -> tuple[str, ...]:
    if isinstance(value, str) and value.strip().lower() in ("none", "no", "нет"):
        return ()
    if isinstance(value, list):
        lines = [readers.located(readers.scalar(row), getattr(row, "line", None)) for row in value]
    else:  # a block's own line is that of its key, and its rows follow
        text, first = value if isinstance(value, str) else readers.scalar(value), getattr(value, "line", None)
        start = 1 if "\n" in text else 0
        lines = [readers.located(row, first and first + n) for n, row in enumerate(text.split("\n"), start)]
    rows: list[str] = []
    for line in lines:
        row = line.replace(" ", "").translate(_LOOKALIKES)
        if len(row) > LONGEST_SIDE or (row and len(rows) == LONGEST_SIDE):
            raise BadInput("map-too-big", line, limit=LONGEST_SIDE)
        if strange := next((sign for sign in row if sign not in TERRAIN.values()), None):
            square = square_name((row.index(strange), len(rows)))
            raise BadInput("map-sign", line, sign=strange, square=square, signs=" ".join(TERRAIN.values()))
        if row and rows and len(row) != len(rows[0]):
            square = square_name((min(len(row), len(rows[0])), len(rows)))
            raise BadInput("map-ragged", line, square=square, n=len(row), first=len(rows[0]))
        if row:
            rows.append(row)
    return tuple(rows) or OPEN_MAP


def read_board(entry: readers.Record) -> Board:
    return Board(readers.read_all(entry, {"map": _read_map}).get("map", OPEN_MAP))


def _arrange(table: Table, entries: Mapping[Id, readers.Record], new: bool) -> None:
    spaces.arrange(table, entries)
    for who, entry in entries.items():
        if entry.keys() & {"nonlethal", "ability_damage", "scores"}:
            hit_points.fit_constitution(table, who)
            hit_points.hp_set(table, who)
    if new and table.fight.round in (0, 1):
        for who in entries:
            if timing.is_caught_flat_footed(table, table[who]):
                conditions.mark(table, who, Status.FLAT_FOOTED)


def _write_place(fight: Fight, creature: Creature) -> readers.Record:
    return {"at": square_name(creature.sheet.at)} if creature.sheet.at and not creature.sheet.mount else {}


def _rested(creature: Creature, rest: str) -> Creature:
    """A night gives back the spells and a point of each score. Its hit points go by level, which the GM adds."""
    if rest == "short":
        return creature
    tiredness = (Status.FATIGUED, Status.EXHAUSTED)
    awake = tuple(condition for condition in creature.conditions if condition.name not in tiredness)
    damage = {ability: points - 1 for ability, points in creature.sheet.ability_damage.items() if points > 1}
    sheet = evolve(creature.sheet, slots_used={}, nonlethal=0, ability_damage=damage)
    return evolve(creature, conditions=awake, temp_hp=0, sheet=sheet)


FIELDS = Fields[Table, Sheet, Board](
    sheet_type=Sheet,
    sheet=SHEET_FIELDS,
    effect=NOTATION.effect,
    expand=book_spells.expand,
    unknown_words=unplayed.unknown_words,
    unused=("effects",),
    placing=("at",),
    arrange=_arrange,
    write_place=_write_place,
    board_type=Board,
    board=("map",),
    read_board=read_board,
    write_board=lambda fight: {"map": "".join(f"{row}\n" for row in fight.board.rows) or "none"},
    blank={"map": "none"},
    rested=_rested,
)
