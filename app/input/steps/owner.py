"""The command that a step helps to build, as the step sees it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from app.input.controller import KeyController
from rules.commands.verbs import Arg, Context, Verb


class PartialCommand(NamedTuple):
    given: Mapping[str, Any]
    shown: tuple[str, ...] = ()  # what has been chosen, in words
    skipped: frozenset[str] = frozenset()
    answers: Mapping[str, Any] = {}


class StepOwner(Protocol):
    controller: KeyController
    verb: Verb

    @property
    def so_far(self) -> PartialCommand: ...

    def context(self, more: Mapping[str, Any] | None = None) -> Context:
        """With the arguments so far, and any `more`."""

    def give(self, value: Any, shown: str, tail: str = "", verb: Verb | None = None) -> None:
        """Settle the step's argument. `tail` holds typed options; `verb` is played in place of the one begun."""

    def give_text(self, text: str) -> None:
        """Typed text may hold this argument and all after it."""

    def spaced(self, text: str) -> str:
        """`28fire` is `28 fire`."""

    def skip(self) -> None:
        """Leave out the step's argument, which is optional."""

    def amend(self, so_far: PartialCommand) -> None:
        """Change what was given earlier, and stay at this step."""

    def following(self) -> Arg | None:
        """The next required argument."""
