"""The widgets of the form, kept in line with a plan."""

from collections import defaultdict
from collections.abc import Sequence

from textual import events
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static, TextArea

from app.screens.form import texts
from app.screens.form.plan import OPEN, Caption, Cell, Plan, Spot
from app.screens.page import literal
from app.screens.text_field import TextField
from rules.text.matching import clean
from rules.views.form import Kind
from widgets.spans import cell_len

_MOST_SUGGESTIONS = 6
_TINY = 4  # a field so narrow has no room for padding


class Prose(TextArea):
    def __init__(self, text: str) -> None:
        super().__init__(text, compact=True, highlight_cursor_line=False)
        self.cursor_blink = False
        self.move_cursor(self.document.end)

    async def _on_paste(self, event: events.Paste) -> None:
        """Textual's own would keep control characters."""
        event.prevent_default()
        event.stop()
        self.replace("\n".join(map(clean, event.text.splitlines())), *self.selection, maintain_selection_offset=False)

    def has_line_beyond(self, step: int) -> bool:
        is_at_edge = self.navigator.is_last_wrapped_line if step > 0 else self.navigator.is_first_wrapped_line
        return not is_at_edge(self.cursor_location)


class Pressable(Static, can_focus=True):
    """A tick, a button, or what is only shown."""

    class Pressed(Message):
        def __init__(self, pressed: "Pressable") -> None:
            super().__init__()
            self.pressed = pressed

    def on_click(self) -> None:
        self.post_message(self.Pressed(self))


class Suggestions(OptionList, can_focus=False):
    pass


class _AsPlanned(Layout):
    name = "planned"

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        assert isinstance(parent, Sheet)
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, widget, order=order)
            for order, (widget, region) in enumerate(parent.regions.items())
            if widget.display
        ]


class Sheet(VerticalScroll, can_focus=False, inherit_bindings=False):
    """One widget holds all the labels, and the fields lie over it. So a field takes keys as soon as it is made."""

    class Resized(Message):
        pass

    def __init__(self) -> None:
        self.labels, self.suggestions = Static(id="labels"), Suggestions()
        super().__init__(self.labels, self.suggestions)
        self.widgets: dict[Spot, Widget] = {}
        self.cells: dict[Widget, Cell] = {}
        self.regions: dict[Widget, Region] = {}
        self._regions: dict[Widget, Region] = {}  # without the suggestions
        self._captions: Sequence[Caption] = ()
        self._as_planned = _AsPlanned()
        self._in_view = Region()

    @property
    def layout(self) -> Layout:
        return self._as_planned

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def show(self, plan: Plan) -> None:
        old, self.widgets = self.widgets, {}
        for cell in plan.cells:
            self.widgets[cell.spot] = old.get(cell.spot) or _widget_for(cell)
        if new := [widget for spot, widget in self.widgets.items() if spot not in old]:
            self.mount(*new)
        if gone := [widget for spot, widget in old.items() if spot not in self.widgets]:
            self.remove_children(gone)
        before, self.cells = self.cells, {self.widgets[cell.spot]: cell for cell in plan.cells}
        for widget, cell in self.cells.items():
            if widget not in before or cell.text != before[widget].text:
                _fill(widget, cell, plan)
            if isinstance(widget, Input):
                widget.placeholder = cell.placeholder
                widget.set_class(cell.region.width <= _TINY, "-tiny")
                if widget.scroll_x and widget is not self.screen.focused:
                    widget.scroll_x = 0
            widget.set_class(cell.spot.path in cell.spot.owner.problems and bool(cell.text), "-bad")
        if plan.captions != self._captions:
            self._captions = plan.captions
            self.labels.update(_content(plan), layout=False)
        self._regions = {self.labels: Region(0, 0, plan.width, plan.height)} | {
            widget: cell.region for widget, cell in self.cells.items()
        }

    def place(self, focused: Cell | None, suggestions: Sequence[Content], chosen: int) -> None:
        """Lay all out, with the suggestions under the field that has the focus, and bring both into view."""
        regions = dict(self._regions)
        wanted = focused.region.grow((2, 0, 1, 0)) if focused else Region()
        if focused and suggestions:
            width = min(regions[self.labels].width, max(one.cell_length for one in suggestions) + 5)
            x = min(max(0, focused.region.x - 1), regions[self.labels].width - width)
            regions[self.suggestions] = Region(
                x, focused.region.bottom, width, min(len(suggestions), _MOST_SUGGESTIONS) + 2
            )
            wanted = wanted.union(regions[self.suggestions])
            self.suggestions.set_options(suggestions)
            self.suggestions.highlighted = chosen
        if regions != self.regions:
            self.regions = regions
            self._clear_arrangement_cache()
            self.refresh(layout=True)
        if wanted != self._in_view:
            self._in_view = wanted
            self.watch_virtual_size()

    def watch_virtual_size(self) -> None:
        """A new field may lie beyond where the sheet could scroll when it was made."""
        if self.is_mounted and (room := self.scrollable_content_region.height):
            top = min(max(self.scroll_y, self._in_view.bottom - room), self._in_view.y)
            self.scroll_to(y=max(0, top), animate=False, immediate=True, force=True)


def _widget_for(cell: Cell) -> Widget:
    if cell.field is None:
        button = Pressable(classes="button")
        button.can_focus = cell.spot.path != OPEN
        return button
    if cell.field.kind in (Kind.FLAG, Kind.KEPT, Kind.SHOWN):
        return Pressable()
    if cell.field.kind is Kind.PROSE:
        return Prose(cell.text)
    field = TextField(cell.text)
    field.select_on_focus = True
    return field


def _fill(widget: Widget, cell: Cell, plan: Plan) -> None:
    if isinstance(widget, TextField) and widget.value != cell.text:
        with widget.prevent(Input.Changed):
            widget.fill(cell.text)
    elif isinstance(widget, Prose) and widget.text != cell.text:
        with widget.prevent(TextArea.Changed):
            widget.text = cell.text
    elif isinstance(widget, Pressable):
        text = cell.text or plan.words("form-taken-away")
        if cell.field and cell.field.kind is Kind.FLAG:
            text = f"[{'x' if cell.text == texts.YES else ' '}] {plan.words(f'hint-{cell.text}')}"
        widget.update(literal(text), layout=False)


def _content(plan: Plan) -> Content:
    lines: defaultdict[int, list[Caption]] = defaultdict(list)
    for caption in plan.captions:
        lines[caption.y].append(caption)
    pieces: list[Content | str] = []
    for y in range(plan.height):
        x = 0
        for caption in lines[y]:
            pieces += [" " * (caption.x - x), literal(caption.text, caption.style)]
            x = caption.x + cell_len(caption.text)
        pieces.append("\n")
    return Content.assemble(*pieces)
