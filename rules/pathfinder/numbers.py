"""The numbers that follow from a sheet, and what conditions do to them."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice, parse_damage
from rules.core.fight import GONE, PARTY, SIZES
from rules.core.memo import per_creature
from rules.core.moment import Moment
from rules.core.rolls import Mod, added, mod, mods
from rules.d20.d20 import Test
from rules.pathfinder import bonuses, scores, specials
from rules.pathfinder.scores import modifier, stated_modifier
from rules.pathfinder.sheet import Attack, Creature, Fight
from rules.pathfinder.vocabulary import HELPLESS, Status
from rules.text.phrase import Term, say

DISABLING = (*HELPLESS, Status.STUNNED, Status.DAZED, Status.COWERING)
UNARMED = Attack("Unarmed strike", damage=parse_damage("1d3"), natural=True)
CALLED = Attack("own weapon")  # what a player who keeps her own sheet attacks with

_FEAR = (Status.PANICKED, Status.FRIGHTENED, Status.SHAKEN)
_TO_HIT = {
    Status.SICKENED: -2,
    Status.ENTANGLED: -2,
    Status.GRAPPLED: -2,
    Status.DAZZLED: -1,
    Status.INVISIBLE: 2,
    Status.DEFENSIVE: -4,
}
_TO_AC = {Status.BLINDED: -2, Status.STUNNED: -2, Status.COWERING: -2, Status.PINNED: -4, Status.CHARGING: -2}
_OFF_GUARD = (
    Status.FLAT_FOOTED,
    Status.BLINDED,
    Status.STUNNED,
    Status.COWERING,
    Status.PINNED,
    Status.RUNNING,
    *HELPLESS,
)
_NOT_AGAINST_TOUCH = ("armor", "shield", "natural", "enhancement")
_SAVE_ABILITY = {"fort": "con", "ref": "dex", "will": "wis"}
_SKILL_ABILITY = {
    **dict.fromkeys(("stealth", "ride", "escape artist"), "dex"),
    **dict.fromkeys(("perception", "sense motive"), "wis"),
    **dict.fromkeys(("swim", "climb"), "str"),
    "bluff": "cha",
}
_SIZE_BONUS = dict(zip(SIZES, (-8, -4, -2, -1, 0, 1, 2, 4, 8), strict=True))


@per_creature
def can_act(creature: Creature) -> bool:
    return not creature.has(*GONE, *DISABLING)


def initiative_bonus(creature: Creature) -> int:
    if creature.initiative_bonus is not None:
        return creature.initiative_bonus
    return stated_modifier(creature, "dex") + (4 if "improved initiative" in creature.traits else 0)


@per_creature
def speed(creature: Creature) -> int:
    sheet = creature.sheet
    usual = 20 if sheet.race == "dwarf" or sheet.armor in ("medium", "heavy") else 30
    feet = max(usual if sheet.speed is None else sheet.speed, bonuses.highest(creature, "fly"))
    if creature.has(Status.HASTED):
        feet += min(feet, 30)
    return feet // 10 * 5 if creature.has(Status.ENTANGLED, Status.EXHAUSTED, Status.BLINDED, Status.SLOWED) else feet


def _from_conditions(creature: Creature, effects: Mapping[Status, int]) -> list[Mod]:
    if not creature.conditions:
        return []
    borne = {condition.name for condition in creature.conditions}
    return [mod(name, amount) for name, amount in effects.items() if amount and name in borne]


def _morale(creature: Creature) -> list[Mod]:
    """Only the worst fear counts."""
    return _from_conditions(creature, dict.fromkeys(_FEAR, -2))[:1]


def feat_steps(creature: Creature) -> int:
    """What Power Attack and Deadly Aim take from the roll."""
    return 1 + max(0, creature.sheet.bab) // 4


def attack_mods(fight: Fight, moment: Moment, ability: str, *, in_the_grapple: bool = False) -> list[Mod]:
    """`in_the_grapple` is a check to keep a hold or to break one, which being grappled does not hinder."""
    own = _own_attack_mods(fight[moment.me], ability, "ranged" in moment.tags, "touch" in moment.tags, in_the_grapple)
    return [*own, *bonuses.counted(bonuses.to(fight, "attack", moment))]


@per_creature
def _own_attack_mods(creature: Creature, ability: str, ranged: bool, touch: bool, in_the_grapple: bool) -> list[Mod]:
    effects = dict(_TO_HIT)
    if ranged:
        effects[Status.DEADLY_AIM] = 0 if touch else -feat_steps(creature)
    else:
        effects |= {Status.PRONE: -4, Status.POWER_ATTACK: -feat_steps(creature)}
    if in_the_grapple:
        del effects[Status.GRAPPLED]
    return [*_morale(creature), *_from_conditions(creature, effects), *scores.changes(creature, ability)]


def damage_mods(fight: Fight, moment: Moment, *, by_strength: bool) -> list[Mod]:
    creature = fight[moment.me]
    found = [
        *_from_conditions(creature, {Status.SICKENED: -2}),
        *(scores.changes(creature, "str") if by_strength else ()),
    ]
    return found + bonuses.counted(bonuses.to(fight, "damage", moment))


def normal_ac(creature: Creature) -> int | None:
    if creature.ac is not None and creature.sheet.shield_off:
        return creature.ac - creature.sheet.shield
    return creature.ac


def touch_ac(creature: Creature) -> int | None:
    if creature.sheet.touch_ac is None and (creature.ac is not None or creature.sheet.abilities):
        return 10 + stated_modifier(creature, "dex") + creature.sheet.deflection_bonus
    return creature.sheet.touch_ac


def _agility(creature: Creature) -> int:
    """What its stated AC loses when it is caught off guard."""
    stated = creature.sheet.flat_footed_ac
    return max(0, stated_modifier(creature, "dex")) if stated is None or creature.ac is None else creature.ac - stated


def flat_footed_ac(creature: Creature) -> int | None:
    ac = normal_ac(creature)
    return creature.sheet.flat_footed_ac if ac is None else ac - _agility(creature)


@per_creature
def off_guard(creature: Creature) -> str | None:
    """The condition that denies it its Dexterity against everyone."""
    return next((name for name in _OFF_GUARD if creature.has(name)), None) if creature.conditions else None


@per_creature
def _dexterity(creature: Creature, denied: str | None) -> list[Mod]:
    """One who is denied its bonus keeps a penalty. The helpless have a Dexterity of 0."""
    if denied is None:
        return list(scores.changes(creature, "dex"))
    now = -5 if creature.has(*HELPLESS) else min(0, modifier(creature, "dex"))
    label = "helpless" if creature.has(*HELPLESS) else "dex"
    return mods((denied, -_agility(creature)), (label, now - min(0, stated_modifier(creature, "dex"))))


def defence_mods(fight: Fight, moment: Moment, denied: str | None) -> list[Mod]:
    """All that bears on AC, whoever attacks. With the tag `touch`, it is what bears on touch AC and CMD."""
    creature = fight[moment.me]
    sheet = creature.sheet
    found = [
        bonus
        for bonus in bonuses.to(fight, "ac", moment)
        if not (bonus.type == "dodge" and denied)
        if not (bonus.type in _NOT_AGAINST_TOUCH and "touch" in moment.tags)
    ]
    shield = 0 if sheet.shield_off else sheet.shield
    stated = {"armor": sheet.armor_bonus, "shield": shield, "deflection": sheet.deflection_bonus}
    return _dexterity(creature, denied) + _from_conditions(creature, _TO_AC) + bonuses.counted(found, stated)


def posture_mods(creature: Creature, *, ranged: bool) -> list[Mod]:
    """What bears on AC in one way in melee, and in another at range."""
    helpless = mods(("helpless", -4)) if creature.has(*HELPLESS) and not ranged else []
    return helpless + _from_conditions(creature, {Status.PRONE: 4 if ranged else -4})


def ac_now(fight: Fight, creature: Creature, *, touch: bool = False, flat_footed: bool = False) -> int | None:
    base = touch_ac(creature) if touch else normal_ac(creature)
    if base is None and flat_footed:
        base = creature.sheet.flat_footed_ac
    denied = off_guard(creature) or (Status.FLAT_FOOTED if flat_footed else None)
    moment = Moment(creature.id, tags=frozenset(["touch"] if touch else []))
    return None if base is None else base + added(defence_mods(fight, moment, denied)).flat


def cmb(creature: Creature) -> int | None:
    sheet = creature.sheet
    if sheet.cmb is None and (sheet.abilities or sheet.bab):
        return sheet.bab + stated_modifier(creature, "str") + _SIZE_BONUS[creature.size]
    return sheet.cmb


def cmd(creature: Creature) -> int | None:
    sheet = creature.sheet
    if sheet.cmd is None and (sheet.abilities or sheet.bab):
        abilities = stated_modifier(creature, "str") + stated_modifier(creature, "dex")
        return 10 + sheet.bab + abilities + _SIZE_BONUS[creature.size] + sheet.deflection_bonus
    return sheet.cmd


def improved(creature: Creature, maneuver: str) -> str | None:
    """Its feat for that maneuver, if it has one."""
    feat = "improved bull rush" if maneuver == "bullrush" else f"improved {maneuver}"
    return feat if feat in creature.traits else None


def cmb_for(creature: Creature, maneuver: str) -> list[Mod]:
    """Nothing if it is not known. A stated bracket already holds the feat and the grab."""
    if maneuver in creature.sheet.cmb_for:
        return [mod("cmb", creature.sheet.cmb_for[maneuver])]
    bonus, feat = cmb(creature), improved(creature, maneuver)
    if bonus is None:
        return []
    grab = 4 if maneuver == "grapple" and specials.grabbing_attack(creature) else 0
    return [mod("cmb", bonus), *mods((feat or "", 2 if feat else 0), ("grab", grab))]


def cmd_for(creature: Creature, maneuver: str) -> tuple[int | None, list[Mod]]:
    if maneuver in creature.sheet.cmd_for:
        return creature.sheet.cmd_for[maneuver], list(scores.changes(creature, "str"))
    feat = improved(creature, maneuver)
    return cmd(creature), [*mods((feat or "", 2 if feat else 0)), *scores.changes(creature, "str")]


def _test_mods(fight: Fight, stat: str, moment: Moment, ability: str, stated: int | None) -> tuple[Mod, ...]:
    own = _own_test_mods(fight[moment.me], moment.ability, ability, stated)
    return *own, *bonuses.counted(bonuses.to(fight, stat, moment))


@per_creature
def _own_test_mods(creature: Creature, name: str, ability: str, stated: int | None) -> list[Mod]:
    own = mods((name, stated_modifier(creature, ability) if stated is None else stated))
    hindrances = _morale(creature) + _from_conditions(creature, {Status.SICKENED: -2})
    return [*own, *hindrances, *scores.changes(creature, ability)]


def skill_test(fight: Fight, creature: Creature, skill: str) -> Test:
    """A skill, or a plain ability."""
    sheet, ability = creature.sheet, _SKILL_ABILITY.get(skill, skill)
    found = _test_mods(fight, "check", Moment(creature.id, ability=skill), ability, sheet.skills.get(skill))
    known = skill in sheet.skills or bool(sheet.abilities)
    return Test(creature.id, say("just", what=Term(skill)), mods=found, known=known)


def save_test(fight: Fight, creature: Creature, save: str, against: Sequence[str] = (), by: str = "") -> Test:
    sheet, moment = creature.sheet, Moment(creature.id, by, ability=save, against=tuple(against))
    found = _test_mods(fight, "save", moment, _SAVE_ABILITY[save], sheet.saves.get(save))
    known = save in sheet.saves or bool(sheet.abilities)
    return Test(creature.id, say("a-save", ability=Term(save)), mods=found, known=known)


def caster_level(creature: Creature) -> int:
    return creature.sheet.caster_level or creature.sheet.level or 1


def casting_modifier(creature: Creature) -> int:
    return modifier(creature, creature.sheet.spellcasting) if creature.sheet.spellcasting else 0


@per_creature
def sneak_attack(creature: Creature) -> Dice | None:
    stated = creature.sheet.sneak_attack
    return stated.dice if stated else specials.sneak_attack(creature)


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


@per_creature
def at_hand(creature: Creature) -> list[Attack]:
    if keeps_own_sheet(creature):
        return [CALLED]
    in_hand = {name.lower() for name in held(creature)}
    return [
        attack
        for attack in creature.sheet.attacks
        if attack.natural or has_all_at_hand(creature) or attack.name.lower() in in_hand
    ]
