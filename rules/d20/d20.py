"""A d20 test: built by a pure function, then rolled by the rule or read for its odds."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.core import readers
from rules.core.dice import Dice, Die
from rules.core.fight import Creature, Id
from rules.core.health import private
from rules.core.odds import Spread, combine, expect, spread
from rules.core.questions import Question
from rules.core.rolls import Mod, added, apply_mods
from rules.core.table import Table
from rules.text.phrase import BadInput, Phrase, say

Kind = Literal["check", "attack", "save"]

_DIE_WITH = {0: Die(1, 20), 1: Die(2, 20, keep=1), -1: Die(2, 20, keep=-1)}


class Test(NamedTuple):
    who: Id
    label: Phrase
    mods: tuple[Mod, ...] = ()
    known: bool = True  # false if the creature's own modifier is not on its sheet
    advantage: tuple[Phrase, ...] = ()
    disadvantage: tuple[Phrase, ...] = ()
    fails_by: str = ""  # what makes it fail with no roll

    @property
    def net_advantage(self) -> int:
        """Any advantage and any disadvantage cancel."""
        return bool(self.advantage) - bool(self.disadvantage)

    @property
    def die(self) -> Die:
        return _DIE_WITH[self.net_advantage]

    @property
    def reasons(self) -> list[Phrase]:
        if not (self.advantage or self.disadvantage):
            return []
        sources = (("advantage", self.advantage), ("disadvantage", self.disadvantage))
        return [say(f"with-{kind}", reasons=reasons) for kind, reasons in sources if reasons]


class Outcome(NamedTuple):
    total: int
    working: Phrase
    natural: int | None = None  # unknown for a called total
    verdict: bool | None = None  # a save that was answered with yes or no
    threat: bool = False  # a called total that the player says is in the critical range
    faces: tuple[int, ...] = ()

    def reaches(self, number: int) -> bool:
        return self.total >= number if self.verdict is None else self.verdict


def roll_d20(table: Table, test: Test, kind: Kind = "check") -> Outcome:
    answer = table.decider.take("d20")
    if answer is None:
        return _ask(table, test, kind)
    if answer.isdigit():
        return _from_faces(table, test, [int(answer)])
    critical = kind == "attack" and readers.yes_no(table.decider.take("crit") or "no")
    return Outcome(int(answer[1:]), say("as-called"), 20 if critical else None)


def _ask(table: Table, test: Test, kind: Kind) -> Outcome:
    who = table[test.who]
    if test.known and not table.decider.rolls_for(who.side):
        return _from_faces(table, test, [])
    by_face = test.known and table.dice_settings.entry == "face"
    details = test.reasons
    if test.mods:
        details.insert(0, say("bonus-shown", bonus=_signed(added(test.mods))))
    aside = say("aside", what=details) if details else ""
    prompt = say("ask-face" if by_face else "ask-total", who=who, what=test.label, aside=aside)
    expected = table.actor in (test.who, None)
    reply = table.ask(Question("d20", test.who, "check" if by_face else kind, prompt, foreseen=expected)) or ""
    if reply in ("yes", "no"):
        return Outcome(0, say("as-called"), verdict=reply == "yes")
    if reply in ("crit", "fumble"):
        return _from_faces(table, test, [20 if reply == "crit" else 1] * test.die.number)
    if by_face or not reply:
        faces = [readers.within(1, 20)(word) for word in re.findall(r"[^\s,]+", reply)]
        if len(faces) > test.die.number:
            raise BadInput("too-many-faces", n=test.die.number)
        return _from_faces(table, test, faces)
    return Outcome(readers.whole(reply.removesuffix("crit")), say("as-called"), threat=reply.endswith("crit"))


def _from_faces(table: Table, test: Test, faces: list[int]) -> Outcome:
    die = test.die
    while len(faces) < die.number:
        typed = table.decider.take("d20")
        if typed and not typed.isdigit():
            raise BadInput("total-not-wanted", value=typed)
        faces.append(int(typed) if typed else table.face(20))
    natural = die.total(faces)
    bonus, steps = apply_mods(table, test.mods)
    if not test.known:
        steps.append(say("no-modifier"))
    if reasons := test.reasons:
        steps.append(say("aside", what=reasons))
    working = say("spaced", parts=[say("d20-working", faces=faces), *steps])
    return Outcome(natural + bonus, working, natural, faces=tuple(faces))


def reroll_one(table: Table, test: Test, outcome: Outcome, kind: Kind) -> Outcome:
    """Of two dice, the higher stays."""
    if len(outcome.faces) < 2:
        return roll_d20(table, test, kind)
    alone = roll_d20(table, Test(test.who, say("just", what="d20")))
    return _from_faces(table, test, [max(outcome.faces), readers.within(1, 20)(str(alone.total))])


def _signed(dice: Dice) -> str:
    return str(dice) if str(dice).startswith("-") else f"+{dice}"


def totals(test: Test) -> Spread:
    return combine(spread(Dice((test.die,))), spread(added(test.mods)))


def chance(test: Test, succeeds: Callable[[int, int], bool | Fraction]) -> Fraction:
    """The exact chance that `succeeds(natural, total)` holds."""
    bonus = spread(added(test.mods))

    def good_ways(face: int) -> int | Fraction:
        return sum(ways * succeeds(face, face + extra) for extra, ways in bonus.items())

    return expect(spread(Dice((test.die,))), good_ways) / sum(bonus.values())


def hits(natural: int | None, total: int, number: int) -> bool:
    """A natural 20 always succeeds and a natural 1 always fails."""
    return natural == 20 or (natural != 1 and total >= number)


def chance_to_hit(test: Test, number: int, steps: Iterable[Mod] = ()) -> Fraction:
    """The chance to reach a number, to which `steps` are added, where a natural 20 and a natural 1 decide."""
    numbers = spread(added(steps).plus(number))
    return expect(numbers, lambda needed: chance(test, lambda face, total: hits(face, total, needed)))


def roll_check(table: Table, test: Test) -> int:
    outcome = roll_d20(table, test)
    table.log("check-roll", who=table[test.who], what=test.label, working=outcome.working, total=outcome.total)
    return outcome.total


def roll_initiative(table: Table, test: Test) -> int:
    outcome = roll_d20(table, test)
    table.log("initiative-rolled", who=table[test.who], working=outcome.working, total=outcome.total)
    return outcome.total


def judge_hit(table: Table, outcome: Outcome, foe: Creature, ac: int | None) -> bool:
    """With no AC to compare, the GM is shown the total and asked."""
    if ac is None and outcome.natural not in (1, 20):
        return table.confirm("hit", None, say("ask-hit", total=outcome.total, target=foe), foreseen=True)
    return hits(outcome.natural, outcome.total, ac or 0)


def tell_attack(
    table: Table,
    outcome: Outcome,
    foe: Creature,
    ac: int | None,
    steps: list[Phrase],
    end: str,
    base: int | None = None,
    message: str = "against-ac",
) -> None:
    aside = say("aside", what=[base, *steps]) if steps else ""
    against = "" if ac is None else private(foe, say(message, ac=ac, aside=aside))
    table.log("attack-roll", working=outcome.working, total=outcome.total, against=against, result=say(end))


def tell_save(table: Table, test: Test, outcome: Outcome, dc: int, success: bool) -> None:
    who, result = table[test.who], say("success" if success else "failure")
    working = "" if outcome.verdict is not None else say("equals", working=outcome.working, total=outcome.total)
    table.log("save-roll", who=who, what=test.label, dc=dc, working=working, result=result)
