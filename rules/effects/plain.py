"""Effects for a game that gives them no rules of its own: enough for what the GM puts on a condition."""

from collections.abc import Sequence
from fractions import Fraction

from rules.core import health
from rules.core.fight import Creature, Fight
from rules.core.moment import EffectBook, EffectRules, Moment, Saved
from rules.core.table import Table
from rules.core.values import Amounts
from rules.effects.clauses import COMMON_TESTS
from rules.effects.modifiers import giving, modifiers
from rules.effects.notation import Notation
from rules.effects.players import COMMON_PLAYERS
from rules.text.matching import Vocabulary
from rules.text.phrase import Phrase, Term, say

PLAIN_EFFECTS = EffectRules[Table](
    book=EffectBook(tests=COMMON_TESTS),
    players=COMMON_PLAYERS,
    roll_save=lambda table, who, save: Saved(table.rules.save(table, who, save)),
)


def plain_notation(
    vocabulary: Vocabulary, conditions: Sequence[str], kinds: Sequence[str], saves: Sequence[str]
) -> Notation:
    """It takes only the steps and the tests that every game plays."""
    return Notation(vocabulary, conditions, kinds, saves, tests=tuple(COMMON_TESTS), playable=tuple(COMMON_PLAYERS))


def defended(
    fight: Fight, creature: Creature, amounts: Amounts, tags: Sequence[str], vulnerable: Fraction
) -> tuple[Amounts, list[Phrase]]:
    """Damage after the defences that effects give. Resistance halves it, and vulnerability is the game's own factor."""
    if not any(condition.effect for condition in creature.conditions):
        return amounts, []
    factors = {"immune": Fraction(0), "resist": Fraction(1, 2), "vulnerable": vulnerable}
    left, reasons = [], []
    for kind, amount in health.by_kind(amounts).items():
        found = modifiers(PLAIN_EFFECTS.book, fight, "taken", Moment(creature.id, tags=frozenset(tags), kinds=(kind,)))
        for word, factor in factors.items():
            if amount and giving(found, word):
                reasons.append(
                    say("defended", why=Term(word), kind=Term(kind), before=amount, after=int(amount * factor))
                )
                amount = int(amount * factor)
        left.append((amount, kind))
    return left, reasons


def is_immune(fight: Fight, creature: Creature, condition: str) -> bool:
    found = modifiers(PLAIN_EFFECTS.book, fight, "condition", Moment(creature.id, against=(condition,)))
    return bool(giving(found, "immune"))
