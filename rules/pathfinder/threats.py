"""Who can reach whom: threatened squares, flanking and cover."""

from rules.core.fight import Id
from rules.core.memo import per_creature, per_fight
from rules.core.squares import Square
from rules.pathfinder import geometry, numbers
from rules.pathfinder.geometry import Space
from rules.pathfinder.sheet import Attack, Creature, Fight
from rules.pathfinder.spaces import WIDEST, body, occupants, space
from rules.pathfinder.vocabulary import Status


@per_creature
def longest_reach(creature: Creature) -> int:
    natural = max(5, creature.sheet.reach)
    return 2 * natural if any(attack.reach for attack in creature.sheet.attacks) else natural


def reaches(creature: Creature, weapon: Attack, mine: Space, theirs: Space) -> bool:
    """A reach weapon strikes at twice the bearer's reach, and not within it."""
    natural = max(5, creature.sheet.reach)
    close = geometry.within_reach(mine, theirs, natural)
    return weapon.melee and (not close and geometry.within_reach(mine, theirs, 2 * natural) if weapon.reach else close)


def threatening_weapon(fight: Fight, creature: Creature, theirs: Space) -> Attack | None:
    """The flat-footed still threaten. One with no melee weapon at hand does not."""
    mine = space(fight, creature)
    if geometry.feet_between(mine, theirs) > 2 * max(5, creature.sheet.reach) + 5:
        return None
    weapon = next((attack for attack in numbers.at_hand(creature) if reaches(creature, attack, mine, theirs)), None)
    able = weapon and numbers.can_act(creature) and not creature.has(Status.PINNED, Status.PANICKED, Status.NAUSEATED)
    return weapon if able and geometry.has_line(fight.board.rows, mine, theirs) else None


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


@per_fight
def _widest_span(fight: Fight) -> int:
    """In squares, between the top left corners of two who can fight each other."""
    return max(max(5, creature.sheet.reach) for creature in fight.creatures.values()) * 2 // 5 + WIDEST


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
    crowd = (square for square, those in occupants(fight).items() if not own.issuperset(those))
    return geometry.has_cover(fight.board.rows, mine, theirs, crowd, melee=False)
