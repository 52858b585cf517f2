"""Typed writes to a game's own values.

An editor takes the keywords of the class that it was made from, so mypy rejects a misspelt field or a wrong type.
"""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from attrs import evolve

from rules.core.fight import Id
from rules.core.table import Table

Keywords = ParamSpec("Keywords")


def sheet_editor(sheet_class: Callable[Keywords, object]) -> Callable[Concatenate[Table, Id, Keywords], None]:
    def edit_sheet(table: Table, who: Id, /, *_: Keywords.args, **changes: Keywords.kwargs) -> None:
        creature = table[who]
        table.put(evolve(creature, sheet=_changed(creature.sheet, changes)))

    return edit_sheet


def turn_editor(turn_class: Callable[Keywords, object]) -> Callable[Concatenate[Table, Id, Keywords], None]:
    def edit_turn(table: Table, who: Id, /, *_: Keywords.args, **changes: Keywords.kwargs) -> None:
        creature = table[who]
        turn = _changed(creature.sheet.turn, changes)
        table.put(evolve(creature, sheet=evolve(creature.sheet, turn=turn)))

    return edit_turn


def board_editor(board_class: Callable[Keywords, object]) -> Callable[Concatenate[Table, Keywords], None]:
    def edit_board(table: Table, /, *_: Keywords.args, **changes: Keywords.kwargs) -> None:
        table.set_fight(evolve(table.fight, board=_changed(table.fight.board, changes)))

    return edit_board


def _changed(value: Any, changes: dict[str, Any]) -> Any:
    return evolve(value, **changes)
