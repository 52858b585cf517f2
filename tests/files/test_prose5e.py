"""Home-made stat block sentences: what they are read as, and how they then play."""

import pytest

from rules.core.readers import LONGEST_NAME
from saves.importers import text5e
from saves.importers.prose5e.outcomes import read_steps
from saves.importers.prose5e.sentences import split
from saves.importers.prose5e.spell_lists import read_spell_lists
from tests.playing import Game

HEAD = """Mudlark
Large fiend (demon), unaligned
Armor Class 14 (rusty mail)
Hit Points 90 (12d10 + 24)
Speed 30 ft.
STR DEX CON INT WIS CHA
16 (+3) 12 (+1) 14 (+2) 3 (-4) 12 (+1) 6 (-2)
Challenge 3 (700 XP)
Actions
"""
MELEE = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: "
SAVE = "must succeed on a DC 12 Constitution saving throw or"
AGAIN = "The target can repeat the saving throw at the end of each of its turns, ending the effect on a success."
PRONE = {"apply": "prone"}


def entry(*lines):
    return text5e.read(HEAD + "\n".join(lines))[0].read().entry


def peck(rest):
    return entry(f"Peck. {MELEE}4 piercing damage{rest}")["attacks"][0]


def gust(text):
    return entry(f"Gust. {text}")["spells"][0]


def con(*fail, **keys):
    return {"save": "con", "dc": 12, **({"fail": list(fail)} if fail else {}), **keys}


def fight(*lines):
    return Game(
        HEAD + "\n".join(lines),
        "add Ann side=party hp=50 ac=10 initiative=10",
        "add Bob side=party hp=50 ac=10 initiative=5",
        "set Mudlark initiative=20",
        "start",
        "engage Ann",
    )


def test_the_brackets_give_subtype_and_armor():
    assert (entry()["subtype"], entry()["armor"]) == ("demon", "rusty mail")


def test_a_full_stop_in_a_measure_ends_no_sentence():
    assert split("It leaps 10 ft. toward a foe in a 15 ft. Cone. Reach 5 ft. Hit: 3.") == [
        "It leaps 10 ft. toward a foe in a 15 ft. Cone.",
        "Reach 5 ft.",
        "Hit: 3.",
    ]


@pytest.mark.parametrize(
    ("rest", "steps"),
    [
        (f", and the target {SAVE} fall prone.", [con(PRONE)]),
        (", and the target makes a DC 12 CON save, falling prone on a failure.", [con(PRONE)]),
        (". If the target is a Small or smaller creature, it has the Prone condition.", [PRONE | {"when": ["size-at-most small"]}]),
        (f". If the target isn't a plant or an ooze, it {SAVE} take 3 (1d6) acid damage.", [con(damage="1d6 acid", when=["not is plant|ooze"])]),
        (f", and the target {SAVE} be shoved 15 feet away and knocked prone.", [con({"move": "push", "feet": 15}, PRONE)]),
        (
            f", and the target {SAVE} be blinded and deafened for 1d4 rounds. {AGAIN}",
            [con({"apply": "blinded", "along": ["deafened"], "lasts": "1d4 round", "repeat": ["turn-end"]})],
        ),
        (
            f", and the target {SAVE} be knocked prone and stunned until the start of the mudlark's next turn.",
            [con(PRONE, {"apply": "stunned", "until": "source-turn-start"})],
        ),
        (
            f", and the target {SAVE} be addled for 1 minute. An addled creature is incapacitated.",
            [con({"apply": "addled", "lasts": "1 minute", "along": ["incapacitated"]})],
        ),
        (
            ", and the target is grappled (escape DC 11) and poisoned until the end of its next turn.",
            [{"apply": "grappled", "escape": 11}, {"apply": "poisoned", "until": "turn-end"}],
        ),
    ],
)  # fmt: skip
def test_a_rider_is_read(rest, steps):
    attack = peck(rest)
    assert (attack["damage"], attack["hit"], attack.get("text")) == ("4 piercing", steps, None)
    assert attack["printed"].endswith(rest)


