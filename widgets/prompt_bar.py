"""The bottom lines: what is being asked, what has just been said, and the keys that work now."""

from collections.abc import Sequence
from typing import NamedTuple

from widgets.pane import LinePane
from widgets.spans import Line, Pane, Span, cell_len, cut, flow, width_of, wrap


class Typed(NamedTuple):
    text: str
    caret: int


class Hint(NamedTuple):
    key: str
    shown_key: str
    does: str


class Prompt(NamedTuple):
    asked: str = ""
    typed: Typed | None = None
    notes: Sequence[Span] = ()
    toggles: Sequence[Hint] = ()
    hints: Sequence[Hint] = ()


class PromptBar(LinePane[Prompt]):
    def draw(self, view: Prompt, width: int, height: int) -> Pane:
        """The hints keep to the last line, however little is above them."""
        asked = cut(view.asked, 2 * width - 20)
        lines: list[Line] = []
        if view.typed:
            lines = _being_typed(asked, view.typed, width)
        elif asked:
            lines = wrap(asked, width, "strong")
        lines += [line for note in view.notes for line in wrap(cut(note.text, 4 * width), width, note.style)]
        keys = [*_hints(view.toggles, width), *(_hints(view.hints, width)[:1] or [[]])]
        lines = lines[: max(1, height - len(keys))]
        blank: list[Line] = [[]] * (self.least_height - len(lines) - len(keys))
        return Pane("", [*lines, *blank, *keys])


def _being_typed(asked: str, typed: Typed, width: int) -> list[Line]:
    """The text scrolls so that the caret stays in view."""
    text, caret = typed
    lines = wrap(asked, width, "strong") if asked else [[]]
    if width - width_of(lines[-1]) < min(cell_len(text) + 3, width // 2):
        lines.append([])
    room = width - width_of(lines[-1]) - 3
    before = text[max(0, caret - room) : caret]
    while before and cell_len(before) > room:
        before = before[1:]
    gap = "" if asked == ":" else " "
    lines[-1] += [Span(gap + before), Span(text[caret : caret + 1] or " ", "cursor"), Span(text[caret + 1 :][:width])]
    return lines


def _hints(hints: Sequence[Hint], width: int) -> list[Line]:
    return flow(
        ([Span(hint.shown_key, "key", hint.key), Span(f" {hint.does}", "dim", hint.key)] for hint in hints), width
    )
