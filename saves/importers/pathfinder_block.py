"""A Pathfinder creature from the labelled lines of its stat block. Every Pathfinder format is read through this."""

import html
import re

from rules.core.fight import SIZES
from rules.core.readers import Record
from rules.pathfinder.vocabulary import ABILITIES, DAMAGE_KINDS, SKILLS
from rules.text.matching import plain_minus
from rules.text.phrase import say
from saves.importers import pathfinder_attacks, pathfinder_features, pathfinder_spells
from saves.importers.found import Found, first_number

# The labels whose numbers are taken. Any other's text is kept whole.
USED = {"xp", "init", "ac", "hp", "fort", "dr", "immune", "resist", "speed", "melee", "ranged", "space", "reach", "str"}
USED |= {"base atk", "cmb", "cmd"}
# What those lines look like when nothing else is in them. One that says more is kept whole too.
_NUMBER, _FEET = r"[+-]? ?[0-9]+", r"[0-9]+(?: ?(?:ft|feet)\.?)?"
_ALL_TAKEN = {
    "init": _NUMBER,
    "ac": rf"[0-9]+,? touch {_NUMBER},? flat- ?footed {_NUMBER}(?: ?\((?:[+-] ?[0-9]+ \w+(?:, )?)*\))?",
    "hp": r"[0-9,]+(?: ?\([0-9d+ -]*\))?(?: \(currently -?[0-9]+\))?",
    "fort": rf"{_NUMBER},? ref {_NUMBER},? will {_NUMBER}",
    "dr": r"[0-9]+/[^;,]*",
    "resist": rf"(?:(?:{'|'.join(DAMAGE_KINDS)}) [0-9]+(?:, )?)*",
    "speed": rf"{_FEET}(?:, (?:swim|climb) {_FEET})*",
    "reach": _FEET,
    "str": r"(?:[0-9]+|-)(?:,? \w+ (?:[0-9]+|-))*",
    "cmb": _NUMBER,
    "cmd": _NUMBER,
}
_HIGHEST_SCORE, _LONGEST_REACH = 99, 100
_WINDOWS_DASHES = str.maketrans("\x96\x97", "--")


def one_line(markup: object) -> str:
    """A value of a data file without its HTML. Footnote marks go too, such as the B of a bonus feat."""
    text = re.sub(r"<sup>[^<>]*</sup>|</?(?:i|b|a|em|strong|span)\b[^<>]*>", "", "" if markup is None else str(markup))
    text = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", " ", text))
    return " ".join(re.sub(r"\S{500}", r"\g<0> ", plain_minus(text).translate(_WINDOWS_DASHES)).split())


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


def to_entry(
    name: str, rating: str, kind: str, fields: dict[str, str], other: list[str], attacks: Record | None = None
) -> Found:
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
        "flat_footed_ac": _number("f ?lat-? ?footed", field("ac")),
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
        **(attacks or pathfinder_attacks.read(fields, unused)),
    }
    for ability, score in list(entry["abilities"].items()):
        if not 0 <= score <= _HIGHEST_SCORE:
            unused.append(f"{ability.title()} {entry['abilities'].pop(ability)}")
    if (entry["reach"] or 0) > _LONGEST_REACH:
        unused.append(f"Reach {field('reach')}")
        entry["reach"] = _LONGEST_REACH
    kept = [
        label
        for label in fields
        if label not in USED
        or label == "immune"
        or not re.fullmatch(_ALL_TAKEN.get(label, ".*"), fields[label].rstrip("; "), re.IGNORECASE)
    ]
    entry["text"] = "\n".join(f"{label.capitalize()}: {fields[label].rstrip('; ')}" for label in kept)
    unknown = [attack["name"] for attack in entry["attacks"] if attack.get("range") == pathfinder_attacks.UNKNOWN_RANGE]
    remarks = [say("could-not-read", who=name, what=f"{weapon}: range") for weapon in unknown]
    return Found("pathfinder", entry, unused, remarks)
