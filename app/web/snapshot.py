"""The public view as the JSON that the page draws. Everything is worded here, so no message's arguments are sent."""

from collections.abc import Iterable
from typing import Any

from rules.core.squares import Square, column_name
from rules.text.phrase import Phrase
from rules.text.wording import Words
from rules.views.board import BoardView, GridView, Token, ZoneView
from rules.views.log import ROUNDS, LogLine, retold
from rules.views.public import PublicView
from rules.views.rows import Row
from widgets.spans import window

Json = dict[str, Any]

_TEXTS = ("now", "next", "order", "log", "lost", "full", "gone", "late", "on-the-way")
_MOST_SQUARES = (36, 24)


def waiting(language: str, words: Words, notice: Phrase | None) -> Json:
    """What is sent when there is no fight to show."""
    return {
        "language": language,
        "texts": {name: words(f"page-{name}") for name in _TEXTS},
        "notice": words(notice) if notice else None,
        "name": "",
        "clock": "",
        "turn": None,
        "next": None,
        "order": [],
        "board": None,
        "log": [],
    }


def snapshot(view: PublicView, language: str, words: Words, notice: Phrase | None) -> Json:
    return waiting(language, words, notice) | {
        "name": view.name,
        "clock": words(view.clock),
        "turn": view.turn,
        "next": view.following,
        "order": [_row(row, words) for row in view.rows],
        "board": _board(view.board, words),
        "log": [_log_line(line.phrase, words) for line in retold(map(LogLine, view.log))][::-1],
    }


def _all(phrases: Iterable[Phrase], words: Words) -> list[str]:
    return [words(phrase) for phrase in phrases]


def _row(row: Row, words: Words) -> Json:
    return {
        "tag": row.id,
        "name": row.name,
        "side": row.side,
        "hp": row.hp,
        "max_hp": row.max_hp,
        "wounds": words(row.health) if row.health else None,
        "conditions": _all(row.status, words),
        "down": row.down,
    }


def _log_line(phrase: Phrase, words: Words) -> Json:
    kinds = {"round": phrase.id in ROUNDS, "turn": phrase.id == "turn-begins", "detail": words.is_detail(phrase.id)}
    text = "".join(part.text for part in words.parts(phrase) if not part.aside)
    return {"text": text.strip(), "kind": next((kind for kind, holds in kinds.items() if holds), "deed")}


def _token(token: Token, words: Words) -> Json:
    return {
        "tag": token.id,
        "name": words(token.label),
        "side": token.side,
        "feature": token.is_feature,
        "down": token.down,
        "dead": token.dead,
        "states": _all(token.states, words),
        "areas": list(token.areas),
        "on_the_way": token.way is not None,
    }


def _board(board: BoardView, words: Words) -> Json:
    if isinstance(board, GridView):
        return _grid(board, words)
    return {"kind": "zones", "zones": [_zone(zone, words) for zone in board.zones], "notes": _all(board.lines, words)}


def _zone(zone: ZoneView, words: Words) -> Json:
    return {
        "name": words(zone.title),
        "tokens": [_token(token, words) for token in zone.tokens],
        "links": [list(pair) for pair in zone.links],
        "areas": _all(zone.areas, words),
        "notes": _all(zone.lines, words),
        "onward": words(zone.onward.words) if zone.onward else None,
    }


def _grid(grid: GridView, words: Words) -> Json:
    """A large map is cut to the part round the acting creature, as its squares must be read across a room."""
    columns = window(len(grid.rows[0]), grid.focus[0], _MOST_SQUARES[0])
    rows = window(len(grid.rows), grid.focus[1], _MOST_SQUARES[1])

    def is_shown(square: Square) -> bool:
        return square[0] in columns and square[1] in rows

    return {
        "kind": "grid",
        "origin": [columns.start, rows.start],
        "columns": [column_name(x) for x in columns],
        "rows": [grid.rows[y][columns.start : columns.stop] for y in rows],
        "pieces": [
            _token(piece.token, words) | {"at": piece.at, "width": piece.width}
            for piece in grid.pieces
            if is_shown(piece.at)
        ],
        "covered": sorted(filter(is_shown, grid.covered)),
        "things": [square for square, _ in grid.things if is_shown(square)],
        "notes": _all(grid.areas, words),
    }
