import pytest

from tests.playing import Screen, example

TABLE = """
party:
  - {name: Ann, initiative: 20}
  - {name: Bo, initiative: 3, ac: 10, hp: 300, slots: {1: 1, 3: 1}, spell_dc: 15, spells: [Fireball, Shield]}
foes:
  - {name: Orc, from: orc, initiative: 15, hp: 50, engaged: [Ann]}
  - {name: Ogre, count: 4, initiative: 10}
  - {name: Wyrm, from: adult red dragon, initiative: 1, engaged: [Ann]}
"""


@pytest.fixture
def screen():
    return Screen(TABLE).press(" ")


def spent(screen, keys):
    before = screen.pressed
    screen.burst(keys)
    assert not screen.controller.typeahead.unplayed
    assert len(screen.controller.modes) == 1, screen.prompt
    return screen.pressed - before


def test_next_turn_and_undo_take_one_key(screen):
    assert (spent(screen, " "), screen.state["turn"]) == (1, "Orc")
    assert (spent(screen, "u"), screen.state["turn"]) == (1, "Ann")
    assert "Undone" in screen.prompt
    assert screen.press("U").state["turn"] == "Orc"


def test_damage_takes_five_keys(screen):
    assert (spent(screen, "dc12<enter>"), screen["Orc"]["hp"]) == (5, 38)


def test_a_foe_attacks_in_two_keys_and_a_yes_with_no_ac(screen):
    screen.press(" ")
    assert spent(screen, "aay") == 3
    assert screen["Ann"]["damage_taken"] > 0


def test_a_called_fireball_on_four_foes_takes_eighteen_keys(screen):
    assert spent(screen, "ddefg28fire dex15<enter>") == 18
    assert {screen[f"Ogre {n}"]["hp"] for n in (1, 2, 3, 4)} <= {59 - 28, 59 - 14}


def test_a_legendary_attack_takes_at_most_four_keys(screen):
    screen.command("set Ann ac=10")
    assert spent(screen, "l2a") <= 4
    assert "Wyrm attacks Ann with Tail" in screen.log


def test_shield_takes_one_key(screen):
    screen.command("link Orc Bo", "! Orc: attack Bo d20=7")
    assert "use Shield?" in screen.prompt
    assert spent(screen, "y") == 1
    assert (screen["Bo"]["hp"], screen["Bo"]["slots"]) == (300, {"1": 0, "3": 1})


def test_an_interception_takes_at_most_four_keys():
    screen = Screen(example("ford")).press(" e")
    assert "Goblin 1, Goblin 2 may intercept" in screen.prompt
    screen.press("de")
    assert screen["Aldric"]["engaged"] == ["Goblin 1"]
    assert "a Aldric ═══ e Goblin 1" in screen.text


def test_a_condition_goes_on_and_off_in_five_keys(screen):
    assert (spent(screen, "scpr<enter>"), screen["Orc"]["conditions"]) == (5, ["prone"])
    assert (spent(screen, "scpr<enter>"), screen["Orc"]["conditions"]) == (5, [])


def test_a_condition_for_several_with_a_duration(screen):
    screen.burst("sd,efright rounds=2<enter>")
    assert [screen[f"Ogre {n}"]["conditions"] for n in (1, 2, 3)] == [["frightened"], ["frightened"], []]
    assert "frightened 2 rounds" in screen.text


def test_four_goblins_take_at_most_twelve_keys(screen):
    assert spent(screen, "+4 goblins<enter>") <= 12
    assert screen["Goblin 4"]["hp"] == 7


def test_a_listed_fireball_takes_at_most_twelve_keys(screen):
    screen.command("order Bo after Ann").press(" ")
    assert spent(screen, "1defg<enter>28<enter>") <= 12
    assert {screen[f"Ogre {n}"]["hp"] for n in (1, 2, 3, 4)} <= {59 - 28, 59 - 14}
    assert screen["Bo"]["slots"]["3"] == 0


