"""Tactics cast SRD 5.2's spells without a refusal."""

import pytest

from saves.library import srd52
from tests.playing import Game
from tests.tactics.test_dnd5e import log_of, play_out, table_for

SPELLS = [name for name in srd52.names("spell") if not srd52.find("spell", name).get("outside_fights")]
LINE_UP = """
system: 5e-2024
zones: [Hall, Yard]
party:
  - {name: Cleo, ac: 12, hp: 70, initiative: 20, level: 17, spellcasting: wis, abilities: {wis: 18}, attacks: [Club],
     spells: ["SPELL"], slots: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1}}
  - {name: Ann, ac: 16, hp: 20, max_hp: 90, initiative: 15, abilities: {str: 16}, attacks: [Longsword]}
foes:
  - {name: Brute, count: 2, ac: 12, hp: 90, initiative: 10, attacks: [{name: Maul, bonus: 6, damage: 2d6+4 bludgeoning}]}
"""
# What any caster should think worth its turn here.
CHOSEN = (
    *("Animate Objects", "Giant Insect", "Hex", "Summon Dragon"),
    *("Chromatic Orb", "Cloudkill", "Conjure Animals", "Conjure Fey", "Cure Wounds", "Dissonant Whispers"),
    *("Ice Knife", "Mirror Image", "Moonbeam", "Sleep", "Sorcerous Burst", "Spirit Guardians", "Spiritual Weapon"),
    *("Starry Wisp", "Vitriolic Sphere", "Divine Smite", "Inflict Wounds"),
)


@pytest.mark.parametrize("spell", SPELLS)
def test_a_caster_with_one_spell_is_never_refused(spell):
    game = Game(LINE_UP.replace("SPELL", spell))
    table = table_for(game)
    assert play_out(table, 9) == []
    if spell in CHOSEN:
        assert f"casts {spell}" in log_of(game, table)
