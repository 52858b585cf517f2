"""The odds that are shown equal what the real rule does over every throw of the dice."""

import re
from fractions import Fraction
from itertools import product

import pytest

from app.input.foresight import forecast
from rules.commands import engine
from rules.commands.verbs import Context
from rules.core.table import Table
from tests.playing import Game

D20 = "party: [{name: Ann, initiative: 9, level: 1, skills: {athletics: 3}, attacks: [{name: Pin, bonus: 4, damage: 1d4+1 piercing}]}]\n"
FOE = "foes: [{name: Foe, hp: 90, ac: 14, initiative: 1, engaged: [Ann], saves: {dex: 2}, skills: {athletics: 1}, attacks: [Club]}]"
GRID = """
system: pathfinder
party: [{name: Ann, at: A1, initiative: 9, cmb: 3, attacks: [{name: Pin, bonus: 4, damage: 1d3+1, crit: 19-20/x2}]}]
foes: [{name: Foe, at: B1, hp: 90, ac: 14, cmd: 13, initiative: 1, saves: {ref: 2}}]
"""
GURPS = """
system: gurps
scene: {distance: 2, sneaking: [foes]}
party: [{name: Ann, dx: 14, ht: 10, iq: 10, st: 10, per: 11, attacks: [{name: Pin, skill: 12, damage: 1d-3 cut}]}]
foes: [{name: Foe, st: 90, dx: 9, ht: 10, iq: 10, dodge: 8, skills: {stealth: 12}}]
"""


class MoreDice(Exception):
    pass


def endings(game, command, monkeypatch):
    """Each fight that the command can end in, with its chance. Dice are thrown one more at a time, as they are wanted."""
    session, faces = game.session, []

    def face(_, sides):
        if not faces:
            raise MoreDice(sides)
        return faces.pop(0)

    monkeypatch.setattr(Table, "face", face)
    waiting = [((), Fraction(1))]
    while waiting:
        thrown, chance = waiting.pop()
        faces[:] = thrown
        try:
            yield engine.play(session.fight, session.system, session.library, command, 0).fight, chance
        except MoreDice as more:
            (sides,) = more.args
            waiting += [((*thrown, one), chance / sides) for one in range(1, sides + 1)]


def shown(game, command):
    session = game.session
    notes = forecast(
        command.verb, Context(session.fight, session.system, session.library, command.actor, command.args)
    ).notes
    return " ".join(map(game.words, notes))


def assert_percent(text, chance):
    assert float(re.search(r"([0-9.]+)%", text)[1]) == pytest.approx(float(chance) * 100, abs=0.051), text


@pytest.mark.parametrize(
    ("fight", "before", "line"),
    [
        (D20 + FOE, [], "attack Foe"),
        (D20 + FOE, [], "attack Foe advantage"),
        (D20 + FOE, ["set Foe resist=piercing", "condition Ann blessed attack=1d4"], "attack Foe"),
        (D20 + FOE, ["condition Foe paralyzed"], "attack Foe disadvantage"),
        (GRID, [], "attack Foe"),
        (GRID, ["condition Foe prone", "set Foe dr=1/-"], "attack Foe"),
    ],
)
def test_the_chance_to_hit_and_the_mean_damage(fight, before, line, monkeypatch):
    game = Game(fight, "start", *before)
    command = game.session.parse(line)
    text, results = (
        shown(game, command),
        [(90 - fight["b"].hp, chance) for fight, chance in endings(game, command, monkeypatch)],
    )
    assert_percent(text, sum(chance for lost, chance in results if lost))
    mean = float(sum(lost * chance for lost, chance in results))
    assert float(re.search(r"mean damage ([0-9.]+)", text)[1]) == pytest.approx(mean, abs=0.051)


@pytest.mark.parametrize(
    ("fight", "line", "succeeded"),
    [
        (D20 + FOE, "damage Foe 10 fire dex13", lambda foe: foe.hp == 85),
        (D20 + FOE, "grapple Foe", lambda foe: foe.has("grappled")),
        (D20 + FOE, "disarm Foe", lambda foe: not foe.sheet.attacks),
        (GRID, "damage Foe 10 fire ref13", lambda foe: foe.hp == 85),
        (GRID, "trip Foe", lambda foe: foe.has("prone")),
    ],
)
def test_the_chance_of_a_save_or_a_contest(fight, line, succeeded, monkeypatch):
    game = Game(fight, "start")
    command = game.session.parse(line)
    text = shown(game, command)
    assert_percent(text, sum(chance for fight, chance in endings(game, command, monkeypatch) if succeeded(fight["b"])))


def test_a_gurps_contest():
    game = Game(GURPS)
    text, won = shown(game, game.session.parse("approach")), 0
    ways = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    for sneak, watch in product(range(3, 19), repeat=2):
        game.do(f"approach 3d6={sneak},{watch}")
        won += ways.count(sneak) * ways.count(watch) * ("surprised" in game["Ann"]["conditions"])
        game.do("undo")
    assert_percent(text, Fraction(won, 216**2))
