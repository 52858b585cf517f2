"""Who can reach whom: threatened squares, flanking and cover."""

from functools import lru_cache

from rules.core.fight import Id
from rules.core.memo import per_creature, per_fight, per_line_up
from rules.core.squares import Square
from rules.pathfinder import geometry, numbers
from rules.pathfinder.geometry import Space
from rules.pathfinder.sheet import Attack, Creature, Fight
from rules.pathfinder.spaces import body, occupants, space
from rules.pathfinder.vocabulary import Status


@per_creature
def longest_reach(creature: Creature) -> int:
    natural = max(5, creature.sheet.reach)
    return 2 * natural if any(attack.reach for attack in creature.sheet.attacks) else natural


def reaches(creature: Creature, weapon: Attack, mine: Space, theirs: Space) -> bool:
    return weapon.melee and _reaches(max(5, creature.sheet.reach), weapon.reach, mine, theirs)


def _reaches(natural: int, is_long: bool, mine: Space, theirs: Space) -> bool:
    """A reach weapon strikes at twice the bearer's reach, and not within it."""
    close = geometry.within_reach(mine, theirs, natural)
    return not close and geometry.within_reach(mine, theirs, 2 * natural) if is_long else close


def striking_squares(fight: Fight, creature: Creature, weapon: Attack, theirs: Space) -> list[Square]:
    """Where its top left must be for the weapon to reach that space, row by row. Walls are not minded."""
    if not weapon.melee:
        return []
    ring = _ring(max(5, creature.sheet.reach), weapon.reach, space(fight, creature).width, theirs.width)
    return [(theirs.at[0] + x, theirs.at[1] + y) for x, y in ring]


@lru_cache(maxsize=256)
def _ring(natural: int, is_long: bool, mine: int, theirs: int) -> list[Square]:
    span = (2 * natural if is_long else natural) // 5
    offsets, target = range(-span - mine + 1, theirs + span), Space((0, 0), theirs)
    return [(x, y) for y in offsets for x in offsets if _reaches(natural, is_long, Space((x, y), mine), target)]


@per_creature
def _threatens_with(creature: Creature) -> list[Attack]:
    """The flat-footed still threaten. One with no melee weapon at hand does not."""
    is_able = numbers.can_act(creature) and not creature.has(Status.PINNED, Status.PANICKED, Status.NAUSEATED)
    return [weapon for weapon in numbers.at_hand(creature) if weapon.melee] if is_able else []


def threatening_weapon(fight: Fight, creature: Creature, theirs: Space) -> Attack | None:
    mine = space(fight, creature)
    if geometry.feet_between(mine, theirs) > 2 * max(5, creature.sheet.reach) + 5:
        return None
    for weapon in _threatens_with(creature):
        if reaches(creature, weapon, mine, theirs):
            return weapon if geometry.has_line(fight.board.rows, mine, theirs) else None
    return None


def sweep(fight: Fight, creature: Creature, width: int) -> tuple[range, range]:
    """The columns and rows outside which the top left of a space so wide is beyond its reach."""
    ((x, y), own), span = space(fight, creature), longest_reach(creature) // 5
    return range(x - span - width + 1, x + own + span), range(y - span - width + 1, y + own + span)


@per_fight
def _foes_near(fight: Fight, who: Id) -> list[Creature]:
    """Those close enough that either might reach the other."""
    me = fight[who]
    if me.sheet.at is None or me.gone or me.scenery:
        return []
    (x, y), span = me.sheet.at, _widest_span(fight)
    return [
        foe
        for foe in fight.creatures.values()
        if foe.side != me.side and (at := foe.sheet.at) and abs(at[0] - x) <= span and abs(at[1] - y) <= span
        if not foe.gone and not foe.scenery
    ]


@per_line_up
def _widest_span(fight: Fight) -> int:
    """In squares, between the top left corners of two who can fight each other."""
    everyone = fight.creatures.values()
    return max(map(longest_reach, everyone)) // 5 + max(space(fight, creature).width for creature in everyone)


@per_fight
def threateners(fight: Fight, who: Id) -> list[Id]:
    """The foes that threaten it, in file order."""
    there = space(fight, fight[who])
    return [foe.id for foe in _foes_near(fight, who) if threatening_weapon(fight, foe, there)]


@per_fight
def threatened(fight: Fight, who: Id) -> list[Id]:
    """The foes that it threatens, in file order."""
    return [foe.id for foe in _foes_near(fight, who) if threatening_weapon(fight, fight[who], space(fight, foe))]


def threats(fight: Fight) -> list[tuple[Id, Id]]:
    """Each creature, and a foe that it threatens."""
    return [(who, foe) for who in fight.creatures for foe in threatened(fight, who)]


def engaged_with(fight: Fight, who: Id) -> set[Id]:
    """The foes that it threatens or is threatened by."""
    return {*threateners(fight, who), *threatened(fight, who)}


def is_flanking(fight: Fight, me: Creature, foe: Creature) -> bool:
    if "flanking" in foe.sheet.immune:
        return False
    allies = [fight[who] for who in threateners(fight, foe.id) if who != me.id]
    mine, theirs = space(fight, me), space(fight, foe)
    return any(ally.side == me.side and geometry.are_opposite(mine, space(fight, ally), theirs) for ally in allies)


def is_in_melee_with_ally(fight: Fight, me: Creature, foe: Creature) -> bool:
    others = fight.each(engaged_with(fight, foe.id))
    return numbers.can_act(foe) and any(
        other.side == me.side and other.id != me.id and other.standing for other in others
    )


def has_cover(fight: Fight, me: Creature, foe: Creature, foe_at: Square | None = None) -> bool:
    """Beside its target, an attacker is hindered only by a wall's corner. Further off, creatures count too."""
    mine, theirs = space(fight, me), space(fight, foe, foe_at)
    if geometry.feet_between(mine, theirs) <= 5:
        return geometry.has_cover(fight.board.rows, mine, theirs, (), melee=True)
    own = {body(fight, me).id, body(fight, foe).id}
    crowd = [square for square, those in occupants(fight).items() if not own.issuperset(those)]
    return geometry.has_cover(fight.board.rows, mine, theirs, crowd, melee=False)
