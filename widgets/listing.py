"""The menu pane: rows with a key, a label and a detail."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from widgets.pane import LinePane
from widgets.spans import (
    Line,
    Pane,
    Span,
    cell_len,
    cut,
    flow,
    more,
    pad,
    scrolled_to,
    width_of,
    window,
    wrap,
    wrap_spans,
)

_LEAST_FOR_HELP = 60  # cells of a menu with a line of help on each row


class Item(NamedTuple):
    key: str
    label: str
    detail: str = ""
    dim: bool = False
    marked: bool = False
    reason: str = ""  # why it is dimmed
    rider: str = ""
    own: bool = (
        False  # an attack or a spell of this creature's, which keeps its row when the plain commands lose theirs
    )
    leads: bool = False  # the suggested turn
    help: str = ""  # shown where there is room, and nothing else to say


class Listing(NamedTuple):
    title: str
    items: Sequence[Item]
    cursor: int | None = None
    # Fills in what is costly to know about a row. It is called only for the rows in view.
    complete: Callable[[int], Item] | None = None
    packs: bool = False  # it is a creature's own menu, which is shown whole if it can be
    aside: str = ""  # follows the title or, with no room there, stands in the bottom border
    if_empty: str = ""

    def item(self, index: int) -> Item:
        return self.complete(index) if self.complete else self.items[index]


class ActionMenu(LinePane[Listing]):
    def subject(self, view: Listing) -> object:
        return view.title, view.cursor

    def draw(self, view: Listing, width: int, height: int) -> Pane:
        return listing(view, width, height, self.scrolled)


def listing(menu: Listing, width: int, height: int, scrolled: int = 0) -> Pane:
    pane = _whole(menu, width, height, scrolled) if menu.packs else _round_the_cursor(menu, width, height, scrolled)
    if not menu.items:
        pane = Pane("", wrap(f" {menu.if_empty}", width, "dim"))
    title = f"{menu.title} · {menu.aside}" if menu.aside else menu.title
    if menu.aside and cell_len(title) > width - 4:
        return pane._replace(title=menu.title, footer=f"{pane.footer} {menu.aside}".strip())
    return pane._replace(title=title)


def _round_the_cursor(menu: Listing, width: int, height: int, scrolled: int) -> Pane:
    """A line for each row. A detail that is too long loses whole parts from its end."""
    count = len(menu.items)
    shown = window(count, window(count, menu.cursor or 0, height).start + scrolled + height // 2, height)
    items = {index: menu.item(index) for index in shown}
    columns = _Columns(list(items.values()), width)
    lines = [columns.row(item, index, current=index == menu.cursor) for index, item in items.items()]
    return Pane("", lines, more(shown.start, count - shown.stop), shown.start, count - shown.stop)


def _whole(menu: Listing, width: int, height: int, scrolled: int) -> Pane:
    """With too little room the plain commands are packed together; then details are cut; then the rest is packed."""
    own = [index for index, item in enumerate(menu.items) if item.own or item.leads]
    plain = [index for index in range(len(menu.items)) if index not in own]
    in_view = own if scrolled else own[:height]  # each costs a check
    columns = _Columns([menu.items[index] for index in in_view if not menu.items[index].leads], width)
    blocks = [columns.block(menu.item(index), index) for index in in_view]
    lines = [line for block in blocks for line in block]
    if scrolled:
        return scrolled_to("", lines + _commands(menu, plain, width, len(plain)), scrolled, height)
    if not own and not menu.aside and (explained := _explained(menu, width, height)):
        return Pane("", explained)
    commands = _commands(menu, plain, width, height - len(lines))
    if len(lines) + len(commands) <= height:
        return Pane("", lines + commands)
    whole, blocks = blocks, [columns.block(menu.item(index), index, brief=True) for index in in_view]
    while len(blocks) > 1 and sum(map(len, blocks)) + min(len(commands), max(1, height // 4)) > height:
        blocks.pop()
        commands = _packed(menu, [*own[len(blocks) :], *plain], width)
    spare = height - sum(map(len, blocks)) - len(commands)
    for place, block in enumerate(whole[: len(blocks)]):
        if (cost := len(block) - len(blocks[place])) <= spare:
            blocks[place] = block
            spare -= cost
    lines = [*(line for block in blocks for line in block), *commands]
    return Pane("", lines[:height], "▼" if len(lines) > height else "", below=len(menu.items))


def _explained(menu: Listing, width: int, height: int) -> list[Line]:
    """A menu of plain commands that is nobody's turn gives each its help in full, if all fit."""
    if 2 * len(menu.items) > height:
        return []
    items = [menu.item(index) for index in range(len(menu.items))]
    columns = _Columns(items, width, has_help=True)
    lines = [line for index, item in enumerate(items) for line in columns.explained(item, index)]
    return lines if len(lines) <= height else []


