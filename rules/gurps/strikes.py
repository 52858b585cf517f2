"""One attack and the active defence against it, with their odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core import health
from rules.core.dice import Dice, Part, dice_by_kind
from rules.core.fight import Id
from rules.core.odds import expect, percent, spread, tenths
from rules.core.rolls import Mod, added, called_damage, condition_mods, gm_mods, mods, roll_damage
from rules.gurps import checks, injury, numbers
from rules.gurps.checks import Check
from rules.gurps.numbers import CALLED
from rules.gurps.sheet import SHIELD, Attack, Creature, Fight, Table, edit_sheet, edit_turn
from rules.gurps.vocabulary import DEFENCES, Status
from rules.text.phrase import Phrase, Refusal, Term, say

_POSTURE_TO_HIT = {"kneeling": -2, "sitting": -2, "lying": -4}
_POSTURE_TO_DEFEND = {"kneeling": -2, "sitting": -2, "lying": -3}


class Strike(NamedTuple):
    attacker: Id
    target: Id
    weapon: Attack
    style: str = ""  # an all-out option, `rush` or `disarm`
    mod: Dice | None = None
    extra: Sequence[Part] = ()


def is_ranged(fight: Fight, strike: Strike) -> bool:
    weapon, linked = strike.weapon, strike.target in fight[strike.attacker].sheet.engaged
    return not weapon.melee or (not linked and (weapon.thrown or weapon is CALLED))


def melee_mods(fight: Fight, creature: Creature) -> list[Mod]:
    return mods((creature.sheet.posture, _POSTURE_TO_HIT.get(creature.sheet.posture, 0)))


def attack_check(fight: Fight, strike: Strike) -> Check:
    me, foe, ranged = fight[strike.attacker], fight[strike.target], is_ranged(fight, strike)
    styles = {"determined": 1 if ranged else 4, "rush": -2 if ranged else -4, "disarm": -6}
    found = mods(("move and attack" if strike.style == "rush" else strike.style, styles.get(strike.style, 0)))
    if ranged:
        aimed, turns = me.sheet.aim or ("", 0)
        aim = strike.weapon.acc + min(2, turns - 1) if aimed == foe.id and strike.style != "rush" else 0
        found += mods(("distance", numbers.range_penalty(numbers.yards_between(fight, me, foe))), ("aim", aim))
    else:
        found += melee_mods(fight, me)
    found += mods(
        ("light", numbers.light_penalty(fight, me)), ("footing", -2 if numbers.has_bad_footing(fight, me) else 0)
    )
    found += numbers.shock_mods(fight, me) + condition_mods(me, "attack") + gm_mods(strike.mod)
    cap = 9 if strike.style == "rush" and not ranged else None
    return Check(me.id, Term(strike.weapon.name), base=numbers.weapon_skill(me, strike.weapon), mods=found, most=cap)


def is_critical(total: int, level: int) -> bool:
    return total <= (6 if level >= 16 else 5 if level == 15 else 4)


def _parry(creature: Creature) -> int | None:
    weapons = [attack for attack in numbers.in_hand(creature) if attack.melee and (attack.parry or not attack.natural)]
    known = [arm for arm in weapons if arm is not CALLED or "weapon" in creature.sheet.skills]
    levels = [numbers.weapon_skill(creature, arm) // 2 + 3 if arm.parry is None else arm.parry for arm in known]
    return max(levels, default=0) or None


def may_retreat(fight: Fight, strike: Strike) -> bool:
    foe = fight[strike.target]
    held_back = (
        foe.sheet.turn.retreated
        or foe.has(Status.STUNNED, Status.GRAPPLED)
        or numbers.maneuver(fight, foe) == "move and attack"
    )
    return not is_ranged(fight, strike) and not held_back


def defences(fight: Fight, strike: Strike, *, retreat: bool = False) -> dict[str, Check]:
    """Those that the target has against this attack."""
    me, foe = fight[strike.attacker], fight[strike.target]
    sheet, maneuver = foe.sheet, numbers.maneuver(fight, foe)
    if (
        maneuver == "all-out attack"
        or foe.has(Status.UNCONSCIOUS, Status.PARALYZED, Status.DEAD)
        or sheet.doing == "sleeping"
    ):
        return {}
    bases = {
        "dodge": numbers.slowed(foe, "dodge"),
        "parry": None if is_ranged(fight, strike) or maneuver == "move and attack" else _parry(foe),
        "block": sheet.block if SHIELD in sheet.held and strike.style != "disarm" else None,
    }
    feinted, margin = me.sheet.feint or ("", 0)
    common = mods(
        (sheet.posture, _POSTURE_TO_DEFEND.get(sheet.posture, 0)),
        (Status.STUNNED, -4 if foe.has(Status.STUNNED) else 0),
        ("footing", -1 if numbers.has_bad_footing(fight, foe) else 0),
        ("feint", -margin if feinted == foe.id else 0),
    )
    again = {"dodge": 0, "parry": -4 * sheet.turn.parries, "block": -5 * sheet.turn.blocks}

    def own(name: str) -> list[Mod]:
        stepping = 3 if name == "dodge" else 1
        return mods(
            ("further defence", again[name]),
            ("all-out defence", 2 if sheet.turn.defending == name else 0),
            ("retreat", stepping if retreat else 0),
        )

    common += condition_mods(foe, "ac")
    return {
        name: Check(foe.id, Term(name.capitalize()), base=base, mods=common + own(name))
        for name, base in bases.items()
        if base is not None
    }


def _best(options: dict[str, Check]) -> str:
    return max(options, key=lambda name: checks.flat_level(options[name]), default="none")


def _defends(table: Table, strike: Strike) -> bool:
    """With no answer the target takes its best defence. The screen asks only a side whose dice it asks for."""
    if not defences(table.fight, strike):
        if table.decider.unused().get("defence") == ["none"]:
            table.decider.take("defence")
        table.log("no-defence", who=table[strike.target])
        return False
    foe = numbers.learn(table, strike.target, "dodge")
    fight, asked = table.fight, table.decider.rolls_for(foe.side)
    retreat = "retreat" in table.decider.unused() and table.confirm(
        "retreat", foe.id, say("just", what=Term("retreat"))
    )
    options = defences(fight, strike, retreat=retreat)
    levels = [say("valued", name=check.label, n=checks.flat_level(check)) for check in options.values()]
    offered = [*options, "retreat", "none"] if may_retreat(fight, strike) else [*options, "none"]
    offered = [*DEFENCES, "none"] if "defence" in table.decider.unused() else offered
    choice = table.choose(
        "defence", foe.id, say("ask-defence", who=foe, levels=levels), offered, _best(options), ask=asked
    )
    if choice == "retreat":
        retreat, options = True, defences(fight, strike, retreat=True)
        choice = _best(options)
    if retreat and not may_retreat(fight, strike):
        table.require([Refusal("unused-answer", say("bar-retreat", who=foe))])
    if choice not in (*options, "none"):
        table.require([Refusal("unused-answer", say("bar-defence", who=foe, defence=Term(choice)))])
        choice = _best(options)
    turn = foe.sheet.turn
    parries = turn.parries + 1 if choice == "parry" else turn.parries
    blocks = turn.blocks + 1 if choice == "block" else turn.blocks
    edit_turn(table, foe.id, retreated=turn.retreated or retreat, parries=parries, blocks=blocks)
    return choice != "none" and checks.make(table, options[choice], checks.in_combat).success


def lands(table: Table, strike: Strike) -> bool:
    """Roll the attack, and then the defence."""
    if strike.weapon.skill is None:
        numbers.learn(table, strike.attacker, "weapon")
    result = checks.make(table, attack_check(table.fight, strike), checks.in_combat)
    if is_critical(result.total, result.level):
        table.log("critical-no-defence")
    hit = is_critical(result.total, result.level) or (result.success and not _defends(table, strike))
    if (table[strike.attacker].sheet.feint or ("",))[0] == strike.target:
        edit_sheet(table, strike.attacker, feint=None)
    return hit


def landing_chance(fight: Fight, strike: Strike) -> Fraction:
    """Against the target's best defence."""
    check, options = attack_check(fight, strike), defences(fight, strike)
    critical = checks.chance(check, is_critical)
    stopped = checks.chance(options[_best(options)], checks.in_combat) if options else 0
    return critical + (checks.chance(check, checks.in_combat) - critical) * (1 - stopped)


