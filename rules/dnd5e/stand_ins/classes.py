"""A typical hero of each SRD class, of its SRD subclass. What fracas gives a class by itself is in `../classes.py`."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from rules.core.readers import Record

SCORES = (16, 14, 14, 12, 10, 8)
MAGIC_WEAPON_LEVEL = 6
# For each level of spell, the caster levels at which one more slot of it is gained.
_SLOTS_GAINED = ((1, 1, 2, 3), (3, 3, 4), (5, 5, 6), (7, 8, 9), (9, 10, 18), (11, 19), (13, 20), (15,), (17,))


class Hero(NamedTuple):
    """What a feature's numbers follow from."""

    level: int
    proficiency: int
    modifiers: dict[str, int]


class Build(NamedTuple):
    hit_die: int
    abilities: str  # from the highest score to the lowest
    saves: str
    ac: Callable[[Hero], int]
    weapons: tuple[str, ...]
    features: Callable[[Hero], Record] = lambda hero: {}  # keys of a creature's entry
    improvements: tuple[int, ...] = (4, 8, 12, 16, 19)
    spellcasting: str = ""
    slots: Callable[[int], dict[str, int]] = lambda level: {}
    spells: tuple[str, ...] = ()  # for each level of spell, from cantrips up

    def spells_to(self, highest: int) -> list[str]:
        return [name for names in self.spells[: highest + 1] for name in names.split(", ") if name]


def full_slots(level: int) -> dict[str, int]:
    counts = {str(slot): bisect_right(gained, level) for slot, gained in enumerate(_SLOTS_GAINED, 1)}
    return {slot: count for slot, count in counts.items() if count}


