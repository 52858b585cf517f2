from pathlib import Path

import pytest

from app.cli import main
from app.screens.start import EXAMPLE_SYSTEMS
from tests.playing import Game, Screen, example

PARTY = "party:\n" + "".join(f"  - {{name: {name}, ac: 15, hp: 30, level: 3}}\n" for name in ("Ann", "Bo", "Cy", "Di"))
BLOCK = """Mud Imp
Small fiend, neutral evil
Armor Class 13
Hit Points 10 (3d6)
Speed 20 ft.
Actions
Claw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage.
"""


@pytest.fixture
def saved_party(home):
    (home / "parties").mkdir(parents=True)
    (home / "parties" / "friday.yaml").write_text(PARTY)


def test_from_nothing_to_the_first_turn_in_forty_keys(saved_party):
    screen = Screen().press("n114 gob<enter>orc<enter>")
    assert "300 XP" in screen.prompt and "medium" in screen.prompt
    screen.press("<escape>2Hill<enter>Pi2 17<enter>12<enter>9<enter>20<enter>")
    assert screen.pressed <= 40
    assert screen.state["round"] == 1 and screen["Di"]["initiative"] == 20
    assert (screen["Orc"]["zone"], screen["Goblin 4"]["zone"]) == ("Hill", "Here")


def test_a_built_fight_saves_as_an_encounter_that_opens_to_the_same_fight():
    screen = Screen().press("n1Ann ac=16 hp=20<enter>Al<enter><tab>2 wolf<enter><escape>")
    screen.press("2Hill<enter>31Rock<enter>14ac<ctrl+s>built.yaml<enter>")
    assert screen["Al"]["side"] == "party" and screen["Ann"]["engaged"] == ["Wolf 1"]
    assert Game(Path("built.yaml").read_text()).state == screen.state


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("gobiln", "Goblin"),
        ("undead", "Zombie"),
        ("cr 30", "Tarrasque"),
        ("dragon cr 17", "Adult Red"),
        ("гоблин", "Goblin"),
    ],
)
def test_the_bestiary_is_searched_by_name_type_and_rating(typed, found):
    assert found in Screen(example("ford"), size=(120, 40)).press(f"b{typed}").text


def test_a_name_that_is_in_no_bestiary_is_added_as_typed():
    screen = Screen(example("ford")).press("+Grask hp=9<enter>")
    assert (screen["Grask"]["hp"], screen["Grask"]["ac"]) == (9, None)


def test_a_pasted_stat_block_is_shown_before_it_joins():
    screen = Screen(example("ford"))
    screen.paste(BLOCK.replace("\n", "\r"))
    assert "Claw. +4 1d4+2" in screen.text and "Mud Imp" not in screen.state["creatures"]
    assert screen.press("<enter>")["Mud Imp"]["hp"] == 10


def test_a_paste_on_the_start_screen_begins_a_fight():
    screen = Screen()
    screen.paste("Name\tAC\tHP\nRat\t11\t3\n")
    assert screen.press("<enter>")["Rat"]["ac"] == 11


def test_the_party_goes_on_with_its_wounds_or_after_a_rest():
    screen = (
        Screen(example("ford"))
        .press(" ")
        .command("damage Mira 9", "condition Mira poisoned", "! Mira: cast fireball Orc 8d6=8")
    )
    screen.press("F1friday<enter>")
    hurt = Game("party: friday")
    screen.press("3<enter>")
    rested = Game("party: friday")
    assert (hurt["Mira"]["hp"], hurt["Mira"]["slots"]["3"], hurt["Mira"]["conditions"]) == (18, 1, ["poisoned"])
    assert (rested["Mira"]["hp"], rested["Mira"]["slots"]["3"]) == (27, 2)


