import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from app import __version__
from app.cli import main
from tests.playing import ROOT, example


@pytest.fixture(autouse=True)
def ford():
    Path("ford.yaml").write_text(example("ford"), encoding="utf-8")


def run(monkeypatch, capsys, lines, *arguments):
    monkeypatch.setattr(sys, "stdin", io.StringIO(lines))
    assert main(["run", "--json", *arguments]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_run_replies_to_each_command_and_plays_a_save_on_in_place(monkeypatch, capsys):
    replies = run(monkeypatch, capsys, "start\n# a remark\nengage Lookout\n", "ford.yaml", "--save", "f.fracas")
    assert [(reply["ok"], reply.get("rule")) for reply in replies] == [(True, None), (False, "not-near")]
    run(monkeypatch, capsys, "next\n", "f.fracas")
    assert run(monkeypatch, capsys, "show\n", "f.fracas")[0]["state"]["turn"] == "Orc"


def test_a_seed_repeats_the_dice(monkeypatch, capsys):
    logs = [run(monkeypatch, capsys, "roll 20d20\n", "ford.yaml", "--seed", seed)[0]["log"] for seed in "112"]
    assert logs[0] == logs[1] != logs[2]


@pytest.mark.parametrize(
    ("arguments", "status", "wanted"),
    [(["--version"], 0, __version__), (["--lang", "ru", "-h"], 0, "ФАЙЛ"), (["check"], 2, "Wrong usage")],
)
def test_version_help_and_wrong_usage(arguments, status, wanted, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == status and wanted in "".join(capsys.readouterr())


@pytest.mark.parametrize("command", [[], ["run"], ["check"], ["import"], ["log"], ["view"]])
def test_a_missing_file_is_status_one(command, capsys):
    assert main([*command, "gone.yaml"]) == 1
    assert "gone.yaml" in capsys.readouterr().err


def test_run_never_loads_the_screen():
    code = f"import sys; sys.path.insert(0, {str(ROOT)!r}); from app.cli import main; main(['run', 'ford.yaml']); sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], input=b"start\n", capture_output=True).returncode == 0


@pytest.mark.parametrize(
    "arguments",
    [
        "--lang ru check ford.yaml --json",
        "check --json --lang=ru ford.yaml",
        "--json --encounter 1 check ford.yaml --lang ru",
        "--encoding utf-8 check --json -- ford.yaml",
    ],
)
def test_options_stand_before_or_after_the_subcommand(arguments, capsys):
    assert main(arguments.split()) == 0
    assert "Aldric" in json.loads(capsys.readouterr().out)["creatures"]


@pytest.mark.parametrize("arguments", ["", "ford.yaml", "--seed 3 ford.yaml", "ford.yaml --lang en --seed -3"])
def test_with_no_subcommand_it_is_the_screen(arguments, capsys):
    assert main(arguments.split()) == 2 and "needs a terminal" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "status", "wanted"),
    [
        ("-h", 0, "show the players' view"),
        ("run --help", 0, "--save PATH"),
        ("log -h --lang ru", 0, "показать эту справку"),
        ("view --version", 0, __version__),
        ("--lang ru run", 2, "не хватает аргументов"),
        ("log f --json", 2, "--json"),
        ("--lang xx", 2, "'en', 'ru'"),
        ("check f --encoding base64", 2, "base64"),
    ],
)
def test_each_subcommand_explains_itself(arguments, status, wanted, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(arguments.split())
    assert stopped.value.code == status and wanted.replace("'", "") in "".join(capsys.readouterr()).replace("'", "")


@pytest.mark.parametrize("command", [["check"], ["import"], ["run"], ["import", "-"]])
def test_an_encoding_may_be_named(command, monkeypatch, capsys):
    Path("koi.yaml").write_bytes(data := "party: [Мира]".encode("koi8-r"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"show" if command == ["run"] else data)))
    assert main([*command, *([] if "-" in command else ["koi.yaml"]), "--encoding", "koi8-r"]) == 0
    assert "Мира" in capsys.readouterr().out


def test_a_guessed_or_a_wrong_encoding_is_told(capsys):
    Path("old.yaml").write_bytes(example("ford", "ru").replace("−", "-").encode("cp1251"))
    assert main(["check", "old.yaml"]) == 0 and "read as cp1251" in capsys.readouterr().err
    assert main(["check", "old.yaml", "--encoding", "utf-8"]) == 1 and "not text in utf-8" in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_run_says_what_was_saved_when_only_its_output_fails(capsys):
    with open("/dev/full", "w") as full:
        ended = subprocess.run(
            [sys.executable, "-m", "app", "run", "ford.yaml", "--save", "f.fracas"],
            input="damage Orc 5\ndamage Orc 1\n",
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
        )
    assert ended.returncode == 1 and "nothing was changed" not in ended.stderr and "Exception" not in ended.stderr
    assert "“damage Orc 5”" in ended.stderr and "f.fracas" in ended.stderr and "No space" in ended.stderr
    main(["check", "f.fracas", "--json"])
    assert json.loads(capsys.readouterr().out)["creatures"]["Orc"]["hp"] == 10


@pytest.mark.parametrize(("broken", "status"), [("rules.core.health.hurt", 0), ("app.subcommands.state", 1)])
def test_a_bug_leaves_its_traceback_in_the_log_that_its_message_names(broken, status, home, monkeypatch, capsys):
    monkeypatch.setattr(broken, lambda *_, **__: 1 / 0)
    monkeypatch.setattr(sys, "stdin", io.StringIO("damage Orc 5"))
    assert main(["run", "ford.yaml", "--json"]) == status
    said = "".join(capsys.readouterr())
    assert str(home / "bugs.log") in said and "Traceback" not in said
    assert ("nothing was changed" in said) == (status == 0)
    assert "Traceback" in (home / "bugs.log").read_text()


def test_a_third_language_is_one_file():
    shutil.copytree(ROOT / "app", "app")
    english = Path("app/locales/en.po").read_text(encoding="utf-8")
    Path("app/locales/eo.po").write_text(english.replace("There is no such file.", "Ne ekzistas."), encoding="utf-8")
    Path("home").mkdir()
    Path("home/settings.yaml").write_text("language: eo")
    ended = subprocess.run(
        [sys.executable, "-m", "app", "check", "gone"], capture_output=True, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    assert ended.stderr.decode().splitlines() == ["gone: Ne ekzistas."]
