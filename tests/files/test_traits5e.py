"""Traits and one-off actions are known by their text, here in home-made stat blocks."""

import pytest

from rules.dnd5e.fields import read_spell
from rules.dnd5e.system import DND5E
from saves.importers.traits5e import built_in_action, catalogue, read_senses, read_trait
from saves.importers.traits5e.patterns import match
from tests.playing import Game

WHO = "Bog Lurker"


def played(text, name="Oddity", usage="", who=WHO, **more):
    """The trait's one effect, without its name and its wording."""
    (effect,) = read_trait(name, usage, text, who, **more)["effects"]
    DND5E.fields.effect(effect)
    assert (effect.pop("name"), effect.pop("printed")) == (name, text)
    return effect


def is_unplayed(text, name="Oddity", usage="", **more):
    effects = read_trait(name, usage, text, WHO, **more).get("effects", [])
    return len(effects) == 1 and effects[0].keys() == {"name", "text", "matters"} and text in effects[0]["text"]


@pytest.mark.parametrize(
    "text",
    [
        "Any creature within 5 feet of the lurker that hits it with a melee attack takes 5 (2d4) acid damage.",
        "A creature that hits the bog lurker with a melee attack roll takes 5 (2d4) Acid damage.",
        "When a creature hits the lurker with a melee attack while within 5 ft. of her, the attacker takes 2d4 acid damage",
    ],
)
def test_retaliation_is_known_by_its_text(text):
    assert played(text) == {"triggers": [{"on": "struck", "when": ["melee", "linked"], "do": [{"damage": "2d4 acid"}]}]}


@pytest.mark.parametrize(
    "text",
    [
        "When the lurker dies, it bursts in a spray of mud. Each creature within 15 feet of it must make a DC 12 "
        "Dexterity saving throw, taking 9 (2d8) cold damage on a failed save, or half as much damage on a successful one.",
        "The lurker explodes when it dies. Dexterity Saving Throw: DC 12, each creature in a 15-foot Emanation "
        "originating from the lurker. Failure: 9 (2d8) Cold damage. Success: Half damage.",
    ],
)
def test_a_death_burst_in_either_layout(text):
    save = {"save": "dex", "dc": 12, "damage": "2d8 cold", "half": True}
    assert played(text) == {"triggers": [{"on": "death", "do": [{"do": [save], "to": "within 15"}]}]}


def test_an_aura_takes_its_body_from_the_grammar():
    effect = played(
        "Any creature that ends its turn within 20 feet of the lurker must succeed on a DC 13 Strength saving throw or "
        "be knocked prone."
    )
    save = {"save": "str", "dc": 13, "fail": [{"apply": "prone"}]}
    assert effect == {"reach": 20, "triggers": [{"on": "turn-end", "do": [save]}]}


CHARGE = (
    "If the lurker moves at least 15 feet straight toward a target and then hits it with a snout attack on the same "
    "turn, the target takes an extra 4 (1d8) bludgeoning damage."
)


def test_a_charge_takes_its_attack_and_its_dice_from_the_text():
    extra = {"on": "hitting", "when": ["charged", "with snout"], "do": [{"extra": "1d8 bludgeoning"}]}
    assert played(CHARGE, names=["Snout"]) == {"triggers": [extra]}


def test_a_charge_with_an_attack_that_the_creature_lacks_is_unplayed():
    assert is_unplayed(CHARGE, names=["Bite"])


def test_advantage_on_saves_lists_what_it_is_against():
    effect = played("The lurker has advantage on saving throws against disease and against being stunned or charmed.")
    assert [modifier["when"] for modifier in effect["modifiers"]] == [["against disease"], ["against stunned|charmed"]]


def test_one_trait_may_hold_lore_and_two_formulas():
    effect = played(
        "The lurker can move through a space as narrow as 2 inches wide. It ignores difficult terrain. While in bright "
        "light, it has disadvantage on attack rolls."
    )
    assert {(modifier["to"], modifier["gives"]) for modifier in effect["modifiers"]} == {
        ("terrain", "free"),
        ("attack", "disadvantage"),
    }


def test_a_reaction_in_the_2024_layout():
    effect = played(
        "Trigger: The lurker is hit by a melee attack roll while holding a weapon. Response: The lurker adds 4 to its AC "
        "against that attack, possibly causing it to miss.",
        time="reaction",
    )
    assert effect == {"triggers": [{"on": "would-be-hit", "cost": "reaction", "when": "melee", "do": [{"deflect": 4}]}]}


def test_plain_regeneration_is_a_key_and_a_conditional_one_an_effect():
    plain = (
        "The lurker regains 7 hp at the start of its turn. If it takes cold or thunder damage, this trait doesn't "
        "function at the start of its next turn. It dies only if it starts its turn with 0 hp and doesn't regenerate."
    )
    assert read_trait("Knit", "", plain, WHO) == {
        "regeneration": {"hp": 7, "unless": ["cold", "thunder"], "at_zero": True}
    }
    (trigger,) = played("The lurker regains 7 hit points at the start of its turn while it is underwater.")["triggers"]
    assert "self in water" in trigger["when"]


