"""Home-made riders and abilities, each played to see that it does what it says."""

import pytest

from tests.files.test_prose5e import MELEE, SAVE, fight, gust, peck
from tests.files.test_prose5e_mechanics import CONE, EACH, ONE, played

GRAB = f"Peck. {MELEE}4 piercing damage, and the target is grappled (escape DC 12)."
MAKE = "must make a DC 12 Constitution saving throw"


def skip(game, turns):
    return "".join(game.do("next") for _ in range(turns))


def test_confusion_is_the_spells():
    game = played(f"Gust. {ONE} be affected as if by the confusion spell for 1 minute.")
    game.do("cast Gust Ann d20=t2")
    assert "random" in game.do("next d10=7")


def test_slow_is_the_spells():
    game = played(f"Gust. {ONE} suffer the effects of the slow spell for 1 minute.")
    game.do("cast Gust Ann d20=t2")
    assert game["Ann"]["ac_now"] == 8


def test_spells_end_up_to_a_level():
    game = played(f"Gust. {ONE} take 1 force damage and any spell of 1st level or lower on the target ends.")
    game.do('! Bob: cast "Mage Armor" Ann')
    game.do("! Bob: cast Aid Ann")
    game.do("cast Gust Ann d20=t2")
    assert game["Ann"]["conditions"] == ["aid"]


def test_one_who_vanishes_comes_back_and_is_hurt_then():
    game = played(
        f"Gust. {ONE} disappear. At the end of the mudlark's next turn, the target reappears in the space it left "
        "and takes 5 psychic damage."
    )
    game.do("cast Gust Ann d20=t2")
    skip(game, 3)
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (50, ["banished"])
    skip(game, 1)
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (45, [])


def test_nobody_vanishes_for_good_where_its_return_is_unread():
    assert "banished" not in str(gust(f"{ONE} disappear. It is back for supper.").get("do"))


def test_one_who_is_enveloped_is_out_of_reach_until_it_is_spat_out():
    game = played(
        GRAB,
        "Wrap. The mudlark envelops a Medium or smaller creature grappled by it. The enveloped target is restrained and "
        "has total cover against attacks and other effects outside the mudlark. If the mudlark takes 10 damage or more on "
        f"a single turn from a creature inside it, the mudlark {SAVE} expel the enveloped creature, which falls prone "
        "within 5 feet of the mudlark.",
    )
    game.do("attack Ann Peck d20=15")
    game.do("! cast Wrap Ann")
    game.do("next")
    assert "engulfed" in game.refusal_and_reason("attack Bob")[1]
    game.do("attack Mudlark d20=t19 dealt=10")
    game.do("next d20=t1")
    assert "engulfed" not in game["Ann"]["conditions"] and "prone" in game["Ann"]["conditions"]


def test_a_bite_swallows_no_more_than_there_is_room_for():
    game = played(
        f"Peck. {MELEE}4 piercing damage, and the target is swallowed. A swallowed creature is blinded. "
        "The mudlark can have only one creature swallowed at a time."
    )
    game.do("attack Ann Peck d20=15")
    game.do("! Bob: engage Mudlark")
    game.do("! attack Bob Peck d20=15")
    assert ("swallowed" in game["Ann"]["conditions"], game["Bob"]["conditions"]) == (True, [])


def test_already_is_judged_before_the_blow_itself_takes_hold():
    game = played(f"{GRAB} If the target is already grappled by the mudlark, the target takes an extra 5 cold damage.")
    game.do("attack Ann Peck d20=15")
    assert game["Ann"]["hp"] == 46
    game.do("! attack Ann Peck d20=15")
    assert game["Ann"]["hp"] == 37


def test_a_second_limb_may_strike_another():
    game = played(
        f"{GRAB} Until this grapple ends, the mudlark can't use this peck against other targets. "
        "The mudlark has two beaks, each of which can grapple one target."
    )
    game.do("attack Ann Peck d20=15")
    game.do("! Bob: engage Mudlark")
    skip(game, 3)
    game.do("attack Bob Peck d20=15")
    assert game["Bob"]["conditions"] == ["grappled"]


