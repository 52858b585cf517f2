"""The GM's own commands, which cost no action and work on anyone's turn."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from rules.core import conditions, health, order
from rules.core.dice import Damage, Dice, Part
from rules.core.effect import Clause, DamageStep, Effect, Modifier, Trigger
from rules.core.fight import Condition, Id, Status
from rules.core.rolls import roll, roll_damage
from rules.core.table import Table
from rules.core.values import Save
from rules.text.phrase import BadInput, Term, say


def damage(
    table: Table,
    actor: Id | None,
    who: Sequence[Id],
    amount: Dice,
    type: str = "",
    against: Save | None = None,
    save: Save | None = None,
    half: Sequence[Id] = (),
    magic: bool = False,
    silver: bool = False,
    adamantine: bool = False,
    by: Id | None = None,
) -> None:
    """The damage is rolled once. With no `by`, what a creature's foes take on its turn is credited to it."""
    if strangers := [creature for creature in half if creature not in who]:
        raise BadInput("not-a-target", who=table.fight.each(strangers))
    if save := save or against:
        save = evolve(save, magical=magic, against=(type,))
        _foresee_saves(table, who, save)
    words = {"magic": magic, "silver": silver, "adamantine": adamantine, "effect": bool(save or half)}
    amounts = roll_damage(table, None, [Part(amount, type)])
    saved = [target for target in who if target in half or (save and _saves(table, target, save))]
    for target in who:
        share = "half" if target in saved else "all"
        if save:
            share = health.share_after_save(table, target, save, success=target in saved, half=True)
        dealer = by or (actor if actor and table[actor].side != table[target].side else None)
        if share != "none":
            dealt = health.halved(amounts) if share == "half" else amounts
            health.hurt(table, target, dealt, by=dealer, tags=[word for word, holds in words.items() if holds])


def _foresee_saves(table: Table, who: Sequence[Id], save: Save) -> None:
    table.foresee(lambda: [table.rules.save_odds(table.fight, target, save) for target in who])


def _saves(table: Table, who: Id, save: Save) -> bool:
    return not table[who].has(Status.DEAD) and table.rules.save(table, who, save)


def _amount(table: Table, dice: Dice) -> int:
    return roll_damage(table, None, [Part(dice)], message="healing")[0][0]


def heal(table: Table, _: Id | None, who: Sequence[Id], amount: Dice) -> None:
    total = _amount(table, amount)
    for creature_id in who:
        health.heal(table, creature_id, total)


def temp(table: Table, _: Id | None, who: Sequence[Id], amount: Dice) -> None:
    total = _amount(table, amount)
    for creature_id in who:
        health.grant_temp(table, creature_id, total)


def _own_effect(ongoing: Damage | None, defences: dict[str, Sequence[str]]) -> Effect | None:
    """What the options `resist=`, `immune=`, `vulnerable=` and `ongoing=` come to."""
    modifiers = [
        Modifier("taken", gives=word, when=() if "all" in kinds else (Clause("damage", tuple(kinds)),))
        for word, kinds in defences.items()
        if kinds
    ]
    if defences["immune"]:
        modifiers.append(Modifier("condition", gives="immune", when=(Clause("against", tuple(defences["immune"])),)))
    triggers = (Trigger(("turn-start",), (DamageStep(damage=ongoing),)),) if ongoing else ()
    return Effect(modifiers=tuple(modifiers), triggers=triggers) if modifiers or triggers else None


def condition(
    table: Table,
    _: Id | None,
    who: Sequence[Id],
    name: str,
    rounds: int = 0,
    minutes: int = 0,
    until: tuple[str, Id] | None = None,
    ongoing: Damage | None = None,
    resist: Sequence[str] = (),
    immune: Sequence[str] = (),
    vulnerable: Sequence[str] = (),
    **fields: Any,
) -> None:
    """The other `fields` are the condition's own."""
    rounds += minutes * 60 // table.system.round_seconds
    if rounds and until:
        raise BadInput("two-durations")
    ends = conditions.until(table.fight, *until) if until else None
    if rounds:
        ends = conditions.after_rounds(table.fight, rounds)
    effect = _own_effect(ongoing, {"resist": resist, "immune": immune, "vulnerable": vulnerable})
    for bearer in who:
        conditions.give(table, bearer, Condition(name, ends, effect=effect, **fields))


def save(table: Table, actor: Id | None, who: Sequence[Id], against: Save, magic: bool = False, **options: Any) -> None:
    name = options.pop("condition", None)
    if options and name is None:
        raise BadInput("needs-condition", option=next(iter(options)))
    against = evolve(against, magical=magic, against=(name or "",))
    _foresee_saves(table, who, against)
    failed = [creature_id for creature_id in who if not table.rules.save(table, creature_id, against)]
    if name:
        condition(table, actor, failed, name, **options)


def clear(table: Table, _: Id | None, who: Sequence[Id], name: str) -> None:
    bearers = [
        creature_id for creature_id in who if any(condition.name == name for condition in table[creature_id].conditions)
    ]
    if not bearers:
        raise BadInput("lacks-condition", who=table.fight.each(who), name=Term(name))
    for creature in bearers:
        conditions.end(table, creature, lambda condition: condition.name == name)


def reorder(table: Table, _: Id | None, who: Id, where: str, other: Id) -> None:
    if who == other:
        raise BadInput("same-creature", who=table[who])
    order.reorder(table, who, where, other)
    table.log(f"ordered-{where}", who=table[who], other=table[other])


def hide(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    for creature_id in who:
        table.put(evolve(table[creature_id], hidden=True))
        table.log_secret("is-hidden", who=table[creature_id])


def reveal(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    for creature_id in who:
        table.put(evolve(table[creature_id], hidden=False))
        table.log("is-revealed", who=table[creature_id])


def _leave(table: Table, who: Sequence[Id], how: Status) -> None:
    for creature_id in who:
        conditions.mark(table, creature_id, how)
        table.log(f"has-{how}", who=table[creature_id])
        table.rules.settle(table, creature_id)


def flee(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    _leave(table, who, Status.FLED)
    for creature_id in who:
        table.rules.flees(table, creature_id)


def surrender(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    _leave(table, who, Status.SURRENDERED)


def surprise(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    if table.fight.started:
        table.refuse("already-started")
    for creature_id in who:
        conditions.give(table, creature_id, Condition(Status.SURPRISED))


def roll_dice(table: Table, _: Id | None, dice: Dice, secret: bool = False) -> None:
    rolled = roll(table, None, dice, say("just", what=""))
    log = table.log_secret if secret else table.log
    log("gm-rolls", working=rolled.working, total=rolled.total)


def note(table: Table, _: Id | None, text: str) -> None:
    table.log_secret("gm-note", text=text)


def nothing(table: Table, _: Id | None, **__: object) -> None:
    """`show`, `undo` and `redo` are no rule's business: the journal answers them."""
