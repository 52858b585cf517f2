"""Remembering outcomes. One depends only on two profiles and on how the two stand, so it is worked out once."""

from enum import IntEnum
from typing import Any, ClassVar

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
    """For one board, as its zones and its options bear on all: a shelf for each viewer, and a page for each target."""

    board: Board | None = None
    shelves: ClassVar[dict[object, dict[object, Page]]] = {}
    pages = 0


def page(survey: Survey, target: Figure, stance: Stance) -> Page:
    """What is known of the viewer's attacks and spells on this target. Its key is all that a settled test may read."""
    found = target.pages.get(stance)
    if found is not None:
        return found
    theirs, its = target.profile, target.creature.sheet
    if theirs.is_volatile or survey.is_volatile or (survey.is_swayed and survey.is_under_sway(target.id)):
        found = target.pages[stance] = {}
        return found
    key: tuple[object, ...] = (theirs, stance, target.is_linked, not target.crowd, target.away, its.zone, its.features)
    if theirs.sources or its.openings or its.distracted_by or target.id in survey.singled_out:
        key += _between_the_two(survey, target)
    shelf = survey.shelf if survey.shelf is not None else _shelf(survey)
    found = shelf.get(key)
    if found is None:
        found = shelf[key] = {}
        _Ledger.pages += 1
    target.pages[stance] = found
    return found


def _between_the_two(survey: Survey, target: Figure) -> tuple[object, ...]:
    me, its, sources = survey.me, target.creature.sheet, survey.profile.sources | target.profile.sources
    is_helped = any(helper != me.id and survey.fight[helper].side == me.side for helper in its.distracted_by)
    edges = (is_helped, me.id in its.openings, target.id in me.sheet.closed, me.sheet.turn.flanking == target.id)
    return target.id == me.id, edges, me.id if me.id in sources else "", target.id if target.id in sources else ""


def _shelf(survey: Survey) -> dict[object, Page]:
    me, mine = survey.me, survey.profile
    if _Ledger.board is not survey.fight.board or _Ledger.pages > _MOST_PAGES:
        _Ledger.board, _Ledger.pages = survey.fight.board, 0
        _Ledger.shelves.clear()
    used = (tuple(me.turn_counts), tuple(me.counts.items())) if mine.adds_to_hits else ()
    source = me.id if me.id in mine.sources else ""
    key = (mine, min(2, len(survey.holders)), me.sheet.zone, me.sheet.features, used, source)
    survey.shelf = _Ledger.shelves.setdefault(key, {})
    return survey.shelf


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
