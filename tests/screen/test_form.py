"""The creature form, through the real app."""

import re
from random import Random

import pytest

from tests.playing import Screen, example

FIFTH = "foes:\n- {name: Ogre, hp: 90, ac: 1, initiative: -30}\n"


def keys(text):
    """With `|` for Enter."""
    return text.replace("|", "<enter>")


def creature(screen, name):
    return next(one for one in screen.session.fight.people if one.name == name)


def run(screen, *lines):
    for line in lines:
        outcome = screen.terminal.call(lambda line=line: screen.session.run(line))
        assert hasattr(outcome, "facts"), screen.controller.words(outcome.reason)


def test_all_the_changes_are_one_command_that_is_logged_and_undone():
    screen = Screen(example("ford"))
    before = screen.session.fight
    screen.press(keys("EdGrask||||||17<pagedown>Cleaver<ctrl+s>"))
    assert (screen["Grask"]["ac"], screen["Grask"]["weapons"][0]) == (17, "Cleaver")
    assert screen["Grask"]["attacks"][0]["damage"] == "1d12+3 slashing"
    assert "Grask: Armour class 17, Attacks" in screen.log
    assert screen.press("u").session.fight == before


def test_a_bad_value_is_named_beside_its_field_and_stays():
    screen = Screen(example("ford")).burst(keys("Ed||||||lots|3"))
    line = screen.place_of("lots")[1]
    assert "Armour class" in screen.lines[line] and "✗ Armour class" in screen.lines[line + 1]
    screen.press("<pagedown><pagedown><pagedown><pagedown><ctrl+s>")
    assert "✗ Armour class" in screen.prompt and screen["Orc"]["ac"] == 13
    screen.press("16<ctrl+s>")
    assert (screen["Orc"]["ac"], creature(screen, "Orc").initiative_bonus) == (16, 3)


def test_what_the_fight_refuses_is_named_at_its_field_though_that_is_folded_away():
    screen = Screen(example("ford"), size=(120, 90)).press("Ed<ctrl+o>")
    x, y = screen.place_of("Zone")
    screen.terminal.click(screen.lines[y].index("Bridge", x), y)
    screen.press("<end><ctrl+u>Moon<ctrl+o><ctrl+s>")
    assert "✗ Zone" in screen.pane("Sheet") and "Moon" in screen.prompt and screen["Orc"]["zone"] == "Bridge"


@pytest.mark.parametrize(("answer", "name"), [("1", "Grask"), ("2", "Orc"), ("<escape>x<ctrl+s>", "Graskx")])
def test_escape_asks_before_it_loses_anything(answer, name):
    screen = Screen(example("ford")).press("EdGrask<escape>")
    assert "not saved" in screen.text
    screen.press(answer)
    assert screen.session.fight["d"].name == name and len(screen.controller.modes) == 1


def test_escape_leaves_an_untouched_form_at_once():
    screen = Screen(example("ford"))
    before = screen.session.fight
    assert len(screen.press(keys("Ed|||<pagedown>|<escape>")).controller.modes) == 1 and screen.session.fight is before


def test_rows_are_added_moved_and_removed():
    screen = Screen(example("ford")).press(keys("Ed<pagedown><down><down>Slam|+4|1d6 blu|<up><ctrl+up><ctrl+up>"))
    screen.press("<down><ctrl+d><ctrl+s>")
    assert screen["Orc"]["weapons"] == ["Slam", "Javelin"]
    assert screen["Orc"]["attacks"][0] == {"name": "Slam", "bonus": 4, "damage": "1d6 bludgeoning"}


def test_a_name_that_begins_a_known_one_can_be_kept_as_typed():
    screen = Screen(FIFTH).press("Ea<pagedown>Great")
    assert "Greataxe" in screen.text and "Greatsword" in screen.text
    screen.press(keys("<escape>|||Great")).click("Greatsword").press("<ctrl+s>")
    assert screen["Ogre"]["weapons"] == ["Great", "Greatsword"]


