"""An actor's totals. Foundry stores none of them: only scores, formulas, items and the effects that change them."""

import json
import re
from contextlib import suppress
from copy import deepcopy
from typing import Any

from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES
from saves.importers import hero5e
from saves.importers.fields import at
from saves.importers.found import first_number
from saves.importers.foundry import formulas
from saves.importers.foundry.formulas import UnreadFormula

_MODES = {1: "multiply", 2: "add", 3: "downgrade", 4: "upgrade", 5: "override"}
_CHANGED = {"multiply": "({}) * ({})", "add": "{} + {}", "downgrade": "min({}, {})", "upgrade": "max({}, {})"}
_LISTS = re.compile(r"traits\.\w+\.(value|bypasses)$|\.(properties|types)$")
# The changes that reach a figure of the creature. Any other is reported.
_PLAYED = re.compile(
    r"system\.(abilities\.\w+\.(value|proficient|bonuses\.save)|skills\.\w+\.(value|bonuses\.check)"
    r"|attributes\.(ac\.(bonus|calc|flat|formula|min)|init\.bonus|hp\.(bonuses\.\w+|max|tempmax)|senses\..*"
    r"|movement\.(walk|fly|swim|climb|burrow))|traits\.(d[riv]|ci|weaponProf)\.value"
    r"|bonuses\.([mr][ws]ak\.(attack|damage)|abilities\.save|spell\.dc))"
    r"|flags\.dnd5e\.(initiativeAlert|weaponCriticalThreshold|diamondSoul)"
)
_ARMOUR_FORMULAS = {
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
    "default": "@attributes.ac.armor + @attributes.ac.dex",
}
_CASTER_DIVISORS = {"full": 1, "half": 2, "artificer": 2, "third": 3}
_MOST_LOOK_UPS = 20_000


def system(document: Record) -> Record:
    found = document.get("system") or document.get("data")
    return found if isinstance(found, dict) else {}


def listed(value: Any) -> list[Any]:
    """A set, which older versions store as flags, or a collection, which newer ones store by id."""
    if isinstance(value, dict):
        return [item if isinstance(item, dict) else key for key, item in value.items() if item]
    return list(value or ())


def _change(document: Record, key: str, mode: str, value: Any) -> None:
    *path, last = key.split(".")
    holder = document
    for step in path:
        if not isinstance(holder.get(step), dict):
            holder[step] = {}
        holder = holder[step]
    if isinstance(value, str):
        with suppress(ValueError):
            value = json.loads(value)
    old = holder.get(last)
    if _LISTS.search(key) and mode == "add":
        word = str(value)
        holder[last] = [item for item in listed(old) if item != word[1:]] if word[:1] == "-" else [*listed(old), word]
    elif mode == "override" or isinstance(value, bool) or (old in (None, "") and mode != "multiply"):
        holder[last] = value.replace("{}", str(old or "")) if isinstance(value, str) else value
    elif mode in _CHANGED:
        holder[last] = _CHANGED[mode].format(old or 0, value)


def _changes(effect: Record) -> list[tuple[str, str, Any]]:
    changes = effect.get("changes") or at(effect, "system.changes") or ()
    return [
        (
            re.sub(r"^data\.", "system.", change["key"]),
            change.get("type") or _MODES.get(change["mode"], ""),
            change["value"],
        )
        for change in changes
        if not effect.get("disabled") and change.get("key")
    ]


def is_in_use(item: Record) -> bool:
    own = item["system"]
    lacks_attuning = own.get("attunement") in ("required", 1) and not own.get("attuned")
    return own.get("equipped") is not False and not lacks_attuning


