"""A stat block, drawn as lines. What is spent is dim and marked ×, and what is left to the GM is marked !."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import chop_cells

from rules.text.matching import clean
from rules.text.wording import Words
from rules.views.block import Entry, Labelled, Level, Score, Section, StatBlock
from widgets.spans import Line, Span, cell_len, cut, flow, pad, width_of

SPENT, UNPLAYED = "×", "!"
_HANG = 2
# A word, with the number that follows it and that number's unit: `Con 10`, `darkvision 60 ft`.
_UNBROKEN = re.compile(r"(?:\S*[^\W\d] )?[+-]?\d\S*(?:(?<=\d) [^\W\d]{2}\b\S*)?|\S+")
_NARROW_SCORE, _WIDE_SCORE = 5, 8  # the cells of `+2`, and of `15 +2`


def stat_block_lines(
    view: StatBlock, words: Words, width: int, *, full: bool = False, heading: bool = True
) -> list[Line]:
    """No line is wider than `width`. With `full`, it has every printed text, and a line for each spell."""
    lines = _paragraph([Span(words(view.heading), "dim")], width) if heading else []
    lines += _vitals(view.vitals, words, width)
    lines += _scores(view.scores, words, width, full=full)
    lines += _table([_row(line, words) for line in view.lines], width)
    if view.unplayed:
        lines += _paragraph([Span(f"{UNPLAYED} {words('block-unplayed', names=view.unplayed)}", "warn")], width)
    for section in view.sections:
        if full and lines:
            lines.append([])
        lines += _section(section, words, width, full=full)
    if view.text and full:
        lines.append([])
    for text in view.text:
        lines += _paragraph([Span(clean(text))], width)
    return lines or _paragraph([Span(words("block-empty"), "dim")], width)


def _paragraph(spans: Iterable[Span], width: int, *, indent: int = 0, hang: int = _HANG) -> list[Line]:
    """Break styled text at its spaces. Spans are parted by a space, and later lines begin `hang` cells in."""
    lines: list[Line] = []
    used = 0
    for span in spans:
        for word in _pieces(span.text, width - max(indent, hang)):
            if lines and used + 1 + cell_len(word) <= width:
                _extend(lines[-1], Span(f" {word}", span.style))
                used += 1 + cell_len(word)
            else:
                margin = " " * (hang if lines else indent)
                lines.append([Span(margin + word, span.style)])
                used = len(margin) + cell_len(word)
    return lines


def _pieces(text: str, room: int) -> Iterator[str]:
    for piece in _UNBROKEN.findall(text):
        if cell_len(piece) <= room:
            yield piece
        else:
            yield from (part for word in piece.split() for part in chop_cells(word, max(2, room)))


def _extend(line: Line, span: Span) -> None:
    if line[-1].style == span.style:
        line[-1] = Span(line[-1].text + span.text, span.style)
    else:
        line.append(span)


def _vitals(vitals: Sequence[Labelled], words: Words, width: int) -> list[Line]:
    """Side by side, with none broken that fits on a line."""
    groups: list[Line] = []
    for vital in vitals:
        groups += _paragraph([Span(words(vital.label), "dim"), Span(words(vital.what), "strong")], width)
    return flow(groups, width)


def _scores(scores: Sequence[Score], words: Words, width: int, *, full: bool) -> list[Line]:
    """A column each. Where a score and its modifier do not fit side by side, the modifier is what a fight needs."""
    if not scores:
        return []
    numbers = ["-" if score.score is None else str(score.score) for score in scores]
    modifiers = ["" if score.modifier is None else f"{score.modifier:+}" for score in scores]
    room = (width + 2) // len(scores)
    cell = min(room, _NARROW_SCORE)
    if not any(modifiers):
        rows = [numbers]
    elif room >= _WIDE_SCORE:
        rows, cell = (
            [[f"{number} {modifier}" for number, modifier in zip(numbers, modifiers, strict=True)]],
            _WIDE_SCORE,
        )
    else:
        rows = [numbers, modifiers] if full else [[modifier or "-" for modifier in modifiers]]

    def line(texts: Iterable[str], style: str) -> Line:
        return [Span(cut("".join(pad(text, cell) for text in texts).rstrip(), width), style)]

    return [line((words(score.label) for score in scores), "dim"), *(line(row, "strong") for row in rows)]


def _row(line: Labelled, words: Words) -> tuple[Span, list[Span]]:
    return Span(words(line.label), "dim"), [Span(words(line.what))]


def _table(rows: Sequence[tuple[Span, list[Span]]], width: int) -> list[Line]:
    """The labels are a column of their own, where that leaves most of the width to the text."""
    column = max((cell_len(label.text) for label, _ in rows), default=0) + 2
    lines: list[Line] = []
    for label, spans in rows:
        if column > width // 3:
            lines += _paragraph([label, *spans], width)
            continue
        first, *rest = _paragraph(spans, width - column, hang=0) or [[]]
        lines.append([label._replace(text=pad(label.text, column)), *first])
        lines += ([Span(" " * column), *line] for line in rest)
    return lines


def _section(section: Section, words: Words, width: int, *, full: bool) -> Iterator[Line]:
    *above, title = _paragraph([Span(words(section.title), "title")], width)
    rule = " " + "─" * (width - width_of(title) - 1)
    yield from above
    yield [*title, Span(rule.rstrip(), "dim")]
    for entry in section.entries:
        yield from _entry(entry, words, width, full=full)
    if not full:
        yield from _table([(_label(level, words), _names(level, words)) for level in section.levels], width)
        return
    for level in section.levels:
        yield from _paragraph([_label(level, words)], width)
        for entry in level.entries:
            yield from _entry(entry, words, width, full=False, indent=_HANG)


def _label(level: Level, words: Words) -> Span:
    label = words(level.label)
    return Span(f"{SPENT} {label}", "dim") if level.spent else Span(label, "strong")


def _marked_name(entry: Entry, words: Words, style: str) -> list[Span]:
    marks = [Span(UNPLAYED, "warn")] if entry.unplayed else []
    if entry.spent:
        marks.append(Span(SPENT, "dim"))
    limits = [Span(words("aside", what=entry.limits), "dim")] if entry.limits else []
    return [*marks, Span(words("just", what=entry.name), "dim" if entry.spent else style), *limits]


def _names(level: Level, words: Words) -> list[Span]:
    spans: list[Span] = []
    for entry in level.entries:
        if spans:
            spans[-1] = spans[-1]._replace(text=f"{spans[-1].text},")
        spans += _marked_name(entry, words, "")
    return spans


def _entry(entry: Entry, words: Words, width: int, *, full: bool, indent: int = 0) -> list[Line]:
    """Its figures, or its printed text where that says more and the reader can read it."""
    style, hang = "dim" if entry.spent else "", indent + _HANG
    figures = words("does-several", parts=[entry.summary or "", entry.rider or ""])
    printed, left_to_gm = clean(entry.printed), words("just", what=entry.left_to_gm)
    is_prose = bool(printed) and (not figures or (entry.prose and words.can_read(printed)))
    name = _marked_name(entry, words, "strong")
    name[-1] = name[-1]._replace(text=f"{name[-1].text}.") if printed or figures else name[-1]
    lines = _paragraph([*name, Span(printed if is_prose else figures, style)], width, indent=indent, hang=hang)
    if full and not is_prose:
        lines += _paragraph([Span(printed, "dim")], width, indent=hang, hang=hang)
    if left_to_gm and not (is_prose and left_to_gm == printed):
        told = Span(f"{UNPLAYED} {left_to_gm}", "warn") if entry.unplayed else Span(left_to_gm, "dim")
        lines += _paragraph([told], width, indent=hang, hang=hang)
    return lines
