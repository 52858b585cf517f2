"""A 5e monster in the terms that all its formats share, and the encounter entry that it becomes."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from attrs import Factory, define

from rules.core import readers
from rules.core.fight import SIZES
from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES, CONDITIONS, SKILLS, TRAITS, VOCABULARY
from rules.text.matching import known_word
from rules.text.phrase import BadInput, Phrase, say
from saves.importers import actions5e
from saves.importers.actions5e import normal
from saves.importers.found import Found, first_number

Feature = tuple[str, str]  # a name and its text

_METALS = {"silver": "silver|серебр", "adamantine": "adamant|адамант"}
_XP = dict(
    zip(
        ["0", "1/8", "1/4", "1/2", *map(str, range(1, 31))],
        [
            *(10, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500),
            *(13000, 15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000),
            *(135000, 155000),
        ],
        strict=True,
    )
)


@define
class Monster:
    """Fields are as the source gave them: numbers, text, or nothing."""

    name: str
    kind: str = ""  # size and type, such as "Small humanoid"
    ac: Any = None
    hp: Any = None
    hit_dice: str = ""
    speed: str = ""
    initiative: Any = None
    scores: list[Any] = Factory(list)
    saves: Any = ""
    skills: Any = ""
    resist: str = ""
    immune: str = ""
    vulnerable: str = ""
    senses: str = ""
    cr: Any = ""
    traits: list[Feature] = Factory(list)
    actions: list[Feature] = Factory(list)
    bonus_actions: list[Feature] = Factory(list)
    reactions: list[Feature] = Factory(list)
    legendary: list[Feature] = Factory(list)
    other: list[str] = Factory(list)  # lines that have no field
    stated: Record = Factory(dict)  # encounter keys that the source gives outright


def features(entries: Any, name_key: str = "name", text_key: str = "desc") -> list[Feature]:
    return [
        (str(one.get(name_key) or "?"), str(one.get(text_key) or "")) for one in entries or () if isinstance(one, dict)
    ]


def bonuses(source: Any, words: Iterable[str]) -> dict[str, int]:
    """`Str +4, Dex +5`, or a mapping, or a list of them."""
    if isinstance(source, list):
        return {key: value for item in source for key, value in bonuses(item, words).items()}
    text = (
        ", ".join(f"{key} {value}" for key, value in source.items())
        if isinstance(source, Mapping)
        else str(source or "")
    )
    pairs = re.findall(r"([^\W\d][^\d,;+-]{0,30}?):? ?([+-]?[0-9]{1,2})", normal(text).replace("_", " "))
    return {known_word(key, words, VOCABULARY) or key.strip().lower(): int(value) for key, value in pairs}


def kinds(text: str) -> list[str]:
    """`fire; bludgeoning and piercing from nonmagical attacks`."""
    found = []
    for clause in text.lower().split(";"):
        mundane = re.search(r"non-?magic|немагич", clause)
        unless = next((f" unless {metal}" for metal, words in _METALS.items() if re.search(words, clause)), "")
        listed = re.split(r"\bfrom\b|\bот\b", clause)[0]
        for item in re.split(r",| and | и ", listed):
            kind = actions5e.damage_kind(item) or known_word(item, CONDITIONS, VOCABULARY)
            physical = kind in ("bludgeoning", "piercing", "slashing")
            if kind and not (physical and "wielded" in clause):
                found.append(f"nonmagical {kind}{unless}" if mundane and physical else kind)
        found += ["spells"] * ("from spells" in clause)
    return found


def challenge(value: Any) -> str:
    text = str(value if value is not None else "").replace("½", "1/2").replace("¼", "1/4").replace("⅛", "1/8")
    rating = re.match(r"\s*([0-9]+(?:[/.][0-9]+)?)", text)
    short = rating[1].removesuffix(".0") if rating else ""
    return {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}.get(short, short)


def _split_usage(name: str) -> tuple[str, str]:
    bare, _, usage = normal(name).rstrip(".:").partition("(")
    return bare.strip()[: readers.LONGEST_NAME] or "?", usage


def _read_actions(monster: Monster, entry: Record, unused: list[str], attacks: list[Record]) -> None:
    abilities, routine = [], ""
    groups = (("action", monster.actions), ("bonus", monster.bonus_actions), ("reaction", monster.reactions))
    for time, group in groups:
        for title, text in group:
            (name, usage), text = _split_usage(title), normal(text)
            if name.lower() in ("multiattack", "мультиатака"):
                routine = text
                unused.append(f"{name}. {text}")
            elif time == "action" and (attack := actions5e.read_attack(name, text)):
                attacks.append(attack)
            elif len(breaths := re.split(r"(?<=[.:] )([A-Z]\w+ Breath)\. ", text)) > 1:
                pairs = zip(breaths[1::2], breaths[2::2], strict=True)
                abilities += [actions5e.read_ability(one, usage, rest.strip()) for one, rest in pairs]
            elif not _read_spellcasting(name, text, entry):
                abilities.append(
                    actions5e.read_ability(name, usage, text) | ({"time": time} if time != "action" else {})
                )
    entry |= {"attacks": attacks, **actions5e.read_routine(routine, [one["name"] for one in attacks])}
    entry["spells"] = [*abilities, *entry.get("spells", [])]


def _read_spellcasting(name: str, text: str, entry: Record) -> bool:
    if "spellcasting" not in name.lower():
        return False
    facts = {
        "spell_dc": r"save DC ([0-9]+)",
        "spell_attack": r"([+-][0-9]+) to hit",
        "level": r"([0-9]+)\w\w-level spellc",
    }
    entry |= {key: int(found[1]) for key, pattern in facts.items() if (found := re.search(pattern, text))}
    lists = re.split(
        r"(?i)(cantrips? \(at will\)|at will|[1-9]\w\w level \([0-9] slots?\)|[0-9]/day(?: each)?) ?:", text
    )
    for heading, listed in zip(lists[1::2], lists[2::2], strict=True):
        if slots := re.match(r"([1-9]).*\(([0-9])", heading):
            entry.setdefault("slots", {})[slots[1]] = int(slots[2])
        uses = {"uses": int(heading[0])} if "/" in heading else {}
        names = [re.sub(r"\(.*|[*•].*", "", one).strip(" .-") for one in re.sub(r"\([^)]*\)", "", listed).split(",")]
        entry["spells"] = [*entry.get("spells", []), *({"name": one.title()[:60], **uses} for one in names if one)]
    return len(lists) > 1


def _read_traits(monster: Monster, entry: Record, unused: list[str]) -> None:
    traits = ["darkvision"] * bool(
        re.search(r"darkvision|blindsight|truesight|(т[её]мное|слепое) зрение", monster.senses, re.I)
    )
    traits += ["fast"] * any(int(feet) >= 40 for feet in re.findall(r"[0-9]{1,4}", monster.speed))
    for title, text in (*monster.traits, *monster.bonus_actions):
        (name, usage), text = _split_usage(title), normal(text)
        trait = known_word(name, TRAITS, VOCABULARY)
        traits += {"cunning action": ["bonus dash", "bonus disengage"], "nimble escape": ["bonus disengage"]}.get(
            trait or "", [trait] if trait else []
        )
        if re.match(r"legendary resistance|легендарное сопротивление", name, re.I):
            entry["legendary_resistance"] = first_number(usage) or 3
        if re.match(r"regeneration|регенерация", name, re.I) and (hp := first_number(text)):
            stops = re.search(r"(?:takes|получ\w+) ([^.,]*)", text)
            unless = list(filter(None, map(actions5e.damage_kind, stops[1].split()))) if stops else []
            entry["regeneration"] = {"hp": hp, "unless": unless, "at_zero": bool(re.search("dies only|умирает", text))}
        _read_spellcasting(name, text, entry)
    unused += [f"{normal(title).rstrip('.')}. {normal(text)}" for title, text in monster.traits]
    entry["traits"] = list(dict.fromkeys(traits))


def _read_legendary(monster: Monster, entry: Record) -> None:
    deeds = []
    for title, text in monster.legendary:
        (name, usage), text = _split_usage(title), normal(text)
        known = [one["name"] for one in (*entry["attacks"], *entry["spells"]) if "bonus" in one or "ability" in one]
        ability = actions5e.read_ability(name, "", text)
        does = next((one for one in known if one.lower() in text.lower() and len(text) < 120), "")
        if "save" in ability and not does:
            entry["spells"].append(ability | {"time": "free"})
            does = name
        deeds.append({"name": name, "cost": first_number(usage) or 1, "does": does, "text": text})
    if deeds:
        entry |= {"legendary": 3, "legendary_actions": deeds}


def to_entry(monster: Monster, attacks: Iterable[Record] = ()) -> Found:
    """`attacks` are those that the source gives as figures rather than as sentences."""
    size = next(filter(None, (known_word(word, SIZES, VOCABULARY) for word in monster.kind.split()[:1])), "")
    scores = [first_number(score) for score in monster.scores]
    dice = re.search(actions5e.DICE, normal(f"{monster.hit_dice} {monster.hp}"))
    entry: Record = {
        "name": normal(monster.name)[: readers.LONGEST_NAME],
        "size": size,
        "type": re.split(r"[,(]", monster.kind.split(maxsplit=1)[-1] if size else monster.kind)[0].strip().lower(),
        "ac": first_number(monster.ac),
        "hp": first_number(monster.hp),
        "hit_dice": dice[0].replace(" ", "") if dice and not dice[0].startswith("0") else "",
        "speed": normal(monster.speed),
        "initiative_bonus": first_number(monster.initiative),
        "abilities": {name: score for name, score in zip(ABILITIES, scores, strict=False) if score is not None},
        "saves": {name: n for name, n in bonuses(monster.saves, ABILITIES).items() if name in ABILITIES},
        "skills": bonuses(monster.skills, SKILLS),
        "cr": challenge(monster.cr),
        "xp": _XP.get(challenge(monster.cr)),
        **{key: kinds(getattr(monster, key)) for key in ("resist", "immune", "vulnerable")},
    }
    if not monster.actions:  # its heading was lost, so the actions were taken for traits
        monster.actions = [
            one
            for one in monster.traits
            if actions5e.read_attack(one[0], normal(one[1])) or one[0].startswith(("Multiattack", "Мультиатака"))
        ]
        monster.traits = [one for one in monster.traits if one not in monster.actions]
    unused = [normal(monster.senses)]
    _read_traits(monster, entry, unused)
    _read_actions(monster, entry, unused, list(attacks))
    _read_legendary(monster, entry)
    entry["text"] = "\n".join(filter(None, unused))
    remarks: list[Phrase] = []
    if len(entry["abilities"]) < 6:
        remarks.append(say("could-not-read", who=entry["name"], what="abilities"))
    for key in ("attacks", "spells"):
        entry[key] = [one for one in entry[key] if _is_sound(one, entry["name"], monster.other, remarks)]
    return Found("5e", entry | monster.stated, monster.other, remarks)


def _is_sound(action: Record, who: str, notes: list[str], remarks: list[Phrase]) -> bool:
    """Dice that cannot be rolled cost the creature one action, not the whole import."""
    try:
        readers.damage((), {})(action.get("damage", ""))
    except BadInput:
        notes.append(f"{action['name']}: {action['damage']}")
        remarks.append(say("could-not-read", who=who, what=action["name"]))
        return False
    return True
