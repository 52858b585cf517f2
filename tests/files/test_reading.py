import json
from pathlib import Path
from random import Random

import pytest

from app.cli import main
from tests.files import samples
from tests.playing import Game, example
from tests.random_play import FIGHTS


@pytest.fixture
def check(capsys):
    """`fracas check --json` on some bytes: the state or None, and what it reported."""

    def run(data, name="in.txt"):
        Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
        status = main(["check", "--json", name])
        out, err = capsys.readouterr()
        assert "a bug in fracas" not in err, data
        assert (status, bool(out)) in ((0, True), (1, False))
        return (json.loads(out) if out else None), err

    return run


@pytest.mark.parametrize("kind", samples.BITERS)
def test_each_format_gives_the_same_numbers(kind, check):
    (creature,) = check(samples.BITERS[kind])[0]["creatures"].values()
    (bite,) = creature["attacks"]
    assert (creature["ac"], creature["hp"], bite["bonus"], bite["damage"].split()[0]) == (14, 27, 5, "1d8+3")


def test_a_gurps_character_sheet(check):
    creature = check(samples.GCS)[0]["creatures"]["Marsh Stalker"]
    assert (creature["st"], creature["hp"], creature["dodge"], creature["attacks"][0]["skill"]) == (15, 17, 9, 14)


def test_a_column_that_is_not_used_is_kept_and_reported(check):
    state, report = check(samples.TABLE)
    assert "hungry" in state["creatures"]["Marsh Stalker"]["notes"] and "Mood" in report


def test_a_number_that_cannot_be_read_is_unknown(check):
    state, report = check(samples.TEXT_2014.replace("Armor Class 14", "Armor Class varies"))
    assert state["creatures"]["Marsh Stalker"]["ac"] is None and "Marsh Stalker" in report


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "windows-1251": lambda text: text.replace("−", "-").encode("cp1251"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "fenced": lambda text: text if "```" in text else f"```\n{text}\n```\n",
    "coloured": lambda text: f"\x1b[32m{text}\x1b[0m",
    "a stray NUL": lambda text: text.replace("\n", "\0\n", 1),
    "wide digits": lambda text: text.replace("4", "４"),
    "blank rows": lambda text: "\n\n" + text + "\n\n",
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
}


@pytest.mark.parametrize("how", SAVED_AS)
@pytest.mark.parametrize("kind", samples.EVERY)
def test_a_file_as_people_save_it_reads_like_a_clean_one(kind, how, check):
    clean = check(samples.EVERY[kind])[0]
    assert clean and check(SAVED_AS[how](samples.EVERY[kind]))[0] == clean


@pytest.mark.parametrize(
    "change",
    [
        lambda t: t.replace(",", ";"),
        lambda t: t + "Total,25,31,,\n",
        lambda t: t.replace(",", "\t"),
        lambda t: "Friday's foes\n\n" + t,
        lambda t: t.replace("Hit Points", "HIT POINTS"),
    ],
)
def test_a_table_as_a_spreadsheet_saves_it(change, check):
    assert check(change(samples.TABLE))[0]["creatures"] == check(samples.TABLE)[0]["creatures"]


GRID = "system: pathfinder\nmap: |\n  ..#\n  ...\n"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("foes:\n  - {name: Orc, hpp: 3}", ["line 2", "hpp", "hp"]),
        ("foes:\n  - Gobiln", ["line 2", "Goblin"]),
        ("zones: [A]\nfoes:\n  - {name: Orc, zone: B}", ["line 3", "B"]),
        ("foes: [Orc\nparty: x: y", ["line "]),
        (GRID + "  ..\n", ["line 5"]),
        (GRID + "  .?.\n", ["line 5", "B3"]),
        (GRID + "foes:\n  - {name: X, at: C1}", ["line 6", "C1"]),
        (GRID + "foes:\n  - {name: X, at: A1}\n  - {name: Y, at: A1}", ["line 7", "A1"]),
        ("foes: [2001 goblins]", ["2000"]),
        ("zones: [" + ",".join(f"z{n}" for n in range(201)) + "]", ["200"]),
        ("system: pathfinder\nmap: |\n  " + "." * 201, ["200"]),
        ("foes: " + "[" * 50 + "]" * 50, ["40"]),
        ("foes: [Orc]\n#" + "x" * 5_000_000, ["5 MB"]),
        (
            "foes:\n" + "".join(f"  - &a{n + 1} [{', '.join([f'*a{n}' if n else 'x'] * 9)}]\n" for n in range(12)),
            ["5 MB"],
        ),
        ("", ["empty"]),
    ],
    ids=range(15),
)
def test_a_bad_file_gets_its_name_its_line_and_the_cause(text, wanted, check):
    state, error = check(text, "bad.yaml")
    assert state is None and [word for word in ["bad.yaml", *wanted] if word not in error] == []


@pytest.mark.parametrize(
    "text", [*samples.EVERY.values(), *map(example, FIGHTS.values())], ids=[*samples.EVERY, *FIGHTS]
)
def test_what_import_writes_opens_to_the_same_fight(text, check, capsys):
    state = check(text)[0]
    assert main(["import", "in.txt"]) == 0
    assert check(capsys.readouterr().out)[0] == state


