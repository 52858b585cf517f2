"""Spellcasting: a creature's spells, slots and save DC."""

import re

from rules.core.readers import Record

_HEADING = r"(?i)(cantrips? \(at will\)|at[ -]will|[1-9]\w\w level \([0-9] slots?\)|[0-9] ?/ ?day(?: each)?) ?:"
_CASTS = (
    r"The [\w' -]{2,40} casts (?:the )?(?P<names>[A-Z][\w'’/(), ]{2,120}?)(?: spell)?, "
    r"(?:requiring no \w+ components and )?using (?:the same spellcasting ability as Spellcasting"
    r"|\w+ as the spellcasting ability)(?: \(spell save DC (?P<dc>[0-9]{1,2}) ?\))?\."
)
_FACTS = {
    "spell_dc": r"save DC ([0-9]{1,2})",
    "spell_attack": r"([+-][0-9]{1,2}) to hit",
    "level": r"([0-9]{1,2})\w\w-level spellc",
}


def is_spellcasting(name: str) -> bool:
    name = name.lower()
    return any(word in name for word in ("spellcasting", "заклинаний", "колдовство", "заклинательство"))


def read_spell_lists(text: str) -> Record:
    """Keys of the creature's entry. It has no `spells` where the text has no list."""
    keys: Record = {key: int(found[1]) for key, pattern in _FACTS.items() if (found := re.search(pattern, text))}
    lists = re.split(_HEADING, text)
    if len(lists) == 1 and (single := re.search(r"can innately cast ([^,.(]{3,40}?)(?: at will)? ?[,.(]", text)):
        lists = ["", "at will", single[1]]
    for heading, listed in zip(lists[1::2], lists[2::2], strict=True):
        if slots := re.match(r"([1-9]).*\(([0-9])", heading):
            keys.setdefault("slots", {})[slots[1]] = int(slots[2])
        uses = {"uses": int(heading[0])} if "/" in heading else {}
        if spells := _spells(listed):
            keys["spells"] = [*keys.get("spells", ()), *(spell | uses for spell in spells)]
    return keys


def _spells(listed: str) -> list[Record]:
    """A higher level than the spell's own is left to the GM."""
    spells = []
    for item in re.sub(r"\((?!level [0-9] version)[^()]*\)", "", listed).split(","):
        if name := re.sub(r"[(*•].*", "", item).strip(" .-"):
            version = re.search(r"level [0-9] version", item)
            spells.append({"name": name.title(), **({"text": version[0]} if version else {})})
    return spells


def read_casting(text: str, limits: Record, feature: str) -> Record:
    """An action of the 2024 layout that only casts a spell, or one of several."""
    found = re.fullmatch(_CASTS, text) if " casts " in text[:60] else None
    if not found or re.search(r" (?:on|in|at|twice)\b", found["names"]):
        return {}
    spells = _spells(re.sub(",? or ", ",", found["names"]))
    shared = {"supply": feature} if limits and len(spells) > 1 else {}
    dc = {"dc": int(found["dc"])} if found["dc"] else {}
    return {"spells": [spell | limits | shared | dc for spell in spells]}
