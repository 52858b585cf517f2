"""What an item does: the figures of its attacks and saves. An item from before version 4 is given an activity."""

from typing import Any

from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES, DAMAGE_KINDS
from saves.importers.fields import at
from saves.importers.found import compact
from saves.importers.foundry import formulas
from saves.importers.foundry.actor import Actor, is_in_use, listed

Parts = list[tuple[str, str]]  # dice, and their type of damage

_PROPERTIES = {"two_handed": "two", "reach": "rch", "finesse": "fin", "light": "lgt"}
_PROFICIENCIES = {"simpleM": "sim", "simpleR": "sim", "martialM": "mar", "martialR": "mar"}


def _from_old_fields(own: Record) -> list[Record]:
    kind, target = str(own.get("actionType") or ""), own.get("target") or {}
    parts = [
        {"custom": {"enabled": True, "formula": part[0]}, "types": part[1:]} for part in at(own, "damage.parts") or ()
    ]
    common = {
        "activation": {"type": at(own, "activation.type"), "value": at(own, "activation.cost")},
        "damage": {"parts": parts, "onSave": "half" if "half" in str(at(own, "description.value")) else "none"},
        "target": {"template": {"type": target.get("type"), "size": target.get("value")}},
    }
    if kind in ("mwak", "rwak", "msak", "rsak"):
        way = {
            "value": "melee" if kind[0] == "m" else "ranged",
            "classification": "spell" if kind[1] == "s" else "weapon",
        }
        attack = {"ability": own.get("ability"), "bonus": own.get("attackBonus"), "type": way} | (
            own.get("attack") or {}
        )
        return [common | {"type": "attack", "attack": attack}]
    if at(own, "save.ability"):
        scaling = {"flat": "", "spell": "spellcasting"}.get(own["save"].get("scaling"), own["save"].get("scaling"))
        save = {"ability": own["save"]["ability"], "dc": {"calculation": scaling, "formula": own["save"].get("dc")}}
        return [common | {"type": "save", "save": save}]
    return [common]


def _formula(part: Record) -> str:
    if at(part, "custom.enabled"):
        return str(part["custom"].get("formula") or "")
    dice = f"{part.get('number') or 1}d{part['denomination']}" if part.get("denomination") else ""
    return " + ".join(filter(None, (dice, str(part.get("bonus") or ""))))


