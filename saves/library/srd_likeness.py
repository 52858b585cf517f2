"""A book's spell that is the SRD's own, or a translation of it, is played as the SRD's is.

A name is not enough: other books print their own Fireball with other dice.
"""

import re

from rapidfuzz.fuzz import ratio

from rules.core.readers import Record
from rules.text.matching import fold, is_russian
from rules.text.numbers import plain_numbers
from saves.importers import srd_shelves
from saves.library import russian, srd, srd52, srd52_pages

_LEAST_LIKENESS = 90  # of 100, which leaves room for a heading and for slips
_HEADER = ("level", "time", "concentration")


def _figures(text: str) -> set[str]:
    """Dice, and numbers that a translator would not spell out."""
    text = re.sub(r"(?<![^\W\d])[кд](?=[0-9])", "d", plain_numbers(text))
    return set(re.findall(r"[0-9]*d[0-9]+|\b[0-9]{2,}", text))


def _likeness(printed: str, original: str) -> float:
    if _figures(printed) != _figures(original):
        return 0
    if is_russian(printed):  # the editions' wordings differ in length where their figures do not
        shorter, longer = sorted((len(printed), len(original)))
        return _LEAST_LIKENESS + shorter / longer if shorter / longer > 0.75 else 0
    return ratio(printed.lower(), original.lower())


def as_the_srd_plays_it(spell: Record) -> Record:
    name, printed = str(spell["name"]), str(spell.get("printed", ""))
    both = re.fullmatch(r"(.+?) ?[(\[]([A-Za-z'’/ -]+)[)\]]", name) if is_russian(name) else None
    english = both[2] if both else next(russian.english(name), name) if is_russian(name) else name
    found: list[tuple[float, Record]] = []
    for records, book in ((srd_shelves.records, srd), (srd52_pages.records, srd52)):
        if printed and (data := records("spell").get(fold(english))) and (played := book.find("spell", english)):
            is_alike = all(spell.get(key) == played.get(key) for key in _HEADER)
            likeness = _likeness(printed, " ".join([*data["desc"], *data.get("higher_level", ())]))
            if is_alike and likeness >= _LEAST_LIKENESS:
                found.append((likeness, played))
    if not found:
        return spell
    played = max(found, key=lambda pair: pair[0])[1]
    return played | {"name": name, "printed": printed} | ({"text": printed} if "text" in played else {})
