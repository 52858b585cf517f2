"""The few words in which the menu tells what a spell does."""

import pytest

from rules.dnd5e.fields import read_spell
from rules.dnd5e.menu import describe_spell
from saves.library import srd52
from tests.playing import Game
from tests.screen.test_russian import latin_words, words_for

MIRA = "party: [{name: Mira, level: 5, abilities: {int: 18}, spellcasting: int}]\nfoes: [Ogre]"


def rows(system, language, names):
    session = Game(f"system: {system}\n{MIRA}").session
    words, spells = words_for(language, session.system), (session.library.find(system, "spell", name) for name in names)
    return [words(describe_spell(session.fight["a"], read_spell(spell))) for spell in spells]


@pytest.mark.parametrize(
    ("system", "spell", "row"),
    [
        ("5e", "Light", "light; a foe saves, Dex 15"),
        ("5e", "Aid", "+5 HP and maximum, up to 3"),
        ("5e", "Acid Arrow", "+7 to hit, 4d4 acid, 2d4 acid on its next turn"),
        ("5e", "Blindness/Deafness", "blinded or deafened, Con 15 negates"),
        ("5e", "Earthquake", "Dex 15 or prone, up to 20, lasting area"),
        ("5e", "Suggestion", "Wis 15 or obeys"),
        ("5e", "Time Stop", "1d4+1 turns in a row"),
        ("5e-2024", "Light", "light"),
        ("5e-2024", "Counterspell", "Con 15 or the spell is countered"),
        ("5e-2024", "Hex", "disadvantage on checks (Str), on a hit: +1d6 necrotic, or another choice"),
        ("5e-2024", "Searing Smite", "1d6 fire, then each turn: 1d6 fire, Con 15 to end it"),
        ("5e-2024", "Shillelagh", "a weapon of 1d10 force, or another choice"),
        ("5e-2024", "True Strike", "a weapon attack with the casting ability"),
    ],
)
def test_a_spell_is_told_by_what_it_chiefly_does(system, spell, row):
    assert rows(system, "en", [spell]) == [row]


def test_every_2024_spell_that_is_played_in_full_has_a_row():
    names = [name for name in srd52.names("spell") if "text" not in srd52.find("spell", name)]
    assert [name for name, row in zip(names, rows("5e-2024", "en", names), strict=True) if not row] == []


def test_no_2024_spell_has_an_english_word_in_its_name_or_its_row():
    names = srd52.names("spell")
    russian = map(Game(MIRA).session.library.russian, names)
    assert [text for text in (*russian, *rows("5e-2024", "ru", names)) if latin_words(text)] == []
