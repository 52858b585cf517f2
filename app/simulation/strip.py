"""A forecast, worded for the strip on the screen."""

from app.simulation import wording
from app.simulation.forecaster import Forecast
from rules.text.wording import Words
from widgets.forecast import Odds

_MOST_BARS = 10
_MOST_HEROES = 8


def odds_of(forecast: Forecast, words: Words) -> Odds:
    lineup, tally = forecast.lineup, forecast.tally
    if forecast.obstacles or lineup is None or not tally.fights:
        return Odds(words(forecast.headline), caveats=[words(obstacle) for obstacle in forecast.obstacles[1:]])
    bars = wording.histogram(tally, _MOST_BARS)
    at_risk = sorted(
        (member for member in lineup.members if member.is_hero and tally.down[member.id]),
        key=lambda member: -tally.down[member.id],
    )
    risks = [
        words(
            "forecast-risk",
            who=hero.name,
            drops=wording.percent(tally, tally.down[hero.id]),
            dies=wording.percent(tally, tally.dead[hero.id]),
        )
        for hero in at_risk[:_MOST_HEROES]
    ]
    return Odds(
        headline=words(forecast.headline),
        histogram=(str(bars[0].first), wording.sparkline(bars), str(bars[-1].last)),
        margin=words(wording.margin(lineup, tally)),
        risks=risks,
        caveats=[words(caveat) for caveat in wording.caveats(lineup, tally)],
    )
