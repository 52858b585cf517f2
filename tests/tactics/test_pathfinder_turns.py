"""What a Pathfinder creature does when it plays itself. `Me` always has the first turn."""

import pytest

from rules.core.squares import parse_square
from tests.tactics.turns_played import Skirmish

CLUB = "attacks: [{name: Club, bonus: 5, damage: 1d6+2}]"
BOW = "attacks: [{name: Bow, bonus: 5, damage: 1d8, range: 100}]"
TWO_BLOWS = "bab: 6, attacks: [{name: Sword, bonus: +8/+3, damage: 1d8+3}]"
ALERT = f"traits: [uncanny dodge], {CLUB}"
MAGE = "level: 5, spellcasting: int, abilities: {int: 18}"
BREATH = 'special: ["breath weapon (30-ft. cone, 6d6 fire, Reflex DC 15 half)"]'
OPEN = ["." * 24] * 12


def entry(text, initiative):
    usual = {"hp": 60, "ac": 14, "cmd": 14, "initiative": initiative}
    return "{" + ", ".join([text, *(f"{key}: {value}" for key, value in usual.items() if f" {key}:" not in text)]) + "}"


def fight(me, *heroes, friends=(), rows=OPEN, system="pathfinder", before=(), seed=1):
    foes = [entry(f"name: Me, {me}", 30), *(entry(friend, 20 - place) for place, friend in enumerate(friends))]
    party = [entry(hero, 10 - place) for place, hero in enumerate(heroes)]
    drawn = "map: |\n" + "".join(f"  {row}\n" for row in rows) if rows else "map: none\n"
    text = f"system: {system}\n{drawn}party: [{', '.join(party)}]\nfoes: [{', '.join(foes)}]"
    return Skirmish(text, *before, "start", seed=seed)


def squares_apart(game, first, second):
    (x1, y1), (x2, y2) = (parse_square(game[name]["at"]) for name in (first, second))
    return max(abs(x1 - x2), abs(y1 - y2))


# Closing in


def test_it_closes_and_strikes_in_one_turn():
    game = fight(f"at: F1, {CLUB}", "name: Ann, at: A1", rows=["..~....", "......."])
    assert [fact for fact in game.auto() if fact in ("moves", "attacks")] == ["moves", "attacks"]


def test_it_charges_what_one_move_would_not_reach():
    game = fight(f"at: L1, {CLUB}", "name: Ann, at: A1")
    assert "charges" in game.auto()
    assert game.targets() == ["Ann"]


def test_a_pouncer_charges_with_all_its_attacks():
    claws = "special: [pounce], attacks: [{name: Claw, count: 2, bonus: 5, damage: 1d6, natural: true}]"
    game = fight(f"at: E1, {claws}", "name: Ann, at: A1")
    assert "charges" in game.auto()
    assert game.targets() == ["Ann", "Ann"]


def test_it_steps_and_makes_a_full_attack():
    game = fight(f"at: C1, {TWO_BLOWS}", "name: Ann, at: A1")
    assert "steps-aside" in game.auto()
    assert game.targets() == ["Ann", "Ann"]


def test_the_rest_of_a_full_attack_goes_to_another_foe():
    game = fight(f"at: B1, {TWO_BLOWS}", "name: Ann, at: A1, hp: 1, ac: 1", "name: Bo, at: C1, ac: 40", rows=["..."])
    game.auto("auto d20=15")
    assert game.targets() == ["Ann", "Bo"]


def test_it_goes_round_to_flank():
    game = fight(f"at: E1, {CLUB}", "name: Ann, at: E4", friends=[f"name: Pal, at: D4, {CLUB}"])
    game.auto()
    assert game["Me"]["at"] == "F4"


def test_the_mindless_take_the_nearest_square_and_the_nearest_foe():
    weak = "name: Bo, at: H1, ac: 2, hp: 5"
    game = fight(
        f"at: E2, tactics: mindless, {CLUB}", "name: Ann, at: E4", weak, friends=[f"name: Pal, at: D4, {CLUB}"]
    )
    game.auto()
    assert (game.targets(), game["Me"]["at"][1]) == (["Ann"], "3")


@pytest.mark.parametrize(
    ("mind", "target"),
    [("abilities: {int: 10}", "Bo"), ("abilities: {int: 2}", "Bo"), ("type: undead, abilities: {str: 14}", "Ann")],
)
def test_intelligence_gives_the_temper(mind, target):
    game = fight(f"at: E2, {mind}, {CLUB}", "name: Ann, at: E4, ac: 24", "name: Bo, at: H1, ac: 6, hp: 9")
    game.auto()
    assert game.targets() == [target]


