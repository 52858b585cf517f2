"""Rolling: from faces that were typed, from a total that was called, or at random. Every roll says how it got there."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.core import readers
from rules.core.dice import MOST_DICE, Dice, Die, Part
from rules.core.fight import Creature, Id
from rules.core.odds import average
from rules.core.questions import Question
from rules.core.table import Table
from rules.text.phrase import BadInput, Phrase, Term, say


class Mod(NamedTuple):
    """A named number, or named dice, added to a roll."""

    label: Phrase
    amount: Dice


class Rolled(NamedTuple):
    total: int
    working: Phrase


@lru_cache(maxsize=1024)
def mod(label: str, amount: int | Dice) -> Mod:
    return Mod(say("just", what=Term(label)), Dice(flat=amount) if isinstance(amount, int) else amount)


def mods(*pairs: tuple[str, int]) -> list[Mod]:
    """Those of the named numbers that are not 0."""
    return [mod(label, amount) for label, amount in pairs if amount]


def added(modifiers: Iterable[Mod]) -> Dice:
    dice: tuple[Die, ...] = ()
    flat = 0
    for bonus in modifiers:
        dice += bonus.amount.dice
        flat += bonus.amount.flat
    return Dice(dice, flat)


def condition_mods(creature: Creature, field: Literal["attack", "saves", "ac", "damage"]) -> list[Mod]:
    """What the creature's conditions add to its `attack`, `saves`, `ac` or `damage`."""
    if not creature.conditions:
        return []
    return [
        mod(condition.name, getattr(condition, field)) for condition in creature.conditions if getattr(condition, field)
    ]


def gm_mods(amount: Dice | None) -> list[Mod]:
    return [mod("GM", amount)] if amount else []


def face(table: Table, sides: int) -> int:
    typed = table.decider.take(f"d{sides}")
    if typed and not typed.isdigit():
        raise BadInput("total-not-wanted", value=typed)
    return int(typed) if typed else table.face(sides)


def _throw(table: Table, die: Die, times: int) -> Rolled:
    """`times` throws of the same dice. They may be answered as one total, as a total each, or face by face."""
    number = die.number * times
    if number > MOST_DICE:
        raise BadInput("too-many-dice", limit=MOST_DICE)
    name = _name_of(die, times)
    if not die.keep and not table.decider.unused():
        faces = [table.face(die.sides) for _ in range(number)]
        return Rolled(sum(faces), say("dice-faces", dice=name, faces=faces))
    if not die.keep and (total := table.decider.take(name)):
        return Rolled(int(total), say("dice-total", dice=name, total=int(total)))
    totals, shown = [], []
    for _ in range(times):
        typed = table.decider.take(f"{die.number}d{die.sides}")
        faces = [int(typed)] if typed else [face(table, die.sides) for _ in range(die.number)]
        totals.append(die.total(faces))
        shown += faces
    return Rolled(sum(totals), say("dice-faces", dice=name, faces=shown))


@lru_cache(maxsize=256)
def _name_of(die: Die, times: int) -> str:
    return str(die._replace(number=die.number * times))


def _step(sign: int, what: object, *, first: bool) -> Phrase:
    plus = "" if first else "+"
    return say("step", sign="-" if sign < 0 else plus, what=what)


def throw(table: Table, dice: Dice, times: int = 1) -> Rolled:
    """Roll the dice `times` over, and add the flat number once. Nobody is asked."""
    total = dice.flat
    steps: list[Phrase] = []
    for die in dice.dice:
        rolled = _throw(table, die, times)
        total += die.sign * rolled.total
        steps.append(_step(die.sign, rolled.working, first=not steps))
    if dice.flat or not steps:
        steps.append(_step(dice.flat, abs(dice.flat), first=not steps))
    return Rolled(total, say("steps", steps=steps))


def apply_mods(table: Table, modifiers: Iterable[Mod]) -> tuple[int, list[Phrase]]:
    total, steps = 0, []
    for bonus in modifiers:
        if bonus.amount.dice:
            rolled = throw(table, bonus.amount)
            total += rolled.total
            steps.append(say("mod-dice", amount=rolled.total, label=bonus.label, working=rolled.working))
        else:
            total += bonus.amount.flat
            steps.append(say("mod-flat", amount=bonus.amount.flat, label=bonus.label))
    return total, steps


def _is_answered(table: Table, dice: Dice) -> bool:
    return any(name.endswith(f"d{die.sides}") for die in dice.dice for name in table.decider.unused())


def _may_be_called(table: Table, who: Id | None, dice: Dice) -> bool:
    if who is None or not dice.dice or not table.decider.rolls_for(table[who].side):
        return False
    return not _is_answered(table, dice)


def roll(table: Table, who: Id | None, dice: Dice, purpose: Phrase, *, foreseen: bool | None = None) -> Rolled:
    """Roll dice that belong to `who`. On the screen their total may be typed, and it must be one that they can give."""
    called = None
    if _may_be_called(table, who, dice):
        prompt = say("ask-dice", what=purpose, dice=str(dice))
        expected = who == table.actor if foreseen is None else foreseen
        called = table.ask(Question("total", who, "dice", prompt, foreseen=expected))
    if not called:
        return throw(table, dice)
    ends = [sorted(die.sign * (abs(die.keep) or die.number) * end for end in (1, die.sides)) for die in dice.dice]
    total = readers.within(*(dice.flat + sum(pair[side] for pair in ends) for side in (0, 1)))(called)
    return Rolled(total, say("dice-total", dice=str(dice), total=total))


def _repeated(dice: Dice, times: int) -> Dice:
    return Dice(tuple(die._replace(number=die.number * times) for die in dice.dice), dice.flat)


def roll_damage(
    table: Table, who: Id | None, parts: Sequence[Part], times: Sequence[int] = (), message: str = "damage"
) -> list[tuple[int, str]]:
    """Roll each part apart, its dice as many `times` as given for it. A player may call any total."""
    amounts = []
    for part, repeat in zip(parts, [*times, *[1] * len(parts)], strict=False):
        called = None
        if who and _may_be_called(table, who, part.dice):
            shown = _repeated(part.dice, repeat)
            prompt = say(f"ask-{message}", who=table[who], dice=str(shown), kind=Term(part.kind))
            called = table.ask(Question("total", who, "dice", prompt, foreseen=who == table.actor))
        if called:
            rolled = Rolled(readers.natural(called), say("as-called"))
        elif table.dice_settings.damage == "average" and part.dice.dice and not _is_answered(table, part.dice):
            shown = _repeated(part.dice, repeat)
            rolled = Rolled(average(shown), say("as-average", dice=str(shown)))
        else:
            rolled = throw(table, part.dice, repeat)
        if part.dice.dice:
            table.log(f"{message}-rolled", working=rolled.working, total=rolled.total, kind=Term(part.kind))
        amounts.append((rolled.total, part.kind))
    return amounts


def called_damage(table: Table, who: Id, *, needed: bool) -> list[tuple[int, str]] | None:
    """Damage as the player called it: `dealt=9`, `dealt="9 fire"` or dice. It is asked for only if `needed`."""
    answer = table.decider.take("dealt")
    if answer is None and needed:
        answer = table.ask(Question("dealt", who, "number", say("ask-dealt", who=table[who]), foreseen=True))
        if not answer:
            table.log("no-damage-called")
            return []
    if answer is None:
        return None
    return roll_damage(table, None, table.system.read_damage(re.sub(r"(?<=\d)(?=[^\W\d]{2})", " ", answer)))
