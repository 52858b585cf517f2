"""The table that a rule plays on: the fight so far, the facts told, and the way to ask."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, Literal

from rules.core import readers
from rules.core.fight import B, Cost, Creature, Fight, Id, S
from rules.core.frozen import copy_with, evolve
from rules.core.library import Library
from rules.core.names import find_creature
from rules.core.odds import TooManyOutcomes
from rules.core.questions import Decider, DiceSettings, Option, Question
from rules.core.ruleset import Ruleset
from rules.text.phrase import Fact, Phrase, Refusal, Term, refusal, say

# `check` runs a rule as far as its first change; `preview` runs it as far as its first roll.
Purpose = Literal["play", "check", "preview"]

_NOBODY = ("no", "none", "нет")
_USUAL_DICE = DiceSettings()


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.rule)
        self.refusal = refusal


class SeenEnough(Exception):
    """Ends a check or a preview."""


class Table(Generic[S, B]):
    def __init__(
        self,
        fight: Fight[S, B],
        system: Ruleset["Table[S, B]", S, B],
        library: Library,
        *,
        decider: Decider | None = None,
        dice_settings: DiceSettings | None = None,
        seed: int | Random = 0,
        purpose: Purpose = "play",
    ) -> None:
        self.fight = fight
        self.system = system
        self.rules = system.rules
        self.library = library
        self.decider = decider or Decider()
        self.dice_settings = dice_settings or _USUAL_DICE
        self.purpose = purpose
        self.overrule = False
        self.may_be_amended = True  # no GM takes back the hits of a simulated fight
        self.actor: Id | None = None
        self.facts: list[Fact] = []
        self.forecast: list[Phrase] = []
        self.may_react: dict[str, list[Id]] = {}  # by the question's name, for a preview
        self.in_secret = False
        self.depth = 0  # of triggers within triggers
        self.expiring = False  # what is ending now has run its whole time
        self.looping = False  # they went too deep, and all are stopped until the first has finished
        self._random = seed  # seeded only at the first roll, as most commands have none

    def __getitem__(self, creature: Id) -> Creature[S]:
        return self.fight.creatures[creature]

    # Changing the fight. Its values are changed with `evolve`, whose keywords mypy checks, or through `editors.py`.

    def set_fight(self, fight: Fight[S, B]) -> None:
        if self.purpose == "check":
            raise SeenEnough
        self.fight = fight

    def put(self, *creatures: Creature[S]) -> None:
        everyone, same_line_up = self.fight.creatures.copy(), True
        for creature in creatures:
            earlier = everyone.get(creature.id)
            if earlier is None or earlier.memo is not creature.memo:
                same_line_up = False
            everyone[creature.id] = creature
        self.set_fight(copy_with(self.fight, {"creatures": everyone}, same_line_up))

    def spend(self, creature: Id, *costs: Cost) -> None:
        """Pay what the creature has of these. It never goes into debt, even when overruled."""
        self.require(check_left(self[creature], *costs))
        self.forfeit(creature, *costs)

    def forfeit(self, creature: Id, *costs: Cost) -> None:
        me = self.fight.creatures[creature]
        self.put(evolve(me, left=tuple([cost for cost in me.left if cost not in costs])))

    # Checking and telling

    def require(self, refusals: Iterable[Refusal]) -> None:
        for objection in refusals:
            if not self.overrule:
                raise Refused(objection)
            self.note_ruling(objection)

    def refuse(self, message: str, /, **args: object) -> None:
        self.require([refusal(message, **args)])

    def note_ruling(self, overruled: Refusal) -> None:
        fact = Fact(say("ruling", reason=overruled.reason), secret=True)
        if fact not in self.facts:
            self.facts.append(fact)

    def log(self, message: str, /, **args: object) -> None:
        self.facts.append(Fact(Phrase(message, args), self.in_secret))

    def log_at(self, place: int, message: str, /, **args: object) -> None:
        """Put a line above those that have been told since there were `place` of them."""
        self.facts.insert(place, Fact(Phrase(message, args), self.in_secret))

    def log_secret(self, message: str, /, **args: object) -> None:
        """Tell the GM alone."""
        self.facts.append(Fact(Phrase(message, args), secret=True))

    def forewarn(self, message: str, /, **args: object) -> None:
        """Name a cost that the GM should see before choosing."""
        self.forecast.append(Phrase(message, args))

    def foresee(self, odds: Callable[[], Iterable[Phrase]]) -> None:
        """In a preview, give the odds of what is about to be rolled, and stop."""
        if self.purpose == "preview":
            try:
                self.forecast.extend(odds())
            except TooManyOutcomes:
                self.forewarn("no-odds")
        if self.purpose != "play":
            raise SeenEnough

    # Asking

    def face(self, sides: int) -> int:
        """Roll one die. The same seed gives the same faces each time that the rule runs again."""
        if self.purpose != "play":
            raise SeenEnough
        if isinstance(self._random, int):
            self._random = Random(self._random)
        return self._random.randrange(sides) + 1

    def ask(self, question: Question) -> str | None:
        """The stated answer, or else the decider's. A check or a preview asks nobody."""
        stated = self.decider.take(question.name)
        if stated or self.purpose != "play":
            return stated
        return self.decider.decide(question)

    def confirm(
        self,
        name: str,
        who: Id | None,
        prompt: Phrase,
        *,
        default: bool = False,
        foreseen: bool = False,
        obvious: bool = False,
        about: object = None,
    ) -> bool:
        """Ask for yes or no. With no answer it is no; `default` is only what Enter means on the screen."""
        usual = "yes" if default else ""
        answer = self.ask(
            Question(name, who, "yes-no", prompt, default=usual, foreseen=foreseen, obvious=obvious, about=about)
        )
        return bool(answer) and readers.yes_no(answer)

    def offer(self, name: str, who: Id, prompt: Phrase, about: object = None) -> bool:
        """Ask whether a creature takes a reaction, unless the settings have silenced its side."""
        asked = self.decider.was_stated(name) or self.decider.reacts_for(self[who].side)
        return asked and self.confirm(name, who, prompt, about=about)

    def number(self, name: str, who: Id, prompt: Phrase, default: str = "") -> int | None:
        answer = self.ask(Question(name, who, "number", prompt, default=default, foreseen=True))
        return readers.whole(answer) if answer else None

    def choose(
        self, name: str, who: Id | None, prompt: Phrase, values: Sequence[str], default: str, *, ask: bool = True
    ) -> str:
        """Without `ask`, only a stated answer counts."""
        options = tuple(Option(value, say("just", what=Term(value))) for value in values)
        answer = self.ask(Question(name, who, "choice", prompt, options, default)) if ask else self.decider.take(name)
        if not answer or answer in values:
            return answer or default
        russian = {value.lower(): self.library.russian(value) for value in values}
        return readers.one_of(values, russian | dict(self.system.vocabulary))(answer)

    def pick_creature(self, name: str, who: Id | None, prompt: Phrase, among: Sequence[Id]) -> Id | None:
        return next(iter(self._pick(Question(name, who, "creature", prompt), among)), None)

    def _pick(self, question: Question, among: Sequence[Id]) -> list[Id]:
        if not among:
            return []
        options = tuple([Option(creature, self[creature].label) for creature in among])
        answer = self.ask(question._replace(options=options))
        return answer.split(",") if answer else []

    def reactors(
        self, name: str, prompt: Phrase, nearby: Iterable[Id], barred: Callable[[Id], Phrase | None], *, many: bool
    ) -> list[Id]:
        """Ask who takes a reaction. All who may share one question; `barred` says why another may not."""
        if self.decider.was_stated(name):
            return self._stated_reactors(name, barred, many=many)
        able = [creature for creature in nearby if not barred(creature)]
        if not able:
            return []
        self.may_react.setdefault(name, []).extend(able)
        self.forewarn(f"may-{name}", who=self.fight.each(able[:6]))
        asked = [creature for creature in able if self.decider.reacts_for(self[creature].side)]
        return self._pick(Question(name, None, "creatures" if many else "creature", prompt), asked)

    def _stated_reactors(self, name: str, barred: Callable[[Id], Phrase | None], *, many: bool) -> list[Id]:
        named = []
        while word := self.decider.take(name):
            if word.lower() not in _NOBODY:
                named.append(find_creature(self.fight, word))
            if not many:
                break
        for creature in named:
            if reason := barred(creature):
                self.require([Refusal("unused-answer", reason)])
        return list(dict.fromkeys(named))


def check_left(creature: Creature, *costs: Cost) -> Iterable[Refusal]:
    return [refusal(f"no-{cost}", who=creature) for cost in costs if cost not in creature.left]
