"""What a weapon's name says of it, which a stat block leaves out."""

import re
from functools import lru_cache

from rules.pathfinder.sheet import Attack
from rules.pathfinder.vocabulary import Spend

_B, _P, _S = "bludgeoning", "piercing", "slashing"
# The first pattern that fits decides.
_TYPES = (
    (r"bite|укус", (_B, _P, _S)),
    (r"claw|ког[от]", (_B, _S)),
    (r"morning ?star|моргенштерн", (_B, _P)),
    (r"dagger|halberd|scythe|кинжал|алебард|\bкоса", (_P, _S)),
    (r"short ?sword|rapier|spear|javelin|lance|trident|\bpick|bow\b|dart|ranseur|gore|sting|spike|starknife", (_P,)),
    (r"короткий меч|рапир|копь[её]|дротик|трезуб|\bлук|арбалет|жало|\bрог|бодан", (_P,)),
    (r"sword|axe\b|scimitar|falchion|glaive|guisarme|sickle|kukri|kama\b|whip|talon|dogslicer|blade", (_S,)),
    (r"меч|топор|секир|сабл|скимитар|глеф|серп|кнут", (_S,)),
    (r"mace|club|hammer|flail|staff|sling|\bsap\b|maul|nunchaku|rock|slam|tail|wing|hoo[fv]|tentacle|pincer", (_B,)),
    (r"unarmed|fist|gauntlet|булав|дубин|палиц|молот|\bцеп\b|посох|пращ|хвост|крыл|копыт|щупальц|клешн", (_B,)),
)
_FINESSED = re.compile(r"dagger|rapier|short ?sword|whip|kukri|sickle|\bsap\b|кинжал|рапир|короткий меч", re.IGNORECASE)


@lru_cache(maxsize=1024)
def _types(name: str) -> tuple[str, ...]:
    return next((types for pattern, types in _TYPES if re.search(pattern, name)), ())


def counts_as(weapon: Attack) -> list[str]:
    """Against damage reduction. An attack whose damage has no type has those of the weapon in its name."""
    name = weapon.name.lower()
    is_typed = bool(weapon.damage and weapon.damage[0].kind)
    return [*weapon.material, *(["silver"] if "silver" in name else []), *(() if is_typed else _types(name))]


def is_finessed(weapon: Attack) -> bool:
    return weapon.light or bool(_FINESSED.search(weapon.name))


def reload_cost(weapon: Attack) -> Spend | None:
    if weapon.reload:
        return None if weapon.reload == "none" else Spend(weapon.reload)
    if re.search("heavy crossbow|тяж[её]лый арбалет", weapon.name.lower()):
        return Spend.FULL_ROUND
    return Spend.MOVE if re.search("light crossbow|л[её]гкий арбалет", weapon.name.lower()) else None
