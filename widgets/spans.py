"""Lines of styled text, and fitting them to a width. Text is never read as markup."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich import cells
from rich.cells import chop_cells, set_cell_size

from rules.text.matching import clean


class Span(NamedTuple):
    text: str
    style: str = ""  # roles, joined by spaces
    click: str = ""  # the key that a click on it stands for


Line = list[Span]
KeyLabel = Callable[[str], str]  # a tag or a key as it is shown under the layout in use


_WIDE_OR_ODD = re.compile("[^ -~\xa0-\xac\xae-\u02ff\u0400-\u045f\u2010-\u2027\u2190-\u22ff\u2500-\u25fc\u2713]")


def cell_len(text: str) -> int:
    """Latin, Russian and the screen's own signs take one cell each, and need no looking up."""
    return cells.cell_len(text) if _WIDE_OR_ODD.search(text) else len(text)


def width_of(line: Iterable[Span]) -> int:
    return cell_len(plain(line))


def plain(line: Iterable[Span]) -> str:
    return "".join([span.text for span in line])


def cut(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    return set_cell_size(cut(text, width), max(0, width))


def fit(line: Iterable[Span], width: int, fill: str = " ", style: str = "") -> Line:
    """Exactly `width` cells. All that reaches the terminal passes here, and loses its control characters."""
    spans = [span if span.text.isprintable() else span._replace(text=clean(span.text)) for span in line]
    spare = width - width_of(spans)
    if spare >= 0:
        return [*spans, Span(fill * spare, style)]
    fitted: Line = []
    for span in spans:
        if cell_len(span.text) >= width:
            return [*fitted, span._replace(text=set_cell_size(span.text, width - 1) + "…" if width > 0 else "")]
        fitted.append(span)
        width -= cell_len(span.text)
    return fitted


def wrap(text: str, width: int, style: str = "", hang: int = 0) -> list[Line]:
    """Break at spaces. Later lines keep the first one's indent, and `hang` more."""
    if cell_len(text) <= width:
        return [[Span(text, style)]]
    first = " " * min(len(text) - len(text.lstrip(" ")), width // 4)
    indent = first + " " * hang
    lines, gap = [first], ""
    for word in re.findall("[^ ]+", text):
        for piece in chop_cells(word, max(2, width - len(indent))) if cell_len(word) + len(indent) > width else [word]:
            if gap and cell_len(lines[-1] + gap + piece) > width:
                lines.append(indent + piece)
            else:
                lines[-1] += gap + piece
            gap = " "
    return [[Span(line, style)] for line in lines]


def wrap_spans(line: Line, width: int, hang: int = 0) -> list[Line]:
    """Break a line of several styles as `wrap` would break its text."""
    text = plain(line)
    if cell_len(text) <= width:
        return [line]
    owners = [span for span in line for character in span.text if character != " "]
    lines, done = [], 0
    for broken in wrap(text, width, hang=hang):
        spans: Line = []
        for word in re.findall(" *[^ ]+", broken[0].text):
            owner = owners[done]
            done += len(word.lstrip(" "))
            if spans and spans[-1][1:] == owner[1:]:
                spans[-1] = owner._replace(text=spans[-1].text + word)
            else:
                spans.append(owner._replace(text=word))
        lines.append(spans)
    return lines


def flow(groups: Iterable[Line], width: int, gap: str = "  ", indent: str = "") -> list[Line]:
    """Put groups side by side, and break only between them."""
    lines: list[Line] = []
    used = 0
    for group in groups:
        needed = width_of(group)
        if lines and used + len(gap) + needed <= width:
            lines[-1] += [Span(gap), *group]
            used += len(gap) + needed
        else:
            lines.append([Span(indent), *group])
            used = len(indent) + needed
    return lines


def window(count: int, focus: int, height: int) -> range:
    """The stretch of a long list that keeps `focus` in view."""
    start = max(0, min(focus - height // 2, count - height))
    return range(start, min(count, start + height))


class Pane(NamedTuple):
    title: str
    lines: Sequence[Line]
    footer: str = ""
    above: int = 0  # how far it can be scrolled
    below: int = 0


def more(above: int, below: int) -> str:
    return " ".join(f"{arrow}{count}" for arrow, count in (("▲", above), ("▼", below)) if count > 0)


def scrolled_to(title: str, lines: Sequence[Line], top: int, height: int) -> Pane:
    """The stretch of a long drawing from line `top` on, or as near to that as it goes."""
    top = max(0, min(top, len(lines) - height))
    below = max(0, len(lines) - top - height)
    return Pane(title, lines[top : top + height], more(top, below), above=top, below=below)


def bar(part: int, whole: int, width: int) -> str:
    """It is full only when whole, and empty only at nothing."""
    if part <= 0 or whole <= 0:
        filled = 0
    elif part >= whole:
        filled = width
    else:
        filled = min(width - 1, max(1, round(width * part / whole)))
    return "■" * filled + "·" * (width - filled)
