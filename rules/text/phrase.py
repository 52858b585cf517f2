"""Sentences as data. They are worded only when shown, so one log reads in any language and to any audience."""

from typing import Any, NamedTuple


class Phrase(NamedTuple):
    """A message id and its arguments, which are plain JSON data. Build one with `say`."""

    id: str
    args: dict[str, Any]


class Term(str):
    """A word of the game, such as a condition or an SRD weapon, which is translated when shown."""


class Secret(NamedTuple):
    """A part of a sentence that only the GM may read."""

    value: object


class Fact(NamedTuple):
    """One line of the log."""

    phrase: Phrase
    secret: bool = False


class Refusal(NamedTuple):
    """Why a command is not allowed: the rule's stable id, and a sentence about these creatures."""

    rule: str
    reason: Phrase


class BadInput(Exception):
    """Text that cannot be understood. `line` is its line, if it came from a file."""

    def __init__(self, message: str, where: object = None, /, **args: object) -> None:
        super().__init__(message)
        self.phrase = say(message, **args)
        self.line: int | None = getattr(where, "line", None)


def say(message: str, /, **args: object) -> Phrase:
    return Phrase(message, {name: encode(value) for name, value in args.items()})


def refusal(message: str, /, **args: object) -> Refusal:
    """A message id such as `not-engaged/feature` is one wording of the rule `not-engaged`."""
    return Refusal(message.partition("/")[0], say(message, **args))


def encode(value: object) -> Any:
    """Turn an argument into JSON data that still says what kind of thing it was."""
    if isinstance(value, Term):
        return {"term": str(value)}
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Phrase):
        return {"say": value.id, "with": value.args}
    if isinstance(value, Secret):
        return {"secret": encode(value.value)}
    if isinstance(value, list | tuple):
        return [encode(item) for item in value]
    mention = getattr(value, "mention", None)
    return mention() if mention else value


def terms(words: Any) -> list[Term]:
    return [Term(word) for word in words]
