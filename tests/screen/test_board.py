"""What the board shows of a real fight, and of the command being chosen."""

import re

import pytest

from rules.core.squares import parse_square, square_name
from rules.views.disclosure import Disclosure
from rules.views.public import public_view
from tests.playing import Game, Screen, example
from tests.screen.board_fights import CAVE, DUEL, FIVE_ZONES, HORDE, SIZES, aim_of, drawn, pane_of, started
from widgets.spans import plain

ROOMY = (130, 24)


def line_with(text, words):
    (line,) = (line for line in text.splitlines() if words in line)
    return line


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("fight", [DUEL, FIVE_ZONES, HORDE, example("ford"), example("camp")], ids=range(5))
def test_the_usual_fights_fit_every_usual_pane(fight, language):
    game = started(fight)
    everyone = {f"creature:{who}" for who in game.session.fight.creatures}
    for size in SIZES:
        pane = pane_of(game, size, language)
        assert len(pane.lines) <= size[1], size
        assert everyone <= {span.click for line in pane.lines for span in line}
        assert pane.title == ""


def test_zones_stand_side_by_side_or_stacked_with_their_distance_between():
    game = started(example("ford"))
    wide, narrow = drawn(game), drawn(game, (42, 12))
    assert re.search("╭ Bridge ─+╮ +╭ Bank · difficult ─+╮", wide)
    assert "├─ Far ─┤" in wide
    assert re.search("┬─+╯\n +Far │\n╭ Bank", narrow)
    assert "■ Cart half cover" in wide
    assert re.search("▶a Aldric +d Orc", wide)


def test_a_zone_that_is_further_than_the_rest_says_so_from_afar():
    text = drawn(started(FIVE_ZONES), ROOMY)
    assert re.search("├─ Very Far ─┤|Very Far │", text)
    assert text.count("Very Far ╯") == 1


def test_states_the_fallen_the_dead_and_the_floor():
    game = started(FIVE_ZONES, "condition Wolf prone", "damage Brenna 38", "damage Zombie2 99")
    game.do("!Orc: disarm Aldric d20=20,1")
    text = drawn(game, ROOMY)
    assert "g Wolf prone" in text and "b Brenna ↓ ═" in text and "‡ Longsword" in text
    assert re.search("c Mira ─+ ■ Cart half cover", text)
    assert "╰ † m Zombie 2 ─" in line_with(text, "Zombie 2")


def test_a_lasting_area_is_shaded_round_those_in_it():
    game = started(FIVE_ZONES, "!Mira: cast Web Goblin1,Wolf d20=20,20")
    text = drawn(game, ROOMY)
    assert re.search("░ +h Goblin 1 +░", text) and "░░ Web g ░░" in text and "░g Wolf░" in text
    assert "░" not in line_with(text, "Goblin 2")
    assert "░Web g h░" in drawn(game, SIZES[1])


def test_one_who_is_on_the_way_is_on_the_road():
    game = started("zones: [Gate, {name: Tower, very_far: 1}]" + DUEL, "dash Tower opportunity=no")
    assert re.search("│ +▶a Aldric 1 Dash to go → +│", drawn(game, ROOMY))
    assert re.search("▼▶a +Very Far │", drawn(game, (30, 12)))


def test_engaging_shows_the_new_link_those_that_break_and_who_may_answer():
    game = started(FIVE_ZONES)
    text = drawn(game, ROOMY, aim=aim_of(game, "engage Goblin1"))
    assert "a Aldric ═╦••• h Goblin 1" in text
    assert "╠×══ e Orc !" in text and "╚×╦═ f Ghoul !" in text
    assert "i Goblin 2 ?" in text and "Wolf ?" not in text
    assert "╰ ! may strike" in text
    assert re.search(r"a•h.*a×!e,!f", drawn(game, SIZES[0], aim=aim_of(game, "engage Goblin1")), re.DOTALL)


