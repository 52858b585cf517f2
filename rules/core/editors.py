"""Typed writes to a game's own values.

An editor takes the keywords of the class that it was made from, so mypy rejects a misspelt field or a wrong type.
"""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from rules.core.fight import Creature, Id
from rules.core.frozen import copy_with, evolve, leaves_alone
from rules.core.table import Table

Keywords = ParamSpec("Keywords")

_NONE: frozenset[str] = frozenset()


def sheet_editor(sheet_class: Callable[Keywords, object]) -> Callable[Concatenate[Table, Id, Keywords], None]:
    def edit_sheet(table: Table, who: Id, /, *_: Keywords.args, **changes: Keywords.kwargs) -> None:
        _edit(table, table.fight.creatures[who], changes)

    return edit_sheet


def turn_editor(turn_class: Callable[Keywords, object]) -> Callable[Concatenate[Table, Id, Keywords], None]:
    def edit_turn(table: Table, who: Id, /, *_: Keywords.args, **changes: Keywords.kwargs) -> None:
        creature = table.fight.creatures[who]
        _edit(table, creature, {"turn": copy_with(creature.sheet.turn, changes)})

    return edit_turn


def board_editor(board_class: Callable[Keywords, object]) -> Callable[Concatenate[Table, Keywords], None]:
    def edit_board(table: Table, /, *_: Keywords.args, **changes: Keywords.kwargs) -> None:
        table.set_fight(evolve(table.fight, board=copy_with(table.fight.board, changes)))

    return edit_board


def edit_any_sheet(table: Table, who: Id, /, **changes: Any) -> None:
    """For a rule of two games whose sheets share a field but no class, which mypy therefore cannot check."""
    _edit(table, table.fight.creatures[who], changes)


def _edit(table: Table, creature: Creature, changes: dict[str, Any]) -> None:
    """A sheet may name its own `PASSING` fields, a change to which leaves what is remembered of its creature."""
    sheet = creature.sheet
    if leaves_alone(sheet, changes):
        table.set_fight(table.fight)  # a check ends here all the same
        return
    is_passing = getattr(sheet, "PASSING", _NONE).issuperset(changes)
    table.put(copy_with(creature, {"sheet": copy_with(sheet, changes)}, is_passing))
