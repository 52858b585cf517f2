"""The numbers that follow from a sheet, and what conditions do to them."""

from collections.abc import Mapping

from rules.core.dice import parse_damage
from rules.core.fight import GONE, PARTY, SIZES
from rules.core.rolls import Mod, condition_mods, mods
from rules.d20.d20 import Test
from rules.pathfinder.sheet import Attack, Creature
from rules.pathfinder.vocabulary import Status
from rules.text.phrase import Term, say

HELPLESS = (Status.UNCONSCIOUS, Status.PARALYZED, Status.BOUND)
DISABLING = (*HELPLESS, Status.STUNNED, Status.DAZED, Status.COWERING)
UNARMED = Attack("Unarmed strike", damage=parse_damage("1d3"), natural=True)
CALLED = Attack("own weapon")  # what a player who keeps her own sheet attacks with

_FEAR = (Status.PANICKED, Status.FRIGHTENED, Status.SHAKEN)
_TO_HIT = {
    Status.SICKENED: -2,
    Status.ENTANGLED: -2,
    Status.GRAPPLED: -2,
    Status.DAZZLED: -1,
    Status.FATIGUED: -1,
    Status.EXHAUSTED: -3,
    Status.INVISIBLE: 2,
}
_TO_DEXTERITY = {Status.ENTANGLED: -2, Status.GRAPPLED: -2, Status.FATIGUED: -1, Status.EXHAUSTED: -3}
_TO_AC = {
    **_TO_DEXTERITY,
    Status.BLINDED: -2,
    Status.STUNNED: -2,
    Status.COWERING: -2,
    Status.PINNED: -4,
    Status.CHARGING: -2,
    Status.DEFENDING: 4,
}
_OFF_GUARD = (
    Status.FLAT_FOOTED,
    Status.BLINDED,
    Status.STUNNED,
    Status.COWERING,
    Status.PINNED,
    Status.RUNNING,
    *HELPLESS,
)
_SAVE_ABILITY = {"fort": "con", "ref": "dex", "will": "wis"}
_SKILL_ABILITY = {"stealth": "dex", "perception": "wis", "ride": "dex"}
_SIZE_BONUS = dict(zip(SIZES, (-8, -4, -2, -1, 0, 1, 2, 4, 8), strict=True))


def can_act(creature: Creature) -> bool:
    return not creature.has(*GONE, *DISABLING)


def is_flying(creature: Creature) -> bool:
    return creature.has(Status.FLYING) or "flying" in creature.traits


def modifier(creature: Creature, ability: str) -> int:
    return (creature.sheet.abilities.get(ability, 10) - 10) // 2


def initiative_bonus(creature: Creature) -> int:
    if creature.initiative_bonus is not None:
        return creature.initiative_bonus
    return modifier(creature, "dex") + (4 if "improved initiative" in creature.traits else 0)


def speed(creature: Creature) -> int:
    sheet = creature.sheet
    usual = 20 if sheet.race == "dwarf" or sheet.armor in ("medium", "heavy") else 30
    feet = usual if sheet.speed is None else sheet.speed
    return feet // 10 * 5 if creature.has(Status.ENTANGLED, Status.EXHAUSTED, Status.BLINDED) else feet


def _from_conditions(creature: Creature, effects: Mapping[Status, int]) -> list[Mod]:
    return mods(*((name, amount) for name, amount in effects.items() if creature.has(name)))


def _morale(creature: Creature) -> list[Mod]:
    """Only the worst fear counts."""
    return _from_conditions(creature, dict.fromkeys(_FEAR, -2))[:1]


def attack_mods(creature: Creature, *, ranged: bool) -> list[Mod]:
    effects = _TO_HIT if ranged else _TO_HIT | {Status.PRONE: -4}
    return _morale(creature) + _from_conditions(creature, effects) + condition_mods(creature, "attack")


def damage_mods(creature: Creature) -> list[Mod]:
    return _from_conditions(creature, {Status.SICKENED: -2}) + condition_mods(creature, "damage")


