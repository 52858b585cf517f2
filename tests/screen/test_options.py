from tests.playing import Screen

DUEL = """
system: gurps
party: [{name: Bron, dx: 13, speed: 7, engaged: [Orc], attacks: [{name: Sword, skill: 16, damage: 2d+1 cut}]}]
foes: [{name: Orc, st: 12, speed: 5}]
"""


def test_an_option_lists_its_choices_with_their_odds():
    screen = Screen(DUEL).press(" a")
    assert "L location" in screen.prompt
    screen.press("L")
    assert "skull  at 9" in screen.text
    assert "location: skull" in screen.press("2").prompt
    assert "at 9" in screen.prompt


def test_its_key_turns_an_option_off_again_and_escape_leaves_it_unchosen():
    screen = Screen(DUEL).press(" aL2L")
    assert "at 16" in screen.prompt
    assert "at 16" in screen.press("L<escape>").prompt


def test_a_flag_is_turned_on_by_its_key_in_the_russian_layout_too():
    screen = Screen(DUEL).press(" aК")
    assert "Attack · rapid" in screen.prompt
    assert "at 10" in screen.prompt


RAID = """
system: pathfinder
party:
  - {name: Isa, at: A1, hp: 9, initiative: 20, level: 3, spell_dc: 30, spells: [Burning Hands]}
  - {name: Valen, at: C2, hp: 9, initiative: 9, bab: 4, traits: [power attack], attacks: [{name: Axe, bonus: 9, damage: 1}]}
foes: [{name: Ogre, at: C1, ac: 10, hp: 90, initiative: 1, saves: {ref: 0}}]
"""


def test_an_area_is_aimed_on_the_map():
    screen = Screen(RAID).press(" cburn<enter>c1<enter>")
    assert "casts Burning Hands" in screen.text


def test_a_creature_remembers_its_power_attack():
    screen = Screen(RAID).press("  aPc30<enter><enter>")
    assert screen["Ogre"]["hp"] == 85
    assert "power" in screen.press("   a").prompt.partition("target")[0]


def test_a_hero_with_no_list_is_offered_the_built_in_spells_and_enter_takes_herself():
    screen = Screen(RAID).press("  cmage arm<enter><enter>")
    assert screen["Valen"]["conditions"] == ["mage armor"]
