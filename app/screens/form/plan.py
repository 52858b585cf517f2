"""Where each field of the form stands at a given width, and the labels around it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.geometry import Region

from app.screens.form.draft import Draft
from app.screens.form.rows import Row
from rules.text.phrase import Phrase
from rules.views import block
from rules.views.form import Field, Kind
from rules.views.stat_block import stat_block
from widgets.spans import cell_len, cut, plain, wrap

MORE, SAVE, KEEP, OPEN = "form-more", "form-save", "form-keep", "form-open"
_TINY, _SMALL, _SHORT, _LONG = 7, 10, 14, 26  # the widths of fields
_GAP = 2
_INDENT = 2  # of an opened row's fields
_WIDEST_COLUMN = 52
_MOST_PROSE_LINES = 8
_HEADING, _DIM, _BAD = "bold $text-primary", "dim", "$text-error"


class Spot(NamedTuple):
    """Which field. The path of a button is its message."""

    owner: Draft | Row
    path: str


class Cell(NamedTuple):
    spot: Spot
    field: Field | None  # None for a button
    label: str
    help: str
    text: str
    placeholder: str = ""
    region: Region = Region()
    section: int = 0


class Caption(NamedTuple):
    x: int
    y: int
    text: str
    style: str = ""


class Plan:
    def __init__(self, draft: Draft, width: int, *, is_unfolded: bool, typing_in: Spot | None) -> None:
        """The field that is being typed in is not yet blamed."""
        self.draft, self.game, self.words, self.width = draft, draft.game, draft.game.words, width
        self.cells: list[Cell] = []
        self.captions: list[Caption] = []
        self.height = self._section = 0
        self._typing_in = typing_in
        self._blamed = 0  # the cells whose problems have been written
        self._entries = self._entries_of_the_block()
        sections = self.game.layout.sections
        for name, keys in sections.items():
            self._write_section(self._title(name), keys)
        self._buttons({MORE: ("▾ " if is_unfolded else "▸ ") + self.words(MORE)})
        if is_unfolded:
            rest = [key for key in draft.keys if not any(key in keys for keys in sections.values())]
            self._fields([cell for key in rest if key not in draft.rows for cell in self._cells_of(key)])
            for key in rest:
                if key in draft.rows:
                    self._write_section(self.game.label(key), [key])
        self._buttons({name: f"[ {self.words(name)} ]" for name in (SAVE, KEEP)})

    def _title(self, name: str) -> str:
        return self.words(f"form-{name}") if f"form-{name}" in self.words.catalogue else self.game.label(name)

    def _entries_of_the_block(self) -> dict[str, block.Entry]:
        sections = stat_block(self.game.system, self.draft.outcome()[1]).sections
        lists = [entries for part in sections for entries in (part.entries, *(level.entries for level in part.levels))]
        return {self.words("spaced", parts=[entry.name]): entry for entries in reversed(lists) for entry in entries}

    # Writing lines

    def _write(self, x: int, text: str, style: str = "") -> None:
        self.captions.append(Caption(x, self.height, cut(text, max(1, self.width - x)), style))

    def _paragraph(self, x: int, text: str, style: str) -> None:
        for line in wrap(text, self.width - x):
            self._write(x, plain(line), style)
            self.height += 1

    def _put(self, cell: Cell, x: int, width: int, height: int = 1) -> None:
        self.cells.append(cell._replace(region=Region(x, self.height, width, height), section=self._section))

    def _end_line(self) -> None:
        """The problems of its fields stand under it."""
        line, self._blamed = self.cells[self._blamed :], len(self.cells)
        self.height += max((cell.region.height for cell in line), default=0)
        for cell in line:
            if cell.spot != self._typing_in and (problem := self._problem(cell.spot)):
                text = f"✗ {cell.label}: {self.words(problem)}"
                self._paragraph(max(0, min(cell.region.x, self.width - cell_len(text))), text, _BAD)

    def _problem(self, spot: Spot) -> Phrase | None:
        is_awaited = spot == Spot(self.draft, "name") and self.draft.is_new and not self.draft.text("name")
        return None if is_awaited else spot.owner.problems.get(spot.path)

    def _buttons(self, labels: dict[str, str]) -> None:
        self.height, self._section, x = self.height + 1, self._section + 1, 0
        for name, label in labels.items():
            self._put(Cell(Spot(self.draft, name), None, label, self.words(f"{name}-help"), label), x, cell_len(label))
            x += cell_len(label) + _GAP
        self._end_line()

    def _write_section(self, title: str, keys: Sequence[str]) -> None:
        self.height, self._section = self.height + bool(self.height), self._section + 1
        self._write(0, title, _HEADING)
        self._write(cell_len(title) + 1, "─" * (self.width - cell_len(title) - 1), "$border-blurred")
        self.height += 1
        for key in keys:
            if key in self.draft.rows:
                self._table(key)
        self._fields([cell for key in keys if key not in self.draft.rows for cell in self._cells_of(key)])

    # Labelled fields

    def _cells_of(self, key: str) -> Iterator[Cell]:
        draft, field = self.draft, self.draft.field(key)
        text = "" if field.kind is Kind.PARTS else draft.text(key)
        is_replaced = field.unless and draft.text(field.unless) and not text
        if _is_worth_showing(field, text, key in draft.typed) and not is_replaced:
            help_line = self.words("form-conditions-help") if key == "conditions" and not draft.is_new else ""
            yield Cell(Spot(draft, key), field, self.game.label(key), help_line or self.game.help(key), text)

    def _fields(self, cells: Sequence[Cell], left: int = 0) -> None:
        """Small fields stand in columns. Any other has a line to itself."""
        room = self.width - left
        labels = min(room // 2, max((cell_len(cell.label) for cell in cells), default=0) + 1)
        columns = 2 if 2 * (labels + _TINY) + _GAP <= room else 1
        step, column = min(_WIDEST_COLUMN, (room + _GAP) // columns), 0
        in_a_column = step - labels - _GAP
        for cell in cells:
            assert cell.field is not None
            is_small = cell.field.kind in (Kind.NUMBER, Kind.BONUS, Kind.FLAG)
            is_cramped = not is_small and in_a_column < _SHORT
            is_wide = is_cramped or cell.field.wide or cell.field.kind in (Kind.PARTS, Kind.PROSE, Kind.KEPT)
            if column == columns or (is_wide and column):
                self._end_line()
                column = 0
            x = left + column * step
            self._write(x, cut(cell.label, labels - 1))
            if cell.field.kind is Kind.PARTS:
                self._parts(cell.spot.path, x + labels)
            elif is_wide:
                self._put(cell, x + labels, room - labels, _lines_for(cell, room - labels))
            else:
                self._put(cell, x + labels, min(in_a_column, _SMALL) if is_small else in_a_column)
            column = columns if is_wide else column + 1
        self._end_line()

    def _parts(self, key: str, left: int) -> None:
        x, names = left, self.draft.field(key).parts
        for part in names:
            path, field = f"{key}.{part}", self.draft.field(f"{key}.{part}")
            messages = (f"form-part-{part}", f"score-{part}")
            label = next((self.words(one) for one in messages if one in self.words.catalogue), self.words.term(part))
            width = {Kind.NUMBER: 5, Kind.BONUS: 5, Kind.FLAG: _SMALL}.get(field.kind, _SHORT)
            width = 3 if part.isdecimal() else 4 if len(names) == 6 else width
            if x > left and x + cell_len(label) + 1 + width > self.width:
                self._end_line()
                x = left
            self._write(x, label, _DIM)
            cell = Cell(Spot(self.draft, path), field, label, self.game.help(key), self.draft.text(path))
            self._put(cell, x + cell_len(label) + 1, width)
            x += cell_len(label) + width + 2

    # Rows

    def _row_cell(self, row: Row, part: str) -> Cell:
        field = row.field(part)
        field = field._replace(choices=[*field.choices, *(self.draft.names_for(part) if part == "does" else ())])
        label, help_line = self.game.label(row.key, part), self.game.help(row.key, part)
        if part == "printed":
            label, help_line = self.words("form-printed"), self.words(f"form-printed-{row.key}")
        if part == "name" and row.key not in ("attacks", "spells"):
            help_line = self.words("form-effects-help") if row.key == "effects" else self.game.help(row.key)
        placeholder = self.words("form-add-row") if part == "name" and row.is_blank else ""
        return Cell(Spot(row, part), field, label, help_line, row.text(part), placeholder)

    def _table(self, key: str) -> None:
        rows, columns = self.draft.rows[key], self.draft.field(key).parts
        heads = [self._row_cell(rows[-1], part) for part in columns]
        widths = [max(_column_width(cell), cell_len(cell.label)) for cell in heads]
        spare = self.width - _INDENT - sum(widths) - len(widths)
        if spare > 0 and "damage" in columns:
            longest = max(cell_len(row.text("damage")) for row in rows) + 2
            widths[columns.index("damage")] += max(0, min(spare, longest - widths[columns.index("damage")]))
        widths[0] += min(0, spare)
        starts = [_INDENT + sum(widths[:n]) + n for n in range(len(widths) + 1)]
        if len(columns) > 1:
            for cell, x in zip(heads, starts, strict=False):
                self._write(x, cell.label, _DIM)
            self.height += 1
        for row in rows:
            if self.game.row_keys(key) and not row.is_blank:
                self._put(Cell(Spot(row, OPEN), None, "", "", "▾" if row.is_open else "▸"), 0, 1)
            for part, x, width in zip(columns, starts, widths, strict=False):
                self._put(self._row_cell(row, part), x, width)
            self._finish_row(row, columns, starts[-1] + 1)

    def _finish_row(self, row: Row, columns: Sequence[str], x: int) -> None:
        summary, rider, left_to_gm = self._reading(row)
        is_said = "damage" in columns and row.text("damage") and row.text(columns[1])
        briefly = " · ".join(filter(None, ["" if is_said else summary, rider, left_to_gm and f"? {left_to_gm}"]))
        fits = self.width - x >= min(_LONG, cell_len(briefly))
        if self._typing_in == Spot(row, "name") and (left_to_gm or not fits):  # it may be half typed
            briefly = ""
        if briefly and fits and not row.is_open:
            self._write(x, briefly, _DIM)
        self._end_line()
        if row.is_open:
            self._opened(row, columns, " · ".join(filter(None, [summary, rider])), left_to_gm)
        elif briefly and not fits:
            self._write(2 * _INDENT, briefly, _DIM)
            self.height += 1

    def _reading(self, row: Row) -> tuple[str, str, str]:
        """What the stat block says of it: its figures, its rider, and what is left to the GM."""
        words, name = self.words, getattr(row.item, "name", "")
        besides = [self.game.label(key) for key in row.others]
        others = words("form-gives-too", keys=besides) if besides else ""
        if row.key == "traits" and row.item and row.item not in self.game.system.traits:
            return "", "", words("form-unplayed")
        if not (entry := self._entries.get(words.term(name)) if name else None):
            return "", others, ""
        summary = words("dotted", parts=[entry.summary or "", *entry.limits])
        left_to_gm = words("spaced", parts=[entry.left_to_gm]) or (words("form-unplayed") if entry.unplayed else "")
        return summary, words("dotted", parts=[entry.rider or "", others]), left_to_gm

    def _opened(self, row: Row, columns: Sequence[str], played: str, left_to_gm: str) -> None:
        cells = [self._row_cell(row, part) for part in self.game.row_keys(row.key) if part not in columns]
        wanted = [
            cell
            for cell in cells
            if cell.field
            and _is_worth_showing(cell.field, cell.text, cell.spot.path in row.typed)
            and (cell.spot.path in row.typed or not getattr(row.item, cell.field.unless, None))
        ]
        left = 2 * _INDENT
        printed = [cell for cell in wanted if cell.spot.path == "printed"]
        self._fields(printed, left)
        if played:
            self._paragraph(left, self.words("form-played", what=played), "$text-success")
        if left_to_gm:
            self._paragraph(left, self.words("form-left", what=left_to_gm[:300]), "$text-warning")
        self._fields(wanted[len(printed) :], left)
        self.height += 1


def _is_worth_showing(field: Field, text: str, is_typed: bool) -> bool:
    return bool(text) or is_typed or field.kind not in (Kind.KEPT, Kind.SHOWN)


def _column_width(cell: Cell) -> int:
    if cell.spot.path == "name":
        return _LONG
    return _SMALL if cell.field and cell.field.kind in (Kind.NUMBER, Kind.BONUS) else _LONG - 4


def _lines_for(cell: Cell, width: int) -> int:
    if cell.field is None or cell.field.kind not in (Kind.PROSE, Kind.KEPT, Kind.SHOWN):
        return 1
    lines = sum(max(1, len(wrap(line, width - 3))) for line in cell.text.split("\n")[:_MOST_PROSE_LINES])
    return min(_MOST_PROSE_LINES, max(lines, 2 if cell.spot.path in ("notes", "printed") else 1))
