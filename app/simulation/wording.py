"""What a tally says, as phrases. These are pure, and light enough to call for every frame."""

from math import ceil
from typing import NamedTuple

from rules.core.fight import FOES, PARTY
from rules.simulation.lineup import Lineup
from rules.simulation.tally import Tally
from rules.text.phrase import Phrase, Term, say

_BLOCKS = " ▁▂▃▄▅▆▇█"
_NOTABLE_SHARE = 0.05
_MOST_FEATURES = 6


class Bar(NamedTuple):
    """The fights that took from `first` to `last` rounds."""

    first: int
    last: int
    fights: int

    @property
    def label(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


def percent(tally: Tally, count: int) -> int:
    """It is 0 only for what never happened, and 100 only for what always did."""
    rounded = round(100 * tally.per_fight(count))
    return min(99, max(1, rounded)) if 0 < count < tally.fights else rounded


def points(tally: Tally, count: int) -> int:
    """The margin of error, in percentage points."""
    return max(1, round(100 * tally.margin(count)))


def wins(side: str, tally: Tally) -> Phrase:
    chance = percent(tally, tally.wins[side])
    if side in (PARTY, FOES):
        return say(f"forecast-{side}-wins", chance=chance)
    return say("forecast-side-wins", side=Term(side), chance=chance)


def _favourite(lineup: Lineup, tally: Tally) -> str:
    return PARTY if PARTY in lineup.sides else max(lineup.sides, key=tally.wins.__getitem__)


def about_rounds(lineup: Lineup, tally: Tally) -> Phrase:
    return say("forecast-more-rounds" if lineup.started else "forecast-rounds", n=round(tally.mean_rounds))


def headline_parts(lineup: Lineup, tally: Tally) -> list[Phrase]:
    """From the weightiest down, so that a narrow pane may leave out the last."""
    parts = [wins(_favourite(lineup, tally), tally)]
    if tally.per_fight(tally.draws) >= _NOTABLE_SHARE:
        parts.append(say("forecast-draw", chance=percent(tally, tally.draws)))
    if any(member.is_hero for member in lineup.members):
        parts.append(say("forecast-drops", chance=percent(tally, tally.hero_down)))
    return [*parts, about_rounds(lineup, tally)]


def headline(lineup: Lineup, tally: Tally) -> Phrase:
    """`party wins 94% · someone drops 41% · about 3 rounds`"""
    return say("forecast-parts", parts=headline_parts(lineup, tally))


def margin(lineup: Lineup, tally: Tally) -> Phrase:
    """Of the headline's first chance: `±3% from 400 fights`."""
    return say("forecast-margin", points=points(tally, tally.wins[_favourite(lineup, tally)]), n=tally.fights)


def histogram(tally: Tally, most_bars: int) -> list[Bar]:
    """Bars of one width. If that keeps them narrower, the last takes in the longest fiftieth of the fights."""
    if not tally.rounds:
        return []
    lengths = sorted(tally.rounds)
    shortest, longest = lengths[0], lengths[-1]
    usual, left = shortest, tally.fights
    for usual in lengths:
        left -= tally.rounds[usual]
        if left * 50 < tally.fights:
            break
    width = ceil((usual - shortest + 1) / most_bars)
    firsts = range(shortest, usual + 1, width)
    lasts = [*(first - 1 for first in firsts[1:]), longest]
    return [
        Bar(first, last, sum(tally.rounds[rounds] for rounds in range(first, last + 1)))
        for first, last in zip(firsts, lasts, strict=True)
    ]


def sparkline(bars: list[Bar]) -> str:
    """One cell for each bar."""
    tallest = max((bar.fights for bar in bars), default=1)
    return "".join(_BLOCKS[ceil(bar.fights / tallest * (len(_BLOCKS) - 1))] for bar in bars)


def stand_ins(lineup: Lineup) -> Phrase | None:
    played_as = [say("forecast-as", who=it.name, role=it.stand_in) for it in lineup.members if it.stand_in]
    return say("forecast-stand-ins", who=played_as) if played_as else None


def unplayed(lineup: Lineup, most: int | None = _MOST_FEATURES) -> Phrase | None:
    """Each feature is named once, however many have it."""
    names = list(dict.fromkeys(name for member in lineup.members for name in member.unplayed))
    shown: list[object] = [Term(name) for name in names[:most]]
    if len(shown) < len(names):
        shown.append(say("forecast-more", n=len(names) - len(shown)))
    return say("forecast-unplayed", names=shown) if names else None


def failures(tally: Tally) -> Phrase | None:
    if tally.first_failure is None:
        return None
    return say("forecast-failed", n=tally.failed, of=tally.tried, error=tally.first_failure.error[:200])


def caveats(lineup: Lineup, tally: Tally) -> list[Phrase]:
    """All that the GM should read beside the odds, from the weightiest down."""
    return list(filter(None, (failures(tally), *lineup.doubts, stand_ins(lineup), unplayed(lineup))))
