"""The maneuvers that are no attack, and the step that comes with one."""

from collections.abc import Iterator, Sequence

from rules.core import turns
from rules.core.fight import Id
from rules.core.table import check_left
from rules.gurps import hands, hits, numbers, scene
from rules.gurps.sheet import Creature, Table, edit_sheet, edit_turn
from rules.gurps.strikes import Strike
from rules.gurps.vocabulary import Spend, Status
from rules.text.phrase import Phrase, Refusal, Term, refusal, say
from rules.zones import links
from rules.zones.board import Spot


def take(table: Table, who: Id, maneuver: str) -> None:
    table.spend(who, Spend.MANEUVER)
    edit_sheet(table, who, maneuver=maneuver)


def _step(table: Table, who: Id) -> None:
    if table[who].sheet.turn.stepped:
        table.refuse("no-step", who=table[who])
    edit_turn(table, who, stepped=True)


def check_can_move(creature: Creature) -> Iterator[Refusal]:
    if creature.has(Status.GRAPPLED):
        yield refusal("cannot-move", who=creature, condition=Term(Status.GRAPPLED))


def close_with(table: Table, mover: Id, target: Spot) -> None:
    """One who is Waiting, and linked to nobody, may step in and attack the mover at once. That ends its Wait."""
    fight, me = table.fight, table[mover]

    def barred(who: Id) -> Phrase | None:
        guard = fight[who]
        if not numbers.can_act(guard):
            return say("bar-cannot-act", who=guard)
        if numbers.maneuver(fight, guard) != "wait":
            return say("bar-not-waiting", who=guard)
        if any(foe.standing for foe in fight.each(guard.sheet.engaged)):
            return say("bar-engaged", who=guard)
        return links.bar_to_intercepting(fight, who, mover, target)

    table.log("engages", who=me, target=links.shown(fight, target))
    links.unlink(table, mover)
    foes = [foe.id for foe in fight.foes_of(mover)]
    guard = next(iter(table.reactors("intercept", say("ask-intercept", who=me), foes, barred, many=False)), None)
    links.link(table, mover, target if guard is None else Spot("creature", guard))
    if guard is not None:
        edit_sheet(table, guard, maneuver="attack")
        table.log("intercepts", who=table[guard], mover=me)
        if weapon := next(iter(sorted(numbers.in_hand(table[guard]), key=lambda arm: not arm.melee)), None):
            hits.resolve(table, Strike(guard, mover, weapon))


def engage(table: Table, who: Id, target: Spot) -> None:
    table.require(check_can_move(table[who]))
    table.require(links.check_engage(table.fight, who, target))
    _step(table, who)
    close_with(table, who, target)


def _go_toward(table: Table, who: Id, zone: str) -> None:
    yards = numbers.current(numbers.learn(table, who, "move"), "move")
    apart = table.fight.board.scene.distance or 0
    links.head_for(table, who, zone, lambda start, end: 0 if start == end else apart, yards)
    sheet = table[who].sheet
    table.forewarn("arrival" if sheet.zone else "yards-left", n=sheet.to_go)
    table.log("arrives" if sheet.zone else "is-on-the-way", who=table[who], zone=Term(zone), n=sheet.to_go)


def move(table: Table, who: Id, zone: str | None = None) -> None:
    """Leaving provokes nothing."""
    table.require(check_can_move(table[who]))
    take(table, who, "move")
    links.unlink(table, who)
    if zone:
        _go_toward(table, who, zone)
    else:
        table.log("takes-maneuver", who=table[who], maneuver=Term("move"))


def aim(table: Table, who: Id, target: Id) -> None:
    aimed, turns_spent = table[who].sheet.aim or ("", 0)
    take(table, who, "aim")
    edit_sheet(table, who, aim=(target, turns_spent + 1 if aimed == target else 1))
    table.log("aims", who=table[who], target=table[target])


def evaluate(table: Table, who: Id, target: Id) -> None:
    studied, turns_spent = table[who].sheet.evaluate or ("", 0)
    turns_spent = min(3, turns_spent + 1) if studied == target else 1
    take(table, who, "evaluate")
    table.foresee(lambda: [say("signed", name=Term("evaluate"), n=turns_spent)])
    edit_sheet(table, who, evaluate=(target, turns_spent))
    table.log("evaluates", who=table[who], target=table[target], n=turns_spent)


def defend(table: Table, who: Id, defence: str) -> None:
    take(table, who, "all-out defence")
    edit_turn(table, who, defending=defence)
    table.log("takes-maneuver", who=table[who], maneuver=[Term("all-out defence"), Term(defence)])


def ready(table: Table, who: Id, item: str) -> None:
    table.require(check_left(table[who], Spend.MANEUVER))
    hands.take_in_hand(table, who, item)
    take(table, who, "ready")


def change_posture(table: Table, who: Id, posture: str) -> None:
    """From lying one must kneel before standing. From kneeling, standing is the step."""
    before = table[who].sheet.posture
    if (before, posture) == ("lying", "standing"):
        table.refuse("too-low", who=table[who])
    if (before, posture) == ("kneeling", "standing"):
        _step(table, who)
    else:
        take(table, who, "change posture")
    edit_sheet(table, who, posture=posture)
    table.log("changes-posture", who=table[who], posture=Term(posture))


def concentrate(table: Table, who: Id) -> None:
    take(table, who, "concentrate")
    table.log("takes-maneuver", who=table[who], maneuver=Term("concentrate"))


def wait(table: Table, actor: Id | None, who: Sequence[Id] = ()) -> None:
    """Before the start anyone may keep it up. In the fight it is a turn's maneuver."""
    if not table.fight.started:
        if not who:
            table.refuse("not-started")
        scene.keep_waiting(table, who)
        return
    for waiter in who or filter(None, [actor]):
        table.require([*turns.check_turn(table.fight, waiter), *turns.check_able(table.fight, table.system, waiter)])
        take(table, waiter, "wait")
        table.log("waits", who=table[waiter])
