"""How much a lasting effect helps or hinders its bearer, read from its modifiers and its triggers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.core.dice import Part
from rules.core.effect import ApplyStep, Effect, ExtraStep, Modifier, OrderStep, every_step
from rules.dnd5e import numbers, standard
from rules.dnd5e.sheet import Creature
from rules.dnd5e.tactics.outcome import ROUNDS_AHEAD, USUAL_CHANCE, mean
from rules.dnd5e.vocabulary import Status


class Rating(NamedTuple):
    """For one round: the share of its own blows that the bearer loses, and of its enemies' that it gains."""

    hinders: float = 0
    exposes: float = 0


_WORDS = {
    ("action", "none"): Rating(hinders=1),
    ("action", "lost"): Rating(hinders=1),
    ("action", "either"): Rating(hinders=0.1),
    ("action", "extra"): Rating(hinders=-0.45),
    ("attack", "none"): Rating(hinders=0.8),
    ("attack", "disadvantage"): Rating(hinders=0.3),
    ("attack", "advantage"): Rating(hinders=-0.3),
    ("damage", "half"): Rating(hinders=0.5),
    ("reaction", "none"): Rating(hinders=0.03),
    ("speed", "none"): Rating(hinders=0.08),
    ("speed", "disadvantage"): Rating(hinders=0.01),
    ("sight", "none"): Rating(hinders=0.15, exposes=0.1),
    ("attacked", "advantage"): Rating(exposes=0.3),
    ("attacked", "disadvantage"): Rating(exposes=-0.3),
    ("attacked", "critical"): Rating(exposes=0.6),
    ("attacked", "none"): Rating(exposes=-0.4),
    ("taken", "resist"): Rating(exposes=-0.45),
    ("taken", "vulnerable"): Rating(exposes=0.8),
    ("save", "disadvantage"): Rating(exposes=0.08),
    ("save", "advantage"): Rating(exposes=-0.08),
}
_PER_POINT = 0.075  # of a bonus to hit or to AC
_PER_POINT_OF_SAVES = 0.02
_FEWER_ATTACKS = 0.35
_SILENCED = 0.7
# A modifier with one of these tests holds only now and then, and one with any other test more often than not.
_NARROW = {"is", "against", "with", "ability", "source", "in", "spell", "magical", "has", "concentration"}
_SELDOM, _OFTEN = 0.2, 0.75
_PHYSICAL = {"bludgeoning", "piercing", "slashing"}
FIGHTS_ON = ("truthful", "approach", "attack-nearest", "attack-random", "drop")


def _how_often(modifier: Modifier) -> float:
    share = 1.0
    for clause in modifier.when:
        if clause.test == "damage":
            share *= _OFTEN if _PHYSICAL & set(clause.words) else _SELDOM
        elif clause.test != "own-turn":
            share *= _SELDOM if clause.test in _NARROW and not clause.negated else _OFTEN
    return share


def _total(parts: Iterable[Part]) -> float:
    return sum(mean(part.dice) for part in parts)


def _added_damage(bearer: Creature, amount: float, threat: float) -> Rating:
    return Rating(hinders=-amount * USUAL_CHANCE * (numbers.attacks_per_action(bearer) or 1) / threat)


def _of_modifier(modifier: Modifier, bearer: Creature, threat: float) -> Rating:
    stat, added = modifier.to, _total(modifier.add)
    if stat == "spells":
        return Rating(hinders=_SILENCED if any(not spell.ability for spell in bearer.sheet.spells) else 0)
    if modifier.gives:
        return _WORDS.get((stat, modifier.gives), Rating())
    if stat == "ac" and (base := modifier.set or modifier.least):
        added = max(0, base + numbers.modifier(bearer, modifier.plus) - (bearer.ac or base))
    if stat == "damage":
        return _added_damage(bearer, added, threat)
    by_stat = {
        "attack": Rating(hinders=-added * _PER_POINT),
        "ac": Rating(exposes=-added * _PER_POINT),
        "attacked": Rating(exposes=added * _PER_POINT),
        "save": Rating(exposes=-added * _PER_POINT_OF_SAVES),
        "attacks": Rating(hinders=_FEWER_ATTACKS if (numbers.attacks_per_action(bearer) or 1) > 1 else 0),
    }
    return by_stat.get(stat, Rating())


def standing_order(effect: Effect) -> str | None:
    """What it tells its bearer to do as each turn begins, where no roll or test decides that."""
    for trigger in effect.triggers:
        if "turn-start" in trigger.on and not trigger.when:
            for step in trigger.do:
                if isinstance(step, OrderStep) and not step.when:
                    return step.order
    return None


def _ratings(effect: Effect, bearer: Creature, threat: float) -> Iterator[tuple[Rating, float]]:
    for modifier in effect.modifiers:
        yield _of_modifier(modifier, bearer, threat), _how_often(modifier)
    if standing_order(effect) not in (None, *FIGHTS_ON):
        yield Rating(hinders=1), 1
    for trigger in effect.triggers:
        if "hitting" in trigger.on and all(test.test != "has-mine" for test in trigger.when):
            extras = [step for step in every_step(trigger.do) if isinstance(step, ExtraStep)]
            yield _added_damage(bearer, sum(_total(step.extra) for step in extras[:1]), threat), 1


def rate(effects: Iterable[Effect | None], bearer: Creature, threat: float) -> Rating:
    """`threat` is what the bearer deals in a round."""
    found = [pair for effect in effects if effect for pair in _ratings(effect, bearer, threat)]
    hinders = sum(rating.hinders * share for rating, share in found)
    return Rating(min(1, hinders), sum(rating.exposes * share for rating, share in found))


def damage_each_round(effect: Effect) -> float:
    ticking = [trigger for trigger in effect.triggers if any("turn" in event for event in trigger.on)]
    return sum(_total(getattr(step, "damage", ())) for trigger in ticking for step in every_step(trigger.do))


def effects_of(step: ApplyStep, bearer: Creature) -> list[Effect | None]:
    return [step.effect, *(standard.on(bearer, name) for name in (step.apply, *step.along))]


def rounds_of(step: ApplyStep, stays: float) -> float:
    """How long it is likely to last, where a repeated save fails with the chance `stays`."""
    if step.apply == Status.PRONE and not step.lasts:
        return 0.3  # standing up costs nothing
    if step.until or {"attacks", "attacked"} & set(step.ends_on):
        return 0.8
    rounds = ROUNDS_AHEAD
    if step.lasts and step.lasts.unit == "round":
        rounds = min(rounds, mean(step.lasts.count))
    if "turn-end" in step.repeat:
        rounds = min(rounds, 1 + stays + stays**2)
    if step.escape or step.ends_on or "damaged" in step.repeat or _ends_itself(step.effect):
        rounds = min(rounds, 1.6)
    return rounds


def _ends_itself(effect: Effect | None) -> bool:
    triggers = [trigger for trigger in effect.triggers if "source-down" not in trigger.on] if effect else []
    return any("this" in getattr(step, "remove", ()) for trigger in triggers for step in every_step(trigger.do))
