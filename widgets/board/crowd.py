"""Creatures that share lines, for when there is no room for a line each. The party keeps left and its foes right."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.core.names import split_number
from rules.views.board import Token
from widgets.board.labels import Labels, is_party
from widgets.spans import Line, Span, cell_len, cut, width_of

_LONGEST_NAME = 24
_FIRST_TAG = 9  # cells for a colon, the longest tag and its signs, which stay on the line of the name
_SPACE = Span(" ")


class Bunch(NamedTuple):
    """Pieces that stay on one line if they can."""

    pieces: Sequence[Line]
    widths: Sequence[int]
    width: int
    gap: int = 2  # before it
    joint: int = 0  # between its pieces
    right: bool = False


def bunch(pieces: Sequence[Line], *, gap: int = 2, joint: int = 0, right: bool = False) -> Bunch:
    widths = list(map(width_of, pieces))
    return Bunch(pieces, widths, sum(widths) + joint * (len(pieces) - 1), gap, joint, right)


def by_tag(tokens: Sequence[Token], labels: Labels) -> Iterator[Bunch]:
    for token in tokens:
        yield bunch([labels.brief(token)], gap=1, right=not is_party(token))


def by_kind(tokens: Sequence[Token], labels: Labels, most: int) -> Iterator[Bunch]:
    """Those that differ only in their number are named once, before their tags."""
    kinds: dict[tuple[str, str, str], list[Token]] = {}
    for token in tokens:
        kind = split_number(labels.words(token.label))[0]
        kinds.setdefault((token.side, kind, labels.states(token)), []).append(token)
    for (_, kind, states), members in kinds.items():
        first = members[0]
        if len(members) == 1:
            sign, label = labels.sign(first), labels.full(first, min(most - 1, _LONGEST_NAME + len(states)))
            pieces = [[sign, *label] if sign else label]
        else:
            heading = [Span(cut(kind, min(most - _FIRST_TAG, _LONGEST_NAME)))]
            if states and width_of(heading) + cell_len(states) + 1 + _FIRST_TAG <= most:
                heading.append(Span(" " + states, "warn"))
            pieces = [[*heading, Span(": ", "dim"), *labels.brief(first)], *map(labels.brief, members[1:])]
        yield bunch(pieces, joint=1, right=not is_party(first))


def _whole_or_in_pieces(bunches: Iterable[Bunch], width: int) -> Iterator[tuple[Line, int, int, bool]]:
    """Each with its width, the gap before it, and whether it keeps right."""
    for pieces, widths, needed, gap, joint, right in bunches:
        if len(pieces) == 1:
            yield pieces[0], needed, gap, right
        elif needed <= width:
            joined = [span for piece in pieces for span in ((_SPACE, *piece) if joint else piece)]
            yield joined[joint:], needed, gap, right
        else:
            yield from ((piece, widths[place], joint if place else gap, right) for place, piece in enumerate(pieces))


def crowd(bunches: Iterable[Bunch], width: int) -> list[tuple[Line, int]]:
    """Lines, each with its width. Those who keep right come last in `bunches`."""
    rows: list[tuple[Line, Line]] = []
    widths: list[int] = []
    for piece, needed, usual_gap, keeps_right in _whole_or_in_pieces(bunches, width):
        parts_sides = bool(rows) and keeps_right and not rows[-1][1]
        gap = max(usual_gap, 2) if parts_sides else usual_gap
        if not rows or widths[-1] + gap + needed > width:
            rows.append(([], []))
            widths.append(0)
            gap = 0
        rows[-1][keeps_right].extend([Span(" " * gap), *piece] if gap else piece)
        widths[-1] += gap + needed
    return [
        ([*left, Span(" " * (width - used)), *right], max(width, used))
        for (left, right), used in zip(rows, widths, strict=True)
    ]
