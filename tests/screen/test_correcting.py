"""Any line of damage, healing or a condition can be picked in the log and corrected."""

import pytest

from tests.playing import Screen

TABLE = """
party:
  - {name: Ann, ac: 12, hp: 40, initiative: 20}
  - {name: Bo, initiative: 3}
foes:
  - {name: Orc, hp: 20, ac: 10, initiative: 15, engaged: [Ann], attacks: [{name: Axe, bonus: 5, damage: 8 slashing}]}
  - {name: Imp, hp: 20, initiative: 10, resist: [fire]}
"""


def after(*commands, text=TABLE):
    return Screen(text, size=(120, 40)).press(" ").command(*commands)


def test_an_old_wound_is_taken_back_and_later_ones_stand():
    screen = after("damage Orc 5", "next", "next", "next", "next", "damage Orc 3").press("-<up>x")
    assert (screen["Orc"]["hp"], screen["Orc"]["damage_taken"]) == (17, 3)
    assert "Corrected:" in screen.pane("LogPane")
    assert screen.press("u")["Orc"]["hp"] == 12


def test_taking_back_an_old_wound_raises_one_whom_the_last_blow_would_not_have_felled():
    screen = after("damage Orc 15", "damage Orc 9").press("-<up>x")
    assert (screen["Orc"]["hp"], screen["Orc"]["conditions"]) == (11, [])


def test_one_whom_a_later_blow_would_have_felled_anyway_stays_dead():
    screen = after("damage Orc 5", "damage Orc 30").press("-<up>x")
    assert (screen["Orc"]["hp"], screen["Orc"]["conditions"]) == (0, ["dead"])


def test_healing_that_would_have_gone_past_the_maximum_is_not_counted_twice():
    screen = after("damage Orc 10", "heal Orc 8", "damage Orc 4").press("-<up><up>x")
    assert screen["Orc"]["hp"] == 16


@pytest.mark.parametrize("keys", ["-x-x", "-<up>x-x"])
def test_corrections_in_any_order_come_to_the_same(keys):
    screen = after("damage Orc 15", "damage Orc 9").press(keys)
    assert screen["Orc"]["hp"] == 20
    assert "no damage" in screen.press("-").prompt


def test_a_line_that_was_amended_cannot_be_taken_back_again():
    screen = after("damage Orc 2", "damage Orc 9", "amend Orc 4").press("-<up>x")
    assert screen["Orc"]["hp"] == 16
    assert "20 → 18. ✗" in screen.pane("LogPane")


def test_an_old_wound_moves_with_its_type():
    screen = after("damage Orc 8 fire", "damage Orc 1").press("-<up>md")
    assert (screen["Orc"]["hp"], screen["Imp"]["hp"]) == (19, 16)


@pytest.mark.parametrize(("keys", "hp"), [("3<enter>", 16), ("h", 15), ("0<enter>", 19), ("30<enter>", 0)])
def test_an_old_wound_is_changed(keys, hp):
    assert after("damage Orc 8", "damage Orc 1").press(f"-<up>{keys}")["Orc"]["hp"] == hp


@pytest.mark.parametrize(("keys", "hit_points"), [("x", (9, 10)), ("2<enter>", (11, 10)), ("md", (9, 16))])
def test_old_healing_is_taken_back_changed_or_moved(keys, hit_points):
    screen = after("damage Orc,Imp 10", "heal Orc 6", "damage Orc 1").press(f"-<up>{keys}")
    assert (screen["Orc"]["hp"], screen["Imp"]["hp"]) == hit_points


def test_a_hero_whose_hit_points_are_not_known_is_corrected_too():
    assert after("damage Bo 8", "damage Bo 1").press("-<up>x")["Bo"]["damage_taken"] == 1


def test_what_temporary_hit_points_took_is_not_given_back_as_real_ones():
    screen = after("damage Orc 10", "temp Orc 5", "damage Orc 7", "damage Orc 1").press("-<up>x")
    assert screen["Orc"]["hp"] == 9


def test_a_condition_moves_with_its_duration():
    screen = after("condition Orc frightened rounds=3", "damage Orc 1").press("-<up>md")
    assert (screen["Orc"]["conditions"], screen["Imp"]["conditions"]) == ([], ["frightened"])
    assert "frightened 3 rounds" in screen.pane("InitiativePane")


def test_a_condition_is_taken_back_or_given_other_rounds():
    screen = after("condition Orc prone", "condition Imp poisoned").press("-2<enter>")
    assert "poisoned 2 rounds" in screen.pane("InitiativePane")
    assert screen.click("Orc is prone").press("x")["Orc"]["conditions"] == []


def test_an_ending_is_taken_back_with_what_the_condition_was():
    screen = after("condition Orc frightened rounds=3", "clear Orc frightened").press("-x")
    assert "frightened 3 rounds" in screen.pane("InitiativePane")


def test_an_ending_is_moved_to_the_one_that_was_meant():
    screen = after("condition Orc,Imp prone", "clear Orc prone").press("-md")
    assert (screen["Orc"]["conditions"], screen["Imp"]["conditions"]) == (["prone"], [])


def test_the_picked_line_comes_into_view_however_old_it_is():
    screen = after("damage Orc 7", *["next"] * 40).press("-")
    assert "Orc takes 7" in screen.pane("LogPane") and "Orc takes 7" in screen.prompt


def test_a_line_about_a_removed_creature_says_why_it_stays():
    assert "removed" in after("damage Orc 7", "remove Orc").press("-x").prompt


@pytest.mark.parametrize("system", ["pathfinder", "gurps"])
def test_old_damage_is_corrected_in_every_game(system):
    screen = Screen(f"system: {system}\nparty: [{{name: Ann, hp: 30}}]\nfoes: [{{name: Orc, hp: 30}}]")
    screen.command("damage Orc 4", "damage Orc 3").press("-<up>ma")
    assert (screen["Orc"]["hp"], screen["Ann"]["hp"]) == (27, 26)


@pytest.mark.parametrize(("key", "hp"), [("H", 36), ("X", 40), ("Y", 40)])
def test_straight_after_a_hit_on_a_hero_one_key_halves_it_cancels_it_or_casts_shield(key, hp):
    screen = after("next", "attack Ann d20=8")
    assert screen["Ann"]["hp"] == 32 and "H halve X cancel the hit Y Shield" in screen.prompt
    assert screen.press(key)["Ann"]["hp"] == hp
    assert ("reaction" in screen["Ann"]["left"]) == (key != "Y")
