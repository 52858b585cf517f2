"""Moving: the move action, the 5-foot step, withdrawing, running, standing up and riding."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf

from rules.core import conditions, readers
from rules.core.fight import Condition, Id
from rules.core.memo import per_fight
from rules.core.squares import Square, square_name
from rules.d20 import d20
from rules.pathfinder import areas, economy, gear, geometry, numbers, opportunity, paths, saving_throws, spaces, threats
from rules.pathfinder.geometry import Space
from rules.pathfinder.paths import Ground, Path
from rules.pathfinder.sheet import Creature, Fight, Table, edit_sheet, edit_turn
from rules.pathfinder.vocabulary import HELPLESS, Spend, Status
from rules.text.phrase import BadInput, Refusal, Term, refusal, say

_HARD_GOING = {"w": ("swim", 10), "^": ("climb", 15)}  # the skill and the DC


def speed(fight: Fight, creature: Creature) -> int:
    return numbers.speed(spaces.body(fight, creature))


@per_fight
def _watchers(fight: Fight, who: Id) -> list[Creature]:
    """The foes that this creature's movement may still provoke in this turn."""
    foes = [foe for foe in fight.foes_of(who) if foe.id not in fight[who].sheet.turn.provoked]
    return [foe for foe in foes if not opportunity.bar_to_reacting(fight, foe)]


@per_fight
def ground(fight: Fight, who: Id) -> Ground:
    me = fight[who]
    body = spaces.body(fight, me)
    easy = ("w" if body.sheet.swim else "") + ("^" if body.sheet.climb else "")
    if spaces.is_flying(body):
        easy = "~Ow^"
    foes = [at for at, those in spaces.occupants(fight).items() for other in those if fight[other].side != me.side]
    width = spaces.space(fight, me).width
    watchers = [(foe, *threats.sweep(fight, foe, width)) for foe in _watchers(fight, who)]

    @cache
    def provoked(at: Square) -> int:
        bits = 0
        for index, (foe, columns, rows) in enumerate(watchers):
            is_near = at[0] in columns and at[1] in rows
            if is_near and threats.threatening_weapon(fight, foe, Space(at, width)):
                bits |= 0 if threats.has_cover(fight, foe, me, at) else 1 << index
        return bits

    return Ground(areas.rows_underfoot(fight), width=width, foes=foes, easy=easy, threats=provoked)


def standing_still(creature: Creature) -> Path:
    return Path((creature.sheet.at or (0, 0),), 0, creature.sheet.turn.odd_diagonal)


def route(fight: Fight, who: Id, waypoints: Sequence[Square], limit: float, safe_squares: int = 0) -> Path | None:
    """The cheapest path through the waypoints. One square can always be had, whatever it costs."""
    land, start = ground(fight, who), standing_still(fight[who])
    path: Path | None = start
    for goal in waypoints:
        path = path and paths.cheapest(land, path, goal, limit, safe_squares)
    if path is None and len(waypoints) == 1 and geometry.open_feet(start.squares[0], waypoints[0]) == 5:
        return land.walk([start.squares[0], waypoints[0]], start.odd_diagonal)
    return path


def check_can_move(fight: Fight, creature: Creature) -> Iterator[Refusal]:
    for mover in (creature, spaces.body(fight, creature)):
        if held := next((name for name in (*HELPLESS, Status.GRAPPLED, Status.PINNED) if mover.has(name)), None):
            yield refusal("cannot-move", who=mover, condition=Term(held))
            break
    if creature.sheet.turn.stepped:
        yield refusal("already-moved/stepped", who=creature)


def check_can_hurry(fight: Fight, creature: Creature) -> Iterator[Refusal]:
    yield from check_can_move(fight, creature)
    if slowed := next(
        (name for name in (Status.PRONE, Status.ENTANGLED, Status.FATIGUED, Status.EXHAUSTED) if creature.has(name)),
        None,
    ):
        yield refusal("cannot-move/hurry", who=creature, condition=Term(slowed))


