"""A character from D&D Beyond's character service. It stores no total: only scores, gear and a list of modifiers."""

import re
from typing import Any

from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES
from saves.importers import hero5e, spells5e
from saves.importers.checked5e import checked_entry
from saves.importers.fields import ABILITY_NAMES, at, flat
from saves.importers.found import Found, compact
from saves.importers.monster5e import Monster

_SIZES = {2: "tiny", 3: "small", 4: "medium", 5: "large", 6: "huge", 7: "gargantuan"}
_LIGHT, _MEDIUM, _HEAVY, _SHIELD = 1, 2, 3, 4
_SKILLS = {"athletics": "str", "acrobatics": "dex", "sleight-of-hand": "dex", "stealth": "dex", "perception": "wis"}
_CONDITIONS = (
    "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible", "paralyzed",
    "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
)  # fmt: skip
_PROPERTIES = {"Finesse": "finesse", "Light": "light", "Reach": "reach", "Two-Handed": "two_handed", "Thrown": "thrown"}
_TIMES = {1: "action", 3: "bonus action", 4: "reaction", 6: "minute", 7: "hour"}
# The kinds of value that a player may type over the sheet's own.
_AC, _AC_BONUSES, _RENAMED = 1, (2, 3), 8
_IN_A_FIGHT = ("bonus", "set", "damage", "advantage", "disadvantage", "immunity", "resistance", "vulnerability")


def recognises(data: Record) -> bool:
    return {"baseHitPoints", "stats", "classes", "modifiers"} <= data.keys()


def _ability(number: Any) -> str | None:
    return ABILITIES[number - 1] if number in range(1, 7) else None


def _slug(name: Any) -> str:
    return re.sub(r"\W+", "-", str(name).lower())


