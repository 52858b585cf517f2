"""Rolling damage, the GM's own `damage` with its location and armour divisor, and correcting a blow."""

from collections.abc import Sequence
from typing import Literal

from rules.core import health
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.rolls import roll_damage
from rules.core.values import Amounts, Save
from rules.gurps import falling
from rules.gurps.harm import Harm, at_least
from rules.gurps.locations import TORSO, check_location
from rules.gurps.sheet import Table
from rules.gurps.vocabulary import Status
from rules.gurps.wounding import SLAM, Blow
from rules.text.phrase import BadInput, Term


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


def _follow_through(table: Table, who: Id) -> None:
    """An attack that is dealt afresh knocks back afresh. Who falls in a slam depends on both its blows."""
    last = table[who].last_damage
    if last is None:
        return
    blow = Blow.of(last.tags)
    if SLAM in last.tags:
        table.log_secret("left-to-the-gm", who=table[who], name=Term("Slam"), text="")
    elif blow.source == "attack":
        falling.knock_back(table, who, last.amounts, blow)


def amend(table: Table, actor: Id | None, who: Id, amount: int | Literal["half"]) -> None:
    health.amend(table, actor, who, amount)
    _follow_through(table, who)


def retarget(table: Table, actor: Id | None, who: Id, other: Id) -> None:
    health.retarget(table, actor, who, other)
    _follow_through(table, other)
