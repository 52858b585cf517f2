"""What a creature makes of its foes, whatever the game's own numbers are."""

from math import ceil

from rules.core.fight import Creature, Fight
from rules.core.tempers import Temper

# What a hit point of its own is worth to it, against one of a foe's.
CAUTION = {Temper.MINDLESS: 0.0, Temper.BEAST: 0.8, Temper.CUNNING: 1.0, Temper.CAUTIOUS: 2.0}
THINKERS = (Temper.CUNNING, Temper.CAUTIOUS)

_FAIR_SHARE = 1.6  # a foe that is its own to deal with, against any other
_CROWDED = 0.7  # for each friend that is at that foe already


def is_known_to(me: Creature, other: Creature) -> bool:
    """The party knows nothing of those who are hidden from the players."""
    return not (other.hidden and me.in_party)


def seen_hp(creature: Creature, usual: int) -> float:
    """Wounds show only roughly, so its hit points are rounded up to a quarter of the whole."""
    if creature.hp is None:
        return usual
    whole = max(1, creature.max_hp or creature.hp)
    return max(1, ceil(4 * creature.hp / whole)) * whole / 4


def opposite_number(fight: Fight, me: Creature, foes: list[Creature]) -> Creature | None:
    """Monsters deal the heroes out among themselves, so that not all go for one. The party picks freely."""
    band = [friend.id for friend in fight.people if friend.side == me.side and friend.standing]
    if me.in_party or not foes or len(band) < 2 or me.id not in band:
        return None
    return foes[band.index(me.id) % len(foes)]


def share_out(me: Creature, foe: Creature, opposite: Creature | None, friends_at_it: int) -> float:
    """How much more or less a monster wants this foe, so that its side spreads out."""
    if me.in_party:
        return 1
    return (_FAIR_SHARE if opposite and opposite.id == foe.id else 1) * _CROWDED**friends_at_it
