"""The Melee and Ranged lines of a Pathfinder stat block."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.dice import parse_damage
from rules.core.readers import Record
from rules.pathfinder import specials
from rules.pathfinder.vocabulary import DAMAGE_KINDS
from rules.text.phrase import BadInput

UNKNOWN_RANGE = 1000
_MOST_OF_A_KIND = 20
_KINDS = "|".join(DAMAGE_KINDS)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_BONUSES = r"[+-] ?[0-9]{1,2}(?: ?/ ?[+-]? ?[0-9]{1,2}){0,11}/?"
_HOW = r"(?: ?(?:melee|ranged|incorporeal|touch|attack))*"
ATTACK = re.compile(
    rf"(?:(?P<count>[1-9][0-9]?|(?i:{'|'.join(_NUMBERS)})) )?(?P<name>(?:\+[0-9](?:/\+[0-9])? )?[^\W\d][^()]{{0,90}}?)"
    rf"(?: ?(?P<bonus>{_BONUSES})(?P<how>{_HOW})|(?<=swarm)|(?<=troop)|(?= \([0-9]+d[0-9]))"
    r" ?(?:\((?P<detail>(?:[^()]|\([^()]*\))*)(?:\)|$)|(?=[,;]| or | and |$))"
)
_DICE_OF_THEM = r"(?:^|(?<=\) ))[0-9]d[0-9]{1,2}(?:\+[0-9])? [^\W\d]+"  # `1d4 slams` is played as one
# The range increments of the common weapons, which a stat block leaves out (PRD).
_INCREMENTS = {
    "composite longbow": 110, "composite shortbow": 70, "longbow": 100, "shortbow": 60, "short bow": 60,
    "heavy crossbow": 120, "hand crossbow": 30, "crossbow": 80, "sling staff": 80, "sling": 50, "rock": 120,
    "blowgun": 20, "bomb": 20, "pistol": 20, "musket": 40,
}  # fmt: skip
_THROWN = {
    "javelin": 30, "shortspear": 20, "spear": 20, "dart": 20, "dagger": 10, "axe": 10, "hammer": 20, "net": 10,
    "trident": 10, "club": 10, "bolas": 10, "shuriken": 10, "starknife": 20,
}  # fmt: skip
_POLEARM = re.compile(r"glaive|guisarme|longspear|ranseur|lance|whip", re.I)
_TWO_HANDED = re.compile(
    r"great ?(?:sword|axe|club)|falchion|glaive|guisarme|halberd|longspear|ranseur|scythe|heavy flail|quarterstaff",
    re.I,
)
_LIGHT = re.compile(r"dagger|short ?sword|handaxe|kukri|sickle|\bsap\b|light (?:mace|hammer|pick)", re.I)


class Printed(NamedTuple):
    name: str
    bonus: str  # such as `+11/+6`; a swarm has none
    detail: str  # what stands in its brackets
    times: int = 1
    touch: bool = False
    ranged: bool = False
    increment: int | None = None
    crit: str = ""  # where that is not in the detail


def _riders(detail: str, has_dice: bool, more_damage: list[str]) -> Record:
    """What follows the dice is its `plus`. Words that fit nowhere are kept whole as its `text`."""
    first, *rest = specials.split(re.sub(r",? (?:plus|and) (?![^()]*\))", ", ", detail)) or [""]
    listed = rest if has_dice else [first, *rest]
    riders = [rider for rider in listed if rider and rider.removesuffix(" damage") not in more_damage]
    is_plain = re.fullmatch(rf"[-+0-9d/x× ]*(?:{_KINDS})?(?: damage)?[-0-9/x× ]*", first)
    if (has_dice and not is_plain) or not (has_dice or riders):
        return {"plus": riders, "text": first or "?"}
    return {"plus": riders}


def _damage(detail: str) -> Record:
    """`1d4 Strength damage` and `1 negative level` take no hit points."""
    dice = re.match(r"[0-9]{1,3}(?:d[0-9]{1,3})?(?: ?[+-] ?[0-9]{1,3}(?![0-9d]))?", detail)
    rest = detail[dice.end() :] if dice else ""
    if not dice or re.match(r"(?i) (?:points? of )?(?:(?:str|dex|con|int|wis|cha)\w*\b(?<!ing)|negative level)", rest):
        return _riders(detail, False, [])
    own_kind = re.match(rf" ({_KINDS})\b", rest)
    more = re.findall(rf"(?:plus|and|\+) ?([0-9]{{1,2}}(?:d[0-9]{{1,2}})? (?:{_KINDS}))\b(?! level)", rest)
    damage = " plus ".join([dice[0] + (own_kind[0] if own_kind else ""), *more])
    parse_damage(damage)
    return {"damage": damage} | _riders(detail, True, more)


def _distance(printed: Printed) -> Record:
    listed = next((weapon for weapon in _INCREMENTS | _THROWN if weapon in printed.name.lower()), "")
    stated = re.search(r"range:? (?:increment )?([0-9]{1,3})|([0-9]{1,3})[- ]f[\w.]* range", printed.detail)
    increment = printed.increment or (stated and int(stated[1] or stated[2]))
    return {"range": increment or (_INCREMENTS | _THROWN).get(listed, UNKNOWN_RANGE), "thrown": listed in _THROWN}


def attack(printed: Printed) -> Record:
    name, crit = printed.name[:100].strip(), printed.crit or printed.detail
    threat = re.search(r"(?:^|[/,;] ?x?)(1[0-9]) ?- ?20", crit)
    times = re.search(r"(?:^|[/,;]|20) ?[x×X]([2-9])\b", crit)
    material = [metal for metal in ("silver", "cold iron", "adamantine") if metal in name.lower()]
    if name.startswith("+"):
        material.append("magic")
    entry: Record = {
        "name": name[:1].upper() + name[1:],
        "bonus": printed.bonus.strip("/").replace(" ", "") or "unknown",
        "count": min(printed.times, _MOST_OF_A_KIND),
        "crit": f"{threat[1] + '-' if threat else ''}20/x{times[1] if times else 2}",
        **_damage(printed.detail),
        **(_distance(printed) if printed.ranged else {}),
        "two_handed": bool(_TWO_HANDED.search(name)),
        "light": bool(_LIGHT.search(name)),
        "touch": printed.touch or bool(re.search(r"(?i)\b(?:incorporeal|melee|ranged) touch", name)),
        "reach": not printed.ranged and bool(_POLEARM.search(name)),
        "material": material,
    }
    if printed.times > _MOST_OF_A_KIND or not printed.bonus:
        entry["text"] = f"{printed.times} {name} ({printed.detail})".removeprefix("1 ")
    return entry


def _named_apart(attacks: Sequence[Record], taken: Sequence[str] = ()) -> list[Record]:
    """A chimera's second bite is `Bite 2`."""
    names, last = set(taken), dict[str, int]()
    apart = []
    for arm in attacks:
        name = arm["name"]
        while name in names:
            last[arm["name"]] = last.get(arm["name"], 1) + 1
            name = f"{arm['name']} {last[arm['name']]}"
        names.add(name)
        apart.append(arm | {"name": name})
    return apart


