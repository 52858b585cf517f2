"""The forecast on the screen."""

from tests.playing import Screen

DUEL = """
party: [{name: Ann, ac: 16, hp: 90, initiative: 20, attacks: [{name: Axe, bonus: 20, damage: 9 slashing}]}]
foes: [{name: Rat, hp: 1, ac: 5, initiative: 1, attacks: [{name: Bite, bonus: 0, damage: 1 piercing}]}]
"""


def test_it_shows_while_a_fight_is_built_follows_the_line_up_and_goes_at_the_start():
    screen = Screen(DUEL, forecasts=True).wait_for("party wins 100% · someone drops 0%")
    screen.command("add Tarrasque")
    assert "party wins 100%" not in screen.text
    screen.wait_for("party wins 0%").wait_for("Ann drops 100%")
    assert "party wins" not in screen.press(" ").text


def test_in_mid_fight_it_comes_on_a_key_and_goes_with_the_next_action():
    screen = Screen(DUEL, forecasts=True).press(" %").wait_for("party wins 100%").wait_for("from 1000 fights")
    assert "party wins" in screen.press("d").text
    assert "party wins" not in screen.press("a1<enter>").text


def test_it_says_what_it_needs():
    Screen("party: [Mira]\nfoes: [goblin]", forecasts=True).wait_for("Mira: give a class and a level")
