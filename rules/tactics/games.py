"""What tactics need of a game besides its ruleset. A `System` has it all."""

from collections.abc import Mapping
from typing import Protocol, cast

from rules.commands.verbs import Verb
from rules.core.fight import Creature
from rules.core.table import Table
from rules.tactics.model import Tactics


class Game(Protocol):
    @property
    def verbs(self) -> Mapping[str, Verb]: ...

    @property
    def tactics(self) -> Tactics: ...

    def unplayed(self, creature: Creature) -> list[str]: ...


def game_of(table: Table) -> Game:
    return cast("Game", table.system)
