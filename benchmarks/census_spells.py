"""Counts the SRD's spells that are played in full: nothing is left to the GM, and their cases pass.

Run it as `python -m benchmarks.census_spells`. It fails if a case does, or if the share is below the goal.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from textwrap import fill

from saves.library import srd
from saves.library.srd_spells import mechanics
from tests.scenarios import test_cases
from tests.scenarios.cases import Case

GOAL = 0.9
WHY_NO_FIGHT = {
    "slow": "take a minute or more to cast",
    "knowledge": "find things out, or hide them",
    "talk": "speak, or send word",
    "travel": "cross ground, water or planes that zones do not have",
    "illusion": "make an image or a disguise that has no numbers",
    "errand": "make, move or guard things",
}


def fault_in(cases: Sequence[Case]) -> str:
    """Why these cases do not show that their spell is played, if they do not."""
    for case in cases:
        try:
            test_cases.test_rule(case)
        except (AssertionError, LookupError) as error:
            return f"Its case fails: {error}"
    return "" if cases else "It has no case."


def main() -> int:
    cases_of: dict[str, list[Case]] = defaultdict(list)
    for case in test_cases.CASES:
        if case.file.name.startswith("spells_level_"):
            cases_of[case.title.partition(":")[0]].append(case)

    played, left_out, faults, no_fight = [], {}, {}, defaultdict(list)
    for name in srd.names("spell"):
        spell = srd.find("spell", name) or {}
        marks = mechanics(name, spell["level"])
        if spell.get("outside_fights"):
            no_fight[marks["no_fight"]].append(name)
        elif spell.get("text"):
            left_out[name] = marks["left_out"]
        elif fault := fault_in(cases_of[name]):
            faults[name] = fault
        else:
            played.append(name)

    total = len(played) + len(left_out) + len(faults)
    print(f"Spells played in full: {len(played)} of the {total} that matter in a fight ({len(played) / total:.1%})")
    print(f"\nLeft out: {len(left_out) + len(faults)}")
    for name, reason in (left_out | faults).items():
        print(f"  {name}: {reason}")
    for kind, names in no_fight.items():
        print(f"\nNot counted, since they {WHY_NO_FIGHT[kind]}: {len(names)}")
        print(fill(", ".join(names), width=120, initial_indent="  ", subsequent_indent="  "))
    return 1 if faults or len(played) < GOAL * total else 0


if __name__ == "__main__":
    sys.exit(main())