class Item:
    def __init__(self, actor: Actor, document: Record) -> None:
        self.actor, self.document, self.name = actor, document, str(document["name"])
        self.own: Record = document["system"]
        by_id = self.own.get("activities") or dict(enumerate(_from_old_fields(self.own)))
        self.activities: dict[Any, Record] = dict(sorted(by_id.items(), key=lambda pair: pair[1].get("sort") or 0))
        self.properties = listed(self.own.get("properties"))
        self.is_weapon = document.get("type") == "weapon"
        self.kind = str(self.own.get("weaponType") or at(self.own, "type.value") or "")
        self.magic = (
            actor.number(self.own.get("magicalBonus"))
            if is_in_use(document | {"system": self.own | {"equipped": True}})
            else 0
        )

    def of_type(self, *types: str) -> list[Record]:
        return [activity for activity in self.activities.values() if activity.get("type") in types]

    def is_ranged(self, activity: Record) -> bool:
        stated = at(activity, "attack.type.value")
        return stated == "ranged" if stated else self.kind.endswith("R")

    def is_spell(self, activity: Record) -> bool:
        return bool(at(activity, "attack.type.classification") == "spell")

    def _ability(self, activity: Record) -> str | None:
        if activity.get("type") == "save":
            stated = at(activity, "save.dc.calculation")
        else:
            stated = at(activity, "attack.ability")
        if stated in (*ABILITIES, "none"):
            return str(stated)
        if stated == "spellcasting" or self.is_spell(activity) or activity.get("type") != "attack":
            return self.actor.spellcasting
        if "fin" in self.properties or (self.kind == "natural" and "activities" in self.own):
            return max("str", "dex", key=self.actor.modifier)
        return (
            "dex" if (self.kind.endswith("R") if self.kind in _PROFICIENCIES else self.is_ranged(activity)) else "str"
        )

    def filled(self, formula: Any, activity: Record) -> str:
        def look_up(path: str) -> Any:
            if path == "mod":
                return self.actor.modifier(self._ability(activity))
            return at(self.own, path.removeprefix("item.")) if path.startswith("item.") else self.actor.look_up(path)

        return formulas.filled(formula, look_up)

    def _actors_bonus(self, activity: Record, to: str) -> Any:
        kind = f"{'r' if self.is_ranged(activity) else 'm'}{'s' if self.is_spell(activity) else 'w'}ak"
        return at(self.actor.data, f"bonuses.{kind}.{to}") if activity.get("type") == "attack" else None

    def _is_proficient(self) -> bool:
        if self.own.get("proficient") is not None:
            return bool(self.own["proficient"])
        known = listed(at(self.actor.data, "traits.weaponProf.value"))
        is_known = _PROFICIENCIES.get(self.kind) in known or at(self.own, "type.baseItem") in known
        return not self.actor.is_hero or not self.is_weapon or self.kind == "natural" or is_known

    def attack_bonus(self, activity: Record) -> int:
        bonus = formulas.whole(self.filled(at(activity, "attack.bonus"), activity))
        if at(activity, "attack.flat"):
            return bonus
        bonus += self.actor.modifier(self._ability(activity)) + self.actor.number(
            self._actors_bonus(activity, "attack")
        )
        return bonus + self.magic + (self.actor.proficiency if self._is_proficient() else 0)

    def dc(self, activity: Record, key: str = "save") -> int:
        way = at(activity, f"{key}.dc.calculation")
        if not way:
            return formulas.whole(self.filled(at(activity, f"{key}.dc.formula"), activity))
        return self.actor.dc(way if way in ABILITIES else self.actor.spellcasting)

    def _base(self, activity: Record, *, two_handed: bool) -> list[Record]:
        base = at(self.own, "damage.base") or {}
        if activity.get("type") != "attack" or at(activity, "damage.includeBase") is False or not _formula(base):
            return []
        if two_handed:
            larger = compact(at(self.own, "damage.versatile") or {})
            sides = larger.get("denomination") or min(12, (base.get("denomination") or 0) + 2)
            base = larger | {
                "denomination": sides,
                "number": larger.get("number") or base.get("number"),
                "types": base.get("types"),
            }
        formula = _formula(base)
        is_rolled = "d" in formulas.dice(self.filled(formula, activity))
        if (
            self.is_weapon
            and is_rolled
            and "@mod" not in formula
            and not (self.is_spell(activity) and self.kind == "natural")
        ):
            formula += " + @mod"
        return [base | {"custom": {"enabled": True, "formula": formula}}]

    def damage(self, activity: Record, *, two_handed: bool = False) -> Parts:
        parts = [*self._base(activity, two_handed=two_handed), *(at(activity, "damage.parts") or ())]
        parts += [activity["healing"]] if activity.get("healing") else []
        written = [(_formula(part), listed(part.get("types"))) for part in parts if _formula(part)]
        if written and activity.get("type") == "attack":
            written[0] = (
                f"{written[0][0]} + {self.magic} + {self._actors_bonus(activity, 'damage') or 0}",
                written[0][1],
            )
        return [
            (formulas.dice(self.filled(formula, activity)), " or ".join(kind for kind in kinds if kind in DAMAGE_KINDS))
            for formula, kinds in written
        ]

    def distance(self, activity: Record) -> Record:
        """An activity has its item's range unless it says otherwise."""
        is_own = at(activity, "range.override") or not self.own.get("range")
        return (activity.get("range") if is_own else self.own["range"]) or {}

    def shot(self, activity: Record) -> str:
        """Its range as `80/320`, if it is shot or thrown."""
        feet = self.distance(activity)
        goes_far = self.is_ranged(activity) or "thr" in self.properties
        goes_far = goes_far or (self.kind == "natural" and "reach" in feet and bool(feet.get("value")))
        return "/".join(str(self.actor.number(feet[key])) for key in ("value", "long") if goes_far and feet.get(key))

    def attack(self, activity: Record) -> Record:
        shot, damage = self.shot(activity), self.damage(activity)
        versatile = (
            self.damage(activity, two_handed=True)[:1] if "ver" in self.properties and "activities" in self.own else []
        )
        flags = {
            "thrown": bool(shot) and not self.is_ranged(activity),
            "natural": self.kind == "natural" or not self.is_weapon,
            "spell": self.is_spell(activity),
            **{ours: theirs in self.properties for ours, theirs in _PROPERTIES.items()},
        }
        attack = {
            "name": self.name,
            "bonus": self.attack_bonus(activity),
            "damage": written_damage(damage),
            "versatile": written_damage(versatile),
            "range": shot,
            "magic": self.magic or None,
            "material": [
                ours for ours, theirs in (("silver", "sil"), ("adamantine", "ada")) if theirs in self.properties
            ],
            "crit": (self.is_weapon and self.actor.number(self.actor.flag("weaponCriticalThreshold"))) or None,
        }
        return compact(attack) | {key: True for key, is_so in flags.items() if is_so}

    def limit(self) -> str:
        """Its uses, as a stat block has them in brackets."""
        first = next(iter(self.activities.values()))
        for uses in (self.own.get("uses") or {}, {} if len(self.activities) > 1 else first.get("uses") or {}):
            recovery = uses.get("recovery")
            way = recovery[0] if isinstance(recovery, list) and recovery else {"period": uses.get("per")}
            if face := at(self.own, "recharge.value") or (
                way.get("period") == "recharge" and (way.get("formula") or 6)
            ):
                return f"Recharge {face}"
            if way.get("period") in ("day", "lr", "sr", "dawn", "dusk") and (
                most := self.actor.number(uses.get("max"))
            ):
                return "Recharges after a Short or Long Rest" if (way["period"], most) == ("sr", 1) else f"{most}/Day"
        return ""


def written_damage(parts: Parts) -> str:
    """Where the type is a choice, the first is taken."""
    return " plus ".join(f"{dice} {kind.partition(' or ')[0]}".strip() for dice, kind in parts)
