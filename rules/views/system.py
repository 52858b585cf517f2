"""A game as the application holds it: its ruleset, its commands and its views."""

from collections.abc import Sequence
from functools import cached_property
from typing import Generic

from attrs import frozen

from rules.commands.verbs import Verb
from rules.core.fight import B, S
from rules.core.ruleset import Ruleset
from rules.core.table import Table
from rules.text.matching import fold
from rules.views.hooks import Views


@frozen(kw_only=True, eq=False, repr=False)
class System(Ruleset[Table[S, B], S, B], Generic[S, B]):
    views: Views[S, B]
    commands: Sequence[Verb]
    message_contexts: Sequence[str]  # the parts of a message file that it uses; a later one overrides an earlier

    @cached_property
    def verbs(self) -> dict[str, Verb]:
        return {verb.name: verb for verb in self.commands}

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
