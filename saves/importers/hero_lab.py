"""Hero Lab's Pathfinder characters: its XML output, and a portfolio, which is a zip that holds such XML for each."""

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from rules.core.fight import FOES, PARTY
from rules.core.readers import Record
from rules.pathfinder import specials
from rules.pathfinder.vocabulary import MANEUVERS
from rules.text.phrase import BadInput
from saves.importers import pathfinder_attacks, pathfinder_spells
from saves.importers.contents import Item, Pending, each
from saves.importers.found import Found, first_number
from saves.importers.pathfinder_block import one_line, to_entry
from saves.importers.source import Archive

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_INDEX = "index.xml"


def recognises(given: "Element | Archive") -> bool:
    if isinstance(given, Archive):
        return any(name.startswith(("herolab/", "statblocks_")) for name in given.names)
    is_portfolio = given.get("signature") == "Hero Lab Portfolio"
    return given.tag == "document" and (is_portfolio or given.find("public/program") is not None)


def read(given: "Element | Archive") -> list[Item]:
    if isinstance(given, Archive):
        return _portfolio(given)
    if given.find("public") is None:
        raise BadInput("hero-lab-old")
    return each(given.iter("character"), _character, lambda character: character.get("name"))


def _portfolio(archive: Archive) -> list[Item]:
    """A minion is inside its master's XML."""
    if _INDEX not in archive.names:
        raise BadInput("hero-lab-no-block")
    characters = archive.xml(_INDEX).iterfind("characters/character")
    return [Pending(character.get("name", "?"), partial(_member, archive, character)) for character in characters]


def _member(archive: Archive, character: "Element") -> list[Item]:
    block = character.find("statblocks/statblock[@format='xml']")
    if block is None:
        raise BadInput("hero-lab-no-block")
    return read(archive.xml(f"{block.get('folder')}/{block.get('filename')}"))


class _Sheet:
    def __init__(self, character: "Element") -> None:
        self.character = character

    def value(self, path: str, attribute: str) -> str:
        element = self.character.find(path)
        return one_line(element.get(attribute)) if element is not None else ""

    def names(self, *paths: str) -> str:
        return ", ".join(_short_name(element) for path in paths for element in self.character.iterfind(path))

    def labelled(self, path: str, label: str, attribute: str, inner: str = ".") -> str:
        """Such as `Str 18, Dex 14`."""
        return ", ".join(
            f"{element.get(label, '')[:3] if inner != '.' else element.get(label)} {part.get(attribute)}"
            for element in self.character.iterfind(path)
            for part in element.iterfind(inner)
        )


def _short_name(element: "Element") -> str:
    """Without its kind. Hero Lab leaves entities of Windows-1252 in some."""
    name = one_line(element.get("shortname") or element.get("name"))
    return re.sub(r" \((?:Ex|Su|Sp)\)", "", name)


def _with_exceptions(sheet: _Sheet, attribute: str) -> str:
    """`+1 (+5 grapple)`"""
    usual = sheet.value("maneuvers", attribute)
    others = [
        f"{kind.get(attribute)} {name}"
        for kind in sheet.character.iterfind("maneuvers/maneuvertype")
        if (name := kind.get("name", "").lower()).replace(" ", "") in MANEUVERS and kind.get(attribute) != usual
    ]
    shown = re.sub(r"(^|, )[^0-9,]* trip$", r"\1can't be tripped", ", ".join(others))
    return f"{usual} ({shown})" if shown else usual


def _speed(sheet: _Sheet) -> str:
    others = sheet.names("movement/special").lower().replace("swimming", "swim").replace("climbing", "climb")
    others = re.sub(r"\(([0-9]+) feet\)", r"\1 ft.", others).replace("flight", "fly")
    return ", ".join(filter(None, [f"{sheet.value('movement/speed', 'value') or 0} ft.", others]))


