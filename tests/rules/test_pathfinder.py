import heapq
from itertools import product
from random import Random

import pytest

from app.session import Done
from rules.core.squares import square_name
from tests.playing import Game, Screen

FIELD = """
system: pathfinder
party:
  - {name: Ann, at: A1, ac: 16, hp: 12, initiative: 20, abilities: {con: 12}, cmb: 4, attacks: [{name: Sword, bonus: 4, damage: 1d8+2, crit: 19-20/x2}]}
  - {name: Bo, at: A5, ac: 12, hp: 8, initiative: 15}
foes:
  - {name: Thug, at: D1, ac: 14, hp: 40, cmd: 14, initiative: 10, attacks: [{name: Club, bonus: 2, damage: 1d6}]}
"""


@pytest.fixture
def game():
    return Game(FIELD, "start")


def test_those_who_have_not_acted_are_flat_footed(game):
    assert (game["Ann"]["conditions"], game["Thug"]["conditions"]) == ([], ["flat-footed"])


def test_every_second_diagonal_costs_double(game):
    game.do("move D4")
    assert game["Ann"]["moved"] == 20


def test_a_threat_is_confirmed_and_multiplies_all_the_damage(game):
    game.do("place Ann C1", "attack Thug d20=19,10 d8=3,4")
    assert game["Thug"]["hp"] == 40 - (3 + 2) - (4 + 2)


def test_a_flanker_gains_two(game):
    game.do("place Ann C1", "place Bo E1", "attack Thug d20=8 d8=1")
    assert game["Thug"]["hp"] == 37


def test_leaving_a_threatened_square_provokes_and_a_step_does_not(game):
    game.do("place Ann C1", "clear Thug flat-footed", "move A1 opportunity=Thug d20=18 d6=5")
    assert game["Ann"]["hp"] == 7
    game.do("undo")
    assert game.refusal("step B1 opportunity=Thug") == "unused-answer"


def test_a_trip_knocks_down(game):
    game.do("place Ann C1", "trip Thug d20=10")
    assert "prone" in game["Thug"]["conditions"]


@pytest.mark.parametrize(("damage", "condition"), [(12, "disabled"), (13, "dying"), (24, "dead")])
def test_hit_points_at_and_below_nothing(game, damage, condition):
    game.do(f"damage Ann {damage}")
    assert condition in game["Ann"]["conditions"]


def test_a_delayer_steps_in_and_keeps_the_new_place(game):
    game.do("delay", "next", "act Ann")
    assert (game.state["turn"], game.state["order"]) == ("Ann", ["Bo", "Ann", "Thug"])
    game.do("next")
    assert game.state["turn"] == "Thug"


def test_the_surprised_sit_out_the_surprise_round():
    game = Game(FIELD, "surprise party", "start")
    assert (game.state["round"], game.state["turn"]) == (0, "Thug")
    game.do("next")
    assert (game.state["round"], game.state["turn"]) == (1, "Ann")


def cheapest(rows, goal):
    """A plain search over every square and both kinds of next diagonal, from A1. No corner of a wall is cut."""
    seen, queue = set(), [(0, 0, 0, 0)]
    while queue:
        feet, x, y, odd = heapq.heappop(queue)
        if (x, y) == goal:
            return feet
        if (x, y, odd) in seen:
            continue
        seen.add((x, y, odd))
        for nx, ny in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if not (0 <= nx < len(rows[0]) and 0 <= ny < len(rows)) or "#" in (rows[ny][nx], rows[y][nx], rows[ny][x]):
                continue
            diagonal, hard = nx != x and ny != y, rows[ny][nx] == "~"
            cost = (15 if diagonal else 10) if hard else 10 if diagonal and odd else 5
            heapq.heappush(queue, (feet + cost, nx, ny, odd ^ (diagonal and not hard)))
    return None


@pytest.mark.parametrize("seed", range(25))
def test_a_move_costs_what_an_exhaustive_search_finds(seed):
    random = Random(seed)
    rows = ["".join(random.choices(".#~", (6, 2, 2), k=8)) for _ in range(7)]
    rows[0] = ".." + rows[0][2:]
    game = Game(
        "system: pathfinder\nmap: |\n"
        + "".join(f"  {row}\n" for row in rows)
        + "party: [{name: Ann, at: A1, speed: 300}]",
        "start",
    )
    for goal in list(product(range(8), range(7)))[1:]:
        if isinstance(game.session.run(f"move {square_name(goal)}"), Done):
            assert (game["Ann"]["at"], game["Ann"]["moved"]) == (square_name(goal), cheapest(rows, goal))
            game.do("undo")
        else:
            assert cheapest(rows, goal) is None


def test_the_next_attack_opens_with_the_last_ones_power_attack():
    screen = Screen(FIELD).command('set Ann traits="power attack" at=C1', "start", "attack Thug power d20=2")
    screen.command("next", "next", "next").press("a")
    assert "power attack -1" in screen.text
    assert "power attack -1" not in screen.press("P").text


def test_a_cone_is_aimed_on_the_map():
    screen = Screen(FIELD).command('set Ann spells="Burning Hands" spell_dc=40', "start")
    assert "catches Thug" in screen.press("2c1").text


def test_each_shot_of_a_full_attack_provokes():
    bow = "{name: Bow, bonus: +6/+1, damage: 1d8, range: 100}"
    game = Game(FIELD.replace("{name: Sword, bonus: 4, damage: 1d8+2, crit: 19-20/x2}", bow), "start", "place Ann C1")
    game.do('set Thug traits="combat reflexes" dex=14')
    command, thug = game.session.parse("full Thug d20=1,1,1,1"), game["Thug"]["tag"]
    assert game.session.play(command, 0, [thug]).question.name == "opportunity"
    log = [fact.phrase.id for fact in game.session.play(command, 0, [thug, thug]).facts]
    assert [line for line in log if line in ("takes-opportunity", "attacks")] == [
        "takes-opportunity",
        "attacks",
        "attacks",
    ] * 2