def test_the_preview_follows_the_rules_and_not_the_links():
    game = started(FIVE_ZONES, "condition Orc stunned", "condition Goblin2 restrained")
    text = drawn(game, ROOMY, aim=aim_of(game, "engage Goblin1"))
    assert "Ghoul !" in text and "!" not in line_with(text, "Orc") and "?" not in text
    kept = drawn(game, ROOMY, aim=aim_of(game, "engage Goblin1 using=bonus"))
    assert "•••" in kept and "×" not in kept
    assert drawn(game, ROOMY, aim=aim_of(game, "engage Scout")) == drawn(game, ROOMY)


def test_all_who_may_strike_are_marked_however_many():
    game = started(DUEL.replace("name: Orc,", "name: Orc, count: 9,"))
    assert len(re.findall(r"Orc \d !", drawn(game, aim=aim_of(game, "dash")))) == 9


def test_a_dash_shows_where_it_ends():
    game = started(example("ford"))
    text = drawn(game, aim=aim_of(game, "dash Bank"))
    assert "╭ • Bank" in text
    assert line_with(text, "•a Aldric").index("•a Aldric") > text.index("╭ • Bank")


def test_an_area_shows_whom_it_would_catch():
    game = started(example("ford"), "next", "next")
    text = drawn(game, aim=aim_of(game, "cast Fireball Orc,Goblin2"))
    assert "Orc ▒" in text and "Goblin 2 ▒" in text and "Goblin 1 ▒" not in text


def test_the_pickers_move_the_preview_and_escape_ends_it():
    screen = Screen(example("ford"), size=(120, 40)).press(" e")
    assert re.search("a Aldric •+ d Orc", screen.text) and "e Goblin 1 ?" in screen.text
    assert re.search("a Aldric •+ e Goblin 1", screen.press("<down>").text)
    assert "•" not in screen.press("<escape>").text
    assert "•a Aldric" in screen.press("m").text


def test_the_gurps_camp():
    game = Game(example("camp"), "march Sel,Brand")
    text = drawn(game)
    assert "light -3 · range -4 · Vision -7 · spells -8" in text and "marching order: Sel ← Brand ← Wren" in text
    assert "a Brand sentry" in text and "b Wren sleeping" in text and "├─ 8 yd ─┤" in text
    game.do("start", "zone Party hazard=1d", "!Mire: move Party")
    text = drawn(game, ROOMY)
    assert "b Wren lying" in text and "░░ Hazard: 1d ░" in text and "← f Mire Hound 3 yards to go" in text


def test_pathfinder_with_no_map_keeps_the_sides_apart():
    game = started("system: pathfinder\nmap: none\nparty: [{name: Ann, initiative: 9}]\nfoes: [{name: Rat, hp: 4}]")
    assert re.search("a Ann +b Rat", drawn(game))


def squares_of(pane):
    found = {}
    for line in pane.lines:
        for span in line:
            if span.click.startswith("square:"):
                found[span.click[7:]] = found.get(span.click[7:], "") + span.text
    return found


def pointing(game, line, square):
    return squares_of(pane_of(game, SIZES[1], aim=aim_of(game, line, parse_square(square))))


def test_the_map_shows_terrain_threatened_squares_and_a_large_creature():
    pane = pane_of(started(CAVE), SIZES[1])
    squares, text = squares_of(pane), "\n".join(map(plain, pane.lines))
    assert [squares[name] for name in ("A1", "F3", "C6", "C2", "D3", "F6")] == ["██", "++", "~~", "· ", "× ", "× "]
    assert "╭d─╮" in text and "a◀c" in text
    assert all(entry in text for entry in ("a↔c", "× threatened", "++ door", "≈≈ water"))


def test_squares_grow_with_the_room():
    game = started(CAVE)
    assert [len(squares_of(pane_of(game, size))["A1"]) for size in SIZES] == [2, 2, 8, 18]
    assert "Ogre" in line_with(drawn(game, ROOMY).partition("╭d")[2], "│   Ogre")


