"""Counting how fights ended. All counts are whole numbers, so the order in which fights are added cannot matter."""

from collections import Counter
from math import sqrt
from typing import NamedTuple

from attrs import Factory, define

from rules.core.fight import Id

_Z = 1.959964  # 95% of a normal distribution lies within so many standard deviations


class Outcome(NamedTuple):
    winner: str | None  # None is a draw
    rounds: int
    down: frozenset[Id]
    dead: frozenset[Id]
    dealt: dict[Id, int]
    hero_down: bool
    hero_dead: bool


class Failure(NamedTuple):
    """A fight that a bug stopped."""

    number: int
    error: str
    trace: str


@define
class Tally:
    fights: int = 0  # those that were played to their end
    wins: Counter[str] = Factory(Counter)
    rounds: Counter[int] = Factory(Counter)  # how many fights took each number of them
    down: Counter[Id] = Factory(Counter)
    dead: Counter[Id] = Factory(Counter)
    dealt: Counter[Id] = Factory(Counter)
    hero_down: int = 0  # fights in which any hero dropped
    hero_dead: int = 0
    failed: int = 0
    first_failure: Failure | None = None

    def count(self, outcome: Outcome) -> None:
        self.fights += 1
        if outcome.winner is not None:
            self.wins[outcome.winner] += 1
        self.rounds[outcome.rounds] += 1
        self.down.update(outcome.down)
        self.dead.update(outcome.dead)
        self.dealt.update(outcome.dealt)
        self.hero_down += outcome.hero_down
        self.hero_dead += outcome.hero_dead

    def count_failure(self, failure: Failure) -> None:
        self.failed += 1
        self.first_failure = min(failure, self.first_failure or failure)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            fights=self.fights + other.fights,
            wins=self.wins + other.wins,
            rounds=self.rounds + other.rounds,
            down=self.down + other.down,
            dead=self.dead + other.dead,
            dealt=self.dealt + other.dealt,
            hero_down=self.hero_down + other.hero_down,
            hero_dead=self.hero_dead + other.hero_dead,
            failed=self.failed + other.failed,
            first_failure=min(filter(None, (self.first_failure, other.first_failure)), default=None),
        )

    @property
    def tried(self) -> int:
        return self.fights + self.failed

    @property
    def draws(self) -> int:
        return self.fights - self.wins.total()

    @property
    def mean_rounds(self) -> float:
        return self.per_fight(sum(rounds * fights for rounds, fights in self.rounds.items()))

    def per_fight(self, count: int) -> float:
        return count / self.fights if self.fights else 0

    def interval(self, count: int) -> tuple[float, float]:
        """Wilson's 95% interval for the chance of what happened in `count` fights."""
        spread = _Z * sqrt(count * (1 - self.per_fight(count)) + _Z**2 / 4)
        middle, whole = count + _Z**2 / 2, self.fights + _Z**2
        return max(0, (middle - spread) / whole), min(1, (middle + spread) / whole)

    def margin(self, count: int) -> float:
        """The longer arm of that interval."""
        (low, high), share = self.interval(count), self.per_fight(count)
        return max(share - low, high - share)
