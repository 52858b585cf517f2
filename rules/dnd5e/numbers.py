"""The numbers that follow from a sheet, and the d20 tests that conditions bear on."""

from collections.abc import Sequence

from rules.core.dice import Part, parse_damage
from rules.core.fight import Id
from rules.core.memo import per_creature
from rules.core.moment import Moment
from rules.core.rolls import Mod, added, condition_mods, mod, mods
from rules.d20.d20 import Test
from rules.dnd5e.book import bearing_on, can_act, given, has_modifiers, live_links, trait_names
from rules.dnd5e.classes import MARTIAL_ARTS
from rules.dnd5e.editions import rules_for
from rules.dnd5e.sheet import Attack, Creature, Fight
from rules.dnd5e.vocabulary import Spend, Status
from rules.effects.modifiers import Applied, giving
from rules.text.phrase import Phrase, Term, say
from rules.zones.links import zone_named

UNARMED = Attack("Unarmed strike", base=parse_damage("1 bludgeoning"), natural=True)
COVER_BONUS = {"half": 2, "three-quarters": 5, "total": 5}
_SKILL_ABILITY = {"athletics": "str", "acrobatics": "dex", "sleight of hand": "dex", "medicine": "wis"}


def can_react(fight: Fight, creature: Creature) -> bool:
    has_one = Spend.REACTION in creature.left and not creature.scenery and can_act(creature)
    return has_one and not given(fight, creature.id, "reaction", "none")


def linked_foes(fight: Fight, who: Id) -> list[Creature]:
    return [foe for foe in live_links(fight, who) if foe.side != fight[who].side]


def exhaustion(creature: Creature) -> int:
    condition = creature.condition(Status.EXHAUSTION)
    return condition.level if condition else 0


def modifier(creature: Creature, ability: str) -> int:
    return (creature.sheet.abilities.get(ability, 10) - 10) // 2


def proficiency(creature: Creature) -> int:
    sheet = creature.sheet
    return 2 + max(0, sheet.level - 1) // 4 if sheet.proficiency is None else sheet.proficiency


@per_creature
def attacks_per_action(creature: Creature) -> int | None:
    """None for a player whose sheet says nothing of it."""
    sheet = creature.sheet
    if sheet.attacks_per_action or sheet.multiattack:
        return sheet.attacks_per_action or len(sheet.multiattack)
    if sheet.character_class == "fighter":
        return 1 + sum(sheet.level >= level for level in (5, 11, 20))
    if "extra attack" in trait_names(creature):
        return 2
    return 1 if sheet.attacks or sheet.character_class or sheet.routines else None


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


def attack_modifier(creature: Creature, attack: Attack) -> int | None:
    """That of the ability which it attacks with. With no scores on the sheet, a stated bonus tells."""
    if creature.sheet.abilities:
        return modifier(creature, weapon_ability(creature, attack))
    return None if attack.bonus is None else attack.bonus - proficiency(creature) - attack.magic


def is_too_heavy(creature: Creature, attack: Attack) -> bool:
    """A score that is not on the sheet is enough, and a monster's stat block is taken as it stands."""
    score = creature.sheet.abilities.get("str" if attack.melee else "dex")
    return score is not None and score < rules_for(creature).heavy_needs and not creature.entry


def unarmed_dc(creature: Creature) -> int | None:
    """Of the save against its grapple or its shove."""
    abilities = ("str", "dex") if MARTIAL_ARTS in trait_names(creature) else ("str",)
    if creature.sheet.abilities.keys().isdisjoint(abilities) and not creature.entry:
        return creature.sheet.unarmed_dc
    return 8 + proficiency(creature) + max(modifier(creature, ability) for ability in abilities)


def weapon_damage(creature: Creature, attack: Attack, hands: int = 1, *, offhand: bool = False) -> list[Part]:
    parts = list(attack.damage or attack.base)
    if not parts:
        return parts
    first = attack.versatile[0] if hands == 2 and attack.versatile else parts[0]
    ability = modifier(creature, weapon_ability(creature, attack))
    if not (first.dice.dice or attack.natural or rules_for(creature).fixed_damage_takes_modifier):
        ability = 0
    elif offhand and attack.mastery:
        ability = attack_modifier(creature, attack) or 0
    bonus = 0 if attack.damage else ability + attack.magic
    if offhand:
        bonus -= max(0, ability)
    return [Part(first.dice.plus(bonus), first.kind or parts[0].kind), *parts[1:]]


