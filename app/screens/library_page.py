"""The library's books: adding one, which is read while keys are still taken, and removing one."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from threading import Event

from textual.widget import Widget
from textual.widgets import ProgressBar

from app import library_report
from app.input.controller import KeyController
from app.screens.files import OpenFile, typed_path
from app.screens.list_page import Entry, ListPage, choose_from, heading
from app.screens.page import Hints, Keys, literal, open_page
from app.session import bug
from rules.text.phrase import BadInput, Phrase, say
from saves.errors import FileError
from saves.library import books
from saves.library.book_store import Book
from saves.library.books import Added, Failed
from widgets.article import paragraphs
from widgets.spans import Line

_POLL_SECONDS = 0.1
_MOST_NAMED = 300


class _Stopped(Exception):
    pass


class _Reading:
    """One book being read in a thread. The screen only looks at `share` and `outcome`."""

    def __init__(self, path: Path, encoding: str | None) -> None:
        self.path, self.encoding = path, encoding
        self.share = 0.0
        self.outcome: Added | Failed | None = None
        self.stop = Event()

    def _progress(self, share: float) -> None:
        if self.stop.is_set():
            raise _Stopped
        self.share = share

    def run(self) -> None:
        try:
            self.outcome = books.add([self.path], self._progress, encoding=self.encoding)[0]
        except _Stopped:
            self.outcome = Failed(say("library-stopped"))
        except Exception as error:
            self.outcome = Failed(error.phrase if isinstance(error, FileError) else bug(error).reason)


def open_library(controller: KeyController, on_leaving: Callable[[], object] = lambda: None) -> None:
    open_page(controller, partial(LibraryPage, controller, books.books(), on_leaving))


class LibraryPage(ListPage):
    DEFAULT_CSS = """
    LibraryPage Rows { width: 2fr; }
    LibraryPage #about { width: 3fr; }
    LibraryPage ProgressBar, LibraryPage Bar { width: 1fr; }
    LibraryPage ProgressBar { padding: 0 1; }
    """

    def __init__(self, controller: KeyController, shelved: list[Book], on_leaving: Callable[[], object]) -> None:
        super().__init__(controller)
        self.books, self.on_leaving = shelved, on_leaving
        self.bar = ProgressBar(total=1, show_eta=False)
        self.reading: _Reading | None = None
        self.reports: dict[str, list[Phrase]] = {}  # of this visit, by book; a failure's has no name
        self._books_by_row: dict[int, Book] = {}

    def title_of_list(self) -> str:
        return self.words("pane-library")

    def body(self) -> Iterable[Widget]:
        return [*super().body(), self.bar]

    def draw(self) -> None:
        super().draw()
        self.bar.display = self.reading is not None

    def notes(self) -> Sequence[str]:
        return [self.words("library-reading-file", name=self.reading.path.name)] if self.reading else []

    def hints(self) -> Hints:
        removing = [("delete", "hint-remove-book")] if self.rows.highlighted in self._books_by_row else []
        leaving = "hint-stop-reading" if self.reading else "hint-back"
        return [("↑↓", "hint-choose"), ("a", "hint-add-book"), *removing, ("escape", leaving)]

    def keys(self) -> Keys:
        return {**super().keys(), "escape": self._stop_or_leave, "delete": self._ask_to_remove}

    def paste(self, text: str) -> None:
        self.add(typed_path(text))

    # The rows

    def entries(self, typed: str) -> Sequence[Entry]:
        words = self.words
        advice = [*map(words, self.reports.get("", ())), words("library-help"), words("library-free-books")]
        rows = [Entry(words("add-a-book"), self._choose_a_file, key="a", about=partial(paragraphs, advice))]
        rows += [heading(words("section-books"))] if self.books else []
        self._books_by_row = dict(enumerate(self.books, len(rows)))
        return rows + [
            Entry(book.name, detail=str(book.creatures + book.spells), about=partial(self._about, book))
            for book in self.books
        ]

    def _about(self, book: Book, width: int) -> list[Line]:
        try:
            entries = books.contents(book)
        except FileError as error:
            return paragraphs([self.words(error.phrase)], width, "bad")
        report = self.reports.get(book.name) or library_report.unplayed(entries, book)
        names = ", ".join(sorted(entry.name for entry in entries)[:_MOST_NAMED])
        more = self.words("and-more", n=len(entries) - _MOST_NAMED) if len(entries) > _MOST_NAMED else ""
        return [
            *paragraphs([self.words(library_report.holdings(book))], width, "strong"),
            *paragraphs([book.path], width, "dim"),
            *paragraphs(map(self.words, report), width),
            *paragraphs([names, more], width, "dim"),
        ]

    # What they do

    def _refuse_while_reading(self) -> None:
        if self.reading:
            raise BadInput("library-reading-file", name=self.reading.path.name)

    def _choose_a_file(self) -> None:
        self._refuse_while_reading()
        open_page(self.controller, partial(ChooseBook, self.controller, self.add))

    def add(self, path: Path) -> None:
        self._refuse_while_reading()
        self.reading = _Reading(path, self.controller.settings.encoding)
        self.run_worker(self.reading.run, thread=True)
        self.set_timer(_POLL_SECONDS, self._look)

    def _look(self) -> None:
        assert self.reading is not None
        if self.reading.outcome is None:
            self.bar.update(progress=self.reading.share)
            self.set_timer(_POLL_SECONDS, self._look)
        else:
            self.controller.guarded(partial(self._finish, self.reading.outcome))

    def _finish(self, outcome: Added | Failed) -> None:
        self.reading = None
        self.bar.update(progress=0)
        headline, details = library_report.headline(outcome), list(library_report.details(outcome))
        if isinstance(outcome, Failed):
            self.reports[""] = [headline, *details]
            self.controller.complain(headline)
        else:
            self.reports = self.reports | {"": [], outcome.book.name: details}
            self.controller.tell(headline)
        self._changed(outcome.book if isinstance(outcome, Added) else None)

    def _changed(self, chosen: Book | None) -> None:
        self.controller.library.refresh()
        self.books = books.books()
        self.reload()
        self.draw()
        self.rows.highlighted = next((row for row, book in self._books_by_row.items() if book == chosen), 0)

    def _ask_to_remove(self) -> None:
        self._refuse_while_reading()
        book = self._books_by_row.get(self.rows.highlighted or 0)
        if book is None:
            return

        def confirmed() -> None:
            self.controller.pop()
            self.controller.tell(books.remove(book))
            self._changed(None)

        ways = [
            Entry(self.words("leave-it"), self.controller.pop),
            Entry(self.words("remove-the-book"), confirmed, book.name),
        ]
        choose_from(self.controller, "ask-remove-book", ways)

    def _stop_or_leave(self) -> None:
        if self.reading:
            self.reading.stop.set()
        else:
            self.controller.pop()
            self.on_leaving()

    def on_unmount(self) -> None:
        if self.reading:
            self.reading.stop.set()


class ChooseBook(OpenFile):
    def __init__(self, controller: KeyController, accept: Callable[[Path], object]) -> None:
        super().__init__(controller)
        self.accept, self.recent = accept, []
        self.field.border_title = literal(controller.words("add-a-book"))
        self.field.placeholder = controller.words("book-example")

    def hints(self) -> Hints:
        return [("↑↓", "hint-choose"), ("tab", "hint-complete"), ("enter", "hint-add"), ("escape", "hint-back")]

    def entries(self, typed: str) -> Sequence[Entry]:
        text = typed.strip().strip("'\"")
        is_a_folder = text.endswith(os.sep) and os.path.isdir(os.path.expanduser(text))
        whole = [Entry(text, partial(self._accept, text), self.words("whole-folder"))] if is_a_folder else []
        return [*whole, *(entry for entry in super().entries(typed) if entry.label != text or not whole)]

    def _enter(self, text: str) -> None:
        if text.endswith(os.sep):
            self.field.fill(text)
        else:
            self._accept(text)

    def _accept(self, text: str) -> None:
        path = typed_path(text)
        self.controller.pop()
        self.accept(path)

    def paste(self, text: str) -> None:
        self._accept(text)
