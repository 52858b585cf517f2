"""What the steps of a spell or a rider would do to one creature."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import effect
from rules.core.dice import Damage
from rules.core.effect import Effect, Step
from rules.core.moment import Moment
from rules.core.values import Save
from rules.effects import clauses
from rules.pathfinder import book, hit_points, numbers, saving_throws, scores
from rules.pathfinder.book import BOOK
from rules.pathfinder.sheet import Creature, Fight
from rules.pathfinder.step_players import touch_strike
from rules.pathfinder.tactics import stakes
from rules.pathfinder.tactics.outlook import Outlook, chance_and_damage
from rules.pathfinder.tactics.stakes import ROUNDS_AHEAD, mean
from rules.pathfinder.vocabulary import Status

# The share of a creature's round that +1 to each of these is worth.
_PER_POINT = {"attack": 0.07, "ac": 0.05, "damage": 0.06, "save": 0.015, "str": 0.06, "dex": 0.03, "con": 0.03}
_PER_POINT |= {"dr": 0.06, "concealment": 0.008}
_EACH_TURN = {"turn-start", "turn-end", "source-turn-start"}
_IN_A_CRISIS = 1.2  # healing for one who is below half, against the same damage to a foe
_TOPPING_UP = 0.2


class Use(NamedTuple):
    """One use of a spell, an ability or a rider."""

    look: Outlook
    fight: Fight  # as it will be by then
    name: str
    dc: int = 10
    rounds: int = 0
    is_spell: bool = False
    number: int = 1  # 2 when it is aimed anew


def harm_of(use: Use, steps: Sequence[Step], target: Creature) -> float:
    """How much worse off the target is. What helps it is below 0."""
    moment = Moment(use.look.who, target.id, source=use.look.who, use=use.number)
    total = 0.0
    for step in steps:
        if step.to is None and (not step.when or clauses.holds(BOOK, use.fight, step.when, moment)):
            total += _harm_of_step(use, step, target)
    return total


def _harm_of_step(use: Use, step: Step, target: Creature) -> float:
    match step:
        case effect.DamageStep():
            return _damage(use, step.damage, target)
        case effect.SaveStep():
            return _save(use, step, target)
        case effect.AttackStep():
            strike = touch_strike(use.look.who, target.id, use.name, step, step.damage)
            chance, damage = chance_and_damage(use.fight, strike)
            return chance * (use.look.worth_of_damage(target, damage) + harm_of(use, step.hit, target))
        case effect.HealStep() if step.heal.dice:
            return -_healing(use, mean(step.heal.dice), target)
        case effect.TempStep() if step.temp.dice:
            return -max(0, mean(step.temp.dice) - target.temp_hp) / 2
        case effect.DrainStep() if step.drain.dice and not book.is_immune(target, "ability damage"):
            share = _PER_POINT.get(step.score, 0.02) * mean(step.drain.dice)
            return use.look.worth_of_rounds(target, share * ROUNDS_AHEAD)
        case effect.ApplyStep():
            return _condition(use, step, target)
        case effect.ChooseStep():
            return max((harm_of(use, option.do, target) for option in step.choose), key=abs, default=0)
        case effect.GroupStep():
            return harm_of(use, step.do, target)
        case effect.SpecialStep():
            return _special(use, step, target)
    return 0


def _damage(use: Use, damage: Damage, target: Creature, *, halved: bool = False) -> float:
    if not damage:
        return 0
    tags = ("magic", "spell") if use.is_spell else ("magic",)
    return use.look.worth_of_damage(target, stakes.damage_taken(target, damage, tags, halved=halved))


def save_chance(use: Use, step: effect.SaveStep, target: Creature) -> float:
    save = Save(step.save[0], step.dc or use.dc, against=step.against, name=use.name, by=use.look.who)
    return stakes.chance_to_reach(saving_throws.test_against(use.fight, target.id, save), save.dc)


def _save(use: Use, step: effect.SaveStep, target: Creature) -> float:
    evasion = saving_throws.evasion(target, Save(step.save[0], 0)) if step.half else None
    failed = _damage(use, step.damage, target, halved=evasion == "improved evasion") + harm_of(use, step.fail, target)
    saved = _damage(use, step.damage, target, halved=True) if step.half and not evasion else 0
    saved += harm_of(use, step.success, target)
    if not (failed or saved):
        return 0
    chance = save_chance(use, step, target)
    return chance * saved + (1 - chance) * failed


def _healing(use: Use, amount: float, target: Creature) -> float:
    """It is worth most where it puts the fallen back on their feet."""
    if target.hp is None or target.max_hp is None or hit_points.bar_to_healing(use.fight, target.id, ["spell"]):
        return 0
    healed = min(amount, target.max_hp - target.hp + target.sheet.nonlethal)
    if target.hp > 0:
        return healed * (_IN_A_CRISIS if 2 * target.hp < target.max_hp else _TOPPING_UP)
    back_in = use.look.danger(target) * ROUNDS_AHEAD if target.hp + healed > 0 else 0
    return 2 * healed + back_in + _rescue(use, target)


def _rescue(use: Use, target: Creature) -> float:
    """Of stopping its bleeding: the more, the nearer it is to death."""
    if not target.has(Status.DYING):
        return 0
    return use.look.danger(target) * min(2, 4 / max(1, (target.hp or 0) + scores.score(target, "con")))


def _rounds(use: Use, step: effect.ApplyStep) -> float:
    if step.until or step.apply == Status.PRONE:
        return 1
    rounds = step.lasts.rounds(1, 6) * mean(step.lasts.count) if step.lasts and step.lasts.unit else use.rounds
    return min(rounds or ROUNDS_AHEAD, 2 if step.repeat or step.escape else 1 if step.ends_on else ROUNDS_AHEAD)


def _condition(use: Use, step: effect.ApplyStep, target: Creature) -> float:
    if step.apply == Status.STABLE:
        return -_rescue(use, target)
    is_borne = any(condition.name == step.apply for condition in target.conditions)
    if is_borne or not target.standing or saving_throws.is_immune(use.fight, target.id, step.apply):
        return 0
    share = max((stakes.hindrance(name) for name in (step.apply, *step.along)), key=abs)
    each_turn = 0.0
    if step.effect:
        share -= _boost(step.effect, target)
        ticks = [trigger.do for trigger in step.effect.triggers if _EACH_TURN.intersection(trigger.on)]
        each_turn = sum(harm_of(use, steps, target) for steps in ticks)
    return _rounds(use, step) * (each_turn + use.look.worth_of_rounds(target, share) * (1 - stakes.hindered(target)))


def _boost(given: Effect, target: Creature) -> float:
    """The share of its round that the modifiers add. One who wears armor gains nothing from a spell's."""
    is_armored = bool(target.sheet.armor or target.sheet.armor_bonus)
    is_armed = bool(target.sheet.attacks or not target.sheet.spells)
    return sum(
        _PER_POINT.get(modifier.to, 0) * mean(part.dice) * (0.5 if modifier.when else 1)
        for modifier in given.modifiers
        for part in modifier.add
        if not (part.kind == "armor" and is_armored) and (is_armed or modifier.to not in ("attack", "damage", "str"))
    )


def _special(use: Use, step: effect.SpecialStep, target: Creature) -> float:
    look, amount = use.look, sum(mean(part.dice) for part in step.amount)
    is_under_it = any(mark.origin and mark.origin.feature == use.name for mark in target.conditions)
    match step.special:
        case "pool" if book.hit_dice(target) <= amount:
            return harm_of(use, step.do, target)
        case "images" if not is_under_it:
            return -look.worth_of_rounds(target, 0.3 * min(amount, ROUNDS_AHEAD))
        case "weaken" | "half-weaken" if not is_under_it:
            lost = amount / 2 if step.special == "half-weaken" else amount
            return look.worth_of_rounds(target, _PER_POINT["str"] * lost * min(use.rounds, ROUNDS_AHEAD))
        case "conjured-attack":
            return _damage(use, step.amount, target) / 2
        case "tentacles":
            grasps = min(0.95, max(0.05, (21 + amount - (numbers.cmd(target) or stakes.USUAL_AC)) / 20))
            return 2 * grasps * harm_of(use, step.do, target)
    return 0