def _plan(table: Table, who: Id, waypoints: Sequence[Square], limit: int, safe_squares: int = 0) -> Path | None:
    """The path to take, or None where the table keeps its own mat."""
    fight, me = table.fight, table[who]
    if not fight.board.rows:
        return None
    if not waypoints or waypoints[-1:] == [me.sheet.at]:
        raise BadInput("needs-square")
    goal, start = waypoints[-1], standing_still(me)
    table.require(spaces.check_room(fight, me, goal))
    if path := route(fight, who, waypoints, limit, safe_squares):
        return path
    if all(paths.connected(ground(fight, who), start.squares[0], waypoint) for waypoint in waypoints):
        table.refuse("too-far", who=me, square=square_name(goal), most=limit)
    else:
        table.refuse("no-path", who=me, square=square_name(goal))
    return route(fight, who, waypoints, inf) or as_ruled(me, goal)


def as_ruled(creature: Creature, goal: Square) -> Path:
    """The path of a move that the GM allows although no legal one exists."""
    start = standing_still(creature)
    return Path((start.squares[0], goal), geometry.open_feet(start.squares[0], goal), start.odd_diagonal)


def _as_far_as_it_gets(table: Table, who: Id, path: Path) -> Path:
    """Water and a climb each ask for one check, as the path first enters them."""
    fight, land = table.fight, ground(table.fight, who)
    mover, unchecked = spaces.body(fight, table[who]), dict(_HARD_GOING)
    for place, at in enumerate(path.squares[1:], 1):
        signs = {geometry.sign(fight.board.rows, square) for square in spaces.space(fight, mover, at).squares}
        for sign in sorted(signs.intersection(unchecked).difference(land.easy)):
            skill, usual_dc = unchecked.pop(sign)
            test, dc = numbers.skill_test(fight, mover, skill), readers.whole(table.decider.take("dc") or usual_dc)
            if table.purpose != "play":
                table.forecast.append(saving_throws.odds_of(test, dc))
            elif (margin := saving_throws.skill_check(table, test, dc)) < 0:
                table.log("stops-short", who=mover, square=square_name(path.squares[place - 1]))
                if margin <= -5:
                    table.log_secret(f"fails-to-{skill}", who=mover)
                still = standing_still(table[who])
                return land.walk(path.squares[:place], still.odd_diagonal) or still
    return path


def provoking_squares(fight: Fight, who: Id, path: Path, safe_squares: int = 0) -> dict[Id, Square]:
    """Each foe that the path provokes, and the square on leaving which it does."""
    land, watchers = ground(fight, who), _watchers(fight, who)
    leaving: dict[Id, Square] = {}
    for square in path.squares[safe_squares:-1]:
        if bits := land.threats(square):
            for index, foe in enumerate(watchers):
                if bits >> index & 1:
                    leaving.setdefault(foe.id, square)
    return leaving


def walk(table: Table, who: Id, path: Path | None, how: str, *, safe_squares: int = 0) -> bool:
    """Follow a path past those whom it provokes, and say whether the mover got to its end."""
    fight, me = table.fight, table[who]
    if path is None:
        table.log(how, who=me, where="")
        edit_turn(table, who, moved=me.sheet.turn.moved + 5)
        return safe_squares > 1 or opportunity.provoke_on_the_way(table, who, {})
    land, goal = ground(fight, who), path.squares[-1]
    table.forewarn("feet", n=path.feet)
    table.log(how, who=me, where=say("to-square", square=square_name(goal), feet=path.feet))
    path = _as_far_as_it_gets(table, who, path)
    leaving = provoking_squares(fight, who, path, safe_squares)
    arrived = opportunity.provoke_on_the_way(table, who, leaving)
    if not arrived:
        stop = table[who].sheet.at
        path = (
            land.walk(path.squares[: path.squares.index(stop) + 1], me.sheet.turn.odd_diagonal)
            if stop in path.squares
            else None
        )
        path = path or standing_still(table[who])
    spaces.put(table, who, path.squares[-1], path.squares)
    turn = me.sheet.turn
    edit_turn(
        table, who, moved=turn.moved + path.feet, odd_diagonal=path.odd_diagonal, provoked=(*turn.provoked, *leaving)
    )
    spaces.displace(table, who)
    table.rules.settle(table, who)
    return arrived and path.squares[-1] == goal


