"""The numbers that follow from a sheet, and the d20 tests that conditions bear on."""

from rules.core.dice import Part, parse_damage
from rules.core.fight import GONE, Id
from rules.core.rolls import Mod, condition_mods, mod, mods
from rules.d20.d20 import Test
from rules.dnd5e.sheet import Attack, Creature, Fight
from rules.dnd5e.vocabulary import Spend, Status
from rules.text.phrase import Phrase, Term, say
from rules.zones.links import zone_named

INCAPACITATING = (Status.UNCONSCIOUS, Status.PARALYZED, Status.PETRIFIED, Status.STUNNED, Status.INCAPACITATED)
UNARMED = Attack("Unarmed strike", base=parse_damage("1 bludgeoning"), natural=True)
COVER_BONUS = {"half": 2, "three-quarters": 5, "total": 5}
_SKILL_ABILITY = {"athletics": "str", "acrobatics": "dex", "sleight of hand": "dex"}


def can_act(creature: Creature) -> bool:
    return not creature.has(*GONE, *INCAPACITATING, Status.SURPRISED)


def can_react(creature: Creature) -> bool:
    return can_act(creature) and Spend.REACTION in creature.left and not creature.scenery


def live_links(fight: Fight, who: Id) -> list[Creature]:
    """A link to a foe that cannot act counts for nothing."""
    return [one for one in fight.each(fight[who].sheet.engaged) if not one.has(*INCAPACITATING)]


def linked_foes(fight: Fight, who: Id) -> list[Creature]:
    return [one for one in live_links(fight, who) if one.side != fight[who].side]


def exhaustion(creature: Creature) -> int:
    condition = creature.condition(Status.EXHAUSTION)
    return condition.level if condition else 0


def modifier(creature: Creature, ability: str) -> int:
    return (creature.sheet.abilities.get(ability, 10) - 10) // 2


def proficiency(creature: Creature) -> int:
    sheet = creature.sheet
    return 2 + max(0, sheet.level - 1) // 4 if sheet.proficiency is None else sheet.proficiency


def attacks_per_action(creature: Creature) -> int | None:
    """None for a player whose sheet says nothing of it."""
    sheet = creature.sheet
    if sheet.attacks_per_action or sheet.multiattack:
        return sheet.attacks_per_action or len(sheet.multiattack)
    if sheet.character_class == "fighter":
        return 1 + sum(sheet.level >= level for level in (5, 11, 20))
    if sheet.character_class in ("barbarian", "monk", "paladin", "ranger"):
        return 1 + (sheet.level >= 5)
    return 1 if sheet.attacks or sheet.character_class else None


def weapon_ability(creature: Creature, attack: Attack) -> str:
    if attack.finesse:
        return max("str", "dex", key=lambda ability: modifier(creature, ability))
    return "str" if attack.melee else "dex"


def attack_mods(creature: Creature, attack: Attack) -> list[Mod] | None:
    if attack.bonus is not None:
        return [mod(attack.name, attack.bonus)]
    if not attack.base:
        return None
    ability = weapon_ability(creature, attack)
    skill = proficiency(creature) if attack.proficient else 0
    return mods((ability, modifier(creature, ability)), ("proficiency", skill), ("magic", attack.magic))


def weapon_damage(creature: Creature, attack: Attack, hands: int = 1, *, offhand: bool = False) -> list[Part]:
    parts = list(attack.damage or attack.base)
    if not parts:
        return parts
    first = attack.versatile[0] if hands == 2 and attack.versatile else parts[0]
    ability = modifier(creature, weapon_ability(creature, attack))
    bonus = 0 if attack.damage else ability + attack.magic
    if offhand:
        bonus -= max(0, ability)
    return [Part(first.dice.plus(bonus), first.kind or parts[0].kind), *parts[1:]]


def cover(fight: Fight, creature: Creature) -> str:
    zone = zone_named(fight, creature.sheet.zone) if creature.sheet.features else None
    covers = [one.cover for one in zone.features if one.name in creature.sheet.features] if zone else []
    return next((kind for kind in ("total", "three-quarters", "half") if kind in covers), "")


def cover_mods(fight: Fight, creature: Creature) -> list[Mod]:
    return mods(("cover", COVER_BONUS.get(cover(fight, creature), 0)))


def because(*words: str) -> list[Phrase]:
    return [say("just", what=Term(word)) for word in words]


def because_if(holds: bool, word: str) -> list[Phrase]:
    return because(word) if holds else []


def conditions_among(creature: Creature, *names: Status) -> list[Phrase]:
    return because(*(name for name in names if creature.has(name)))


def is_dodging(creature: Creature) -> bool:
    return creature.has(Status.DODGING) and not creature.has(*INCAPACITATING, Status.GRAPPLED, Status.RESTRAINED)


def check_hindrances(creature: Creature) -> tuple[Phrase, ...]:
    return tuple(conditions_among(creature, Status.POISONED, Status.FRIGHTENED, Status.EXHAUSTION))


def skill_test(creature: Creature, *skills: str) -> Test:
    """A check with the best of these skills."""
    sheet = creature.sheet
    bonuses = {skill: sheet.skills.get(skill, modifier(creature, _SKILL_ABILITY[skill])) for skill in skills}
    best = max(skills, key=bonuses.__getitem__)
    known = bool(sheet.abilities) or any(skill in sheet.skills for skill in skills)
    label = say("either", options=because(*([best] if known else skills)))
    return Test(creature.id, label, tuple(mods((best, bonuses[best]))), known, (), check_hindrances(creature))


def save_test(fight: Fight, creature: Creature, ability: str, *, magical: bool) -> Test:
    sheet, dexterity = creature.sheet, ability == "dex"
    bonus = mods((ability, sheet.saves.get(ability, modifier(creature, ability))))
    bonus += condition_mods(creature, "saves")
    advantage = because_if(magical and "magic resistance" in creature.traits, "magic resistance")
    disadvantage = []
    if dexterity:
        bonus += cover_mods(fight, creature)
        advantage += because_if(is_dodging(creature), "dodging")
        disadvantage += conditions_among(creature, Status.RESTRAINED)
    disadvantage += because_if(exhaustion(creature) >= 3, "exhaustion")
    known = bool(sheet.abilities) or ability in sheet.saves
    label = say("a-save", ability=Term(ability))
    return Test(creature.id, label, tuple(bonus), known, tuple(advantage), tuple(disadvantage))


def initiative_bonus(creature: Creature) -> int:
    return modifier(creature, "dex") if creature.initiative_bonus is None else creature.initiative_bonus
