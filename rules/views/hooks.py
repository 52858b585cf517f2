"""What a game supplies for its fights to be shown."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Generic

from attrs import evolve, frozen

from rules.core.fight import B, Creature, Fight, Id, S
from rules.core.readers import Record
from rules.core.ruleset import never
from rules.text.phrase import Phrase, say
from rules.views.block import Body
from rules.views.board import Aim, BoardView
from rules.views.shapes import Move


def _armour_class(fight: Fight, creature: Creature) -> Phrase | None:
    return None if creature.ac is None else say("row-ac", ac=creature.ac)


def finished_rounds(fight: Fight) -> int:
    return max(0, (fight.round or 1) - 1)


def without_their_things(board: B, hidden: Collection[Id]) -> B:
    """For a board whose loose `objects` each have an `owner`."""
    whole: Any = board
    public: B = evolve(whole, objects=tuple(loose for loose in whole.objects if loose.owner not in hidden))
    return public


@frozen(kw_only=True, eq=False)
class Views(Generic[S, B]):
    # What scripts read
    creature_state: Callable[[Fight[S, B], Creature[S]], Record]
    fight_state: Callable[[Fight[S, B]], Record]

    unplayed: Callable[[Creature[S]], list[str]] = lambda creature: []  # its features that are left to the GM

    # The panes
    board: Callable[[Fight[S, B], Id | None, Aim | None], BoardView]
    moves: Callable[[Fight[S, B], Id | None], Iterable[Move]]  # a creature's menu, or that before the start
    stat_block: Callable[[Fight[S, B], Creature[S]], Body]
    defence: Callable[[Fight[S, B], Creature[S]], Phrase | None] = _armour_class
    status: Callable[[Fight[S, B], Creature[S]], Iterable[Phrase]]  # under its name, besides its conditions
    has_reaction: Callable[[Fight[S, B], Creature[S]], bool] = never
    rounds_passed: Callable[[Fight[S, B]], int] = finished_rounds
    reminder: Callable[[Fight[S, B]], Phrase | None]
    difficulty: Callable[[Fight[S, B]], Phrase | None] = lambda fight: None

    # The board without what only the GM knows, such as what these hidden creatures have dropped
    public_board: Callable[[B, Collection[Id]], B]