def pushed_along(fight: Fight, pusher: Id, who: Id, squares: int) -> list[Square]:
    """Straight away from the pusher, until a wall or a creature. A pit's edge stops it too."""
    me, land = fight[who], ground(fight, who)
    near, own = geometry.closest(spaces.space(fight, fight[pusher]), spaces.space(fight, me))
    step = [max(-1, min(1, own[axis] - near[axis])) for axis in (0, 1)]
    path = [spaces.space(fight, me).at]
    for _ in range(squares if any(step) else 0):
        at = path[-1][0] + step[0], path[-1][1] + step[1]
        if not spaces.is_free(fight, me, at) or land.step(path[-1], at, False) is None:
            break
        path.append(at)
    return path


def ranges(fight: Fight, creature: Creature) -> tuple[int, int]:
    """How far it can go with one action, and with all that it has left."""
    feet = speed(fight, creature)
    return feet, feet if any(economy.check_cost(fight, creature, Spend.FULL_ROUND)) else 2 * feet


def move(table: Table, who: Id, squares: Sequence[Square] = (), draw: str | None = None, shield: bool = False) -> None:
    fight, me = table.fight, table[who]
    table.require(check_can_move(fight, me))
    table.require(economy.check_cost(fight, me, Spend.MOVE))
    if (draw or shield) and me.sheet.bab < 1:
        table.refuse("needs-bab", who=me)
    path = _plan(table, who, squares, 2 * speed(fight, me))
    if path and me.has(Status.PRONE) and len(path.squares) > 2:
        table.refuse("too-far/crawl", who=me)
    double = path is not None and path.feet > speed(fight, me)
    economy.spend(table, who, Spend.FULL_ROUND if double else Spend.MOVE)
    if double:
        table.forewarn("double-move")
    if draw or shield:
        economy.spend(table, who, Spend.FREE)
    if draw:
        gear.take_in_hand(table, who, draw)
    if shield:
        gear.shift_shield(table, who)
    walk(table, who, path, "crawls" if me.has(Status.PRONE) else "moves")


def step(table: Table, who: Id, square: Square | None = None) -> None:
    """Five feet that provoke nothing, as the turn's only movement."""
    fight, me = table.fight, table[who]
    table.require(check_can_move(fight, me))
    if me.sheet.turn.moved:
        table.refuse("already-moved", who=me)
    if me.has(Status.PRONE):
        table.refuse("cannot-move/hurry", who=me, condition=Term(Status.PRONE))
    path = None
    if fight.board.rows:
        if square is None or square == me.sheet.at:
            raise BadInput("needs-square")
        land, path = ground(fight, who), as_ruled(me, square)
        table.require(spaces.check_room(fight, me, square))
        if path.feet > 5:
            table.refuse("too-far", who=me, square=square_name(square), most=5)
        elif not land.walk(path.squares, False):
            table.refuse("no-path", who=me, square=square_name(square))
        elif land.footing(square).difficult or land.footing(square).slow:
            table.refuse("difficult-ground", square=square_name(square))
    economy.spend(table, who, Spend.FREE)
    walk(table, who, path, "steps-aside", safe_squares=2)
    edit_turn(table, who, stepped=True)


