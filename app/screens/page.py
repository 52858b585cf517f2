"""The base of every page off the fast path: an ordinary Textual screen between the title bar and the prompt bar."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from app import bars
from app.input import keys
from app.input.controller import KeyController
from app.input.scene import Scene
from app.screens.page_mode import PageMode, View
from rules.commands.verbs import Command
from rules.text.matching import clean
from rules.text.wording import Words
from widgets.prompt_bar import PromptBar
from widgets.title_bar import TitleBar

Hints = Sequence[tuple[str, str]]  # a key, and the id of the message that says what it does
Keys = Mapping[str, Callable[[], object]]


def literal(text: str, style: str = "") -> Content:
    """Text for a Textual widget, which would read a plain string as markup."""
    return Content.styled(clean(text), style) if style else Content(clean(text))


def entitle(widget: Widget, title: str) -> None:
    """Setting a border's title paints the whole widget afresh, so it is set only when it changes."""
    if widget.border_title != (text := literal(title)).markup:
        widget.border_title = text


class Page(View):
    """A page fills in `body`, `draw` and `keys`. All that its keys do is guarded, so an error becomes a notice."""

    CSS_PATH: ClassVar[Path] = Path(__file__).parent.parent / "pages.tcss"
    ALLOW_SELECT = False
    AUTO_FOCUS = "Input"

    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        self.title_bar, self.prompt_bar = TitleBar(), PromptBar()

    @property
    def words(self) -> Words:
        return self.controller.words

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def draw(self) -> None:
        """Bring the widgets into line with the state. It follows every key, or the last of a burst."""

    def keys(self) -> Keys:
        """What each key does, by its place in the US layout. A text field with the focus takes its letters first."""
        return {"escape": self.controller.pop}

    def hints(self) -> Hints:
        return [("enter", "hint-confirm"), ("escape", "hint-back")]

    def notes(self) -> Sequence[str]:
        return ()

    def paste(self, text: str) -> None:
        """A paste that no text field has taken."""

    def played(self, command: Command) -> None:
        """A command of this page's has changed the fight."""

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Widget(*self.body(), id="page")
        yield self.prompt_bar

    def show(self) -> None:
        self.draw()
        self.title_bar.show(bars.title(self.controller))
        self.prompt_bar.show(bars.prompt(self.controller, Scene(notes=self.notes(), hints=self.hints())))

    def on_key(self, event: events.Key) -> None:
        typed = keys.normal(event.key, event.character) or event.key
        key = "?" if typed == "," else keys.by_position(typed)
        if act := self.meaning_of(key):
            event.stop()
            self.controller.guarded(act)
        elif len(key) == 1:
            self.controller.guarded(partial(self.controller.reject, key))
        else:
            event.key = key  # so that the editing keys go by position too

    def meaning_of(self, key: str) -> Callable[[], object] | None:
        return self.keys().get(key)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.controller.guarded(partial(self.paste, event.text))


class _OpenPage(PageMode):
    def __init__(self, controller: KeyController, make_page: Callable[[], Page], *, stays: bool) -> None:
        super().__init__(controller, self._make, stays=stays)
        self._make_page = make_page
        self._page: Page | None = None

    @property
    def has_unsaved_work(self) -> bool:
        return self._page is not None and self._page.has_unsaved_work

    def _make(self) -> Page:
        self._page = self._make_page()
        return self._page

    def played(self, command: Command) -> None:
        if self._page:
            self._page.played(command)


def open_page(controller: KeyController, make_page: Callable[[], Page], *, stays: bool = True) -> None:
    """`make_page` is called later, where any error is a bug: check what may be refused before this.

    A page that does not stay is closed by the first command that it plays.
    """
    controller.push(_OpenPage(controller, make_page, stays=stays))
