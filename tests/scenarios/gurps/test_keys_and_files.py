"""What a case cannot say: the prompts on screen, and what files hold."""

import json

import pytest

from saves.encounters.export import export_fight
from saves.errors import FileError
from saves.journal import patches
from tests.playing import Game, Screen

FIGHT = """
system: gurps
zones: [Hall, {name: Pit, dark: true, hazard: 1dx2(3) burn}]
party:
  - name: Ann
    dx: 14
    fp: 3
    max_fp: 12
    magery: 2
    engaged: [Orc]
    attacks: [{name: Pick, skill: 18, damage: 1d+1(2) pi+}]
    spells:
      - {name: Fireball, skill: 15, fp: 0}
      - {name: Major Healing, skill: 15}
      - {name: Hail, skill: 12, class: area, cost: 1-2, time: 2, resist: will, damage: 1d cr, condition: cold, seconds: 5}
      - {name: Mend, skill: 12, heal: all}
foes:
  - {name: Orc, hp: 40, attacks: [{name: Axe, skill: 12, damage: 1d cut}]}
"""


def test_the_prompt_opens_with_the_options_of_the_last_attack():
    screen = Screen(FIGHT).press(" ").command("attack Orc location=arm deceptive=1 3d6=16").press("  a")
    assert "location: arm · deceptive: 1" in screen.text and "at 14" in screen.text


def test_one_prompt_offers_each_defence_with_a_retreat():
    screen = Screen(FIGHT, size=(120, 40)).press("  ").command("attack Ann 3d6=10")
    assert "Dodge 8, retreating" in screen.text and "Parry 13, retreating" in screen.text
    screen.press("413<enter>")
    assert "+1 retreat" in screen.log and screen["Ann"]["damage_taken"] == 0


def test_a_spell_asks_for_its_target_and_its_energy():
    screen = Screen(FIGHT).press(" ").command("damage Orc 10").press("c3b310<enter>")
    assert (screen["Orc"]["hp"], screen["Ann"]["fp"]) == (36, 1)


def test_an_exported_fight_reads_back_the_same():
    session = Game(FIGHT).session
    assert Game(export_fight(session.fight, session.library).text).session.fight == session.fight


def test_a_rest_ends_tiredness():
    game = Game(FIGHT)
    assert game["Ann"]["conditions"] == ["tired"]
    Screen(FIGHT).burst("<enter>summary<enter>2friday<enter>")
    assert Game("system: gurps\nparty: friday")["Ann"]["conditions"] == []


def test_a_save_holds_a_missile_and_a_casting():
    session = Game(FIGHT, "start", "cast Fireball 3d6=10", "next", "next", "cast Hail Orc energy=2").session
    assert patches.build(json.loads(json.dumps(patches.plain(session.fight))), session.system) == session.fight


@pytest.mark.parametrize("keys", ["cost: 4-1", "cost: lots", "class: song", "resist: st", "damage: 1dx0", "time: 0"])
def test_a_spell_with_a_bad_key_is_refused(keys):
    with pytest.raises(FileError):
        Game(f"system: gurps\nparty: [{{name: Ann, spells: [{{name: Hail, {keys}}}]}}]")


def test_a_character_sheet_gives_divisors_traits_and_built_in_spells():
    weapons = [{"calc": {"level": 12, "damage": damage}} for damage in ("2d(5) burn", "3dx2 cr")]
    sheet = {
        "profile": {"name": "Golem"},
        "attributes": [{"attr_id": "st", "calc": {"value": 20}}],
        "traits": [
            {"name": "Ray", "weapons": weapons},
            {"name": "Homogeneous"},
            {"name": "Flight"},
            {"name": "Magery", "levels": 3},
        ],
        "spells": [{"name": "Fireball", "casting_cost": "1-Magery", "calc": {"level": 12}}],
    }
    game = Game(json.dumps(sheet), "start", "cast Fireball energy=3 3d6=10")
    assert [attack["damage"] for attack in game["Golem"]["attacks"]] == ["2d6(5) burn", "3d6x2 cr"]
    assert (game["Golem"]["unplayed"], game["Golem"]["fp"]) == (["flight"], 7)
