"""The squares from which a creature might act this turn, and how it gets to them."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from rules.core.fight import Id
from rules.core.squares import Square, square_name
from rules.pathfinder import geometry, movement, paths, spaces, threats
from rules.pathfinder.sheet import Attack, Creature
from rules.pathfinder.tactics.outlook import Outlook, once
from rules.pathfinder.tactics.wayfinding import way_to
from rules.pathfinder.vocabulary import Spend
from rules.tactics.model import Move

_MOST_TRIED = 4  # squares to which a path is sought
_FLANKING = 0.25  # of its round, for the +2 that it and its friend both get
_FIDGETING = 0.5  # a square must be better by so much to be worth leaving this one for
_AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))


class Post(NamedTuple):
    at: Square
    moves: tuple[Move, ...] = ()
    cost: float = 0  # the attacks of opportunity on the way
    takes_move: bool = False  # so that no full-round action can follow


def here(look: Outlook) -> Post:
    return Post(look.space.at)


@once
def _step_to(look: Outlook, square: Square) -> Post | None:
    fight, start = look.fight, look.space.at
    if not look.can_step or geometry.open_feet(start, square) != 5 or not look.is_free(square):
        return None
    land = movement.ground(fight, look.who)
    if land.step(start, square, False) is None or land.footing(square).difficult or land.footing(square).slow:
        return None
    return Post(square, (Move("step", {"square": square}, how=(square_name(square),)),), cost=0.01)


@once
def steps(look: Outlook) -> list[Post]:
    x, y = look.space.at
    return list(filter(None, (_step_to(look, (x + dx, y + dy)) for dx, dy in _AROUND))) if look.can_step else []


def risk_of(look: Outlook, path: paths.Path, safe_squares: int = 0) -> float:
    return look.risk(look.fight.each(movement.provoking_squares(look.fight, look.who, path, safe_squares)))


@once
def walk_to(look: Outlook, square: Square, feet: int, verb: str = "move") -> Post | None:
    """By the shortest path, or by a longer one that provokes fewer foes."""
    fight, safe_squares = look.fight, 1 if verb == "withdraw" else 0
    path = movement.route(fight, look.who, [square], feet, safe_squares)
    if path is None or path.feet > feet:
        return None
    waypoints: tuple[Square, ...] = (square,)
    risk = risk_of(look, path, safe_squares)
    if risk:
        land, start = movement.ground(fight, look.who), movement.standing_still(look.me)
        detour = paths.cheapest(land, start, square, feet, safe_squares, shunned=~land.threats(look.space.at))
        walked = detour and movement.route(fight, look.who, detour.squares[1:], feet, safe_squares)
        if detour and walked and walked.feet <= feet and (less := risk_of(look, walked, safe_squares)) < risk:
            waypoints, risk, path = detour.squares[1:], less, walked
    move = Move(verb, {"squares": waypoints}, how=(square_name(square),))
    return Post(square, (move,), cost=risk + path.feet / 200, takes_move=True)


def within_reach(look: Outlook, other: Creature, weapon: Attack, feet: float) -> list[Square]:
    """The free squares, no further off than that, from which the weapon reaches."""
    fight, me, start = look.fight, look.me, look.space.at
    rows, theirs = fight.board.rows, spaces.space(fight, other)
    return [
        at
        for at in threats.striking_squares(fight, me, weapon, theirs)
        if geometry.open_feet(start, at) <= feet and look.is_free(at)
        if geometry.feet_between(look.space_at(at), theirs) and geometry.has_line(rows, look.space_at(at), theirs)
    ]


def to_reach(look: Outlook, other: Creature, weapon: Attack) -> list[Post]:
    """The best square to reach it from with no more than a step, and a better one that takes a move, if any."""
    return _to_reach(look, other.id, weapon.reach) if look.has_map else [here(look)]


@once
def _to_reach(look: Outlook, target: Id, has_reach: bool) -> list[Post]:
    other, weapon = look.fight[target], Attack("", reach=has_reach)
    fight, start, theirs = look.fight, look.space.at, spaces.space(look.fight, other)
    may_move = look.can_walk and look.has_both_actions
    feet = look.speed if may_move else 5 if look.can_step else 0
    if look.feet_to(other) > feet + threats.longest_reach(look.me) + 5:
        return []
    partners = [] if other.side == look.me.side or not look.caution else threats.threateners(fight, other.id)
    opposite = [spaces.space(fight, fight[friend]) for friend in partners if friend != look.who]

    def drawback(square: Square) -> float:
        flanks = opposite and any(geometry.are_opposite(look.space_at(square), friend, theirs) for friend in opposite)
        gain = _FLANKING * look.danger(look.me) if flanks else 0
        return (
            look.exposure(square)
            - gain
            + geometry.open_feet(start, square) / 200
            + (0 if square == start else _FIDGETING)
        )

    squares = within_reach(look, other, weapon, feet)
    if threats.reaches(look.me, weapon, look.space, theirs) and start not in squares:
        squares.append(start)
    squares.sort(key=drawback)
    near = next(filter(None, (here(look) if at == start else _step_to(look, at) for at in squares)), None)
    better = squares[: squares.index(near.at)] if near else squares
    walks = filter(None, (walk_to(look, at, feet) for at in better[:_MOST_TRIED])) if may_move else iter(())
    far = next(walks, None)
    if far and far.cost >= 1:
        far = min((far, *walks), key=lambda post: post.cost + drawback(post.at))
    return [post for post in (near, far) if post]


@once
def _room(look: Outlook, square: Square) -> int:
    """The feet to the nearest foe."""
    there = look.space_at(square)
    return min((geometry.feet_between(there, spaces.space(look.fight, foe)) for foe in look.foes[:6]), default=0)


def away(look: Outlook, feet: int, verb: str = "move") -> Post | None:
    """Out of every foe's reach, and as far from them as it can get."""
    land = movement.ground(look.fight, look.who)
    reached = paths.within(land, look.space.at, look.me.sheet.turn.odd_diagonal, min(feet, 60))
    ranked = sorted(reached, key=lambda square: -_room(look, square))
    safe = (at for at in ranked if not look.threats_at(at) and look.is_free(at))
    further = [at for at in islice(safe, _MOST_TRIED) if _room(look, at) > _room(look, look.space.at)]
    return next(filter(None, (walk_to(look, at, feet, verb) for at in further)), None)


