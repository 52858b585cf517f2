"""One made-up hound, as each Pathfinder tool would store it."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from app.cli import main
from app.language import words_for
from saves.errors import FileError
from saves.importers import pathfinder_attacks, psrd_sqlite
from saves.opening import read_file
from tests.playing import Game

DETAILS = {
    "cr": "3", "size": "Large", "creature_type": "Magical Beast", "init": "+2", "hp": "30 (4d10+8)",
    "ac": "15, touch 11, flat-footed 13 (+2 Dex, +4 natural, &ndash;1 size)", "fortitude": "+6", "reflex": "+6",
    "will": "+2", "speed": "40 ft.", "melee": "<i>bite</i> +6 (1d8+3/&times;3 plus poison)", "strength": "17",
    "dexterity": "15", "constitution": "15", "base_attack": "+4", "cmb": "+8", "cmd": "20", "dr": "5/silver",
}  # fmt: skip
POISON = {"contracted": "Bite-injury", "save": "Fort DC 14", "frequency": "1/round for 4 rounds", "effect": "1d2 Str"}
PSRD = {
    "type": "creature", "source": "Fens", "name": "Fen Hound", "smell": "wet", **DETAILS,
    "sections": [{"type": "ability", "name": "Poison", "sections": [{"type": "affliction", **POISON}]}],
}  # fmt: skip
MUD_BURST = {
    "type": "spell", "source": "Fens", "name": "Mud Burst", "level_text": "Druid: 2; Wizard: 3",
    "casting_time": "1 standard action", "range": "close (25 ft. + 5 ft./2 levels)", "duration": "instantaneous",
    "saving_throw": "Reflex half", "effects": [{"name": "Area", "text": "10-ft.-radius burst"}],
    "body": "<p>Mud deals 1d6 points of acid damage per caster level (maximum 5d6), and smells.</p>",
}  # fmt: skip
COMBAT_MANAGER = """<?xml version="1.0"?><ArrayOfMonster><Monster><Name>Fen Hound</Name><CR>3</CR><Size>Large</Size>
<Type>magical beast</Type><Init>2</Init><AC>15, touch 11, flat-footed 13</AC><HP>30</HP><HD>(4d10+8)</HD>
<Fort>6</Fort><Ref>6</Ref><Will>2</Will><DR>5/silver</DR><Speed>40 ft.</Speed><Melee>bite +6 (1d8+3/x3)</Melee>
<AbilitiyScores>Str 17, Dex 15, Con 15</AbilitiyScores><BaseAtk>4</BaseAtk><CMB>+8</CMB><CMD>20</CMD>
<OddSmell>wet</OddSmell></Monster></ArrayOfMonster>"""
HERO_LAB = """<?xml version="1.0" encoding="ISO-8859-1"?><document><public><program name="Hero Lab"/>
<character name="Fen Hound" relationship="enemy"><size name="Large"/><types><type name="Magical Beast"/></types>
<health hitdice="4d10+8" hitpoints="30" currenthp="30"/><armorclass ac="15" touch="11" flatfooted="13"/>
<saves><save abbr="Fort" save="+6"/><save abbr="Ref" save="+6"/><save abbr="Will" save="+2"/></saves>
<damagereduction><special name="Damage Reduction (5/silver)"/></damagereduction><personal><description>wet</description></personal>
<maneuvers cmb="+8" cmd="20"/><initiative total="+2"/><movement><speed value="40"/></movement>
<melee><weapon name="Bite (Hound)" attack="+6" damage="1d8+3" crit="20/×3" useradded="no"/></melee>
</character></public></document>""".encode("latin-1")
BITE = {
    "actionType": "mwak", "ability": {"attack": "_default", "damage": "str", "critMult": 3},
    "damage": {"parts": [{"formula": "sizeRoll(1, 6, @size)", "types": ["piercing"]}]},
}  # fmt: skip
GOOD = {"value": "high"}
FOUNDRY = {
    "name": "Fen Hound", "type": "npc", "_stats": {"systemId": "pf1"},
    "system": {
        "abilities": {"str": {"value": 17}, "dex": {"value": 15}, "con": {"value": 15}, "wis": {"value": 12}},
        "attributes": {"naturalAC": "4", "speed": {"land": {"base": 40}}, "acNotes": "wet"},
        "traits": {"size": "lg", "dr": {"value": [{"amount": 5, "types": ["silver", ""]}]}},
    },
    "items": [
        {"name": "Beast", "type": "class",
         "system": {"level": 4, "hp": 22, "bab": "high", "savingThrows": {"fort": GOOD, "ref": GOOD}}},
        {"name": "Bite", "type": "attack", "system": {"subType": "natural", "actions": [BITE]}},
    ],
}  # fmt: skip


def write_json(data, name="hound.json"):
    Path(name).write_text(json.dumps(data))
    return Path(name)


def write_bytes(data):
    Path("hound.xml").write_bytes(data)
    return Path("hound.xml")


def write_database(*more):
    sections = [
        (1, "creature", 1, None, "Hound Family"),
        (2, "ability", 2, 1, "Poison"),
        (3, "affliction", 3, 2, None),
        (4, "creature", 4, 1, "Fen Hound"),
    ]
    with closing(sqlite3.connect("book.db")) as database, database:
        database.execute("CREATE TABLE sections (section_id, type, lft, parent_id, name)")
        database.executemany("INSERT INTO sections VALUES (?, ?, ?, ?, ?)", sections)
        for table, row in (
            ("creature", {"section_id": 4, "smell": "wet"} | DETAILS),
            ("affliction", {"section_id": 3} | POISON),
        ):
            database.execute(f"CREATE TABLE {table}_details ({', '.join(row)})")
            database.execute(f"INSERT INTO {table}_details VALUES ({', '.join('?' * len(row))})", list(row.values()))
        for statement in more:
            database.execute(statement)
    return Path("book.db")


def write_portfolio(block='<statblock format="xml" folder="statblocks_xml" filename="1.xml"/>'):
    with zipfile.ZipFile("hound.por", "w") as archive:
        character = f'<character name="Fen Hound"><statblocks>{block}</statblocks></character>'
        archive.writestr("index.xml", f"<document><characters>{character}</characters></document>")
        archive.writestr("statblocks_xml/1.xml", HERO_LAB)
    return Path("hound.por")


WRITERS = {
    "psrd": lambda: write_json(PSRD),
    "sqlite": write_database,
    "combat manager": lambda: write_bytes(COMBAT_MANAGER.encode()),
    "hero lab": lambda: write_bytes(HERO_LAB),
    "portfolio": write_portfolio,
    "foundry": lambda: write_json(FOUNDRY),
}


def hound(path):
    (entry,) = read_file(path)[0].keys["foes"]
    return entry


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_every_format_gives_the_same_hound_and_keeps_what_it_does_not_use(write):
    entry = hound(write())
    numbers = [entry[key] for key in ("ac", "touch_ac", "flat_footed_ac", "cmb", "cmd", "speed", "initiative_bonus")]
    assert numbers == [15, 11, 13, 8, 20, 40, 2]
    assert (entry["saves"], entry["size"], entry["dr"]) == ({"fort": 6, "ref": 6, "will": 2}, "large", "5/silver")
    assert [entry["attacks"][0][key] for key in ("name", "bonus", "damage", "crit")] == ["Bite", "+6", "1d8+3", "20/x3"]
    assert "wet" in entry.get("notes", "") + entry.get("text", "")
    assert Game(json.dumps({"system": "pathfinder", "foes": [entry]}))["Fen Hound"]["hp"] == 30


@pytest.mark.parametrize("format", ["psrd", "sqlite"])
def test_a_poison_of_psrd_is_played_even_from_the_family(format):
    game = Game(json.dumps({"system": "pathfinder", "foes": [hound(WRITERS[format]())]}))
    assert game["Fen Hound"]["unplayed"] == []


@pytest.mark.parametrize(("level", "dice"), [(3, "3d6"), (9, "5d6")])
@pytest.mark.parametrize("listed", ["", ", spells: [Mud Burst]"])
def test_a_books_spell_grows_with_its_caster_and_its_text_is_shown(level, dice, listed):
    assert main(["library", "add", str(write_json(MUD_BURST, "fens.json"))]) == 0
    caster = f"{{name: Ann, level: {level}, spell_dc: 14, initiative: 20{listed}}}"
    game = Game(
        f"system: pathfinder\nmap: none\nparty: [{caster}]\nfoes: [{{name: Orc, hp: 30, initiative: 1}}]", "start"
    )
    assert "smells" in game.do(f'cast "mud burst" Orc {dice}=12 d20=t14')
    assert game["Orc"]["hp"] == 24


def test_a_view_in_a_database_is_never_run():
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) AS section_id FROM n"
    assert hound(write_database(f"CREATE VIEW creature_spells AS {endless}"))["ac"] == 15


def problem_with(path):
    with pytest.raises(FileError) as refused:
        read_file(path)
    return words_for("en")(refused.value.problem)


def test_a_database_past_its_limit_or_of_another_kind_or_cut_short_is_refused(monkeypatch):
    whole = write_database().read_bytes()
    assert problem_with(write_bytes(whole[:5000])).startswith("This SQLite file cannot be read")
    assert problem_with(write_bytes(whole.replace(b"sections", b"chapters"))).startswith(
        "This SQLite file is not a book"
    )
    monkeypatch.setattr(psrd_sqlite, "MOST_ROWS", 3)
    assert problem_with(write_bytes(whole)).startswith("A table in this SQLite file is over")


def test_hero_lab_files_without_pathfinders_totals_are_refused_by_name():
    assert problem_with(write_bytes(b'<document signature="Hero Lab Portfolio"/>')).startswith(
        "This is an old Hero Lab"
    )
    assert problem_with(write_bytes(HERO_LAB.replace(b"<maneuvers", b"<grapple"))).startswith(
        "This Hero Lab character is not for"
    )
    assert problem_with(write_portfolio(block="")).startswith("This Hero Lab portfolio lacks")


def with_items(*items):
    return hound(write_json(FOUNDRY | {"items": [*FOUNDRY["items"], *items]}))


def buff(target, kind, formula, active=True):
    changes = [{"target": target, "type": kind, "formula": formula}]
    return {"name": "Charm", "type": "buff", "system": {"active": active, "changes": changes}}


def test_foundry_bonuses_stack_by_their_type():
    entry = with_items(
        *(buff("ac", kind, n) for kind in ("deflection", "dodge") for n in ("1", "2")),
        buff("ac", "luck", "9", active=False),
        buff("con", "enh", "floor(@attributes.hd.total / 2)"),
    )
    assert [entry[key] for key in ("ac", "touch_ac", "flat_footed_ac", "cmd", "hp")] == [20, 16, 15, 25, "34/34"]


def test_a_foundry_change_that_is_not_played_is_reported():
    notes = with_items(buff("ac", "luck", "@moon.phase"), buff("concentration", "luck", "2"))["notes"]
    assert "Charm: @moon.phase" in notes and "Charm: concentration 2" in notes


def test_foundry_iterative_and_secondary_attacks():
    sword = BITE | {"extraAttacks": {"type": "standard"}}
    tail = BITE | {"naturalAttack": {"primary": False}}
    entry = with_items(
        {"name": "Fighter", "type": "class", "system": {"level": 2, "bab": "high"}},
        {"name": "Sword", "type": "weapon", "system": {"enh": 1, "held": "2h", "actions": [sword]}},
        {"name": "Tail", "type": "attack", "system": {"subType": "natural", "actions": [tail]}},
    )
    attacks = {attack["name"]: (attack["bonus"], attack["damage"]) for attack in entry["attacks"]}
    assert attacks == {"Sword": ("+9/+4", "1d8+5"), "Bite": ("+8", "1d8+3"), "Tail": ("+3", "1d8+1")}


@pytest.mark.parametrize(
    ("line", "attacks"),
    [
        ("12 tentacles +6 (1d4+2)", [("Tentacles", 12, "+6", "1d4+2")]),
        ("two claws +6 melee (1d4) and bite +1 (1d6)", [("Claws", 2, "+6", "1d4"), ("Bite", 1, "+1", "1d6")]),
        ("swarm (2d6 plus poison)", [("Swarm", 1, "unknown", "2d6")]),
        ("+5 touch (6d6 negative energy)", [("Touch", 1, "+5", "6d6 negative")]),
        ("touch +4 (1d6 Strength damage)", [("Touch", 1, "+4", None)]),
        ("web +5 touch, bite +2 (1d6 plus 1 fire)", [("Web", 1, "+5", None), ("Bite", 1, "+2", "1d6 plus 1 fire")]),
        ("+1 longsword +11/+6 (1d8+4/19-20) or", [("+1 longsword", 1, "+11/+6", "1d8+4")]),
    ],
)
def test_no_attack_of_a_line_is_lost(line, attacks):
    unused = []
    read = pathfinder_attacks.read({"melee": line}, unused)["attacks"]
    assert [(arm["name"], arm["count"], arm["bonus"], arm.get("damage")) for arm in read] == attacks
    assert unused == []


@pytest.mark.parametrize(
    ("formula", "bonus"),
    [("@attributes.hd.total >= 4 ? 3 : 1", 3), ("ifelse(lt(@size, 4), 3, 1)", 1), ("9**9**9", 0), ("exit()", 0)],
)
def test_a_foundry_formula_is_arithmetic_and_choices_only(formula, bonus):
    assert with_items(buff("init", "luck", formula))["initiative_bonus"] == 2 + bonus
