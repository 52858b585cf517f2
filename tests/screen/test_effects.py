from tests.playing import Screen

CRYPT = """
party:
  - {name: Sera, class: cleric, level: 9, ac: 18, hp: 70, initiative: 22}
  - {name: Wick, class: wizard, level: 9, ac: 13, hp: 50, initiative: 21}
foes:
  - {name: Ghoul, initiative: 18, engaged: [Wick]}
  - {name: Adult Red Dragon, initiative: 12}
"""


def test_a_long_text_that_is_left_to_the_gm_is_shown_whole_until_the_next_key():
    screen = Screen(CRYPT).press("  cwall of fo<enter> ")
    shown = " ".join(screen.text.replace("│", " ").split())
    assert "An invisible wall of force" in shown
    assert "blocking ethereal travel through the wall." in shown
    assert "Initiative" in screen.press("<escape>").text


def test_a_short_text_leaves_the_panes_in_view():
    screen = Screen("party: [{name: Ann, initiative: 1}]\nfoes: [{name: Imp, hp: 5, initiative: 9, traits: [moody]}]")
    screen.press(" ")
    assert "Not played" in screen.text
    assert "Initiative" in screen.text


def test_enter_takes_all_whom_an_ability_reaches():
    screen = Screen(CRYPT).press("    cfright<enter>")
    assert "targets: Sera, Wick" in screen.prompt
    screen.press("<enter>nn")
    assert screen["Sera"]["conditions"] == screen["Wick"]["conditions"] == ["frightened"]


def test_enter_casts_a_helpful_spell_on_its_caster():
    screen = Screen(CRYPT).press("  cmage arm<enter><enter>")
    assert screen["Wick"]["conditions"] == ["mage armor"]


def test_two_saves_in_a_row_say_what_each_is_for():
    screen = Screen(CRYPT).press("  chaste<enter>a ").press(":attack Wick Claws d20=t14<enter>")
    assert "(concentrating)" in screen.prompt
    assert "(Claws)" in screen.press("y").prompt


def test_shield_is_called_after_the_hit_without_the_command_line():
    screen = Screen(CRYPT).press("   :attack Wick Claws d20=t14<enter>n")
    assert "paralyzed" in screen["Wick"]["conditions"]
    screen.press("rbshie<enter>")
    assert (screen["Wick"]["hp"], screen["Wick"]["conditions"]) == (50, ["shielded"])
