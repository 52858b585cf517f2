"""A 5e spell in the terms that all its formats share, and the entry that it becomes."""

import re
from typing import Any, NamedTuple

from rules.core import readers
from rules.core.readers import Record
from rules.text.matching import fold
from rules.text.numbers import plain_numbers
from rules.text.phrase import BadInput
from saves.importers import srd_shelves
from saves.importers.actions5e import normal
from saves.importers.found import SPELL, Found, first_number, plain_text
from saves.importers.spell_prose5e import mechanics

_TIMES = {
    "bonus": r"(?:1 )?(?:bonus|бонусн)",
    "reaction": r"(?:1 )?(?:reaction|реакци)",
    "action": r"(?:1 )?(?:action|действие)",
}
_FEET = {r"f(?:ee|oo)?t|фут|фт": 1, r"mi\b|mile|мил": 5280}
_ROUNDS = {"round|раунд|turn": 1, "min|мин": 10, "hour|час": 600, "day|д[ен]н?[ьяе]|сут": 14_400}


class Spell(NamedTuple):
    """Fields are in the words of the source."""

    name: str
    level: Any
    time: str
    range: str
    duration: str
    text: str
    higher: str = ""  # where it is not a part of the text
    concentration: bool = False  # where the duration does not say so
    verbal: bool = True


def _amount(text: str, units: dict[str, int]) -> int | None:
    for words, size in units.items():
        if found := re.search(rf"([0-9]{{1,6}})[ -]?(?:{words})", text):
            return int(found[1]) * size
    return None


def _header(spell: Spell) -> tuple[Record, list[str]]:
    """Its keys, and the lines of the header that they do not hold."""
    time, distance, duration = (
        plain_numbers(text).strip().lower() for text in (spell.time, spell.range, spell.duration)
    )
    is_cantrip = re.search("(?i)cantrip|заговор", str(spell.level))
    keys: Record = {"level": readers.within(0, 9)(0 if is_cantrip else first_number(spell.level))}
    keys["time"] = next((key for key, words in _TIMES.items() if re.match(words, time)), "action")
    left = (
        []
        if re.fullmatch(rf"{_TIMES[keys['time']]}\w*(?: action| действие)?(?: or ritual| или ритуал)?", time)
        else [f"Casting time: {spell.time}."]
    )
    if re.match("self|на себя|личн", distance):
        keys["range"] = "self"
    elif re.match("touch|касание|прикоснов", distance):
        keys["range"] = "touch"
    elif (feet := _amount(distance, _FEET)) is not None:
        keys["range"] = feet
    elif distance:
        left.append(f"Range: {spell.range}.")
    if rounds := _amount(duration, _ROUNDS):
        keys["rounds"] = rounds
    elif duration and not re.match("inst|мгновен", duration):
        left.append(f"Duration: {spell.duration}.")
    flags = {
        "concentration": spell.concentration or re.search("concentration|концентрац", duration),
        "silent": not spell.verbal,
    }
    return keys | {key: True for key, is_so in flags.items() if is_so}, left


def entry(spell: Spell) -> Record:
    """It is played only if its text is understood. Otherwise the GM is shown the text as it is cast."""
    if not spell.name.strip():
        raise BadInput("needs-name")
    keys, left = _header(spell)
    printed = normal(plain_text(f"{spell.text} {spell.higher}"))
    played = (
        None if left or keys["time"] == "reaction" else mechanics(printed, keys | {"name": spell.name}, spell.range)
    )
    said = {"text": " ".join([*left, printed]).strip() or spell.name} if played is None else played
    return {"name": readers.name(spell.name), **keys, "printed": printed, **said}


def found(spell: Spell, source: str = "") -> Found:
    return Found("5e", entry(spell), shelf=SPELL, source=source)


def carried(spell: Spell) -> Record:
    """A spell on a creature's sheet. The SRD's are played as the SRD has them."""
    return {"name": spell.name} if fold(spell.name) in srd_shelves.records("spell") else entry(spell)