def test_a_player_calls_a_hit_and_its_damage_with_no_command_line(screen):
    spent(screen, "ac17<enter>9<enter>")
    assert screen["Orc"]["hp"] == 41


def test_a_player_with_her_own_sheet_casts_any_spell(screen):
    screen.press("cfireb<enter>de<enter>15<enter>28<enter>")
    assert screen["Ogre 1"]["hp"] in (31, 45)
    assert "action" not in screen["Ann"]["left"]


def test_twenty_commands_in_one_burst_all_land(screen):
    screen.burst("db1<enter>" * 20)
    assert screen["Bo"]["hp"] == 280


def test_a_refusal_stops_a_burst_and_shows_the_rest(screen):
    screen.burst("wdc12<enter>")
    assert screen["Orc"]["hp"] == 50
    assert "Not played: d c 1 2 Enter" in screen.prompt


def test_an_unforeseen_question_stops_a_burst():
    screen = Screen(example("ford")).press(" ").burst("edf ")
    assert "Intercept Aldric?" in screen.prompt and "Not played: f Space" in screen.prompt
    assert screen["Aldric"]["engaged"] == []


def test_damage_typed_ahead_of_a_miss_picks_nothing_from_the_menu():
    screen = Screen(example("ford")).press(" ").command("link Aldric Orc").burst("ad3<enter>1<enter>")
    assert "Not played: 1 Enter" in screen.prompt
    assert screen.log.count("attacks") == 1


def test_a_weapon_is_picked_by_its_digit_straight_after_a_hit():
    screen = (
        Screen(example("ford")).press(" ").command("link Aldric Orc").burst("ad19<enter>5<enter>1d19<enter>6<enter>")
    )
    assert screen["Orc"]["hp"] == 4


def test_escape_goes_back_one_step_and_changes_nothing(screen):
    before = screen.state
    assert "damage" in screen.press("ac17<enter>").prompt
    assert "attack" in screen.press("<escape>").prompt
    assert "target" in screen.press("<escape>").prompt
    assert screen.press("<escape><enter><enter>").state == before


def test_a_refusal_explains_itself_and_can_be_overruled():
    screen = Screen(example("ford")).press(" eg")
    assert "Dash" in screen.prompt and "! do it anyway" in screen.prompt
    assert "same zone" in screen.press("?").text
    screen.press("<escape>!")
    screen.press("<enter>" * ("Intercept" in screen.prompt))
    assert screen["Aldric"]["engaged"] == ["Lookout"]
    assert "No refusal" in screen.press("!").prompt


def test_the_menu_dims_with_a_reason(screen):
    assert "(action spent)" in screen.press("ac3<enter>").text


def test_advantage_changes_the_odds_before_the_roll(screen):
    screen.command("set Ann ac=16").press(" a")
    assert "50% to hit" in screen.prompt
    assert "75% to hit" in screen.press("+").prompt
    assert "25% to hit" in screen.press("--").prompt


def test_a_creature_acts_out_of_turn_once(screen):
    screen.command("set Ann ac=1").press("ocaa")
    assert "Orc attacks Ann" in screen.log
    assert screen.state["turn"] == "Ann" and "╭─ Ann" in screen.text


def test_one_key_attacks_with_a_whole_group_and_one_undoes_it(screen):
    screen.command("set Ann ac=10").press("  ")
    before = screen.state
    screen.press("A")
    while len(screen.controller.modes) > 1:
        screen.press("<enter>")
    assert [f"Ogre {n} attacks" in screen.log for n in (1, 2, 3, 4)] == [True] * 4
    assert screen.state["turn"] == "Ogre 4"
    assert screen.press("u").state == before


def test_the_russian_layout_presses_the_same_keys(screen):
    screen.burst("вс12<enter>")
    assert screen["Orc"]["hp"] == 38
    assert "с Orc" in screen.text and "ф Ann" in screen.text
    assert "мост" in screen.press("Жnote мост<enter>").log


