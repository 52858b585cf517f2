"""Who can reach whom: threatened squares, flanking and cover."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.core.memo import per_fight
from rules.core.squares import Square
from rules.pathfinder import geometry, numbers
from rules.pathfinder.geometry import Space
from rules.pathfinder.sheet import Attack, Creature, Fight
from rules.pathfinder.spaces import body, occupants, space
from rules.pathfinder.vocabulary import Status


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
    weapon = next((attack for attack in numbers.at_hand(creature) if reaches(creature, attack, mine, theirs)), None)
    able = weapon and numbers.can_act(creature) and not creature.has(Status.PINNED, Status.PANICKED, Status.NAUSEATED)
    return weapon if able and geometry.has_line(fight.board.rows, mine, theirs) else None


def _around(area: Space, feet: int) -> Iterator[Square]:
    steps = range(-(feet // 5), area.width + feet // 5)
    return ((area.at[0] + x, area.at[1] + y) for y in steps for x in steps)


@per_fight
def threats(fight: Fight) -> list[tuple[Id, Id]]:
    """Each creature, and a foe that it threatens."""
    present = [creature for creature in fight.people if creature.sheet.at and not creature.gone]
    on_square: dict[Square, list[Creature]] = {}
    for creature in present:
        for square in space(fight, creature).squares:
            on_square.setdefault(square, []).append(creature)
    pairs = []
    for me in present:
        around = _around(space(fight, me), longest_reach(me))
        near = {foe.id: foe for square in around for foe in on_square.get(square, ()) if foe.side != me.side}
        pairs += [(me.id, foe.id) for foe in near.values() if threatening_weapon(fight, me, space(fight, foe))]
    return pairs


@per_fight
def engagements(fight: Fight) -> dict[Id, set[Id]]:
    """The foes that each creature threatens or is threatened by."""
    found: dict[Id, set[Id]] = {}
    for threatener, threatened in threats(fight):
        found.setdefault(threatener, set()).add(threatened)
        found.setdefault(threatened, set()).add(threatener)
    return found


def is_flanking(fight: Fight, me: Creature, foe: Creature) -> bool:
    if "flanking" in foe.sheet.immune:
        return False
    allies = [fight[who] for who, threatened in threats(fight) if threatened == foe.id and who != me.id]
    mine, theirs = space(fight, me), space(fight, foe)
    return any(ally.side == me.side and geometry.are_opposite(mine, space(fight, ally), theirs) for ally in allies)


def is_in_melee_with_ally(fight: Fight, me: Creature, foe: Creature) -> bool:
    others = fight.each(engagements(fight).get(foe.id, ()))
    return numbers.can_act(foe) and any(
        other.side == me.side and other.id != me.id and other.standing for other in others
    )


def has_cover(fight: Fight, me: Creature, foe: Creature, foe_at: Square | None = None) -> bool:
    """Beside its target, an attacker is hindered only by a wall's corner. Further off, creatures count too."""
    mine, theirs, taken = space(fight, me), space(fight, foe, foe_at), occupants(fight)
    adjacent, own = geometry.feet_between(mine, theirs) <= 5, (body(fight, me).id, body(fight, foe).id)

    def blocks(square: Square) -> bool:
        crowded = not adjacent and any(occupant not in own for occupant in taken.get(square, ()))
        return crowded or geometry.is_solid(fight.board.rows, square)

    return geometry.has_cover(mine, theirs, blocks, melee=adjacent)
