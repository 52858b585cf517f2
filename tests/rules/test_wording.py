import pytest

from app.language import words_for
from rules.text.phrase import Term, say
from rules.text.retelling import joined
from tests.playing import Game

DUEL = """
party: [{name: "Ann <<the>> (Bold)", ac: 15, hp: 20, attacks: [{name: Sword, bonus: 5, damage: 1d8+3 fire}]}, Bo]
foes: [{name: Orc, ac: 12, hp: 30, resist: [fire], engaged: ["Ann <<the>> (Bold)", Bo]}]
"""


def phrases(game, line):
    return [fact.phrase for fact in game.session.run(line).facts]


@pytest.fixture
def game():
    return Game(DUEL, "set Ann initiative=20", "set Bo initiative=10", "set Orc initiative=1", "start")


def test_the_outcome_comes_first_and_the_dice_are_an_aside(game):
    _, roll, damage, taken = phrases(game, "attack Orc Sword d20=14 d8=5")
    assert game.words.parts(roll) == [("  Hit: 19 against AC 12", False), (" (d20 [14] +5 Sword)", True), (".", False)]
    assert game.words.parts(damage) == [("  8 fire damage", False), (" (1d8 [5]+3)", True)]
    assert game.words(taken) == "  Orc takes 4: 30 → 26 (resistance to fire: 8 → 4)."
    assert words_for("ru", game.session.system)(damage) == "  Урон: 8 огнём (1d8 [5]+3)"


@pytest.mark.parametrize("name", ["<<Orc>>", "\x0eOrc\x0f", "(Orc)"])
def test_a_name_is_never_an_aside(game, name):
    assert [part.aside for part in game.words.parts(say("dies", who=name))] == [False]


def test_an_attack_and_its_roll_are_one_sentence(game):
    opening, roll, damage, _ = phrases(game, "attack Orc Sword d20=14 d8=5")
    told = game.words(joined(opening, roll))
    assert told == "Ann <<the>> (Bold) hits Orc with Sword: 19 against AC 12 (d20 [14] +5 Sword)"
    assert joined(roll, damage) is None


def test_a_player_who_keeps_a_sheet_attacks_with_no_weapon_named(game):
    game.do("next")
    assert game.words(joined(*phrases(game, "attack Orc d20=t9"))) == "Bo misses Orc: 9 against AC 12 (called)"


def test_a_condition_that_is_a_noun_is_told_as_an_adjective(game):
    assert game.words("condition-begins", who="Bo", name=Term("exhaustion")) == "  Bo is exhausted."


def test_a_chance_that_is_not_known_is_said_in_words(game):
    assert game.words("odds-save", who="Bo", chance=None) == "Bo's save is not known"


def test_advantage_is_set_off_by_one_space(game):
    assert "Sword (advantage: GM))" in game.do("attack Orc Sword advantage d20=14,3")


def test_the_last_item_of_a_list_may_have_a_joint_of_its_own(game):
    assert game.words("does-either", parts=["fire", "cold", "acid"]) == "fire, cold or acid"
    assert game.words("does-either", parts=["fire"]) == "fire"


def test_a_save_for_concentration_is_one_sentence(game):
    game.do("condition Bo concentrating")
    _, tested, save, *_ = phrases(game, "damage Bo 4 d20=t7")
    assert game.words(joined(tested, save)) == "  Failure: Bo's concentration, 7 against DC 10 (called)."


def test_a_command_in_a_sentence_may_be_called_by_its_label(game):
    assert game.words("plan-verb", verb=Term("offhand")) == "Off hand"
    assert words_for("ru", game.session.system)("plan-verb", verb=Term("engage")) == "Вовлечение"
