"""What a game supplies for its creatures to play themselves.

Every function here is pure. It rolls no die, asks nobody and changes nothing, and it gives the same result for the
same fight, because a question stops a turn and the whole turn is then played again.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from rules.core.fight import Creature, Fight, Id
from rules.core.questions import Question
from rules.core.table import Table


class Move(NamedTuple):
    """One command. `args` are the keywords of the verb's rule, as the parser would give them."""

    verb: str
    args: Mapping[str, Any] = {}
    what: str = ""  # the weapon, the spell or the place that a suggestion names; with none, it names the verb
    targets: tuple[Id, ...] = ()
    answers: Mapping[str, str] = {}  # to the questions that its maker will be asked, by their names
    how: tuple[str, ...] = ()  # terms that a suggestion shows in brackets, such as an all-out attack


class Plan(NamedTuple):
    """A way to spend the rest of a turn. Its first move is played, and then the creature chooses again."""

    worth: float
    moves: tuple[Move, ...]


class Tactics(NamedTuple):
    # The legal plans of a creature that can act, in any order. The first of the worthiest is played.
    plans: Callable[[Table, Id], Iterable[Plan]]
    # Answers a question as it would be typed: a creature is its id, and "" declines. None leaves it to the GM.
    # The move is the one being played, if any. A question's options hold only creatures that tactics decide for.
    answer: Callable[[Table, Question, Move | None], str | None]
    # The chance that the plan's first roll goes the creature's way. Only a suggestion asks for it.
    chance: Callable[[Table, Id, Plan], float | None]
    # Whether fracas knows enough of it to play it, which it does not of a hero who keeps her own sheet.
    has_numbers: Callable[[Creature], bool]
    # What another creature does as this turn ends, such as a legendary action.
    between_turns: Callable[[Table], Move | None] = lambda table: None
    # Whether a plan's next move is still as good as when it was planned, which saves choosing again.
    # It is given the fight as it was when the plan was made.
    still_holds: Callable[[Table, Id, Move, Fight], bool] = lambda table, who, move, planned_in: False
    # Whether one creature could ever hurt another, on the luckiest dice. When in doubt, it could.
    can_harm: Callable[[Fight, Id, Id], bool] = lambda fight, who, target: True
