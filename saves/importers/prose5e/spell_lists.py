"""Spellcasting: a creature's spells, slots and save DC, and the actions that only cast a spell."""

import re

from rules.core.readers import LONGEST_NAME, Record
from saves.importers.prose5e.sentences import split

_HEADING = r"(?i)(cantrips? \(at will\)|at[ -]will|[1-9]\w\w level \([0-9] slots?\)|[0-9] ?/ ?day(?: each)?) ?:"
_CASTS = (
    r"The [\w' -]{2,40}? (?:touches another creature with its \w+ and )?casts (?:the )?"
    r"(?P<names>[A-Z][\w'’/(), ]{2,120}?)(?: spell)?(?: on (?P<whom>itself|that creature))?(?P<twice> twice)?, "
    r"(?:requiring no [\w ]{3,30} components and )?using (?:the same spellcasting ability as Spellcasting"
    r"|\w+ as (?:the )?spellcasting ability)(?: \(spell save DC (?P<dc>[0-9]{1,2}) ?\))?\."
)
_ABILITY = r"using (Str|Dex|Con|Int|Wis|Cha)\w+ as (?:the )?spellcasting ability"
_SILENT = "requiring no spell components"
_FACTS = {
    "spell_dc": r"save DC ([0-9]{1,2})",
    "spell_attack": r"([+-][0-9]{1,2}) to hit",
    "level": r"([0-9]{1,2})\w\w-level spellc",
}
_ITEM = r"(?:[^,()]|\([^()]{0,250}\))+"
_ROUNDS_AN_HOUR = 600
_ON_ITSELF = {"range": "self", "only": ["myself"]}
_OWN_SHAPECHANGE = {
    "level": 9,
    "range": "self",
    "do": [{"transform": "any", "only": ["beast", "humanoid"], "keeps_hp": True, "keeps_mind": True}],
}
# Sentences after a casting that only tell again what the spell does.
_RETOLD = r"The [\w -]+ is visible on the Material Plane while on the Border Ethereal and vice versa, but it can't .*"


def is_spellcasting(name: str) -> bool:
    name = name.lower()
    return any(word in name for word in ("spellcasting", "заклинаний", "колдовство", "заклинательство"))


def _caster(text: str) -> Record:
    ability = re.search(_ABILITY, text)
    return {"spellcasting": ability[1].lower()} if ability else {}


def _manner(text: str) -> Record:
    return {"silent": True} if _SILENT in text else {}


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
        if spells := _spells(listed, with_notes=" casts " in lists[0]):
            keys["spells"] = [*keys.get("spells", ()), *(spell | uses | _manner(lists[0]) for spell in spells)]
    return keys | _caster(lists[0])


def _spells(listed: str, *, with_notes: bool = True) -> list[Record]:
    spells = []
    for item in re.findall(_ITEM, listed):
        if name := re.sub(r"[(*•].*", "", item).strip(" .-")[:LONGEST_NAME]:
            note = item.partition("(")[2].rstrip(" .)") if with_notes else ""
            spells.append({"name": name if name[0].isupper() else name.title(), **_noted(note)})
    return spells


def _noted(note: str) -> Record:
    """What the brackets after a spell's name change. All but a level are also kept for the stat block."""
    if version := re.fullmatch(r"level ([1-9]) version", note):
        return {"cast_at": int(version[1])}
    keys: Record = {"printed": note} if note else {}
    if hours := re.search(r"([0-9]{1,3})-hour duration|lasts ([0-9]{1,3}) hours", note):
        keys["rounds"] = int(hours[1] or hours[2]) * _ROUNDS_AN_HOUR
    if note.startswith("self only"):
        keys |= _ON_ITSELF
    if re.match(r"Beast or Humanoid form only, no Temporary Hit Points .* no Concentration", note):
        keys |= _OWN_SHAPECHANGE
    return keys


def read_casting(text: str, limits: Record, feature: str) -> Record:
    """An action of the 2024 layout that casts a spell, or one of several. An unread sentence is shown as it is cast."""
    first, *rest = split(text) or [""]
    found = re.fullmatch(_CASTS, first) if " casts " in first[:100] else None
    if not found or re.search(r" (?:on|in|at|twice)\b", found["names"]):
        return {}
    spells, effects = _spells(re.sub(",? or ", ",", found["names"])), []
    shared = limits | _manner(first)
    if found["dc"]:
        shared["dc"] = int(found["dc"])
    if found["whom"]:
        shared |= _ON_ITSELF if found["whom"] == "itself" else {"only": ["not myself"]}
    keys = _caster(first) | {"spells": spells}
    if found["twice"]:
        others = re.fullmatch(r"It can replace one [\w ]+ with (.+)\.", rest[0]) if rest else None
        if others:
            spells += _spells(re.sub(",? or ", ",", others[1]))
            rest.pop(0)
        keys["routines"] = [[spells[0]["name"], [spell["name"] for spell in spells]]]
        if limits:
            shared["uses"] = 2 * limits.get("uses", 1)
    for sentence in rest:
        if re.fullmatch(r"The spell ends early if the [\w -]+ starts or ends its turn in Bright Light\.", sentence):
            ending = {"on": ["turn-start", "turn-end"], "when": "self in bright", "do": [{"remove": "spell"}]}
            effects += [{"name": spell["name"], "triggers": [ending], "printed": sentence} for spell in spells]
        elif not re.fullmatch(_RETOLD, sentence):
            shared["text"] = f"{shared.get('text', '')} {sentence}".strip()
    if limits and len(spells) > 1:
        shared["supply"] = feature
    return keys | {"spells": [spell | shared for spell in spells]} | ({"effects": effects} if effects else {})
