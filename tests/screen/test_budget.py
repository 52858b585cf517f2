"""How many keys each job takes, Enter included, with SRD monsters and players who keep their own sheets."""

import pytest

from rules.core.table import Table
from tests.playing import Screen, keys_of

HEROES = """
party:
  - {name: Rogue, class: rogue, level: 5, ac: 15, hp: 38}
  - {name: Fighter, class: fighter, level: 5, ac: 18, hp: 49}
  - {name: Wizard, class: wizard, level: 5, ac: 12, hp: 32, spell_dc: 15, spells: [Fireball, Fire Bolt, Shield]}
  - {name: Cleric, class: cleric, level: 5, ac: 16, hp: 43, spell_dc: 15, spells: [Spirit Guardians, Sacred Flame, Healing Word]}
"""
YARDSTICK = f"""
zones: [Gate, Yard, Wall]
{HEROES}
foes:
  - {{name: Goblin, count: 2, initiative: 22}}
  - {{name: Goblin, count: 2, initiative: 18}}
  - {{name: Goblin, initiative: 12, zone: Wall}}
  - {{name: Goblin, initiative: 9}}
  - {{name: Captain, ac: 17, hp: 39, initiative: 7, zone: Yard, multiattack: [Sword, Sword], attacks: [{{name: Sword, bonus: 4, damage: 2d6+2 slashing}}]}}
  - {{name: Worg, initiative: 5, zone: Yard}}
"""
INITIATIVES = " 20<enter>16<enter>14<enter>10<enter>"


@pytest.fixture(autouse=True)
def steady_dice(monkeypatch):
    """Which questions come depends on the foes' dice, so those always fall the same way."""
    monkeypatch.setattr(Table, "face", lambda _, sides: 12 if sides == 20 else 2)


def keys_for(screen, keys):
    """They must finish the job, with nothing held back and nothing refused."""
    before = screen.pressed
    for key in keys_of(keys):
        screen.feed(key)
        assert not screen.controller.alarmed and not screen.controller.typeahead.unplayed, f"{key}: {screen.prompt}"
    return screen.pressed - before


def at_the_turn_of(name):
    screen = Screen(YARDSTICK).press(INITIATIVES)
    while screen.state["turn"] != name:
        screen.press(" ")
    return screen


def is_at_rest(screen):
    return "Space next" in screen.prompt


# What is pressed for each thing that happens, and what the log must then have told. The monsters are played by hand,
# so that they do just this; their suggested turns would take fewer keys.
ROUND_1 = [
    (INITIATIVES, "Round 1"),
    ("2b 2b", "Goblin 2 attacks Fighter"),
    (" afy<enter>17<enter>9<enter>", "Goblin 2 dies"),
    (" 2b 2b", "Goblin 4 attacks Fighter"),
    (" agy<enter>17<enter>9<enter>ah9<enter>", "Goblin 3 dies"),
    ("ahy9<enter>ah19<enter>9<enter>", "Action Surge"),
    (" 1kl14<enter><enter>", "Fireball on Captain, Worg"),
    (" 2b", "Goblin 5 attacks Fighter"),
    (" 1j<enter><enter>", "casts Spirit Guardians"),
    (" 13<enter>", "Goblin 6 dies"),
    ("m1", "Captain arrives in Gate"),
    (" m11d<enter>9<enter>yn", "Cleric is prone"),
    ("Ik<enter><enter>9<enter>", "Captain takes 9"),
]
ROUND_2 = [
    (" 2cy", "Wizard casts Shield"),
    (" aly<enter>9<enter>jl17<enter>9<enter>", "Worg dies"),
    (" aey<enter>9<enter>ae9<enter>", "Fighter engages Goblin 1"),
    (" 2i17<enter>9<enter>", "Goblin 5 dies"),
    (" w3k<enter>4<enter>2d7<enter>", "Healing Word"),
    (" <enter>2<enter>1ca1a1a", "Rogue intercepts Captain"),
]
ROUND_3 = [(" R<enter>", "Goblin 1 flees"), (" ak17<enter>19<enter>", "Captain dies"), ("F", "fight")]


