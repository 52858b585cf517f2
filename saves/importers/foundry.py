"""Actors of Foundry VTT's dnd5e system, with their items as in its versions 1 to 3, or with activities as from 4 on."""

import re
from typing import Any

from rules.core.fight import PARTY
from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES, DAMAGE_KINDS
from rules.text.phrase import say
from saves.errors import some_of
from saves.importers.found import Found, compact, first_number, plain_text
from saves.importers.monster5e import Monster, to_entry

_SIZES = {"tiny": "tiny", "sm": "small", "med": "medium", "lg": "large", "huge": "huge", "grg": "gargantuan"}
_SKILLS = {"ath": "athletics", "acr": "acrobatics", "slt": "sleight of hand", "ste": "stealth", "prc": "perception"}
_GROUPS = {"action": "actions", "bonus": "bonus_actions", "reaction": "reactions", "legendary": "legendary"}


def _system(document: Record) -> Record:
    found = document.get("system") or document.get("data")
    return found if isinstance(found, dict) else {}


def recognises(data: Record) -> bool:
    return "name" in data and {"abilities", "attributes"} <= _system(data).keys()


def _at(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _words(value: Any) -> list[str]:
    return [key for key, on in value.items() if on] if isinstance(value, dict) else list(value or ())


class _Actor:
    def __init__(self, data: Record) -> None:
        self.data, self.items = _system(data), [(item, _system(item)) for item in data.get("items") or ()]
        self.level = sum(
            first_number(own.get("levels")) or 0 for item, own in self.items if item.get("type") == "class"
        )
        self.proficiency = 2 + max(0, (self.level or int(float(_at(self.data, "details.cr") or 0))) - 1) // 4

    def modifier(self, ability: str) -> int:
        return ((first_number(_at(self.data, f"abilities.{ability}.value")) or 10) - 10) // 2

    def trained(self, ability: str, times: Any) -> int:
        return self.modifier(ability) + int(self.proficiency * float(times or 0))

    def armour_class(self) -> int | None:
        """Foundry stores only how to work it out."""
        ac, dexterity = _at(self.data, "attributes.ac") or {}, self.modifier("dex")
        worn = {
            _at(own, "type.value") or _at(own, "armor.type"): own.get("armor") or {}
            for item, own in self.items
            if item.get("type") == "equipment" and own.get("equipped")
        }
        bonus = {
            kind: (first_number(armour.get("value")) or 0) + (first_number(armour.get("magicalBonus")) or 0)
            for kind, armour in worn.items()
        }
        shield, suit = (
            bonus.get("shield", 0),
            next((kind for kind in ("heavy", "medium", "light") if kind in worn), None),
        )
        if ac.get("calc") in (None, "flat", "natural"):
            flat = first_number(ac.get("flat") or ac.get("value"))
            return flat + shield if flat and ac.get("calc") == "natural" else flat
        if ac["calc"] == "default" and suit:
            cap = worn[suit].get("dex")
            return bonus[suit] + shield + (0 if suit == "heavy" else dexterity if cap is None else min(dexterity, cap))
        bases = {
            "default": 10,
            "mage": 13,
            "draconic": 13,
            "unarmoredMonk": 10 + self.modifier("wis"),
            "unarmoredBarb": 10 + self.modifier("con"),
        }
        return bases[ac["calc"]] + dexterity + shield if ac["calc"] in bases else None


def _activity(own: Record, kind: str | None = None) -> Record:
    return next(
        (activity for activity in (own.get("activities") or {}).values() if kind in (None, activity.get("type"))), {}
    )


def _part(part: Record, plus: str = "") -> tuple[str, str]:
    dice = f"{part.get('number') or 1}d{part['denomination']}" if part.get("denomination") else ""
    custom = _at(part, "custom.formula") if _at(part, "custom.enabled") else None
    formula = custom or "+".join(filter(None, (dice, str(part.get("bonus") or ""))))
    if "d" in formula and "@mod" not in formula:
        formula += plus
    return formula, next(iter(part.get("types") or ()), "")


def _damage(own: Record, activity: Record, modifier: int) -> str:
    parts = [tuple(part) for part in _at(own, "damage.parts") or ()]
    if _at(own, "damage.base") and _at(activity, "damage.includeBase") is not False:
        parts = [_part(own["damage"]["base"], "+@mod")]
    parts += [_part(part) for part in _at(activity, "damage.parts") or ()]
    written = [
        (re.sub(r"\[[^]]*\]| ", "", str(dice)).replace("@mod", str(modifier)).replace("+-", "-"), kind)
        for dice, kind in parts
        if dice
    ]
    return " plus ".join(f"{dice} {kind if kind in DAMAGE_KINDS else ''}".strip() for dice, kind in written)


def _attack(actor: _Actor, item: Record, own: Record, text: str) -> Record | None:
    activity, properties, kind = (
        _activity(own, "attack"),
        _words(own.get("properties")),
        str(own.get("weaponType") or _at(own, "type.value")),
    )
    if not activity and own.get("actionType") not in ("mwak", "rwak", "msak", "rsak"):
        return None
    ranged = (
        own.get("actionType") in ("rwak", "rsak")
        or _at(activity, "attack.type.value") == "ranged"
        or kind.endswith("R")
    )
    usual = max("str", "dex", key=actor.modifier) if "fin" in properties else "dex" if ranged else "str"
    ability = own.get("ability") or _at(activity, "attack.ability") or usual
    modifier = actor.modifier(_at(actor.data, "attributes.spellcasting") if ability == "spellcasting" else ability)
    magic, stated = first_number(own.get("magicalBonus")) or 0, activity.get("attack") or own.get("attack") or {}
    bonus = first_number(own.get("attackBonus") or stated.get("bonus")) or 0
    if not stated.get("flat"):
        bonus += modifier + magic + (0 if own.get("proficient") in (False, 0) else actor.proficiency)
    reach = own.get("range") or {}
    distance = (
        "/".join(str(reach[key]) for key in ("value", "long") if reach.get(key))
        if ranged or "thr" in properties
        else ""
    )
    flags = {
        "thrown": "thr" in properties and not ranged,
        "two_handed": "two" in properties,
        "reach": "rch" in properties,
    }
    attack = {
        "name": item["name"],
        "bonus": bonus,
        "damage": _damage(own, activity, modifier + magic),
        "range": distance,
    }
    return compact(
        attack
        | flags
        | {
            "natural": kind == "natural" or item.get("type") != "weapon",
            "text": text.lstrip(". ") if "saving throw" in text.lower() else "",
        }
    )


def _read_item(actor: _Actor, item: Record, own: Record, monster: Monster) -> None:
    text = re.sub(
        r"(?:@\w+|&(?:amp;)?\w+)\[[^]]*\](?:\{([^}]*)\})?|\[\[[^]]*\]\](?:\{([^}]*)\})?",
        r"\1\2",
        str(_at(own, "description.value") or ""),
    )
    text, activity = " ".join(plain_text(text).split()), _activity(own)
    if item.get("type") == "spell":
        monster.stated.setdefault("spells", []).append({"name": item["name"]})
    elif attack := _attack(actor, item, own, text):
        monster.stated.setdefault("attacks", []).append(attack)
    elif item.get("type") in ("feat", "weapon"):
        use = activity.get("activation") or own.get("activation") or {}
        recovery = next(
            (
                way.get("formula")
                for way in _at(own, "uses.recovery") or ()
                if isinstance(way, dict) and way.get("period") == "recharge"
            ),
            None,
        )
        recharge, cost = _at(own, "recharge.value") or recovery, use.get("cost") or use.get("value") or 1
        usage = f" (Recharge {recharge})" if recharge else f" (Costs {cost})" if use.get("type") == "legendary" else ""
        getattr(monster, _GROUPS.get(use.get("type", ""), "traits")).append((item["name"] + usage, text))
    elif item.get("type") not in ("class", "equipment"):
        monster.other.append(item["name"])


def _defences(actor: _Actor, key: str) -> str:
    trait = _at(actor.data, f"traits.{key}") or {}
    named = _words(trait.get("value"))
    physical = (
        "bludgeoning, piercing, slashing"
        if "physical" in named
        else ", ".join(word for word in named if word in ("bludgeoning", "piercing", "slashing"))
    )
    mundane = "physical" in named or "mgc" in _words(trait.get("bypasses"))
    return "; ".join(
        [
            *(word for word in named if word not in physical),
            f"{physical} from nonmagical" if mundane else physical,
            str(trait.get("custom") or ""),
        ]
    )


def read(data: Record) -> Found:
    actor = _Actor(data)
    own, kind = actor.data, _at(actor.data, "details.type")
    hp = _at(own, "attributes.hp") or {}
    senses = _at(own, "attributes.senses.ranges") or _at(own, "attributes.senses") or {}
    skills = {name: _at(own, f"skills.{key}") or {} for key, name in _SKILLS.items()}
    monster = Monster(
        name=data["name"],
        kind=f"{_SIZES.get(_at(own, 'traits.size'), '')} "
        f"{kind.get('value', '') if isinstance(kind, dict) else kind or ''}",
        ac=actor.armour_class(),
        hp=hp.get("max") or hp.get("value"),
        hit_dice=hp.get("formula") or "",
        speed=", ".join(
            f"{how} {feet}" for how, feet in (_at(own, "attributes.movement") or {}).items() if first_number(feet)
        ),
        initiative=actor.modifier("dex")
        + (first_number(_at(own, "attributes.init.bonus")) or 0)
        + (actor.proficiency if "@prof" in str(_at(own, "attributes.init.bonus")) else 0),
        scores=[_at(own, f"abilities.{name}.value") for name in ABILITIES],
        saves={
            name: actor.trained(name, times)
            for name in ABILITIES
            if (times := _at(own, f"abilities.{name}.proficient"))
        },
        skills={
            name: actor.trained(skill.get("ability", "dex"), skill["value"])
            for name, skill in skills.items()
            if skill.get("value")
        },
        resist=_defences(actor, "dr"),
        immune=f"{_defences(actor, 'di')}; {_defences(actor, 'ci')}",
        vulnerable=_defences(actor, "dv"),
        senses=", ".join(f"{sense} {feet} ft." for sense, feet in senses.items() if type(feet) is int and feet),
        cr=_at(own, "details.cr"),
    )
    for item, details in actor.items:
        _read_item(actor, item, details, monster)
    attacks, spells = monster.stated.pop("attacks", []), monster.stated.pop("spells", [])
    casting = _at(own, "attributes.spellcasting") if spells else None
    monster.stated = compact(
        {
            "spellcasting": casting,
            "proficiency": actor.proficiency,
            "level": actor.level or None,
            "side": PARTY if data.get("type") == "character" else "",
        }
    )
    found = to_entry(monster, attacks)
    known = {spell["name"].lower() for spell in found.entry["spells"]}
    found.entry["spells"] += [spell for spell in spells if spell["name"].lower() not in known]
    effects = (
        [say("not-imported", what=some_of([effect.get("name") or effect.get("label") for effect in data["effects"]]))]
        if data.get("effects")
        else []
    )
    stated = [name for name in ABILITIES if _at(own, f"abilities.{name}")]
    unread = [name for name in stated if first_number(_at(own, f"abilities.{name}.value")) is None]
    remarks = [say("could-not-read", who=monster.name, what=name) for name in unread]
    return found._replace(remarks=[*found.remarks, *effects, *remarks])
