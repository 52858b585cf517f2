"""One attack, ability or trait that a GM has typed in a stat block's words."""

from typing import Any, NamedTuple

from rules.core.readers import Record
from saves.importers.actions5e import normal, read_attack
from saves.importers.found import compact
from saves.importers.monster5e import Monster, to_entry

# Under which heading of a block the rows of each key stand.
_HEADINGS = {
    "attacks": "actions",
    "spells": "actions",
    "effects": "traits",
    "legendary_actions": "legendary",
    "lair_actions": "lair",
}
_ANY_ATTACK = "Melee Weapon Attack: +0 to hit, reach 5 ft., one target. Hit: 2 (1d4) slashing damage."
_ANY_DAMAGE = "1d4 slashing"
_RIDER = ("hit", "miss", "only", "modifiers", "instead", "text")


class Reading(NamedTuple):
    own: Record | None  # the keys of the row; None if it comes to other keys alone, as Pack Tactics does
    others: Record  # the keys of the creature that it gives besides


def _rider(attack: Record) -> Record:
    """ "plus 2d6 fire damage" was joined to damage that is not the attack's, and so becomes a step."""
    rider = {key: attack[key] for key in _RIDER if key in attack}
    more = [{"damage": part} for part in attack["damage"].split(" plus ") if part != _ANY_DAMAGE]
    return rider | {"hit": [*more, *rider.get("hit", ())]}


def read_feature(key: str, name: str, text: str, who: str, attacks: list[str]) -> Reading:
    """An attack's text may be whole, or only what follows its damage."""
    is_rider = key == "attacks" and read_attack(name, normal(text)) is None
    block: dict[str, Any] = {_HEADINGS[key]: [(name, f"{_ANY_ATTACK} {text}" if is_rider else text)]}
    others = [] if key == "attacks" else [{"name": attack} for attack in attacks]
    entry = compact(to_entry(Monster(who or "creature", **block), others).entry)
    entry["attacks"] = entry.get("attacks", [])[len(others) :]
    own, *rest = entry.get(key) or [None]
    if own:
        own = (_rider(own) if is_rider else own) | {"printed": text}
    return Reading(own, compact(entry | {key: rest, "name": "", "text": "", "legendary": ""}))
