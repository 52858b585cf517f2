"""Home-made riders and abilities that need more than a save and a condition: how each plays once it is read."""

import pytest

from tests.files.test_prose5e import AGAIN, MELEE, SAVE, entry, fight, gust, peck

CONE = "The mudlark exhales silt in a 15-foot cone."
EACH = f"{CONE} Each creature in the area {SAVE}"
ONE = f"One creature the mudlark can see within 30 feet {SAVE}"


def played(*lines):
    game = fight(*lines)
    assert game["Mudlark"]["unplayed"] == []
    return game


def test_a_web_is_cut_away():
    game = played(
        f"Snare. {MELEE}The target is restrained by reeds. The reeds can also be attacked and destroyed "
        "(AC 11; hp 6; vulnerability to fire damage; immunity to poison damage)."
    )
    game.do("attack Ann Snare d20=15")
    game.do("next")
    game.do('sever d20=t11 dealt="3 fire"')
    assert game["Ann"]["conditions"] == []


def test_a_web_whose_figures_never_come_is_left_to_the_gm():
    attack = peck(", and the target is restrained. The effect also ends if the webbing is destroyed.")
    assert "destroyed" in attack["text"]


def test_a_splash_takes_those_in_the_melee_but_not_the_target_or_the_user():
    game = played(
        f"Pod. {MELEE}4 piercing damage, and each creature within 5 feet of the target {SAVE} take 3 acid damage."
    )
    game.do("! Bob: engage Mudlark")
    game.do("attack Ann Pod d20=15 d20=t1")
    assert [game[who]["hp"] for who in ("Ann", "Bob", "Mudlark")] == [46, 47, 90]


def test_a_burst_takes_the_target_too():
    game = played(
        f"Pod. {MELEE}4 piercing damage. The target and each creature within 5 feet of it {SAVE} take 3 acid damage."
    )
    game.do("attack Ann Pod d20=15 d20=t1")
    assert [game[who]["hp"] for who in ("Ann", "Bob")] == [43, 50]


def test_a_cloud_stays_and_strikes_those_who_start_their_turn_in_it():
    game = played(
        f"Gust. {CONE} The silt lasts for 1 round. A creature that starts its turn in the silt {SAVE} take 5 acid damage."
    )
    game.do("cast Gust Ann")
    assert game["Ann"]["hp"] == 50
    game.do("next d20=t1")
    for _ in range(3):
        game.do("next")
    assert (game["Ann"]["hp"], game["Bob"]["hp"]) == (45, 50)


def test_an_area_is_not_laid_for_ever_where_an_unread_sentence_may_end_it():
    ability = gust(f"{EACH} fall prone. The area is difficult terrain. It all melts when the moon has set.")
    assert not any("area" in step for step in ability["do"])


def test_a_state_in_its_own_words_means_what_is_said_of_it_later():
    game = played(
        f"Gust. {ONE} go on a tear for 1 minute. While in a tear, the target can't take bonus actions or reactions "
        f"and must attack the nearest creature other than the mudlark. {AGAIN}"
    )
    game.do("cast Gust Ann d20=t1")
    assert "Ann must attack the nearest creature other than Mudlark" in game.do("next")


def test_a_state_that_is_never_explained_is_left_to_the_gm():
    assert "go on a tear" in gust(f"{ONE} go on a tear for 1 minute.")["text"]


def test_a_song_ends_when_it_is_not_kept_up():
    game = played(
        f"Croon. {ONE} be charmed until the song ends. The mudlark must take a bonus action on its subsequent turns "
        "to continue singing. The song ends if the mudlark is incapacitated."
    )
    game.do("cast Croon Ann d20=t1")
    for _ in range(3):
        game.do("next")
    game.do('cast "Continue Croon"')
    for _ in range(3):
        game.do("next")
    assert game["Ann"]["conditions"] == ["charmed"]
    game.do("next")
    assert game["Ann"]["conditions"] == []


def test_a_song_that_nothing_keeps_up_is_left_to_the_gm():
    assert "the song ends" in gust(f"{ONE} be charmed until the song ends.")["text"]


def test_a_compelled_reaction_is_spent_once():
    game = played(f"Gust. {ONE} use its reaction to move up to its speed away from the mudlark.")
    assert "must flee" in game.do("cast Gust Ann d20=t1")
    assert "must flee" not in game.do("! cast Gust Ann d20=t1")


def test_some_fail_with_no_roll():
    game = played(f"Gust. {EACH} take 5 radiant damage. Undead automatically fail the saving throw.")
    game.do("set Bob type=undead")
    game.do("cast Gust Ann,Bob d20=t20")
    assert (game["Ann"]["hp"], game["Bob"]["hp"]) == (50, 45)


@pytest.mark.parametrize(("hp", "left"), [(25, 25), (24, 19)])
def test_below_half_is_not_half(hp, left):
    game = played(f"Peck. {MELEE}The target takes 5 cold damage if it is below half its hit point maximum.")
    game.do(f"damage Ann {50 - hp}")
    game.do("attack Ann Peck d20=15")
    assert game["Ann"]["hp"] == left


