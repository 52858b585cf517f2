"""Plans with weapons: one attack, a full attack, a charge, a maneuver and a coup de grace."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from rules.core import conditions
from rules.core.dice import Damage
from rules.core.memo import per_creature
from rules.core.squares import Square
from rules.pathfinder import aiming, attacks, book, holds, movement, numbers, specials, weapons
from rules.pathfinder.aiming import Strike
from rules.pathfinder.attacks import Swing
from rules.pathfinder.numbers import CALLED, UNARMED
from rules.pathfinder.sheet import Attack, Creature, Fight
from rules.pathfinder.tactics import posts, stakes
from rules.pathfinder.tactics.appraising import Use, harm_of
from rules.pathfinder.tactics.outlook import Outlook, chance_and_damage, plan
from rules.pathfinder.tactics.posts import Post
from rules.pathfinder.vocabulary import HELPLESS, Spend, Status
from rules.tactics.model import Move, Plan

_CHARGING = 0.1  # of a foe's round, for the -2 to AC
_SPARE_ATTACKS = 1.3  # of a foe's hit points, as what it does not take may go to another


class Assault(NamedTuple):
    """Attacks on one foe from one square."""

    post: Post
    foe: Creature
    verb: str
    args: dict[str, Any]
    swings: Sequence[Swing]
    cost: float


@per_creature
def usable(creature: Creature) -> list[Attack]:
    """The weapons at hand whose effect is known. Fists serve one who has no other for melee."""
    ready = [arm for arm in numbers.at_hand(creature) if arm is not CALLED and (arm.damage or arm.plus or arm.text)]
    is_hampered = creature.has(Status.GRAPPLED)
    if not numbers.keeps_own_sheet(creature) and not any(
        arm.melee and not (is_hampered and arm.two_handed) for arm in ready
    ):
        ready.append(UNARMED)
    return ready


def maneuver_chance(fight: Fight, strike: Strike) -> float:
    return stakes.chance_to_reach(*holds.maneuver_roll(fight, strike))


def squeezing(look: Outlook, foe: Creature) -> float:
    special = specials.find(look.me, "constrict")
    damage = (special and specials.constrict(special)) or Damage()
    return look.worth_of_damage(foe, stakes.damage_taken(foe, damage, ["bludgeoning"])) if damage else 0


def _maneuver_gain(look: Outlook, fight: Fight, foe: Creature, maneuver: str) -> float:
    given = Status.PRONE if maneuver == "trip" else Status.GRAPPLED
    if foe.has(given, *HELPLESS) or book.is_immune(foe, maneuver):
        return 0
    gain = look.worth_of_rounds(foe, stakes.hindrance(given)) + (squeezing(look, foe) if maneuver == "grapple" else 0)
    return gain * maneuver_chance(fight, Strike(look.who, foe.id, Attack(maneuver)))


def _riders(look: Outlook, fight: Fight, weapon: Attack, foe: Creature) -> float:
    total = 0.0 if weapon.damage else 0.5  # what is left to the GM is worth something
    for rider in (specials.described(look.me, listed) for listed in weapon.plus):
        if rider.name == "trip":
            total += _maneuver_gain(look, fight, foe, "trip")
        elif rider.name == "grab" and specials.can_grab(look.me, rider, foe):
            total += _maneuver_gain(look, fight, foe, "grapple")
        elif save := specials.affliction(rider):
            total += harm_of(Use(look, fight, rider.name), [save], foe)
    return total


def _gain(look: Outlook, fight: Fight, assault: Assault) -> float:
    foe, total = assault.foe, 0.0
    for swing, repeats in groupby(assault.swings):
        strike = Strike(look.who, foe.id, swing.weapon, swing.nth, swing.edges, swing.tags)
        loads_slowly = weapons.reload_cost(swing.weapon)
        if (loads_slowly and swing.nth) or (len(assault.swings) > 1 and any(aiming.check_strike(fight, strike))):
            continue
        chance, damage = chance_and_damage(fight, strike)
        gain = chance * (look.worth_of_damage(foe, damage) + _riders(look, fight, swing.weapon, foe))
        total += gain if loads_slowly else gain * len(list(repeats))
    if len(assault.swings) > 1:
        total = min(total, _SPARE_ATTACKS * look.hp(foe) * look.appeal(foe))
    return total * look.share(foe)


def _full_attacks(
    look: Outlook, fight: Fight, foe: Creature, arms: Sequence[Attack]
) -> Iterator[tuple[dict[str, Any], list[Swing]]]:
    """Each way to make one with some of these weapons, and its attacks."""
    me, main = look.me, attacks.default_weapon(fight, look.who, foe.id)
    ways: list[tuple[dict[str, Any], list[Attack]]] = [({}, attacks.usual_routine(me, main))]
    ways += [({"routine": number}, routine) for number, routine in enumerate(attacks.stated_routines(me), 1) if routine]
    ways += [({"weapon": arm.name}, [arm]) for arm in arms]
    tried = []
    for args, routine in ways:
        leading = main if main in routine else routine[0]
        swings = attacks.full_swings(me, routine)
        if routine in tried or len(swings) < 2 or all(arm.name != leading.name for arm in arms):
            continue
        if not any(aiming.check_strike(fight, Strike(look.who, foe.id, leading))):
            tried.append(routine)
            yield args, swings
    pair = [arm for arm in arms if arm.melee and not arm.natural and not arm.two_handed][:2]
    is_paired = "two-weapon fighting" in me.traits and len(pair) == 2 and not me.sheet.routines
    if is_paired and not any(aiming.check_strike(fight, Strike(look.who, foe.id, pair[0]))):
        swings = attacks.with_off_hand(me, attacks.full_swings(me, pair[:1]), pair[1])
        yield {"weapon": pair[0].name, "offhand": pair[1].name}, swings


def _from_post(look: Outlook, post: Post, foe: Creature, arms: Sequence[Attack], *, ranged: bool) -> Iterator[Assault]:
    fight = look.standing_at(post.at)
    strikes = [Strike(look.who, foe.id, arm) for arm in arms]
    fit = [s.weapon for s in strikes if aiming.is_ranged(fight, s) == ranged and not any(aiming.check_strike(fight, s))]
    if not fit:
        return
    cost = post.cost + look.exposure(post.at) + (look.risk(look.provoked_at(post.at)) if ranged else 0)
    for arm in fit:
        yield Assault(post, foe, "attack", {"weapon": arm.name}, [Swing(arm)], cost)
    if look.has_both_actions and not post.takes_move:
        for args, swings in _full_attacks(look, fight, foe, fit):
            yield Assault(post, foe, "full", args, swings, cost)


def _charges(look: Outlook, foe: Creature, arms: Sequence[Attack]) -> Iterator[Assault]:
    fight, me = look.fight, look.me
    price, most = attacks.charge_terms(fight, me)
    if not look.can_walk or not look.can_spend(price) or any(movement.check_can_hurry(fight, me)):
        return
    if not 10 < look.feet_to(foe) <= most + 4 * max(5, me.sheet.reach):
        return
    pounces = specials.has(me, "pounce") and aiming.melee_weapon(me) in arms
    arm = aiming.melee_weapon(me) if pounces else max(arms, key=stakes.rough_damage)
    path = attacks.charge_path(fight, look.who, foe.id, arm)
    if path is None or not 10 <= path.feet <= most:
        return
    swings = attacks.full_swings(me, attacks.usual_routine(me, arm)) if pounces else [Swing(arm)]
    end = path.squares[-1]
    cost = posts.risk_of(look, path) + look.exposure(end) + look.caution * _CHARGING * look.danger(foe)
    args = {} if pounces else {"weapon": arm.name}
    yield Assault(Post(end), foe, "charge", args, [swing._replace(edges=attacks.CHARGE) for swing in swings], cost)


def _melee(look: Outlook, arms: Sequence[Attack], foes: Sequence[Creature], *, closes: bool) -> Iterator[Assault]:
    """A reach weapon and any other are used from different squares."""
    for reach in (False, True):
        alike = [arm for arm in arms if arm.melee and arm.reach == reach]
        if alike == [UNARMED] and len(arms) > 1 and not look.threats_at(look.space.at):
            continue
        for foe in foes if alike else ():
            found = posts.to_reach(look, foe, alike[0]) if closes else [posts.here(look)]
            for post in found:
                yield from _from_post(look, post, foe, alike, ranged=False)
            if closes:
                yield from _charges(look, foe, alike)


def _shots(look: Outlook, arms: Sequence[Attack]) -> list[Assault]:
    """It moves up only if it has no shot from where it is."""
    shooting = [arm for arm in arms if arm.range and arm.name not in look.me.sheet.unloaded]
    for places in (posts.out_of_reach, posts.nearer) if shooting else ():
        found = [
            assault
            for post in places(look)
            for foe in look.quarry
            for assault in _from_post(look, post, foe, shooting, ranged=True)
        ]
        if found:
            return found
    return []


def _as_plan(assault: Assault, gain: float, **stance: bool) -> list[Plan]:
    what = assault.swings[0].weapon.name if assault.verb == "attack" else ""
    feats = tuple(attacks.FEATS[word].value for word in stance)
    move = Move(assault.verb, {"target": assault.foe.id, **assault.args, **stance}, what, (assault.foe.id,), how=feats)
    return plan(gain, assault.cost, *assault.post.moves, move)


def with_stance(look: Outlook, square: Square, feat: Status) -> Fight:
    table = look.scratch()
    table.fight = look.standing_at(square)
    conditions.mark(table, look.who, feat)
    return table.fight


def _maneuvers(look: Outlook, foe: Creature) -> Iterator[Plan]:
    """Only those that its feats make safe, and only from where it stands."""
    if not look.thinks:
        return
    for verb in ("trip", "grapple"):
        strike = Strike(look.who, foe.id, Attack(verb))
        if numbers.improved(look.me, verb) and not any(aiming.check_strike(look.fight, strike)):
            gain = 2 * _maneuver_gain(look, look.fight, foe, verb) * look.share(foe)
            yield from plan(gain, look.exposure(look.space.at), Move(verb, {"target": foe.id}, targets=(foe.id,)))
    wielded = [arm for arm in numbers.at_hand(foe) if not arm.natural and arm is not CALLED]
    strike = Strike(look.who, foe.id, Attack("disarm"))
    if numbers.improved(look.me, "disarm") and len(wielded) == 1 and not any(aiming.check_strike(look.fight, strike)):
        gain = look.worth_of_rounds(foe, maneuver_chance(look.fight, strike)) * look.share(foe)
        move = Move("disarm", {"target": foe.id, "weapon": wielded[0].name}, targets=(foe.id,))
        yield from plan(gain, look.exposure(look.space.at), move)


def _coups(look: Outlook, assaults: Sequence[Assault]) -> Iterator[Plan]:
    for assault in assaults if look.thinks and look.has_both_actions else ():
        foe, post, arm = assault.foe, assault.post, assault.swings[0].weapon
        if assault.verb == "attack" and foe.has(*HELPLESS) and not post.takes_move and not arm.range:
            dealt = stakes.damage_taken(foe, arm.damage, weapons.counts_as(arm)) * arm.crit.multiplier
            kills = 0 if book.is_unliving(foe) or book.is_immune(foe, "critical hits") else min(0.95, dealt / 15)
            gain = look.worth_of_damage(foe, dealt + kills * look.hp(foe)) * look.share(foe)
            move = Move("coup", {"target": foe.id, "weapon": arm.name}, targets=(foe.id,))
            yield from plan(gain, assault.cost + look.risk(look.provoked_at(post.at)), *post.moves, move)


def plans(look: Outlook, *, closes: bool = True) -> Iterator[Plan]:
    """Without `closes` it goes no nearer to a foe. A feat is tried only on the best of the plain plans."""
    arms = usable(look.me)
    if not arms or not look.can_spend(Spend.STANDARD):
        return
    assaults = [*_melee(look, arms, look.quarry, closes=closes), *_shots(look, arms)]
    if not assaults:
        return
    gains = [_gain(look, look.standing_at(assault.post.at), assault) for assault in assaults]
    for assault, gain in zip(assaults, gains, strict=True):
        yield from _as_plan(assault, gain)
    best, _ = max(zip(assaults, gains, strict=True), key=lambda pair: pair[1] - pair[0].cost)
    is_ranged = aiming.is_ranged(look.standing_at(best.post.at), Strike(look.who, best.foe.id, best.swings[0].weapon))
    word = "deadly" if is_ranged else "power"
    if attacks.FEATS[word] in look.me.traits:
        yield from _as_plan(
            best, _gain(look, with_stance(look, best.post.at, attacks.FEATS[word]), best), **{word: True}
        )
    yield from _coups(look, assaults)
    for foe in look.quarry:
        yield from _maneuvers(look, foe)