@pytest.mark.parametrize(
    "rest",
    [
        f". The target {SAVE} be stunned for 1 minute. It is unaffected on a Tuesday.",
        ". The target takes 2 fire damage plus 3 acid damage, or half as much acid damage with a successful DC 12 Constitution save.",
        f". If the moon rises, the target {SAVE} be stunned for 1 minute. {AGAIN}",
    ],
)
def test_a_rider_that_is_not_understood_is_left_whole(rest):
    attack = peck(rest)
    assert (attack["damage"], attack.get("hit"), attack["text"]) == ("4 piercing", None, rest.removeprefix(". "))


def test_an_unread_addition_leaves_the_rest_in_play():
    extra = "While poisoned, the target must hop on one leg."
    attack = peck(f", and the target {SAVE} be poisoned for 1 minute. {extra} {AGAIN}")
    (given,) = attack["hit"][0]["fail"]
    assert (attack["text"], given["repeat"], given["effect"]) == (extra, ["turn-end"], {"text": extra})


def test_the_damage_is_dealt_though_its_sentence_is_not_understood():
    attack = peck(" plus 3 (1d6) acid damage, and if it rains the target melts.")
    assert (attack["damage"], attack["text"][:6]) == ("4 piercing plus 1d6 acid", "Hit: 4")


@pytest.mark.parametrize(
    ("written", "damage"),
    [("5 (Id6 + 2)", "1d6+2"), ("5 (1 d6 + 2)", "1d6+2"), ("5 (1d6 2)", "1d6+2"), ("1 (1d6 2)", "1d6-2")],
)
def test_slips_of_scanning_are_put_right(written, damage):
    assert entry(f"Peck. {MELEE}{written} acid damage.")["attacks"][0]["damage"] == f"{damage} acid"


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (f"The mudlark coughs soot in a 20-foot cone. Each creature in that area {SAVE} fall prone.", {"area": "cone 20", "range": "self"}),
        (f"Each non-plant creature within 30 feet of the mudlark that can hear it {SAVE} fall prone.", {"within": 30, "only": ["not is plant", "can-hear"]}),
        (f"The mudlark points at up to two creatures within 60 feet. Each target {SAVE} fall prone.", {"range": 60, "targets": 2}),
        (f"One creature charmed by the mudlark {SAVE} fall prone.", {"targets": 1, "only": ["has-mine charmed"]}),
        (f"The mudlark lobs mud at a point within 90 feet. Each creature within 10 feet of that point {SAVE} fall prone.", {"range": 90, "area": "sphere 10"}),
        ("Constitution Saving Throw: DC 12, each enemy in a 10-foot Emanation. Failure: The target has the Prone condition.", {"within": 10, "affects": "foes"}),
    ],
)  # fmt: skip
def test_whom_an_ability_takes(text, keys):
    assert gust(text) == {"name": "Gust", "ability": True, "printed": text, "do": [con(PRONE)], **keys}


@pytest.mark.parametrize(
    "text",
    [
        "The mudlark hums a sad tune.",
        "The mudlark anoints 1 friend. The target regains 5 hit points.",
        f"When it dies, the mudlark coughs. Each creature within 10 feet of it {SAVE} fall prone.",
        f"The mudlark marks 2 spots, which burst at the end of its next turn. Each creature in that area {SAVE} fall prone.",
        f"The mudlark digs a pit. Any creature that enters the pit {SAVE} fall prone.",
        f"Each creature in a hat within 10 feet takes 3 fire damage and {SAVE} fall prone.",
        f"Each creature within 10 feet {SAVE} take 3 fire damage. Wearing a hat reduces the damage by half.",
    ],
)
def test_an_ability_with_an_unread_beginning_is_not_played(text):
    assert (gust(text).get("do"), gust(text)["text"]) == (None, text)


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("makes one Peck attack and two Kick attacks.", [["Peck", "Kick", "Kick"]]),
        ("makes two attacks: one with its peck and one with its kick or one with its sling.", [["Peck", ["Kick", "Sling"]]]),
        ("makes two attacks: one with its peck and one with its kick or two with its sling.", [["Peck", "Kick"], ["Sling", "Sling"]]),
        ("makes two Peck attacks, two Kick attacks, or one Sling attack.", [["Peck", "Peck"], ["Kick", "Kick"], ["Sling"]]),
        ("can use its Gust. It then attacks twice with its kick.", [["Gust", "Kick", "Kick"]]),
        ("makes two Kick attacks. It can replace one attack with a use of Gust.", [["Kick", ["Kick", "Gust"]]]),
        ("makes two attacks, using Peck or Sling in any combination.", [[["Peck", "Sling"], ["Peck", "Sling"]]]),
        ("makes two melee attacks, only one of which can be a peck.", [["melee", "Kick"]]),
    ],
)  # fmt: skip
def test_a_multiattack_is_read(text, routines):
    read = entry(
        f"Multiattack. The mudlark {text}",
        f"Peck. {MELEE}4 piercing damage.",
        f"Kick. {MELEE}2 bludgeoning damage.",
        "Sling. Ranged Weapon Attack: +3 to hit, range 30/120 ft., one target. Hit: 2 bludgeoning damage.",
        f"Gust. Each creature within 10 feet of the mudlark {SAVE} fall prone.",
    )
    assert (read["routines"], read.get("effects", [])) == (routines, [])


