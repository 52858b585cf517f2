"""The options of a command that have keys of their own while its target is being picked."""

from collections.abc import Mapping
from typing import Any

from app.input.foresight import briefly, choices_of, forecast
from rules.commands.verbs import Arg, Choice, Context, Verb
from rules.text.phrase import Phrase, Term, say
from rules.text.wording import Words


def on_offer(verb: Verb, context: Context) -> dict[str, Arg]:
    """By key. One that is already on stays on offer, so that it can be turned off."""
    return {
        option.key: option
        for option in verb.options
        if option.key and (option.offered is None or option.name in context.given or option.offered(context))
    }


def usual(verb: Verb, context: Context) -> Mapping[str, Any]:
    return verb.usual(context) if verb.usual and context.actor else {}


def without(given: Mapping[str, Any], option: Arg) -> dict[str, Any]:
    return {name: value for name, value in given.items() if name != option.name}


def chosen(verb: Verb, given: Mapping[str, Any]) -> list[object]:
    """Those that are on, in words."""
    shown: list[object] = []
    for option in verb.options:
        if not option.key or option.name not in given:
            continue
        if option.kind == "flag":
            shown.append(Term(option.name))
        else:
            shown.append(say("option-is", name=Term(option.name), value=Term(str(given[option.name]))))
    return shown


def choices_with_odds(verb: Verb, option: Arg, context: Context, words: Words) -> list[Choice]:
    def odds(choice: Choice) -> Phrase:
        seen = forecast(verb, context._replace(given={**context.given, option.name: choice.value}))
        if seen.refusal:
            return say("just", what=briefly(seen.refusal, words))
        figures = [note for note in seen.notes if note.id.startswith("odds")]
        return say("dotted", parts=[choice.detail, *figures] if choice.detail else figures)

    return [choice._replace(detail=odds(choice)) for choice in choices_of(option, context)]
