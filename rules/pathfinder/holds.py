"""The roll of a maneuver, and who holds whom in a grapple."""

from rules.core import conditions, health
from rules.core.dice import Damage
from rules.core.fight import Condition, Id
from rules.core.odds import percent
from rules.core.rolls import Mod, apply_mods, roll_damage
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.effects import triggers
from rules.pathfinder import aiming, numbers, spaces, specials, threats
from rules.pathfinder.aiming import Strike
from rules.pathfinder.sheet import Attack, Creature, Fight, Table, edit_sheet, edit_turn
from rules.pathfinder.vocabulary import HELPLESS, Status
from rules.text.phrase import Term, say


def use_up_edges(table: Table, strike: Strike) -> None:
    """Another's aid, a feint and the like serve for one attack."""
    fight, me, foe = table.fight, table[strike.attacker], table[strike.target]
    feints = [] if aiming.is_ranged(fight, strike) else aiming.marks(foe, Status.FEINTED, me.id)
    conditions.end(table, me.id, aiming.marks(me, Status.AIDED, foe.id).__contains__)
    conditions.end(table, foe.id, (feints + aiming.marks(foe, Status.GUARDED, me.id)).__contains__)
    triggers.fire(table, "attacks", aiming.moment_of(fight, strike))


def against_cmd(table: Table, test: Test, foe: Creature, base: int | None, steps: list[Mod]) -> int:
    """By how much the roll beats the CMD. Equal succeeds, and so does a natural 20; a natural 1 fails."""
    if base is not None and test.known:
        table.foresee(lambda: [say("odds-win", chance=percent(d20.chance_to_hit(test, base, steps)))])
    outcome = d20.roll_d20(table, test, "attack")
    change, shown = apply_mods(table, steps)
    cmd = None if base is None else base + change
    success = d20.judge_hit(table, outcome, foe, cmd)
    d20.tell_attack(table, outcome, foe, cmd, shown, "success" if success else "failure", base, "against-cmd")
    beaten_by = 0 if cmd is None else outcome.total - cmd
    return max(0, beaten_by) if success else min(-1, beaten_by)


def maneuver_roll(fight: Fight, strike: Strike) -> tuple[Test, int | None, list[Mod]]:
    """The test, the CMD and what bears on that. The strike's weapon is named for the maneuver."""
    strike = strike._replace(tags=(*strike.tags, "maneuver"))
    me, foe, maneuver = fight[strike.attacker], fight[strike.target], strike.weapon.name
    own, (base, steps) = numbers.cmb_for(me, maneuver), numbers.cmd_for(foe, maneuver)
    test = Test(me.id, say("a-maneuver"), mods=(*own, *aiming.situation_mods(fight, strike)), known=bool(own))
    return test, base, steps + aiming.defence_mods(fight, strike)


def margin(table: Table, strike: Strike) -> int:
    test, base, steps = maneuver_roll(table.fight, strike)
    result = against_cmd(table, test, table[strike.target], base, steps)
    use_up_edges(table, strike._replace(tags=(*strike.tags, "maneuver")))
    return result


def are_grappling(creature: Creature, other: Id) -> bool:
    return any(mark.origin is None for mark in aiming.marks(creature, Status.GRAPPLED, other))


def take_hold(table: Table, who: Id, target: Id) -> None:
    """One who wins a check against its own holder takes the upper hand."""
    if table[who].sheet.holding not in ("", target):
        let_go(table, who)
    if table[target].sheet.holding == who:
        edit_sheet(table, target, holding="")
        conditions.end(table, who, aiming.marks(table[who], Status.PINNED, target).__contains__)
    edit_sheet(table, who, holding=target)
    edit_turn(table, who, grappled=True)
    if not are_grappling(table[who], target):
        conditions.mark_until(table, who, Status.GRAPPLED, None, source=target)
        conditions.give(table, target, Condition(Status.GRAPPLED, source=who))
        table.rules.settle(table, who)


def deal_special(table: Table, who: Id, target: Id, name: str, damage: Damage, tags: list[str]) -> None:
    table.log("effect-acts", who=table[who], name=Term(name))
    health.hurt(table, target, roll_damage(table, who, damage), by=who, tags=tags)


def constrict(table: Table, who: Id, target: Id) -> None:
    special = specials.find(table[who], "constrict")
    if special is None or table[target].gone:
        return
    if damage := specials.constrict(special):
        deal_special(table, who, target, "constrict", damage, ["bludgeoning"])
    else:
        table.log_secret("left-to-the-gm", who=table[who], name=Term("constrict"), text=special.detail)


def let_go(table: Table, who: Id) -> None:
    conditions.end(table, who, aiming.marks(table[who], Status.GRAPPLED, table[who].sheet.holding).__contains__)


def end_unkept_hold(table: Table, who: Id) -> None:
    me = table[who]
    if me.sheet.holding and not me.sheet.turn.grappled:
        table.log("hold-not-kept", who=me, target=table[me.sheet.holding])
        let_go(table, who)


def end_lost_grapples(table: Table, who: Id) -> None:
    """A grapple lasts while both are in it, within reach, and neither is helpless."""

    def is_lost(hold: Condition) -> bool:
        if hold.name != Status.GRAPPLED or not hold.source or hold.origin:
            return False
        fight, both = table.fight, table.fight.each((who, hold.source))
        near = not fight.board.rows or any(
            threats.reaches(creature, Attack(""), *(spaces.space(fight, each) for each in both)) for creature in both
        )
        is_down = any(creature.gone or creature.has(*HELPLESS) for creature in both)
        return is_down or not near or not are_grappling(both[1], who)

    conditions.end(table, who, is_lost)
    if table[who].sheet.holding and not are_grappling(table[who], table[who].sheet.holding):
        edit_sheet(table, who, holding="")