def test_it_takes_a_longer_path_that_provokes_nobody():
    guard = "name: Guard, at: C3, ac: 40, traits: [uncanny dodge], attacks: [{name: Axe, bonus: 9, damage: 2d6+5}]"
    game = fight(f"at: A4, speed: 50, {CLUB}", "name: Ann, at: G3, ac: 5", guard)
    game.do("paint wall E4", "paint wall E5")
    game.auto()
    assert game.targets() == ["Ann"]
    assert game.session.fight[game["Me"]["tag"]].sheet.turn.provoked == ()


def test_a_reach_weapon_strikes_from_ten_feet():
    game = fight("at: B1, attacks: [{name: Pike, bonus: 5, damage: 1d10, reach: true}]", "name: Ann, at: A1")
    game.auto()
    assert (squares_apart(game, "Me", "Ann"), game.targets()) == (2, ["Ann"])


def test_it_finds_the_way_round_a_long_wall():
    rows = [".#.", ".#.", ".#.", ".#.", ".#.", ".#.", ".#.", ".#.", ".#.", "..."]
    game = fight(f"at: A1, {CLUB}", "name: Ann, at: C1", rows=rows)
    game.auto()
    assert game["Me"]["at"] in ("B10", "C10", "C9")


@pytest.mark.parametrize(("mind", "opens"), [(10, True), (2, False)])
def test_only_a_thinker_opens_a_door(mind, opens):
    game = fight(f"at: A1, abilities: {{int: {mind}}}, {CLUB}", "name: Ann, at: F1", rows=["...+.."])
    if opens:
        assert "opens-door" in game.auto()
    else:
        assert game.refusal("auto") == "no-tactics"


def test_monsters_spread_over_the_heroes():
    heroes = (f"name: {name}, at: A{row}" for name, row in (("Ann", 3), ("Bo", 5), ("Cid", 7)))
    game = fight(f"at: F4, {BOW}", *heroes, friends=[f"name: Pal {n}, at: F{4 + n}, {BOW}" for n in (1, 2)])
    shot = []
    for _ in range(3):
        game.auto()
        shot += game.targets()
        game.do("next")
    assert sorted(shot) == ["Ann", "Bo", "Cid"]


# Shooting and casting


def test_an_archer_stays_where_it_is():
    game = fight(f"at: L1, {BOW}", "name: Ann, at: A1")
    game.auto()
    assert (game["Me"]["at"], game.targets()) == ("L1", ["Ann"])


def test_an_archer_steps_out_of_melee_to_shoot():
    game = fight(f"at: C3, {BOW}", f"name: Ann, at: B3, {ALERT}")
    game.auto()
    assert (squares_apart(game, "Me", "Ann"), game.targets()) == (2, ["Ann"])


def test_a_crossbow_is_reloaded():
    game = fight("at: L1, attacks: [{name: Light crossbow, bonus: 5, damage: 1d8, range: 80}]", "name: Ann, at: A1")
    assert [fact for fact in game.auto() if fact in ("attacks", "reloads")] == ["attacks", "reloads"]


def test_a_caster_steps_away_to_cast():
    game = fight(f"at: C3, {MAGE}, spells: [Magic Missile]", f"name: Ann, at: B3, {ALERT}")
    assert [fact for fact in game.auto() if fact in ("steps-aside", "casts")] == ["steps-aside", "casts"]
    assert "oncentration" not in game.log


def test_a_cornered_caster_casts_defensively():
    game = fight(
        f"at: A1, {MAGE}, concentration: 14, spells: [Magic Missile]", f"name: Ann, at: B1, {ALERT}", rows=["..."]
    )
    assert game.suggested().chance == 90
    game.auto()
    assert "oncentration" in game.log


def test_a_fireball_is_placed_to_spare_a_friend():
    heroes = "name: Ann, at: J5", "name: Bo, at: J6"
    game = fight(f"at: A5, {MAGE}, spells: [Fireball]", *heroes, friends=[f"name: Pal, at: I5, {CLUB}"])
    game.auto()
    assert [game[name]["hp"] < 60 for name in ("Ann", "Bo", "Pal", "Me")] == [True, True, False, False]


def test_a_breath_takes_the_group_and_then_waits_to_recharge():
    heroes = "name: Ann, at: F5", "name: Bo, at: F6", "name: Cid, at: G5"
    game = fight(f"at: C5, {BREATH}, {CLUB}", *heroes, friends=[f"name: Pal, at: E9, {CLUB}"])
    game.auto("auto d4=4")
    assert [game[name]["hp"] < 60 for name in ("Ann", "Bo", "Cid", "Pal")] == [True, True, True, False]
    game.do(*["next"] * 5)
    assert "uses-ability" not in game.auto()


def test_it_does_not_burn_one_who_is_immune():
    game = fight(f"at: A1, {MAGE}, spells: [Scorching Ray, Acid Splash]", "name: Ann, at: E1, immune: [fire]")
    game.auto()
    assert "Acid Splash" in game.log


