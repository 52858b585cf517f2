"""What is remembered of a fight never changes how it plays."""

import pickle
import subprocess
import sys
from functools import partial
from random import Random

import pytest

from rules.commands import engine
from rules.commands.verbs import Command
from rules.core.fight import Condition, Creature
from rules.core.frozen import evolve
from saves.library import srd
from tests.playing import ROOT, Game
from tests.random_play import FIGHTS, fight_text, random_line
from tests.rules.test_random_srd import PARTY, next_line


def play_with_and_without_memos(session, next_line, random):
    for step in range(80):
        line = next_line(session, random)
        command, fight = session.parse(line), session.fight
        if isinstance(command, Command):
            afresh = pickle.loads(pickle.dumps(fight))
            assert not afresh.memo and not any(creature.memo for creature in afresh.creatures.values())
            remembering, forgetful = (
                engine.play(state, session.system, session.library, command, step) for state in (fight, afresh)
            )
            assert remembering == forgetful, line
            session.play(command, step)


@pytest.mark.parametrize("name", FIGHTS)
def test_a_fight_that_remembers_nothing_plays_the_same(name, scale):
    for seed in range(scale(1, 30)):
        play_with_and_without_memos(Game(fight_text(name), seed=seed).session, random_line, Random(seed))


def test_so_does_one_of_monsters_and_spells(scale):
    for seed in range(scale(6, 200)):
        random = Random(seed)
        foes = ", ".join(f'{{name: Foe {n}, from: "{random.choice(srd.names("creature"))}"}}' for n in range(4))
        play_with_and_without_memos(
            Game(f"{PARTY}foes: [{foes}]", "start").session, partial(next_line, book=srd), random
        )


def test_a_copy_keeps_the_memo_only_through_a_passing_change():
    creature = Creature("a", "Ann", None)
    assert evolve(creature, hp=3).memo is creature.memo
    assert evolve(creature, hp=3, side="party").memo is not creature.memo


def test_a_copy_refuses_a_field_that_its_class_lacks():
    with pytest.raises(TypeError, match="hitpoints"):
        evolve(Creature("a", "Ann", None), hitpoints=3)


def test_values_are_equal_by_their_fields_whatever_they_remember():
    first, second = Creature("a", "Ann", None), Creature("a", "Ann", None)
    first.memo["anything"] = 1
    assert first == second != evolve(second, hp=3)
    assert len({Condition("prone"), evolve(Condition("stunned"), name="prone"), Condition("prone", level=2)}) == 2


def test_a_process_that_has_made_no_value_yet_can_unpickle_one():
    check = "import pickle, sys; mark = pickle.loads(sys.stdin.buffer.read()); mark.name = 'other'"
    run = subprocess.run(
        [sys.executable, "-c", check], input=pickle.dumps(Condition("prone")), cwd=ROOT, capture_output=True
    )
    assert b"FrozenInstanceError" in run.stderr
