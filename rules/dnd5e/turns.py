"""Initiative, and what happens as a turn begins and ends."""

from rules.core import conditions
from rules.core.fight import Id
from rules.core.rolls import mods
from rules.d20 import d20
from rules.dnd5e import hit_points, numbers, slots
from rules.dnd5e.sheet import Creature, Fight, Table, Turn, edit_sheet
from rules.dnd5e.vocabulary import Spend, Status
from rules.text.phrase import say


def initiative(table: Table, who: Id) -> float:
    me = table[who]
    test = d20.Test(
        who,
        say("an-initiative"),
        mods=tuple(mods(("initiative" if me.initiative_bonus else "dex", numbers.initiative_bonus(me)))),
        known=me.initiative_bonus is not None or bool(me.sheet.abilities),
        disadvantage=numbers.check_hindrances(me),
    )
    return d20.roll_initiative(table, test)


def tie_break(creature: Creature) -> tuple[float, ...]:
    return not creature.scenery, numbers.initiative_bonus(creature)


def takes_turns(fight: Fight, creature: Creature) -> bool:
    if creature.scenery:
        return any(owner.sheet.lair and owner.standing for owner in fight.people)
    return not creature.gone


def stop_helping(table: Table, who: Id) -> None:
    for foe in table.fight.creatures.values():
        if who in foe.sheet.distracted_by:
            edit_sheet(
                table, foe.id, distracted_by=tuple(helper for helper in foe.sheet.distracted_by if helper != who)
            )


def begin_turn(table: Table, who: Id) -> None:
    edit_sheet(table, who, turn=Turn(), flank="", openings=(), readied="", legendary_used=0)
    stop_helping(table, who)
    hit_points.regenerate(table, who)
    if table[who].has(Status.DYING):
        hit_points.death_save(table, who)
    if not table[who].gone:
        slots.roll_recharges(table, who)


def end_turn(table: Table, who: Id) -> None:
    edit_sheet(table, who, turn=Turn())
    conditions.end_named(table, who, Status.SURPRISED)


def end_interruption(table: Table, who: Id) -> None:
    table.forfeit(who, Spend.MOVE, Spend.ACTION)
    edit_sheet(table, who, turn=Turn())
