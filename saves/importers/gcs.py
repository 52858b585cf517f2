"""GURPS Character Sheet files, in their JSON versions 2 to 5. The figures are those that GCS worked out and stored."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rules.core import readers
from rules.core.readers import Record
from rules.gurps.harm import Harm
from rules.gurps.spellbook import built_in_name
from rules.gurps.vocabulary import ATTRIBUTES, SKILLS, TRAITS
from rules.text.phrase import BadInput, say
from saves.importers.found import Found, compact, first_number

_ENCUMBRANCE = (1, 2, 3, 6, 10)  # times Basic Lift
# Those that a field takes, and those that follow from them and decide nothing in a fight.
_KNOWN_VALUES: tuple[str, ...] = (
    *ATTRIBUTES,
    "per",
    "will",
    "hearing",
    "vision",
    "hp",
    "fp",
    "basic_speed",
    "basic_move",
)
_KNOWN_VALUES += ("fright_check", "taste_smell", "touch")
_DAMAGE = re.compile(
    r"((?:[0-9]+d[0-9]*(?:[+-][0-9]+)?|[0-9]+)(?:[x×][0-9]+)?(?:\([0-9.]+\))?) ?(pi\+\+|pi[+-]|[a-z]+)?"
)
# Traits that are in the stored figures already, or that cannot change a fight. They are kept in the text alone.
_NOT_LISTED = re.compile(
    r"damage resistance|magery|power investiture|striking st|lifting st|acute |natural attacks|appearance|wild animal"
    r"|doesn't (eat|sleep)|temperature tolerance|resistant to disease|rapid healing|cast-iron stomach|cannot learn"
)


def recognises(data: Record) -> bool:
    return "profile" in data and ("attributes" in data or "ST" in data)


def _walk(rows: Any) -> Iterator[Record]:
    for row in rows or ():
        if not row.get("disabled"):
            yield row
            yield from _walk(row.get("children"))


def _pounds(text: Any) -> float:
    weight = re.match(r"([0-9][0-9,]*\.?[0-9]*) ?(kg)?", str(text))
    return float(weight[1].replace(",", "")) * (2 if weight[2] else 1) if weight else 0


def _load(data: Record, strength: int) -> int:
    """The level of encumbrance, from 0 for none."""
    carried = sum(
        _pounds(calc.get("extended_weight", ""))
        if (calc := row.get("calc", {}))
        else _pounds(row.get("weight")) * row.get("quantity", 1)
        for row in data.get("equipment") or ()
    )
    lift = _pounds(data.get("calc", {}).get("basic_lift")) or strength**2 / 5
    return next((level for level, times in enumerate(_ENCUMBRANCE) if carried <= lift * times), 4)


def _torso_dr(data: Record, traits: list[Record]) -> int:
    settings = data.get("settings", {})
    body = settings.get("body_type") or settings.get("hit_locations") or {}
    torso: Record = next((location for location in body.get("locations", ()) if location.get("id") == "torso"), {})
    dr = torso.get("calc", {}).get("dr", 0)
    stored = first_number(dr.get("all") if isinstance(dr, dict) else dr)
    return stored or sum(
        first_number(trait.get("levels")) or 0 for trait in traits if trait.get("name") == "Damage Resistance"
    )


def _attack(owner: Record, weapon: Record, *, natural: bool) -> Record:
    calc, title, usage = (
        weapon.get("calc", {}),
        owner.get("name") or owner.get("description") or "?",
        weapon.get("usage") or "",
    )
    several = len(owner["weapons"]) > 1 and usage and weapon is not owner["weapons"][0]
    name = usage if title == "Natural Attacks" and usage else f"{title} ({usage})" if several else title
    printed = str(calc.get("damage", "")).replace("\u2212", "-")
    found = _DAMAGE.match(printed)
    attack: Record = {
        "name": name[: readers.LONGEST_NAME],
        "skill": first_number(calc.get("level")) or None,
        "natural": natural,
    }
    with suppress(BadInput):
        if found and Harm.parse(damage := f"{found[1]} {found[2] or ''}".strip()):
            attack["damage"] = damage
    exact = "damage" in attack and found and found[0] == printed
    full_name = name if name != attack["name"] else ""
    attack["text"] = " ".join(filter(None, [full_name, "" if exact else printed, weapon.get("usage_notes")]))
    if "range" in weapon or weapon.get("type") == "ranged_weapon":
        yards = first_number(str(calc.get("range") or weapon.get("range", "")).replace(",", "").rpartition("/")[2])
        attack |= {"range": yards or 1, "acc": max(0, first_number(weapon.get("accuracy")) or 0)}
    else:
        attack["parry"] = first_number(calc.get("parry")) or (None if natural else 0)
    return compact(attack | {"two_handed": bool(re.search("[†‡]", str(weapon.get("strength"))))})


def _by_name(attacks: list[Record]) -> dict[str, Record]:
    """Last first. Two of one name are told apart by a number."""
    named: dict[str, Record] = {}
    for attack in attacks:
        name, number = attack["name"], 1
        while name in named:
            number += 1
            name = f"{attack['name'][: readers.LONGEST_NAME - 10]} {number}"
        named[name] = attack | {"name": name}
    return dict(reversed(named.items()))


def _trait_names(traits: list[Record]) -> list[str]:
    """Those that fracas plays, under its own names, and the rest that may matter in a fight."""
    names = []
    for trait in traits:
        name = str(trait.get("name") or "").lower().replace("homogeneous", "homogenous")
        if name.startswith("injury tolerance"):
            kinds = " ".join([name, *(str(modifier.get("name")) for modifier in _walk(trait.get("modifiers")))])
            name = next((known for known in TRAITS if known in kinds.lower().replace("eous", "ous")), name)
        tags = set(trait.get("tags") or trait.get("categories") or ())
        is_character = bool({"Social", "Quirk", "Language"} & tags) or {"Mental", "Disadvantage"} <= tags
        if known := next((known for known in TRAITS if name.startswith(known)), None):
            names.append(known)
        elif name and not (is_character or trait.get("weapons") or "children" in trait or _NOT_LISTED.match(name)):
            names.append(name[: readers.LONGEST_NAME])
    return list(dict.fromkeys(names))


def _magery(traits: list[Record]) -> int | None:
    talents = [trait for trait in traits if str(trait.get("name")).startswith(("Magery", "Power Investiture"))]
    return max((min(99, abs(first_number(talent.get("levels")) or 0)) for talent in talents), default=None)


def _spell(spell: Record) -> Record:
    """A built-in spell has its own cost. Another's is the first figure of what GCS prints."""
    entry = {"name": spell["name"], "skill": first_number(spell["calc"].get("level"))}
    if not built_in_name(str(spell["name"])):
        entry["fp"] = abs(first_number(spell.get("casting_cost")) or 0)
    return compact(entry)


