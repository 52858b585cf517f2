"""The form changes what was typed and nothing else, and shows every key in the GM's language."""

import re
from functools import cache

import pytest

from app.language import words_for
from app.screens.form.draft import Draft
from app.screens.form.game import Game as FormGame
from app.screens.form.plan import Plan
from app.screens.start import EXAMPLES
from rules.commands.fields import settable
from rules.core.frozen import evolve
from rules.views.form import Kind
from saves.library import srd
from tests.playing import Game

ENCOUNTERS = sorted(path.name for path in EXAMPLES.glob("*.yaml") if re.search(r"\.(en|ru)\.", path.name))
TYPED = (Kind.NUMBER, Kind.BONUS, Kind.TEXT, Kind.CHOICE, Kind.WORDS, Kind.PAIRS)


@cache
def monsters():
    names = list(srd.names("creature"))
    parts = [names[start : start + 20] for start in range(0, len(names), 20)]
    return [Game("foes:\n" + "".join(f'- {{from: "{name}", count: 1}}\n' for name in part)) for part in parts]


def games(source):
    return monsters() if source == "srd" else [Game((EXAMPLES / source).read_text(encoding="utf-8"))]


def draft_of(game, name=None, language="en", creature=None):
    session = game.session
    form = FormGame(session.system, session.library, words_for(language, session.system))
    return Draft(form, session.fight, creature or next(one for one in session.fight.people if one.name == name))


def drafts(source, language):
    return (draft_of(game, None, language, one) for game in games(source) for one in game.session.fight.people)


def every_cell(draft):
    for rows in draft.rows.values():
        for row in rows:
            row.is_open = not row.is_blank
    return [cell for cell in Plan(draft, 76, is_unfolded=True, typing_in=None).cells if cell.field]


def result(draft):
    creature = draft.outcome()[1]
    assert not draft.problems and not any(row.problems for rows in draft.rows.values() for row in rows), creature.name
    return creature


@pytest.mark.parametrize("source", ["srd", *ENCOUNTERS])
def test_editing_one_field_changes_only_that(source):
    for draft in drafts(source, "en"):
        old = draft.creature
        draft.type(draft, "xp", "7")
        for key in ("attacks", "spells"):
            for row in draft.rows[key][:-1]:
                draft.type(row, "text", "Ask.")
        lists = {
            key: tuple(evolve(one, text="Ask.") for one in getattr(old.sheet, key)) for key in ("attacks", "spells")
        }
        assert result(draft) == evolve(old, xp=7, sheet=evolve(old.sheet, **lists)), old.name


@pytest.mark.parametrize("source", ["srd", *ENCOUNTERS])
def test_what_a_field_shows_in_russian_reads_back_the_same(source):
    for draft in drafts(source, "ru"):
        for cell in every_cell(draft):
            is_filled_in = cell.spot.owner is not draft and cell.spot.owner.key == "spells" and source != "srd"
            if cell.field.kind in TYPED and cell.text and not is_filled_in:
                cell.spot.owner.typed[cell.spot.path] = cell.text + " "
        for row in (row for rows in draft.rows.values() for row in rows):
            row.read(draft.creature, [])
        draft.changed()
        assert result(draft) == draft.creature, draft.creature.name


@pytest.mark.parametrize("source", ENCOUNTERS)
@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_key_is_on_the_form_with_a_label(source, language):
    draft = next(drafts(source, language))
    for key, rows in draft.rows.items():
        draft.type(rows[-1], "name", "Икс")
        assert all(draft.game.label(key, part) for part in draft.game.row_keys(key)), key
    cells = every_cell(draft)
    on_the_form = {cell.spot.path.partition(".")[0] for cell in cells if cell.spot.owner is draft} | set(draft.rows)
    only_in_words = {key for key in draft.keys if draft.field(key).kind in (Kind.KEPT, Kind.SHOWN)}
    replaced = {"multiattack"} if getattr(draft.creature.sheet, "routines", ()) else set()
    assert on_the_form | only_in_words | replaced >= set(settable(draft.game.system))
    assert only_in_words <= {"from", "conditions", "routines"} and all(cell.label for cell in cells)
    if language == "ru":
        words = [
            draft.game.words.term(word) for cell in cells if cell.spot.path != "name" for word in cell.field.choices
        ]
        named = {*draft.names_for("zone"), *draft.names_for("engaged"), *draft.names_for("held")}
        known = [draft.game.words.term(name) for key in draft.rows for name in draft.game.known(key)]
        assert {word for word in (*words, *known) if re.search("[a-z]", word)} - named == set()


