"""Remembering outcomes. One depends only on two profiles and on how the two stand, so it is worked out once."""

from enum import IntEnum
from typing import Any

from rules.core.frozen import evolve
from rules.core.table import Table as AnyTable
from rules.dnd5e.sheet import Board, Table, edit_sheet, edit_turn
from rules.dnd5e.tactics.survey import Figure, Survey

Page = dict[object, Any]

_MOST_PAGES = 20_000
_USUAL_AC = 15  # of a hero who keeps her own sheet


class Stance(IntEnum):
    """Where a creature will stand as it acts."""

    HERE = 0
    ENGAGING = 1  # linked to the target alone
    FLANKING = 2  # as here, having joined a flank
    CLEAR = 3  # linked to nobody


class _Ledger:
    """The pages of one board, as its zones and its options bear on them all."""

    board: Board | None = None
    pages: dict[tuple[object, ...], Page] = {}  # noqa: RUF012


def page(survey: Survey, target: Figure, stance: Stance) -> Page:
    """What is known of the viewer's attacks and spells on this target, by their names."""
    found = target.pages.get(stance)
    if found is None:
        key = _key(survey, target, stance)
        if _Ledger.board is not survey.fight.board or len(_Ledger.pages) > _MOST_PAGES:
            _Ledger.board, _Ledger.pages = survey.fight.board, {}
        found = target.pages[stance] = {} if key is None else _Ledger.pages.setdefault(key, {})
    return found


def _key(survey: Survey, target: Figure, stance: Stance) -> tuple[object, ...] | None:
    """All that a settled test or a roll may read. None where that is too much to list."""
    mine, theirs, me, other = survey.profile, target.profile, survey.me, target.creature
    if mine.is_volatile or theirs.is_volatile:
        return None
    sheet, its = me.sheet, other.sheet
    key: tuple[object, ...] = (
        *(mine, theirs, stance, target is survey.own, target.is_linked, bool(target.crowd), target.away),
        *(min(2, len(survey.holders)), sheet.zone, its.zone, its.features, sheet.turn.flanking == target.id),
    )
    if its.openings or its.distracted_by or sheet.closed or sheet.features:
        helped = any(helper != me.id and survey.fight[helper].side == me.side for helper in its.distracted_by)
        key += (me.id in its.openings, helped, target.id in sheet.closed, sheet.features)
    if mine.sources or theirs.sources:
        key += (_parts_played(me.id, target.id, mine.sources), _parts_played(me.id, target.id, theirs.sources))
    if "hitting" in mine.events:
        key += (tuple(me.turn_counts), tuple(me.counts.items()))
    if survey.has_auras:
        on_me, on_it = survey.under(me.id), survey.under(target.id)
        if on_me is None or on_it is None:
            return None
        key += (on_me, on_it)
    return key


def _parts_played(me: str, target: str, sources: frozenset[str]) -> tuple[str, str]:
    return me if me in sources else "", target if target in sources else ""


def scratch(table: Table) -> Table:
    """A table whose fight may be changed, and at which nothing is rolled."""
    return AnyTable(table.fight, table.system, table.library, purpose="preview")


def suppose(survey: Survey, target: Figure, stance: Stance) -> Table:
    """A table at which the viewer stands so, and the target is as the viewer believes it to be."""
    table, who, other = scratch(survey.table), survey.me.id, target.creature
    if other.ac is None:
        table.put(evolve(other, ac=_USUAL_AC))
    if (
        target.is_foe
        and not survey.kit.is_sharp
        and (other.sheet.resist or other.sheet.immune or other.sheet.vulnerable)
    ):
        edit_sheet(table, other.id, resist=(), immune=(), vulnerable=())
    if stance == Stance.FLANKING:
        edit_turn(table, who, flanking=other.id)
    elif stance != Stance.HERE:
        for linked in table[who].sheet.engaged:
            edit_sheet(table, linked, engaged=tuple(each for each in table[linked].sheet.engaged if each != who))
        edit_sheet(table, who, engaged=(), closed=())
    if stance == Stance.ENGAGING:
        zone = other.sheet.zone or other.sheet.heading
        edit_sheet(table, who, zone=zone, engaged=(other.id,), features=())
        edit_sheet(table, other.id, zone=zone, engaged=(*table[other.id].sheet.engaged, who))
        edit_turn(table, who, approached=(*table[who].sheet.turn.approached, other.id))
    return table
