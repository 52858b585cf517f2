"""The acting creature's own moves, and the digits that they keep."""

from rules.commands.verbs import Context
from rules.views.shapes import Move
from rules.views.system import System


def moves(system: System, context: Context) -> list[Move]:
    """A lair, which has no commands of its own, is offered those by which the GM plays its text."""
    fight, actor = context.fight, context.actor
    own = list(system.views.moves(fight, actor))
    if actor is not None and fight[actor].scenery:
        return own + [Move(verb, {}) for verb in ("save", "damage", "condition")]
    return own


def digit_moves(system: System, context: Context) -> dict[str, Move]:
    """A weapon, a spell, or a command that has no key of its own."""
    keyless = (move for move in moves(system, context) if move.given or not system.verbs[move.verb].key)
    return dict(zip("1234567890", keyless, strict=False))
