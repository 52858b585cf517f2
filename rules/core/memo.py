"""Remembering what was worked out from one fight. A fight is frozen, so the answers hold for that object."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def per_fight(function: F) -> F:
    """Two fights are remembered, as a preview goes back and forth between the real one and what might be."""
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
