"""Creatures by name, a line each: the party on the left, its foes on the right, and the wires between them."""

from collections.abc import Sequence
from itertools import zip_longest

from rules.views.board import Token
from widgets.board.labels import SHADE, Labels, is_party
from widgets.board.melees import Link, Wire, wires
from widgets.spans import Line, Span

_LONGEST_LABEL = 32
_SIGN_CELLS = 3  # one before the left column and two after the right, kept free so that a sign moves nothing


def unlinked(tokens: Sequence[Token]) -> list[list[Wire]]:
    party = [token for token in tokens if is_party(token)]
    others = [token for token in tokens if not is_party(token)]
    return [[Wire(left, right, "", "")] for left, right in zip_longest(party, others)]


def linked(melees: Sequence[Sequence[Link]]) -> list[list[Wire]]:
    wide = any(len(melee) > 1 or melee[0].kind in ("forming", "breaking") for melee in melees)
    return [list(wires(melee, wide=wide)) for melee in melees]


class Columns:
    """Draws wires so that all their lines are of one width, which is at most `most`."""

    def __init__(self, every: Sequence[Wire], shaded: set[str], labels: Labels, most: int) -> None:
        self.labels, self.shaded = labels, shaded
        lefts, rights = [wire.left for wire in every if wire.left], [wire.right for wire in every if wire.right]
        self.gutter = max(5, *(len(wire.text) + 2 for wire in every)) if lefts and rights else 0
        self.left = max((self._label(token, _LONGEST_LABEL)[1] for token in lefts), default=0)
        self.right = max((self._label(token, _LONGEST_LABEL)[1] for token in rights), default=0)
        room = max(0, most - self.gutter - _SIGN_CELLS)
        self.is_cut = self.left + self.right > room
        if self.is_cut:
            self.left = min(self.left, max(room // 2, room - self.right))
            self.right = room - self.left
        self.width = self.left + self.gutter + self.right + _SIGN_CELLS

    def _label(self, token: Token, width: int) -> tuple[Line, int]:
        if token.id not in self.shaded:
            return self.labels.measured(token, width)
        line, used = self.labels.measured(token, width - 2)
        return [SHADE, *line, SHADE], used + 2

    def _end(self, token: Token | None, width: int, *, again: bool) -> tuple[Line, int]:
        """Its label, and the cells that are left over."""
        if token is None:
            return [], width
        line, used = self._label(token, _LONGEST_LABEL)
        if used > width:
            line, used = self._label(token, width)
        return [span._replace(style="dim") for span in line] if again else line, max(0, width - used)

    def line(self, wire: Wire) -> Line:
        left, left_spare = self._end(wire.left, self.left, again=wire.left_again)
        right, right_spare = self._end(wire.right, self.right, again=wire.right_again)
        before = self.labels.sign(wire.left, "▶") if wire.left and not wire.left_again else None
        after = self.labels.sign(wire.right, "◀") if wire.right and not wire.right_again else None
        if wire.text:
            between = Span(f" {wire.text[0] * left_spare}{wire.text} ", wire.style)
        else:
            between = Span(" " * (left_spare + self.gutter))
        return [
            before or Span(" "),
            *left,
            between,
            *right,
            *([Span(" "), after, Span(" " * right_spare)] if after else [Span(" " * (right_spare + 2))]),
        ]