class Actor:
    def __init__(self, written: Record) -> None:
        self.document: Record = deepcopy(written | {"system": system(written), "data": None})
        self.data: Record = self.document["system"]
        self.items: list[Record] = [item | {"system": system(item)} for item in self.document.get("items") or ()]
        self.is_hero = written.get("type") == "character"
        self.classes = {
            item["system"].get("identifier") or item["name"].lower(): item["system"] for item in self.of_type("class")
        }
        self.levels = {name: first_number(own.get("levels")) or 0 for name, own in self.classes.items()}
        self.level = sum(self.levels.values())
        self.proficiency = 2 + max(0, max(self.level, first_number(at(self.data, "details.cr")) or 0) - 1) // 4
        rules = [at(holder, "system.source.rules") for holder in (self.document, *self.of_type("class"))]
        self.is_2024 = (rules[-1] or rules[0]) == "2024"
        self.unused: list[str] = []
        self._open: set[str] = set()
        self._look_ups = 0
        self._take_on_race()
        self._apply_effects()

    def of_type(self, *types: str) -> list[Record]:
        return [item for item in self.items if item.get("type") in types]

    def _take_on_race(self) -> None:
        for race in self.of_type("race"):
            for group in ("movement", "senses"):
                given = race["system"].get(group) or {}
                for key, feet in (given.get("ranges") or given).items():
                    own = at(self.data, f"attributes.{group}.{key}") or at(
                        self.data, f"attributes.{group}.ranges.{key}"
                    )
                    if first_number(feet) and not own:
                        _change(self.data, f"attributes.{group}.{key}", "override", feet)

    def _apply_effects(self) -> None:
        """Older versions copy an item's effects to its actor, where they must count only once."""
        effects = list(self.document.get("effects") or ())
        copied = {effect.get("name") or effect.get("label") for effect in effects}
        for item in self.items:
            for effect in item.get("effects") or ():
                if effect.get("type") == "enchantment":
                    is_applied = effect.get("transfer") or not str(effect.get("origin") or "-").endswith(
                        (item.get("_id") or "-", "-")
                    )
                    for change in _changes(effect) if is_applied else ():
                        _change(item, *change)
                elif (
                    effect.get("transfer")
                    and is_in_use(item)
                    and (effect.get("name") or effect.get("label")) not in copied
                ):
                    effects.append(effect)
        order = list(_MODES.values())
        changes = [
            (effect.get("name") or effect.get("label"), *change) for effect in effects for change in _changes(effect)
        ]
        features = {item["name"] for item in self.of_type("feat")}  # their own text says what they do
        for name, key, mode, value in sorted(
            changes, key=lambda change: order.index(change[2]) if change[2] in order else 0
        ):
            if _PLAYED.fullmatch(key) and (mode or key.startswith("flags")):
                _change(self.document, key, mode or "override", value)
            elif name not in features:
                self.unused.append(f"{name}: {key.removeprefix('system.')} {value}")
        self.unused += [
            str(effect.get("name") or effect.get("label"))
            for effect in self.document.get("effects") or ()
            if not effect.get("disabled") and not _changes(effect)
        ]

    def flag(self, name: str) -> Any:
        return at(self.document, f"flags.dnd5e.{name}")

    def look_up(self, path: str) -> Any:
        """What `@path` means in a formula. One that leads back to itself means nothing."""
        self._look_ups += 1
        if path in self._open or self._look_ups > _MOST_LOOK_UPS or len(self._open) > 10:
            return None
        self._open.add(path)
        try:
            return self._derived(path)
        finally:
            self._open.remove(path)

    def _derived(self, path: str) -> Any:
        match path.split("."):
            case ["prof"] | ["attributes", "prof"]:
                return self.proficiency
            case ["details", "level"]:
                return self.level
            case ["abilities", ability, "mod"]:
                return self.modifier(ability)
            case ["abilities", ability, "dc"]:
                return self.dc(ability)
            case ["attributes", "spell", "dc"] | ["attributes", "spelldc"]:
                return self.dc(self.spellcasting)
            case ["attributes", "spell", "mod"] | ["attributes", "spellmod"]:
                return self.modifier(self.spellcasting)
            case ["attributes", "spell", "attack"]:
                return self.modifier(self.spellcasting) + self.proficiency
            case ["attributes", "movement", "speed"]:
                return self.look_up("attributes.movement.walk")
            case ["attributes", "ac", ("armor" | "dex" | "shield") as part]:
                return self._worn()[part]
            case ["skills", skill, "passive"]:
                return 10 + self.skill(skill)
            case ["classes", name, "levels"]:
                return self.levels.get(name)
            case ["scale", name, scale, *part]:
                return self._scale(name, scale, part)
        value = at(self.data, path)
        with suppress(UnreadFormula):
            return formulas.whole(formulas.filled(value, self.look_up)) if value not in (None, "") else None
        return value

    def _scale(self, owner: str, name: str, part: list[str]) -> Any:
        for item in self.of_type("class", "subclass", "race"):
            own = item["system"]
            if (own.get("identifier") or item["name"].lower()) != owner:
                continue
            level = self.levels.get(own.get("classIdentifier") or owner, self.level)
            for step in listed(own.get("advancement")):
                title = re.sub(r"\W+", "-", str(step.get("title")).lower())
                scale = at(step, "configuration.scale") or {}
                reached = [scale[key] or {} for key in sorted(scale, key=int) if int(key) <= level]
                if reached and (at(step, "configuration.identifier") or title) == name:
                    value = {key: item for entry in reached for key, item in entry.items() if item is not None}
                    count = "" if part == ["die"] else value.get("number") or ""
                    whole = f"{count}d{value['faces']}" if "faces" in value else value.get("value")
                    return value.get(part[0], whole) if part else whole
        return None

    def number(self, formula: Any) -> int:
        """What a formula comes to. One that cannot be worked out counts as nothing, and is reported."""
        try:
            return formulas.whole(formulas.filled(formula, self.look_up))
        except UnreadFormula:
            self.unused.append(f"Formula: {formula}")
            return 0

    def total(self, *paths: str) -> int:
        return sum(self.number(at(self.data, path)) for path in paths)

    def score(self, ability: str) -> int | None:
        value = self.look_up(f"abilities.{ability}.value")
        return value if isinstance(value, int) else None

    def modifier(self, ability: str | None) -> int:
        score = self.score(ability) if ability in ABILITIES else None
        return 0 if score is None else (score - 10) // 2

    def dc(self, ability: str | None) -> int:
        return 8 + self.proficiency + self.modifier(ability) + self.total("bonuses.spell.dc")

    @property
    def spellcasting(self) -> str | None:
        of_classes = (at(own, "spellcasting.ability") for own in self.classes.values())
        return at(self.data, "attributes.spellcasting") or next(filter(None, of_classes), None)

    def _trained(self, times: Any) -> int:
        return self.number(f"{self.proficiency} * ({times or 0})")

    def save(self, ability: str) -> int:
        times = 1 if self.flag("diamondSoul") else at(self.data, f"abilities.{ability}.proficient")
        bonus = self.total(f"abilities.{ability}.bonuses.save", "bonuses.abilities.save")
        return self.modifier(ability) + self._trained(times) + bonus

    def skill(self, key: str) -> int:
        skill = at(self.data, f"skills.{key}") or {}
        return (
            self.modifier(skill.get("ability"))
            + self._trained(skill.get("value"))
            + self.total(f"skills.{key}.bonuses.check")
        )

    def initiative(self) -> int:
        alert = (self.proficiency if self.is_2024 else 5) if self.flag("initiativeAlert") else 0
        return (
            self.modifier(at(self.data, "attributes.init.ability") or "dex")
            + self.total("attributes.init.bonus")
            + alert
        )

    def _worn(self) -> dict[str, int]:
        parts = {"armor": 10, "dex": self.modifier("dex"), "shield": 0}
        for item in reversed(self.of_type("equipment")):  # of two suits, the first counts
            own, armour = item["system"], item["system"].get("armor") or {}
            kind = at(own, "type.value") or armour.get("type")
            if not own.get("equipped") or kind not in ("light", "medium", "heavy", "natural", "shield"):
                continue
            value = self.number(armour.get("value")) + (
                self.number(armour.get("magicalBonus")) if is_in_use(item) else 0
            )
            if kind == "shield":
                parts["shield"] = value
            else:
                most = 99 if armour.get("dex") is None else self.number(armour["dex"])
                parts |= {"armor": value, "dex": 0 if kind == "heavy" else min(most, self.modifier("dex"))}
        return parts

    def armour_class(self) -> int | None:
        ac = at(self.data, "attributes.ac") or {}
        way = ac.get("calc") or "flat"
        if way == "flat":
            return self.number(ac.get("flat") or ac.get("value")) or None
        formula = {"natural": ac.get("flat"), "custom": ac.get("formula")}.get(way) or _ARMOUR_FORMULAS.get(way)
        base = self.number(formula)
        return (
            max(base + self._worn()["shield"] + self.number(ac.get("bonus")), self.number(ac.get("min")))
            if base
            else None
        )

    def most_hit_points(self) -> int | None:
        """A hero's are stored only where they were typed over those that her levels give."""
        most = self.total("attributes.hp.max")
        if not most and self.is_hero:
            for own in self.classes.values():
                die = first_number(at(own, "hd.denomination") or own.get("hitDice")) or 0
                steps = (step for step in listed(own.get("advancement")) if step.get("type") == "HitPoints")
                for rolled in (at(next(steps, None), "value") or {}).values():
                    gained = {"max": die, "avg": die // 2 + 1}.get(rolled) or self.number(rolled)
                    most += max(1, gained + self.modifier("con"))
            if most:
                most += self.level * self.total("attributes.hp.bonuses.level") + self.total(
                    "attributes.hp.bonuses.overall"
                )
        return most + self.total("attributes.hp.tempmax") if most else self.total("attributes.hp.value") or None

    def slots(self) -> tuple[dict[str, int], dict[str, int]]:
        """Its spell slots, and those of them that a hero has used."""
        casters = [
            (at(own, "spellcasting.progression"), self.levels.get(own.get("classIdentifier") or name, 0))
            for name, own in (*self.classes.items(), *(("", item["system"]) for item in self.of_type("subclass")))
        ]
        shares = [(kind, level, _CASTER_DIVISORS[kind]) for kind, level in casters if kind in _CASTER_DIVISORS]
        level = sum(
            -(-level // part) if kind == "artificer" or (len(shares) == 1 and level >= part) else level // part
            for kind, level, part in shares
        )
        most = hero5e.spell_slots(level or self.total("attributes.spell.level") or self.total("details.spellLevel"))
        stored: dict[str, Record] = {str(level): at(self.data, f"spells.spell{level}") or {} for level in range(1, 10)}
        most |= {
            level: self.number(slot["override"]) for level, slot in stored.items() if slot.get("override") is not None
        }
        pact = hero5e.pact_slots(sum(level for kind, level in casters if kind == "pact"))
        left = hero5e.added(
            {level: self.number(slot.get("value")) for level, slot in stored.items()},
            dict.fromkeys(pact, self.total("spells.pact.value")),
        )
        most = hero5e.added(most, pact)
        used = {level: count - left.get(level, 0) for level, count in most.items() if count > left.get(level, 0)}
        return most, used if self.is_hero and self.data.get("spells") else {}
