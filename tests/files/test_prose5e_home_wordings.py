"""A sentence as a GM words it at home reads as the same sentence does in the words of the books."""

import pytest

from tests.files.test_prose5e import AGAIN, SAVE, entry, gust, peck

MAKE = "must make a DC 12 Constitution saving throw"
POISONED = f". The target {SAVE} be poisoned for 1 minute."
REPEATS = f"{POISONED} {AGAIN}"
HALF = f"{MAKE}, taking 7 (2d6) fire damage on a failed save, or half as much damage on a successful one."
CONE = "The mudlark exhales fire in a 15-foot cone."
GRAPPLED = ". The target is grappled (escape DC 13)."
RESTRAINED = f"One creature within 30 feet {SAVE} be restrained."
BREAKS_FREE = f"{RESTRAINED} It can use its action to make a DC 13 Strength check, freeing itself on a success."

RIDERS = {
    POISONED: (
        " and the target must pass a DC 12 Constitution saving throw or be poisoned for 1 minute.",
        " and the target has to make a DC 12 Constitution saving throw or be poisoned for 1 minute.",
        ". The target makes a DC 12 Con save. On a fail, it is poisoned for 1 minute.",
        ". DC 12 CON save or be poisoned for 1 minute.",
        f". Creatures damaged by this attack {SAVE} be poisoned for the next minute.",
        f", plus the target {SAVE} gain the poisoned condition for a minute.",
        ". If the target fails a DC 12 Constitution saving throw, it is poisoned for 1 minute.",
    ),
    REPEATS: (
        f". The target {SAVE} be poisoned for 1 minute (save ends).",
        f"{POISONED} It can repeat the save at the end of each turn, ending the effect on a success.",
        f"{POISONED} It can make a new saving throw at the end of each of its turns, and the effect ends on a success.",
        f"{POISONED} At the end of each of its turns it gets another save.",
    ),
    f". The target {SAVE} be stunned for 1 round.": (f". The target {SAVE} be stunned for one turn.",),
    f". The target {SAVE} be stunned until the start of its next turn.": (
        f". The target {SAVE} be stunned until its next turn.",
    ),
    f". The target {SAVE} be knocked prone.": (f". The target {SAVE} be knocked down.",),
    f". If the target is Large or smaller, it {SAVE} be knocked prone.": (
        f". Large or smaller targets {SAVE} be knocked prone.",
    ),
    f". The target {SAVE} be petrified.": (f". The target {SAVE} turn to stone.",),
    f". The target {SAVE} have its speed halved until the end of its next turn.": (
        f". The target {SAVE} be slowed (speed halved) until the end of its next turn.",
    ),
    GRAPPLED: (". The target is grappled (DC 13 to escape).", ", and the mudlark grabs the target (escape DC 13)."),
    ", and the mudlark regains hit points equal to half the damage dealt.": (
        ", and the mudlark heals for half the damage dealt.",
    ),
    ". The target's hit point maximum is reduced by an amount equal to the damage dealt.": (
        ". The target's max HP is reduced by the damage dealt.",
    ),
    ". On a critical hit, the target is blinded for 1 minute.": (
        ". On a natural 20, the target is blinded for 1 minute.",
        ". On a crit, the target is blinded for 1 minute.",
    ),
    ". The target takes 2 (1d4) damage at the start of each of its turns until it regains hit points.": (
        ". The target takes 2 (1d4) bleed damage at the start of each of its turns until it is healed.",
    ),
}
ABILITIES = {
    f"{CONE} Each creature in that area {HALF}": (
        f"{CONE} All creatures in the area take 7 (2d6) fire damage (DC 12 Constitution save for half).",
        f"{CONE} Everyone in the area {MAKE} or take 7 (2d6) fire damage (half on a success).",
        f"{CONE} Creatures in the area {MAKE}, taking 7 (2d6) fire damage on a fail and half as much on a success.",
        f"{CONE} Each creature in the area {MAKE}. Those who fail take 7 (2d6) fire damage, while those who succeed "
        "take half.",
        f"{CONE} Each creature in the area {MAKE}, taking 7 (2d6) fire damage on a failure, or half that on a pass.",
        f"All creatures in a 15-foot cone in front of the mudlark {HALF}",
    ),
    f"Each creature within 10 feet of the mudlark {SAVE} be knocked prone.": (
        f"Each creature within a 10-foot radius of the mudlark {SAVE} be knocked prone.",
    ),
    BREAKS_FREE: (
        f"{RESTRAINED} It can break free by making a DC 13 Strength check as an action.",
        f"{RESTRAINED} As an action, it can make a DC 13 Strength check. On a success, it breaks free.",
    ),
    "The mudlark regains 10 (3d6) hit points.": ("The mudlark heals itself for 10 (3d6) hit points.",),
}
MULTIATTACKS = {
    "The mudlark makes one Peck attack and two Claw attacks.": (
        "The mudlark pecks once and claws twice.",
        "One Peck and two Claws.",
        "The mudlark makes one attack with its peck and two with its claws.",
    ),
    "The mudlark makes one Peck attack and one Claw attack.": ("The mudlark attacks with its peck and its claw.",),
    "The mudlark makes two Peck or Claw attacks.": (
        "The mudlark makes two attacks in any combination of Peck or Claw.",
        "The mudlark makes two attacks, using Peck, Claw, or both.",
        "The mudlark makes two attacks, each of which can be a Peck or a Claw attack.",
    ),
    "The mudlark makes two Claw attacks. It can replace one attack with a Peck attack.": (
        "Two Claws. Can replace one with Peck.",
        "Two Claws. Can replace one Claw with Peck.",
        "The mudlark makes two Claw attacks, one of which can be replaced by Peck.",
    ),
}


