"""A rule's writes are typed: mypy, with the project's settings, rejects each kind of slip and accepts its correction."""

import json
import subprocess
import sys
from pathlib import Path

from tests.playing import ROOT

HEAD = """\
from attrs import evolve

from rules.core import conditions
from rules.core.fight import Id
from rules.pathfinder import economy
from rules.pathfinder.sheet import Table, edit_board, edit_sheet, edit_turn
from rules.pathfinder.vocabulary import Spend, Status


def rule(table: Table, who: Id) -> None:
"""
# A line of a rule, what is right in it, a slip in place of that, and mypy's code for the slip.
SLIPS = [
    ("edit_sheet(table, who, {}=True)", "delaying", "delayng", "call-arg"),
    ("edit_turn(table, who, {}=True)", "stepped", "steped", "call-arg"),
    ("edit_board(table, {}=True)", "surprise_round", "surprise", "call-arg"),
    ("table.put(evolve(table[who], {}=3))", "temp_hp", "tmp_hp", "call-arg"),
    ("edit_sheet(table, who, reach={})", "10", "'10'", "arg-type"),
    ("table.put(evolve(table[who], hp={}))", "3", "'3'", "arg-type"),
    ("conditions.mark(table, who, {})", "Status.PRONE", "Status.PRON", "attr-defined"),
    ("conditions.mark(table, who, {})", "Status.PRONE", "'pron'", "arg-type"),
    ("table[who].has({})", "Status.PRONE", "'pron'", "arg-type"),
    ("table.spend(who, {})", "Spend.MOVE", "Spend.BONUS", "attr-defined"),
    ("table.spend(who, {})", "Spend.MOVE", "'bonus'", "arg-type"),
    ("economy.spend(table, who, {})", "Spend.FULL_ROUND", "'ful-round'", "arg-type"),
]


def test_mypy_rejects_a_misspelt_field_a_wrong_type_and_an_unknown_condition_or_cost():
    lines, expected = HEAD.splitlines(), []
    for line, right, slip, code in SLIPS:
        lines += [f"    {line.format(right)}", f"    {line.format(slip)}"]
        expected.append((lines[-1], code))
    snippet = Path("slips.py").resolve()
    snippet.write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", "--output=json", "--follow-imports=silent", snippet]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    reports = [json.loads(line) for line in run.stdout.splitlines() if line.startswith("{")]
    errors = [(lines[report["line"] - 1], report["code"]) for report in reports if report["severity"] == "error"]
    assert errors == expected, run.stdout + run.stderr
