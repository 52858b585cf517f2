"""What injury does: shock, crippling, major wounds, reeling, collapse and death."""

from collections.abc import Sequence

from rules.core import conditions
from rules.core.fight import Condition, Id, LastDamage
from rules.core.rolls import Mod, condition_mods, mods
from rules.gurps import checks, falling, hands, missiles, numbers, wounding
from rules.gurps.locations import LOCATIONS
from rules.gurps.sheet import BeforeDamage, Creature, Table, edit_sheet
from rules.gurps.vocabulary import Status
from rules.text.phrase import Term
from rules.zones import links

_FALL_MESSAGES = {Status.DEAD: "dies", Status.DYING: "falls-dying", Status.UNCONSCIOUS: "falls"}


def _roll_ht(table: Table, who: Id, why: str, modifiers: Sequence[Mod] = ()) -> int:
    """By how much it fails: 0 for a success."""
    table.log(why, who=table[who])
    me = numbers.learn(table, who, "ht")
    return checks.make(table, checks.against(me, "ht", [*modifiers, *condition_mods(me, "saves")])).failed_by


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
        failed_by = _roll_ht(table, who, "death-check-due")
        if failed_by > 2:
            _fall(table, who, Status.DEAD)
        elif failed_by:
            _fall(table, who, Status.UNCONSCIOUS, Status.DYING)
        if table[who].has(Status.DEAD):
            break
    edit_sheet(table, who, death_checks=reached)
    if reached >= 5:
        _fall(table, who, Status.DEAD)


def _cripple(table: Table, who: Id, location: str, taken: int) -> bool:
    status, least = LOCATIONS[location].cripples, wounding.crippling_injury(table[who], location)
    if status is None or least is None or taken < least or table[who].has(Status.DEAD):
        return False
    conditions.mark(table, who, status)
    table.log("is-crippled", who=table[who], location=Term(location))
    if status in (Status.CRIPPLED_LEG, Status.CRIPPLED_FOOT):
        falling.fall(table, who)
        table.log_secret("crippled-leg-reminder")
    else:
        table.log_secret("crippled-arm-reminder")
    return True


def _face_knockdown(table: Table, who: Id, location: str, *, major: bool) -> None:
    modifiers = mods(
        (location, LOCATIONS[location].knockdown if major else 0),
        ("high pain threshold", 3 if "high pain threshold" in table[who].traits else 0),
    )
    failed_by = _roll_ht(table, who, "major-wound" if major else "knockdown-due", modifiers)
    if failed_by:
        edit_sheet(table, who, posture="lying", maneuver="do nothing", knocked=True)
        conditions.give(table, who, Condition(Status.STUNNED))
        hands.let_fall(table, who, table[who].sheet.held)
        missiles.lose(table, who)
    if failed_by >= 5:
        _fall(table, who, Status.UNCONSCIOUS)
        conditions.mark(table, who, Status.STUNNED)
        edit_sheet(table, who, knocked=True)


def wounded(table: Table, before: Creature, damage: LastDamage) -> None:
    who, sheet, taken = before.id, before.sheet, damage.taken
    if table.fight.turn == who:
        edit_sheet(table, who, fresh_injury=sheet.fresh_injury + taken)
    else:
        edit_sheet(table, who, injury=sheet.injury + taken)
    fit_reeling(table, who)
    conditions.end_named(table, who, Status.ASLEEP, Status.DAZED)
    _face_death(table, who)
    location = wounding.Blow.of(damage.tags).location
    major = _cripple(table, who, location, taken) or bool(before.max_hp and taken * 2 > before.max_hp)
    if table[who].standing and (major or (LOCATIONS[location].knockdown and numbers.shock(before, taken))):
        _face_knockdown(table, who, location, major=major)


def stay_conscious(table: Table, who: Id) -> None:
    me = table[who]
    if (
        me.hp is not None
        and me.hp <= 0
        and me.standing
        and _roll_ht(table, who, "collapse-due", mods(("wounds", -_multiples_below(me))))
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
    sheet = before.sheet
    edit_sheet(table, before.id, before_damage=BeforeDamage(sheet.posture, sheet.engaged, missile=sheet.missile))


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
        edit_sheet(table, who, posture=before.posture, knocked=False, missile=sheet.missile or before.missile)
    if before.thrown or {Status.CRIPPLED_LEG, Status.CRIPPLED_FOOT} & set(damage.gained):
        edit_sheet(table, who, posture=before.posture)
    recount(table, who, was_down=False)
    if before.thrown or Status.DEAD in damage.gained:
        links.restore(table, who, before.engaged)
