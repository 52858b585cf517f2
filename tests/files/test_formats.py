"""Other tools' 5e files, spells, parties in other formats, and the files that are refused."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from rules.text.phrase import BadInput
from saves.encounters.encounter import build
from saves.errors import FileError
from saves.importers.contents import settle
from saves.library import srd
from saves.library.bestiary import Bestiary
from saves.library.srd_likeness import as_the_srd_plays_it
from saves.opening import read_any, read_file, read_items, read_opened
from saves.text import ENCOUNTER_LIMITS

SCORES = {"str": 14, "dex": 16, "con": 14, "int": 10, "wis": 14, "cha": 10}


def entries(written):
    """They must make a fight, too."""
    draft = read_any(written if isinstance(written, str) else json.dumps(written))[0]
    build(draft, Path("in.txt"), Bestiary())
    return [*draft.keys.get("party", ()), *draft.keys.get("foes", ())]


def has(entry, **keys):
    assert {key: entry.get(key) for key in keys} == keys


def actor(kind, items, **attributes):
    abilities = {name: {"value": score} for name, score in SCORES.items()}
    attributes = {"ac": {"calc": "default"}, "hp": {"value": 40, "max": 40}} | attributes
    own = {"abilities": abilities, "attributes": attributes, "details": {"cr": 9} if kind == "npc" else {}}
    return {"name": "Newt", "type": kind, "system": own, "items": items}


def test_foundrys_marks_and_activities_give_a_save():
    save = {
        "type": "save", "activation": {"type": "action"}, "target": {"template": {"type": "cone", "size": "15"}},
        "save": {"ability": ["dex"], "dc": {"calculation": "con", "formula": "3"}},
        "damage": {"onSave": "half", "parts": [{"number": 4, "denomination": 6, "types": ["fire"]}]},
    }  # fmt: skip
    for text in ("Each creature in a 15-foot cone must make a [[/save]] saving throw, taking [[/damage average]] damage "
                 "on a failed save, or half as much damage on a successful one.", "It is hot."):  # fmt: skip
        item = {"name": "Breath", "type": "feat", "system": {"description": {"value": text}, "activities": {"a": save}}}
        (newt,) = entries(actor("npc", [item], init={"bonus": "@prof * 2"}))
        assert newt["initiative_bonus"] == 11
        has(newt["spells"][0]["do"][0], dc=14, damage="4d6 fire", half=True)


def test_foundrys_effects_count_only_while_they_apply():
    def ring(**own):
        change = {"key": "system.attributes.ac.bonus", "mode": 2, "value": "+1"}
        return {
            "name": "Ring",
            "type": "equipment",
            "system": own,
            "effects": [{"transfer": True, "changes": [change]}],
        }

    monk = {"name": "Monk", "type": "class", "system": {"levels": 5}}
    items = [monk, ring(equipped=True), ring(equipped=False), ring(equipped=True, attunement="required")]
    (hero,) = entries(actor("character", items, hp={"value": 9, "max": 38, "temp": 5}, init={"bonus": "@luck"}))
    has(hero, ac=14, hp="9/38", temp_hp=5, level=5, notes="Formula: @luck")


def test_a_5etools_copy_takes_its_changes_and_a_bad_entry_is_skipped():
    bite = "{@atk mw} {@hit 4} to hit, reach 5 ft., one target. {@h}5 ({@damage 1d6 + 2}) piercing damage."
    base = {
        "name": "Newt",
        "source": "A",
        "ac": [12],
        "hp": {"average": 9},
        "action": [{"name": "Bite", "entries": [bite]}],
    }
    changes = {"action": {"mode": "scalarAddHit", "scalar": 2}, "_": {"mode": "addSenses", "senses": []}}
    copy = {"name": "Old Newt", "source": "A", "_copy": {"name": "Newt", "source": "A", "_mod": changes}}
    book = {"monster": [base | SCORES, copy, {"name": "Stray", "source": "A", "_copy": {"name": "X", "source": "B"}}]}
    newt, old = entries(book)
    assert (newt["attacks"][0]["bonus"], old["attacks"][0]["bonus"], old["hp"]) == (4, 6, 9)
    assert "addSenses" in old["notes"] and read_any(json.dumps(book))[0].remarks[-1].id == "skipped-entries"


def test_a_dnd_beyond_heros_totals_are_worked_out():
    def given(kind, subject, value=None, restriction=""):
        return {"type": kind, "subType": subject, "value": value, "restriction": restriction}

    def gear(**own):
        return {"equipped": True, "definition": own}

    sword = gear(name="Rapier", filterType="Weapon", categoryId=2, damageType="Piercing",
                 damage={"diceString": "1d8"}, properties=[{"name": "Finesse"}])  # fmt: skip
    modifiers = [given("bonus", "constitution-score", 2), given("proficiency", "martial-weapons"),
                 given("bonus", "armor-class", 5, "while singing")]  # fmt: skip
    (hero,) = entries({"data": {
        "name": "Tam", "baseHitPoints": 30, "removedHitPoints": 5, "modifiers": {"race": modifiers},
        "stats": [{"id": number, "value": score} for number, score in enumerate(SCORES.values(), 1)],
        "classes": [{"level": 5, "definition": {"name": "Fighter"}}],
        "inventory": [sword, gear(name="Scale Mail", armorClass=14, armorTypeId=2)],
    }})  # fmt: skip
    has(hero, ac=16, hp="40/45", initiative_bonus=3)
    has(hero["attacks"][0], bonus=6, damage="1d8+3 piercing")
    assert "while singing" in hero["notes"]


def spell(text, name="Ember", level=2, duration="Instantaneous"):
    header = (
        f"{name}\nLevel {level} Evocation\nCasting Time: Action\nRange: 60 feet\nComponents: V\nDuration: {duration}"
    )
    Path("spell.txt").write_text(f"{header}\n{text}", encoding="utf-8")
    (found,) = settle(read_items(Path("spell.txt"), ENCOUNTER_LIMITS)[0])
    return found.entry


BLAST = (
    "Each creature in a 10-foot-radius sphere must make a Dexterity saving throw. "
    "A target takes 3d6 fire damage on a failed save, or half as much damage on a successful one."
)
RUSSIAN_BLAST = (
    "Каждое существо в сфере радиусом 10 футов должно совершить спасбросок Ловкости. "
    "Цель получает 3к6 урона огнём при провале или половину этого урона при успехе."
)


@pytest.mark.parametrize("text", [BLAST, RUSSIAN_BLAST])
def test_a_plain_spell_is_played(text):
    read = spell(f"{text} At Higher Levels. The damage increases by 1d6 for each slot level above 2nd.")
    has(read, area="sphere 10", text=None, do=[{"save": "dex", "damage": "3d6 fire", "half": True, "more": "1d6"}])


@pytest.mark.parametrize(
    ("text", "duration"),
    [
        (f"When the bell rings, it bursts. {BLAST}", "Instantaneous"),
        (f"{BLAST} A singer takes 6d6 instead.", "Instantaneous"),
        (BLAST, "Concentration, up to 1 minute"),
    ],
)
def test_a_spell_that_could_be_misread_is_left_to_the_gm(text, duration):
    has(spell(text, duration=duration), do=None, text=text)


def test_only_the_srds_own_text_is_played_as_the_srds():
    data = srd.source("spell", "Fireball")
    text = " ".join([*data["desc"], *data["higher_level"]])
    played = [as_the_srd_plays_it(spell(text.replace("8d6", dice), "Fireball", 3)) for dice in ("8d6", "6d6")]
    assert [(entry["do"][0]["damage"], entry["range"]) for entry in played] == [("8d6 fire", 150), ("6d6 fire", 60)]


def test_a_jotted_creature():
    (lurker,) = entries("Marsh Lurker\nAC 14, HP 1,020\nBite +5, 2d6+3\nHates fire")
    has(lurker, name="Marsh Lurker", ac=14, hp=1020, notes="Hates fire")
    has(lurker["attacks"][0], name="Bite", bonus=5, damage="2d6+3")


def test_obsidians_counts_sides_and_names():
    note = (
        "```encounter\nplayers: Tam\ncreatures:\n - 3 Goblin\n - Guard, friend\n - [Orc, Snik]\n - 2: [[A/Wolf]]\n```"
    )
    assert [(entry["name"], entry.get("count")) for entry in entries(note)] == [
        ("Tam", None), ("Guard", 1), ("Goblin", 3), ("Snik", 1), ("Wolf", 2),
    ]  # fmt: skip


def fight_with(party):
    Path("friday.csv").write_text("Name,AC,Max Health,Health,Init\nTam,17,28,9,+2\n")
    Path("fight.yaml").write_text(f"party: {party}\nfoes: [Orc]\n")
    return build(read_file(Path("fight.yaml"))[0], Path("fight.yaml"), Bestiary())[0]


def test_a_party_in_a_spreadsheet():
    tam, _ = fight_with("friday.csv").people
    assert (tam.name, tam.side, tam.hp, tam.max_hp, tam.initiative_bonus) == ("Tam", "party", 9, 28, 2)


def test_a_slip_for_a_party_is_no_hero():
    with pytest.raises(FileError, match="party-slip"):
        fight_with("fridya")


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


REFUSED = {
    "unread-pathfinder-2": lambda: b'{"name": "Imp", "system": {"saves": {"fortitude": {"value": 5}}}}',
    "unread-tool": lambda: b'<root version="4" release="8"><npc/></root>',
    "unread-pdf": lambda: b"%PDF-1.7",
    "unread-office": lambda: zipped({"xl/workbook.xml": ""}),
    "xml-entities": lambda: b'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><compendium>&b;</compendium>',
    "bad-xml": lambda: b"<compendium><monster></compendium>",
    "too-deep": lambda: b"<compendium>" * 50,
    "archive-too-big": lambda: zipped({"big": bytes(50_000_001)}),
    "archive-too-many": lambda: zipped(dict.fromkeys(map(str, range(5001)), "")),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_file_is_refused_by_name(reason):
    with pytest.raises(BadInput) as refusal:
        read_opened(io.BytesIO(REFUSED[reason]()))
    assert refusal.value.phrase.id == reason
