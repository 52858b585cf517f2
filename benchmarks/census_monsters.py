"""Counts the monsters that are played in full, and tries each of their features.

`python -m benchmarks.census_monsters` takes the SRD's, and fails below the goal. Given a file that fracas can import,
it takes that file's monsters instead.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

from benchmarks.census_spells import fault_in
from benchmarks.feature_trials import features_of, missing_from_play
from rules.core.readers import Record
from rules.text.matching import fold
from saves.encounters import yaml_text
from saves.importers.srd_shelves import records
from saves.library import srd
from saves.opening import read_file
from tests.playing import Game
from tests.scenarios import test_cases

GOAL = 320


def unplayed_of(monster: Record) -> list[str]:
    names: list[str] = Game(yaml_text.dump_file({"foes": [monster | {"name": "It"}]}))["It"]["unplayed"]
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
    read = sum(feature.is_read for feature in hard)
    print(f"\nAttack riders and save abilities read whole: {read} of {len(hard)} ({read / max(1, len(hard)):.1%})")
    played = sum(feature.is_played_at_all for feature in hard)
    print(f"Read whole or in part, with the rest shown to the GM: {played} ({played / max(1, len(hard)):.1%})")
    tried = [(monster, feature) for monster, feature in features if feature.is_read]
    doubts = [
        f"  {monster['name']}, {feature.entry['name']}: {', '.join(missing)}"
        for monster, feature in tried
        if (missing := missing_from_play(monster, feature))
    ]
    print(f"\nAttacks and abilities that showed every figure of their text: {len(tried) - len(doubts)} of {len(tried)}")
    print("\n".join(doubts))


def _fails_without(trait: str, bearers: Sequence[str]) -> bool:
    """Whether a case with one of these monsters passes, and fails once the trait is taken from them."""
    find = srd.find

    def find_without(shelf: str, name: str) -> Record | None:
        entry = find(shelf, name)
        if entry and "effects" in entry:
            return entry | {"effects": [effect for effect in entry["effects"] if effect["name"] != trait]}
        return entry

    for case in test_cases.CASES:
        commands = case.line_up + " ".join(step.command for step in case.steps if step.command.startswith("add"))
        if case.file.parent.name == "dnd5e" and any(fold(name) in fold(commands) for name in bearers):
            with patch.object(srd, "find", find_without):
                fails = fault_in([case])
            if fails and not fault_in([case]):
                return True
    return False


def report_traits(monsters: Sequence[Record]) -> None:
    bearers = defaultdict(list)
    for monster in monsters:
        for effect in monster.get("effects", ()):
            if effect.keys() & {"modifiers", "triggers", "grants"}:
                bearers[effect["name"]].append(re.sub(r",.*", "", monster["name"]))
    untested = [trait for trait, names in bearers.items() if not _fails_without(trait, names)]
    print(
        f"\nTraits and reactions with a case that fails without them: {len(bearers) - len(untested)} of {len(bearers)}"
    )
    print(f"  {', '.join(untested)}")


def _stat_blocks() -> set[str]:
    """A shapechanger's bare name only repeats one of its forms."""
    return {record.get("form", record["name"]) for record in records("creature").values()}


def main(arguments: Sequence[str]) -> int:
    if arguments:
        monsters = [monster for draft in read_file(Path(arguments[0])) for monster in draft.keys["foes"]]
    else:
        monsters = [srd.find("creature", name) or {} for name in sorted(_stat_blocks())]
    played = report_unplayed(monsters)
    report_trials(monsters)
    if arguments:
        return 0
    report_traits(monsters)
    return 0 if played >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
