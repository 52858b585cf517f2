"""Fights whose boards are worth looking at, and the drawing of them."""

from app.language import words_for
from rules.commands import engine
from rules.views.board import Aim
from tests.playing import Game
from widgets.board import board
from widgets.pane_context import PaneContext
from widgets.spans import plain

SIZES = [(42, 9), (46, 12), (70, 18), (130, 24)]

DUEL = """
party: [{name: Aldric, ac: 18, hp: 44, initiative: 17, attacks: [Longsword]}]
foes: [{name: Orc, initiative: 15, engaged: [Aldric]}]
"""

FIVE_ZONES = """
zones:
  - {name: Gate, features: [{name: Cart, cover: half}]}
  - {name: Yard, difficult: true}
  - Hall
  - {name: Crypt, dark: true}
  - {name: Tower, very_far: 1}
party:
  - {name: Aldric, ac: 18, hp: 44, initiative: 20, zone: Yard, attacks: [Longsword]}
  - {name: Brenna, ac: 16, hp: 38, initiative: 14, zone: Yard}
  - {name: Mira, ac: 12, hp: 27, initiative: 12, zone: Gate, engaged: [Cart], class: wizard, level: 5,
     spells: [Web, Fireball]}
  - {name: Tam, ac: 15, hp: 30, initiative: 7, zone: Hall}
foes:
  - {name: Orc, initiative: 15, zone: Yard, engaged: [Aldric]}
  - {name: Ghoul, initiative: 11, zone: Yard, engaged: [Aldric, Brenna]}
  - {name: Wolf, initiative: 10, zone: Yard, engaged: [Brenna]}
  - {name: Goblin, count: 2, initiative: 9, zone: Yard}
  - {name: Skeleton, count: 2, initiative: 8, zone: Hall, engaged: [Tam]}
  - {name: Zombie, count: 2, initiative: 3, zone: Crypt}
  - {name: Scout, initiative: 5, zone: Tower}
"""

HORDE = """
zones: [Bridge, Bank]
party:
  - {name: Aldric, ac: 18, hp: 44, initiative: 20}
  - {name: Brenna, ac: 16, hp: 38, initiative: 14}
  - {name: Mira, ac: 12, hp: 27, initiative: 12}
  - {name: Tam, ac: 15, hp: 30, initiative: 7}
foes:
  - {name: Orc, count: 3, initiative: 9, engaged: [Aldric]}
  - {name: Wolf, count: 2, initiative: 8, engaged: [Brenna]}
  - {name: Goblin, count: 31, initiative: 6}
  - {name: Kobold, count: 20, initiative: 5, zone: Bank}
"""

CAVE = """
system: pathfinder
map: |
  ############
  #....#..ww.#
  #....+..ww.#
  #..........#
  #.~~.....O.#
  #.~~...^...#
  ############
party:
  - {name: Valen, at: D4, ac: 17, hp: 30, initiative: 20, bab: 3,
     attacks: [{name: Longsword, bonus: 6, damage: 1d8+3}]}
  - {name: Isa, at: B2, ac: 12, hp: 18, initiative: 15, level: 5, spell_dc: 15, slots: {1: 3, 2: 2, 3: 1},
     spells: [Fireball, Burning Hands, Grease, Web]}
foes:
  - {name: Bandit, at: E4, ac: 14, hp: 11, initiative: 5, attacks: [{name: Club, bonus: 3, damage: 1d6}]}
  - {name: Ogre, at: H4, size: large, reach: 10, ac: 17, hp: 30, initiative: 4,
     attacks: [{name: Greatclub, bonus: 7, damage: 2d8+7}]}
  - {name: Rat, at: K2, ac: 13, hp: 4, initiative: 3, attacks: [{name: Bite, bonus: 1, damage: 1d4, natural: true}]}
"""


def started(text, *commands):
    return Game(text, "start", *commands)


def aim_of(game, line, square=None):
    session = game.session
    command = session.parse(line)
    forecast = engine.foresee(session.fight, session.system, session.library, command, "preview")
    return Aim(command.verb.name, command.args, forecast, square)


def pane_of(game, size=(70, 18), language="en", aim=None, focus=None):
    fight, system = game.session.fight, game.session.system
    context = PaneContext(words_for(language, system), turn=fight.turn)
    view = system.views.board(fight, fight.turn, aim)
    return board(view, context, focus or fight.turn, aim.square if aim else None, *size)


def drawn(game, *args, **keywords):
    return "\n".join(plain(line) for line in pane_of(game, *args, **keywords).lines)
