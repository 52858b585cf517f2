import itertools

import pytest

from rules.dnd5e.stand_ins.classes import BUILDS as DND5E
from rules.dnd5e.vocabulary import CLASSES
from rules.pathfinder.stand_ins.classes import BUILDS as PATHFINDER
from tests.simulation.simulating import Prepared

THUG = "{name: Thug, ac: 12, hp: 30, attacks: [{name: Club, bonus: 4, damage: 1d6+2}]}"


def hero(keys, *commands, system="5e"):
    return Prepared(f"system: {system}\nparty: [{{name: Ann, {keys}}}]\nfoes: [{THUG}]", *commands)


def names(things):
    return [thing.name for thing in things]


@pytest.mark.parametrize(
    ("system", "name"), [*itertools.product(("5e", "5e-2024"), CLASSES), *(("pathfinder", n) for n in PATHFINDER)]
)
def test_every_class_has_a_stand_in_at_every_level_that_fracas_plays_whole(system, name):
    party = ", ".join(f"{{name: L{level}, class: {name}, level: {level}}}" for level in range(1, 21))
    prepared = Prepared(f"system: {system}\nparty: [{party}]\nfoes: [{THUG}]")
    heroes = prepared.fight.people[:20]
    assert [prepared.role(creature.name) for creature in heroes] == [f"{name} {level}" for level in range(1, 21)]
    assert all(lower.max_hp < higher.max_hp for lower, higher in itertools.pairwise(heroes))
    for creature in heroes:
        assert creature.sheet.attacks and creature.ac >= 12
        assert all(spell.level is not None or spell.ability for spell in creature.sheet.spells)
        assert set(prepared.session.system.views.unplayed(creature)) <= {"Flame Strike"}  # which is played in part


@pytest.mark.parametrize("level", [1, 7, 20])
@pytest.mark.parametrize(("system", "builds"), [("5e", DND5E), ("pathfinder", PATHFINDER)])
def test_every_stand_in_wins_a_fight_that_it_can_outlast(system, builds, level):
    for name in builds:
        prepared = hero(f"class: {name}, level: {level}, hp: 900", system=system)
        assert prepared.play(1).wins == {"party": 1}, name


@pytest.mark.parametrize(
    ("keys", "slots"),
    [
        ("class: wizard, level: 1", [2]),
        ("class: cleric, level: 5", [4, 3, 2]),
        ("class: bard, level: 10", [4, 3, 3, 3, 2]),
        ("class: druid, level: 20", [4, 3, 3, 3, 3, 2, 2, 1, 1]),
        ("class: paladin, level: 1", []),
        ("class: paladin, level: 5", [4, 2]),
        ("class: ranger, level: 17", [4, 3, 3, 3, 1]),
    ],
)
def test_slots_follow_the_class_tables(keys, slots):
    assert hero(keys)["Ann"].sheet.slots == {str(level): count for level, count in enumerate(slots, 1)}


def test_a_warlock_has_pact_slots():
    assert [hero(f"class: warlock, level: {n}")["Ann"].sheet.slots for n in (1, 5, 11)] == [
        {"1": 1},
        {"3": 2},
        {"5": 3},
    ]


def test_a_fighter_of_the_fifth_level():
    ann = hero("class: fighter, level: 5")["Ann"]
    assert (ann.hp, ann.ac, ann.sheet.abilities["str"], ann.sheet.saves) == (44, 19, 18, {"str": 7, "con": 5})


def test_a_pathfinder_fighter_and_wizard_of_the_sixth_level():
    ann = hero("class: fighter, level: 6", system="pathfinder")["Ann"]
    # +6/+1, Str 20, a +1 sword, Weapon Focus and one step of weapon training
    assert ann.sheet.attacks[0].bonus == (14, 9)
    assert (ann.hp, ann.sheet.saves) == (52, {"fort": 8, "ref": 5, "will": 4})
    wizard = hero("class: wizard, level: 6", system="pathfinder")["Ann"]
    assert wizard.sheet.slots == {"1": 3 + 1 + 2, "2": 3 + 1 + 1, "3": 2 + 1 + 1}  # the table, its school, Int 20


def test_what_the_gm_gave_is_kept():
    given = "ac: 11, hp: 9/31, abilities: {int: 20}, saves: {dex: 9}, attacks: [{name: Cane, bonus: 1, damage: 1d4}]"
    ann = hero(f"class: wizard, level: 5, {given}, spells: [Web], slots_used: {{3: 2}}")["Ann"]
    assert (ann.ac, ann.hp, ann.max_hp, names(ann.sheet.attacks)) == (11, 9, 31, ["Cane"])
    assert (ann.sheet.saves["dex"], ann.sheet.saves["int"], ann.sheet.slots_used) == (9, 8, {"3": 2})
    assert {"Web", "Fireball"} <= set(names(ann.sheet.spells))


