"""From damage to injury: DR, the type's multiplier, the hit location, and what the target is made of."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core import health
from rules.core.fight import Id, LastDamage
from rules.core.rolls import Mod, added, mods
from rules.core.values import Amounts
from rules.effects import plain
from rules.gurps import numbers
from rules.gurps.locations import LOCATIONS, TORSO
from rules.gurps.sheet import Creature, Fight, Table
from rules.gurps.vocabulary import DAMAGE_KINDS, PIERCING
from rules.text.phrase import Phrase, Term, say

SLAM = "slam"  # the tag of an attack's damage that has no knockback

_HALF = Fraction(1, 2)
_USUAL = {"cut": 3 * _HALF, "imp": Fraction(2), "pi++": Fraction(2), "pi+": 3 * _HALF, "pi-": _HALF}
_NECK = {"cr": 3 * _HALF, "cut": Fraction(2)}
_UNLIVING = {"imp": Fraction(1), "pi++": Fraction(1), "pi+": _HALF, "pi": Fraction(1, 3), "pi-": Fraction(1, 5)}
_HOMOGENOUS = {"imp": _HALF, "pi++": _HALF, "pi+": Fraction(1, 3), "pi": Fraction(1, 5), "pi-": Fraction(1, 10)}


class Blow(NamedTuple):
    """How damage arrives. It travels in the damage's tags, so that `amend` and `retarget` deal it in the same way."""

    location: str = TORSO
    divisor: float = 1
    source: str = ""  # `attack`, `spell` or `hazard`. The GM's own damage has none.

    @property
    def tags(self) -> list[str]:
        location = f"location:{self.location}" if self.location != TORSO else ""
        divisor = f"divisor:{self.divisor:g}" if self.divisor != 1 else ""
        return [tag for tag in (self.source, location, divisor) if tag]

    @classmethod
    def of(cls, tags: Sequence[str]) -> "Blow":
        values = dict(tag.split(":") for tag in tags if ":" in tag)
        source = next((tag for tag in tags if tag in ("attack", "spell", "hazard")), "")
        return cls(values.get("location", TORSO), float(values.get("divisor", 1)), source)


def _armour_mods(creature: Creature, blow: Blow) -> list[Mod]:
    return numbers.changes(creature, "dr") + mods((blow.location, LOCATIONS[blow.location].dr))


def armour(creature: Creature, blow: Blow) -> int:
    whole = creature.sheet.dr + added(_armour_mods(creature, blow)).flat
    return whole if blow.divisor == 1 else int(whole / Fraction(str(blow.divisor)))


def _armour_shown(creature: Creature, blow: Blow) -> object:
    steps = [say("mod-flat", amount=more.amount.flat, label=more.label) for more in _armour_mods(creature, blow)]
    if blow.divisor != 1:
        steps.append(say("divided-by", n=blow.divisor))
    return (
        say("worked-out", n=armour(creature, blow), steps=[creature.sheet.dr, *steps]) if steps else creature.sheet.dr
    )


def _factor(traits: Sequence[str], kind: str, location: str) -> tuple[Fraction, str]:
    """The wounding multiplier, and the trait that gives it, if one does."""
    place = LOCATIONS[location]
    if kind in PIERCING and "homogenous" in traits:
        return _HOMOGENOUS[kind], "homogenous"
    if place.factor:
        return Fraction(place.factor), ""
    if kind in PIERCING and "unliving" in traits:
        return _UNLIVING[kind], "unliving"
    if location == "neck" and kind in _NECK:
        return _NECK[kind], ""
    usual = _USUAL.get(kind, Fraction(1))
    return min(usual, Fraction(1)) if place.cripples and kind in PIERCING else usual, ""


def multiplied_at(location: str, kind: str, *, is_first: bool) -> str:
    """The flame on an arrow gains nothing from finding the vitals."""
    rides_along = not is_first and LOCATIONS[location].piercing_only and kind not in PIERCING
    return TORSO if rides_along else location


def _multiplied(through: int, factor: Fraction) -> int:
    return max(through * factor.numerator // factor.denominator, min(1, through))


def injury_from(through: int, kind: str, location: str, traits: Sequence[str]) -> int:
    """From the damage that has got through DR."""
    injury = _multiplied(through, _factor(traits, kind, location)[0])
    return min(injury, 1 if kind in PIERCING else 2) if "diffuse" in traits else injury


def _wound(creature: Creature, amount: int, kind: str, blow: Blow, location: str) -> tuple[int, list[Phrase]]:
    through = max(0, amount - armour(creature, blow))
    factor, trait = _factor(creature.traits, kind, location)
    injury = injury_from(through, kind, location, creature.traits)
    shown = float(factor) if factor.denominator <= 2 else str(factor)
    reasons = [say("wounding", n=amount, dr=_armour_shown(creature, blow), factor=shown, kind=Term(kind))]
    if trait:
        reasons.append(say("just", what=Term(trait)))
    if injury < _multiplied(through, factor):
        reasons.append(say("labelled", label=Term("diffuse"), what=say("at-most", n=injury)))
    return injury, reasons


def crippling_injury(creature: Creature, location: str) -> int | None:
    """The least injury that cripples this part."""
    place = LOCATIONS[location]
    return creature.max_hp // place.share + 1 if place.cripples and creature.max_hp else None


def soak(creature: Creature, amounts: Amounts, blow: Blow) -> tuple[int, list[Phrase]]:
    """The GM's own damage with no type is plain injury."""
    total = 0
    reasons = [] if blow.location == TORSO else [say("just", what=Term(blow.location))]
    for index, (kind, amount) in enumerate(health.by_kind(amounts).items()):
        if not kind and not blow.source and blow.divisor == 1:
            total += amount
            continue
        injury, working = _wound(creature, amount, kind, blow, multiplied_at(blow.location, kind, is_first=not index))
        total += injury
        reasons += working
    most = crippling_injury(creature, blow.location)
    if most is not None and total > most:
        return most, [*reasons, say("rest-is-lost", n=most, lost=total - most)]
    return total, reasons


def soak_with_effects(
    fight: Fight, creature: Creature, amounts: Amounts, tags: Sequence[str]
) -> tuple[int, list[Phrase]]:
    amounts, defences = plain.defended(fight, creature, amounts, tags, vulnerable=Fraction(2))
    taken, reasons = soak(creature, amounts, Blow.of(tags))
    return taken, defences + reasons


def name_unknown_kinds(table: Table, _: Id, damage: LastDamage) -> Amounts:
    if strange := [kind for kind in health.by_kind(damage.amounts) if kind and kind not in DAMAGE_KINDS]:
        table.log_secret("unknown-damage", kinds=strange)
    return damage.amounts
