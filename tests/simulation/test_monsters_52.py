"""Every monster of SRD 5.2 is played by `auto`, with no refusal and no error."""

import pytest

from saves.library import srd52
from tests.simulation.simulating import duel

PARTY = "{name: Ann, class: paladin, level: 6}, {name: Bob, class: wizard, level: 6}"


@pytest.mark.parametrize("part", range(4))
def test_every_monster_finishes_a_fight(part, scale):
    for name in srd52.names("creature")[part::4]:
        fights = scale(1, 20)
        assert duel(PARTY, f'{{name: It, from: "{name}"}}', head="system: 5e-2024").play(fights).fights == fights, name
