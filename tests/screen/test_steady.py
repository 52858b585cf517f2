"""Nothing moves between keys without need, and spare room goes to what would be cut."""

import re

import pytest

from tests.playing import Screen, example
from tests.screen.board_fights import DUEL, FIVE_ZONES, HORDE
from widgets.listing import Item, Listing, listing
from widgets.spans import plain

TEMPLE = """
zones: [Shore, Pool, Altar]
party: [{name: Brin, ac: 18, hp: 70, initiative: 5}, {name: Sable, ac: 15, initiative: 4}, {name: Ysolde, initiative: 3}]
foes:
  - {name: Cultist, count: 3, initiative: 15}
  - {name: Aboleth, zone: Pool, initiative: 2, lair: true}
  - {name: Young Green Dragon, zone: Altar, initiative: 1}
"""


def region(screen, selector):
    return screen.terminal.app.screen.query_one(selector).region


def tops(screen):
    return region(screen, "ActionMenu").y, region(screen, "LogPane").y


def rows_of_boxes(screen):
    return [names for line in screen.pane("BoardPane").splitlines() if (names := re.findall(r"╭[ •]*(\w+)", line))]


@pytest.mark.parametrize("fight", [FIVE_ZONES, example("ford"), example("ambush")], ids=["five", "ford", "map"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_previews_and_long_prompts_move_no_pane_and_no_zone(fight, size):
    screen = Screen(fight, size=size).command("start")
    while not screen.session.fight.started:
        screen.press("<enter>")
    before = tops(screen), rows_of_boxes(screen)
    for key in ("e", "<down>", "<down>", "<escape>", "m", "<down>", "<escape>"):
        assert (tops(screen.press(key)), rows_of_boxes(screen)) == before, key


def test_zones_keep_their_places_as_melees_form():
    screen = Screen(TEMPLE).press(" ")
    before = rows_of_boxes(screen)
    screen.command("link Brin Cultist 1")
    assert "═" in screen.pane("BoardPane")
    assert rows_of_boxes(screen) == before


def test_the_order_gives_lines_back_only_as_a_round_begins():
    screen = Screen(example("ford")).press(" ").command("condition Orc,Mira prone")
    tall = region(screen, "InitiativePane").height
    assert region(screen.press("u"), "InitiativePane").height == tall
    while screen.session.fight.round == 1:
        screen.press(" ")
    assert region(screen, "InitiativePane").height == tall - 2


def test_the_boxes_reach_down_to_the_menu():
    assert Screen(DUEL, size=(120, 40)).press(" ").pane("BoardPane").splitlines()[-1].startswith("╰")


def test_spare_lines_of_a_crowded_order_go_to_the_actors_conditions():
    screen = Screen(FIVE_ZONES).press(" ").command("condition Aldric,Mira,Tam poisoned", "condition Aldric frightened")
    assert "poisoned · frightened" in screen.pane("InitiativePane")
    assert "Zombie" in screen.pane("InitiativePane")


def test_a_group_names_each_condition_once():
    screen = Screen(HORDE, size=(120, 40)).press(" ").command("condition e,f,g prone", "condition e,g deafened")
    assert "prone · e,g deafened" in screen.pane("InitiativePane")


def test_sixty_creatures_fit_in_the_order_at_120x40():
    order = Screen(HORDE, size=(120, 40)).press(" ").pane("InitiativePane")
    assert "Goblin ×31" in order
    assert "Kobold ×20" in order


def test_a_large_screen_has_printed_texts_and_a_line_of_help():
    screen = Screen(DUEL, size=(200, 50)).press("  ")
    assert "Melee Weapon Attack" in screen.pane("StatPane")
    assert "End all links" in screen.pane("ActionMenu")


def test_a_lair_offers_the_commands_that_play_its_text():
    screen = Screen(TEMPLE).press(" ")
    assert screen.state["turn"] == "Lair"
    assert re.search(r"v Save.*d Damage.*s Condition", screen.pane("ActionMenu"), re.DOTALL)
    assert "bonus reaction" not in screen.text


def test_tab_for_a_hero_with_no_numbers_names_the_keys_and_offers_no_ruling():
    screen = Screen(HORDE).press(" <tab>")
    assert "a attack" in screen.prompt
    assert "do it anyway" not in screen.prompt


def test_the_group_key_says_when_it_has_played_only_one():
    assert "only this turn" in Screen(DUEL).press("  G").prompt


def test_a_filter_that_leaves_nothing_says_so():
    assert "Nothing matches" in Screen(DUEL).press(" <enter>qqq").pane("ActionMenu")


def test_a_digit_ends_the_list_of_those_who_react():
    screen = Screen(DUEL + "zones: [Road, Ridge]").press("  ").command("dash Ridge")
    assert "Opportunity attack" in screen.prompt
    assert "Aldric's damage" in screen.burst("a19<enter>").prompt


def test_a_command_of_several_words_is_typed_as_the_menu_shows_it():
    screen = Screen(example("cellar", "ru"), language="ru").command("start")
    while not screen.session.fight.started:
        screen.press("<enter>")
    assert "Нет команды" in screen.command("полная чепуха").prompt
    assert "Нет команды" not in screen.press("<escape>").command("полная атака Крыса 1").prompt


def test_the_space_bar_is_named_in_russian():
    assert "Пробел начать" in Screen(DUEL, language="ru").prompt


def test_a_crowded_map_says_that_its_threats_are_only_the_nearest():
    fight = "system: pathfinder\nparty: [{name: Ann, initiative: 99}]\nfoes: [{name: Rat, count: 70, hp: 4, ac: 12}]"
    assert "nearest 64" in Screen(fight, size=(120, 40)).press(" ").pane("BoardPane")


def test_a_pasted_table_of_names_joins_a_fight_of_any_game():
    screen = Screen(example("cellar")).paste("name,hp,ac\nMould,12,11\nSlime,13,14\n").press("<enter>")
    assert screen.session.fight.name == "Rats in the cellar"
    assert (screen["Slime"]["hp"], screen["Slime"]["ac"]) == (13, 14)


def test_a_paste_for_another_game_says_that_it_cannot_join():
    screen = Screen(example("cellar"), size=(120, 40)).paste("system: 5e\nfoes: [Orc]\n")
    assert "cannot join a fight of Pathfinder" in screen.text


def test_a_menu_cuts_no_detail_while_it_has_a_line_to_spare():
    attacks = [Item(str(n), "Claw", "a detail that is long enough to need a second line", own=True) for n in range(4)]
    lines = listing(Listing("Ghoul", attacks, packs=True), width=40, height=6).lines
    assert len(lines) == 6
    assert sum("…" in plain(line) for line in lines) == 2


def test_open_offers_the_folder_above():
    assert "../" in Screen().press("o").text.replace("\\", "/")


def test_no_two_rows_of_the_start_screen_share_a_key():
    screen = Screen(size=(120, 50)).press("1 S2S3S4S5S")
    keys = re.findall(r"^│ (\S)  ", screen.text, re.MULTILINE)
    assert screen.text.count("Resume") >= 5
    assert len(keys) == len(set(keys)) > 15


def test_a_corrected_line_is_quoted_without_its_indent():
    screen = Screen(DUEL, size=(120, 40)).press(" da9<enter>db1<enter>-<up>x")
    assert "Corrected: Aldric takes 9" in screen.pane("LogPane")
