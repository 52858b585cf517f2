"""Rolling damage, and the GM's own `damage`, which in this game has a location and an armour divisor."""

from collections.abc import Sequence

from attrs import evolve

from rules.core import health
from rules.core.fight import Id
from rules.core.rolls import roll_damage
from rules.core.values import Amounts, Save
from rules.gurps.harm import Harm, at_least
from rules.gurps.locations import TORSO, check_location
from rules.gurps.sheet import Table
from rules.gurps.vocabulary import Status
from rules.gurps.wounding import Blow
from rules.text.phrase import BadInput


def multiplied(table: Table, amounts: Amounts, times: int) -> list[tuple[int, str]]:
    """The multiplier of `3dx5` is for the first part."""
    if times == 1 or not amounts:
        return list(amounts)
    rolled, kind = amounts[0]
    table.log("damage-multiplied", before=rolled, times=times, after=rolled * times)
    return [(rolled * times, kind), *amounts[1:]]


def totals(amounts: Amounts, usual_kind: str) -> list[tuple[int, str]]:
    """One amount of each type, at no less than its minimum."""
    by_kind = health.by_kind([(amount, kind or usual_kind) for amount, kind in amounts])
    return [(at_least(amount, kind), kind) for kind, amount in by_kind.items()]


def roll_harm(table: Table, who: Id | None, harm: Harm) -> list[tuple[int, str]]:
    return totals(multiplied(table, roll_damage(table, who, harm.parts), harm.times), harm.kind)


def deal(
    table: Table,
    actor: Id | None,
    who: Sequence[Id],
    amount: Harm,
    type: str = "",
    against: Save | None = None,
    save: Save | None = None,
    half: Sequence[Id] = (),
    by: Id | None = None,
    location: str = TORSO,
    **flags: bool,
) -> None:
    """It is rolled once. With no `by`, what a creature's foes take on its turn is credited to it."""
    if strangers := [target for target in half if target not in who]:
        raise BadInput("not-a-target", who=table.fight.each(strangers))
    table.require(check_location(location, type))
    resisted = save or against
    if resisted:
        resisted = evolve(resisted, magical="magic" in flags, against=(type,))
        table.foresee(lambda: [table.rules.save_odds(table.fight, target, resisted) for target in who])
    amounts = multiplied(table, roll_damage(table, None, [amount.parts[0]._replace(kind=type)]), amount.times)
    rollers = [target for target in who if target not in half and not table[target].has(Status.DEAD)]
    saved = [*half, *(target for target in rollers if resisted and table.rules.save(table, target, resisted))]
    tags = [*flags, *Blow(location, amount.divisor).tags, *(["effect"] if resisted or half else [])]
    for target in who:
        dealer = by or (actor if actor and table[actor].side != table[target].side else None)
        health.hurt(table, target, health.halved(amounts) if target in saved else amounts, by=dealer, tags=tags)