def withdraw(table: Table, who: Id, squares: Sequence[Square] = ()) -> None:
    """One who has a single action may withdraw at its speed, for a standard action."""
    fight, me = table.fight, table[who]
    cost = Spend.STANDARD if economy.has_one_action(fight, me) else Spend.FULL_ROUND
    table.require(check_can_move(fight, me))
    table.require(economy.check_cost(fight, me, cost))
    path = _plan(
        table, who, squares, 5 if me.has(Status.PRONE) else speed(fight, me) * (1 if cost == Spend.STANDARD else 2), 1
    )
    economy.spend(table, who, cost)
    walk(table, who, path, "withdraws", safe_squares=1)


def clear_line(fight: Fight, who: Id, goal: Square) -> Path | None:
    """A straight path with nothing on it to slow a charge or a run: no creature and no hard ground."""
    me, land = fight[who], ground(fight, who)
    start = standing_still(me)
    line = geometry.straight_line(start.squares[0], goal)
    if any(land.footing(at).difficult or land.footing(at).slow or spaces.in_the_way(fight, me, at) for at in line[1:]):
        return None
    return land.walk(line, start.odd_diagonal)


def run_feet(fight: Fight, creature: Creature) -> int:
    return speed(fight, creature) * (3 if spaces.body(fight, creature).sheet.armor == "heavy" else 4)


def run(table: Table, who: Id, square: Square | None = None) -> None:
    fight, me, path = table.fight, table[who], None
    table.require(check_can_hurry(fight, me))
    table.require(economy.check_cost(fight, me, Spend.FULL_ROUND))
    if fight.board.rows:
        if square is None or square == me.sheet.at:
            raise BadInput("needs-square")
        table.require(spaces.check_room(fight, me, square))
        if (path := clear_line(fight, who, square)) is None:
            table.refuse("no-path/line", square=square_name(square))
            path = as_ruled(me, square)
        if path.feet > run_feet(fight, me):
            table.refuse("too-far", who=me, square=square_name(square), most=run_feet(fight, me))
    economy.spend(table, who, Spend.FULL_ROUND)
    conditions.give(table, who, Condition(Status.RUNNING, conditions.until(fight, "start", who)))
    walk(table, who, path, "runs")


def drop_prone(table: Table, who: Id) -> None:
    economy.spend(table, who, Spend.FREE)
    conditions.give(table, who, Condition(Status.PRONE))


def stand(table: Table, who: Id) -> None:
    if not table[who].has(Status.PRONE):
        table.refuse("not-prone", who=table[who])
    economy.spend(table, who, Spend.MOVE)
    if opportunity.provoke(table, who) is not None:
        conditions.unmark(table, who, Status.PRONE)
        table.log("stands", who=table[who])


def _pay_for_riding(table: Table, who: Id, ride: bool) -> None:
    """A Ride check of 20 makes it a free action. A failed one leaves it a move action."""
    table.require(economy.check_cost(table.fight, table[who], Spend.MOVE))
    quick = ride and d20.roll_check(table, numbers.skill_test(table.fight, table[who], "ride")) >= 20
    economy.spend(table, who, Spend.FREE if quick else Spend.MOVE)


def mount(table: Table, who: Id, target: Id, ride: bool = False) -> None:
    fight, me, steed = table.fight, table[who], table[target]
    if who == target or steed.sheet.mount or me.sheet.mount or spaces.riders(fight, who) or steed.gone:
        raise BadInput("cannot-mount", who=me, target=steed)
    feet = geometry.feet_between(spaces.space(fight, me), spaces.space(fight, steed))
    if feet > 5:
        table.refuse("out-of-reach/thing", who=me, what=steed)
    _pay_for_riding(table, who, ride)
    edit_sheet(table, who, mount=target, at=steed.sheet.at, trail=())
    table.log("mounts", who=me, target=steed)


def dismount(table: Table, who: Id, ride: bool = False) -> None:
    if not table[who].sheet.mount:
        raise BadInput("not-mounted", who=table[who])
    _pay_for_riding(table, who, ride)
    unseat(table, who)


def unseat(table: Table, who: Id) -> None:
    edit_sheet(table, who, mount="", trail=())
    table.log("dismounts", who=table[who])
    spaces.displace(table, who)
