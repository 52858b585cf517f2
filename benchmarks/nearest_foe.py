"""The 5e tactics' sparring partner: it goes to the nearest foe and attacks it, with every attack that it has."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.core.questions import Question
from rules.dnd5e import aiming, attacks, movement, multiattack
from rules.dnd5e.book import given
from rules.dnd5e.sheet import Creature, Table
from rules.dnd5e.vocabulary import Spend, Status
from rules.tactics.model import Move, Plan, Tactics
from rules.zones import links
from rules.zones.board import Spot


def _moves_against(table: Table, me: Creature, foe: Creature) -> Iterator[Move]:
    fight, spot = table.fight, Spot("creature", foe.id)
    can_move = not any(movement.check_can_move(fight, me))
    has_action = Spend.ACTION in me.left and not given(fight, me.id, "action", "lost")
    dares = all((mark.name, mark.source) != (Status.FRIGHTENED, foe.id) for mark in me.conditions)
    if can_move and me.has(Status.PRONE):
        yield Move("stand")
    weapon = attacks.next_weapon(fight, me.id, foe.id)
    goes_on = me.sheet.turn.attacks_left and (not me.sheet.routines or multiattack.goes_on_with(me, weapon.name))
    if can_move and dares and Spend.MOVE in me.left and not any(links.check_engage(fight, me.id, spot)):
        yield Move("engage", {"target": spot}, targets=(foe.id,))
    if (has_action or goes_on) and not any(attacks.check_weapon(fight, me.id, foe.id, weapon)):
        yield Move("attack", {"target": foe.id, "weapon": weapon.name}, weapon.name, (foe.id,))
    zone = foe.sheet.zone
    if can_move and has_action and zone and zone != me.sheet.zone and movement.dash_costs(fight, me):
        yield Move("dash", {"target": Spot("zone", zone, zone)})


def _plans(table: Table, who: Id) -> list[Plan]:
    me = table[who]
    for foe in links.by_nearness(table.fight, who):
        if foe.side != me.side and foe.standing and not any(aiming.check_target(table.fight, who, foe.id)):
            return [Plan(1, (move,)) for move in _moves_against(table, me, foe)]
    return []


def _answer(table: Table, question: Question, move: Move | None) -> str | None:
    """It takes every opportunity attack, every offer and every Legendary Resistance, and never intercepts."""
    if question.name == "opportunity":
        return ",".join(option.value for option in question.options)
    return "yes" if question.name in ("offer", "resist") else ""


NEAREST_FOE = Tactics(plans=_plans, answer=_answer, chance=lambda table, who, plan: None, has_numbers=lambda _: True)
