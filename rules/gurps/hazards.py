"""Zones that hurt whoever ends a turn in them."""

from typing import Any

from rules.core import health, readers
from rules.core.fight import Id
from rules.gurps import damage
from rules.gurps.harm import NO_HARM, Harm, read_harm, unknown_kinds
from rules.gurps.sheet import Fight, Hazard, Table, edit_board
from rules.gurps.wounding import Blow
from rules.text.matching import fold
from rules.text.phrase import Term
from rules.zones.commands import shape_zone


def read_hazard(value: Any) -> Harm:
    is_none = readers.is_unknown(value) or readers.text(value).lower() in ("no", "нет")
    return NO_HARM if is_none else read_harm(value)


def in_zone(fight: Fight, zone: str | None) -> list[Hazard]:
    return [hazard for hazard in fight.board.hazards if hazard.zone == zone]


def kindle(table: Table, zone: str, harm: Harm, seconds: int) -> None:
    """With no seconds it lasts. It takes the place of a passing one just like it."""
    until = (table.fight.round or 0) + seconds if seconds else None
    others = [old for old in table.fight.board.hazards if not (old.until and (old.zone, old.harm) == (zone, harm))]
    edit_board(table, hazards=(*others, Hazard(zone, harm, until)))
    table.log("hazard-begins", zone=Term(zone), harm=harm.shown)
    if strange := unknown_kinds(harm):
        table.log_secret("unknown-damage", kinds=strange)


def shape(table: Table, actor: Id | None, name: str, fields: readers.Record | None = None) -> None:
    """The `zone` command. A stated hazard takes the place of all that the zone had."""
    shape_zone(table, actor, name, fields)
    harm = readers.read_all(fields or {}, {"hazard": read_hazard}).get("hazard")
    if harm is not None:
        zone = next(zone.name for zone in table.fight.board.zones if fold(zone.name) == fold(name))
        edit_board(table, hazards=tuple(hazard for hazard in table.fight.board.hazards if hazard.zone != zone))
        if harm:
            kindle(table, zone, harm, seconds=0)


def burn_out(table: Table) -> None:
    now, hazards = table.fight.round or 0, table.fight.board.hazards
    spent = [hazard for hazard in hazards if hazard.until is not None and hazard.until <= now]
    if spent:
        edit_board(table, hazards=tuple(hazard for hazard in hazards if hazard not in spent))
    for hazard in spent:
        table.log("hazard-ends", zone=Term(hazard.zone), harm=hazard.harm.shown)


def suffer(table: Table, who: Id) -> None:
    for hazard in in_zone(table.fight, table[who].sheet.zone):
        if not table[who].gone and not table[who].scenery:
            table.log("hazard-hurts", who=table[who], zone=Term(hazard.zone))
            blow = Blow(divisor=hazard.harm.divisor, source="hazard")
            health.hurt(table, who, damage.roll_harm(table, None, hazard.harm), tags=blow.tags)
