"""A 5e monster's entry, checked against what its source gave: whatever found no place in it is kept as unused."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rules.core import readers
from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES, SKILLS
from rules.text.numbers import plain_numbers
from saves.importers.actions5e import DICE, normal
from saves.importers.fields import flat
from saves.importers.found import Found
from saves.importers.monster5e import Monster, bonuses, kinds, to_entry
from saves.importers.prose5e.block import parted, spells_of
from saves.importers.traits5e import read_trait

# What each value looks like when all of it is read.
_WHOLE = {
    "ac": r"[0-9]+ ?(\([^()]{1,80}\))?",
    "hp": rf"[0-9]+(\.[0-9]{{3}})? ?(\( ?{DICE} ?\))?",
    "hit_dice": rf"\(? ?{DICE} ?\)?",
    "initiative": r"[+-]?[0-9]+ ?(\([0-9]+\))?",
    "cr": r"[0-9]+([/.][0-9]+)? ?(\([^()]*\))?( ?(proficiency bonus|pb|бонус мастерства):? ?\+[0-9]+)?",
}
_LABELS = {
    "ac": "Armor Class", "hp": "Hit Points", "hit_dice": "Hit Dice", "initiative": "Initiative", "cr": "Challenge",
    "saves": "Saving Throws", "skills": "Skills", "resist": "Resistances", "immune": "Immunities",
    "vulnerable": "Vulnerabilities",
}  # fmt: skip
_OF_WEAPONS = " bludgeoning, piercing and slashing "
_NOTHING = r"(?i)[\W_]*(?:none|нет|n/a)?[\W_]*"
_ORDINARY_WEAPONS = (
    r"(?i)\b(?:from |от )?(?:non-?magic|немагич)\w*(?: (?:attacks?|weapons?|атак|оружи\w))?"
    r"(?:,? (?:that |not |aren['’]t |are |is |isn['’]t |made |with |кроме |не |сделанн\w+ |из |or |weapons?\b|оружи\w+"
    r"|silver\w* ?|adamant\w* ?|\w*серебр\w+ ?|адамант\w+ ?)+)?|from spells"
)


def _are_kinds(text: str) -> bool:
    words = re.findall(r"[^\W_]+", re.sub(_ORDINARY_WEAPONS, " ", text))
    joining = r"(?i)and|или|и|or|damage|урон\w*|none|нет|полем|энергией|с|ног"
    return all(kinds(word) or re.fullmatch(joining, word) for word in words) or all(
        len(item.split()) <= 3 and not item.isascii() and kinds(item) for item in re.split("[,;]", text) if item.strip()
    )


def _are_bonuses(text: str, words: Sequence[str], *, any_name: bool) -> bool:
    read = bonuses(text, words)
    rest = re.sub(r"[^\W\d][^\d,;+-]{0,30}?:? ?[+-]?[0-9]{1,2}\b", "", text)
    return bool(re.fullmatch(_NOTHING, rest)) and (any_name or read.keys() <= set(words))


def _unread_values(monster: Monster) -> Iterator[str]:
    for key, label in _LABELS.items():
        text = plain_numbers(normal(flat(getattr(monster, key)))).rstrip(".,; ")
        if key in _WHOLE:
            is_read = bool(re.fullmatch(_WHOLE[key], text, re.IGNORECASE))
        elif key in ("saves", "skills"):
            is_read = _are_bonuses(text, ABILITIES if key == "saves" else tuple(SKILLS), any_name=key == "skills")
        else:
            is_read = _are_kinds(text)
        if not is_read and not re.fullmatch(_NOTHING, text):
            yield f"{label} {text.strip('; ')}"


def _wording(value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _wording(item)
    elif isinstance(value, str):
        yield value


def _lost_features(monster: Monster, entry: Record) -> Iterator[str]:
    """A feature is in the entry if its name is, or if it comes to spells or to the game's own traits."""
    kept = "\n".join(_wording(entry)).lower()
    groups = (monster.traits, monster.actions, monster.bonus_actions, monster.reactions, monster.lair)
    for name, usage, text in parted([feature for group in groups for feature in group]):
        is_kept = name.lower() in kept or (text and text.lower()[-40:] in kept)
        if is_kept or spells_of(name, usage, text, entry["name"]):
            continue
        if "traits" not in read_trait(name, usage, text, entry["name"], "bonus"):
            yield f"{name}. {text}"


def checked_entry(monster: Monster, attacks: Iterable[Record] = (), aside: Sequence[str] = ()) -> Found:
    """`aside` is what no rule turns on, such as languages. It is shown with the creature's text."""
    for key in ("cr", "saves", "skills"):
        if isinstance(value := getattr(monster, key), str):
            setattr(monster, key, plain_numbers(value))
    for key in ("resist", "immune"):  # some books name no types of damage where they mean those of weapons
        setattr(
            monster, key, re.sub(r"(?i)(?:^|(?<=;)) ?(?=damage from non-?magic)", _OF_WEAPONS, getattr(monster, key))
        )
    found = to_entry(monster, attacks)
    # A list of spells may run on into the prose that follows it.
    run_on = [spell["name"] for spell in found.entry["spells"] if len(spell["name"]) > readers.LONGEST_NAME]
    found.entry["spells"] = [spell for spell in found.entry["spells"] if spell["name"] not in run_on]
    whole_name = [monster.name] if len(normal(monster.name)) > readers.LONGEST_NAME else []
    unused = [*whole_name, *found.unused, *run_on, *_unread_values(monster), *_lost_features(monster, found.entry)]
    return found._replace(unused=unused, aside=aside)
