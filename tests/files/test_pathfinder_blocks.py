from pathlib import Path

import pytest
from attrs import evolve

from rules.pathfinder import spell_list
from rules.pathfinder.fields import SHEET_FIELDS
from rules.text.phrase import BadInput
from saves.importers import text_pathfinder
from tests.playing import Game, Screen

HAG = """Fen Hag CR 6
NE Medium monstrous humanoid (aquatic)
Init +1; Senses Perception +9
Aura stench (DC 15, 10 rounds)
DEFENSE
AC 19, touch 12, flat-footed 18 (+3 armor, +1 deflection, +1 Dex, +4 natural)
hp 50 (7 HD; 4d10+3d8+14); regeneration 2 (fire or good weapons), fast healing 1
Fort +6, Ref +6, Will +7
Defensive Abilities evasion, channel resistance +2; Immune poison, mind-affecting effects; SR 17
Weaknesses vulnerability to cold, light blindness
OFFENSE
Speed 30 ft.
Melee greataxe +9 (1d12+4/x3) or bite +9 (1d6+3 plus 1d6 acid and poison), 2 claws +9 (1d4+3 plus grab)
Special Attacks rend (2 claws, 1d4+4), sneak attack +1d6, channel negative energy 4/day (DC 12, 2d6)
Spell-Like Abilities (CL 7th; concentration +8)
At will—daze (DC 11)
3/day—fog cloud
Cleric Spells Prepared (CL 3rd; concentration +5)
2nd—hold person (2, DC 14)
1st—blessD, cause fear (DC 13)
0 (at will)—guidance
D domain spell; Domains Evil, Water
STATISTICS
Str 17, Dex 12, Con 14, Int 10, Wis 14, Cha 12
Base Atk +6; CMB +9 (+13 grapple); CMD 21 (23 vs. bull rush and disarm, can't be tripped)
Feats Cleave, Power AttackB, Toughness, Weapon Focus (claw)
Skills Bluff +8, Sense Motive +5
SPECIAL ABILITIES
Poison (Ex) Bite—injury; save Fort DC 15; frequency 1/round for 6 rounds;
effect 1d2 Con; cure 2 consecutive saves.
Evil Eye (Su) One creature within 30 feet is cursed.
"""


@pytest.fixture(scope="module")
def entry():
    return text_pathfinder.read(HAG)[0].entry


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("alignment", "NE"),
        ("subtype", "aquatic"),
        ("armor_bonus", 3),
        ("deflection_bonus", 1),
        ("hit_dice", "4d10+3d8+14"),
        ("regeneration", "2 (fire or good weapons)"),
        ("fast_healing", "1"),
        ("sr", "17"),
        ("vulnerable", ["cold"]),
        ("immune", ["poison", "mind-affecting", "trip"]),
        ("traits", ["cleave", "power attack", "evasion"]),
        ("cmb_for", {"grapple": 13}),
        ("cmd_for", {"bullrush": 23, "disarm": 23}),
        ("routines", [["Greataxe"], ["Bite", "Claws"]]),
        ("caster_level", 3),
        ("concentration", 5),
        ("spellcasting", "wis"),
        ("skills", {"perception": 9, "bluff": 8, "sense motive": 5}),
    ],
)
def test_a_block_gives_its_rules(entry, key, value):
    assert entry[key] == value


def test_an_attack_has_its_riders_and_its_hands(entry):
    assert [(attack["plus"], attack["two_handed"]) for attack in entry["attacks"]] == [
        ([], True),
        (["poison"], False),
        (["grab"], False),
    ]


def test_what_is_no_attack_among_attacks_is_kept():
    found = text_pathfinder.read(HAG.replace("greataxe +9 (1d12+4/x3)", "sting +9 melee (1d4), see below"))[0]
    assert (found.entry["attacks"][0]["name"], found.unused) == ("Sting", ["Melee see below"])


def test_two_attacks_of_one_name_keep_their_own_dice():
    attacks = text_pathfinder.read(HAG.replace("2 claws +9", "bite +9"))[0].entry["attacks"]
    assert [(attack["name"], attack["damage"][:5]) for attack in attacks[1:]] == [
        ("Bite", "1d6+3"),
        ("Bite 2", "1d4+3"),
    ]


def test_a_sign_may_stand_apart_from_its_number():
    assert text_pathfinder.read(HAG.replace("Init +1", "Init – 1"))[0].entry["initiative_bonus"] == -1


def test_a_wound_is_kept():
    assert text_pathfinder.read(HAG.replace("+14);", "+14) (currently 12);"))[0].entry["hp"] == "12/50"


def test_a_spell_list_gives_levels_dcs_and_counts(entry):
    assert entry["spells"] == [
        {"name": "Daze", "dc": 11, "at_will": True, "caster_level": 7},
        {"name": "Fog cloud", "uses": 3, "caster_level": 7},
        {"name": "Hold Person", "level": 2, "dc": 14, "uses": 2},
        {"name": "Bless", "level": 1, "uses": 1},
        {"name": "Cause Fear", "level": 1, "dc": 13, "uses": 1},
        {"name": "Guidance", "level": 0},
    ]


def test_spells_known_share_the_slots_of_their_level():
    block = HAG.replace("Cleric Spells Prepared", "Sorcerer Spells Known").replace("1st—", "1st (5/day)—")
    entry = text_pathfinder.read(block)[0].entry
    assert (entry["slots"], entry["spellcasting"]) == ({"1": 5}, "cha")


def test_what_is_not_played_is_listed():
    assert Game(HAG)["Fen Hag"]["unplayed"] == ["cleave", "stench", "light blindness", "evil eye", "Fog cloud"]


def test_an_export_reads_back_to_the_same_creature():
    commands = (
        "damage Fen 4 con",
        "damage Fen 3 nonlethal",
        "set Fen str=20 sneak_attack=2d6",
        "condition Fen blessed ac=1 type=luck",
    )
    screen = Screen(HAG).command(*commands).press("<ctrl+s>out.yaml<enter>")
    reopened = Game(Path("out.yaml").read_text(encoding="utf-8"))
    assert reopened.state == screen.state
    assert reopened.session.fight["a"].sheet == evolve(screen.session.fight["a"].sheet, last_nonlethal=0)


def test_a_row_of_too_many_attack_bonuses_is_refused():
    with pytest.raises(BadInput):
        SHEET_FIELDS["attacks"]([{"name": "Sword", "bonus": "/".join("1" * 13)}])


@pytest.mark.parametrize("level", [1, 20])
def test_every_built_in_spell_is_cast_and_runs_its_course(level):
    line_up = f"""
system: pathfinder
party: [{{name: Ann, at: A1, initiative: 9, hp: 900, ac: 10, level: {level}, spellcasting: int}}]
foes: [{{name: Orc, at: B1, initiative: 1, hp: 900, ac: 1, cmd: 1, saves: {{fort: -30, ref: -30, will: -30}}}}]
"""
    for name in spell_list.at_level(level):
        game = Game(line_up, "start", f'! cast "{name}" Orc at=B1', "next", "next", "next", "next")
        assert game.state["round"] == 3, name


def test_a_line_that_says_more_than_its_numbers_is_kept_whole():
    text = text_pathfinder.read(HAG.replace("Speed 30 ft.", "Speed 30 ft.; swamp stride"))[0].entry["text"]
    assert "swamp stride" in text and "Init" not in text
