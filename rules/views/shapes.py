"""What the panes draw. A view says what there is to see, in no game's terms and no language's words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.core.fight import Id
from rules.text.phrase import Phrase


class Row(NamedTuple):
    """A creature in the order. With `hp` None, `health` is all that is known or may be told."""

    id: Id
    name: str
    side: str
    initiative: float | None
    defence: Phrase | None
    hp: int | None
    max_hp: int | None
    health: Phrase | None
    status: Sequence[Phrase]
    down: bool
    reaction: bool


class Move(NamedTuple):
    """A row of the action menu: a command with some of its arguments filled in."""

    verb: str
    given: dict[str, Any]
    label: Phrase | None = None
    detail: Phrase | None = None
    rider: Phrase | None = None  # what follows a hit, for a line of its own
