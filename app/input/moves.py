"""The acting creature's own moves, and the digits that they keep."""

from app.input.controller import KeyController
from rules.views.shapes import Move


def moves(controller: KeyController) -> list[Move]:
    return list(controller.system.views.moves(controller.fight, controller.actor))


def digit_moves(controller: KeyController) -> dict[str, Move]:
    """A weapon, a spell, or a command that has no key of its own."""
    keyless = (move for move in moves(controller) if move.given or not controller.system.verbs[move.verb].key)
    return dict(zip("1234567890", keyless, strict=False))
