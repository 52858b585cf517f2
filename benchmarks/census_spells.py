"""Counts each SRD's spells that are played in full: nothing is left to the GM, and their cases pass.

Run it as `python -m benchmarks.census_spells`. It fails if a case does, or if a share is below the goal.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from textwrap import fill

from saves.library import srd, srd52
from saves.library.srd_editions import Srd
from saves.library.srd_spells import mechanics
from tests.scenarios import test_cases
from tests.scenarios.cases import Case
from tests.scenarios.spell_cases import cases_of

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


def report(book: Srd) -> bool:
    """Print the count for one SRD, and say whether it reaches the goal."""
    played, left_out, faults, no_fight = [], {}, {}, defaultdict(list)
    for name in book.names("spell"):
        spell = book.find("spell", name) or {}
        marks = mechanics(name, spell["level"], book.YEAR)
        if spell.get("outside_fights"):
            no_fight[marks["no_fight"]].append(name)
        elif spell.get("text"):
            left_out[name] = marks["left_out"]
        elif fault := fault_in(cases_of(name, spell["level"], book.YEAR)):
            faults[name] = fault
        else:
            played.append(name)

    total = len(played) + len(left_out) + len(faults)
    print(f"{book.TITLE}: {len(played)} of the {total} spells that matter in a fight are played in full", end=" ")
    print(f"({len(played) / total:.1%})")
    print(f"\nLeft out: {len(left_out) + len(faults)}")
    for name, reason in (left_out | faults).items():
        print(f"  {name}: {reason}")
    for kind, names in no_fight.items():
        print(f"\nNot counted, since they {WHY_NO_FIGHT[kind]}: {len(names)}")
        print(fill(", ".join(names), width=120, initial_indent="  ", subsequent_indent="  "))
    print()
    return not faults and len(played) >= GOAL * total


def main() -> int:
    reached = [report(srd), report(srd52)]
    return 0 if all(reached) else 1


if __name__ == "__main__":
    sys.exit(main())