def test_a_path_shows_where_it_provokes_and_whom():
    game = started(CAVE, "clear foes flat-footed")
    squares = pointing(game, "move E5,F5,G5,G6", "G6")
    assert [squares[name] for name in ("D4", "E5", "F5", "G5", "G6")] == ["a!", "• ", "! ", "• ", "[]"]
    assert squares["E4"] == "c!" and squares["H4"] + squares["I4"] == "╭d!╮"
    assert (squares["C2"], squares["H2"][0]) == ("▪ ", "▪") and squares["K4"][0] == "▫"
    assert "!" not in "".join(pointing(game, "withdraw B4", "B4").values())
    assert "!" not in "".join(pointing(game, "step C4", "C4").values())


def test_a_charge_shows_its_line():
    game = started(CAVE, "place Bandit B6", "place Valen B3", "place Ogre G4")
    squares = squares_of(pane_of(game, SIZES[1], aim=aim_of(game, "charge Bandit")))
    assert [name for name, text in squares.items() if "•" in text] == ["B4", "B5"]


def test_a_template_and_the_area_that_it_leaves():
    game = started(CAVE, "next")
    squares = pointing(game, "cast Grease at=D3", "D3")
    assert [name for name, text in squares.items() if "▒" in text] == ["E3", "D4", "E4"]
    game.do("cast Grease at=D2")
    pane = pane_of(game, SIZES[1])
    assert [name for name, text in squares_of(pane).items() if "░" in text] == ["D2", "E2", "D3", "E3"]
    assert "░ Grease" in "\n".join(map(plain, pane.lines))


def players_board(game):
    session = game.session
    return public_view(session.fight, session.system, (), game.words.is_detail, Disclosure()).board


@pytest.mark.parametrize(
    ("fight", "caster", "cast"),
    [(FIVE_ZONES, "Mira", "cast Web Goblin1,Wolf d20=20,20"), (CAVE, "Isa", "cast Grease at=D2")],
    ids=["zones", "map"],
)
def test_a_hidden_casters_area_gives_nothing_away(fight, caster, cast):
    game = started(fight, f"hide {caster}")
    before = players_board(game)
    game.do(f"!{caster}: {cast}")
    assert "░" in drawn(game)
    assert players_board(game) == before


def test_a_hidden_foe_threatens_no_square_for_the_players():
    game = started(CAVE, "hide Ogre")
    assert "G5" in map(square_name, game.session.system.views.board(game.session.fight, "a", None).threatened)
    assert "G5" not in map(square_name, players_board(game).threatened)


def test_the_players_are_not_told_how_far_a_foe_has_to_go():
    game = started(example("camp"), "!Mire: move Party")
    assert "yards-left" in repr(game.session.system.views.board(game.session.fight, None, None))
    assert "yards" not in repr(players_board(game))


def test_a_burst_marks_those_whom_the_rules_say_it_catches():
    game = started(CAVE, "next")
    squares = pointing(game, "cast Fireball at=H5", "H5")
    assert [squares[name] for name in ("B2", "D4", "E4", "H4")] == ["b◀", "a▒", "c▒", "╭d"]
    assert squares["I4"] == "▒╮"


def test_tags_of_two_letters_do_not_run_together_on_a_map():
    game = started(CAVE + "  - {name: Kobold, count: 30, hp: 4, initiative: 1}")
    pane = pane_of(game, SIZES[1])
    counters = [span.text for line in pane.lines for span in line if span.click == "creature:.aa"]
    assert counters == ["aa", " "]


def test_the_players_see_the_areas_the_roads_and_the_dead_under_their_own_letters():
    game = started(FIVE_ZONES, "hide Orc", "!Mira: cast Web Goblin1 d20=20", "damage Zombie2 99")
    text = game.players_see()
    assert re.search("░ +g Goblin 1 +░", text) and "Very Far" in text and "† l Zombie 2" in text
    assert "Orc" not in text


def test_the_boxes_stay_where_they_are_during_a_preview():
    game = started(example("ford"))
    for size in SIZES:
        before, during = drawn(game, size), drawn(game, size, aim=aim_of(game, "engage Goblin2"))
        assert [line.count("╭") for line in before.splitlines() if "╭" in line] == [
            line.count("╭") for line in during.splitlines() if "╭" in line
        ]
