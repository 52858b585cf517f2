"""The initiative pane."""

from collections.abc import Callable, Sequence

from rules.core.fight import Id
from rules.views.shapes import Row
from rules.views.state import plain_number
from widgets.pane_context import PaneContext
from widgets.spans import Line, Pane, Span, bar, cell_len, flow, more, pad, width_of, window, wrap

REACTION = "◆"


def initiative(
    order: Sequence[Id],
    row_of: Callable[[Id], Row],
    context: PaneContext,
    focus: Id | None,
    following: Id | None,
    width: int,
    height: int,
) -> Pane:
    """Only the rows near `focus` are worked out, so a long order costs no more than a short one."""
    at = order.index(focus) if focus in order else 0
    near = window(len(order), at, 2 * height)
    rows = [row_of(order[index]) for index in near]
    blocks = dict(zip(near, _blocks(rows, context, following, width), strict=True))
    first, last, used = at, at, len(blocks.get(at, ()))
    for step in (1, -1, *[1] * height, *[-1] * height):  # the next one, the last one, then those to come
        index = last + 1 if step > 0 else first - 1
        if index in blocks and used + len(blocks[index]) <= height:
            first, last, used = min(first, index), max(last, index), used + len(blocks[index])
    lines = [line for index in range(first, last + 1) for line in blocks.get(index, ())]
    legend = f"{REACTION} {context.words('has-reaction')}" if any(row.reaction for row in rows) else ""
    return Pane(context.words("pane-initiative"), lines, f"{more(first, len(order) - last - 1)} {legend}".strip())


def _compact(row: Row) -> Row:
    """One who is out of the fight needs one line, with the reason in place of its hit points."""
    return (
        row._replace(hp=None, health=row.status[0], status=())
        if row.down and len(row.status) == 1 and not row.hp
        else row
    )


def _health(row: Row, context: PaneContext) -> str:
    if row.hp is None:
        return context.words(row.health) if row.health else ""
    return f"{row.hp}/{row.max_hp}" if row.max_hp is not None else str(row.hp)


def _blocks(rows: Sequence[Row], context: PaneContext, following: Id | None, width: int) -> list[list[Line]]:
    rows = [_compact(row) for row in rows]
    cells = [
        (
            "" if row.initiative is None else str(plain_number(row.initiative)),
            context.words(row.defence) if row.defence else "",
            _health(row, context),
        )
        for row in rows
    ]
    count, defence, health = (max((cell_len(cell[column]) for cell in cells), default=0) for column in range(3))
    room = width - count - defence - health - max((len(row.id) for row in rows), default=1) - 7
    longest = max((cell_len(row.name) for row in rows), default=0)
    gauge = min(10, room - longest - 1)
    if gauge < 3 or not any(row.max_hp for row in rows):
        gauge = 0
    blocks = []
    for row, cell in zip(rows, cells, strict=True):
        mark = (
            "▶" if row.id == context.turn else "✓" if row.id in context.picked else "▷" if row.id == following else " "
        )
        head = [
            Span(mark, "turn"),
            Span(cell[0].rjust(count) + " ", "dim"),
            context.tag(row.id, row.side, row.down),
            Span(" "),
        ]
        tail = [
            Span(" " + cell[1].rjust(defence), "dim"),
            *_gauge(row, gauge),
            Span(" " + cell[2].rjust(health), "dim" if row.down else ""),
        ]
        tail.append(Span(" " + (REACTION if row.reaction else " "), "warn"))
        name = context.name(row.id, _shortened(row.name, width - width_of(head) - width_of(tail)), row.down)
        marks = [
            line
            for status in row.status
            for line in wrap(context.words(status), width - count - 3, "dim" if row.down else "warn")
        ]
        blocks.append([[*head, name, *tail], *flow(marks, width, " · ", " " * (count + 3))])
    return blocks


def _shortened(name: str, width: int) -> str:
    """A long name keeps its number, which is what tells it from its fellows."""
    kind, _, number = name.rpartition(" ")
    if cell_len(name) > width > len(number) + 2 and number.isdigit():
        return pad(kind, width - len(number) - 1) + " " + number
    return pad(name, width)


def _gauge(row: Row, width: int) -> Line:
    if not width:
        return []
    if row.hp is None or not row.max_hp:
        return [Span(" " * (width + 1))]
    style = "dim" if row.down else "bad" if row.hp * 4 <= row.max_hp else "warn" if row.hp * 2 <= row.max_hp else "good"
    return [Span(" " + bar(row.hp, row.max_hp, width), style)]
