"""The plainest way to fight: go to the nearest foe, and attack it."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.core.questions import Question
from rules.dnd5e import aiming, attacks, movement, multiattack
from rules.dnd5e.sheet import Table
from rules.dnd5e.vocabulary import Spend
from rules.tactics.model import Move, Plan, Tactics
from rules.zones import links
from rules.zones.board import Spot


def _plans(table: Table, who: Id) -> Iterator[Plan]:
    fight, me = table.fight, table[who]
    foe = next((foe for foe in links.by_nearness(fight, who) if foe.side != me.side and foe.standing), None)
    if foe is None or me.scenery or any(aiming.check_target(fight, who, foe.id)):
        return
    spot, can_move = Spot("creature", foe.id), not any(movement.check_can_move(fight, me))
    weapon = attacks.next_weapon(fight, who, foe.id)
    goes_on = me.sheet.turn.attacks_left and (not me.sheet.routines or multiattack.goes_on_with(me, weapon.name))
    if can_move and Spend.MOVE in me.left and not any(links.check_engage(fight, who, spot)):
        yield Plan(1, (Move("engage", {"target": spot}, targets=(foe.id,)),))
    elif not any(attacks.check_weapon(fight, who, foe.id, weapon)):
        if Spend.ACTION in me.left or goes_on:
            yield Plan(1, (Move("attack", {"target": foe.id, "weapon": weapon.name}, weapon.name, (foe.id,)),))
    elif can_move and Spend.ACTION in me.left and (zone := foe.sheet.zone) and zone != me.sheet.zone:
        yield Plan(1, (Move("dash", {"target": Spot("zone", zone, zone)}),))


def _answer(table: Table, question: Question, move: Move | None) -> str | None:
    if question.name == "opportunity":
        return ",".join(option.value for option in question.options)
    return ""


NEAREST = Tactics(
    plans=_plans,
    answer=_answer,
    chance=lambda table, who, plan: None,
    has_numbers=lambda creature: bool(creature.sheet.attacks or creature.sheet.spells or creature.entry),
)
