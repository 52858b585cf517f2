"""What follows a monster's hit: grab, trip, poison, paralysis and rend."""

from rules.core import conditions
from rules.core.fight import Condition, Origin
from rules.core.moment import Cause, Moment
from rules.effects import steps
from rules.pathfinder import book, holds, specials, weapons
from rules.pathfinder.aiming import Strike
from rules.pathfinder.sheet import Attack, Special, Table, edit_turn
from rules.pathfinder.vocabulary import HELPLESS, Status
from rules.text.phrase import Term


def _free_maneuver(table: Table, strike: Strike, maneuver: str) -> bool:
    """It provokes nothing and never backfires."""
    table.log(f"tries-{maneuver}", who=table[strike.attacker], target=table[strike.target])
    attempt = Strike(strike.attacker, strike.target, Attack(maneuver), flanking=strike.flanking)
    return holds.margin(table, attempt) >= 0


def _grab(table: Table, strike: Strike, grab: Special) -> None:
    me, foe = table[strike.attacker], table[strike.target]
    if foe.has(*HELPLESS) or me.sheet.holding == foe.id or me.id == foe.id:
        return
    if not specials.can_grab(me, grab, foe):
        table.log("too-large-to-grab", who=me, target=foe)
    elif _free_maneuver(table, strike, "grapple"):
        holds.take_hold(table, me.id, foe.id)
        holds.constrict(table, me.id, foe.id)


def _trip(table: Table, strike: Strike) -> None:
    foe = table[strike.target]
    if (
        not foe.has(Status.PRONE, *HELPLESS)
        and not book.is_immune(foe, "trip")
        and _free_maneuver(table, strike, "trip")
    ):
        conditions.give(table, foe.id, Condition(Status.PRONE))


def _rend(table: Table, strike: Strike) -> None:
    me, special = table[strike.attacker], specials.find(table[strike.attacker], "rend")
    rend = specials.rend(special) if special else None
    if rend is None or rend.weapon not in strike.weapon.name.lower():
        return
    hits = (*me.sheet.turn.hits, (strike.target, rend.weapon))
    edit_turn(table, me.id, hits=hits)
    if hits.count(hits[-1]) == rend.hits and not table[strike.target].gone:
        holds.deal_special(table, me.id, strike.target, "rend", rend.damage, weapons.counts_as(strike.weapon))


def follow_hit(table: Table, strike: Strike) -> None:
    who, target = strike.attacker, strike.target
    for listed in strike.weapon.plus:
        rider = specials.described(table[who], listed)
        if table[target].gone:
            break
        if rider.name == "grab":
            _grab(table, strike, rider)
        elif rider.name == "trip":
            _trip(table, strike)
        elif save := specials.affliction(rider):
            table.log("effect-acts", who=table[who], name=Term(rider.name))
            steps.play(table, Cause(who, Origin(rider.name), Moment(who, target, source=who)), [save], [target])
        else:
            table.log_secret("left-to-the-gm", who=table[who], name=Term(rider.name), text=rider.detail)
    _rend(table, strike)
