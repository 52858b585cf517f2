"""A success roll of 3d6 and the Quick Contest: built by a pure function, then rolled or read for the odds."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core.dice import parse_dice
from rules.core.fight import Id
from rules.core.health import private
from rules.core.odds import Spread, expect, spread
from rules.core.rolls import Mod, added, apply_mods, roll
from rules.gurps import numbers
from rules.gurps.sheet import Creature, Table
from rules.text.phrase import Phrase, Term, say

_DICE = parse_dice("3d6")


class Check(NamedTuple):
    who: Id
    label: Term
    base: int
    mods: Sequence[Mod] = ()
    most: int | None = None  # a cap on the effective level


def succeeds(total: int, level: int) -> bool:
    """3 and 4 always succeed, and 17 and 18 always fail."""
    return total <= 4 or total <= min(level, 16)


def is_critical(total: int, level: int) -> bool:
    return total <= (6 if level >= 16 else 5 if level == 15 else 4)


class Result(NamedTuple):
    level: int
    total: int

    @property
    def success(self) -> bool:
        return succeeds(self.total, self.level)

    @property
    def margin(self) -> int:
        return self.level - self.total

    @property
    def failed_by(self) -> int:
        """0 for a success, and at least 1 for a failure, whatever the level."""
        return 0 if self.success else max(1, -self.margin)

    @property
    def critical(self) -> bool:
        return is_critical(self.total, self.level)

    @property
    def critical_failure(self) -> bool:
        return self.total == 18 or (self.total == 17 and self.level <= 15) or self.failed_by >= 10

    @property
    def verdict(self) -> Phrase:
        if self.success:
            return say("critical-success" if self.critical else "success")
        return say("critical-failure" if self.critical_failure else "failure")


def against(creature: Creature, name: str, mods: Sequence[Mod] = ()) -> Check:
    found = [*numbers.changes(creature, name), *mods]
    return Check(creature.id, numbers.shown(name), base=numbers.level(creature, name), mods=found)


def _capped(check: Check, level: int) -> int:
    return level if check.most is None else min(level, check.most)


def flat_level(check: Check) -> int:
    return _capped(check, check.base + added(check.mods).flat)


def make(table: Table, check: Check) -> Result:
    """Roll, and log the effective level with every modifier."""
    me = table[check.who]
    purpose = say("roll-against", who=me, what=check.label, level=flat_level(check))
    rolled = roll(table, check.who, _DICE, purpose)
    bonus, steps = apply_mods(table, check.mods)
    level = _capped(check, check.base + bonus)
    if level != check.base + bonus:
        steps.append(say("at-most", n=level))
    result = Result(level, rolled.total)
    aside = say("aside", what=[check.base, *steps]) if steps else ""
    margin = max(0, result.margin) if result.success else -result.failed_by
    detail = private(
        me,
        say("success-detail", level=level, aside=aside, working=rolled.working, total=rolled.total, margin=margin),
    )
    table.log("success-roll", who=me, what=check.label, detail=detail, result=result.verdict)
    return result


def contest(table: Table, first: Check, second: Check) -> int:
    """The first's margin of victory: below 0 if it loses, 0 on a tie."""
    victory = make(table, first).margin - make(table, second).margin
    winner = table[first.who if victory > 0 else second.who]
    table.log("contest-tied" if not victory else "contest-won-by", who=winner, n=abs(victory))
    return victory


def levels(check: Check) -> Spread:
    """Each effective level that the dice among its modifiers may give."""
    found = Counter[int]()
    for level, ways in spread(added(check.mods).plus(check.base)).items():
        found[_capped(check, level)] += ways
    return found


def chance_at(level: int, judge: Callable[[int, int], int | Fraction] = succeeds) -> Fraction:
    return expect(spread(_DICE), lambda total: judge(total, level))


def chance(check: Check, judge: Callable[[int, int], int | Fraction] = succeeds) -> Fraction:
    return expect(levels(check), lambda level: chance_at(level, judge))


def win_chance(first: Check, second: Check) -> Fraction:
    luck = spread(parse_dice("3d6-3d6"))
    return expect(levels(first), lambda a: expect(levels(second), lambda b: expect(luck, lambda n: a - b + n > 0)))
