"""Building a command from its verb's declaration, one argument at a time."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from app.input import keys, toggles
from app.input.base import Mode, TextPrompt
from app.input.controller import KeyController
from app.input.foresight import choices_of, next_arg
from app.input.scene import Scene
from app.input.steps.choice import ChoiceStep
from app.input.steps.creatures import PickStep, SeveralStep
from app.input.steps.owner import PartialCommand
from app.input.steps.square import SquareStep
from app.input.steps.text import Step
from rules.commands import parser
from rules.commands.bookkeeping import nothing
from rules.commands.verbs import Arg, Command, Context, Verb, creature
from rules.core.fight import Id
from rules.text.phrase import BadInput, Term, say

_STEPS = {"creature": PickStep, "creatures": SeveralStep, "choice": ChoiceStep, "square": SquareStep}
_ADVANTAGE_KEYS = {"+": ("advantage", "disadvantage"), "-": ("disadvantage", "advantage")}


def ask_who(controller: KeyController, action: str, then: Callable[[Id], None]) -> None:
    """Ask for a creature as a command would, for an action of the screen."""

    def finish(command: Command) -> None:
        controller.pop()
        then(command.args["who"])

    controller.push(
        Compose(controller, Verb(action, nothing, (creature("who"),), acts=False), PartialCommand({}), finish=finish)
    )


def begin(controller: KeyController, verb: Verb, given: Mapping[str, Any] | None = None, label: str = "") -> None:
    if verb.acts and controller.actor is None:
        raise BadInput("start-first" if not controller.fight.started else "nobody-left")
    usual = toggles.usual(verb, controller.context(dict(given or {})))
    so_far = PartialCommand({**usual, **(given or {})}, shown=(label,) if label else ())
    mode = Compose(controller, verb, so_far, finish=controller.play)
    if mode.steps:
        controller.push(mode)
        mode.take_the_only_one()
    else:
        controller.play(Command(verb, controller.actor, given or {}))


class Compose(Mode):
    def __init__(
        self, controller: KeyController, verb: Verb, so_far: PartialCommand, finish: Callable[[Command], None]
    ) -> None:
        super().__init__(controller)
        self.verb, self.stays, self.finish = verb, verb.repeats, finish
        self.steps: list[tuple[PartialCommand, Step]] = []
        self.has_played = False
        self._ask_next(so_far)

    @property
    def so_far(self) -> PartialCommand:
        return self.steps[-1][0]

    @property
    def step(self) -> Step:
        return self.steps[-1][1]

    @property
    def _is_at_an_option(self) -> bool:
        """The step was opened by an option's key, and is none of the command's own."""
        return self.step.arg not in self.verb.args

    def context(self, more: Mapping[str, Any] | None = None) -> Context:
        return self.controller.context({**self.so_far.given, **(more or {})})

    def _ask_next(self, so_far: PartialCommand) -> bool:
        context = self.controller.context(dict(so_far.given))
        arg = next_arg(self.verb, context, so_far.skipped)
        if arg is None:
            return False
        choices = choices_of(arg, context)
        if arg.kind in ("creature", "creatures") and not choices and not arg.optional:
            raise BadInput("nothing-to-pick")
        step_class = _STEPS.get(arg.kind, Step)
        self.steps.append((so_far, step_class(self, arg, choices, context)))
        return True

    def take_the_only_one(self) -> None:
        """`l` does not ask which legendary creature when there is one. A last argument is always asked for."""
        arg, choices = self.step.arg, self.step.choices
        if arg.kind == "creature" and len(choices) == 1 and not self.verb.acts and arg is not self.verb.args[-1]:
            so_far = self._with(arg, choices[0].value, self.controller.words(choices[0].label))
            if self._ask_next(so_far):
                del self.steps[0]

    def _with(self, arg: Arg, value: Any, shown: str) -> PartialCommand:
        return self.so_far._replace(given={**self.so_far.given, arg.name: value}, shown=(*self.so_far.shown, shown))

    def _bound(self, so_far: PartialCommand, text: str, verb: Verb | None = None) -> PartialCommand:
        command = parser.bind(verb or self.verb, text, self.controller.context(dict(so_far.given)))
        return so_far._replace(
            given=command.args, answers={**so_far.answers, **command.answers}, shown=(*so_far.shown, text)
        )

    def _advance(self, so_far: PartialCommand, verb: Verb | None = None) -> None:
        if not self._ask_next(so_far):
            self.finish(Command(verb or self.verb, self.controller.actor, args=so_far.given, answers=so_far.answers))

    # What a step can do, as `StepOwner` describes it

    def give(self, value: Any, shown: str, tail: str = "", verb: Verb | None = None) -> None:
        if self._is_at_an_option:
            option = self.steps.pop()[1].arg
            self.amend(self.so_far._replace(given={**self.so_far.given, option.name: value}))
            return
        so_far = self._with(self.step.arg, value, shown)
        self._advance(self._bound(so_far, tail) if tail else so_far, verb)

    def spaced(self, text: str) -> str:
        if self.step.arg.name != "amount":
            return text
        return re.sub(r"^([0-9dкд+-]*[0-9])(?=[^\W\d]{2})(?!k[hl])", r"\1 ", text)

    def give_text(self, text: str) -> None:
        self._advance(self._bound(self.so_far, self.spaced(text)))

    def skip(self) -> None:
        if self._is_at_an_option:
            self.back()
            return
        self._advance(self.so_far._replace(skipped=self.so_far.skipped | {self.step.arg.name}))

    def amend(self, so_far: PartialCommand) -> None:
        self.steps[-1] = so_far, self.step
        self.step.forget()

    def back(self) -> None:
        self.steps.pop()
        if not self.steps:
            self.controller.pop()

    def following(self) -> Arg | None:
        later = self.verb.args[self.verb.args.index(self.step.arg) + 1 :]
        return next((arg for arg in later if not arg.optional), None)

    # Keys

    def take_digit(self, digit: str) -> None:
        self.press(digit)

    def played(self, command: Command) -> None:
        self.has_played = True

    def likely_command(self) -> Command | None:
        """An amount that is being typed, as it stands."""
        text = self.step.field.text.strip()
        if self.step.arg.name != "amount" or not text:
            return None
        try:
            so_far = self._bound(self.so_far, self.spaced(text))
        except BadInput:
            return None
        if next_arg(self.verb, self.controller.context(dict(so_far.given)), so_far.skipped):
            return None
        return Command(self.verb, self.controller.actor, args=so_far.given, answers=so_far.answers)

    def _takes_advantage(self) -> bool:
        return self.step.arg.kind in ("creature", "creatures") and any(
            option.name == "advantage" for option in self.verb.options
        )

    def _toggles(self) -> dict[str, Arg]:
        return toggles.on_offer(self.verb, self.context()) if isinstance(self.step, PickStep) else {}

    def _toggle(self, option: Arg) -> None:
        """Its key turns it off if it is on. Otherwise a flag is turned on, and anything else lists its choices."""
        if option.name in self.so_far.given:
            self.amend(self.so_far._replace(given=toggles.without(self.so_far.given, option)))
        elif option.kind == "flag":
            self.amend(self.so_far._replace(given={**self.so_far.given, option.name: True}))
        elif isinstance(self.step, PickStep):
            aimed = self.so_far._replace(given={**self.so_far.given, **self.step.under_the_cursor()})
            context = self.controller.context(dict(aimed.given))
            choices = toggles.choices_with_odds(self.verb, option, context, self.controller.words)
            self.steps.append((aimed, ChoiceStep(self, option, choices, context)))

    def press(self, key: str) -> None:
        if option := self._toggles().get(keys.by_position(key)):
            self._toggle(option)
        elif key == "escape" and self.has_played:
            self.controller.pop()
        elif key == "escape":
            self.back()
        elif key == "tab" and self.verb.options:
            self.controller.push(TextPrompt(self.controller, self._options(), text="", accept=self._take_options))
        elif key in _ADVANTAGE_KEYS and self._takes_advantage():
            on, off = _ADVANTAGE_KEYS[key]
            given = {name: value for name, value in self.so_far.given.items() if name != off}
            self.amend(self.so_far._replace(given=given if off in self.so_far.given else given | {on: True}))
        elif (
            key == ","
            and len(self.steps) > 1
            and self.steps[-2][1].arg.kind == "creatures"
            and not self.step.field.text
        ):
            self.back()
            self.step.wants_more = True
        else:
            self.step.press(key)

    def _options(self) -> str:
        term = self.controller.words.term
        names = [
            term(option.name) if option.kind == "flag" else f"{term(option.name)}=" for option in self.verb.options
        ]
        return self.controller.words("ask-options", names=names)

    def _take_options(self, text: str) -> None:
        self.amend(self._bound(self.so_far, text, self.verb._replace(args=())))

    def scene(self) -> Scene:
        words, scene = self.controller.words, self.step.scene()
        advantages = [Term(name) for name in ("advantage", "disadvantage") if self.so_far.given.get(name)]
        head = words(
            "dotted",
            parts=[
                verb_label(self.controller, self.verb.name),
                *self.so_far.shown,
                *advantages,
                *toggles.chosen(self.verb, self.so_far.given),
                say(f"arg-{self.step.arg.name}"),
            ],
        )
        hints = list(scene.hints)
        if self._takes_advantage():
            hints.append(("+/-", "hint-advantage"))
        if self.verb.options:
            hints.append(("tab", "hint-options"))
        hints.append(("escape", "hint-done" if self.has_played else "hint-back"))
        earlier = self.so_far.given.get("who", ())
        picked = [*([earlier] if isinstance(earlier, str) else earlier), *scene.picked]
        offered = [(key, say("just", what=Term(option.name))) for key, option in self._toggles().items()]
        return scene._replace(prompt=f"{head}: {scene.prompt}".strip(), hints=hints, toggles=offered, picked=picked)


def verb_label(controller: KeyController, name: str) -> str:
    return controller.words(f"verb-{name}" if name in controller.system.verbs else f"do-{name}").partition(":")[0]
