"""Spellcasting: a creature's spells, slots and save DC."""

import re

from rules.core.readers import Record

_HEADING = r"(?i)(cantrips? \(at will\)|at[ -]will|[1-9]\w\w level \([0-9] slots?\)|[0-9] ?/ ?day(?: each)?) ?:"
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
        for item in re.sub(r"\([^()]*\)", "", listed).split(","):
            if name := re.sub(r"[(*•].*", "", item).strip(" .-"):
                keys.setdefault("spells", []).append({"name": name.title()[:60], **uses})
    return keys