@pytest.mark.parametrize(("system", "most"), [("5e", 44), ("pathfinder", 44)])
def test_the_damage_that_a_hero_has_taken_counts_but_does_not_fell_her(system, most):
    assert hero("class: fighter, level: 5", "damage Ann 30", system=system)["Ann"].hp == most - 30
    assert hero("class: fighter, level: 5", "damage Ann 300", system=system)["Ann"].hp == 1


def test_a_spell_that_was_remembered_from_play_is_not_her_whole_sheet():
    prepared = hero("class: cleric, level: 3, ac: 16, hp: 20, initiative: 30", "start", "cast Bane Thug dc=15")
    assert prepared.role("Ann") == "cleric 3"
    assert names(prepared["Ann"].sheet.spells)[0] == "Bane" and prepared["Ann"].sheet.spell_dc == 15


def test_a_druid_in_wild_shape_stays_a_beast_with_a_stand_in_inside():
    commands = ("start", 'cast "Wild Shape" form=Wolf', "damage Ann 3")
    ann = hero("class: druid, level: 4, initiative: 30", *commands)["Ann"]
    assert (names(ann.sheet.attacks), ann.hp, ann.sheet.true_form.max_hp) == (["Bite"], 8, 31)


def test_a_hero_with_all_her_numbers_is_played_as_written():
    prepared = hero("class: fighter, level: 5, ac: 18, hp: 40, abilities: {str: 18}, attacks: [Longsword]")
    assert prepared.role("Ann") is None and prepared.fight == prepared.session.fight


@pytest.mark.parametrize("system", ["5e", "pathfinder"])
@pytest.mark.parametrize(
    ("keys", "role"),
    [
        ("class: Волшебница, level: 3", "wizard 3"),
        ("class: жрец, level: 30", "cleric 20"),
        ("class: Rogue (Thief), level: 2", "rogue 2"),
        ("class: Fighter 2 / Wizard 3", "wizard 5"),
        ("level: 4", "fighter 4, class guessed"),
        ("class: oracle, level: 4, spells: [Bless]", "cleric 4, class guessed"),
    ],
)
def test_a_class_is_read_as_people_write_it(system, keys, role):
    assert hero(keys, system=system).role("Ann") == role


@pytest.mark.parametrize("system", ["5e", "pathfinder"])
def test_it_says_what_it_needs_and_for_whom(system):
    party = "[Ann, Bob, {name: Cid, class: rogue, ac: 14, hp: 9}]"
    assert Prepared(f"system: {system}\nparty: {party}\nfoes: [Zzyzx, {{name: Wall, hp: 9}}]").needs == [
        "Ann, Bob: give a class and a level (class=fighter level=5), or hit points, AC and attacks.",
        "Cid: give a level (level=5), or hit points, AC and attacks.",
        "Zzyzx: give hit points, AC, an attack with its numbers.",
        "Wall: give AC, an attack with its numbers.",
    ]


def test_gurps_needs_a_hero_s_own_attack():
    prepared = Prepared("system: gurps\nparty: [{name: Ann, st: 12}]\nfoes: [{name: Orc, st: 12}]")
    assert prepared.needs == ["Ann: give an attack with its numbers."]
    assert prepared.doubts == ["Orc: no attack with numbers is listed, so the odds may be too high."]


def test_a_foe_with_no_attack_is_named_unless_the_bestiary_made_it_so():
    foes = "[{name: Boss, ac: 15, hp: 90, attacks: [Doom Ray]}, Frog]"
    prepared = Prepared(f"party: [{{name: Ann, class: monk, level: 1}}]\nfoes: {foes}")
    assert prepared.doubts == ["Boss: no attack with numbers is listed, so the odds may be too high."]
    assert prepared.member("Boss").unplayed == ("Doom Ray",)


def test_nothing_is_needed_of_those_who_have_gone_but_two_sides_are():
    assert Prepared(f"party: [Ann, {THUG}]\nfoes: [Orc]", "flee Ann").needs == []
    assert Prepared("foes: [2 orcs]").needs == ["A forecast needs two sides."]


@pytest.mark.parametrize("system", ["5e", "pathfinder"])
def test_a_caster_with_no_level_is_played_as_written_and_named_if_her_slots_are_not_known(system):
    keys = "ac: 12, hp: 90, spells: [Magic Missile]"
    whole = hero(f"{keys}, slots: {{1: 30}}", system=system)
    assert (whole.role("Ann"), whole.doubts) == (None, []) and whole.play(1).dealt["a"] > 0
    assert hero(f"{keys}, spell_dc: 13", system=system).doubts == [
        "Ann: played only as written; with a level, a stand-in would fill the gaps."
    ]
