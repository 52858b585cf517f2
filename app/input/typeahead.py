"""Holding back keys that were typed before the GM could have seen what the screen now says."""

from collections.abc import Callable
from time import monotonic

from app.input.keys import is_digit

_UNSEEN = 0.08  # seconds after a stop, within which no key can be an answer to it
_SAME_BURST = 0.05
_STRAY_NUMBER = 0.7
_REST_OF_TOTAL = 1.5


class TypeAhead:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self.clock = clock
        self.unplayed: list[str] = []
        self._stopped_until = self._no_digits_until = self._total_until = float("-inf")

    def stop(self) -> None:
        self._stopped_until = self.clock() + _UNSEEN

    def expect_no_number(self) -> None:
        """After a miss, the damage that was typed ahead must not pick from the menu."""
        self._no_digits_until = self.clock() + _STRAY_NUMBER

    def hold_total(self, digit: str) -> None:
        """A total is being typed into a question that takes none. Its Enter must not answer that question."""
        self.unplayed.append(digit)
        self._total_until = self.clock() + _REST_OF_TOTAL

    def admits(self, key: str, arrived: float) -> bool:
        if arrived <= self._total_until and (is_digit(key) or key == "enter"):
            self._total_until = arrived + _REST_OF_TOTAL if is_digit(key) else float("-inf")
            self._stopped_until = max(self._stopped_until, arrived + _SAME_BURST)
            self.unplayed.append(key)
            return False
        self._total_until = float("-inf")
        stray = is_digit(key) and arrived <= self._no_digits_until
        if stray or arrived <= self._stopped_until:
            self._stopped_until = max(self._stopped_until, arrived + (_STRAY_NUMBER / 2 if stray else _SAME_BURST))
            self.unplayed.append(key)
            return False
        self._no_digits_until = float("-inf")
        self.unplayed.clear()
        return True
