"""The log pane."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from rules.commands.ledger import CORRECTED, Place
from rules.text.phrase import Fact
from rules.text.wording import Words
from rules.views.log import ROUNDS, LogLine, retold
from widgets.pane import LinePane
from widgets.spans import Line, Pane, Span, cut, fit, more, plain, wrap_spans

_STYLES = {
    "turn-begins": "turn",
    "turn-resumes": "turn",
    "ruling": "warn",
    CORRECTED: "warn",
    "dies": "bad",
    "falls": "bad",
}
_LONG = ("notes", "rules-text")
_MOST_LINES = 3  # of a long text, until the GM scrolls back to read it


class Log(NamedTuple):
    latest: Callable[[], Iterable[LogLine]]  # from the last one backwards
    version: object  # changes when they do
    words: Words
    unfinished: tuple[Fact, ...] = ()  # told by a rule that has stopped at a question
    picked: Place | None = None


class LogPane(LinePane[Log]):
    def draw(self, view: Log, width: int, height: int) -> Pane:
        unfinished = (LogLine(fact.phrase) for fact in reversed(view.unfinished))
        return log(chain(unfinished, view.latest()), view.words, -self.scrolled, width, height, view.picked)


def log(
    latest: Iterable[LogLine], words: Words, back: int, width: int, height: int, picked: Place | None = None
) -> Pane:
    """The log from its end or, with a line `picked`, from a little after that; and then `back` lines up."""
    told = retold(latest)
    lines: list[Line] = []
    skipped = 0
    if picked:
        lines, skipped = _down_from(picked, told, words, width, height)
    wanted = 2 * height + back if back else height + 1
    for line in told:
        if len(lines) >= wanted:
            break
        lines += reversed(_drawn(line, words, width, whole=back > 0))
    back = max(0, min(back, len(lines) - height))
    above = max(0, len(lines) - height - back)
    footer = f"{'▲ PgUp' if above else ''} {more(0, back + skipped)}".strip()
    if above and not back:
        above = height
    return Pane(words("pane-log"), lines[back : back + height][::-1], footer, above=above, below=back)


def _down_from(picked: Place, told: Iterator[LogLine], words: Words, width: int, height: int) -> tuple[list[Line], int]:
    """The picked line and as many after it as leave it in view, the last first. Also, how many more there are."""
    after: deque[LogLine] = deque(maxlen=height)
    count = 0
    own: list[Line] = []
    for line in told:
        if line.place == picked:
            own = [[span._replace(style="cursor") for span in part] for part in _drawn(line, words, width)]
            break
        after.append(line)
        count += 1
    lines = [part for line in after for part in reversed(_drawn(line, words, width))]
    spare = max(0, len(lines) - max(0, height - len(own) - 1))
    return [*lines[spare:], *reversed(own)], count - len(after) + spare


def _drawn(line: LogLine, words: Words, width: int, *, whole: bool = False) -> list[Line]:
    phrase = line.phrase
    if phrase.id in ROUNDS:
        return [fit([Span(words(phrase) + " ", "title")], width, "─", "border")]
    style = "struck" if line.corrected else _STYLES.get(phrase.id, "")
    click = f"line:{line.place[0]}:{line.place[1]}" if line.place else ""
    spans = [Span(part.text, "dim" if part.aside else style, click) for part in words.parts(phrase)]
    if spans and spans[0].text.startswith("  "):
        spans[0] = spans[0]._replace(text=spans[0].text[1:])
    if line.corrected:
        spans.append(Span(" ✗", "warn"))
    lines = wrap_spans(spans, width, hang=1)
    if phrase.id in _LONG and not whole and len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [[Span(cut(plain(lines[_MOST_LINES - 1]) + " …", width))]]
    return lines
