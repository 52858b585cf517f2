"""What one square of the map looks like, and the counter that a creature puts on it."""

from functools import cache
from typing import NamedTuple

from rules.views.board import Piece
from widgets.board.labels import Labels, is_party
from widgets.spans import Span, cell_len


class Scale(NamedTuple):
    """The cells of one square."""

    across: int
    down: int


SCALES = (Scale(6, 3), Scale(4, 2), Scale(2, 1))
FOR_LONG_TAGS = Scale(3, 1)  # in place of the smallest, on which tags of two letters would run together


class Terrain(NamedTuple):
    name: str
    signs: str
    style: str


FLOOR = "."
TERRAIN = {
    FLOOR: Terrain("floor", "· ", "dim"),
    "#": Terrain("wall", "██", "dim"),
    "+": Terrain("door", "++", "warn strong"),
    "/": Terrain("open door", "/ ", "warn strong"),
    "~": Terrain("difficult", "~~", "good"),
    "O": Terrain("pit", "()", "bad"),
    "w": Terrain("water", "≈≈", "water"),
    "^": Terrain("climb", "^^", "warn"),
}
# What may lie on a square's first cell, by its name in the legend.
MARKS = {
    "provokes": Span("!", "breaking"),
    "path": Span("•", "key"),
    "near": Span("▪", "good"),
    "far": Span("▫", "dim"),
    "thing": Span("‡", "warn"),
    "dead": Span("†", "dim"),
}
THREATENED = Span("×", "bad")
TEMPLATE = Span("▒", "key")
COVERED = Span("░", "area")
_TINTS = {"near": "reach", "path": "template", "provokes": "template", "template": "template"}


@cache
def ground(scale: Scale, sign: str, mark: str, *, threatened: bool, covered: bool) -> tuple[list[str], str]:
    """The lines of a square with nobody on it, and their style. Terrain shows through whatever is laid over it."""
    _, signs, style = TERRAIN[sign]
    shade = TEMPLATE if mark == "template" else COVERED if covered else None
    if shade:
        signs, style = (shade.text if sign == FLOOR else signs[0]) + shade.text, shade.style
    is_bare = sign == FLOOR and not shade
    lines = [" " * scale.across if is_bare else (signs * scale.across)[: scale.across]] * scale.down
    if scale.across % 2 and signs[0] != signs[1] and not shade:
        lines = [signs + " "]
    first, second = signs[0], signs[1]
    is_threatened = threatened and _TINTS.get(mark) != "template"  # what is being chosen is drawn plainly
    if is_threatened and is_bare and mark not in MARKS:
        first, style = THREATENED.text, THREATENED.style
    elif is_threatened:
        second = THREATENED.text
    if mark in MARKS:
        first, style = MARKS[mark].text, MARKS[mark].style
        if second == " " and not is_bare:
            second = signs[0]
    y, x = (scale.down - 1) // 2, (scale.across - 1) // 2
    x -= 0 if is_bare and scale.down > 1 else x % 2
    lines[y] = lines[y][:x] + first + second + lines[y][x + 2 :]
    tint = "threatened" if is_threatened else _TINTS.get(mark, "")
    return lines, f"{style} {tint}".strip()


def _narrow(text: str, width: int) -> str:
    """A counter is cut into squares by its characters, so it can hold no wide one."""
    text = text[:width].rstrip()
    return text.center(width) if cell_len(text) == len(text) else " " * width


def counter(piece: Piece, scale: Scale, labels: Labels, mark: str) -> list[list[Span]]:
    """Its lines, with a span for each cell."""
    token, across, down = piece.token, piece.width * scale.across, piece.width * scale.down
    tag = labels.tag(token)
    if mark == "provokes":
        sign: Span | None = MARKS[mark]
    elif not (sign := labels.sign(token, "◀")):
        is_picked = token.id in labels.context.picked
        sign = Span("✓", "key") if is_picked else Span("↓", "dim") if token.down else None
    head = [Span(letter, tag.style) for letter in tag.text[-2:]] + ([sign] if sign else [])
    if down == 1:
        under = COVERED if mark == "covered" else Span(" ", tag.style)
        cells = head[:across] if len(head) > 1 else [*head, under]
        return [cells + [Span(" ")] * (across - len(cells))]
    style = "dim" if token.down else "ally" if is_party(token) else "bad"
    if token.id == labels.pointed or labels.acts(token):
        style = "turn"
    inner, side, rule = across - 2, Span("│", style), Span("─", style)
    name = labels.words(token.label)
    texts = [(name, "dim" if token.down else ""), (labels.states(token), "warn")]
    body = [*[("", "")] * ((down - 4) // 2), *texts, *[("", "")] * down][: down - 2]
    return [
        [Span("╭", style), *[*head, *[rule] * inner][:inner], Span("╮", style)],
        *([side, *(Span(letter, tone) for letter in _narrow(text, inner)), side] for text, tone in body),
        [Span("╰", style), *[rule] * inner, Span("╯", style)],
    ]
