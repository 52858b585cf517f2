"""A page that is a list, with keys or a filter, and with more about the current row beside it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import is_
from typing import NamedTuple

from textual.widget import Widget
from textual.widgets import OptionList

from app.input.controller import KeyController
from app.screens.page import Hints, Keys, Page, entitle, open_page
from app.screens.rows import Row, Rows
from app.screens.text_field import TextField
from widgets.article import Article, ArticlePane
from widgets.spans import Line, Span, cell_len, pad

_GAPS = 4  # cells, around the labels and for the scroll bar


class Entry(NamedTuple):
    label: str
    act: Callable[[], object] | None = None
    detail: str = ""
    key: str = ""
    about: Callable[[int], Sequence[Line]] | None = None  # given the width
    is_heading: bool = False


def heading(label: str) -> Entry:
    return Entry(label, is_heading=True)


class ListPage(Page):
    def __init__(self, controller: KeyController, *, field: TextField | None = None) -> None:
        """A page with a `field` takes typing as a filter."""
        super().__init__(controller)
        self.field, self.rows, self.about = field, Rows(), ArticlePane(id="about")
        self.shown: Sequence[Entry] = ()
        self._listed_for: tuple[object, ...] = ()
        self._filter: str | None = None
        self._prompts: list[Line] = []
        self._described: Entry | None = None

    def title_of_list(self) -> str:
        return ""

    def entries(self, typed: str) -> Sequence[Entry]:
        raise NotImplementedError

    def first_row(self) -> int:
        """Where the cursor is put after the filter has changed."""
        return next((index for index, entry in enumerate(self.shown) if not entry.is_heading), 0)

    def body(self) -> Iterable[Widget]:
        if self.field:
            yield self.field
        yield Widget(self.rows, *self.beside(), id="columns")

    def beside(self) -> Iterable[Widget]:
        return [self.about]

    def hints(self) -> Hints:
        return [("↑↓", "hint-choose"), *super().hints()]

    # The rows

    @property
    def typed(self) -> str:
        return self.field.value if self.field else ""

    @property
    def current(self) -> Entry | None:
        self._list()
        return None if self.rows.highlighted is None else self.shown[self.rows.highlighted]

    def reload(self) -> None:
        """Have `entries` called again. A change of the filter, the fight or the settings needs no such call."""
        self._listed_for = ()
        self.controller.changed()

    def _list(self) -> None:
        controller = self.controller
        state = (controller.session and controller.fight, controller.settings, controller.words, controller.cyrillic)
        is_same = len(state) == len(self._listed_for) and all(map(is_, state, self._listed_for))
        if is_same and self.typed == self._filter:
            return
        cursor = self.rows.highlighted if self.typed == self._filter else None
        self._listed_for, self._filter = state, self.typed
        self.shown = self.entries(self.typed)
        self._fill_rows()
        if cursor is None or cursor >= len(self.shown) or self.shown[cursor].is_heading:
            self.rows.scroll_y, cursor = 0, self.first_row()
        self.rows.highlighted = cursor if self.shown else None

    def _fill_rows(self) -> None:
        if (prompts := list(self._row_texts())) == self._prompts:
            return
        cursor, scrolled, self._prompts = self.rows.highlighted, self.rows.scroll_y, prompts
        options: list[Row | None] = []
        for prompt, entry in zip(prompts, self.shown, strict=True):
            if entry.is_heading and options and self.has_class("-tall"):
                options.append(None)  # a rule
            options.append(Row(prompt, disabled=entry.is_heading))
        self.rows.set_options(options)
        self.rows.scroll_y, self.rows.highlighted = scrolled, cursor

    def on_rows_resized(self) -> None:
        self._prompts = []
        self._fill_rows()

    def _row_texts(self) -> Iterable[Line]:
        """The details form a column. Where there is too little room, the labels give up a part of theirs."""
        rows = [entry for entry in self.shown if not entry.is_heading]
        key_width = max((cell_len(self.controller.key_label(entry.key)) for entry in rows), default=0)
        room = (self.rows.size.width or self.app.size.width) - key_width - _GAPS
        labels = max((cell_len(entry.label) for entry in rows if entry.detail), default=0)
        details = max((cell_len(entry.detail) for entry in rows), default=0)
        label_width = min(labels, max(room - details, room * 2 // 3))
        for entry in self.shown:
            if entry.is_heading:
                yield [Span(entry.label, "ally")]
                continue
            key = pad(self.controller.key_label(entry.key), key_width + 2) if key_width else ""
            label = pad(entry.label, label_width) + "  " if entry.detail else entry.label
            yield [Span(key, "key"), Span(label), Span(entry.detail, "dim")]

    def draw(self) -> None:
        entitle(self.rows, self.title_of_list())
        if (entry := self.current) is not self._described:
            self._described = entry
            self.describe(entry)

    def describe(self, entry: Entry | None) -> None:
        self.about.show(Article(entry.label, entry.about) if entry and entry.about else Article("", lambda _: []))

    # Keys and clicks

    def keys(self) -> Keys:
        return {
            **super().keys(),
            "enter": self.choose,
            "up": self.rows.action_cursor_up,
            "down": self.rows.action_cursor_down,
            "pageup": partial(self.turn_page, -1),
            "pagedown": partial(self.turn_page, 1),
            **({} if self.field else {"home": self.rows.action_first, "end": self.rows.action_last}),
        }

    def meaning_of(self, key: str) -> Callable[[], object] | None:
        self._list()
        keyed = (index for index, entry in enumerate(self.shown) if entry.key == key and not self.field)
        index = next(keyed, None)
        return super().meaning_of(key) if index is None else partial(self._choose_row, index)

    def turn_page(self, pages: int) -> None:
        """The text beside the list scrolls if it can, and otherwise the list does."""
        if self.about.is_mounted and self.about.display and self.about.scroll_pages(pages):
            return
        choosable = [index for index, entry in enumerate(self.shown) if not entry.is_heading]
        if choosable and not (self.about.scrolled and pages > 0):
            cursor = (self.rows.highlighted or 0) + pages * self.rows.size.height
            self.rows.highlighted = min(choosable, key=lambda index: abs(index - cursor))

    def choose(self) -> None:
        if (entry := self.current) and entry.act:
            entry.act()

    def _choose_row(self, index: int) -> None:
        self.rows.highlighted = index
        self.choose()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.is_active:
            self.controller.guarded(partial(self._choose_row, event.option_index))


class Chooser(ListPage):
    """A few things to pick from by digit."""

    DEFAULT_CLASSES = "dialog"

    def __init__(self, controller: KeyController, question: str, entries: Sequence[Entry]) -> None:
        super().__init__(controller)
        self.question = question
        self._entries = [entry._replace(key=str(n) if n < 10 else "") for n, entry in enumerate(entries, 1)]

    def title_of_list(self) -> str:
        return self.words(self.question)

    def entries(self, typed: str) -> Sequence[Entry]:
        return self._entries

    def body(self) -> Iterable[Widget]:
        return [self.rows]


def choose_from(controller: KeyController, question: str, entries: Sequence[Entry]) -> None:
    """`question` is a message id."""
    open_page(controller, partial(Chooser, controller, question, entries), stays=False)
