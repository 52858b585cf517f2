"""The notation of effects, with 5e's words."""

from rules.dnd5e.vocabulary import ABILITIES, CONDITIONS, DAMAGE_KINDS, VOCABULARY
from rules.effects.notation import Notation

PLAIN_NOTATION = Notation(VOCABULARY, CONDITIONS, DAMAGE_KINDS, ABILITIES)  # it knows no `special`