def test_the_yardstick_fight_takes_at_most_170_keys():
    screen = Screen(YARDSTICK)
    for keys, told in (*ROUND_1, *ROUND_2, *ROUND_3):
        before = len(screen.log)
        keys_for(screen, keys)
        assert told in screen.log[before:], screen.log[before:] + screen.prompt
    assert screen.log.count("Captain attacks Rogue") == 2 and screen.session.fight.ended
    assert screen.pressed <= 170


def test_a_monsters_whole_turn_takes_one_key_and_heads_the_menu_with_its_chance():
    screen = Screen("party: [{name: Ann, ac: 10, hp: 90, initiative: 1}]\nfoes: [{name: Brown Bear, initiative: 9}]")
    first_row = screen.press(" ").pane("ActionMenu").splitlines()[0]
    assert first_row.startswith("Tab") and "Ann" in first_row and "%" in screen.pane("ActionMenu")
    assert screen["Ann"]["hp"] == 90
    assert keys_for(screen, "<tab>") == 1 and is_at_rest(screen)
    assert screen.log.count("Brown Bear attacks Ann") == 2 and screen.state["turn"] == "Brown Bear"


def test_a_whole_groups_turns_take_one_key_and_one_takes_them_back():
    screen = Screen("party: [{name: Ann, ac: 10, hp: 90, initiative: 1}]\nfoes: [{name: Orc, count: 4, initiative: 9}]")
    before = screen.press(" ").state
    assert "G play the whole group" in screen.prompt
    assert keys_for(screen, "G") == 1 and is_at_rest(screen)
    assert [f"Orc {n} attacks Ann" in screen.log for n in (1, 2, 3, 4)] == [True] * 4
    assert screen.press("u").state == before


def test_a_riders_save_for_a_hero_takes_one_more_key_even_in_a_suggested_turn():
    screen = Screen("party: [{name: Ann, ac: 10, hp: 90, initiative: 1}]\nfoes: [{name: Wolf, initiative: 9}]")
    assert "Ann's Str save" in screen.press(" <tab>").prompt
    assert keys_for(screen, "n") == 1 and screen["Ann"]["conditions"] == ["prone"]


def test_a_tick_of_a_heros_aura_takes_three_keys():
    screen = at_the_turn_of("Cleric").press("1j<enter><enter> ")
    assert keys_for(screen, "13<enter>") == 3 and "Goblin 6 takes 13" in screen.log


def test_uncanny_dodge_after_a_hit_takes_one_key():
    screen = at_the_turn_of("Goblin 1").press("2a")
    assert keys_for(screen, "y") == 1 and screen["Rogue"]["hp"] == 36


def test_a_remembered_fireball_on_four_foes_takes_at_most_nine_keys():
    screen = at_the_turn_of("Wizard")
    assert keys_for(screen, "1efgh28<enter>") <= 9 and is_at_rest(screen)
    assert [screen[f"Goblin {n}"]["hp"] for n in (1, 2, 3, 4)] == [0] * 4


def test_a_total_typed_into_a_question_that_takes_none_is_held_back_with_its_enter():
    screen = at_the_turn_of("Rogue").press("ae").press("17<enter>", pause=0.3)
    assert "Engage and attack?" in screen.prompt and "Not played: 1 7 Enter" in screen.prompt
    assert "Intercept" in screen.press("<enter>").prompt


def test_a_creature_that_cannot_shoot_is_not_asked_whether_it_engages():
    screen = at_the_turn_of("Goblin 1").press("1a")
    assert "Intercept Goblin 1?" in screen.prompt


def test_a_picker_starts_on_the_likeliest_living_creature():
    screen = at_the_turn_of("Rogue").command(
        "damage Goblin1 9", "damage Wizard 5", "damage Cleric 9", "link Rogue Goblin3"
    )
    assert "g Goblin 3" in screen.press("d").prompt
    assert "d Cleric" in screen.press("<escape>h").prompt
    assert "a Rogue" in screen.press("<escape>s").prompt
