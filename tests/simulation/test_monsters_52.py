"""Every monster of SRD 5.2 is played by `auto`, with no error."""

import pytest

from rules.core import turns
from rules.core.table import Table
from rules.tactics import playing
from saves.library import srd52
from tests.simulation.simulating import duel

PARTY = "{name: Ann, class: paladin, level: 6}, {name: Bob, class: wizard, level: 6}"


@pytest.mark.parametrize("part", range(4))
def test_every_monster_finishes_a_fight(part, scale):
    for name in srd52.names("creature")[part::4]:
        fights = scale(1, 20)
        assert duel(PARTY, f'{{name: It, from: "{name}"}}', head="system: 5e-2024").play(fights).fights == fights, name


@pytest.mark.parametrize("name", ["Adult Red Dragon", "Lich", "Pit Fiend", "Sphinx of Lore", "Unicorn", "Vampire"])
def test_a_legendary_monster_is_refused_nothing(name):
    prepared = duel(PARTY.replace("6", "12"), f'{{name: It, from: "{name}"}}', head="system: 5e-2024")
    table = Table(prepared.fight, prepared.session.system, prepared.session.library, seed=3)
    playing.decide_for_everybody(table)
    turns.start(table, None)
    while not table.fight.over and table.fight.round < 4:
        assert not playing.play_whole_turn(table).refusals
