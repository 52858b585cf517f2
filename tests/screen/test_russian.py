import re

import pytest

from app.language import words_for
from rules.commands.fields import creature_keys
from rules.registry import SYSTEMS, load_system


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_key_of_a_creature_has_a_label_and_a_line_of_help(name):
    system = load_system(name)
    russian = words_for("ru", system).catalogue
    for key in creature_keys(system):
        assert re.fullmatch("[^A-Za-z]+", russian[f"field-{key}"]), key
        assert russian[f"field-help-{key}"].endswith("."), key
