"""How far things are, in Dashes, and what a range in feet reaches."""

from math import ceil

from rules.core.fight import Id
from rules.dnd5e.sheet import Fight
from rules.text.phrase import Phrase, say
from rules.zones.links import zone_named

ZONE_FEET = 30


def between(fight: Fight, one: str, other: str) -> int:
    """Any other zone is one Dash away, and each "very" adds one. A distance named for the pair beats a general one."""
    first, second = zone_named(fight, one), zone_named(fight, other)
    if one == other or first is None or second is None:
        return 0
    named = [zone.very_far[name] for zone, name in ((first, other), (second, one)) if name in zone.very_far]
    return 1 + max(named or [first.very_far.get("", 0), second.very_far.get("", 0)])


def _ends(fight: Fight, who: Id) -> list[str]:
    sheet = fight[who].sheet
    return [sheet.zone] if sheet.zone else [sheet.origin, sheet.heading or ""]


def dashes(fight: Fight, who: Id, other: Id) -> int:
    """Ruling: one who is on the way is Far from both ends, and Near to nobody."""
    here, there = fight[who].sheet.zone, fight[other].sheet.zone
    if who == other or (here and here == there):
        return 0
    nearest = min(between(fight, start, end) for start in _ends(fight, who) for end in _ends(fight, other))
    return max(nearest, here is None or there is None)


def reach_of(feet: int) -> int:
    """30 feet or less reaches Near only. More than 30 x N reaches N Dashes."""
    return max(0, ceil(feet / ZONE_FEET) - 1)


def distance_word(count: int) -> Phrase:
    return say(("near", "far", "very-far")[count]) if count < 3 else say("dashes-away", n=count)
