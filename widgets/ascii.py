"""Drawing with ASCII signs alone, for a terminal or a font that lacks the others. Letters stay as they are."""

import unicodedata

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_SIGNS = {
    "-": "–—−╌┄┈",
    ".": "·…▁░",
    ":": "▒",
    "#": "█▆▇▓▉▊▋■▣",
    "*": "◆•●",
    "o": "◇○□◦▪",
    ",": "▫",
    "%": "‡",
    ">": "▶▸›→»►",
    ")": "▷",
    "<": "◀◂‹←◄«",
    "^": "▲↑▴",
    "v": "▼↓▾",
    "=": "↔",
    "~": "≈",
    "+": "✓†±",
    "x": "✗×╳",
    "/": "÷",
    "N": "№",
    "P": "¶",
    "_": "▂▃▄▅",
    "|": "↕▌▐▍▎▏▕",
    "'": "‘’",
    '"': "“”„",
    " ": "\u00a0▔▀",
}


def _box_sign(sign: str) -> str:
    name = unicodedata.name(sign)
    if " AND " in name or "DIAGONAL" in name:
        return "+"
    if "HORIZONTAL" in name or name.endswith(("LEFT", "RIGHT")):
        return "=" if "DOUBLE HORIZONTAL" in name else "-"
    return "|"


TO_ASCII = {code: _box_sign(chr(code)) for code in range(0x2500, 0x2580)} | {
    ord(sign): plain for plain, signs in _SIGNS.items() for sign in signs
}


class AsciiSigns(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(TO_ASCII), style, control) for text, style, control in segments]
