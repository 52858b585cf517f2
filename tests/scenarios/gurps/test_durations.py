import pytest

from tests.playing import Game


@pytest.mark.parametrize("spell", ["Armor", "Shield", "Might", "Haste", "Flaming Weapon", "Light"])
def test_a_boon_lasts_sixty_seconds(spell):
    line_up = f"{{system: gurps, party: [{{name: Ann, hp: 10, spells: [{{name: {spell}, skill: 20}}]}}]}}"
    game = Game(line_up, "start", f'cast "{spell}" 3d6=10', *["next"] * 59)
    assert game["Ann"]["conditions"] == [spell.lower()]
    game.do("next")
    assert game["Ann"]["conditions"] == []
