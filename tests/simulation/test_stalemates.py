from itertools import count

import pytest

from tests.simulation.simulating import ANN, THUG, duel, fighter


def turns_played(prepared):
    turns = count()
    tally = prepared.play(1, is_wanted=lambda: next(turns) >= 0)
    return tally, next(turns)


CLUB = "dr: 20, attacks: [{name: Club, skill: 12, damage: 1d cr}]"
WALLED = 'system: pathfinder\nmap: [".#.", ".#."]'
STING = "attacks: [{name: Sting, bonus: 8, damage: 1d4, plus: [poison]}]"
POISON = 'special: ["poison (Fort DC 13; frequency 1/round for 6 rounds; effect 1d2 Con; cure 1 save)"]'
FIEND = f"hp: 16, ac: 16, dr: 5/silver, fast_healing: 2, {STING}, {POISON}, spells: [Invisibility, Cause Fear]"
IMP = f"{FIEND}, immune: [poison]"
STALEMATES = {
    "fiends": (f"{{name: Ann, {IMP}}}", f"{{name: Thug, {IMP}}}", "system: pathfinder", 50),
    "immune": (fighter("Ann", "immune: [slashing]"), fighter("Thug", "immune: [slashing]"), "", 50),
    "reduced": (fighter("Ann", "dr: 20/-"), fighter("Thug", "dr: 20/-"), "system: pathfinder", 50),
    "walled": (fighter("Ann", "at: A1"), fighter("Thug", "at: C1"), WALLED, 50),
    "armoured": (f"{{name: Ann, {CLUB}}}", f"{{name: Thug, {CLUB}}}", "system: gurps", 300),
}


@pytest.mark.parametrize("name", STALEMATES)
def test_two_sides_that_cannot_hurt_each_other_draw_promptly(name):
    ann, thug, head, limit = STALEMATES[name]
    tally, turns = turns_played(duel(ann, thug, head=head))
    assert (tally.draws, tally.rounds) == (1, {limit: 1})
    assert turns <= 12


def test_poison_that_could_tell_is_waited_for():
    prepared = duel(f"{{name: Ann, {IMP}}}", f"{{name: Thug, {FIEND}}}", head="system: pathfinder")
    assert prepared.play(3).wins["party"]


def test_a_slow_fight_is_played_to_the_limit():
    # Only a 20 hits, and only Ann can act. She has 50 tries.
    tally = duel(fighter("Ann", "engaged: [Thug]"), fighter("Thug", "conditions: [incapacitated]", ac=40)).play(80)
    assert tally.draws == pytest.approx(80 * 0.95**50, abs=7) and max(tally.rounds) == 50


def test_a_spell_that_holds_both_sides_is_waited_out():
    tally = duel(ANN, THUG, "start", "condition Ann,Thug stunned rounds=12").play(5)
    assert tally.draws == 0 and min(tally.rounds) > 11