@pytest.mark.parametrize("takes", ["takes an extra", "also takes"])
def test_extra_dice_are_doubled_on_a_critical_hit(takes):
    game = played(f"Peck. {MELEE}4 piercing damage. If the target is prone, it {takes} 3 (1d6) cold damage.")
    game.do("condition Ann prone")
    game.do("attack Ann Peck d20=20,20 d6=3,2")
    assert game["Ann"]["hp"] == 41


def test_a_critical_hit_doubles_the_dice_that_follow_a_save_but_do_not_turn_on_it():
    game = played(
        f"Peck. {MELEE}4 piercing damage, and the target {SAVE} take 2 (1d4) acid damage. If the mudlark moves at least "
        "20 feet straight towards the target before the attack, the attack deals an extra 3 (1d6) cold damage."
    )
    game.do("attack Ann Peck d20=20,t1 d4=1 d6=3,2")
    assert game["Ann"]["hp"] == 40


def test_an_ability_adds_a_rider_to_one_of_its_attacks():
    game = played(
        f"Peck. {MELEE}4 piercing damage.",
        f"Jab. The mudlark makes one Peck attack. On a hit, the target {SAVE} be stunned for 1 minute.",
    )
    game.do("cast Jab Ann d20=15,t2")
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (46, ["stunned"])


def test_two_hits_in_a_turn_grapple():
    game = played(
        f"Peck. {MELEE}4 piercing damage. If both attacks hit the same target in a single turn, the target is grappled "
        "(escape DC 12)."
    )
    game.do("attack Ann Peck d20=15")
    assert game["Ann"]["conditions"] == []
    game.do("! attack Ann Peck d20=15")
    assert game["Ann"]["conditions"] == ["grappled"]


@pytest.mark.parametrize(("roll", "hp", "conditions"), [(2, 44, ["blinded"]), (19, 47, [])])
def test_a_save_that_is_told_of_last_wards_off_what_it_names(roll, hp, conditions):
    game = played(
        f"Gust. {CONE} Each creature in the area takes 6 cold damage and is blinded for 1 minute. "
        "A successful DC 12 Constitution saving throw halves the damage and prevents the blindness."
    )
    game.do(f"cast Gust Ann d20=t{roll}")
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (hp, conditions)


def test_a_second_save_to_avoid_something_is_made_by_all():
    game = played(
        f"Gust. {CONE} Each creature in the area {MAKE} to avoid taking 5 cold damage, and must make a second "
        "DC 12 Dexterity saving throw to avoid being knocked prone."
    )
    game.do("cast Gust Ann d20=t19,t2")
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (50, ["prone"])


def test_what_is_said_next_of_the_target_is_for_one_who_failed():
    game = played(
        f"Gust. {ONE} take 5 cold damage. The target is restrained until the start of the mudlark's next turn."
    )
    game.do("cast Gust Ann d20=t19")
    game.do("! cast Gust Bob d20=t2")
    assert (game["Ann"]["conditions"], game["Bob"]["conditions"]) == ([], ["restrained"])


def test_a_save_is_repeated_with_an_action():
    game = played(
        f"Gust. {ONE} be restrained for 1 minute. A restrained target can use its action to repeat the saving throw, "
        "ending the effect on itself on a success."
    )
    game.do("cast Gust Ann d20=t2")
    game.do("next")
    game.do('cast "Repeat the Save" d20=t19')
    assert game["Ann"]["conditions"] == []


def test_only_fire_gives_another_save():
    game = played(
        f"Gust. {ONE} be stunned for 1 minute. Whenever the target takes fire damage, it can repeat the saving throw, "
        "ending the effect on itself on a success."
    )
    game.do("cast Gust Ann d20=t2")
    game.do("damage Ann 1 cold")
    assert game["Ann"]["conditions"] == ["stunned"]
    game.do("damage Ann 1 fire d20=t19")
    assert game["Ann"]["conditions"] == []


@pytest.mark.parametrize(("zone", "conditions"), [("Yard", ["frightened"]), ("Roof", [])])
def test_only_one_who_ends_its_turn_far_off_saves_again(zone, conditions):
    game = played(
        f"Gust. {ONE} be frightened for 1 minute. If a frightened target ends its turn more than 30 feet away from the "
        "mudlark, the target can repeat the saving throw, ending the effect on itself on a success."
    )
    game.do("cast Gust Ann d20=t2")
    game.do("next")
    if zone == "Roof":
        game.do("zone Roof")
        game.do("! travel Roof")
    game.do("next d20=t19" if zone == "Roof" else "next")
    assert game["Ann"]["conditions"] == conditions


