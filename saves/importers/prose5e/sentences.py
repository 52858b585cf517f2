"""A feature's text, parted into sentences."""

import re
from collections.abc import Sequence

# A full stop ends a sentence where a capital follows. After "ft." that capital may also begin a shape.
_END = r"(?<=[.!?])(?<!\bvs\.) (?=[^\W\d_])"
_SHAPES = ("Cone", "Line", "Cube", "Sphere", "Emanation")


def split(text: str) -> list[str]:
    sentences: list[str] = []
    for piece in re.split(_END, " ".join(text.split())):
        goes_on = not piece[:1].isupper() or (sentences and sentences[-1].endswith("ft.") and piece.startswith(_SHAPES))
        if sentences and goes_on:
            sentences[-1] += f" {piece}"
        elif piece:
            sentences.append(piece)
    return sentences


def is_russian(text: str) -> bool:
    return not text.isascii() and any("а" <= letter <= "я" for letter in text.lower())


def in_english(sentence: str, who: str, names: Sequence[str] = ()) -> str:
    """The sentence itself, where it is not Russian or cannot be put into the English formula."""
    if not is_russian(sentence):
        return sentence
    from saves.importers.russian5e import english

    return english(sentence, who, names) or sentence
