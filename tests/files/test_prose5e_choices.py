"""Home-made features that choose or roll among effects, or among types of damage."""

import pytest

from tests.files.test_prose5e import AGAIN, HEAD, MELEE, SAVE, gust
from tests.files.test_prose5e_mechanics import EACH, ONE, played
from tests.playing import Game

WOES = "Daze. The target is stunned for 1 minute. Trip. The target is knocked prone."
RAYS = (
    "Rays. The mudlark shoots two of the following magical eye rays at random (reroll duplicates), choosing one or two "
    f"targets it can see within 60 feet of it: 1: Dull Ray. The targeted creature {SAVE} be stunned for 1 minute. "
    f"2: Cold Ray. The targeted creature {SAVE} take 5 cold damage. 3: Odd Ray. The target {SAVE} swap boots."
)


@pytest.mark.parametrize(("answer", "conditions"), [("", ["stunned"]), ("choice=trip", ["prone"])])
def test_one_of_the_listed_effects_is_chosen(answer, conditions):
    game = played(f"Gust. {ONE} suffer one of the following effects of the mudlark's choice: {WOES}")
    game.do(f"cast Gust Ann d20=t2 {answer}")
    assert game["Ann"]["conditions"] == conditions


def test_nothing_is_chosen_for_one_who_saves():
    game = played(f"Gust. {ONE} suffer one of the following effects of the mudlark's choice: {WOES}")
    assert "Chosen" not in game.do("cast Gust Ann d20=t19")


@pytest.mark.parametrize(("face", "conditions"), [(4, ["stunned"]), (5, ["prone"])])
def test_a_numbered_list_is_rolled(face, conditions):
    game = played(
        f"Peck. {MELEE}4 piercing damage, and the target suffers one of the following effects (roll a d6): "
        "1-4: Daze. The target is stunned for 1 minute. 5-6: Trip. The target is knocked prone."
    )
    game.do(f"attack Ann Peck d20=t15 d6={face}")
    assert game["Ann"]["conditions"] == conditions


def test_what_a_success_brings_is_said_once_for_the_whole_list():
    game = played(
        f"Gust. {ONE} suffer one of the following effects: {WOES} "
        "On a success, the target is immune to the mudlark's Gust for 24 hours."
    )
    game.do("cast Gust Ann d20=t19")
    assert "is not affected" in game.do("! cast Gust Ann")


def test_each_ray_is_rolled_and_none_comes_twice():
    game = Game(HEAD + RAYS, "add Ann side=party hp=50 initiative=1", "set Mudlark initiative=20", "start")
    game.do("cast Rays Ann d3=2,2,1 d20=t2,t2")
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (45, ["stunned"])


def test_an_unread_option_is_shown_when_it_comes_up():
    game = Game(HEAD + RAYS, "add Ann side=party hp=50 initiative=1", "set Mudlark initiative=20", "start")
    assert game["Mudlark"]["unplayed"] == ["Rays"]
    assert game.do("cast Rays Ann d3=2,3 d20=t2,t2").count("swap boots") > 1


def test_a_list_whose_heading_says_more_is_not_played():
    assert "stunned" not in str(
        gust(f"{ONE} suffer one of the following effects on Tuesdays: {WOES} {AGAIN}").get("do")
    )


@pytest.mark.parametrize(
    "damage",
    [
        "3 (1d6) cold or fire damage (the mudlark's choice)",
        "3 (1d6) damage of a type chosen by the mudlark: cold or fire",
        "3 (1d6) damage of the type determined by Moods",
    ],
)
def test_the_chosen_type_is_part_of_the_one_blow(damage):
    game = Game(
        HEAD.replace("Actions", "Moods. Its mood is one of cold or fire.\nActions")
        + f"Peck. {MELEE}4 piercing damage plus {damage}.",
        "add Ann side=party hp=50 ac=10 initiative=1 immune=cold",
        "set Mudlark initiative=20",
        "start",
        "engage Ann",
    )
    game.do("attack Ann Peck d20=20 d6=3,2 choice=fire")
    assert game["Ann"]["hp"] == 41
    game.do("! attack Ann Peck d20=15 d6=3")
    assert game["Ann"]["hp"] == 37


def test_a_lesser_damage_keeps_its_chosen_type():
    game = played(
        f"Peck. {MELEE}8 cold or fire damage (the mudlark's choice), or 4 cold or fire damage (the mudlark's choice) "
        "if the mudlark has half of its hit points or fewer."
    )
    game.do("set Ann vulnerable=fire")
    game.do("damage Mudlark 60")
    game.do("attack Ann Peck d20=15 choice=fire")
    assert game["Ann"]["hp"] == 42


def test_a_breath_has_one_type_for_all():
    game = played(f"Gust. {EACH} take 6 damage of a type of the mudlark's choice: cold or fire.")
    game.do("set Bob immune=fire")
    game.do("cast Gust Ann,Bob choice=fire d20=t2")
    assert (game["Ann"]["hp"], game["Bob"]["hp"]) == (44, 50)


def test_a_fall_in_place_of_damage_is_an_ability_of_its_own():
    game = played(f"Peck. {MELEE}4 piercing damage. Instead of dealing damage, the mudlark can knock the target prone.")
    game.do('cast "Peck (No Damage)" Ann d20=15')
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (50, ["prone"])


def test_types_that_a_trait_names_as_examples_do_not_limit_the_choice():
    trait = "Moods. Its mood gives it a type of damage. For example, anger is fire."
    game = Game(
        HEAD.replace("Actions", f"{trait}\nActions") + f"Peck. {MELEE}3 damage of the type determined by Moods.",
        "add Ann side=party hp=50 ac=10 initiative=1 immune=fire",
        "set Mudlark initiative=20",
        "start",
        "engage Ann",
    )
    game.do("attack Ann Peck d20=15 choice=cold")
    assert game["Ann"]["hp"] == 47
