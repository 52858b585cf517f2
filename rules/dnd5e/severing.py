"""Attacking what holds a creature: a web, a vine or a tentacle that has its own AC and hit points."""

from rules.core import conditions, health
from rules.core.dice import Dice
from rules.core.effect import Bond
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Called
from rules.core.odds import percent
from rules.core.rolls import called_damage, condition_mods, gm_mods, roll_damage
from rules.core.values import Amounts
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.dnd5e import aiming, attacks, distance, numbers, slots
from rules.dnd5e.aiming import Strike
from rules.dnd5e.defences import Exposure
from rules.dnd5e.multiattack import spend_attack
from rules.dnd5e.sheet import Creature, Fight, Table
from rules.effects import triggers
from rules.text.phrase import BadInput, Term, say


def bond_on(creature: Creature) -> tuple[Condition, Bond] | None:
    """The first condition that can be cut or burnt away."""
    marks = (condition for condition in creature.conditions if not condition.ground)
    return next(((mark, mark.effect.bond) for mark in marks if mark.effect and mark.effect.bond), None)


def _attack_test(fight: Fight, strike: Strike) -> Test:
    """The attacker's own edges count. Those against the creature that is held do not."""
    me = fight[strike.attacker]
    bonus = (*(strike.mods or ()), *condition_mods(me, "attack"), *gm_mods(strike.called.mod))
    test = Test(
        me.id,
        say("an-attack"),
        bonus,
        known=strike.mods is not None,
        advantage=tuple(numbers.because_if(strike.called.advantage, "GM")),
        disadvantage=tuple(numbers.because_if(strike.called.disadvantage, "GM")),
    )
    return numbers.affected(test, fight, aiming.own_modifiers(fight, strike, "attack"))


def _hits(table: Table, strike: Strike, ac: int) -> tuple[bool, bool]:
    """Whether it hits, and whether critically."""
    test = _attack_test(table.fight, strike)

    def chance() -> float:
        return percent(d20.chance(test, lambda natural, total: d20.hits(natural, total, ac)))

    table.foresee(lambda: [say("odds-hit", chance=chance()), *test.reasons] if test.known else test.reasons)
    outcome = d20.roll_d20(table, test, "attack")
    critical = (outcome.natural or 0) >= strike.attack.crit or outcome.threat
    hit = critical or d20.hits(outcome.natural, outcome.total, ac)
    result = "critical-hit" if critical else "hit" if hit else "miss"
    d20.tell_attack(table, outcome, table[strike.target], ac, [], result)
    return hit, critical


def _damage(table: Table, strike: Strike, *, critical: bool) -> Amounts:
    called = called_damage(table, strike.attacker, needed=not strike.parts)
    if called is not None:
        return [(amount, kind or (strike.parts[0].kind if strike.parts else "")) for amount, kind in called]
    more = [part for _, part in aiming.added_damage(table.fight, strike)]
    parts = aiming.damage_parts(table.fight, strike, more, critical=critical)
    return roll_damage(table, strike.attacker, parts, [strike.attack.crit_dice if critical else 1] * len(parts))


def _taken(bond: Bond, amounts: Amounts) -> int:
    """Damage that was called with no type is taken to be of one that harms it."""
    return sum(
        Exposure(immune=kind in bond.immune, resist=kind in bond.resist, vulnerable=kind in bond.vulnerable).taken(
            amount
        )
        for kind, amount in health.by_kind(amounts).items()
    )


def _wear_down(table: Table, target: Id, hold: Condition, bond: Bond, amount: int) -> None:
    held = table[target]
    if amount >= bond.hp:
        table.log("bond-breaks", who=held, n=amount)
        conditions.end_this(table, target, hold)
    elif hold.effect:
        table.log("bond-holds", who=held, n=amount)
        worn = evolve(hold, effect=evolve(hold.effect, bond=evolve(bond, hp=bond.hp - amount)))
        table.put(evolve(held, conditions=tuple(worn if mark == hold else mark for mark in held.conditions)))


def sever(
    table: Table,
    who: Id,
    target: Id | None = None,
    weapon: str | None = None,
    mod: Dice | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
) -> None:
    """One attack of the Attack action, at what holds the attacker or another."""
    me, held = table[who], table[target or who]
    found = bond_on(held)
    if found is None:
        raise BadInput("nothing-to-sever", who=held)
    hold, bond = found
    attack = attacks.held_weapon(table, who, weapon) if weapon else aiming.melee_weapon(me)
    away = distance.dashes(table.fight, who, held.id)
    if away > (distance.reach_of(attack.range.long or attack.range.normal) if attack.range else 0):
        table.refuse("out-of-range", what=Term(attack.name), target=held, distance=distance.distance_word(away))
    table.require(slots.check_uses(me, attack))
    spend_attack(table, who, attack.name)
    slots.use_up(table, who, attack)
    strike = aiming.with_weapon(table.fight, who, held.id, attack)
    strike = strike._replace(called=Called(advantage, disadvantage, mod))
    table.log("tries-sever", who=me, target=held)
    afterwards = triggers.listeners(table, "attacks", who)
    hit, critical = _hits(table, strike, bond.ac)
    if hit:
        _wear_down(table, held.id, hold, bond, _taken(bond, _damage(table, strike, critical=critical)))
    triggers.answer(table, afterwards, strike.moment)