def test_a_spell_with_no_slot_left_is_not_tried():
    game = fight(f"at: A1, {MAGE}, slots: {{1: 1}}, spells: [Magic Missile, Acid Splash]", "name: Ann, at: E1")
    game.auto()
    assert "Magic Missile" in game.log
    game.do("next", "next")
    game.auto()
    assert "Acid Splash" in game.log


def test_a_command_is_to_fall():
    game = fight(f"at: A1, {MAGE}, spells: [Command]", "name: Ann, at: E1")
    game.auto("auto d20=1")
    game.do("next")
    assert "prone" in game["Ann"]["conditions"]


def test_a_healer_goes_to_a_dying_friend():
    pal = f"name: Pal, at: E1, {CLUB}"
    game = fight(f"at: A1, {MAGE}, spells: [Cure Light Wounds, Acid Splash]", "name: Ann, at: A6", friends=[pal])
    game.do("damage Pal 62")
    game.auto()
    assert game["Pal"]["hp"] > 0


def test_a_channel_heals_friends_and_leaves_out_a_foe():
    cleric = "at: A1, level: 5, channel: {energy: positive}, traits: [selective channeling]"
    game = fight(cleric, "name: Ann, at: C3", friends=["name: Pal, at: B1"])
    game.do("damage Me,Pal,Ann 40")
    game.auto()
    assert [game[name]["hp"] > 20 for name in ("Me", "Pal", "Ann")] == [True, True, False]


# Feats and maneuvers


@pytest.mark.parametrize(("ac", "pays"), [(8, True), (24, False)])
def test_power_attack_is_used_when_it_pays(ac, pays):
    game = fight(f"at: B1, bab: 4, traits: [power attack], {CLUB}", f"name: Ann, at: A1, ac: {ac}")
    game.auto()
    assert ("power attack" in game["Me"]["conditions"]) == pays


@pytest.mark.parametrize(("ac", "pays"), [(8, True), (22, False)])
def test_deadly_aim_is_used_when_it_pays(ac, pays):
    game = fight(f"at: H1, bab: 4, traits: [deadly aim], {BOW}", f"name: Ann, at: A1, ac: {ac}")
    game.auto()
    assert ("deadly aim" in game["Me"]["conditions"]) == pays


@pytest.mark.parametrize("rider", ["trip", "grab"])
def test_a_rider_tips_the_choice_of_weapon(rider):
    bite = f"{{name: Bite, bonus: 5, damage: 1d6, natural: true, plus: [{rider}]}}"
    arms = f"cmb: 10, attacks: [{{name: Gore, bonus: 5, damage: 1d8, natural: true}}, {bite}]"
    game = fight(f"at: E1, {arms}", "name: Ann, at: A1", rows=["..~.."])
    game.auto()
    assert "Bite" in game.log


def test_it_keeps_its_hold_and_squeezes():
    bite = "attacks: [{name: Bite, bonus: 5, damage: 1d4, natural: true, plus: [grab]}]"
    game = fight(f'at: B1, cmb: 12, special: ["constrict (2d6)"], {bite}', "name: Ann, at: A1")
    game.do("attack Ann d20=15,15", "next", "next")
    assert "tries-to-maintain" in game.auto()


def test_a_trained_tripper_trips_a_dangerous_foe_in_armor():
    game = fight(f"at: B1, cmb: 12, traits: [improved trip], {CLUB}", f"name: Ann, at: A1, ac: 26, {TWO_BLOWS}")
    assert "tries-trip" in game.auto()


def test_the_helpless_get_a_coup_de_grace_and_the_fallen_are_left():
    game = fight(f"at: B1, {CLUB}", "name: Ann, at: A1", "name: Bo, at: C1")
    game.do("condition Ann paralyzed", "damage Bo 61")
    assert "gives-coup" in game.auto()
    assert game["Bo"]["hp"] == -1


# Plights


def test_it_stands_up_and_strikes():
    game = fight(f"at: B1, {CLUB}", "name: Ann, at: A1", before=["condition Me prone"])
    assert [fact for fact in game.auto() if fact in ("stands", "attacks")] == ["stands", "attacks"]


def test_the_pinned_try_to_escape():
    game = fight(f"at: B1, cmb: 4, {CLUB}", "name: Ann, at: A1, cmb: 9")
    game.do("next", "grapple Me d20=19", "next", "next", "grapple Me pin d20=19", "next")
    assert "tries-escape" in game.auto()


def test_an_archer_that_cannot_step_away_drops_its_bow_for_its_sword():
    arms = "[{name: Bow, bonus: 5, damage: 1d8, range: 100, two_handed: true}, {name: Sword, bonus: 5, damage: 1d8+2}]"
    game = fight(f"at: A1, held: [Bow], attacks: {arms}", f"name: Ann, at: B1, {ALERT}", rows=[".."])
    assert [fact for fact in game.auto() if fact in ("drops", "draws", "attacks")] == ["drops", "draws", "attacks"]


