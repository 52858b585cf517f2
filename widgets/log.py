"""The log pane."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules.text.phrase import Fact
from rules.text.wording import Words
from widgets.pane import LinePane
from widgets.spans import Line, Pane, Span, cut, fit, more, plain, scrolled_to, wrap

_ROUNDS = ("round-begins", "surprise-round-begins")
_STYLES = {"turn-begins": "turn", "turn-resumes": "turn", "ruling": "warn", "dies": "bad", "falls": "bad"}
_LONG = ("notes", "rules-text")
_MOST_LINES = 3  # of a long text, until the GM scrolls back to read it


class Log(NamedTuple):
    latest: Callable[[], Iterable[Fact]]  # from the last one backwards
    length: int  # grows with every change to it
    words: Words
    unfinished: tuple[Fact, ...] = ()  # told by a rule that has stopped at a question


class LogPane(LinePane[Log]):
    def draw(self, view: Log, width: int, height: int) -> Pane:
        facts = (fact for part in (reversed(view.unfinished), view.latest()) for fact in part)
        return log(facts, view.words, -self.scrolled, width, height)


def log(latest: Iterable[Fact], words: Words, back: int, width: int, height: int) -> Pane:
    """The log from its end, `back` lines up."""
    lines: list[Line] = []
    wanted = 2 * height + back if back else height + 1
    for fact in latest:
        lines += reversed(_lines(fact, words, width, whole=back > 0))
        if len(lines) >= wanted:
            break
    back = max(0, min(back, len(lines) - height))
    above = max(0, len(lines) - height - back)
    footer = f"{'▲ PgUp' if above else ''} {more(0, back)}".strip()
    if above and not back:
        above = height
    return Pane(words("pane-log"), lines[back : back + height][::-1], footer, above=above, below=back)


def _lines(fact: Fact, words: Words, width: int, *, whole: bool) -> list[Line]:
    text = words(fact.phrase)
    if fact.phrase.id in _ROUNDS:
        return [fit([Span(text + " ", "title")], width, "─", "border")]
    lines = wrap(text[1:] if text.startswith("  ") else text, width, _STYLES.get(fact.phrase.id, ""), hang=1)
    if fact.phrase.id in _LONG and not whole and len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [[Span(cut(plain(lines[_MOST_LINES - 1]) + " …", width))]]
    return lines


def paragraphs(title: str, texts: Iterable[str], top: int, width: int, height: int) -> tuple[Pane, int]:
    pane = scrolled_to(title, [line for text in texts for line in wrap(text, width, hang=1)], top, height)
    return pane, pane.above
