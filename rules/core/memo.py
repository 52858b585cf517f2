"""Remembering what was worked out from frozen values, for as long as it must hold."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from rules.core.frozen import Remembering

F = TypeVar("F", bound=Callable[..., Any])

MOST_RECENT = 8


def recent(function: F) -> F:
    """For the last few arguments, which are compared as values and need not be hashable.

    So a screen knows a fight again after an undo, or when a key brings the one that it foresaw.
    """
    known: list[tuple[tuple[object, ...], Any]] = []  # the latest first

    @wraps(function)
    def remembering(*args: object) -> Any:
        place = next((place for place, (given, _) in enumerate(known) if given == args), None)
        answer = function(*args) if place is None else known.pop(place)[1]
        known.insert(0, (args, answer))
        del known[MOST_RECENT:]
        return answer

    return cast("F", remembering)


def per_fight(function: F) -> F:
    """For one state of a fight. Two are remembered, as a preview goes between the real one and what might be."""
    recent: list[tuple[object, dict[tuple[Hashable, ...], Any]]] = [(None, {}), (None, {})]

    @wraps(function)
    def remembering(fight: object, *args: Hashable) -> Any:
        if recent[0][0] is not fight:
            if recent[1][0] is not fight:
                recent[1] = fight, {}
            recent.reverse()
        answers = recent[0][1]
        if args not in answers:
            answers[args] = function(fight, *args)
        return answers[args]

    return cast("F", remembering)


def per_creature(function: F) -> F:
    """For a function of a creature that reads no `PASSING` field of it or of its sheet.

    Its other arguments must be hashable and few, and its answer must not hold the creature.
    """
    return _in_memo(function)


def per_line_up(function: F) -> F:
    """As `per_creature`, for a function of a fight that reads no `PASSING` field of it or of its creatures."""
    return _in_memo(function)


def _in_memo(function: F) -> F:
    @wraps(function)
    def remembering(value: Remembering, *args: Hashable) -> Any:
        key = (function, args) if args else function
        try:
            return value.memo[key]
        except KeyError:
            pass
        answer = value.memo[key] = function(value, *args)
        return answer

    return cast("F", remembering)
