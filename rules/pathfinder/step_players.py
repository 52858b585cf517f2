"""The steps that Pathfinder plays in its own way."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.core import conditions, effect
from rules.core.dice import Damage, Dice, Part
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.rolls import mod, roll_damage
from rules.core.squares import square_name
from rules.d20 import d20
from rules.effects import applying, harming, steps
from rules.effects.players import COMMON_PLAYERS
from rules.pathfinder import (
    aiming,
    areas,
    book,
    hit_points,
    holds,
    numbers,
    saving_throws,
    scores,
    spaces,
    spells,
    strikes,
)
from rules.pathfinder.aiming import Strike
from rules.pathfinder.sheet import Attack, Table
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import Term, say

_TAGS = ("magic", "spell")
_NO_RANGE_INCREMENT = 10_000  # feet
_MOST_IMAGES = 8


def _caster_level(table: Table, who: Id, spell: str) -> int:
    return spells.caster_level(table[who], spells.find(table[who], spell))


def _caster_level_test(table: Table, cause: Cause, label: str) -> d20.Test:
    level = _caster_level(table, cause.moment.me, cause.origin.feature)
    return d20.Test(cause.moment.me, say(label), mods=(mod("caster level", level),))


def past_resistance(table: Table, cause: Cause, targets: Sequence[Id]) -> list[Id]:
    """Spell resistance is rolled once a target. It is lowered for an ally's spell that calls for no save or hit."""
    if not cause.rolls_first or not cause.origin.spell:
        return list(targets)
    me = table[cause.moment.me]
    spell = spells.find(me, cause.origin.feature)
    stopped = []
    for target in table.fight.each(dict.fromkeys(() if spell.ignores_sr else targets)):
        is_welcome = target.side == me.side and not (spell.area or spell.damage or spell.save or spell.attack)
        if not target.sheet.sr or target.id == me.id or is_welcome:
            continue
        if not saving_throws.passes(table, _caster_level_test(table, cause, "a-check-against-sr"), target.sheet.sr):
            table.log("is-unaffected", who=target, name=Term("SR"))
            stopped.append(target.id)
    return [target for target in targets if target not in stopped]


def touch_strike(who: Id, target: Id, name: str, step: effect.AttackStep, damage: Damage) -> Strike:
    weapon = Attack(
        name,
        bonus=() if step.bonus is None else (step.bonus,),
        damage=damage,
        range=_NO_RANGE_INCREMENT if step.attack == "ranged" else 0,
        touch=True,
    )
    return Strike(who, target, weapon, tags=_TAGS)


def _touch(table: Table, cause: Cause, step: effect.AttackStep, targets: Sequence[Id]) -> None:
    """All touch attacks are rolled before any spell resistance."""
    me = table.fight.creatures.get(cause.source, table[cause.moment.me])
    damage = Damage(steps.scaled(table, cause, step, step.damage))
    strike = touch_strike(me.id, me.id, cause.origin.feature, step, damage)._replace(mod=cause.called.mod)
    strike = strike._replace(flanking="flanking" in cause.moment.tags, cover="cover" in cause.moment.tags)
    blows = [strikes.roll(table, strike._replace(target=target)) for target in targets]
    reached = past_resistance(table, cause, [blow.strike.target for blow in blows if blow.times])
    for blow in blows:
        target = blow.strike.target
        if not blow.times:
            steps.play(table, cause, step.miss, [target])
        elif target in reached and not table[target].has(Status.DEAD):
            if damage or not step.hit:
                strikes.land(table, blow)
            steps.play(table, cause, step.hit, [target])


def _heal(table: Table, cause: Cause, step: effect.HealStep, targets: Sequence[Id]) -> None:
    for target in targets:
        harming.heal(table, cause, step, [target])
        me = table[target]
        if me.sheet.nonlethal and not me.has(Status.DEAD):
            amount = sum(amount for amount, _ in cause.rolled.get(step, ()))
            hit_points.set_nonlethal(table, target, max(0, me.sheet.nonlethal - amount))
            hit_points.hp_set(table, target)


def _drain(table: Table, cause: Cause, step: effect.DrainStep, targets: Sequence[Id]) -> None:
    if not step.score:
        harming.drain(table, cause, step, targets)
        return
    for target in targets:
        if not table[target].gone and (amount := harming.amount_of(table, cause, step, target)) > 0:
            hit_points.change_ability_damage(table, target, step.score, amount)


def _teleport(table: Table, cause: Cause, step: effect.MoveStep, targets: Sequence[Id]) -> None:
    """It ends the turn."""
    aimed = table[cause.moment.me].sheet.turn.aimed
    for target in targets:
        table.log("teleports", who=table[target], square=square_name(aimed.at) if aimed else "")
        conditions.end_named(table, target, Status.GRAPPLED, Status.PINNED)
        if aimed:
            spaces.put(table, target, aimed.at)
            spaces.displace(table, target)
        table.forfeit(target, *Spend)
        table.rules.settle(table, target)


def _rolled(table: Table, cause: Cause, step: effect.SpecialStep) -> int:
    roller = cause.source if cause.source in table.fight.creatures else None
    return sum(amount for amount, _ in roll_damage(table, roller, step.amount, message="amount"))