def _fields(sheet: _Sheet) -> dict[str, str]:
    value, names = sheet.value, sheet.names
    parts = (
        f"{bonus} {part}"
        for key, part in (("armor", "armor"), ("shield", "shield"), ("deflect", "deflection"))
        if (bonus := value("armorclass", f"from{key}"))
    )
    resistances = names("resistances/special")
    spell_resistance = re.search(r"(?i)spell resistance \(?([0-9]+)|(?:^|, )([0-9]+)(?:,|$)", resistances)
    fields = {
        "xp": value("xpaward", "value"),
        "init": value("initiative", "total"),
        "senses": names("senses/special"),
        "aura": names("auras/special"),
        "ac": f"{value('armorclass', 'ac')}, touch {value('armorclass', 'touch')},"
        f" flat-footed {value('armorclass', 'flatfooted')} ({', '.join(parts)})",
        "hp": f"{value('health', 'hitpoints')} ({value('health', 'hitdice').rpartition('; ')[2]})"
        f" (currently {value('health', 'currenthp')}); {names('health/special')}",
        "fort": sheet.labelled("saves/save", "abbr", "save").removeprefix("Fort "),
        "defensive abilities": names("defensive/special"),
        "dr": re.sub(r"Damage Reduction \(([^()]*)\)", r"\1", names("damagereduction/special")),
        "immune": re.sub("Immunity to ", "", names("immunities/special")),
        "resist": re.sub(r"(?:Damage|Energy) Resistance, (\w+) \(([0-9]+)\)", r"\1 \2", resistances),
        "sr": spell_resistance[1] or spell_resistance[2] if spell_resistance else "",
        "weaknesses": names("weaknesses/special").lower(),
        "speed": _speed(sheet),
        "reach": value("size/reach", "value"),
        "special attacks": ", ".join(map(_special_attack, sheet.character.iterfind("attack/special"))),
        "str": sheet.labelled("attributes/attribute", "name", "modified", "attrvalue").removeprefix("Str "),
        "base atk": value("attack", "baseattack"),
        "cmb": _with_exceptions(sheet, "cmb"),
        "cmd": _with_exceptions(sheet, "cmd"),
        "feats": re.sub(r" [+-][0-9]+/[+-][0-9]+", "", names("feats/feat")),
        "traits": names("traits/trait"),
        "skills": sheet.labelled("skills/skill", "name", "value"),
        "languages": names("languages/language"),
        "sq": names("otherspecials/special", "skillabilities/special"),
        "class": value("classes", "summary"),
        "gear": names("defenses/armor", "magicitems/item", "gear/item"),
    }
    return {label: text for label, text in fields.items() if text} | _spell_lists(sheet)


def _special_attack(special: "Element") -> str:
    """A poison's course is only in its description."""
    name, description = _short_name(special), one_line(special.findtext("description"))
    course = re.search(r"(?i)\bsave:? Fort.*?(?:\bcure:? [^.;]*|$)", description)
    if name.lower().startswith("poison") and course:
        return f"poison ({re.sub(r'[()]', '', course[0]).rstrip('.')})"
    return re.sub(r"(?i)^(grab|trip): .*?(?= \(|$)", r"\1", name)


def _spell_lists(sheet: _Sheet) -> dict[str, str]:
    """In the words of a stat block."""
    character, lists = sheet.character, {}
    abilities = [
        f"{found[2] if found[2] else 'at will'}-{found[1]}"
        for ability in character.iterfind("spelllike/special")
        if (found := re.match(r"([^()]+?)(?: \(.*?([0-9]+/(?:day|week|month)).*| \(.*)?$", _short_name(ability)))
    ]
    if abilities:
        lists["spell-like abilities"] = " ".join(abilities)
    casts = {level.get("level"): level.get("maxcasts") for level in character.iterfind("spellclasses/*/spelllevel")}
    for tag, label in (("spellsknown", "spells known"), ("spellsmemorized", "spells prepared")):
        spells = character.findall(f"{tag}/spell")
        if spells:
            caster_level = max(first_number(spell.get("casterlevel")) or 0 for spell in spells)
            rows = pathfinder_spells.as_printed(_listed(spell, casts.get(spell.get("level"))) for spell in spells)
            lists[f"{spells[0].get('class', '').lower()} {label}".strip()] = f"(CL {caster_level}) {rows}"
    return lists