def test_what_the_fight_has_done_to_a_creature_stays():
    game = Game(
        "party:\n- {name: Ann, hp: 90, ac: 1, initiative: 1, attacks: [Mace], abilities: {str: 99}}\n"
        "foes:\n- {from: Mage, initiative: 20}\n",
        *("start", "cast Fireball Ann", "damage Mage 5", "next", "engage Mage", "disarm Mage"),
        "condition Mage poisoned rounds=3",
    )
    draft = draft_of(game, "Mage")
    old = draft.creature
    assert old.sheet.lost and old.sheet.slots_used and old.conditions and old.hp < old.max_hp
    draft.type(draft, "ac", "20")
    draft.type(draft, "slots.1", "1")
    draft.type(draft.rows["attacks"][-1], "name", "Club")
    new = result(draft)
    sheet = evolve(old.sheet, slots=old.sheet.slots | {"1": 1}, attacks=new.sheet.attacks)
    assert new == evolve(old, ac=20, sheet=sheet) and [attack.name for attack in new.sheet.attacks] == ["Club"]


def test_a_renamed_attack_keeps_its_place_in_the_multiattack_and_the_legendary_actions():
    draft = draft_of(Game("foes: [Adult Red Dragon]"), "Adult Red Dragon")
    for row in draft.rows["attacks"][:-1]:
        draft.type(row, "name", f"Iron {row.old_name}")
    sheet = result(draft).sheet
    assert "'Iron Bite'" in str((sheet.routines, sheet.multiattack)) and "'Bite'" not in str(sheet.routines)
    assert "Iron Tail" in [action.does for action in sheet.legendary_actions]


def test_taking_the_routines_away_makes_room_for_a_typed_multiattack():
    draft = draft_of(Game("foes: [Troll]"), "Troll", "ru")
    assert "multiattack" not in [cell.spot.path for cell in every_cell(draft)]
    draft.type(draft, "routines", "")
    assert "multiattack" in [cell.spot.path for cell in every_cell(draft)]
    draft.type(draft, "multiattack", "укус, укус")
    assert (result(draft).sheet.routines, result(draft).sheet.multiattack) == ((), ("Bite", "Bite"))


def test_an_emptied_field_goes_back_to_its_default():
    draft = draft_of(Game("foes: [Troll]"), "Troll")
    for path in ("ac", "size", "abilities.str", "regeneration.hp", "skills", "speed"):
        draft.type(draft, path, "")
    new = result(draft)
    assert (new.ac, new.size, new.sheet.regeneration, new.sheet.skills) == (None, "medium", None, {})
    assert "str" not in new.sheet.abilities and new.sheet.abilities["dex"] == 13


def test_a_typed_ability_and_a_typed_trait_are_read():
    draft = draft_of(Game("foes: [{name: Newt, hp: 5}]"), "Newt")
    breath, trait = draft.rows["spells"][0], draft.rows["effects"][0]
    draft.type(breath, "name", "Spit")
    draft.type(
        breath,
        "printed",
        "The newt exhales fire in a 15-foot cone. Each creature in that area must make a DC 13 Dexterity saving "
        "throw, taking 7 (2d6) fire damage on a failed save, or half as much damage on a successful one.",
    )
    draft.type(breath, "recharge", "5")
    draft.type(trait, "name", "Magic Resistance")
    draft.type(trait, "printed", "The newt has advantage on saving throws against spells and other magical effects.")
    new = result(draft)
    (spit,) = new.sheet.spells
    assert (str(spit.area), spit.recharge, spit.do[0].dc, spit.text, spit.ability) == ("cone 15", 5, 13, "", True)
    assert "magic resistance" in new.traits


def test_a_part_of_a_built_in_pathfinder_spell_can_be_turned_off():
    draft = draft_of(Game("system: pathfinder\nparty: [{name: Ann, level: 5, spells: [Fireball]}]"), "Ann")
    row = draft.rows["spells"][0]
    assert (row.text("half"), row.text("damage")) == ("yes", "5d6 fire")
    draft.type(row, "half", "no")
    assert result(draft).sheet.spells[0].without == ("half",)
