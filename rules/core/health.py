"""Damage and healing as every system keeps them. What they lead to is each system's own rule."""

from collections.abc import Sequence
from typing import Literal

from rules.core import conditions
from rules.core.fight import Condition, Creature, Departed, Fight, Hit, Id, LastDamage, Status, file_order
from rules.core.frozen import evolve
from rules.core.names import Namer
from rules.core.table import Table
from rules.core.values import Amounts, Save, Share
from rules.text.phrase import BadInput, Secret, Term, say


def private(creature: Creature, what: object) -> object:
    """The players know the party's numbers, and nobody else's."""
    return what if creature.in_party else Secret(what)


def by_kind(amounts: Amounts) -> dict[str, int]:
    if len(amounts) == 1:
        return {amounts[0][1]: max(0, amounts[0][0])}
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


def share_after_save(table: Table, who: Id, save: Save, *, success: bool, half: bool) -> Share:
    if half and (share := table.rules.evaded_share(table.fight, who, save, success)):
        table.log("evades", who=table[who])
        return share
    if success:
        return "half" if half else "none"
    return "all"


def hp_change(before: Creature, after: Creature) -> object:
    if after.hp is None:
        return private(after, say("taken-so-far", total=after.damage_taken))
    return private(after, say("hp-change", before=before.hp, after=after.hp))


def hurt(table: Table, who: Id, amounts: Amounts, *, by: Id | None = None, tags: Sequence[str] = ()) -> int:
    """Deal damage, and return how much of it got through. `tags` are such words as `magic` and `critical`."""
    dealer = by if by and by != who else ""
    amounts = table.rules.before_damage(table, who, LastDamage(tuple(amounts), by=dealer, tags=tuple(tags)))
    before, everyone = table[who], table.fight
    taken, reasons = table.rules.soak(everyone, before, amounts, tags)
    absorbed = min(before.temp_hp, taken)
    after = evolve(
        before,
        hp=None if before.hp is None else table.rules.lowest_hp(before.hp - taken + absorbed),
        temp_hp=before.temp_hp - absorbed,
        damage_taken=before.damage_taken + taken - absorbed,
        suffered=before.suffered + taken,
    )
    if dealer:
        table.put(after, evolve(table[dealer], dealt=table[dealer].dealt + taken))
    else:
        table.put(after)
    if absorbed:
        reasons.append(say("temp-absorbed", n=absorbed))
    aside = private(before, say("aside", what=reasons)) if reasons else ""
    as_dealt = Secret((dealer, tuple(amounts), tuple(tags), absorbed))  # by which the line can be corrected later
    table.log("takes-damage", who=before, n=taken, aside=aside, change=hp_change(before, table[who]), dealt=as_dealt)
    damage = LastDamage(tuple(amounts), taken=taken, temp_hp=absorbed, by=dealer, tags=tuple(tags))
    if taken and not before.has(Status.DEAD):
        table.rules.wounded(table, before, damage)
    if table.may_be_amended:
        damage = evolve(damage, spread=_others_hurt(everyone, table.fight, who))
    _keep(table, who, damage, everyone)
    return taken


def _others_hurt(before: Fight, after: Fight, who: Id) -> tuple[tuple[Id, int], ...]:
    hurt_too, earlier = [], before.creatures
    for other in after.creatures.values():
        if other.suffered and other.id != who and other.id in earlier and other.suffered > earlier[other.id].suffered:
            hurt_too.append((other.id, other.suffered))
    return tuple(hurt_too)


def _keep(table: Table, who: Id, damage: LastDamage, earlier: Fight) -> None:
    """Keep the damage with all that has come of it since `earlier`, so that it can be taken back."""
    before, after = earlier[who], table[who]
    lost = (before.hp or 0) - (after.hp or 0)
    if not table.may_be_amended or table.fight.has_line_up_of(earlier):
        damage = evolve(damage, hp=lost, gained=(), ended=(), begun=())
    else:
        had = {condition.name for condition in before.conditions}
        gained = tuple(dict.fromkeys(condition.name for condition in after.conditions if condition.name not in had))
        begun = tuple((bearer, new) for bearer, new in _ended(table.fight, earlier) if bearer != who and new.source)
        damage = evolve(damage, hp=lost, gained=gained, ended=_ended(earlier, table.fight), begun=begun)
    table.put(evolve(after, last_damage=damage))
    table.rules.remember(table, before)


