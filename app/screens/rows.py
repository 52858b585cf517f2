"""Textual's list of options, with each row drawn from spans, which is several times as quick as its own way."""

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.style import Style
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from widgets.spans import Line, fit

_ONE_LINE = Content(" ")  # what Textual measures in place of a row's text
_REVERSED = RichStyle(color="default", bgcolor="default", bold=True, reverse=True)


class Row(Option):
    def __init__(self, line: Line, *, disabled: bool) -> None:
        super().__init__(_ONE_LINE, disabled=disabled)
        self.line = line


class Rows(OptionList, can_focus=False):
    """The page moves its cursor, so that a filter can keep the focus."""

    virtual_size = Reactive(Size(), layout=False)  # or each filtering would lay out the whole screen

    class Resized(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._styles_of_roles: dict[str, RichStyle] = {}

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles_of_roles.clear()

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def _get_option_render(self, option: Option, style: Style) -> list[Strip]:
        """Where no tint can be had, the cursor is in reverse video."""
        assert isinstance(option, Row)
        width, index = self.scrollable_content_region.width, self._option_to_index[option]
        is_reversed = index == self.highlighted and (self.app.current_theme.ansi or self.app.no_color)
        base = (_REVERSED if is_reversed else style.rich_style) + RichStyle.from_meta({"option": index})
        segments = [
            Segment(span.text, base + self._style_of(span.style) if span.style and not is_reversed else base)
            for span in fit(option.line, width)
        ]
        strips = [Strip(segments, width)]
        if option._divider:
            strips.append(Strip([Segment("─" * width, self.rich_style + self._style_of("border"))], width))
        return strips

    def _style_of(self, role: str) -> RichStyle:
        if role not in self._styles_of_roles:
            self._styles_of_roles[role] = self.app.get_component_styles(f"role--{role}").partial_rich_style
        return self._styles_of_roles[role]
