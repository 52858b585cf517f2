"""The zone board: each zone a box, with a road to the next."""

from typing import NamedTuple

from rules.views.board import ZonesView, ZoneView
from widgets.board.contents import Contents
from widgets.board.labels import Labels
from widgets.board.plan import NARROWEST, Kept, Plan, Row, plan, turning
from widgets.board.roads import distance_text, roads
from widgets.spans import Line, Span, cell_len, cut, flow, width_of

_LEAST_FOR_WORDS = 18  # cells of a box whose edge names a distance in words


class Joints(NamedTuple):
    """Where roads meet a box: a column of its top or its bottom, and a line of its left or its right side."""

    top: int | None = None
    bottom: int | None = None
    left: int | None = None
    right: int | None = None
    below: str = ""  # a road that has no line of its own is named in the bottom edge
    below_at_left: bool = False


def zones(view: ZonesView, labels: Labels, width: int, height: int, kept: Kept) -> tuple[list[Line], list[Row]]:
    """The drawing, and where its boxes are."""
    width = max(width, NARROWEST)
    lines = _scene([labels.words(phrase) for phrase in view.lines], width)
    if not view.zones:
        return lines, []
    contents = [Contents(zone, labels, width - 2) for zone in view.zones]
    kept = kept._replace(lines=kept.lines - len(lines))
    found = plan(contents, roads(view.zones), labels, width, height - len(lines), kept)
    for index, descent in enumerate(found.descents):
        lines += _row(found, index, contents, width) + descent
    return lines, found.rows


def _scene(texts: list[str], width: int) -> list[Line]:
    lines = flow(([Span(cut(text, width - 1))] for text in texts), width, gap=" · ", indent=" ")
    return [[span._replace(style="dim") for span in line] for line in lines]


def _row(found: Plan, index: int, contents: list[Contents], width: int) -> list[Line]:
    rows, height, rightward = found.rows, found.heights[index], index % 2 == 0
    row = rows[index]
    crossings = [found.crossings[box.place] for box in row[:-1]]
    level = min((height - 1) // 2, height - max((crossing.height for crossing in crossings), default=0))
    boxes, crossings = (row, crossings) if rightward else (row[::-1], crossings[::-1])
    parts: list[list[Line]] = []
    x = 0
    for order, box in enumerate(boxes):
        zone, inside = contents[box.place], found.insides[box.place]
        joints = Joints(left=level if order else None, right=level if order < len(crossings) else None)
        if box is row[0] and index and found.descents[index - 1]:
            joints = joints._replace(top=turning(rows, index - 1, width) - x)
        if box is row[-1] and found.descents[index]:
            joints = joints._replace(bottom=turning(rows, index, width) - x)
        elif box is row[-1] and index + 1 < len(rows):
            far = distance_text(zone.zone.onward, zone.labels, brief=box.width < _LEAST_FOR_WORDS)
            at_left = not rightward and len(rows[index + 1]) > 1
            joints = joints._replace(below=f"↕ {far}".strip(), below_at_left=at_left)
        parts.append(
            _framed(zone, _amid(inside, (height - len(inside)) // 2, height, box.width - 2), box.width, joints)
        )
        x += box.width
        if order < len(crossings):
            crossing = crossings[order]
            parts.append(_amid(crossing.lines(rightward=rightward), level + 1, height + 2, crossing.width))
            x += crossing.width
    return [[span for piece in pieces for span in piece] for pieces in zip(*parts, strict=True)]


def _amid(lines: list[Line], above: int, height: int, width: int) -> list[Line]:
    blank = [Span(" " * width)]
    return [*[blank] * above, *lines, *[blank] * (height - above - len(lines))]


def _framed(zone: Contents, inside: list[Line], width: int, joints: Joints) -> list[Line]:
    style = "forming" if zone.zone.aimed else "turn" if zone.has_the_actor else "dim"
    pointer = "• " if zone.zone.aimed else ""
    name, dot, marks = cut(pointer + zone.title, width - 4).partition(" · ")
    title = [Span(name, "title" if style == "dim" else style), Span(dot + marks, "warn")]
    side = Span("│", style)
    return [
        _edge("╭┴╮", title, [], width, joints.top, style),
        *(
            [Span("┤", style) if y == joints.left else side, *line, Span("├", style) if y == joints.right else side]
            for y, line in enumerate(inside)
        ),
        _edge("╰┬╯", *_footnotes(zone.zone, zone.labels, joints, width), width, joints.bottom, style),
    ]


def _edge(corners: str, left: Line, right: Line, width: int, joint: int | None, style: str) -> Line:
    """`corners` are the left one, the sign of a joint, and the right one."""
    left, right = ([Span(" "), *words, Span(" ")] if words else [] for words in (left, right))
    start = 1 + width_of(left)
    rule = "─" * (width - 1 - start - width_of(right))
    if joint is not None and 0 <= joint - start < len(rule):
        rule = rule[: joint - start] + corners[1] + rule[joint - start + 1 :]
    return [Span(corners[0], style), *left, Span(rule, style), *right, Span(corners[2], style)]


def _the_dead(zone: ZoneView, labels: Labels, room: int) -> Line:
    """By name, by tag or by number, as there is room."""
    dead = [token for token in zone.tokens if token.dead]
    if not dead:
        return []
    if len(dead) <= room:
        named = [span for token in dead for span in (Span(" "), *labels.full(token._replace(states=()), room))]
        tagged = [span for token in dead for span in (Span(" "), labels.tag(token))]
        for line in (named, tagged):
            if width_of(line) < room:
                return [Span("†", "dim"), *line]
    count = f"†{len(dead)}"
    return [Span(count, "dim")] if len(count) <= room else []


def _footnotes(zone: ZoneView, labels: Labels, joints: Joints, width: int) -> tuple[Line, Line]:
    """The two ends of the bottom edge. The key to a preview takes the place of the dead."""
    far = joints.below or distance_text(zone.away, labels, brief=False)
    distance = [Span(far, "dim")] if far and cell_len(far) + 4 <= width else []
    room = width - 4 - (cell_len(far) + 3 if distance else 0)
    keys = flow(labels.key_to(zone.tokens), room)
    note = keys[0] if keys and width_of(keys[0]) <= room else _the_dead(zone, labels, room)
    return (distance, note) if joints.below_at_left else (note, distance)
