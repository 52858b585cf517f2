"""Making a creature by hand, through the real app."""

from tests.playing import Screen, keys_of
from tests.screen.test_form import FIFTH, creature, keys, run

PATHFINDER = "system: pathfinder\nmap: none\nfoes:\n- {name: Ogre, hp: 90, ac: 1, initiative: -30, saves: {ref: -30}}\n"
GURPS = "system: gurps\nfoes:\n- {name: Огр, st: 20, hp: 90, speed: 1}\n"


def test_a_pathfinder_hero_is_entered_in_120_keys_and_then_plays():
    typed = keys(
        "BSeelah|p|cl|5|38||19|2|6|3|7<pagedown>"
        "longs|+7|1d8+3||light c|+5|1d8<pagedown>"
        "bles|cu li|magic m|fireb||15||4|3|2<ctrl+s>"
    )
    screen = Screen(PATHFINDER).press(typed)
    assert screen.pressed == len(keys_of(typed)) <= 120
    hero = creature(screen, "Seelah")
    assert (hero.side, hero.ac, hero.hp, hero.max_hp, hero.initiative_bonus) == ("party", 19, 38, 38, 2)
    sheet = hero.sheet
    assert (sheet.character_class, sheet.level, sheet.saves) == ("cleric", 5, {"fort": 6, "ref": 3, "will": 7})
    assert [(one.name, one.bonus, str(one.damage), str(one.crit), one.range) for one in sheet.attacks] == [
        ("Longsword", (7,), "1d8+3", "19-20/x2", 0),
        ("Light crossbow", (5,), "1d8", "19-20/x2", 80),
    ]
    assert [spell.name for spell in sheet.spells] == ["Bless", "Cure Light Wounds", "Magic Missile", "Fireball"]
    run(screen, "start", "attack Ogre Longsword d20=15 d8=5")
    assert screen["Ogre"]["hp"] == 82
    run(screen, "next", "next", 'cast "Magic Missile" Ogre')
    assert screen["Ogre"]["hp"] <= 76 and creature(screen, "Seelah").sheet.slots_used == {"1": 1}


def test_a_5e_hero_is_entered_in_one_burst_and_then_plays():
    typed = keys(
        "BMira|p|wiz|5|27||12|2|8|14|14|18|12|10<pagedown>"
        "quar|||longs|+6|1d8+3<pagedown>fire b|magic mi|shie|fireb||||4|3|2<ctrl+s>"
    )
    screen = Screen(FIFTH).burst(typed)
    sheet = creature(screen, "Mira").sheet
    assert len(keys_of(typed)) <= 120 and sheet.abilities["int"] == 18 and sheet.slots == {"1": 4, "2": 3, "3": 2}
    assert [spell.name for spell in sheet.spells] == ["Fire Bolt", "Magic Missile", "Shield", "Fireball"]
    assert (str(sheet.attacks[1].damage), str(sheet.attacks[1].versatile)) == ("1d8+3 slashing", "1d10+3 slashing")
    run(screen, "start", "engage Ogre", "attack Ogre Longsword d20=15 d8=5")
    assert screen["Ogre"]["hp"] == 82
    run(screen, "next", "next", '!cast "Magic Missile" Ogre')
    assert screen["Ogre"]["hp"] <= 76 and screen["Mira"]["slots"]["1"] == 3


def test_a_gurps_hero_is_entered_in_russian_and_then_plays():
    typed = keys(
        "ИБранд|о|13|12|13|12|||6|9|3<pagedown>"
        "була|14|2d+1 туп||лук|13|1d+1 прон|150<pagedown>огн|14|малое|14|сон|12|молн|13<ctrl+s>"
    )
    screen = Screen(GURPS, language="ru").press(typed)
    hero = creature(screen, "Бранд")
    assert screen.pressed <= 120 and (hero.side, hero.hp, hero.sheet.dr, hero.sheet.held) == ("party", 13, 3, ("Mace",))
    assert [(one.name, one.skill, str(one.damage), one.range) for one in hero.sheet.attacks] == [
        ("Mace", 14, "2d6+1 cr", 0),
        ("лук", 13, "1d6+1 imp", 150),
    ]
    assert [spell.name for spell in hero.sheet.spells] == ["Fireball", "Minor Healing", "Sleep", "Lightning"]
    run(screen, "start", "engage Огр", "attack Огр Mace 3d6=9 defence=none dealt=7")
    assert screen["Огр"]["hp"] == 83
    run(screen, "next", "next", "cast Fireball 3d6=9")
    assert creature(screen, "Бранд").sheet.missile.spell.name == "Fireball"


def test_the_bestiary_hands_its_side_and_the_typed_name_to_the_form():
    screen = Screen(FIFTH).press(keys("b<tab>Goblin<ctrl+f>||||9<ctrl+s>"))
    assert (screen["Goblin"]["side"], screen["Goblin"]["hp"], screen["Goblin"]["weapons"]) == ("party", 9, [])
    assert "Bestiary" in screen.text


def test_a_new_creature_needs_a_name():
    screen = Screen(FIFTH).press(keys("B||||9<ctrl+s>"))
    assert "✗ Name" in screen.prompt and len(screen.session.fight.people) == 1


def test_a_hero_made_in_the_middle_of_a_fight_is_asked_for_her_initiative():
    screen = Screen(FIFTH).press(keys(" BAnn|p|<ctrl+s>"))
    assert "Ann" in screen.prompt and "nitiative" in screen.prompt
    assert screen.press(keys("14|"))["Ann"]["initiative"] == 14 and len(screen.controller.modes) == 1
