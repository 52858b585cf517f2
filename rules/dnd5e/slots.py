"""What limits a spell or an ability: slots, uses a day, and recharge."""

from collections.abc import Iterator

from rules.core.dice import parse_dice
from rules.core.fight import Id
from rules.core.rolls import roll
from rules.dnd5e.sheet import Creature, Spell, Table, edit_sheet
from rules.text.phrase import Refusal, Term, refusal, say


def slots_left(creature: Creature) -> dict[str, int]:
    sheet = creature.sheet
    return {level: max(0, most - sheet.slots_used.get(level, 0)) for level, most in sorted(sheet.slots.items())}


def _takes_slot(creature: Creature, spell: Spell) -> bool:
    return bool(spell.level and creature.sheet.slots and not spell.uses)


def lowest(creature: Creature, spell: Spell) -> int:
    """The lowest slot that is left and high enough, or else the spell's own level."""
    levels = [int(level) for level, left in slots_left(creature).items() if left and int(level) >= (spell.level or 0)]
    return levels[0] if levels and _takes_slot(creature, spell) else spell.level or 0


def _supply(spell: Spell) -> str:
    """A dragon's breaths share one recharge."""
    return "breath" if spell.recharge and spell.name.endswith("Breath") else spell.name


def check_supply(creature: Creature, spell: Spell, level: int) -> Iterator[Refusal]:
    used = creature.sheet.used.get(_supply(spell), 0)
    if spell.recharge and used:
        yield refusal("not-recharged", who=creature, spell=Term(spell.name), face=spell.recharge)
    elif spell.uses and used >= spell.uses:
        yield refusal("no-slot/uses", who=creature, spell=Term(spell.name), n=spell.uses)
    elif _takes_slot(creature, spell) and not slots_left(creature).get(str(level)):
        yield refusal("no-slot", who=creature, level=level)


def use_supply(table: Table, who: Id, spell: Spell, level: int) -> None:
    sheet = table[who].sheet
    if spell.recharge or spell.uses:
        edit_sheet(table, who, used=sheet.used | {_supply(spell): sheet.used.get(_supply(spell), 0) + 1})
    elif _takes_slot(table[who], spell) and slots_left(table[who]).get(str(level)):
        edit_sheet(table, who, slots_used=sheet.slots_used | {str(level): sheet.slots_used.get(str(level), 0) + 1})


def roll_recharges(table: Table, who: Id) -> None:
    sheet = table[who].sheet
    spent = {_supply(one): one for one in reversed(sheet.spells) if one.recharge and _supply(one) in sheet.used}
    for supply, spell in reversed(spent.items()):
        face = roll(table, who, parse_dice("d6"), say("just", what=Term(spell.name)), foreseen=False).total
        if face >= spell.recharge:
            edit_sheet(table, who, used={name: n for name, n in table[who].sheet.used.items() if name != supply})
        message = "recharges" if face >= spell.recharge else "does-not-recharge"
        table.log_secret(message, spell=Term(spell.name), face=face, needed=spell.recharge)