def test_the_command_line_completes_and_remembers(screen):
    screen.press(":dam<tab>Or<tab>5<enter>:<up><enter>")
    assert screen["Orc"]["hp"] == 40


def test_a_mistyped_command_gets_a_plain_message(screen):
    assert "attack" in screen.command("atack c").prompt
    assert "Pathfinder" in screen.command("charge c").prompt


def test_a_bug_in_a_rule_leaves_the_fight_whole(screen, monkeypatch):
    before = screen.state
    monkeypatch.setattr("rules.core.health.hurt", lambda *_, **__: 1 / 0)
    for key in ("d", "c", "5", "enter"):
        screen.controller.feed(key)
    assert "nothing was changed" in screen.prompt
    assert screen.state == before


@pytest.mark.parametrize("name", ["ford", "ambush", "cellar", "camp"])
def test_every_command_is_in_the_menu(name):
    screen = Screen(example(name), size=(80, 24))
    for verb in screen.session.system.verbs:
        label = screen.controller.words(f"verb-{verb}").partition(":")[0]
        assert label in screen.press(f"<enter>{verb}").text.partition("Every command")[2]
        screen.press("<escape>")


def test_the_mouse_picks_a_creature(screen):
    screen.press("d<creature:c>4<enter>")
    assert screen["Orc"]["hp"] == 46


def test_a_whole_fight_by_keys():
    screen = Screen(example("ford")).press(" ")
    screen.press("ede")  # Goblin 1 intercepts
    screen.press("xe25<enter>")
    assert "‡ Scimitar" in screen.text
    screen.press("ae20<enter>9<enter>  ")
    screen.press("1df<enter>40<enter>")
    assert screen["Orc"]["conditions"] == screen["Goblin 2"]["conditions"] == ["dead"]
    screen.press(" ag19<enter>8<enter>")
    assert "F ends the fight" in screen.prompt
    screen.press("F")
    assert "250 XP" in screen.text and "Fell: Orc, Goblin 1, Goblin 2, Lookout." in screen.text


def test_the_map_cursor_shows_the_path_its_cost_and_who_is_provoked():
    screen = Screen(example("ambush")).command(
        "set Valen initiative=30", "set foes initiative=1", "set Isa,Corin initiative=2"
    )
    screen.press(" ").command("place Bandit1 D3", "clear Bandit1 flat-footed").press("m<down><down><left>")
    assert "10 ft" in screen.prompt and "provokes Bandit 1" in screen.prompt
    assert "•" in screen.text and "▫" in screen.text
    screen.press("<enter><enter>")
    assert screen["Valen"]["at"] == "B5"


def test_walls_are_painted_by_keys_and_undone():
    screen = Screen(example("ambush")).press("T1a1 <right><enter>h1<enter><escape>")
    assert screen.session.fight.board.rows[0].startswith("##..~~.#")
    assert screen.press("u").session.fight.board.rows[0].startswith("##..~~..")
    assert screen.press("Pad4<enter>")["Valen"]["at"] == "D4"


def test_a_large_map_scrolls_to_the_cursor():
    screen = Screen(example("ambush")).command("map 60x60").press("Pabh60")
    assert "Map · BH60" in screen.text and "[]" in screen.text and "▲" in screen.text


def test_the_gurps_scene_is_set_by_keys_and_speaks_gurps():
    screen = Screen(example("camp"), size=(120, 40)).press("120<enter>")
    assert screen.state["scene"]["distance"] == 20
    screen.press("Db sentry<enter>").press("n<enter>")
    while len(screen.controller.modes) > 1:
        screen.press("<enter>")
    assert "The worst Stealth: Bog Raider 1, 12" in screen.log
    assert screen["Wren"]["doing"] == "sentry"
    screen.press(" ")
    assert "Dodge" in screen.text and "AC" not in screen.text and "bonus" not in screen.text