def test_a_typed_rider_is_read_shown_and_played():
    screen = Screen(FIFTH + "party:\n- {name: Ann, hp: 30, ac: 1, initiative: -40, saves: {str: -30}}\n")
    screen.press(keys("Eb<pagedown>Tusk|+5|1d6 piercing<ctrl+o>"))
    screen.paste("If the target is a creature, it must succeed on a DC 13 Strength saving throw or be knocked prone. ")
    screen.burst("It stinks.")
    assert re.search(r"Played: .*Str 13 or prone", screen.text) and "Left to the GM: It stinks." in screen.text
    screen.press("<ctrl+s>")
    run(screen, "start", "engage Ann", "attack Ann Tusk d20=15 d6=3")
    assert (screen["Ann"]["hp"], screen["Ann"]["conditions"]) == (27, ["prone"])


def test_the_mouse_opens_a_row_ticks_a_flag_and_saves():
    screen = Screen(example("ford"), size=(120, 90)).press("Ed").click("▸ ")
    x, y = screen.place_of("Finesse")
    screen.terminal.click(screen.lines[y].index("[ ]", x), y)
    screen.click("[ Save ]")
    assert creature(screen, "Orc").sheet.attacks[0].finesse


def test_notes_take_several_lines_and_stay_text():
    screen = Screen(FIFTH).press("Ea" + "<pagedown>" * 6 + "<up>")
    screen.press(keys("[b]Hungry|")).paste("Flees\x1b[31m\nat 10").press("<ctrl+s>")
    assert screen["Ogre"]["notes"] == "[b]Hungry\nFlees\ufffd[31m\nat 10"


def test_a_kept_creature_is_in_the_bestiary():
    screen = Screen(example("ford")).press(keys("EdGrask||||||17<ctrl+l>+2 grask|"))
    assert (screen["Grask 3"]["ac"], screen["Grask 3"]["hp"], screen["Grask"]["ac"]) == (17, 15, 17)


def test_the_stat_block_follows_the_typing_where_there_is_room():
    screen = Screen(example("ford"), size=(120, 40)).press(keys("Ed||||||23"))
    assert "AC 23" in screen.pane("#about") and screen["Orc"]["ac"] == 13
    assert "AC 23" not in screen.resize(80, 24).text and "23" in screen.pane("Sheet")


def test_a_narrow_terminal_shows_the_stat_block_on_a_key_and_the_typing_goes_on():
    screen = Screen(example("ford")).press(keys("Ed||||||2<ctrl+p>"))
    assert "AC 2 " in screen.text
    assert screen.press("<escape><end>1<ctrl+s>")["Orc"]["ac"] == 21


def test_lists_of_words_are_completed_word_by_word():
    screen = Screen(FIFTH, language="ru").press(keys("Ea" + "<pagedown>" * 5 + "||||ого|хол||||скры|+4<ctrl+s>"))
    sheet = creature(screen, "Ogre").sheet
    assert (sheet.resist, sheet.skills) == (("fire", "cold"), {"stealth": 4})


@pytest.mark.parametrize("name", ["ford", "cellar", "camp"])
def test_no_keys_break_the_form(name):
    random, screen = Random(name), Screen(example(name)).press("Ea")
    moves = ["enter", "tab", "shift+tab", "up", "down", "down", "pagedown", "pageup", "backspace", "ctrl+u"]
    moves += ["ctrl+o", "ctrl+d", "ctrl+up", "ctrl+down"]
    for _ in range(12):
        screen.burst("".join(random.choice([f"<{random.choice(moves)}>", random.choice("sc1d6 ,")]) for _ in range(20)))
    assert "not saved yet" in screen.text


def test_ctrl_c_warns_once_of_a_changed_form():
    screen = Screen(example("ford")).press("Eax<ctrl+c>")
    assert "not saved" in screen.prompt and not screen.controller.finished
    assert screen.press("<ctrl+c>").controller.finished


def test_fields_far_below_are_there_when_the_wheel_comes_to_them():
    screen = Screen(example("ford")).press("Ed")
    for _ in range(12):
        screen.terminal.wheel(1, 10, 3)
    assert "[ Save ]" in screen.text
