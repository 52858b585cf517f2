"""Home-made sentences that turn on a fact which only the GM knows: she is asked, and what follows is played."""

import pytest

from tests.files.test_prose5e import AGAIN, HEAD, MELEE, SAVE, fight, gust, peck
from tests.files.test_prose5e_mechanics import EACH, played
from tests.playing import Screen

HAT = f"Peck. {MELEE}4 piercing damage. If the target is wearing a hat, it {SAVE} be stunned for 1 minute."
BOOTS = f"Gust. {EACH} take 5 cold damage. Creatures in wet boots have disadvantage on the saving throw."
GLASS = "A creature made of glass has disadvantage on the saving throw and takes 10 cold damage instead."


@pytest.mark.parametrize(("answer", "conditions"), [("if=yes d20=t2", ["stunned"]), ("if=no", []), ("", [])])
def test_a_rider_follows_only_if_the_gm_says_so(answer, conditions):
    game = played(HAT)
    log = game.do(f"attack Ann Peck d20=t15 {answer}")
    assert game["Ann"]["conditions"] == conditions
    assert f"Taken {'to' if conditions else 'not to'} hold for Ann: “the target is wearing a hat”" in log


def test_a_miss_asks_nothing():
    assert "Taken" not in played(HAT).do("attack Ann Peck d20=t2")


def test_nothing_is_asked_where_another_test_fails():
    game = played(
        f"Peck. {MELEE}4 piercing damage. If the target is Small or smaller, it is knocked prone if it is wearing a hat."
    )
    assert "Taken" not in game.do("attack Ann Peck d20=t15")


def test_those_whom_the_gm_names_save_with_disadvantage():
    game = played(BOOTS)
    game.do("cast Gust Ann,Bob if=Bob d20=18,18,3")
    assert (game["Ann"]["hp"], game["Bob"]["hp"]) == (50, 45)


def test_yes_is_for_all_of_them():
    game = played(BOOTS)
    game.do("cast Gust Ann,Bob if=yes d20=18,3,18,3")
    assert (game["Ann"]["hp"], game["Bob"]["hp"]) == (45, 45)


def test_a_fact_about_the_user_is_asked_once():
    game = played(
        f"Gust. {EACH} take 5 cold damage. If the mudlark is standing in mud, each creature in the area has "
        "disadvantage on the saving throw."
    )
    assert game.do("cast Gust Ann,Bob if=yes d20=18,3,18,3").count("Taken to hold for Mudlark") == 1
    assert (game["Ann"]["hp"], game["Bob"]["hp"]) == (45, 45)


@pytest.mark.parametrize(("answer", "hp"), [("yes", 41), ("no", 46)])
def test_an_attack_deals_its_other_damage_if_the_gm_says_so(answer, hp):
    game = played(f"Peck. {MELEE}4 piercing damage, or 9 piercing damage while sulking.")
    game.do(f"attack Ann Peck d20=t15 if={answer}")
    assert game["Ann"]["hp"] == hp


def test_an_attack_has_advantage_if_the_gm_says_so():
    game = played(
        f"Peck. {MELEE}4 piercing damage. If the mudlark has flapped today, this attack is made with advantage."
    )
    game.do("attack Ann Peck if=yes d20=2,15")
    assert game["Ann"]["hp"] == 46


def test_a_save_is_rolled_though_its_failure_awaits_an_answer():
    game = played(f"Gust. {EACH} be stunned for 1 minute unless it is wearing a hat.")
    game.do("cast Gust Ann,Bob d20=t2,t2 if=yes,no")
    assert (game["Ann"]["conditions"], game["Bob"]["conditions"]) == ([], ["stunned"])


def test_one_for_whom_an_unread_exception_holds_is_left_to_the_gm():
    game = fight(f"Gust. {EACH} take 5 cold damage. {GLASS}")
    log = game.do("cast Gust Ann,Bob if=Bob d20=t2")
    assert (game["Ann"]["hp"], game["Bob"]["hp"], game["Mudlark"]["unplayed"]) == (45, 50, ["Gust"])
    assert log.count(GLASS) == 2


def test_an_exception_that_turns_on_the_roll_cannot_be_asked_before_it():
    text = f"{EACH} take 5 cold damage. If the saving throw fails by 5 or more, the target instead takes 9 cold damage."
    assert "do" not in gust(text)


def test_an_exception_for_later_turns_leaves_the_first_save_in_play():
    later = "A stunned creature that takes fire damage has advantage on the saving throw."
    ability = gust(f"{EACH} be stunned for 1 minute. {AGAIN} {later}")
    assert (ability["text"], ability["do"][0].get("when"), ability["do"][0]["fail"][0]["effect"]) == (
        later,
        None,
        {"text": later},
    )


@pytest.mark.parametrize(
    "words",
    ["the target is killed by a fall", "the target sneezes", "the target is still damp", "the mudlark is attacked"],
)
def test_what_may_happen_later_is_not_asked_now(words):
    assert "hit" not in peck(f". If {words}, the target is stunned for 1 minute.")


def test_a_test_is_not_dropped_where_nothing_is_put_under_it():
    late = "If the target is wearing a hat, it can repeat the saving throw at the end of each of its turns."
    assert peck(f", and the target {SAVE} be stunned for 1 minute. {late}")["text"] == late


@pytest.mark.parametrize(("key", "hp"), [("<enter>", "46"), ("y", "41")])
def test_the_screen_asks_and_enter_means_no(key, hp):
    screen = Screen(HEAD + f"Peck. {MELEE}4 piercing damage, or 9 piercing damage while sulking.")
    for line in ("add Ann side=party hp=50 ac=1 initiative=1", "set Mudlark initiative=20", "start", "engage Ann"):
        screen.session.run(line)
    screen.command("attack Ann Peck d20=15")
    assert "Does this hold for Mudlark? “while sulking”" in screen.text
    assert f"{hp}/50" in screen.press(key).text
