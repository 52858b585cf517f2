"""The players' view in a terminal. It is drawn from the public fight alone, and only ever reads the save."""

from math import ceil
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget

from app.audience import Audience
from app.input.keys import by_position
from app.language import next_language
from app.shell import Shell
from rules.text.wording import Words
from rules.views.board import GridView
from rules.views.disclosure import Disclosure
from rules.views.log import LogLine
from rules.views.public import PublicView, public_view
from saves.journal.journal import Journal
from saves.settings import Settings
from widgets.board import board
from widgets.board_pane import BoardPane, ShownBoard
from widgets.initiative import InitiativePane, Order, initiative
from widgets.log import Log, LogPane, log
from widgets.pane_context import PaneContext
from widgets.prompt_bar import Hint, Prompt, PromptBar
from widgets.spans import Span, plain
from widgets.title_bar import Title, TitleBar

_POLL_SECONDS = 0.25
_PRINTED_LOG_LINES = 40
_NO_LIMIT = 10_000


def _order(view: PublicView, context: PaneContext) -> Order:
    rows = {row.id: row for row in view.rows}
    return Order(view.seats, rows.__getitem__, context, view.turn, view.following)


def as_text(journal: Journal, words: Words, disclosure: Disclosure) -> str:
    actions = journal.latest_actions()
    view = public_view(journal.fight, journal.system, actions, words.is_detail, disclosure, _PRINTED_LOG_LINES)
    context = PaneContext(words, turn=view.turn)
    order = _order(view, context)
    panes = (
        initiative(order._replace(seats=[seat._replace(kind="", out="") for seat in view.seats]), 78, _NO_LIMIT),
        board(view.board, context, view.turn, None, 420 if isinstance(view.board, GridView) else 78, _NO_LIMIT),
        log(map(LogLine, view.log), words, 0, 100, _PRINTED_LOG_LINES),
    )
    lines = [words("dotted", parts=[view.name, view.clock])]
    for pane in panes:
        lines += ["", pane.title, *(plain(line).rstrip() for line in pane.lines)]
    return "\n".join(lines)


class PlayersScreen(Screen[None]):
    def __init__(self, audience: Audience) -> None:
        super().__init__()
        self.audience = audience
        self.title_bar, self.prompt_bar = TitleBar(), PromptBar()
        self.order, self.board, self.fight_log = InitiativePane(), BoardPane(), LogPane()

    def compose(self) -> ComposeResult:
        self.show()
        yield self.title_bar
        yield Widget(Widget(self.order, id="left"), Widget(self.board, self.fight_log, id="right"), id="panes")
        yield self.prompt_bar

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self.follow)

    def follow(self) -> None:
        if self.audience.refresh():
            self.show()
        self._show_title()

    def on_key(self, event: events.Key) -> None:
        key = by_position(event.character if event.is_printable and event.character else event.key)
        if key in ("q", "ctrl+c", "ctrl+q"):
            self.app.exit()
        elif key == "L":
            self.audience.language = next_language(self.audience.language)
            self.show()

    def _show_title(self) -> None:
        view, words, timer = self.audience.view, self.audience.words, self.audience.timer
        title = Title(view.name, words(view.clock))
        if timer and timer.left > 0:
            title = title._replace(notes=(words("seconds-left", n=ceil(timer.left)),))
        elif timer:
            title = title._replace(alarm=words("time-is-up"))
        self.title_bar.show(title)

    def show(self) -> None:
        view, words, trouble = self.audience.view, self.audience.words, self.audience.trouble
        context = PaneContext(words, turn=view.turn)
        self._show_title()
        self.order.show(_order(view, context))
        self.board.show(ShownBoard(view.board, context, view.turn))
        self.fight_log.show(Log(lambda: map(LogLine, view.log), view, words))
        notes = [Span(words(trouble), "bad")] if trouble else []
        self.prompt_bar.show(Prompt(notes=notes, hints=[Hint("", "q", words("hint-quit"))]))


class Watcher(Shell):
    """The live view of a fight that another fracas plays."""

    def __init__(self, path: Path, language: str, settings: Settings) -> None:
        super().__init__(settings)
        self.players_screen = PlayersScreen(Audience(path, language, settings))

    def get_default_screen(self) -> PlayersScreen:
        return self.players_screen
