"""What a GURPS Character Sheet file has beyond its usual fields."""

from saves.importers import gcs

GRAPPLE = {"usage": "Grapple", "calc": {"level": 14, "damage": "1d cr"}}
SHEET = {
    "profile": {"name": "Bog Brute", "SM": 2},
    "attributes": [{"attr_id": name, "calc": {"value": 12}} for name in ("st", "dx", "iq", "ht", "hp", "er")],
    "traits": [{"name": "Night Vision", "levels": 5, "modifiers": [{"name": "In Water"}], "local_notes": "murky"}],
    "skills": [{"name": "Wrestling", "weapons": [GRAPPLE]}],
    "spells": [{"name": "Mud Jet", "calc": {"level": 12}, "weapons": [{"calc": {"damage": "1d/point"}}]}],
    "other_equipment": [{"description": "Spare Club"}],
}


def test_a_skills_own_attack_is_an_attack():
    assert [(attack["name"], attack["skill"]) for attack in gcs.read(SHEET).entry["attacks"]] == [("Wrestling", 14)]


def test_what_has_no_field_is_kept():
    found = gcs.read(SHEET)
    assert found.unused == ["SM 2", "er 12", "Mud Jet: 1d/point", "Spare Club"]
    assert "Night Vision 5 (In Water; murky)" in found.entry["text"]
