"""The limit on a fight's size. A save holds each creature whole, so a count multiplies all that an entry says."""

from collections.abc import Iterable
from itertools import accumulate

from rules.core.fight import Creature
from rules.text.phrase import BadInput
from saves.journal.lines import as_json
from saves.journal.patches import plain

MOST_FIGHT_BYTES = 20_000_000


def check_size(size: int, where: object = None) -> None:
    if size > MOST_FIGHT_BYTES:
        raise BadInput("fight-too-big", where, limit=MOST_FIGHT_BYTES // 1_000_000)


def size_of(creature: Creature) -> int:
    return len(as_json(plain(creature)))


def check_creatures(creatures: Iterable[Creature]) -> None:
    """It refuses as soon as they are too much, before the rest are measured."""
    for total in accumulate(map(size_of, creatures)):
        check_size(total)