def test_an_unread_multiattack_is_unplayed_but_gives_its_number():
    game = fight(
        "Multiattack. The mudlark makes two attacks for every egg that it has laid.", f"Peck. {MELEE}4 acid damage."
    )
    game.do("attack Ann Peck d20=t18", "attack Ann Peck d20=t18")
    assert (game["Ann"]["hp"], game["Mudlark"]["unplayed"]) == (42, ["Multiattack"])


def test_two_hits_bring_on_the_multiattacks_rider():
    game = fight(
        "Multiattack. The mudlark makes two Peck attacks. If both attacks hit one creature, the target is knocked prone.",
        f"Peck. {MELEE}4 piercing damage.",
    )
    game.do("attack Ann Peck d20=t18")
    assert "prone" not in game["Ann"]["conditions"]
    game.do("attack Ann Peck d20=t18")
    assert "prone" in game["Ann"]["conditions"]


def test_a_full_beak_pecks_nobody_else():
    game = fight(
        f"Peck. {MELEE}4 piercing damage, and the target is grappled (escape DC 11). Until this grapple ends, "
        "the target takes 2 acid damage at the start of each of its turns, and the mudlark can't peck another target."
    )
    game.do("attack Ann Peck d20=t18", "next", "next", "engage Mudlark", "next")
    assert game["Ann"]["hp"] == 44
    assert game.refusal("attack Bob Peck")
    game.do("attack Ann Peck d20=t2")


@pytest.mark.parametrize(("second", "left"), [(11, ["petrified"]), (12, [])])
def test_a_second_save_settles_a_staged_effect(second, left):
    game = fight(
        "Peck. Melee Attack Roll: +5, reach 5 ft. Hit: 4 Piercing damage, and the target is subjected to the following "
        "effect. Constitution Saving Throw: DC 12. First Failure: The target has the Restrained condition and repeats "
        "the save at the end of its next turn. Second Failure: The target has the Petrified condition for 1 hour."
    )
    game.do("attack Ann Peck d20=t18,t5", "next")
    assert list(game["Ann"]["conditions"]) == ["restrained"]
    game.do(f"next d20=t{second}")
    assert list(game["Ann"]["conditions"]) == left


def test_a_sleeper_who_is_woken_stays_poisoned():
    game = fight(
        f"Peck. {MELEE}4 piercing damage, and the target {SAVE} be poisoned for 1 hour. If the save fails by 5 or more, "
        "the target is also unconscious while poisoned in this way. The target wakes up if it takes damage."
    )
    game.do("attack Ann Peck d20=t18,t7")
    assert "unconscious" in game["Ann"]["conditions"]
    game.do("damage Ann 1")
    assert {"unconscious", "poisoned"} & set(game["Ann"]["conditions"]) == {"poisoned"}


