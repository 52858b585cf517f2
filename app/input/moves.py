"""The acting creature's own moves, and the digits that they keep."""

from app.input.controller import KeyController
from rules.views.shapes import Move


def moves(controller: KeyController) -> list[Move]:
    """A lair, which has no commands of its own, is offered those by which the GM plays its text."""
    fight, actor = controller.fight, controller.actor
    own = list(controller.system.views.moves(fight, actor))
    if actor is not None and fight[actor].scenery:
        return own + [Move(verb, {}) for verb in ("save", "damage", "condition")]
    return own


def digit_moves(controller: KeyController) -> dict[str, Move]:
    """A weapon, a spell, or a command that has no key of its own."""
    keyless = (move for move in moves(controller) if move.given or not controller.system.verbs[move.verb].key)
    return dict(zip("1234567890", keyless, strict=False))