def pairs(table):
    return [(home, book) for book, wordings in table.items() for home in wordings]


def meaning(read):
    assert "text" not in read
    return {key: value for key, value in read.items() if key != "printed"}


def routines(text):
    read = entry(
        f"Multiattack. {text}",
        "Peck. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 4 piercing damage.",
        "Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 4 slashing damage.",
    )
    assert not read.get("effects")
    return read["routines"]


@pytest.mark.parametrize(("home", "book"), pairs(RIDERS))
def test_a_rider(home, book):
    assert meaning(peck(home)) == meaning(peck(book))
    assert peck(home)["hit"]


@pytest.mark.parametrize(("home", "book"), pairs(ABILITIES))
def test_an_ability(home, book):
    assert meaning(gust(home)) == meaning(gust(book))


@pytest.mark.parametrize(("home", "book"), pairs(MULTIATTACKS))
def test_a_multiattack(home, book):
    assert routines(home) == routines(book)


def test_a_check_that_is_not_said_to_free_is_left_to_the_gm():
    assert "DC 13 Strength check" in gust(f"{RESTRAINED} As an action, it can make a DC 13 Strength check.")["text"]


def test_an_attack_on_a_prone_creature_takes_no_other():
    read = entry(
        "Peck. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 4 piercing damage.",
        "Gust. The mudlark makes a Peck attack against a prone creature.",
    )
    assert read["spells"][0]["only"] == ["has prone"]


def test_a_number_that_is_broken_down_is_not_counted_again():
    text = "The mudlark makes either three melee attacks—one with its peck and two with its claws—or two Peck attacks."
    assert routines(text) == [["Peck", "Claw", "Claw"], ["Peck", "Peck"]]


@pytest.mark.parametrize("sentence", [". If the target is wearing a hat, it {}.", ". The target {} and sulk bitterly."])
def test_home_words_are_read_around_a_question_or_a_gap(sentence):
    home = peck(sentence.format("must pass a DC 12 Con save or be stunned for a minute"))
    assert home["hit"] == peck(sentence.format(f"{SAVE} be stunned for 1 minute"))["hit"]
