"""A missile spell, from the hand that holds it to the target that it hits."""

from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.gurps import numbers, spell_effects, spellbook
from rules.gurps.harm import NO_HARM
from rules.gurps.sheet import Attack, Creature, Fight, Missile, Spell, Table, edit_sheet
from rules.text.phrase import Term

_USUAL_RANGE = 100
_TURNS_TO_GROW = 2


def as_attack(creature: Creature) -> Attack | None:
    """The missile that it holds, as a ranged weapon."""
    missile = creature.sheet.missile
    return as_weapon(creature, missile.spell, missile.energy) if missile else None


def as_weapon(creature: Creature, spell: Spell, energy: int) -> Attack:
    return Attack(
        spell.name,
        skill=numbers.level(creature, "innate attack"),
        damage=(spell.damage or NO_HARM).repeated(spellbook.points(spell, energy)),
        acc=spell.acc or 0,
        range=spell.range or _USUAL_RANGE,
        natural=True,
        text=spell.text,
    )


def can_grow(fight: Fight, missile: Missile) -> bool:
    return (fight.round or 0) - missile.round <= _TURNS_TO_GROW


def hold(table: Table, who: Id, missile: Missile) -> None:
    edit_sheet(table, who, missile=missile)
    table.log("holds-missile", who=table[who], spell=Term(missile.spell.name), n=missile.energy)


def grow(table: Table, who: Id, missile: Missile, energy: int) -> None:
    hold(table, who, evolve(missile, energy=missile.energy + energy))


def let_fly(table: Table, who: Id, weapon: Attack) -> Missile | None:
    """If this weapon is the missile, it leaves the hand."""
    missile = table[who].sheet.missile
    if missile is None or weapon != as_attack(table[who]):
        return None
    edit_sheet(table, who, missile=None)
    return missile


def strike_home(table: Table, who: Id, missile: Missile, target: Id) -> None:
    """What it does besides its damage. Only this can be resisted."""
    spell = missile.spell
    if not (spell.condition or spell.heal) or table[target].gone or spell_effects.resists_alone(table, spell, target):
        return
    spell_effects.give_condition(table, spell, missile.energy, target)
    if spell.heal:
        spell_effects.heal(table, who, spell.heal.dice, spellbook.points(spell, missile.energy), [target])


def lose(table: Table, who: Id) -> None:
    if missile := table[who].sheet.missile:
        edit_sheet(table, who, missile=None)
        table.log("loses-missile", who=table[who], spell=Term(missile.spell.name))
