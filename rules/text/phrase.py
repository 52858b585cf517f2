"""Sentences as data. They are worded only when shown, so one log reads in any language and to any audience."""

from typing import Any, NamedTuple

_PLAIN = frozenset({str, int, float, bool, dict})


class Phrase:
    """A message id and its arguments. Build one with `say`, and leave a list alone once it has been given."""

    __slots__ = ("_args", "_given", "id")

    def __init__(self, id: str, given: dict[str, Any]) -> None:
        self.id = id
        self._given = given
        self._args: dict[str, Any] | None = None

    @property
    def args(self) -> dict[str, Any]:
        """As plain JSON data. Most phrases are never read, so it is made only now."""
        if self._args is None:
            self._args = self._given = {name: encode(value) for name, value in self._given.items()}
        return self._args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and self.id == other.id and self.args == other.args

    def __repr__(self) -> str:
        return f"Phrase({self.id!r}, {self.args!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Phrase, (self.id, self.args)


class Term(str):
    """A word of the game, such as a condition or an SRD weapon, which is translated when shown."""

    __slots__ = ()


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
    return Phrase(message, args)


def refusal(message: str, /, **args: object) -> Refusal:
    """A message id such as `not-engaged/feature` is one wording of the rule `not-engaged`."""
    return Refusal(message.partition("/")[0], Phrase(message, args))


def encode(value: object) -> Any:
    """Turn an argument into JSON data that still says what kind of thing it was."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Term):
        return {"term": str(value)}
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Phrase):
        return {"say": value.id, "with": value.args}
    if isinstance(value, Secret):
        return {"secret": encode(value.value)}
    if isinstance(value, (list, tuple)):
        return [encode(item) for item in value]
    mention = getattr(value, "mention", None)
    return mention() if mention else value


def terms(words: Any) -> list[Term]:
    return [Term(word) for word in words]
