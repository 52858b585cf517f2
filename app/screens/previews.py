"""What the start screen says of fights and parties. They are read one at a time, after it has been painted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.input.controller import KeyController
from app.language import words_for
from app.screens.line_up import briefly, counted, hero_lines, line_up_lines, section
from app.screens.list_page import ListPage
from app.session import bug
from rules.core.fight import Fight
from rules.registry import load_system
from rules.views.rows import clock
from saves.encounters import encounter
from saves.encounters.party import Party
from saves.errors import FileError
from saves.journal import reading
from saves.opening import read_file
from widgets.article import paragraphs
from widgets.spans import Line

if TYPE_CHECKING:
    from app.simulation.forecaster import Forecast, Forecaster

FORECAST_FIGHTS = 400
_POLL_SECONDS = 0.25


class Preview(NamedTuple):
    brief: str
    lines: Callable[[int], list[Line]]
    fight: Fight | None = None
    is_forecast: bool = False


Reader = Callable[[KeyController, Path], Preview]


class Previews:
    def __init__(self, page: ListPage) -> None:
        self.page, self.controller = page, page.controller
        self._forecaster: Forecaster | None = None
        self._subjects: list[Path] = []
        self._forecasts: dict[Path, Forecast] = {}
        self._read: dict[tuple[Path, str], Preview] = {}  # in each language
        self._waiting: dict[Path, Reader] = {}

    def forget(self) -> None:
        self._read.clear()
        self._subjects, self._forecasts = [], {}

    def close(self) -> None:
        self._waiting.clear()
        if self._forecaster:
            self._forecaster.close()

    def _preview(self, path: Path, read: Reader) -> Preview | None:
        preview = self._read.get((path, self.controller.language))
        if preview is None:
            if not self._waiting:
                self.page.call_after_refresh(self._read_next)
            self._waiting[path] = read
        return preview

    def _read_next(self) -> None:
        if not self._waiting:
            return
        path, words = next(iter(self._waiting)), self.controller.words
        try:
            preview = self._waiting.pop(path)(self.controller, path)
        except Exception as error:  # no preview is worth the start screen
            problem = error.phrase if isinstance(error, FileError) else bug(error).reason
            preview = Preview(words("unreadable"), partial(paragraphs, [words(problem)], style="bad"))
        self._read[path, self.controller.language] = preview
        if self._waiting:
            self.page.call_after_refresh(self._read_next)
        else:
            self._forecast()
        self.page.reload()

    def _forecast(self) -> None:
        fights = {
            path: preview.fight for (path, _), preview in self._read.items() if preview.is_forecast and preview.fight
        }
        if list(fights) == self._subjects or not self.controller.odds.unasked:
            return
        if self._forecaster is None:
            from app.simulation.forecaster import Forecaster

            self._forecaster = Forecaster()
            self.page.set_interval(_POLL_SECONDS, self.poll)
        self._subjects = list(fights)
        self._forecaster.start(*fights.values(), fights=FORECAST_FIGHTS)

    def poll(self) -> None:
        forecasts = dict(zip(self._subjects, self._forecaster.poll() if self._forecaster else (), strict=False))
        if any(forecast is not self._forecasts.get(path) for path, forecast in forecasts.items()):
            self._forecasts = forecasts
            self.page.reload()

    def brief(self, path: Path, read: Reader) -> str:
        preview = self._preview(path, read)
        if preview is None:
            return "…"
        forecast = self._forecasts.get(path)
        has_odds = forecast and forecast.tally.fights
        return self.controller.words(forecast.headline) if forecast and has_odds else preview.brief

    def about(self, path: Path, read: Reader) -> Callable[[int], list[Line]]:
        """It is read only if it is drawn."""

        def lines(width: int) -> list[Line]:
            preview = self._preview(path, read)
            if preview is None:
                return []
            forecast = self._forecasts.get(path)
            return preview.lines(width) + (self._forecast_lines(forecast, width) if forecast else [])

        return lines

    def _forecast_lines(self, forecast: "Forecast", width: int) -> list[Line]:
        from app.simulation import wording

        words, lineup, tally = self.controller.words, forecast.lineup, forecast.tally
        lines = [[], section(words("section-forecast"), width)]
        if lineup is None or not tally.fights:
            return lines + paragraphs([words(forecast.headline)], width, "dim")
        lines += paragraphs(map(words, wording.headline_parts(lineup, tally)), width, "strong")
        remarks = [wording.margin(lineup, tally), *wording.caveats(lineup, tally)]
        return lines + paragraphs(map(words, remarks), width, "dim")


def _of_fight(controller: KeyController, fight: Fight, brief: str) -> Preview:
    system = load_system(fight.system)
    words = words_for(controller.language, system)
    above = words("dotted", parts=[words(f"system-{system.id}"), clock(fight, system) if fight.started else ""])

    def lines(width: int) -> list[Line]:
        return [*paragraphs([above], width, "dim"), *line_up_lines(fight, system, words, width)]

    return Preview(brief, lines, fight)


def of_encounter(controller: KeyController, path: Path, encoding: str | None = None) -> Preview:
    fight, _ = encounter.build(read_file(path, encoding)[0], path, controller.library)
    return _of_fight(controller, fight, ", ".join(counted(foe for foe in fight.people if not foe.in_party)))


def of_prepared(controller: KeyController, path: Path) -> Preview:
    return of_encounter(controller, path)._replace(is_forecast=True)


def of_save(controller: KeyController, path: Path) -> Preview:
    journal = reading.look(path).journal
    return _of_fight(controller, journal.fight, controller.words(clock(journal.fight, journal.system)))


def of_party(controller: KeyController, path: Path) -> Preview:
    party = Party(path, controller.library)
    heroes, words = list(party.heroes().values()), words_for(controller.language, party.system)

    def lines(width: int) -> list[Line]:
        problems = paragraphs(map(words, party.problems), width, "warn")
        return [
            *paragraphs([words(f"system-{party.system.id}")], width, "dim"),
            *problems,
            *hero_lines(heroes, words, width),
        ]

    return Preview(briefly(heroes), lines)
