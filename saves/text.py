"""From a file's bytes to the text that the readers take."""

import re
import unicodedata
from pathlib import Path
from typing import BinaryIO, NamedTuple

from rules.core.fight import MOST_CREATURES
from rules.text.phrase import BadInput

MOST_BYTES = 5_000_000
OWN_ENCODING = "utf-8-sig"  # for what fracas wrote, which an editor may since have given a byte order mark
OWN_MARK = "# encoding: utf-8"  # begins an encounter, a party or a creature that fracas wrote, unless it is ASCII
_MOST_MESS = 0.5  # maps and flow YAML have more punctuation than the library allows prose
# The library settles for clean UTF-8 only once it has tried ASCII. Without that, a minus sign can lose to Windows-1252.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1252"]


class Limits(NamedTuple):
    size: int  # of a file, in bytes
    entries: int


ENCOUNTER_LIMITS = Limits(MOST_BYTES, MOST_CREATURES)


def check_length(length: int, most: int = MOST_BYTES) -> None:
    if length > most:
        raise BadInput("file-too-big", limit=most // 1_000_000)


class Decoded(NamedTuple):
    text: str
    guess: str | None = None  # the encoding, where it is a guess that the GM may have to correct


def read_text(path: Path, encoding: str | None = None) -> str:
    with path.open("rb") as file:
        return decode(read_within(file, MOST_BYTES), encoding).text


def read_within(file: BinaryIO, most: int) -> bytes:
    data = file.read(most + 1)
    check_length(len(data), most)
    return data


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    if encoding is None and not data.startswith(OWN_MARK.encode()):
        return _detect(data)
    try:
        return Decoded(tidy(data.decode(encoding or OWN_ENCODING)))
    except UnicodeError:
        raise BadInput("not-in-encoding", encoding=(encoding or OWN_ENCODING).removesuffix("-sig")) from None


def _detect(data: bytes) -> Decoded:
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS).best()
    if match is None:
        raise BadInput("not-text")
    text = str(match)
    is_sure = match.bom or match.encoding == "utf_8" or text.isascii()
    return Decoded(tidy(text), None if is_sure else match.encoding.replace("_", "-"))


def tidy(text: str) -> str:
    """One kind of line end, space and digit, none of the marks that cannot be seen, and no fence around the whole."""
    text = re.sub("[\uff01-\uff5e]", lambda wide: chr(ord(wide[0]) - 0xFEE0), re.sub(r"\x1b\[[0-9;]*m", "", text))
    text = re.sub(r"\r+\n?|[\x0c\x85\u2028\u2029]", "\n", unicodedata.normalize("NFC", text))
    text = re.sub(r"[\u00a0\u2000-\u200a\u202f]", " ", re.sub(r"[\ufeff\u200b\u00ad\u2060\x1a\0]", "", text))
    if text.count("```") == 2 and (fence := re.match(r"\s*```(ya?ml|json|[ct]sv|te?xt|md|markdown)?(?=\n)", text)):
        text = text[fence.end() :].replace("```", "")
    return text.replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff")
