"""The notation of effects, with 5e's words."""

from rules.dnd5e.vocabulary import ABILITIES, CONDITIONS, DAMAGE_KINDS, SPECIALS, VOCABULARY
from rules.effects.notation import Notation

NOTATION = Notation(VOCABULARY, CONDITIONS, DAMAGE_KINDS, ABILITIES, specials=lambda: SPECIALS)
