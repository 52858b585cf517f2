"""The map. A square is two cells wide, and only the squares in view are looked at."""

from rules.core.squares import Square, column_name, square_name
from rules.views.board import GridView, Piece
from widgets.pane_context import PaneContext
from widgets.spans import Line, Pane, Span, flow, window

_TERRAIN = {
    ".": ("· ", "dim"),
    "#": ("██", "dim"),
    "+": ("++", "warn"),
    "/": ("/ ", "warn"),
    "~": ("~~", "good"),
    "O": ("()", "bad"),
    "w": ("≈≈", "key"),
    "^": ("^^", "good"),
}
_MARKS = {"near": ("▒", "good"), "far": ("░", "warn"), "path": ("•", "key"), "object": ("*", "warn")}
_MOST_THREAT_LINES = 2


def grid_height(view: GridView) -> int:
    ruler = 2 if len(view.rows[0]) > 26 else 1
    return ruler + len(view.rows) + (_MOST_THREAT_LINES if view.threats else 0)


def grid(view: GridView, context: PaneContext, cursor: Square | None, width: int, height: int) -> Pane:
    threats = _threats(view, context, width)[: _MOST_THREAT_LINES if height > 10 else 1]
    gutter = len(str(len(view.rows))) + 1
    columns = window(len(view.rows[0]), view.focus[0], (width - gutter) // 2)
    ruler = _ruler(columns, gutter)
    rows = window(len(view.rows), view.focus[1], max(1, height - len(ruler) - len(threats)))
    standing = {
        (piece.at[0] + dx, piece.at[1] + dy): piece
        for piece in view.pieces
        for dx in range(piece.width)
        for dy in range(piece.width)
    }
    lines = [
        [
            Span(f"{y + 1:>{gutter - 1}} ", "dim"),
            *(_cell(view, (x, y), standing.get((x, y)), context, cursor) for x in columns),
        ]
        for y in rows
    ]
    beyond = zip(
        "◀▲▼▶", (columns.start, rows.start, len(view.rows) - rows.stop, len(view.rows[0]) - columns.stop), strict=True
    )
    title = context.words(view.title) + (f" · {square_name(cursor)}" if cursor else "")
    return Pane(title, [*ruler, *lines, *threats], " ".join(f"{arrow}{count}" for arrow, count in beyond if count))


def _ruler(columns: range, gutter: int) -> list[Line]:
    """Names of two letters are written downwards, so that they do not run together."""
    depth = len(column_name(columns[-1]))
    names = [column_name(x).rjust(depth) for x in columns]
    return [[Span(" " * gutter + "".join(f"{name[level]} " for name in names), "dim")] for level in range(depth)]


def _cell(view: GridView, at: Square, piece: Piece | None, context: PaneContext, cursor: Square | None) -> Span:
    sign, mark = view.rows[at[1]][at[0]], view.marks.get(at)
    text, style = _TERRAIN.get(sign, ("??", "dim"))
    if piece:
        token = piece.token
        tag = context.tag(token.id, token.side, token.down)
        after = "↓" if token.down else "◂" if token.id == context.turn else "✓" if token.id in context.picked else " "
        text, style = (tag.text[-2:] + (_MARKS[mark][0] if mark and after == " " else after))[:2], tag.style
    elif mark:
        shade, style = _MARKS[mark]
        text = (text[0] if sign != "." else shade) + (" " if mark in ("path", "object") and sign == "." else shade)
    if at == cursor:
        text, style = (text[0] + "]" if piece else "[]"), "key cursor"
    return Span(text, style, f"creature:{piece.token.id}" if piece and cursor is None else f"square:{square_name(at)}")


def _threats(view: GridView, context: PaneContext, width: int) -> list[Line]:
    """Those that bear on the creature whose turn it is come first."""
    pairs = set(view.threats)
    shown = sorted(
        (pair for pair in view.threats if pair[0] < pair[1] or pair[::-1] not in pairs),
        key=lambda pair: context.turn not in pair,
    )
    groups = [
        [Span(f"{context.key_label(who)}{'↔' if (foe, who) in pairs else '→'}{context.key_label(foe)}", "link")]
        for who, foe in shown
    ]
    return flow([[Span(context.words("threats"), "dim")], *groups], width, " ") if groups else []
