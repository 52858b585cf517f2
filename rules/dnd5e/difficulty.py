"""How hard an encounter is, by the XP of its foes."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from rules.core.fight import PARTY
from rules.dnd5e.editions import edition_of
from rules.dnd5e.sheet import Fight
from rules.text.phrase import Phrase, say

# The XP at which an encounter is easy, medium, hard and deadly for one character of each level (Basic Rules, 2014).
_THRESHOLDS = (
    (25, 50, 75, 100), (50, 100, 150, 200), (75, 150, 225, 400), (125, 250, 375, 500),
    (250, 500, 750, 1100), (300, 600, 900, 1400), (350, 750, 1100, 1700), (450, 900, 1400, 2100),
    (550, 1100, 1600, 2400), (600, 1200, 1900, 2800), (800, 1600, 2400, 3600), (1000, 2000, 3000, 4500),
    (1100, 2200, 3400, 5100), (1250, 2500, 3800, 5700), (1400, 2800, 4300, 6400), (1600, 3200, 4800, 7200),
    (2000, 3900, 5900, 8800), (2100, 4200, 6300, 9500), (2400, 4900, 7300, 10900), (2800, 5700, 8500, 12700),
)  # fmt: skip
_MULTIPLIERS = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5)
# The XP that a low, a moderate and a high encounter may spend for one character of each level (SRD 5.2).
BUDGETS = (
    (50, 75, 100), (100, 150, 200), (150, 225, 400), (250, 375, 500), (500, 750, 1100),
    (600, 1000, 1400), (750, 1300, 1700), (1000, 1700, 2100), (1300, 2000, 2600), (1600, 2300, 3100),
    (1900, 2900, 4100), (2200, 3700, 4700), (2600, 4200, 5400), (2900, 4900, 6200), (3300, 5400, 7800),
    (3800, 6100, 9800), (4500, 7200, 11700), (5000, 8700, 14200), (5500, 10700, 17200), (6400, 13200, 22000),
)  # fmt: skip


def difficulty(fight: Fight) -> Phrase | None:
    foes = [creature.xp for creature in fight.people if creature.side != PARTY and creature.xp]
    levels = [creature.sheet.level for creature in fight.people if creature.side == PARTY]
    if not foes:
        return None
    if not levels or not all(levels):
        return say("xp-only", xp=sum(foes))
    return _by_budget(sum(foes), levels) if edition_of(fight).has_xp_budget else _by_thresholds(foes, levels)


def _for_the_party(table: Sequence[Sequence[int]], levels: Sequence[int]) -> list[int]:
    return [sum(column) for column in zip(*(table[min(level, 20) - 1] for level in levels), strict=True)]


def _by_thresholds(foes: Sequence[int], levels: Sequence[int]) -> Phrase:
    step = bisect_right((1, 2, 3, 7, 11, 15), len(foes)) + (len(levels) < 3) - (len(levels) > 5)
    adjusted = int(sum(foes) * _MULTIPLIERS[step])
    grade = ("trivial", "easy", "medium", "hard", "deadly")[bisect_right(_for_the_party(_THRESHOLDS, levels), adjusted)]
    return say("xp-and-difficulty", xp=sum(foes), adjusted=adjusted, grade=say(f"grade-{grade}"))


def _by_budget(xp: int, levels: Sequence[int]) -> Phrase:
    """Its grade is that of the least budget that pays for it."""
    budgets = _for_the_party(BUDGETS, levels)
    step = bisect_left(budgets, xp)
    grade = ("low", "moderate", "high", "over")[step]
    return say("xp-of-budget", xp=xp, budget=budgets[min(step, 2)], grade=say(f"grade-{grade}"))