def arranged(melee: Sequence[Sequence[Record]], ranged: Sequence[Record]) -> Record:
    """Each choice of melee attacks is a routine."""
    routines = [_named_apart(choice) for choice in melee if choice]
    attacks: dict[str, Record] = {}
    for arm in (arm for routine in routines for arm in routine):
        attacks.setdefault(arm["name"], arm)
    shots = [arm | {"name": f"{arm['name']} (ranged)"} if arm["name"] in attacks else arm for arm in ranged]
    first = [arm["name"] for arm in routines[0]] if routines else []
    choices = [[arm["name"] if arm == attacks[arm["name"]] else arm for arm in routine] for routine in routines]
    return {
        "attacks": [*attacks.values(), *_named_apart(shots, list(attacks))],
        "multiattack": first if len(first) > 1 else [],
        "routines": choices if len(choices) > 1 else [],
    }


def printed(found: re.Match[str], *, ranged: bool) -> Printed:
    count = (found["count"] or "1").lower()
    return Printed(
        name=found["name"],
        bonus=found["bonus"] or "",
        detail=(found["detail"] or "").strip(),
        times=int(count) if count.isdecimal() else _NUMBERS.index(count) + 1,
        touch="touch" in (found["how"] or ""),
        ranged=ranged,
    )


# Between two attacks, or after a remark that is set off from one; not within a name, as in "bite or sting +3".
_OR = re.compile(r"(?:(?<=[)0-9])|(?<=touch)|(?<=below)|(?<=above)|(?<=text))[,;]? ?\bor\b ?(?![^()]*\))")


def _in_one_choice(text: str, label: str, unused: list[str]) -> Iterator[Record]:
    """A note in brackets between a name and its bonus, such as a bow's Strength, is kept apart."""
    aside = rf" \((?![0-9]+d)[^()]*\)(?= {_BONUSES}{_HOW} ?\()"
    unused += [f"{label.title()}{note}" for note in re.findall(aside, text) if " Str" not in note]
    listed = re.sub(r"(?<=\))(?:[,;]? and|[,;]| plus) ", " ", re.sub(aside, "", text))
    listed = re.sub(rf"({_BONUSES}{_HOW})(?:,? and|,) (?=[0-9+]|[^\W\d])(?![^()]*\))", r"\1 () ", listed)
    listed = re.sub(rf"^(?={_BONUSES} touch \()", "touch ", listed)
    for dice in re.findall(_DICE_OF_THEM, listed):
        unused.append(f"{label.title()} {dice}")
    listed = re.sub(_DICE_OF_THEM, lambda found: found[0].partition(" ")[2], listed)
    if re.search(r"[^\W_]", rest := ATTACK.sub("", listed)):
        unused.append(f"{label.title()} {rest.strip()}")
    for found in ATTACK.finditer(listed):
        try:
            yield attack(printed(found, ranged=label == "ranged"))
        except BadInput:
            unused.append(found[0])


def read(fields: dict[str, str], unused: list[str]) -> Record:
    melee, ranged = (
        [list(_in_one_choice(choice, label, unused)) for choice in _OR.split(fields.get(label, ""))]
        for label in ("melee", "ranged")
    )
    return arranged(melee, [arm for choice in ranged for arm in choice])
