"""The totals of an actor of Foundry's pf1, which stores only what they are made of."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.core.readers import Record
from rules.pathfinder.vocabulary import ABILITIES
from saves.importers.fields import at
from saves.importers.foundry import formulas

SIZES = ("fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col")
_SIZE_MODIFIERS = (8, 4, 2, 1, 0, -1, -2, -4, -8)
_STACKING = ("untyped", "untypedPerm", "dodge", "racial", "penalty", "circumstance")
_BAB = {"high": 1, "med": 0.75, "low": 0.5}
# A compendium leaves out what has its usual value.
_USUAL: dict[str, Record] = {"class": {"level": 1, "hp": 8, "bab": "low"}}
_MOVING = {"swm": "swim", "clm": "climb"}  # such a speed adds to its skill
_NOT_IN_CMD = ("base", "enh", "size", "racial", "alchemical", "competence", "resist", "trait", "inherent")


class Item(NamedTuple):
    name: str
    type: str
    values: Record

    def get(self, path: str) -> Any:
        return at(self.values, path)

    @property
    def kind(self) -> str:
        """Older versions have a key of their own for each type of item."""
        return str(self.get("subType") or self.get(f"{self.type}Type") or "")

    @property
    def is_in_force(self) -> bool:
        if self.type == "buff":
            return bool(self.get("active"))
        if self.type == "implant":
            return bool(self.get("implanted"))
        return not self.get("disabled") and self.get("equipped") is not False


class Change(NamedTuple):
    item: Item
    type: str
    formula: Any


def _own(record: Record) -> Record:
    return record.get("system") or record.get("data") or {}


class Actor:
    def __init__(self, data: Record) -> None:
        self.values = _own(data)
        self.items = [
            Item(str(item.get("name", "?")), item["type"], _USUAL.get(item["type"], {}) | _own(item))
            for item in data["items"]
        ]
        self.classes = [item for item in self.of_type("class") if item.kind != "mythic"]
        self.hit_dice = sum(map(_level, self.classes))
        self.size = SIZES.index(self.get("traits.size") or "med")
        self.unused: list[str] = []
        self._changes: dict[str, list[Change]] = defaultdict(list)
        self._totals: dict[str, dict[str, int]] = {}
        for item in filter(lambda item: item.is_in_force, self.items):
            for change in item.get("changes") or ():
                target = change.get("subTarget") or change.get("target")
                if change.get("operator", "add") in ("add", "+"):
                    kind = change.get("modifier") or change.get("type") or "untyped"
                    self._changes[target].append(Change(item, kind, change.get("formula")))
                else:
                    self.unused.append(f"{item.name}: {target} = {change.get('formula')}")

    def get(self, path: str) -> Any:
        return at(self.values, path)

    def of_type(self, *types: str) -> list[Item]:
        return [item for item in self.items if item.type in types]

    def number(self, formula: object, item: Item | None = None, **values: int) -> int:
        """A formula that cannot be worked out counts as 0, and is reported."""
        try:
            return formulas.whole(formulas.filled(formula, lambda path: values.get(path, self.look_up(path, item))))
        except formulas.UnreadFormula:
            self.unused.append(f"{item.name}: {formula}" if item else str(formula))
            return 0

    def look_up(self, path: str, item: Item | None = None) -> float | None:
        if ability := re.fullmatch(r"abilities\.(\w+)\.(mod|total)", path):
            return self.modifier(ability[1]) if ability[2] == "mod" else self.score(ability[1])
        if named := re.fullmatch(r"classes\.(\w+)\.level", path):
            return self.level_in(named[1])
        if path == "class.level" and item:
            return self.level_in(item.get("class") or "") or None
        if path.endswith(".rank"):
            return self.get(path) or 0
        known = {"attributes.hd.total": self.hit_dice, "attributes.bab.total": self.bab, "size": self.size}
        value = item.get(path.removeprefix("item.")) if item and path.startswith("item.") else self.get(path)
        return known.get(path, value if isinstance(value, int | float) else None)

    def level_in(self, tag: str) -> int:
        return sum(_level(item) for item in self.classes if tag.lower() in (item.name.lower(), item.get("tag")))

    # Changes

    def by_type(self, target: str) -> dict[str, int]:
        """Bonuses of one type do not stack, but for a few. A formula that leans on its own target sees none of them."""
        if target not in self._totals:
            self._totals[target] = {}
            totals: dict[str, int] = defaultdict(int)
            for item, kind, formula in self._changes.get(target, ()):
                amount = self.number(formula, item)
                kind = "penalty" if amount < 0 and kind != "dodge" else kind
                totals[kind] = totals[kind] + amount if kind in _STACKING else max(totals[kind], amount)
            self._totals[target] = dict(totals)
        return self._totals[target]

    def bonus(self, *targets: str) -> int:
        totals: dict[str, int] = defaultdict(int)
        for kind, amount in (pair for target in targets for pair in self.by_type(target).items()):
            totals[kind] = totals[kind] + amount if kind in _STACKING else max(totals[kind], amount)
        return sum(totals.values())

    def changes_left(self) -> Iterator[str]:
        """Those to a target that nothing has asked for."""
        for target, changes in self._changes.items():
            if target not in self._totals:
                yield from (f"{change.item.name}: {target} {change.formula}" for change in changes)

    # Totals

    def score(self, ability: str) -> int | None:
        value = (self.get(f"abilities.{ability}") or {}).get("value", 10) if ability in ABILITIES else None
        if value is None:
            return None
        return max(0, int(value) + self.bonus(ability) - int(self.get(f"abilities.{ability}.drain") or 0))

    def modifier(self, ability: str) -> int:
        score = self.score(ability)
        return 0 if score is None else score // 2 - 5

    def by_ability(self, path: str, usual: str) -> int:
        """The modifier of the ability that the sheet names there. It may name none."""
        named = self.get(f"attributes.{path}")
        return self.modifier(usual if named is None else named)

    @property
    def bab(self) -> int:
        return sum(int(_level(item) * _BAB.get(item.get("bab"), 0)) for item in self.classes)

    @property
    def size_modifier(self) -> int:
        return _SIZE_MODIFIERS[self.size]

    def save(self, save: str, ability: str) -> int:
        base = sum(_class_save(item, item.get(f"savingThrows.{save}.value") or "low") for item in self.classes)
        base += int(self.get(f"attributes.savingThrows.{save}.base") or 0)
        return base + self.by_ability(f"savingThrows.{save}.ability", ability) + self.bonus(save, "allSavingThrows")

    def most_hit_points(self) -> int:
        rolled = sum(int(item.get("hp") or 0) + int(item.get("fc.hp.value") or 0) for item in self.of_type("class"))
        return rolled + self.by_ability("hpAbility", "con") * self.hit_dice + self.bonus("mhp")

    def worn(self) -> list[Item]:
        return [item for item in self.of_type("equipment") if item.is_in_force]

    def _layer(self, target: str, own: int) -> int:
        """Armour, a shield or natural armour, with what is added to it."""
        changes = dict(self.by_type(target))
        return max(own, changes.pop("base", 0)) + sum(changes.values())

    def armor(self, *, shield: bool) -> int:
        pieces = (
            int(item.get("armor.value") or 0) // (2 if item.get("broken") else 1) + int(item.get("armor.enh") or 0)
            for item in self.worn()
            if (item.kind == "shield") == shield
        )
        return self._layer("sac" if shield else "aac", max(pieces, default=0))

    def armor_classes(self) -> tuple[int, int, int]:
        """Plain, touch and flat-footed."""
        limits = [item.get("armor.dex") for item in self.worn() if item.get("armor.dex") not in (None, "")]
        agility = min([self.by_ability("ac.normal.ability", "dex"), *(int(n) + self.bonus("mDexA") for n in limits)])
        touch = 10 + agility + self.size_modifier + self.bonus("ac")
        natural = self._layer("nac", self.number(self.get("attributes.naturalAC")))
        plain = touch + natural + self.armor(shield=False) + self.armor(shield=True)
        lost = max(0, agility) + self.by_type("ac").get("dodge", 0)
        return plain, touch + self.bonus("tac"), plain - lost + self.bonus("ffac")

    def cmb(self) -> int:
        return self.bab + self.by_ability("cmbAbility", "str") - self.size_modifier + self.bonus("cmb")

    def cmd(self) -> int:
        scores = self.by_ability("cmd.strAbility", "str") + self.by_ability("cmd.dexAbility", "dex")
        from_ac = sum(amount for kind, amount in self.by_type("ac").items() if kind not in _NOT_IN_CMD)
        return 10 + self.bab + scores - self.size_modifier + from_ac + self.bonus("cmd")

    def skill(self, key: str, ability: str) -> int:
        rank = int(self.get(f"skills.{key}.rank") or 0)
        is_of_its_class = any(item.get(f"classSkills.{key}") for item in self.items)
        total = rank + self.modifier(ability) + self.bonus(f"skill.{key}", "skills", f"{ability}Skills")
        if rank and is_of_its_class:
            total += 3
        if ability in ("str", "dex"):
            penalties = (abs(int(item.get("armor.acp") or 0)) - bool(item.get("masterwork")) for item in self.worn())
            total -= sum(max(0, penalty) for penalty in penalties)
        if key == "ste":
            total += 4 * (SIZES.index("med") - self.size)
        if key in _MOVING and self.get(f"attributes.speed.{_MOVING[key]}.base"):
            total += 8
        return total


def _level(item: Item) -> int:
    return int(item.get("level") or 0)


def _class_save(item: Item, progression: str) -> int:
    level = _level(item)
    if item.kind == "prestige":
        return {"high": (level + 1) // 2, "low": (level + 1) // 3}.get(progression, 0)
    return {"high": 2 + level // 2, "low": level // 3}.get(progression, 0)
