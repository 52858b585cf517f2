"""Making a fight ready to be played with nobody to ask."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.fight import Creature, Fight, Id
from rules.core.frozen import evolve
from rules.core.library import Library
from rules.core.table import Table
from rules.simulation.stand_ins import MakeReady, Readiness
from rules.text.phrase import Phrase, say
from rules.views.system import System

_MOST_NAMED = 8


class Member(NamedTuple):
    id: Id
    name: str
    side: str
    is_hero: bool
    stand_in: Phrase | None  # what it is played as
    unplayed: tuple[str, ...]


class Lineup(NamedTuple):
    """Who takes part, and what the GM should know of how they are played."""

    system: str
    members: tuple[Member, ...] = ()
    needs: tuple[Phrase, ...] = ()  # while there are any, no fight can be played
    doubts: tuple[Phrase, ...] = ()
    started: bool = False

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(member.side for member in self.members))


def _by_problem(message: str, problems: Iterable[tuple[Creature, Phrase | None]]) -> list[Phrase]:
    """One sentence for all who have the same problem."""
    alike: dict[str, tuple[Phrase, list[str]]] = {}
    for creature, problem in problems:
        if problem:
            alike.setdefault(repr(problem), (problem, []))[1].append(creature.name)
    return [say(message, who=_some_of(names), what=problem) for problem, names in alike.values()]


def _some_of(names: list[str]) -> list[object]:
    more = len(names) - _MOST_NAMED
    return [*names[:_MOST_NAMED], *([say("forecast-more", n=more)] if more > 0 else [])]


def prepare(fight: Fight, system: System, library: Library, make_ready: MakeReady) -> tuple[Fight, Lineup]:
    """The fight with its stand-ins in their places."""
    table = Table(fight, system, library)
    # Tactics pass over a hidden creature, which the GM would reveal as it joined in.
    table.put(*(evolve(creature, hidden=False) for creature in fight.people if creature.hidden))
    found = [(creature, Readiness() if creature.gone else make_ready(table, creature.id)) for creature in fight.people]
    members = tuple(
        Member(
            id=creature.id,
            name=creature.name,
            side=creature.side,
            is_hero=creature.in_party and not creature.summoner,
            stand_in=ready.stand_in,
            unplayed=() if creature.gone else tuple(dict.fromkeys((*system.views.unplayed(creature), *ready.unplayed))),
        )
        for creature, ready in found
    )
    needs = _by_problem("forecast-needs", ((creature, ready.needs) for creature, ready in found))
    doubts = _by_problem("forecast-doubt", ((creature, ready.doubt) for creature, ready in found))
    if len({member.side for member in members}) < 2:
        needs.append(say("forecast-needs-sides"))
    if fight.started and fight.over:
        doubts.append(say("forecast-over"))
    return table.fight, Lineup(fight.system, members, tuple(needs), tuple(doubts), fight.started)
