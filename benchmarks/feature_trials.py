"""Plays one attack or ability on a dummy that is always hit and never saves, and compares the log with its text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.core.readers import Record
from rules.dnd5e.vocabulary import CONDITIONS
from saves.encounters import yaml_text
from tests.playing import Game

_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_DUMMY = {"name": "Dummy", "size": "small", "type": "humanoid", "ac": 1, "hp": 5000, "initiative": 1}
_CONDITIONS = "blinded|charmed|deafened|frightened|grappled|paralyzed|poisoned|prone|restrained|stunned"
_SAVE = re.compile(r"DC (\d+) (?:Str|Dex|Con|Int|Wis|Cha)\w+ sav|Saving Throw: DC (\d+)", re.IGNORECASE)
_DAMAGE = re.compile(r"(?<!, or )(?<!\d)\d+ \((\d+d\d+)[^)]*\) \w+ damage(?! if)")
_INFLICTED = re.compile(rf"(?:\bor (?:be|become)|\btarget is|\bit is also|\bknocked|\bfalls?) ({_CONDITIONS})\b(?! by)")
_GIVEN = re.compile(
    rf"(?<!that )(?<!if it )has the (?:(\w+) and )?({_CONDITIONS}|incapacitated|unconscious|petrified) cond", re.I
)
_ROLLED_OR_NAMED = re.compile(
    rf"\bDC\b|\bsav(?:e|es|ing)\b|\dd\d|\d \w* ?damage|{_CONDITIONS}|incapacitated|unconscious|petrified|exhaustion",
    re.I,
)
_ROUNDS = 2


class Feature(NamedTuple):
    verb: str  # `attack` or `cast`
    entry: Record

    @property
    def printed(self) -> str:
        return str(self.entry.get("printed") or self.entry.get("text", ""))

    @property
    def is_read(self) -> bool:
        return not self.entry.get("text")

    @property
    def asks(self) -> bool:
        return bool(re.search(r"['\"](?:not )?(?:self )?asked ", str(self.entry)))

    @property
    def has_its_main_effect_read(self) -> bool:
        """Something beyond an attack's damage is played, and no failed save brings only words."""
        steps = [*self.entry.get("hit", ()), *self.entry.get("do", ())]
        does_more = not all(map(_is_only_words, steps)) or self.entry.get("instead") or self.entry.get("modifiers")
        return self.is_read or (bool(does_more) and not _fails_to_no_effect(self.entry))

    @property
    def has_its_rolls_read(self) -> bool:
        """What is left to the GM holds no save, no dice and no condition, and is not all that a failure brings."""
        left = self.entry.get("text", "")
        return self.has_its_main_effect_read and not _ROLLED_OR_NAMED.search(left)

    @property
    def is_rider_or_save(self) -> bool:
        """An attack whose text goes on past its damage, or an ability with a saving throw."""
        if self.verb == "cast":
            return bool(_SAVE.search(self.printed))
        after_the_damage = re.sub(
            r"(?s).*?\bHit:\W*(?:(?:,? ?(?:plus|and) )?\d+ (?:\([^)]*\) )?\w+ damage)*", "", self.printed, count=1
        )
        return bool(re.search(r"\w", after_the_damage)) and not re.match(
            r"[^.]*(two hands|in melee)[^.]*\.?\s*$", after_the_damage
        )


def _fails_to_no_effect(part: object) -> bool:
    if isinstance(part, list):
        return any(map(_fails_to_no_effect, part))
    if not isinstance(part, dict):
        return False
    if "save" in part and "damage" not in part and "fail" in part and all(map(_is_only_words, part["fail"])):
        return True
    return any(map(_fails_to_no_effect, part.values()))


def _is_only_words(step: Record) -> bool:
    is_unknown = step.get("apply") not in CONDITIONS and "along" not in step
    return "remind" in step or (is_unknown and step.get("effect", {}).keys() == {"text"})


def system_of(monster: Record) -> str:
    return "5e-2024" if monster.get("edition") == 2024 else "5e"


def features_of(monster: Record) -> list[Feature]:
    abilities = [spell for spell in monster.get("spells", ()) if isinstance(spell, dict) and spell.get("ability")]
    attacks = [Feature("attack", attack) for attack in monster.get("attacks", ())]
    return attacks + [Feature("cast", ability) for ability in abilities]


def _promised(text: str) -> list[str]:
    """The words that a log must hold, by a reading of the text that shares no code with the product's."""
    saves = [f"DC {dc or later_dc}" for dc, later_dc in _SAVE.findall(text)]
    given = [name.lower() for names in _GIVEN.findall(text) for name in names if name]
    return list(dict.fromkeys([*saves, *_DAMAGE.findall(text), *_INFLICTED.findall(text), *given]))


def _log_of(monster: Record, feature: Feature, earlier: Sequence[Record], answers: str = "") -> str:
    """It closes with the dummy, and makes the `earlier` attacks, which may leave the dummy held or prone."""
    dummy = _DUMMY | {"saves": dict.fromkeys(_ABILITIES, -30)}
    foe = monster | {"name": "It", "initiative": 20}
    game = Game(
        yaml_text.dump_file({"system": system_of(monster), "party": [dummy], "foes": [foe]}), "start", "! engage Dummy"
    )
    for attack in earlier:
        game.do(f'! attack Dummy "{attack["name"]}" d20=t40')
    name = feature.entry["name"]
    if feature.verb == "attack":
        log = game.do(f'! attack Dummy "{name}" d20=t40 {answers}')
    else:
        target = "Dummy" if _promised(feature.printed) else ""
        form = "form=Wolf" if "'transform': 'any'" in str(feature.entry) else ""
        log = game.do(f'! cast "{name}" {target} {form} {answers}')
    for _ in range(2 * _ROUNDS):
        if not game.state["over"]:
            log += game.do("next")
    return log


def missing_from_play(monster: Record, feature: Feature) -> list[str]:
    """The save DCs, dice of damage and conditions of its text that did not come up in two rounds."""
    log = _log_of(monster, feature, ())
    if any(words not in log for words in _promised(feature.printed)):
        log += _log_of(monster, feature, [other for other in monster.get("attacks", ()) if other != feature.entry])
    if "Taken not to hold" in log:
        log += _log_of(monster, feature, (), "if=yes")
    return [words for words in _promised(feature.printed) if words not in log]