def test_one_large_creature_takes_all_its_room():
    game = played(
        f"Peck. {MELEE}The target is grappled (escape DC 12). "
        "The mudlark can grapple one Large creature or up to two Medium or smaller creatures at a time."
    )
    game.do("attack Ann Peck d20=15")
    game.do("set Bob size=large")
    game.do("! Bob: engage Mudlark")
    game.do("! attack Bob Peck d20=15")
    assert game["Bob"]["conditions"] == []
    game.do("set Bob size=small")
    game.do("! attack Bob Peck d20=15")
    assert game["Bob"]["conditions"] == ["grappled"]


def test_immunity_to_any_such_feature_holds_against_another_of_its_kind():
    game = played(
        f"Gust. {ONE} take 5 cold damage. On a success, the target is immune to any mudlark's Gust for 24 hours."
    )
    game.do("cast Gust Ann d20=t20")
    game.do("copy Mudlark")
    twin = next(name for name in game.state["order"] if name.startswith("Mudlark") and name != game.state["turn"])
    game.do(f'! "{twin}": cast Gust Ann')
    assert game["Ann"]["hp"] == 50


def test_the_course_of_a_disease_is_shown_as_it_is_caught():
    game = played(
        f"Peck. {MELEE}4 piercing damage, and the target {SAVE} contract marsh ague. "
        "After 1d4 days, the target's skin goes grey and it suffers one level of exhaustion."
    )
    assert "skin goes grey" in game.do("attack Ann Peck d20=15 d20=t1")
    assert game["Ann"]["conditions"] == ["marsh ague"]


def test_a_later_course_that_bears_on_fights_is_unplayed():
    assert peck(f", and the target {SAVE} contract marsh ague. After 1 hour, it takes 1d4 damage each round.")["text"]


def test_a_sentence_that_is_read_in_part_after_an_unread_one_does_not_break_the_reader():
    ability = entry(
        "Gust. The mudlark moves up to 30 feet in a straight line. Mud is nothing to it, if it so wills. "
        f"The first time it enters a creature's space during this move, that creature {SAVE} be beset with gloom. "
        "While beset with gloom, a creature takes 3 cold damage at the start of each of its turns."
    )["spells"][0]
    assert "so wills" in ability["text"]


def test_shorthand_reads_as_the_whole_words_do():
    short = peck(" + 3 (1d6) cold and target: DC 12 Con save or be poisoned 1 min.")
    whole = peck(f" plus 3 (1d6) cold damage, and the target {SAVE} be poisoned for 1 minute.")
    assert short | {"printed": ""} == whole | {"printed": ""}
    assert "text" not in short


@pytest.mark.parametrize(("second_save", "left"), [("t1", ["paralyzed", "marsh ague"]), ("t20", [])])
def test_what_comes_of_being_held_too_long(second_save, left):
    game = played(
        f"Peck. {MELEE}The target {SAVE} be paralyzed for 1 minute. {AGAIN} "
        "If a humanoid is paralyzed for more than 2 rounds, it contracts marsh ague."
    )
    game.do("attack Ann Peck d20=15 d20=t1")
    for save in ("t1", second_save):
        game.do("next")
        game.do(f"next d20={save}")
        game.do("next")
    assert game["Ann"]["conditions"] == left


def test_what_sticks_in_a_wound_hurts_until_it_is_pulled_out():
    game = played(
        f"Peck. {MELEE}4 piercing damage, and a splinter sticks in the target's wound. The target takes 2 piercing "
        "damage at the start of each of its turns as long as the splinter remains lodged in its wound. "
        "A creature can take an action to remove the splinter."
    )
    game.do("attack Ann Peck d20=15")
    game.do("next")
    game.do("escape")
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (44, [])


def test_if_it_fails_speaks_of_those_who_were_just_singled_out():
    ability = gust(f"{EACH} take 5 fire damage. A plant makes its save with disadvantage. If it fails, it falls prone.")
    assert ability["do"][0]["fail"] == [{"apply": "prone", "when": ["is plant"]}]


def test_it_regains_what_it_drained_only_where_it_drained():
    attack = peck(
        f". The target {SAVE} its hit point maximum is reduced by an amount equal to the damage taken. "
        "The mudlark regains hit points equal to that amount."
    )
    assert [step["fail"] for step in attack["hit"]] == [[{"drain": "dealt"}, {"heal": "dealt", "to": "self"}]]


def test_the_attacks_extra_dice_are_doubled_on_a_critical_hit():
    game = played(f"Peck. {MELEE}4 piercing damage. If the target is prone, the attack deals an extra 2d6 fire damage.")
    game.do("condition Ann prone")
    game.do("attack Ann Peck d20=20 d20=20 2d6=7 2d6=5")
    assert game["Ann"]["hp"] == 34