def _listed(spell: "Element", casts: str | None) -> pathfinder_spells.Listed:
    row = f"{spell.get('level')} ({casts}/day)" if casts else spell.get("level", "0")
    copies, dc = first_number(spell.get("castsleft")), first_number(spell.get("dc"))
    return pathfinder_spells.Listed(row, one_line(spell.get("name")), copies or 1, dc)


def _weapon_name(weapon: "Element") -> tuple[str, int]:
    """`Claw x2 (Owlbear)`, `+2 Mace, Heavy`"""
    name = re.sub(r" \([^()]*\)", "", one_line(weapon.get("name")))
    count = re.search(r" [x×]([0-9]{1,2})$", name)
    return (name[: count.start()], int(count[1])) if count else (name, 1)


def _attack(sheet: _Sheet, weapon: "Element", *, ranged: bool) -> Record:
    name, count = _weapon_name(weapon)
    shot = weapon.find("rangedattack") if ranged else None
    bonus = one_line((weapon if shot is None else shot).get("attack"))
    riders = [
        rider
        for special in sheet.character.iterfind("attack/special")
        for rider in specials.RIDERS
        if re.match(rf"(?i){rider}: {re.escape(name)}", special.get("name", ""))
    ]
    return pathfinder_attacks.attack(
        pathfinder_attacks.Printed(
            name=name,
            bonus=re.sub(r" ?[x×][0-9]+|[^0-9+/-]", "", bonus),
            detail=" plus ".join(filter(None, [one_line(weapon.get("damage")).lower(), *riders])),
            times=count,
            touch="touch" in bonus,
            ranged=ranged,
            increment=first_number(shot.get("rangeincvalue")) if shot is not None else None,
            crit=one_line(weapon.get("crit")),
        )
    )


def _attacks(sheet: _Sheet) -> Record:
    """What is in its hands goes with its natural attacks. Any other weapon is a choice of its own."""
    ready, others = [], []
    for weapon in sheet.character.iterfind("melee/weapon"):
        is_natural = weapon.get("useradded") == "no" and not re.search("(?i)unarmed|gauntlet", weapon.get("name", ""))
        attack = _attack(sheet, weapon, ranged=False)
        if is_natural or weapon.get("equipped", "no") != "no":
            ready.append(attack)
        else:
            others.append([attack])
    shots = [*sheet.character.iterfind("ranged/weapon"), *sheet.character.iterfind("melee/weapon[rangedattack]")]
    ranged = [_attack(sheet, weapon, ranged=True) for weapon in shots]
    return pathfinder_attacks.arranged([ready, *others] if ready else others, ranged)


def _notes(character: "Element") -> Iterator[str]:
    for situational in character.iterfind("*//situationalmodifiers[@text]"):
        yield one_line(situational.get("text"))
    yield one_line(character.findtext("personal/description"))
    yield one_line(character.findtext("npc/description"))
    for info in character.iterfind("npc//npcinfo"):
        yield f"{info.get('name')}: {one_line(info.text)}"


def _character(character: "Element") -> Found:
    if character.find("maneuvers") is None:
        raise BadInput("hero-lab-other-game")
    sheet = _Sheet(character)
    alignment = "".join(word[0] for word in sheet.value("alignment", "name").replace("True ", "").split())
    own_type = sheet.value("types/type[@active='yes']", "name") or sheet.value("types/type", "name")
    subtypes = sheet.names("subtypes/subtype").lower()
    kind = f"{alignment} {sheet.value('size', 'name')} {own_type} ({subtypes})"
    rating = sheet.value("challengerating", "text").removeprefix("CR ")
    notes = [*dict.fromkeys(filter(None, _notes(character)))]
    found = to_entry(one_line(character.get("name")), rating, kind, _fields(sheet), notes, _attacks(sheet))
    own = {
        "side": PARTY if character.get("relationship", "ally") == "ally" else FOES,
        "level": first_number(sheet.value("classes", "level")) or None,
        "nonlethal": first_number(sheet.value("health", "nonlethal")) or None,
    }
    return found._replace(entry=found.entry | own)
