"""5e tactics where no typed command reaches: the suggestion, the questions on screen, and whole fights."""

from random import Random
from textwrap import dedent

import pytest
from attrs import evolve

from app.session import Done
from rules.core import turns
from rules.core.table import Table
from rules.tactics import playing
from rules.tactics.suggesting import suggestion
from saves.library.bestiary import Bestiary
from tests.playing import Game

MONSTERS = list(Bestiary().names("5e", "creature"))
HEROES = """
party:
  - {name: Ann, ac: 16, hp: 90, abilities: {str: 16}, attacks: [Longsword], zone: Yard}
  - {name: Wil, ac: 12, hp: 60, spellcasting: int, abilities: {int: 16}, spells: [Fire Bolt, Web], zone: Hill}
"""


def suggested(game):
    session = game.session
    found = suggestion(session.fight, session.system, session.library, session.fight.turn)
    return found and (game.words(found.words), found.chance)


def table_for(game, seed=1):
    """One at which tactics decide for everybody."""
    session = game.session
    table = Table(session.fight, session.system, session.library, seed=seed)
    playing.decide_for_everybody(table)
    return table


def log_of(game, table):
    return "\n".join(game.words(fact.phrase) for fact in table.facts)


def one_turn(game, **dice):
    table = table_for(game)
    for name, faces in dice.items():
        table.decider.state(name, *map(str, faces))
    assert not playing.play_turn(table, table.fight.turn).refusals
    return log_of(game, table)


def play_out(table, turns_at_most):
    refusals = []
    turns.start(table, None)
    for _ in range(turns_at_most):
        if not table.fight.over:
            refusals += playing.play_whole_turn(table).refusals
    return refusals


def test_the_suggestion_names_the_turn_with_its_exact_chance():
    game = Game("party: [{name: Ann, ac: 15, hp: 40, initiative: 1}]\nfoes: [{name: Owlbear, initiative: 9}]", "start")
    words, chance = suggested(game)
    assert (words.lower(), chance) == ("engage ann, beak, claws", 65)
    game.do("condition Ann prone")
    assert suggested(game)[1] == 87.8
    game.do("auto")
    assert suggested(game) is None


def test_no_chance_is_shown_against_an_unknown_armour_class():
    game = Game("party: [{name: Ann, initiative: 1}]\nfoes: [{name: Scout, initiative: 9}]", "start")
    assert suggested(game) == ("Longbow ×2 on Ann", None)
    game.do("next")
    assert suggested(game) is None


def test_on_screen_the_heroes_saves_and_reactions_are_asked_and_the_monsters_are_not():
    game = Game(
        "party: [{name: Ann, ac: 10, hp: 90, initiative: 2}, {name: Bob, ac: 20, hp: 90, initiative: 1}]\n"
        "foes: [{name: Ghoul, initiative: 9}]",
        "start",
    )
    command, replies, asked = game.session.parse("auto d20=19"), [], []
    while not isinstance(outcome := game.session.play(command, 5, replies), Done):
        asked.append(outcome.question.name)
        replies.append("")
    assert asked == ["intercept", "d20"]
    assert game["Ghoul"]["engaged"] == ["Ann"]


def test_a_guard_steps_in_front_of_a_caster_and_a_beast_does_not():
    line_up = dedent("""
    party: [{name: Ann, ac: 16, hp: 40, initiative: 20, attacks: [{name: Axe, bonus: 5, damage: 1d8+3 slashing}]}]
    foes: [{name: Mage, initiative: 2}, {name: Ward, from: Veteran, initiative: 1, tactics: TEMPER}]
    """)
    assert "Ward intercepts" in one_turn(Game(line_up.replace("TEMPER", "cunning"), "start"))
    assert "intercepts" not in one_turn(Game(line_up.replace("TEMPER", "beast"), "start"))


def test_one_who_runs_suffers_an_opportunity_attack():
    game = Game(
        "party: [{name: Ann, ac: 16, hp: 40, initiative: 20, attacks: [Dagger], engaged: [Orc]}]\nfoes: [Orc]",
        "set Orc initiative=1",
        "start",
        "!Orc: cast Fear Ann dc=20 d20=1",
    )
    assert "Greataxe" in one_turn(game)


