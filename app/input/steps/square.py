"""An argument that is a square of the map."""

import re
from contextlib import suppress

from app.input.keys import by_position
from app.input.scene import Field, Scene
from app.input.steps.aim import aim_at
from app.input.steps.owner import StepOwner
from app.input.steps.text import CONFIRM, Step
from rules.commands.engine import Forecast
from rules.commands.verbs import Arg, Choice, Context
from rules.core.squares import parse_square, square_name
from rules.text.phrase import BadInput
from rules.views.board import Aim, GridView

_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class SquareStep(Step):
    """A cursor on the map, or typed squares. Space keeps a square as a waypoint or a corner."""

    def __init__(self, owner: StepOwner, arg: Arg, choices: list[Choice], context: Context) -> None:
        super().__init__(owner, arg, choices, context)
        view = self.controller.system.views.board(context.fight, context.given.get("who") or context.actor, None)
        if not isinstance(view, GridView):
            raise BadInput("needs-map")
        self.at, self.size = view.focus, (len(view.rows[0]), len(view.rows))
        self.start = self.at

    def _text(self) -> str:
        text = self.field.text
        return text + square_name(self.at) if not text or text[-1] in ",-" else text

    def _point(self, x: int, y: int) -> None:
        self.at = max(0, min(x, self.size[0] - 1)), max(0, min(y, self.size[1] - 1))

    def press(self, key: str) -> None:
        kept = re.sub(r"[^,-]*$", "", self.field.text)
        if key in _ARROWS:
            self._point(self.at[0] + _ARROWS[key][0], self.at[1] + _ARROWS[key][1])
            self.field = Field(kept)
        elif key.startswith("square:"):
            square = parse_square(key.partition(":")[2])
            self.field, again, self.at = Field(kept), square == self.at, square
            if again:
                self.press("enter")
        elif key == "enter":
            text = self._text()
            value = self.arg.read(text, self.owner.context())
            self.field = Field()
            self.owner.give(value, text)
            self.forget()
        elif key in (" ", ",", "-"):
            self.field = Field(self._text() + ("-" if key == "-" or (key == " " and self.owner.verb.repeats) else ","))
        elif self.field.edit(by_position(key).upper() if len(key) == 1 else key):
            with suppress(BadInput):
                self._point(*parse_square(re.split("[,-]", self.field.text)[-1]))

    def scene(self) -> Scene:
        verb, notes = self.owner.verb, []
        aim = Aim(verb.name, self.owner.so_far.given, Forecast(None, ()))
        with suppress(BadInput):
            aim = aim_at(self, self.arg.read(self._text(), self.owner.context()))
            seen = aim.forecast
            notes = [] if seen.refusal and self.at == self.start else self.said(seen)
        hints = [("←↑↓→", "hint-square"), CONFIRM]
        if self.arg.name == "squares":
            hints.append((" ", "hint-corner" if verb.repeats else "hint-waypoint"))
        return Scene(self._text(), notes=notes, hints=hints, aim=aim._replace(square=self.at))
