import pytest

from app.session import Done
from rules.core.effect import TransformStep, every_step
from rules.dnd5e.vocabulary import VOCABULARY
from saves.library import srd
from saves.library.bestiary import Bestiary
from saves.library.srd_corrections import FEATURE_GROUPS
from tests.playing import Game

LIBRARY = Bestiary()
DUMMY = "party: [{name: Dummy, ac: 10, hp: 100000, initiative: 1}]\n"
CLASS_FEATURES = (
    *("Rage", "Sneak Attack", "Divine Smite", "Action Surge", "Uncanny Dodge", "Evasion", "Wild Shape"),
    *("Cunning Action", "Unarmored Movement", "Fast Movement", "Extra Attack", "War Caster"),
)


def overruled(game, line):
    outcome = game.session.run(f"! {line}")
    assert isinstance(outcome, Done), f"{line}: {game.words(outcome.reason)}"
    return "\n".join(game.words(fact.phrase) for fact in outcome.facts)


def test_every_monster_joins_and_uses_all_that_it_has():
    names, attacks = list(LIBRARY.names("5e", "creature")), 0
    for name in names:
        game = Game(DUMMY, f'add Foe from="{name}" initiative=9', "start", "link b a")
        foe = game.session.fight["b"]
        assert foe.hp > 0 and foe.ac > 0, name
        for attack in foe.sheet.attacks:
            assert "attacks Dummy" in overruled(game, f'attack a "{attack.name}" d20=19'), name
            attacks += 1
        for spell in foe.sheet.spells:
            forms = [step.transform for step in every_step(spell.do) if isinstance(step, TransformStep)]
            form = " form=Wolf" if ("any",) in forms else ""
            assert spell.name in overruled(game, f'b: cast "{spell.name}" a{form}'), name
        for deed in foe.sheet.legendary_actions:
            overruled(game, f'legendary b "{deed.name}"' + (" a" if deed.does or deed.do else ""))
    assert len(names) > 320 and attacks > 500


def test_every_spell_is_cast():
    names = list(LIBRARY.names("5e", "spell"))
    for name in names:
        game = Game(
            DUMMY + "foes: [{name: Witch, hp: 500, initiative: 9, spell_dc: 15, spell_attack: 7, level: 17}]", "start"
        )
        form = " form=Wolf" if name in ("Animal Shapes", "Polymorph", "Shapechange", "True Polymorph") else ""
        assert name in overruled(game, f'cast "{name}" Dummy{form}')
    assert len(names) == 319


def test_every_weapon_works_out_its_numbers():
    names = list(LIBRARY.names("5e", "weapon"))
    for name in names:
        game = Game(f"party: [{{name: Ann, level: 1, abilities: {{str: 16, dex: 16}}, attacks: ['{name}']}}]")
        assert game["Ann"]["attacks"][0]["bonus"] == 5, name
    assert len(names) == 37


@pytest.mark.parametrize("shelf", ["creature", "weapon", "spell"])
def test_every_name_is_found_by_its_russian(shelf):
    for name in LIBRARY.names("5e", shelf):
        russian = LIBRARY.russian(name)
        assert not russian.isascii(), name
        assert LIBRARY.find("5e", shelf, russian)["name"] == name


def names_within(entry):
    if isinstance(entry, dict):
        yield from (entry[key] for key in ("name", "apply") if isinstance(entry.get(key), str))
        entry = list(entry.values())
    if isinstance(entry, list):
        for part in entry:
            yield from names_within(part)


def test_every_name_that_a_monster_or_a_spell_can_show_has_its_russian():
    shown = set(CLASS_FEATURES)
    for shelf in ("creature", "spell"):
        for name in srd.names(shelf):
            source = srd.source(shelf, name)
            shown |= {
                feature["name"].partition(" (")[0] for group in FEATURE_GROUPS for feature in source.get(group, ())
            }
            shown |= set(names_within(srd.find(shelf, name)))
    untranslated = [name for name in shown if name.lower() not in VOCABULARY and LIBRARY.russian(name).isascii()]
    assert sorted(untranslated) == []


def test_russian_plurals_add_creatures_under_russian_names():
    game = Game(DUMMY, "add 4 гоблина", "add 5 волков")
    assert (game["Гоблин 4"]["hp"], game["Волк 5"]["hp"]) == (7, 11)


def test_known_errors_of_the_data_are_corrected():
    game = Game("foes: [Basilisk, Cult Fanatic, Kraken, Ettercap]")
    assert (game["Basilisk"]["ac"], game["Cult Fanatic"]["hp"], game["Kraken"]["attacks"][0]["bonus"]) == (15, 33, 17)
    assert game["Ettercap"]["attacks"][0]["damage"].startswith("1d8+2")


def test_every_multiattack_has_a_routine():
    for name in srd.names("creature"):
        if any(action["name"].startswith("Multiattack") for action in srd.source("creature", name).get("actions", ())):
            assert srd.find("creature", name).get("routines"), name
