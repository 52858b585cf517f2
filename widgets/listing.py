"""A menu: rows with a key, a label and a detail."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from widgets.pane import LinePane
from widgets.spans import Line, Pane, Span, cell_len, flow, more, pad, window


class Item(NamedTuple):
    key: str
    label: str
    detail: str = ""
    dim: bool = False
    marked: bool = False


class Listing(NamedTuple):
    title: str
    items: Sequence[Item]
    cursor: int | None = None
    # Fills in what is costly to know about a row. It is called only for the rows in view.
    complete: Callable[[int], Item] | None = None
    packs: bool = False  # rows that do not fit are packed into the last lines, as key and label alone
    aside: str = ""  # follows the title or, with no room there, stands in the bottom border


class ActionMenu(LinePane[Listing]):
    def subject(self, view: Listing) -> object:
        return view.title, view.cursor

    def draw(self, view: Listing, width: int, height: int) -> Pane:
        return listing(view, width, height, self.scrolled)


def listing(menu: Listing, width: int, height: int, scrolled: int = 0) -> Pane:
    count, packed, full = len(menu.items), [], menu.complete or menu.items.__getitem__
    shown = window(count, window(count, menu.cursor or 0, height).start + scrolled + height // 2, height)
    above, below = shown.start, count - shown.stop
    if menu.packs and count > height and not scrolled:
        for spare in range(1, max(2, height - 2)):
            shown, rest = range(height - spare), range(height - spare, count)
            packed = flow((_brief(full(index), index) for index in rest if menu.items[index].key), width, indent=" ")
            if len(packed) <= spare:
                break
    items = {index: full(index) for index in shown}
    keys = max((cell_len(item.key) for item in items.values()), default=0)
    labels = min(width // 2, max((cell_len(item.label) for item in items.values() if item.detail), default=0))
    lines = [_row(item, index, index == menu.cursor, keys, labels, width) for index, item in items.items()]
    title = f"{menu.title} · {menu.aside}" if menu.aside else menu.title
    if menu.aside and cell_len(title) > width - 2:
        return Pane(menu.title, lines + packed, menu.aside, above, below)
    return Pane(title, lines + packed, "" if packed else more(above, below), above, below)


def _brief(item: Item, index: int) -> Line:
    return [
        Span(item.key, "dim" if item.dim else "key", f"item:{index}"),
        Span(f" {item.label}", "dim" if item.dim else "", f"item:{index}"),
    ]


def _row(item: Item, index: int, current: bool, keys: int, labels: int, width: int) -> Line:
    """A detail that is too long loses whole parts from its end."""
    click, detail = f"item:{index}", item.detail
    while " · " in detail and keys + max(labels, cell_len(item.label)) + cell_len(detail) + 3 > width:
        detail = detail.rpartition(" · ")[0]
    return [
        Span("✓" if item.marked else "›" if current else " ", "key", click),
        Span(f"{pad(item.key, keys)} " if keys else "", "dim" if item.dim else "key", click),
        Span(
            pad(item.label, max(labels, cell_len(item.label))),
            "cursor" if current else "dim" if item.dim else "",
            click,
        ),
        Span(f" {detail}" if detail else "", "dim", click),
    ]
