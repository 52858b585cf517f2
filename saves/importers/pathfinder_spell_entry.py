"""A printed Pathfinder spell as an entry. Its header is played, and so is plain damage. Its text goes to the GM."""

import re
from typing import NamedTuple

from rules.core.readers import Record
from rules.pathfinder.notation import ONE_ROUND
from rules.pathfinder.vocabulary import DAMAGE_KINDS
from saves.importers.found import SPELL, Found, compact

_ROUNDS = {"round": 1, "min": 10, "hour": 600, "day": 14_400}
_TIMES = {"standard": "standard", "move": "move", "swift": "swift", "immediate": "swift", "full-round": "full-round"}
_DICE = r"\b[0-9]+d[0-9]+"
_DAMAGE = re.compile(
    rf"\b1d([0-9]{{1,2}}) points of (?:({'|'.join(DAMAGE_KINDS)}) )?damage per (two )?(?:caster )?levels?"
    r"(?: you have)? \((?:to a )?max(?:imum)?(?: of)? ([0-9]{1,2})d\1\)"
)


class Printed(NamedTuple):
    name: str
    levels: str  # such as `cleric 4, sorcerer/wizard 3`
    time: str
    range: str
    area: str
    duration: str
    save: str
    resistance: str
    aim: str  # its target or its effect
    text: str


def _level(levels: str) -> int | None:
    """A creature's own list gives the level for its class. This one serves a caster who lists none."""
    found = re.search(r"(?i)(?:^|[;,] |/)(?:wizard|cleric)[^;,0-9]*([0-9])", levels) or re.search("([0-9])", levels)
    return int(found[1]) if found else None


def _time(time: str) -> str:
    """A casting that outlasts a round is named in the text."""
    action = re.match(r"(?:1 )?([\w-]+) action", time.lower())
    return _TIMES.get(action[1], "") if action else ONE_ROUND if time == ONE_ROUND else ""


def _area(area: str, reach: str) -> str:
    burst = re.fullmatch(r"([0-9]{1,3})-(?:ft\.|foot)[- ]radius(?: (?:burst|spread))?", area)
    line = re.fullmatch(r"([0-9]{1,3})-(?:ft\.|foot) line", area)
    length = re.fullmatch(r"([0-9]{1,3}) (?:ft\.?|feet)", reach)
    if area == "cone-shaped burst" and length:
        return f"cone {length[1]}"
    return f"burst {burst[1]}" if burst else f"line {line[1]}" if line else ""


def _range(reach: str, area: str) -> Record:
    if area.startswith(("cone", "line")) or reach == "personal":
        return {"range": "self"}
    if band := re.match("close|medium|long", reach):
        return {"by_level": {"range": band[0]}}
    feet = re.fullmatch(r"([0-9]{1,4}) (?:ft\.?|feet)", reach)
    return {"range": int(feet[1]) if feet else "touch" if reach == "touch" else ""}


def _damage(spell: Printed, area: str) -> Record:
    """Only where those are its only dice, and all that a save does is halve them."""
    found = _DAMAGE.search(spell.text)
    save = re.fullmatch(r"(fort|ref|will)\w* half", spell.save.lower())
    if not (found and save and area and spell.duration.lower() == "instantaneous"):
        return {}
    if len(re.findall(_DICE, spell.text)) > 2 or re.search(r"\b(allies|enemies|undead|alignment)\b", spell.text):
        return {}
    dice = {"sides": int(found[1]), "kind": found[2] or "", "levels": 2 if found[3] else 1, "most": int(found[4])}
    return {"save": save[1], "half": True, "dice": dice}


def to_spell(spell: Printed) -> Found:
    """`by_level` holds what `rules.pathfinder.book_spells` works out from the caster's level."""
    area = _area(spell.area.lower(), spell.range.lower())
    entry: Record = {"name": spell.name, "level": _level(spell.levels), "time": _time(spell.time), "area": area}
    entry |= {"by_level": {}} | _range(spell.range.lower(), area) | _damage(spell, area)
    if "dice" in entry:
        entry["by_level"]["damage"] = entry.pop("dice")
    if lasts := re.match(r"([0-9]{1,2}) (round|min|hour|day)[\w.]*(/level)?(?: \(D\))?$", spell.duration):
        (entry["by_level"] if lasts[3] else entry)["rounds"] = int(lasts[1]) * _ROUNDS[lasts[2]]
    if spell.resistance.lower() == "no":
        entry["ignores_sr"] = True
    header = {
        "Casting time": "" if entry["time"] else spell.time,
        "Range": spell.range,
        "Area": spell.area,
        "Target": spell.aim,
        "Duration": spell.duration,
        "Save": spell.save,
    }
    stated = "; ".join(f"{label}: {words}" for label, words in header.items() if words)
    entry["text"] = f"{spell.text} [{stated}]".strip() if stated else spell.text
    return Found("pathfinder", compact(entry), shelf=SPELL)
