"""Combat Manager's XML: its bestiaries, its list of spells, and the monsters and spells that it exports."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from saves.importers import pathfinder_spell_entry
from saves.importers.contents import Item, each
from saves.importers.found import SPELL, Found
from saves.importers.pathfinder_block import one_line, to_entry

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# Its tags that a stat block has under another label. Any other is kept under its own words.
_LABELS = {"BaseAtk": "base atk", "RacialMods": "racial modifiers", "SpellLikeAbilities": "spell-like abilities"}
# These repeat another field, or only serve its own lists and filters.
_NOT_OF_THE_GAME = (
    *("id", "DetailsID", "DBLoaderID", "FullText", "DescHTML", "LinkText", "IsTemplate", "CharacterFlag"),
    *("CompanionFlag", "CompanionFamiliarLink", "Fly", "Climb", "Burrow", "Swim", "Land", "DontUseRacialHD"),
    *("UniqueMonster", "Variant", "Mythic", "MT"),
)
_SCORES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
_ABILITY_START = re.compile(r"(?<=[.!?)]) (?=[A-Z][^().:]{1,49} \((?:Ex|Su|Sp)\))")


def recognises(root: "Element") -> bool:
    return root.tag in ("ArrayOfMonster", "ArrayOfSpell", "ExportData") or (
        root.tag == "Monster" and root.find("HP") is not None
    )


def read(root: "Element") -> list[Item]:
    monsters = each(root.iter("Monster"), _monster, lambda monster: monster.findtext("Name"))
    return monsters + each(root.iter("Spell"), _spell, lambda spell: spell.findtext("name"), SPELL)


def _values(element: "Element") -> dict[str, str]:
    values = {child.tag: one_line(" ".join(child.itertext())) for child in element}
    return {tag: value for tag, value in values.items() if value not in ("", "NULL")}


def _listed_abilities(monster: "Element") -> Iterator[str]:
    """A monster that was edited has them parsed."""
    for ability in map(_values, monster.iterfind("SpecialAbilitiesList/SpecialAbility")):
        yield f"{ability.get('Name')} ({ability.get('Type', 'Ex')}) {ability.get('Text', '').rstrip('.')}."


def _monster(monster: "Element") -> Found:
    values = {tag: value for tag, value in _values(monster).items() if tag not in _NOT_OF_THE_GAME}

    def take(*tags: str, joint: str = " ") -> str:
        return joint.join(filter(None, [values.pop(tag, "") for tag in tags]))

    name, rating, kind = take("Name"), take("CR"), take("Alignment", "Size", "Type", "SubType")
    printed_saves, printed_scores = take("Saves"), take("AbilitiyScores", "AbilityScores")
    saves = ", ".join(f"{save} {number}" for save in ("Fort", "Ref", "Will") if (number := take(save)))
    scores = ", ".join(f"{score[:3]} {number}" for score in _SCORES if (number := take(score)))
    listed, printed = list(_listed_abilities(monster)), _ABILITY_START.split(take("SpecialAbilities"))
    values.pop("SpecialAbilitiesList", None)
    if values.get("MR") == "0":
        del values["MR"]
    fields = {
        "ac": take("AC", "AC_Mods"),
        "hp": "; ".join(filter(None, [take("HP", "HD"), take("HP_Mods")])),
        "fort": "; ".join(filter(None, [(saves or printed_saves).removeprefix("Fort "), take("Save_Mods")])),
        "speed": take("Speed", "Speed_Mod", joint="; "),
        "weaknesses": take("Weaknesses", "Vulnerability", joint=", "),
        "str": (scores or printed_scores).removeprefix("Str "),
    }
    if saves and re.search(r"[(;]", printed_saves):
        fields["printed saves"] = printed_saves
    prose = [take("Description_Visual"), take("Description"), take("Note")]
    for tag, value in values.items():
        fields[_LABELS.get(tag) or re.sub(r"(?<=[a-z])_?(?=[A-Z])", " ", tag).lower()] = value
    other = [line for line in (*(listed or printed), *prose) if line]
    return to_entry(name, rating, kind, {label: text for label, text in fields.items() if text}, other)


def _spell(spell: "Element") -> Found:
    values = _values(spell)

    def value(*tags: str) -> str:
        return next((values[tag] for tag in tags if tag in values), "")

    return pathfinder_spell_entry.to_spell(
        pathfinder_spell_entry.Printed(
            name=value("name"),
            levels=value("spell_level"),
            time=value("casting_time"),
            range=value("range"),
            area=value("area"),
            duration=value("duration"),
            save=value("saving_throw"),
            resistance=value("spell_resistence"),
            aim=value("targets", "effect"),
            text=value("description", "short_description"),
        )
    )
