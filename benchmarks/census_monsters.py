"""Counts the monsters that are played in full, and tries each of their features.

`python -m benchmarks.census_monsters` takes both SRDs', and fails below either goal. Given a file that fracas can
import, it takes that file's monsters instead.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from unittest.mock import patch

from benchmarks.census_spells import fault_in
from benchmarks.feature_trials import features_of, missing_from_play, system_of
from rules.core.readers import Record
from rules.text.matching import fold
from saves.encounters import yaml_text
from saves.importers.srd_shelves import records
from saves.library import srd, srd52
from saves.library.srd_editions import Srd
from saves.opening import read_file
from tests.playing import Game
from tests.scenarios import test_cases

GOALS = {srd.TITLE: 320, srd52.TITLE: 314}


def unplayed_of(monster: Record) -> list[str]:
    fight = {"system": system_of(monster), "foes": [monster | {"name": "It"}]}
    names: list[str] = Game(yaml_text.dump_file(fight))["It"]["unplayed"]
    return names


def report_unplayed(monsters: Sequence[Record]) -> int:
    partly = {monster["name"]: names for monster in monsters if (names := unplayed_of(monster))}
    print(f"Monsters with nothing unplayed: {len(monsters) - len(partly)} of {len(monsters)}")
    for name, features in partly.items():
        print(f"  {name}: {', '.join(features)}")
    return len(monsters) - len(partly)


def report_trials(monsters: Sequence[Record]) -> None:
    features = [(monster, feature) for monster in monsters for feature in features_of(monster)]
    hard = [feature for _, feature in features if feature.is_rider_or_save]
    counts = {
        "with their main effect played": sum(feature.has_its_main_effect_read for feature in hard),
        "with every save, die and condition played": sum(feature.has_its_rolls_read for feature in hard),
        "with nothing left to the GM": sum(feature.is_read for feature in hard),
        "that ask the GM a fact": sum(feature.asks for feature in hard),
    }
    print(f"\nOf {len(hard)} attack riders and save abilities, those")
    for name, count in counts.items():
        print(f"  {name}: {count} ({count / max(1, len(hard)):.1%})")
    tried = [(monster, feature) for monster, feature in features if feature.has_its_rolls_read]
    doubts = [
        f"  {monster['name']}, {feature.entry['name']}: {', '.join(missing)}"
        for monster, feature in tried
        if (missing := missing_from_play(monster, feature))
    ]
    print(f"\nAttacks and abilities that showed every figure of their text: {len(tried) - len(doubts)} of {len(tried)}")
    print("\n".join(doubts))


def _fails_without(book: Srd, trait: str, bearers: Sequence[str]) -> bool:
    """Whether a case with one of these monsters passes, and fails once the trait is taken from them."""
    find = book.find

    def find_without(shelf: str, name: str) -> Record | None:
        entry = find(shelf, name)
        if entry and "effects" in entry:
            return entry | {"effects": [effect for effect in entry["effects"] if effect["name"] != trait]}
        return entry

    for case in test_cases.CASES:
        commands = case.line_up + " ".join(step.command for step in case.steps if step.command.startswith("add"))
        is_its_edition = (srd52.SYSTEM in case.line_up) == (book is srd52)
        if (
            case.file.parent.name == "dnd5e"
            and is_its_edition
            and any(fold(name) in fold(commands) for name in bearers)
        ):
            with patch.object(book, "find", find_without):
                fails = fault_in([case])
            if fails and not fault_in([case]):
                return True
    return False


def report_traits(book: Srd, monsters: Sequence[Record]) -> None:
    bearers = defaultdict(list)
    for monster in monsters:
        for effect in monster.get("effects", ()):
            if effect.keys() & {"modifiers", "triggers", "grants"}:
                bearers[effect["name"]].append(re.sub(r",.*", "", monster["name"]))
    untested = [trait for trait, names in bearers.items() if not _fails_without(book, trait, names)]
    print(
        f"\nTraits and reactions with a case that fails without them: {len(bearers) - len(untested)} of {len(bearers)}"
    )
    print(f"  {', '.join(untested)}")


def _stat_blocks() -> set[str]:
    """A shapechanger's bare name only repeats one of its forms."""
    return {record.get("form", record["name"]) for record in records("creature").values()}


def report_srd(book: Srd, names: Iterable[str]) -> bool:
    """It says whether the goal is met."""
    print(f"\n{book.TITLE}")
    monsters = [book.find("creature", name) or {} for name in sorted(names)]
    played = report_unplayed(monsters)
    report_trials(monsters)
    report_traits(book, monsters)
    return played >= GOALS[book.TITLE]


def main(arguments: Sequence[str]) -> int:
    if not arguments:
        met = [report_srd(srd, _stat_blocks()), report_srd(srd52, srd52.names("creature"))]
        return 0 if all(met) else 1
    monsters = [monster for draft in read_file(Path(arguments[0])) for monster in draft.keys["foes"]]
    report_unplayed(monsters)
    report_trials(monsters)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
