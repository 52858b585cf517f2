"""Pathfinder 1e stat blocks, as plain text or Markdown."""

import re

from rules.core.dice import parse_damage
from rules.core.fight import SIZES
from rules.core.readers import Record
from rules.pathfinder import specials
from rules.pathfinder.vocabulary import ABILITIES, DAMAGE_KINDS, SKILLS
from rules.text.phrase import BadInput, say
from saves.errors import some_of
from saves.importers import pathfinder_features, pathfinder_spells
from saves.importers.found import Found, Line, first_number, text_lines

_TITLE = re.compile(
    r"(?:(.{1,100}?)[ ,(]*)?\bCR:? ?([0-9]{1,2}(?:/[0-9])?|-)\)?(?: ?/ ?MR ?[0-9]+)?(?: \(?XP.*)?", re.I
)
_LABEL = re.compile(
    r"(?:^|(?<=; ))(XP|Init|Senses|Aura|AC|hp|Fort|Defensive Abilities|DR|Immune|Resist|SR|Weaknesses|Speed"
    r"|Melee|Ranged|Space|Reach|Special Attacks"
    r"|[\w ]{0,20}Spell-Like Abilities|[\w ]{0,20}Spells (?:Known|Prepared)"
    r"|Before Combat|During Combat|Morale|Base Statistics|Str|Base Atk|CMB|CMD|Feats|Skills|Racial Modifiers|Languages"
    r"|SQ|Combat Gear|Other Gear|Gear|Environment|Organization|Treasure)\b:? ?",
    re.I,
)
_SECTION = re.compile(r"defen[sc]es?|offen[sc]e|tactics|statistics|ecology|special abilities|description", re.I)
_ATTACK = re.compile(
    r"(?:([1-9]) )?((?:\+[0-9] )?[^\W\d][^()]{0,70}?) ((?:[+-] ?[0-9]{1,2}/?)+)(?: melee| ranged)?( touch)?"
    r" ?\(((?:[^()]|\([^()]*\))*)\)"
)
# The range increments of the common weapons, which a stat block leaves out (PRD).
_INCREMENTS = {
    "composite longbow": 110, "composite shortbow": 70, "longbow": 100, "shortbow": 60, "short bow": 60,
    "heavy crossbow": 120, "hand crossbow": 30, "crossbow": 80, "sling": 50, "rock": 120,
}  # fmt: skip
_THROWN = {"javelin": 30, "shortspear": 20, "spear": 20, "dart": 20, "dagger": 10, "axe": 10, "hammer": 20, "net": 10}
_POLEARM = re.compile(r"glaive|guisarme|longspear|ranseur|lance|whip", re.I)
_TWO_HANDED = re.compile(
    r"great ?(?:sword|axe|club)|falchion|glaive|guisarme|halberd|longspear|ranseur|scythe|heavy flail|quarterstaff",
    re.I,
)
_LIGHT = re.compile(r"dagger|short ?sword|handaxe|kukri|sickle|\bsap\b|light (?:mace|hammer|pick)", re.I)
_USED = {
    "xp",
    "init",
    "ac",
    "hp",
    "fort",
    "dr",
    "immune",
    "resist",
    "speed",
    "melee",
    "ranged",
    "space",
    "reach",
    "str",
}
_USED |= {"base atk", "cmb", "cmd"}


def _number(pattern: str, text: str) -> int | None:
    found = re.search(rf"\b{pattern}:? ?([+-]? ?[0-9]{{1,18}})", text, re.I)
    return int(found[1].replace(" ", "")) if found else None


def _hit_points(text: str) -> int | str | None:
    """Hero Lab writes a wounded creature's as `30 (4d10+8) (currently 12)`."""
    most, left = first_number(text), _number("currently", text)
    return most if most is None or left is None else f"{left}/{most}"


def _part_of_ac(name: str, text: str) -> int | None:
    found = re.search(rf"\+([0-9]{{1,2}}) {name}", text)
    return int(found[1]) if found else None


def _riders(detail: str, has_dice: bool, more_damage: list[str]) -> Record:
    """What follows the dice is its `plus`. Words that fit nowhere are kept whole as its `text`."""
    first, *rest = specials.split(re.sub(r",? (?:plus|and) (?![^()]*\))", ", ", detail)) or [""]
    riders = [rider for rider in (rest if has_dice else [first, *rest]) if rider and rider not in more_damage]
    is_plain = re.fullmatch(rf"[-+0-9d/x× ]*(?:{'|'.join(DAMAGE_KINDS)})?(?: damage)?[-0-9/x× ]*", first)
    if (has_dice and not is_plain) or not (has_dice or riders):
        return {"plus": riders, "text": first or "?"}
    return {"plus": riders}


