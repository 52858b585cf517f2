"""Illusory duplicates, which an attack may hit in place of the creature."""

from collections.abc import Sequence

from rules.core import conditions
from rules.core.dice import parse_dice
from rules.core.effect import SpecialStep
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.rolls import roll
from rules.d20 import d20
from rules.dnd5e import numbers
from rules.dnd5e.aiming import Strike
from rules.dnd5e.book import given
from rules.dnd5e.sheet import Table
from rules.effects import applying
from rules.text.phrase import Term, say

_KIND = "duplicates"
# The face of a d20 from which a spell's one, two or three images draw the attack.
_DRAWN_FROM = {1: 11, 2: 8, 3: 6}


def make(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    for target in targets:
        base = applying.lasting(table, cause, cause.origin.feature.lower(), target)
        count = sum(part.dice.flat for part in step.amount) or 3
        cause.took_hold |= conditions.give(table, target, evolve(base, kind=_KIND, level=count))


def takes_the_attack(table: Table, strike: Strike, outcome: d20.Outcome) -> bool:
    """A spell's images have an AC of 10 plus Dexterity. A creature's own have its AC, and are all as likely as it."""
    foe = table[strike.target]
    images = next((condition for condition in foe.conditions if condition.kind == _KIND), None)
    senses = (given(table.fight, strike.attacker, "sight", sense) for sense in ("none", "blindsight", "truesight"))
    if images is None or any(senses):
        return False
    by_spell = bool(images.origin and images.origin.spell)
    die = parse_dice("d20" if by_spell else f"d{images.level + 1}")
    face = roll(table, foe.id, die, say("just", what=Term(images.name)), foreseen=False).total
    if face < (_DRAWN_FROM[min(3, images.level)] if by_spell else 2):
        table.log("passes-the-images", face=face)
        return False
    ac = 10 + numbers.modifier(foe, "dex") if by_spell else foe.ac or 10
    hit = d20.hits(outcome.natural, outcome.total, ac)
    table.log("hits-an-image" if hit else "misses-an-image", face=face, total=outcome.total, n=images.level - 1)
    if hit and images.level == 1:
        conditions.end_this(table, foe.id, images)
    elif hit:
        table.put(conditions.bearing(conditions.without(foe, images.__eq__), evolve(images, level=images.level - 1)))
    return True
