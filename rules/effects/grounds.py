"""Lasting areas. Each is kept as a condition of its caster, so it ends as any other does."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import conditions
from rules.core.effect import AreaStep
from rules.core.fight import Condition, Creature, Fight, Ground, Id
from rules.core.frozen import evolve
from rules.core.memo import per_line_up
from rules.core.moment import Cause, EffectBook, Moment
from rules.core.table import Table
from rules.effects import applying, triggers
from rules.effects.modifiers import Listener, is_inside, zone_of_area
from rules.text.phrase import Term, say


class Lasting(NamedTuple):
    holder: Creature
    area: Condition
    ground: Ground

    @property
    def name(self) -> str:
        return self.area.origin.feature if self.area.origin else self.area.name


@per_line_up
def _laid(fight: Fight) -> list[tuple[Id, Condition, Ground]]:
    everyone = fight.creatures.values()
    return [(creature.id, area, area.ground) for creature in everyone for area in creature.conditions if area.ground]


def lasting_areas(fight: Fight) -> list[Lasting]:
    return [Lasting(fight[holder], area, ground) for holder, area, ground in _laid(fight)]


def those_inside(book: EffectBook, fight: Fight, lasting: Lasting) -> list[Creature]:
    return [creature for creature in fight.people if is_inside(book, lasting.holder, lasting.area, creature)]


def lay(table: Table, cause: Cause, step: AreaStep, targets: Sequence[Id]) -> None:
    """It lies where its targets are, or else where its caster is."""
    book, caster = table.system.effects.book, table[cause.moment.me]
    zone = book.zone_of(table[targets[0]] if targets and not step.follows else caster) or ""
    base = applying.lasting(
        table, cause, (step.area.name or cause.origin.feature).lower(), caster.id, step.lasts, step.until
    )
    if base.by and not table.rules.concentrates(table[base.by]):
        return
    ground = Ground(zone, tuple(dict.fromkeys(targets)), step.follows, step.spares)
    conditions.give(table, caster.id, evolve(base, effect=step.area, ground=ground, quiet=True))
    cause.took_hold = True
    inside = table.fight.each(ground.inside) or say("nobody")
    table.log("area-laid", name=Term(cause.origin.feature), zone=Term(zone), who=inside)


def set_inside(table: Table, lasting: Lasting, inside: Sequence[Id], zone: str | None = None) -> None:
    ground = evolve(lasting.ground, inside=tuple(dict.fromkeys(inside)), zone=zone or lasting.ground.zone)
    holder = table[lasting.holder.id]
    changed = tuple(evolve(kept, ground=ground) if kept == lasting.area else kept for kept in holder.conditions)
    table.put(evolve(holder, conditions=changed))


def _listeners(table: Table, event: str, who: Id, lasting: Lasting) -> list[Listener]:
    mine = lasting.holder.id, lasting.area.name
    return [
        found for found in triggers.listeners(table, event, who) if (found.active.holder, found.active.name) == mine
    ]


def share_an_area(book: EffectBook, fight: Fight, source: Id, first: Creature, second: Creature) -> bool:
    return any(
        is_inside(book, lasting.holder, lasting.area, first) and is_inside(book, lasting.holder, lasting.area, second)
        for lasting in lasting_areas(fight)
        if lasting.holder.id == source
    )


def _as_it_is(table: Table, lasting: Lasting) -> Lasting | None:
    mine = lasting.holder.id, lasting.area.name
    return next((now for now in lasting_areas(table.fight) if (now.holder.id, now.area.name) == mine), None)


def enter(table: Table, who: Id, earlier: Lasting, *, strikes: bool = True) -> None:
    lasting = _as_it_is(table, earlier)
    if lasting is None or is_inside(table.system.effects.book, lasting.holder, lasting.area, table[who]):
        return
    set_inside(table, lasting, [*lasting.ground.inside, who])
    table.log("enters-area", who=table[who], name=Term(lasting.name))
    if strikes:
        triggers.answer(table, _listeners(table, "enter", who, lasting), Moment(who, lasting.holder.id))


def leave(table: Table, who: Id, earlier: Lasting) -> None:
    lasting = _as_it_is(table, earlier)
    if lasting is None or who not in lasting.ground.inside:
        return
    found = _listeners(table, "leave", who, lasting)
    set_inside(table, lasting, [other for other in lasting.ground.inside if other != who])
    table.log("leaves-area", who=table[who], name=Term(lasting.name))
    triggers.answer(table, found, Moment(who, lasting.holder.id))


def go_to(table: Table, mover: Id, target: Id | None) -> None:
    """One who goes to a creature is then in the areas that hold it, and in no others. Its own goes with it."""
    book = table.system.effects.book
    for lasting in lasting_areas(table.fight):
        if lasting.ground.follows and lasting.holder.id == mover:
            _carry(table, lasting, target)
        elif target and is_inside(book, lasting.holder, lasting.area, table[target]):
            enter(table, mover, lasting)
        else:
            leave(table, mover, lasting)


def _carry(table: Table, lasting: Lasting, target: Id | None) -> None:
    """An area that is brought to a creature takes it in, which is not its entering."""
    if target:
        enter(table, target, lasting, strikes=False)
        return
    for other in lasting.ground.inside:
        if other in table.fight.creatures and other != lasting.holder.id:
            leave(table, other, lasting)


def shift(table: Table, cause: Cause, targets: Sequence[Id]) -> None:
    """Move this spell's area onto other creatures."""
    book = table.system.effects.book
    for lasting in lasting_areas(table.fight):
        if lasting.holder.id == cause.source and lasting.name == cause.origin.feature:
            zone = book.zone_of(table[targets[0]]) if targets else zone_of_area(book, lasting.holder, lasting.area)
            set_inside(table, lasting, targets, zone)
            inside = table.fight.each(targets) or say("nobody")
            table.log("area-laid", name=Term(lasting.name), zone=Term(zone or ""), who=inside)


def forget_strays(table: Table) -> None:
    """One who has been put in another zone is not inside again on coming back."""
    book = table.system.effects.book
    for lasting in lasting_areas(table.fight):
        zone, named = zone_of_area(book, lasting.holder, lasting.area), table.fight.each(lasting.ground.inside)
        staying = [creature.id for creature in named if book.zone_of(creature) == zone]
        if len(staying) < len(named):
            set_inside(table, lasting, staying)


def forget(table: Table, who: Id) -> None:
    for lasting in lasting_areas(table.fight):
        if who in lasting.ground.inside:
            set_inside(table, lasting, [other for other in lasting.ground.inside if other != who])
