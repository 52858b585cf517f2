"""The players' view. It is drawn from the public fight alone, and only ever reads the save."""

from pathlib import Path

from app.input.keys import by_position
from app.language import next_language, words_for
from rules.text.phrase import Fact
from rules.text.wording import Words
from rules.views.public import public_view
from saves.journal.follower import Follower
from saves.journal.journal import Journal
from saves.settings import Settings
from widgets.board import board
from widgets.initiative import initiative
from widgets.log import log
from widgets.pane_context import PaneContext
from widgets.spans import Line, Pane, Span, beside, box, fit, plain, wrap


class _Panes:
    def __init__(self, journal: Journal, words: Words, log_lines: int) -> None:
        self.words = words
        self.view = public_view(journal.fight, journal.system, journal.latest_actions(), words.is_detail, log_lines)
        self.context = PaneContext(words, turn=self.view.turn)

    def heading(self) -> str:
        return self.words("dotted", parts=[self.view.name, self.view.clock])

    def order(self, width: int, height: int) -> Pane:
        view, rows = self.view, {row.id: row for row in self.view.rows}
        return initiative(list(rows), lambda who: rows[who], self.context, view.turn, view.following, width, height)

    def board(self, width: int, height: int) -> Pane:
        return board(self.view.board, self.context, self.view.turn, None, width, height)

    def log(self, width: int, height: int) -> Pane:
        return log(map(Fact, self.view.log), self.words, 0, width, height)[0]._replace(footer="")


def as_text(journal: Journal, words: Words) -> str:
    public = _Panes(journal, words, 40)
    lines = [public.heading()]
    for pane in (public.order(78, 10_000), public.board(420, 10_000), public.log(100, 40)):
        lines += ["", pane.title, *(plain(line).rstrip() for line in pane.lines)]
    return "\n".join(lines)


class Watcher:
    """The live view of a fight that another fracas plays."""

    def __init__(self, path: Path, language: str, settings: Settings) -> None:
        self.language, self.settings = language, settings
        self.finished = False
        self.follower = Follower(path)

    def refresh(self) -> bool:
        return self.follower.refresh()

    def feed(self, key: str, arrived: float | None = None) -> None:
        self.finished |= by_position(key) in ("q", "ctrl+c")
        if by_position(key) == "L":
            self.language = next_language(self.language)

    def paste(self, text: str) -> None:
        return

    def frame(self, width: int, height: int) -> list[Line]:
        journal, trouble = self.follower.journal, self.follower.trouble
        public = _Panes(journal, words_for(self.language, journal.system), height)
        if width < 50 or height < 12:
            return [fit(line, width) for line in wrap(public.words("too-small", width=50, height=12), max(4, width))]
        left, room = min(46, width * 9 // 20), height - 2
        right = width - left
        pane = public.board(right - 2, room * 3 // 5)
        top = max(len(pane.lines) + 2, room // 3)
        body = beside(
            box(public.order(left - 2, room - 2), left, room),
            [*box(pane, right, top), *box(public.log(right - 2, room - top - 2), right, room - top)],
        )
        last = Span(" " + public.words(trouble), "bad") if trouble else Span(" q " + public.words("hint-quit"), "dim")
        return [fit([Span(" " + public.heading(), "title")], width), *body, fit([last], width)]
