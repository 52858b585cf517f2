from pathlib import Path

import pytest
import yaml

from tests.playing import Game
from tests.scenarios.cases import read_cases

FOLDER = Path(__file__).parent
CASES = [case for path in sorted(FOLDER.rglob("*.case")) for case in read_cases(path)]
TEXTS = ("log", "reason", "preview", "players")


def look_up(state, path):
    keys = path.split(".")
    value = state if keys[0] in state else state["creatures"]
    for key in keys:
        value = value[int(key)] if isinstance(value, list) else value[key]
    return value


def holds(found, verb, wanted):
    if verb in ("is", "is not"):
        return (found == wanted) == (verb == "is")
    return (wanted in found) == (verb == "has")


def play(game, step):
    """Play one command, and give the texts that its claims are about."""
    subjects = {subject for subject, _, _ in step.claims}
    texts = {}
    if "preview" in subjects:
        texts["preview"] = game.preview(step.command)
    if step.refused:
        rule, texts["reason"] = game.refusal_and_reason(step.command)
        assert "a bug in fracas" not in texts["reason"]
        assert rule == step.refused, f"line {step.line}: {step.command}: {texts['reason']}"
    else:
        texts["log"] = game.do(step.command)
    if "players" in subjects:
        texts["players"] = game.players_see()
    return texts


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.file.parent.name}/{case.file.stem}: {case.title}")
def test_rule(case):
    game = Game(case.line_up)
    for step in case.steps:
        texts = play(game, step)
        for subject, verb, value in step.claims:
            if subject in TEXTS:
                found, wanted = texts[subject], value
            else:
                found, wanted = look_up(game.state, subject), yaml.safe_load(value)
            assert holds(found, verb, wanted), f"line {step.line}: {step.command}: {subject} {verb} {value}: {found!r}"