def _damage(fight: Fight, strike: Strike) -> list[Part]:
    parts = strike.weapon.damage
    if not parts:
        return []
    strong = max(2, sum(die.number for die in parts[0].dice.dice)) if strike.style == "strong" else 0
    first = Part(
        parts[0].dice.plus(strong).plus(added(condition_mods(fight[strike.attacker], "damage"))), parts[0].kind
    )
    return [first, *(Part(part.dice, part.kind or first.kind) for part in (*parts[1:], *strike.extra))]


def _floor(amount: int, kind: str) -> int:
    """Only crushing damage can be 0."""
    return max(amount, 0 if kind == "cr" else 1)


def _mean_injury(fight: Fight, strike: Strike) -> Fraction:
    kinds = dice_by_kind(_damage(fight, strike))

    def mean(kind: str) -> Fraction:
        return expect(
            spread(kinds[kind]), lambda n: injury.soak(fight[strike.target], [(_floor(n, kind), kind)], ["attack"])[0]
        )

    return sum(map(mean, kinds), Fraction(0))


def forecast(fight: Fight, strike: Strike) -> Iterator[Phrase]:
    me, foe, check = fight[strike.attacker], fight[strike.target], attack_check(fight, strike)
    if strike.weapon.skill is not None or numbers.is_known(me, "weapon"):
        yield say("odds-level", level=checks.flat_level(check))
        if numbers.is_known(foe, "dodge"):
            yield say("odds-hit", chance=percent(landing_chance(fight, strike)))
            if strike.weapon.damage:
                yield say("odds-damage", mean=tenths(landing_chance(fight, strike) * _mean_injury(fight, strike)))
    yield from (
        say("signed", name=modifier.label, n=modifier.amount.flat) for modifier in check.mods if modifier.amount.flat
    )


def resolve(table: Table, strike: Strike) -> None:
    table.foresee(lambda: forecast(table.fight, strike))
    me, weapon = table[strike.attacker], strike.weapon
    table.log(
        "attacks-called" if weapon is CALLED else "attacks",
        who=me,
        target=table[strike.target],
        weapon=Term(weapon.name),
    )
    if not lands(table, strike):
        return
    amounts = called_damage(table, me.id, needed=not weapon.damage and not weapon.text)
    if amounts is None:
        amounts = roll_damage(table, me.id, _damage(table.fight, strike))
    usual = next((part.kind for part in weapon.damage), "")
    kinds = dict.fromkeys(kind or usual for _, kind in amounts)
    totals = [
        (_floor(sum(n for n, stated_kind in amounts if (stated_kind or usual) == kind), kind), kind) for kind in kinds
    ]
    if totals:
        health.hurt(table, strike.target, totals, by=me.id, tags=["attack"])
    if weapon.text:
        table.log_secret("rules-text", name=Term(weapon.name), text=weapon.text)
