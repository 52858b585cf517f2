"""What a spell does to those on whom it takes hold."""

from collections.abc import Sequence

from rules.core import conditions, health
from rules.core.dice import Dice, Part
from rules.core.fight import Condition, Id, Origin
from rules.core.rolls import condition_mods, roll_damage
from rules.gurps import checks, damage, fatigue, hazards, numbers, spellbook
from rules.gurps.checks import Check
from rules.gurps.harm import repeated
from rules.gurps.sheet import Casting, Creature, Spell, Table
from rules.gurps.wounding import Blow
from rules.text.phrase import Term


def resistance(creature: Creature, attribute: str) -> Check:
    return checks.against(creature, attribute, condition_mods(creature, "saves"))


def give_condition(table: Table, spell: Spell, energy: int, target: Id) -> None:
    """It has no source, so a second casting takes the place of the first."""
    if not spell.condition or table[target].gone:
        return
    special = spellbook.special(spell)
    bonus = max(1, energy // 2) if special.boost else 1
    condition = Condition(
        spell.condition,
        ends=conditions.after_rounds(table.fight, spell.seconds) if spell.seconds else None,
        origin=Origin(spellbook.built_in_name(spell.name) or spell.name, spell=True),
        level=bonus,
        kind="weapon" if special.weapon_damage else special.boost,
        ac=Dice(flat=bonus) if special.boost == "defences" else None,
        damage=Dice(flat=special.weapon_damage) if special.weapon_damage else None,
    )
    conditions.give(table, target, condition)


def heal(table: Table, caster: Id, dice: Dice | None, points: int, targets: Sequence[Id]) -> None:
    """With no dice it heals all."""
    rolled = roll_damage(table, caster, [Part(repeated(dice, points))], message="healing")[0][0] if dice else None
    for target in table.fight.each(targets):
        missing = target.damage_taken if target.hp is None or target.max_hp is None else target.max_hp - target.hp
        health.heal(table, target.id, missing if rolled is None else rolled, tags=["magic"])


def take_hold(table: Table, caster: Id, casting: Casting, targets: Sequence[Id]) -> None:
    """Damage and healing are rolled once for all. There is no defence, and DR counts."""
    spell, special = casting.spell, spellbook.special(casting.spell)
    points = spellbook.points(spell, casting.energy)
    if spell.damage and targets and not special.hazard:
        amounts = damage.roll_harm(table, caster, spell.damage.repeated(points))
        tags = ["magic", *Blow(divisor=spell.damage.divisor, source="spell").tags]
        for target in targets:
            health.hurt(table, target, amounts, by=caster, tags=tags)
    if spell.heal and targets:
        heal(table, caster, spell.heal.dice, points, targets)
    for target in targets:
        give_condition(table, spell, casting.energy, target)
        if special.lends_energy:
            fatigue.tire(table, target, -casting.energy, Term(spell.name))
    if special.hazard:
        harm = spell.damage.repeated(points) if spell.damage else special.hazard
        hazards.kindle(table, casting.zone, harm, spell.seconds or 0)
    if special.reminder:
        table.log_secret(special.reminder)
    if not spellbook.is_played(spell):
        table.log_secret("left-to-the-gm", who=table[caster], name=Term(spell.name), text=spell.text)
    elif spell.text:
        table.log_secret("rules-text", name=Term(spell.name), text=spell.text)


def resists_alone(table: Table, spell: Spell, target: Id) -> bool:
    """A plain roll, for a missile that has hit, whose caster rolled long before."""
    if not spell.resist:
        return False
    return checks.make(table, resistance(numbers.learn(table, target, spell.resist), spell.resist)).success