def cover(fight: Fight, creature: Creature) -> str:
    if not creature.sheet.features:
        return ""
    zone = zone_named(fight, creature.sheet.zone)
    covers = [feature.cover for feature in zone.features if feature.name in creature.sheet.features] if zone else []
    return next((kind for kind in ("total", "three-quarters", "half") if kind in covers), "")


def cover_mods(fight: Fight, creature: Creature) -> list[Mod]:
    kind = cover(fight, creature)
    return [mod("cover", COVER_BONUS[kind])] if kind else []


def because(*words: str) -> list[Phrase]:
    return [say("just", what=Term(word)) for word in words]


def because_if(holds: bool, word: str) -> list[Phrase]:
    return because(word) if holds else []


def added_by(fight: Fight, found: Sequence[Applied]) -> list[Mod]:
    """What these modifiers add, each under its effect's name."""
    bonuses = []
    for applied in found:
        bonuses += [mod(applied.active.name, part.dice) for part in applied.parts]
        if (
            applied.modifier.plus
            and not (applied.modifier.set or applied.modifier.least)
            and applied.active.source in fight.creatures
        ):
            bonuses += mods((applied.active.name, modifier(fight[applied.active.source], applied.modifier.plus)))
    return bonuses


def affected(test: Test, fight: Fight, found: Sequence[Applied]) -> Test:
    """A d20 test with all that these modifiers do to it."""
    if not found:
        return test
    return test._replace(
        mods=(*test.mods, *added_by(fight, found)),
        advantage=(*test.advantage, *because(*giving(found, "advantage"))),
        disadvantage=(*test.disadvantage, *because(*giving(found, "disadvantage"))),
    )


def armour_mods(fight: Fight, creature: Creature, moment: Moment | None = None) -> list[Mod]:
    """What effects make of its AC. One that sets it counts only where that is better."""
    if not has_modifiers(fight, creature.id, "ac"):
        return condition_mods(creature, "ac")
    found = bearing_on(fight, "ac", moment or Moment(creature.id))
    bases = [
        (base + modifier(creature, applied.modifier.plus), applied.active.name)
        for applied in found
        if (base := applied.modifier.set or (applied.modifier.least if applied.modifier.plus else None))
    ]
    bonuses = condition_mods(creature, "ac") + added_by(fight, found)
    if creature.ac is None:
        return bonuses
    if bases and max(bases)[0] > creature.ac:
        bonuses += mods((max(bases)[1], max(bases)[0] - creature.ac))
    for applied in found:
        if (short := (applied.modifier.least or 0) - creature.ac - added(bonuses).flat) > 0:
            bonuses += mods((applied.active.name, short))
    return bonuses


def ac_now(fight: Fight, creature: Creature) -> int | None:
    return None if creature.ac is None else creature.ac + added(armour_mods(fight, creature)).flat


def skill_test(fight: Fight, creature: Creature, *skills: str, other: Id = "", against: Sequence[str] = ()) -> Test:
    """A check with the best of these skills or abilities."""
    sheet = creature.sheet
    bonuses = {skill: sheet.skills.get(skill, modifier(creature, _SKILL_ABILITY.get(skill, skill))) for skill in skills}
    best = max(skills, key=bonuses.__getitem__)
    known = bool(sheet.abilities) or any(skill in sheet.skills for skill in skills)
    label = say("either", options=because(*([best] if known else skills)))
    moment = Moment(creature.id, other, ability=_SKILL_ABILITY.get(best, best), against=tuple(against))
    test = Test(creature.id, label, tuple(mods((best, bonuses[best]))), known)
    found = bearing_on(fight, "check", moment)
    return affected(test, fight, found)._replace(fails_by=next(iter(giving(found, "fail")), ""))


def casting_modifier(creature: Creature) -> int:
    sheet = creature.sheet
    if sheet.spellcasting:
        return modifier(creature, sheet.spellcasting)
    attack = sheet.spell_attack if sheet.spell_dc is None else sheet.spell_dc - 8
    return 0 if attack is None else attack - proficiency(creature)


def spell_dc(creature: Creature) -> int | None:
    sheet = creature.sheet
    return sheet.spell_dc or (8 + proficiency(creature) + casting_modifier(creature) if sheet.spellcasting else None)


def spell_attack_mods(creature: Creature) -> list[Mod] | None:
    sheet = creature.sheet
    if sheet.spell_attack is not None:
        return mods(("spell attack", sheet.spell_attack))
    if sheet.spellcasting:
        return mods((sheet.spellcasting, casting_modifier(creature)), ("proficiency", proficiency(creature)))
    return None


def initiative_bonus(creature: Creature) -> int:
    return modifier(creature, "dex") if creature.initiative_bonus is None else creature.initiative_bonus
