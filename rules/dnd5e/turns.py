"""Initiative, and what happens as a turn begins and ends."""

from rules.core import conditions, order
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.moment import Moment
from rules.core.rolls import mods
from rules.d20 import d20
from rules.dnd5e import hit_points, numbers, slots
from rules.dnd5e.book import BOOK, bearing_on, given
from rules.dnd5e.editions import edition_of
from rules.dnd5e.sheet import Creature, Fight, Table, Turn, edit_sheet
from rules.dnd5e.vocabulary import Spend, Status
from rules.effects import triggers
from rules.effects.modifiers import anywhere
from rules.text.phrase import say, terms

_FRESH = Turn()


def initiative(table: Table, who: Id) -> float:
    me = table[who]
    test = d20.Test(
        who,
        say("an-initiative"),
        mods=tuple(mods(("initiative" if me.initiative_bonus else "dex", numbers.initiative_bonus(me)))),
        known=me.initiative_bonus is not None or bool(me.sheet.abilities),
    )
    moment = Moment(who, ability="dex")
    found = [applied for stat in ("check", "initiative") for applied in bearing_on(table.fight, stat, moment)]
    rolled = d20.roll_initiative(table, numbers.affected(test, table.fight, found))
    triggers.fire(table, "checks", moment)
    if not edition_of(table.fight).surprise_costs_a_turn:
        for member in table.fight.people:
            if member.id == who or (me.group and member.group == me.group):
                conditions.unmark(table, member.id, Status.SURPRISED)
    return rolled


def open_fight(table: Table) -> int:
    """Say what this edition makes nothing of."""
    edition, people = edition_of(table.fight), table.fight.people
    if not edition.surprise_costs_a_turn and (unrolled := [each for each in people if each.has(Status.SURPRISED)]):
        table.log_secret("surprise-not-rolled", who=unrolled)
        for creature in unrolled:
            conditions.unmark(table, creature.id, Status.SURPRISED)
    masters = [each for each in people if any(attack.mastery for attack in each.sheet.attacks)]
    if masters and not edition.has_masteries:
        table.log_secret("masteries-unplayed", who=masters)
    return 1


def begin_round(table: Table) -> None:
    if table.fight.board.options.reroll_initiative and (table.fight.round or 0) > 1:
        rolling = [creature for creature in table.fight.people if not creature.gone]
        table.put(*(evolve(creature, initiative=None, pinned=False) for creature in rolling))
        order.give_initiative(table, [creature.id for creature in rolling])
        order.sort_order(table)


def tie_break(creature: Creature) -> tuple[float, ...]:
    return not creature.scenery, numbers.initiative_bonus(creature)


def takes_turns(fight: Fight, creature: Creature) -> bool:
    if creature.scenery:
        return any((owner.sheet.lair or owner.sheet.lair_actions) and owner.standing for owner in fight.people)
    return not creature.gone


def stop_helping(table: Table, who: Id) -> None:
    for foe in table.fight.creatures.values():
        if who in foe.sheet.distracted_by:
            edit_sheet(
                table, foe.id, distracted_by=tuple(helper for helper in foe.sheet.distracted_by if helper != who)
            )


def begin_turn(table: Table, who: Id) -> None:
    edit_sheet(table, who, turn=_FRESH, flank="", openings=(), readied="", legendary_used=0, legendary_taken=())
    stop_helping(table, who)
    _renew_extra_reactions(table)
    _tell_of_regeneration(table, who)
    _fire_turn_start(table, who)
    if table[who].scenery and table[who].sheet.spells:
        table.log_secret("lair-may", actions=terms(action.name for action in table[who].sheet.spells))
    if table[who].has(Status.DYING):
        hit_points.death_save(table, who)
    if not table[who].gone:
        slots.roll_recharges(table, who)


def _fire_turn_start(table: Table, who: Id) -> None:
    """Damage since its last turn is then forgotten. What an aura deals now counts against its next."""
    earlier = tuple(dict.fromkeys(table[who].sheet.hurt_by))
    if earlier:
        edit_sheet(table, who, hurt_by=earlier)
    triggers.turn_begins(table, who)
    if earlier:
        edit_sheet(table, who, hurt_by=table[who].sheet.hurt_by[len(earlier) :])


def _renew_extra_reactions(table: Table) -> None:
    if ("reaction", "extra") not in anywhere(table.fight, BOOK).words:
        return
    for creature in table.fight.people:
        if Spend.REACTION not in creature.left and given(table.fight, creature.id, "reaction", "extra"):
            table.put(evolve(table[creature.id], left=(*creature.left, Spend.REACTION)))


def _tell_of_regeneration(table: Table, who: Id) -> None:
    sheet = table[who].sheet
    if sheet.regeneration and (stopped := [kind for kind in sheet.regeneration.unless if kind in sheet.hurt_by]):
        table.log("no-regeneration", who=table[who], kinds=terms(stopped))


def end_turn(table: Table, who: Id) -> None:
    triggers.turn_ends(table, who)
    edit_sheet(table, who, turn=_FRESH)
    conditions.end_named(table, who, Status.SURPRISED)


def end_interruption(table: Table, who: Id) -> None:
    table.forfeit(who, Spend.MOVE, Spend.ACTION)
    edit_sheet(table, who, turn=_FRESH)
