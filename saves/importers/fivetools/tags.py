"""The text that 5etools shows for its entries, with their `{@tags}`."""

import re
from typing import Any

from saves.importers.fields import ABILITY_NAMES

_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_MOST_NESTED = 5
_FIXED = {
    "h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "actSaveSuccess": "Success:", "actTrigger": "Trigger:",
    "actSaveSuccessOrFail": "Failure or Success:", "actResponse": "Response:",
}  # fmt: skip
_ORDINALS = {"1": "First ", "2": "Second ", "3": "Third "}
# Which of a tag's parts is shown in place of its first. For a link it is the third.
_SHOWN = {
    "dice": 1, "damage": 1, "autodice": 1, "d20": 1, "chance": 1, "quickref": 4, "deity": 3, "card": 3,
    "classFeature": 5, "subclassFeature": 7, "subclass": 4, "scaledice": 2, "scaledamage": 2,
    **dict.fromkeys(("filter", "book", "adventure", "link", "5etools", "color", "footnote", "area", "note", "help"), 0),
}  # fmt: skip


def _attack(marks: str, ending: str) -> str:
    ways = [word for letter, word in (("m", "Melee"), ("r", "Ranged")) if letter in marks]
    kind = " Weapon" if "w" in marks else " Spell" if "s" in marks else ""
    return f"{' or '.join(ways)}{kind} {ending}"


def _shown(found: re.Match[str]) -> str:
    tag, parts = found[1], found[2].split("|")
    first = parts[0].strip()
    worded = {
        "atk": _attack(first, "Attack:"),
        "atkr": _attack(first, "Attack Roll:"),
        "hit": first if first.startswith(("+", "-")) else f"+{first}",
        "dc": f"DC {first}",
        "recharge": "(Recharge 6)" if first in ("", "6") else f"(Recharge {first}-6)",
        "actSave": f"{ABILITY_NAMES.get(first, first)} Saving Throw:",
        "actSaveFail": f"{_ORDINALS.get(first, '')}Failure:",
        "actSaveFailBy": f"Failure by {first} or More:",
        "chance": f"{first} percent",
        "hitYourSpellAttack": first or "your spell attack modifier",
        "dcYourSpellSave": first or "your spell save DC",
    }
    place = _SHOWN.get(tag, 2)
    return "".join(parts[place : place + 1]) or _FIXED.get(tag) or worded.get(tag, first)


def text_of(entries: Any) -> str:
    """Entries are text, or lists, items and tables of more entries."""
    if isinstance(entries, list):
        return " ".join(filter(None, map(text_of, entries)))
    if isinstance(entries, dict):
        name = text_of(entries.get("name") or entries.get("caption"))
        inner = [entries.get(key) for key in ("headerEntries", "entry", "entries", "items", "colLabels", "rows")]
        return text_of([name if not name or name.endswith((".", ":")) else f"{name}.", *inner])
    text = "" if entries is None else str(entries)
    for _ in range(_MOST_NESTED):
        text = _TAG.sub(_shown, text)
    return text
