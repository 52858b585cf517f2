"""Reading the `.case` files, in which each rule of the manual is a line-up, commands with their dice, and what holds.

    line-up:
        party: [{name: Ann, ac: 15, hp: 20}]
        foes: [Orc]
    every case:
        > start

    case: damage comes off hit points
        > damage Ann 5
        Ann.hp is 15
        log has Ann takes 5

A line-up, and its `every case`, serve the cases below it. A command must be allowed, unless `refused RULE` follows.
A claim is `SUBJECT VERB VALUE`. The verbs are `is`, `is not`, `has` and `lacks`, and the value is YAML. The subject is
a path into the JSON state (a creature's name may begin it), or a text: the last command's `log` or refusal `reason`,
its `preview` as the prompt shows it, or the `players`' view and log. Lists are compared in order.
"""

import re
from pathlib import Path
from textwrap import dedent

from attrs import Factory, define

CLAIM = re.compile(r"(?P<subject>.+?) (?P<verb>is not|is|has|lacks) (?P<value>.+)")


@define
class Step:
    line: int
    command: str
    refused: str | None = None
    claims: list[tuple[str, str, str]] = Factory(list)


@define
class Case:
    file: Path
    title: str
    line_up: str
    steps: list[Step]


def _blocks(path):
    """Each unindented heading, with the numbered lines under it."""
    blocks = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("# "):
            continue
        if line.startswith(" "):
            blocks[-1][1].append((number, line))
        else:
            blocks.append((line, []))
    return blocks


def _steps(path, lines):
    steps = []
    for number, line in lines:
        text = line.strip()
        if text.startswith("> "):
            steps.append(Step(number, text.removeprefix("> ")))
        elif text.startswith("refused "):
            steps[-1].refused = text.removeprefix("refused ")
        else:
            claim = CLAIM.fullmatch(text)
            assert claim and steps, f"{path.name}:{number}: neither a command nor a claim about one"
            steps[-1].claims.append(claim.groups())
    return steps


def read_cases(path):
    cases, line_up, opening = [], "", []
    for heading, lines in _blocks(path):
        if heading == "line-up:":
            line_up, opening = dedent("\n".join(line for _, line in lines)), []
        elif heading == "every case:":
            opening = _steps(path, lines)
        else:
            assert heading.startswith("case: "), f"{path.name}: unknown heading {heading}"
            steps = _steps(path, lines)
            assert any(step.claims or step.refused for step in steps), f"{path.name}: {heading} claims nothing"
            cases.append(Case(path, heading.removeprefix("case: "), line_up, opening + steps))
    return cases