NOISE = [
    "",
    "\n",
    ":",
    "- ",
    "[",
    "]",
    "{",
    "}",
    '"',
    "*",
    "&a ",
    "null",
    "-1",
    "1e999",
    "9" * 30,
    "0d0",
    "\t",
    "\x1b",
    "²",
    "٣",
    "[]",
    "{}",
    "true",
    ",",
]


def mangled(text, random):
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(NOISE) + text[at + random.choice([0, 1, 2, 20]) :]
    return text


@pytest.mark.parametrize(
    "text", [*samples.EVERY.values(), *map(example, FIGHTS.values())], ids=[*samples.EVERY, *FIGHTS]
)
def test_a_mangled_file_gives_a_fight_or_a_clear_error(text, check, scale):
    random = Random(3)
    for _ in range(scale(60, 3000)):
        state, error = check(mangled(text, random))
        assert state or "in.txt" in error


@pytest.mark.parametrize("name", FIGHTS.values())
def test_mangled_commands_and_dice_give_a_result_or_a_clear_error(name, scale):
    random, game = Random(5), Game(example(name), "start")
    lines = [
        "roll 4d6kh3+2к8-1",
        "damage a,b 2d6+3 fire",
        "! attack d d20=15 mod=1d4",
        "set a hp=5/9 ac=3",
        "add 2 goblins hp=2d6",
        "condition a prone rounds=2",
        "move C4",
    ]
    for _ in range(scale(400, 20_000)):
        outcome = game.session.run(line := mangled(random.choice(lines), random))
        if hasattr(outcome, "reason"):
            assert outcome.reason.id != "bug" and game.words(outcome.reason), line
        else:
            game.session.run("undo")


def test_a_home_made_creature_is_found_like_any_other(home):
    (home / "creatures").mkdir(parents=True)
    (home / "creatures" / "marsh.yaml").write_text("- {name: Bog Wolf, from: wolf, hp: 20}\n")
    assert Game("foes: [2 bog wolves]")["Bog Wolf 2"]["hp"] == 20


def test_attacks_are_found_when_their_heading_was_lost(check):
    assert check(samples.TEXT_2014.replace("Actions\n", ""))[0]["creatures"]["Marsh Stalker"]["weapons"] == ["Bite"]


def test_stat_blocks_need_no_room_on_a_map(check):
    assert len(check(samples.PATHFINDER.replace("Medium", "Colossal") * 9)[0]["creatures"]) == 9


@pytest.mark.parametrize("sample", [samples.TEXT_2014, samples.PATHFINDER], ids=["5e", "pathfinder"])
def test_a_very_long_line_is_kept_to_its_end(sample, check, capsys):
    assert check(f"{sample.rstrip()}\nLore. {'It waits in the reeds, ' * 400}until the very end.\n")[0]
    assert main(["import", "in.txt"]) == main(["check", "in.txt"]) == 0
    assert capsys.readouterr().out.count("until the very end") >= 2


def test_a_name_that_is_too_long_is_kept_in_the_notes(check):
    state, report = check(samples.GCS.replace("Marsh Stalker", name := "Stalker " * 20 + "the Last"))
    (creature,) = state["creatures"].values()
    assert name in creature["notes"] and "notes" in report


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("The ford\nbring dice\nfoes: [Orc]", "bring dice"),
        ("The ford\nname: Bridge\nfoes: [Orc]", "The ford"),
        ("Friday\nOgre,11,59\n" + samples.TABLE, "Ogre"),
        (samples.PATHFINDER + "\nBog Imp CR 1\nXP 400\n", "Bog Imp"),
        ("```encounter\ncreatures:\n  - Imp, 9, 12, 2, 100, sleepy\n```", "sleepy"),
        ("Name,HP,System\nImp,3,5e\nOrc,9,gurps\n", "more than one system"),
        (f"foes: [{{name: Imp, hp: 3, skills: {'a' * 197} 1234}}]", "skills"),
        (samples.FOUNDRY.replace('"value": 16', '"value": "n/a"', 1), "str could not be read"),
    ],
    ids=range(8),
)
def test_what_is_not_used_is_named(text, left_out, check):
    assert left_out in check(text)[1]


@pytest.mark.parametrize(("written", "hp"), [("1234567", 1234567), ("1,020", 1020)])
def test_a_long_number_is_read_whole(written, hp, check):
    assert check(samples.PATHFINDER.replace("hp 27", f"hp {written}"))[0]["creatures"]["Marsh Stalker"]["hp"] == hp


def test_html_entities_are_read(check):
    text = samples.TEXT_2014.replace("Marsh Stalker", "Zo&euml;&#39;s&nbsp;Cat &amp; Dog")
    assert list(check(text)[0]["creatures"]) == ["Zoë's Cat & Dog"]


@pytest.mark.parametrize("name", ["Ann −1", "泛菌动典", "Sebi ✅", "Zoë’s Cat"])
def test_a_few_odd_signs_do_not_make_utf_8_another_encoding(name, check):
    state, report = check(samples.TEXT_2014.replace("Marsh Stalker", name))
    assert list(state["creatures"]) == [name.replace("−", "-")] and "--encoding" not in report
