"""What the panes draw. A view says what there is to see, in no game's terms and no language's words."""

from typing import Any, NamedTuple

from rules.text.phrase import Phrase


class Move(NamedTuple):
    """A row of the action menu: a command with some of its arguments filled in."""

    verb: str
    given: dict[str, Any]
    label: Phrase | None = None
    detail: Phrase | None = None
    rider: Phrase | None = None  # what follows a hit, for a line of its own
