"""What a GURPS creature does when it plays itself. `Me` always has the first turn."""

import pytest

from tests.tactics.turns_played import Skirmish

SPEAR = "attacks: [{name: Spear, skill: 12, damage: 1d imp}]"
SWORD = "attacks: [{name: Sword, skill: 15, damage: 2d+2 cut}]"
BOW = "attacks: [{name: Bow, skill: 13, damage: 1d+2 imp, acc: 3, range: 200, two_handed: true}]"
ARMED = f"name: Ann, hp: 30, {SWORD}"
LINKED = "engaged: [Ann]"


def fight(me, *heroes, friends=(), scene="", before=()):
    foes = [f"{{name: Me, speed: 9, {me}}}", *(f"{{speed: 8, {friend}}}" for friend in friends)]
    party = [f"{{dx: 10, {hero}}}" for hero in heroes]
    text = f"system: gurps\nscene: {{{scene}}}\nparty: [{', '.join(party)}]\nfoes: [{', '.join(foes)}]"
    return Skirmish(text, *before, "start")


def turns(game, count):
    """The maneuvers of so many of its turns, in which nobody else does anything."""
    made = []
    for _ in range(count):
        game.auto()
        made.append(game["Me"]["maneuver"])
        game.do(*["next"] * len(game.state["creatures"]))
    return made


def usual(game):
    return game.session.fight[game["Me"]["tag"]].sheet.usual


# Whom it goes for


def test_it_meets_the_first_in_the_marching_order_however_well_armoured():
    game = fight(SPEAR, "name: Ann", "name: Bo, dr: 20", before=["march Bo,Ann"])
    game.auto()
    assert (game["Me"]["engaged"], game.targets()[0]) == (["Bo"], "Bo")


def test_one_who_cannot_act_is_passed_over():
    game = fight(SPEAR, "name: Ann", "name: Bo", before=["condition Ann stunned"])
    game.auto()
    assert game["Me"]["engaged"] == ["Bo"]


@pytest.mark.parametrize(("temper", "met"), [("cunning", "Bo"), ("mindless", "Ann")])
def test_a_third_monster_goes_further_down_the_order(temper, met):
    pals = [f"name: Pal {n}, {LINKED}, {SPEAR}" for n in (1, 2)]
    game = fight(f"tactics: {temper}, {SPEAR}", "name: Ann, hp: 30", "name: Bo, hp: 30", friends=pals)
    game.auto()
    assert game["Me"]["engaged"] == [met]


def test_it_crosses_the_gap_and_ends_with_a_move_and_attack():
    game = fight(f"move: 5, {SWORD}", "name: Ann", scene="distance: 14")
    assert turns(game, 3) == ["move", "move", "move and attack"]


def test_a_thinker_waits_for_one_who_is_coming_and_steps_in_for_a_friend():
    game = fight(f"move: 2, {SPEAR}", ARMED, friends=["name: Pal, dx: 10"], scene="distance: 8")
    game.do("next", "next", "move Foes", "next")
    game.auto()
    assert game["Me"]["maneuver"] == "wait"


def test_a_hero_does_not_go_for_a_hidden_foe():
    game = fight(f"hidden: true, {SPEAR}", ARMED, friends=["name: Pal, hp: 30"])
    game.do("next", "next")
    game.auto()
    assert game["Ann"]["engaged"] == ["Pal"]


def test_a_sleeper_is_left_asleep_while_another_foe_is_up():
    game = fight(f"{LINKED}, {SPEAR}", "name: Ann", "name: Bo, hp: 30", before=["condition Ann asleep"])
    game.auto()
    assert set(game.targets()) == {"Bo"}


# How it strikes


@pytest.mark.parametrize(
    ("mind", "maneuver"), [("iq: 0", "all-out attack"), ("iq: 10", "attack"), ("tactics: cautious", "attack")]
)
def test_only_the_mindless_drop_their_guard_before_a_swordsman(mind, maneuver):
    assert turns(fight(f"{mind}, {LINKED}, {SPEAR}", ARMED), 1) == [maneuver]


@pytest.mark.parametrize(("temper", "maneuver"), [("cunning", "all-out attack"), ("cautious", "attack")])
def test_the_cunning_go_all_out_at_a_stunned_foe(temper, maneuver):
    game = fight(f"tactics: {temper}, {LINKED}, {SPEAR}", ARMED, before=["condition Ann stunned"])
    assert turns(game, 1) == [maneuver]


def test_skill_to_spare_goes_into_deceiving_a_good_defender():
    game = fight(
        f"tactics: cautious, {LINKED}, attacks: [{{name: Club, skill: 18, damage: 2d cr}}]",
        f"{ARMED}, dodge: 13, traits: [diffuse]",
    )
    game.auto()
    assert usual(game).deceptive >= 2


def test_a_master_strikes_twice_at_a_poor_defender():
    club = "traits: [weapon master], attacks: [{name: Club, skill: 16, damage: 2d cr}]"
    game = fight(f"tactics: cautious, {LINKED}, {club}", "name: Ann, hp: 90, dodge: 4, traits: [homogenous, diffuse]")
    game.auto()
    assert usual(game).rapid