def test_a_file_with_an_unfinished_fight_offers_it_and_overwrites_nothing(home):
    first = Screen(example("ford")).press(" dd5<enter>")
    first.session.close()
    again = Screen(example("ford"))
    assert "unfinished fight" in again.text
    assert again.press("<enter>").state == first.state
    assert again.press("u")["Orc"]["hp"] == 15
    again.session.close()
    assert Screen(example("ford")).press("2").state["round"] is None
    assert len(list((home / "fights").glob("*.fracas"))) == 2


def test_the_start_screen_resumes_the_last_fight():
    first = Screen().press("1 ")
    first.session.close()
    assert Screen().press("<enter>").state == first.state


def test_save_as_plays_on_in_the_new_file_and_open_reads_it():
    screen = Screen(example("ford")).press(" <ctrl+s>mine<enter>dd5<enter>")
    assert "will not overwrite" in screen.press("<ctrl+s>fight.yaml<enter>").prompt
    screen.session.close()
    assert Screen().press("omine<enter>")["Orc"]["hp"] == 10


def test_opening_a_broken_file_names_the_line_and_keeps_the_fight():
    Path("bad.yaml").write_text("party: [Ann]\nfoes:\n  - {name: Orc, hpp: 3}\n")
    screen = Screen(example("ford")).press("<ctrl+o>bad<enter>")
    assert "bad.yaml, line 3" in screen.prompt and "hpp" in screen.prompt
    assert "Aldric" in screen.press("<escape>").text


def test_settings_are_kept_and_change_play():
    Screen().press("Oreal dice<enter><enter>")
    screen = Screen(example("ford")).press(" ").command("link Aldric Orc").press("ad")
    assert "against AC 13" in screen.log


def test_a_key_is_rebound():
    screen = Screen(example("ford")).press("Okey: damage<enter>h")
    assert "Heal" in screen.prompt
    screen.session.close()
    assert Screen(example("ford")).press("hd4<enter>")["Orc"]["hp"] == 11


def test_the_whole_log_follows_the_language():
    screen = Screen(example("ford")).press(" edeL")
    assert "Перехват" in screen.text and "intercepts" not in screen.text


def test_help_is_searched():
    assert "Rule: not-near" in Screen(example("ford")).press("?same zone").text


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("number", range(1, len(EXAMPLE_SYSTEMS) + 1))
def test_every_example_opens_and_starts(number, language):
    screen = Screen(language=language)
    assert "system-" not in screen.text
    screen.press(f"{number} ")
    while len(screen.controller.modes) > 1:
        screen.press("<enter>")
    assert screen.state["turn"] in screen.text
    assert language == "en" or not any(name.isascii() for name in screen.state["creatures"])


def test_a_small_terminal_says_what_it_needs():
    assert "60x16" in Screen(example("ford"), size=(40, 10)).text


def test_a_wide_terminal_adds_the_stat_block():
    assert "Longsword. +7 1d8+4" in Screen(example("ford"), size=(120, 40)).press(" ").text


def test_the_current_creature_stays_in_view():
    screen = Screen("foes: [{name: Rat, count: 60, initiative: 5}]\nparty: [{name: Ann, initiative: 1}]").press(
        " " * 50
    )
    assert "▶.ay" in screen.pane("InitiativePane")
    assert screen.press("d.ab1<enter>")["Rat 27"]["hp"] == 0


@pytest.mark.parametrize("name", ["[b]x[/]", "=1+1", "a|b", "[@click=app.quit]x", "<i>*x*</i>"])
def test_a_name_stays_text_everywhere(name, capsys):
    screen = Screen(
        f"party: [{{name: '{name}', initiative: 9, hp: 5}}]\nfoes: [{{name: \"E\\e[31m\", initiative: 1, hp: 5}}]",
        size=(120, 40),
    )
    screen.press(" da1<enter>db1<enter>")
    assert screen.text.count(name) >= 4 and "\x1b" not in screen.text
    main(["view", str(screen.session.file.path), "--once"])
    view = capsys.readouterr().out
    assert name in view and "\x1b" not in view
    main(["log", str(screen.session.file.path)])
    from markdown_it import MarkdownIt

    tokens = [
        child
        for token in MarkdownIt("commonmark").enable("table").parse(capsys.readouterr().out)
        for child in token.children or ()
    ]
    assert {token.type for token in tokens} <= {"text", "strong_open", "strong_close"}
    assert name in [token.content for token in tokens]