def test_either_of_two_conditions_is_thrown_off_by_the_same_save():
    game = played(
        f"Gust. One creature the mudlark can see within 30 feet {MAKE}. On a failure, it is poisoned for 1 minute. If the "
        "save fails by 5 or more, the creature is instead stunned for 1 minute. A creature can repeat the saving throw "
        "at the end of each of its turns, ending the effect on itself on a success."
    )
    game.do("cast Gust Ann d20=t2")
    assert game["Ann"]["conditions"] == ["stunned"]
    game.do("next")
    game.do("next d20=t19")
    assert game["Ann"]["conditions"] == []


def test_a_save_that_ends_one_of_two_conditions_does_not_end_both():
    again = (
        "It can repeat the saving throw at the end of each of its turns, ending the restrained condition on a success."
    )
    assert peck(f", and the target {SAVE} be frightened and restrained for 1 minute. {again}")["text"] == again


def test_something_follows_when_it_ends():
    game = played(
        f"Gust. {ONE} fall asleep for 1 minute. It wakes up if it takes damage. When the target wakes, it is poisoned."
    )
    game.do("cast Gust Ann d20=t2")
    game.do("damage Ann 1")
    assert "poisoned" in game["Ann"]["conditions"]


def test_it_ends_with_the_users_concentration():
    game = played(
        f"Gust. {ONE} be stunned for 1 minute or until the mudlark's concentration ends (as if concentrating on a spell)."
    )
    game.do("cast Gust Ann d20=t2")
    game.do("damage Mudlark 5 d20=t1")
    assert game["Ann"]["conditions"] == []


def test_an_area_strikes_as_it_is_laid_and_afterwards():
    game = played(
        "Gust. The mudlark exhales silt in a 15-foot cone for 1 minute. Each creature in the area and each creature that "
        f"enters the area or starts its turn there {SAVE} take 5 acid damage."
    )
    game.do("cast Gust Ann d20=t2")
    game.do("next d20=t2")
    assert game["Ann"]["hp"] == 40


def test_only_a_humanoid_dies_of_it():
    game = played(f"Gust. {EACH} take 50 cold damage. A humanoid reduced to 0 hit points by this damage dies.")
    game.do("set Bob type=fey")
    game.do("cast Gust Ann,Bob d20=t2,t2")
    assert ("dead" in game["Ann"]["conditions"], "dead" in game["Bob"]["conditions"]) == (True, False)


@pytest.mark.parametrize(("ears", "hp"), [("poisoned", 45), ("deafened", 50)])
def test_one_who_sees_or_hears_it_is_taken(ears, hp):
    game = played(
        f"Gust. Each creature within 30 feet of the mudlark that can see or hear it {SAVE} take 5 cold damage."
    )
    game.do("condition Ann blinded")
    game.do(f"condition Ann {ears}")
    game.do("cast Gust d20=t2,t2" if hp == 45 else "cast Gust d20=t2")
    assert game["Ann"]["hp"] == hp


def test_the_creature_is_known_by_what_its_block_calls_it():
    game = played(
        f"Gust. One creature the wader can see within 30 feet {SAVE} be stunned until the end of the wader's next turn."
    )
    game.do("cast Gust Ann d20=t2")
    assert game["Ann"]["conditions"] == ["stunned"]


def test_what_stands_between_two_unread_stretches_is_played():
    game = fight(
        f"Gust. One creature the mudlark can see within 30 feet {MAKE}. On a failure, bells fill the target's ears, and "
        "the target takes 5 psychic damage, loses a boot, and is stunned for 1 minute."
    )
    log = game.do("cast Gust Ann d20=t2")
    assert (game["Ann"]["hp"], game["Ann"]["conditions"]) == (45, ["stunned"])
    assert "bells fill" in log and "loses a boot" in log


def test_a_grapple_restrains_though_another_clause_is_unread():
    game = fight(
        f"{GRAB} Until this grapple ends, the target is restrained, and any pebble that is thrown hits it instead."
    )
    assert "any pebble" in game.do("attack Ann Peck d20=15")
    assert game["Ann"]["conditions"] == ["grappled", "restrained"]