@pytest.mark.parametrize(("hp", "is_stable"), [(6, True), (4, False)])
def test_only_the_venom_leaves_its_victim_stable(hp, is_stable):
    game = fight(
        f"Peck. {MELEE}4 piercing damage, and the target {SAVE} take 3 poison damage. "
        "If the poison damage reduces the target to 0 hit points, the target is stable but blinded for 1 hour."
    )
    game.do(f"set Ann hp={hp}", "attack Ann Peck d20=t18,t2")
    assert ("blinded" in game["Ann"]["conditions"]) == is_stable


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_breaths_share_their_recharge(gap):
    game = fight(
        f"Breath Weapons (Recharge 6). The mudlark uses one of the following breath weapons.{gap}"
        f"Soot Breath. The mudlark exhales soot in a 15-foot cone. Each creature in that area {SAVE} take 5 fire damage."
        f"{gap}Slush Breath. The mudlark exhales slush in a 15-foot cone. Each creature in that area {SAVE} fall prone."
    )
    game.do('cast "Soot Breath" Ann d20=t2', "next", "next", "next d6=1")
    assert (game["Ann"]["hp"], game.refusal('cast "Slush Breath" Ann')) == (45, "not-recharged")


def test_legendary_and_lair_actions():
    read = entry(
        f"Peck. {MELEE}4 piercing damage.",
        "Legendary Actions",
        "The mudlark can take 2 legendary actions, choosing from the options below.",
        "Jab. The mudlark makes one peck attack.",
        f"Stamp (Costs 2 Actions). Each creature within 5 feet of the mudlark {SAVE} fall prone.",
        "Sulk. The mudlark remembers a better pond.",
        "Lair Actions",
        f"Slick Mud. Each creature within 30 feet of the mudlark {SAVE} fall prone.",
    )
    jab, stamp, sulk = read["legendary_actions"]
    assert (read["legendary"], jab["does"], stamp["does"], stamp["cost"]) == (2, "Peck", "Stamp", 2)
    assert (sulk["text"], read["lair_actions"][0]["do"]) == ("The mudlark remembers a better pond.", [con(PRONE)])


def test_an_action_that_only_casts_gives_its_spells():
    read = entry(
        "Spellcasting. The mudlark casts one of these spells (spell save DC 12, +4 to hit with spell attacks): "
        "At Will: Light, Shatter (level 3 version)",
        "Bonus Actions",
        "Mutter (2/Day). The mudlark casts Bane or Bless, using the same spellcasting ability as Spellcasting.",
    )
    shared = {"uses": 2, "supply": "Mutter", "time": "bonus"}
    assert (read["attacks"], read["spell_dc"]) == ([], 12)
    assert read["spells"] == [
        {"name": "Light"},
        {"name": "Shatter", "cast_at": 3},
        {"name": "Bane", **shared},
        {"name": "Bless", **shared},
    ]


def test_exhaustion_grows_a_level_at_a_time():
    game = fight(
        "Multiattack. The mudlark makes two Peck attacks.",
        f"Peck. {MELEE}4 piercing damage, and the target gains one level of exhaustion.",
    )
    game.do("attack Ann Peck d20=t18", "attack Ann Peck d20=t18")
    assert game.session.fight["b"].condition("exhaustion").level == 2


def test_the_body_of_a_trait_is_read_alone():
    assert read_steps([f"The creature {SAVE} fall prone.", "It rains."], "Mudlark") == ([con(PRONE)], ["It rains."])


@pytest.mark.parametrize(
    "words", ["prone and ", "the target is blinded and ", "if it is Large ", "1 fire damage plus ", "mud ", "One. "]
)
def test_an_endless_text_is_left_to_the_gm(words):
    endless = f"{words * 300}what."
    read = entry(
        f"Multiattack. The mudlark makes {endless}",
        f"Peck. {MELEE}{endless}",
        f"Gust. The mudlark spits {endless}",
    )
    assert all(attack["text"] for attack in read["attacks"])
    assert read["spells"][0]["text"].endswith(endless) and "do" not in read["spells"][0]


def test_prose_after_a_list_of_spells_makes_no_name_that_is_too_long():
    spells = read_spell_lists(f"At will: light, fly {'and so on ' * 20}")["spells"]
    assert [len(spell["name"]) for spell in spells] == [len("Light"), LONGEST_NAME]
