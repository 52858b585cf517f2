"""Giving zones other names, wherever a fight speaks of them."""

from collections.abc import Mapping
from typing import Any

import attrs

from rules.core.table import Table
from rules.text.matching import fold
from rules.text.phrase import BadInput, Term
from rules.zones.board import Zone

# In any game's values, a text field with one of these names holds a zone's name.
_ZONE_FIELDS = ("zone", "origin", "heading", "place")


def rename_zones(table: Table, names: Mapping[str, str]) -> None:
    """All at once, so that two zones may swap their names."""
    taken = set()
    for zone in table.fight.board.zones:
        name = names.get(zone.name, zone.name)
        if fold(name) in taken:
            raise BadInput("repeated-zone", name=name)
        taken.add(fold(name))
    table.set_fight(_renamed(table.fight, names))
    for old, new in names.items():
        table.log("zone-renamed", old=Term(old), new=new)


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, Zone):
        very_far = {names.get(other, other): moves for other, moves in value.very_far.items()}
        return attrs.evolve(value, name=names.get(value.name, value.name), very_far=very_far)
    if type(value) is tuple:
        return tuple(_renamed(item, names) for item in value)
    if type(value) is dict:
        return {key: _renamed(item, names) for key, item in value.items()}
    if not attrs.has(type(value)):
        return value
    changes = {}
    for field, item in attrs.asdict(value, recurse=False).items():
        new = names.get(item, item) if field in _ZONE_FIELDS and isinstance(item, str) else _renamed(item, names)
        if new != item:
            changes[field] = new
    return attrs.evolve(value, **changes) if changes else value
