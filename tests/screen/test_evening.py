"""A party lives on from fight to fight, with no step that a GM can forget."""

from pathlib import Path
from random import Random

import pytest

from tests.playing import Game, Screen

FRIDAY = """# my notes
party:
  - {name: Ann, ac: 16, hp: 30, class: fighter, level: 3, abilities: {con: 14}}
  - {name: Bo, ac: 12, hp: 20, class: wizard, level: 3, slots: {1: 4}, spell_dc: 13}
  - {name: Cy, ac: 15, hp: 24, level: 3}
  - {name: Di, ac: 15, level: 3}
"""
FIGHTS = {"1 Ford": "2 goblins", "2 Mill": "Orc", "3 Tower": "Ogre"}
INITIATIVES = "27<enter>26<enter>25<enter>24<enter>"


@pytest.fixture
def friday(home):
    (home / "parties").mkdir(parents=True)
    (home / "parties" / "friday.yaml").write_text(FRIDAY)
    return home / "parties" / "friday.yaml"


@pytest.fixture
def prepared(home, friday):
    (home / "encounters").mkdir()
    for name, foes in FIGHTS.items():
        (home / "encounters" / f"{name}.yaml").write_text(f"name: {name}\nparty: friday\nfoes: [{foes}]\n")


@pytest.fixture
def wounded(prepared):
    """The first fight is under way, and Ann is at 18."""
    return Screen().burst(f"a {INITIATIVES}").command("damage Ann 12")


def standing(name="friday"):
    """As any encounter would get it."""
    return Game(f"party: {name}")


def xp(game, name):
    return next(hero.xp for hero in game.session.fight.people if hero.name == name)


def test_an_evening_of_three_prepared_fights_with_one_party_and_a_rest(friday):
    screen = Screen(size=(120, 40))
    for name, foes in FIGHTS.items():
        screen.burst(f"n11{foes}<enter><ctrl+p>{name}<enter>")
    listed = screen.wait_for("Ann 30/30").pane("Rows")
    assert listed.index("Party: friday") < listed.index("1 Ford") < listed.index("2 Mill") < listed.index("3 Tower")
    assert "Unfinished" not in listed

    screen.burst(f"a {INITIATIVES}").command("damage Ann 12", "! Bo: cast sleep e,f 5d8=20", "damage foes 50")
    assert "25 XP" in screen.press("F").text and "Next: 2 Mill" in screen.text

    screen.press("a")
    assert (screen["Ann"]["hp"], screen["Bo"]["slots"]["1"], screen["Orc"]["hp"]) == (18, 3, 15)
    assert [spell.name for spell in screen.session.fight["b"].sheet.spells] == ["Sleep"]
    screen.burst(f" {INITIATIVES}").command("damage Ann 10", "damage Bo 15", "damage Orc 50")

    assert "a die is 1d10+2" in screen.press("F2").text
    screen.burst("9<enter>4<enter>")
    assert "Ann 8 → 17" in screen.prompt

    screen.press("a")
    assert screen.session.fight.name == "3 Tower"
    assert [screen[name]["hp"] for name in ("Ann", "Bo", "Cy")] == [17, 9, 24]
    assert (screen["Bo"]["slots"]["1"], xp(screen, "Di")) == (3, 50)
    assert friday.read_text() == FRIDAY


def test_from_the_start_screen_to_the_first_turn_in_fourteen_keys(prepared):
    screen = Screen().press(f"b {INITIATIVES}")
    assert screen.pressed <= 14
    assert (screen.session.fight.name, screen.state["turn"], screen["Di"]["initiative"]) == ("2 Mill", "Ann", 24)


def test_the_start_screen_forecasts_a_prepared_fight(prepared):
    assert "Goblin" in Screen(size=(120, 40), forecasts=True).press("<down>").wait_for("party wins").text


def test_wounds_count_though_the_fight_was_never_ended_or_closed(wounded):
    assert standing()["Ann"]["hp"] == 18


def test_an_undo_gives_the_party_back_what_it_lost(wounded):
    wounded.command("damage foes 50")
    assert xp(standing(), "Ann") == 25
    wounded.press("F<escape>uuu")
    assert (standing()["Ann"]["hp"], xp(standing(), "Ann")) == (30, None)


