"""The base of every pane: a widget that is given a view, and paints it through the Line API."""

from collections.abc import Hashable
from itertools import zip_longest
from typing import Generic, TypeVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from rules.text.matching import clean
from widgets.spans import Line, Pane, cell_len, fit

View = TypeVar("View")

# What a span may be, such as `key` or `foe`. The stylesheet says how each looks, as a component class of the app.
ROLES = (
    *("title", "strong", "dim", "border", "cursor", "key", "turn", "picked", "party", "foe"),
    *("good", "warn", "bad", "alarm", "link", "area", "forming", "breaking"),
    *("ally", "water", "reach", "threatened", "template", "struck", "code"),
)
_WHEEL_LINES = 2
_KEPT_STRIPS = 256


class LinePane(Widget, Generic[View]):
    """With `height: auto` it is as tall as its drawing, which is offered the room up to `max-height`."""

    ALLOW_SELECT = False
    HOLDS_HEIGHT = False  # it grows but does not shrink, until `let_go`, so that the panes below it stay still

    class Pressed(Message):
        """A click, as the key that it stands for."""

        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    class Failed(Message):
        """A bug in a drawing costs only that pane."""

        def __init__(self, error: Exception) -> None:
            super().__init__()
            self.error = error

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(Widget.auto_links, False)
        self.view: View | None = None
        self.scrolled = 0  # lines down from where the drawing would be of itself
        self._drawing = Pane("", [])
        self._room = Size()
        self.least_height = 0  # by the stylesheet
        self.held_height = 0
        self._laid_out_height = 0
        self._title = self._footer = ""
        self._styles_of_roles: dict[str, Style] = {}
        self._sides: tuple[list[Segment], list[Segment]] | None = None  # the frame and padding beside each line
        self._sides_width = 0
        self._strips: LRUCache[Hashable, Strip] = LRUCache(_KEPT_STRIPS)

    def draw(self, view: View, width: int, height: int) -> Pane:
        raise NotImplementedError

    def subject(self, view: View) -> object:
        """The pane stays where the wheel left it until this changes."""
        return view

    def show(self, view: View) -> None:
        if view == self.view:
            return
        if self.view is None or self.subject(view) != self.subject(self.view):
            self.scrolled = 0
        self.view = view
        self._redraw()

    def rehearse(self, view: View) -> None:
        """Draw a view that is likely to come, only for the sake of what a drawing leaves remembered."""
        if self.display and self._room.area:
            self.draw(view, *self._room)

    def let_go(self) -> None:
        """The next view that is shown takes only the lines that it needs."""
        self.held_height, self.view = 0, None

    def scroll_lines(self, lines: int) -> bool:
        """Say whether there was anything more that way."""
        step = max(-self._drawing.above, min(self._drawing.below, lines))
        if step:
            self.scrolled += step
            self._redraw()
        return step != 0

    def scroll_pages(self, pages: int) -> bool:
        return self.scroll_lines(pages * max(1, self.size.height - 1))

    def _redraw(self) -> None:
        before = self._drawing.lines
        if self.display and self._room.width:
            self._draw_in(self._room)
        else:
            self._room = Size()
        now = self._drawing.lines
        if not self._room.width or (self._fits_content and self._wanted_height != self._laid_out_height):
            self.refresh(layout=True)
            return
        changed = [y for y, (new, old) in enumerate(zip_longest(now, before)) if new != old]
        if changed:  # with their frame, as Textual would otherwise cut each strip anew
            left, width = -self.styles.gutter.left, self.outer_size.width
            self.refresh(*(Region(left, y, width, 1) for y in changed))

    @property
    def _wanted_height(self) -> int:
        return max(self.least_height, self.held_height, len(self._drawing.lines))

    @property
    def _fits_content(self) -> bool:
        return self.styles.height is not None and self.styles.height.is_auto

    def _draw_in(self, room: Size) -> None:
        if room != self._room:
            self.held_height = 0
        self._room, self._drawing = room, Pane("", [])
        if self.view is not None and room.width > 0 and room.height > 0:
            try:
                self._drawing = self.draw(self.view, *room)
            except Exception as error:
                self.post_message(self.Failed(error))
        if self.HOLDS_HEIGHT:
            self.held_height = self._wanted_height
        if self._drawing.title != self._title:
            self._title = self._drawing.title
            self.border_title = Content(clean(self._title))
        if self._drawing.footer != self._footer:
            self._footer = self._drawing.footer
            self.border_subtitle = Content(clean(self._footer))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        gutter, most, least = self.styles.gutter.height, self.styles.max_height, self.styles.min_height
        outer = Size(container.width, container.height + gutter)
        was_least, self.least_height = self.least_height, int(least.resolve(outer, viewport)) - gutter if least else 0
        room = Size(width, int(most.resolve(outer, viewport)) - gutter if most else container.height)
        if room != self._room or self.least_height != was_least:
            self._draw_in(room)
        self._laid_out_height = self._wanted_height
        return min(self._laid_out_height, room.height)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual draws the frame. Its pass over the lines within would take most of a key's time, and is left out."""
        size = self.size
        if not self._fits_content and size != self._room:
            self._draw_in(size)
        top, whole = self.styles.gutter.top, self.outer_size
        if size.height and (self._sides is None or self._sides_width != whole.width):
            self._take_sides(whole.width, top)
        strips = []
        for y in crop.line_range:
            if 0 <= y - top < size.height:
                strips.append(self._strip(self._line(y - top), size.width))
            else:
                strips.append(self._edge(y, whole))
        if crop.width == whole.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        return Strip.blank(0)

    def _take_sides(self, width: int, top: int) -> None:
        blank, gutter = super().render_lines(Region(0, top, width, 1))[0], self.styles.gutter
        self._sides = list(blank.crop(0, gutter.left)), list(blank.crop(width - gutter.right, width))
        self._sides_width = width
        self._strips.clear()

    def _edge(self, y: int, whole: Size) -> Strip:
        key = y, whole, self._footer if y else self._title
        if key not in self._strips:
            self._styles_cache.clear()
            self._strips[key] = super().render_lines(Region(0, y, whole.width, 1))[0]
        return self._strips[key]

    def _strip(self, line: Line, width: int) -> Strip:
        key = tuple(line)
        if key not in self._strips:
            segments = [Segment(span.text, self._style(span.style)) for span in fit(line, width) if span.text]
            for line_filter in self.get_line_filters():
                segments = line_filter.apply(segments, self.background_colors[1])
            left, right = self._sides or ([], [])
            self._strips[key] = Strip([*left, *segments, *right], self._sides_width)
        return self._strips[key]

    def _line(self, y: int) -> Line:
        return self._drawing.lines[y] if 0 <= y < len(self._drawing.lines) else []

    def _style(self, roles: str) -> Style:
        if roles not in self._styles_of_roles:
            styles = (self.app.get_component_styles(f"role--{role}").partial_rich_style for role in roles.split())
            self._styles_of_roles[roles] = Style.chain(self._style("") if roles else self.rich_style, *styles)
        return self._styles_of_roles[roles]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles_of_roles.clear()
        self._sides = None

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None:
            return
        x = at.x
        for span in self._line(at.y):
            x -= cell_len(span.text)
            if x < 0:
                if span.click:
                    self.post_message(self.Pressed(span.click))
                return

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-_WHEEL_LINES)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(_WHEEL_LINES)
