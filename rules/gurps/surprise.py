"""Who surprises whom, and recovering from it."""

from collections.abc import Iterable, Sequence

from rules.core import conditions
from rules.core.fight import FOES, PARTY, Condition, Id
from rules.core.odds import percent
from rules.core.rolls import mods
from rules.gurps import checks, numbers
from rules.gurps.checks import Check
from rules.gurps.sheet import Fight, Table, edit_sheet
from rules.gurps.vocabulary import Status
from rules.text.phrase import BadInput, Term, say

Sides = dict[str, list[Id]]
_OTHER = {PARTY: FOES, FOES: PARTY}


def _awake(fight: Fight, side: str) -> list[Id]:
    return [
        creature.id
        for creature in fight.people
        if numbers.side_of(creature) == side and creature.standing and creature.sheet.doing != "sleeping"
    ]


def _pick(table: Table, how: str, found: Iterable[Check]) -> Check:
    """Say whose skill counts, and why."""
    check = min(found, key=checks.flat_level) if how == "worst" else max(found, key=checks.flat_level)
    table.log(f"{how}-of-side", what=check.label, who=table[check.who], level=checks.flat_level(check))
    return check


def _sense(table: Table, who: Id, sense: str) -> Check:
    me, fight = numbers.learn(table, who, "per"), table.fight
    distance = numbers.range_penalty(fight.board.scene.distance or 0)
    penalties = mods(("distance", distance), ("light", numbers.light_penalty(fight, me)))
    return checks.against(me, sense, penalties if sense == "vision" else [])


def _skill(table: Table, who: Id, skill: str) -> Check:
    return checks.against(numbers.learn(table, who, skill), skill)


def _watchfulness(table: Table, watchers: Sequence[Id]) -> Check:
    """Ruling: a sentry's Observation stands in, with no penalty, when it is higher."""
    senses = [_sense(table, watcher, sense) for watcher in watchers for sense in ("hearing", "vision")]
    sentries = [_skill(table, watcher, "observation") for watcher in watchers if table[watcher].sheet.doing == "sentry"]
    return _pick(table, "best", senses + sentries)


def _per_based_stealth(table: Table, who: Id) -> Check:
    me = numbers.learn(table, who, "stealth", "dx", "per")
    return Check(
        who,
        Term("Per-based Stealth"),
        numbers.level(me, "stealth") - numbers.level(me, "dx") + numbers.level(me, "per"),
    )


def _with_edge(fight: Fight, side: str, check: Check) -> Check:
    """A negative edge is a penalty to the foes of the undetectable, and a positive one a bonus to its own roll."""
    scene = fight.board.scene
    holds = (side if scene.edge > 0 else _OTHER[side]) in scene.undetectable
    return check._replace(mods=[*check.mods, *mods(("edge", scene.edge if holds else 0))])


def _who_may_try(table: Table, sides: Sides, sense: str) -> tuple[list[str], bool]:
    """The sides that may try, and whether any has only just noticed the other."""
    scene, able, noticed = table.fight.board.scene, [], False
    for side in (side for side in sides if sides[side]):
        unheard = _OTHER[side] in (*scene.sneaking, *scene.undetectable)
        if side in scene.undetectable or (scene.ground == "barrier" and side in scene.sneaking):
            table.log(
                "may-try", side=Term(side), why=Term("undetectable" if side in scene.undetectable else "sneaking")
            )
            able.append(side)
        elif scene.ground == "barrier" and not unheard:
            keenest = _pick(table, "best", [_sense(table, member, sense) for member in sides[side]])
            if checks.make(table, keenest).success:
                table.log("tell-the-party" if side == PARTY else "foes-notice")
                able.append(side)
                noticed = True
    return able, noticed


def _contest(table: Table, first: Check, second: Check) -> int:
    table.foresee(
        lambda: [say("odds-surprise", who=table[first.who], chance=percent(checks.win_chance(first, second)))]
    )
    return checks.contest(table, first, second)


