"""Illusory duplicates, which an attack may hit in place of the creature."""

from collections.abc import Sequence

from rules.core import conditions
from rules.core.dice import parse_dice
from rules.core.effect import SpecialStep
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.rolls import face, roll
from rules.d20 import d20
from rules.dnd5e import numbers
from rules.dnd5e.aiming import Strike
from rules.dnd5e.book import given
from rules.dnd5e.sheet import Table
from rules.effects import applying
from rules.text.phrase import Term, say

_KIND = "duplicates"
_DECOYS = "decoys"  # images that are rolled for only once an attack has hit
_DECOY_DRAWS_FROM = 3
# The face of a d20 from which a spell's one, two or three images draw the attack.
_DRAWN_FROM = {1: 11, 2: 8, 3: 6}


def make(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """With a `dc`, they are decoys."""
    for target in targets:
        base = applying.lasting(table, cause, cause.origin.feature.lower(), target)
        count = sum(part.dice.flat for part in step.amount) or 3
        cause.took_hold |= conditions.give(table, target, evolve(base, kind=_DECOYS if step.dc else _KIND, level=count))


def _deceiving(table: Table, strike: Strike, kind: str) -> Condition | None:
    images = next((condition for condition in table[strike.target].conditions if condition.kind == kind), None)
    senses = (given(table.fight, strike.attacker, "sight", sense) for sense in ("none", "blindsight", "truesight"))
    return None if images is None or any(senses) else images


def _destroy_one(table: Table, who: Id, images: Condition) -> None:
    if images.level == 1:
        conditions.end_this(table, who, images)
    else:
        fewer = evolve(images, level=images.level - 1)
        table.put(conditions.bearing(conditions.without(table[who], images.__eq__), fewer))


def takes_the_hit(table: Table, strike: Strike) -> bool:
    """A d6 for each decoy."""
    images = _deceiving(table, strike, _DECOYS)
    if images is None:
        return False
    faces = [face(table, 6) for _ in range(images.level)]
    is_drawn = max(faces) >= _DECOY_DRAWS_FROM
    table.log("hits-a-decoy" if is_drawn else "passes-the-decoys", faces=faces, n=images.level - 1)
    if is_drawn:
        _destroy_one(table, strike.target, images)
    return is_drawn


def takes_the_attack(table: Table, strike: Strike, outcome: d20.Outcome) -> bool:
    """A spell's images have an AC of 10 plus Dexterity. A creature's own have its AC, and are all as likely as it."""
    foe, images = table[strike.target], _deceiving(table, strike, _KIND)
    if images is None:
        return False
    by_spell = bool(images.origin and images.origin.spell)
    die = parse_dice("d20" if by_spell else f"d{images.level + 1}")
    shown = roll(table, foe.id, die, say("just", what=Term(images.name)), foreseen=False).total
    if shown < (_DRAWN_FROM[min(3, images.level)] if by_spell else 2):
        table.log("passes-the-images", face=shown)
        return False
    ac = 10 + numbers.modifier(foe, "dex") if by_spell else foe.ac or 10
    hit = d20.hits(outcome.natural, outcome.total, ac)
    table.log("hits-an-image" if hit else "misses-an-image", face=shown, total=outcome.total, n=images.level - 1)
    if hit:
        _destroy_one(table, foe.id, images)
    return True
