import re
from random import Random

import pytest

from app.language import words_for
from app.story import markdown
from rules.views.disclosure import Disclosure
from saves.settings import Settings, store_settings
from tests.playing import Game, example, watching
from tests.random_play import FIGHTS, fight_text, random_line


def view(game):
    return game.players_see()


@pytest.mark.parametrize("name", FIGHTS)
def test_no_secret_reaches_the_players_in_random_fights(name, scale):
    for seed in range(scale(3, 60)):
        random, game = Random(seed), Game(fight_text(name), seed=seed)
        game.do(
            "add Lurker hidden=yes hp=4321 notes=turncoat",
            "add Boss hp=8765 notes=turncoat" + " ac=777" * (name != "gurps"),
        )
        secrets = {one.id for one in game.session.fight.people if one.name in ("Lurker", "Boss")}
        for step in range(120):
            line = (
                random.choice(["roll d20+55555 secret", "note turncoat"])
                if step % 15 == 0
                else random_line(game.session, random)
            )
            before = game.session.fight
            if not any(word in line for word in ("reveal", "undo", "redo", "side=", "rename", "set ")):
                game.session.run(line)
            after = game.session.fight
            if any(before[who].hidden and not after[who].hidden for who in secrets & after.creatures.keys()):
                game.do("undo")  # it showed itself, as an attacker does
            if step % 4 == 0:
                shown = view(game) + markdown(game.session.journal, game.words, players=Disclosure())
                assert [
                    secret for secret in ("Lurker", "turncoat", "4321", "8765", "777", "5555") if secret in shown
                ] == [], line


def test_a_hidden_creature_leaves_no_gap_no_turn_and_no_dice():
    game = Game("party: [{name: Ann, ac: 10, hp: 50, initiative: 9}]\nfoes: [{name: Goblin, count: 3, initiative: 5}]")
    without = Game(
        "party: [{name: Ann, ac: 10, hp: 50, initiative: 9}]\nfoes: [{name: Goblin, count: 2, initiative: 5}]", "start"
    )
    game.do("hide Goblin1", "start", "link Goblin1 Ann", "next", "damage Goblin1 1d4", "dodge")
    assert view(game) == view(without)


def test_foes_are_hurt_and_then_bloodied():
    game = Game(example("ford"), "start", "damage Orc 7")
    assert "hurt" in view(game) and "8/15" not in view(game) and "44/44" in view(game)
    game.do("damage Orc 1")
    assert "bloodied" in view(game)


def test_the_live_view_follows_undo_and_writes_nothing(tmp_path):
    game, path = Game(example("ford"), "start"), tmp_path / "fight.fracas"
    game.session.save_as(path)
    seen = watching(path)
    game.do("damage Orc 9")
    assert "bloodied" in seen()
    game.do("undo")
    written = path.read_bytes()
    assert "bloodied" not in seen(" uda1") and path.read_bytes() == written


def test_the_story_is_told_by_rounds_in_either_language():
    game = Game(example("ford"), "start", "damage Orc 15", *["next"] * 6)
    story = markdown(game.session.journal, game.words)
    assert story.index("## Round 1") < story.index("Orc takes 15") < story.index("## Round 2")
    assert "| Aldric | 15 | 0 |" in story and "100 XP" in story
    assert "## Раунд 2" in markdown(game.session.journal, words_for("ru", game.session.system))


WOUNDED = "party: [{name: Ann, hp: 50, initiative: 9}]\nfoes: [{name: Orc, hp: 50, initiative: 5}, {name: Elk, hp: 50, side: wild, initiative: 1}]"


@pytest.mark.parametrize(("setting", "who"), [("party_hp", "Ann"), ("foes_hp", "Orc"), ("others_hp", "Elk")])
@pytest.mark.parametrize(
    ("level", "shown"),
    [("numbers", ["19/50", "50 → 30"]), ("taken", ["took 31"]), ("words", ["bloodied"]), ("nothing", [])],
)
def test_the_gm_chooses_what_is_told_of_each_sides_hit_points(setting, who, level, shown):
    store_settings(Settings({setting: level}, {}))
    seen = view(Game(WOUNDED, "start", f"damage {who} 20", f"damage {who} 11"))
    assert [text for text in ("19/50", "50 → 30", "took 31", "bloodied") if text in seen] == shown


def test_the_players_know_a_creature_only_by_its_alias_even_once_it_has_left():
    game = Game(
        "party: [Ann]\nfoes: [{name: Vampire, alias: Stranger}, {name: Imp, count: 3}]",
        "set Ann,Vampire,Imp1,Imp2,Imp3 initiative=1",
        "start",
    )
    game.do("set Imp1,Imp2 alias=Raven", "damage Vampire 5", "damage Imp1 1", "remove Vampire")
    seen = view(game)
    assert [name for name in ("Stranger takes 5", "Raven 1 takes 1", "Raven 2", "Imp") if name not in seen] == []
    assert "Vampire" not in seen and "Imp 3" not in seen
    game.do('set Imp1 alias=""')
    assert "Imp 1 takes 1" in view(game)


def test_the_live_view_takes_up_the_gms_choices_and_shows_the_timer(tmp_path):
    game = Game(WOUNDED, "start", "damage Orc 20")
    game.session.save_as(tmp_path / "fight.fracas")
    seen = watching(tmp_path / "fight.fracas")
    assert "30/50" not in seen()
    store_settings(Settings({"foes_hp": "numbers", "timer": "120"}, {}))
    assert "30/50" in seen() and re.search("[0-9]+ s", seen().splitlines()[0])
