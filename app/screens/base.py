"""A page that is a list, with a filter or with keys, and with more about the current row beside it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from app.input.base import Field, Mode, Scene, clicked, matching, moved
from app.input.keys import by_position
from widgets.listing import Item, Listing, listing
from widgets.log import paragraphs
from widgets.spans import Line, beside, box

if TYPE_CHECKING:
    from app.input.controller import KeyController


class Entry(NamedTuple):
    label: str
    act: Callable[[], None] | None = None
    detail: str = ""
    key: str = ""
    about: Callable[[], Sequence[str]] | None = None


class ListPage(Mode):
    stays = True
    title = ""  # a message id
    prompt = ""  # a message id; a page that has one takes typing as a filter
    hints: Sequence[tuple[str, str]] = (("↑↓", "hint-choose"), ("enter", "hint-confirm"), ("escape", "hint-back"))

    def __init__(self, controller: "KeyController") -> None:
        super().__init__(controller)
        self.field = Field()
        self.cursor = 0
        self.top = 0  # of the text beside the list

    def entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def shown(self) -> Sequence[Entry]:
        return matching(self.field.text, self.entries(), lambda entry: (entry.label, entry.detail))

    def heading(self) -> str:
        return self.controller.words(self.title)

    def notes(self) -> Sequence[str]:
        return ()

    def press(self, key: str) -> None:
        shown = self.shown()
        self.cursor = max(0, min(self.cursor, len(shown) - 1))
        keyed = (index for index, entry in enumerate(shown) if entry.key == by_position(key) and not self.prompt)
        index = self.cursor if key == "enter" and shown else next(keyed, clicked(key, len(shown)))
        if index is not None:
            self.cursor = index
            if act := shown[index].act:
                act()
        elif key == "escape":
            self.controller.pop()
        elif key in ("pageup", "pagedown") and shown and shown[self.cursor].about:
            self.top = max(0, self.top + (8 if key == "pagedown" else -8))
        elif (cursor := moved(self.cursor, key, len(shown))) is not None:
            self.cursor, self.top = cursor, 0
        elif not self.prompt:
            self.controller.reject(key)
        elif self.field.edit(key):
            self.cursor = self.top = 0

    def draw(self, width: int, height: int) -> list[Line]:
        shown = self.shown()
        cursor = max(0, min(self.cursor, len(shown) - 1))
        items = [Item(self.controller.key_label(entry.key), entry.label, entry.detail) for entry in shown]
        about = shown[cursor].about if shown else None
        left = min(width * 9 // 20, 50) if about else width
        first = box(listing(Listing(self.heading(), items, cursor), left - 2, height - 2), left, height)
        if about is None:
            return first
        pane, self.top = paragraphs(shown[cursor].label, about(), self.top, width - left - 2, height - 2)
        return beside(
            first, box(pane._replace(footer=f"{pane.footer} PgDn" if pane.footer else ""), width - left, height)
        )

    def scene(self) -> Scene:
        prompt, field = (self.controller.words(self.prompt), self.field) if self.prompt else ("", None)
        return Scene(prompt, field, self.notes(), self.hints, page=self.draw)


class Chooser(ListPage):
    """A few things to pick from by digit."""

    stays = False

    def __init__(self, controller: "KeyController", title: str, entries: Sequence[Entry]) -> None:
        super().__init__(controller)
        self.title = title
        self._entries = [
            entry._replace(key=str(number) if number < 10 else "") for number, entry in enumerate(entries, 1)
        ]

    def entries(self) -> Sequence[Entry]:
        return self._entries
