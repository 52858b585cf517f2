"""Spells that weigh or share out hit points."""

from collections.abc import Callable, Sequence

from rules.core import health
from rules.core.effect import SpecialStep
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.rolls import roll_damage
from rules.dnd5e.sheet import Table
from rules.dnd5e.specials.tallies import stated_number
from rules.effects import harming, steps
from rules.text.phrase import Term, say


def pool(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The dice are so many hit points of creatures, spent on the weakest first. The unconscious are passed over."""
    awake = [creature for creature in table.fight.each(targets) if creature.standing]
    if not awake:
        return
    left = sum(
        amount
        for amount, _ in roll_damage(table, cause.source, steps.scaled(table, cause, step, step.amount), message="pool")
    )
    for creature in sorted(awake, key=lambda creature: creature.hp or 0):
        hp = creature.hp
        if hp is None:
            hp = table.number("hp", creature.id, say("ask-hit-points", who=creature))
        if hp is None or hp > left:
            table.log("is-unaffected", who=creature, name=Term(cause.origin.feature))
        else:
            left -= hp
            steps.play(table, cause, step.do, [creature.id])


def by_hit_points(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Its steps test hit points, so a player who keeps her own sheet is asked for hers."""
    for target in table.fight.each(targets):
        if target.hp is None:
            table.put(evolve(target, hp=table.number("hp", target.id, say("ask-hit-points", who=target))))
        told = len(table.facts)
        steps.play(table, cause, step.do, [target.id])
        if target.hp is None:
            table.put(evolve(table[target.id], hp=None))
        if len(table.facts) == told:
            table.log("is-unaffected", who=target, name=Term(cause.origin.feature))


def divide(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Healing that is shared out. The shares are asked for only if there is not enough for all."""
    left = stated_number(table, cause, step)
    wounds = {
        target.id: target.damage_taken if target.hp is None else (target.max_hp or 0) - target.hp
        for target in table.fight.each(targets)
    }
    is_short = sum(wounds.values()) > left
    for target, wound in wounds.items():
        share = min(wound, left)
        if is_short and share:
            stated = table.number("hp", cause.source, say("ask-share", n=left, who=table[target]), str(share))
            share = share if stated is None else max(0, min(stated, share))
        if share:
            health.heal(table, target, share, tags=cause.damage_tags)
        left -= share


def fade(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Ruling: temporary hit points are the spell's, and go with it, if they are no more than it could have given."""
    for target in table.fight.each(targets):
        if target.temp_hp <= stated_number(table, cause, step):
            table.put(evolve(target, temp_hp=0))


def share(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The effect's source takes as much as its bearer has."""
    if cause.moment.amount and not table[cause.source].gone:
        health.hurt(table, cause.source, [(cause.moment.amount, "")], by=cause.moment.other or None, tags=["effect"])


def wither(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The maximum falls by the damage just dealt, but a spell that leaves 1 hit point leaves room for it."""
    for target in table.fight.each(targets):
        dealt = cause.dealt.get(target.id, {}).get("", 0)
        if lost := dealt if target.max_hp is None else min(dealt, target.max_hp - 1):
            harming.lower_maximum(table, target.id, lost)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "pool": pool,
    "by-hit-points": by_hit_points,
    "divide": divide,
    "fade": fade,
    "share": share,
    "wither": wither,
}
