"""One command for a whole group of mooks."""

from collections.abc import Callable

from rules.core import turns
from rules.core.fight import Creature, Fight, Id
from rules.core.names import split_number
from rules.core.table import Refused, Table
from rules.text.phrase import BadInput

AttackRule = Callable[[Table, Id, Id], None]

_MOST_ATTACKS = 12


def _kind(creature: Creature) -> tuple[str, str]:
    return creature.side, creature.group or split_number(creature.name)[0]


def members(fight: Fight, first: Id) -> list[Id]:
    """Those of its kind that follow it in the order with nobody else between."""
    run = [first]
    for creature in fight.each(fight.order[fight.order.index(first) + 1 :]) if first == fight.turn else ():
        if not creature.gone and _kind(creature) != _kind(fight[first]):
            break
        if not creature.gone:
            run.append(creature.id)
    return run


def _attack(table: Table, attack: AttackRule, who: Id, target: Id | None) -> None:
    """It engages if it must, and makes every attack that its action gives."""
    for count in range(_MOST_ATTACKS):
        foes = [
            creature.id
            for creature in table.rules.by_nearness(table.fight, who)
            if creature.side != table[who].side and creature.standing
        ]
        if count and not (foes and table.rules.has_attacks_left(table[who])):
            return
        if not foes:
            raise BadInput("no-foe-stands")
        table.decider.state("engage", "yes")
        try:
            attack(table, who, target if target in foes else foes[0])
        finally:
            table.decider.take("engage")


def gang(attack: AttackRule, table: Table, actor: Id, target: Id | None = None) -> None:
    """Each attacks in its own turn. The turn stays with the last of them, or with the first that cannot attack."""
    run, now = members(table.fight, actor), table.fight.round or 0
    kin = [
        creature
        for creature in table.fight.people
        if _kind(creature) == _kind(table[actor]) and creature.standing and creature.acted < now
    ]
    _attack_in_turn(table, attack, run, target)
    if later := [creature for creature in kin if creature.id not in run]:
        table.log_secret("gang-apart", who=later[:6])


def _attack_in_turn(table: Table, attack: AttackRule, run: list[Id], target: Id | None) -> None:
    actor = run[0]
    for who in run:
        if who != actor:
            if table.fight.over:
                return
            turns.next_turn(table, None)
            if table.fight.turn != who:
                return
        before, told, table.actor = table.fight, len(table.facts), who
        try:
            table.require(turns.check_able(table.fight, table.system, who))
            _attack(table, attack, who, target)
        except Refused as refused:
            if who == actor and table.fight is before:
                raise
            if len(table.facts) == told:
                table.fight = before
            table.log_secret("gang-stops", reason=refused.refusal.reason)
            return
