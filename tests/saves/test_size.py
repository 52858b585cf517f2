from pathlib import Path

import pytest

from saves.errors import FileError
from tests.playing import Game

NOTES = "x" * 100_000
PATH = Path("fight.fracas")


def test_a_file_whose_count_multiplies_its_notes_past_the_limit_is_refused_at_its_line():
    with pytest.raises(FileError, match=":3: fight-too-big"):
        Game(f"foes:\n  - Orc\n  - {{name: Rat, hp: 1, count: 1999, notes: {NOTES}}}")


@pytest.mark.parametrize(
    ("foes", "commands"),
    [
        ("Orc", [f"add 1999 Rat hp=1 notes={NOTES[:19_000]}"]),
        ("{name: Rat, hp: 1, count: 2000}", [f"set foes notes={NOTES[:19_000]}"]),
        (f"{{name: Rat, hp: 1, notes: {NOTES}}}", ["copy a 1999"]),
        (f"{{name: Rat, hp: 1, notes: {NOTES}}}", ["copy a 120", "copy a 120"]),
    ],
    ids=["add", "set", "copy", "copy twice"],
)
def test_a_command_past_the_limit_is_refused_and_writes_nothing(foes, commands):
    game = Game(f"foes: [{foes}]", *commands[:-1])
    game.session.save_as(PATH)
    size = PATH.stat().st_size
    rule, reason = game.refusal_and_reason(commands[-1])
    assert rule == "input" and "20 MB" in reason and PATH.stat().st_size == size


def test_two_thousand_spellcasters_are_within_the_limit():
    assert len(Game("foes: [2000 mages]").session.fight.people) == 2000
