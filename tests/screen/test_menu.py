import pytest

from app.language import words_for
from rules.effects.brief import WORDED_SPECIALS
from rules.effects.brief_modifiers import WORDED
from rules.effects.words import STATS
from tests.playing import Game, Screen, example

ANN = "party: [{name: Ann, ac: 15, hp: 200, initiative: 10}]\n"


def rows(game, name):
    """Each row as its label, its detail and its rider."""
    fight, words = game.session.fight, game.words
    who = next(creature.id for creature in fight.creatures.values() if creature.name == name)
    return [
        (words(move.label) if move.label else move.verb, *(words(part) for part in (move.detail, move.rider) if part))
        for move in game.session.system.views.moves(fight, who)
    ]


def labels(game, name):
    return [row[0] for row in rows(game, name)]


def test_a_monsters_attacks_come_first_with_their_riders_apart():
    assert rows(Game(ANN + "foes: [Ghoul]"), "Ghoul")[:3] == [
        ("Bite", "+2 2d6+2 piercing"),
        ("Claws", "+4 2d4+2 slashing", "Con 10 or paralyzed"),
        ("engage",),
    ]


def test_a_player_who_keeps_a_sheet_has_attack_and_cast_first():
    assert labels(Game(ANN + "foes: [Ghoul]"), "Ann")[:2] == ["attack", "cast"]


def test_a_monster_with_no_spells_is_offered_no_casting():
    assert "cast" not in labels(Game(ANN + "foes: [Ghoul]"), "Ghoul")


def test_a_casters_strongest_spell_comes_before_its_dagger():
    assert rows(Game(ANN + "foes: [Mage]"), "Mage")[0] == ("Cone of Cold", "8d8 cold, Con 14 half, up to 6")


@pytest.mark.parametrize(
    ("spell", "detail"),
    [
        ("Fire Bolt", "+7 to hit, 2d10 fire"),
        ("Magic Missile", "3 × 1d4+1 force"),
        ("Hold Person", "Wis 15 or paralyzed"),
        ("Sacred Flame", "2d8 radiant, Dex 15 negates"),
        ("Healing Word", "heals 1d4+4, bonus"),
        ("Bless", "+1d4 to attacks and saves, up to 3"),
        ("Web", "Dex 15 or restrained, up to 4, lasting area"),
        ("Spirit Guardians", "3d8 radiant, Wis 15 half, up to 3, lasting area"),
        ("Dispel Magic", "ends spells"),
        ("Blight", "8d8 necrotic, Con 15 half"),
        ("Power Word Kill", "dies (at 100 HP or fewer)"),
    ],
)
def test_a_spell_is_told_by_its_usual_case(spell, detail):
    mira = f"{{name: Mira, level: 5, abilities: {{int: 18}}, spellcasting: int, spells: [{spell}]}}"
    assert rows(Game(f"party: [{mira}]\nfoes: [Orc]"), "Mira")[0] == (spell, detail)


def test_rows_keep_still_when_a_spell_is_in_force():
    game = Game(ANN + "foes: [{name: Priest, initiative: 20}]", "start")
    before = labels(game, "Priest")
    game.do('cast "Spiritual Weapon" Ann d20=2')
    assert labels(game, "Priest") == before


def test_legendary_actions_are_offered_only_between_its_own_turns():
    game = Game(ANN + "foes: [{name: Red, from: adult red dragon, initiative: 1}]", "start")
    assert rows(game, "Red")[1] == ("Tail Attack", "+14 2d8+8 bludgeoning, 1 legendary action")
    assert "legendary" in labels(game, "Ann")
    game.do("next")
    assert not {"Tail Attack", "legendary"} & set(labels(game, "Red"))


def test_the_one_whose_turn_it_is_is_offered_last_for_a_legendary_action():
    foes = "foes: [{name: Red, from: adult red dragon, initiative: 30}, {name: Vampire, initiative: 1}]"
    assert "Vampire" in Screen(ANN + foes).press(" l").prompt


def test_a_lair_offers_its_lair_actions_alone():
    actions = "[{name: Tremor, save: dex, dc: 15, condition: prone}]"
    game = Game(ANN + f"foes: [{{name: Orc, lair_actions: {actions}}}]", "start")
    assert rows(game, "Lair") == [("Tremor", "Dex 15 or prone")]


def test_a_pathfinder_attack_has_its_row_its_critical_and_its_rider():
    attack = "{name: Bite, bonus: [8, 3], damage: 1d8+4 piercing, crit: 19-20/x2, plus: [grab]}"
    game = Game("system: pathfinder\n" + ANN + f"foes: [{{name: Croc, hp: 9, attacks: [{attack}]}}]")
    assert rows(game, "Croc")[0] == ("Bite", "+8/+3 1d8+4 piercing, 19-20/×2", "plus grab")


def test_a_gurps_spell_has_its_skill_what_it_does_and_its_price():
    assert ("Fireball", "skill 15, 1d burn per energy, 0-2 FP") in rows(Game(example("camp")), "Sel")


def test_every_modifier_and_special_that_has_a_wording_of_its_own_is_in_the_catalogue():
    assert all(f"brief-{special}" in words_for("en").catalogue for special in WORDED_SPECIALS)
    for stat, words in WORDED.items():
        assert set(words) <= set(STATS[stat])
        assert all(f"brief-{stat}-{word}" in words_for("en").catalogue for word in words)
