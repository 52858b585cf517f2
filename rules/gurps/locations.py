"""Hit locations, as numbers."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.gurps.vocabulary import PIERCING, Status
from rules.text.phrase import Refusal, Term, refusal

TORSO = "torso"


class Location(NamedTuple):
    to_hit: int = 0
    dr: int = 0
    factor: int | None = None  # in place of the type's own
    piercing_only: bool = False
    near_torso: bool = False  # a miss by 1 hits the torso
    knockdown: int = 0  # on a major wound's roll. Where there is one, any shock asks for that roll.
    cripples: Status | None = None
    share: int = 1  # injury over HP / share cripples it


LOCATIONS = {
    TORSO: Location(),
    "skull": Location(-7, dr=2, factor=4, near_torso=True, knockdown=-10),
    "face": Location(-5, near_torso=True, knockdown=-5),
    "neck": Location(-5, near_torso=True),
    "vitals": Location(-3, factor=3, piercing_only=True, near_torso=True, knockdown=-5),
    "arm": Location(-2, cripples=Status.CRIPPLED_ARM, share=2),
    "leg": Location(-2, cripples=Status.CRIPPLED_LEG, share=2),
    "hand": Location(-4, cripples=Status.CRIPPLED_HAND, share=3),
    "foot": Location(-4, cripples=Status.CRIPPLED_FOOT, share=3),
    "eye": Location(-9, factor=4, piercing_only=True, near_torso=True, knockdown=-10),
}


def check_location(location: str, kind: str) -> Iterator[Refusal]:
    """Damage with no type may go anywhere."""
    if LOCATIONS[location].piercing_only and kind and kind not in PIERCING:
        yield refusal("bad-location", location=Term(location), kind=Term(kind))
