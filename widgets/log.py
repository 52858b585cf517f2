"""The log pane, and a pane of plain paragraphs."""

from collections.abc import Iterable

from rules.text.phrase import Fact
from rules.text.wording import Words
from widgets.spans import Line, Pane, Span, cut, more, plain, wrap

_STYLES = {
    "round-begins": "title",
    "surprise-round-begins": "title",
    "turn-begins": "turn",
    "turn-resumes": "turn",
    "ruling": "warn",
    "dies": "bad",
    "falls": "bad",
}
_LONG = ("notes", "rules-text")
_MOST_LINES = 3  # of a long text, until the GM scrolls back to read it


def log(latest: Iterable[Fact], words: Words, back: int, width: int, height: int) -> tuple[Pane, int]:
    """The log from its end, `back` lines up. Also gives how far back it really is, as it stops at the beginning."""
    lines: list[Line] = []
    for fact in latest:
        text = words(fact.phrase)
        wrapped = wrap(text[1:] if text.startswith("  ") else text, width, _STYLES.get(fact.phrase.id, ""), hang=1)
        if fact.phrase.id in _LONG and not back and len(wrapped) > _MOST_LINES:
            wrapped[_MOST_LINES - 1 :] = [[Span(cut(plain(wrapped[_MOST_LINES - 1]) + " …", width))]]
        lines += reversed(wrapped)
        if len(lines) > height + back:
            break
    back = max(0, min(back, len(lines) - height))
    earlier = "▲ PgUp" if len(lines) > height + back else ""
    footer = f"{earlier} {more(0, back)}".strip()
    return Pane(words("pane-log"), lines[back : back + height][::-1], footer), back


def paragraphs(title: str, texts: Iterable[str], top: int, width: int, height: int) -> tuple[Pane, int]:
    """Text from line `top` on. Also gives the line that it really starts at."""
    lines = [line for text in texts for line in wrap(text, width, hang=1)]
    top = max(0, min(top, len(lines) - height))
    return Pane(title, lines[top : top + height], more(top, len(lines) - top - height)), top