def _left_over(data: Record, values: Record) -> Iterator[str]:
    """What bears on a fight, and has no field."""
    if modifier := data["profile"].get("SM"):
        yield f"SM {modifier}"
    yield from (f"{name} {value}" for name, value in values.items() if value and name not in _KNOWN_VALUES)
    for spell in _walk(data.get("spells")):
        damages = (weapon.get("calc", {}).get("damage") for weapon in spell.get("weapons") or ())
        yield from (f"{spell.get('name')}: {damage}" for damage in damages if damage)
    yield ", ".join(str(item.get("description")) for item in _walk(data.get("other_equipment")))


def _described(trait: Record) -> str:
    """With its level, its modifiers and its notes."""
    details = [modifier.get("name") for modifier in _walk(trait.get("modifiers")) if "children" not in modifier]
    details.append(trait.get("local_notes") or trait.get("notes"))
    said = "; ".join(" ".join(str(detail).split()) for detail in details if detail)
    return " ".join(filter(None, [str(trait.get("name")), str(trait.get("levels") or ""), said and f"({said})"]))


def read(data: Record) -> Found:
    stored = {attribute["attr_id"]: attribute.get("calc", {}) for attribute in data.get("attributes") or ()}
    values = {name: calc.get("value") for name, calc in stored.items()} or {
        name: data.get(name.upper()) for name in ATTRIBUTES
    }
    traits, name = list(_walk(data.get("traits") or data.get("advantages"))), data["profile"].get("name") or "?"
    gear = [item for item in _walk(data.get("equipment")) if item.get("equipped")]
    weapons = [
        (owner, weapon, owner not in gear)
        for owner in (*traits, *_walk(data.get("skills")), *gear)
        for weapon in owner.get("weapons") or ()
    ]
    attacks = _by_name([_attack(owner, weapon, natural=natural) for owner, weapon, natural in weapons])
    blocks = [first_number(weapon.get("calc", {}).get("block")) for _, weapon, _ in weapons]
    shields = {owner.get("description") for (owner, _, _), block in zip(weapons, blocks, strict=True) if block}
    load, calc, speed = _load(data, int(values.get("st") or 10)), data.get("calc", {}), values.get("basic_speed")
    skills = {
        skill["name"].lower(): first_number(skill.get("calc", {}).get("level"))
        for skill in _walk(data.get("skills"))
        if "name" in skill
    }
    reflexes = 1 if any(trait.get("name") == "Combat Reflexes" for trait in traits) else 0
    hp, left = values.get("hp"), stored.get("hp", {}).get("current")
    entry: Record = {
        "name": name,
        **{key: first_number(values.get(key)) for key in (*ATTRIBUTES, "per", "will", "hearing", "vision")},
        "hp": f"{int(left)}/{int(hp)}" if hp is not None and left not in (None, hp) else first_number(hp),
        "max_fp": first_number(values.get("fp")),
        "fp": first_number(stored.get("fp", {}).get("current")),
        "speed": speed,
        "move": calc["move"][load]
        if "move" in calc
        else values.get("basic_move") and int(values["basic_move"] * (1 - load / 5)),
        "dodge": calc["dodge"][load] if "dodge" in calc else speed and int(speed) + 3 - load + reflexes,
        "block": max(filter(None, blocks), default=None),
        "dr": _torso_dr(data, traits),
        "skills": {skill: level for skill, level in skills.items() if skill in SKILLS and level},
        "traits": _trait_names(traits),
        "magery": _magery(traits),
        "attacks": sorted(attacks.values(), key=lambda attack: attack["name"] not in shields)[::-1],
        "spells": [_spell(spell) for spell in _walk(data.get("spells")) if "calc" in spell and "children" not in spell],
        "text": "\n".join(
            filter(
                None,
                [
                    ", ".join(map(_described, traits)),
                    ", ".join(f"{skill} {level}" for skill, level in skills.items() if level),
                    ", ".join(str(item.get("description")) for item in gear),
                ],
            )
        ),
    }
    notes = [
        str(note.get("markdown") or note.get("text") or "")
        for note in _walk(data.get("notes") if isinstance(data.get("notes"), list) else ())
    ]
    notes += [
        str(item.get("description"))
        for item in _walk(data.get("equipment"))
        if item.get("weapons") and item not in gear
    ]
    notes += _left_over(data, values)
    unread = [
        say("could-not-read", who=name, what=attack["name"]) for attack in attacks.values() if "skill" not in attack
    ]
    return Found("gurps", entry, notes, unread)
