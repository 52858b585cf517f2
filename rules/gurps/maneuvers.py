"""The maneuvers, and the step that comes with one."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.core import turns
from rules.core.dice import Dice
from rules.core.fight import Id
from rules.core.odds import percent
from rules.core.rolls import gm_mods, mods
from rules.core.table import check_left
from rules.gurps import checks, hands, numbers, scene, strikes
from rules.gurps.checks import Check
from rules.gurps.numbers import CALLED
from rules.gurps.sheet import Attack, Creature, Fight, Spell, Table, edit_sheet, edit_turn
from rules.gurps.strikes import Strike
from rules.gurps.vocabulary import Spend, Status
from rules.text.phrase import Phrase, Refusal, Term, refusal, say
from rules.zones import links
from rules.zones.board import Spot


def _take(table: Table, who: Id, maneuver: str) -> None:
    table.spend(who, Spend.MANEUVER)
    edit_sheet(table, who, maneuver=maneuver)


def _check_target(fight: Fight, strike: Strike) -> Iterator[Refusal]:
    me, foe = fight[strike.attacker], fight[strike.target]
    yards = numbers.yards_between(fight, me, foe)
    if foe.gone:
        yield refusal("not-a-foe/gone", target=foe)
    if not strikes.is_ranged(fight, strike):
        yield from links.check_linked(fight, me.id, foe.id)
    elif strike.weapon.range and yards > strike.weapon.range:
        yield refusal("out-of-range", what=Term(strike.weapon.name), target=foe, yards=yards, most=strike.weapon.range)


def _weapon(table: Table, who: Id, name: str | None, *, melee: bool) -> Attack:
    """With none named, the first in hand that suits."""
    me, ready = table[who], numbers.in_hand(table[who])
    if name is None and ready:
        return next((arm for arm in ready if (arm.melee if melee else arm.range)), ready[0])
    weapon = next((attack for attack in me.sheet.attacks if name in (None, attack.name)), None)
    if weapon not in ready:
        table.refuse("not-held", who=me, weapon=Term(weapon.name if weapon else name or "weapon"))
    return weapon or CALLED


def _step(table: Table, who: Id) -> None:
    if table[who].sheet.turn.stepped:
        table.refuse("no-step", who=table[who])
    edit_turn(table, who, stepped=True)


def _check_can_move(creature: Creature) -> Iterator[Refusal]:
    if creature.has(Status.GRAPPLED):
        yield refusal("cannot-move", who=creature, condition=Term(Status.GRAPPLED))


def _close_with(table: Table, mover: Id, target: Spot) -> None:
    """One who is Waiting, and linked to nobody, may step in and attack the mover at once. That ends its Wait."""
    fight, me = table.fight, table[mover]

    def barred(who: Id) -> Phrase | None:
        guard = fight[who]
        if not numbers.can_act(guard):
            return say("bar-cannot-act", who=guard)
        if numbers.maneuver(fight, guard) != "wait":
            return say("bar-not-waiting", who=guard)
        if any(foe.standing for foe in fight.each(guard.sheet.engaged)):
            return say("bar-engaged", who=guard)
        return links.bar_to_intercepting(fight, who, mover, target)

    table.log("engages", who=me, target=links.shown(fight, target))
    links.unlink(table, mover)
    foes = [foe.id for foe in fight.foes_of(mover)]
    guard = next(iter(table.reactors("intercept", say("ask-intercept", who=me), foes, barred, many=False)), None)
    links.link(table, mover, target if guard is None else Spot("creature", guard))
    if guard is not None:
        edit_sheet(table, guard, maneuver="attack")
        table.log("intercepts", who=table[guard], mover=me)
        if weapon := next(iter(sorted(numbers.in_hand(table[guard]), key=lambda arm: not arm.melee)), None):
            strikes.resolve(table, Strike(guard, mover, weapon))


def engage(table: Table, who: Id, target: Spot) -> None:
    table.require(_check_can_move(table[who]))
    table.require(links.check_engage(table.fight, who, target))
    _step(table, who)
    _close_with(table, who, target)


def _reached(table: Table, who: Id, target: Id) -> bool:
    return target in table[who].sheet.engaged and numbers.can_act(table[who])


def _steps_in_first(table: Table, strike: Strike) -> bool:
    """Offer the step to a foe in the same zone. Say whether the attack goes on, as an interception may stop it."""
    me, spot = table[strike.attacker], Spot("creature", strike.target)
    blocked = any(
        (*links.check_engage(table.fight, me.id, spot), *_check_can_move(me), *check_left(me, Spend.MANEUVER))
    )
    if blocked or me.sheet.turn.stepped or not strike.weapon.melee:
        return True
    table.forewarn("engage-and-attack")
    prompt = say("ask-engage", who=me, target=table[strike.target])
    if table.purpose == "play" and not table.confirm("engage", me.id, prompt, default=True, foreseen=True):
        return True
    engage(table, me.id, spot)
    return _reached(table, me.id, strike.target)


def attack(table: Table, who: Id, target: Id, weapon: str | None = None, all_out: str = "", **more: Any) -> None:
    arm = _weapon(table, who, weapon, melee=links.is_near(table.fight, who, Spot("creature", target)))
    strike = Strike(who, target, arm, style=all_out, **more)
    if not _steps_in_first(table, strike):
        return
    table.require(_check_target(table.fight, strike))
    _take(table, who, "all-out attack" if all_out else "attack")
    for _ in range(2 if all_out == "double" else 1):
        if not table[target].has(Status.DEAD) or table.overrule:
            strikes.resolve(table, strike)
    edit_sheet(table, who, aim=None)


def _go_toward(table: Table, who: Id, zone: str) -> None:
    yards = numbers.slowed(numbers.learn(table, who, "move"), "move")
    apart = table.fight.board.scene.distance or 0
    links.head_for(table, who, zone, lambda start, end: 0 if start == end else apart, yards)
    sheet = table[who].sheet
    table.forewarn("arrival" if sheet.zone else "yards-left", n=sheet.to_go)
    table.log("arrives" if sheet.zone else "is-on-the-way", who=table[who], zone=Term(zone), n=sheet.to_go)


def move(table: Table, who: Id, zone: str | None = None) -> None:
    """Leaving provokes nothing."""
    table.require(_check_can_move(table[who]))
    _take(table, who, "move")
    links.unlink(table, who)
    if zone:
        _go_toward(table, who, zone)
    else:
        table.log("takes-maneuver", who=table[who], maneuver=Term("move"))


def rush(table: Table, who: Id, target: Id, weapon: str | None = None, **more: Any) -> None:
    """Move and Attack. With a melee weapon it must get to its foe within its Move."""
    me, foe = table[who], table[target]
    strike = Strike(who, target, _weapon(table, who, weapon, melee=True), style="rush", **more)
    yards, closing = numbers.yards_between(table.fight, me, foe), strike.weapon.melee and target not in me.sheet.engaged
    table.require(_check_can_move(me))
    if closing and yards > numbers.slowed(me, "move"):
        table.refuse("not-near", who=me, target=foe, zone=Term(foe.sheet.zone or foe.sheet.heading or ""))
    if not closing or foe.gone:
        table.require(_check_target(table.fight, strike))
    _take(table, who, "move and attack")
    if closing:
        _close_with(table, who, Spot("creature", target))
    if not closing or _reached(table, who, target):
        strikes.resolve(table, strike)


def aim(table: Table, who: Id, target: Id) -> None:
    aimed, turns_spent = table[who].sheet.aim or ("", 0)
    _take(table, who, "aim")
    edit_sheet(table, who, aim=(target, turns_spent + 1 if aimed == target else 1))
    table.log("aims", who=table[who], target=table[target])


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
    _take(table, who, "feint")
    table.log("feints", who=table[who], target=table[target])
    _learn_weapons(table, who, target)
    me, foe = table[who], table[target]
    pair = (
        _skill_check(table.fight, me, numbers.melee_weapon(me), mod),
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
    _take(table, who, "attack")
    _learn_weapons(table, who, target)
    fight = table.fight
    mine, theirs = _skill_check(fight, table[who], strike.weapon), _skill_check(fight, table[target], prize)
    theirs = theirs._replace(mods=mods(("two-handed grip", 2 if prize and prize.two_handed else 0)))
    table.foresee(
        lambda: [
            say("odds-win", chance=percent(strikes.landing_chance(fight, strike) * checks.win_chance(mine, theirs)))
        ]
    )
    table.log("tries-disarm", who=table[who], target=table[target])
    if strikes.lands(table, strike) and checks.contest(table, mine, theirs) > 0 and prize:
        hands.let_fall(table, target, ["Weapon" if prize is CALLED else prize.name])


def defend(table: Table, who: Id, defence: str) -> None:
    _take(table, who, "all-out defence")
    edit_turn(table, who, defending=defence)
    table.log("takes-maneuver", who=table[who], maneuver=[Term("all-out defence"), Term(defence)])


def ready(table: Table, who: Id, item: str) -> None:
    table.require(check_left(table[who], Spend.MANEUVER))
    hands.take_in_hand(table, who, item)
    _take(table, who, "ready")


def change_posture(table: Table, who: Id, posture: str) -> None:
    """From lying one must kneel before standing. From kneeling, standing is the step."""
    before = table[who].sheet.posture
    if (before, posture) == ("lying", "standing"):
        table.refuse("too-low", who=table[who])
    if (before, posture) == ("kneeling", "standing"):
        _step(table, who)
    else:
        _take(table, who, "change posture")
    edit_sheet(table, who, posture=posture)
    table.log("changes-posture", who=table[who], posture=Term(posture))


def concentrate(table: Table, who: Id) -> None:
    _take(table, who, "concentrate")
    table.log("takes-maneuver", who=table[who], maneuver=Term("concentrate"))


def cast(table: Table, who: Id, spell: str, target: Id | None = None, mod: Dice | None = None) -> None:
    """A roll at -1 a yard, which costs its FP. The effect is the GM's."""
    fight, me = table.fight, table[who]
    known = next((known for known in me.sheet.spells if known.name == spell), Spell(spell))
    if numbers.is_known(me, "fp") and known.fp > numbers.level(me, "fp"):
        table.refuse("no-fp", who=me, n=known.fp)
    _take(table, who, "concentrate")
    found = mods(("distance", -numbers.yards_between(fight, me, table[target]) if target else 0))
    check = Check(who, Term(spell), base=known.skill or 0, mods=found + numbers.shock_mods(fight, me) + gm_mods(mod))
    table.foresee(lambda: [say("odds-success", chance=percent(checks.chance(check)))] if known.skill else [])
    table.log("casts", who=me, spell=Term(spell), targets=say("at-targets", targets=table[target]) if target else "")
    if known.skill is None:
        skill = table.number("skill", me.id, say("ask-number", who=me, what=Term(spell), usual=10))
        if skill is None:
            table.log_secret("number-assumed", who=me, what=Term(spell), n=10)
        check = check._replace(base=10 if skill is None else skill)
    if checks.make(table, check).success and known.text:
        table.log_secret("rules-text", name=Term(spell), text=known.text)
    if known.fp:
        scene.tire(table, who, known.fp, Term(spell))


def wait(table: Table, actor: Id | None, who: Sequence[Id] = ()) -> None:
    """Before the start anyone may keep it up. In the fight it is a turn's maneuver."""
    if not table.fight.started:
        if not who:
            table.refuse("not-started")
        scene.keep_waiting(table, who)
        return
    for waiter in who or filter(None, [actor]):
        table.require([*turns.check_turn(table.fight, waiter), *turns.check_able(table.fight, table.system, waiter)])
        _take(table, waiter, "wait")
        table.log("waits", who=table[waiter])
