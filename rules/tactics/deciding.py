"""Answering a rule's questions for creatures that play themselves."""

from collections.abc import Callable

from rules.core.fight import Creature, Id
from rules.core.questions import FACT, Decider, Question
from rules.core.table import Table
from rules.tactics.model import Move, Tactics

_ROLLS = ("dice", "check", "attack", "save")


class TacticsDecider(Decider):
    """Decides for those whom it `plays`. Dice, stated answers and all others' choices stay with the table's decider."""

    def __init__(self, table: Table, tactics: Tactics, plays: Callable[[Creature], bool] | None = None) -> None:
        """With no `plays`, it decides for everybody."""
        super().__init__()
        self.table = table
        self.tactics = tactics
        self.move: Move | None = None  # the one being played
        self._plays = plays
        self._gm = table.decider

    def state(self, name: str, *values: str) -> None:
        self._gm.state(name, *values)

    def was_stated(self, name: str) -> bool:
        return self._gm.was_stated(name)

    def take(self, name: str) -> str | None:
        return self._gm.take(name)

    def take_if(self, name: str, fits: Callable[[str], bool]) -> str | None:
        return self._gm.take_if(name, fits)

    def unused(self) -> dict[str, list[str]]:
        return self._gm.unused()

    def rolls_for(self, side: str) -> bool:
        return self._gm.rolls_for(side)

    def reacts_for(self, side: str) -> bool:
        if self._plays is None or self._gm.reacts_for(side):
            return True
        return any(creature.side == side and self._plays(creature) for creature in self.table.fight.people)

    def decide(self, question: Question) -> str | None:
        if question.kind in _ROLLS or question.name == FACT:
            return self._gm.decide(question)
        if question.who is None and question.kind in ("creature", "creatures"):
            return self._pick_reactors(question)
        if question.who is not None and self.chooses_for(question.who):
            planned = self.move.answers.get(question.name) if self.move else None
            if any(option.value == planned for option in question.options):
                return planned
            answer = self.tactics.answer(self.table, question, self.move)
            return self._gm.decide(question) if answer is None else answer
        if question.name == "offer" and question.who and not self._gm.reacts_for(self.table[question.who].side):
            return None
        return self._gm.decide(question)

    def chooses_for(self, who: Id) -> bool:
        return self._plays is None or self._plays(self.table[who])

    def _pick_reactors(self, question: Question) -> str | None:
        """One question is put to all who may react, and they may be of several sides."""
        ours = tuple(option for option in question.options if self.chooses_for(option.value))
        theirs = tuple(
            option
            for option in question.options
            if not self.chooses_for(option.value) and self._gm.reacts_for(self.table[option.value].side)
        )
        picked = self.tactics.answer(self.table, question._replace(options=ours), self.move) if ours else None
        if not theirs or (picked and question.kind == "creature"):
            return picked
        return ",".join(filter(None, (picked, self._gm.decide(question._replace(options=theirs)))))