def _one_tries(table: Table, sides: Sides, side: str) -> list[str]:
    """The side that tries must win: a tie is no surprise."""
    stealth = _with_edge(
        table.fight, side, _pick(table, "worst", [_skill(table, member, "stealth") for member in sides[side]])
    )
    if not sides[_OTHER[side]]:
        if "3d6" in table.decider.unused():
            checks.make(table, stealth)
        table.log("all-asleep", side=Term(_OTHER[side]))
        return [_OTHER[side]]
    watch = _with_edge(table.fight, _OTHER[side], _watchfulness(table, sides[_OTHER[side]]))
    return [_OTHER[side]] if _contest(table, stealth, watch) > 0 else []


def _both_try(table: Table, sides: Sides) -> list[str]:
    """On a tie both are surprised."""
    worst = [_pick(table, "worst", [_per_based_stealth(table, member) for member in sides[side]]) for side in sides]
    victory = _contest(table, *(_with_edge(table.fight, side, check) for side, check in zip(sides, worst, strict=True)))
    if victory == 0:
        return [PARTY, FOES]
    return [FOES] if victory > 0 else [PARTY]


def _group_follows(table: Table, side: str) -> bool:
    """The scouts have won. If they fetch the others, one roll decides."""
    plan = table.choose("then", None, say("ask-scouts"), ("attack", "advance", "ambush"), "attack")
    if plan == "attack":
        return True
    members = _awake(table.fight, side)
    trained = sum("stealth" in table[member].sheet.skills for member in members)
    group = mods(("trained", trained), ("members", -len(members)))
    options = [_skill(table, member, "stealth")._replace(mods=group) for member in members]
    options += [_skill(table, member, "tactics") for member in members if plan == "ambush"]
    return checks.make(table, _pick(table, "best", options)).success


def approach(table: Table, _: Id | None, scouts: Sequence[Id] = (), sense: str = "hearing") -> None:
    fight = table.fight
    if fight.started:
        table.refuse("already-started")
    if len({numbers.side_of(creature) for creature in fight.people}) < 2:
        raise BadInput("needs-two-sides")
    table.in_secret = True
    scouting = {numbers.side_of(scout) for scout in fight.each(scouts)}
    sides = {
        side: [member for member in _awake(fight, side) if side not in scouting or member in scouts] for side in _OTHER
    }
    able, noticed = _who_may_try(table, sides, sense)
    chosen = table.choose(
        "tries",
        None,
        say("ask-tries", sides=[Term(side) for side in able]),
        ("all", PARTY, FOES, "none"),
        "all",
        ask=noticed,
    )
    trying = [side for side in able if chosen in ("all", side)]
    losers = _both_try(table, sides) if len(trying) == 2 else _one_tries(table, sides, trying[0]) if trying else []
    if len(losers) == 1 and _OTHER[losers[0]] in scouting and not _group_follows(table, _OTHER[losers[0]]):
        losers = []
    table.log("sides-surprised" if losers else "nobody-surprised", sides=[Term(side) for side in losers])
    for creature in fight.people:
        if numbers.side_of(creature) in losers and creature.standing:
            conditions.give(table, creature.id, Condition(Status.SURPRISED))


def recover(table: Table, who: Id) -> None:
    """As its turn ends, the surprised rolls IQ, and one that a wound has stunned rolls HT."""
    me, stun = table[who], table[who].condition(Status.STUNNED)
    if stun is None or stun.ends or stun.save or not me.standing:
        return
    if me.has(Status.SURPRISED):
        reflexes = 6 if "combat reflexes" in me.traits else 0
        bonus = mods(("turns surprised", me.sheet.recovery), ("combat reflexes", reflexes))
        table.log("recovery-due", who=me)
        me = numbers.learn(table, who, "iq")
        edit_sheet(table, who, recovery=me.sheet.recovery + 1)
        if checks.make(table, checks.against(me, "iq", bonus + numbers.shock_mods(table.fight, me))).success:
            conditions.end_named(table, who, Status.SURPRISED)
    if table[who].has(Status.STUNNED) and (me.sheet.knocked or not me.has(Status.SURPRISED)):
        table.log("recovery-due", who=me)
        if checks.make(table, checks.against(numbers.learn(table, who, "ht"), "ht")).success:
            edit_sheet(table, who, knocked=False)
            if not table[who].has(Status.SURPRISED):
                conditions.end_named(table, who, Status.STUNNED)
