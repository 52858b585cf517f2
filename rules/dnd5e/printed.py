"""The parts of a 5e stat block that a sheet keeps as text: speeds, senses, and features that need no playing."""

import re
from typing import NamedTuple

from rules.text.phrase import Phrase, Term, say

_SPEED = re.compile(r"(?:(walk|fly|swim|climb|burrow) )?([0-9]+)(?: ?(?:ft|feet)\.?)?( \(hover\))?", re.IGNORECASE)
_SENSE = re.compile(
    r"(darkvision|blindsight|truesight|tremorsense) ([0-9]+) ?ft\.?"
    r"(?: or ([0-9]+) ft\. while deafened)?( \(blind beyond this radius\))?",
    re.IGNORECASE,
)
_PASSIVE = re.compile("passive perception ([0-9]+)", re.IGNORECASE)
_SENSES_BEGIN = re.compile(
    r"(?:darkvision|blindsight|truesight|tremorsense|passive perception"
    r"|\w+ зрение|чувство вибрации|пассивн\w+ \w+) [0-9]",
    re.IGNORECASE,
)
_FEATURE = re.compile(r"(?P<name>[^.()]{2,50}?)(?: \([^()]*\))?\. (?P<text>.+)")
_LONGEST_NAME = 6  # words; more is a sentence


class Printed(NamedTuple):
    senses: list[Phrase | str]
    features: dict[str, str]  # by name
    rest: list[str]


def _speed(text: str) -> Phrase | str:
    found = _SPEED.fullmatch(text)
    if not found:
        return text
    way = "hover" if found[3] else (found[1] or "walk").lower()
    return say(f"speed-{way}", feet=int(found[2]))


def speeds(text: str) -> list[Phrase | str]:
    return [_speed(part.strip()) for part in text.split(",")]


def _sense(text: str) -> Phrase | str:
    if passive := _PASSIVE.fullmatch(text):
        return say("sense-passive", n=int(passive[1]))
    found = _SENSE.fullmatch(text)
    if not found:
        return text
    deafened = say("sense-deafened", feet=int(found[3])) if found[3] else ""
    asides = list(filter(None, [deafened, say("sense-blind-beyond") if found[4] else ""]))
    aside = say("aside", what=asides) if asides else ""
    return say("sense-reach", sense=Term(found[1].lower()), feet=int(found[2]), aside=aside)


def parted(text: str) -> Printed:
    printed = Printed([], {}, [])
    for line in filter(None, text.splitlines()):
        feature = _FEATURE.fullmatch(line)
        if _SENSES_BEGIN.match(line):
            printed.senses.extend(_sense(part.strip()) for part in line.split(","))
        elif feature and len(feature["name"].split()) <= _LONGEST_NAME and feature["name"] not in printed.features:
            printed.features[feature["name"]] = feature["text"]
        else:
            printed.rest.append(line)
    return printed
