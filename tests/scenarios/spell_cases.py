"""The cases that play each of the SRDs' spells. A case's title begins with its spell's name."""

from attrs import evolve

from saves.library.srd_spells import written
from tests.scenarios.test_cases import CASES

FILES = {2014: "spells_level_", 2024: "spells_2024_level_"}


def own_cases(name, year):
    return [
        case
        for case in CASES
        if case.file.name.startswith(FILES[year]) and case.title.partition(":")[0].lower() == name.lower()
    ]


def is_unchanged(name, level):
    return written(name, level, 2024).keys() == {"as_2014"}


def borrowed_cases(name, level):
    """An unchanged spell with no 2024 case of its own plays its 2014 ones in a 2024 fight."""
    if own_cases(name, 2024) or not is_unchanged(name, level):
        return []
    return [evolve(case, line_up=f"system: 5e-2024\n{case.line_up}") for case in own_cases(name, 2014)]


def cases_of(name, level, year):
    return own_cases(name, year) or (borrowed_cases(name, level) if year == 2024 else [])