class _Hero:
    def __init__(self, data: Record) -> None:
        self.data = data
        self.levels = {taken["definition"]["name"].lower(): taken["level"] for taken in data["classes"]}
        self.level = sum(self.levels.values())
        self.proficiency = 2 + (max(1, self.level) - 1) // 4
        self.gear = [item for item in data.get("inventory") or () if item.get("definition")]
        self.armour = {
            at(item, "definition.armorTypeId"): item
            for item in self.gear
            if item.get("equipped") and at(item, "definition.armorClass")
        }
        self.is_armoured = bool(self.armour.keys() & {_LIGHT, _MEDIUM, _HEAVY})
        self.modifiers = [
            modifier for source, given in data["modifiers"].items() if source != "item" for modifier in given or ()
        ]
        self.modifiers += [
            modifier
            for item in self.gear
            if item.get("equipped")
            and at(item, "definition.filterType") != "Weapon"
            and not at(item, "definition.isConsumable")
            for modifier in self.granted(item)
        ]
        self.used: set[int] = set()

    def granted(self, item: Record) -> list[Record]:
        given = at(item, "definition.grantedModifiers") or ()
        return [modifier for modifier in given if item.get("isAttuned") or not modifier.get("requiresAttunement")]

    def matching(self, kind: str, *subjects: str) -> list[Record]:
        """One with a restriction is for the player to apply, unless that only says how high a score may go."""
        found = [
            modifier
            for modifier in self.modifiers
            if modifier["type"] == kind
            and (not subjects or modifier["subType"] in subjects)
            and (not modifier.get("restriction") or modifier["subType"].endswith("-score"))
        ]
        self.used.update(map(id, found))
        return found

    def _value(self, modifier: Record) -> int:
        ability = None if modifier["subType"].endswith("-score") else _ability(modifier.get("statId"))
        trained = self.proficiency if 1 in (modifier.get("bonusTypes") or ()) else 0
        return int(modifier.get("value") or 0) + (self.modifier(ability) if ability else 0) + trained

    def bonus(self, *subjects: str) -> int:
        return sum(map(self._value, self.matching("bonus", *subjects)))

    def best(self, kind: str, subject: str) -> int:
        return max(map(self._value, self.matching(kind, subject)), default=0)

    def score(self, ability: str) -> int:
        number, subject = ABILITIES.index(ability) + 1, f"{ABILITY_NAMES[ability].lower()}-score"
        base, more, typed = (
            next((stat["value"] for stat in self.data.get(key) or () if stat["id"] == number), None) or 0
            for key in ("stats", "bonusStats", "overrideStats")
        )
        raised = [
            modifier for modifier in self.matching("bonus", "ability-score-maximum") if modifier.get("statId") == number
        ]
        most = 20 + sum(modifier["value"] or 0 for modifier in raised)
        return typed or max(min(base + self.bonus(subject), max(most, base)) + more, self.best("set", subject))

    def modifier(self, ability: str) -> int:
        return (self.score(ability) - 10) // 2

    def trained(self, subject: str) -> int:
        times = 2 if self.matching("expertise", subject) else 1 if self.matching("proficiency", subject) else 0
        return self.proficiency * times + self.bonus(subject)

    def typed(self, *kinds: int, item: Record | None = None) -> list[Any]:
        found = [
            value
            for value in self.data.get("characterValues") or ()
            if value["typeId"] in kinds and (item is None or str(value.get("valueId")) == str(item.get("id")))
        ]
        self.used.update(map(id, found))
        return [value["value"] for value in found if value["value"] is not None]

    def armour_class(self) -> int:
        dexterity, has_shield = self.modifier("dex"), _SHIELD in self.armour
        most = {
            _LIGHT: dexterity,
            _MEDIUM: min(dexterity, self.best("set", "ac-max-dex-armored-modifier") or 2),
            _HEAVY: 0,
        }
        suits = [item["definition"]["armorClass"] + most[kind] for kind, item in self.armour.items() if kind in most]
        armoured, bare = self.bonus("armored-armor-class"), self.bonus("unarmored-armor-class")
        # A monk's Unarmored Defense, which adds Wisdom, is lost behind a shield.
        ways = [
            way for way in self.matching("set", "unarmored-armor-class") if not (has_shield and way.get("statId") == 5)
        ]
        if self.matching("ignore", "unarmored-dex-ac-bonus"):
            dexterity = 0
        base = max(suits) + armoured if suits else 10 + dexterity + bare + max(map(self._value, ways), default=0)
        shield = self.armour[_SHIELD]["definition"]["armorClass"] if has_shield else 0
        worked_out = base + shield + self.bonus("armor-class") + sum(self.typed(*_AC_BONUSES))
        return int(next(iter(self.typed(_AC)), worked_out))

    def most_hit_points(self) -> int:
        """A class's bonus for each level counts that class's levels alone."""
        of_class = {
            at(feature, "definition.id"): taken["level"]
            for taken in self.data["classes"]
            for feature in taken.get("classFeatures") or ()
        }
        from_classes = self.data["modifiers"].get("class") or ()
        more = sum(
            self._value(modifier)
            * (of_class.get(modifier.get("componentId"), self.level) if modifier in from_classes else self.level)
            for modifier in self.matching("bonus", "hit-points-per-level")
        )
        worked_out = self.data["baseHitPoints"] + self.modifier("con") * self.level + more
        return int((self.data.get("overrideHitPoints") or worked_out) + (self.data.get("bonusHitPoints") or 0))

    def speed(self) -> str:
        feet = dict(at(self.data, "race.weightSpeeds.normal") or {"walk": 30})
        unarmoured = self.bonus("unarmored-movement")
        feet["walk"] = max(feet["walk"], self.best("set", "innate-speed-walking")) + self.bonus(
            "speed", "speed-walking"
        )
        feet["walk"] += 0 if self.armour else unarmoured
        return ", ".join(f"{way} {value} ft.".removeprefix("walk ") for way, value in feet.items() if value)

    def martial_die(self) -> int:
        """The sides of a monk's die, by the rules of 2014 unless the sheet states it."""
        stated = (
            at(feature, "levelScale.dice.diceValue")
            for taken in self.data["classes"]
            for feature in taken.get("classFeatures") or ()
            if at(feature, "definition.name") == "Martial Arts"
        )
        level = 0 if self.armour else self.levels.get("monk", 0)
        return level and (next(stated, None) or 4 + 2 * sum(level >= step for step in (5, 11, 17)))

    def weapon(self, item: Record) -> Record:
        own = item["definition"]
        marks = {mark["name"]: mark.get("notes") for mark in own.get("properties") or ()}
        is_ranged, sides = own.get("attackType") == 2, at(own, "damage.diceValue") or 0
        is_monks = (
            self.martial_die()
            and not is_ranged
            and (own.get("isMonkWeapon") or (own.get("categoryId") == 1 and "Two-Handed" not in marks))
        )
        ability = (
            max("str", "dex", key=self.modifier) if "Finesse" in marks or is_monks else "dex" if is_ranged else "str"
        )
        magic = sum(given["value"] or 0 for given in self.granted(item) if given["subType"] == "magic")
        category = "simple-weapons" if own.get("categoryId") == 1 else "martial-weapons"
        trained = self.proficiency if self.matching("proficiency", category, _slug(own.get("type"))) else 0
        way, flat_bonus = "ranged" if is_ranged else "melee", self.modifier(ability) + magic
        dueling = sum(map(self._value, self.matching("damage", "one-handed-melee-attacks")))
        one_handed = flat_bonus + (0 if is_ranged or "Two-Handed" in marks else dueling)
        dice = f"1d{self.martial_die()}" if is_monks and self.martial_die() > sides else at(own, "damage.diceString")
        kind = str(own.get("damageType") or "").lower()
        extra = [given for given in self.granted(item) if given["type"] == "damage"]
        always = [
            f"{at(given, 'dice.diceString') or given['value']} {given['subType']}"
            for given in extra
            if not given.get("restriction")
        ]
        attack = {
            "name": next(iter(self.typed(_RENAMED, item=item)), own["name"]),
            "bonus": flat_bonus + trained + self.bonus("weapon-attacks", f"{way}-weapon-attacks", f"{way}-attacks"),
            "damage": " plus ".join([f"{dice or 1}{one_handed:+} {kind}", *always])
            if own.get("damage") or own.get("fixedDamage")
            else "",
            "versatile": f"{marks['Versatile']}{flat_bonus:+} {kind}" if marks.get("Versatile") else "",
            "range": f"{own['range']}/{own.get('longRange') or own['range']}" if is_ranged or "Thrown" in marks else "",
            "magic": magic or None,
            "text": "; ".join(
                f"{at(given, 'dice.diceString') or given['value']} {given['subType']}: {given['restriction']}"
                for given in extra
                if given.get("restriction")
            ),
        }
        flags = {
            ours: True
            for theirs, ours in _PROPERTIES.items()
            if theirs in marks and not (is_ranged and ours == "thrown")
        }
        return compact(attack) | flags

    def attacks(self) -> list[Record]:
        weapons = [item for item in self.gear if at(item, "definition.filterType") == "Weapon" and item.get("equipped")]
        attacks = list({attack["name"]: attack for attack in map(self.weapon, weapons)}.values())
        if sides := self.martial_die():
            best = max(self.modifier("str"), self.modifier("dex"))
            attacks.append(
                {
                    "name": "Martial Arts",
                    "bonus": best + self.proficiency,
                    "damage": f"1d{sides}{best:+} bludgeoning",
                    "natural": True,
                }
            )
        return attacks

    def casting(self) -> Record:
        casters = [
            (taken, _ability(ability))
            for taken in self.data["classes"]
            if (
                ability := at(taken, "definition.spellCastingAbilityId")
                or at(taken, "subclassDefinition.spellCastingAbilityId")
            )
            and (at(taken, "definition.canCastSpells") or at(taken, "subclassDefinition.canCastSpells"))
        ]
        if not casters:
            return {}
        ability = max(casters, key=lambda caster: caster[0]["level"])[1] or "int"
        others = [taken for taken, _ in casters if taken["definition"]["name"] != "Warlock"]
        shares = [
            (taken["level"], at(taken, "definition.spellRules.multiClassSpellSlotDivisor") or 1) for taken in others
        ]
        table = at(others[0], "definition.spellRules.levelSpellSlots") if len(others) == 1 else None
        slots = hero5e.spell_slots(sum(level // part for level, part in shares))
        if table:
            slots = {str(level): count for level, count in enumerate(table[others[0]["level"]], 1)}
        used = [
            {str(slot["level"]): slot["used"] for slot in self.data.get(key) or ()}
            for key in ("spellSlots", "pactMagic")
        ]
        trained = self.modifier(ability) + self.proficiency
        return {
            "spellcasting": ability,
            "spell_dc": 8 + trained + self.bonus("spell-save-dc"),
            "spell_attack": trained + self.bonus("spell-attacks"),
            "slots": hero5e.added(slots, hero5e.pact_slots(self.levels.get("warlock", 0))),
            "slots_used": hero5e.added(*used),
        }

    def unused(self) -> list[str]:
        """Call it last: it is the modifiers and typed values that nothing has asked for."""
        modifiers = [
            flat(
                [
                    given["type"],
                    given["subType"],
                    given.get("value"),
                    at(given, "dice.diceString"),
                    given.get("restriction"),
                ]
            ).replace(",", "", 2)
            for given in self.modifiers
            if id(given) not in self.used and given["type"] in _IN_A_FIGHT and given["subType"] != "subclass"
        ]
        typed = [value for value in self.data.get("characterValues") or () if id(value) not in self.used]
        lines = {
            "Modifiers": "; ".join(dict.fromkeys(modifiers)),
            "Customised values": "; ".join(f"type {value['typeId']}: {value['value']}" for value in typed),
            **{key: flat(self.data.get(key)) for key in ("customDefenseAdjustments", "customSenses", "customSpeeds")},
            **{
                key: flat([entry.get("name") or at(entry, "definition.name") for entry in self.data.get(key) or ()])
                for key in ("customActions", "creatures")
            },
        }
        return [f"{label}: {text}" for label, text in lines.items() if text]


def _spell(known: Record) -> Record:
    own = known["definition"]
    spell = spells5e.Spell(
        name=own["name"],
        level=own["level"],
        time=f"{at(own, 'activation.activationTime')} {_TIMES.get(at(own, 'activation.activationType'), 'special')}",
        range=f"{feet} feet" if (feet := at(own, "range.rangeValue")) else at(own, "range.origin") or "",
        duration=f"{at(own, 'duration.durationInterval')} {unit}"
        if (unit := at(own, "duration.durationUnit"))
        else at(own, "duration.durationType") or "",
        text=own.get("description") or "",
        concentration=bool(own.get("concentration")),
        verbal=1 in (own.get("components") or ()),
    )
    return spells5e.carried(spell) | compact({"uses": at(known, "limitedUse.maxUses") or None})


def _spells(data: Record) -> tuple[list[Record], list[str]]:
    """Those that she can cast, and the names of those that are not prepared or that an item casts."""
    prepares = {taken.get("id") for taken in data["classes"] if at(taken, "definition.spellPrepareType")}
    ready: list[Record] = []
    others: list[Record] = []
    for listed in data.get("classSpells") or ():
        for known in listed["spells"]:
            is_ready = known.get("prepared") or known.get("alwaysPrepared") or not known["definition"]["level"]
            (ready if is_ready or listed.get("characterClassId") not in prepares else others).append(known)
    for source, given in (data.get("spells") or {}).items():
        (others if source == "item" else ready).extend(given or ())
    by_name = {known["definition"]["name"]: known for known in reversed(ready)}
    return [_spell(known) for known in reversed(by_name.values())], [known["definition"]["name"] for known in others]


def read(data: Record) -> Found:
    hero = _Hero(data)
    most, wounds = hero.most_hit_points(), data.get("removedHitPoints") or 0
    half_trained = hero.proficiency // 2 if hero.matching("half-proficiency", "initiative") else 0
    senses = {
        sense: hero.best("set-base", sense) + hero.best("sense", sense)
        for sense in ("darkvision", "blindsight", "truesight")
    }
    spells, other_spells = _spells(data)
    stated = {
        "hp": f"{max(0, most - wounds)}/{most}" if wounds else None,
        "temp_hp": data.get("temporaryHitPoints") or None,
        "proficiency": hero.proficiency,
        "inspiration": data.get("inspiration") or None,
        "conditions": [
            {"name": _CONDITIONS[held["id"] - 1], "level": held.get("level") or 1}
            for held in data.get("conditions") or ()
        ],
        "attacks_per_action": 1 + hero.best("set", "extra-attacks"),
        "spells": spells,
    }
    monster = Monster(
        name=data["name"],
        kind=f"{_SIZES.get(at(data, 'race.sizeId'), 'medium')} humanoid",
        subtype=at(data, "race.baseRaceName") or "",
        ac=hero.armour_class(),
        armor=", ".join(item["definition"]["name"] for item in hero.armour.values()),
        hp=most,
        speed=hero.speed(),
        initiative=hero.modifier("dex") + (hero.trained("initiative") or half_trained),
        scores=[hero.score(ability) for ability in ABILITIES],
        saves={
            ability: hero.modifier(ability) + more
            for ability, name in ABILITY_NAMES.items()
            if (more := hero.trained(f"{name.lower()}-saving-throws") + hero.bonus("saving-throws"))
        },
        skills={
            skill.replace("-", " "): hero.modifier(ability) + more
            for skill, ability in _SKILLS.items()
            if (more := hero.trained(skill))
        },
        senses=", ".join(f"{sense} {feet} ft." for sense, feet in senses.items() if feet),
        stated=compact(stated | hero.casting()),
    )
    for key, kind in (("resist", "resistance"), ("immune", "immunity"), ("vulnerable", "vulnerability")):
        setattr(monster, key, "; ".join(dict.fromkeys(given["subType"] for given in hero.matching(kind))))
    carried = [item["definition"]["name"] for item in hero.gear]
    found = checked_entry(monster, hero.attacks(), [f"Gear: {', '.join(dict.fromkeys(carried))}"] if carried else [])
    features = [action["name"] for given in (data.get("actions") or {}).values() for action in given or ()]
    features += [
        feature["definition"]["name"]
        for taken in data["classes"]
        for feature in taken.get("classFeatures") or ()
        if (at(feature, "definition.requiredLevel") or 1) <= taken["level"]
    ]
    keys, left = hero5e.class_keys(
        hero.levels, [*features, *(at(feat, "definition.name") for feat in data.get("feats") or ())]
    )
    hero5e.with_keys(found.entry, keys)
    unprepared = [f"Other spells: {', '.join(other_spells)}"] if other_spells else []
    return found._replace(unused=[*found.unused, *left, *unprepared, *hero.unused()])