def _half_slots(level: int) -> dict[str, int]:
    return full_slots((level + 1) // 2) if level > 1 else {}


def _pact_slots(level: int) -> dict[str, int]:
    return {str(min(5, (level + 1) // 2)): 1 + bisect_right((2, 11, 17), level)}


def from_levels(hero: Hero, *gained: tuple[int, Record]) -> list[Record]:
    return [feature for level, feature in gained if hero.level >= level]


def giving(name: str, **modifier: object) -> Record:
    return {"name": name, "modifiers": [modifier]}


def on_a_hit(name: str, extra: str, *when: str, once: bool) -> Record:
    return {"name": name, "triggers": [{"on": "hitting", "when": list(when), "once": once, "do": [{"extra": extra}]}]}


def healing(name: str, amount: object, **keys: object) -> Record:
    return {"name": name, "ability": True, "uses": 1, "do": [{"heal": amount}], **keys}


def _barbarian(hero: Hero) -> Record:
    return {
        "effects": from_levels(
            hero,
            (2, giving("Danger Sense", to="save", gives="advantage", when="ability dex")),
            (7, giving("Feral Instinct", to="initiative", gives="advantage")),
        )
    }


def _cleric(hero: Hero) -> Record:
    strike = on_a_hit("Divine Strike", "2d8 radiant" if hero.level >= 14 else "1d8 radiant", "weapon", once=True)
    return {"effects": from_levels(hero, (8, strike))}


def _fighter(hero: Hero) -> Record:
    threat = 20 - bisect_right((3, 15), hero.level)
    return {
        "attacks": [{"name": name, "crit": threat} for name in BUILDS["fighter"].weapons],
        "effects": [giving("Dueling", to="damage", add=2, when=["melee", "weapon"])],
        "spells": [healing("Second Wind", f"1d10+{hero.level}", time="bonus", range="self")],
    }


def _monk(hero: Hero) -> Record:
    """The strike of its bonus action is counted in its Attack action, and its ki goes to Stunning Strike."""
    die = 4 + 2 * bisect_right((5, 11, 17), hero.level)
    dc = 8 + hero.proficiency + hero.modifiers["wis"]
    stun = {"save": "con", "dc": dc, "fail": [{"apply": "stunned", "until": "source-turn-end"}]}
    when = ["melee", "not has stunned|unconscious|dead"]
    trigger = {"on": "hit", "when": when, "asks": True, "uses": hero.level, "do": [stun]}
    fists = {"name": "Martial Arts", "base": f"1d{die} bludgeoning", "finesse": True, "natural": True}
    return {
        "attacks": [fists, "Shortbow"],
        "attacks_per_action": 3 if hero.level >= 5 else 2,
        "effects": from_levels(hero, (5, {"name": "Stunning Strike", "triggers": [trigger]})),
    }


def _paladin(hero: Hero) -> Record:
    aura = giving("Aura of Protection", to="save", add=max(1, hero.modifiers["cha"]))
    return {
        "effects": from_levels(
            hero,
            (2, giving("Dueling", to="damage", add=2, when=["melee", "weapon"])),
            (6, aura | {"reach": 30 if hero.level >= 18 else 10, "affects": "allies"}),
            (11, on_a_hit("Improved Divine Smite", "1d8 radiant", "melee", "weapon", once=False)),
        ),
        "spells": [healing("Lay on Hands", 5 * hero.level, range="touch", targets=1)],
    }


def _ranger(hero: Hero) -> Record:
    return {
        "effects": from_levels(
            hero,
            (2, giving("Archery", to="attack", add=2, when=["ranged", "weapon"])),
            (3, on_a_hit("Colossus Slayer", "1d8", "weapon", "hurt", once=True)),
        )
    }


def _warlock(hero: Hero) -> Record:
    """Agonizing Blast, and the Mystic Arcana."""
    beam = {"attack": "ranged", "damage": "1d10 force", "modifier": hero.level >= 2}
    arcana = {11: "Circle of Death", 13: "Finger of Death", 15: "Power Word Stun", 17: "Power Word Kill"}
    return {
        "spells": from_levels(
            hero,
            (1, {"name": "Eldritch Blast", "level": 0, "range": 120, "darts": 1, "do": [beam]}),
            *((level, {"name": name, "uses": 1}) for level, name in arcana.items()),
        )
    }


def _light_armour(hero: Hero) -> int:
    return (11 if hero.level < 3 else 12) + hero.modifiers["dex"]


def _medium_armour(hero: Hero) -> int:
    return (14 if hero.level < 5 else 15) + min(2, hero.modifiers["dex"])


def _heavy_armour_and_shield(hero: Hero) -> int:
    return 18 + bisect_right((4, 7), hero.level)


BUILDS = {
    "barbarian": Build(
        hit_die=12,
        abilities="str con dex wis cha int",
        saves="str con",
        ac=_medium_armour,
        weapons=("Greataxe", "Javelin"),
        features=_barbarian,
    ),
    "fighter": Build(
        hit_die=10,
        abilities="str con dex wis cha int",
        saves="str con",
        ac=_heavy_armour_and_shield,
        weapons=("Longsword", "Javelin"),
        features=_fighter,
        improvements=(4, 6, 8, 12, 14, 16, 19),
    ),
    "monk": Build(
        hit_die=8,
        abilities="dex wis con str int cha",
        saves="str dex",
        ac=lambda hero: 10 + hero.modifiers["dex"] + hero.modifiers["wis"],
        weapons=(),
        features=_monk,
    ),
    "rogue": Build(
        hit_die=8,
        abilities="dex con wis int cha str",
        saves="dex int",
        ac=_light_armour,
        weapons=("Rapier", "Shortbow"),
        improvements=(4, 8, 10, 12, 16, 19),
    ),
    "wizard": Build(
        hit_die=6,
        abilities="int con dex wis cha str",
        saves="int wis",
        ac=lambda hero: 10 + hero.modifiers["dex"],
        weapons=("Dagger",),
        spellcasting="int",
        slots=full_slots,
        spells=(
            *("Fire Bolt", "Magic Missile, Burning Hands, Shield", "Scorching Ray", "Fireball, Counterspell"),
            *("Ice Storm", "Cone of Cold", "Chain Lightning, Disintegrate", "Finger of Death", "Sunburst"),
            "Meteor Swarm",
        ),
    ),
    "cleric": Build(
        hit_die=8,
        abilities="wis con str dex cha int",
        saves="wis cha",
        ac=_heavy_armour_and_shield,
        weapons=("Mace",),
        features=_cleric,
        spellcasting="wis",
        slots=full_slots,
        spells=(
            *("Sacred Flame", "Healing Word, Cure Wounds, Guiding Bolt, Bless", "Spiritual Weapon"),
            *("Spirit Guardians", "Guardian of Faith", "Flame Strike, Mass Cure Wounds", "Heal, Harm", "Fire Storm"),
            *("Holy Aura", "Mass Heal"),
        ),
    ),
    "druid": Build(
        hit_die=8,
        abilities="wis con dex int cha str",
        saves="int wis",
        ac=lambda hero: 14 + min(2, hero.modifiers["dex"]),
        weapons=("Scimitar",),
        spellcasting="wis",
        slots=full_slots,
        spells=(
            *("Produce Flame", "Healing Word, Thunderwave, Entangle", "Moonbeam", "Call Lightning"),
            *("Ice Storm, Blight", "Insect Plague, Mass Cure Wounds", "Heal, Sunbeam", "Fire Storm", "Sunburst"),
        ),
    ),
    "sorcerer": Build(
        hit_die=6,
        abilities="cha con dex wis int str",
        saves="con cha",
        ac=lambda hero: 13 + hero.modifiers["dex"],
        weapons=("Dagger",),
        spellcasting="cha",
        slots=full_slots,
        spells=(
            *("Fire Bolt", "Magic Missile, Shield", "Scorching Ray", "Fireball", "Blight", "Cone of Cold"),
            *("Chain Lightning, Disintegrate", "Fire Storm", "Sunburst", "Meteor Swarm"),
        ),
    ),
    "bard": Build(
        hit_die=8,
        abilities="cha dex con wis int str",
        saves="dex cha",
        ac=_light_armour,
        weapons=("Rapier", "Light Crossbow"),
        spellcasting="cha",
        slots=full_slots,
        spells=(
            *("Vicious Mockery", "Healing Word, Thunderwave, Hideous Laughter", "Shatter, Hold Person"),
            *("Hypnotic Pattern", "Greater Invisibility", "Hold Monster, Mass Cure Wounds", "Irresistible Dance"),
            *("Arcane Sword", "Power Word Stun", "Power Word Kill"),
        ),
    ),
    "warlock": Build(
        hit_die=8,
        abilities="cha con dex wis int str",
        saves="wis cha",
        ac=_light_armour,
        weapons=("Dagger",),
        features=_warlock,
        spellcasting="cha",
        slots=_pact_slots,
        spells=(
            *("Eldritch Blast", "Burning Hands, Hellish Rebuke", "Scorching Ray", "Fireball", "Blight"),
            "Flame Strike, Hold Monster",
        ),
    ),
    "paladin": Build(
        hit_die=10,
        abilities="str cha con wis dex int",
        saves="wis cha",
        ac=_heavy_armour_and_shield,
        weapons=("Longsword", "Javelin"),
        features=_paladin,
        spellcasting="cha",
        slots=_half_slots,
        spells=("", "Cure Wounds"),
    ),
    "ranger": Build(
        hit_die=10,
        abilities="dex wis con str int cha",
        saves="str dex",
        ac=_light_armour,
        weapons=("Longbow", "Rapier"),
        features=_ranger,
        spellcasting="wis",
        slots=_half_slots,
        spells=("", "Hunter's Mark, Cure Wounds"),
    ),
}