def test_an_undo_in_an_earlier_fight_leaves_what_a_later_one_did(wounded):
    wounded.command("damage Bo 5").burst(f"Sb {INITIATIVES}").command("damage Ann 3")
    wounded.press("S7")
    assert wounded.session.fight.name == "1 Ford" and "has moved on since" in wounded.prompt
    wounded.press("uu")
    assert (standing()["Ann"]["hp"], standing()["Bo"]["hp"]) == (15, 20)


@pytest.mark.parametrize(("answer", "hp", "earned"), [("1", 30, 25), ("2", 18, 50)])
def test_a_fight_is_replayed_in_place_of_the_last_go_or_fought_once_more(wounded, home, answer, hp, earned):
    wounded.command("damage foes 50").press("FS").click("✓ 1 Ford")
    assert "the party's last fight" in wounded.text
    wounded.burst(f"{answer} {INITIATIVES}").command("damage foes 50")
    assert (standing()["Ann"]["hp"], xp(standing(), "Ann")) == (hp, earned)


def test_a_fight_that_was_built_and_left_gets_the_party_as_it_now_stands(prepared):
    screen = Screen().burst("n11wolf<enter><escape>").burst(f"Sa {INITIATIVES}").command("damage Ann 12")
    screen.press("S7")
    assert (screen["Ann"]["hp"], screen["Wolf"]["hp"], len(screen.state["creatures"])) == (18, 11, 5)
    screen.press("u")
    assert (screen["Ann"]["hp"], standing()["Ann"]["hp"]) == (30, 18)


def test_a_rest_reaches_the_fight_that_is_open_and_can_be_taken_back(wounded):
    wounded.burst("SbSp3<enter>")
    assert (wounded["Ann"]["hp"], standing()["Ann"]["hp"]) == (30, 30)
    wounded.press("u")
    assert (wounded["Ann"]["hp"], standing()["Ann"]["hp"]) == (18, 18)


def test_hit_dice_are_rolled_for_a_player_who_asks_and_a_slip_stays_to_be_corrected(wounded):
    wounded.command("damage Ann 18").burst("F29d<enter>")
    assert "✗" in wounded.prompt and "Ann" in wounded.prompt and standing()["Ann"]["hp"] == 0
    wounded.press("<ctrl+u>2d<enter>")
    assert 6 <= standing()["Ann"]["hp"] <= 24 and standing()["Ann"]["conditions"] == []


def test_bringing_the_party_in_twice_makes_no_doubles(friday):
    screen = Screen("party: [{name: Ann, hp: 5}]\nfoes: [Orc]").burst("<enter>saved party<enter>1")
    assert (list(screen.state["creatures"]), screen["Ann"]["hp"]) == (["Ann", "Orc", "Bo", "Cy", "Di"], 30)
    assert "already in this fight" in screen.burst("<enter>saved party<enter>1").prompt
    assert len(screen.state["creatures"]) == 5


def test_who_joins_the_party_and_who_stays_in_it(wounded):
    wounded.command("remove Cy", "rename Bo Bob", "add Ed side=party hp=9 initiative=1")
    wounded.command("add Guard side=party initiative=1")
    assert list(standing().state["creatures"]) == ["Ann", "Bob", "Cy", "Di", "Ed"]


def test_a_hero_leaves_the_party(wounded):
    wounded.burst("Sp<end><up><delete>2")
    assert list(standing().state["creatures"]) == ["Ann", "Bo", "Di"]


def test_an_edit_of_the_partys_file_counts_and_the_wounds_stay(wounded, friday):
    friday.write_text(FRIDAY.replace("ac: 16", "ac: 19").replace("  - {name: Di, ac: 15, level: 3}\n", "  - Flo\n"))
    party = standing()
    assert (party["Ann"]["ac"], party["Ann"]["hp"]) == (19, 18)
    assert list(party.state["creatures"]) == ["Ann", "Bo", "Cy", "Flo"]


def test_a_party_that_is_written_to_its_file_keeps_its_absent_members_and_its_undo(wounded, friday):
    wounded.command("remove Cy", "damage foes 50").press("F1<enter>")
    assert "18/30" in friday.read_text() and "Cy" in friday.read_text()
    assert xp(standing(), "Ann") == 33
    wounded.press("<escape>uuuu")
    assert (standing()["Ann"]["hp"], xp(standing(), "Ann")) == (30, None)


def test_the_party_follows_a_fight_that_is_saved_elsewhere(wounded):
    wounded.burst("<ctrl+s>moved<enter>").command("damage Ann 1")
    assert standing()["Ann"]["hp"] == 17


