"""A typical hero of each core class."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

SCORES = (17, 14, 14, 12, 10, 8)


class Weapon(NamedTuple):
    name: str
    dice: str
    crit: str = "20"
    ability: str = "str"  # that it hits with
    two_handed: bool = False
    range: int = 0


class Casting(NamedTuple):
    ability: str
    gained: tuple[int, ...]  # the class level at which each level of spell is gained
    first: int  # slots of a level of spell as it is gained
    more: tuple[int, ...]  # one more slot, so many class levels later
    spells: tuple[str, ...]  # for each level of spell, from cantrips up
    behind: int = 0  # by which its caster level is under its class level

    def spells_to(self, highest: int) -> list[str]:
        return [name for names in self.spells[: highest + 1] for name in names.split(", ") if name]

    def slots(self, level: int, modifier: int) -> dict[str, int]:
        """With the bonus spells of a high score."""
        counts = {
            str(slot): self.first + bisect_right(self.more, level - gained) + max(0, (modifier - slot) // 4 + 1)
            for slot, gained in enumerate(self.gained, 1)
            if level >= gained
        }
        return {slot: count for slot, count in counts.items() if count}


class Build(NamedTuple):
    hit_die: int
    abilities: str  # from the highest score to the lowest
    good_saves: str
    armor: str
    weapons: tuple[Weapon, ...]
    shield: int = 0
    traits: tuple[tuple[int, str], ...] = ()  # each with the level at which it is gained
    # What its class features and feats add to its first weapon, to hit and to damage
    edge: Callable[[int], tuple[int, int]] = lambda level: (0, 0)
    casting: Casting | None = None

    def bab(self, level: int) -> int:
        """It goes with the Hit Die."""
        return level * {6: 2, 8: 3}.get(self.hit_die, 4) // 4


def _rage(level: int) -> tuple[int, int]:
    strength = 2 + bisect_right((11, 20), level)
    return strength, strength * 3 // 2


def _weapon_training(level: int) -> tuple[int, int]:
    """With Weapon Focus and Weapon Specialization, and their greater forms."""
    training = bisect_right((5, 9, 13, 17), level)
    return training + bisect_right((1, 8), level), training + 2 * bisect_right((4, 12), level)


def _weapon_focus(level: int) -> tuple[int, int]:
    return (1 if level >= 3 else 0), 0


_LONGSWORD = Weapon("Longsword", "1d8", "19-20")
_DAGGER = Weapon("Dagger", "1d4", "19-20")
_RAPIER = Weapon("Rapier", "1d6", "18-20", ability="dex")
_LONGBOW = Weapon("Longbow", "1d8", "x3", ability="dex", two_handed=True, range=100)
_SHORTBOW = Weapon("Shortbow", "1d6", "x3", ability="dex", two_handed=True, range=60)
_ODD_LEVELS = tuple(range(1, 18, 2))
_ARCANE = (
    *("Acid Splash", "Magic Missile, Burning Hands", "Scorching Ray", "Fireball, Haste", "Black Tentacles"),
    "Cone of Cold, Hold Monster",
)

BUILDS = {
    "barbarian": Build(
        hit_die=12,
        abilities="str con dex wis int cha",
        good_saves="fort",
        armor="medium",
        weapons=(Weapon("Greataxe", "1d12", "x3", two_handed=True), _LONGBOW),
        traits=((1, "power attack"), (2, "uncanny dodge")),
        edge=_rage,
    ),
    "fighter": Build(
        hit_die=10,
        abilities="str con dex wis int cha",
        good_saves="fort",
        armor="heavy",
        shield=2,
        weapons=(_LONGSWORD, _LONGBOW),
        traits=((1, "power attack"), (2, "improved initiative")),
        edge=_weapon_training,
    ),
    "monk": Build(
        hit_die=8,
        abilities="str wis dex con int cha",
        good_saves="fort ref will",
        armor="none",
        weapons=(Weapon("Unarmed strike", "1d6"),),
        traits=((1, "combat reflexes"), (2, "evasion"), (9, "improved evasion")),
        edge=_weapon_focus,
    ),
    "rogue": Build(
        hit_die=8,
        abilities="dex con str wis int cha",
        good_saves="ref",
        armor="light",
        weapons=(_RAPIER, _SHORTBOW),
        traits=((1, "weapon finesse"), (2, "evasion"), (3, "improved initiative"), (4, "uncanny dodge")),
        edge=_weapon_focus,
    ),
    "wizard": Build(
        hit_die=6,
        abilities="int dex con wis cha str",
        good_saves="will",
        armor="none",
        weapons=(_DAGGER,),
        traits=((1, "combat casting"), (3, "improved initiative")),
        casting=Casting("int", gained=_ODD_LEVELS, first=2, more=(1, 3, 6), spells=_ARCANE),  # one is its school's
    ),
    "cleric": Build(
        hit_die=8,
        abilities="wis str con cha dex int",
        good_saves="fort will",
        armor="medium",
        shield=2,
        weapons=(Weapon("Heavy mace", "1d8"),),
        traits=((1, "selective channeling"), (3, "combat casting")),
        casting=Casting(
            "wis",
            gained=_ODD_LEVELS,
            first=2,  # one is its domain's
            more=(1, 3, 6),
            spells=(
                *("Stabilize", "Bless, Cure Light Wounds", "Hold Person, Sound Burst, Cure Moderate Wounds"),
                *("Prayer, Cure Serious Wounds", "Cure Critical Wounds", "Flame Strike"),
            ),
        ),
    ),
    "druid": Build(
        hit_die=8,
        abilities="wis con str dex int cha",
        good_saves="fort will",
        armor="light",
        shield=2,
        weapons=(Weapon("Scimitar", "1d6", "18-20"),),
        traits=((1, "combat casting"),),
        casting=Casting(
            "wis",
            gained=_ODD_LEVELS,
            first=1,
            more=(1, 3, 6),
            spells=(
                *("Stabilize", "Entangle, Cure Light Wounds", "Flaming Sphere, Barkskin", "Cure Moderate Wounds"),
                *("Flame Strike, Cure Serious Wounds", "Cure Critical Wounds"),
            ),
        ),
    ),
    "sorcerer": Build(
        hit_die=6,
        abilities="cha dex con wis int str",
        good_saves="will",
        armor="none",
        weapons=(_DAGGER,),
        traits=((1, "combat casting"), (3, "improved initiative")),
        casting=Casting("cha", gained=(1, *range(4, 19, 2)), first=3, more=(1, 2, 3), spells=_ARCANE),
    ),
    "bard": Build(
        hit_die=8,
        abilities="cha dex con str int wis",
        good_saves="ref will",
        armor="light",
        weapons=(_RAPIER, _SHORTBOW),
        traits=((1, "weapon finesse"), (3, "combat casting")),
        casting=Casting(
            "cha",
            gained=tuple(range(1, 17, 3)),
            first=1,
            more=(1, 2, 4, 8),
            spells=(
                *("Daze", "Cure Light Wounds, Cause Fear", "Hold Person, Sound Burst, Cure Moderate Wounds"),
                *("Haste, Slow, Cure Serious Wounds", "Hold Monster, Cure Critical Wounds"),
            ),
        ),
    ),
    "paladin": Build(
        hit_die=10,
        abilities="str cha con dex wis int",
        good_saves="fort will",
        armor="heavy",
        shield=2,
        weapons=(_LONGSWORD, _LONGBOW),
        traits=((1, "power attack"),),
        edge=_weapon_focus,
        casting=Casting(
            "cha",
            gained=(4, 7, 10, 13),
            first=0,
            more=(1, 5, 9, 13),
            spells=("", "Divine Favor, Cure Light Wounds", "Bull's Strength", "Prayer"),
            behind=3,
        ),
    ),
    "ranger": Build(
        hit_die=10,
        abilities="dex str con wis int cha",
        good_saves="fort ref",
        armor="light",
        weapons=(_LONGBOW, _LONGSWORD),
        traits=((2, "precise shot"), (3, "deadly aim"), (9, "evasion")),
        edge=_weapon_focus,
        casting=Casting(
            "wis",
            gained=(4, 7, 10, 13),
            first=0,
            more=(1, 5, 9, 13),
            spells=("", "Entangle", "Barkskin"),
            behind=3,
        ),
    ),
}
