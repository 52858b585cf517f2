"""A game as the application holds it: its ruleset, its commands and its views."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Generic

from attrs import frozen

from rules.commands.verbs import Verb
from rules.core.fight import B, Creature, S
from rules.core.ruleset import Ruleset
from rules.core.table import Table
from rules.tactics.verbs import AUTO
from rules.text.matching import fold
from rules.views.hooks import Views

if TYPE_CHECKING:
    from rules.tactics.model import Tactics


@frozen(kw_only=True, eq=False, repr=False)
class System(Ruleset[Table[S, B], S, B], Generic[S, B]):
    views: Views[S, B]
    commands: Sequence[Verb]
    message_contexts: Sequence[str]  # the parts of a message file that it uses; a later one overrides an earlier
    load_tactics: Callable[[], "Tactics"] | None = None  # imports them, which the first screen need not wait for

    @cached_property
    def tactics(self) -> "Tactics":
        assert self.load_tactics is not None, "only a game with tactics has the verb that asks for them"
        return self.load_tactics()

    def unplayed(self, creature: Creature[S]) -> list[str]:
        return self.views.unplayed(creature)

    @cached_property
    def verbs(self) -> dict[str, Verb]:
        return {verb.name: verb for verb in self.commands} | ({AUTO.name: AUTO} if self.load_tactics else {})

    @cached_property
    def _spellings(self) -> dict[str, Verb]:
        forms = {
            fold(form): verb
            for name, verb in self.verbs.items()
            for form in self.vocabulary.get(name, "").split("|")
            if form
        }
        return forms | self.verbs

    def find_verb(self, word: str) -> Verb | None:
        """By its name, or by a word of the game's vocabulary."""
        return self._spellings.get(fold(word))
