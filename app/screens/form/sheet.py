"""The widgets of the form, kept in line with a plan."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil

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


class _Field(TextField):
    def update_node_styles(self, animate: bool = True) -> None:
        """Mounting works them out, so it is not done for each class that is given before that."""
        if self.is_attached:
            super().update_node_styles(animate)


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
        self._shown: Plan | None = None
        self._made_to = 0  # the line down to which the fields have widgets
        self._as_planned = _AsPlanned()
        self._in_view = Region()

    @property
    def layout(self) -> Layout:
        return self._as_planned

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def show(self, plan: Plan, wanted: Spot) -> None:
        """A field is slow to make, so those below are made a screenful at a time, as they come near."""
        bottom = next(cell.region.bottom for cell in plan.cells if cell.spot == wanted)
        if self._make_room_to(bottom + _MOST_SUGGESTIONS + 2) or plan is not self._shown:
            self._follow(plan)
        focused = self.screen.focused
        for widget in self.cells:
            if isinstance(widget, Input) and widget.scroll_x and widget is not focused:
                widget.scroll_x = 0

    def _make_room_to(self, line: int) -> bool:
        """Say whether more fields are now wanted."""
        before, screenful = self._made_to, self.app.size.height
        self._made_to = max(before, screenful * ceil(line / screenful))
        return self._made_to > before

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if self._shown and self._make_room_to(ceil(new_value) + self.size.height):
            self._follow(self._shown)
            self._arrange_as(self.regions | self._regions)

    def _follow(self, plan: Plan) -> None:
        self._shown, old, self.widgets = plan, self.widgets, {}
        cells = [cell for cell in plan.cells if cell.region.y < self._made_to or cell.spot in old]
        for cell in cells:
            self.widgets[cell.spot] = old.get(cell.spot) or _widget_for(cell)
        if gone := [widget for spot, widget in old.items() if spot not in self.widgets]:
            self.remove_children(gone)
        before, self.cells = self.cells, {self.widgets[cell.spot]: cell for cell in cells}
        for widget, cell in self.cells.items():
            if widget not in before or cell.text != before[widget].text:
                _fill(widget, cell, plan)
            if isinstance(widget, Input):
                widget.placeholder = cell.placeholder
                widget.set_class(cell.region.width <= _TINY, "-tiny")
            widget.set_class(cell.spot.path in cell.spot.owner.problems and bool(cell.text), "-bad")
        # Only now, as a class that is given to a mounted widget has its styles worked out again.
        if new := [widget for widget in self.cells if widget not in before]:
            self.mount(*new)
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
        self._arrange_as(regions)
        if wanted != self._in_view:
            self._in_view = wanted
            self.watch_virtual_size()

    def _arrange_as(self, regions: dict[Widget, Region]) -> None:
        if regions != self.regions:
            self.regions = regions
            self._clear_arrangement_cache()
            self.refresh(layout=True)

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
    field = _Field(cell.text)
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
