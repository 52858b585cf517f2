"""What limits a spell or an ability: slots, uses a day, and recharge."""

from collections.abc import Iterator

from rules.core.dice import parse_dice
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.rolls import roll
from rules.d20 import supply
from rules.dnd5e.editions import rules_for
from rules.dnd5e.sheet import Attack, Creature, Spell, Table, as_spell, edit_sheet
from rules.text.phrase import Refusal, Term, refusal, say

_EXPENDED = "spell slot"  # the count by which it is one a turn


def slots_left(creature: Creature) -> dict[str, int]:
    return supply.slots_left(creature.sheet)


def _takes_slot(creature: Creature, spell: Spell) -> bool:
    return bool(spell.level and creature.sheet.slots and not spell.uses and not spell.recharge)


def _counts_as_the_slot(creature: Creature, spell: Spell) -> bool:
    """A hero who keeps her own sheet counts her slots herself, but still expends them."""
    if not (spell.level and rules_for(creature).one_slot_a_turn) or spell.ability or spell.uses or spell.recharge:
        return False
    return bool(creature.sheet.slots) or (creature.in_party and not creature.entry)


def is_a_second_slot(creature: Creature, spell: Spell) -> bool:
    return _EXPENDED in creature.turn_counts and _counts_as_the_slot(creature, spell)


def usual_level(spell: Spell) -> int:
    return max(spell.level or 0, spell.cast_at)


def lowest(creature: Creature, spell: Spell) -> int:
    """The lowest slot that is left and high enough, or else the level at which it is usually cast."""
    levels = [int(level) for level, left in slots_left(creature).items() if left and int(level) >= usual_level(spell)]
    return levels[0] if levels and _takes_slot(creature, spell) else usual_level(spell)


def _supply(limited: Spell | Attack) -> str:
    """A dragon's breaths share one recharge."""
    if isinstance(limited, Spell) and limited.supply:
        return limited.supply
    return "breath" if limited.recharge and limited.name.endswith("Breath") else limited.name


def times_used(creature: Creature, limited: Spell | Attack) -> int:
    return creature.sheet.used.get(_supply(limited), 0)


def check_uses(creature: Creature, limited: Spell | Attack) -> Iterator[Refusal]:
    if not (limited.recharge or limited.uses):
        return
    used, name = times_used(creature, limited), Term(limited.name)
    if limited.recharge and used >= max(1, limited.uses):
        yield refusal("not-recharged", who=creature, spell=name, face=limited.recharge)
    else:
        yield from supply.check_uses(creature, _supply(limited), limited.name, limited.uses)


def use_up(table: Table, who: Id, limited: Spell | Attack) -> None:
    if limited.recharge or limited.uses:
        supply.spend_use(table, who, _supply(limited))


def check_supply(creature: Creature, spell: Spell, level: int) -> Iterator[Refusal]:
    yield from check_uses(creature, spell)
    if is_a_second_slot(creature, spell):
        yield refusal("one-spell/slot", who=creature)
    if _takes_slot(creature, spell):
        yield from supply.check_slot(creature, level)


def use_supply(table: Table, who: Id, spell: Spell, level: int) -> None:
    use_up(table, who, spell)
    if _takes_slot(table[who], spell):
        supply.spend_slot(table, who, level)
    if _counts_as_the_slot(table[who], spell):
        table.put(evolve(table[who], turn_counts=table[who].turn_counts | {_EXPENDED: 1}))


def give_back(table: Table, before: Creature) -> None:
    """Put a caster's slots as they were before its spell, and leave it the slot of this turn if it then had it."""
    me = table[before.id]
    counts = {name: n for name, n in me.turn_counts.items() if name != _EXPENDED or name in before.turn_counts}
    table.put(evolve(me, turn_counts=counts))
    edit_sheet(table, me.id, slots_used=before.sheet.slots_used)


def roll_recharges(table: Table, who: Id) -> None:
    sheet = table[who].sheet
    if not sheet.used:
        return
    granted = (as_spell(ability) for effect in table[who].effects for ability in effect.grants)
    limited: list[Spell | Attack] = [*sheet.attacks, *sheet.spells, *granted]
    spent = {_supply(power): power for power in reversed(limited) if power.recharge and _supply(power) in sheet.used}
    for shared, spell in reversed(spent.items()):
        face = roll(table, who, parse_dice("d6"), say("just", what=Term(spell.name)), foreseen=False).total
        if face >= spell.recharge:
            edit_sheet(table, who, used={name: n for name, n in table[who].sheet.used.items() if name != shared})
        message = "recharges" if face >= spell.recharge else "does-not-recharge"
        table.log_secret(message, spell=Term(spell.name), face=face, needed=spell.recharge)