def _attack(found: re.Match[str], *, ranged: bool) -> Record:
    name, detail = found[2].strip(), found[5]
    attack: Record = {"name": name[0].upper() + name[1:], "bonus": found[3].strip("/"), "count": int(found[1] or 1)}
    dice = re.match(r"[0-9]{1,3}(?:d[0-9]{1,3})?(?: ?[+-] ?[0-9]{1,3})?", detail)
    kinds = "|".join(DAMAGE_KINDS)
    own_kind = re.match(rf" ({kinds})\b", detail[dice.end() :]) if dice else None
    more = re.findall(rf"(?:plus|and) ([0-9]{{1,2}}d[0-9]{{1,2}} (?:{kinds}))\b", detail)
    if dice:
        attack["damage"] = " plus ".join([dice[0] + (own_kind[0] if own_kind else ""), *more])
        parse_damage(attack["damage"])
    threat, times = re.search(r"/(1[0-9]-20)", detail), re.search(r"/ ?[x×]([2-9])", detail)
    attack["crit"] = f"{threat[1] if threat else 20}/x{times[1] if times else 2}"
    attack |= _riders(detail, dice is not None, more)
    if ranged:
        listed = next((weapon for weapon in _INCREMENTS | _THROWN if weapon in name.lower()), "")
        attack |= {"range": (_INCREMENTS | _THROWN).get(listed, 1000), "thrown": listed in _THROWN}
    material = [metal for metal in ("silver", "cold iron", "adamantine") if metal in name]
    if name.startswith("+"):
        material.append("magic")
    attack |= {"two_handed": bool(_TWO_HANDED.search(name)), "light": bool(_LIGHT.search(name))}
    return attack | {"touch": bool(found[4]), "reach": not ranged and bool(_POLEARM.search(name)), "material": material}


def _new_name(name: str, taken: list[str]) -> str:
    """A chimera's second bite is `Bite 2`."""
    return next(new for new in (name, *(f"{name} {n}" for n in range(2, len(taken) + 2))) if new not in taken)


def _attacks(fields: dict[str, str], unused: list[str]) -> Record:
    """Each choice between the "or"s is a routine."""
    attacks: dict[str, Record] = {}
    routines: dict[int, list[Record]] = {}
    for label in ("melee", "ranged"):
        text = fields.get(label, "")
        for number, choice in enumerate(re.split(r"(?<=\)),? or ", text)):
            listed = re.sub(r"(?<=\))(?:,? and|,) | \(\+[0-9]+ Str[^()]*\) ", " ", choice)
            if re.search(r"[^\W_]", rest := _ATTACK.sub("", listed)):
                unused.append(f"{label.title()} {rest.strip()}")
            for found in _ATTACK.finditer(listed):
                try:
                    attack = _attack(found, ranged=label == "ranged")
                except BadInput:
                    unused.append(found[0])
                    continue
                if attack["name"] in attacks and label == "ranged":
                    attack["name"] += " (ranged)"
                rivals = attacks.values() if label == "ranged" else routines.get(number, ())
                attack["name"] = _new_name(attack["name"], [rival["name"] for rival in rivals])
                attacks.setdefault(attack["name"], attack)
                if label == "melee":
                    routines.setdefault(number, []).append(attack)
    first = [attack["name"] for attack in routines.get(0, ())]
    choices = [[arm["name"] if arm == attacks[arm["name"]] else arm for arm in arms] for arms in routines.values()]
    return {
        "attacks": list(attacks.values()),
        "multiattack": first if len(first) > 1 else [],
        "routines": choices if len(choices) > 1 else [],
    }