def _pool(table: Table, cause: Cause, step: effect.SpecialStep, targets: Sequence[Id]) -> None:
    """So many Hit Dice of creatures, those with the fewest first."""
    left, taken = _rolled(table, cause, step), []
    for target in sorted(table.fight.each(targets), key=book.hit_dice):
        if book.hit_dice(target) <= left:
            left -= book.hit_dice(target)
            taken.append(target.id)
        else:
            table.log("is-unaffected", who=target, name=Term("hit_dice"))
    if taken:
        steps.play(table, cause, step.do, [target for target in targets if target in taken])


def _images(table: Table, cause: Cause, step: effect.SpecialStep, targets: Sequence[Id]) -> None:
    for target in targets:
        base = applying.lasting(table, cause, cause.origin.feature.lower(), target)
        conditions.give(
            table, target, evolve(base, kind="images", level=max(1, min(_MOST_IMAGES, _rolled(table, cause, step))))
        )


def _weaken(table: Table, cause: Cause, step: effect.SpecialStep, targets: Sequence[Id]) -> None:
    """A penalty to Strength, which leaves at least 1."""
    for target in targets:
        amount = _rolled(table, cause, step) // (2 if step.special == "half-weaken" else 1)
        penalty = Damage([Part(Dice(flat=-min(amount, max(0, scores.score(table[target], "str") - 1))))])
        weakness = effect.Effect(modifiers=(effect.Modifier("str", add=penalty),))
        applying.apply(table, cause, effect.ApplyStep(apply=cause.origin.feature.lower(), effect=weakness), [target])


def _conjured_attack(table: Table, cause: Cause, step: effect.SpecialStep, targets: Sequence[Id]) -> None:
    """Its caster's base attack bonus and Wisdom, against the whole AC."""
    me = table.fight.creatures.get(cause.source)
    for target in targets:
        if me and not me.gone and not table[target].gone:
            bonus = me.sheet.bab + scores.modifier(me, "wis")
            weapon = Attack(cause.origin.feature, bonus=(bonus,), damage=step.amount)
            strikes.resolve(table, Strike(me.id, target, weapon, tags=(*_TAGS, "conjured")))


def _tentacles(table: Table, cause: Cause, step: effect.SpecialStep, targets: Sequence[Id]) -> None:
    """A grapple check with `amount` for its bonus, and +5 against one whom it already holds."""
    roller = cause.source if cause.source in table.fight.creatures else cause.moment.me
    for foe in table.fight.each(targets):
        is_held = any(
            mark.name == Status.GRAPPLED and mark.origin and mark.origin.feature == cause.origin.feature
            for mark in foe.conditions
        )
        bonus = [mod(cause.origin.feature, part.dice) for part in step.amount] + (
            [mod("maintaining", 5)] if is_held else []
        )
        base, edges = numbers.cmd_for(foe, "grapple")
        edges += aiming.defence_mods(table.fight, Strike(roller, foe.id, Attack("grapple"), tags=("maneuver",)))
        table.log("tries-grapple", who=Term(cause.origin.feature), target=foe)
        if holds.against_cmd(table, d20.Test(roller, say("a-maneuver"), mods=tuple(bonus)), foe, base, edges) >= 0:
            cause.rolled.clear()
            steps.play(table, cause, step.do, [foe.id])


def _dispel_dc(table: Table, mark: Condition) -> int:
    """Of a caster who has left, the least level that could have cast it."""
    spell, level = (mark.origin.feature, mark.origin.level) if mark.origin else ("", 0)
    return 11 + (_caster_level(table, mark.source, spell) if mark.source else max(1, 2 * level - 1))


def _dispel(table: Table, cause: Cause, step: effect.SpecialStep, targets: Sequence[Id]) -> None:
    """One check ends one spell: of those whose DC it reaches, that of the highest caster level."""
    for target in table.fight.each(targets):
        marks = [mark for mark in target.conditions if mark.origin and mark.origin.spell and not mark.part_of]
        if not marks:
            table.log("nothing-to-dispel", who=target)
            continue
        total = d20.roll_check(table, _caster_level_test(table, cause, "a-dispel-check"))
        for mark in sorted(marks, key=lambda mark: -_dispel_dc(table, mark)):
            dc, name = _dispel_dc(table, mark), Term(mark.origin.feature if mark.origin else mark.name)
            table.log("dispel-compared", name=name, dc=dc, result=say("success" if total >= dc else "failure"))
            if total >= dc:
                conditions.end_this(table, target.id, mark)
                break


_SPECIALS = {
    "conjured-attack": _conjured_attack,
    "dispel": _dispel,
    "half-weaken": _weaken,
    "images": _images,
    "pool": _pool,
    "tentacles": _tentacles,
    "weaken": _weaken,
}
PLAYERS: dict[type[effect.Step], Callable[[Table, Cause, Any, Sequence[Id]], None]] = COMMON_PLAYERS | {
    effect.AreaStep: areas.lay,
    effect.AttackStep: _touch,
    effect.DrainStep: _drain,
    effect.HealStep: _heal,
    effect.MoveStep: _teleport,
    effect.SpecialStep: lambda table, cause, step, targets: _SPECIALS[step.special](table, cause, step, targets),
}
