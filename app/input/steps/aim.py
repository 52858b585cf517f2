"""What a step tells the board of the value under its cursor."""

from typing import Any

from app.input.steps.text import Step
from rules.views.board import Aim


def aim_at(step: Step, value: Any) -> Aim:
    return Aim(step.owner.verb.name, {**step.owner.so_far.given, step.arg.name: value}, step.foreseen(value))
