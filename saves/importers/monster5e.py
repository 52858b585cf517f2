"""A 5e monster in the terms that all its formats share, and the encounter entry that it becomes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import Factory, define

from rules.core import readers
from rules.core.fight import SIZES
from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES, CONDITIONS, SKILLS, VOCABULARY
from rules.text.matching import known_word
from rules.text.numbers import plain_numbers, plain_rating
from rules.text.phrase import BadInput, Phrase, say
from saves.importers import actions5e
from saves.importers.actions5e import normal
from saves.importers.found import Found, first_number
from saves.importers.prose5e.block import Block, is_multiattack, merge, parted, spells_of
from saves.importers.traits5e import built_in_action, plain_senses, read_senses, read_trait

Feature = tuple[str, str]  # a name and its text

_METALS = {"silver": "silver|серебр", "adamantine": "adamant|адамант"}
_ARMOR = r"armor|mail|shirt|breastplate|shield|доспех|кольчу|латы|кираса|щит"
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
    subtype: str = ""  # where it is not in the brackets of `kind`
    ac: Any = None
    armor: str = ""  # where it is not in the brackets of `ac`
    gear: str = ""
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
    legendary_introduction: str = ""  # it says how many there are
    lair: list[Feature] = Factory(list)
    other: list[str] = Factory(list)  # lines that have no field
    stated: Record = Factory(dict)  # encounter keys that the source gives outright


def features(entries: Any, name_key: str = "name", text_key: str = "desc") -> list[Feature]:
    return [
        (str(record.get(name_key) or "?"), str(record.get(text_key) or ""))
        for record in entries or ()
        if isinstance(record, dict)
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
            kind = actions5e.damage_kind(item) or known_word(item.partition("(")[0], CONDITIONS, VOCABULARY)
            physical = kind in ("bludgeoning", "piercing", "slashing")
            if kind and not (physical and "wielded" in clause):
                found.append(f"nonmagical {kind}{unless}" if mundane and physical else kind)
        if "from spells" in clause:
            found.append("spells")
    return found


def challenge(value: Any) -> str:
    rating = re.match(r"\s*([0-9]+(?:[/.][0-9]+)?)", plain_numbers(str(value if value is not None else "")))
    return plain_rating(rating[1]) if rating else ""


def _read_traits(monster: Monster, entry: Record, names: Sequence[str]) -> list[Feature]:
    """It gives those whose wording no effect keeps."""
    merge(entry, read_senses(monster.senses))
    if any(int(feet) >= 40 for feet in re.findall(r"[0-9]{1,4}", monster.speed)):
        merge(entry, {"traits": ["fast"]})
    who = entry["name"]
    unworded = []
    for time, group in (("", monster.traits), ("reaction", monster.reactions)):
        for feature, (name, usage, text) in zip(group, parted(group), strict=True):
            keys = {} if time else spells_of(name, usage, text, who)
            keys = keys or read_trait(name, usage, text, who, time, names)
            merge(entry, keys)
            if "effects" not in keys:
                unworded.append(feature)
    return unworded


def _read_bonus_actions(monster: Monster, entry: Record, block: Block) -> None:
    """One that is not read as an ability may be a trait, such as Nimble Escape."""
    for name, usage, text in parted(monster.bonus_actions):
        if keys := block.casting(name, usage, text):
            keys["spells"] = [spell | {"time": "bonus"} for spell in keys["spells"]]
        else:
            ability = block.ability(name, usage, text) | {"time": "bonus"}
            trait = read_trait(name, usage, text, entry["name"], "bonus", block.names) if "text" in ability else {}
            is_played = trait and not any(
                "text" in item for key in ("effects", "spells") for item in trait.get(key, ())
            )
            keys = trait if is_played else {"spells": [ability]}
        merge(entry, keys)


def _in_brackets(text: Any) -> str:
    found = re.search(r"\(([^()]{1,80})\)", str(text or ""))
    return found[1].strip().lower() if found and not found[1].strip().isdigit() else ""


def _worn(gear: str) -> str:
    return ", ".join(item for item in gear.split(", ") if re.search(_ARMOR, item, re.I))


def to_entry(monster: Monster, attacks: Iterable[Record] = ()) -> Found:
    """`attacks` are those that the source gives as figures rather than as sentences."""
    size = next(filter(None, (known_word(word, SIZES, VOCABULARY) for word in monster.kind.split()[:1])), "")
    scores = [first_number(score) for score in monster.scores]
    dice = re.search(actions5e.DICE, normal(f"{monster.hit_dice} {monster.hp}"))
    entry: Record = {
        "name": normal(monster.name)[: readers.LONGEST_NAME],
        "size": size,
        "type": re.split(r"[,(]", monster.kind.split(maxsplit=1)[-1] if size else monster.kind)[0].strip().lower(),
        "subtype": (monster.subtype or _in_brackets(monster.kind)).lower(),
        "ac": first_number(monster.ac),
        "armor": (monster.armor or _in_brackets(monster.ac) or _worn(monster.gear)).lower(),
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
            (title, text)
            for title, text in monster.traits
            if actions5e.read_attack(title, normal(text)) or is_multiattack(title)
        ]
        monster.traits = [trait for trait in monster.traits if trait not in monster.actions]
    entry |= {"attacks": list(attacks), "spells": [], "traits": []}
    block = Block(entry, monster.actions, monster.bonus_actions, monster.traits, built_in_action)
    block.read_actions()
    _read_bonus_actions(monster, entry, block)
    block.read_legendary(monster.legendary, monster.legendary_introduction)
    block.read_lair(monster.lair)
    unworded = _read_traits(monster, entry, block.names)
    entry["traits"] = list(dict.fromkeys(entry["traits"]))
    routines = [action for action in monster.actions if is_multiattack(action[0].partition("(")[0].strip(" .:"))]
    wording = [f"{normal(title).rstrip('.')}. {normal(text)}" for title, text in (*unworded, *routines)]
    gear = f"Gear. {normal(monster.gear)}" if monster.gear else ""
    entry["text"] = "\n".join(filter(None, [plain_senses(normal(monster.senses)), gear, *wording]))
    remarks: list[Phrase] = []
    if len(entry["abilities"]) < 6:
        remarks.append(say("could-not-read", who=entry["name"], what="abilities"))
    for key in ("attacks", "spells"):
        entry[key] = [record for record in entry[key] if _is_sound(record, entry["name"], monster.other, remarks)]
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