def test_the_language_setting_goes_through_the_message_files():
    screen = Screen().press("O")
    assert "English" in screen.press("<enter>").text and "Русский" in screen.press("<enter>").text


def test_an_unknown_language_is_told_and_costs_no_other_setting(home, capsys):
    home.mkdir()
    (home / "settings.yaml").write_text("language: xx\ntheme: light\n")
    main(["check", "gone"])
    assert "settings.yaml: language" in capsys.readouterr().err
    screen = Screen().press("O")
    assert "xx" in screen.text and "xx" not in screen.press("<enter>").text
    assert "theme: light" in (home / "settings.yaml").read_text()


def test_a_named_encoding_serves_the_files_that_are_opened_and_not_the_examples():
    Path("koi.yaml").write_bytes("party: [Мира]".encode("koi8-r"))
    screen = Screen(language="ru")
    screen.controller.settings = screen.controller.settings._replace(encoding="koi8-r")
    assert "Орк" in screen.press("1").text
    assert "Мира" in screen.press("<ctrl+o>koi<enter>").state["creatures"]


def test_a_bug_on_the_screen_names_its_log(home, monkeypatch):
    screen = Screen(example("ford"), size=(200, 30))
    monkeypatch.setattr("app.screens.help.Help.__init__", lambda *_: 1 / 0)
    screen.controller.feed("?")
    assert "bugs.log" in screen.prompt and "ZeroDivisionError" in (home / "bugs.log").read_text()


@pytest.mark.parametrize(("typed", "found"), [("нежить", "Зомби"), ("нежити", "Зомби"), ("гоблинов", "Гоблин")])
def test_the_bestiary_is_searched_in_russian(typed, found):
    assert found in Screen(example("ford", "ru"), "ru", size=(120, 40)).burst(f"b{typed}").pane("Rows")


@pytest.mark.parametrize(("language", "typed", "first"), [("en", "undead", "Ghast"), ("ru", "нежить", "Блуждающий")])
def test_a_type_lists_its_creatures_by_name(language, typed, first):
    assert Screen(example("ford", language), language).burst(f"b{typed}").pane("Rows").startswith(first)


def test_four_goblins_are_added_in_one_burst_and_the_next_keys_reach_the_fight():
    screen = Screen("party: [Ann]").burst("+4 goblins<enter>")
    assert screen.pressed <= 12
    screen.burst("+orc<enter>db3<enter>+2 wolves<enter>")
    assert len(screen.state["creatures"]) == 8 and screen["Goblin 1"]["hp"] == 4 and "Wolf 2" in screen.text


def test_the_bestiary_lists_its_best_matches_and_more_when_asked():
    screen = Screen(example("ford")).burst("b<up>")
    assert "Show more" in screen.pane("Rows") and "Cloaker" not in screen.pane("Rows")
    assert "Cloaker" in screen.burst("<enter>" + "<down>" * 14).pane("Rows")


def test_a_pasted_creature_is_added_again_by_its_name():
    screen = Screen(example("ford")).paste(BLOCK).press("<enter>").command("damage Mud 4")
    assert "from this fight" in screen.burst("+2 mud").pane("Rows")
    assert screen.press("<enter>")["Mud Imp 3"]["hp"] == 10 and screen["Mud Imp 3"]["weapons"] == ["Claw"]


