"""What the title bar, the forecast and the prompt bar say, on any screen."""

from collections.abc import Iterator, Sequence

from app.input.controller import KeyController
from app.input.scene import Scene
from app.language import words_for
from rules.text.phrase import Phrase
from rules.views.rows import clock
from widgets.forecast import ForecastPane
from widgets.prompt_bar import Hint, Prompt, Typed
from widgets.spans import Span
from widgets.title_bar import Title

_MOST_UNPLAYED_KEYS = 40


def title(controller: KeyController) -> Title:
    words, page, session = controller.words, controller.players_page, controller.session
    notes = [words("page-watching", n=page.report.viewers)] if page.access and not page.failure else []
    alarm = words("page-is-down") if page.failure else ""
    if session is None:
        return Title(notes=tuple(notes), alarm=alarm)
    if session.problem:
        alarm = words("is-not-saved")
    else:
        notes.append(words("is-saved"))
    return Title(session.fight.name, words(clock(session.fight, session.system)), tuple(notes), alarm)


def prompt(controller: KeyController, scene: Scene) -> Prompt:
    return Prompt(
        asked=scene.prompt,
        typed=Typed(scene.field.text, scene.field.at) if scene.field else None,
        notes=list(_notes(controller, scene)),
        toggles=_hints(controller, scene.toggles),
        hints=_hints(controller, scene.hints),
    )


def _notes(controller: KeyController, scene: Scene) -> Iterator[Span]:
    words = words_for(controller.language, controller.foreign) if controller.foreign else controller.words
    for notice in controller.notices:
        text = words(notice).strip()
        yield Span(f"✗ {text}", "bad") if controller.alarmed else Span(text, "good")
    if unplayed := controller.typeahead.unplayed[:_MOST_UNPLAYED_KEYS]:
        keys = " ".join(key if len(key) == 1 and key != " " else controller.key_label(key) for key in unplayed)
        yield Span(controller.words("not-played", keys=keys), "warn")
    if controller.session and controller.session.problem:
        yield Span(controller.words("not-saved", problem=controller.session.problem), "bad")
    if scene.notes and not controller.alarmed:
        yield Span(" · ".join(filter(None, scene.notes)), "warn")


def _hints(controller: KeyController, hints: Sequence[tuple[str, str | Phrase]]) -> list[Hint]:
    return [Hint(key, controller.key_label(key), controller.words(does)) for key, does in hints]


def show_forecast(controller: KeyController, pane: ForecastPane) -> None:
    forecast = controller.odds.of(controller.fight if controller.session else None)
    pane.display = forecast is not None
    if forecast:
        from app.simulation.strip import odds_of

        odds = odds_of(forecast, controller.words)
        if forecast.obstacles:
            odds = odds._replace(headline=controller.words("no-forecast-yet", why=odds.headline))
        pane.show(odds)
    else:
        pane.let_go()
