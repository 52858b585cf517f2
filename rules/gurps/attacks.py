"""The maneuvers that attack with a weapon, and their options."""

from collections.abc import Iterator
from typing import Any

from rules.core.dice import Dice
from rules.core.fight import Id
from rules.core.odds import percent
from rules.core.rolls import gm_mods, mods
from rules.core.table import check_left
from rules.gurps import checks, hands, hits, maneuvers, missiles, numbers, strikes
from rules.gurps.checks import Check
from rules.gurps.forecast import landing_chance
from rules.gurps.locations import check_location
from rules.gurps.numbers import CALLED
from rules.gurps.sheet import Attack, Creature, Fight, Table, Usual, edit_sheet
from rules.gurps.strikes import Strike
from rules.gurps.vocabulary import Spend, Status
from rules.text.phrase import Refusal, Term, refusal, say
from rules.zones import links
from rules.zones.board import Spot

LOWEST_DECEPTIVE = 10


def check_target(fight: Fight, strike: Strike) -> Iterator[Refusal]:
    me, foe = fight[strike.attacker], fight[strike.target]
    yards = numbers.yards_between(fight, me, foe)
    if foe.gone:
        yield refusal("not-a-foe/gone", target=foe)
    if not strikes.is_ranged(fight, strike):
        yield from links.check_linked(fight, me.id, foe.id)
    elif strike.weapon.range and yards > strike.weapon.range:
        yield refusal("out-of-range", what=Term(strike.weapon.name), target=foe, yards=yards, most=strike.weapon.range)


def _check_options(fight: Fight, strike: Strike) -> Iterator[Refusal]:
    yield from check_location(strike.location, strike.weapon.damage.kind)
    if strikes.is_ranged(fight, strike):
        if strike.deceptive or strike.rapid:
            yield refusal("melee-only", option=Term("rapid" if strike.rapid else "deceptive"))
    elif strike.deceptive:
        level = checks.flat_level(strikes.attack_check(fight, strike))
        if level < LOWEST_DECEPTIVE:
            yield refusal("skill-too-low", n=strike.deceptive, level=level)


def _weapon(table: Table, who: Id, name: str | None, *, melee: bool) -> Attack:
    """With none named, the first in hand that suits."""
    me, ready = table[who], numbers.in_hand(table[who])
    if name is None and ready:
        return next((arm for arm in ready if (arm.melee if melee else arm.range)), ready[0])
    weapon = next((attack for attack in me.sheet.attacks if name in (None, attack.name)), None)
    if weapon not in ready:
        table.refuse("not-held", who=me, weapon=Term(weapon.name if weapon else name or "weapon"))
    return weapon or CALLED


def _weapon_or_missile(table: Table, who: Id, name: str | None, *, melee: bool) -> Attack:
    """With none named, a missile spell that it holds comes first."""
    missile = missiles.as_attack(table[who])
    return missile if missile and name in (None, missile.name) else _weapon(table, who, name, melee=melee)


def _reached(table: Table, who: Id, target: Id) -> bool:
    return target in table[who].sheet.engaged and numbers.can_act(table[who])


def _steps_in_first(table: Table, strike: Strike) -> bool:
    """Offer the step to a foe in the same zone. Say whether the attack goes on, as an interception may stop it."""
    me, spot = table[strike.attacker], Spot("creature", strike.target)
    blocked = any(
        (*links.check_engage(table.fight, me.id, spot), *maneuvers.check_can_move(me), *check_left(me, Spend.MANEUVER))
    )
    if blocked or me.sheet.turn.stepped or not strike.weapon.melee:
        return True
    table.forewarn("engage-and-attack")
    prompt = say("ask-engage", who=me, target=table[strike.target])
    if table.purpose == "play" and not table.confirm("engage", me.id, prompt, default=True, foreseen=True):
        return True
    maneuvers.engage(table, me.id, spot)
    return _reached(table, me.id, strike.target)


def open_attack(table: Table, strike: Strike) -> bool:
    """Step in if need be, and take the maneuver. Say whether the attack goes on."""
    if not _steps_in_first(table, strike):
        return False
    table.require([*check_target(table.fight, strike), *_check_options(table.fight, strike)])
    maneuvers.take(table, strike.attacker, "all-out attack" if strike.style else "attack")
    return True


def _can_follow(table: Table, strike: Strike, before: Creature) -> bool:
    """Whether a further attack still has its weapon, and its target within reach."""
    me = table[strike.attacker]
    if table[strike.target].has(Status.DEAD):
        return table.overrule
    unarmed = (me.sheet.lost, me.sheet.missile) != (before.sheet.lost, before.sheet.missile)
    parted = strike.weapon.melee and strike.target in before.sheet.engaged and strike.target not in me.sheet.engaged
    if unarmed or (parted and not table.overrule):
        table.log("no-weapon-left" if unarmed else "out-of-reach-now", who=me, target=table[strike.target])
        return False
    return True


