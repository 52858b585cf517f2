"""Where and how a creature stands, as its entry in an encounter file says it."""

from collections.abc import Mapping

from rules.core import conditions, order
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.readers import Record
from rules.core.ruleset import Fields
from rules.effects.plain import plain_notation
from rules.gurps import fields, numbers, scene, unplayed
from rules.gurps.sheet import Board, Creature, Fight, Sheet, Table
from rules.gurps.vocabulary import ATTRIBUTES, CONDITIONS, DAMAGE_KINDS, VOCABULARY, Status
from rules.zones import links


def _arrange(table: Table, entries: Mapping[Id, Record], new: bool) -> None:
    scene.arrange(table, entries, new=new)
    if new or not table.fight.started:
        return
    for who, entry in entries.items():
        if {"speed", "dx", "ht"} & entry.keys() and "initiative" not in entry:
            table.put(evolve(table[who], initiative=numbers.basic_speed(table[who])))
            order.take_places(table, [who])


def _write_place(fight: Fight, creature: Creature) -> Record:
    """Hands and posture are written only where they are not what its activity gives."""
    sheet, usual = creature.sheet, scene.busy_with(creature.sheet, creature.sheet.doing)
    held = list(sheet.held) if sheet.held != usual.held else None
    stance = {"held": held, "posture": sheet.posture if sheet.posture != usual.posture else None}
    return links.write_place(fight, creature, scene.home(fight, creature)) | stance


def _rested(creature: Creature, _: str) -> Creature:
    """Any rest gives back FP. Wounds heal over days, which is the GM's to rule."""
    fresh = conditions.without(creature, lambda condition: condition.name == Status.TIRED)
    return evolve(fresh, sheet=evolve(fresh.sheet, fp=fresh.sheet.max_fp))


FIELDS = Fields[Table, Sheet, Board](
    sheet_type=Sheet,
    sheet=fields.SHEET_FIELDS,
    unused=("ac", "initiative_bonus", "hit_dice", "cr", "effects"),
    effect=plain_notation(VOCABULARY, CONDITIONS, DAMAGE_KINDS, ATTRIBUTES).effect,
    placing=("zone", "engaged"),
    arrange=_arrange,
    write_place=_write_place,
    board_type=Board,
    board=("zones", "scene"),
    read_board=fields.read_board,
    write_board=fields.write_board,
    unknown_words=unplayed.unknown_words,
    left_behind=("held", "posture", "doing"),
    rested=_rested,
)
