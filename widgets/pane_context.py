"""What every pane needs in order to draw a creature."""

from collections.abc import Collection
from typing import NamedTuple

from rules.core.fight import PARTY, Id
from rules.text.wording import Words
from widgets.spans import KeyLabel, Span


class PaneContext(NamedTuple):
    words: Words
    key_label: KeyLabel = str
    turn: Id | None = None
    picked: Collection[Id] = ()

    def tag(self, who: Id, side: str, down: bool = False) -> Span:
        """The party's tags are in reverse video, which shows without colour too."""
        return Span(self.key_label(who), "dim" if down else "party" if side == PARTY else "foe", f"creature:{who}")

    def name(self, who: Id, name: str, down: bool = False) -> Span:
        applies = {"dim": down, "turn": who == self.turn, "picked": who in self.picked}
        styles = [style for style in applies if applies[style]]
        return Span(name, " ".join(styles), f"creature:{who}")
