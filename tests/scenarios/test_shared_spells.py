import pytest

from saves.library.srd52_pages import records
from tests.rules.test_official_spells_2024 import entries
from tests.scenarios import test_cases
from tests.scenarios.spell_cases import borrowed_cases, is_unchanged, own_cases

SPELLS = [(data["name"], data["level"]) for data in records("spell").values()]


@pytest.mark.parametrize(
    "case", [case for spell in SPELLS for case in borrowed_cases(*spell)], ids=lambda case: case.title
)
def test_an_unchanged_spell_plays_alike_in_2024(case):
    test_cases.test_rule(case)


def test_every_new_or_changed_spell_that_does_anything_has_a_case():
    changed = [name for name, level in SPELLS if not is_unchanged(name, level)]
    assert [name for name in changed if entries()[name].keys() & {"do", "triggers"} and not own_cases(name, 2024)] == []
