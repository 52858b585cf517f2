"""What an importer found, and the encounter that it makes."""

import html
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.core.fight import FOES, MOST_CREATURES, PARTY
from rules.core.readers import LONGEST_NAME, Record
from rules.registry import load_system
from rules.text.matching import plain_minus
from rules.text.numbers import plain_numbers
from rules.text.phrase import BadInput, Phrase, say
from saves.encounters.encounter import Draft
from saves.errors import some_of

_ENDLESS_WORD = re.compile(r"\S{500}(?=\S)")  # it is broken up, as the readers' patterns slow down on one
_LONGEST_WRAPPED = 5000
# A sign that begins a wrapped line is no bullet.
_AFTER_DICE = re.compile(r"[0-9][dкд] ?[0-9]{1,3}$")
_SIGNED = re.compile(r"[+\-−–] [0-9]{1,3}(?:(?P<sure>\)|,? to hit| к попаданию|, reach|, range)|(?![0-9/]|\w))")


CREATURE, SPELL = "creature", "spell"


class Found(NamedTuple):
    system: str
    entry: Record
    unused: Sequence[str] = ()  # what no field could take
    remarks: Sequence[Phrase] = ()
    shelf: str = CREATURE
    source: str = ""  # the book that the entry says it is from
    aside: Sequence[str] = ()  # what no rule turns on, such as its languages: it joins the entry's `text`


def first_number(value: Any) -> int | None:
    """A whole number. In text, three digits after a full stop are its thousands."""
    text = "" if value is None else plain_numbers(str(value))
    number = re.search(r"[+-]?[0-9]{1,18}", text)
    if number and isinstance(value, str) and (grouped := re.match(r"[1-9][0-9]{0,2}\.[0-9]{3}\b", text)):
        return int(grouped[0].replace(".", ""))
    return int(number[0]) if number else None


def plain_text(markup: str) -> str:
    """Text without its Markdown or HTML."""
    text = re.sub(r"!?\[([^\[\]]*)\]\([^()]*(?:\([^()]*\)[^()]*)?\)", r"\1", markup)
    text = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", text)
    text = re.sub(r"</?[a-zA-Z][^<>]*>", " ", text)
    return html.unescape(re.sub(r"[*`\\]|(?<![^\W_])_+|_+(?![^\W_])", "", text)).replace("\xa0", " ")


def compact(entry: Record) -> Record:
    return {key: value for key, value in entry.items() if value not in (None, "", [], {})}


def beginning(line: str) -> str:
    return line if len(line) <= 24 else f"{line[:24]}…"


def finished(creature: Found) -> tuple[Record, list[Phrase]]:
    """A creature's keys with what was not used in its notes, and what the GM must be told of it.

    A number that could not be read stays unknown: the bestiary is not asked for it.
    """
    entry, unused, remarks = creature.entry, creature.unused, []
    written, who = compact(entry), entry.get("name") or "?"
    if isinstance(who, str) and len(who) > LONGEST_NAME:
        unused = [who, *unused]
        who = written["name"] = who[: LONGEST_NAME - 10] + "…"  # with room for a number
    unread = [key for key in ("ac", "hp") if key in entry and entry[key] is None]
    if "hp" in unread:
        written["hp"] = "unknown"
    if creature.aside:
        written["text"] = "\n".join(filter(None, [written.get("text"), *creature.aside]))
    if kept := [line for line in unused if line.strip()]:
        written["notes"] = "\n".join(filter(None, [written.get("notes"), *kept]))
        remarks.append(say("kept-in-notes", who=who, n=len(kept), first=[beginning(line) for line in kept[:3]]))
    return written, [*remarks, *creature.remarks, *(say("could-not-read", who=who, what=key) for key in unread)]


def draft(found: Sequence[Found], name: str = "") -> Draft:
    creatures = [item for item in found if item.shelf == CREATURE]
    if len(creatures) > MOST_CREATURES:
        raise BadInput("too-many-creatures", limit=MOST_CREATURES)
    if len({creature.system for creature in creatures}) > 1:
        raise BadInput("mixed-systems")
    sides: dict[str, list[Record]] = {PARTY: [], FOES: []}
    remarks: list[Phrase] = []
    for creature in creatures:
        written, own_remarks = finished(creature)
        remarks += own_remarks
        side = PARTY if written.get("side") == PARTY else FOES
        sides[side].append({key: value for key, value in written.items() if (key, value) != ("side", side)})
    system = load_system((creatures or found)[0].system)
    if spells := [item.entry["name"] for item in found if item.shelf == SPELL]:
        remarks.append(say("spells-for-library", n=len(spells), names=some_of(spells)))
    placed = any(key in creature.entry for creature in creatures for key in system.fields.placing)
    return Draft(
        compact({"name": name, "system": system.id, **({} if placed else system.fields.blank), **sides}), remarks
    )


class Line(NamedTuple):
    """A line of a pasted text without its markup, and what the markup said of it."""

    text: str
    heading: int = 0  # its level
    bold: bool = False
    apart: bool = False  # a blank line stands before it
    closes: bool = False  # a Homebrewery block ended before it


def text_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    apart = closes = False
    for written in text.split("\n"):
        source = re.sub(r"^[\s>]*", "", written).rstrip()
        signed = _SIGNED.match(source) if lines and not apart else None
        is_wrapped = signed and (signed["sure"] or _AFTER_DICE.search(lines[-1].text[-8:]))
        source = source if is_wrapped else re.sub(r"^[-+•*] +", "", source)
        marks = len(source) - len(source.lstrip("#"))
        bare = " ".join(plain_minus(plain_text(source[marks:])).replace("|", " ").replace("::", " ").split())
        bare = _ENDLESS_WORD.sub(r"\g<0> ", bare)
        if source.startswith(("}}", "{{", "\\page", "\\column")) or not re.search(r"[^\W_]", bare):
            apart, closes = True, closes or source.startswith("}}")
        elif is_wrapped and len(lines[-1].text) < _LONGEST_WRAPPED:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {bare}")
        else:
            lines.append(Line(bare, marks, source.startswith(("**", "__", "_**", "<b>", "<strong>")), apart, closes))
            apart = closes = False
    return lines