@pytest.mark.parametrize(("mind", "skill", "location"), [(10, 16, "vitals"), (10, 9, "torso"), (3, 16, "torso")])
def test_a_skilled_thinker_goes_for_the_vitals(mind, skill, location):
    spear = f"attacks: [{{name: Spear, skill: {skill}, damage: 1d+2 imp}}]"
    game = fight(
        f"iq: {mind}, {LINKED}, {spear}",
        "name: Ann, hp: 14, dodge: 5, attacks: [{name: Fang, skill: 16, damage: 4d cut, natural: true}]",
    )
    game.auto()
    assert usual(game).location == location


def test_an_archer_aims_at_a_distant_foe_and_then_shoots():
    game = fight(f"tactics: cautious, {BOW}", "name: Ann, hp: 30", scene="distance: 30")
    made = turns(game, 4)
    assert made[0] == "aim"
    assert "attack" in made
    assert game["Me"]["zone"] == "Foes"


def test_an_archer_shoots_at_once_from_close_by():
    assert turns(fight(f"tactics: cautious, {BOW}", "name: Ann, hp: 30", scene="distance: 2"), 1) == ["attack"]


def test_it_readies_the_weapon_that_suits():
    arms = "[{name: Knife, skill: 10, damage: 1d-2 imp}, {name: Bow, skill: 17, damage: 2d imp, range: 200}]"
    game = fight(f"attacks: {arms}", "name: Ann", scene="distance: 15")
    game.auto()
    assert "Bow" in game["Me"]["held"]


def test_a_suggestion_gives_the_chance_that_the_blow_lands():
    game = fight(
        f"iq: 3, tactics: beast, {SPEAR}",
        "name: Ann, hp: 30, dodge: 10, attacks: [{name: Fang, skill: 16, damage: 4d cut, natural: true}]",
    )
    assert game.suggested().chance == round(100 * (4 + (160 - 4) / 2) / 216, 1)


# Spells


def test_a_missile_is_cast_grown_and_thrown():
    mage = "tactics: cautious, magery: 3, skills: {innate attack: 16}, spells: [{name: Fireball, skill: 16}]"
    game = fight(mage, "name: Ann, hp: 30", scene="distance: 3")
    game.auto("auto 3d6=10")
    game.do("next", "next")
    assert "attack" in turns(game, 3)


def test_a_missile_is_grown_against_heavy_armour():
    mage = "fp: 20, magery: 2, skills: {innate attack: 16}, spells: [{name: Fireball, skill: 16}]"
    game = fight(mage, "name: Ann, hp: 30, dr: 9", scene="distance: 3")
    game.auto("auto 3d6=10")
    game.do("next", "next")
    assert "adds-energy" in game.auto()


def test_a_slow_spell_is_cast_to_its_end():
    game = fight("spells: [{name: Sleep, skill: 16}]", "name: Ann")
    turns(game, 2)
    game.auto("auto 3d6=8,14")
    assert "asleep" in game["Ann"]["conditions"]


def test_an_area_takes_the_foes_and_no_friend():
    game = fight(
        "fp: 14, spells: [{name: Blast, skill: 16, class: area, cost: 2, damage: 2d burn}]",
        "name: Ann, hp: 30",
        "name: Bo, hp: 30",
        friends=["name: Pal, hp: 30"],
    )
    game.auto("auto 3d6=10")
    assert [game[name]["hp"] < 30 for name in ("Ann", "Bo", "Pal")] == [True, True, False]


def test_a_healer_tends_a_friend_who_is_badly_hurt():
    game = fight(
        f"spells: [{{name: Major Healing, skill: 15}}], {SPEAR}", "name: Ann, dr: 4", friends=["name: Pal, hp: 2/12"]
    )
    game.auto("auto 3d6=10")
    assert game["Pal"]["hp"] == 10


def test_no_spell_is_begun_without_the_energy_for_it():
    game = fight(f"fp: 1, spells: [{{name: Sleep, skill: 14}}], {SPEAR}", "name: Ann")
    assert "attacks" in game.auto()


# Plights


def test_it_kneels_stands_and_takes_up_its_weapon():
    game = fight(f"doing: sleeping, {SPEAR}", "name: Ann, hp: 30")
    assert turns(game, 2) == ["change posture", "ready"]
    assert (game["Me"]["posture"], game["Me"]["held"]) == ("standing", ["Spear"])


def test_it_picks_up_what_it_dropped():
    game = fight(f"{LINKED}, {SPEAR}", ARMED)
    game.do("next", "disarm Me defence=none 3d6=8,5,16", "next")
    game.auto()
    assert game["Me"]["held"] == ["Spear"]


def test_the_stunned_do_nothing():
    assert fight(SPEAR, "name: Ann", before=["surprise Me"]).refusal("auto") == "cannot-act"


def test_the_strong_break_out_of_a_hold():
    game = fight(f"st: 20, tactics: cautious, {LINKED}, {SPEAR}", ARMED)
    game.do("next", "grapple Me defence=none 3d6=9", "next")
    assert "tries-escape" in game.auto()


@pytest.mark.parametrize(("friends", "maneuver"), [([f"name: Pal, {SPEAR}"], "all-out defence"), ([], "attack")])
def test_the_cautious_cover_up_when_reeling_unless_they_are_the_last(friends, maneuver):
    game = fight(f"hp: 2/10, tactics: cautious, {LINKED}, {SPEAR}", ARMED, friends=friends)
    assert turns(game, 1) == [maneuver]


def test_a_hero_still_chooses_her_own_defence():
    game = fight(f"tactics: cautious, {LINKED}, {SPEAR}", ARMED)
    session = game.session
    assert session.play(session.parse("auto 3d6=9"), 0, []).question.name == "defence"
