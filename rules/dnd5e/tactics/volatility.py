"""Which effects hang on things that change from blow to blow, so that their odds may not be remembered."""

import attrs

from rules.core.effect import ApplyStep, AreaStep, Clause, Effect, Modifier
from rules.dnd5e.vocabulary import CONDITIONS

# The tests that read nothing but two profiles, how the two stand (see `ledger.py`), and the attack or spell itself.
_SETTLED = {
    *("is", "has-mine", "size-at-most", "score-at-most", "immune", "senses", "cr-at-most", "can-act", "can-hear"),
    *("wears-metal", "dead", "in", "foe", "ally", "myself", "source", "linked", "held", "sees", "seen"),
    *("ally-on-target", "sneak-attack", "melee", "ranged", "weapon", "spell", "magical", "critical", "opportunity"),
    *("finesse", "advantage", "disadvantage", "concentration", "strength-based", "line", "dropped", "by-attack"),
    *("at-foe", "at-other", "verbal", "with", "ability", "against", "damage", "rolled", "failed-by", "total-at-most"),
    *("amount-at-least", "amount-at-most", "level-at-most", "own-level-at-most", "slot-at-least", "stacks-at-least"),
}
_BEARING_ON_ROLLS = {
    *("attack", "attacked", "affected", "damage", "taken", "condition", "ac", "save", "check"),
    *("sight", "hearing", "seen", "healing", "spells"),
}


def shifts_rolls(modifier: Modifier) -> bool:
    return modifier.to in _BEARING_ON_ROLLS


def bears_on_rolls(effect: Effect) -> bool:
    return any(map(shifts_rolls, effect.modifiers)) or any("hitting" in trigger.on for trigger in effect.triggers)


def is_volatile(value: object) -> bool:
    """Whether any test within a weapon, a spell, a step or a tuple of them is not a settled one."""
    if isinstance(value, Clause):
        if value.test == "has":  # one also has a lasting area, by standing in it
            return value.subject == "source" or not set(value.words) <= set(CONDITIONS)
        return value.test not in _SETTLED or value.subject == "source"
    if isinstance(value, tuple):
        return any(map(is_volatile, value))
    if not attrs.has(type(value)):
        return False
    parts = [getattr(value, name, ()) for name in _HOLDING_TESTS]
    if isinstance(value, ApplyStep) and value.effect:
        parts.append(value.effect.triggers)
    if isinstance(value, AreaStep):
        parts.append(value.area.triggers)
    return any(is_volatile(part) for part in parts if part)


_HOLDING_TESTS = (
    *("when", "only", "advantage", "disadvantage", "modifiers", "instead"),
    *("do", "hit", "miss", "fail", "success", "choose"),
)
