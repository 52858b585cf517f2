"""The names of squares: `A1` is the top left, and letters are columns."""

import re

from rules.core.names import LATIN_KEYS, RUSSIAN_KEYS
from rules.text.phrase import BadInput

Square = tuple[int, int]  # column, row

_BY_KEY = str.maketrans(RUSSIAN_KEYS, LATIN_KEYS)


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


def parse_square(text: str) -> Square:
    """Russian letters stand for the Latin ones on the same keys, as they do in tags."""
    name = re.fullmatch(r"([a-z]{1,2}) ?([1-9][0-9]{0,2})", text.strip().lower().translate(_BY_KEY))
    if not name:
        raise BadInput("bad-square", text, text=text[:20])
    column = 0
    for letter in name[1]:
        column = column * 26 + ord(letter) - ord("a") + 1
    return column - 1, int(name[2]) - 1