@pytest.mark.parametrize("keys", ["<ctrl+w>", "<ctrl+ц>", "<ctrl+a><ctrl+k>", "<home><delete><delete><delete><end>"])
def test_a_text_field_has_the_usual_editing_keys_in_either_layout(keys):
    screen = Screen(example("ford")).burst("+xyz")
    for key in keys[1:-1].split("><"):
        screen.feed(key)
    assert "Wolf" in screen.burst("wolf<enter>").state["creatures"]


def test_a_pages_keys_go_by_position():
    assert Screen().burst("т1").session.fight.system == "5e"


def test_esc_goes_back_one_step():
    screen = Screen(example("ford")).burst("Otheme<enter>")
    assert "gruvbox" in screen.text
    assert "Settings" in screen.press("<escape>").text
    assert "Aldric" in screen.press("<escape>").text and len(screen.controller.modes) == 1


def test_the_mouse_picks_rows_and_hints():
    screen = Screen().click("New fight").click("D&D 5e  ").press("<tab>").click("Acolyte").click("Esc done")
    assert "Acolyte" in screen.state["creatures"] and len(screen.controller.modes) == 1


def test_a_theme_is_worn_under_the_cursor_and_stored_only_when_chosen(home):
    screen = Screen().burst("Otheme<enter><down>")
    assert screen.text and screen.terminal.app.current_theme.dark and screen.terminal.app.theme != "terminal"
    assert screen.press("<escape>").terminal.app.theme == "terminal" and not (home / "settings.yaml").exists()
    screen.press("<enter>").click("dracula")
    assert Screen().terminal.app.theme == "dracula"


def test_the_signs_change_at_once():
    screen = Screen().burst("Osigns")
    assert not screen.text.isascii()
    assert screen.press("<enter>").text.isascii()


def test_the_cursor_shows_without_colour():
    strips = Screen().press("<down>").terminal.strips
    reversed_text = "".join(segment.text for strip in strips for segment in strip if segment.style.reverse)
    assert "The dragon's hall" in reversed_text and "ford" not in reversed_text


def test_help_shows_a_commands_usage():
    assert "Give a creature another name" in Screen(example("ford")).burst("?rename").wait_for(":rename").pane(
        "#document"
    )


def test_a_stat_block_is_read_whole_and_the_arrows_reach_the_others():
    screen = Screen(example("ford")).press("id")
    assert "Greataxe" in screen.text
    assert "Fireball" in screen.press("<right>").text


@pytest.mark.parametrize("name", ["[/]", "[@click=app.quit]x", "*x* \\"])
def test_a_name_stays_text_on_every_page(name, home):
    (home / "creatures").mkdir(parents=True)
    (home / "creatures" / "own.yaml").write_text(f"- {{name: '{name}', hp: 3}}")
    screen = Screen(f"name: '{name}'\nzones: ['{name}']\nparty: [{{name: '{name}', hp: 3/9}}]", size=(120, 40))
    for keys in ("ia", f"b{name}", "N", "<ctrl+o>", "K", "K<enter>", "Sp", "Sp2", "<enter>summary<enter>"):
        dialogs = screen.burst(keys).terminal.app.screen.query(".box")
        assert name in screen.pane(".box" if dialogs else "#page"), keys
        screen.burst("<escape>" * 3)


def test_a_paste_into_a_field_is_one_clean_line():
    screen = Screen(example("ford")).press("N").paste("Old\r\nmill\x1b[31m").press("<ctrl+s>")
    assert screen.session.fight.name == "Old mill\ufffd[31m"


@pytest.mark.parametrize("part", ["__init__", "body", "entries", "draw", "keys"])
def test_a_bug_in_a_page_costs_only_that_page(part, home, monkeypatch):
    screen = Screen(example("ford")).press(" ")
    monkeypatch.setattr(f"app.screens.settings.SettingsPage.{part}", lambda *_: 1 / 0)
    screen.feed("O")
    screen.feed("down")
    assert "ZeroDivisionError" in (home / "bugs.log").read_text()
    screen.feed("escape")
    assert screen.press("dd5<enter>")["Orc"]["hp"] == 10
