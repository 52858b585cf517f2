"""Running a command: to play it, to see whether it is allowed, or to see what it would cost."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from rules.commands import roster
from rules.commands.verbs import Command
from rules.core import turns
from rules.core.fight import Fight, Id
from rules.core.library import Library
from rules.core.questions import Asked, Decider, DiceSettings, Prompter, Question
from rules.core.ruleset import AnyRuleset
from rules.core.table import Purpose, Refused, SeenEnough, Table
from rules.effects import grounds
from rules.text.phrase import BadInput, Fact, Phrase, Refusal


class Action(NamedTuple):
    fight: Fight
    facts: Sequence[Fact]


class Pending(NamedTuple):
    """A rule that has stopped at a question, and what it has told so far."""

    question: Question
    facts: Sequence[Fact]


class Forecast(NamedTuple):
    refusal: Refusal | None
    notes: Sequence[Phrase]
    fight: Fight | None = None  # as it would be at the first roll; None if the command is refused
    may_react: Mapping[str, Sequence[Id]] = {}


def play(
    fight: Fight,
    system: AnyRuleset,
    library: Library,
    command: Command,
    seed: int | Random,
    dice_settings: DiceSettings | None = None,
    replies: Sequence[str] | None = None,
) -> Action | Pending | Refusal:
    """`replies` are the GM's answers so far, and None where there is nobody to ask."""
    dice_settings = dice_settings or DiceSettings()
    decider = Decider(command.answers) if replies is None else Prompter(command.answers, replies, dice_settings)
    table = Table(fight, system, library, decider=decider, dice_settings=dice_settings, seed=seed)
    try:
        _run(table, command)
        for name, values in table.decider.unused().items():
            table.refuse("unused-answer", name=name, values=values)
    except Refused as refused:
        return refused.refusal
    except BadInput as error:
        return Refusal("input", error.phrase)
    except Asked as asked:
        return Pending(asked.question, table.facts)
    if command.overrule and not any(fact.phrase.id == "ruling" for fact in table.facts):
        table.log_secret("ruling-unneeded")
    if fight.started and not table.fight.ended and table.fight.over and not fight.over:
        table.log_secret("one-side-stands")
    return Action(table.fight, table.facts)


def foresee(fight: Fight, system: AnyRuleset, library: Library, command: Command, purpose: Purpose) -> Forecast:
    table = Table(fight, system, library, decider=Decider(command.answers), purpose=purpose)
    try:
        _run(table, command)
    except Refused as refused:
        return Forecast(refused.refusal, table.forecast)
    except BadInput as error:
        return Forecast(Refusal("input", error.phrase), table.forecast)
    except SeenEnough:
        pass
    return Forecast(None, table.forecast, table.fight, table.may_react)


def _run(table: Table, command: Command) -> None:
    verb, actor = command.verb, command.actor
    table.overrule, table.actor = command.overrule, actor
    if verb.acts and actor is not None:
        for refusal in turns.check_turn(table.fight, actor):
            if command.out_of_turn and refusal.rule == "not-your-turn":
                table.note_ruling(refusal)
            else:
                table.require([refusal])
        table.require(turns.check_able(table.fight, table.system, actor))
    before = table.fight
    verb.rule(table, actor, **command.args)
    if (
        verb.acts
        and actor is not None
        and actor == before.interrupter
        and actor in table.fight.creatures
        and table[actor].left != before[actor].left
    ):
        turns.end_interruption(table)
    roster.send_summons_back(table)
    grounds.forget_strays(table)