def test_a_damaged_record_is_told_of_and_kept(wounded, home):
    (record,) = (home / "parties" / "records").iterdir()
    record.write_text('{"file": 3')
    assert "damaged" in wounded.press("Sb").prompt and wounded["Ann"]["hp"] == 30
    assert record.with_name(f"{record.name}.bak").read_text() == '{"file": 3'


def test_heroes_who_are_typed_in_are_a_party_from_then_on():
    screen = Screen().burst("n1Ann hp=20<enter>Al<enter><tab>orc<enter><escape>").command("damage Ann 4")
    assert "Ann 16/20 · Al" in screen.burst("Sn1").text


def test_the_fight_and_its_zones_are_named_and_a_prepared_fight_keeps_the_heroes_places(friday):
    screen = Screen().burst("n11orc<enter><ctrl+n>The mill<enter>Yard<enter>Loft, Race<enter><escape>")
    screen.command("place Bo Loft", "zone Race very_far=2").burst("N<enter><enter>Attic<ctrl+s>K<enter>a")
    assert screen.session.fight.name == "The mill" and not screen.session.journal.done
    assert [zone.name for zone in screen.session.fight.board.zones] == ["Yard", "Attic", "Race"]
    assert [screen[name]["zone"] for name in ("Ann", "Bo", "Orc")] == ["Yard", "Attic", "Yard"]


def test_two_zones_cannot_have_one_name():
    screen = Screen("zones: [Yard, Loft]\nfoes: [Orc]").burst("N<enter>loft<ctrl+s>")
    assert "✗" in screen.prompt and screen["Orc"]["zone"] == "Yard"


def test_a_prepared_fight_is_changed_or_put_away(prepared, home):
    screen = Screen().burst("b+wolf<enter>K<enter>")
    assert "Wolf" in (home / "encounters" / "2 Mill.yaml").read_text()
    assert "1 Ford" not in screen.burst("<down><delete>2").pane("Rows")
    assert {path.name for path in (home / "encounters").glob("*.yaml")} == {"2 Mill.yaml", "3 Tower.yaml"}
    assert "goblins" in (home / "encounters" / "1 Ford.yaml.bak").read_text()


def test_a_place_for_a_hero_who_has_left_is_reported(friday):
    game = Game("zones: [Yard, Loft]\nparty: friday\nplaces: {Bo: {zone: Loft}, Zed: {zone: Loft}}")
    assert game["Bo"]["zone"] == "Loft"
    assert any("Zed" in game.words(fact.phrase) for fact in game.session.journal.latest_facts())


@pytest.mark.parametrize("number", ["2", "3", "4"])
def test_the_other_games_have_parties_too(number):
    screen = Screen(size=(120, 40)).burst(f"n{number}Ann hp=12<enter><tab>Rat hp=3<enter><ctrl+p>Cellar<enter>")
    screen.press("a").command("damage Ann 4").burst("Sp3<enter><escape><escape>")
    assert "Cellar" in screen.press("S").wait_for("Ann 8/12").pane("Rows")
    assert Path(screen.session.file.path).stem == "Cellar"


def test_a_party_whose_file_names_no_game_rests_by_the_one_that_it_plays(home):
    (home / "parties").mkdir(parents=True)
    (home / "parties" / "plain.yaml").write_text("- {name: Ann, hp: 12}")
    Screen("system: pathfinder\nparty: plain").command("damage Ann 4").burst("Sp3<enter>")
    assert Game("system: pathfinder\nparty: plain")["Ann"]["hp"] == 8


@pytest.mark.parametrize("seed", range(2))
def test_random_steps_between_fights_break_nothing_and_lose_no_hero(seed, prepared):
    back = "<escape><escape><escape>"
    steps = [
        *("Sa", "Sb", "Sr", "S7", "Sa1", "Sa2", f" {INITIATIVES}", "u", "U", "F", "Fa", "K<enter>", "+orc<enter>"),
        *("da5<enter>", "db7<enter>", "de50<enter>", "Sp3<enter>", "Sp23<ctrl+s>", "Spu", "Sp1", "Sn11"),
        "<enter>saved party<enter>1",
    ]
    random, screen = Random(seed), Screen().press("a")
    for step in random.choices(steps, k=25):
        screen.burst(step).burst(back)
        assert list(standing().state["creatures"]) == ["Ann", "Bo", "Cy", "Di"], step
