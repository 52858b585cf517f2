"""Fights whose odds can be worked out exactly. The seed is fixed, and each bound is three standard deviations."""

from math import sqrt

import pytest

from rules.simulation.playing import Abandoned
from rules.simulation.tally import Tally
from saves.library import srd
from tests.simulation.simulating import ANN, THUG, duel, fighter

FIGHTS = 600


def near(chance):
    return pytest.approx(chance * FIGHTS, abs=3 * sqrt(FIGHTS * chance * (1 - chance)))


def test_the_first_to_strike_wins_an_even_duel_two_times_in_three():
    tally = duel(ANN, THUG).play(FIGHTS)
    assert tally.wins["party"] == near(2 / 3)
    assert tally.rounds[1] == near(3 / 4)
    assert tally.down["a"] == tally.hero_down == tally.wins["foes"] == FIGHTS - tally.dead["b"]
    assert tally.dealt["a"] == tally.wins["party"]


def test_initiative_is_rolled_anew_for_each_fight():
    # Ann is first on a tie: 21 times in 40.
    tally = duel(fighter("Ann", "engaged: [Thug]"), fighter("Thug")).play(FIGHTS)
    assert tally.wins["party"] == near(21 / 40 * 2 / 3 + 19 / 40 / 3)


def test_a_foe_that_takes_two_hits():
    # Ann must win the even duel twice, and the second time she strikes second.
    assert duel(ANN, fighter("Thug", "initiative: 10", hp=2)).play(FIGHTS).wins["party"] == near(2 / 3 / 3)


def test_a_condition_counts():
    # Poisoned, she hits one time in four: 0.25 / (1 - 0.75 x 0.5).
    assert duel(ANN, THUG, "condition Ann poisoned").play(FIGHTS).wins["party"] == near(0.4)


def test_in_mid_turn_a_spent_action_stays_spent():
    assert duel(ANN, THUG, "start", "attack Thug d20=2").play(FIGHTS).wins["party"] == near(1 / 3)


def test_one_who_has_interrupted_acts_first():
    # The Thug's readied blow, then Ann's turn, then an even duel that the Thug begins.
    ann, thug = fighter("Ann", "initiative: 10, engaged: [Thug]"), fighter("Thug", "initiative: 20")
    prepared = duel(ann, thug, "start", "ready she moves", "next", "trigger Thug")
    assert prepared.fight.interrupter
    assert prepared.play(FIGHTS).wins["party"] == near(1 / 2 * 2 / 3)


def test_the_dying_of_a_beaten_party_make_their_death_saves():
    ann = fighter("Ann", "initiative: 1, engaged: [Thug]", hp="1/20", ac=1)
    tally = duel(ann, fighter("Thug", "initiative: 10", hp=900)).play(FIGHTS)
    assert tally.wins["foes"] == tally.down["a"] == FIGHTS
    assert tally.dead["a"] == tally.hero_dead == near(0.404875)


def test_three_sides_fight_until_one_stands():
    tally = duel(fighter("Ann"), f"{fighter('Thug')}, {fighter('Cultist', 'side: cult')}").play(60)
    assert set(tally.wins) == {"party", "foes", "cult"} and tally.draws == 0
    assert tally.down.total() == 2 * 60


def test_a_fight_that_is_over_is_not_played_on():
    prepared = duel(ANN, THUG, "start", "damage Thug 5")
    tally = prepared.play(3)
    assert (tally.wins, tally.rounds, prepared.doubts) == ({"party": 3}, {0: 3}, ["This fight is already over."])


def test_rounds_are_counted_from_where_the_fight_stands():
    tally = duel(ANN, THUG, "start", *["next"] * 120).play(50)
    assert tally.draws == 0 and min(tally.rounds) == 1


def test_a_fight_that_nobody_wants_is_abandoned():
    with pytest.raises(Abandoned):
        duel(ANN, THUG).play(1, is_wanted=lambda: False)


@pytest.mark.parametrize("part", range(4))
def test_every_srd_monster_finishes_a_fight(part, scale):
    party = "{name: Ann, class: paladin, level: 6}, {name: Bob, class: wizard, level: 6}"
    for name in srd.names("creature")[part::4]:
        fights = scale(1, 20)
        assert duel(party, f'{{name: It, from: "{name}"}}').play(fights).fights == fights, name


@pytest.mark.parametrize(
    ("wins", "fights", "low", "high"), [(0, 20, 0, 0.1611), (81, 263, 0.2553, 0.3662), (29, 29, 0.8830, 1)]
)
def test_the_interval_is_wilson_s(wins, fights, low, high):
    assert Tally(fights=fights).interval(wins) == pytest.approx((low, high), abs=0.0001)


def test_a_hidden_foe_is_fought():
    tally = duel(fighter("Ann"), fighter("Thug", "hidden: true")).play(20)
    assert tally.wins["party"] and tally.wins["foes"]


def test_a_vampire_that_has_turned_to_mist_is_beaten():
    vampire = '{name: Thug, from: "Vampire, Vampire Form", hp: 1, ac: 1, initiative: 1}'
    tally = duel(fighter("Ann", "initiative: 30, engaged: [Thug]", hp=500, damage="90 fire"), vampire).play(3)
    assert tally.wins == {"party": 3} and max(tally.rounds) < 4


def test_a_pathfinder_duel():
    # Each hits on an 11 once it has acted. A hit of 30 kills.
    ann = fighter("Ann", "initiative: 20, at: A1", damage="30")
    thug = fighter("Thug", "initiative: 10, at: B1", bonus=0, damage="30")
    tally = duel(ann, thug, head="system: pathfinder").play(FIGHTS)
    assert tally.wins["party"] == near(0.5 / (1 - 0.5 * 0.75))
