"""Home-made sentences in the looser wordings of other publishers, some of which print no commas or apostrophes."""

import pytest

from tests.files.test_prose5e import AGAIN, MELEE, PRONE, SAVE, con, entry, fight, gust, peck

CONE = "The mudlark exhales soot in a 15-foot cone."
MAKES = "makes a DC 12 Constitution saving throw"
WITH = "with a successful DC 12 Constitution saving throw"
FIRE = {"damage": "2d6 fire", "half": True}
GRAPPLED = {"apply": "grappled", "escape": 12, "when": ["size-at-most medium"]}


def push(feet):
    return {"move": "push", "feet": feet}


@pytest.mark.parametrize(
    ("words", "step"),
    [
        (f"Any creature in the path of this cone takes 7 (2d6) fire damage, or half damage {WITH}.", con(**FIRE)),
        (f"Each creature in the area {SAVE} take 7 (2d6) fire damage, or half as much on a success.", con(**FIRE)),
        (f"Each creature in the area when the cloud appears {SAVE} fall prone.", con(PRONE)),
        ("Creatures in the cone who fail a DC 12 Constitution saving throw fall prone.", con(PRONE)),
        (
            "Creatures in the cone take 7 (2d6) fire damage and are knocked prone, or take half damage and aren't "
            f"knocked prone {WITH}.",
            con(PRONE, **FIRE),
        ),
        (
            "Each creature in the cone takes 7 (2d6) fire damage and is pushed 10 feet and knocked prone; a successful "
            "DC 12 Constitution saving throw halves the damage and prevents being pushed and knocked prone.",
            con(push(10), PRONE, **FIRE),
        ),
        (
            f"Each creature in the area {MAKES}. A creature that fails is pushed 20 feet from the mudlark while one "
            "that succeeds is pushed only 5 feet away.",
            con(push(20), success=[push(5)]),
        ),
        (
            f"Each creature in the area {MAKES}. On a failure its stunned until the end of its next turn.",
            con({"apply": "stunned", "until": "turn-end"}),
        ),
    ],
)
def test_a_breath_is_read_whole(words, step):
    read = gust(f"{CONE} {words}")
    assert (read["do"], read["area"], read.get("text")) == ([step], "cone 15", None)


def test_a_success_that_spares_only_some_of_it_is_not_played():
    words = "take 7 (2d6) fire damage and are pushed 10 feet and knocked prone, or take half damage and aren't pushed"
    assert "do" not in gust(f"{CONE} Creatures in the cone {words} {WITH}.")


def test_a_list_of_one_breath_is_that_breath():
    heading = "The mudlark uses one of the following breath weapons: Soot Breath."
    assert gust(f"{heading} {CONE} Each creature in the area {SAVE} fall prone.")["do"] == [con(PRONE)]


@pytest.mark.parametrize(
    "words",
    [". On a failure the creature is befuddled for 1 minute.", " becoming befuddled for 1 minute on a failure."],
)
def test_an_unread_state_needs_no_comma_before_it(words):
    (given,) = gust(f"{CONE} Each creature in the area {MAKES}{words} {AGAIN}")["do"][0]["fail"]
    assert (given["lasts"], given["repeat"]) == ("1 minute", ["turn-end"])
    assert "befuddled" in given["effect"]["text"]


def test_the_gm_names_those_on_whom_it_lands():
    read = gust(f"The mudlark leaps 20 feet. Each creature in its space when it lands {SAVE} fall prone.")
    assert read["do"] == [con(PRONE)]
    assert "when it lands" in read["text"]


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        (", and a Medium or smaller target is grappled (escape DC 12).", [GRAPPLED]),
        (" and the target is grappled (escape DC 12) if its Medium or smaller.", [GRAPPLED]),
        (f" plus 7 (2d6) fire damage, or one-half fire damage {WITH}.", [con(**FIRE)]),
        (". The target is also knocked prone if the attack scored a critical hit.", [PRONE | {"when": ["critical"]}]),
        (
            ". If the heron moves at least 20 feet straight towards the target before the attack it deals an extra "
            "3 (1d6) damage.",
            [
                {
                    "when": ["charged"],
                    "do": [{"damage": "1d6 piercing"}, {"damage": "1d6 piercing", "when": ["critical"]}],
                }
            ],
        ),
    ],
)
def test_a_rider_is_read_whole(words, steps):
    attack = peck(words)
    assert (attack["hit"], attack.get("text")) == (steps, None)


@pytest.mark.parametrize(
    ("words", "test", "damage"),
    [
        ("or 9 piercing damage if the attack is made with advantage", "advantage", "9 piercing"),
        ("or 9 piercing damage against a creature the mudlark is grappling", "has-mine grappled", "9 piercing"),
        ("plus an additional 2 fire damage if the target is prone", "has prone", "4 piercing plus 2 fire"),
    ],
)
def test_other_damage(words, test, damage):
    assert peck(f" {words}.")["instead"] == [{"when": [test], "damage": damage}]


def test_a_nip_never_takes_the_last_hit_point():
    game = fight(
        f"Peck. {MELEE}1 piercing damage. If this damage would reduce a Small or larger target to 0 hit points the "
        "target takes no damage from this attack."
    )
    game.do("damage Ann 48")
    for _ in range(2):
        game.do("! attack Ann Peck d20=t18")
        assert game["Ann"]["hp"] == 1


def test_an_attack_among_the_bonus_actions_is_played():
    lines = (
        f"Peck. {MELEE}4 piercing damage.",
        "Bonus Actions",
        f"Nip. {MELEE}3 piercing damage, and the target {SAVE} fall prone.",
    )
    assert entry(*lines)["spells"][0]["time"] == "bonus"
    game = fight(*lines)
    game.do("cast Nip Ann d20=t18,t2")
    assert game["Ann"]["hp"] == 47
    assert "prone" in str(game["Ann"]["conditions"])


@pytest.mark.parametrize(
    "words",
    [
        "Each time the mudlark or its allies do anything harmful to the target, it can repeat the saving throw",
        "The target can repeat the saving throw if the mudlark or one of its allies harms it",
    ],
)
def test_only_harm_from_the_charmers_side_gives_another_save(words):
    attack = peck(f". The target {SAVE} be charmed for 1 hour. {words}, ending the effect on a success.")
    again = {"on": "damaged", "when": ["foe"], "do": [con(success=[{"remove": "this"}])]}
    assert attack["hit"] == [con({"apply": "charmed", "lasts": "1 hour", "effect": {"triggers": [again]}})]


def test_harm_is_not_played_after_unread_words_that_say_who_suffers_it():
    attack = peck(
        ", and the target is grappled (escape DC 12). Until this grapple ends, the target is restrained, and if it "
        "isn't a Plant, the mudlark begins to sip its sap. At the start of each of the grappled creature's turns, "
        f"the creature {SAVE} take 3 (1d6) necrotic damage."
    )
    assert "triggers" not in attack["hit"][0].get("effect", {})
    assert "necrotic" in attack["text"]
