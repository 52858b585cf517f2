"""Attacks of opportunity. They land before the act that provokes them."""

from collections.abc import Collection, Mapping

from rules.core.fight import Id
from rules.core.squares import Square
from rules.pathfinder import aiming, numbers, scores, spaces, strikes, threats
from rules.pathfinder.editions import edition_of
from rules.pathfinder.sheet import Creature, Fight, Table, edit_sheet
from rules.pathfinder.vocabulary import Status
from rules.text.phrase import Phrase, Term, say


def bar_to_reacting(fight: Fight, creature: Creature) -> Phrase | None:
    reflexes = "combat reflexes" in creature.traits
    if not edition_of(fight).has_opportunities:
        return say("bar-beginner")
    if not numbers.can_act(creature):
        return say("bar-cannot-act", who=creature)
    hindered = [Status.GRAPPLED, Status.PINNED, Status.DEFENDING, Status.NAUSEATED, Status.PANICKED]
    if not reflexes:
        hindered.append(Status.FLAT_FOOTED)
    if reason := next((name for name in hindered if creature.has(name)), None):
        return say("bar-condition", who=creature, condition=Term(reason))
    extra = max(0, scores.modifier(creature, "dex")) if reflexes else 0
    if creature.sheet.opportunities > extra:
        return say("bar-no-opportunities", who=creature)
    return None


def _named(table: Table, who: Id, provoked: Collection[Id]) -> list[Id]:
    """With no map, nobody is known to be near, so only those whom the GM names may attack."""
    fight, me = table.fight, table[who]

    def barred(other: Id) -> Phrase | None:
        placed = other in provoked or (not fight.board.rows and fight[other].side != me.side)
        if reason := bar_to_reacting(fight, fight[other]):
            return reason
        if not placed and other in threats.threateners(fight, who) and threats.has_cover(fight, fight[other], me):
            return say("bar-cover", who=fight[other], target=me)
        return None if placed else say("bar-not-provoked", who=fight[other])

    return table.reactors("opportunity", say("ask-opportunity", who=me), provoked, barred, many=True)


def _attack(table: Table, attacker: Id, target: Id) -> int:
    fight, me = table.fight, table[attacker]
    weapon = threats.threatening_weapon(fight, me, spaces.space(fight, table[target])) if fight.board.rows else None
    edit_sheet(table, attacker, opportunities=me.sheet.opportunities + 1)
    table.log("takes-opportunity", who=me)
    return strikes.resolve(table, aiming.Strike(attacker, target, weapon or aiming.melee_weapon(me))) or 0


def provoke(table: Table, who: Id, only: Collection[Id] | None = None) -> int | None:
    """An act provokes those who threaten the actor. Give the damage that it took, or None if it can no longer act."""
    fight = table.fight
    near = [foe for foe in threats.threateners(fight, who) if only is None or foe in only]
    near = [foe for foe in near if not threats.has_cover(fight, fight[foe], fight[who])]
    was_able, taken = numbers.can_act(table[who]), 0
    for attacker in _named(table, who, near):
        taken += _attack(table, attacker, who)
        if table[who].gone or (was_able and not numbers.can_act(table[who])):
            return None
    return taken


def provoke_on_the_way(table: Table, who: Id, leaving: Mapping[Id, Square]) -> bool:
    """Each foe strikes as the mover leaves a square of its path. Say whether the mover goes on."""
    was_able, attackers = numbers.can_act(table[who]), _named(table, who, leaving)
    if not table.decider.was_stated("opportunity"):
        attackers.sort(key=list(leaving).index)
    for attacker in attackers:
        if attacker in leaving:
            spaces.put(table, who, leaving[attacker])
        _attack(table, attacker, who)
        if table[who].gone or (was_able and not numbers.can_act(table[who])):
            return False
    return True
