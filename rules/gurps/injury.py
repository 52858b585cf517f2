"""From damage to injury, and what injury does: shock, major wounds, reeling, collapse and death."""

from collections.abc import Sequence
from fractions import Fraction

from rules.core import conditions, health
from rules.core.fight import Condition, Id, LastDamage
from rules.core.rolls import Mod, condition_mods, mods
from rules.core.values import Amounts
from rules.effects import plain
from rules.gurps import checks, hands, numbers
from rules.gurps.sheet import BeforeDamage, Creature, Fight, Table, edit_sheet
from rules.gurps.vocabulary import Status
from rules.text.phrase import Phrase, Term, say
from rules.zones import links

_WOUNDING: dict[str, Fraction | int] = {
    "cut": Fraction(3, 2),
    "pi+": Fraction(3, 2),
    "imp": 2,
    "pi++": 2,
    "pi-": Fraction(1, 2),
}
_FALL_MESSAGES = {Status.DEAD: "dies", Status.DYING: "falls-dying", Status.UNCONSCIOUS: "falls"}


def soak_with_effects(
    fight: Fight, creature: Creature, amounts: Amounts, tags: Sequence[str]
) -> tuple[int, list[Phrase]]:
    amounts, defences = plain.defended(fight, creature, amounts, tags, vulnerable=Fraction(2))
    taken, reasons = soak(creature, amounts, tags)
    return taken, defences + reasons


def soak(creature: Creature, amounts: Amounts, tags: Sequence[str]) -> tuple[int, list[Phrase]]:
    """The GM's own damage with no type is plain injury."""
    total, reasons = 0, []
    for kind, amount in health.by_kind(amounts).items():
        if not kind and "attack" not in tags:
            total += amount
            continue
        through, factor = max(0, amount - creature.sheet.dr), _WOUNDING.get(kind, 1)
        total += max(int(through * factor), min(1, through))
        reasons.append(say("wounding", n=amount, dr=creature.sheet.dr, factor=float(factor), kind=Term(kind)))
    return total, reasons


def _roll_ht(table: Table, who: Id, why: str, modifiers: Sequence[Mod] = ()) -> int:
    table.log(why, who=table[who])
    me = numbers.learn(table, who, "ht")
    return checks.make(table, checks.against(me, "ht", [*modifiers, *condition_mods(me, "saves")])).margin


def _multiples_below(creature: Creature) -> int:
    return max(0, -(creature.hp or 0)) // max(1, creature.max_hp or numbers.level(creature, "st"))


def _fall(table: Table, who: Id, *states: Status) -> None:
    conditions.unmark(table, who, Status.STUNNED, Status.SURPRISED)
    if Status.DEAD in states:
        conditions.unmark(table, who, Status.UNCONSCIOUS, Status.DYING, Status.REELING)
    conditions.mark(table, who, *states)
    edit_sheet(table, who, posture="lying", maneuver="do nothing", knocked=False)
    table.log(_FALL_MESSAGES[states[-1]], who=table[who])
    table.rules.settle(table, who)


def fit_reeling(table: Table, who: Id) -> None:
    me = table[who]
    if not numbers.is_reeling(me) or me.has(Status.DEAD):
        conditions.unmark(table, who, Status.REELING)
    elif not me.has(Status.REELING):
        conditions.give(table, who, Condition(Status.REELING))


def _face_death(table: Table, who: Id) -> None:
    """One roll at each multiple of its HP below 0. At five times it is dead."""
    reached = _multiples_below(table[who])
    for _ in range(table[who].sheet.death_checks, reached) if reached < 5 else ():
        margin = _roll_ht(table, who, "death-check-due")
        if margin < -2:
            _fall(table, who, Status.DEAD)
        elif margin < 0:
            _fall(table, who, Status.UNCONSCIOUS, Status.DYING)
        if table[who].has(Status.DEAD):
            break
    edit_sheet(table, who, death_checks=reached)
    if reached >= 5:
        _fall(table, who, Status.DEAD)


def wounded(table: Table, before: Creature, damage: LastDamage) -> None:
    who, sheet, taken = before.id, before.sheet, damage.taken
    if table.fight.turn == who:
        edit_sheet(table, who, fresh_injury=sheet.fresh_injury + taken)
    else:
        edit_sheet(table, who, injury=sheet.injury + taken)
    fit_reeling(table, who)
    _face_death(table, who)
    if before.max_hp and taken * 2 > before.max_hp and table[who].standing:
        bonus = 3 if "high pain threshold" in before.traits else 0
        margin = _roll_ht(table, who, "major-wound", mods(("high pain threshold", bonus)))
        if margin < 0:
            edit_sheet(table, who, posture="lying", maneuver="do nothing", knocked=True)
            conditions.give(table, who, Condition(Status.STUNNED))
            hands.let_fall(table, who, table[who].sheet.held)
        if margin <= -5:
            _fall(table, who, Status.UNCONSCIOUS)
            conditions.mark(table, who, Status.STUNNED)
            edit_sheet(table, who, knocked=True)


def stay_conscious(table: Table, who: Id) -> None:
    me = table[who]
    if (
        me.hp is not None
        and me.hp <= 0
        and me.standing
        and _roll_ht(table, who, "collapse-due", mods(("wounds", -_multiples_below(me)))) < 0
    ):
        _fall(table, who, Status.UNCONSCIOUS)


def recount(table: Table, who: Id, *, was_down: bool) -> None:
    """Follow hit points that were healed or stated. Nothing is rolled."""
    me = table[who]
    edit_sheet(table, who, death_checks=_multiples_below(me))
    if _multiples_below(me) >= 5:
        _fall(table, who, Status.DEAD)
    elif me.has(Status.DEAD) or (was_down and (me.hp or 0) > 0 and me.has(Status.UNCONSCIOUS)):
        conditions.unmark(table, who, Status.DEAD, Status.DYING, Status.UNCONSCIOUS)
        table.log("wakes", who=me)
    fit_reeling(table, who)


def remember(table: Table, before: Creature) -> None:
    edit_sheet(table, before.id, before_damage=BeforeDamage(before.sheet.posture, before.sheet.engaged))


def take_back(table: Table, who: Id, damage: LastDamage) -> None:
    """What it dropped stays on the floor, where another may have taken it since."""
    sheet = table[who].sheet
    before = sheet.before_damage or BeforeDamage()
    edit_sheet(
        table,
        who,
        injury=max(0, sheet.injury - damage.taken),
        fresh_injury=max(0, sheet.fresh_injury - damage.taken),
        before_damage=None,
    )
    if {Status.STUNNED, Status.UNCONSCIOUS, Status.DEAD} & set(damage.gained):
        edit_sheet(table, who, posture=before.posture, knocked=False)
    recount(table, who, was_down=False)
    if Status.DEAD in damage.gained:
        links.restore(table, who, before.engaged)
