"""What a rule may ask, and who decides: the command's own `NAME=VALUE`, or the GM at the screen."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from rules.core.fight import PARTY, Id
from rules.text.phrase import BadInput, Phrase

Kind = Literal["yes-no", "creature", "creatures", "choice", "text", "number", "dice", "check", "attack", "save"]

FACT = "if"  # the name of a question of fact, which is always the GM's to answer
DICE_NAME = re.compile(r"([0-9]{0,4})[dкд]([0-9]{1,4})")


class Option(NamedTuple):
    value: str
    label: Phrase


class Question(NamedTuple):
    name: str  # under which a command answers it
    who: Id | None  # whose choice or roll it is; None for the GM's, or where the options are those who may choose
    kind: Kind
    prompt: Phrase
    options: tuple[Option, ...] = ()
    default: str = ""  # what Enter alone answers
    foreseen: bool = False  # the GM knew that it would come, and may have typed its answer ahead
    obvious: bool = False  # any answer but the default would be refused, so the screen does not ask
    about: object = None  # what is at stake, for a decider that weighs it


class DiceSettings(NamedTuple):
    """The GM's settings that bear on play."""

    dice: str = "party"  # whose dice are asked for: party, all or none
    entry: str = "total"  # what a d20 prompt takes: total or face
    reactions: str = "all"  # whose reactions are asked about: all, party, foes or none
    hit_points: str = "average"
    damage: str = "rolled"


class Decider:
    """Decides the questions of one run of a rule. This one knows only the answers that were stated beforehand."""

    def __init__(self, stated: Mapping[str, Sequence[str]] | None = None) -> None:
        self._unused = {name: list(values) for name, values in stated.items()} if stated else {}

    def state(self, name: str, *values: str) -> None:
        """Answer beforehand, in place of any earlier answer of that name."""
        self._unused[name] = list(values)

    def was_stated(self, name: str) -> bool:
        return name in self._unused

    def take(self, name: str) -> str | None:
        """Use up the next stated answer of that name."""
        values = self._unused.get(name)
        return values.pop(0) if values else None

    def take_if(self, name: str, fits: Callable[[str], bool]) -> str | None:
        """Use up the first stated answer of that name that fits."""
        value = next(filter(fits, self._unused.get(name, ())), None)
        if value is not None:
            self._unused[name].remove(value)
        return value

    def unused(self) -> dict[str, list[str]]:
        return {name: values for name, values in self._unused.items() if values} if self._unused else {}

    def decide(self, question: Question) -> str | None:
        """Answer a question for which nothing was stated. None leaves it to the rule's own default."""
        return None

    def rolls_for(self, side: str) -> bool:
        """Whether it wants to be asked for that side's dice."""
        return False

    def reacts_for(self, side: str) -> bool:
        """Whether it wants to be asked about that side's reactions."""
        return False

    def chooses_for(self, who: Id) -> bool:
        """Whether it makes that creature's choices itself, so that it may be asked what the GM would not be."""
        return False


class Asked(Exception):
    """Stops a rule at a question. The rule runs again from its start once there is an answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.name)
        self.question = question


class Prompter(Decider):
    """Asks the GM. `replies` are what was answered on the rule's earlier runs."""

    def __init__(self, stated: Mapping[str, Sequence[str]], replies: Sequence[str], settings: DiceSettings) -> None:
        super().__init__(stated)
        self._replies = list(replies)
        self._settings = settings

    def decide(self, question: Question) -> str | None:
        if question.obvious:
            return question.default
        if not self._replies:
            raise Asked(question)
        return self._replies.pop(0)

    def rolls_for(self, side: str) -> bool:
        return self._settings.dice == "all" or (self._settings.dice == "party" and side == PARTY)

    def reacts_for(self, side: str) -> bool:
        return self._settings.reactions in ("all", "party" if side == PARTY else "foes")


def dice_answer(name: str, values: list[str]) -> str | None:
    """If `name` is dice, check its values and give the name's one spelling: `d6` for faces, `8d6` for totals."""
    dice = DICE_NAME.fullmatch(name.lower())
    if not dice:
        return None
    number, sides = int(dice[1] or 1), int(dice[2])
    for value in values:
        is_total = (number, sides) == (1, 20) and re.fullmatch(r"[tт]-?[0-9]{1,4}", value.lower())
        if not is_total and not (re.fullmatch("[0-9]{1,9}", value) and number <= int(value) <= number * sides):
            raise BadInput("bad-face", dice=name, value=value[:20], low=number, high=number * sides)
    return f"{number if number > 1 else ''}d{sides}"
