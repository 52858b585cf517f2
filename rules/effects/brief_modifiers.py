"""Modifiers and their conditions in a few words: "advantage on saves (against frightened)"."""

from collections.abc import Iterator, Sequence

from rules.core.effect import Clause, Modifier
from rules.text.phrase import Phrase, Term, say, terms

# Tests that nearly always hold when the matter comes up.
_TAKEN_FOR_GRANTED = (
    *("can-act", "can-hear", "sees", "seen", "own-turn", "foe", "linked", "amount-at-least", "source", "has-mine"),
    "sees-or-hears",
)
_MANY_KINDS = 5
_TOLD_WHEN_NEGATED = ("magical", "critical", "damage", "hurt-by", "in", "acted")
_ROLLS = ("attack", "save", "death-save", "check", "initiative")
# What these give is a message of its own, `brief-STAT-WORD`.
WORDED = {
    "attack": ("none", "hit", "critical", "magic", "bonus", "free"),
    "attacked": ("advantage", "disadvantage", "none", "critical", "no-advantage"),
    "affected": ("none",),
    "damage": ("half",),
    "taken": ("resist", "immune", "vulnerable", "healing"),
    "condition": ("immune",),
    "save": ("fail", "evasion"),
    "death-save": ("allowed",),
    "speed": ("advantage", "disadvantage", "none", "free"),
    "terrain": ("difficult", "free"),
    "dash": ("bonus",),
    "disengage": ("bonus",),
    "provoking": ("none",),
    "action": ("none", "either", "extra", "lost", "no-bonus"),
    "reaction": ("none", "extra", "no-opportunity"),
    "spells": ("none",),
    "healing": ("none", "most", "no-temp"),
    "hearing": ("none",),
    "sight": ("none", "darkvision", "blindsight", "truesight", "devils-sight", "see-invisible", "no-blindsight"),
    "seen": ("none", "dark", "obscured", "always", "lit", "sunlit"),
}


def with_clauses(what: Phrase, when: Sequence[Clause]) -> Phrase:
    """Exceptions, and what goes without saying, are left to the whole text."""
    told = []
    for clause in when:
        words = ["fear"] if "fear" in clause.words else clause.words  # the others are its degrees
        phrase = say(f"when-{clause.test}", words=terms(words))
        if clause.negated and clause.test in _TOLD_WHEN_NEGATED and clause.words != ("nothing",):
            told.append(say("brief-unless", what=phrase))
        elif not clause.negated and clause.test not in _TAKEN_FOR_GRANTED:
            told.append(phrase)
    return say("does-if", what=what, when=told) if told else what


def with_limits(what: Phrase, when: Sequence[Clause]) -> Phrase:
    """With the most hit points that a target may have, on which the choice of a target turns."""
    return with_clauses(what, [clause for clause in when if clause.test == "hp-at-most"])


def _added(modifier: Modifier) -> list[object]:
    signed = (str(part.dice) if str(part.dice).startswith("-") else f"+{part.dice}" for part in modifier.add)
    return [*signed, say("gives-plus", what=Term(modifier.plus))] if modifier.plus else list(signed)


def _alike(modifier: Modifier, stats: Sequence[Phrase]) -> Phrase:
    """What this modifier does, to each of `stats`."""
    if modifier.gives in WORDED.get(modifier.to, ()):
        return say(f"brief-{modifier.to}-{modifier.gives}")
    if modifier.gives:
        return say("brief-on-rolls", what=say(f"gives-{modifier.gives}"), stats=stats)
    if modifier.to == "concealment" and modifier.add:
        return say("brief-concealment", chance=str(modifier.add[0].dice))
    if (number := modifier.set or modifier.least) is not None:
        return say("brief-set", stats=stats, n=number, plus=_added(modifier))
    return say("brief-added", what=_added(modifier), stats=stats)


def brief_modifiers(modifiers: Sequence[Modifier]) -> Iterator[Phrase]:
    """Those that do the same to several rolls are said together."""
    groups: dict[object, list[Modifier]] = {}
    changed = {modifier.to for modifier in modifiers if modifier.add}
    for modifier in modifiers:
        if modifier.least and modifier.to in changed:  # only a floor under that change
            continue
        joins = modifier.to in _ROLLS and modifier.gives not in WORDED.get(modifier.to, ())
        groups.setdefault((modifier.gives, modifier.add, modifier.when) if joins else modifier, []).append(modifier)
    lists: set[Clause] = set()
    for group in groups.values():
        if lists.intersection(group[0].when):  # a long list of kinds has room only once
            continue
        lists.update(clause for clause in group[0].when if len(clause.words) >= _MANY_KINDS)
        yield with_clauses(_alike(group[0], [say(f"stat-{modifier.to}") for modifier in group]), group[0].when)
