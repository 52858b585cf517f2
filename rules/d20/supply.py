"""The one count of spell slots and of uses a day, for both d20 games."""

from collections.abc import Iterator
from typing import Any, Protocol

from rules.core.editors import edit_any_sheet
from rules.core.fight import Creature, Id
from rules.core.table import Table
from rules.text.phrase import Refusal, Term, refusal


class Supplied(Protocol):
    """What a game's sheet keeps. Slots are by their level, and uses by the name of what is used."""

    @property
    def slots(self) -> dict[str, int]: ...

    @property
    def slots_used(self) -> dict[str, int]: ...

    @property
    def used(self) -> dict[str, int]: ...


def slots_left(sheet: Supplied) -> dict[str, int]:
    return {level: max(0, most - sheet.slots_used.get(level, 0)) for level, most in sorted(sheet.slots.items())}


def check_slot(creature: Creature[Any], level: int) -> Iterator[Refusal]:
    if not slots_left(creature.sheet).get(str(level)):
        yield refusal("no-slot", who=creature, level=level)


def spend_slot(table: Table, who: Id, level: int) -> None:
    """An overruled casting spends no slot that is not there."""
    sheet, slot = table[who].sheet, str(level)
    if slots_left(sheet).get(slot):
        spent = sheet.slots_used | {slot: sheet.slots_used.get(slot, 0) + 1}
        edit_any_sheet(table, who, slots_used=spent)


def check_uses(creature: Creature[Any], supply: str, name: str, most: int) -> Iterator[Refusal]:
    if most and creature.sheet.used.get(supply, 0) >= most:
        yield refusal("no-slot/uses", who=creature, spell=Term(name), n=most)


def spend_use(table: Table, who: Id, supply: str) -> None:
    sheet = table[who].sheet
    edit_any_sheet(table, who, used=sheet.used | {supply: sheet.used.get(supply, 0) + 1})
