"""The GM's own way of putting a creature into a lasting area, and of taking it out."""

from collections.abc import Sequence

from rules.core.fight import Id
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Table
from rules.effects import grounds
from rules.effects.modifiers import zone_of_area
from rules.text.phrase import BadInput, Term, terms
from rules.zones import links


def _named_areas(table: Table, who: Id, name: str) -> list[grounds.Lasting]:
    """Of several with one name, that in the creature's own zone comes first."""
    named = [lasting for lasting in grounds.lasting_areas(table.fight) if lasting.name == name]
    return sorted(named, key=lambda lasting: zone_of_area(BOOK, lasting.holder, lasting.area) != table[who].sheet.zone)


def _the_only_area(table: Table) -> str:
    names = list(dict.fromkeys(lasting.name for lasting in grounds.lasting_areas(table.fight)))
    if len(names) != 1:
        raise BadInput("which-area" if names else "no-area", names=terms(names))
    return names[0]


def enter_area(table: Table, _: Id | None, who: Sequence[Id], area: str = "") -> None:
    """One who is elsewhere is brought to its zone."""
    area = area or _the_only_area(table)
    for creature in who:
        for lasting in _named_areas(table, creature, area)[:1]:
            if zone := zone_of_area(BOOK, lasting.holder, lasting.area):
                links.place(table, creature, zone)
            grounds.enter(table, creature, lasting)


def leave_area(table: Table, _: Id | None, who: Sequence[Id], area: str = "") -> None:
    area = area or _the_only_area(table)
    for creature in who:
        holding = [lasting for lasting in _named_areas(table, creature, area) if creature in lasting.ground.inside]
        if not holding:
            raise BadInput("not-inside", who=table[creature], name=Term(area))
        grounds.leave(table, creature, holding[0])