def _commands(menu: Listing, indexes: Sequence[int], width: int, height: int) -> list[Line]:
    """As many as there is room for have a row, which says why one is dimmed."""
    rows = max(0, min(len(indexes), height))
    while rows and rows + len(_packed(menu, indexes[rows:], width)) > height:
        rows -= 1
    columns = _Columns([menu.item(index) for index in indexes[:rows]], width, has_help=width >= _LEAST_FOR_HELP)
    return [*(columns.row(menu.item(index), index) for index in indexes[:rows]), *_packed(menu, indexes[rows:], width)]


def _packed(menu: Listing, indexes: Sequence[int], width: int) -> list[Line]:
    """Key and label alone. What has no key is left for the whole menu."""
    items = ((index, menu.item(index)) for index in indexes if menu.items[index].key)
    return flow((_key_and_label(item, index, item.key, item.label) for index, item in items), width, indent=" ")


def _key_and_label(item: Item, index: int, key: str, label: str, *, current: bool = False) -> Line:
    style = "cursor" if current else "dim" if item.dim else "strong" if item.own else ""
    return [
        Span(f"{key} " if key else "", "dim" if item.dim else "key", f"item:{index}"),
        Span(label, style, f"item:{index}"),
    ]


class _Columns:
    def __init__(self, items: Sequence[Item], width: int, *, has_help: bool = False) -> None:
        self.width, self.has_help = width, has_help
        self.keys = max((cell_len(item.key) for item in items), default=0)
        labels = [cell_len(item.label) for item in items if self._remark(item)]
        self.labels = max((length for length in labels if length <= width * 2 // 5), default=0)

    def _remark(self, item: Item) -> str:
        return item.reason or item.detail or (item.help if self.has_help else "")

    def explained(self, item: Item, index: int) -> list[Line]:
        head = self._head(item, index)
        first, *rest = wrap(self._remark(item), max(1, self.width - width_of(head) - 1), "dim")
        return [[*head, Span(" "), *first], *([Span(" " * (width_of(head) + 1)), *line] for line in rest)]

    def _head(self, item: Item, index: int, *, current: bool = False) -> Line:
        mark = "✓" if item.marked else "›" if current else " "
        label = pad(item.label, max(self.labels, cell_len(item.label)))
        return [Span(mark, "key"), *_key_and_label(item, index, pad(item.key, self.keys), label, current=current)]

    def row(self, item: Item, index: int, *, current: bool = False) -> Line:
        detail = self._remark(item)
        room = self.width - self.keys - max(self.labels, cell_len(item.label)) - 3
        for joint in ("; ", ", ") if detail == item.help else (" · ",):
            while joint in detail and cell_len(detail) > room:
                detail = detail.rpartition(joint)[0]
        return [*self._head(item, index, current=current), Span(f" {detail}" if detail else "", "dim", f"item:{index}")]

    def block(self, item: Item, index: int, *, brief: bool = False) -> list[Line]:
        """An attack keeps its figures and its rider in view, even while it is dimmed."""
        click, indent = f"item:{index}", " " * (self.keys + 2)
        if item.leads:
            spans = [
                Span(item.key, "key cursor", click),
                Span(f" {item.label[:1].upper()}{item.label[1:]}", "turn", click),
            ]
            lines = wrap_spans([*spans, Span(f" {item.detail}", "strong", click)], self.width, hang=len(item.key) + 1)
            return lines[:2]
        head = self._head(item, index)
        detail = f"{item.detail} {item.reason}".strip()
        room = self.width - width_of(head) - 1
        style = "dim" if item.dim else ""
        if cell_len(detail) <= room or brief:
            lines = [[*head, Span(" " + cut(detail, room), style, click)]]
        else:
            first, *rest = (
                wrap(detail, room, style)
                if room >= self.width // 3
                else [[], *wrap(detail, self.width - len(indent), style)]
            )
            later = " ".join(span.text for line in rest for span in line)
            lines = [[*head, Span(" "), *first], *wrap(indent + later, self.width, style)]
        rider = wrap(indent + item.rider, self.width, "dim" if item.dim else "warn") if item.rider else []
        if brief and len(rider) > 2:
            rider = [rider[0], [*rider[1], Span(" …", "warn")]]
        return lines + rider
