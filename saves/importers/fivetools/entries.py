"""One monster or spell of 5etools."""

from typing import Any

from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES
from saves.importers import spells5e
from saves.importers.checked5e import checked_entry
from saves.importers.fields import SIZE_LETTERS, Taken, at, flat
from saves.importers.fivetools import copies
from saves.importers.fivetools.tags import text_of
from saves.importers.found import Found, compact, first_number
from saves.importers.monster5e import Feature, Monster

_GROUPS = {
    "trait": "traits", "action": "actions", "bonus": "bonus_actions", "reaction": "reactions", "legendary": "legendary",
}  # fmt: skip
_ORDINALS = {"1": "1st", "2": "2nd", "3": "3rd"}
_LIMITED = ("daily", "rest", "restLong")
_ALIGNMENTS = {"L": "lawful", "N": "neutral", "C": "chaotic", "G": "good", "E": "evil", "U": "unaligned", "A": "any"}
# What the site files a monster under, and what is worked out from its other keys.
_BOOKKEEPING = {
    "source", "page", "otherSources", "additionalSources", "referenceSources", "externalSources", "reprintedAs", "srd",
    "srd52", "basicRules", "basicRules2024", "legacy", "isReprinted", "hasToken", "token", "tokenUrl", "tokenHref",
    "tokenCredit", "tokenCustom", "hasFluff", "hasFluffImages", "fluff", "altArt", "soundClip", "isNpc", "alias",
    "isNamedCreature", "shortName", "group", "familiar", "dragonAge", "dragonCastingColor", "attachedItems", "passive",
    "uniqueId", "legendaryActionsLair",
}  # fmt: skip
_SEARCH_TAGS = ("Tags", "conditionInflict", "savingThrowForced")


def _first(value: Any) -> Any:
    return value[0] if isinstance(value, list) and value else value


def _defences(items: Any, key: str) -> str:
    """A group of damage types may have a note, such as "from nonmagical attacks"."""
    clauses = [
        f"{item.get('preNote', '')} {_defences(item.get(key), key).replace(';', ',')} {item.get('note', '')}"
        f" {item.get('special', '')}"
        if isinstance(item, dict)
        else item
        for item in items or ()
    ]
    return "; ".join(text_of(clause).strip() for clause in clauses)


def _speed(speed: Any) -> str:
    if not isinstance(speed, dict):
        return flat(speed)
    ways = [
        f"{way} {feet['number']} ft. {feet.get('condition', '')}" if isinstance(feet, dict) else f"{way} {feet} ft."
        for way, feet in speed.items()
        if way in ("walk", "burrow", "climb", "fly", "swim")
    ]
    return text_of(", ".join(way.strip().removeprefix("walk ") for way in ways))


def _names(spells: Any) -> str:
    return ", ".join(text_of(spell) for spell in spells if not at(spell, "hidden"))


def _casting(block: Record, other: list[str]) -> Feature:
    casting, lists = Taken(block), []
    hidden = casting.get("hidden") or ()  # the header's sentence names these
    shown = {key: casting.get(key) for key in ("will", *_LIMITED, "spells")}
    shown = {key: value for key, value in shown.items() if value and key not in hidden}
    if "will" in shown:
        lists.append(f"At will: {_names(shown['will'])}")
    for key in _LIMITED:
        lists += [f"{times.rstrip('e')}/day each: {_names(spells)}" for times, spells in shown.get(key, {}).items()]
    for level, group in shown.get("spells", {}).items():
        heading = (
            "Cantrips (at will)"
            if level == "0"
            else f"{_ORDINALS.get(level, f'{level}th')} level ({group.get('slots', 0)} slots)"
        )
        lists.append(f"{heading}: {_names(group['spells'])}")
    feature = text_of(casting.get("name")), text_of([casting.get("headerEntries"), lists])
    other += map(text_of, [*casting.lines("footerEntries"), *casting.left({"type", "ability", "displayAs", *hidden})])
    return feature


def _armour(monster: Monster, classes: Any) -> None:
    first, *others = classes if isinstance(classes, list) and classes else [classes]
    monster.ac = text_of(first.get("ac", first.get("special"))) if isinstance(first, dict) else first
    monster.armor = ", ".join(map(text_of, at(first, "from") or ()))
    conditional = [first] if at(first, "condition") else []
    monster.other += [
        f"Armor Class {at(ac, 'ac') or flat(ac)} {text_of(at(ac, 'condition'))}" for ac in (*conditional, *others)
    ]


