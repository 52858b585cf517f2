"""Home-made sentences in wordings that the SRD does not use, each of which is read whole."""

import pytest

from tests.files.test_prose5e import AGAIN, MELEE, PRONE, SAVE, con, fight, gust, peck

MAKE = "must make a DC 12 Constitution saving throw"
CONE = "The mudlark exhales soot in a 15-foot cone. Each creature in that area"
HALF = con(damage="2d6 fire", half=True)
TIRED = {"apply": "exhaustion", "stacks": True, "lasts": "always"}
ILL = {"apply": "diseased", "kind": "disease"}


def modified(modifier, **keys):
    return {"apply": "peck", "effect": {"modifiers": [modifier]}, **keys}


@pytest.mark.parametrize(
    ("rest", "steps"),
    [
        (f". The target {SAVE} take 1d4 Strength damage.", [con({"drain": "1d4", "score": "str"})]),
        (f". The target {SAVE} gain two levels of exhaustion from the stench.", [con(TIRED, TIRED)]),
        (f". The target {SAVE} be wracked with hiccups and fall prone.", [con(PRONE)]),
        (f". The target {SAVE} drop whatever it is holding.", [con({"order": "drop"})]),
        (f". The target {SAVE} fall prone. Oozes automatically succeed on the saving throw.", [con(PRONE, when=["not is ooze"])]),
        (f". The target {SAVE} fall prone. Dwarf creatures have advantage on the save.", [con(PRONE, advantage=["is dwarf"])]),
        (f". The target {SAVE} fall prone. A creature is immune to this effect if it is immune to acid damage.", [con(PRONE, when=["not immune acid"])]),
        (", and the target's hit point maximum is reduced by 3 until it finishes a long rest.", [{"drain": "3"}]),
        (", and the mudlark regains the same number of hit points.", [{"heal": "dealt", "to": "self"}]),
        (". On a critical hit, the target is knocked prone.", [PRONE | {"when": ["critical"]}]),
        (" plus 7 (2d6) fire damage, or half as much fire damage with a successful DC 12 Constitution saving throw.", [HALF]),
        (". The mudlark can push the target 5 feet away.", [{"choose": [{"name": "Push", "do": [{"move": "push", "feet": 5}]}, {"name": "Leave"}]}]),
        (
            f". The target {SAVE} be queasy for 1 minute. A queasy creature is incapacitated.",
            [con({"apply": "queasy", "lasts": "1 minute", "along": ["incapacitated"]})],
        ),
        (
            f". The target {SAVE} be slowed for 1 minute. A slowed creature can't take reactions.",
            [con(modified({"to": "reaction", "gives": "none"}, kind="slowed", lasts="1 minute"))],
        ),
        (
            ", and the target has disadvantage on attack rolls against the mudlark for 1 minute.",
            [modified({"to": "attack", "gives": "disadvantage", "when": ["source"]}, lasts="1 minute")],
        ),
        (
            f". The target {SAVE} be stunned until the end of its next turn and blinded for 1 minute. {AGAIN}",
            [con({"apply": "stunned", "until": "turn-end"}, {"apply": "blinded", "lasts": "1 minute", "repeat": ["turn-end"]})],
        ),
        (
            f". The target {SAVE} contract a disease. At the end of each long rest, it must repeat the saving throw. "
            "On a failure, it gains one level of exhaustion.",
            [con(ILL, {"remind": "At the end of each long rest, it must repeat the saving throw. "
                                 "On a failure, it gains one level of exhaustion."})],
        ),
    ],
)  # fmt: skip
def test_a_rider_is_read(rest, steps):
    attack = peck(rest)
    assert (attack["damage"], attack["hit"], attack.get("text")) == ("4 piercing", steps, None)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        (f"{CONE} {SAVE} take 7 (2d6) fire damage. A successful saving throw halves the damage.", [HALF]),
        (f"{CONE} {MAKE}. It takes 7 (2d6) fire damage on a failure or half damage on a success.", [HALF]),
        (f"{CONE} {SAVE} fall prone. Any object that isn't being worn or carried takes 5 fire damage.", [con(PRONE)]),
        (
            f"{CONE} {SAVE} fall prone. Each plant in that area must also succeed on a DC 12 Constitution save or die.",
            [con(PRONE), con({"fate": "die"}, when=["is plant"])],
        ),
        (f"The mudlark curdles the milk of all creatures in a 15-foot cone. Each creature in the cone {SAVE} fall prone.", [con(PRONE)]),
        (f"The mudlark summons a reek in a 15-foot cone. Each creature in the cone {SAVE} fall prone.", [con(PRONE)]),
        (f"The mudlark yodels a tune that is audible out to 300 feet. Each creature within 10 feet {SAVE} fall prone.", [con(PRONE)]),
    ],
)  # fmt: skip
def test_an_ability_is_read(text, steps):
    assert (gust(text)["do"], gust(text).get("text")) == (steps, None)


def test_an_attack_may_have_its_own_advantage():
    attack = peck(". If the target is wearing metal armor, the mudlark has advantage on the attack roll.")
    assert attack["modifiers"] == [{"to": "attack", "gives": "advantage", "when": ["wears-metal"]}]


def test_a_penalty_on_the_next_save_outlasts_the_save_that_gave_it():
    game = fight(f"Peck. {MELEE}4 acid damage, and the target {SAVE} have disadvantage on its next saving throw.")
    game.do("attack Ann Peck d20=t18,t2")
    assert "peck" in game["Ann"]["conditions"]


def test_an_engulfed_creature_suffers_what_the_text_says():
    game = fight(
        f"Peck. {MELEE}4 piercing damage, and the target is grappled (escape DC 11).",
        "Wallow. The mudlark engulfs a creature grappled by it. "
        "The engulfed target is blinded and takes 2 acid damage at the start of each of its turns.",
    )
    game.do("attack Ann Peck d20=t18", "! cast Wallow Ann", "next")
    assert (game["Ann"]["hp"], "blinded" in game["Ann"]["conditions"]) == (44, True)


def test_a_repeated_save_may_hurt_in_a_sentence_of_its_own():
    game = fight(
        f"Peck. {MELEE}4 piercing damage, and the target {SAVE} be poisoned for 1 minute. It must repeat the save at "
        "the end of each of its turns. On a failure, it takes 3 poison damage. On a success, the effect ends."
    )
    game.do("attack Ann Peck d20=t18,t2", "next", "next d20=t2")
    assert (game["Ann"]["hp"], list(game["Ann"]["conditions"])) == (43, ["poisoned"])
