"""The map, with squares as big as the room allows. Only the squares in view are looked at."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, zip_longest

from rules.core.squares import Square, column_name, square_name
from rules.views.board import GridView, Piece
from widgets.board import legend
from widgets.board.labels import Labels
from widgets.board.squares import FOR_LONG_TAGS, SCALES, Scale, counter, ground
from widgets.spans import Line, Pane, Span, fit, flow, width_of, window

_LEGEND_WIDTHS = range(16, 31)  # beside the map
_LEGEND_GAP = 2
_LEAST_FOR_BIG_SQUARES = 12  # lines; with fewer, the menu below needs them more
_LINES_PER_LEGEND_LINE = 8  # of a pane whose map is cut short


def grid(view: GridView, labels: Labels, cursor: Square | None, width: int, height: int) -> Pane:
    across, down = len(view.rows[0]), len(view.rows)
    gutter = len(str(down)) + 1
    scales = SCALES if height >= _LEAST_FOR_BIG_SQUARES else ()
    scale = next((scale for scale in scales if _fits(view, scale, width - gutter, height)), SCALES[-1])
    if scale is SCALES[-1] and any(len(piece.token.id) > 1 for piece in view.pieces):
        scale = FOR_LONG_TAGS
    columns = window(across, view.focus[0], max(1, (width - gutter) // scale.across))
    spare = width - gutter - len(columns) * scale.across
    legend_width = min(spare - _LEGEND_GAP, _LEGEND_WIDTHS[-1])
    is_beside = legend_width in _LEGEND_WIDTHS
    gutter += max(0, spare - _LEGEND_GAP - legend_width if is_beside else spare) // 2
    ruler = _ruler(columns, gutter, scale, cursor)
    map_width = gutter + len(columns) * scale.across
    room = height - len(ruler)
    if not is_beside and down * scale.down > room:
        room -= height // _LINES_PER_LEGEND_LINE
    rows = window(down, view.focus[1], max(1, room // scale.down))
    pieces = [piece for piece in view.pieces if _is_in_view(piece, columns, rows)]
    lines = [*ruler, *_Squares(view, labels, scale, pieces, cursor).lines(columns, rows, gutter)]
    if is_beside:
        entries = legend.signs(view, labels, columns, rows, pieces, legend_width)
        named = legend.names(pieces, labels, legend_width, max(0, height - len(entries) - 1))
        entries = [*named, [], *entries] if named and entries else named + entries
        lines = _beside(lines, map_width, entries[:height], legend_width)
    else:
        stated = legend.names([piece for piece in pieces if piece.token.states], labels, width, height)
        entries = legend.signs(view, labels, columns, rows, pieces, width) + stated
        most = min(max(0, height - len(lines)), max(2, height // _LINES_PER_LEGEND_LINE + 1))
        lines += [_within(line, width) for line in flow(entries, width)[:most]]
    beyond = zip("◀▲▼▶", (columns.start, rows.start, down - rows.stop, across - columns.stop), strict=True)
    title = labels.words(view.title) + (f" · {square_name(cursor)}" if cursor else "")
    return Pane(title, lines, " ".join(f"{arrow}{count}" for arrow, count in beyond if count))


def _fits(view: GridView, scale: Scale, width: int, height: int) -> bool:
    """With its ruler, and a legend beside it or a line of one below."""
    spare_width, spare_lines = width - len(view.rows[0]) * scale.across, height - 1 - len(view.rows) * scale.down
    return spare_width >= 0 and spare_lines >= (0 if spare_width - _LEGEND_GAP >= _LEGEND_WIDTHS[0] else 1)


def _is_in_view(piece: Piece, columns: range, rows: range) -> bool:
    x, y = piece.at
    return columns.start - piece.width < x < columns.stop and rows.start - piece.width < y < rows.stop


def _within(line: Line, width: int) -> Line:
    return fit(line, width) if width_of(line) > width else line


def _beside(lines: Sequence[Line], map_width: int, entries: Sequence[Line], width: int) -> list[Line]:
    return [
        [*(line or [Span(" " * map_width)]), Span(" " * _LEGEND_GAP), *_within(entry or [], width)]
        for line, entry in zip_longest(lines, entries)
    ]


def _ruler(columns: range, gutter: int, scale: Scale, cursor: Square | None) -> list[Line]:
    """On small squares, names of two letters are written downwards, so that they do not run together."""
    names = [column_name(x) for x in columns]
    if scale.across > 2:
        levels = [[name.center(scale.across - 1).ljust(scale.across) for name in names]]
    else:
        depth = len(names[-1])
        levels = [[name.rjust(depth)[level] + " " for name in names] for level in range(depth)]
    at = cursor[0] - columns.start if cursor and cursor[0] in columns else len(names)
    return [
        [
            Span(" " * gutter + "".join(level[:at]), "dim"),
            Span("".join(level[at : at + 1]), "key"),
            Span("".join(level[at + 1 :]), "dim"),
        ]
        for level in levels
    ]


@lru_cache(maxsize=8192)
def _empty(at: Square, scale: Scale, sign: str, mark: str, threatened: bool, covered: bool) -> list[Line]:
    texts, style = ground(scale, sign, mark, threatened=threatened, covered=covered)
    return [[Span(text, style, f"square:{square_name(at)}")] for text in texts]


class _Squares:
    def __init__(
        self, view: GridView, labels: Labels, scale: Scale, pieces: Sequence[Piece], cursor: Square | None
    ) -> None:
        self.view, self.scale, self.cursor = view, scale, cursor
        self.lying = {piece.at: "dead" for piece in pieces if piece.token.dead}
        self.lying |= {square: "thing" for square, _ in view.things}
        self.taken: dict[Square, list[Line]] = {}
        for piece in pieces:
            if not piece.token.dead:
                self._stand(piece, labels)

    def _stand(self, piece: Piece, labels: Labels) -> None:
        """Cut its counter into squares. While there is a cursor, a click on one picks the square."""
        mark = self.view.marks.get(piece.at) or ("covered" if piece.at in self.view.covered else "")
        cells, (across, down) = counter(piece, self.scale, labels, mark), self.scale
        for y in range(piece.width):
            for x in range(piece.width):
                at = piece.at[0] + x, piece.at[1] + y
                click = f"square:{square_name(at)}" if self.cursor else f"creature:{piece.token.id}"
                self.taken[at] = [
                    _joined(line[x * across : (x + 1) * across], click) for line in cells[y * down : (y + 1) * down]
                ]

    def _square(self, at: Square) -> list[Line]:
        view = self.view
        lines = self.taken.get(at)
        if lines is None:
            mark = view.marks.get(at, "")
            if mark in ("", "near", "far"):
                mark = self.lying.get(at, mark)
            lines = _empty(at, self.scale, view.rows[at[1]][at[0]], mark, at in view.threatened, at in view.covered)
        return _under_the_cursor(lines, at, is_taken=at in self.taken) if at == self.cursor else lines

    def lines(self, columns: range, rows: range, gutter: int) -> list[Line]:
        lines = []
        for y in rows:
            squares = [self._square((x, y)) for x in columns]
            style = "key" if self.cursor and self.cursor[1] == y else "dim"
            for level in range(self.scale.down):
                number = str(y + 1) if level == (self.scale.down - 1) // 2 else ""
                spans = [span for square in squares for span in square[level]]
                lines.append([Span(f"{number:>{gutter - 1}} ", style), *spans])
        return lines


def _joined(cells: Sequence[Span], click: str) -> Line:
    runs = groupby(cells, key=lambda cell: cell.style)
    return [Span("".join(cell.text for cell in run), style, click) for style, run in runs]


def _under_the_cursor(lines: Sequence[Line], at: Square, *, is_taken: bool) -> list[Line]:
    texts = ["".join(span.text for span in line) for line in lines]
    if len(texts) == 1:
        texts = [texts[0][:-1] + "]" if is_taken else f"[{texts[0][1:-1]}]"]
    elif not is_taken:
        texts = [f"[{text[1:-1]}]" for text in texts]
    return [[Span(text, "key cursor", f"square:{square_name(at)}")] for text in texts]
