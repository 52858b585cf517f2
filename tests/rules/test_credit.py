"""Damage is credited to its source, and not to whoever's turn it is."""

import pytest

from tests.playing import Game

LINE_UP = """
party:
  - name: Ann
    ac: 10
    hp: 40
    initiative: 20
    engaged: [Briar]
    attacks: [{name: Dirk, bonus: 30, damage: 3 piercing, hit: [{damage: 2 poison}]}]
    spells:
      - {name: Embers, level: 1, area: sphere 10, do: [{area: {triggers: [{on: turn-start, do: [{damage: 4 fire}]}]}}]}
      - {name: Gash, level: 1, do: [{apply: bleeding, effect: {triggers: [{on: turn-start, do: [{damage: 6}]}]}}]}
foes:
  - name: Briar
    ac: 10
    hp: 40
    initiative: 10
    effects: [{name: Thorns, triggers: [{on: struck, do: [{damage: 1}]}]}]
"""


@pytest.mark.parametrize(
    ("commands", "dealt"),
    [
        (["attack Briar d20=10"], [5, 1]),
        (["attack Briar d20=10", "amend Briar 0"], [0, 1]),
        (["attack Briar d20=10", "amend Briar half"], [3, 1]),
        (["cast Embers Briar", "next"], [4, 0]),
        (["cast Gash Briar", "next"], [6, 0]),
        (["cast Gash Ann", "next", "next"], [0, 0]),
        (["damage Ann 7 by=Briar"], [0, 7]),
        (['condition Briar burning ongoing="2 fire"', "next"], [0, 0]),
    ],
)
def test_damage_is_credited_to_its_source(commands, dealt):
    game = Game(LINE_UP, "start", *commands)
    assert [creature.dealt for creature in game.session.fight.people] == dealt


def test_a_summons_that_amend_brings_back_takes_no_name_that_is_in_use():
    game = Game("party: [{name: Ann, hp: 9, initiative: 2}]\nfoes: [{name: Orc, initiative: 1}]", "start")
    game.do("add Wolf by=Ann", "damage Ann 9", "rename Orc Wolf", "amend Ann 0")
    assert sorted(game.state["creatures"]) == ["Ann", "Wolf", "Wolf 2"]
