"""Simulating in this process, from an encounter's text."""

from app.simulation.pool import simulate
from rules.registry import load_stand_ins
from rules.simulation.lineup import prepare
from rules.simulation.playing import Simulation
from tests.playing import Game


class Prepared:
    def __init__(self, text, *commands):
        game = Game(text, *commands)
        self.session, self.words = game.session, game.words
        system = self.session.system
        self.fight, self.lineup = prepare(self.session.fight, system, self.session.library, load_stand_ins(system.id))
        self.needs = [self.words(need) for need in self.lineup.needs]
        self.doubts = [self.words(doubt) for doubt in self.lineup.doubts]

    def __getitem__(self, name):
        return next(creature for creature in self.fight.people if creature.name == name)

    def member(self, name):
        return next(member for member in self.lineup.members if member.name == name)

    def role(self, name):
        role = self.member(name).stand_in
        return role and self.words(role)

    def play(self, fights, is_wanted=lambda: True):
        assert not self.needs
        simulation = Simulation(self.fight, self.session.system, self.session.library, 1, is_wanted)
        tally = simulate(simulation, fights, 1, lambda done: None)
        assert tally.first_failure is None, tally.first_failure.trace
        return tally


def fighter(name, more="", *, ac=16, hp=1, bonus=5, damage="1 slashing"):
    return f"{{name: {name}, ac: {ac}, hp: {hp}, attacks: [{{name: Axe, bonus: {bonus}, damage: {damage}}}], {more}}}"


def duel(ann, thug, *commands, head=""):
    return Prepared(f"{head}\nparty: [{ann}]\nfoes: [{thug}]", *commands)


ANN, THUG = fighter("Ann", "initiative: 20, engaged: [Thug]"), fighter("Thug", "initiative: 10")