def keep_hit(table: Table, who: Id, earlier: Fight, wounded: Creature, margin: int | None) -> None:
    """A hit is taken back with its riders. `wounded` is the creature as the attack's own damage left it."""
    if not table.may_be_amended:
        return
    before, after, fight = earlier[who], table[who], table.fight
    own = wounded.last_damage if wounded.last_damage is not before.last_damage else None
    later = after.last_damage if after.last_damage is not wounded.last_damage else None
    hit = Hit(fight.round or 0, fight.turn or "", margin, later.amounts if later else ())
    if after.conditions is not wounded.conditions:
        riding = tuple(
            condition
            for condition in after.conditions
            if condition not in wounded.conditions and not (later and condition.name in later.gained)
        )
        renewed = {condition.name for condition in riding}
        replaced = tuple(old for old in wounded.conditions if old.name in renewed and old not in after.conditions)
        hit = evolve(hit, conditions=riding, replaced=replaced)
    damage = evolve(
        own or LastDamage((), by=later.by if later else ""),
        taken=after.suffered - before.suffered,
        temp_hp=max(0, before.temp_hp - after.temp_hp),
        hit=hit,
    )
    _keep(table, who, damage, earlier)


def _ended(before: Fight, after: Fight) -> tuple[tuple[Id, Condition], ...]:
    return tuple(
        (bearer.id, condition)
        for bearer in before.creatures.values()
        if bearer.conditions and bearer.id in after.creatures and after[bearer.id] is not bearer
        for condition in bearer.conditions
        if all(condition.name != kept.name for kept in after[bearer.id].conditions)
    )


def _is_barred(table: Table, who: Id, tags: Sequence[str]) -> bool:
    bar = table.rules.bar_to_healing(table.fight, who, tags)
    if bar and not table.overrule:
        table.log("cannot-heal", who=table[who], name=Term(bar))
        return True
    return False


def heal(table: Table, who: Id, amount: int, *, tags: Sequence[str] = ()) -> None:
    before = table[who]
    if before.has(Status.DEAD):
        table.refuse("is-dead", who=before)
    if _is_barred(table, who, tags):
        return
    amount = max(0, amount)
    hp = before.hp
    if hp is not None:
        hp = min(hp + amount, hp + amount if before.max_hp is None else max(hp, before.max_hp))
    table.put(evolve(table[who], hp=hp, damage_taken=max(0, before.damage_taken - amount)))
    table.log("heals", who=before, n=amount, change=hp_change(before, table[who]))
    if amount:
        conditions.unmark(table, who, Status.DEAD)
        table.rules.healed(table, before, tags)


def grant_temp(table: Table, who: Id, amount: int) -> None:
    """Temporary hit points do not add up: the higher grant stays."""
    if _is_barred(table, who, ["temporary"]):
        return
    table.put(evolve(table[who], temp_hp=max(table[who].temp_hp, amount)))
    log = table.log if table[who].in_party else table.log_secret
    log("has-temp", who=table[who], n=table[who].temp_hp)


def take_back(table: Table, who: Id, damage: LastDamage) -> None:
    """Give back what the damage took, and the conditions that it ended. The game's own rule has yet to follow."""
    _bring_back(table, damage.departed)
    victim = conditions.without(table[who], lambda condition: condition.name in damage.gained)
    for rider in damage.hit.conditions if damage.hit else ():
        if rider.name not in damage.gained:
            victim = conditions.without(victim, rider.__eq__)
    for old in damage.hit.replaced if damage.hit else ():
        if _can_return(table.fight, who, old):
            victim = conditions.bearing(victim, old)
    hp = None if victim.hp is None else victim.hp + damage.hp
    if hp is not None and victim.max_hp is not None:
        hp = min(hp, victim.max_hp)
    table.put(
        evolve(
            victim,
            hp=hp,
            temp_hp=victim.temp_hp + damage.temp_hp,
            damage_taken=max(0, victim.damage_taken - damage.taken + damage.temp_hp),
            suffered=max(0, victim.suffered - damage.taken),
            last_damage=None,
        )
    )
    present = table.fight.creatures
    for bearer, condition in damage.begun:
        if bearer in present:
            table.put(conditions.without(table[bearer], condition.__eq__))
    for bearer, condition in damage.ended:
        if _can_return(table.fight, bearer, condition) and all(
            condition.name != kept.name for kept in table[bearer].conditions
        ):
            table.put(conditions.bearing(table[bearer], condition))
    if damage.by in present:
        table.put(evolve(table[damage.by], dealt=max(0, table[damage.by].dealt - damage.taken)))
    for other, suffered in damage.spread:
        if other in present and table[other].suffered == suffered and (theirs := table[other].last_damage):
            _undo(table, other, theirs)


