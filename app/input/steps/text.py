"""An argument that is typed."""

from contextlib import suppress
from typing import Any

from app.input.foresight import forecast, said
from app.input.scene import Field, Scene
from app.input.steps.owner import StepOwner
from rules.commands import parser
from rules.commands.engine import Forecast
from rules.commands.verbs import Arg, Choice, Context
from rules.text.phrase import BadInput

CONFIRM = ("enter", "hint-confirm")


class Step:
    """Plain text. It is also the base of the other steps."""

    def __init__(self, owner: StepOwner, arg: Arg, choices: list[Choice], context: Context) -> None:
        self.owner, self.controller, self.arg, self.choices = owner, owner.controller, arg, choices
        self.field = Field()
        self.wants_more = False
        self._forecasts: dict[str, Forecast] = {}

    def forget(self) -> None:
        self._forecasts.clear()

    def foreseen(self, value: Any) -> Forecast:
        if repr(value) not in self._forecasts:
            self._forecasts[repr(value)] = forecast(self.owner.verb, self.owner.context({self.arg.name: value}))
        return self._forecasts[repr(value)]

    def said(self, seen: Forecast) -> list[str]:
        return said(seen, self.controller.words)

    def press(self, key: str) -> None:
        text = self.field.text.strip()
        if key != "enter":
            self.field.edit(key)
        elif text or not self.arg.optional:
            self.owner.give_text(text)
        else:
            self.owner.skip()

    def scene(self) -> Scene:
        verb, words = self.owner.verb, self.controller.words
        example = f"example-{verb.name}"
        notes = [words(example) if example in words.catalogue else words(f"verb-{verb.name}").partition(": ")[2]]
        if self.field.text.strip() and any(arg.name == "against" for arg in verb.args):
            with suppress(BadInput):
                args = parser.bind(verb, self.owner.spaced(self.field.text), self.owner.context()).args
                notes = self.said(forecast(verb, self.owner.context(args))) or notes
        return Scene(field=self.field, notes=notes, hints=[CONFIRM])
