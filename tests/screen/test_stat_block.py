import pytest

from app.language import words_for
from rules.views.stat_block import stat_block
from tests.playing import Game, Screen, example
from widgets.spans import plain, width_of
from widgets.stat_block import stat_block_lines


def fight(*foes, party="{name: Ann, ac: 15, hp: 200, initiative: 1}", system="5e"):
    return Game(f"system: {system}\nparty: [{party}]\nfoes: [{', '.join(foes)}]")


def lines(game, name, width=90, language="en", **options):
    session = game.session
    creature = next(creature for creature in session.fight.creatures.values() if creature.name == name)
    view = stat_block(session.system, creature, session.fight)
    return stat_block_lines(view, words_for(language, session.system), width, **options)


def texts(game, name, width=90, **options):
    return [plain(line).rstrip("─ ") for line in lines(game, name, width, **options)]


def style_of(game, name, text):
    return next(span.style for line in lines(game, name) for span in line if text in span.text)


def test_a_narrow_block_has_its_numbers_then_its_defences_then_its_actions():
    game = fight("Ghoul")
    game.do("damage Ghoul 13")
    assert texts(game, "Ghoul", 32) == [
        "medium undead · CR 1",
        "AC 12  HP 9/22  Speed 30 ft",
        "STR  DEX  CON  INT  WIS  CHA",
        "+1   +2   +0   -2   +0   -2",
        "Immune  poison, poisoned,",
        "        charmed, exhaustion",
        "Senses  darkvision 60 ft,",
        "        passive Perception 10",
        "Actions",
        "Bite. +2 2d6+2 piercing",
        "Claws. +4 2d4+2 slashing;",
        "  Con 10 or paralyzed",
    ]


def test_a_wide_block_has_scores_beside_their_modifiers():
    assert "13 +1   15 +2   10 +0   7 -2    10 +0   6 -2" in texts(fight("Ghoul"), "Ghoul", 60)


def test_only_the_full_block_has_the_printed_text_of_an_attack():
    game = fight("Ghoul")
    assert "other than an elf" in " ".join(" ".join(texts(game, "Ghoul", full=True)).split())
    assert "elf" not in " ".join(texts(game, "Ghoul")).split()


def test_a_spent_breath_is_marked_and_dim():
    game = fight("{name: Red, from: adult red dragon}")
    game.do("start")
    assert "Fire Breath (recharge 5-6). 18d6 fire, Dex 21 half, up to 6" in texts(game, "Red")
    assert style_of(game, "Red", "Fire Breath") == "strong"
    game.do('! Red: cast "Fire Breath" Ann d20=1')
    assert "× Fire Breath (recharge 5-6). 18d6 fire, Dex 21 half, up to 6" in texts(game, "Red")
    assert style_of(game, "Red", "Fire Breath") == "dim"


def test_legendary_actions_that_cost_more_than_is_left_are_spent():
    game = fight("{name: Red, from: adult red dragon, initiative: 0}")
    game.do("start", "legendary Red Detect", "legendary Red Detect")
    shown = texts(game, "Red")
    assert "Legendary actions · 1/3" in shown
    assert [line[:13] for line in shown if " Attack" in line] == ["Tail Attack. ", "× Wing Attack"]


def test_spells_are_by_level_with_the_slots_left():
    game = fight("{name: Mage, initiative: 20}")
    game.do("start", 'cast "Cone of Cold" Ann d20=1')
    shown = [" ".join(line.split()) for line in texts(game, "Mage")]
    assert "Spells · DC 14 · +6 to hit" in shown
    assert "Lv 3 3/3 Counterspell (reaction), Fireball, Fly" in shown
    assert "× Lv 5 0/1 × Cone of Cold" in shown


def test_a_trait_is_listed_once_under_its_printed_name():
    assert texts(fight("Goblin"), "Goblin", language="ru")[-2:] == [
        "Особенности",
        "Ловкий побег. Отход бонусным действием",
    ]
    assert "Хитрое действие. Рывок бонусным действием; Отход бонусным действием" in texts(
        fight("Spy"), "Spy", language="ru"
    )


def test_the_fights_pane_draws_the_block_under_the_name_and_the_heading():
    screen = Screen("party: [Ann]\nfoes: [{name: Ghoul, initiative: 20}]", size=(200, 50)).press(" 1<enter>")
    assert "Ghoul · medium undead · CR 1" in screen.text
    assert "Actions ───" in screen.pane("StatPane")


def test_a_reaction_has_a_section_of_its_own():
    shown = texts(fight("Knight"), "Knight")
    assert shown[shown.index("Reactions") + 1].startswith("Parry. ")


def test_what_is_left_to_the_gm_is_named_at_the_top_and_marked_where_it_stands():
    game = fight("{name: Imp, hp: 9, attacks: [{name: Jab, bonus: 1, damage: 1d4, text: It steals a coin.}]}")
    assert texts(game, "Imp") == [
        "HP 9/9",
        "! Left to the GM: Jab",
        "Actions",
        "! Jab. +1 1d4",
        "  ! It steals a coin.",
    ]


def test_a_hero_who_keeps_a_sheet_has_what_is_known():
    game = fight("Orc", party="{name: Tam, ac: 15, class: rogue, level: 1, notes: Owes a favour}, Bo")
    game.do("damage Tam 12")
    assert texts(game, "Tam")[:3] == ["rogue, level 1", "AC 15  Damage taken 12", "Note  Owes a favour"]
    assert texts(game, "Bo") == ["Nothing is known but its name. Edit it to add more."]
    game.do("condition Bo prone")
    assert texts(game, "Bo") == ["Status  prone"]


def test_a_pathfinder_block_has_three_armour_classes_and_its_reduction():
    troll = "{name: Troll, hp: 30, ac: 16, touch_ac: 11, flat_footed_ac: 14, dr: 5/cold iron or silver, sr: 12}"
    game = fight(troll, system="pathfinder")
    assert texts(game, "Troll")[0].startswith("AC 16  Touch 11  Flat-footed 14  HP 30/30")
    assert texts(game, "Troll", language="ru")[1:] == ["СУ   5/холодное железо или серебро", "УкМ  12"]


def test_a_pathfinder_breath_is_spent_until_it_returns():
    breath = "breath weapon (30-ft. cone, 6d6 fire damage, Reflex DC 19 for half, usable every 1d4 rounds)"
    game = fight(f'{{name: Drake, hp: 30, initiative: 20, special: ["{breath}"]}}', system="pathfinder")
    row = "Breath weapon (every 1d4 rounds). 6d6 fire, Ref 19 half, 30-ft cone"
    assert row in texts(game, "Drake")
    game.do("start", 'cast "Breath weapon" Ann d20=1')
    assert f"× {row}" in texts(game, "Drake")


def test_a_gurps_block_has_attributes_with_no_modifiers():
    shown = texts(Game(example("camp")), "Brand")
    assert shown[1:3] == ["ST   DX   IQ   HT   Per  Will", "14   13   10   12   11   10"]


@pytest.mark.parametrize("name", ["ford", "dragon", "ambush", "cellar", "camp"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_line_is_too_wide_and_no_letter_is_lost_at_any_width(name, language):
    game = Game(example(name, language))
    game.do(f"set a notes={'длинно' * 20}龍")
    for creature in game.session.fight.people:
        letters = set()
        for width in (30, 31, 47, 48, 90):
            drawn = lines(game, creature.name, width, language, full=True)
            assert max(map(width_of, drawn)) <= width
            letters.add("".join(sign for line in drawn for sign in plain(line) if sign.isalpha()))
        assert len(letters) == 1
