"""A rule has stopped at a question."""

from app.input.base import Mode, TagReader, clicked, moved
from app.input.controller import Attempt, KeyController
from app.input.keys import by_position, is_digit
from app.input.scene import Field, Scene
from rules.commands.engine import Pending
from rules.core.questions import Option
from rules.text.phrase import say
from widgets.listing import Item, Listing

# The keys that answer a question at once, in place of a number.
_SHORT_ANSWERS = {"attack": {"c": "crit", "f": "fumble"}, "save": {"y": "yes", "n": "no"}}
_YES_NO = (Option("yes", say("hint-yes")), Option("no", say("hint-no")))


class Asking(Mode):
    def __init__(self, controller: KeyController, attempt: Attempt, pending: Pending) -> None:
        super().__init__(controller)
        self.attempt, self.question, self.facts = attempt, *pending
        self.options = _YES_NO if self.question.kind == "yes-no" else self.question.options
        self.field, self.tags = Field(), TagReader()
        self.picked: list[str] = []
        default = self.question.default or "no"
        self.cursor = next((index for index, option in enumerate(self.options) if option.value == default), None)

    @property
    def _was_a_roll_to_hit(self) -> bool:
        """Whether the GM may have typed the damage straight after this answer."""
        is_amount = self.question.prompt.id in ("ask-damage", "ask-healing", "ask-dealt")
        return self.attempt.command.verb.acts and bool(self.field.text) and not is_amount

    def answered(self, *, asks_more: bool) -> None:
        if self._was_a_roll_to_hit and not asks_more:
            self.controller.typeahead.expect_no_number()
        self.controller.pop()

    def press(self, key: str) -> None:
        if key == "escape":
            self._take_back()
        elif self.options:
            self._pick(key)
        else:
            self._type(key)

    def take_digit(self, digit: str) -> None:
        if self.question.foreseen and not self.options:
            self.press(digit)
        else:
            super().take_digit(digit)

    def _take_back(self) -> None:
        if self.attempt.replies:
            self.controller.attempt(self.attempt._replace(replies=self.attempt.replies[:-1]), forwards=False)
        else:
            self.controller.pop()

    def _reply(self, text: str) -> None:
        self.controller.attempt(self.attempt._replace(replies=(*self.attempt.replies, text)))

    def _end_with_a_total(self, digit: str) -> None:
        """A digit ends a list of those who react, and begins the first one's roll to hit."""
        controller, replies = self.controller, (*self.attempt.replies, ",".join(self.picked))
        controller.attempt(self.attempt._replace(replies=replies), forwards=False)
        if isinstance(controller.mode, Asking) and controller.mode.question.kind == "attack":
            controller.mode.press(digit)
        else:
            controller.typeahead.hold_total(digit)

    def _type(self, key: str) -> None:
        text, kind = self.field.text.strip(), self.question.kind
        short = _SHORT_ANSWERS.get(kind, {}).get(by_position(key))
        if key == "enter":
            self._reply(text or self.question.default)
        elif short and (not text or short == "crit"):
            self._reply(text + short)
        elif (
            len(key) > 1
            or is_digit(key)
            or key == "-"
            or kind == "text"
            or (text and (key in " ," or kind == "number"))
        ):
            self.field.edit(key)
        else:
            self.controller.reject(key)

    def _key_of(self, index: int) -> str:
        value = self.options[index].value
        return {"yes-no": value[0], "choice": str(index + 1)}.get(self.question.kind, value)

    def _shown_key(self, index: int) -> str:
        """Keys go by position, so the Russian key for yes is the first letter of the Russian no. Both are named."""
        key = self._key_of(index)
        shown = self.controller.key_label(key)
        return f"{key.upper()}/{shown}" if self.question.kind == "yes-no" and shown != key else shown

    def _pick(self, key: str) -> None:
        count, several = len(self.options), self.question.kind == "creatures"
        typed = self.tags.read(key) if self.question.kind.startswith("creature") else by_position(key)
        index = next((index for index in range(count) if self._key_of(index) == typed), clicked(key, count))
        if (cursor := moved(self.cursor, key, count)) is not None:
            self.cursor = cursor
        elif key == "enter":
            self._reply(",".join(self.picked) or ("" if self.cursor is None else self.options[self.cursor].value))
        elif several and (index is not None or (key == " " and self.cursor is not None)):
            value = self.options[(self.cursor or 0) if index is None else index].value
            if value in self.picked:
                self.picked.remove(value)
            else:
                self.picked.append(value)
            self.cursor = self.cursor if self.picked else None
        elif index is not None:
            self._reply(self.options[index].value)
        elif is_digit(key) and several and self.picked:
            self._end_with_a_total(key)
        elif is_digit(key):
            self.controller.typeahead.hold_total(key)
        elif typed != "":
            self.controller.reject(key)

    def scene(self) -> Scene:
        controller, kind = self.controller, self.question.kind
        prompt, back = controller.words(self.question.prompt), ("escape", "hint-back")
        if not self.options:
            short = [(key, f"hint-{answer}") for key, answer in _SHORT_ANSWERS.get(kind, {}).items()]
            return Scene(
                " ".join(prompt.split()) + ":",
                self.field,
                hints=[("enter", "hint-confirm"), *short, back],
                facts=self.facts,
            )
        items = [
            Item(self._shown_key(index), controller.words(option.label), marked=option.value in self.picked)
            for index, option in enumerate(self.options)
        ]
        chosen = [item.label for item in items if item.marked] or (
            [] if self.cursor is None else [items[self.cursor].label]
        )
        options = [f"{item.key} {item.label}" for item in items[:6]]
        prompt = controller.words("question", prompt=prompt, options=options, chosen=chosen or say("nobody"))
        menu = Listing(controller.words("pane-question"), items, self.cursor)
        return Scene(prompt, hints=[("enter", "hint-confirm"), back], menu=menu, picked=self.picked, facts=self.facts)
