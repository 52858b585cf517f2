"""Damage and healing as every system keeps them. What they lead to is each system's own rule."""

from collections.abc import Sequence

from attrs import evolve

from rules.core import conditions
from rules.core.fight import Condition, Creature, Fight, Id, LastDamage, Status
from rules.core.table import Table
from rules.core.values import Amounts
from rules.text.phrase import BadInput, Secret, say


def private(creature: Creature, what: object) -> object:
    """The players know the party's numbers, and nobody else's."""
    return what if creature.in_party else Secret(what)


def by_kind(amounts: Amounts) -> dict[str, int]:
    totals: dict[str, int] = {}
    for amount, kind in amounts:
        totals[kind] = totals.get(kind, 0) + amount
    return {kind: max(0, total) for kind, total in totals.items()}


def halved(amounts: Amounts) -> list[tuple[int, str]]:
    """Half the whole, rounded down once: two odd parts do not each lose a point."""
    halves, running = [], 0
    for kind, amount in by_kind(amounts).items():
        halves.append(((running + amount) // 2 - running // 2, kind))
        running += amount
    return halves


def _change(before: Creature, after: Creature) -> object:
    if after.hp is None:
        return private(after, say("taken-so-far", total=after.damage_taken))
    return private(after, say("hp-change", before=before.hp, after=after.hp))


def hurt(table: Table, who: Id, amounts: Amounts, *, by: Id | None = None, tags: Sequence[str] = ()) -> int:
    """Deal damage, and return how much of it got through. `tags` are such words as `magic` and `critical`."""
    before, everyone = table[who], table.fight
    taken, reasons = table.rules.soak(before, amounts, tags)
    absorbed = min(before.temp_hp, taken)
    table.put(
        evolve(
            before,
            hp=None if before.hp is None else table.rules.lowest_hp(before.hp - taken + absorbed),
            temp_hp=before.temp_hp - absorbed,
            damage_taken=before.damage_taken + taken - absorbed,
            suffered=before.suffered + taken,
        )
    )
    if absorbed:
        reasons.append(say("temp-absorbed", n=absorbed))
    aside = private(before, say("aside", what=reasons)) if reasons else ""
    table.log("takes-damage", who=before, n=taken, aside=aside, change=_change(before, table[who]))
    dealer = by if by and by != who else ""
    if dealer:
        table.put(evolve(table[dealer], dealt=table[dealer].dealt + taken))
    damage = LastDamage(tuple(amounts), taken=taken, temp_hp=absorbed, by=dealer, tags=tuple(tags))
    if taken and not before.has(Status.DEAD):
        table.rules.wounded(table, before, damage)
    after = table[who]
    gained = tuple(name for name in after.condition_names if name not in before.condition_names)
    damage = evolve(damage, hp=(before.hp or 0) - (after.hp or 0), gained=gained, ended=_ended(everyone, table.fight))
    table.put(evolve(after, last_damage=damage))
    table.rules.remember(table, before)
    return taken


def _ended(before: Fight, after: Fight) -> tuple[tuple[Id, Condition], ...]:
    return tuple(
        (bearer.id, condition)
        for bearer in before.creatures.values()
        if bearer.conditions and after[bearer.id] is not bearer
        for condition in bearer.conditions
        if condition.name not in after[bearer.id].condition_names
    )


def heal(table: Table, who: Id, amount: int) -> None:
    before = table[who]
    if before.has(Status.DEAD):
        table.refuse("is-dead", who=before)
    amount = max(0, amount)
    hp = before.hp
    if hp is not None:
        hp = min(hp + amount, hp + amount if before.max_hp is None else max(hp, before.max_hp))
    table.put(evolve(table[who], hp=hp, damage_taken=max(0, before.damage_taken - amount)))
    table.log("heals", who=before, n=amount, change=_change(before, table[who]))
    if amount:
        conditions.unmark(table, who, Status.DEAD)
        table.rules.healed(table, before)


def grant_temp(table: Table, who: Id, amount: int) -> None:
    """Temporary hit points do not add up: the higher grant stays."""
    table.put(evolve(table[who], temp_hp=max(table[who].temp_hp, amount)))
    log = table.log if table[who].in_party else table.log_secret
    log("has-temp", who=table[who], n=table[who].temp_hp)


def take_back(table: Table, who: Id, damage: LastDamage) -> None:
    """Give back what the damage took, and the conditions that it ended. The game's own rule has yet to follow."""
    victim = table[who]
    hp = None if victim.hp is None else min(victim.hp + damage.hp, victim.max_hp or victim.hp + damage.hp)
    table.put(
        evolve(
            victim,
            hp=hp,
            temp_hp=victim.temp_hp + damage.temp_hp,
            damage_taken=max(0, victim.damage_taken - damage.taken + damage.temp_hp),
            suffered=max(0, victim.suffered - damage.taken),
            conditions=tuple(condition for condition in victim.conditions if condition.name not in damage.gained),
            last_damage=None,
        )
    )
    present = table.fight.creatures
    for bearer, condition in damage.ended:
        needs = {bearer, condition.by, condition.source, condition.ends.anchor if condition.ends else ""} - {""}
        if needs <= present.keys() and condition.name not in table[bearer].condition_names:
            table.put(evolve(table[bearer], conditions=(*table[bearer].conditions, condition)))
    if damage.by in present:
        table.put(evolve(table[damage.by], dealt=max(0, table[damage.by].dealt - damage.taken)))


def retarget(table: Table, _: Id | None, who: Id, other: Id) -> None:
    """Take the last damage back from one creature, with what it caused, and deal it to another."""
    victim, damage = table[who], table[who].last_damage
    if damage is None or who == other:
        raise BadInput("nothing-to-move" if damage is None else "same-creature", who=victim)
    take_back(table, who, damage)
    table.log("retargets", who=victim, other=table[other], change=_change(victim, table[who]))
    table.rules.take_back(table, who, damage)
    table.rules.settle(table, who)
    hurt(table, other, damage.amounts, by=damage.by if damage.by in table.fight.creatures else None, tags=damage.tags)
