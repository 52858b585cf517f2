"""When the open fight is forecast: all the while that it is being built, and afterwards when the GM asks."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rules.core.fight import Fight

if TYPE_CHECKING:
    from app.simulation.forecaster import Forecast, Forecaster


class FightOdds:
    def __init__(self) -> None:
        self.unasked = False  # it is turned on after the first paint, which it must not delay
        self.on_news: Callable[[], object] = lambda: None  # called on another thread
        self._turned_for: Fight | None = None  # the GM's key holds until the fight changes
        self._forecaster: Forecaster | None = None

    def toggle(self, fight: Fight) -> None:
        self._turned_for = None if self._turned_for is fight else fight

    def _is_wanted(self, fight: Fight) -> bool:
        by_itself = self.unasked and not fight.started and not fight.over
        return by_itself != (self._turned_for is fight)

    def of(self, fight: Fight | None) -> "Forecast | None":
        """What is known so far, if it is wanted. Work on any other fight stops."""
        if fight is None or not self._is_wanted(fight):
            if self._forecaster:
                self._forecaster.stop()
            return None
        if self._forecaster is None:
            from app.simulation.forecaster import Forecaster

            self._forecaster = Forecaster(lambda: self.on_news())
        if not self._forecaster.is_on(fight):
            self._forecaster.start(fight)
        return self._forecaster.poll()[0]

    def close(self) -> None:
        if self._forecaster:
            self._forecaster.close()
            self._forecaster = None