def normal_ac(creature: Creature) -> int | None:
    if creature.ac is not None and creature.sheet.shield_off:
        return creature.ac - creature.sheet.shield
    return creature.ac


def touch_ac(creature: Creature) -> int | None:
    if creature.sheet.touch_ac is None and (creature.ac is not None or creature.sheet.abilities):
        return 10 + modifier(creature, "dex")
    return creature.sheet.touch_ac


def _agility(creature: Creature) -> int:
    """What it loses when it is caught off guard."""
    stated = creature.sheet.flat_footed_ac
    return max(0, modifier(creature, "dex")) if stated is None or creature.ac is None else creature.ac - stated


def flat_footed_ac(creature: Creature) -> int | None:
    ac = normal_ac(creature)
    return creature.sheet.flat_footed_ac if ac is None else ac - _agility(creature)


def defence_mods(creature: Creature, attacker: Creature, *, ranged: bool) -> list[Mod]:
    """All that bears on AC and CMD alike."""
    unseen = attacker.has(Status.INVISIBLE) and "uncanny dodge" not in creature.traits
    off_guard = next((name for name in _OFF_GUARD if creature.has(name)), Status.INVISIBLE if unseen else None)
    found = mods((off_guard, -_agility(creature))) if off_guard else []
    if creature.has(*HELPLESS):  # its Dexterity counts as 0
        found += mods(("helpless", -5 - min(0, modifier(creature, "dex")) - (0 if ranged else 4)))
    return (
        found
        + _from_conditions(creature, _TO_AC | {Status.PRONE: 4 if ranged else -4})
        + condition_mods(creature, "ac")
    )


def cmb(creature: Creature) -> int | None:
    sheet = creature.sheet
    if sheet.cmb is None and (sheet.abilities or sheet.bab):
        return sheet.bab + modifier(creature, "str") + _SIZE_BONUS[creature.size]
    return sheet.cmb


def cmd(creature: Creature) -> int | None:
    sheet = creature.sheet
    if sheet.cmd is None and (sheet.abilities or sheet.bab):
        return 10 + sheet.bab + modifier(creature, "str") + modifier(creature, "dex") + _SIZE_BONUS[creature.size]
    return sheet.cmd


def skill_test(creature: Creature, skill: str) -> Test:
    sheet = creature.sheet
    bonus = mods((skill, sheet.skills.get(skill, modifier(creature, _SKILL_ABILITY[skill]))))
    bonus += _morale(creature) + _from_conditions(creature, {Status.SICKENED: -2})
    return Test(
        creature.id,
        say("just", what=Term(skill)),
        mods=tuple(bonus),
        known=skill in sheet.skills or bool(sheet.abilities),
    )


def save_test(creature: Creature, save: str) -> Test:
    sheet = creature.sheet
    bonus = mods((save, sheet.saves.get(save, modifier(creature, _SAVE_ABILITY[save]))))
    bonus += _morale(creature) + _from_conditions(
        creature, {Status.SICKENED: -2} | (_TO_DEXTERITY if save == "ref" else {})
    )
    bonus += condition_mods(creature, "saves")
    return Test(
        creature.id,
        say("a-save", ability=Term(save)),
        mods=tuple(bonus),
        known=save in sheet.saves or bool(sheet.abilities),
    )


def keeps_own_sheet(creature: Creature) -> bool:
    return not creature.sheet.attacks and not creature.sheet.lost


def held(creature: Creature) -> tuple[str, ...]:
    sheet = creature.sheet
    if sheet.held is None:
        return tuple(attack.name for attack in sheet.attacks if not attack.natural)[:1]
    return sheet.held


def has_all_at_hand(creature: Creature) -> bool:
    """Ruling: the GM does not track a foe's hands unless its entry has `held`."""
    return creature.side != PARTY and creature.sheet.held is None


def at_hand(creature: Creature) -> list[Attack]:
    if keeps_own_sheet(creature):
        return [CALLED]
    in_hand = {name.lower() for name in held(creature)}
    return [
        attack
        for attack in creature.sheet.attacks
        if attack.natural or has_all_at_hand(creature) or attack.name.lower() in in_hand
    ]