def test_it_picks_up_the_weapon_that_it_lost():
    game = fight(f"at: B1, {TWO_BLOWS}", "name: Ann, at: A1, cmb: 9")
    game.do("next", "disarm Me d20=19", "next")
    game.auto()
    assert "Sword" in game.log
    assert game.session.fight.board.objects == ()


def test_the_surprise_round_gives_a_short_charge():
    game = fight(f"at: F1, {CLUB}", "name: Ann, at: A1", before=["surprise Ann"])
    assert game.state["round"] == 0
    assert "charges" in game.auto()


def test_the_staggered_make_one_attack():
    game = fight(f"at: B1, {TWO_BLOWS}", "name: Ann, at: A1", before=["condition Me staggered"])
    game.auto()
    assert game.targets() == ["Ann"]


def test_the_disabled_do_not_strain_while_a_friend_fights_on():
    game = fight(
        f"at: B1, {CLUB}", "name: Ann, at: A1", friends=[f"name: Pal, at: H8, {CLUB}"], before=["damage Me 60"]
    )
    assert game.refusal("auto") == "no-tactics"
    game.do("damage Pal 99")
    assert "attacks" in game.auto()


@pytest.mark.parametrize(("temper", "leaves"), [("cautious", True), ("cunning", False)])
def test_the_cautious_withdraw_when_badly_hurt(temper, leaves):
    pal = f"name: Pal, at: A2, {CLUB}"
    game = fight(f"at: B1, tactics: {temper}, {CLUB}", f"name: Ann, at: A1, {ALERT}", friends=[pal])
    game.do("damage Me 50")
    assert ("withdraws" in game.auto()) == leaves


def test_the_frightened_run():
    game = fight(f"at: B1, {CLUB}", "name: Ann, at: A1", before=["condition Me frightened"])
    assert "attacks" not in game.auto()
    assert squares_apart(game, "Me", "Ann") > 6


# What it knows, and what it answers


def test_an_invisible_foe_is_not_found():
    game = fight(f"at: E1, {BOW}", "name: Ann, at: C1", "name: Bo, at: X1, ac: 22", before=["condition Ann invisible"])
    game.auto()
    assert game.targets() == ["Bo"]


def test_a_hero_does_not_go_for_a_hidden_foe():
    game = fight(f"at: B1, hidden: true, {CLUB}", f"name: Ann, at: A1, {CLUB}", friends=["name: Pal, at: E1"])
    game.do("next", "next")
    game.auto()
    assert game.targets() == ["Pal"]


def test_it_sees_wounds_only_roughly():
    def target(first, second):
        game = fight(f"at: B1, {CLUB}", f"name: Ann, at: A1, hp: {first}/20", f"name: Bo, at: C1, hp: {second}/20")
        game.auto()
        return game.targets()

    assert target(16, 20) == target(20, 16)
    assert (target(4, 20), target(20, 4)) == (["Ann"], ["Bo"])


def test_a_suggestion_gives_the_chance_from_where_it_will_stand():
    game = fight(f"at: L1, {CLUB}", "name: Ann, at: A1")
    assert game.suggested().chance == 70  # +5, and +2 for the charge, against AC 14


def test_with_no_map_everyone_is_near():
    game = fight(TWO_BLOWS, "name: Ann", rows=None)
    game.auto()
    assert game.targets() == ["Ann", "Ann"]


def test_the_beginner_box_has_no_opportunities_to_fear():
    game = fight(
        f"at: A1, {MAGE}, spells: [Magic Missile]",
        f"name: Ann, at: B1, {ALERT}",
        rows=[".."],
        system="pathfinder-beginner",
    )
    game.auto()
    assert "oncentration" not in game.log
    assert game["Ann"]["hp"] < 60


def test_a_hero_who_keeps_her_own_sheet_is_not_played():
    game = fight(f"at: B1, {CLUB}", "name: Ann, at: A1")
    game.do("next")
    assert game.refusal("auto") == "no-tactics"


def test_the_last_foe_is_hunted_even_if_it_is_invisible():
    game = fight(f"at: E1, {CLUB}", "name: Ann, at: A1", before=["condition Ann invisible"])
    game.auto()
    assert game.targets() == ["Ann"]


def test_a_brute_closes_in_sooner_than_cast_a_trifle():
    bite = "attacks: [{name: Bite, bonus: 12, damage: 4d8+10, natural: true}]"
    game = fight(f"at: X1, level: 1, bab: 9, spells: [Magic Missile], {bite}", "name: Ann, at: A1")
    assert "casts" not in game.auto()
    assert game["Me"]["moved"] == 60
