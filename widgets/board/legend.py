"""The map's legend. It names only what is in view, and first what bears on the command being chosen."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from rules.core.squares import Square, square_name
from rules.text.phrase import Term
from rules.views.board import MOST_THREATENERS, GridView, Piece
from widgets.board.labels import Labels, is_party
from widgets.board.squares import COVERED, FLOOR, MARKS, TEMPLATE, TERRAIN, THREATENED
from widgets.spans import Line, Span, cut

_MOST_THREATS = 12
_THREATS_PER_ENTRY = 3


def _threats(view: GridView, labels: Labels, shown: Collection[str]) -> Iterator[Line]:
    """Those that bear on the creature whose turn it is come first."""
    pairs, label = set(view.threats), labels.context.key_label
    once = [pair for pair in view.threats if pair[0] in shown and (pair[0] < pair[1] or pair[::-1] not in pairs)]
    once.sort(key=lambda pair: labels.context.turn not in pair)
    texts = [f"{label(who)}{'↔' if (foe, who) in pairs else '→'}{label(foe)}" for who, foe in once[:_MOST_THREATS]]
    if len(once) > _MOST_THREATS:
        texts[-1] += " …"
    for start in range(0, len(texts), _THREATS_PER_ENTRY):
        heading = [] if start else [Span(labels.words("threats") + " ", "dim")]
        yield [*heading, Span(" ".join(texts[start : start + _THREATS_PER_ENTRY]), "link")]


def signs(
    view: GridView, labels: Labels, columns: range, rows: range, pieces: Sequence[Piece], width: int
) -> list[Line]:
    def entry(sign: Span, text: str) -> Line:
        return [sign, Span(" " + cut(text, width - len(sign.text) - 1), "dim")]

    def in_view(square: Square) -> bool:
        return square[0] in columns and square[1] in rows

    words, marks = labels.words, set(view.marks.values())
    terrain = {sign for y in rows for sign in view.rows[y][columns.start : columns.stop]} - {FLOOR, "#"}
    entries = labels.key_to(piece.token for piece in pieces)
    entries += [entry(MARKS[mark], words(f"board-{mark}")) for mark in ("near", "far") if mark in marks]
    if "template" in marks and not any(piece.token.part == "caught" for piece in pieces):
        entries.append(entry(TEMPLATE, words("board-caught")))
    if view.has_untold_threats:
        entries.append(entry(THREATENED, words("board-nearest-threats", n=MOST_THREATENERS)))
    entries += _threats(view, labels, {piece.token.id for piece in pieces})
    if not view.has_untold_threats and any(map(in_view, view.threatened)):
        entries.append(entry(THREATENED, words("board-threatened")))
    if any(map(in_view, view.covered)):
        entries.append(entry(COVERED, ", ".join(dict.fromkeys(map(words, view.areas)))))
    things = ((square, name) for square, name in view.things if in_view(square))
    entries += [entry(MARKS["thing"], f"{square_name(at)} {words(name)}") for at, name in islice(things, len(rows))]
    entries += [
        entry(Span(kind.signs.strip(), kind.style), words("just", what=Term(kind.name)))
        for sign, kind in TERRAIN.items()
        if sign in terrain
    ]
    return entries


def names(pieces: Sequence[Piece], labels: Labels, width: int, most: int) -> list[Line]:
    """Of the living, the party first. If there is no room for all, those whose state the map cannot show."""
    tokens = sorted((piece.token for piece in pieces if not piece.token.dead), key=lambda token: not is_party(token))
    if len(tokens) > most:
        tokens = [token for token in tokens if token.states][:most]
    return [labels.full(token, width) for token in tokens]
