"""A fight can be simulated from wherever random play has left it."""

import pickle
from random import Random

import pytest

from rules.registry import load_stand_ins
from rules.simulation.lineup import prepare
from rules.simulation.playing import Simulation, play_fight
from tests.playing import Game
from tests.random_play import FIGHTS, fight_text, random_line

COMMANDS, EVERY = 60, 6


@pytest.mark.parametrize("name", FIGHTS)
def test_any_moment_of_a_fight_plays_to_an_end(name, scale):
    played = 0
    for seed in range(scale(1, 25)):
        session, random = Game(fight_text(name), seed=seed).session, Random(seed)
        session.run("set party level=4")
        for count in range(COMMANDS):
            session.run(random_line(session, random))
            if count % EVERY:
                continue
            system, sent = session.system, pickle.loads(pickle.dumps(session.fight))
            fight, lineup = prepare(sent, system, session.library, load_stand_ins(system.id))
            if not lineup.needs:
                outcome = play_fight(Simulation(fight, system, session.library, seed), count)
                assert outcome.winner in (None, *lineup.sides) and outcome.dead <= outcome.down
                played += 1
    assert played