def to_entry(name: str, rating: str, kind: str, fields: dict[str, str], other: list[str]) -> Found:
    """`fields` are the block's labels in lower case, and the text after each."""

    def field(label: str) -> str:
        return re.sub(r"^([+-]) (?=[0-9])", r"\1", fields.get(label, ""))

    words, unused = kind.lower().replace("(", " (").split(), list(other)
    size = next((word for word in words if word in SIZES), "")
    scores = {ability: _number(ability, f"str {field('str')}") for ability in ABILITIES}
    saves = {save: _number(save, f"fort {field('fort')}") for save in ("fort", "ref", "will")}
    skills = {skill: _number(skill, f"{field('senses')} {field('skills')}") for skill in SKILLS}
    subtype = re.search(r"\((.*)\)", kind)
    hit_dice, reduction = (
        re.search(r"[( ]((?:[0-9]{1,2}d[0-9]{1,2}\+){0,4}[0-9]{1,2}d[0-9]{1,2}(?:[+-][0-9]{1,4})?)\)", field("hp")),
        re.match(r"[0-9]+/[^;,]*", field("dr")),
    )
    entry: Record = {
        "name": name,
        "cr": rating,
        "xp": first_number(field("xp").replace(",", "")),
        "size": size,
        "type": next(iter(words[words.index(size) + 1 :]), "") if size else "",
        "subtype": subtype[1] if subtype else "",
        "alignment": next((word.upper() for word in words[:1] if re.fullmatch("[lnc][gne]?", word)), ""),
        "initiative_bonus": first_number(field("init")),
        "ac": first_number(field("ac")),
        "touch_ac": _number("touch", field("ac")),
        "flat_footed_ac": _number("flat- ?footed", field("ac")),
        "armor_bonus": _part_of_ac("armor", field("ac")),
        "deflection_bonus": _part_of_ac("deflection", field("ac")),
        "shield": _part_of_ac("shield", field("ac")),
        "hp": _hit_points(field("hp")),
        "hit_dice": hit_dice[1] if hit_dice else "",
        "speed": _number("", re.sub(r"^\D*", "", field("speed"))),
        **{how: _number(how, field("speed")) for how in ("swim", "climb")},
        **{
            key: first_number(field(label))
            for key, label in (("bab", "base atk"), ("cmb", "cmb"), ("cmd", "cmd"), ("reach", "reach"))
        },
        **{
            key: {name: n for name, n in table.items() if n is not None}
            for key, table in (("abilities", scores), ("saves", saves), ("skills", skills))
        },
        "dr": reduction[0] if reduction else "",
        "resist": {kind: n for kind in DAMAGE_KINDS if (n := _number(kind, field("resist")))},
        **pathfinder_features.read(fields, unused),
        **pathfinder_spells.read(fields),
        **_attacks(fields, unused),
    }
    kept = [
        label
        for label in fields
        if label not in _USED
        or label == "immune"
        or re.search("fly|burrow", fields[label])
        or (label in ("hp", "fort") and ";" in fields[label].rstrip("; "))
    ]
    entry["text"] = "\n".join(f"{label.capitalize()}: {fields[label].rstrip('; ')}" for label in kept)
    unknown = [attack["name"] for attack in entry["attacks"] if attack.get("range") == 1000]
    remarks = [say("could-not-read", who=name, what=f"{weapon}: range") for weapon in unknown]
    return Found("pathfinder", entry, unused, remarks)


def _is_prose(line: Line, label: str) -> bool:
    """Whether a line stands on its own. Joined to a field of which only the numbers are read, it would be lost."""
    if line.apart and len(line.text) > 150:
        return True
    most_words = 20 if re.search("[0-9]", line.text) else 3
    return label in _USED and len(line.text.split()) > most_words and not _ATTACK.search(line.text)


def read(text: str) -> list[Found]:
    if not re.search(r"(?i)flat-\s?footed", text.replace("‑", "-").replace("–", "-")):
        return []
    lines = text_lines(text)
    titles = [
        (index, found)
        for index, line in enumerate(lines)
        if len(line.text) < 140 and (found := _TITLE.fullmatch(line.text))
    ]
    starts = [(index - (not found[1]), found[1] or lines[index - 1].text, found[2]) for index, found in titles] or [
        (0, lines[0].text, "")
    ]
    creatures, left_out = [], []
    for (start, name, rating), end in zip(
        starts, [*(following[0] for following in starts[1:]), len(lines)], strict=True
    ):
        fields: dict[str, str] = {}
        kind, label, other = "", "", []
        for line in lines[start + 1 : end]:
            lead, *rest = _LABEL.split(line.text)
            if _SECTION.fullmatch(line.text) or line.heading or _TITLE.fullmatch(line.text):
                label = ""
            elif not kind and re.match(rf"(?i)(?:[A-Z]{{1,2}} |\w+ \w+ )?(?:{'|'.join(SIZES)}) ", line.text):
                kind, label = line.text, ""
            elif lead and (not label or label == "treasure" or (not rest and _is_prose(line, label))):
                other.append(line.text)
            else:
                if lead:
                    fields[label] += f" {lead}"
                for written, value in zip(rest[::2], rest[1::2], strict=True):
                    label = written.lower()
                    fields[label] = f"{fields[label]} {written} {value}" if label in fields else value
        if "ac" in fields and ("touch" in fields["ac"].lower() or "fort" in fields):
            creatures.append(to_entry(name.title() if name.isupper() else name, rating, kind, fields, other))
        else:
            left_out.append(name)
    if creatures and left_out:
        remark = say("not-imported", what=some_of(left_out))
        creatures[0] = creatures[0]._replace(remarks=[remark, *creatures[0].remarks])
    return creatures
