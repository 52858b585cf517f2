"""The order: a row for each creature, one for a group, and one line for all who are out of the fight."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from rules.core.fight import Id
from rules.text.phrase import say
from rules.views.rows import Row, Seat
from widgets import order_rows
from widgets.order_rows import REACTION, WordedRow
from widgets.pane import LinePane
from widgets.pane_context import PaneContext
from widgets.spans import Line, Pane, Span, more, plain

Entry = Sequence[Id]  # those who share a row
Block = Sequence[Line]  # its drawing
Rows = Callable[[Id], WordedRow]

_MOST_FOLDED = 10  # tags of those who are out
_LEAST_SHARE = 10  # of a long group, in one row
_MEMBER_CELLS = 7
_MOST_GROUP_LINES = 8


class Order(NamedTuple):
    seats: Sequence[Seat]
    row_of: Callable[[Id], Row]
    context: PaneContext
    focus: Id | None = None
    following: Id | None = None


class _Density(NamedTuple):
    smallest_group: int
    states_below: bool  # else they are cut to fit the creature's own row


_DENSITIES = (_Density(3, states_below=True), _Density(2, states_below=True), _Density(2, states_below=False))


class InitiativePane(LinePane[Order]):
    HOLDS_HEIGHT = True

    def subject(self, view: Order) -> object:
        return view.focus

    def draw(self, view: Order, width: int, height: int) -> Pane:
        return initiative(view, width, height, self.scrolled)


def initiative(order: Order, width: int, height: int, scrolled: int = 0) -> Pane:
    """The roomiest drawing that shows everybody, or else the stretch round the focus."""
    shown = {order.focus, order.context.turn, *order.context.picked}
    present = [seat for seat in order.seats if not seat.out or seat.id in shown]
    out = [seat for seat in order.seats if seat.out and seat.id not in shown]
    last = [_folded(out, order.context)] if out else []
    room = height - len(last)
    largest_group = max(_LEAST_SHARE, (width // _MEMBER_CELLS) * min(height // 3, _MOST_GROUP_LINES))
    rows = cache(lambda who: order_rows.worded(order.row_of(who), order.context, order.following))
    roomier: list[Block] = []
    entries: list[Entry] = []
    for density in _DENSITIES:
        tried, entries = entries, list(_entries(present, density.smallest_group, largest_group))
        if roomier and density.states_below and entries == tried:  # it would be the same drawing
            continue
        if sum(map(_fewest_lines, entries)) <= room:
            blocks = _blocks(rows, entries, density, width)
            spare = room - sum(map(len, blocks))
            if spare >= 0:
                if not density.states_below:
                    blocks = _opened(order, entries, blocks, roomier, spare)
                return _pane(order, entries, [*(line for block in blocks for line in block), *last], 0, 0)
            roomier = blocks
    entries = list(_entries(present, _DENSITIES[-1].smallest_group, _LEAST_SHARE))
    if not entries:
        return _pane(order, [], last, 0, 0)
    return _stretch(order, rows, entries, last, width, max(1, room), scrolled)


def _opened(
    order: Order, entries: Sequence[Entry], blocks: Sequence[Block], roomier: Sequence[Block], spare: int
) -> list[Block]:
    """The spare lines go to conditions: first the acting creature's, and then those that are cut short."""

    def need(index: int) -> tuple[bool, bool]:
        return order.context.turn in entries[index], any("…" in plain(line) for line in blocks[index])

    opened = list(blocks)
    for index in sorted(range(len(entries)), key=need, reverse=True):
        cost = len(roomier[index]) - len(blocks[index])
        if cost <= spare:
            opened[index] = roomier[index]
            spare -= cost
    return opened


def _fewest_lines(entry: Entry) -> int:
    """A line holds a few of a group at most."""
    return 1 + len(entry) // 8


def _stretch(
    order: Order, rows: Rows, entries: Sequence[Entry], last: list[Line], width: int, room: int, scrolled: int
) -> Pane:
    """Only the rows near the focus are worked out, so a long order costs no more than a short one."""
    at = next((index for index, entry in enumerate(entries) if order.focus in entry), 0)
    at = max(0, min(at + scrolled, len(entries) - 1))
    earlier, later = list(_filling(entries[:at][::-1], room)), list(_filling(entries[at:], room))
    start = at - len(earlier)
    blocks = dict(enumerate(_blocks(rows, [*reversed(earlier), *later], _DENSITIES[-1], width), start))
    first, end, used = at, at + 1, len(blocks[at])
    for forwards in (True, False, *[True] * room, *[False] * room):  # the next one, the last one, then those to come
        index = end if forwards else first - 1
        if index in blocks and used + len(blocks[index]) <= room:
            first, end, used = min(first, index), max(end, index + 1), used + len(blocks[index])
    lines = [line for index in range(first, end) for line in blocks[index]]
    above, below = entries[:first], entries[end:]
    pane = _pane(order, entries[first:end], [*lines[:room], *last], sum(map(len, above)), sum(map(len, below)))
    return pane._replace(above=at if above else 0, below=len(below))


def _filling(entries: Sequence[Entry], room: int) -> Iterator[Entry]:
    """As many as might fit."""
    for entry in entries:
        if room <= 0:
            return
        room -= _fewest_lines(entry)
        yield entry


def _pane(order: Order, entries: Sequence[Entry], lines: list[Line], above: int, below: int) -> Pane:
    words = order.context.words
    any_reaction = any(order.row_of(who).reaction for entry in entries for who in entry)
    legend = f"{REACTION} {words('has-reaction')}" if any_reaction else ""
    return Pane(words("pane-initiative"), lines, f"{more(above, below)} {legend}".strip())


def _entries(seats: Sequence[Seat], smallest_group: int, largest_group: int) -> Iterator[Entry]:
    """A group that is too long for one row is parted evenly."""
    for kind, run in groupby(seats, lambda seat: seat.kind):
        members = [seat.id for seat in run]
        size = 1
        if kind and len(members) >= smallest_group:
            size = ceil(len(members) / ceil(len(members) / largest_group))
        for start in range(0, len(members), size):
            yield members[start : start + size]


def _blocks(rows: Rows, entries: Sequence[Entry], density: _Density, width: int) -> list[Block]:
    return order_rows.drawn([tuple(map(rows, entry)) for entry in entries], width, states_below=density.states_below)


def _folded(out: Sequence[Seat], context: PaneContext) -> Line:
    counts = Counter(seat.out for seat in out)
    told = context.words("dotted", parts=[say(f"row-{how}", n=n) for how, n in counts.items()])
    tags = [Span(f" {context.key_label(seat.id)}", "dim", f"creature:{seat.id}") for seat in out[:_MOST_FOLDED]]
    return [Span(f" † {told} ·", "dim"), *tags, Span(" …" if len(out) > len(tags) else "", "dim")]
