"""Numbers as people write them. Every format reads them through this."""

import re
import unicodedata

from rules.text.matching import plain_minus

_GROUPED = r"(?<![\w.,/])[1-9][0-9]{0,2}(?:[, '’\u00a0\u2009\u202f][0-9]{3}){1,5}(?![0-9])"
_DECIMAL_COMMA = r"(?<![\w.,])(0(?=,[0-9]{3}\b)|[0-9]{1,9}(?=,[0-9]{1,2}\b)),(?![0-9]+,[0-9])"


def _fraction(found: re.Match[str]) -> str:
    whole, sign = found.groups()
    if whole:
        return f"{int(whole) + unicodedata.numeric(sign):g}"
    return unicodedata.normalize("NFKC", sign).replace("\u2044", "/")


def plain_numbers(text: str) -> str:
    """`1,020` and `1 020` become `1020`, `− 1` becomes `-1`, `½` becomes `1/2`, and `0,5` becomes `0.5`.

    It is for one value, not for a row of them: `10 120` may be two numbers.
    """
    if text.isdecimal():
        return text
    text = re.sub(r"([+-]) {1,3}(?=[0-9])", r"\1", plain_minus(text).replace("\u2044", "/"))
    text = re.sub(_GROUPED, lambda number: re.sub("[^0-9]", "", number[0]), text)
    text = re.sub(_DECIMAL_COMMA, r"\1.", text)
    return text if text.isascii() else re.sub("(?:([0-9]{1,4}) ?)?([½¼¾⅛⅓])", _fraction, text)


def plain_rating(text: str) -> str:
    """A challenge rating as the books print it: `1/2`, however the half was written."""
    rating = plain_numbers(text).removesuffix(".0")
    return {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}.get(rating, rating)
