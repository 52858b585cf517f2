"""The XML compendium of Fight Club 5e and Game Master 5e: its monsters and its spells."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES
from rules.text.matching import fold
from rules.text.phrase import say
from saves.errors import some_of
from saves.importers import spells5e
from saves.importers.actions5e import normal, read_attack
from saves.importers.checked5e import checked_entry
from saves.importers.contents import Item, each
from saves.importers.fields import SIZE_LETTERS, Taken
from saves.importers.found import SPELL, Found, first_number
from saves.importers.monster5e import Monster

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_GROUPS = {"trait": "traits", "action": "actions", "reaction": "reactions", "legendary": "legendary"}
_SOURCE = re.compile(r"(?m)^Source:\s*(.*?)(?:,? p\. ?[0-9]+)?(?:,\s*\n(?s:.*))?$")
_LIMITS = {"SHORT": "Recharges after a Short or Long Rest", "LONG": "1/Day"}


def recognises(root: "Element") -> bool:
    return root.tag == "compendium" and (root.find("monster") is not None or root.find("spell") is not None)


def _text(element: "Element", tag: str) -> str:
    return "\n".join(child.text or "" for child in element.findall(tag)).strip()


def _fields(element: "Element", apart: tuple[str, ...] = ()) -> Taken:
    """A tag may be repeated for each of its values."""
    values: dict[str, list[str]] = {}
    for child in element:
        if child.tag not in apart and (text := " ".join(child.itertext()).strip()):
            values.setdefault(child.tag, []).append(text)
    return Taken({tag: ", ".join(texts) for tag, texts in values.items()})


def _add_feature(monster: Monster, element: "Element", attacks: list[Record]) -> None:
    name, text, group = _text(element, "name"), _text(element, "text"), _GROUPS[element.tag]
    if (limit := _text(element, "recharge").upper()) and "(" not in name:
        name += f" ({_LIMITS.get(limit) or re.sub('^D(?=[0-9])', 'Recharge ', limit)})"
    if marked := re.search(r"(?i) ?\(bonus action\)", name):
        name, group = name.replace(marked[0], ""), "bonus_actions"
    label, _, roll = _text(element, "attack").partition("\n")[0].partition("|")
    bonus, _, dice = roll.partition("|")
    if element.get("category") == "lair" or re.match("Lair Actions|Regional Effects", name):
        monster.other.append(f"{name}. {normal(text)}")
    elif group == "legendary" and (not name or name.startswith("Legendary Actions")):
        monster.legendary_introduction += re.sub(r".*\(([0-9])/.*|.*", r" take \1 ", name, count=1) + text
    elif not name and getattr(monster, group):
        title, above = getattr(monster, group).pop()
        getattr(monster, group).append((title, f"{above} {text}"))
    elif (
        group == "actions"
        and first_number(bonus) is not None
        and not read_attack(name, normal(text))
        and "DC" not in text
    ):
        attacks.append({"name": name or label, "bonus": first_number(bonus), "damage": dice, "text": text})
    else:
        getattr(monster, group).append((name, text))


def _add_spells(entry: Record, data: Taken) -> None:
    """`slots` begins with the number of cantrips. A Spellcasting trait says more, and so goes first."""
    known = {fold(spell["name"]) for spell in entry["spells"]}
    names = [name.strip().title() for name in data.get("spells", "").split(",")]
    entry["spells"] += [{"name": name} for name in dict.fromkeys(names) if name and fold(name) not in known]
    counts = [first_number(count) for count in data.get("slots", "").split(",")]
    counts = counts[1:] if len(counts) > 9 else counts
    if slots := {str(level): count for level, count in enumerate(counts[:9], 1) if count}:
        entry.setdefault("slots", slots)


def _monster(element: "Element") -> Found:
    data, attacks = _fields(element, tuple(_GROUPS)), list[Record]()
    size = data.get("size", "")
    monster = Monster(
        name=data["name"],
        kind=f"{SIZE_LETTERS.get(size, size)} {data.get('type', '')}",
        ac=data.get("ac"),
        hp=data.get("hp"),
        speed=data.get("speed", ""),
        initiative=data.get("init"),
        scores=[data.get(ability) for ability in ABILITIES],
        saves=data.get("save"),
        skills=data.get("skill"),
        resist=data.get("resist", ""),
        immune=f"{data.get('immune', '')}; {data.get('conditionImmune', '')}",
        vulnerable=data.get("vulnerable", ""),
        senses=data.get("senses", ""),
        cr=data.get("cr"),
    )
    book = _SOURCE.search(data.get("description", ""))
    source = book[1] if book else ""
    for child in element:
        if child.tag == "trait" and _text(child, "name") == "Source":
            source = re.sub(r",? p\..*", "", _text(child, "text"))
        elif child.tag in _GROUPS:
            _add_feature(monster, child, attacks)
    found = checked_entry(monster, attacks, data.lines("alignment", "languages", "environment", "description"))
    _add_spells(found.entry, data)
    return found._replace(unused=[*found.unused, *data.left({"passive", "sortname", "ancestry", "npc"})], source=source)


def _spell(element: "Element") -> Found:
    data, text = _fields(element), _text(element, "text")
    book = _SOURCE.search(text)
    written = spells5e.Spell(
        name=data["name"],
        level=data.get("level", 0),
        time=data.get("time", ""),
        range=data.get("range", ""),
        duration=data.get("duration", ""),
        text=text[: book.start()] if book else text,
        verbal="V" in data.get("components", "V").partition("(")[0],
    )
    return spells5e.found(written, book[1] if book else "")


def read(root: "Element") -> list[Item]:
    def name(element: "Element") -> str:
        return _text(element, "name")

    items = each(root.findall("monster"), _monster, name) + each(root.findall("spell"), _spell, name, SPELL)
    others = Counter(child.tag for child in root if child.tag not in ("monster", "spell"))
    left_out = [f"{tag} ({count})" for tag, count in others.items()]
    return [*items, say("not-imported", what=some_of(left_out))] if others else items