def _initiative(data: Taken, rating: Any) -> int | None:
    stated = data.get("initiative")
    if not isinstance(stated, dict):
        return first_number(stated)
    if "initiative" in stated:
        return first_number(stated["initiative"])
    proficiency = 2 + max(0, (first_number(rating) or 0) - 1) // 4
    return ((first_number(data.get("dex")) or 10) - 10) // 2 + proficiency * int(stated.get("proficiency", 0))


def _read_features(monster: Monster, data: Taken, lairs: copies.Book) -> None:
    for key, group in _GROUPS.items():
        getattr(monster, group).extend(
            (text_of(item.get("name")), text_of(item.get("entries"))) for item in data.get(key) or ()
        )
    for block in data.get("spellcasting") or ():
        getattr(monster, _GROUPS.get(block.get("displayAs"), "traits")).append(_casting(block, monster.other))
    uses = data.get("legendaryActions") or 3
    monster.legendary_introduction = text_of(data.get("legendaryHeader")) or f"It can take {uses} legendary actions."
    monster.other += [text_of(item) for key in ("mythicHeader", "mythic", "variant") for item in data.get(key) or ()]
    monster.other += [f"Version: {version.get('name', '')}" for version in data.get("_versions") or ()]
    if group := data.get("legendaryGroup"):
        monster.other.append(f"Lair: {text_of(at(lairs.get(copies.key_of(group)), 'lairActions')) or flat(group)}")


def monster(written: Record, book: copies.Book, lairs: copies.Book, *, is_2024: bool) -> Found:
    whole, unmade = copies.resolved(written, book)
    data = Taken(whole)
    kind, hp, rating = data.get("type"), data.get("hp") or {}, at(data.get("cr"), "cr") or data.get("cr")
    word = at(kind, "type") or kind
    word = " or ".join(word["choose"]) if isinstance(word, dict) else word or ""
    swarm = f"swarm of {SIZE_LETTERS.get(kind['swarmSize'])} {word}s" if at(kind, "swarmSize") else ""
    creature = Monster(
        name=text_of(data["name"]),
        kind=f"{SIZE_LETTERS.get(_first(data.get('size')), '')} {swarm or word}",
        subtype=", ".join(at(tag, "tag") or tag for tag in at(kind, "tags") or ()),
        gear=", ".join(str(at(item, "item") or item).partition("|")[0] for item in data.get("gear") or ()),
        hp=text_of(hp.get("average", hp.get("special"))),
        hit_dice=hp.get("formula") or "",
        speed=_speed(data.get("speed")),
        initiative=_initiative(data, rating),
        scores=[data.get(ability) for ability in ABILITIES],
        saves=data.get("save"),
        skills={name: bonus for name, bonus in (data.get("skill") or {}).items() if name != "other"},
        resist=_defences(data.get("resist"), "resist"),
        immune="; ".join(_defences(data.get(key), key) for key in ("immune", "conditionImmune")),
        vulnerable=_defences(data.get("vulnerable"), "vulnerable"),
        senses=", ".join(map(text_of, data.get("senses") or ())),
        cr=rating,
        other=unmade,
        stated=compact({"edition": 2024 if is_2024 or whole.get("source") in ("XMM", "XPHB", "XDMG") else None}),
    )
    _armour(creature, data.get("ac"))
    _read_features(creature, data, lairs)
    alignment = " ".join(_ALIGNMENTS.get(flat(letter), "") for letter in data.get("alignment") or ()).strip()
    aside = [alignment, *map(text_of, data.lines("alignmentPrefix", "languages", "environment", "treasure"))]
    search_tags = {key for key in whole if any(word in key for word in _SEARCH_TAGS)}
    creature.other += map(text_of, data.left(_BOOKKEEPING | search_tags))
    return checked_entry(creature, aside=list(filter(None, aside)))._replace(source=str(whole.get("source") or ""))


def spell(data: Record) -> Found:
    time, duration, distance = _first(data["time"]), _first(data["duration"]), at(data, "range.distance") or {}
    reach = f"{distance.get('amount', '')} {distance.get('type', at(data, 'range.type'))}".strip()
    is_aimed = at(data, "range.type") in ("point", "special")
    lasts = duration.get("duration")
    written = spells5e.Spell(
        name=data["name"],
        level=data["level"],
        time=f"{time['number']} {time['unit']}" + (f", {text_of(time['condition'])}" if "condition" in time else ""),
        range=reach if is_aimed else f"Self ({distance.get('amount')}-{distance.get('type')} {data['range']['type']})",
        duration=f"{lasts['amount']} {lasts['type']}" if lasts else duration["type"],
        text=text_of(data["entries"]),
        higher=text_of(data.get("entriesHigherLevel")),
        concentration=bool(duration.get("concentration")),
        verbal=bool(at(data, "components.v")),
    )
    return spells5e.found(written, str(data["source"]))
