"""The notation of effects in a file: its mistakes, and what of it is kept with the party."""

from pathlib import Path
from random import Random

import pytest
import yaml

from app.cli import main
from app.language import LANGUAGES, words_for
from rules.effects import words
from rules.registry import load_system
from saves.encounters.export import export_party
from tests.playing import Game
from tests.properties.notation import Writer

FOE = "foes:\n  - name: Hag\n    hp: 9\n    effects:\n      - name: Gift\n"


@pytest.fixture
def check(capsys):
    """`fracas check` on a text: its status, and all that it said."""

    def run(text):
        Path("hut.yaml").write_text(text, encoding="utf-8")
        status = main(["check", "hut.yaml"])
        said = "".join(capsys.readouterr())
        assert "a bug in fracas" not in said, text
        return status, said

    return run


def assert_blamed(outcome, line, cause):
    status, said = outcome
    assert status == 1 and f"hut.yaml, line {line}:" in said and cause in said, said


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{explode: 3}", "explode"),
        ("prone", "keys"),
        ("{}", "keys"),
        ("{damage: lots}", "lots"),
        ("{damage: 1d6, colour: red}", "colour"),
        ("{damage: \"__import__('os').getcwd()\"}", "damage"),
        ("{save: luck}", "luck"),
        ("{save: []}", "save"),
        ("{save: dex, dc: high}", "high"),
        ("{save: dex, half: perhaps}", "perhaps"),
        ("{heal: plenty}", "plenty"),
        ("{drain: 1d4, score: luck}", "luck"),
        ("{apply: prone, lasts: a while}", "a while"),
        ("{apply: prone, until: dawn}", "dawn"),
        ("{apply: prone, repeat: sneezing}", "sneezing"),
        ("{apply: prone, escape: luck 12}", "luck"),
        ("{apply: prone, to: everybody}", "everybody"),
        ("{apply: prone, to: foes within reach}", "within"),
        ("{apply: prone, when: gloomy}", "gloomy"),
        ("{apply: prone, when: has}", "has"),
        ("{apply: prone, when: melee weapon}", "melee"),
        ("{apply: prone, when: hp-at-most few}", "hp-at-most"),
        ("{apply: prone, when: size-at-most vast}", "vast"),
        ("{apply: prone, when: score-at-most 4}", "score-at-most"),
        ("{move: sideways}", "sideways"),
        ("{fate: worse}", "worse"),
        ("{soften: slightly}", "slightly"),
        ("{order: dance}", "dance"),
        ("{special: juggle}", "juggle"),
        ("{roll: often}", "often"),
        ("{choose: [{do: []}]}", "name"),
        ("{summon: Wolf, changes: 3}", "changes"),
    ],
)
def test_a_mistake_in_a_step_is_told_with_its_line(check, step, cause):
    text = f"{FOE}        triggers:\n          - on: hit\n            do:\n              - {{heal: 1}}\n"
    assert_blamed(check(f"{text}              - {step}\n"), 8 if step == "{}" else 10, cause)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("modifiers: [{to: luck, add: 1}]", "luck"),
        ("modifiers: [{to: ac}]", "add"),
        ("modifiers: [{to: ac, gives: advantage}]", "least"),
        ("modifiers: [{to: speed, add: 10}]", "advantage"),
        ("modifiers: [{add: 1}]", "to"),
        ("modifiers: [{to: sight, gives: none, when: sees}]", "sight"),
        ("modifiers: [{to: ac, add: 1, when: asked it is cold}]", "asked"),
        ("triggers: [{on: sneeze, do: []}]", "sneeze"),
        ("triggers: [{on: hit}]", "do"),
        ("triggers: [{on: hit, cost: gold, do: []}]", "gold"),
        ("grants: [{name: Zap, area: blob}]", "cone"),
        ("grants: [{name: Zap, time: soon}]", "soon"),
        ("reach: far", "far"),
        ("affects: some", "some"),
        ("matters: [tuesdays]", "tuesdays"),
    ],
)
def test_a_mistake_in_an_effect_is_told_with_its_line(check, line, cause):
    assert_blamed(check(f"{FOE}        {line}\n"), 6, cause)


def test_effects_are_refused_in_a_game_that_does_not_play_them(check):
    assert_blamed(check(f"system: gurps\n{FOE}"), 5, "effects")


def test_check_lists_what_is_not_played(check):
    status, said = check(f"{FOE}        text: It glows.\n    traits: [hums]\n")
    assert status == 0 and "Gift" in said and "hums" in said


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_the_notation_can_be_said(language):
    gives = {word for allowed in words.STATS.values() for word in allowed} - {"add", "least"}
    said = {"when": words.TESTS, "on": words.EVENTS, "stat": words.STATS, "order": words.ORDERS, "gives": gives}
    said["does"] = (*words.MOVES, *words.FATES)
    catalogue = words_for(language, load_system("5e")).catalogue
    assert [f"{kind}-{word}" for kind in said for word in said[kind] if f"{kind}-{word}" not in catalogue] == []


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def test_a_wrong_value_anywhere_is_read_or_blamed_on_a_line(check, scale):
    wrong = (None, "", [], {}, [[]], [None], {"do": 1}, True, -1, 10**30, 1.5, "²", "not", "self", "within", "|", "1d0")
    for seed in range(scale(40, 4000)):
        random = Random(seed)
        creature = Writer(random).creature("Hag")
        holder, key = random.choice(list(_places([creature[key] for key in ("effects", "spells", "attacks")])))
        holder[key] = random.choice(wrong)
        status, said = check(yaml.safe_dump({"foes": [creature]}))
        assert status == 0 or "hut.yaml, line " in said, said


HEROES = "party: [{name: Ann, hp: 20, initiative: 20}]\nfoes: [{name: Brute, ac: 10, hp: 90, initiative: 5}]\n"


def next_fight(game):
    party = export_party(game.session.fight, game.session.library)
    return Game(party + "foes: [{name: Brute, ac: 10, hp: 90, initiative: 5}]\n", "set Ann initiative=20", "start")


def test_a_spell_that_a_hero_has_described_is_kept_with_her_dc():
    cast = "cast Zorblat Brute new=yes does=save ability=wis halves=yes concentration=no dc=14 dealt=9"
    game = next_fight(Game(HEROES, "start", cast))
    game.do("cast Zorblat Brute dealt=9 d20=14", "! cast Zorblat Brute dealt=9 d20=13")
    assert game["Brute"]["hp"] == 90 - 4 - 9


def test_a_summon_is_worth_no_xp_and_is_not_kept_with_the_party():
    game = Game(HEROES, "start", "add Wolf by=Ann", "add Boar by=Brute")
    assert [creature.xp for creature in game.session.fight.people if creature.summoner] == [None, None]
    assert next_fight(game).state["order"] == ["Ann", "Brute"]


def test_a_hero_is_kept_in_her_own_form_and_without_her_areas():
    game = next_fight(Game(HEROES, "start", "cast Darkness Brute", "condition Ann shifted form=Wolf"))
    assert (game["Ann"]["max_hp"], game["Ann"]["conditions"], game.state["areas"]) == (20, [], [])


def test_an_unknown_word_is_reported_as_its_file_is_read(capsys):
    Path("odd.yaml").write_text("foes: [{name: Imp, hp: 5, traits: [hums], resist: [fier]}]", encoding="utf-8")
    assert main(["check", "odd.yaml"]) == 0
    assert "Imp: fracas does not know hums, fier" in capsys.readouterr().err
