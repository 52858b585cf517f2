"""Help: how the screen works, every command, and the rule behind every refusal, in one searchable list."""

from collections.abc import Sequence
from functools import partial

from app.input import actions
from app.input.base import matching
from app.input.controller import KeyController
from app.screens.base import Entry, ListPage
from rules.commands import parser

_TOPICS = ("keys", "picking", "dice", "marks", "saving")


class Help(ListPage):
    title = "pane-help"
    prompt = "ask-search"
    hints = (("↑↓", "hint-choose"), ("pagedown", "hint-scroll"), ("escape", "hint-back"))

    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        words = controller.words
        self.pages: list[Entry] = []
        if controller.refused:
            refusal = controller.refused[1]
            rule = [words(f"rule-{refusal.rule}")] * (f"rule-{refusal.rule}" in words.catalogue)
            self._add(
                "",
                words("why-refused"),
                [words(refusal.reason), "", *rule, "", *[words("may-overrule")] * bool(controller.refused[0])],
            )
        named = actions.named_actions(controller)
        for topic in _TOPICS:
            label, _, text = words(f"topic-{topic}").partition(": ")
            bound = [f"{controller.key_label(one.key)} {one.label}" for one in named if one.key] * (topic == "keys")
            self._add(
                "",
                label,
                [*text.split(" ¶ "), *["", " · ".join(one.replace(" ", "\u00a0") for one in bound)] * bool(bound)],
            )
        if controller.session and controller.session.file:
            self._add("", words("topic-file"), [words("saved-in", path=str(controller.session.file.path))])
        for action in named:
            usage = [] if action.move is None else ["", f":{parser.usage(controller.system.verbs[action.name])}"]
            self._add(action.key * (len(action.key) == 1 and action.key != " "), action.label, [action.detail, *usage])
        for message in words.catalogue:
            if message.startswith("rule-"):
                self._add("", words("rule-named", rule=message.removeprefix("rule-")), [words(message)])

    def _add(self, key: str, label: str, texts: list[str]) -> None:
        self.pages.append(Entry(label, key=key, about=partial(list, texts)))

    def shown(self) -> Sequence[Entry]:
        by_name = matching(self.field.text, self.pages, lambda one: [one.label])
        by_text = matching(self.field.text, self.pages, lambda one: one.about() if one.about else ())
        return by_name + [one for one in by_text if one not in by_name]
