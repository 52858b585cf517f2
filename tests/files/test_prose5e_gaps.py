"""Home-made sentences that are understood only in part: what is played, and what the GM is shown."""

import pytest

from tests.files.test_prose5e import AGAIN, MELEE, PRONE, SAVE, con, fight, gust, peck

MAKE = "must make a DC 12 Constitution saving throw"
CONE = "The mudlark exhales soot in a 15-foot cone."


@pytest.mark.parametrize("words", ["swap boots with a friend", "have disadvantage on attack rolls"])
def test_a_save_is_rolled_though_its_outcome_is_unread(words):
    attack, left = peck(f". The target {SAVE} {words}."), f"Failure: … {words}."
    assert (attack["hit"], attack["text"]) == ([con({"remind": left})], left)


def test_damage_and_its_half_are_played_beside_an_unread_outcome():
    read = gust(
        f"{CONE} Each creature in that area {MAKE}. On a failure, a creature takes 7 (2d6) fire damage and loses a boot. "
        "On a success, it takes half the damage."
    )
    assert read["do"] == [con({"remind": "Failure: … and loses a boot."}, damage="2d6 fire", half=True)]


@pytest.mark.parametrize(("roll", "times"), [(2, 1), (19, 0)])
def test_an_unread_outcome_is_shown_again_only_on_a_failure(roll, times):
    game = fight(f"Peck. {MELEE}4 piercing damage, and the target {SAVE} swap boots with a friend.")
    assert game.do(f"attack Ann Peck d20=t18,t{roll}").count("swap boots") == 1 + times


def test_an_unread_state_keeps_its_time_and_its_repeated_save():
    game = fight(
        f"Peck. {MELEE}4 piercing damage, and the target {SAVE} go on a spree for 1 minute. "
        "A spreeing creature can repeat the saving throw at the end of each of its turns, ending the effect on a success."
    )
    game.do("attack Ann Peck d20=t18,t2")
    assert "go on a spree" in game.do("next")
    game.do("next d20=t19")
    assert not game["Ann"]["conditions"]


def test_a_condition_with_an_unread_end_says_so():
    (given,) = peck(f". The target {SAVE} be charmed until the kettle boils. {AGAIN}")["hit"][0]["fail"]
    assert given == {"apply": "charmed", "repeat": ["turn-end"], "effect": {"text": "It lasts until the kettle boils."}}


@pytest.mark.parametrize(
    "words",
    [
        "be stunned for 1 minute, unless it sneezes",
        "be stunned and sneeze if it blinks",
        "have disadvantage on attack rolls, saving throws, or ability checks (its choice)",
        "lose a boot, and the mudlark dances a jig and regains 5 hit points",
    ],
)
def test_nothing_is_played_that_unread_words_may_take_back(words):
    assert peck(f". The target {SAVE} {words}.")["hit"] == [con({"remind": f"Failure: … {words}."})]


def test_the_result_of_an_unread_roll_is_not_that_of_the_first():
    attack = peck(
        f". The target {SAVE} be restrained. At the next sneeze it repeats the saving throw. On a failure, it is petrified."
    )
    assert [step["apply"] for step in attack["hit"][0]["fail"]] == ["restrained"]


def test_what_a_disease_does_days_later_is_not_played():
    attack = peck(f". The target {SAVE} contract a disease. Symptoms take 3 days. A diseased creature is blinded.")
    assert "along" not in attack["hit"][0]["fail"][0]


def test_a_rider_is_played_after_unread_damage():
    attack = peck(f" plus 3 damage of its egg's kind, and the target {SAVE} fall prone.")
    assert (attack["hit"], attack["text"]) == ([con(PRONE)], "Hit: 4 piercing damage plus 3 damage of its egg's kind.")


@pytest.mark.parametrize(
    ("left", "rest", "keys"),
    [
        ("The mudlark points at one creature within 30 feet that owes it money.", "The target", {"range": 30, "targets": 1}),
        ("The mudlark coughs in a 15-foot cone or a 10-foot radius.", "Each creature in that area", {"targets": 20}),
        ("The mudlark spits 2 pints of ale in a 15-foot cone.", "Each creature in that area", {"area": "cone 15", "range": "self"}),
        ("On feast days only, the mudlark coughs.", "Each creature within 10 feet of it", {"within": 10}),
        ("The mudlark hides in mud.", "Each creature within 10 feet of it", {"within": 10}),
    ],
)  # fmt: skip
def test_a_save_is_played_after_an_unread_beginning(left, rest, keys):
    text = f"{left} {rest} {SAVE} fall prone."
    assert gust(text) == {"name": "Gust", "ability": True, "printed": text, "text": left, "do": [con(PRONE)], **keys}


@pytest.mark.parametrize(
    "who", ["Each creature in a hat within 10 feet of it", "The first time it enters a creature's space, that creature"]
)
def test_where_it_is_unread_who_saves_only_the_named_do(who):
    game = fight(f"Gust. {who} {SAVE} fall prone.")
    assert who in game.do("cast Gust Ann d20=t2")
    assert ("prone" in game["Ann"]["conditions"], "prone" in game["Bob"]["conditions"]) == (True, False)


def test_half_damage_is_read_past_a_list_of_unread_effects():
    read = gust(
        f"{CONE} Each creature in that area {MAKE}. On a failure, it takes 7 (2d6) fire damage. Pick one of the "
        "following woes. The target is blinded. On a success, it takes half the damage."
    )
    assert read["do"] == [con(damage="2d6 fire", half=True)]