def test_shield_turns_a_hit():
    game = Game(
        "party: [{name: Ann, hp: 40, initiative: 20, attacks: [{name: Axe, bonus: 0, damage: 9 slashing}]}]\n"
        "foes: [{name: Mage, ac: 12, initiative: 1}]",
        "start",
    )
    assert "casts Shield" in one_turn(game, d20=[14])


@pytest.mark.parametrize(("spell", "is_countered"), [("Fireball", True), ("Fire Bolt", False)])
def test_counterspell_is_not_spent_on_a_cantrip(spell, is_countered):
    game = Game(
        f"party: [{{name: Wil, hp: 40, initiative: 20, spell_dc: 15, spell_attack: 7, spells: [{spell}]}}]\n"
        "foes: [{name: Mage, initiative: 1}]",
        "start",
    )
    assert ("Counterspell" in one_turn(game)) == is_countered


@pytest.mark.parametrize(("spell", "is_resisted"), [("Hold Monster", True), ("Sacred Flame", False)])
def test_legendary_resistance_is_kept_for_what_disables(spell, is_resisted):
    game = Game(
        f"party: [{{name: Wil, hp: 40, initiative: 20, spell_dc: 20, spells: [{spell}]}}]\n"
        "foes: [{name: Adult Black Dragon, initiative: 1}]",
        "start",
    )
    assert ("Legendary Resistance" in one_turn(game, d20=[1])) == is_resisted


def test_a_legendary_action_follows_anothers_turn():
    game = Game(
        "party: [{name: Ann, ac: 16, hp: 90, initiative: 20, attacks: [Longsword]}]\n"
        "foes: [{name: Adult Black Dragon, initiative: 1}]",
        "start",
    )
    played = playing.play_whole_turn(table_for(game))
    assert [move.what for move in played.moves if move.verb == "legendary"] == ["Tail Attack"]


def test_it_knows_whom_it_could_never_harm():
    game = Game("party: [{name: Ann, hp: 9, attacks: [Longsword]}]\nfoes: [Werewolf, Orc]")
    can_harm = game.session.system.tactics.can_harm
    assert [can_harm(game.session.fight, "a", foe) for foe in "bc"] == [False, True]


def test_the_temper_is_written_with_the_creature(tmp_path):
    game = Game("foes: [{name: Orc, tactics: Cautious}]")
    game.session.save_as(tmp_path / "fight.fracas")
    game.session.close()
    assert "cautious" in (tmp_path / "fight.fracas").read_text(encoding="utf-8")


@pytest.mark.parametrize("batch", range(10))
def test_every_srd_monster_plays_without_a_refusal(batch):

    names = MONSTERS[batch::10]
    for start in range(0, len(names), 3):
        random = Random(start)
        foes = [
            f'  - {{from: "{name}", name: M{n}x, zone: {random.choice(["Yard", "Hill"])}}}'
            for n, name in enumerate(names[start : start + 3])
        ]
        game = Game("zones: [Yard, Hill]" + HEROES + "foes:\n" + "\n".join(foes), "set Ann,Wil hp=400")
        assert [game.words(each.reason) for each in play_out(table_for(game, start), 12)] == [], names[start]


def test_what_is_remembered_of_other_fights_changes_nothing():
    """A new board has nothing remembered for it."""
    game = Game("zones: [Yard, Hill]" + HEROES + "foes: [Priest, 2 wolves, Ghoul, Giant Spider]")

    def story(seed, *, afresh):
        table = table_for(game, seed)
        if afresh:
            table.fight = evolve(table.fight, board=evolve(table.fight.board))
        play_out(table, 25)
        return log_of(game, table)

    one_after_another = [story(seed, afresh=False) for seed in range(6)]
    assert one_after_another == [story(seed, afresh=True) for seed in range(6)]


def test_one_who_may_cast_only_on_itself_tries_nothing_else():
    game = Game(
        "party: [{name: Wil, hp: 40, initiative: 1}]\nfoes: [{name: Priest, initiative: 9}]",
        "start",
        '!Wil: cast "Resilient Sphere" Priest dc=20 d20=1',
    )
    assert "Guiding Bolt" not in one_turn(game)
