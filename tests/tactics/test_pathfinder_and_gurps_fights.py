"""Whole fights, with the tactics on both sides."""

from math import sqrt
from random import Random
from textwrap import dedent

import pytest

from benchmarks import line_ups
from benchmarks.mirror_others import build, play_out
from rules.core.table import Table
from rules.pathfinder.tactics import outlook
from rules.registry import load_system
from rules.tactics import playing
from saves.library.bestiary import Bestiary
from tests.playing import example
from tests.tactics.turns_played import Skirmish

GAMES = ("pathfinder", "pathfinder-beginner", "gurps")


def drawn(system, seed):
    random = Random(seed)
    sides = {side: line_ups.draw(system, random) for side in ("party", "foes")}
    return build(line_ups.encounter_text(system, sides, random))


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_a_random_line_up_is_played_to_its_end_with_no_refusal(system, seed):
    result = play_out(drawn(system, seed), seed)
    assert (result.refused, result.winner is not None) == ([], True)


@pytest.mark.parametrize("name", ["ambush", "cellar", "camp"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_an_example_is_played_to_its_end_with_no_refusal(name, language):
    result = play_out(build(example(name, language)), seed=1)
    assert (result.refused, result.winner is not None) == ([], True)


@pytest.mark.parametrize("system", GAMES)
def test_the_same_seed_gives_the_same_fight(system):
    assert play_out(drawn(system, 7), 7) == play_out(drawn(system, 7), 7)


@pytest.mark.parametrize("surprised", ["party", "foes", "party,foes"])
def test_surprise_does_not_stall_a_gurps_fight(surprised):
    game = Skirmish(example("camp"), f"surprise {surprised}")
    assert play_out(game.session.fight, seed=1).winner is not None


def share_won(text, fights=400):
    fight = build(dedent(text))
    return sum(play_out(fight, seed).winner == "party" for seed in range(fights)) / fights


def near(exact, fights=400):
    return pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / fights))


def test_a_pathfinder_duel_has_the_odds_worked_out_by_hand():
    """Any hit fells. Ann hits on 11 and strikes first, and Thug on 16."""
    duel = """
    system: pathfinder
    map: ".."
    party: [{name: Ann, at: A1, ac: 20, hp: 1, initiative: 9, attacks: [{name: Axe, bonus: 4, damage: 1d4+3}]}]
    foes: [{name: Thug, at: B1, ac: 15, hp: 1, initiative: 1, attacks: [{name: Axe, bonus: 4, damage: 1d4+3}]}]
    """
    assert share_won(duel) == near(0.5 / (1 - 0.5 * 0.75))


def test_a_gurps_duel_has_the_odds_worked_out_by_hand():
    """Any hit kills. Of 216 rolls, 4 are critical and 104 more hit; a dodge of 7 with a retreat stops half."""
    fighter = "tactics: cautious, hp: 1, dodge: 7, attacks: [{name: Fist, skill: 10, damage: 1d+20 cr, natural: true}]"
    duel = f"""
    system: gurps
    party: [{{name: Ann, speed: 6, engaged: [Orc], {fighter}}}]
    foes: [{{name: Orc, speed: 5, {fighter}}}]
    """
    lands = (4 + 104 / 2) / 216
    assert share_won(duel) == near(lands / (1 - (1 - lands) ** 2))


def moves_of(text):
    game = Skirmish(dedent(text), "start")
    session = game.session
    table = Table(session.fight, session.system, Bestiary(), seed=1)
    playing.decide_for_everybody(table)
    playing.play_turn(table, table.fight.turn)
    return [fact.phrase.id for fact in table.facts]


def test_a_played_creature_takes_its_attack_of_opportunity():
    told = moves_of("""
    system: pathfinder
    map: "...."
    party: [{name: Ann, at: A1, hp: 50, ac: 10, initiative: 9, tactics: mindless, attacks: [{name: Axe, bonus: 4, damage: 5}]}]
    foes: [{name: Guard, at: D1, hp: 50, ac: 10, initiative: 1, traits: [uncanny dodge], attacks: [{name: Pike, bonus: 4, damage: 5, reach: true}]}]
    """)
    assert "takes-opportunity" in told


def test_the_work_of_a_turn_does_not_grow_with_the_crowd(monkeypatch):
    def attacks_weighed(each_side):
        rows = "".join(f"  {'.' * 200}\n" for _ in range(200))
        archer = f"count: {each_side}, hp: 9, ac: 12, attacks: [{{name: Bow, bonus: 5, damage: 1d8, range: 110}}]"
        game = Skirmish(
            f"system: pathfinder\nmap: |\n{rows}party: [{{name: Elf, {archer}}}]\nfoes: [{{name: Orc, {archer}}}]",
            "start",
        )
        calls = []
        with monkeypatch.context() as patch:
            reckon = outlook.aiming.reckon
            patch.setattr(outlook.aiming, "reckon", lambda *args: calls.append(args) or reckon(*args))
            assert "attacks" in game.auto()
        return len(calls)

    assert 0 < attacks_weighed(100) == attacks_weighed(10)


@pytest.mark.parametrize(
    ("system", "weapon", "guard"),
    [("pathfinder", "bonus: 5, damage: 1d4", "dr: {}/-"), ("gurps", "skill: 12, damage: 1d cr", "dr: {}")],
)
def test_a_weapon_can_harm_only_what_its_best_blow_gets_through(system, weapon, guard):
    def can_harm(points):
        ann = f"{{name: Ann, hp: 9, attacks: [{{name: Club, {weapon}}}]}}"
        fight = build(f"system: {system}\nparty: [{ann}]\nfoes: [{{name: Wall, hp: 9, {guard.format(points)}}}]")
        return load_system(system).tactics.can_harm(fight, *fight.creatures)

    assert (can_harm(7), can_harm(8)) == (True, False)
