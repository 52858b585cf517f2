"""Where the typical heroes of the 2024 rules differ from those of 2014."""

from bisect import bisect_right

from rules.core.readers import Record
from rules.dnd5e.stand_ins import classes
from rules.dnd5e.stand_ins.classes import Hero, from_levels, full_slots, giving, healing, on_a_hit

_DUELING = giving("Dueling", to="damage", add=2, when=["melee", "weapon"])


def _mastered(*weapons: str, **keys: object) -> list[Record]:
    return [{"name": name, "mastery": True, **keys} for name in weapons]


def _half_slots(level: int) -> dict[str, int]:
    return full_slots((level + 1) // 2)


def _barbarian(hero: Hero) -> Record:
    return classes.BUILDS["barbarian"].features(hero) | {"attacks": _mastered("Greataxe", "Javelin")}


def _cleric(hero: Hero) -> Record:
    strike = on_a_hit("Divine Strike", "2d8 radiant" if hero.level >= 14 else "1d8 radiant", "weapon", once=True)
    return {"effects": from_levels(hero, (7, strike))}


def _fighter(hero: Hero) -> Record:
    athlete = giving("Remarkable Athlete", to="initiative", gives="advantage")
    winds = 2 + bisect_right((4, 10), hero.level)
    return {
        "attacks": _mastered("Longsword", "Javelin", crit=20 - bisect_right((3, 15), hero.level)),
        "effects": from_levels(hero, (1, _DUELING), (3, athlete)),
        "spells": [healing("Second Wind", f"1d10+{hero.level}", time="bonus", range="self", uses=winds)],
    }


def _monk(hero: Hero) -> Record:
    """The strike of its bonus action is counted in its Attack action, and its focus goes to Stunning Strike."""
    earlier = classes.BUILDS["monk"].features(hero)
    fists, *others = earlier["attacks"]
    stun = {
        "save": "con",
        "dc": 8 + hero.proficiency + hero.modifiers["wis"],
        "fail": [{"apply": "stunned", "until": "source-turn-start"}],
        "success": [{"apply": "slowed", "until": "source-turn-start"}],
    }
    when = ["melee", "not has stunned|unconscious|dead"]
    trigger = {"on": "hit", "when": when, "asks": True, "once": True, "uses": hero.level, "do": [stun]}
    return earlier | {
        "attacks": [fists | {"base": f"1d{6 + 2 * bisect_right((5, 11, 17), hero.level)} bludgeoning"}, *others],
        "effects": from_levels(hero, (5, {"name": "Stunning Strike", "triggers": [trigger]})),
    }


def _paladin(hero: Hero) -> Record:
    earlier = classes.BUILDS["paladin"].features(hero)
    return earlier | {
        "attacks": _mastered("Longsword", "Javelin"),
        "spells": [power | {"time": "bonus"} for power in earlier["spells"]],
    }


def _ranger(hero: Hero) -> Record:
    """Its Favored Enemy is played from its slots."""
    return classes.BUILDS["ranger"].features(hero) | {"attacks": _mastered("Longbow", "Rapier")}


def _rogue(hero: Hero) -> Record:
    return {"attacks": [*_mastered("Shortsword", "Dagger"), "Shortbow"]}


def _draconic_scales(hero: Hero) -> int:
    return 10 + hero.modifiers["dex"] + (hero.modifiers["cha"] if hero.level >= 3 else 0)


_EARLIER = classes.BUILDS
BUILDS = _EARLIER | {
    "barbarian": _EARLIER["barbarian"]._replace(features=_barbarian),
    "cleric": _EARLIER["cleric"]._replace(features=_cleric),
    "fighter": _EARLIER["fighter"]._replace(features=_fighter),
    "monk": _EARLIER["monk"]._replace(features=_monk),
    "paladin": _EARLIER["paladin"]._replace(features=_paladin, slots=_half_slots),
    "ranger": _EARLIER["ranger"]._replace(features=_ranger, slots=_half_slots),
    "rogue": _EARLIER["rogue"]._replace(features=_rogue),
    "sorcerer": _EARLIER["sorcerer"]._replace(ac=_draconic_scales),
}