def _bring_back(table: Table, departed: Sequence[Departed]) -> None:
    """Each comes back to its place in the order. What bound it here is among the conditions that the damage ended."""
    departed = [gone for gone in departed if gone.creature.id not in table.fight.creatures]
    for gone in reversed(departed):
        fight, namer = table.fight, Namer(table.fight)
        summons = evolve(gone.creature, name=namer.name(gone.creature.name, reuse=True))  # another may have it now
        place = fight.order.index(gone.heir) if gone.heir in fight.order else len(fight.order)
        everyone = fight.creatures | {summons.id: summons}
        table.set_fight(
            evolve(
                fight,
                creatures={tag: everyone[tag] for tag in sorted(everyone, key=file_order)},
                numbers=namer.numbers,
                order=(*fight.order[:place], summons.id, *fight.order[place:]),
                removed={tag: name for tag, name in fight.removed.items() if tag != summons.id},
                unseen=tuple(tag for tag in fight.unseen if tag != summons.id),
            )
        )
    for gone in departed:
        who = gone.creature.id
        lost = [condition for condition in table[who].conditions if not _can_return(table.fight, who, condition)]
        table.put(conditions.without(table[who], lost.__contains__))
    if departed and table.rules.welcome_back:
        table.rules.welcome_back(table, [gone.creature.id for gone in departed])
        for gone in departed:
            table.log("joins", who=table[gone.creature.id])


def _can_return(fight: Fight, bearer: Id, condition: Condition) -> bool:
    needs = {bearer, condition.by, condition.source, condition.ends.anchor if condition.ends else ""} - {""}
    return needs <= fight.creatures.keys()


def _undo(table: Table, who: Id, damage: LastDamage, *, riders_stand: bool = False) -> None:
    victim = table[who]
    take_back(table, who, damage)
    table.log("amends", who=victim, n=Secret(damage.taken), change=hp_change(victim, table[who]))
    table.rules.take_back(table, who, evolve(damage, hit=None) if riders_stand else damage)
    table.rules.settle(table, who)


def retarget(table: Table, _: Id | None, who: Id, other: Id) -> None:
    """Take the last damage back from one creature, with what it caused, and deal it to another."""
    victim, damage = table[who], table[who].last_damage
    if damage is None or who == other:
        raise BadInput("nothing-to-move" if damage is None else "same-creature", who=victim)
    take_back(table, who, damage)
    table.log("retargets", who=victim, other=table[other], n=Secret(damage.taken), change=hp_change(victim, table[who]))
    table.rules.take_back(table, who, damage)
    table.rules.settle(table, who)
    hurt(table, other, damage.amounts, by=damage.by if damage.by in table.fight.creatures else None, tags=damage.tags)


def amend(table: Table, _: Id | None, who: Id, amount: int | Literal["half"]) -> None:
    """Take the last damage back with all that followed, and deal this in its place. With 0, the hit never landed."""
    victim, damage = table[who], table[who].last_damage
    if damage is None:
        raise BadInput("nothing-to-move", who=victim)
    _undo(table, who, damage, riders_stand=amount != 0)
    if amount == 0:
        return
    kind = damage.amounts[0][1] if damage.amounts else ""
    dealer, earlier = damage.by if damage.by in table.fight.creatures else None, table.fight
    hurt(table, who, halved(damage.amounts) if amount == "half" else [(amount, kind)], by=dealer, tags=damage.tags)
    if hit := damage.hit:  # it still landed, so its riders stand as they were rolled
        wounded = table[who]
        if hit.amounts:
            hurt(table, who, hit.amounts, by=dealer, tags=["effect"])
        for rider in hit.conditions:
            if not table[who].gone and {rider.source, rider.by} <= {"", *table.fight.creatures}:
                conditions.give(table, who, rider)
        keep_hit(table, who, earlier, wounded, hit.margin)
