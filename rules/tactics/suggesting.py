"""The turn that `auto` would play, in a few words for the menu."""

from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from rules.core import turns
from rules.core.fight import Fight, Id
from rules.core.library import Library
from rules.core.odds import percent
from rules.core.ruleset import AnyRuleset
from rules.core.table import Table
from rules.tactics.games import game_of
from rules.tactics.model import Move
from rules.tactics.playing import best_plan, can_go_on
from rules.text.phrase import Phrase, Term, say, terms

_MOST_NAMED = 3


class Suggestion(NamedTuple):
    words: Phrase  # such as "Engage Aldric, Claws"
    chance: float | None  # in percent, that its first roll goes its way


def suggestion(fight: Fight, system: AnyRuleset, library: Library, who: Id) -> Suggestion | None:
    """None where `auto` would play nothing. No die is rolled."""
    table = Table(fight, system, library, purpose="check")
    tactics = game_of(table).tactics
    if any(turns.check_turn(fight, who)) or not can_go_on(table, who) or not tactics.has_numbers(fight[who]):
        return None
    plan = best_plan(table, who, tactics, [])
    if plan is None:
        return None
    chance = tactics.chance(table, who, plan)
    return Suggestion(_describe(fight, who, plan.moves), None if chance is None else percent(Fraction(chance)))


def _describe(fight: Fight, who: Id, moves: tuple[Move, ...]) -> Phrase:
    """A target is named once, until another comes. A move that is repeated is counted."""
    steps = []
    named: tuple[Id, ...] = ()
    for move, repeats in groupby(moves):
        step = say("just", what=Term(move.what)) if move.what else say("plan-verb", verb=Term(move.verb))
        if move.how:
            step = say("plan-how", what=step, how=terms(move.how))
        if (times := len(list(repeats))) > 1:
            step = say("plan-times", what=step, n=times)
        targets = tuple(dict.fromkeys(move.targets))
        if targets and targets not in (named, (who,)):
            whom = fight.each(targets) if len(targets) <= _MOST_NAMED else say("plan-many", n=len(targets))
            step = say("plan-at" if move.what else "plan-verb-at", what=step, whom=whom)
            named = targets
        steps.append(step)
    return say("does-list", parts=steps)
