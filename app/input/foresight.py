"""What the menu and the prompts say of a command before it is played."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from rules.commands import engine
from rules.commands.engine import Forecast
from rules.commands.verbs import Arg, Choice, Command, Context, Verb
from rules.core.table import Purpose
from rules.text.phrase import Refusal, say
from rules.text.wording import Words

_TRIED = 2  # of an argument's choices, which come likeliest first


def next_arg(verb: Verb, context: Context, skipped: frozenset[str] = frozenset()) -> Arg | None:
    """The next argument that the screen has to ask for."""
    missing = (arg for arg in verb.args if arg.name not in context.given and arg.name not in skipped)
    return next((arg for arg in missing if not arg.optional or (arg.asked and arg.asked(context))), None)


def choices_of(arg: Arg, context: Context) -> list[Choice]:
    return list(arg.choices(context)) if arg.choices else []


def forecast(verb: Verb, context: Context, purpose: Purpose = "preview") -> Forecast:
    """Nothing is known of a command while a required argument is missing."""
    if any(not arg.optional and arg.name not in context.given for arg in verb.args):
        return Forecast(None, ())
    command = Command(verb, context.actor, context.given, out_of_turn=True)
    return engine.foresee(context.fight, context.system, context.library, command, purpose)


def _completions(verb: Verb, context: Context) -> Iterator[Mapping[str, Any]]:
    arg = next_arg(verb, context)
    if arg is None or arg.choices is None:
        yield context.given
        return
    for choice in islice(arg.choices(context), _TRIED):
        value = [choice.value] if arg.kind == "creatures" else choice.value
        yield from _completions(verb, context._replace(given={**context.given, arg.name: value}))
    if arg.optional:
        yield context.given


def obstacle(verb: Verb, context: Context) -> Refusal | None:
    """Why a row of the menu is dimmed: its likeliest ways of being finished are all refused."""
    if not verb.acts:
        return None
    if context.actor is None:
        return Refusal("not-started", say("not-started"))
    first = None
    for given in _completions(verb, context):
        refusal = forecast(verb, context._replace(given=given), "check").refusal
        if refusal is None or refusal.rule == "input":
            return None
        first = first or refusal
    return first or Refusal("input", say("nothing-to-pick"))


def briefly(refusal: Refusal, words: Words) -> str:
    """For a row of a list, which has no room for a sentence."""
    brief = f"brief-{refusal.rule}"
    return f"({words(brief if brief in words.catalogue else refusal.reason)})"


def said(seen: Forecast, words: Words) -> list[str]:
    refused = [say("would-be-refused", reason=seen.refusal.reason)] if seen.refusal else []
    return [words(note).strip() for note in (*refused, *seen.notes)]