def attack(table: Table, who: Id, target: Id, weapon: str | None = None, all_out: str = "", **options: Any) -> None:
    """A Rapid Strike splits one attack in two, so with All-Out Attack (Double) there are three."""
    arm = _weapon_or_missile(table, who, weapon, melee=links.is_near(table.fight, who, Spot("creature", target)))
    strike = Strike(who, target, arm, style=all_out, **options)
    if not open_attack(table, strike):
        return
    further = [strike] if strike.rapid else []
    if all_out == "double":
        further.append(strike._replace(rapid=False))
    if further:
        table.forewarn("several-attacks", n=1 + len(further))
    before = table[who]
    hits.resolve(table, strike)
    for following in further:
        if not _can_follow(table, following, before):
            break
        hits.resolve(table, following)
    edit_sheet(table, who, aim=None, usual=Usual(strike.location, strike.deceptive, strike.rapid))


def rush(table: Table, who: Id, target: Id, weapon: str | None = None, **options: Any) -> None:
    """Move and Attack. With a melee weapon it must get to its foe within its Move."""
    me, foe = table[who], table[target]
    strike = Strike(who, target, _weapon_or_missile(table, who, weapon, melee=True), style="rush", **options)
    yards, closing = numbers.yards_between(table.fight, me, foe), strike.weapon.melee and target not in me.sheet.engaged
    table.require(maneuvers.check_can_move(me))
    if closing and yards > numbers.current(me, "move"):
        table.refuse("not-near", who=me, target=foe, zone=Term(foe.sheet.zone or foe.sheet.heading or ""))
    table.require(check_location(strike.location, strike.weapon.damage.kind))
    if not closing or foe.gone:
        table.require(check_target(table.fight, strike))
    maneuvers.take(table, who, "move and attack")
    if closing:
        maneuvers.close_with(table, who, Spot("creature", target))
    if not closing or _reached(table, who, target):
        hits.resolve(table, strike)


def _skill_check(fight: Fight, creature: Creature, weapon: Attack | None, mod: Dice | None = None) -> Check:
    found = numbers.shock_mods(fight, creature) + gm_mods(mod)
    return Check(
        creature.id, Term(weapon.name if weapon else "DX"), base=numbers.weapon_skill(creature, weapon), mods=found
    )


def _learn_weapons(table: Table, *who: Id) -> None:
    for fighter in who:
        if numbers.in_hand(table[fighter]) == [CALLED]:
            numbers.learn(table, fighter, "weapon")


def feint(table: Table, who: Id, target: Id, mod: Dice | None = None) -> None:
    table.require(links.check_linked(table.fight, who, target))
    maneuvers.take(table, who, "feint")
    table.log("feints", who=table[who], target=table[target])
    _learn_weapons(table, who, target)
    me, foe = table[who], table[target]
    mine = _skill_check(table.fight, me, numbers.melee_weapon(me), mod)
    pair = (
        mine._replace(mods=[*mine.mods, *strikes.evaluate_mods(me, target)]),
        _skill_check(table.fight, foe, numbers.melee_weapon(foe)),
    )
    table.foresee(lambda: [say("odds-win", chance=percent(checks.win_chance(*pair)))])
    victory = checks.contest(table, *pair)
    edit_sheet(table, who, feint=(target, victory) if victory > 0 else None)


def disarm(table: Table, who: Id, target: Id, mod: Dice | None = None) -> None:
    """An attack at -6 that may be dodged or parried, and then a Quick Contest of weapon skills."""
    table.require(links.check_linked(table.fight, who, target))
    strike = Strike(who, target, _weapon(table, who, None, melee=True), style="disarm", mod=mod)
    prize = next((attack for attack in numbers.in_hand(table[target]) if not attack.natural), None)
    if prize is None:
        table.refuse("nothing-to-disarm", target=table[target])
    maneuvers.take(table, who, "attack")
    _learn_weapons(table, who, target)
    fight = table.fight
    mine, theirs = _skill_check(fight, table[who], strike.weapon), _skill_check(fight, table[target], prize)
    theirs = theirs._replace(mods=mods(("two-handed grip", 2 if prize and prize.two_handed else 0)))
    table.foresee(
        lambda: [say("odds-win", chance=percent(landing_chance(fight, strike) * checks.win_chance(mine, theirs)))]
    )
    table.log("tries-disarm", who=table[who], target=table[target])
    if hits.lands(table, strike) and checks.contest(table, mine, theirs) > 0 and prize:
        hands.let_fall(table, target, ["Weapon" if prize is CALLED else prize.name])