@pytest.mark.parametrize(("usage", "times"), [("2/Day", 2), ("4/Day, or 5/Day in Lair", 4), ("", 3)])
def test_legendary_resistance_is_counted_from_its_bracket(usage, times):
    text = "If the lurker fails a saving throw, it can choose to succeed instead."
    assert read_trait("Stubborn", usage, text, WHO) == {"legendary_resistance": times}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Pack Tactics", "The lurker has advantage on attack rolls while it stands on a lily pad."),
        ("Magic Resistance", "The lurker has advantage on saving throws against spells cast by gnomes."),
        ("Regeneration", "The lurker regains 5 hit points at the start of its turn if it has eaten a frog."),
        ("Keen Smell", "The lurker has advantage on Wisdom (Perception) checks and on attack rolls."),
        ("False Appearance", "While it remains motionless, it is indistinguishable from a log, and is immune to fire."),
        (
            "Slime",
            "A creature that hits the lurker with a melee attack takes 3 (1d6) acid damage. This works only at night.",
        ),
        ("Slime", "A creature that hits the lurker with a melee attack takes 3 (1d6) soggy damage."),
    ],
)
def test_a_familiar_name_with_other_words_is_unplayed(name, text):
    assert is_unplayed(text, name)


def test_a_limit_that_the_formula_cannot_keep_makes_it_unplayed():
    text = "A creature that hits the lurker with a melee attack takes 3 (1d6) acid damage."
    assert is_unplayed(text, usage="2/Day")
    assert is_unplayed(text, time="reaction")


@pytest.mark.parametrize(
    "text",
    [
        "The lurker can breathe air and water.",
        "The lurker has advantage on Wisdom (Perception) checks that rely on ripples.",
        "While the lurker remains motionless, it is indistinguishable from a tussock.",
    ],
)
def test_lore_adds_nothing(text):
    assert read_trait("Oddity", "", text, WHO) == {}


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("When the lurker dies, its killer forgets a name.", ["death"]),
        ("Whenever the lurker takes fire damage, it sulks.", ["damaged"]),
        ("A creature that hits the lurker loses a boot.", ["struck"]),
        ("Frogs obey the lurker.", ["turn-start"]),
    ],
)
def test_what_is_unplayed_is_shown_when_its_words_suggest(text, events):
    assert read_trait("Oddity", "", text, WHO)["effects"][0]["matters"] == events


def test_a_russian_trait_is_played_and_keeps_its_wording():
    text = "Существо, которое касается тролля или попадает по нему рукопашной атакой, находясь в пределах 5 фт. от него, получает 5 (2к4) урона кислотой."
    assert played(text, "Едкая кожа", who="Тролль")["triggers"][0]["do"] == [{"damage": "2d4 acid"}]
    assert is_unplayed("Лягушки слушаются тролля.")


def test_a_manticore_runs_out_of_spikes():
    game = Game("party: [{name: Ann, ac: 15, hp: 9, initiative: 1}]\nfoes: [{name: Manticore, initiative: 9}]", "start")
    for _ in range(8):
        game.do(*['attack Ann "Tail Spike" d20=t2'] * 3, "next", "next")
    assert game.refusal('attack Ann "Tail Spike"')


def test_senses():
    assert read_senses("blindsight 10 ft., darkvision 60 ft.") == {"traits": ["darkvision", "blindsight"]}
    assert read_senses("истинное зрение 120 фт.") == {"traits": ["truesight"]}
    assert read_senses("passive Perception 10") == {}


CROAK = (
    "For 2 minutes, the lurker can utter a special command or warning whenever a nonhostile creature that it can see "
    "within 60 feet of it makes an attack roll or a saving throw. The creature can add a d6 to its roll provided it can "
    "hear and understand the lurker. A creature can benefit from only one Croak die at a time. This effect ends if the "
    "lurker is incapacitated."
)


def test_a_one_off_action_takes_its_numbers_from_the_text():
    keys = built_in_action("Croak", "", CROAK, WHO)
    spell = read_spell({"name": "Croak"} | {key: value for key, value in keys.items() if value is not None})
    assert (spell.text, spell.printed) == ("", CROAK)
    (step,) = keys["do"]
    assert (step["lasts"], step["effect"]["reach"], step["effect"]["modifiers"][0]["add"]) == ("2 minutes", 60, "d6")


def test_an_action_that_only_shares_a_name_is_not_built_in():
    assert built_in_action("Leadership", "", "The lurker leads by example.", WHO) is None
    assert built_in_action("Leadership", "", f"{CROAK} It then falls asleep.", WHO) is None


@pytest.mark.parametrize("shelf", [path.stem for path in catalogue.FOLDER.glob("*.yaml") if path.stem != "parts"])
def test_every_formula_loads_and_matches_no_endless_sentence(shelf):
    endless = "while " + "the it, and a creature that " * 200
    for _, source in catalogue.entries(shelf):
        formula = catalogue.parse(source)
        assert all(match(pattern, endless) is None for pattern in (*formula.required, *formula.optional))
