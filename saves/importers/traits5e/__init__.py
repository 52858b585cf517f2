"""A 5e monster's traits, reactions and one-off actions, as effects in the notation of `docs/effects.md`."""

from saves.importers.traits5e.actions import built_in_action
from saves.importers.traits5e.senses import plain_senses, read_senses
from saves.importers.traits5e.traits import read_trait

__all__ = ["built_in_action", "plain_senses", "read_senses", "read_trait"]