@once
def out_of_reach(look: Outlook) -> list[Post]:
    """Where it might shoot or cast from: where it is, or else clear of those who threaten it."""
    if not look.caution or not look.threats_at(look.space.at):
        return [here(look)]
    clear = [post for post in steps(look) if not look.threats_at(post.at)]
    if clear:
        return [here(look), max(clear, key=lambda post: _room(look, post.at))]
    walked = away(look, look.speed) if look.can_walk and look.has_both_actions else None
    return [here(look), walked] if walked else [here(look)]


@once
def _way(look: Outlook) -> list[Square]:
    """To a free square beside one of the nearest foes, or else towards any foe at all."""
    fight, weapon = look.fight, Attack("")
    beside = [at for foe in look.foes[:8] for at in within_reach(look, foe, weapon, float("inf"))]
    land = movement.ground(fight, look.who)
    for goals in (beside, [spaces.space(fight, foe).at for foe in look.foes]):
        if way := way_to(land, look.space.at, goals, opens_doors=look.thinks):
            return way
    return []


def onward(look: Outlook, feet: int) -> Iterator[Square]:
    """The squares along the way to its foes that it might get to and stand on, the furthest first."""
    land, spent, odd = movement.ground(look.fight, look.who), 0, look.me.sheet.turn.odd_diagonal
    reached = [look.space.at]
    for square in _way(look)[1:]:
        step = land.step(reached[-1], square, odd)
        if step is None or (spent + step[0] > feet and len(reached) > 1):
            break
        spent, odd = spent + step[0], step[1]
        reached.append(square)
    left = {square: place for place, square in enumerate(reached)}
    for x, y in reversed(reached[1:]):
        # A friend may be standing on the way itself, so the squares beside it serve too.
        beside = [(x + dx, y + dy) for dx, dy in _AROUND[:4] if left[x, y] > 1 and (x + dx, y + dy) not in left]
        if look.is_free((x, y)):
            yield x, y
        else:
            yield from (square for square in beside if look.is_free(square))


@once
def nearer(look: Outlook) -> list[Post]:
    """Where a move would bring it, still out of reach: the first square with a foe in sight, and the furthest."""
    if not (look.can_walk and look.has_both_actions and look.foes) or look.threats_at(look.space.at):
        return []
    rows, aims = look.fight.board.rows, [spaces.space(look.fight, foe) for foe in look.quarry]

    def first_fit(squares: Iterable[Square]) -> Post | None:
        for square in squares:
            sees = any(geometry.has_line(rows, look.space_at(square), aim) for aim in aims)
            if sees and not look.threats_at(square) and (post := walk_to(look, square, look.speed)):
                return post
        return None

    squares = list(onward(look, look.speed))
    soonest, furthest = first_fit(reversed(squares)), first_fit(squares)
    return [post for post in (soonest, None if furthest == soonest else furthest) if post]


def advance(look: Outlook, *, hurries: bool) -> tuple[Move, ...]:
    """Towards its foes, opening the door that is in the way. It stops short rather than provoke."""
    if not (look.can_walk and look.can_spend(Spend.MOVE) and look.foes):
        return ()
    feet = look.speed * (2 if hurries and look.has_both_actions else 1)
    if door := _shut(look, look.space.at):
        return (Move("open", {"square": door}),)
    squares = list(onward(look, feet))
    if squares and _shut(look, squares[0]) and geometry.open_feet(look.space.at, squares[0]) <= look.speed:
        feet = look.speed  # so that the other action is left for the door
        squares = list(onward(look, feet))
    posts = list(islice(filter(None, (walk_to(look, at, feet) for at in squares[: 2 * _MOST_TRIED])), 1))
    if posts and posts[0].cost >= 1:
        sooner = filter(None, (walk_to(look, at, feet) for at in squares[1:_MOST_TRIED]))
        posts = [*islice((post for post in sooner if post.cost < 1), 1), *posts]
    if not posts and squares and look.has_both_actions:  # one square can always be had, with the whole turn
        return (
            (Move("move", {"squares": (squares[-1],)}),)
            if movement.route(look.fight, look.who, squares[-1:], feet)
            else ()
        )
    return posts[0].moves if posts else ()


def _shut(look: Outlook, square: Square) -> Square | None:
    """The shut door that the way goes through next after this square."""
    way = _way(look)
    following = way[way.index(square) + 1 :][:1] if square in way else []
    ahead = (at for top_left in following for at in look.space_at(top_left).squares)
    return next((at for at in ahead if geometry.sign(look.fight.board.rows, at) == "+"), None)
