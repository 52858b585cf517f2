"""Attacks with the whole body: the grapple, breaking free of it, and the slam."""

from fractions import Fraction
from typing import Any

from rules.core import conditions, health
from rules.core.dice import Damage, Dice, Die, Part
from rules.core.fight import Condition, Id
from rules.core.odds import percent
from rules.core.rolls import gm_mods, mods
from rules.gurps import attacks, checks, damage, falling, hits, maneuvers, numbers
from rules.gurps.checks import Check
from rules.gurps.forecast import forecast
from rules.gurps.harm import NO_HARM, Harm
from rules.gurps.sheet import Attack, Creature, Fight, Table
from rules.gurps.strikes import Strike
from rules.gurps.vocabulary import Status
from rules.gurps.wounding import SLAM
from rules.text.phrase import Term, say
from rules.zones import links
from rules.zones.board import Spot

_HOLD = mods(("hold", 5))


def _bodily(table: Table, who: Id, name: str, harm: Harm = NO_HARM) -> Attack:
    return Attack(name, skill=numbers.level(numbers.learn(table, who, "dx"), "dx"), damage=harm, natural=True)


def holders(creature: Creature) -> list[Id]:
    return [hold.source for hold in creature.conditions if hold.name == Status.GRAPPLED and hold.source]


def held_by(fight: Fight, who: Id) -> list[Id]:
    return [other for other in fight[who].sheet.engaged if who in holders(fight[other])]


def _end_hold(table: Table, held: Id, holder: Id) -> None:
    conditions.end(table, held, lambda hold: hold.name == Status.GRAPPLED and hold.source == holder)


def end_loose_holds(table: Table, who: Id) -> None:
    """A grapple ends with its link, and when the holder goes down."""
    for held in (who, *table[who].sheet.engaged):
        for holder in holders(table[held]):
            linked = holder in table[held].sheet.engaged
            if not linked or not table[holder].standing or table[holder].has(Status.ASLEEP):
                _end_hold(table, held, holder)


def grapple(table: Table, who: Id, target: Id, **options: Any) -> None:
    strike = Strike(who, target, _bodily(table, who, "Grapple"), **options)
    if not attacks.open_attack(table, strike):
        return
    table.foresee(lambda: forecast(table.fight, strike))
    table.log("tries-grapple", who=table[who], target=table[target])
    if hits.lands(table, strike):
        links.link(table, who, Spot("creature", target))  # a ruling may have let it grapple from afar
        conditions.give(table, target, Condition(Status.GRAPPLED, source=who))


def grip_of(holder: Creature) -> Check:
    return checks.against(holder, "st", _HOLD)


def _grip(table: Table, who: Id, holder: Id) -> Check:
    """A hold that the GM put on has no holder, so its ST is asked for."""
    if holder:
        return grip_of(numbers.learn(table, holder, "st"))
    return Check(who, Term("Holder's ST"), numbers.ask_level(table, who, Term("Holder's ST")), _HOLD)


def escape(table: Table, who: Id, holder: Id | None = None, mod: Dice | None = None) -> None:
    """It must win a Quick Contest of ST, in which the holder has +5."""
    sources = [hold.source for hold in table[who].conditions if hold.name == Status.GRAPPLED]
    if not sources:
        table.refuse("not-grappled", who=table[who])
    elif holder and holder not in sources:
        table.refuse("not-grappling", who=table[holder])
    holder = holder or next(iter(sources), "")
    maneuvers.take(table, who, "attack")
    table.log("tries-escape", who=table[who])
    mine, theirs = checks.against(numbers.learn(table, who, "st"), "st", gm_mods(mod)), _grip(table, who, holder)
    table.foresee(lambda: [say("odds-win", chance=percent(checks.win_chance(mine, theirs)))])
    if checks.make(table, mine).margin > checks.make(table, theirs).margin:
        _end_hold(table, who, holder)
    else:
        table.log("still-held", who=table[who])


def release(table: Table, who: Id, target: Id | None = None) -> None:
    freed = [held for held in held_by(table.fight, who) if target in (None, held)]
    if not freed:
        table.refuse("not-grappling", who=table[who])
    for held in freed:
        table.log("lets-go", who=table[who], target=table[held])
        _end_hold(table, held, who)


def _mass(creature: Creature) -> int:
    return creature.max_hp or numbers.level(creature, "st")


def collision(creature: Creature, move: int) -> Harm:
    """Its full HP x Move / 100 dice."""
    dice = Fraction(_mass(creature) * move, 100)
    if dice >= 1:
        number, flat = int(dice + Fraction(1, 2)), 0
    else:
        number, flat = 1, -3 if dice <= Fraction(1, 4) else -2 if dice <= Fraction(1, 2) else -1
    return Harm(Damage([Part(Dice((Die(number, 6),), flat), "cr")]))


def _tell_collision(table: Table, who: Id, move: int) -> None:
    dice = str(collision(table[who], move).parts[0].dice)
    table.log_secret("slam-dice", who=table[who], hp=_mass(table[who]), move=move, dice=dice)


def slam(table: Table, who: Id, target: Id, **options: Any) -> None:
    """Each deals the other damage, and one who takes twice what it dealt falls. There is no knockback."""
    table.require(maneuvers.check_can_move(table[who]))
    move = numbers.current(numbers.learn(table, who, "move"), "move")
    strike = Strike(who, target, _bodily(table, who, "Slam", collision(table[who], move)), **options)
    if not attacks.open_attack(table, strike):
        return
    table.foresee(lambda: forecast(table.fight, strike))
    table.log("tries-slam", who=table[who], target=table[target])
    hit = hits.lands(table, strike)
    if hit is None:
        return
    _tell_collision(table, who, move)
    given = hits.roll_hit_damage(table, strike, hit, strike.weapon.damage)
    if table[target].max_hp is None:
        numbers.learn(table, target, "st")
    _tell_collision(table, target, move)
    returned = damage.roll_harm(table, target, collision(table[target], move))
    health.hurt(table, target, given, by=who, tags=[*strike.blow.tags, SLAM])
    health.hurt(table, who, returned, by=target, tags=[*strike.blow.tags, SLAM])
    dealt, taken = (sum(amount for amount, _ in amounts) for amounts in (given, returned))
    if dealt > taken:
        if dealt >= 2 * taken:
            falling.fall(table, target)
        else:
            falling.keep_feet(table, target)
        falling.tie_to_last_damage(table, target)
    elif taken and taken >= 2 * dealt:
        falling.fall(table, who)
        falling.tie_to_last_damage(table, who)
