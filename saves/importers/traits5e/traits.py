"""One trait or reaction, as the keys that it adds to a creature's entry."""

import re
from collections.abc import Sequence

from rules.core.readers import Record
from rules.dnd5e.vocabulary import VOCABULARY
from rules.text.matching import known_word
from saves.importers.found import first_number
from saves.importers.traits5e.feature import Feature
from saves.importers.traits5e.moments import moments
from saves.importers.traits5e.reading import read_feature
from saves.importers.traits5e.templates import pairs_in
from saves.importers.traits5e.wording import is_russian

_SHELVES = ("offence", "defence", "auras", "movement", "forms", "revised_traits")
_PLAIN = {
    **{name: [name] for name in ("magic resistance", "magic weapons", "pack tactics", "evasion")},
    "cunning action": ["bonus dash", "bonus disengage"],
    "nimble escape": ["bonus disengage"],
}


def read_trait(name: str, usage: str, text: str, who: str, time: str = "", names: Sequence[str] = ()) -> Record:
    """Lists are to be appended to those of the entry, and lore adds nothing.

    `time` is `reaction` or `bonus` for a feature under one of those headings, and `names` are those of the
    block's attacks and abilities.
    """
    feature = Feature(name, usage, text, who, time, names)
    given = read_feature(_SHELVES, feature)
    if given is None:
        from saves.importers.traits5e.composed import read_composed

        given = read_composed(feature)
    if given is not None and _keeps_limits(given, usage, time):
        keys = _merged(given, name, text)
        if "legendary_resistance" in keys and (uses := first_number(usage)):
            keys["legendary_resistance"] = uses
        return keys
    if _is_known_by_name_alone(text):
        if trait := known_word(name, _PLAIN, VOCABULARY):
            return {"traits": _PLAIN[trait]}
        if re.match("legendary resistance|легендарное сопротивление", name, re.I):
            return {"legendary_resistance": first_number(usage) or 3}
    whole = f"({usage.strip('() ')}) {text}" if usage else text
    return {"effects": [{"name": name, "text": whole or name, "matters": moments(text)}]}


def _is_known_by_name_alone(text: str) -> bool:
    """It has no text, or one Russian sentence with no dice or DC: translations word the common traits in many ways."""
    return not text.strip() or (is_russian(text) and not re.search(r"[0-9][dкд][0-9]|\bСл\b|[а-я]{4}\. [А-Я]", text))


def _keeps_limits(given: list[Record], usage: str, time: str) -> bool:
    """A formula with no place for "3/Day", "Bear Form Only" or the reaction must not play the trait without them."""
    used = {key for key, _ in pairs_in(given)}
    is_limited = re.search(r"recharge|day|rest|перезарядка|день|отдых", usage, re.I)
    if used and is_limited and not used & {"uses", "legendary_resistance"}:
        return False
    hangs_on_an_attack = any(key == "when" and "with " in str(value) for key, value in pairs_in(given))
    if used and re.search(r"\bonly\b|только", usage, re.I) and not hangs_on_an_attack:
        return False  # in another form it would be played all the same
    return not used or time != "reaction" or bool(used & {"cost", "supply"})


def _merged(given: list[Record], name: str, text: str) -> Record:
    """A formula gives an `effect` or an `ability`, which take the trait's name and text, or keys of the entry."""
    keys: Record = {}
    for part in given:
        for key, value in part.items():
            if key == "effect":
                _add_effect(keys.setdefault("effects", []), {"name": name} | value, text)
            elif key == "ability":
                keys.setdefault("spells", []).append({"name": name, "ability": True, "printed": text} | value)
            elif isinstance(value, list):
                keys[key] = [*keys.get(key, []), *value]
            else:
                keys[key] = value
    if "regeneration" in keys and (kinds := keys["regeneration"].get("unless")):
        keys["regeneration"]["unless"] = kinds.split("|")
    return keys


def _add_effect(effects: list[Record], new: Record, text: str) -> None:
    alike = ("name", "reach", "affects")
    same = next((effect for effect in effects if all(effect.get(key) == new.get(key) for key in alike)), None)
    if same is None:
        effects.append(new if effects else new | {"printed": text})
        return
    for key in new.keys() - alike:
        same[key] = [*same.get(key, []), *new[key]]
